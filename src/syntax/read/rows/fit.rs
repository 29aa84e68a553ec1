//! Judges how well a line fits a dialect.
//!
//! A row is **sound** if it has the right number of cells, and each is a digit or empty.

use super::dialect::{Cut, Dialect};
use super::fields::Fields;
use super::row::{Fit, LONGEST_SLIP, Row};
use crate::sudoku::MAX_SIZE;
use crate::syntax::read::cells::{Token, may_be_marks};
use crate::syntax::read::line::{Kind, Line, after_leading_words, before_remark};
use crate::syntax::{Declarations, Span, is_separator};

/// A drawn line has at least so many strokes: `--+---`.
const SHORTEST_RULE: usize = 5;

impl Dialect<'_> {
    pub fn row<'a>(&self, line: Line<'a>, declared: &Declarations) -> Row<'a> {
        let mut row =
            Row { line, fit: Fit::Row, cells: Vec::new(), label: None, has_leading_words: false };
        if let Some(fit) = self.fit_at_sight(line) {
            return Row { fit, ..row };
        }
        let (content, label) = self.labels.split(line.source, self.content(line));
        row.label = label;
        row.cells = self.cells_before_remark(line, content);
        let mut is_sound = self.is_sound(&row, declared);
        if !is_sound && let Some(led) = self.sound_row_after_words(&row, content, declared) {
            (row, is_sound) = (led, true);
        }
        row.fit = match line.kind {
            Kind::Hollow | Kind::Blank => self.fit_of_hollow(&row, declared),
            _ if is_sound => self.fit_of_sound(&row),
            Kind::Date => Fit::Odd,
            Kind::Name => Fit::Boundary,
            _ => self.fit_of_unsound(&mut row, content, declared),
        };
        row
    }

    /// For the lines that needn't be cut.
    pub fn fit_at_sight(&self, line: Line) -> Option<Fit> {
        let spaces_may_be_cells =
            matches!(self.cut, Cut::Columns(_) | Cut::Fields(Fields { separator: '\t', .. }));
        match line.kind {
            Kind::Blank if !spaces_may_be_cells => Some(Fit::Blank),
            // Among 25 letters, the X of `---X-` is a digit.
            Kind::Rule if self.size == MAX_SIZE && line.text().contains(['x', 'X']) => None,
            Kind::Rule => Some(Fit::Rule),
            Kind::Comment if !self.takes_comment_for_row(line) => Some(Fit::Comment),
            Kind::Directive if line.text().trim() == "@" => Some(Fit::Slip),
            Kind::Directive | Kind::Name if !line.may_hide_row => Some(Fit::Boundary),
            Kind::Fence | Kind::TooLong => Some(Fit::Boundary),
            _ => None,
        }
    }

    /// Whether the sign that starts a comment has another meaning in this dialect.
    fn takes_comment_for_row(&self, line: Line) -> bool {
        if !line.may_hide_row {
            return false;
        }
        let text = line.text().trim_start();
        if text.starts_with(';') {
            return matches!(self.cut, Cut::Fields(Fields { separator: ';', .. }));
        }
        let starts_with_spreadsheet_error = matches!(self.cut, Cut::Fields(_))
            && text.strip_prefix('#').is_some_and(|name| name.starts_with(char::is_uppercase));
        starts_with_spreadsheet_error || self.stand_in == Some("#")
    }

    /// The row of `start  5 3 . .`.
    fn sound_row_after_words<'a>(
        &self,
        row: &Row<'a>,
        content: Span,
        declared: &Declarations,
    ) -> Option<Row<'a>> {
        let rest = after_leading_words(row.line.source, content);
        // A word that takes up a field is a bad cell: `inf,,3,`.
        let fills_field = matches!(self.cut, Cut::Fields(fields) if !fields.leading && rest.of(row.line.source).starts_with(fields.separator));
        if rest == content || fills_field {
            return None;
        }
        let cells = self.cells_before_remark(row.line, rest);
        let led = Row { cells, has_leading_words: true, ..*row };
        self.is_sound(&led, declared).then_some(led)
    }

    fn is_sound(&self, row: &Row, declared: &Declarations) -> bool {
        row.cells.len() == self.size && self.foreign_count(row, declared) == 0
    }

    /// How many cells are neither digits nor empty.
    fn foreign_count(&self, row: &Row, declared: &Declarations) -> usize {
        let (mut foreign, mut letters, mut has_numerals) = (0, 0, false);
        for text in row.texts() {
            match Token::of(text, self.size, declared) {
                Token::Foreign | Token::Letter(_) if self.stand_in == Some(text) => {}
                Token::Foreign => foreign += usize::from(!may_be_marks(text, self.size, declared)),
                Token::Letter(_) => letters += 1,
                token => has_numerals |= token.is_numeral(),
            }
        }
        // Small grids are written in digits or in letters, never in both.
        let letters_are_foreign = self.size <= 9 && (has_numerals || row.cells.len() != self.size);
        if letters_are_foreign { foreign + letters } else { foreign }
    }

    fn fit_of_sound(&self, row: &Row) -> Fit {
        let is_compact =
            || self.cut == Cut::Characters && !row.line.content_text().trim().contains(' ');
        match row.line.kind {
            // `1.12.2024` may be nine cells, but not with a time after it.
            Kind::Date if is_compact() => Fit::Doubtful,
            Kind::Date => Fit::Odd,
            Kind::Name => Fit::Doubtful,
            _ if row.has_leading_words => Fit::Doubtful,
            _ if row.texts().all(|text| text.trim().is_empty()) => Fit::Hollow,
            _ => Fit::Row,
        }
    }

    /// A cell too few or too many still leaves an empty row: `___` among rows of four.
    fn fit_of_hollow(&self, row: &Row, declared: &Declarations) -> Fit {
        let slack = usize::from(!row.stroke().is_empty());
        let is_empty_row = row.cells.len().abs_diff(self.size) <= slack
            && row.texts().all(|text| text.trim() == row.stroke())
            && self.foreign_count(row, declared) == 0;
        match row.line.kind {
            _ if is_empty_row => Fit::Hollow,
            Kind::Blank => Fit::Blank,
            _ => Fit::Rule,
        }
    }

    /// Also takes a remark out of the row's cells.
    fn fit_of_unsound(&self, row: &mut Row, content: Span, declared: &Declarations) -> Fit {
        let line = row.line;
        // A line of `;` or `#` alone is a banner, unless it has just the length of a row.
        if line.kind == Kind::Comment && !line.text().contains(char::is_alphanumeric) {
            return Fit::Comment;
        }
        let before_words = before_remark(line.source, content);
        let has_words = before_words != content;
        if has_words && is_drawn(before_words.of(line.source), 0) {
            return Fit::Rule;
        }
        if line.content_text().trim().chars().nth(LONGEST_SLIP).is_none() {
            return Fit::Slip;
        }
        // A remark would add its letters to the cells of a short row.
        if has_words && self.size <= 9 && !matches!(self.cut, Cut::Fields(_)) {
            let cells = self.cells(line, before_words);
            if cells.len() * 2 > self.size && row.cells.len() != self.size {
                row.cells = cells;
            }
        }
        // Without joints, a line of about a row's length may as well be one: `---5---q-`.
        let has_joints =
            || ["-+", "+-", "==", "──", "━━", "══"].iter().any(|part| line.text().contains(part));
        if (row.cells.len().abs_diff(self.size) > 1 || has_joints())
            && is_drawn(line.content_text(), LONGEST_SLIP)
        {
            return Fit::Slip;
        }
        match line.kind {
            _ if self.is_mostly_cells(row, declared) => Fit::Damaged,
            Kind::Comment => Fit::Comment,
            Kind::Directive => Fit::Boundary,
            _ => Fit::Odd,
        }
    }

    fn is_mostly_cells(&self, row: &Row, declared: &Declarations) -> bool {
        let count = row.cells.len();
        let two_joined_rows = 2 * (self.size + 1);
        let is_number = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
        match self.cut {
            // A row that doesn't line up has no cells to count.
            Cut::Columns(_) if count == 0 => row.line.kind == Kind::Cells,
            _ if count > two_joined_rows => false,
            // Fields show that a row is meant, whatever they hold: `5E+00,3E+00,…`.
            Cut::Fields(_) if count == self.size && row.texts().all(is_number) => true,
            Cut::Fields(_) => self.foreign_count(row, declared) * 2 < count,
            _ => {
                let foreign = self.foreign_count(row, declared);
                foreign * 2 < count && foreign <= LONGEST_SLIP
            }
        }
    }
}

/// Whether the text is a drawn line but for so many slips.
fn is_drawn(text: &str, slips: usize) -> bool {
    let (mut strokes, mut run, mut longest_run, mut others) = (0, 0, 0, 0);
    for character in text.chars() {
        if matches!(character, '-' | '=' | '~' | '─' | '━' | '═') {
            (strokes, run) = (strokes + 1, run + 1);
            longest_run = longest_run.max(run);
        } else {
            run = 0;
            others += usize::from(!is_separator(character));
        }
        if others > slips {
            return false;
        }
    }
    longest_run > LONGEST_SLIP && strokes >= SHORTEST_RULE
}
