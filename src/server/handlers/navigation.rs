//! Finding one's way: symbols, folds, selections, definitions, references, renaming and links.

use super::referring::{search_folders, with_files, with_referring_files};
use super::{aside, lifecycle, refusal};
use crate::analysis::{Document, DocumentId, files};
use crate::features::outline::{self, Symbol};
use crate::features::{moves, navigation};
use crate::server::state::{Shared, State};
use crate::server::text::Text;
use crate::syntax::Context;
use std::collections::HashMap;
use std::path::PathBuf;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

/// Editors show no more symbols or folds than this with ease.
const MOST_LISTED: usize = 2000;
/// What every file with a reference has in its text.
const REFERS: &str = "@";

fn symbol_kind(symbol: &Symbol) -> SymbolKind {
    if symbol.is_map { SymbolKind::FUNCTION } else { SymbolKind::ARRAY }
}

#[expect(deprecated, reason = "the field `deprecated` must be given")]
fn flat_symbol(symbol: Symbol, uri: &Url, text: &Text) -> SymbolInformation {
    let location = Location::new(uri.clone(), text.range(symbol.span));
    SymbolInformation {
        kind: symbol_kind(&symbol),
        name: symbol.name,
        location,
        tags: None,
        deprecated: None,
        container_name: None,
    }
}

#[expect(deprecated, reason = "the field `deprecated` must be given")]
pub fn document_symbols(state: &State, uri: &Url) -> Option<DocumentSymbolResponse> {
    let open = state.analysed(uri)?;
    let document = state.workspace.document(open.id);
    let symbols = outline::symbols(document, document.around(open.attention, MOST_LISTED));
    if !state.abilities.nested_symbols {
        return Some(DocumentSymbolResponse::Flat(
            symbols.map(|symbol| flat_symbol(symbol, uri, &open.text)).collect(),
        ));
    }
    let nested = |symbol: Symbol| DocumentSymbol {
        kind: symbol_kind(&symbol),
        range: open.text.range(symbol.span),
        selection_range: open.text.range(symbol.anchor),
        name: symbol.name,
        detail: Some(symbol.detail),
        tags: None,
        deprecated: None,
        children: None,
    };
    Some(DocumentSymbolResponse::Nested(symbols.map(nested).collect()))
}

pub async fn workspace_symbols(shared: &Shared, query: String) -> Result<Vec<SymbolInformation>> {
    let (mut found, folders, open_paths, units) = {
        let state = shared.lock();
        let mut found = Vec::new();
        for (uri, open) in &state.documents {
            let symbols =
                outline::matching(state.workspace.document(open.id), &query).take(MOST_LISTED);
            found.extend(symbols.map(|symbol| flat_symbol(symbol, uri, &open.text)));
        }
        let open_paths: Vec<PathBuf> = state
            .workspace
            .open_documents()
            .filter_map(|id| Some(state.workspace.path(id)?.to_owned()))
            .collect();
        (found, search_folders(&state, None), open_paths, state.abilities.units)
    };
    aside(move || {
        for path in navigation::files_with(&folders, "[", usize::MAX)
            .into_iter()
            .filter(|path| !open_paths.contains(&files::identity(path)))
        {
            if found.len() >= MOST_LISTED {
                break;
            }
            let (Ok(text), Ok(uri)) = (files::read(&path), Url::from_file_path(&path)) else {
                continue;
            };
            let (document, text) =
                (Document::new(&text, Context::default()), Text::new(&text, units));
            let room = MOST_LISTED.saturating_sub(found.len());
            found.extend(
                outline::matching(&document, &query)
                    .take(room)
                    .map(|symbol| flat_symbol(symbol, &uri, &text)),
            );
        }
        found
    })
    .await
}

pub fn folds(state: &State, uri: &Url) -> Option<Vec<FoldingRange>> {
    let open = state.analysed(uri)?;
    let document = state.workspace.document(open.id);
    let ranges = outline::folds(document, document.around(open.attention, MOST_LISTED))
        .into_iter()
        .map(|span| open.text.range(span));
    Some(
        ranges
            .map(|range| FoldingRange {
                start_line: range.start.line,
                end_line: range.end.line,
                ..FoldingRange::default()
            })
            .collect(),
    )
}

pub fn selections(state: &mut State, params: &SelectionRangeParams) -> Option<Vec<SelectionRange>> {
    state.analysed(&params.text_document.uri)?;
    let widening = |&position: &Position| {
        let chain =
            state.entry(&params.text_document.uri, position).and_then(|(entry, offset, text)| {
                let link = |parent: Option<SelectionRange>, span| {
                    Some(SelectionRange { range: text.range(span), parent: parent.map(Box::new) })
                };
                outline::selections(&entry, offset).into_iter().rfold(None, link)
            });
        chain.unwrap_or(SelectionRange { range: Range::new(position, position), parent: None })
    };
    Some(params.positions.iter().map(widening).collect())
}

fn encode(
    state: &State,
    locations: impl IntoIterator<Item = navigation::Location>,
) -> Vec<Option<Location>> {
    let mut described = HashMap::new();
    let encode = |(id, span)| {
        let (uri, text, _) = described.entry(id).or_insert_with(|| state.describe(id)).as_ref()?;
        Some(Location::new(uri.clone(), text.range(span)))
    };
    locations.into_iter().map(encode).collect()
}

pub fn definition(
    state: &mut State,
    at: &TextDocumentPositionParams,
) -> Option<GotoDefinitionResponse> {
    let (id, offset, _) = state.locate(&at.text_document.uri, at.position)?;
    let (place, _) = navigation::referred(&mut state.workspace, id, offset)?;
    Some(encode(state, [navigation::location(&state.workspace, place)]).pop()??.into())
}

pub async fn references(shared: &Shared, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
    let at = &params.text_document_position;
    let search = |state: &mut State, documents: &[DocumentId]| {
        let (id, offset, _) = state.locate(&at.text_document.uri, at.position)?;
        let place = navigation::subject(&mut state.workspace, id, offset)?;
        let uses = navigation::uses(&mut state.workspace, documents, place)
            .into_iter()
            .map(|(location, _)| location);
        let declaration = params
            .context
            .include_declaration
            .then(|| navigation::location(&state.workspace, place));
        Some(encode(state, declaration.into_iter().chain(uses)).into_iter().flatten().collect())
    };
    with_referring_files(shared, &at.text_document.uri, REFERS.into(), usize::MAX, search).await
}

pub fn prepare_rename(
    state: &mut State,
    at: &TextDocumentPositionParams,
) -> Option<PrepareRenameResponse> {
    let (id, offset, text) = state.locate(&at.text_document.uri, at.position)?;
    Some(PrepareRenameResponse::Range(
        text.range(navigation::name_at(&mut state.workspace, id, offset)?.1),
    ))
}

pub async fn rename(shared: &Shared, params: RenameParams) -> Result<WorkspaceEdit> {
    let at = &params.text_document_position;
    let search = |state: &mut State, documents: &[DocumentId]| {
        let named = state
            .locate(&at.text_document.uri, at.position)
            .and_then(|(id, offset, _)| navigation::name_at(&mut state.workspace, id, offset));
        let (place, _) = named.ok_or("there is no name at the cursor")?;
        let edits = navigation::rename(&mut state.workspace, documents, place, &params.new_name)?;
        if edits.iter().any(|&(id, _)| state.is_revision(id)) {
            return Err("this is another revision of the file, which can't be changed".into());
        }
        Ok::<_, String>(state.workspace_edit(edits))
    };
    with_referring_files(shared, &at.text_document.uri, REFERS.into(), usize::MAX, search)
        .await?
        .map_err(refusal)
}

/// The edits that must come before files are renamed or moved.
pub async fn will_move(shared: &Shared, files: &[FileRename]) -> Result<Option<WorkspaceEdit>> {
    let mut moves = lifecycle::moves(files);
    // Editors ask about every file, and wait for the answer.
    let is_referred =
        |path: &PathBuf| shared.lock().workspace.referenced_files().any(|file| file == path);
    moves.retain(|one| {
        one.old.is_dir()
            || files::has_sudoku_extension(&one.old)
            || is_referred(&files::identity(&one.old))
    });
    let Some(first) = moves.first() else { return Ok(None) };
    let folders = search_folders(&shared.lock(), first.old.parent());
    let paths = aside(move || navigation::files_with(&folders, REFERS, usize::MAX)).await?;
    Ok(with_files(shared, &paths, |state, documents| {
        let edits = moves::edits(&state.workspace, documents, &moves);
        (!edits.is_empty()).then(|| state.workspace_edit(edits))
    }))
}

pub fn links(state: &mut State, uri: &Url) -> Option<Vec<DocumentLink>> {
    let (id, text) = state.analysed(uri).map(|open| (open.id, open.text.clone()))?;
    let (spans, targets): (Vec<_>, Vec<_>) =
        navigation::links(&mut state.workspace, id).into_iter().unzip();
    let link = |(span, target): (_, Option<Location>)| {
        Some(DocumentLink {
            range: text.range(span),
            target: Some(target?.uri),
            tooltip: None,
            data: None,
        })
    };
    Some(spans.into_iter().zip(encode(state, targets)).filter_map(link).collect())
}
