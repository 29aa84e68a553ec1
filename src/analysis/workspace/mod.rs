//! The open documents, the files that they refer to, and the values of their links.
//!
//! This file has the queries, which take `&self`. `changes` has what
//! keeps their answers true, and `scheduling` hands out and takes in the slow work.

mod agenda;
mod cache;
mod changes;
mod evaluation;
mod job;
mod keys;
mod loading;
mod resolve;
mod scheduling;
mod slow;
mod source;
mod sources;

pub use agenda::Backlog;
pub use job::{Job, JobResult};
pub use resolve::Origin;
pub use source::{FileRequest, LoadedFile};

use super::program::{Program, Value};
use super::{
    Document, DocumentId, Entry, FileError, FileSystem, LinkError, Links, Place, ReferenceError,
};
use crate::sudoku::Budget;
use crate::syntax::{Reference, Referent, Span, Step, Target};
use agenda::Agenda;
use cache::LinkCache;
use evaluation::Evaluation;
use keys::BlockKey;
use loading::Loader;
use sources::Sources;
use std::path::Path;
use std::sync::Arc;

pub struct Workspace {
    sources: Sources,
    loader: Loader,
    cache: LinkCache,
    agenda: Agenda,
    /// The paths that references have begun or ceased to use, since the owner last asked.
    toggled_paths: Vec<Arc<Path>>,
}

impl Workspace {
    pub fn new(files: Arc<dyn FileSystem>) -> Self {
        Self {
            sources: Sources::default(),
            loader: Loader::new(files),
            cache: LinkCache::default(),
            agenda: Agenda::default(),
            toggled_paths: Vec::new(),
        }
    }

    /// A copy for slow work on another thread, where it may load more files. It shares the
    /// documents, so its cost is that of the links.
    pub fn snapshot(&self) -> Self {
        let mut loader = self.loader.clone();
        loader.take_back();
        Self {
            sources: self.sources.clone(),
            loader,
            cache: self.cache.clone(),
            agenda: Agenda::default(),
            toggled_paths: Vec::new(),
        }
    }

    pub fn files(&self) -> &Arc<dyn FileSystem> {
        &self.loader.files
    }

    pub fn document(&self, id: DocumentId) -> &Document {
        self.sources.document(id)
    }

    /// The path of a document's file, as the user knows it.
    pub fn path(&self, id: DocumentId) -> Option<&Path> {
        self.sources.source(id).spelling.as_deref()
    }

    /// What a document's references are relative to.
    pub fn folder(&self, id: DocumentId) -> Option<&Path> {
        self.sources.source(id).folder.as_deref()
    }

    pub fn origin(&self, id: DocumentId) -> Origin {
        Origin::of(&self.sources, id)
    }

    /// The document that a path leads to. Unlike the other queries, this reads a file that is
    /// not loaded, and doesn't keep it.
    pub fn peek(&self, path: &Path) -> Result<Arc<Document>, FileError> {
        match self.sources.content(&self.files().identity(path)) {
            Some(content) => Ok(self.sources.source(content?).document.clone()),
            None => Ok(Arc::new(Document::of_file(&self.files().read(path)?, Some(path)))),
        }
    }

    /// Whether an open document stands in for the file with this identity.
    pub fn is_open(&self, identity: &Path) -> bool {
        self.sources.is_open(identity)
    }

    /// Whether references lead to the file with this identity.
    pub fn is_referred_to(&self, identity: &Path) -> bool {
        self.sources.spellings_of(identity).next().is_some()
    }

    /// Whether references use this very spelling.
    pub fn uses_path(&self, path: &Path) -> bool {
        self.sources.identity_of(path).is_some()
    }

    /// Whether a referenced file has yet to be read for the first time.
    pub fn lacks_files(&self) -> bool {
        self.loader.pending().any(|identity| self.sources.content(identity).is_none())
    }

    pub fn entry(&self, place: Place) -> Entry {
        Entry::new(self.document(place.document), place, self.links(place.document, place.block))
    }

    pub fn entries(
        &self,
        document: DocumentId,
        blocks: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = Entry> {
        blocks.into_iter().flat_map(move |block| {
            let count = self.document(document).block(block).entry_count();
            (0..count).map(move |grid| self.entry(Place { document, block, grid }))
        })
    }

    /// The entry, or the cell map, on whose lines an offset lies.
    pub fn entry_at(&self, id: DocumentId, offset: usize) -> Option<Entry> {
        let document = self.document(id);
        if document.is_empty() {
            return None;
        }
        let index = document.index_at(offset);
        let (block, offset) = (document.block(index), offset - document.start(index));
        let line = Span::at(block.text.floor_char_boundary(offset)).whole_lines(&block.text);
        // A cell map counts as no entry, but has an extent.
        let extents =
            (0..block.entry_count().max(1)).filter_map(|grid| Some((grid, block.extent(grid)?)));
        let on_line = extents
            .filter(|(_, extent)| extent.start() <= line.end() && extent.end() >= line.start());
        let (grid, _) = on_line.min_by_key(|&(grid, extent)| {
            // The extents of grids side by side overlap.

            (extent.distance(offset), block.distance_to(grid, offset))
        })?;
        Some(self.entry(Place { document: id, block: index, grid }))
    }

    /// What a reference in the same file says for an entry: its name, unless an earlier block
    /// has taken that.
    pub fn target_of(&self, entry: &Entry) -> Target {
        if let Some(name) = entry.name() {
            let named = Target::Name(name.into());
            let found = self.document(entry.place.document).find(&named);
            if found.is_some_and(|found| found.block == entry.place.block) {
                return named;
            }
        }
        Target::Position(entry.position)
    }

    /// Those of a block of an open document, as of the last [`Self::settle`].
    pub fn links(&self, document: DocumentId, block: usize) -> Option<&Arc<Links>> {
        self.cache.links(BlockKey { document, block: self.document(document).id(block) })
    }

    /// The blocks that have links, in order.
    pub fn linked_blocks(&self, id: DocumentId) -> Vec<usize> {
        let document = self.document(id);
        if !self.sources.source(id).is_open {
            return (0..document.block_count())
                .filter(|&index| document.block(index).is_linked())
                .collect();
        }
        let mut blocks: Vec<usize> =
            self.cache.linked_blocks(id).filter_map(|block| document.index_of(block)).collect();
        blocks.sort_unstable();
        blocks
    }

    pub fn resolve(
        &self,
        origin: &Origin,
        reference: &Reference,
        referent: Referent,
    ) -> Result<Place, ReferenceError> {
        resolve::resolve(&self.sources, origin, reference, referent).place
    }

    /// Resolves steps that are written in no document. The files that they name must be loaded,
    /// and the budget is for the recipes that they need.
    pub fn program(
        &self,
        origin: &Origin,
        steps: &[Step],
        budget: Budget,
    ) -> Result<Program, LinkError> {
        Evaluation::new(&self.sources, &self.cache, budget).loose_program(origin, steps)
    }

    /// The grid that a reference means, on the same terms.
    pub fn value(
        &self,
        origin: &Origin,
        reference: &Reference,
        budget: Budget,
    ) -> Result<Value, LinkError> {
        let program = self.program(origin, &[Step::From(reference.clone())], budget)?;
        program.source().cloned().ok_or(LinkError::Blocked)
    }
}
