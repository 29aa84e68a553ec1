//! What the server knows: the open documents, kept in step with the editor's.

use super::Event;
use super::background::Running;
use super::capabilities::Abilities;
use super::client::Client;
use super::guard::OMITTED;
use super::text::Text;
use super::watch::Watcher;
use crate::analysis::files::DOCUMENT_LIMIT;
use crate::analysis::{Document, DocumentId, Entry, Workspace};
use crate::features::diagnostics::Diagnostic;
use crate::features::hint::Hint;
use crate::features::moves::Move;
use crate::features::settings::{PLAIN_KEYS, Settings};
use crate::sudoku::Budget;
use crate::syntax::{Code, Context, Edit, Severity, Span};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use tokio::sync::Notify;
use tokio::sync::mpsc::UnboundedSender;
use tower_lsp::lsp_types::{self as lsp, MessageType, Position, Url};

pub struct Shared {
    state: Mutex<State>,
    /// Wakes the background thread.
    pub has_work: Condvar,
    /// Wakes the report of progress.
    pub has_results: Notify,
    pub client: Arc<Client>,
    pub(super) events: UnboundedSender<Event>,
}

#[derive(Default)]
pub struct State {
    pub workspace: Workspace,
    pub documents: HashMap<Url, Open>,
    pub abilities: Abilities,
    pub folders: Vec<PathBuf>,
    /// The document that was edited last.
    pub active: Option<DocumentId>,
    pub running: Option<Running>,
    pub watcher: Watcher,
    pub shows_progress: bool,
    /// Whether lenses, tokens and hints may have changed without an edit of their document.
    pub views_are_outdated: bool,
    pub is_shut_down: bool,
    editor_settings: Value,
    /// Each is shown once.
    complaints: HashSet<String>,
}

pub struct Open {
    pub id: DocumentId,
    pub text: Text,
    pub version: i32,
    pub path: Option<PathBuf>,
    /// Whether it shows another revision of a file, as the left side of a diff does.
    is_revision: bool,
    pub settings: Settings,
    /// Why the text is not analysed, if it isn't. Its document is empty then.
    pub refusal: Option<&'static str>,
    /// Whether the guard left out some of the text, so that only a whole new one can be trusted.
    is_incomplete: bool,
    /// With an offset in its grid.
    pub hint: Option<(Hint, usize)>,
    /// Where the user was last seen. In a collection, lenses and tokens cover the grids around it.
    pub attention: usize,
    /// The block around which they were last given.
    pub viewed: usize,
    pub lens_requests: usize,
    pub published: Vec<Diagnostic>,
    pub must_publish: bool,
}

impl Open {
    fn is_within_limit(&self) -> bool {
        self.text.len() <= DOCUMENT_LIMIT && !self.is_incomplete
    }
}

impl Shared {
    pub(super) fn new(events: UnboundedSender<Event>) -> Self {
        Self {
            state: Mutex::default(),
            has_work: Condvar::new(),
            has_results: Notify::new(),
            client: Arc::default(),
            events,
        }
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        // One failed request must not fail all later ones.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Not every URI is a file: Neovim's unnamed buffers arrive as `file://`.
pub fn path_of(uri: &Url) -> Option<PathBuf> {
    uri.to_file_path().ok().filter(|path| uri.scheme() == "file" && path.file_name().is_some())
}

/// The folder of the file that a URI such as `git:/puzzles/a.sudoku?HEAD` is a revision of.
fn folder_of_revision(uri: &Url) -> Option<PathBuf> {
    if matches!(uri.scheme(), "file" | "untitled") || !uri.path().starts_with('/') {
        return None;
    }
    let path = path_of(&Url::parse(&format!("file://{}", uri.path())).ok()?)?;
    // Every machine has a root, so that says nothing about the URI.
    path.parent().filter(|folder| folder.parent().is_some() && folder.is_dir()).map(Path::to_owned)
}

impl State {
    pub fn open(&mut self, uri: Url, version: i32, text: &str, client: &Client) {
        self.close(&uri);
        let path = path_of(&uri);
        let is_incomplete = text == OMITTED;
        let (id, refusal) = self.analyse(
            &uri,
            Some(text).filter(|text| text.len() <= DOCUMENT_LIMIT && !is_incomplete),
            path.as_deref(),
        );
        let (text, settings) = (Text::new(text, self.abilities.units), Settings::default());
        let open = Open {
            id,
            text,
            version,
            path,
            is_revision: folder_of_revision(&uri).is_some(),
            settings,
            refusal,
            is_incomplete,
            hint: None,
            attention: 0,
            viewed: 0,
            lens_requests: 0,
            published: Vec::new(),
            must_publish: true,
        };
        self.documents.insert(uri.clone(), open);
        self.configure(&uri, client);
        self.workspace.catch_up(id);
    }

    /// `text` is `None` if it is too large.
    fn analyse(
        &mut self,
        uri: &Url,
        text: Option<&str>,
        path: Option<&Path>,
    ) -> (DocumentId, Option<&'static str>) {
        let read = |text| {
            catch_unwind(|| Document::new(text, Context::default()))
                .map_err(|_| "this document could not be read, through an internal error")
        };
        let document = text.ok_or("this document is larger than the limit of 64 MiB; `sudoku-ls check` reads files of any size").and_then(read);
        let refusal = document.as_ref().err().copied();
        let folder = path
            .and_then(Path::parent)
            .map(Path::to_owned)
            .or_else(|| folder_of_revision(uri))
            .or_else(|| self.folders.first().cloned());
        let id = self.workspace.open(
            document.unwrap_or_default(),
            folder,
            path.filter(|_| refusal.is_none()),
        );
        self.active = Some(id);
        (id, refusal)
    }

    pub fn change(
        &mut self,
        uri: &Url,
        version: i32,
        changes: Vec<lsp::TextDocumentContentChangeEvent>,
        client: &Client,
    ) {
        let Some(open) = self.documents.get_mut(uri) else {
            return tracing::warn!("a document that isn't open was changed");
        };
        (open.version, open.must_publish) = (version, true);
        let (mut in_step, mut edits) = (open.refusal.is_none(), Vec::new());
        for change in changes {
            open.is_incomplete =
                change.text == OMITTED || (open.is_incomplete && change.range.is_some());
            let edit = match change.range {
                Some(range) => Some(Edit::new(open.text.span(range), change.text)),
                None => {
                    Edit::minimal(&open.text.whole(), Span::new(0, open.text.len()), &change.text)
                }
            };
            let Some(Edit { span, text }) = edit else { continue };
            open.text.replace(span, &text);
            open.attention = span.start();
            if let Some((_, offset)) =
                open.hint.as_mut().filter(|(_, offset)| *offset >= span.end())
            {
                *offset = *offset + text.len() - span.len();
            }
            in_step &= open.is_within_limit();
            edits.push(Edit::new(span, text));
        }
        let in_step = in_step
            && catch_unwind(AssertUnwindSafe(|| self.workspace.edit_all(open.id, edits))).is_ok();
        let mut id = open.id;
        if !in_step {
            let (text, path) =
                (open.is_within_limit().then(|| open.text.whole()), open.path.clone());
            self.workspace.close(id);
            let refusal;
            (id, refusal) = self.analyse(uri, text.as_deref(), path.as_deref());
            self.documents
                .entry(uri.clone())
                .and_modify(|open| (open.id, open.refusal) = (id, refusal));
            self.configure(uri, client);
        }
        self.active = Some(id);
        self.workspace.catch_up(id);
    }

    pub fn close(&mut self, uri: &Url) -> bool {
        let closed = self.documents.remove(uri).map(|open| self.workspace.close(open.id));
        self.workspace.settle(Budget::QUICK);
        closed.is_some()
    }

    /// Follows files, or folders, that were renamed while open.
    pub fn follow(&mut self, renamed: &Move) {
        for open in self.documents.values_mut() {
            if let Some(moved) = open.path.as_deref().and_then(|path| renamed.of(path)) {
                self.workspace.move_to(open.id, &moved);
                open.path = Some(moved);
            }
        }
    }

    /// Takes the editor's settings, unless they say nothing about sudoku.
    pub fn set_settings(&mut self, settings: Value, client: &Client) {
        let is_ours = |key: &String| {
            ["sudoku", "severity"].iter().chain(&PLAIN_KEYS).any(|ours| key.starts_with(ours))
        };
        if settings.as_object().is_some_and(|fields| fields.keys().any(is_ours)) {
            self.editor_settings = settings;
            self.refresh_files(client);
        }
    }

    /// Looks again at `sudoku.toml` and at the files that are referred to.
    pub fn refresh_files(&mut self, client: &Client) {
        self.watcher.acknowledge();
        self.workspace.refresh_files();
        for uri in self.documents.keys().cloned().collect::<Vec<_>>() {
            self.configure(&uri, client);
        }
        self.workspace.settle(Budget::QUICK);
    }

    fn configure(&mut self, uri: &Url, client: &Client) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        let (mut settings, mut complaints) =
            self.workspace.folder(open.id).map(Settings::for_folder).unwrap_or_default();
        complaints.extend(settings.merge(&self.editor_settings, true));
        if open.is_revision {
            // Its references lead to today's files, which may have changed since.
            for code in [Code::BadReference, Code::StaleGrid, Code::ChangedGiven] {
                settings.turn_off(code);
            }
        }
        for complaint in
            complaints.into_iter().filter(|complaint| self.complaints.insert(complaint.clone()))
        {
            client.show(MessageType::WARNING, format!("sudoku-ls: {complaint}"));
        }
        self.workspace
            .want_redundancy(open.id, settings.severity(Code::RedundantClue) != Severity::Off);
        if settings != open.settings {
            open.settings = settings;
            self.workspace.document_mut(open.id).mark_all_outdated();
            self.views_are_outdated = true;
        }
    }

    /// A document that is open and analysed.
    pub fn analysed(&self, uri: &Url) -> Option<&Open> {
        self.documents.get(uri).filter(|open| open.refusal.is_none())
    }

    pub fn is_revision(&self, id: DocumentId) -> bool {
        self.documents.values().any(|open| open.id == id && open.is_revision)
    }

    /// The open documents that an edit of the workspace may change.
    pub fn editable_documents(&self) -> Vec<DocumentId> {
        self.documents.values().filter(|open| !open.is_revision).map(|open| open.id).collect()
    }

    /// The document and the offset that a request is about, which is where the user is.
    pub fn locate(&mut self, uri: &Url, position: Position) -> Option<(DocumentId, usize, Text)> {
        let open = self.documents.get_mut(uri).filter(|open| open.refusal.is_none())?;
        open.attention = open.text.offset(position);
        Some((open.id, open.attention, open.text.clone()))
    }

    pub fn entry(&mut self, uri: &Url, position: Position) -> Option<(Entry, usize, Text)> {
        let (id, offset, text) = self.locate(uri, position)?;
        Some((self.workspace.entry_at(id, offset)?, offset, text))
    }

    /// The URI and text of any document, with the version of an open one.
    pub fn describe(&self, id: DocumentId) -> Option<(Url, Text, Option<i32>)> {
        match self.documents.iter().find(|(_, open)| open.id == id) {
            Some((uri, open)) => Some((uri.clone(), open.text.clone(), Some(open.version))),
            None => Some((
                Url::from_file_path(self.workspace.spelling(id)?).ok()?,
                Text::of(self.workspace.document(id), self.abilities.units),
                None,
            )),
        }
    }

    /// One undo step a document, and versioned where the client can check that.
    pub fn workspace_edit(&self, edits: Vec<(DocumentId, Edit)>) -> lsp::WorkspaceEdit {
        let mut by_document = BTreeMap::<DocumentId, Vec<Edit>>::new();
        for (id, edit) in edits {
            by_document.entry(id).or_default().push(edit);
        }
        let changes = by_document.into_iter().filter_map(|(id, edits)| {
            self.describe(id).map(|(uri, text, version)| (uri, version, text.edits(edits)))
        });
        if !self.abilities.versioned_edits {
            return lsp::WorkspaceEdit::new(changes.map(|(uri, _, edits)| (uri, edits)).collect());
        }
        let versioned = changes.map(|(uri, version, edits)| lsp::TextDocumentEdit {
            text_document: lsp::OptionalVersionedTextDocumentIdentifier { uri, version },
            edits: edits.into_iter().map(lsp::OneOf::Left).collect(),
        });
        lsp::WorkspaceEdit {
            document_changes: Some(lsp::DocumentChanges::Edits(versioned.collect())),
            ..Default::default()
        }
    }
}
