//! Where to guess: the cell with two candidates that has the most left to decide around it.
//!
//! Any open cell would give the right answer. This choice makes each guess reach far, which keeps
//! the search small.

use super::board::{Board, FIELD_BITS, Fields, Place};
use super::lanes::{Lanes, Words};
use super::sweep::Boards;

/// A set of cells: 32 bits for each row of a band, in which each band's field has a bit a column.
type CellBits = u128;

const ROW_BITS: usize = 32;
/// While the best cell is sought, its bit's number rides in this many bits below its score.
const NUMBER_BITS: u32 = 8;

/// Takes the cell's index in reading order.
const fn bit_of(cell: usize) -> usize {
    let place = Place::of(cell);
    place.word / 9 * ROW_BITS + place.shift + place.word % 9
}

/// Two sets of cells in three words, since each word takes one instruction to count: the first two
/// rows of each set, and the third rows of both.
const fn packed(one: CellBits, other: CellBits) -> [u64; 3] {
    let third_rows = (one >> u64::BITS) | (other >> u64::BITS) << ROW_BITS;
    [one as u64, other as u64, third_rows as u64]
}

/// By a cell's bit, the cells that share a unit with it, packed twice.
static PEERS: [[u64; 3]; 128] = {
    let mut peers = [[0; 3]; 128];
    let mut cell = 0;
    while cell < 81 {
        peers[bit_of(cell)] = packed(peers_of(cell), peers_of(cell));
        cell += 1;
    }
    peers
};

const fn peers_of(cell: usize) -> CellBits {
    let (mut peers, mut other) = (0, 0);
    while other < 81 {
        let (same_row, same_column) = (cell / 9 == other / 9, cell % 9 == other % 9);
        let same_section = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        if same_row || same_column || same_section {
            peers |= 1 << bit_of(other);
        }
        other += 1;
    }
    peers
}

/// How many candidates the cells of all lanes have, as a word for each row of a band.
#[derive(Default)]
pub struct Census {
    /// More than one.
    open: [Words; 3],
    /// More than two.
    wide: [Words; 3],
}

impl Census {
    #[inline(always)]
    pub fn take<L: Lanes>(&mut self, boards: &Boards) {
        for row in 0..3 {
            let (mut open, mut wide) = (L::splat(0), L::splat(0));
            // Each column enters at the carry bit, and has shifted down to its own by the end.
            for column in 0..9 {
                let rest = L::load(&boards[9 * row + column]).without_lowest();
                open = open.or(rest.any()).shift_right::<1>();
                wide = wide.or(rest.without_lowest().any()).shift_right::<1>();
            }
            open.store(&mut self.open[row]);
            wide.store(&mut self.wide[row]);
        }
    }

    /// Takes the lane's board, which must have an open cell.
    #[inline(always)]
    pub fn best_place(&self, lane: usize, board: &Board) -> Place {
        let cells = |rows: &[Words; 3]| {
            rows.iter().rev().fold(0, |cells, row| cells << ROW_BITS | CellBits::from(row.0[lane]))
        };
        let open = cells(&self.open);
        let pairs = open & !cells(&self.wide);
        if pairs == 0 {
            return narrowest_place(board);
        }
        // A peer with two candidates is in both sets, and so counts twice.
        let counted = packed(open, pairs);
        let mut best = 0;
        // Walking the bits of two halves takes far fewer instructions than those of the whole.
        for first_bit in [0, u64::BITS] {
            let mut left = (pairs >> first_bit) as u64;
            while left != 0 {
                let bit = first_bit + left.trailing_zeros();
                let peers = &PEERS[bit as usize];
                let count = |word: usize| (peers[word] & counted[word]).count_ones();
                let score = count(0) + count(1) + count(2);
                best = best.max(score << NUMBER_BITS | bit);
                left &= left - 1;
            }
        }
        let number = best as usize % (1 << NUMBER_BITS);
        let (row, bit) = (number / ROW_BITS, number % ROW_BITS);
        Place { word: 9 * row + bit % FIELD_BITS, shift: bit - bit % FIELD_BITS }
    }
}

/// The first open cell with the fewest candidates, when none has two.
#[inline(always)]
fn narrowest_place(board: &Board) -> Place {
    let (mut best, mut fewest) = (Place::of(0), u32::MAX);
    for place in (0..81).map(Place::of) {
        match board.candidates(place).count_ones() {
            3 => return place,
            count if 1 < count && count < fewest => (best, fewest) = (place, count),
            _ => {}
        }
    }
    best
}
