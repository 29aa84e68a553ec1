//! The open documents, and the files on disk that they refer to.

use super::files::{self, Stamp};
use super::links::LinkCache;
use super::{Document, givens_reference};
use crate::syntax::{Block, Context, Edit, Span};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Edits are read as one if no more than this lies between them, and they cover no more than that.
const JOINED_GAP: usize = 256;
const JOINED_LENGTH: usize = 8192;
/// How many files that were named on the way, while typing, may be kept before a sweep.
const SPARE_FILES: usize = 100;

/// Never the same for two documents, even if one file is opened twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DocumentId(u32);

pub(super) struct Source {
    pub document: Document,
    /// What its references are relative to.
    pub folder: Option<PathBuf>,
    /// The file's identity.
    pub path: Option<PathBuf>,
    /// The file's path as the user knows it, which may lead through links.
    spelling: Option<PathBuf>,
    pub is_open: bool,
}

struct OnDisk {
    stamp: Stamp,
    loaded: Result<DocumentId, String>,
    /// Whether a reference has needed it since all were last resolved anew.
    is_used: bool,
    /// The workspace's `files_version` just after it was read.
    since: u64,
}

#[derive(Default)]
pub struct Workspace {
    pub(super) sources: BTreeMap<DocumentId, Source>,
    disk: HashMap<PathBuf, OnDisk>,
    /// The identity of each path, as references spell it.
    identities: HashMap<PathBuf, PathBuf>,
    /// How many files were needed at the last sweep; `None` while one is due.
    needed_files: Option<usize>,
    files_version: u64,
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

    pub fn spelling(&self, id: DocumentId) -> Option<&Path> {
        self.source(id).spelling.as_deref()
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
            spelling: path.map(Path::to_owned),
            is_open: true,
        });
        let document = &self.sources[&id].document;
        let linked = (0..document.block_count()).filter(|&index| is_linked(document.block(index)));
        self.links.add(linked.map(|index| (id, document.id(index))));
        self.files_version += 1;
        self.forget_links();
        id
    }

    pub fn close(&mut self, id: DocumentId) {
        self.sources.remove(&id);
        self.links.forget_document(id);
        self.files_version += 1;
        self.forget_links();
    }

    /// Follows a document whose file was renamed.
    pub fn move_to(&mut self, id: DocumentId, path: &Path) {
        if let Some(source) = self.sources.get_mut(&id) {
            source.folder = path.parent().map(Path::to_owned);
            source.path = Some(files::identity(path));
            source.spelling = Some(path.to_owned());
        }
        self.files_version += 1;
        self.forget_links();
    }

    /// The span must lie in the text, on character boundaries.
    pub fn edit(&mut self, id: DocumentId, span: Span, inserted: &str) {
        self.edit_all(id, [Edit::new(span, inserted)]);
    }

    /// Each edit is to the text that the one before it left. An action comes back as an edit
    /// a cell, so neighbours are joined, and their grid is read once.
    pub fn edit_all(&mut self, id: DocumentId, edits: impl IntoIterator<Item = Edit>) {
        let (mut edits, mut is_structural) = (edits.into_iter().peekable(), false);
        while let Some(mut joined) = edits.next() {
            while edits.next_if(|next| join(self.document(id), &mut joined, next)).is_some() {}
            let change = self.document_mut(id).edit(joined.span, &joined.text);
            let document = &self.sources[&id].document;
            self.links.forget(change.removed.into_iter().map(|block| (id, block)));
            let linked = change.added.filter(|&index| is_linked(document.block(index)));
            self.links.add(linked.map(|index| (id, document.id(index))));
            is_structural |= change.is_structural;
        }
        let has_clutter = |needed: usize| self.disk.len() > needed * 2 + SPARE_FILES;
        if is_structural || self.needed_files.is_some_and(has_clutter) {
            self.forget_links();
        }
    }

    fn forget_links(&mut self) {
        self.links.forget_all();
        self.identities.clear();
        self.disk.values_mut().for_each(|file| file.is_used = false);
        self.needed_files = None;
    }

    /// Says whether there were any.
    fn drop_files(&mut self, is_dropped: impl Fn(&Path, &OnDisk) -> bool) -> bool {
        let before = self.disk.len();
        for (_, file) in self.disk.extract_if(|path, file| is_dropped(path, file)) {
            if let Ok(id) = file.loaded {
                self.sources.remove(&id);
                self.links.slow.retain(|((document, _), _), _| *document != id);
            }
        }
        self.files_version += u64::from(self.disk.len() < before);
        self.disk.len() < before
    }

    /// Lets go of the files that nothing refers to any more. Links must be settled.
    pub(super) fn drop_unused_files(&mut self) {
        if self.needed_files.is_none() {
            self.drop_files(|_, file| !file.is_used);
            self.needed_files = Some(self.disk.len());
        }
    }

    /// Lets go of the files that a search has read since `files_version` was this.
    /// No steps may have been run meanwhile.
    pub fn drop_files_since(&mut self, version: u64) {
        self.drop_files(|_, file| file.since > version);
    }

    /// Forgets the files that changed on disk, and says whether there were any.
    pub fn refresh_files(&mut self) -> bool {
        let leads_elsewhere = |(path, identity): (&PathBuf, &PathBuf)| {
            path != identity && files::identity(path) != *identity
        };
        let changed = self.drop_files(|path, file| file.stamp.may_be_outdated(path))
            || self.identities.iter().any(leads_elsewhere);
        if changed {
            self.forget_links();
        }
        changed
    }

    /// Grows whenever the open documents or the referenced files become others.
    pub fn files_version(&self) -> u64 {
        self.files_version
    }

    /// The files whose changes matter, those that are missing too.
    pub fn referenced_files(&self) -> impl Iterator<Item = &Path> {
        self.disk.keys().map(PathBuf::as_path)
    }

    /// The open document for a path, or else the file.
    pub fn load(&mut self, path: &Path) -> Result<DocumentId, String> {
        if path.as_os_str().len() > files::LONGEST_PATH {
            return Err("is too long for a path".into());
        }
        let known = self.identities.entry(path.to_owned());
        let identity = known.or_insert_with(|| files::identity(path)).clone();
        if let Some(id) = self.open_documents().find(|&id| self.path(id) == Some(&identity)) {
            return Ok(id);
        }
        if let Some(file) = self.disk.get_mut(&identity) {
            file.is_used = true;
            return file.loaded.clone();
        }
        let stamp = Stamp::of(&identity);
        let loaded = files::read(&identity).map(|text| {
            let spelling = files::tidied(path, &identity);
            // A link to a file stands in another folder than the one that its references mean.
            let folder = identity
                .parent()
                .map(|real| files::tidied(spelling.parent().unwrap_or(real), real));
            self.insert(Source {
                document: Document::new(&text, Context::default()),
                folder,
                path: Some(identity.clone()),
                spelling: Some(spelling),
                is_open: false,
            })
        });
        self.files_version += 1;
        let since = self.files_version;
        self.disk.insert(identity, OnDisk { stamp, loaded: loaded.clone(), is_used: true, since });
        loaded
    }
}

/// Makes an edit of the document do the `next` one too, if that is near.
fn join(document: &Document, edit: &mut Edit, next: &Edit) -> bool {
    let written = Span::new(0, edit.text.len()).shifted(edit.span.start());
    let both = written.cover(next.span);
    if both.len() > JOINED_LENGTH.min(written.len() + next.span.len() + JOINED_GAP) {
        return false;
    }
    let old = Span::new(both.start(), edit.span.end() + both.end() - written.end());
    edit.text.insert_str(0, &text_at(document, old.start()..edit.span.start()));
    edit.text += &text_at(document, edit.span.end()..old.end());
    let within = next.span.start() - both.start()..next.span.end() - both.start();
    edit.text.replace_range(within, &next.text);
    edit.span = old;
    true
}

fn text_at(document: &Document, range: Range<usize>) -> String {
    let blocks = document.index_at(range.start)..document.block_count();
    let part = |index: usize| {
        let (text, start) = (&document.block(index).text, document.start(index));
        &text[range.start.saturating_sub(start)..text.len().min(range.end - start)]
    };
    blocks.take_while(|&index| document.start(index) < range.end).map(part).collect()
}
