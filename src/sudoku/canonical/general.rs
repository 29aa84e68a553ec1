//! The search that is right for every grid up to 9×9, whatever rules it breaks.
//!
//! It branches on which row comes next and which digit gets the next label. The columns need no
//! branching: given the rows and the labels, their best order is found by sorting.

use super::{Arrangement, Lines, MAX_SIZE};

/// Stands for a digit that has no label yet, and so will get a larger one than all so far.
const UNLABELED: u8 = 15;

/// `H` and `W` are the height and width of a section.
pub(super) fn arrange<const H: usize, const W: usize>(views: &[Lines; 2]) -> Arrangement {
    let mut search = Search::<H, W> {
        views,
        twins: views.each_ref().map(earlier_twins::<H, W>),
        best_rows: [u64::MAX; MAX_SIZE],
        best: Arrangement::default(),
    };
    let start = |transposed| Node {
        transposed,
        rows: [0; MAX_SIZE],
        used_rows: 0,
        labels: std::array::from_fn(|digit| if digit == 0 { 0 } else { UNLABELED }),
        last_label: 0,
        stacks: std::array::from_fn(|stack| Stack {
            key: 0,
            columns: std::array::from_fn(|column| (stack * W + column) as u64),
        }),
    };
    search.choose_row(&start(false), 0);
    if H == W {
        search.choose_row(&start(true), 0);
    }
    search.best
}

/// For each row, the earlier rows that make it redundant while any of them is unused: equal rows
/// of its band, and the rows of bands that equal its band.
fn earlier_twins<const H: usize, const W: usize>(lines: &Lines) -> [u16; MAX_SIZE] {
    let rows = lines.map(|line| line.iter().fold(0, |key, &value| key << 4 | u64::from(value)));
    let bands: [[u64; H]; W] =
        std::array::from_fn(|band| sorted(std::array::from_fn(|row| rows[band * H + row]), |&k| k));
    let mut twins = [0; MAX_SIZE];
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

/// Sorts two or three items.
#[inline(always)]
fn sorted<T, const N: usize>(mut items: [T; N], key: impl Fn(&T) -> u64) -> [T; N] {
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

/// The first rows of a candidate.
#[derive(Clone, Copy)]
struct Node<const H: usize, const W: usize> {
    transposed: bool,
    rows: [u8; MAX_SIZE],
    used_rows: u16,
    labels: [u8; 16],
    last_label: u8,
    stacks: [Stack<W>; H],
}

impl<const H: usize, const W: usize> Node<H, W> {
    /// The stacks and their columns in their best order, once `line` is added below.
    fn stacks_with(&self, line: &[u8; MAX_SIZE]) -> [Stack<W>; H] {
        let mut rank = 0;
        let stacks = std::array::from_fn(|place| {
            let stack = &self.stacks[place];
            rank += u64::from(place > 0 && stack.key != self.stacks[place - 1].key);
            let columns = stack.columns.map(|column| {
                let label = self.labels[usize::from(line[column as usize & 15] & 15)];
                (column & !15 | u64::from(label)) << 4 | column & 15
            });
            let columns = sorted(columns, |&column| column);
            Stack {
                key: columns.iter().fold(rank, |key, column| key << 4 | column >> 4 & 15),
                columns,
            }
        });
        sorted(stacks, |stack| stack.key)
    }
}

/// The labels of the newest row, four bits each.
fn newest_row<const W: usize>(stacks: &[Stack<W>]) -> u64 {
    stacks.iter().fold(0, |row, stack| row << (4 * W) | stack.key & ((1 << (4 * W)) - 1))
}

/// How many cells of a row come after its first unlabeled digit.
fn cells_after_unlabeled(row: u64) -> Option<usize> {
    let unlabeled = row & row >> 1 & row >> 2 & row >> 3 & 0x1_1111_1111;
    unlabeled.checked_ilog2().map(|bit| bit as usize / 4)
}

struct Search<'a, const H: usize, const W: usize> {
    views: &'a [Lines; 2],
    twins: [[u16; MAX_SIZE]; 2],
    best_rows: [u64; MAX_SIZE],
    best: Arrangement,
}

impl<const H: usize, const W: usize> Search<'_, H, W> {
    fn choose_row(&mut self, node: &Node<H, W>, depth: usize) {
        let view = usize::from(node.transposed);
        let choices = if depth.is_multiple_of(H) {
            0..H * W
        } else {
            let band = usize::from(node.rows[depth - 1]) / H;
            band * H..(band + 1) * H
        };
        for row in choices {
            if node.used_rows >> row & 1 == 0 && self.twins[view][row] & !node.used_rows == 0 {
                let mut child = *node;
                child.rows[depth] = row as u8;
                child.used_rows |= 1 << row;
                self.label_row(&mut child, depth, &self.views[view][row]);
            }
        }
    }

    /// Labels the new digits of the row at `depth` in each way that could be best.
    fn label_row(&mut self, node: &mut Node<H, W>, depth: usize, line: &[u8; MAX_SIZE]) {
        let stacks = node.stacks_with(line);
        let row = newest_row(&stacks);
        let Some(after) = cells_after_unlabeled(row) else {
            return self.finish_row(&Node { stacks, ..*node }, depth, row);
        };
        let label = node.last_label + 1;
        let settled = row >> (4 * after) & !15 | u64::from(label);
        if settled > self.best_rows[depth] >> (4 * after) {
            return;
        }
        // Any digit that is tied for the first unlabeled place may take the label.
        let place = H * W - 1 - after;
        let (first, unsettled_bits) = (&stacks[place / W], 4 * (W - 1 - place % W));
        let mut tried = 0_u16;
        for stack in stacks.iter().filter(|stack| (stack.key ^ first.key) >> unsettled_bits == 0) {
            for column in stack.columns {
                let digit = usize::from(line[column as usize & 15]);
                if column >> 4 == first.columns[place % W] >> 4 && tried >> digit & 1 == 0 {
                    tried |= 1 << digit;
                    (node.labels[digit], node.last_label) = (label, label);
                    self.label_row(node, depth, line);
                    (node.labels[digit], node.last_label) = (UNLABELED, label - 1);
                }
            }
        }
    }

    fn finish_row(&mut self, node: &Node<H, W>, depth: usize, row: u64) {
        if row > self.best_rows[depth] {
            return;
        }
        if row < self.best_rows[depth] {
            self.best_rows[depth..].fill(u64::MAX);
            self.best_rows[depth] = row;
        }
        if depth + 1 < H * W {
            return self.choose_row(node, depth + 1);
        }
        (self.best.transposed, self.best.rows) = (node.transposed, node.rows);
        let columns = node.stacks.iter().flat_map(|stack| stack.columns);
        self.best.columns.iter_mut().zip(columns).for_each(|(to, column)| *to = column as u8 & 15);
    }
}
