//! The lines ahead as one dialect sees them. Each is cut once, when it is first asked for.

use super::dialect::Dialect;
use super::row::{Fit, Row};
use crate::syntax::Declarations;
use crate::syntax::read::line::Lines;

pub struct Table<'a, 'b> {
    pub dialect: Dialect<'a>,
    pub declared: &'b Declarations,
    pub lines: &'b mut Lines<'a>,
    first: usize,
    rows: Vec<Row<'a>>,
}

impl<'a, 'b> Table<'a, 'b> {
    pub fn new(
        lines: &'b mut Lines<'a>,
        first: usize,
        dialect: Dialect<'a>,
        declared: &'b Declarations,
    ) -> Self {
        // Enough for a framed grid and the line after it.
        let rows = Vec::with_capacity(dialect.size + 8);
        Self { dialect, declared, lines, first, rows }
    }

    /// The end of the text is a boundary too.
    pub fn fit(&mut self, index: usize) -> Fit {
        while self.first + self.rows.len() <= index {
            let Some(line) = self.lines.get(self.first + self.rows.len()) else {
                return Fit::Boundary;
            };
            self.rows.push(self.dialect.row(line, self.declared));
        }
        self.row(index).fit
    }

    /// A line whose [`fit`](Self::fit) has been asked for, and is no boundary.
    pub fn row(&self, index: usize) -> &Row<'a> {
        &self.rows[index - self.first]
    }
}
