//! The rows that make one grid, the gaps between them, and the guesses that they rest on.

/// How to take the lines that may or may not be rows.
#[derive(Clone, Copy, PartialEq)]
pub struct Guess {
    pub hollows: Hollows,
    pub oddities: Oddities,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hollows {
    AreRows,
    AreGaps,
    /// One between two bands is a gap, and the others are rows.
    PartBands,
}

/// Slips and prose between rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Oddities {
    EndTheGrid,
    /// Slips were typed on the lines between rows.
    AreStrays,
    /// One is a row that is being typed.
    IncludeARow,
}

/// The lines between two rows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    pub blanks: usize,
    pub rules: usize,
    /// Those of the rules that are as long as a row.
    pub edges: usize,
    /// The line of the last rule.
    pub rule: Option<usize>,
}

impl Gap {
    pub fn is_empty(self) -> bool {
        self.blanks + self.rules == 0
    }

    pub fn is_wider_than(self, other: Self) -> bool {
        self.blanks > other.blanks || self.rules > other.rules
    }
}

#[derive(Clone, Copy)]
pub struct Member {
    pub line: usize,
    pub gap_above: Gap,
}

#[derive(Default)]
pub struct Group {
    pub rows: Vec<Member>,
    /// How many grids right below have all their rows.
    pub whole_below: usize,
    /// Whether another guess could give another group.
    pub met_hollow: bool,
    pub met_oddity: bool,
}

impl Group {
    /// Among the first so many rows.
    pub fn widest_gap(&self, rows: usize) -> Gap {
        let mut widest = Gap::default();
        for Member { gap_above, .. } in &self.rows[..rows] {
            widest.blanks = widest.blanks.max(gap_above.blanks);
            widest.rules = widest.rules.max(gap_above.rules);
        }
        widest
    }

    /// How many the first so many rows make.
    pub fn paragraphs(&self, rows: usize) -> usize {
        1 + self.rows[..rows].iter().filter(|row| !row.gap_above.is_empty()).count()
    }

    /// Then a row too many is a paragraph of its own. One gap may have been lost.
    pub fn has_gap_after_each_row(&self) -> bool {
        let gaps = self.rows.iter().filter(|row| !row.gap_above.is_empty()).count();
        gaps + 2 >= self.rows.len() && gaps > 1
    }
}
