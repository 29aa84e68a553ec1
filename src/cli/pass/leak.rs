//! Keeps the declarations of one file from changing the grids of the next, in a joined output.
//!
//! No line takes a declaration back. So each block is read both ways, and one that would be
//! misread gets a declaration that says what it meant:
//!
//! ```text
//! @symbols ABCD
//! A.....B..C.....D
//!
//! @ # second.sudoku
//! @symbols 1234        this line is added
//! 1.....2..3.....4
//! ```

use crate::cli::restating::restatements;
use crate::sudoku::Puzzle;
use crate::syntax::{Block, Context, Declarations, read_block};

/// A file that follows declarations which it doesn't have itself.
pub struct Leak {
    /// As the file reads alone.
    own: Context,
    /// As it reads in the output.
    joined: Context,
}

impl Leak {
    pub fn new(own: Context, in_force: Declarations) -> Self {
        Self { own, joined: in_force.into() }
    }

    pub fn in_force(&self) -> &Declarations {
        &self.joined.declared
    }

    /// The file's next blocks, with the declarations that they need. `None` if none will do.
    pub fn mend(&mut self, mut text: &str) -> Option<String> {
        let mut mended = String::new();
        while !text.is_empty() {
            let (block, _) = read_block(text, &mut self.own);
            let (blank_lines, rest) = block.text.split_at(block.leading_blank_lines());
            mended += blank_lines;
            mended += &self.declarations_for(&block, text)?.replace('\n', block.line_end());
            mended += rest;
            text = &text[block.text.len()..];
        }
        Some(mended)
    }

    /// The lines that must stand above the block at the start of `text`. Moves past both.
    fn declarations_for(&mut self, block: &Block, text: &str) -> Option<String> {
        let restated =
            block.body(0).map(|body| restatements(body.shape(), &body.symbols, self.in_force()));
        // A grid that can't be read has been reported, and has no reading to keep.
        let is_unreadable = puzzles(block).any(|puzzle| puzzle.is_none());
        for declarations in [String::new()].into_iter().chain(restated.into_iter().flatten()) {
            let mut context = self.joined.clone();
            if !declarations.is_empty() {
                read_block(&declarations, &mut context);
            }
            let (joined, _) = read_block(text, &mut context);
            if is_unreadable || puzzles(&joined).eq(puzzles(block)) {
                self.joined = context;
                return Some(declarations);
            }
        }
        None
    }
}

fn puzzles(block: &Block) -> impl Iterator<Item = Option<&Puzzle>> {
    (0..block.grids.len()).map(|grid| Some(&block.intact(grid)?.puzzle))
}
