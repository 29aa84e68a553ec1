//! Formatting and completion.

use crate::features::completion::{self, Completion, Kind};
use crate::features::format;
use crate::server::state::State;
use crate::server::text::Text;
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::lsp_types::*;

#[derive(Deserialize)]
pub struct CompleteSteps {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    line: String,
}

pub fn format(state: &State, uri: &Url) -> Option<Vec<TextEdit>> {
    let open = state.analysed(uri)?;
    Some(open.text.edits(format::format(state.workspace.document(open.id))))
}

pub fn after_typing(state: &mut State, at: &TextDocumentPositionParams) -> Option<Vec<TextEdit>> {
    let (id, offset, text) = state.locate(&at.text_document.uri, at.position)?;
    if !state.analysed(&at.text_document.uri)?.settings.overtype {
        return None;
    }
    Some(text.edits(format::after_typing(state.workspace.document(id), offset)))
}

pub fn complete(state: &mut State, params: &CompletionParams) -> Option<CompletionResponse> {
    let at = &params.text_document_position;
    let (id, offset, text) = state.locate(&at.text_document.uri, at.position)?;
    let found = completion::complete(
        &mut state.workspace,
        id,
        offset,
        &state.documents.get(&at.text_document.uri)?.settings,
    );
    let is_incomplete = found
        .iter()
        .any(|completion| matches!(completion.word.kind, Kind::Name | Kind::File | Kind::Folder));
    let item = |(rank, completion)| item(completion, rank, offset, &text, state.abilities.snippets);
    let items = found.into_iter().enumerate().map(item).collect();
    Some(CompletionList { is_incomplete, items }.into())
}

fn item(
    completion: Completion,
    rank: usize,
    offset: usize,
    text: &Text,
    takes_snippets: bool,
) -> CompletionItem {
    let Completion { word, edit, replaced, other_edits, cursor } = completion;
    let cursor = cursor.filter(|_| takes_snippets);
    let escaped = |text: &str| text.replace('\\', "\\\\").replace('$', "\\$");
    let new_text = match cursor.map(|cursor| edit.text.split_at(cursor)) {
        Some((before, after)) => format!("{}$0{}", escaped(before), escaped(after)),
        None => edit.text,
    };
    CompletionItem {
        kind: Some(match word.kind {
            Kind::Keyword => CompletionItemKind::KEYWORD,
            Kind::Value => CompletionItemKind::VALUE,
            Kind::Name => CompletionItemKind::REFERENCE,
            Kind::File => CompletionItemKind::FILE,
            Kind::Folder => CompletionItemKind::FOLDER,
            Kind::Snippet => CompletionItemKind::SNIPPET,
        }),
        detail: Some(word.detail).filter(|detail| !detail.is_empty()),
        sort_text: Some(format!("{rank:04}")),
        // For clients that replace nothing after the cursor by themselves.
        data: replaced.as_ref().map(|_| json!({ "bytesAfterCursor": edit.span.end() - offset })),
        // Clients hide an item that doesn't match the text that it replaces.
        filter_text: replaced.map(|replaced| replaced + &word.label),
        insert_text_format: cursor.map(|_| InsertTextFormat::SNIPPET),
        text_edit: Some(TextEdit::new(text.range(edit.span), new_text).into()),
        additional_text_edits: Some(text.edits(other_edits)).filter(|edits| !edits.is_empty()),
        label: word.label,
        ..CompletionItem::default()
    }
}

pub fn complete_steps(
    state: &mut State,
    CompleteSteps { at, line }: &CompleteSteps,
) -> Option<Vec<Value>> {
    let (id, offset, _) = state.locate(&at.text_document.uri, at.position)?;
    let (length, words) = completion::in_steps(&mut state.workspace, id, offset, line, false);
    let typed = line[line.len() - length..].to_lowercase();
    let fitting = words.into_iter().filter(|word| {
        word.label.to_lowercase().trim_start_matches('"').starts_with(typed.trim_start_matches('"'))
    });
    Some(fitting.map(|word| json!({ "label": word.label, "detail": word.detail })).collect())
}
