//! The open documents, and the files on disk that they refer to.

use super::files::{self, Stamp};
use super::links::LinkCache;
use super::{Document, givens_reference};
use crate::syntax::{Block, Context, Span};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocumentId(u32);

pub(super) struct Source {
    pub document: Document,
    /// What its references are relative to.
    pub folder: Option<PathBuf>,
    pub path: Option<PathBuf>,
    pub is_open: bool,
}

struct OnDisk {
    stamp: Stamp,
    loaded: Result<DocumentId, String>,
    /// Whether a reference has needed it since all were last resolved anew.
    is_used: bool,
}

#[derive(Default)]
pub struct Workspace {
    pub(super) sources: BTreeMap<DocumentId, Source>,
    disk: HashMap<PathBuf, OnDisk>,
    pub(super) links: LinkCache,
    next_id: u32,
}

/// Whether a block has anything that must be resolved or run.
pub fn is_linked(block: &Block) -> bool {
    block.scripts().next().is_some() || givens_reference(block).is_some()
}

impl Workspace {
    pub fn document(&self, id: DocumentId) -> &Document {
        &self.source(id).document
    }

    pub fn document_mut(&mut self, id: DocumentId) -> &mut Document {
        &mut self.sources.get_mut(&id).expect("ids of closed documents are not used").document
    }

    pub(super) fn source(&self, id: DocumentId) -> &Source {
        &self.sources[&id]
    }

    pub fn path(&self, id: DocumentId) -> Option<&Path> {
        self.source(id).path.as_deref()
    }

    pub fn folder(&self, id: DocumentId) -> Option<&Path> {
        self.source(id).folder.as_deref()
    }

    pub fn open_documents(&self) -> impl Iterator<Item = DocumentId> {
        self.sources.iter().filter(|(_, source)| source.is_open).map(|(&id, _)| id)
    }

    fn insert(&mut self, source: Source) -> DocumentId {
        self.next_id += 1;
        self.sources.insert(DocumentId(self.next_id), source);
        DocumentId(self.next_id)
    }

    /// With a `path`, the document stands in for that file until it is closed.
    pub fn open(
        &mut self,
        document: Document,
        folder: Option<PathBuf>,
        path: Option<&Path>,
    ) -> DocumentId {
        let id = self.insert(Source {
            document,
            folder,
            path: path.map(files::identity),
            is_open: true,
        });
        self.relink_all();
        id
    }

    pub fn close(&mut self, id: DocumentId) {
        self.sources.remove(&id);
        self.relink_all();
    }

    /// Follows a document whose file was renamed.
    pub fn move_to(&mut self, id: DocumentId, path: &Path) {
        if let Some(source) = self.sources.get_mut(&id) {
            (source.folder, source.path) =
                (path.parent().map(Path::to_owned), Some(files::identity(path)));
        }
        self.relink_all();
    }

    /// The span must lie in the text, on character boundaries.
    pub fn edit(&mut self, id: DocumentId, span: Span, inserted: &str) {
        let change = self.document_mut(id).edit(span, inserted);
        let document = &self.sources[&id].document;
        self.links.forget(change.removed.into_iter().map(|block| (id, block)));
        let linked = change.added.filter(|&index| is_linked(document.block(index)));
        self.links.add(linked.map(|index| (id, document.id(index))));
        if change.is_structural
            || self.disk.values().filter(|file| file.loaded.is_err()).count() > 1000
        {
            self.forget_links();
        }
    }

    fn relink_all(&mut self) {
        self.links = LinkCache::default();
        for (&id, Source { document, .. }) in
            self.sources.iter().filter(|(_, source)| source.is_open)
        {
            let linked =
                (0..document.block_count()).filter(|&index| is_linked(document.block(index)));
            self.links.add(linked.map(|index| (id, document.id(index))));
        }
        self.forget_links();
    }

    fn forget_links(&mut self) {
        self.links.forget_all();
        self.disk.values_mut().for_each(|file| file.is_used = false);
    }

    /// Lets go of the files that nothing refers to any more. Links must be settled.
    pub(super) fn drop_unused_files(&mut self) {
        for (_, file) in self.disk.extract_if(|_, file| !file.is_used) {
            file.loaded.map(|id| self.sources.remove(&id)).ok();
        }
    }

    /// Forgets the files that changed on disk, and says whether there were any.
    pub fn refresh_files(&mut self) -> bool {
        let changed: Vec<_> =
            self.disk.extract_if(|path, file| Stamp::of(path) != file.stamp).collect();
        for (_, file) in &changed {
            file.loaded.as_ref().map(|id| self.sources.remove(id)).ok();
        }
        if !changed.is_empty() {
            self.forget_links();
        }
        !changed.is_empty()
    }

    /// The files whose changes matter, those that are missing too.
    pub fn referenced_files(&self) -> impl Iterator<Item = &Path> {
        self.disk.keys().map(PathBuf::as_path)
    }

    /// The open document for a path, or else the file.
    pub fn load(&mut self, path: &Path) -> Result<DocumentId, String> {
        let identity = files::identity(path);
        if let Some(id) = self.open_documents().find(|&id| self.path(id) == Some(&identity)) {
            return Ok(id);
        }
        if let Some(file) = self.disk.get_mut(&identity) {
            file.is_used = true;
            return file.loaded.clone();
        }
        let stamp = Stamp::of(&identity);
        let loaded = files::read(&identity).map(|text| {
            let (document, folder) =
                (Document::new(&text, Context::default()), identity.parent().map(Path::to_owned));
            self.insert(Source { document, folder, path: Some(identity.clone()), is_open: false })
        });
        self.disk.insert(identity, OnDisk { stamp, loaded: loaded.clone(), is_used: true });
        loaded
    }
}
