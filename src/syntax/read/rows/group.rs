//! Finds the rows that make one grid.
//!
//! Names, `@` lines and titles always end a grid. Between those, rules and blank lines cut the
//! rows into **paragraphs**, which are taken whole: the grid ends after the one that brings it
//! nearest to its size. So a row too few or too many can't move a band into the next grid.

use super::dialect::{Cut, Fit, Row};
use super::table::Table;
use crate::sudoku::Shape;

/// How far to look for the end of a run of grids that have nothing between them.
const GRIDS_AHEAD: usize = 32;
/// Any narrow table fits many sets of columns, and each would look that far.
const GRIDS_AHEAD_IN_COLUMNS: usize = 3;
/// More lines than this between two rows are no part of a frame.
const LONGEST_GAP: usize = 8;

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
    edges: usize,
    /// The line of the last rule.
    pub rule: Option<usize>,
}

impl Gap {
    pub fn is_empty(self) -> bool {
        self.blanks + self.rules == 0
    }

    fn is_wider_than(self, other: Self) -> bool {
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

/// What a line is to the grid, once the guess has been applied.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Row,
    /// A row within a grid, but no reason to start another.
    WeakRow,
    Blank,
    Rule,
    Comment,
    End,
}

/// The group whose first row is at a line.
pub fn group(table: &mut Table, first: usize, guess: Guess, is_counted: bool) -> Group {
    let size = table.dialect.size;
    let most = match table.dialect.cut {
        _ if is_counted => size,
        Cut::Columns(_) => size * GRIDS_AHEAD_IN_COLUMNS,
        _ => size * GRIDS_AHEAD,
    };
    let group = Group { rows: Vec::with_capacity(size), ..Group::default() };
    let mut walk = Walk { table, guess, size, most, next: first, group, has_odd_row: false };
    walk.take_paragraphs();
    walk.group
}

struct Walk<'a, 'b, 'c> {
    table: &'c mut Table<'a, 'b>,
    guess: Guess,
    size: usize,
    most: usize,
    /// The line to look at.
    next: usize,
    group: Group,
    has_odd_row: bool,
}

impl Walk<'_, '_, '_> {
    fn count(&self) -> usize {
        self.group.rows.len()
    }

    /// The height of the first paragraph, if that could be a band's.
    fn band(&self) -> usize {
        let first = self.group.rows.iter().skip(1).position(|row| !row.gap_above.is_empty());
        match first.map(|rows_after_first| rows_after_first + 1) {
            Some(height)
                if Shape::new(height, self.size / height)
                    .is_some_and(|shape| shape.size() == self.size) =>
            {
                height
            }
            _ => Shape::of_size(self.size).map_or(self.size, Shape::height),
        }
    }

    fn take_paragraphs(&mut self) {
        self.take_paragraph(Gap::default());
        // How many rows to reach: a grid's, unless the end of the first can't be told.
        let mut goal = self.size;
        while self.count() > 0
            && (self.count() < goal || self.count() == goal && self.has_gap_after_each_row())
        {
            let had = self.count();
            let gap = self.pass_gap();
            self.take_paragraph(gap);
            if !self.belongs(had, goal, gap) {
                self.group.rows.truncate(had);
                break;
            }
            // Framed grids without edges, one right below the other, share a paragraph.
            let (band, added) = (self.band(), self.count() - had);
            if added == 2 * band && (had + band).abs_diff(goal) <= 1 {
                self.group.rows.truncate(had + band);
                return;
            }
            // If that one has a row too few or too many, it could be either grid's.
            if self.count() + 1 >= goal + band
                && gap.blanks == 0
                && !self.count().is_multiple_of(self.size)
            {
                goal += self.size;
            }
        }
        // A run too long to see the end of is taken on trust.
        if self.count() > self.size
            && (self.count().is_multiple_of(self.size) || self.count() >= self.most)
        {
            self.group.whole_below = self.count() / self.size - 1;
            self.group.rows.truncate(self.size);
        }
    }

    fn take_paragraph(&mut self, mut gap_above: Gap) {
        while self.count() < self.most.max(self.size + usize::from(!gap_above.is_empty())) {
            let is_between_grids = self.count() > 0 && self.count().is_multiple_of(self.size);
            match self.role(gap_above) {
                Role::Row => {}
                Role::WeakRow if !is_between_grids => {}
                _ => break,
            }
            self.has_odd_row |= matches!(self.table.fit(self.next), Fit::Odd | Fit::Slip);
            self.group
                .rows
                .push(Member { line: self.next, gap_above: std::mem::take(&mut gap_above) });
            self.next += 1;
        }
    }

    fn pass_gap(&mut self) -> Gap {
        let mut gap = Gap::default();
        for _ in 0..LONGEST_GAP {
            match self.role(gap) {
                Role::Blank => gap.blanks += 1,
                Role::Rule => {
                    let row_length = self
                        .group
                        .rows
                        .last()
                        .map_or(0, |last| self.table.row(last.line).span().len());
                    gap.edges +=
                        usize::from(self.table.row(self.next).line.span.len() >= row_length);
                    (gap.rules, gap.rule) = (gap.rules + 1, Some(self.next));
                }
                Role::Comment => {}
                Role::Row | Role::WeakRow | Role::End => break,
            }
            self.next += 1;
        }
        gap
    }

    fn role(&mut self, gap_above: Gap) -> Role {
        let fit = self.table.fit(self.next);
        let is_inside = !self.count().is_multiple_of(self.size);
        match fit {
            Fit::Row => Role::Row,
            Fit::Doubtful | Fit::Damaged => Role::WeakRow,
            Fit::Hollow => self.role_of_hollow(gap_above),
            Fit::Slip | Fit::Odd if is_inside => {
                self.group.met_oddity = true;
                match self.guess.oddities {
                    Oddities::AreStrays if fit == Fit::Slip => Role::Blank,
                    Oddities::IncludeARow
                        if !self.has_odd_row && (fit == Fit::Slip || gap_above.blanks == 0) =>
                    {
                        Role::WeakRow
                    }
                    _ => Role::End,
                }
            }
            Fit::Blank => Role::Blank,
            Fit::Rule => Role::Rule,
            Fit::Comment => Role::Comment,
            Fit::Slip | Fit::Odd | Fit::Boundary => Role::End,
        }
    }

    fn role_of_hollow(&mut self, gap_above: Gap) -> Role {
        self.group.met_hollow = true;
        let row = self.table.row(self.next);
        let is_gap = match self.guess.hollows {
            Hollows::AreRows => false,
            Hollows::AreGaps => true,
            Hollows::PartBands => {
                self.count() > 0 && self.count().is_multiple_of(self.band()) && gap_above.is_empty()
            }
        };
        if is_gap {
            if row.line.text().trim().is_empty() { Role::Blank } else { Role::Rule }
        } else if row.may_be_border() || row.cells.len() != self.size {
            Role::WeakRow
        } else {
            Role::Row
        }
    }

    /// Then a row too many is a paragraph of its own.
    fn has_gap_after_each_row(&self) -> bool {
        let gaps = self.group.rows.iter().filter(|row| !row.gap_above.is_empty()).count();
        gaps + 2 >= self.count() && gaps > 1
    }

    /// Whether the last paragraph, below `gap`, goes on with the `had` rows above it.
    fn belongs(&mut self, had: usize, goal: usize, gap: Gap) -> bool {
        let (added, band) = (self.count() - had, self.band());
        let is_last_band_and_first = gap.blanks == 0 && added == 2 * had;
        if added == 0 || added.is_multiple_of(self.size) && !is_last_band_and_first {
            return false;
        }
        if gap.blanks > 0 && !self.may_be_one_grid(had) {
            return false;
        }
        let widest = self.widest_gap(had);
        if had == goal {
            return added == 1
                && !gap.is_wider_than(widest)
                && self.stands_before_wider_gap(widest);
        }
        // The bottom of one frame, and the top of the next.
        let is_two_edges = gap.edges >= 2 && gap.rules > widest.rules && !widest.is_empty();
        if is_two_edges && !(had == band && self.has_gap_after_each_row()) {
            return false;
        }
        // A rule alone binds its rows together.
        if gap.blanks == 0 {
            return true;
        }
        // A single row would make the grid whole, but may be the first of the next.
        if had + 1 == goal && added == 1 && gap.blanks > widest.blanks {
            let narrower = Gap { blanks: gap.blanks - 1, rules: usize::MAX, ..gap };
            return self.looks_like_row_above(had) && self.stands_before_wider_gap(narrower);
        }
        let is_between_bands = had.is_multiple_of(band);
        if goal > self.size || !is_between_bands && !self.looks_like_row_above(had) {
            return false;
        }
        let comes_nearer = self.count().abs_diff(goal) < goal - had;
        let runs_into_next_grid = added == 2 * band && had + band == goal;
        comes_nearer
            || runs_into_next_grid
            || is_between_bands && self.count().is_multiple_of(self.size)
    }

    fn row(&self, index: usize) -> &Row<'_> {
        self.table.row(self.group.rows[index].line)
    }

    /// Whether a row has the punctuation of the one before it.
    fn looks_like_row_above(&self, index: usize) -> bool {
        let separator = |index| self.row(index).gaps().map(str::trim).find(|gap| !gap.is_empty());
        separator(index - 1) == separator(index)
    }

    /// Whether the rows before `split` and those after may be of one size. Damaged rows alone are
    /// more likely a grid of another.
    fn may_be_one_grid(&self, split: usize) -> bool {
        let is_sound =
            |index| matches!(self.row(index).fit, Fit::Row | Fit::Hollow | Fit::Doubtful);
        let is_near = |index| !self.row(index).is_far_from(self.size);
        let both_have_sound_rows = (0..split).any(is_sound) && (split..self.count()).any(is_sound);
        both_have_sound_rows || self.looks_like_row_above(split) && is_near(0) && is_near(split)
    }

    /// Among the first so many rows.
    fn widest_gap(&self, rows: usize) -> Gap {
        let mut widest = Gap::default();
        for Member { gap_above, .. } in &self.group.rows[..rows] {
            widest.blanks = widest.blanks.max(gap_above.blanks);
            widest.rules = widest.rules.max(gap_above.rules);
        }
        widest
    }

    /// Whether no more rows follow, or only after a gap wider than this.
    fn stands_before_wider_gap(&mut self, narrow: Gap) -> bool {
        let resume = self.next;
        let gap = self.pass_gap();
        let has_ended = self.role(gap) == Role::End;
        self.next = resume;
        has_ended || gap.is_wider_than(narrow)
    }
}
