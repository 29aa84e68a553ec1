//! A block with its place in its file, and the lines and columns that messages name.

use crate::sudoku::Puzzle;
use crate::syntax::{Block, Code, Heritage, Lack, Milestone, Position, Problem};
use std::cell::OnceCell;
use std::fmt::Display;

/// The bytes between two milestones. One line may hold thousands of grids, and counting from its
/// start for each would take quadratic time.
const STRIDE: usize = 512;

pub struct Placed {
    pub block: Block,
    pub lines_before: usize,
    pub entries_before: usize,
    /// That of the file.
    pub line_end: &'static str,
    /// The name that its link gets if that is expanded.
    pub link_name: Option<String>,
    /// One for each stride, from the second on.
    milestones: OnceCell<Box<[Milestone]>>,
}

impl Placed {
    pub fn new(
        block: Block,
        lines_before: usize,
        entries_before: usize,
        line_end: &'static str,
    ) -> Self {
        Self {
            block,
            lines_before,
            entries_before,
            line_end,
            link_name: None,
            milestones: OnceCell::new(),
        }
    }

    pub fn inherit(&mut self, heritage: &Heritage) {
        if let Some(heir) = self.block.inheriting(heritage) {
            self.block = heir;
        }
    }

    pub fn position(&self, offset: usize) -> Position {
        let from = match (offset / STRIDE).checked_sub(1) {
            Some(index) => self.milestones.get_or_init(|| self.milestones())[index],
            None => Milestone::below(self.lines_before),
        };
        from.advanced_to(offset, &self.block.text).position
    }

    fn milestones(&self) -> Box<[Milestone]> {
        let (text, mut last) = (&*self.block.text, Milestone::below(self.lines_before));
        let next = |stride: usize| {
            let offset = text.floor_char_boundary(stride * STRIDE);
            // The two halves of a CRLF would each count as a line end.
            let splits_line_end = text[..offset].ends_with('\r');
            last = last.advanced_to(offset - usize::from(splits_line_end), text);
            last
        };
        (1..=text.len() / STRIDE).map(next).collect()
    }

    pub fn line(&self, offset: usize) -> usize {
        self.position(offset).line
    }

    /// For each line of answer that the block is due: a puzzle, or the word that stands for it.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<&Puzzle, &'static str>> {
        let puzzle = |grid| match self.block.body(grid) {
            Some(body) if body.is_intact() => Ok(&body.puzzle),
            Some(body) if body.lack() == Some(Lack::Unknown) => Err("unknown"),
            _ => Err("invalid"),
        };
        let too_long_line = self.block.is_past_limit().then_some(Err("invalid"));
        (0..self.block.grids.len()).map(puzzle).chain(too_long_line)
    }

    /// They may belong to no grid, so that one is answered without them.
    pub fn has_bad_rules(&self) -> bool {
        self.block.head().problems.iter().any(|problem| problem.code == Code::BadRule)
    }

    /// "file:3:1: error: …"
    pub fn complaint(&self, file: &str, offset: usize, message: impl Display) -> String {
        let Position { line, column } = self.position(offset);
        format!("{file}:{line}:{column}: error: {message}")
    }

    /// A complaint for each part of the block's grids, rules or lines that can't be read.
    pub fn unreadable(&self, file: &str) -> Vec<String> {
        if self.block.body(0).is_some_and(|body| body.lack() == Some(Lack::Inherited)) {
            let message =
                "the rules that this grid inherits are unknown; `sudoku-ls check` says why";
            return vec![self.complaint(file, self.block.grids[0].span.start(), message)];
        }
        let problems = &self.block.head().problems;
        if problems.is_empty() {
            return Vec::new();
        }
        let grid_lines = self.block.grid_lines();
        let is_relevant = |problem: &&Problem| {
            matches!(problem.code, Code::Limit | Code::BadRule)
                || grid_lines.is_some_and(|lines| lines.touches(problem.span.start()))
        };
        let complain =
            |problem: &Problem| self.complaint(file, problem.span.start(), &problem.message);
        problems.iter().filter(is_relevant).map(complain).collect()
    }
}
