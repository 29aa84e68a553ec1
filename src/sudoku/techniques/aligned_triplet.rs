//! Aligned triplet exclusion: three cells can't take all the candidates of a cell that they all see.
//!
//! That fourth cell, a guard, would be left with nothing. Nor can two of them take the same digit
//! if they see each other. A candidate of one cell goes if this rules out every way to fill the
//! other two. Only ratings use it: a hint has a chain for the same removal.

use super::bits::{CellSet, Mask, count, members};
use super::board::Board;
use super::geometry::{CellId, DigitId};

/// The scale asks for this many, though fewer may take part.
const MIN_GUARDS: usize = 2;

/// Every candidate that some triplet rules out; one may come twice.
pub fn removals<const W: usize>(board: &Board<W>) -> Vec<(CellId, DigitId)> {
    let peers = |cell| board.geometry.peers(cell);
    let small = board.cells_with_count(2) | board.cells_with_count(3);
    let mut removals = Vec::new();
    for second in board.empty_cells() {
        for first in board.empty_cells().into_iter().take_while(|&first| first < second) {
            let seen_by_both = small & peers(first) & peers(second);
            if seen_by_both.len() < MIN_GUARDS {
                continue;
            }
            // The scale tries only a third cell that could guard one of the other two.
            let pair = CellSet::of(first).with(second);
            for third in (small & (peers(first) | peers(second))) - pair {
                let guards = seen_by_both & peers(third);
                if guards.len() >= MIN_GUARDS {
                    add_removals(board, [first, second, third], guards, &mut removals);
                }
            }
        }
    }
    removals
}

fn add_removals<const W: usize>(
    board: &Board<W>,
    cells: [CellId; 3],
    guards: CellSet<W>,
    removals: &mut Vec<(CellId, DigitId)>,
) {
    let candidates = cells.map(|cell| board.candidates(cell));
    let within_reach = candidates[0] | candidates[1] | candidates[2];
    let guards: CellSet<W> =
        guards.into_iter().filter(|&guard| board.candidates(guard) & !within_reach == 0).collect();
    if guards.is_empty() {
        return;
    }
    let if_seen = |one: usize, other: usize, digit: DigitId| {
        Mask::from(board.geometry.peers(cells[one]).contains(cells[other])) << digit
    };
    let mut possible: [Mask; 3] = [0; 3];
    for first in members(candidates[0]) {
        for second in members(candidates[1] & !if_seen(0, 1, first)) {
            let mut thirds = candidates[2] & !if_seen(0, 2, first) & !if_seen(1, 2, second);
            for guard in guards {
                let left = board.candidates(guard) & !(1 << first | 1 << second);
                match count(left) {
                    0 => thirds = 0,
                    1 => thirds &= !left,
                    _ => {}
                }
            }
            if thirds != 0 {
                possible =
                    [possible[0] | 1 << first, possible[1] | 1 << second, possible[2] | thirds];
            }
        }
    }
    for ((cell, candidates), possible) in cells.into_iter().zip(candidates).zip(possible) {
        removals.extend(members(candidates & !possible).map(|digit| (cell, digit)));
    }
}
