//! The entries of a block, as `list` and `print` count them: a grid, or a puzzle with its solution.

use super::placed::Placed;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Budget, Puzzle};
use crate::syntax::{Block, Body, Lack, Span};

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub placed: &'a Placed,
    /// The index of its grid in the block.
    pub grid: usize,
    pub body: &'a Body,
    /// The complete grid that follows it on its line.
    pub solution: Option<&'a Body>,
}

impl<'a> Entry<'a> {
    /// Without those that can't be read. A link is one even if a rule of it is unknown.
    pub fn all_in(placed: &'a Placed) -> impl Iterator<Item = Self> {
        let block = &placed.block;
        let entry = move |grid| {
            let is_read = |body: &&Body| body.is_intact() || body.lack() == Some(Lack::Unknown);
            let body = block.body(grid).filter(is_read)?;
            let solution = block.puzzle_before(grid + 1).and(block.body(grid + 1));
            Some(Self { placed, grid, body, solution })
        };
        (0..block.grids.len()).filter(|&grid| block.puzzle_before(grid).is_none()).filter_map(entry)
    }

    /// The verdict of each. Solving many at once is faster.
    pub fn solve_all(entries: impl Iterator<Item = Self> + Clone) -> Vec<Verdict> {
        let known = entries.clone().filter(|entry| entry.body.is_intact()).map(Self::puzzle);
        let mut verdicts = Puzzle::solve_all(known, Budget::FULL).into_iter();
        let verdict = |entry: Self| if entry.body.is_intact() { verdicts.next() } else { None };
        entries.map(verdict).map(|verdict| verdict.unwrap_or(Verdict::Unknown)).collect()
    }

    pub fn block(self) -> &'a Block {
        &self.placed.block
    }

    pub fn puzzle(self) -> &'a Puzzle {
        &self.body.puzzle
    }

    pub fn clue_count(self) -> usize {
        self.body.grid().clue_count()
    }

    /// Whether the block's name, comments and `@` lines are this entry's.
    pub fn is_first(self) -> bool {
        self.grid == 0
    }

    /// Whether no other entry shares its lines.
    pub fn is_alone(self) -> bool {
        self.block().grids.len() == 1 + usize::from(self.solution.is_some())
    }

    pub fn name(self) -> Option<&'a str> {
        if self.is_first() { self.block().name() } else { None }
    }

    /// Its grids, with what stands between them.
    pub fn span(self) -> Span {
        let grids = &self.block().grids;
        grids[self.grid].span.cover(grids[self.grid + usize::from(self.solution.is_some())].span)
    }

    pub fn line(self) -> usize {
        self.placed.line(self.span().start())
    }
}

/// What to tell of a block that is a recipe with no grid below it, which is no entry.
pub fn unwritten_recipe(placed: &Placed, file: &str) -> Option<String> {
    if !placed.block.grids.is_empty() {
        return None;
    }
    let recipe = placed.block.head().recipe.as_ref()?;
    Some(format!(
        "{file}:{}: left out this recipe, which has no grid yet; `sudoku-ls check --fix` writes it",
        placed.line(recipe.span().start())
    ))
}
