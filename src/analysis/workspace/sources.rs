//! The documents of a workspace, and which of them each path means.
//!
//! A reference spells a path, and many spellings lead to one file: its identity. That file
//! is an open document if there is one, or else what was last read from the disk.

use super::source::{LoadedFile, Source};
use crate::analysis::files::Metadata;
use crate::analysis::{Document, DocumentId, FileError};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Default)]
struct File {
    open: BTreeSet<DocumentId>,
    on_disk: Option<OnDisk>,
    spellings: HashSet<Arc<Path>>,
}

#[derive(Clone)]
struct OnDisk {
    metadata: Option<Metadata>,
    content: Result<DocumentId, FileError>,
}

#[derive(Clone, Default)]
pub(super) struct Sources {
    by_id: BTreeMap<DocumentId, Source>,
    last_id: DocumentId,
    /// By spelling.
    identities: HashMap<Arc<Path>, PathBuf>,
    /// By identity.
    files: HashMap<PathBuf, File>,
}

impl Sources {
    pub fn get(&self, id: DocumentId) -> Option<&Source> {
        self.by_id.get(&id)
    }

    pub fn source(&self, id: DocumentId) -> &Source {
        &self.by_id[&id]
    }

    pub fn source_mut(&mut self, id: DocumentId) -> &mut Source {
        self.by_id.get_mut(&id).expect("the ids of closed documents are not used")
    }

    pub fn document(&self, id: DocumentId) -> &Document {
        &self.source(id).document
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.by_id.values().map(|source| &*source.document)
    }

    /// What a spelling leads to; `None` if that has yet to be looked up or read.
    pub fn at(&self, spelling: &Path) -> Option<Result<DocumentId, FileError>> {
        self.content(self.identities.get(spelling)?)
    }

    pub fn content(&self, identity: &Path) -> Option<Result<DocumentId, FileError>> {
        let file = self.files.get(identity)?;
        match file.open.first() {
            Some(&id) => Some(Ok(id)),
            None => Some(file.on_disk.as_ref()?.content.clone()),
        }
    }

    pub fn identity_of(&self, spelling: &Path) -> Option<&Path> {
        self.identities.get(spelling).map(PathBuf::as_path)
    }

    pub fn all_spellings(&self) -> impl Iterator<Item = &Arc<Path>> {
        self.identities.keys()
    }

    pub fn spellings_of(&self, identity: &Path) -> impl Iterator<Item = &Arc<Path>> + use<'_> {
        self.files.get(identity).into_iter().flat_map(|file| &file.spellings)
    }

    pub fn is_open(&self, identity: &Path) -> bool {
        self.files.get(identity).is_some_and(|file| !file.open.is_empty())
    }

    /// Whether a file was read when it had this metadata, and can't have changed since.
    pub fn is_up_to_date(&self, identity: &Path, now: Option<Metadata>) -> bool {
        let on_disk = self.files.get(identity).and_then(|file| file.on_disk.as_ref());
        let is_settled = now.is_none_or(|now| now.revision.is_some());
        is_settled && on_disk.is_some_and(|on_disk| on_disk.metadata == now)
    }

    pub fn insert(&mut self, source: Source) -> DocumentId {
        self.last_id = self.last_id.next();
        self.by_id.insert(self.last_id, source);
        self.last_id
    }

    pub fn remove(&mut self, id: DocumentId) {
        self.by_id.remove(&id);
    }

    /// Has an open document stand in for a file.
    pub fn attach(&mut self, id: DocumentId, identity: PathBuf) {
        self.drop_disk_content(&identity);
        self.files.entry(identity.clone()).or_default().open.insert(id);
        self.source_mut(id).identity = Some(identity);
    }

    /// Ends that, if it was so.
    pub fn detach(&mut self, id: DocumentId) {
        if let Some(identity) = self.source_mut(id).identity.take() {
            self.change_file(&identity, |file| file.open.remove(&id));
        }
    }

    /// Notes where a spelling leads now.
    pub fn link(&mut self, spelling: Arc<Path>, identity: PathBuf) {
        self.unlink(&spelling);
        self.files.entry(identity.clone()).or_default().spellings.insert(spelling.clone());
        self.identities.insert(spelling, identity);
    }

    pub fn unlink(&mut self, spelling: &Path) {
        if let Some(identity) = self.identities.remove(spelling) {
            self.change_file(&identity, |file| file.spellings.remove(spelling));
        }
    }

    /// Takes what was read from the disk, unless it is no longer of use.
    pub fn set_disk_content(&mut self, LoadedFile { identity, metadata, content }: LoadedFile) {
        if self.files.get(&identity).is_none_or(|file| !file.open.is_empty()) {
            return;
        }
        self.drop_disk_content(&identity);
        let content = content.map(|source| self.insert(source));
        self.change_file(&identity, |file| file.on_disk.replace(OnDisk { metadata, content }));
    }

    fn drop_disk_content(&mut self, identity: &Path) {
        let on_disk = self.files.get_mut(identity).and_then(|file| file.on_disk.take());
        if let Some(OnDisk { content: Ok(id), .. }) = on_disk {
            self.remove(id);
        }
    }

    /// Lets go of the file if the change leaves it without a use.
    fn change_file<Ignored>(&mut self, identity: &Path, change: impl FnOnce(&mut File) -> Ignored) {
        let Some(file) = self.files.get_mut(identity) else { return };
        change(file);
        if file.open.is_empty() && file.spellings.is_empty() {
            self.drop_disk_content(identity);
            self.files.remove(identity);
        }
    }
}
