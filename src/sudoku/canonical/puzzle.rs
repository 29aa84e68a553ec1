//! The search for a 9×9 grid in which no row or column repeats a digit.
//!
//! It keeps all the candidates whose first rows are smallest, and adds one row to all of them at
//! a time. Columns that are empty so far stay unordered until a clue tells them apart.
//!
//! As no row repeats a digit, its new digits get the next labels from left to right. So rows can
//! be compared before they are labeled, and only the winners need to be.

use super::{Arrangement, Lines, ORDERS, sorted, unlabeled_cells};

/// Candidates are extended this many at a time, which bounds the memory.
const BATCH: usize = 16;

/// `empty_lines` has a bit for each empty row of each view.
pub(super) fn arrange(views: &[Lines; 2], empty_lines: [u16; 2]) -> Arrangement {
    let mut search =
        Search { views, empty_lines, best_rows: [u64::MAX; 9], best: Arrangement::default() };
    let start = [false, true].map(|transposed| Candidate {
        arrangement: Arrangement::start(transposed),
        unused_rows: 0x1FF,
    });
    search.extend(&start, Prefix { rows: 0, last_label: 0, filled: 0 });
    search.best
}

/// The first rows of an arrangement, and an order of the columns that makes them smallest.
#[derive(Clone, Copy, Default)]
struct Candidate {
    arrangement: Arrangement,
    unused_rows: u16,
}

/// What all the candidates of a batch share, since their first rows read the same.
#[derive(Clone, Copy)]
struct Prefix {
    rows: usize,
    last_label: u8,
    /// The rows, four bits a cell, joined by `|`. The places that are 0 are still unordered.
    filled: u64,
}

/// The label at a place of a row of four bits a cell.
fn label_at(row: u64, place: usize) -> u8 {
    (row >> (32 - 4 * place)) as u8 & 15
}

fn stack_at(row: u64, stack: usize) -> u64 {
    row >> (24 - 12 * stack) & 0xFFF
}

/// The best order of a stack's three labels, if none, the first two or all three may move.
/// An entry has the labels in that order, four bits each, and above them its index in `ORDERS`.
static SORTINGS: [[u16; 4096]; 3] = {
    let (mut table, mut entry) = ([[0; 4096]; 3], 0);
    while entry < 3 * 4096 {
        let (freedom, labels) = (entry / 4096, entry % 4096);
        let (mut best, mut index) = (labels, 1);
        while index < ORDERS.len() {
            let [a, b, c] = ORDERS[index];
            let moved = (labels >> (8 - 4 * a) & 15) << 8
                | (labels >> (8 - 4 * b) & 15) << 4
                | labels >> (8 - 4 * c) & 15;
            if (freedom == 2 || freedom == 1 && c == 2) && moved < best % 4096 {
                best = index << 12 | moved;
            }
            index += 1;
        }
        table[freedom][labels] = best as u16;
        entry += 1;
    }
    table
};

/// The freedom that the earlier rows leave to the order of the columns.
struct Freedom {
    sortings: [&'static [u16; 4096]; 3],
    /// Whether the second stack, and the third, may trade places with the one before.
    loose_stacks: [bool; 2],
}

impl Freedom {
    fn new(filled: u64) -> Self {
        // Empty columns come first in their stack, and empty stacks first in the grid.
        let is_empty = |place| usize::from(label_at(filled, place) == 0);
        Self {
            sortings: three(|stack| &SORTINGS[is_empty(3 * stack + 1) + is_empty(3 * stack + 2)]),
            loose_stacks: [stack_at(filled, 1) == 0, stack_at(filled, 2) == 0],
        }
    }

    /// The entry of `SORTINGS` for each stack, once `line` is added below.
    #[inline(always)]
    fn sort_within_stacks(&self, top: &Arrangement, line: &[u8; 9]) -> [u64; 3] {
        let label = |place: usize| usize::from(top.label(line, top.columns[place]));
        three(
            #[inline(always)]
            |stack| {
                let labels =
                    label(3 * stack) << 8 | label(3 * stack + 1) << 4 | label(3 * stack + 2);
                self.sortings[stack][labels % 4096].into()
            },
        )
    }

    #[inline(always)]
    fn sort_stacks(&self, [a, b, c]: [u64; 3]) -> [u64; 3] {
        match self.loose_stacks {
            [false, _] => [a, b, c],
            [true, false] => [a.min(b), a.max(b), c],
            [true, true] => sorted([a, b, c]),
        }
    }

    /// The smallest that `line` can read below the rows of `top`.
    #[inline(always)]
    fn smallest(&self, top: &Arrangement, line: &[u8; 9]) -> u64 {
        let stacks = self.sort_within_stacks(top, line).map(|entry| entry & 0xFFF);
        self.sort_stacks(stacks).iter().fold(0, |row, stack| row << 12 | stack)
    }

    /// An order of the columns, stack by stack, in which it reads so.
    #[inline(always)]
    fn order(&self, top: &Arrangement, line: &[u8; 9]) -> [[u8; 3]; 3] {
        let entries = self.sort_within_stacks(top, line);
        // The columns ride below the labels through the sorting.
        let stacks = three(
            #[inline(always)]
            |stack| {
                let columns = reordered(
                    top.columns.as_chunks().0[stack],
                    ORDERS[entries[stack] as usize >> 12],
                );
                columns
                    .iter()
                    .fold(entries[stack] & 0xFFF, |key, &column| key << 8 | u64::from(column))
            },
        );
        self.sort_stacks(stacks).map(|key| [(key >> 16) as u8, (key >> 8) as u8, key as u8])
    }
}

fn reordered<T: Copy>(items: [T; 3], order: [u8; 3]) -> [T; 3] {
    three(|place| items[usize::from(order[place])])
}

/// Unlike `array::from_fn` and `map`, this is always unrolled in place.
#[inline(always)]
fn three<T>(item: impl Fn(usize) -> T) -> [T; 3] {
    [item(0), item(1), item(2)]
}

/// The orders in which a new row reads the same, yet labels different digits.
struct Ties {
    columns: [&'static [[u8; 3]]; 3],
    stacks: &'static [[u8; 3]],
}

impl Ties {
    fn find(filled: u64, row: u64) -> Option<Self> {
        // Neighbors tie if they were empty until now, and are now equal and not empty.
        let orders = |before: [u64; 3], now: [u64; 3]| -> &'static [[u8; 3]] {
            const BY_TIES: [&[[u8; 3]]; 4] =
                [&[[0, 1, 2]], &[[0, 1, 2], [1, 0, 2]], &[[0, 1, 2], [0, 2, 1]], &ORDERS];
            let tie = |i: usize| (before[i + 1] == 0) & (now[i] != 0) & (now[i] == now[i + 1]);
            BY_TIES[usize::from(tie(0)) + 2 * usize::from(tie(1))]
        };
        let cells = |row, stack: usize| three(|i| u64::from(label_at(row, 3 * stack + i)));
        let stacks = |row| three(|stack| stack_at(row, stack));
        // A tie takes two unlabeled digits, which few rows have.
        let unlabeled = unlabeled_cells(row);
        (unlabeled & unlabeled.wrapping_sub(1) != 0).then(|| Self {
            columns: three(|stack| orders(cells(filled, stack), cells(row, stack))),
            stacks: orders(stacks(filled), stacks(row)),
        })
    }

    #[inline(always)]
    fn for_each(&self, columns: [[u8; 3]; 3], mut visit: impl FnMut([u8; 9])) {
        for &order in self.stacks {
            let [left, middle, right] = reordered(columns, order);
            for [a, b, c] in self.columns[0].iter().map(|&order| reordered(left, order)) {
                for [d, e, f] in self.columns[1].iter().map(|&order| reordered(middle, order)) {
                    for [g, h, i] in self.columns[2].iter().map(|&order| reordered(right, order)) {
                        visit([a, b, c, d, e, f, g, h, i]);
                    }
                }
            }
        }
    }
}

struct Search<'a> {
    views: &'a [Lines; 2],
    empty_lines: [u16; 2],
    best_rows: [u64; 9],
    best: Arrangement,
}

impl Search<'_> {
    fn line(&self, candidate: &Candidate, row: u8) -> &[u8; 9] {
        &self.views[usize::from(candidate.arrangement.transposed)][usize::from(row)]
    }

    /// A bit for each row that is worth trying next.
    fn choices(&self, candidate: &Candidate, depth: usize) -> u16 {
        let Arrangement { transposed, rows, .. } = &candidate.arrangement;
        let mut choices = candidate.unused_rows;
        if !depth.is_multiple_of(3) {
            choices &= 7 << (rows[depth - 1] / 3 * 3);
        }
        // An empty band beats any other, and so does an empty row. One of each kind is enough.
        let empty = choices & self.empty_lines[usize::from(*transposed)];
        let empty_bands = empty & empty >> 1 & empty >> 2 & 0o111;
        if empty_bands != 0 {
            1 << empty_bands.trailing_zeros()
        } else if empty != 0 {
            empty & !(empty << 1 & 0o666 | empty << 2 & 0o444)
        } else {
            choices
        }
    }

    fn extend(&mut self, candidates: &[Candidate], prefix: Prefix) {
        let (depth, freedom) = (prefix.rows, Freedom::new(prefix.filled));
        // Kept without branches: a better row restarts the list, and a worse one is overwritten.
        let (mut winners, mut winner_count) = ([(0_u8, 0_u8); 6 * BATCH + 1], 0);
        let mut best = self.best_rows[depth];
        for (index, candidate) in (0..).zip(candidates) {
            let mut choices = self.choices(candidate, depth);
            while choices != 0 {
                let row = choices.trailing_zeros() as u8;
                choices &= choices - 1;
                let reading = freedom.smallest(&candidate.arrangement, self.line(candidate, row));
                winner_count *= usize::from(reading >= best);
                winners[winner_count] = (index, row);
                winner_count += usize::from(reading <= best);
                best = best.min(reading);
            }
        }
        if winner_count == 0 {
            return;
        }
        if best < self.best_rows[depth] {
            self.best_rows[depth..].fill(u64::MAX);
            self.best_rows[depth] = best;
        }

        let ties = Ties::find(prefix.filled, best);
        let mut next = Prefix { rows: depth + 1, filled: prefix.filled | best, ..prefix };
        let unlabeled = unlabeled_cells(best);
        let (mut batch, mut count) = ([Candidate::default(); BATCH], 0);
        for &(index, row) in &winners[..winner_count] {
            let parent = &candidates[usize::from(index)];
            let line = &self.views[usize::from(parent.arrangement.transposed)][usize::from(row)];
            let mut add = |columns: [u8; 9]| {
                if count == BATCH {
                    self.go_on(&batch, next);
                    count = 0;
                }
                let child = &mut batch[count];
                count += 1;
                *child = *parent;
                child.arrangement.columns = columns;
                child.arrangement.rows[depth] = row;
                child.unused_rows ^= 1 << row;
                next.last_label = prefix.last_label;
                let mut left = unlabeled;
                while let Some(bit) = left.checked_ilog2() {
                    left ^= 1 << bit;
                    next.last_label += 1;
                    let column = columns[8 - bit as usize / 4];
                    let digit = usize::from(line[usize::from(column)] & 15);
                    child.arrangement.labels[digit] = next.last_label;
                }
            };
            let order @ [[a, b, c], [d, e, f], [g, h, i]] =
                freedom.order(&parent.arrangement, line);
            match &ties {
                Some(ties) => ties.for_each(order, add),
                None => add([a, b, c, d, e, f, g, h, i]),
            }
        }
        self.go_on(&batch[..count], next);
    }

    fn go_on(&mut self, candidates: &[Candidate], prefix: Prefix) {
        if prefix.rows < 9 {
            self.extend(candidates, prefix);
        } else {
            self.best = candidates[0].arrangement;
        }
    }
}
