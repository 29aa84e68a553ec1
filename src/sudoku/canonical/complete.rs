//! The search for a complete, valid 9×9 grid.
//!
//! The first row always reads 123456789, so a digit's label is its place in that row. The second
//! row can't start with the first row's 1, 2 or 3, which are in its section. It starts with 456 in
//! a **pure** band, whose rows all have the same three triples. In any other, each of its triples
//! takes two digits from one triple of the first row and one from another, and the best is 457.
//!
//! So if the grid has a pure band, only those can come first. Asking for that start of the second
//! row leaves only a few orders of the columns for each choice of the first two rows. With the
//! columns and so the labels fixed, the best order of the lower six rows is found by sorting.

use super::arrangement::{Arrangement, Lines, NIBBLE, NO_READING, ORDERS, Reading, Views, sorted};

pub(super) fn arrange(views: &Views) -> Arrangement {
    let pure = views.each_ref().map(|lines| [0, 3, 6].map(|top| is_pure(&lines[top..top + 3])));
    let any_pure = pure.as_flattened().contains(&true);
    let mut best = Best { rows: [NO_READING; 9], arrangement: Arrangement::default() };
    for (view, lines) in views.iter().enumerate() {
        for band in (0..3).filter(|&band| pure[view][band] == any_pure) {
            for order in ORDERS {
                let top = TopBand::new(lines, view == 1, order.map(|row| 3 * band as u8 + row));
                for stack in [0, 3, 6] {
                    if any_pure {
                        top.try_pure(stack, &mut best);
                    } else {
                        top.try_mixed(stack, &mut best);
                    }
                }
            }
        }
    }
    best.arrangement
}

/// In a valid band, one triple that comes again in another row decides all the others.
#[inline]
fn is_pure(band: &[[u8; 9]]) -> bool {
    let digits = |cells: &[u8]| cells.iter().fold(0_u16, |digits, digit| digits | 1 << digit);
    band[1].chunks(3).any(|cells| digits(cells) == digits(&band[0][..3]))
}

struct Best {
    /// The first row's is left 0, being the same in all.
    rows: [Reading; 9],
    arrangement: Arrangement,
}

/// A choice of the first three rows.
struct TopBand<'a> {
    lines: &'a Lines,
    transposed: bool,
    rows: [u8; 3],
    /// For each digit, its column in the first row.
    homes: [u8; 16],
    /// For each column, the home of its digit in the second row. That digit's label is the place
    /// to which its home goes.
    links: [u8; 16],
}

/// Indexes without a bounds check: columns and digits are below 16.
fn look_up(table: &[u8; 16], index: u8) -> u8 {
    table[usize::from(index & NIBBLE)]
}

/// Packs the label of each column in turn. An array's `map` would not be inlined here.
#[inline(always)]
fn read(columns: &[u8; 9], label_of: impl Fn(u8) -> u8) -> Reading {
    let mut reading = 0;
    for &column in columns {
        reading = reading << 4 | Reading::from(label_of(column));
    }
    reading
}

/// The third column of the stack that holds `a` and `b`.
fn third_column(a: u8, b: u8) -> u8 {
    /// By column, the sum of its stack's three columns.
    const STACK_SUMS: [u8; 16] = [3, 3, 3, 12, 12, 12, 21, 21, 21, 0, 0, 0, 0, 0, 0, 0];
    look_up(&STACK_SUMS, a) - a - b
}

impl<'a> TopBand<'a> {
    fn new(lines: &'a Lines, transposed: bool, rows: [u8; 3]) -> Self {
        let (mut homes, mut links) = ([0; 16], [0; 16]);
        for (column, &digit) in (0..).zip(&lines[usize::from(rows[0])]) {
            homes[usize::from(digit & NIBBLE)] = column;
        }
        for (link, &digit) in links.iter_mut().zip(&lines[usize::from(rows[1])]) {
            *link = look_up(&homes, digit);
        }
        Self { lines, transposed, rows, homes, links }
    }

    fn link(&self, column: u8) -> u8 {
        look_up(&self.links, column)
    }

    fn links_of(&self, [a, b, c]: [u8; 3]) -> [u8; 3] {
        [self.link(a), self.link(b), self.link(c)]
    }

    /// The orders that start with the stack at column `stack` and make the second row 456789….
    /// The letters are the columns from left to right.
    fn try_pure(&self, stack: u8, best: &mut Best) {
        for order in ORDERS {
            let [a, b, c] = [stack + order[0], stack + order[1], stack + order[2]];
            let [d, e, f] = self.links_of([a, b, c]);
            let [g, h, i] = self.links_of([d, e, f]);
            self.try_columns([a, b, c, d, e, f, g, h, i], best);
        }
    }

    /// The orders that start with the stack at column `stack` and make the second row 457….
    fn try_mixed(&self, stack: u8, best: &mut Best) {
        // Two of the stack's links lead to one stack. The odd one out is the 7.
        let [x, y, z] = self.links_of([stack, stack + 1, stack + 2]);
        let odd = 2 * u8::from(x / 3 == y / 3) + u8::from(x / 3 == z / 3);
        let (c, other) = (stack + odd, stack + u8::from(odd == 0));
        let g = self.link(c);
        for (a, b) in [(other, third_column(other, c)), (third_column(other, c), other)] {
            let (d, e) = (self.link(a), self.link(b));
            // The middle stack links twice to the last, and the first of those gets the 8.
            let leads_back = self.link(d).wrapping_sub(stack) < 3;
            let h = self.link(if leads_back { e } else { d });
            self.try_columns([a, b, c, d, e, third_column(d, e), g, h, third_column(g, h)], best);
        }
    }

    /// Most orders fall here, at the second row.
    #[inline(always)]
    fn try_columns(&self, columns: [u8; 9], best: &mut Best) {
        let mut places = [0; 16];
        for (place, column) in (0..).zip(columns) {
            places[usize::from(column & NIBBLE)] = place;
        }
        let second = read(&columns, |column| look_up(&places, self.link(column)));
        if second <= best.rows[1] {
            self.try_rest(&columns, &places, second, best);
        }
    }

    fn reading_of(&self, row: u8, columns: &[u8; 9], places: &[u8; 16]) -> Reading {
        let line = &self.lines[usize::from(row)];
        read(columns, |column| look_up(places, look_up(&self.homes, line[usize::from(column)])))
    }

    /// `places` has the new place of each column. Labels count from 0 until the end.
    fn try_rest(&self, columns: &[u8; 9], places: &[u8; 16], second: Reading, best: &mut Best) {
        let third = self.reading_of(self.rows[2], columns, places);
        if (second, third) > (best.rows[1], best.rows[2]) {
            return;
        }
        // Each row's number rides below its labels through the sorting.
        let sorted_band = |offset: u8| {
            let top = (self.rows[0] / 3 * 3 + offset) % 9;
            let key = |row: u8| self.reading_of(row, columns, places) << 4 | u64::from(row);
            sorted([key(top), key(top + 1), key(top + 2)])
        };
        let lower = sorted([sorted_band(3), sorted_band(6)]);
        let mut rows = [0, second, third, 0, 0, 0, 0, 0, 0];
        let mut order = [0; 9];
        order[..3].copy_from_slice(&self.rows);
        for (place, &row) in (3..).zip(lower.as_flattened()) {
            (rows[place], order[place]) = (row >> 4, row as u8 & NIBBLE);
        }
        if rows < best.rows {
            best.rows = rows;
            let mut labels = self.homes;
            for label in &mut labels {
                *label = look_up(places, *label) + 1;
            }
            best.arrangement =
                Arrangement { transposed: self.transposed, rows: order, columns: *columns, labels };
        }
    }
}
