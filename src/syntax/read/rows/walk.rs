//! Walks down the lines of a table, taking rows and passing the gaps between them.

use super::group::{Gap, Group, Guess, Hollows, Member, Oddities};
use super::row::{Fit, LONGEST_SLIP, Row};
use super::table::Table;
use crate::sudoku::Shape;
use crate::syntax::read::line::Kind;

/// More lines than this between two rows are no part of a frame.
const LONGEST_GAP: usize = 8;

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

pub struct Walk<'a, 'b, 'c> {
    table: &'c mut Table<'a, 'b>,
    guess: Guess,
    pub size: usize,
    /// How many rows to take at most.
    most: usize,
    /// The line to look at.
    next: usize,
    pub group: Group,
    has_odd_row: bool,
}

impl<'a, 'b, 'c> Walk<'a, 'b, 'c> {
    pub fn new(table: &'c mut Table<'a, 'b>, first: usize, guess: Guess, most: usize) -> Self {
        let size = table.dialect.size;
        let group = Group { rows: Vec::with_capacity(size), ..Group::default() };
        Self { table, guess, size, most, next: first, group, has_odd_row: false }
    }

    /// One of the rows that have been taken.
    pub fn row(&self, index: usize) -> &Row<'a> {
        self.table.row(self.group.rows[index].line)
    }

    /// How many rows have been taken.
    pub fn count(&self) -> usize {
        self.group.rows.len()
    }

    /// The same, with two halves of a row as one, and a line of two rows as two.
    pub fn meant_count(&self) -> usize {
        let (mut count, mut half) = (0, None);
        for row in (0..self.count()).map(|index| self.row(index)) {
            let cells = row.cells.len();
            let completes_half =
                half.take().is_some_and(|half: usize| (half + cells).abs_diff(self.size) <= 1);
            if row.is_two_rows(self.size) {
                count += 2;
            } else if !completes_half || cells == self.size {
                count += 1;
                half = (1..self.size).contains(&cells).then_some(cells);
            }
        }
        count
    }

    /// The height of the first paragraph, if that could be a band's.
    pub fn band(&self) -> usize {
        let first = self.group.rows.iter().skip(1).position(|row| !row.gap_above.is_empty());
        let is_intact =
            |height: usize| (0..height).all(|index| !self.row(index).is_far_from(self.size));
        match first.map(|rows_after_first| rows_after_first + 1) {
            Some(height)
                if is_intact(height)
                    && Shape::new(height, self.size / height)
                        .is_some_and(|shape| shape.size() == self.size) =>
            {
                height
            }
            _ => Shape::of_size(self.size).map_or(self.size, Shape::height),
        }
    }

    /// Whether no more rows follow, or only after a gap wider than this.
    pub fn stands_before_wider_gap(&mut self, narrow: Gap) -> bool {
        let resume = self.next;
        let gap = self.pass_gap();
        let has_ended = self.role(gap) == Role::End;
        self.next = resume;
        has_ended || gap.is_wider_than(narrow)
    }

    /// How many more rows follow with only rules between them.
    pub fn rows_below_rules(&mut self) -> usize {
        let mut rows = 0;
        for index in self.next..self.next + 2 * self.size {
            match self.table.fit(index) {
                Fit::Row | Fit::Hollow => rows += 1,
                Fit::Rule => {}
                _ => break,
            }
        }
        rows
    }

    fn is_title(&self) -> bool {
        let line = self.table.row(self.next).line;
        line.content.len() > 1
            && (line.may_be_title() || line.kind == Kind::Prose && line.text().contains(' '))
    }

    /// Whether the next line is about as long as the last row, and starts as no title does.
    fn looks_like_last_row(&self) -> bool {
        let (line, last) = (self.table.row(self.next).line, self.row(self.count() - 1).line);
        let is_title = line.has_prose() && line.text().starts_with(char::is_alphabetic);
        line.span.len().abs_diff(last.span.len()) <= LONGEST_SLIP && !is_title
    }

    /// Takes the rows up to the next gap.
    pub fn take_paragraph(&mut self, mut gap_above: Gap) {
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

    pub fn pass_gap(&mut self) -> Gap {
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
            // Below a blank line, `17` and `=== 17 ===` are the next grid's title.
            Fit::Slip if gap_above.blanks > 0 && self.is_title() => Role::End,
            Fit::Slip | Fit::Odd if is_inside => {
                self.group.met_oddity = true;
                match self.guess.oddities {
                    Oddities::AreStrays if fit == Fit::Slip => Role::Blank,
                    Oddities::IncludeARow
                        if !self.has_odd_row
                            && (fit == Fit::Slip
                                || gap_above.blanks == 0
                                || self.looks_like_last_row()) =>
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
}
