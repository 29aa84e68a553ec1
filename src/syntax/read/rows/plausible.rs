//! Weeds out the groups that no one meant: prose that happens to have a row's length, and
//! dialects that would pass a slip off as a style.

use super::columns::are_spaced_alike;
use super::dialect::Cut;
use super::fields::Fields;
use super::frame;
use super::gathered::{Empties, Rows};
use super::group::{Gap, Guess, Oddities};
use super::labels::{self, Labels, is_header};
use super::row::{Fit, Row};
use crate::sudoku::SIZES;
use crate::syntax::Span;
use crate::syntax::punctuation::is_bar;
use crate::syntax::read::cells::{has_list_of_marks, splits_minus_ones};
use crate::syntax::read::line::Kind;

/// Labels may be missing or out of order this many times.
const MOST_ODD_LABELS: usize = 2;
/// While someone types, a few cells may have `.` where spaces are the empty ones: one in this many.
const SPACES_PER_VISIBLE_EMPTY: usize = 8;

pub fn is_plausible(rows: &Rows, guess: Guess) -> bool {
    are_meant_as_grid(rows) && bear_out_dialect(rows) && bear_out(rows, guess)
}

/// Whether so much of a grid is there that it can't pass as titles or prose.
fn are_meant_as_grid(rows: &Rows) -> bool {
    let size = rows.size();
    // A first row may be far off, or have words, only if it makes the grid whole; and not both.
    let first = rows.all[0];

    let is_unlike_row = first.is_far_from(size) || first.cells.is_empty();
    let is_title = if is_unlike_row {
        let rows_meant = rows.all.len() + usize::from(first.is_two_rows(size));
        !rows.are_whole() && rows_meant != size || first.line.has_prose()
    } else {
        first.fit == Fit::Damaged && !rows.are_whole() && first.line.has_prose()
    };
    if is_title {
        return false;
    }
    let full_length = rows.count(|row| row.cells.len() == size && row.fit != Fit::Odd);
    let sound = rows.count(|row| row.fit == Fit::Row);
    if rows.are_whole() && full_length == size {
        let is_table = matches!(rows.table.dialect.cut, Cut::Fields(_)) && size >= 9;
        return is_table || rows.count(|row| row.fit == Fit::Damaged) * 3 <= size * 2;
    }
    let hollow = rows.count(|row| row.fit == Fit::Hollow);
    if (sound + hollow) * 3 < rows.all.len() {
        return false;
    }
    match sound {
        0 if rows.are_whole() && hollow + 1 == size => true,
        0 => {
            hollow * 2 > size
                && rows.count(|row| row.line.text().contains(is_bar)) == rows.all.len()
        }
        1 if hollow == 0 => {
            size >= 9
                && rows.all.iter().any(|row| row.fit == Fit::Row && is_unmistakable(row, size))
        }
        1 => rows.all.len() + 1 >= size,
        _ => size >= 9 || rows.all.len() > 2,
    }
}

/// A dialect that reads more into the text than its characters needs evidence, or else a slip
/// would pass as a label or an empty cell.
fn bear_out_dialect(rows: &Rows) -> bool {
    let Empties { visible, blanks, rows_with_blanks, stand_ins, .. } = rows.empties;
    let source = rows.all[0].line.source;
    let has_evidence = match rows.table.dialect.cut {
        Cut::Characters => {
            !rows.empties.has("-")
                || !splits_minus_ones(source, rows.all.iter().map(|row| &row.cells[..]))
        }
        Cut::Words => true,
        Cut::Lists { .. } => rows.count(|row| has_list_of_marks(row.line.content_text())) > 1,
        Cut::Fields(fields) => {
            (rows_with_blanks != 1 || visible == 0) && !takes_margin_for_column(rows, fields)
        }
        Cut::Columns(columns) => {
            let has_spaces = rows.all.iter().any(|row| row.texts().any(|text| text == " "));
            has_spaces
                && visible * SPACES_PER_VISIBLE_EMPTY <= blanks
                && (columns.has_bars() || fill_their_columns(rows))
        }
    };
    let is_in_sound_row = |stand_in: &str| {
        let is_sound = |row: &Row| matches!(row.fit, Fit::Row | Fit::Hollow | Fit::Doubtful);
        rows.all.iter().any(|row| is_sound(row) && row.texts().any(|text| text == stand_in))
    };
    let stand_in_prevails = rows
        .table
        .dialect
        .stand_in
        .is_none_or(|stand_in| stand_ins * 2 >= visible + blanks && is_in_sound_row(stand_in));
    has_evidence && stand_in_prevails && labels_count_up(rows) && leading_words_are_remarks(rows)
}

/// Whether what lies outside the bars of a table, or between a label and its separator, would be
/// a column. Where blanks are the empty cells, an open side may well have a blank column.
fn takes_margin_for_column(rows: &Rows, fields: Fields) -> bool {
    let labels = rows.table.dialect.labels;
    let has_edges = fields.separator == '|' && rows.empties.visible > 0;
    let takes_left = (has_edges || labels.before) && !fields.leading && rows.is_blank_column(0);
    let takes_right =
        (has_edges || labels.after) && !fields.trailing && rows.is_blank_column(rows.size() - 1);
    takes_left || takes_right
}

/// Without a frame, any narrow text would fit into columns.
fn fill_their_columns(rows: &Rows) -> bool {
    let size = rows.size();
    let is_padded = |row: &Row| row.cells.last().is_some_and(|last| !last.is_empty());
    let blank_columns = (0..size).filter(|&column| rows.is_blank_column(column)).count();
    let has_digits = rows.count(|row| row.fit == Fit::Row) > 0;
    let unsound = rows.count(|row| !matches!(row.fit, Fit::Row | Fit::Hollow));
    // Blank lines can be empty rows, but only if that explains everything.
    let slips = usize::from(rows.count(|row| row.line.span.is_empty()) == 0);
    let is_nearly_whole = rows.all.len().abs_diff(size) + unsound <= slips;
    let zeros = rows.all.iter().flat_map(|row| row.texts()).filter(|&text| text == "0").count();
    let has_other_empties = rows.empties.visible > 0 || zeros > size;
    has_digits
        && is_nearly_whole
        && !has_other_empties
        && !are_spaced_alike(rows.all.iter().map(|row| row.line.content_text()))
        && (blank_columns * 3 <= size
            || rows.count(is_padded) == size && blank_columns * 2 + 1 != size)
}

fn labels_count_up(rows: &Rows) -> bool {
    if rows.table.dialect.labels == Labels::NONE {
        return true;
    }

    let odd =
        rows.all.windows(2).filter(|pair| !labels::precedes(pair[0].label(), pair[1].label()));
    // Four digits count up by chance too easily to allow a slip.
    let must_be_exact =
        rows.size() == SIZES[0] || rows.all.iter().any(|row| labels::is_bullet(row.label()));
    let allowed = if must_be_exact { 0 } else { MOST_ODD_LABELS };
    let usual = after_label(rows.all[rows.all.len() / 2]);
    let are_set_alike = rows.count(|row| after_label(row) != usual) * 4 <= rows.all.len();
    odd.count() <= allowed && are_set_alike
}

/// The punctuation between a row's label and its first cell.
fn after_label(row: &Row) -> usize {
    let Some((label, first)) = row.label.zip(row.cells.first()) else { return 0 };
    Span::new(label.end(), first.start())
        .of(row.line.source)
        .matches(|character: char| !character.is_whitespace())
        .count()
}

/// `Year 2021` is no row of a small grid, unless its cells stand above those of a plain row.
fn leading_words_are_remarks(rows: &Rows) -> bool {
    let column = |row: &Row| row.span().start() - row.line.span.start();
    let lines_up =
        |led: &Row| rows.all.iter().any(|row| !row.has_leading_words && column(row) == column(led));
    let has_other_signs = |row: &Row| {
        row.line.content_text().contains(['.', '_']) && rows.empties.visible > rows.size()
    };
    rows.size() >= 9
        || rows
            .all
            .iter()
            .all(|row| !row.has_leading_words || lines_up(row) || has_other_signs(row))
}

fn bear_out(rows: &Rows, guess: Guess) -> bool {
    let ends_oddly = rows.all.last().is_some_and(|row| matches!(row.fit, Fit::Odd | Fit::Slip));
    // The typo may have split a row, or joined two.
    let is_about_whole = rows.all.len().abs_diff(rows.size()) <= 1;
    let oddities_fit = guess.oddities == Oddities::EndTheGrid || is_about_whole && !ends_oddly;
    oddities_fit && hollow_rows_are_empty(rows) && hollow_gaps_are_rules(rows)
}

/// A line of dashes is a row only where other rows write their empty cells so too.
fn hollow_rows_are_empty(rows: &Rows) -> bool {
    let hollows = || rows.all.iter().filter(|row| row.fit == Fit::Hollow);
    let Some(first) = hollows().next() else { return true };
    if hollows().count() == rows.all.len() {
        // Four lines of `;;;` are the frame of a comment.
        let is_drawn =
            first.line.kind == Kind::Blank || first.line.kind == Kind::Comment && rows.size() < 9;
        return !is_drawn && hollows().all(|row| row.stroke() == first.stroke());
    }
    // In a grid that shows no empty cell, a few lines of dashes are its rules.
    let are_most_rows = hollows().count() * 2 > rows.size();
    let completes_grid = |row: &Row| {
        rows.are_whole() && !row.line.span.is_empty() && (are_most_rows || row.stroke().is_empty())
    };
    let is_unopposed =
        |row: &Row| rows.empties.symbols == 0 && (!row.may_be_border() || completes_grid(row));
    hollows().all(|row| rows.empties.has(row.stroke()) || is_unopposed(row))
}

/// Where they do, such a line is a rule only between bands.
fn hollow_gaps_are_rules(rows: &Rows) -> bool {
    let mut like_rows = rows
        .between()
        .filter(|row| {
            row.fit == Fit::Hollow
                && row.cells.len() == rows.size()
                && rows.empties.has(row.stroke())
        })
        .peekable();
    // One rule, with a blank line on both sides or on neither.
    let is_drawn_gap = |gap: Gap| gap.rules == 0 || gap.rules == 1 && gap.blanks != 1;
    like_rows.peek().is_none()
        || like_rows.all(Row::may_be_border)
            && frame::has_regular_gaps(&rows.group.rows)
            && (rows.empties.visible == 0
                || rows.group.rows.iter().all(|row| is_drawn_gap(row.gap_above)))
}

/// Whether one row by itself is more than a number or a row of labels.
fn is_unmistakable(row: &Row, size: usize) -> bool {
    const LEAST_DOTS: usize = 3;
    let dots = row.texts().filter(|text| matches!(*text, "." | "_")).count();
    let has_digits = row.line.text().contains(|character: char| character.is_ascii_digit());
    let stand_apart = row.cells.windows(2).all(|pair| pair[0].end() < pair[1].start());
    has_digits
        && (dots >= LEAST_DOTS || stand_apart)
        && !is_header(row.line, size)
        && row.line.kind == Kind::Cells
        && !row.line.has_prose()
}
