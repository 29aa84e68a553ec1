//! The names and paths that a reference can go on with.

use super::{Word, WordKind};
use crate::analysis::files::has_sudoku_extension;
use crate::analysis::{Document, DocumentId, Workspace};
use crate::syntax::{Reference, Referent};
use std::path::{MAIN_SEPARATOR, PathBuf};

/// The editor asks again as more is typed.
const MOST_NAMES: usize = 200;
const MOST_PATHS: usize = 1000;

/// For a reference at an offset, of which so much is `typed`.
pub(super) fn words(
    workspace: &Workspace,
    id: DocumentId,
    offset: usize,
    typed: &str,
    referent: Referent,
) -> Vec<Word> {
    let unquoted = typed.replace(['"', '\''], "");
    if let Some((path, name)) = unquoted.rsplit_once('#') {
        let Ok(file) = workspace.origin(id).path(path).and_then(|path| workspace.peek(&path))
        else {
            return Vec::new();
        };
        let mut words = names(&file, None, name, referent);
        for word in &mut words {
            word.label = format!("{}#{}", Reference::quote_path(path), word.label);
        }
        return words;
    }
    match unquoted.rfind(['/', MAIN_SEPARATOR]) {
        Some(slash) => paths(workspace, id, &unquoted[..=slash]),
        None => {
            let document = workspace.document(id);
            let mut words = names(document, Some(document.index_at(offset)), typed, referent);
            words.extend(paths(workspace, id, ""));
            words
        }
    }
}

/// The names in a document that start as `typed` does, but for that of the block `own`.
fn names(document: &Document, own: Option<usize>, typed: &str, referent: Referent) -> Vec<Word> {
    let wants_map = referent == Referent::Map;
    let others = document.blocks().enumerate().filter(|&(index, _)| Some(index) != own);
    let of_right_kind = others.filter(|(_, block)| block.head().map.is_some() == wants_map);
    let fits = |name: &&str| {
        name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
    };
    let word = |name| {
        Word::new(WordKind::Name, name).with_detail(if wants_map { "cell map" } else { "grid" })
    };
    of_right_kind
        .filter_map(|(_, block)| block.name())
        .filter(fits)
        .take(MOST_NAMES)
        .map(word)
        .collect()
}

/// The folders and sudoku files in a folder, which is written with its last slash.
fn paths(workspace: &Workspace, id: DocumentId, folder: &str) -> Vec<Word> {
    let Ok(listed) = workspace.origin(id).path(folder) else { return Vec::new() };
    let word = |path: PathBuf| {
        let name = path.file_name()?.to_str()?;
        let (kind, written) = if name.starts_with('.') {
            return None;
        } else if workspace.files().is_folder(&path) {
            (WordKind::Folder, format!("{folder}{name}/"))
        } else if has_sudoku_extension(&path) {
            (WordKind::File, format!("{folder}{name}"))
        } else {
            return None;
        };
        Some(Word::new(kind, Reference::quote_path(&written)))
    };
    let mut words: Vec<Word> =
        workspace.files().list(&listed).filter_map(word).take(MOST_PATHS).collect();
    words.sort_by(|a, b| a.label.cmp(&b.label));
    words
}
