//! From a computed grid to the edits that write it.

use super::sequel::Sequel;
use crate::analysis::program::{Outcome, Program, Value};
use crate::analysis::{Document, Entry, Links};
use crate::sudoku::{Budget, Cell, Digit, Transformation};
use crate::syntax::render::{self, Layout};
use crate::syntax::rewrite::{reread, rewrite};
use crate::syntax::{Block, Body, Edit, Span, Symbols, apply_edits, quoted};

/// The edits of one document, and what they mean for the grids that refer to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub sequel: Option<Sequel>,
}

impl From<Vec<Edit>> for Change {
    fn from(edits: Vec<Edit>) -> Self {
        Self { edits, sequel: None }
    }
}

/// The edits, within the block, that make one of its grids read as the outcome.
pub fn write(
    block: &Block,
    grid: usize,
    outcome: &Outcome,
    line_end: &str,
) -> Result<Vec<Edit>, String> {
    let Value { grid: new, symbols } = &outcome.value;
    let body = block.body(grid);
    if body.is_some_and(|body| body.is_intact() && body.shape() == new.shape()) {
        return rewrite(block, grid, new, &outcome.carried).map_err(|error| error.to_string());
    }
    if block.grids.len() != 1 {
        return Err("a grid that shares its line can't be replaced by one of another size".into());
    }
    let layout = body.map_or(Layout::Framed, |body| Layout::nearest(&block.text, body));
    afresh(block, &outcome.value, layout, |layout| {
        render::replace(block, &[(new, symbols)], layout, line_end)
    })
}

/// The edit that `place` makes for this layout, or else for one that shows the sections.
fn afresh(
    block: &Block,
    value: &Value,
    layout: Layout,
    place: impl Fn(Layout) -> Option<Edit>,
) -> Result<Vec<Edit>, String> {
    let reads_back = |edits: &Vec<Edit>| {
        reread(block, edits).intact(0).is_some_and(|body| body.grid == value.grid)
    };
    let mut attempts =
        [layout, Layout::Framed].into_iter().filter_map(|layout| Some(vec![place(layout)?]));
    attempts.find(reads_back).ok_or_else(|| crate::syntax::Unwritable.to_string())
}

/// The edits, within the block, that bring a recipe's grid up to date; none if it is.
pub fn recompute(
    block: &Block,
    links: &Links,
    layout: Option<Layout>,
    line_end: &str,
) -> Result<Vec<Edit>, String> {
    let (Some(outcome), Some(script)) = (links.recipe(), &block.head().recipe) else {
        return Ok(Vec::new());
    };
    // The marks of the old grid stay where they are: they didn't come from the recipe.
    let outcome = Outcome::from(outcome.value.clone());
    if !block.grids.is_empty() {
        return write(block, 0, &outcome, line_end);
    }
    let last = block.head().directives.last().copied().unwrap_or(script.span());
    let (end, grid) = (last.whole_lines(&block.text).end(), &outcome.value.grid);
    let symbols = block.context.declared.symbols_or_plain(grid.shape().size());
    afresh(block, &outcome.value, layout.unwrap_or(Layout::Framed), |layout| {
        Some(Edit::insert(
            end,
            format!("\n{}", render::render(grid, &symbols, layout)).replace('\n', line_end),
        ))
    })
}

/// The edits of many blocks, each list with its block's index, placed in the document.
/// Editors choke on an edit a cell for thousands of grids, so past a limit a block gets one.
pub fn all_placed(
    document: &Document,
    blocks: impl Iterator<Item = (usize, Vec<Edit>)>,
) -> Vec<Edit> {
    const MOST_FINE_EDITS: usize = 2000;
    let mut all = Vec::new();
    for (index, mut edits) in blocks {
        if all.len() > MOST_FINE_EDITS && edits.len() > 1 {
            let text = &document.block(index).text;
            let whole = Span::new(0, text.len());
            edits = Vec::from_iter(Edit::minimal(text, whole, &apply_edits(text, &edits)));
        }
        all.extend(edits.into_iter().map(|edit| edit.shifted(document.start(index))));
    }
    all
}

/// The same edits, placed in the document.
pub fn placed(entry: &Entry, edits: Vec<Edit>) -> Vec<Edit> {
    edits.into_iter().map(|edit| edit.shifted(entry.start)).collect()
}

pub fn write_entry(entry: &Entry, outcome: &Outcome) -> Result<Vec<Edit>, String> {
    write(&entry.block, entry.place.grid, outcome, entry.line_end).map(|edits| placed(entry, edits))
}

/// The grid that steps start from, or why there is none.
pub fn start(entry: &Entry) -> Result<Value, String> {
    let reason = || match entry.block.problem_of(entry.place.grid) {
        Some(problem) => format!("this grid can't be read: {}", problem.message),
        None => "there is no grid at the cursor".into(),
    };
    entry.intact().map(Value::from).ok_or_else(reason)
}

/// Runs steps on an entry's grid.
pub fn apply(
    entry: &Entry,
    program: &Program,
    budget: Budget,
) -> Result<(Change, Outcome), String> {
    let outcome = program.run(start(entry)?, budget).map_err(|failure| failure.message)?;
    let (edits, sequel) =
        (write_entry(entry, &outcome)?, Sequel::of_program(entry, program, &outcome));
    Ok((Change { edits, sequel }, outcome))
}

/// The edits, within the block, that write or clear one cell. Other rows may be unreadable.
pub fn write_cell(
    block: &Block,
    grid: usize,
    cell: Cell,
    digit: Option<Digit>,
) -> Result<Vec<Edit>, String> {
    let body = block.body(grid).ok_or("there is no grid here")?;
    if !body.is_read(cell) {
        return Err(format!("row {} can't be read", cell.row() + 1));
    }
    rewrite(block, grid, &body.grid.with(cell, digit), &Transformation::identity())
        .map_err(|error| error.to_string())
}

pub fn set_cell(entry: &Entry, cell: Cell, digit: Option<Digit>) -> Result<Vec<Edit>, String> {
    write_cell(&entry.block, entry.place.grid, cell, digit).map(|edits| placed(entry, edits))
}

/// Writes a symbol, or clears for `""`, in the cell with an index. Givens stay.
pub fn set_symbol(entry: &Entry, index: usize, symbol: &str) -> Result<Vec<Edit>, String> {
    let body = entry
        .body()
        .filter(|body| index < body.shape().cell_count())
        .ok_or("there is no such cell")?;
    let (cell, digit) = (body.shape().cell(index), body.symbols.read(symbol, body.shape().size()));
    if digit.is_none() && !symbol.is_empty() {
        return Err(not_a_digit(body, symbol));
    }
    keeps_given(entry, cell, digit)?;
    set_cell(entry, cell, digit)
}

pub fn not_a_digit(body: &Body, symbol: &str) -> String {
    let digits = body.symbols.describe(body.shape().size());
    let wants_letters =
        matches!(body.symbols, Symbols::Numbers { .. }) && symbol.starts_with(char::is_uppercase);
    let advice = if wants_letters { "; for letters, write `@symbols` above the grid" } else { "" };
    format!("{} is not one of the digits {digits}{advice}", quoted(symbol))
}

/// Refuses to write anything in a given's cell but the given.
pub fn keeps_given(entry: &Entry, cell: Cell, digit: Option<Digit>) -> Result<(), String> {
    match entry.givens().and_then(|givens| givens.get(cell)) {
        Some(given) if Some(given) != digit => Err(format!("{cell} is a given")),
        _ => Ok(()),
    }
}

/// The end of the last line of an entry's block.
pub fn end_of(entry: &Entry) -> usize {
    entry.start + entry.block.text.trim_end_matches(['\n', '\r']).len()
}

/// Adds lines as a paragraph of their own below an entry.
pub fn add_below(entry: &Entry, lines: &str) -> Edit {
    let gap = if entry.touches_next { "\n" } else { "" };
    Edit::insert(end_of(entry), format!("\n\n{lines}{gap}").replace('\n', entry.line_end))
}
