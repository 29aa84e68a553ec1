//! Proposes the readings that the lines allow, the plainest first, until one is beyond doubt.

use super::Start;
use super::choose::Choice;
use super::columns::{Columns, are_spaced_alike};
use super::dialect::{Cut, Dialect};
use super::fields::Fields;
use super::group::{Guess, Hollows, Oddities};
use super::labels::{Labels, is_header};
use super::paragraphs::group;
use super::reading::Reading;
use super::row::{Fit, Row};
use super::table::Table;
use crate::sudoku::{MAX_SIZE, SIZES};
use crate::syntax::punctuation::is_bar;

use crate::syntax::read::cells::{
    Token, characters, has_list_of_marks, most_common_foreign, separates, words,
};
use crate::syntax::read::line::{Kind, Line, Lines};
use crate::syntax::{Declarations, is_empty_symbol};

/// This many rows show a layout, even if one is a title and another has a typo.
const SAMPLE_ROWS: usize = 4;
/// The lines of the largest grid with a rule after each row, and some labels.
const MOST_LINES: usize = 2 * MAX_SIZE + 4;
/// How many titles in a row may look like damaged rows.
const MOST_TITLES: usize = 2;
/// `&` parts the cells of a table in TeX.
const FIELD_SEPARATORS: [char; 5] = [',', ';', '\t', '|', '&'];
/// Stand-ins that would otherwise separate cells, or start a comment.
const PUNCTUATION_STAND_INS: [&str; 3] = ["+", ":", "#"];

pub fn offer_readings(lines: &mut Lines, start: Start, choice: &mut Choice) {
    let declared = &start.context.declared;
    let sample = sample(lines, start.line, SAMPLE_ROWS, declared);
    if sample.is_empty() {
        return;
    }
    let mut proposer = Proposer { lines, start, sample: &sample, choice };
    proposer.try_cuts(Labels::NONE, None);
    proposer.try_columns(Labels::NONE);
    if proposer.choice.is_beyond_doubt() {
        return;
    }
    let rows: Vec<Line> = sample.iter().copied().filter(|line| line.kind != Kind::Hollow).collect();
    let labels = Labels::possible(&rows);
    for &labels in &labels {
        proposer.try_cuts(labels, None);
        proposer.try_columns(labels);
    }
    if proposer.choice.is_beyond_doubt() {
        return;
    }
    let stand_ins = proposer.stand_ins();
    for labels in [Labels::NONE].into_iter().chain(labels) {
        for &stand_in in &stand_ins {
            proposer.try_cuts(labels, Some(stand_in));
        }
    }
}

/// The first lines that may be rows: those that have cells, and then the hollow ones.
pub fn sample<'a>(
    lines: &mut Lines<'a>,
    start: usize,
    wanted: usize,
    declared: &Declarations,
) -> Vec<Line<'a>> {
    let (mut rows, mut hollows) = (Vec::with_capacity(wanted), Vec::new());
    for index in start..start + MOST_LINES {
        let Some(line) = lines.get(index) else { break };
        match line.kind {
            _ if line.may_be_row(declared) => rows.push(line),
            Kind::Hollow => hollows.push(line),
            Kind::Blank if !line.span.is_empty() => hollows.push(line),
            Kind::Blank | Kind::Rule | Kind::Comment => {}
            _ => break,
        }
        if rows.len() == wanted {
            break;
        }
    }
    hollows.truncate(wanted);
    rows.extend(hollows);
    rows
}

struct Proposer<'a, 'b> {
    lines: &'b mut Lines<'a>,
    start: Start<'b>,
    sample: &'b [Line<'a>],
    choice: &'b mut Choice,
}

impl<'a> Proposer<'a, '_> {
    fn try_cuts(&mut self, labels: Labels, stand_in: Option<&'a str>) {
        let dialect = |cut| Dialect { cut, size: 0, labels, stand_in };
        self.try_sizes(dialect(Cut::Characters));
        self.try_sizes(dialect(Cut::Words));
        if !self.choice.is_beyond_doubt()
            && self.sample.iter().any(|line| has_list_of_marks(line.content_text()))
        {
            self.try_sizes(dialect(Cut::Lists { among_words: true }));
            self.try_sizes(dialect(Cut::Lists { among_words: false }));
        }
        for separator in FIELD_SEPARATORS {
            let separates = |character| separates(separator, character);
            if self.choice.is_beyond_doubt()
                || !self.sample.iter().any(|line| line.text().matches(separates).nth(2).is_some())
            {
                continue;
            }
            let has_double_bars =
                separator == '|' && self.sample.iter().any(|line| line.text().contains("||"));
            for doubles_bars in [false, true].into_iter().take(1 + usize::from(has_double_bars)) {
                for (leading, trailing) in
                    [(false, false), (false, true), (true, true), (true, false)]
                {
                    self.try_sizes(dialect(Cut::Fields(Fields {
                        separator,
                        leading,
                        trailing,
                        doubles_bars,
                    })));
                }
            }
        }
    }

    /// Tries each size that a line of the sample has.
    fn try_sizes(&mut self, dialect: Dialect<'a>) {
        let mut tried = [false; MAX_SIZE + 1];
        for &line in self.sample {
            if self.choice.is_beyond_doubt() {
                return;
            }
            for size in dialect.widths(line) {
                if SIZES.contains(&size) && !std::mem::replace(&mut tried[size], true) {
                    self.try_dialect(Dialect { size, ..dialect });
                }
            }
        }
    }

    /// The symbols that these rows might write for an empty cell, besides the usual ones.
    fn stand_ins(&mut self) -> Vec<&'a str> {
        let declared = &self.start.context.declared;
        let is_foreign =
            |text: &&str| matches!(Token::of(text, 9, declared), Token::Foreign | Token::Letter(_));
        let mut stand_ins = Vec::new();
        for cut in [words, characters] {
            let texts = self.sample.iter().flat_map(|line| {
                cut(line.source, line.content, None).map(|cell| cell.of(line.source))
            });
            let common = most_common_foreign(texts.filter(is_foreign));
            stand_ins.extend(common.filter(|&(_, count)| count > 1).map(|(symbol, _)| symbol));
        }
        // These change the cut, so a few of them far down matter too.
        let rows = sample(self.lines, self.start.line, MAX_SIZE, declared);
        let is_used = |symbol: &&str| {
            rows.iter().flat_map(|line| line.text().matches(*symbol)).nth(1).is_some()
        };
        stand_ins.extend(PUNCTUATION_STAND_INS.into_iter().filter(is_used));
        stand_ins.sort_unstable();
        stand_ins.dedup();
        stand_ins
    }

    fn try_columns(&mut self, labels: Labels) {
        if self.choice.is_beyond_doubt() {
            return;
        }
        let has_dots = |line: &&Line| line.content_text().contains(['.', '_', ',']);
        let is_spaced = self.sample.iter().any(|line| line.content_text().contains(' '));
        if !is_spaced || self.sample.iter().filter(has_dots).count() * 2 > self.sample.len() {
            return;
        }
        let rows = || {
            self.sample.iter().map(|line| (line.source, labels.split(line.source, line.content).0))
        };
        let indents = rows().map(|(source, row)| row.len() - row.of(source).trim_start().len());
        let indent = indents.min().unwrap_or(0);
        let all_rows = sample(self.lines, self.start.line, MAX_SIZE, &self.start.context.declared);
        let is_framed = self.sample.iter().any(|line| line.text().contains(is_bar));
        if !is_framed && are_spaced_alike(all_rows.iter().map(Line::content_text)) {
            return;
        }
        let longest = all_rows.iter().map(|line| line.content.len()).max().unwrap_or(0);
        let mut tried = Vec::new();
        for (source, row) in rows().filter(|(source, row)| !row.of(source).trim().is_empty()) {
            if self.choice.is_beyond_doubt() {
                return;
            }
            for (size, columns) in Columns::fitting(source, row, indent) {
                let fits = rows().filter(|&(source, row)| columns.cut(source, row, size).is_some());
                // Any few lines of indented code fit the columns of a large grid.
                let has_enough_rows = is_framed || size <= 9 || all_rows.len() * 3 >= size;
                if has_enough_rows
                    && columns.is_reached_by(longest, size)
                    && !tried.contains(&(size, columns))
                    && !self.choice.is_beyond_doubt()
                {
                    tried.push((size, columns));
                    if fits.take(self.sample.len().div_ceil(2)).count() * 2 >= self.sample.len() {
                        self.try_dialect(Dialect {
                            cut: Cut::Columns(columns),
                            size,
                            labels,
                            stand_in: None,
                        });
                    }
                }
            }
        }
    }

    /// Tries each line that may be the first row.
    fn try_dialect(&mut self, dialect: Dialect<'a>) {
        let start = self.start;
        let mut table = Table::new(self.lines, start.line, dialect, &start.context.declared);
        let mut titles = 0;
        for first in start.line..start.line + dialect.size + MOST_TITLES {
            let fit = table.fit(first);
            match fit {
                Fit::Comment | Fit::Blank if first == start.line => return,
                Fit::Rule | Fit::Comment | Fit::Blank => continue,
                Fit::Odd | Fit::Damaged if is_header(table.row(first).line, dialect.size) => {
                    continue;
                }
                Fit::Odd | Fit::Slip | Fit::Boundary => return,
                Fit::Row | Fit::Doubtful | Fit::Damaged | Fit::Hollow => {}
            }
            try_guesses(&mut table, start, first, self.choice);
            // If such a line is a title, reading starts again below it.
            if fit == Fit::Damaged && table.row(first).is_far_from(dialect.size) {
                return;
            }
            // A spreadsheet may have any number of empty rows above its grid.
            titles += usize::from(fit != Fit::Hollow || matches!(dialect.cut, Cut::Columns(_)));
            if self.choice.is_beyond_doubt()
                || titles > MOST_TITLES
                || fit == Fit::Row && !may_stand_above(&mut table, first)
            {
                return;
            }
        }
    }
}

fn try_guesses(table: &mut Table, start: Start, first: usize, choice: &mut Choice) {
    let is_counted = start.context.counted_grids > 0;
    for hollows in [Hollows::AreRows, Hollows::AreGaps, Hollows::PartBands] {
        let mut met_hollow = false;
        for oddities in [Oddities::EndTheGrid, Oddities::AreStrays, Oddities::IncludeARow] {
            let guess = Guess { hollows, oddities };
            let group = group(table, first, guess, is_counted);
            met_hollow |= group.met_hollow;
            if let Some(reading) = Reading::of(table, start, &group, guess) {
                choice.offer(reading);
            }
            if !group.met_oddity || choice.is_beyond_doubt() {
                break;
            }
        }
        if !met_hollow || choice.is_beyond_doubt() {
            return;
        }
    }
}

/// Whether a sound row may be the labels of the columns, or a number that serves as a title.
/// It must differ from the rows below, or else it is one row too many.
fn may_stand_above(table: &mut Table, index: usize) -> bool {
    let line = table.row(index).line;
    let is_header = is_header(line, table.dialect.size);
    let has_words = line.content_text().contains(char::is_alphabetic);
    if !is_header && !line.may_be_title() && !has_words {
        return false;
    }
    if table.fit(index + 1) != Fit::Row {
        return is_header;
    }
    let (own, below) = (table.row(index), table.row(index + 1));
    let indent = |row: &Row| row.span().start() - row.line.span.start();
    let is_set_otherwise = !own.gaps().eq(below.gaps()) || indent(own) != indent(below);
    let has_digits =
        |line: Line| line.content_text().contains(|character: char| character.is_ascii_digit());
    if !is_header && has_words {
        // `640x480:24 JPG` has nine cells and a remark.
        return is_set_otherwise && line.has_prose();
    }
    if !is_header {
        let is_one_number = !line.content_text().trim().contains(char::is_whitespace);
        return is_one_number
            && (is_set_otherwise || line.text().contains('0') && below.line.text().contains('.'));
    }
    // A solution may start with `1 2 3 …`, but a puzzle hardly does.
    is_set_otherwise
        || has_digits(below.line) != has_digits(line)
        || (1..=table.dialect.size).any(|down| {
            table.fit(index + down) == Fit::Row
                && table.row(index + down).texts().any(is_empty_symbol)
        })
}
