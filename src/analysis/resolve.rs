//! From a reference to the place that it names.
//!
//! A message here may quote the reference, but never the text of the file that it leads to.

use super::{DocumentId, Workspace};
use crate::syntax::{Reference, Target, counted, quoted};
use std::path::Path;

/// An entry, or a cell map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub document: DocumentId,
    /// The index of its block, which holds until the next edit.
    pub block: usize,
    pub grid: usize,
}

impl Workspace {
    /// Resolves a reference that stands in the document `from`, with paths relative to `folder`.
    /// A bare path means the file's first grid, or its first cell map if `wants_map`.
    pub fn resolve_in(
        &mut self,
        from: DocumentId,
        folder: Option<&Path>,
        reference: &Reference,
        wants_map: bool,
    ) -> Result<Place, String> {
        let place = |document, (block, grid)| Place { document, block, grid };
        let (path, target) = match (&reference.path, &reference.target) {
            (Some(path), target) => (path, target.as_ref()),
            (None, None) => return Err("the reference is empty".into()),
            (None, Some(target)) => match (self.document(from).find(target), target) {
                (Some(found), _) => return Ok(place(from, found)),
                (None, Target::Name(name)) => (name, None),
                (None, Target::Position(_)) => return Err(self.missing(from, target, "this file")),
            },
        };
        let file = match folder {
            _ if Path::new(path).is_absolute() => self.load(Path::new(path)),
            Some(folder) => self.load(&folder.join(path)),
            None => Err("can't be found from a document that has no folder; save it first".into()),
        };
        let file = file.map_err(|reason| match (&reference.path, &reference.target) {
            (None, Some(target)) => self.missing(from, target, "this file"),
            _ => format!("{} {reason}", quoted(path)),
        })?;
        let document = self.document(file);
        let found = match target {
            Some(target) => {
                document.find(target).ok_or_else(|| self.missing(file, target, &quoted(path)))
            }
            None if wants_map => {
                let first = (0..document.block_count())
                    .find(|&index| document.block(index).head().map.is_some());
                first
                    .map(|index| (index, 0))
                    .ok_or_else(|| format!("{} has no cell map", quoted(path)))
            }
            None => document
                .find(&Target::Position(1))
                .ok_or_else(|| format!("{} has no grid", quoted(path))),
        };
        Ok(place(file, found?))
    }

    /// Resolves a reference that is written in a document.
    pub fn resolve(
        &mut self,
        from: DocumentId,
        reference: &Reference,
        wants_map: bool,
    ) -> Result<Place, String> {
        let folder = self.folder(from).map(Path::to_owned);
        self.resolve_in(from, folder.as_deref(), reference, wants_map)
    }

    fn missing(&self, document: DocumentId, target: &Target, file: &str) -> String {
        match target {
            Target::Name(name) => format!("{file} has no grid named {}", quoted(name)),
            Target::Position(position) => {
                format!(
                    "{file} has {}, so there is no grid {position}",
                    counted(self.document(document).entry_count(), "grid")
                )
            }
        }
    }
}
