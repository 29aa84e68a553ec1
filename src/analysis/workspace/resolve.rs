//! From a reference to the place that it names.

use super::sources::Sources;
use crate::analysis::{Document, DocumentId, FileError, GridIndex, Place, ReferenceError};
use crate::syntax::{Reference, Referent, Target};
use std::path::Path;
use std::sync::Arc;

/// No system opens a longer path, and looking one up folder by folder would take long.
const LONGEST_PATH: usize = 4096;

/// Where a reference stands, or is taken to stand.
#[derive(Clone)]
pub struct Origin {
    /// In which its names and positions are looked up.
    pub document: DocumentId,
    /// What its path is relative to.
    pub folder: Option<Arc<Path>>,
}

impl Origin {
    pub(super) fn of(sources: &Sources, document: DocumentId) -> Self {
        Self { document, folder: sources.source(document).folder.clone() }
    }

    /// The whole path for one that is written here.
    pub fn path(&self, written: &str) -> Result<Arc<Path>, FileError> {
        let path = match &self.folder {
            Some(folder) => folder.join(written),
            None if Path::new(written).is_absolute() => written.into(),
            None => return Err(FileError::NoFolder),
        };
        if path.as_os_str().len() > LONGEST_PATH {
            return Err(FileError::PathTooLong);
        }
        Ok(path.into())
    }
}

pub(super) struct Resolution {
    pub place: Result<Place, ReferenceError>,
    /// The file that was looked for on the way, if any.
    pub path: Option<Arc<Path>>,
}

pub(super) fn resolve(
    sources: &Sources,
    origin: &Origin,
    reference: &Reference,
    referent: Referent,
) -> Resolution {
    let mut resolver = Resolver { sources, origin, referent, path: None };
    let place = match (&reference.path, &reference.target) {
        (Some(path), target) => resolver.in_file(path, target.as_ref()),
        (None, Some(target)) => resolver.without_path(target),
        (None, None) => Err(ReferenceError::Empty),
    };
    Resolution { place, path: resolver.path }
}

struct Resolver<'a> {
    sources: &'a Sources,
    origin: &'a Origin,
    referent: Referent,
    path: Option<Arc<Path>>,
}

impl Resolver<'_> {
    /// A name that no grid has may be that of a file.
    fn without_path(&mut self, target: &Target) -> Result<Place, ReferenceError> {
        let document = self.sources.document(self.origin.document);
        if let Some(found) = document.find(target) {
            return Ok(place(self.origin.document, found));
        }
        let Target::Name(name) = target else { return Err(missing(document, None, target)) };
        self.in_file(name, None).map_err(|error| match error {
            ReferenceError::File { .. } => missing(document, None, target),
            other => other,
        })
    }

    /// Without a target, the file's first grid or first cell map.
    fn in_file(&mut self, written: &str, target: Option<&Target>) -> Result<Place, ReferenceError> {
        let id = self.file(written)?;
        let document = self.sources.document(id);
        let found = match (target, self.referent) {
            (Some(target), _) => {
                document.find(target).ok_or_else(|| missing(document, Some(written), target))
            }
            (None, Referent::Grid) => document
                .find(&Target::Position(1))
                .ok_or_else(|| ReferenceError::NoGrid(written.into())),
            (None, Referent::Map) => {
                match document.blocks().position(|block| block.head().map.is_some()) {
                    Some(block) => Ok(GridIndex { block, grid: 0 }),
                    None => Err(ReferenceError::NoMap(written.into())),
                }
            }
        };
        Ok(place(id, found?))
    }

    fn file(&mut self, written: &str) -> Result<DocumentId, ReferenceError> {
        let unavailable = |error| ReferenceError::File { path: written.into(), error };
        let path = self.path.insert(self.origin.path(written).map_err(unavailable)?);
        match self.sources.at(path) {
            Some(content) => content.map_err(unavailable),
            None => Err(ReferenceError::NotLoaded(path.clone())),
        }
    }
}

fn place(document: DocumentId, GridIndex { block, grid }: GridIndex) -> Place {
    Place { document, block, grid }
}

fn missing(document: &Document, path: Option<&str>, target: &Target) -> ReferenceError {
    let path = path.map(String::from);
    match target {
        Target::Name(name) => ReferenceError::NoSuchName { path, name: name.clone() },
        &Target::Position(position) => {
            ReferenceError::NoSuchPosition { path, position, count: document.entry_count() }
        }
    }
}
