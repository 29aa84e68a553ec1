//! A snapshot of one grid or recipe, which any thread may keep.

use super::facts::{Condition, Facts, Need, Question, Solved, Suspect};
use super::program::is_large;
use super::{Document, Links, Place};
use crate::sudoku::setting::Census;
use crate::sudoku::{Budget, Cell, Digit, Puzzle};
use crate::syntax::{Block, Body, Edit, Span};
use std::sync::Arc;

#[derive(Clone)]
pub struct Entry {
    pub place: Place,
    pub block: Arc<Block>,
    /// The block's offset in the document.
    pub start: usize,
    /// Among the entries of the document, from 1.
    pub position: usize,
    pub line_end: &'static str,
    /// Whether the line right below the block has text.
    pub touches_next: bool,
    /// Those of the block, for its first entry.
    pub links: Option<Arc<Links>>,
    /// Where the document's last edit ended, if it has had one.
    last_edit: Option<usize>,
    facts: Facts,
}

impl Entry {
    pub(super) fn new(document: &Document, place: Place, links: Option<&Arc<Links>>) -> Self {
        let next = place.block + 1;
        Self {
            place,
            block: document.block(place.block).clone(),
            start: document.start(place.block),
            position: document.entries_before(place.block) + place.grid + 1,
            line_end: document.line_end(),
            touches_next: next < document.block_count()
                && !document.block(next).text.starts_with(['\n', '\r']),
            links: if place.grid == 0 { links.cloned() } else { None },
            last_edit: document.last_edit(),
            facts: document.facts(place.block).get(place.grid).cloned().unwrap_or_default(),
        }
    }

    pub fn body(&self) -> Option<&Body> {
        self.block.body(self.place.grid)
    }

    /// The body, if every cell of it was read.
    pub fn intact(&self) -> Option<&Body> {
        self.block.intact(self.place.grid)
    }

    pub fn condition(&self) -> Condition {
        self.facts.condition
    }

    pub fn is_sound(&self) -> bool {
        self.condition() == Condition::Sound
    }

    /// Whether the block's name and `@` lines are this entry's.
    pub fn is_first(&self) -> bool {
        self.place.grid == 0
    }

    pub fn is_recipe(&self) -> bool {
        self.is_first() && self.block.head().recipe.is_some()
    }

    pub fn name(&self) -> Option<&str> {
        if self.is_first() { self.block.name() } else { None }
    }

    /// The name, or "grid 3", for the middle of a sentence.
    pub fn label(&self) -> String {
        self.name().map_or_else(|| format!("grid {}", self.position), String::from)
    }

    /// The name, a link's title, or "Grid 3", for a heading.
    pub fn title(&self) -> String {
        let of_link = || self.body()?.web_link()?.credit.title.as_deref();
        self.name().or_else(of_link).map_or_else(|| format!("Grid {}", self.position), String::from)
    }

    /// A span of the block, as one of the document.
    pub fn in_document(&self, span: Span) -> Span {
        span.shifted(self.start)
    }

    /// Edits of the block, as edits of the document.
    pub fn placed(&self, edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
        edits.into_iter().map(|edit| edit.shifted(self.start)).collect()
    }

    pub fn givens(&self) -> Option<&Puzzle> {
        self.links.as_ref()?.givens()
    }

    /// The digit that the givens have in a cell.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens()?.grid().get(cell)
    }

    /// The cells of an attempt that no longer have their givens.
    pub fn changed_givens(&self) -> Vec<Cell> {
        let (Some(givens), Some(body)) = (self.givens(), self.body()) else { return Vec::new() };
        let changed =
            givens.grid().clues().filter(|&(cell, given)| body.grid().get(cell) != Some(given));
        changed.map(|(cell, _)| cell).collect()
    }

    /// Whether the grid is full, breaks no rule, and has kept its givens.
    pub fn is_solved(&self) -> bool {
        self.is_sound()
            && self.intact().is_some_and(|body| body.grid().is_full())
            && self.changed_givens().is_empty()
    }

    /// Where the document's last edit ended, counted from the start of the block.
    pub fn last_edit(&self) -> Option<usize> {
        self.last_edit?.checked_sub(self.start)
    }

    /// The cell that the document's last edit wrote in, if it is one of this grid.
    pub fn last_written(&self) -> Option<Cell> {
        let (body, end) = (self.body()?, self.last_edit()?);
        let holds_end =
            |&cell: &Cell| body.span(cell).start() < end && end <= body.span(cell).end();
        body.shape().cells().filter(|&cell| body.is_read(cell)).find(holds_end)
    }

    /// The solutions; `None` for a grid that isn't searched, or a large one that waits for it.
    pub fn solved(&self) -> Option<Arc<Solved>> {
        let puzzle = &self.intact()?.puzzle;
        let is_prompt = !is_large(puzzle) || (puzzle.grid().is_full() && self.givens().is_none());
        if self.facts.is_current || is_prompt { self.solved_within(Budget::FULL) } else { None }
    }

    /// The solutions, if the background work has found them.
    pub fn known_solved(&self) -> Option<&Arc<Solved>> {
        if self.facts.is_current { self.facts.solved.as_ref() } else { None }
    }

    /// The solutions, from a search now if there has been none.
    pub fn solved_within(&self, budget: Budget) -> Option<Arc<Solved>> {
        if self.facts.is_current {
            return self.facts.solved.clone();
        }
        if !self.facts.lacks(Need::Verdict, &self.block, self.place.grid) {
            return None;
        }
        let puzzle = &self.intact()?.puzzle;
        let question = Question { puzzle, givens: self.givens(), wants_redundant: false };
        Some(Arc::new(Solved::of(question, budget)))
    }

    /// The counts of a grid with several solutions. Those of a large one may be unfinished.
    pub fn census(&self) -> Option<Arc<Census>> {
        let (solved, puzzle) = (self.solved()?, &self.intact()?.puzzle);
        let many = solved.many()?;
        Some(if is_large(puzzle) { many.census(puzzle) } else { many.final_census(puzzle) }.clone())
    }

    /// The same, unless the grid is an attempt, whose player it would tell the digits.
    pub fn setters_census(&self) -> Option<Arc<Census>> {
        if self.givens().is_some() { None } else { self.census() }
    }

    /// The digits that are marked as wrong. While a large grid waits for its search, they are
    /// those from before its last edit, so that nothing flickers.
    pub fn suspects(&self) -> Vec<Suspect> {
        let solved = self.solved().or_else(|| self.facts.solved.clone());
        let (Some(body), Some(solved)) = (self.body(), solved) else { return Vec::new() };
        let is_filled = |suspect: &Suspect| body.grid().get(suspect.cell).is_some();
        solved.suspects().iter().copied().filter(is_filled).collect()
    }
}
