//! Editors insert, but a grid wants overtyping. These repairs keep a row at its length.
//!
//! Each one is tried by reading the block again, so it holds in every layout.

use super::punctuation::is_separator;
use super::rewrite::reread;
use super::slots::Slots;
use super::symbols::is_empty_symbol;
use super::{Block, Body, Code, Edit, Problem, Span, Symbols};
use crate::sudoku::Cell;

/// The longest run of symbols that is repaired at once, for typists who outrun the server.
const LONGEST_RUN: usize = 9;

pub struct Repair {
    pub edits: Vec<Edit>,
    pub cell: Cell,
    pub symbol: String,
    /// Whether it was typed after the grid's last cell, where the text may be on its way to a
    /// larger grid or to a second one.
    is_past_end: bool,
}

fn problem_count(block: &Block) -> usize {
    block.head().problems.len()
}

/// Lets the symbols just typed before `end` take the places of the empty cells next to them.
pub fn after_typing(block: &Block, end: usize) -> Option<Repair> {
    let before = block.text.get(..end)?.char_indices().rev().take_while(|&(_, c)| !is_separator(c));
    let repair =
        before.take(LONGEST_RUN).find_map(|(start, _)| overtype(block, Span::new(start, end)));
    repair.filter(|repair| !repair.is_past_end)
}

/// A separator that was typed between a cell and the same separator takes the place of that.
pub fn after_separator(block: &Block, end: usize) -> Option<Edit> {
    let separator = block.text.get(..end)?.chars().next_back().filter(|&c| is_separator(c))?;
    if !block.text[end..].starts_with(separator) {
        return None;
    }
    let doubled = Edit::new(Span::new(end, end + separator.len_utf8()), "");
    let (before, at) = (reread(block, std::slice::from_ref(&doubled)), end - separator.len_utf8());
    let follows_cell = |body: &Body| {
        body.cell_at(at).is_some_and(|cell| {
            body.span(cell).end() == at && cell.column() + 1 < body.shape().size()
        })
    };
    before.grids.iter().filter_map(|grid| grid.body.as_ref()).any(follows_cell).then_some(doubled)
}

/// The edit that removes the empty field of a row that has one too many.
pub fn without_empty_field(block: &Block, problem: &Problem) -> Option<Edit> {
    if problem.code != Code::RowLength {
        return None;
    }
    let row = problem.span.of(&block.text);
    let at = problem.span.start() + row.find(",,").or_else(|| row.find(";;"))?;
    let edit = Edit::new(Span::new(at, at + 1), "");
    let mends = problem_count(&reread(block, std::slice::from_ref(&edit))) < problem_count(block);
    mends.then_some(edit)
}

fn overtype(block: &Block, typed: Span) -> Option<Repair> {
    let before = reread(block, &[Edit::new(typed, "")]);
    let (text, at) = (&*before.text, typed.start());
    let symbol = typed.of(&block.text);
    let (index, body) = (0..before.grids.len())
        .filter_map(|index| Some((index, before.body(index)?)))
        .min_by_key(|(_, body)| body.cells_span().distance(at))?;
    let shape = body.shape();
    let is_number = |text: &str| {
        matches!(body.symbols, Symbols::Numbers { .. })
            && body.symbols.read(text, shape.size()).is_some()
    };
    let is_past_end = at >= body.cells_span().end();
    let repair = |edits, cell| Some(Repair { edits, cell, symbol: symbol.into(), is_past_end });
    let was_aligned = || Slots::of(text, body).is_some();
    // The second digit of a number needs no cell of its own, only the room of a space.
    let is_extended = |cell: &Cell| {
        body.span(*cell).end() == at
            && body.grid.get(*cell).is_some()
            && is_number(&(body.span(*cell).of(text).to_owned() + symbol))
    };
    if let Some(cell) = shape.cells().find(is_extended) {
        return repair(
            without_padding(block, Vec::new(), body.span(cell).cover(typed))
                .filter(|_| was_aligned())?,
            cell,
        );
    }
    // Where each typed symbol starts.
    let starts: Vec<usize> = if is_number(symbol) {
        vec![0]
    } else {
        symbol.char_indices().map(|(start, _)| start).collect()
    };
    let line = Span::at(at.min(text.len())).whole_lines(text);
    let on_line: Vec<Cell> = shape
        .cells()
        .filter(|&cell| line.touches(body.span(cell).start()) && body.is_read(cell))
        .collect();
    let is_open = |cell: &Cell| {
        body.grid.get(*cell).is_none()
            && !body.span(*cell).is_empty()
            && is_empty_symbol(body.span(*cell).of(text))
    };
    let next =
        on_line.iter().position(|&cell| body.span(cell).start() >= at).unwrap_or(on_line.len());
    let right = on_line.get(next..next + starts.len()).filter(|cells| cells.iter().all(is_open));
    let left =
        next.checked_sub(1).and_then(|previous| on_line.get(previous..previous + starts.len()));
    let left = left.filter(|cells| cells.iter().all(is_open) && body.span(cells[0]).end() <= at);
    let touching = |cells: &&[Cell]| body.span(cells[0]).touches(at);
    let mended = problem_count(&before) < problem_count(block) || block.grids.is_empty();
    let cells =
        right.filter(touching).or(left.filter(touching)).or(right.or(left).filter(|_| mended))?;

    // The typed symbols stay, so that the cursor does: all else moves around them.
    let (first, last) = (body.span(cells[0]), body.span(cells[cells.len() - 1]));
    let mut edits = Vec::new();
    if first.start() >= at {
        edits.push(Edit::insert(at, &text[at..first.start()]));
    } else {
        edits.push(Edit::new(Span::new(first.start(), at), ""));
    }
    for (offset, pair) in starts[1..].iter().zip(cells.windows(2)) {
        edits.push(Edit::insert(
            at + offset,
            &text[body.span(pair[0]).end()..body.span(pair[1]).start()],
        ));
    }
    edits.push(match last.end().checked_sub(at) {
        Some(covered) => Edit::new(Span::new(typed.end(), typed.end() + covered), ""),
        None => Edit::insert(typed.end(), &text[last.end()..at]),
    });
    edits.retain(|edit| !edit.span.is_empty() || !edit.text.is_empty());

    let after = reread(block, &edits);
    let written = after.body(index).filter(|written| written.shape() == shape)?;

    let sound = problem_count(&after) <= problem_count(&before)
        && written.grid.differences(&body.grid).all(|cell| cells.contains(&cell));
    if sound && symbol.len() > first.len() && starts.len() == 1 && was_aligned() {
        let covered = edits.iter().map(|edit| edit.span).fold(typed, Span::cover);
        edits = without_padding(block, edits.clone(), covered).unwrap_or(edits);
    }
    repair(edits, cells[0]).filter(|_| sound)
}

/// The edits, and one that takes away a space beside `cell`, if that lines its grid up again.
fn without_padding(block: &Block, edits: Vec<Edit>, cell: Span) -> Option<Vec<Edit>> {
    let starts = cell.start().checked_sub(1).into_iter().chain([cell.end()]);
    let spaces = starts.filter(|&at| block.text.as_bytes().get(at) == Some(&b' '));
    spaces.map(|at| [edits.clone(), vec![Edit::new(Span::new(at, at + 1), "")]].concat()).find(
        |edits| {
            let after = reread(block, edits);
            after.body(0).is_some_and(|body| Slots::of(&after.text, body).is_some())
        },
    )
}

/// The repair of the row that a `row-length` problem marks, as near to `hint` as the layout allows.
pub fn mend_row(block: &Block, problem: &Problem, hint: usize) -> Option<Repair> {
    if problem.code != Code::RowLength || problem.span.len() > 2_000 {
        return None;
    }
    let text = &*block.text;
    let line = problem.span.whole_lines(text);
    let body = block.body(0).filter(|body| body.has_row_lines(text));
    let model = body.and_then(|body| model_row(text, body));
    let is_even = |edits: &[Edit]| {
        let within: Vec<Edit> = edits
            .iter()
            .map(|edit| {
                Edit::new(
                    Span::new(edit.span.start() - line.start(), edit.span.end() - line.start()),
                    &*edit.text,
                )
            })
            .collect();
        model.is_none_or(|model| {
            outline(&super::apply_edits(line.of(text), &within)) == outline(model)
        })
    };
    let characters = line
        .of(text)
        .char_indices()
        .map(|(at, c)| (Span::of_character(at, c).shifted(line.start()), c));
    let mut typed: Vec<Span> = characters
        .clone()
        .filter(|&(_, c)| !is_separator(c) && c != '.')
        .map(|(span, _)| span)
        .collect();
    typed.sort_by_key(|span| span.end().abs_diff(hint));
    // Removing the symbol that was typed leaves the row as even as the others.
    typed.sort_by_key(|&span| !is_even(&[Edit::new(span, "")]));
    if let Some(mut repair) = typed.into_iter().take(16).find_map(|span| overtype(block, span)) {
        // A separator may have been typed along with the symbol.
        let is_free = |span: Span| repair.edits.iter().all(|edit| !edit.span.overlaps(span));
        let separators = characters.filter(|&(span, c)| is_separator(c) && is_free(span));
        let mut trimmed =
            separators.map(|(span, _)| [repair.edits.clone(), vec![Edit::new(span, "")]].concat());
        if let Some(edits) =
            trimmed.find(|edits| is_even(edits)).filter(|_| !is_even(&repair.edits))
        {
            repair.edits = edits;
        }
        return Some(repair)
            .filter(|repair| problem_count(&reread(block, &repair.edits)) < problem_count(block));
    }
    let empty = body.map_or(
        if line.of(text).contains('.') || !line.of(text).contains('0') { "." } else { "0" },
        Body::empty_symbol,
    );
    let gap = line
        .of(text)
        .trim()
        .chars()
        .find(|&c| matches!(c, ' ' | ',' | ';' | '\t'))
        .map(String::from)
        .unwrap_or_default();
    let mut insertions = Vec::new();
    for at in characters.map(|(span, _)| span.start()).chain([line.end()]) {
        insertions.extend(
            [empty.to_owned(), format!("{empty}{gap}"), format!("{gap}{empty}")]
                .map(|cell| Edit::insert(at, cell)),
        );
    }
    insertions.sort_by_cached_key(|edit| {
        (!is_even(std::slice::from_ref(edit)), edit.text.len(), edit.span.distance(hint))
    });
    insertions.into_iter().take(16).find_map(|edit| {
        let at = edit.span.start() + edit.text.find(empty)?;
        let edits = vec![edit];
        let after = reread(block, &edits);
        let cell = after.grids.iter().find_map(|grid| grid.body.as_ref()?.cell_at(at))?;
        (problem_count(&after) < problem_count(block)).then(|| Repair {
            edits,
            cell,
            symbol: String::new(),
            is_past_end: false,
        })
    })
}

/// A line that holds a well-formed row.
fn model_row<'a>(text: &'a str, body: &Body) -> Option<&'a str> {
    let size = body.shape().size();
    let row = (1..size).chain([0]).find(|&row| body.is_read(Cell::new(row, 0)))?;
    Some(body.row_span(row).whole_lines(text).of(text))
}

/// A row's separators, with one mark for every other character.
fn outline(row: &str) -> String {
    row.trim_end().chars().map(|c| if is_separator(c) { c } else { '#' }).collect()
}
