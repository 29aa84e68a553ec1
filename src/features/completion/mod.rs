//! Completion: of steps and rules on an `@` line, of candidates in a cell, and of empty grids.

mod candidates;
mod empty_grids;
mod references;
mod rules;
mod steps;

pub use steps::in_prompt;

use super::settings::Settings;
use crate::analysis::{Document, DocumentId, Workspace};
use crate::syntax::{Edit, Span};
use steps::Unfinished;

pub struct Completion {
    pub word: Word,
    /// On the cursor's line, and around the cursor.
    pub edit: Edit,
    /// The text of the cell that it replaces, if it does.
    pub replaced: Option<String>,
    pub other_edits: Vec<Edit>,
    /// Where in the edit's text the cursor belongs, if not at its end.
    pub cursor: Option<usize>,
}

/// What a list of completions shows of one.
pub struct Word {
    pub label: String,
    pub detail: String,
    pub kind: WordKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordKind {
    Keyword,
    Value,
    Name,
    File,
    Folder,
    Snippet,
}

impl Word {
    fn new(kind: WordKind, label: impl Into<String>) -> Self {
        Self { label: label.into(), detail: String::new(), kind }
    }

    fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Completion {
    fn new(word: Word, edit: Edit) -> Self {
        Self { word, edit, replaced: None, other_edits: Vec::new(), cursor: None }
    }
}

/// Whether completing here may list folders and read files, and so take long.
pub fn may_read_files(document: &Document, offset: usize) -> bool {
    steps_before(document, offset).is_some()
}

/// On an `@` line, the text between the `@` and the cursor.
fn steps_before(document: &Document, offset: usize) -> Option<&str> {
    let (before, _) = document.line_around(offset);
    before.trim_start().strip_prefix('@')
}

pub fn complete(
    workspace: &Workspace,
    id: DocumentId,
    offset: usize,
    settings: &Settings,
) -> Vec<Completion> {
    if let Some(typed) = steps_before(workspace.document(id), offset) {
        let Unfinished { length, words } = steps::in_directive(workspace, id, offset, typed);
        let complete = |word: Word| {
            let edit = Edit::new(Span::new(offset - length, offset), &word.label);
            Completion::new(word, edit)
        };
        return words.into_iter().map(complete).collect();
    }
    match workspace.entry_at(id, offset) {
        Some(entry) if entry.body().is_some() => {
            candidates::complete(&entry, offset).unwrap_or_default()
        }
        _ => empty_grids::complete(workspace, id, offset, settings),
    }
}
