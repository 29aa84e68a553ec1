//! What editors draw in and around the text: hover, highlights, tokens, hints and lenses.

use super::{aside, commands, outdated};
use crate::analysis::Entry;
use crate::features::{actions, hover, inlay, lens, tokens};
use crate::server::client::Client;
use crate::server::publish;
use crate::server::state::{Shared, State};
use crate::syntax::Span;
use serde_json::json;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

/// How many blocks get lenses and tokens at a time. LSP has no way to ask for the lenses of
/// a range, and those of a whole collection would take seconds.
const WINDOW: usize = 240;
/// VS Code keeps its place on the screen only if new lenses change the document's height. So
/// their window takes this many sizes in turn.
const WINDOW_SIZES: usize = 16;
/// Up to this many lenses come with their text; more are resolved one by one as they come into view.
const FEW_LENSES: usize = 24;

/// Has the client ask again once the user nears the edge of the window.
pub fn follow_attention(state: &mut State, client: &Client) {
    for open in state.documents.values_mut() {
        let document = state.workspace.document(open.id);
        let block = document.index_at(open.attention);
        if document.block_count() > WINDOW && block.abs_diff(open.viewed) > WINDOW / 4 {
            (open.viewed, state.views_are_outdated) = (block, true);
        }
    }
    publish::refresh_views(state, client);
}

pub fn hover(state: &mut State, at: &TextDocumentPositionParams) -> Option<Hover> {
    let (id, offset, text) = state.locate(&at.text_document.uri, at.position)?;
    let found = hover::hover(&mut state.workspace, id, offset)?;
    let (kind, value) = if state.abilities.markdown {
        (MarkupKind::Markdown, found.markdown())
    } else {
        (MarkupKind::PlainText, found.plain())
    };
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value }),
        range: Some(text.range(found.span)),
    })
}

pub fn highlight(
    state: &mut State,
    at: &TextDocumentPositionParams,
) -> Option<Vec<DocumentHighlight>> {
    let (entry, offset, text) = state.entry(&at.text_document.uri, at.position)?;
    let spans = tokens::same_digit(&entry, offset)?;
    Some(
        spans
            .into_iter()
            .map(|span| DocumentHighlight {
                range: text.range(span),
                kind: Some(DocumentHighlightKind::READ),
            })
            .collect(),
    )
}

/// The span of a range that is on screen. Unless it is far longer than a screen, the user is there.
fn visible(state: &mut State, uri: &Url, range: Range) -> Option<Span> {
    let open = state.documents.get_mut(uri).filter(|open| open.refusal.is_none())?;
    let (span, document) = (open.text.span(range), state.workspace.document(open.id));
    if document.index_at(span.end()) - document.index_at(span.start()) <= WINDOW
        && !span.touches(open.attention)
    {
        open.attention = span.start().midpoint(span.end());
    }
    Some(span)
}

pub fn tokens(state: &mut State, uri: &Url, range: Option<Range>) -> Option<SemanticTokens> {
    let span = range.and_then(|range| visible(state, uri, range));
    let open = state.analysed(uri)?;
    let document = state.workspace.document(open.id);
    let blocks = match span {
        Some(span) => {
            let near = document.around(open.attention.clamp(span.start(), span.end()), WINDOW * 2);
            document.index_at(span.start()).max(near.start)
                ..near.end.min(document.index_at(span.end()) + 1)
        }
        None => document.around(open.attention, WINDOW),
    };
    let (mut data, mut previous) = (Vec::new(), Position::default());
    for (token, kind) in tokens::tokens(&state.workspace, open.id, blocks) {
        if span.is_some_and(|span| token.end() <= span.start() || token.start() >= span.end()) {
            continue;
        }
        let Range { start, end } = open.text.range(token);
        let delta_start =
            start.character - if start.line == previous.line { previous.character } else { 0 };
        let (delta_line, length) =
            (start.line - previous.line, end.character.saturating_sub(start.character));
        data.push(SemanticToken {
            delta_line,
            delta_start,
            length,
            token_type: kind as u32,
            token_modifiers_bitset: 0,
        });
        previous = start;
    }
    Some(SemanticTokens { result_id: None, data })
}

pub fn inlay_hints(state: &mut State, params: &InlayHintParams) -> Option<Vec<InlayHint>> {
    let span = visible(state, &params.text_document.uri, params.range)?;
    let open = state.analysed(&params.text_document.uri)?;
    let hints = if open.settings.hints {
        inlay::missing_digits(state.workspace.document(open.id), span, open.attention)
    } else {
        Vec::new()
    };
    let encode = |(offset, digits): (usize, String)| InlayHint {
        position: open.text.position(offset),
        label: digits.into(),
        tooltip: Some("The digits that this row lacks".to_owned().into()),
        padding_left: Some(true),
        kind: None,
        text_edits: None,
        padding_right: None,
        data: None,
    };
    Some(hints.into_iter().map(encode).collect())
}

fn summary(entry: &Entry) -> Command {
    Command::new(lens::summary(entry), String::new(), None)
}

pub async fn lenses(shared: &Shared, uri: Url) -> Result<Option<Vec<CodeLens>>> {
    let (entries, text, version) = {
        let state = &mut *shared.lock();
        let open = state.documents.get_mut(&uri).filter(|open| open.refusal.is_none());
        let Some(open) = open else { return Ok(None) };
        let document = state.workspace.document(open.id);
        open.lens_requests += 1;
        let count = if !open.settings.lenses {
            0
        } else if document.block_count() <= WINDOW {
            WINDOW
        } else {
            WINDOW - open.lens_requests % WINDOW_SIZES
        };
        let blocks = document.around(open.attention, count);
        let entries =
            state.workspace.entries(open.id, blocks).filter(|entry| entry.body().is_some());
        (entries.take(WINDOW * 2).collect::<Vec<_>>(), open.text.clone(), open.version)
    };
    aside(move || {
        let mut lenses = Vec::new();
        for entry in &entries {
            let position = text.position(
                entry.start + entry.block.extent(entry.place.grid).unwrap_or_default().start(),
            );
            let range = Range::new(position, position);
            let is_lazy = entries.len() > FEW_LENSES;
            lenses.push(CodeLens {
                range,
                command: (!is_lazy).then(|| summary(entry)),
                data: is_lazy.then(|| json!([uri, version])),
            });
            let fill = |(title, _): (String, _)| {
                commands::command(
                    &title,
                    commands::APPLY,
                    &uri,
                    version,
                    position,
                    Some("fill".into()),
                )
            };
            lenses.extend(actions::all_forced(entry).map(fill).map(|command| CodeLens {
                range,
                command: Some(command),
                data: None,
            }));
        }
        Some(lenses)
    })
    .await
}

pub async fn resolve_lens(shared: &Shared, lens: CodeLens) -> Result<CodeLens> {
    let Some((uri, version)) =
        lens.data.clone().and_then(|data| serde_json::from_value::<(Url, i32)>(data).ok())
    else {
        return Ok(lens);
    };
    let entry = {
        let state = shared.lock();
        let open = state.analysed(&uri).filter(|open| open.version == version);
        open.and_then(|open| state.workspace.entry_at(open.id, open.text.offset(lens.range.start)))
            .ok_or_else(outdated)?
    };
    aside(move || CodeLens { command: Some(summary(&entry)), ..lens }).await
}
