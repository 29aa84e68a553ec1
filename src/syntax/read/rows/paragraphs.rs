//! Finds the rows that make one grid.
//!
//! Names, `@` lines and titles always end a grid. Between those, rules and blank lines cut the
//! rows into **paragraphs**, which are taken whole: the grid ends after the one that brings it
//! nearest to its size. So a row too few or too many can't move a band into the next grid.

use super::dialect::Cut;
use super::group::{Gap, Group, Guess};
use super::habits::Habits;
use super::row::Fit;
use super::table::Table;
use super::walk::Walk;
use std::ops::Range;

/// How far to look for the end of a run of grids that have nothing between them.
const GRIDS_AHEAD: usize = 32;
/// Any narrow table fits many sets of columns, and each would look that far.
const GRIDS_AHEAD_IN_COLUMNS: usize = 3;

/// The group whose first row is at a line. If it `is_counted`, a grid above has seen that it has
/// all its rows.
pub fn group(table: &mut Table, first: usize, guess: Guess, is_counted: bool) -> Group {
    let grids_ahead = match table.dialect.cut {
        _ if is_counted => 1,
        Cut::Columns(_) => GRIDS_AHEAD_IN_COLUMNS,
        _ => GRIDS_AHEAD,
    };
    let most = table.dialect.size * grids_ahead;
    let mut walk = Walk::new(table, first, guess, most);
    take_paragraphs(&mut walk);

    // Of a run of whole grids, the first is the group. One too long to see is taken on trust.
    let (count, size) = (walk.count(), walk.size);
    if count > size && (count.is_multiple_of(size) || count >= most) {
        walk.group.whole_below = count / size - 1;
        walk.group.rows.truncate(size);
    }
    walk.group
}

/// A paragraph that has just been taken, and may have to be given back.
#[derive(Clone, Copy)]
struct Paragraph {
    gap_above: Gap,
    /// The index of its first row in the group.
    first: usize,
    /// These count rows as they were meant, before a typo split or joined their lines.
    rows_above: usize,
    rows: usize,
}

fn take_paragraphs(walk: &mut Walk) {
    walk.take_paragraph(Gap::default());
    // How many rows to reach: a grid's, unless the end of the first can't be told.
    let mut goal = walk.size;
    while wants_more(walk, goal) {
        let (first, rows_above) = (walk.count(), walk.meant_count());
        let gap_above = walk.pass_gap();
        walk.take_paragraph(gap_above);
        let paragraph =
            Paragraph { gap_above, first, rows_above, rows: walk.meant_count() - rows_above };
        if !belongs(walk, paragraph, goal) {
            walk.group.rows.truncate(first);
            return;
        }
        // Framed grids without edges, one right below the other, share a paragraph.
        let band = walk.band();
        if paragraph.rows == 2 * band && (rows_above + band).abs_diff(goal) <= 1 {
            walk.group.rows.truncate(first + band);
            return;
        }
        // If that one has a row too few or too many, it could be either grid's.
        let reaches_into_next = walk.count() + 1 >= goal + band && gap_above.blanks == 0;
        if reaches_into_next && !walk.count().is_multiple_of(walk.size) {
            goal += walk.size;
        }
    }
}

fn wants_more(walk: &Walk, goal: usize) -> bool {
    let count = walk.meant_count();
    (1..goal).contains(&count) || count == goal && walk.group.has_gap_after_each_row()
}

/// Whether the paragraph goes on with the rows above it.
fn belongs(walk: &mut Walk, paragraph: Paragraph, goal: usize) -> bool {
    let Paragraph { gap_above: gap, first, rows_above, rows } = paragraph;
    let is_last_band_and_first = gap.blanks == 0 && rows == 2 * rows_above;
    let is_grid_by_itself = rows.is_multiple_of(walk.size) && !is_last_band_and_first;
    if rows == 0 || is_grid_by_itself || gap.blanks > 0 && !may_be_one_grid(walk, first) {
        return false;
    }
    let widest = walk.group.widest_gap(first);
    if rows_above == goal {
        // Only a row too many is left to take.
        return rows == 1 && !gap.is_wider_than(widest) && walk.stands_before_wider_gap(widest);
    }
    // The bottom of one frame, and the top of the next.
    let is_two_edges = gap.edges >= 2 && gap.rules > widest.rules && !widest.is_empty();
    if is_two_edges && !(rows_above == walk.band() && walk.group.has_gap_after_each_row()) {
        return false;
    }
    // A rule alone binds its rows together.
    gap.blanks == 0 || belongs_across_blank_lines(walk, paragraph, goal)
}

/// Blank lines part grids as well as bands.
fn belongs_across_blank_lines(walk: &mut Walk, paragraph: Paragraph, goal: usize) -> bool {
    let Paragraph { gap_above: gap, first, rows_above, rows } = paragraph;
    let (band, count) = (walk.band(), rows_above + rows);
    let is_widest_gap = gap.blanks > walk.group.widest_gap(first).blanks;
    let habits = |rows: Range<usize>| Habits::of(rows.map(|index| walk.row(index)));
    let changed_habits = habits(0..first).differences(&habits(first..walk.count()));
    // A single row would make the grid whole, but may be the first of the next.
    if rows_above + 1 == goal && rows == 1 && is_widest_gap {
        let narrower = Gap { blanks: gap.blanks - 1, rules: usize::MAX, ..gap };
        return changed_habits == 0
            && has_separator_of_row_above(walk, first)
            && walk.stands_before_wider_gap(narrower);
    }
    let is_between_bands = rows_above.is_multiple_of(band);
    if goal > walk.size || !is_between_bands && !has_separator_of_row_above(walk, first) {
        return false;
    }
    // Bands may differ in one habit, if the gap stands where the grid would have one.
    let is_expected = is_between_bands && (rows_above == band || !is_widest_gap);
    if changed_habits > usize::from(is_expected || count == goal && !is_between_bands) {
        return false;
    }
    // What is left of a damaged grid must not make itself whole from the next.
    let has_all_bands = walk.group.paragraphs(first) * band >= goal;
    let starts_ruled_grid = rows + walk.rows_below_rules() == walk.size;
    if starts_ruled_grid || has_all_bands && rows == band && count > goal {
        return false;
    }
    let comes_nearer = count.abs_diff(goal) < goal - rows_above;
    let runs_into_next_grid = rows == 2 * band && rows_above + band == goal;
    comes_nearer || runs_into_next_grid || is_between_bands && count.is_multiple_of(walk.size)
}

/// Whether the rows before `split` and those after may be of one size. Damaged rows alone are
/// more likely a grid of another.
fn may_be_one_grid(walk: &Walk, split: usize) -> bool {
    let is_sound = |index| matches!(walk.row(index).fit, Fit::Row | Fit::Hollow | Fit::Doubtful);
    let is_near = |index| !walk.row(index).is_far_from(walk.size);
    let both_have_sound_rows = (0..split).any(is_sound) && (split..walk.count()).any(is_sound);
    both_have_sound_rows || has_separator_of_row_above(walk, split) && is_near(0) && is_near(split)
}

fn has_separator_of_row_above(walk: &Walk, index: usize) -> bool {
    walk.row(index - 1).separator() == walk.row(index).separator()
}
