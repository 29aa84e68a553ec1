//! One pass of eliminations over the boards of all lanes, without a branch.
//!
//! A triad is the three cells that a section shares with a row or column. In a band or stack,
//! a digit takes three triads, no two in one line or section. So it can take a triad only if the
//! other two lines and sections can be paired off: that covers pointing, claiming and every
//! elimination along a line.
//!
//! Within a section, the two kinds of single do the rest. All four rules remove only candidates
//! that no solution has. A board with one candidate in each cell passes them only if no unit
//! repeats a digit, so a solution needs no check of its own.

use super::board::{CARRIES, DIGITS, Fields, WORDS};
use super::lanes::{Lanes, Words};

/// The boards of all lanes, word by word.
pub type Boards = [Words; WORDS];

/// A stack's three sections, one in each field: their cells by row, then column.
type Sections<L> = [[L; 3]; 3];

/// What a sweep found, with a bit for each lane.
pub struct Swept {
    /// No contradiction showed.
    pub alive: u32,
    /// Every cell had at most one candidate. If it is alive too, the board is a solution.
    pub filled: u32,
    pub unchanged: u32,
}

/// What the rules saw, gathered over the stacks.
struct Signs<L> {
    /// Loses a field's carry bit for an empty cell, and a digit's bit if it has no place.
    sound: L,
    /// Not zero if any cell has several candidates.
    open: L,
    /// The candidates that were removed.
    changes: L,
}

#[inline(always)]
pub fn sweep<L: Lanes>(boards: &mut Boards) -> Swept {
    let (zero, whole) = (L::splat(0), L::splat(DIGITS | CARRIES));
    let mut signs = Signs { sound: whole, open: zero, changes: zero };
    let mut next = row_triads::<L>(&load(boards, 1));
    let mut last = row_triads::<L>(&load(boards, 2));
    for stack in 0..3 {
        let mut cells = load(boards, stack);
        pair_off_rows(&mut cells, next, last);
        naked_singles(&mut cells, &mut signs);
        pair_off_columns(&mut cells);
        hidden_singles(&mut cells, &mut signs);
        for (row, cells) in cells.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let words = &mut boards[9 * row + 3 * stack + column];
                signs.changes = signs.changes.or(L::load(words).xor(*cell));
                cell.store(words);
            }
        }
        (next, last) = (last, row_triads(&cells));
    }
    Swept {
        alive: signs.sound.equals(whole),
        filled: signs.open.equals(zero),
        unchanged: signs.changes.equals(zero),
    }
}

#[inline(always)]
fn load<L: Lanes>(boards: &Boards, stack: usize) -> Sections<L> {
    let mut cells = [[L::splat(0); 3]; 3];
    for (row, cells) in cells.iter_mut().enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = L::load(&boards[9 * row + 3 * stack + column]);
        }
    }
    cells
}

#[inline(always)]
fn row_triads<L: Lanes>([a, b, c]: &Sections<L>) -> [L; 3] {
    [a[0].or(a[1]).or(a[2]), b[0].or(b[1]).or(b[2]), c[0].or(c[1]).or(c[2])]
}

#[inline(always)]
fn column_triads<L: Lanes>([a, b, c]: &Sections<L>) -> [L; 3] {
    [a[0].or(b[0]).or(c[0]), a[1].or(b[1]).or(c[1]), a[2].or(b[2]).or(c[2])]
}

/// The digits that two sections can put in different lines, both other than `line`.
#[inline(always)]
fn paired_off<L: Lanes>(line: usize, one: [L; 3], other: [L; 3]) -> L {
    let (a, b) = ((line + 1) % 3, (line + 2) % 3);
    one[a].and(other[b]).or(one[b].and(other[a]))
}

/// Takes the row triads of the other two stacks.
#[inline(always)]
fn pair_off_rows<L: Lanes>(cells: &mut Sections<L>, next: [L; 3], last: [L; 3]) {
    for (row, cells) in cells.iter_mut().enumerate() {
        let allowed = paired_off(row, next, last);
        for cell in cells {
            *cell = cell.and(allowed);
        }
    }
}

#[inline(always)]
fn pair_off_columns<L: Lanes>(cells: &mut Sections<L>) {
    let [a, b, c] = column_triads(cells);
    let (a, b, c) = (a.other_bands(), b.other_bands(), c.other_bands());
    for column in 0..3 {
        let allowed = paired_off(column, [a[0], b[0], c[0]], [a[1], b[1], c[1]]);
        for row in &mut *cells {
            row[column] = row[column].and(allowed);
        }
    }
}

/// A cell's only candidate leaves the section's open cells.
#[inline(always)]
fn naked_singles<L: Lanes>(cells: &mut Sections<L>, signs: &mut Signs<L>) {
    let cells = cells.as_flattened_mut();
    let (mut open, mut placed, mut has_any) = ([L::splat(0); 9], L::splat(0), L::splat(CARRIES));
    for index in 0..9 {
        has_any = has_any.and(cells[index].decremented());
        open[index] = cells[index].without_lowest().all_if_any();
        placed = placed.or(cells[index].without(open[index]));
    }
    for index in 0..9 {
        cells[index] = cells[index].without(placed.and(open[index]));
    }
    signs.sound = signs.sound.and(has_any.or(L::splat(DIGITS)));
    // Nine cells place nine digits only if none of them is open.
    signs.open = signs.open.or(placed.xor(L::splat(DIGITS)));
}

/// A digit's only place in a section loses its other candidates.
#[inline(always)]
fn hidden_singles<L: Lanes>(cells: &mut Sections<L>, signs: &mut Signs<L>) {
    let (rows, columns) = (row_triads(cells), column_triads(cells));
    let repeated = in_two(rows).or(in_two(columns));
    signs.sound = signs.sound.and(rows[0].or(rows[1]).or(rows[2]).or(L::splat(CARRIES)));
    for cell in cells.as_flattened_mut() {
        let alone = cell.without(repeated);
        // Two such digits in one cell are a dead end. Only the lower stays, so that the next sweep
        // finds no place for the other.
        let lowest = alone.without(alone.decremented());
        *cell = cell.without(alone.all_if_any().xor(lowest));
    }
}

/// The digits that are in at least two of the three.
#[inline(always)]
fn in_two<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.and(b).or(a.or(b).and(c))
}
