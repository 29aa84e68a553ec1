//! The structure of documents: symbols, folds, and selections that widen.

use super::search::Scope;
use crate::analysis::Document;
use crate::features::outline::{self, Symbol};
use crate::server::error::Result;
use crate::server::handle::{Handle, aside};
use crate::server::state::State;
use crate::server::text::Text;
use crate::server::view::{Cursor, Snapshot, View};
use crate::sudoku::Budget;
use tower_lsp::lsp_types::*;

/// Editors show no more symbols or folds than this with ease.
const MOST_LISTED: usize = 2000;

pub fn document_symbols(view: View, uri: &Url) -> Option<DocumentSymbolResponse> {
    let open = view.documents.analysed(uri)?;
    let document = view.workspace.document(open.id);
    let symbols = outline::symbols(document, document.around(open.attention.offset, MOST_LISTED));
    Some(if view.abilities.nested_symbols {
        DocumentSymbolResponse::Nested(symbols.map(|symbol| nested(symbol, &open.text)).collect())
    } else {
        DocumentSymbolResponse::Flat(symbols.map(|symbol| flat(symbol, uri, &open.text)).collect())
    })
}

pub async fn workspace_symbols(server: &Handle, query: String) -> Result<Vec<SymbolInformation>> {
    let snapshot = server.ask(|state| state.snapshot()).await?;
    aside(move |budget| matching_symbols(&snapshot, &query, budget)).await
}

/// Those of the open documents, and then of the other files for as long as there is room.
fn matching_symbols(snapshot: &Snapshot, query: &str, budget: Budget) -> Vec<SymbolInformation> {
    let Snapshot { workspace, documents, abilities, roots } = snapshot;
    let mut found = Vec::new();
    for open in documents.all() {
        let symbols = outline::matching(workspace.document(open.id), query).take(MOST_LISTED);
        found.extend(symbols.map(|symbol| flat(symbol, &open.uri, &open.text)));
    }
    let files = &**workspace.files();
    for (path, text) in Scope::naming().files(files, roots, budget) {
        let room = MOST_LISTED.saturating_sub(found.len());
        if room == 0 {
            break;
        }
        if !workspace.is_open(&files.identity(&path))
            && let Ok(uri) = Url::from_file_path(&path)
        {
            let (document, text) =
                (Document::of_file(&text, Some(&path)), Text::new(&text, abilities.units));
            found.extend(
                outline::matching(&document, query)
                    .take(room)
                    .map(|symbol| flat(symbol, &uri, &text)),
            );
        }
    }
    found
}

fn kind_of(symbol: &Symbol) -> SymbolKind {
    if symbol.is_map { SymbolKind::FUNCTION } else { SymbolKind::ARRAY }
}

#[expect(deprecated, reason = "the field `deprecated` must be given")]
fn flat(symbol: Symbol, uri: &Url, text: &Text) -> SymbolInformation {
    SymbolInformation {
        kind: kind_of(&symbol),
        location: Location::new(uri.clone(), text.range(symbol.span)),
        name: symbol.name,
        tags: None,
        deprecated: None,
        container_name: None,
    }
}

#[expect(deprecated, reason = "the field `deprecated` must be given")]
fn nested(symbol: Symbol, text: &Text) -> DocumentSymbol {
    DocumentSymbol {
        kind: kind_of(&symbol),
        range: text.range(symbol.span),
        selection_range: text.range(symbol.anchor),
        name: symbol.name,
        detail: Some(symbol.detail),
        tags: None,
        deprecated: None,
        children: None,
    }
}

pub fn folds(view: View, uri: &Url) -> Option<Vec<FoldingRange>> {
    let open = view.documents.analysed(uri)?;
    let document = view.workspace.document(open.id);
    let encode = |span| {
        let Range { start, end } = open.text.range(span);
        FoldingRange { start_line: start.line, end_line: end.line, ..FoldingRange::default() }
    };
    let blocks = document.around(open.attention.offset, MOST_LISTED);
    Some(outline::folds(document, blocks).into_iter().map(encode).collect())
}

pub fn selections(state: &mut State, params: &SelectionRangeParams) -> Option<Vec<SelectionRange>> {
    let uri = &params.text_document.uri;
    state.documents.analysed(uri)?;
    // Each position needs an answer, if only itself.
    let at = |&position: &Position| {
        let found = state.cursor(uri, position).and_then(widening);
        found.unwrap_or(SelectionRange { range: Range::new(position, position), parent: None })
    };
    Some(params.positions.iter().map(at).collect())
}

/// The narrowest selection, with the wider ones as its parents.
fn widening(cursor: Cursor) -> Option<SelectionRange> {
    let mut narrowest = None;
    for span in outline::selections(&cursor.entry()?, cursor.offset).into_iter().rev() {
        narrowest = Some(SelectionRange {
            range: cursor.open.text.range(span),
            parent: narrowest.map(Box::new),
        });
    }
    narrowest
}
