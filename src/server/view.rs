//! What a query sees of the state, or of a snapshot of it; and its results in LSP's terms.

use super::abilities::Abilities;
use super::documents::{Documents, Edition, Open};
use super::text::Text;
use crate::analysis::{Document, DocumentId, Entry, Workspace};
use crate::features::navigation::Location;
use crate::features::{Refusal, audit};
use crate::syntax::Edit;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use tower_lsp::lsp_types::{self as lsp, Url};

/// A copy of the state, for slow work on another thread.
pub struct Snapshot {
    pub workspace: Workspace,
    pub documents: Documents,
    pub abilities: Abilities,
    /// The editor's workspace folders.
    pub roots: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub workspace: &'a Workspace,
    pub documents: &'a Documents,
    pub abilities: &'a Abilities,
}

/// The place in an open document that a request is about.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub view: View<'a>,
    pub open: &'a Open,
    pub offset: usize,
}

/// An edit of the workspace, and the texts of open documents that it is meant for.
pub struct EncodedEdit {
    pub edit: lsp::WorkspaceEdit,
    pub editions: Vec<Edition>,
}

impl Snapshot {
    pub fn view(&self) -> View<'_> {
        View { workspace: &self.workspace, documents: &self.documents, abilities: &self.abilities }
    }

    pub fn cursor(&self, id: DocumentId, offset: usize) -> Option<Cursor<'_>> {
        Some(Cursor { view: self.view(), open: self.documents.get(id)?, offset })
    }

    /// Reads again the files that have changed on disk, whether or not that was noticed.
    pub fn refresh_files(&mut self) {
        self.workspace.refresh_all_paths();
        self.workspace.read_all_wanted_files();
    }
}

impl<'a> Cursor<'a> {
    pub fn document(self) -> &'a Document {
        self.view.workspace.document(self.open.id)
    }

    pub fn entry(self) -> Option<Entry> {
        self.view.workspace.entry_at(self.open.id, self.offset)
    }
}

impl View<'_> {
    /// The URI of any document, open or not.
    pub fn uri(self, id: DocumentId) -> Option<Url> {
        match self.documents.get(id) {
            Some(open) => Some(open.uri.clone()),
            None => Url::from_file_path(self.workspace.path(id)?).ok(),
        }
    }

    fn text(self, id: DocumentId) -> Text {
        match self.documents.get(id) {
            Some(open) => open.text.clone(),
            None => Text::of(self.workspace.document(id), self.abilities.units),
        }
    }

    /// Leaves out those in files that have no URI.
    pub fn locations(self, locations: impl IntoIterator<Item = Location>) -> Vec<lsp::Location> {
        let mut texts = HashMap::new();
        let encode = |Location { document, span }| {
            let text = texts.entry(document).or_insert_with(|| self.text(document));
            Some(lsp::Location::new(self.uri(document)?, text.range(span)))
        };
        locations.into_iter().filter_map(encode).collect()
    }

    /// One undo step a document, and versioned where the client can check that. It is refused
    /// whole if one document fails its audit.
    pub fn workspace_edit(self, edits: Vec<(DocumentId, Edit)>) -> Result<EncodedEdit, Refusal> {
        let mut by_document = BTreeMap::<DocumentId, Vec<Edit>>::new();
        for (id, edit) in edits {
            by_document.entry(id).or_default().push(edit);
        }
        for (&id, edits) in &by_document {
            audit::check(self.workspace.document(id), edits)?;
        }
        let editions = by_document
            .keys()
            .filter_map(|&id| self.documents.get(id))
            .map(Open::edition)
            .collect();
        let changes = by_document
            .into_iter()
            .filter_map(|(id, edits)| Some((id, self.uri(id)?, self.text(id).edits(edits))));
        let edit = if self.abilities.versioned_edits {
            let versioned = changes.map(|(id, uri, edits)| lsp::TextDocumentEdit {
                text_document: lsp::OptionalVersionedTextDocumentIdentifier {
                    uri,
                    version: self.documents.get(id).map(|open| open.version),
                },
                edits: edits.into_iter().map(lsp::OneOf::Left).collect(),
            });
            let document_changes = Some(lsp::DocumentChanges::Edits(versioned.collect()));
            lsp::WorkspaceEdit { document_changes, ..Default::default() }
        } else {
            lsp::WorkspaceEdit::new(changes.map(|(_, uri, edits)| (uri, edits)).collect())
        };
        Ok(EncodedEdit { edit, editions })
    }
}
