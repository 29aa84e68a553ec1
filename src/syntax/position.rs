//! From offsets to the lines and columns that messages name.

use super::lines;

/// Both count from 1, and columns are characters.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// An offset whose position is known.
#[derive(Clone, Copy)]
pub struct Milestone {
    pub offset: usize,
    pub position: Position,
}

impl Milestone {
    /// The start of a text, below so many lines of its file.
    pub fn below(lines: usize) -> Self {
        Self { offset: 0, position: Position { line: lines + 1, column: 1 } }
    }

    /// To an offset that is no earlier than its own.
    pub fn advanced_to(self, offset: usize, text: &str) -> Self {
        let (passed, mut position, mut line_start) = (&text[self.offset..offset], self.position, 0);
        for (line, next) in lines(passed) {
            if next > line.end() {
                position = Position { line: position.line + 1, column: 1 };
                line_start = next;
            }
        }
        position.column += passed[line_start..].chars().count();
        Self { offset, position }
    }
}
