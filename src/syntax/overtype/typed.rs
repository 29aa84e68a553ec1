//! Moves symbols that were just typed into the empty cells beside them.
//!
//! The block is read without the symbols, which shows the grid as it was. The cells to their
//! right and to their left are proposed, the nearer ones win, and the result must differ from
//! that grid in those cells alone.

use super::{Repair, problem_count, with_edit};
use crate::sudoku::Cell;
use crate::syntax::rewrite::reread;
use crate::syntax::slots::Slots;
use crate::syntax::{Block, Body, Edit, Span, Symbols, is_separator};

/// The most symbols that are repaired at once, for typists who outrun the server: a whole row,
/// such as `123456789`.
const LONGEST_RUN: usize = 9;

/// Lets the symbols just typed before `end` take the places of the empty cells next to them.
pub fn after_typing(block: &Block, end: usize) -> Option<Repair> {
    // Nothing says how many symbols are new, so the shortest run that works is taken.
    for (start, character) in block.text.get(..end)?.char_indices().rev().take(LONGEST_RUN) {
        if is_separator(character) {
            break;
        }
        if let Some(repair) = overtype(block, Span::new(start, end)) {
            return if repair.is_past_end { None } else { Some(repair) };
        }
    }
    None
}

/// The repair on the assumption that `typed` is what was typed.
pub(super) fn overtype(block: &Block, typed: Span) -> Option<Repair> {
    let before = reread(block, &[Edit::delete(typed)]);
    if before.web_link().is_some() {
        return None;
    }
    let typing = Typing::new(block, typed, &before)?;
    if let Some(cell) = typing.extended_number() {
        return typing.make_room_for_number(cell);
    }
    let cells = typing.best(typing.propose())?;
    let edits = typing.move_into(&cells);
    if !typing.verify(&edits, &cells) {
        return None;
    }
    Some(typing.repair(typing.keep_aligned(edits, cells[0]), cells[0]))
}

/// Some typed text, and the grid that it was typed into.
struct Typing<'a> {
    /// With the typed text. The edits apply to this.
    block: &'a Block,
    typed: Span,
    /// Without the typed text.
    before: &'a Block,
    /// The grid of `before` that is nearest to the typed text.
    grid_index: usize,
    body: &'a Body,
}

impl<'a> Typing<'a> {
    fn new(block: &'a Block, typed: Span, before: &'a Block) -> Option<Self> {
        let bodies = (0..before.grids.len()).filter_map(|index| Some((index, before.body(index)?)));
        let (grid_index, body) =
            bodies.min_by_key(|&(index, _)| before.distance_to(index, typed.start()))?;
        Some(Self { block, typed, before, grid_index, body })
    }

    /// Where the cursor was. Up to here, both texts are the same.
    fn cursor(&self) -> usize {
        self.typed.start()
    }

    fn typed_text(&self) -> &str {
        self.typed.of(&self.block.text)
    }

    fn old_text(&self, cell: Cell) -> &str {
        self.body.span(cell).of(&self.before.text)
    }

    fn is_number(&self, text: &str) -> bool {
        matches!(self.body.symbols, Symbols::Numbers { .. })
            && self.body.symbols.read(text, self.body.shape().size()).is_some()
    }

    /// Where each typed symbol starts. `12` is one symbol among numbers, and else two.
    fn symbol_starts(&self) -> Vec<usize> {
        if self.is_number(self.typed_text()) {
            return vec![self.cursor()];
        }
        self.typed_text().char_indices().map(|(offset, _)| self.cursor() + offset).collect()
    }

    /// The cell whose number the typed text goes on with, as `2` does after `1`.
    fn extended_number(&self) -> Option<Cell> {
        self.body.shape().cells().find(|&cell| {
            self.body.span(cell).end() == self.cursor()
                && self.body.grid().get(cell).is_some()
                && self.is_number(&[self.old_text(cell), self.typed_text()].concat())
        })
    }

    /// The second digit of a number needs no cell of its own, only the room of a space.
    fn make_room_for_number(&self, cell: Cell) -> Option<Repair> {
        if !self.was_aligned() {
            return None;
        }
        let number = self.body.span(cell).cover(self.typed);
        Some(self.repair(self.take_padding(&[], number)?, cell))
    }

    /// Runs of empty cells, with one cell for each symbol: first the run that starts right of
    /// the cursor, then the one that starts left of it.
    fn propose(&self) -> Vec<Vec<Cell>> {
        let text = &*self.before.text;
        let cursor = self.cursor();
        // Without the typed text, the block may end sooner.
        let line = Span::at(cursor.min(text.len())).whole_lines(text);
        let on_line: Vec<Cell> = self.body.cells_on(line).collect();
        let right = on_line.iter().position(|&cell| self.body.span(cell).start() >= cursor);
        let right = right.unwrap_or(on_line.len());

        let mut firsts = vec![right];
        if let Some(left) = right.checked_sub(1)
            && self.body.span(on_line[left]).end() <= cursor
        {
            firsts.push(left);
        }
        let length = self.symbol_starts().len();
        let runs = firsts.into_iter().filter_map(|first| on_line.get(first..first + length));
        let open_runs = runs.filter(|run| run.iter().all(|&cell| self.is_open(cell)));
        open_runs.map(Vec::from).collect()
    }

    /// Whether the cell has a symbol to give up. Pencil marks stay, and an empty field takes
    /// what is typed without help.
    fn is_open(&self, cell: Cell) -> bool {
        let text = self.old_text(cell);
        self.body.grid().get(cell).is_none() && !text.is_empty() && self.body.is_empty_cell(text)
    }

    /// The first run that touches the cursor. One further off is taken only if the typing broke
    /// the grid, since the text may otherwise be a label or a remark.
    fn best(&self, runs: Vec<Vec<Cell>>) -> Option<Vec<Cell>> {
        let broke_grid =
            problem_count(self.block) > problem_count(self.before) || self.block.grids.is_empty();
        let touches_cursor = |run: &Vec<Cell>| self.body.span(run[0]).touches(self.cursor());
        let touching = runs.iter().find(|run| touches_cursor(run));
        match touching {
            Some(run) => Some(run.clone()),
            None if broke_grid => runs.into_iter().next(),
            None => None,
        }
    }

    /// The typed symbols stay, so that the cursor does: all else moves around them.
    fn move_into(&self, cells: &[Cell]) -> Vec<Edit> {
        let text = &*self.before.text;
        let cursor = self.cursor();
        let start = self.body.span(cells[0]).start();
        let end = self.body.span(cells[cells.len() - 1]).end();
        let mut edits = Vec::new();

        // Before the symbols goes what stood before the first cell.
        if start >= cursor {
            edits.push(Edit::insert(cursor, &text[cursor..start]));
        } else {
            edits.push(Edit::delete(Span::new(start, cursor)));
        }
        // Between them goes what stood between the cells.
        for (&symbol_start, pair) in self.symbol_starts()[1..].iter().zip(cells.windows(2)) {
            let gap = &text[self.body.span(pair[0]).end()..self.body.span(pair[1]).start()];
            edits.push(Edit::insert(symbol_start, gap));
        }
        // After them goes what stood after the last cell.
        if end >= cursor {
            edits.push(Edit::delete(Span::new(cursor, end).shifted(self.typed.len())));
        } else {
            edits.push(Edit::insert(self.typed.end(), &text[end..cursor]));
        }

        edits.retain(|edit| !edit.span.is_empty() || !edit.text.is_empty());
        edits
    }

    /// Whether the edits give the old grid but for these cells, and no new problem.
    fn verify(&self, edits: &[Edit], cells: &[Cell]) -> bool {
        let after = reread(self.block, edits);
        let Some(body) = after.body(self.grid_index) else { return false };
        body.shape() == self.body.shape()
            && problem_count(&after) <= problem_count(self.before)
            && body.grid().differences(self.body.grid()).all(|cell| cells.contains(&cell))
    }

    /// Where `12` has replaced a `.` in an aligned grid, it takes a space too.
    fn keep_aligned(&self, edits: Vec<Edit>, cell: Cell) -> Vec<Edit> {
        let outgrows_cell =
            self.symbol_starts().len() == 1 && self.typed.len() > self.body.span(cell).len();
        if !outgrows_cell || !self.was_aligned() {
            return edits;
        }
        let edited = edits.iter().map(|edit| edit.span).fold(self.typed, Span::cover);
        self.take_padding(&edits, edited).unwrap_or(edits)
    }

    fn was_aligned(&self) -> bool {
        Slots::of(&self.before.text, self.body).is_some()
    }

    /// The edits, and one that takes away a space beside `span`, if that lines the grid up again.
    fn take_padding(&self, edits: &[Edit], span: Span) -> Option<Vec<Edit>> {
        let neighbours = [span.start().checked_sub(1), Some(span.end())];
        for offset in neighbours.into_iter().flatten() {
            if self.block.text.as_bytes().get(offset) != Some(&b' ') {
                continue;
            }
            let edits = with_edit(edits, Edit::delete(Span::of_character(offset, ' ')));
            let after = reread(self.block, &edits);
            if after.body(0).is_some_and(|body| Slots::of(&after.text, body).is_some()) {
                return Some(edits);
            }
        }
        None
    }

    fn repair(&self, edits: Vec<Edit>, cell: Cell) -> Repair {
        let is_past_end = self.cursor() >= self.body.cells_span().end();
        Repair { edits, cell, symbol: self.typed_text().to_owned(), is_past_end }
    }
}
