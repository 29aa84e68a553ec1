//! The search that is right for every grid up to 9×9, whatever rules it breaks.
//!
//! It branches on which row comes next and which digit gets the next label. The columns need no
//! branching: given the rows and the labels, their best order is found by sorting.
//!
//! A branch is dropped only when the least that its row could read is larger than the best, or when
//! its row is the twin of one that is tried instead. So the smallest grid is always reached.

use super::MAX_CANONICAL_SIZE;
use super::arrangement::{
    Arrangement, Lines, NIBBLE, NO_READING, Reading, UNLABELED, Views, unlabeled_cells,
};

const LOW_NIBBLE: u64 = NIBBLE as u64;

/// `H` and `W` are the height and width of a section.
pub(super) fn arrange<const H: usize, const W: usize>(views: &Views) -> Arrangement {
    let mut search = Search::<H, W> {
        views,
        twins: views.each_ref().map(earlier_twins::<H, W>),
        repeated: views.map(|lines| lines.map(repeated_digits)),
        best_rows: [NO_READING; MAX_CANONICAL_SIZE],
        best: Arrangement::default(),
    };
    let starts = [false, true].map(|transposed| Contender {
        arrangement: Arrangement::start(transposed),
        used_rows: 0,
        last_label: 0,
        stacks: std::array::from_fn(|stack| Stack {
            key: 0,
            columns: std::array::from_fn(|column| (stack * W + column) as u64),
        }),
    });
    let view_count = if H == W { 2 } else { 1 };
    search.choose_row(&starts[..view_count], 0);
    search.best
}

/// A bit for each value, other than 0, that comes more than once.
fn repeated_digits(line: [u8; MAX_CANONICAL_SIZE]) -> u16 {
    let (mut seen, mut repeated) = (0_u16, 0);
    for value in line {
        repeated |= seen & 1 << value;
        seen |= 1 << value;
    }
    repeated & !1
}

fn pack(values: [u8; MAX_CANONICAL_SIZE]) -> u64 {
    values.into_iter().fold(0, |key, value| key << 4 | u64::from(value))
}

/// For each row, the earlier rows that make it redundant while any of them is unused: equal rows
/// of its band, and the rows of bands that equal its band.
fn earlier_twins<const H: usize, const W: usize>(lines: &Lines) -> [u16; MAX_CANONICAL_SIZE] {
    let rows = lines.map(pack);
    let bands: [[u64; H]; W] = std::array::from_fn(|band| {
        sorted_by(std::array::from_fn(|row| rows[band * H + row]), |&row| row)
    });
    let mut twins = [0; MAX_CANONICAL_SIZE];
    for row in 0..H * W {
        for earlier in 0..row {
            let redundant = if earlier / H == row / H {
                rows[earlier] == rows[row]
            } else {
                bands[earlier / H] == bands[row / H]
            };
            twins[row] |= u16::from(redundant) << earlier;
        }
    }
    twins
}

/// Sorts two or three items, which are nearly always in order already.
#[inline(always)]
fn sorted_by<T, const N: usize>(mut items: [T; N], key: impl Fn(&T) -> u64) -> [T; N] {
    for pass in 1..N {
        for index in 0..N - pass {
            if key(&items[index]) > key(&items[index + 1]) {
                items.swap(index, index + 1);
            }
        }
    }
    items
}

#[derive(Clone, Copy)]
struct Stack<const W: usize> {
    /// The stack's rank by the earlier rows, then its labels in this row, four bits each.
    key: u64,
    /// Each column's labels from the top down, then its number, four bits each.
    columns: [u64; W],
}

/// The first rows of an arrangement.
#[derive(Clone, Copy)]
struct Contender<const H: usize, const W: usize> {
    /// Its columns are left to `stacks`.
    arrangement: Arrangement,
    /// A bit each.
    used_rows: u16,
    last_label: u8,
    stacks: [Stack<W>; H],
}

impl<const H: usize, const W: usize> Contender<H, W> {
    fn view(&self) -> usize {
        self.arrangement.transposed.into()
    }

    /// A band that has begun must be finished. The range includes rows that are already used.
    fn next_rows(&self, depth: usize) -> std::ops::Range<usize> {
        if depth.is_multiple_of(H) {
            return 0..H * W;
        }
        let band = usize::from(self.arrangement.rows[depth - 1]) / H;
        band * H..(band + 1) * H
    }

    fn has_unlabeled(&self, digits: u16) -> bool {
        (1..=9).any(|digit| digits >> digit & 1 == 1 && self.arrangement.labels[digit] == UNLABELED)
    }

    /// The stacks and their columns in their best order, once `line` is added below.
    fn stacks_with(&self, line: &[u8; MAX_CANONICAL_SIZE]) -> [Stack<W>; H] {
        let mut rank = 0;
        let stacks = std::array::from_fn(|place| {
            let stack = &self.stacks[place];
            rank += u64::from(place > 0 && stack.key != self.stacks[place - 1].key);
            let columns = stack.columns.map(|column| {
                let (labels, number) = (column & !LOW_NIBBLE, column & LOW_NIBBLE);
                let label = self.arrangement.label(line, number as u8);
                (labels | u64::from(label)) << 4 | number
            });
            let columns = sorted_by(columns, |&column| column);
            Stack {
                key: columns.iter().fold(rank, |key, column| key << 4 | column >> 4 & LOW_NIBBLE),
                columns,
            }
        });
        sorted_by(stacks, |stack| stack.key)
    }
}

fn newest_row<const W: usize>(stacks: &[Stack<W>]) -> Reading {
    stacks.iter().fold(0, |row, stack| row << (4 * W) | stack.key & ((1 << (4 * W)) - 1))
}

/// How a row reads if its unlabeled digits all differ.
fn labeled_in_turn(mut row: Reading, mut last_label: u8) -> Reading {
    while let Some(bit) = unlabeled_cells(row).checked_ilog2() {
        last_label += 1;
        row ^= u64::from(UNLABELED ^ last_label) << bit;
    }
    row
}

/// How a row reads if its unlabeled digits are all the same, which is the least that it can.
fn labeled_alike(row: Reading, last_label: u8) -> Reading {
    row ^ (unlabeled_cells(row) * u64::from(UNLABELED ^ (last_label + 1)))
}

/// A row that could come next. The most promising sorts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct NextRow {
    /// No labeling makes it read less.
    at_least: Reading,
    /// The index of the contender that it would extend.
    parent: u8,
    row: u8,
}

struct Search<'a, const H: usize, const W: usize> {
    views: &'a Views,
    twins: [[u16; MAX_CANONICAL_SIZE]; 2],
    /// The digits that each row repeats.
    repeated: [[u16; MAX_CANONICAL_SIZE]; 2],
    best_rows: [Reading; MAX_CANONICAL_SIZE],
    best: Arrangement,
}

impl<const H: usize, const W: usize> Search<'_, H, W> {
    /// Adds each row that may come next to each contender, the most promising first.
    fn choose_row(&mut self, contenders: &[Contender<H, W>], depth: usize) {
        let mut choices = [NextRow::default(); 2 * MAX_CANONICAL_SIZE];
        let mut count = 0;
        for (parent, contender) in (0..).zip(contenders) {
            let view = contender.view();
            for row in contender.next_rows(depth) {
                let is_used = contender.used_rows >> row & 1 == 1;
                if is_used || self.twins[view][row] & !contender.used_rows != 0 {
                    continue;
                }
                let reading = newest_row(&contender.stacks_with(&self.views[view][row]));
                let at_least = if contender.has_unlabeled(self.repeated[view][row]) {
                    labeled_alike(reading, contender.last_label)
                } else {
                    labeled_in_turn(reading, contender.last_label)
                };
                // A row that is too large already is overwritten by the next.
                choices[count] = NextRow { at_least, parent, row: row as u8 };
                count += usize::from(at_least <= self.best_rows[depth]);
            }
        }
        choices[..count].sort_unstable();
        for &NextRow { at_least, parent, row } in &choices[..count] {
            if at_least > self.best_rows[depth] {
                break;
            }
            let mut child = contenders[usize::from(parent)];
            child.arrangement.rows[depth] = row;
            child.used_rows |= 1 << row;
            let line = &self.views[child.view()][usize::from(row)];
            self.label_row(&mut child, depth, line);
        }
    }

    /// Labels the new digits of the row at `depth` in each way that could be best.
    fn label_row(
        &mut self,
        contender: &mut Contender<H, W>,
        depth: usize,
        line: &[u8; MAX_CANONICAL_SIZE],
    ) {
        let stacks = contender.stacks_with(line);
        let row = newest_row(&stacks);
        let Some(first_unlabeled_bit) = unlabeled_cells(row).checked_ilog2() else {
            return self.finish_row(&Contender { stacks, ..*contender }, depth, row);
        };
        // Whichever digit takes the next label, the row is then settled up to that place.
        let places_after = first_unlabeled_bit as usize / 4;
        let label = contender.last_label + 1;
        let settled = row >> (4 * places_after) & !LOW_NIBBLE | u64::from(label);
        if settled > self.best_rows[depth] >> (4 * places_after) {
            return;
        }
        // Any digit that is tied for that place may take it.
        let place = H * W - 1 - places_after;
        let leader = &stacks[place / W];
        let unsettled_bits = 4 * (W - 1 - place % W);
        let mut tried_digits = 0_u16;
        for stack in stacks.iter().filter(|stack| (stack.key ^ leader.key) >> unsettled_bits == 0) {
            for column in stack.columns {
                let digit = usize::from(line[(column & LOW_NIBBLE) as usize]);
                if column >> 4 == leader.columns[place % W] >> 4 && tried_digits >> digit & 1 == 0 {
                    tried_digits |= 1 << digit;
                    contender.arrangement.labels[digit] = label;
                    contender.last_label = label;
                    self.label_row(contender, depth, line);
                    contender.arrangement.labels[digit] = UNLABELED;
                    contender.last_label = label - 1;
                }
            }
        }
    }

    /// Goes on below a row that is fully labeled, unless it reads larger than the best.
    fn finish_row(&mut self, contender: &Contender<H, W>, depth: usize, row: Reading) {
        if row > self.best_rows[depth] {
            return;
        }
        if row < self.best_rows[depth] {
            self.best_rows[depth..].fill(NO_READING);
            self.best_rows[depth] = row;
        }
        if depth + 1 < H * W {
            return self.choose_row(std::slice::from_ref(contender), depth + 1);
        }
        self.best = contender.arrangement;
        let columns = contender.stacks.iter().flat_map(|stack| stack.columns);
        for (number, column) in self.best.columns.iter_mut().zip(columns) {
            *number = column as u8 & NIBBLE;
        }
    }
}
