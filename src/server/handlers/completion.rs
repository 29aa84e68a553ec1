//! Completion, in the text and in the editors' prompts for steps.

use crate::analysis::DocumentId;
use crate::features::completion::{self, Completion, Word, WordKind};
use crate::server::error::Result;
use crate::server::handle::{Handle, aside};
use crate::server::view::{Cursor, Snapshot};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tower_lsp::lsp_types::*;

#[derive(Deserialize)]
pub struct CompleteSteps {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    line: String,
}

#[derive(Serialize)]
pub struct StepWord {
    label: String,
    detail: String,
}

enum Plan {
    Done(CompletionResponse),
    ReadFiles { snapshot: Box<Snapshot>, id: DocumentId, offset: usize },
}

pub async fn complete(
    server: &Handle,
    at: TextDocumentPositionParams,
) -> Result<Option<CompletionResponse>> {
    let plan = server.ask(move |state| {
        let cursor = state.cursor_at(&at)?;
        let (id, offset) = (cursor.open.id, cursor.offset);
        Some(if completion::may_read_files(cursor.document(), offset) {
            Plan::ReadFiles { snapshot: Box::new(state.snapshot()), id, offset }
        } else {
            Plan::Done(list(cursor))
        })
    });
    match plan.await? {
        None => Ok(None),
        Some(Plan::Done(list)) => Ok(Some(list)),
        Some(Plan::ReadFiles { snapshot, id, offset }) => {
            aside(move |_| Some(list(snapshot.cursor(id, offset)?))).await
        }
    }
}

fn list(cursor: Cursor) -> CompletionResponse {
    let Cursor { view, open, offset } = cursor;
    let found = completion::complete(view.workspace, open.id, offset, &open.settings);
    // Names and paths depend on what has been typed.
    let is_incomplete = found.iter().any(|completion| {
        matches!(completion.word.kind, WordKind::Name | WordKind::File | WordKind::Folder)
    });
    let items = found
        .into_iter()
        .enumerate()
        .map(|(rank, completion)| item(completion, rank, cursor))
        .collect();
    CompletionList { is_incomplete, items }.into()
}

fn item(completion: Completion, rank: usize, at: Cursor) -> CompletionItem {
    let Completion { word, edit, replaced, other_edits, cursor } = completion;
    let text = &at.open.text;
    let (new_text, insert_text_format) = match cursor {
        Some(cursor) if at.view.abilities.snippets => {
            (snippet(&edit.text, cursor), Some(InsertTextFormat::SNIPPET))
        }
        _ => (edit.text, None),
    };
    CompletionItem {
        kind: Some(match word.kind {
            WordKind::Keyword => CompletionItemKind::KEYWORD,
            WordKind::Value => CompletionItemKind::VALUE,
            WordKind::Name => CompletionItemKind::REFERENCE,
            WordKind::File => CompletionItemKind::FILE,
            WordKind::Folder => CompletionItemKind::FOLDER,
            WordKind::Snippet => CompletionItemKind::SNIPPET,
        }),
        detail: (!word.detail.is_empty()).then_some(word.detail),
        sort_text: Some(format!("{rank:04}")),
        // For clients that replace nothing after the cursor by themselves.
        data: replaced
            .is_some()
            .then(|| json!({ "bytesAfterCursor": edit.span.end() - at.offset })),
        // Clients hide an item that doesn't match the text that it replaces.
        filter_text: replaced.map(|replaced| replaced + &word.label),
        insert_text_format,
        text_edit: Some(TextEdit::new(text.range(edit.span), new_text).into()),
        additional_text_edits: (!other_edits.is_empty()).then(|| text.edits(other_edits)),
        label: word.label,
        ..CompletionItem::default()
    }
}

/// A snippet that inserts the text, and leaves the cursor at an offset in it.
fn snippet(text: &str, cursor: usize) -> String {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace('$', "\\$");
    let (before, after) = text.split_at(cursor);
    format!("{}$0{}", escaped(before), escaped(after))
}

pub async fn complete_steps(
    server: &Handle,
    CompleteSteps { at, line }: CompleteSteps,
) -> Result<Vec<StepWord>> {
    let found = server.ask(move |state| {
        let Cursor { view, open, offset } = state.cursor_at(&at)?;
        Some((view.workspace.snapshot(), open.id, offset))
    });
    let Some((workspace, id, offset)) = found.await? else { return Ok(Vec::new()) };
    let words = aside(move |_| completion::in_prompt(&workspace, id, offset, &line)).await?;
    Ok(words.into_iter().map(|Word { label, detail, .. }| StepWord { label, detail }).collect())
}
