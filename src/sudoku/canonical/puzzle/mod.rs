//! The search for a 9×9 grid in which no row or column repeats a digit.
//!
//! It keeps all the contenders whose first rows are smallest, and adds one row to all of them at
//! a time. The smallest grid starts with the smallest first rows, so it is never dropped. Columns
//! that are empty so far stay unordered until a clue tells them apart: see [`columns`].
//!
//! As no row repeats a digit, its new digits get the next labels from left to right. So rows can
//! be compared before they are labeled, and only the winners need to be.

mod columns;

use super::arrangement::{Arrangement, NIBBLE, NO_READING, Reading, Views, unlabeled_cells};
use columns::{Freedom, Ties};

/// Contenders are extended this many at a time, which bounds the memory.
const BATCH: usize = 16;
/// Below the first row, a contender has at most six rows to choose from. The list of winners also
/// has room for the entry that is being tried.
const MAX_WINNERS: usize = 6 * BATCH + 1;

// Sets of rows, a bit each. In octal, each digit is a band.
const ALL_ROWS: u16 = 0o777;
const FIRST_BAND: u16 = 0o007;
const TOP_ROWS: u16 = 0o111;
const BOTTOM_ROWS: u16 = 0o444;
const LOWER_ROWS: u16 = 0o666;

/// `empty_lines` has a bit for each empty row of each view.
pub(super) fn arrange(views: &Views, empty_lines: [u16; 2]) -> Arrangement {
    let mut search =
        Search { views, empty_lines, best_rows: [NO_READING; 9], best: Arrangement::default() };
    let start = [false, true].map(|transposed| Contender {
        arrangement: Arrangement::start(transposed),
        unused_rows: ALL_ROWS,
    });
    search.extend(&start, Prefix { depth: 0, last_label: 0, filled: 0 });
    search.best
}

/// The first rows of an arrangement, and an order of the columns that makes them smallest.
#[derive(Clone, Copy, Default)]
struct Contender {
    arrangement: Arrangement,
    unused_rows: u16,
}

impl Contender {
    /// Gives the next labels, from left to right, to the digits of `line` that `unlabeled` marks
    /// when it is read in the order of `columns`. Returns the last label given.
    #[inline(always)]
    fn label_new_digits(
        &mut self,
        line: &[u8; 9],
        columns: [u8; 9],
        mut unlabeled: u64,
        mut last_label: u8,
    ) -> u8 {
        while let Some(bit) = unlabeled.checked_ilog2() {
            unlabeled ^= 1 << bit;
            last_label += 1;
            let place = 8 - bit as usize / 4;
            let digit = line[usize::from(columns[place])];
            self.arrangement.labels[usize::from(digit & NIBBLE)] = last_label;
        }
        last_label
    }
}

/// What all the contenders of a batch share, since their first rows read the same.
#[derive(Clone, Copy)]
struct Prefix {
    /// The number of rows.
    depth: usize,
    last_label: u8,
    /// Their readings, joined by `|`. The places that are 0 are still unordered.
    filled: u64,
}

/// A row that reads smallest below one of a batch's contenders.
#[derive(Clone, Copy)]
struct Winner {
    /// The contender's index in the batch.
    parent: u8,
    row: u8,
}

struct Search<'a> {
    views: &'a Views,
    empty_lines: [u16; 2],
    /// The smallest readings so far, from the top down.
    best_rows: [Reading; 9],
    best: Arrangement,
}

impl Search<'_> {
    fn line(&self, contender: &Contender, row: u8) -> &[u8; 9] {
        &self.views[usize::from(contender.arrangement.transposed)][usize::from(row)]
    }

    /// A bit for each row that is worth trying next.
    fn choices(&self, contender: &Contender, depth: usize) -> u16 {
        let Arrangement { transposed, rows, .. } = &contender.arrangement;
        let mut choices = contender.unused_rows;
        if !depth.is_multiple_of(3) {
            choices &= FIRST_BAND << (rows[depth - 1] / 3 * 3);
        }
        // An empty band beats any other, and so does an empty row. Empty bands are all alike, so
        // one is enough. Empty rows are alike only within a band, so the first of each band stays.
        let empty = choices & self.empty_lines[usize::from(*transposed)];
        let empty_bands = empty & empty >> 1 & empty >> 2 & TOP_ROWS;
        if empty_bands != 0 {
            1 << empty_bands.trailing_zeros()
        } else if empty != 0 {
            let below_an_empty_row = (empty << 1 & LOWER_ROWS) | (empty << 2 & BOTTOM_ROWS);
            empty & !below_an_empty_row
        } else {
            choices
        }
    }

    /// Adds the smallest next row to the contenders, in every way, and goes on with the results.
    fn extend(&mut self, contenders: &[Contender], prefix: Prefix) {
        let freedom = Freedom::new(prefix.filled);
        let mut buffer = [Winner { parent: 0, row: 0 }; MAX_WINNERS];
        let winners = self.find_winners(contenders, prefix.depth, &freedom, &mut buffer);
        if winners.is_empty() {
            return;
        }

        let reading = self.best_rows[prefix.depth];
        let ties = Ties::find(prefix.filled, reading);
        let unlabeled = unlabeled_cells(reading);
        let mut next =
            Prefix { depth: prefix.depth + 1, filled: prefix.filled | reading, ..prefix };
        let (mut batch, mut count) = ([Contender::default(); BATCH], 0);
        for &Winner { parent, row } in winners {
            let parent = &contenders[usize::from(parent)];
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
                child.arrangement.rows[prefix.depth] = row;
                child.unused_rows ^= 1 << row;
                next.last_label =
                    child.label_new_digits(line, columns, unlabeled, prefix.last_label);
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

    /// Lists the next rows that read smallest, if they are as small as the best so far, and records
    /// their reading as the best.
    #[inline(always)]
    fn find_winners<'w>(
        &mut self,
        contenders: &[Contender],
        depth: usize,
        freedom: &Freedom,
        buffer: &'w mut [Winner; MAX_WINNERS],
    ) -> &'w [Winner] {
        let mut count = 0;
        let mut best = self.best_rows[depth];
        for (parent, contender) in (0..).zip(contenders) {
            let mut choices = self.choices(contender, depth);
            while choices != 0 {
                let row = choices.trailing_zeros() as u8;
                choices &= choices - 1;
                let reading = freedom.smallest(&contender.arrangement, self.line(contender, row));
                // Without branches: a better row restarts the list, and a worse one is overwritten.
                count *= usize::from(reading >= best);
                buffer[count] = Winner { parent, row };
                count += usize::from(reading <= best);
                best = best.min(reading);
            }
        }
        if best < self.best_rows[depth] {
            // What was best further down belonged to other first rows.
            self.best_rows[depth..].fill(NO_READING);
            self.best_rows[depth] = best;
        }
        &buffer[..count]
    }

    fn go_on(&mut self, contenders: &[Contender], prefix: Prefix) {
        if prefix.depth < 9 {
            self.extend(contenders, prefix);
        } else {
            self.best = contenders[0].arrangement;
        }
    }
}
