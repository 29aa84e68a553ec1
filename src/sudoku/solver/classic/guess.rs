//! Where to guess: the cell with two candidates that has the most left to decide around it.

use super::board::{Board, FIELD_BITS, Fields, Place};
use super::lanes::{Lanes, Words};
use super::sweep::Boards;

/// A set of cells: 32 bits for each row of a band, in which each band's field has a bit a column.
type Cells = u128;

const fn bit_of(cell: usize) -> usize {
    let place = Place::of(cell);
    place.word / 9 * 32 + place.shift + place.word % 9
}

/// By a cell's bit, the cells that share a unit with it.
const PEERS: [Cells; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        if a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) {
            peers[bit_of(a)] |= 1 << bit_of(b);
        }
        pair += 1;
    }
    peers
};

/// For all lanes, the cells that have more than one candidate, and more than two.
#[derive(Default)]
pub struct Census {
    open: [Words; 3],
    wide: [Words; 3],
}

impl Census {
    #[inline(always)]
    pub fn take<L: Lanes>(&mut self, boards: &Boards) {
        for row in 0..3 {
            let (mut open, mut wide) = (L::splat(0), L::splat(0));
            for column in 0..9 {
                let rest = L::load(&boards[9 * row + column]).without_lowest();
                open = open.or(rest.any()).down::<1>();
                wide = wide.or(rest.without_lowest().any()).down::<1>();
            }
            open.store(&mut self.open[row]);
            wide.store(&mut self.wide[row]);
        }
    }

    /// Takes the lane's board, which must have an open cell.
    #[inline(always)]
    pub fn best_place(&self, lane: usize, board: &Board) -> Place {
        let cells = |rows: &[Words; 3]| {
            rows.iter().rev().fold(0, |cells, row| cells << 32 | Cells::from(row.0[lane]))
        };
        let open = cells(&self.open);
        let pairs = open & !cells(&self.wide);
        if pairs == 0 {
            return narrowest_place(board);
        }
        let (mut best, mut left) = (0, pairs);
        while left != 0 {
            let bit = left.trailing_zeros();
            let peers = PEERS[bit as usize];
            let score = (peers & open).count_ones() + (peers & pairs).count_ones();
            best = best.max(score << 8 | bit);
            left &= left - 1;
        }
        let (row, bit) = (best as usize % 256 / 32, best as usize % 32);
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
