//! From a computed grid to the edits that write it.
//!
//! Functions that take a block give edits within it, and those that take an entry give edits
//! of its document.

use super::Refusal;
use crate::analysis::program::{Outcome, Value};
use crate::analysis::{Document, Entry, Links};
use crate::sudoku::{Cell, Digit, Puzzle, Rules, Transformation};
use crate::syntax::render::{self, Layout};
use crate::syntax::rewrite::{NewGrid, rewrite, rewrite_all, rules};
use crate::syntax::{Block, Edit, Lack, Span, Step, Symbols, Unwritable, apply_edits, audit};

/// Editors choke on an edit a cell for thousands of grids, so past this many a block gets one.
const MOST_FINE_EDITS: usize = 2000;

/// Makes some grids of the block, in its order, read as their outcomes.
pub fn grids(
    block: &Block,
    outcomes: &[(usize, &Outcome)],
    line_end: &str,
) -> Result<Vec<Edit>, Refusal> {
    let has_own_cells = |&(index, outcome): &(usize, &Outcome)| {
        block.intact(index).is_some_and(|body| body.shape() == outcome.value.puzzle.shape())
    };
    if outcomes.iter().all(has_own_cells) {
        let new: Vec<_> =
            outcomes.iter().map(|&(index, outcome)| new_grid(index, outcome)).collect();
        return Ok(rewrite_all(block, &new)?);
    }
    let (&[(_, Outcome { value, .. })], [old]) = (outcomes, &*block.grids) else {
        return Err(Refusal::SharedLine);
    };
    let layout =
        old.body.as_ref().map_or(Layout::Framed, |body| Layout::nearest(&block.text, body));
    afresh(block, value, layout, |layout| {
        converted(block, &[(&value.puzzle, &value.symbols)], layout, None, line_end)
    })
}

/// Replaces all grids of the block with these, in a named layout. A link may gain a name. `None` if
/// the block has no grid, or their rules can't be written.
pub fn converted(
    block: &Block,
    grids: &[(&Puzzle, &Symbols)],
    layout: Layout,
    new_name: Option<&str>,
    line_end: &str,
) -> Option<Vec<Edit>> {
    let mut edits = Vec::from_iter(new_name.and_then(|name| render::naming(block, name, line_end)));
    for (index, &(puzzle, symbols)) in grids.iter().enumerate() {
        let symbols = render::symbols_in(layout, symbols, puzzle.shape().size());
        edits.extend(rules::edits(block, index, puzzle, &symbols).ok()?);
    }
    edits.push(render::replace(block, grids, layout, new_name, line_end)?);
    Some(edits)
}

pub fn new_grid(index: usize, outcome: &Outcome) -> NewGrid<'_> {
    NewGrid { index, puzzle: &outcome.value.puzzle, carried: &outcome.carried }
}

pub fn entry(entry: &Entry, outcome: &Outcome) -> Result<Vec<Edit>, Refusal> {
    Ok(entry.placed(grids(&entry.block, &[(entry.place.grid, outcome)], entry.line_end)?))
}

/// The edits that `write_in` makes for this layout, or else for one that shows the sections.
fn afresh(
    block: &Block,
    value: &Value,
    layout: Layout,
    write_in: impl Fn(Layout) -> Option<Vec<Edit>>,
) -> Result<Vec<Edit>, Refusal> {
    for edits in [layout, Layout::Framed].into_iter().filter_map(write_in) {
        if audit::check_block(block, &edits, |_| Some(&value.puzzle)).is_ok() {
            return Ok(edits);
        }
    }
    Err(Unwritable.into())
}

/// What should stand below a recipe, if it has a value.
///
/// The marks there are the user's own, unless the steps are about marks or both grids have some.
/// The rules are those that the grid has already, since it inherits the recipe's.
pub fn wanted_below(block: &Block, links: &Links) -> Option<Value> {
    let (value, script) = (&links.recipe()?.value, block.head().recipe.as_ref()?);
    let puzzle = match block.intact(0).map(|body| &body.puzzle) {
        None => value.puzzle.clone(),
        Some(_) if script.plain_steps().any(Step::is_about_marks) => value.puzzle.clone(),
        Some(old) if old.marks().is_empty() => value.puzzle.unmarked(),
        Some(old) => value.puzzle.in_place_of(old),
    };
    let rules = block.body(0).map_or(Rules::CLASSIC, |body| body.puzzle.rules().clone());
    let symmetry = block.head().symmetry.map(|(symmetry, _)| symmetry).unwrap_or_default();
    let puzzle = puzzle.with_rules(rules).with_symmetry(symmetry);
    Some(Value { puzzle, symbols: value.symbols.clone() })
}

/// Whether a recipe has a value, and that is not what is written below it.
pub fn is_stale(block: &Block, links: &Links) -> bool {
    let Some(wanted) = wanted_below(block, links) else { return false };
    block.intact(0).is_none_or(|body| body.puzzle != wanted.puzzle)
}

/// Brings a recipe's grid up to date. `layout` is for one that has none yet.
pub fn recompute(
    block: &Block,
    links: &Links,
    layout: Option<Layout>,
    line_end: &str,
) -> Result<Vec<Edit>, Refusal> {
    let (Some(value), Some(script)) = (wanted_below(block, links), &block.head().recipe) else {
        return Ok(Vec::new());
    };
    if !block.grids.is_empty() {
        return grids(block, &[(0, &value.into())], line_end);
    }
    let last_directive = block.head().directives.last().copied().unwrap_or(script.span());
    let end = last_directive.whole_lines(&block.text).end();
    let symbols = block.context.declared.symbols_or_plain(value.grid().shape().size());
    let usual =
        links.recipe().map_or(Layout::Framed, |outcome| Layout::usual_for(&outcome.value.puzzle));
    afresh(block, &value, layout.unwrap_or(usual), |layout| {
        let lines = format!("\n{}", render::render_puzzle(&value.puzzle, &symbols, layout));
        Some(vec![Edit::insert(end, lines.replace('\n', line_end))])
    })
}

/// The edits of many blocks, each list with its block's index, as edits of the document.
pub fn all_placed(
    document: &Document,
    blocks: impl Iterator<Item = (usize, Vec<Edit>)>,
) -> Vec<Edit> {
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

/// Writes or clears one cell. Other rows may be unreadable.
pub fn cell(
    block: &Block,
    index: usize,
    cell: Cell,
    digit: Option<Digit>,
) -> Result<Vec<Edit>, Refusal> {
    let body = block.body(index).ok_or(Refusal::NoGrid)?;
    if body.lack() == Some(Lack::Unknown) {
        return Err(Refusal::UnknownRule);
    }
    if !body.is_read(cell) {
        return Err(Refusal::UnreadableRow(cell));
    }
    Ok(rewrite(block, index, &body.puzzle.placing(cell, digit)?, &Transformation::identity())?)
}

/// For a change that moves no cell.
pub fn entry_puzzle(entry: &Entry, puzzle: &Puzzle) -> Result<Vec<Edit>, Refusal> {
    Ok(entry.placed(rewrite(&entry.block, entry.place.grid, puzzle, &Transformation::identity())?))
}

pub fn entry_cell(entry: &Entry, at: Cell, digit: Option<Digit>) -> Result<Vec<Edit>, Refusal> {
    Ok(entry.placed(cell(&entry.block, entry.place.grid, at, digit)?))
}

/// Writes a symbol, or clears for `""`, in the cell with an index. Givens stay.
pub fn symbol(entry: &Entry, index: usize, symbol: &str) -> Result<Vec<Edit>, Refusal> {
    let body = entry.body().ok_or(Refusal::NoSuchCell)?;
    let shape = body.shape();
    if index >= shape.cell_count() {
        return Err(Refusal::NoSuchCell);
    }
    let digit = body.symbols.read(symbol, shape.size());
    if digit.is_none() && !symbol.is_empty() {
        return Err(Refusal::not_a_digit(body, symbol));
    }
    keep_given(entry, shape.cell(index), digit)?;
    entry_cell(entry, shape.cell(index), digit)
}

/// Refuses to write anything in a given's cell but the given.
pub fn keep_given(entry: &Entry, cell: Cell, digit: Option<Digit>) -> Result<(), Refusal> {
    match entry.given(cell) {
        Some(given) if Some(given) != digit => Err(Refusal::Given(cell)),
        _ => Ok(()),
    }
}

/// The end of the last line of an entry's block.
pub fn end_of(entry: &Entry) -> usize {
    entry.start + entry.block.text.trim_end_matches(['\n', '\r']).len()
}

/// Adds lines, joined by LF, as a paragraph of their own below an entry.
pub fn below(entry: &Entry, lines: &str) -> Edit {
    let gap = if entry.touches_next { "\n" } else { "" };
    Edit::insert(end_of(entry), format!("\n\n{lines}{gap}").replace('\n', entry.line_end))
}
