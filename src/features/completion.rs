//! Completion of candidates, steps, their arguments, names and paths; and empty grids.

use super::new_grid::{Site, first_empty_cell};
use super::settings::Settings;
use super::{change, sequel};
use crate::analysis::{DocumentId, Entry, Workspace, files};
use crate::sudoku::faults::UnitDigits;
use crate::sudoku::{Grid, SIZES, Shape};
use crate::syntax::steps::grammar::{Keyword, Numbered, Part};
use crate::syntax::steps::split;
use crate::syntax::{Context, Edit, Reference, Span, Step, Symbols, is_comment};
use std::path::Path;

const MOST_NAMES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Keyword,
    Value,
    Name,
    File,
    Folder,
    Snippet,
}

pub struct Word {
    pub label: String,
    pub detail: String,
    pub kind: Kind,
}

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

fn word(kind: Kind, label: impl Into<String>, detail: impl Into<String>) -> Word {
    Word { label: label.into(), detail: detail.into(), kind }
}

pub fn complete(
    workspace: &mut Workspace,
    id: DocumentId,
    offset: usize,
    settings: &Settings,
) -> Vec<Completion> {
    let document = workspace.document(id);
    let (line_end, index) = (document.line_end(), document.index_at(offset));
    let (start, text) = if document.is_empty() {
        (0, "")
    } else {
        (document.start(index), &*document.block(index).text)
    };
    let line = Span::at(offset - start).whole_lines(text);
    let (before, after) =
        (text[line.start()..offset - start].to_owned(), &text[offset - start..line.end()]);
    let replacing = |length: usize, word: Word, text: String| Completion {
        word,
        edit: Edit::new(Span::new(offset - length, offset), text),
        replaced: None,
        other_edits: Vec::new(),
        cursor: None,
    };
    if let Some(steps) = before.trim_start().strip_prefix('@') {
        let (length, words) = in_steps(workspace, id, offset, steps, true);
        return words
            .into_iter()
            .map(|word| (word.label.clone(), word))
            .map(|(label, word)| replacing(length, word, label))
            .collect();
    }
    if let Some(entry) = workspace.entry_at(id, offset).filter(|entry| entry.body().is_some()) {
        return candidates(&entry, offset).unwrap_or_default();
    }
    let sizes = SIZES.into_iter().filter(|size| format!("grid{size}").starts_with(before.trim()));
    let shapes: Vec<Shape> = sizes.filter_map(Shape::of_size).collect();
    if is_comment(&before) || !after.trim().is_empty() || shapes.is_empty() {
        return Vec::new();
    }
    let site = Site::at(workspace, id, offset, settings);
    let renumbered = sequel::renumbered(workspace, &[id], id, site.entries_before);
    let empty_grid = |shape: Shape| {
        let size = shape.size();
        let grid = site.written(&Grid::empty(shape)).replace('\n', line_end);
        let word =
            word(Kind::Snippet, format!("grid{size}"), format!("an empty {size}×{size} grid"));
        Completion {
            cursor: Some(first_empty_cell(&grid, &Context::default())),
            other_edits: renumbered.iter().map(|(_, edit)| edit.clone()).collect(),
            ..replacing(before.trim_start().len(), word, grid)
        }
    };
    shapes.into_iter().map(empty_grid).collect()
}

fn candidates(entry: &Entry, offset: usize) -> Option<Vec<Completion>> {
    let (body, at) = (entry.body()?, offset - entry.start);
    let cell = body
        .shape()
        .cells()
        .filter(|&cell| {
            body.is_read(cell) && body.span(cell).touches(at) && body.grid.get(cell).is_none()
        })
        .last()?;
    let complete = |digit| {
        let span = body.span(cell).shifted(entry.start);
        let (own, other_edits): (Vec<Edit>, _) = change::set_cell(entry, cell, Some(digit))
            .ok()?
            .into_iter()
            .partition(|edit| edit.span.start() <= span.end() && edit.span.end() >= span.start());
        // One edit must span the cursor, so the cell's own are joined with what lies between.
        let whole = own.iter().map(|edit| edit.span).fold(span, Span::cover);
        let within =
            |span: Span| Span::new(span.start() - whole.start(), span.end() - whole.start());
        let old = &entry.block.text[whole.start() - entry.start..whole.end() - entry.start];
        let new = crate::syntax::apply_edits(
            old,
            &own.into_iter()
                .map(|edit| Edit::new(within(edit.span), edit.text))
                .collect::<Vec<_>>(),
        );
        Some(Completion {
            word: word(Kind::Value, body.symbols.write(digit), format!("fits in {cell}")),
            edit: Edit::new(whole, new),
            replaced: Some(old.into()),
            other_edits,
            cursor: None,
        })
    };
    Some(UnitDigits::of(&body.grid).candidates(cell).iter().filter_map(complete).collect())
}

/// The words that can stand for the unfinished one at the end of `steps`, and its length.
pub fn in_steps(
    workspace: &mut Workspace,
    id: DocumentId,
    offset: usize,
    steps: &str,
    with_declarations: bool,
) -> (usize, Vec<Word>) {
    // A letter at the end makes the unfinished word show, even when it is empty.
    let text = format!("{steps}x");
    let statement = split(&text, Span::new(0, text.len())).pop().unwrap_or_default();
    let Some((last, done)) = statement.split_last().filter(|(last, _)| last.end() == text.len())
    else {
        return (0, Vec::new());
    };
    let (typed, done) = (
        &steps[last.start()..],
        done.iter().map(|word| word.of(&text).to_lowercase()).collect::<Vec<_>>(),
    );
    let entry = workspace.entry_at(id, offset);
    let body = entry.as_ref().and_then(Entry::body);
    let (shape, symbols) =
        body.map_or((Shape::CLASSIC, Symbols::DIGITS), |body| (body.shape(), body.symbols.clone()));
    let Some((keyword, arguments)) = done.split_first() else {
        let known = Keyword::all().filter(|keyword| with_declarations || !keyword.is_declaration());
        let describe = |keyword: &Keyword| {
            word(Kind::Keyword, keyword.name(), format!("{}: {}", keyword.summary, keyword.usage))
        };
        return (typed.len(), known.map(describe).collect());
    };
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut words = Vec::new();
    for part in
        Keyword::named(keyword).map(|keyword| keyword.parts_after(&arguments)).unwrap_or_default()
    {
        let value = |label: String| word(Kind::Value, label, "");
        match part {
            Part::OneOf(names) | Part::Text(names) => {
                words.extend(names.iter().map(|&name| word(Kind::Keyword, name, "")))
            }
            Part::Number(numbered) | Part::Order(numbered) => {
                let count = match numbered {
                    Numbered::Units => shape.size(),
                    Numbered::Groups(axis) => axis.group_count(shape),
                };
                words.extend(
                    (1..=count)
                        .map(|number| number.to_string())
                        .filter(|number| !done.contains(number))
                        .map(value),
                );
            }
            Part::Digit => words.extend(shape.digits().map(|digit| value(symbols.write(digit)))),
            Part::DigitOrder => {
                let mut digits: Vec<_> = shape.digits().collect();
                words.push(value(Step::digit_order(digits.clone(), shape, &symbols)));
                digits.reverse();
                words.push(value(Step::digit_order(digits, shape, &symbols)));
            }
            Part::Size => words.extend(SIZES.map(|size| value(size.to_string()))),
            Part::Seed => {}
            Part::Grid | Part::Map => {
                words.extend(references(workspace, id, offset, typed, part == Part::Map))
            }
        }
    }
    (typed.len(), words)
}

fn references(
    workspace: &mut Workspace,
    id: DocumentId,
    offset: usize,
    typed: &str,
    wants_map: bool,
) -> Vec<Word> {
    let folder = workspace.folder(id).map(Path::to_owned);
    let unquoted = typed.replace(['"', '\''], "");
    if let Some((path, name)) = unquoted.rsplit_once('#') {
        let Some(file) = folder.and_then(|folder| workspace.load(&folder.join(path)).ok()) else {
            return Vec::new();
        };
        return names(
            workspace,
            file,
            None,
            &format!("{}#", Reference::quote_path(path)),
            name,
            wants_map,
        );
    }
    let inside =
        unquoted.rfind(['/', std::path::MAIN_SEPARATOR]).map_or("", |slash| &unquoted[..=slash]);
    let mut words = if inside.is_empty() {
        names(workspace, id, Some(offset), "", typed, wants_map)
    } else {
        Vec::new()
    };
    let listed = folder
        .and_then(|folder| folder.join(inside).read_dir().ok())
        .into_iter()
        .flatten()
        .flatten();
    let mut paths: Vec<Word> = listed
        .filter_map(|file| {
            let name = file.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
            match () {
                () if file.path().is_dir() => {
                    Some(word(Kind::Folder, Reference::quote_path(&format!("{inside}{name}/")), ""))
                }
                () => files::has_sudoku_extension(&file.path()).then(|| {
                    word(Kind::File, Reference::quote_path(&format!("{inside}{name}")), "")
                }),
            }
        })
        .take(MOST_NAMES * 5)
        .collect();
    paths.sort_by(|a, b| a.label.cmp(&b.label));
    words.extend(paths);
    words
}

/// The names in a document that start as `typed` does, but for that of the block at `own`.
fn names(
    workspace: &Workspace,
    id: DocumentId,
    own: Option<usize>,
    prefix: &str,
    typed: &str,
    wants_map: bool,
) -> Vec<Word> {
    let document = workspace.document(id);
    let own = own.map(|offset| document.index_at(offset));
    let blocks = (0..document.block_count())
        .filter(|&index| Some(index) != own)
        .map(|index| document.block(index));
    let named = blocks
        .filter(|block| block.head().map.is_some() == wants_map)
        .filter_map(|block| block.name());
    let fitting = named.filter(|name| {
        name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
    });
    fitting
        .take(MOST_NAMES)
        .map(|name| {
            word(Kind::Name, format!("{prefix}{name}"), if wants_map { "cell map" } else { "grid" })
        })
        .collect()
}
