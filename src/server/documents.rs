//! The editor's open documents, with what the server keeps for each beside the workspace.

use super::error::{RequestError, Result, Unanalysed};
use super::guard::OMITTED;
use super::text::Text;
use crate::analysis::DocumentId;
use crate::analysis::files::DOCUMENT_LIMIT;
use crate::features::diagnostics::Diagnostic;
use crate::features::hint::Hint;
use crate::features::settings::Settings;
use crate::syntax::{Edit, Span};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, Url};

/// One state of one document's text. Versions alone start over when it is opened again.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub document: DocumentId,
    pub version: i32,
}

/// Cheap to clone, for snapshots.
#[derive(Clone)]
pub struct Open {
    pub id: DocumentId,
    pub uri: Url,
    pub version: i32,
    pub text: Text,
    pub path: Option<PathBuf>,
    /// Whether it shows another revision of a file, as the left side of a diff does.
    pub is_revision: bool,
    /// Whether the guard left out some of the text, so that only a whole new one can be trusted.
    pub is_incomplete: bool,
    /// If so, its document in the workspace is empty.
    pub unanalysed: Option<Unanalysed>,
    pub settings: Settings,
    pub hint: Option<ShownHint>,
    pub attention: Attention,
    pub published: Arc<[Diagnostic]>,
}

#[derive(Clone)]
pub struct ShownHint {
    pub hint: Hint,
    /// An offset in its grid.
    pub offset: usize,
}

/// Where the user was last seen. In a collection, lenses and tokens cover the grids around that.
#[derive(Clone, Copy, Default)]
pub struct Attention {
    pub offset: usize,
    /// The block around which the client was last told to ask for them.
    pub viewed_block: usize,
    pub lens_requests: usize,
}

impl Attention {
    /// How many blocks get lenses and tokens at a time. LSP has no way to ask for the lenses of
    /// a range, and those of a whole collection would take seconds.
    pub const WINDOW: usize = 240;
}

impl Open {
    pub fn edition(&self) -> Edition {
        Edition { document: self.id, version: self.version }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().map(|shown| &shown.hint)
    }

    pub fn is_within_limit(&self) -> bool {
        self.text.len() <= DOCUMENT_LIMIT && !self.is_incomplete
    }

    /// Changes the text, and gives that as an edit unless it stays the same.
    pub fn apply(&mut self, change: TextDocumentContentChangeEvent) -> Option<Edit> {
        self.is_incomplete =
            change.text == OMITTED || (self.is_incomplete && change.range.is_some());
        let edit = match change.range {
            Some(range) => Edit::new(self.text.span(range), change.text),
            None => Edit::minimal(&self.text.whole(), Span::new(0, self.text.len()), &change.text)?,
        };
        self.text.replace(edit.span, &edit.text);
        if let Some(ShownHint { offset, .. }) = &mut self.hint
            && *offset >= edit.span.end()
        {
            *offset = *offset + edit.text.len() - edit.span.len();
        }
        Some(edit)
    }
}

#[derive(Clone, Default)]
pub struct Documents {
    by_id: BTreeMap<DocumentId, Open>,
    ids: HashMap<Url, DocumentId>,
}

impl Documents {
    pub fn all(&self) -> impl Iterator<Item = &Open> {
        self.by_id.values()
    }

    /// Those that an edit of the workspace may change.
    pub fn editable(&self) -> Vec<DocumentId> {
        self.all().filter(|open| !open.is_revision).map(|open| open.id).collect()
    }

    pub fn id_of(&self, uri: &Url) -> Option<DocumentId> {
        self.ids.get(uri).copied()
    }

    pub fn get(&self, id: DocumentId) -> Option<&Open> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: DocumentId) -> Option<&mut Open> {
        self.by_id.get_mut(&id)
    }

    /// A document that is open and analysed.
    pub fn analysed(&self, uri: &Url) -> Option<&Open> {
        self.get(self.id_of(uri)?).filter(|open| open.unanalysed.is_none())
    }

    /// A document that is open and analysed, and has the version that the client thinks.
    pub fn at_version(&self, uri: &Url, version: i32) -> Result<&Open> {
        self.analysed(uri).filter(|open| open.version == version).ok_or(RequestError::Outdated)
    }

    /// A document that still is as it was.
    pub fn unchanged(&self, edition: Edition) -> Result<&Open> {
        self.get(edition.document)
            .filter(|open| open.version == edition.version)
            .ok_or(RequestError::Outdated)
    }

    pub fn insert(&mut self, open: Open) {
        self.ids.insert(open.uri.clone(), open.id);
        self.by_id.insert(open.id, open);
    }

    pub fn remove(&mut self, id: DocumentId) -> Option<Open> {
        let open = self.by_id.remove(&id)?;
        self.ids.remove(&open.uri);
        Some(open)
    }
}
