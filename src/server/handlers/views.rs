//! What editors draw in the text: hover, highlights, tokens and inlay hints.

use crate::features::hover;
use crate::features::inlay::{self, Inlay};
use crate::features::tokens::{self, Token};
use crate::server::documents::Attention;
use crate::server::state::State;
use crate::server::text::Text;
use crate::server::view::Cursor;
use crate::syntax::Span;
use tower_lsp::lsp_types::*;

pub fn hover(state: &mut State, at: &TextDocumentPositionParams) -> Option<Hover> {
    let cursor = state.cursor_at(at)?;
    let (entry, hover) = (cursor.entry()?, hover_at(cursor));
    state.want_details(&entry);
    hover
}

fn hover_at(Cursor { view, open, offset }: Cursor) -> Option<Hover> {
    let found = hover::hover(view.workspace, open.id, offset)?;
    let content = if view.abilities.prefers_markdown {
        MarkupContent { kind: MarkupKind::Markdown, value: found.markdown() }
    } else {
        MarkupContent { kind: MarkupKind::PlainText, value: found.plain() }
    };
    Some(Hover {
        contents: HoverContents::Markup(content),
        range: Some(open.text.range(found.span)),
    })
}

pub fn highlight(cursor: Cursor) -> Option<Vec<DocumentHighlight>> {
    let encode = |span| DocumentHighlight {
        range: cursor.open.text.range(span),
        kind: Some(DocumentHighlightKind::READ),
    };
    Some(tokens::highlights(&cursor.entry()?, cursor.offset)?.into_iter().map(encode).collect())
}

/// The span of a range that is on screen. Unless it is far longer than a screen, the user is there.
fn visible(state: &mut State, uri: &Url, range: Range) -> Option<Span> {
    let open = state.documents.analysed(uri)?;
    let (span, document) = (open.text.span(range), state.workspace.document(open.id));
    let block_count = document.index_at(span.end()) - document.index_at(span.start());
    if block_count <= Attention::WINDOW && !span.touches(open.attention.offset) {
        state.attend_to(open.id, span.start().midpoint(span.end()));
    }
    Some(span)
}

pub fn tokens(state: &mut State, uri: &Url, range: Option<Range>) -> Option<SemanticTokens> {
    let span = range.and_then(|range| visible(state, uri, range));
    let open = state.documents.analysed(uri)?;
    let (document, attention) = (state.workspace.document(open.id), open.attention.offset);
    let blocks = match span {
        // The user may be at either end of a span that is as long as the window.
        Some(span) => document.within(span, attention, 2 * Attention::WINDOW),
        None => document.around(attention, Attention::WINDOW),
    };
    let mut found = tokens::tokens(&state.workspace, open.id, blocks);
    if let Some(span) = span {
        found.retain(|token| token.span.end() > span.start() && token.span.start() < span.end());
    }
    Some(SemanticTokens { result_id: None, data: relative(&found, &open.text) })
}

/// LSP gives each token's place from that of the one before.
fn relative(tokens: &[Token], text: &Text) -> Vec<SemanticToken> {
    let mut previous = Position::default();
    let encode = |token: &Token| {
        let Range { start, end } = text.range(token.span);
        let origin = if start.line == previous.line { previous.character } else { 0 };
        let delta_line = start.line - previous.line;
        previous = start;
        SemanticToken {
            delta_line,
            delta_start: start.character - origin,
            length: end.character.saturating_sub(start.character),
            token_type: token.kind as u32,
            token_modifiers_bitset: 0,
        }
    };
    tokens.iter().map(encode).collect()
}

pub fn inlay_hints(state: &mut State, params: &InlayHintParams) -> Option<Vec<InlayHint>> {
    let span = visible(state, &params.text_document.uri, params.range)?;
    let open = state.documents.analysed(&params.text_document.uri)?;
    if !open.settings.hints {
        return Some(Vec::new());
    }
    let encode = |Inlay { offset, text }| InlayHint {
        position: open.text.position(offset),
        label: text.into(),
        tooltip: Some("The digits that this row lacks".to_owned().into()),
        padding_left: Some(true),
        kind: None,
        text_edits: None,
        padding_right: None,
        data: None,
    };
    let inlays =
        inlay::missing_digits(state.workspace.document(open.id), span, open.attention.offset);
    Some(inlays.into_iter().map(encode).collect())
}
