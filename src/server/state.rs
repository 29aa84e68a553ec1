//! What the server knows, kept in step with the editor and the disk. The main loop owns it.

use super::abilities::Abilities;
use super::client::Client;
use super::configuration::Configuration;
use super::documents::{Attention, Documents, Open, ShownHint};
use super::error::Unanalysed;
use super::guard::OMITTED;
use super::refiner::Refiner;
use super::text::Text;
use super::uri::{folder_of_revision, path_of};
use super::view::{Cursor, Snapshot, View};
use crate::analysis::files::DOCUMENT_LIMIT;
use crate::analysis::{Document, DocumentId, Entry, Workspace};
use crate::disk::Disk;
use crate::features::moves::FileMove;
use crate::features::settings::Settings;
use crate::sudoku::Budget;
use crate::syntax::{Code, Severity};
use serde_json::Value;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tower_lsp::lsp_types::{
    Position, TextDocumentContentChangeEvent, TextDocumentPositionParams, Url,
};

/// The references of another revision lead to today's files, which may have changed since.
const OFF_IN_REVISIONS: [Code; 3] = [Code::BadReference, Code::StaleGrid, Code::ChangedGiven];

pub struct State {
    pub workspace: Workspace,
    pub documents: Documents,
    pub configuration: Configuration,
    pub abilities: Abilities,
    /// The editor's workspace folders.
    pub roots: Vec<PathBuf>,
    /// The document that was edited last.
    pub active: Option<DocumentId>,
    pub news: News,
    pub refiner: Refiner,
    pub is_shut_down: bool,
    pub client: Arc<Client>,
}

/// What the main loop has yet to act on.
#[derive(Default)]
pub struct News {
    /// Whether there is anything at all: diagnostics may have changed, or there may be new work.
    pub any: bool,
    /// The documents whose diagnostics go out even if they are the same as before.
    pub to_publish: BTreeSet<DocumentId>,
    /// Whether lenses, tokens and hints may have changed without an edit of their document.
    pub views_are_outdated: bool,
    /// Whether the editor has told of files, which is a good time to try failed watches again.
    pub files_were_touched: bool,
}

impl News {
    pub fn publish(&mut self, id: DocumentId) {
        self.to_publish.insert(id);
        self.any = true;
    }

    pub fn outdate_views(&mut self) {
        self.views_are_outdated = true;
        self.any = true;
    }
}

/// Looking.
impl State {
    pub fn new(client: Arc<Client>) -> Self {
        Self {
            workspace: Workspace::new(Arc::new(Disk)),
            documents: Documents::default(),
            configuration: Configuration::default(),
            abilities: Abilities::default(),
            roots: Vec::new(),
            active: None,
            news: News::default(),
            refiner: Refiner::default(),
            is_shut_down: false,
            client,
        }
    }

    pub fn view(&self) -> View<'_> {
        View { workspace: &self.workspace, documents: &self.documents, abilities: &self.abilities }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            workspace: self.workspace.snapshot(),
            documents: self.documents.clone(),
            abilities: self.abilities,
            roots: self.roots.clone(),
        }
    }

    /// The place that a request is about, which is where the user is.
    pub fn cursor(&mut self, uri: &Url, position: Position) -> Option<Cursor<'_>> {
        let open = self.documents.analysed(uri)?;
        let (id, offset) = (open.id, open.text.offset(position));
        self.attend_to(id, offset);
        Some(Cursor { view: self.view(), open: self.documents.get(id)?, offset })
    }

    pub fn cursor_at(&mut self, at: &TextDocumentPositionParams) -> Option<Cursor<'_>> {
        self.cursor(&at.text_document.uri, at.position)
    }

    /// For a grid whose rating or counts are about to be shown.
    pub fn want_details(&mut self, entry: &Entry) {
        self.news.any |= self.refiner.want(entry);
    }

    /// Notes where the user is, and has the client ask again well before the window's edge.
    pub fn attend_to(&mut self, id: DocumentId, offset: usize) {
        let Some(Open { attention, .. }) = self.documents.get_mut(id) else { return };
        attention.offset = offset;
        let document = self.workspace.document(id);
        let block = document.index_at(offset);
        if document.block_count() > Attention::WINDOW
            && block.abs_diff(attention.viewed_block) > Attention::WINDOW / 4
        {
            attention.viewed_block = block;
            self.news.outdate_views();
        }
    }
}

/// Documents.
impl State {
    pub fn open(&mut self, uri: Url, version: i32, text: &str) {
        self.close(&uri);
        let is_incomplete = text == OMITTED;
        let document = if is_incomplete || text.len() > DOCUMENT_LIMIT {
            Err(Unanalysed::TooLarge)
        } else {
            read(text, path_of(&uri).as_deref())
        };
        let open = Open {
            id: DocumentId::default(),
            version,
            text: Text::new(text, self.abilities.units),
            path: path_of(&uri),
            is_revision: folder_of_revision(&uri).is_some(),
            uri,
            is_incomplete,
            unanalysed: None,
            settings: Settings::default(),
            hint: None,
            attention: Attention::default(),
            published: Arc::default(),
        };
        self.admit(open, document);
    }

    /// Puts a document into the workspace, which gives it its id.
    fn admit(&mut self, mut open: Open, document: Result<Document, Unanalysed>) {
        let folder = match open.path.as_deref().and_then(Path::parent) {
            Some(own) => Some(own.to_owned()),
            None => folder_of_revision(&open.uri).or_else(|| self.roots.first().cloned()),
        };
        open.unanalysed = document.as_ref().err().copied();
        // An empty stand-in must not hide the file from references.
        let path = if document.is_ok() { open.path.as_deref() } else { None };
        let id = self.workspace.open(document.unwrap_or_default(), folder.as_deref(), path);
        self.documents.insert(Open { id, ..open });
        self.enter_folder(id);
        self.after_edit(id);
    }

    pub fn change(
        &mut self,
        uri: &Url,
        version: i32,
        changes: Vec<TextDocumentContentChangeEvent>,
    ) {
        let Some(open) = self.documents.id_of(uri).and_then(|id| self.documents.get_mut(id)) else {
            return tracing::warn!("a document that isn't open was changed");
        };
        open.version = version;
        let (id, mut can_follow, mut edits) = (open.id, open.unanalysed.is_none(), Vec::new());
        for change in changes {
            edits.extend(open.apply(change));
            can_follow &= open.is_within_limit();
        }
        let attention = edits.last().map_or(open.attention.offset, |edit| edit.span.start());
        if can_follow && catch_unwind(AssertUnwindSafe(|| self.workspace.edit(id, edits))).is_ok() {
            self.attend_to(id, attention);
            self.after_edit(id);
        } else if let Some(mut open) = self.dismiss(id) {
            open.attention.offset = attention;
            let document = if open.is_within_limit() {
                read(&open.text.whole(), open.path.as_deref())
            } else {
                Err(Unanalysed::TooLarge)
            };
            self.admit(open, document);
        }
    }

    fn after_edit(&mut self, id: DocumentId) {
        self.active = Some(id);
        self.news.publish(id);
        self.workspace.catch_up(id);
    }

    pub fn set_hint(&mut self, id: DocumentId, hint: Option<ShownHint>) {
        if let Some(open) = self.documents.get_mut(id)
            && (open.hint.is_some() || hint.is_some())
        {
            open.hint = hint;
            self.news.publish(id);
        }
    }

    /// Says whether it was open.
    pub fn close(&mut self, uri: &Url) -> bool {
        let Some(id) = self.documents.id_of(uri) else { return false };
        self.dismiss(id);
        self.settle();
        true
    }

    fn dismiss(&mut self, id: DocumentId) -> Option<Open> {
        self.leave_folder(id);
        self.workspace.close(id);
        self.documents.remove(id)
    }

    /// Follows a file, or a folder, that was renamed while open.
    pub fn follow(&mut self, renamed: &FileMove) {
        let new_path = |open: &Open| Some((open.id, renamed.of(open.path.as_deref()?)?));
        for (id, path) in self.documents.all().filter_map(new_path).collect::<Vec<_>>() {
            self.leave_folder(id);
            self.workspace.move_to(id, &path);
            self.enter_folder(id);
            if let Some(open) = self.documents.get_mut(id) {
                open.path = Some(path);
            }
        }
    }
}

fn read(text: &str, path: Option<&Path>) -> Result<Document, Unanalysed> {
    catch_unwind(|| Document::of_file(text, path)).map_err(|_panic| Unanalysed::Panicked)
}

/// Settings and files.
impl State {
    pub fn set_editor_settings(&mut self, settings: Value) {
        self.configuration.editor = settings;
        for id in self.documents.all().map(|open| open.id).collect::<Vec<_>>() {
            self.configure(id);
        }
    }

    /// Looks again at every `sudoku.toml`, and at every file that is referred to.
    pub fn refresh_files(&mut self) {
        for folder in self.configuration.folders() {
            self.refresh_settings(&folder);
        }
        self.refresh_references();
        self.news.files_were_touched = true;
    }

    pub fn refresh_references(&mut self) {
        self.workspace.refresh_all_paths();
        self.settle();
    }

    pub fn refresh_settings(&mut self, folder: &Path) {
        for id in self.configuration.reread(folder, &self.client) {
            self.configure(id);
        }
    }

    /// Brings the links up to date after a change of files.
    pub fn settle(&mut self) {
        self.workspace.settle(Budget::QUICK);
        self.news.any = true;
    }

    fn enter_folder(&mut self, id: DocumentId) {
        if let Some(folder) = self.workspace.origin(id).folder {
            self.configuration.enter(folder, id);
        }
        self.configure(id);
    }

    fn leave_folder(&mut self, id: DocumentId) {
        if let Some(folder) = self.workspace.origin(id).folder {
            self.configuration.leave(folder, id);
        }
    }

    fn configure(&mut self, id: DocumentId) {
        let Some(open) = self.documents.get_mut(id) else { return };
        let mut settings = self.configuration.settings_in(self.workspace.folder(id), &self.client);
        if open.is_revision {
            for code in OFF_IN_REVISIONS {
                settings.set_severity(code, Severity::Off);
            }
        }
        self.workspace.want_redundant_clues(id, settings.is_on(Code::RedundantClue));
        if settings != open.settings {
            open.settings = settings;
            self.workspace.outdate_tallies(id);
            self.news.outdate_views();
        }
    }
}
