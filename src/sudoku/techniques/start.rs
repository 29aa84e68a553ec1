//! What solving by techniques starts from.

use crate::sudoku::{Grid, Marks, Rules};

#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    /// If there are any, no other digit is a candidate.
    pub marks: Option<&'a Marks>,
    /// Whether the digits alone have several solutions. Then a mark may be absent for no other
    /// reason than that the setter left it out.
    pub marks_are_clues: bool,
}

impl<'a> From<&'a Grid> for Start<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, rules: &Rules::CLASSIC, marks: None, marks_are_clues: false }
    }
}
