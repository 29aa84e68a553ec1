//! The search that is right for every grid up to 9×9, whatever rules it breaks.
//!
//! It branches on which row comes next and which digit gets the next label. The columns need no
//! branching: given the rows and the labels, their best order is found by sorting.

use super::{Arrangement, Lines, MAX_SIZE, UNLABELED, unlabeled_cells};

/// `H` and `W` are the height and width of a section.
pub(super) fn arrange<const H: usize, const W: usize>(views: &[Lines; 2]) -> Arrangement {
    let mut search = Search::<H, W> {
        views,
        twins: views.each_ref().map(earlier_twins::<H, W>),
        repeated: views.map(|lines| lines.map(repeated_digits)),
        best_rows: [u64::MAX; MAX_SIZE],
        best: Arrangement::default(),
    };
    let starts = [false, true].map(|transposed| Node {
        arrangement: Arrangement::start(transposed),
        used_rows: 0,
        last_label: 0,
        stacks: std::array::from_fn(|stack| Stack {
            key: 0,
            columns: std::array::from_fn(|column| (stack * W + column) as u64),
        }),
    });
    search.choose_row(&starts[..if H == W { 2 } else { 1 }], 0);
    search.best
}

fn repeated_digits(line: [u8; MAX_SIZE]) -> u16 {
    let note = |(seen, again): (u16, u16), bit: u16| (seen | bit, again | seen & bit);
    line.into_iter().map(|value| 1 << value).fold((0, 0), note).1 & !1
}

/// For each row, the earlier rows that make it redundant while any of them is unused: equal rows
/// of its band, and the rows of bands that equal its band.
fn earlier_twins<const H: usize, const W: usize>(lines: &Lines) -> [u16; MAX_SIZE] {
    let rows = lines.map(|line| line.iter().fold(0, |key, &value| key << 4 | u64::from(value)));
    let bands: [[u64; H]; W] = std::array::from_fn(|band| {
        sorted_by(std::array::from_fn(|row| rows[band * H + row]), |&k| k)
    });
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

/// The first rows of a candidate.
#[derive(Clone, Copy)]
struct Node<const H: usize, const W: usize> {
    /// Its columns are left to `stacks`.
    arrangement: Arrangement,
    used_rows: u16,
    last_label: u8,
    stacks: [Stack<W>; H],
}

impl<const H: usize, const W: usize> Node<H, W> {
    fn view(&self) -> usize {
        self.arrangement.transposed.into()
    }

    fn has_unlabeled(&self, digits: u16) -> bool {
        (1..=9).any(|digit| digits >> digit & 1 == 1 && self.arrangement.labels[digit] == UNLABELED)
    }

    /// The stacks and their columns in their best order, once `line` is added below.
    fn stacks_with(&self, line: &[u8; MAX_SIZE]) -> [Stack<W>; H] {
        let mut rank = 0;
        let stacks = std::array::from_fn(|place| {
            let stack = &self.stacks[place];
            rank += u64::from(place > 0 && stack.key != self.stacks[place - 1].key);
            let columns = stack.columns.map(|column| {
                let label = self.arrangement.label(line, column as u8 & 15);
                (column & !15 | u64::from(label)) << 4 | column & 15
            });
            let columns = sorted_by(columns, |&column| column);
            Stack {
                key: columns.iter().fold(rank, |key, column| key << 4 | column >> 4 & 15),
                columns,
            }
        });
        sorted_by(stacks, |stack| stack.key)
    }
}

/// The labels of the newest row, four bits each.
fn newest_row<const W: usize>(stacks: &[Stack<W>]) -> u64 {
    stacks.iter().fold(0, |row, stack| row << (4 * W) | stack.key & ((1 << (4 * W)) - 1))
}

/// How a row reads if its unlabeled digits all differ.
fn labeled_in_turn(mut row: u64, mut last_label: u8) -> u64 {
    while let Some(bit) = unlabeled_cells(row).checked_ilog2() {
        last_label += 1;
        row ^= u64::from(UNLABELED ^ last_label) << bit;
    }
    row
}

struct Search<'a, const H: usize, const W: usize> {
    views: &'a [Lines; 2],
    twins: [[u16; MAX_SIZE]; 2],
    /// The digits that each row repeats.
    repeated: [[u16; MAX_SIZE]; 2],
    best_rows: [u64; MAX_SIZE],
    best: Arrangement,
}

impl<const H: usize, const W: usize> Search<'_, H, W> {
    /// Adds each row that may come next to each node, the most promising first.
    fn choose_row(&mut self, nodes: &[Node<H, W>], depth: usize) {
        let (mut choices, mut count) = ([(0, 0_u8, 0_u8); 2 * MAX_SIZE], 0);
        for (index, node) in (0..).zip(nodes) {
            let view = node.view();
            let rows = if depth.is_multiple_of(H) {
                0..H * W
            } else {
                let band = usize::from(node.arrangement.rows[depth - 1]) / H;
                band * H..(band + 1) * H
            };
            for row in rows.filter(|&row| {
                node.used_rows >> row & 1 == 0 && self.twins[view][row] & !node.used_rows == 0
            }) {
                let reading = newest_row(&node.stacks_with(&self.views[view][row]));
                let at_least = if node.has_unlabeled(self.repeated[view][row]) {
                    // As if the unlabeled digits were all the same.
                    reading
                        ^ (unlabeled_cells(reading) * u64::from(UNLABELED ^ (node.last_label + 1)))
                } else {
                    labeled_in_turn(reading, node.last_label)
                };
                choices[count] = (at_least, index, row as u8);
                count += usize::from(at_least <= self.best_rows[depth]);
            }
        }
        choices[..count].sort_unstable();
        for &(at_least, index, row) in &choices[..count] {
            if at_least > self.best_rows[depth] {
                break;
            }
            let mut child = nodes[usize::from(index)];
            child.arrangement.rows[depth] = row;
            child.used_rows |= 1 << row;
            let line = &self.views[child.view()][usize::from(row)];
            self.label_row(&mut child, depth, line);
        }
    }

    /// Labels the new digits of the row at `depth` in each way that could be best.
    fn label_row(&mut self, node: &mut Node<H, W>, depth: usize, line: &[u8; MAX_SIZE]) {
        let stacks = node.stacks_with(line);
        let row = newest_row(&stacks);
        let Some(after) = unlabeled_cells(row).checked_ilog2().map(|bit| bit as usize / 4) else {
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
                    (node.arrangement.labels[digit], node.last_label) = (label, label);
                    self.label_row(node, depth, line);
                    (node.arrangement.labels[digit], node.last_label) = (UNLABELED, label - 1);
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
            return self.choose_row(std::slice::from_ref(node), depth + 1);
        }
        self.best = node.arrangement;
        let columns = node.stacks.iter().flat_map(|stack| stack.columns);
        self.best.columns.iter_mut().zip(columns).for_each(|(to, column)| *to = column as u8 & 15);
    }
}
