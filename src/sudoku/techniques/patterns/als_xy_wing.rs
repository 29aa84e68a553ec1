//! ALS-XY-Wing: an XY-Wing whose three cells are almost locked sets. See `almost_locked.rs`.
//!
//! The pivot is joined to one wing by x, and to the other by y. It lacks just one of its digits, so
//! it holds x or y. The wing that is joined by that digit lacks it, and holds all the rest of its
//! own. If z is a further digit of both wings, one of them holds z, and a cell that sees all its
//! places in both can't.

use super::almost_locked::{Set, Sets};
use super::search::Search;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, Mask, count, mask_of, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::DigitId;

/// A set that is joined to the pivot.
#[derive(Clone, Copy)]
struct Wing<'a, const W: usize> {
    set: &'a Set<W>,
    joint: DigitId,
}

impl<const W: usize> Wing<'_, W> {
    /// The digits that it holds if the pivot holds the joint.
    fn other_digits(self) -> Mask {
        self.set.digits & !(1 << self.joint)
    }
}

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let sets = Sets::new(board, search)?;
    sets.all.iter().try_for_each(|pivot| find_around(board, &sets, pivot, search))
}

/// Pairs each wing with those that a lower digit joins to the pivot.
fn find_around<const W: usize>(
    board: &Board<W>,
    sets: &Sets<W>,
    pivot: &Set<W>,
    search: &mut Search,
) -> Flow {
    let mut earlier: Vec<Wing<W>> = Vec::new();
    // For each digit, the cells that an earlier wing could take it from. Most wings reach none of
    // these, and need not be tried with each earlier one.
    let mut threatened = vec![CellSet::EMPTY; board.geometry.size];
    for joint in members(pivot.digits) {
        let mut joined = sets.joined_to(pivot, joint, search)?;
        joined.retain(|set| pivot.size + set.size < search.largest_wanted());
        let wings: Vec<_> = joined.into_iter().map(|set| Wing { set, joint }).collect();
        for &right in &wings {
            search.spend(count(right.set.digits) * W)?;
            if members(right.other_digits()).any(|z| right.set.seeing[z].meets(threatened[z])) {
                search.spend(earlier.len() * W)?;
                for &left in &earlier {
                    offer(board, pivot, [left, right], search);
                }
            }
        }
        for wing in wings {
            for z in members(wing.other_digits()) {
                threatened[z] = threatened[z] | wing.set.seeing[z];
            }
            earlier.push(wing);
        }
    }
    GO_ON
}

fn offer<const W: usize>(
    board: &Board<W>,
    pivot: &Set<W>,
    [left, right]: [Wing<W>; 2],
    search: &mut Search,
) {
    let size = pivot.size + left.set.size + right.set.size;
    // One set as both wings is a doubly linked ALS-XZ.
    if size > search.largest_wanted() || left.set.cells == right.set.cells {
        return;
    }
    let victims = |z| left.set.seeing_both(right.set, z);
    let shared = members(left.other_digits() & right.other_digits());
    let removed = mask_of(shared.filter(|&z| !victims(z).is_empty()));
    let removal_count = members(removed).map(|z| victims(z).len()).sum();
    search.offer(size, removal_count, || deduction(board, pivot, [left, right], removed));
}

fn deduction<const W: usize>(
    board: &Board<W>,
    pivot: &Set<W>,
    [left, right]: [Wing<W>; 2],
    removed: Mask,
) -> Deduction {
    let mut draft = Draft::new(board, Technique::AlsXyWing, pivot.unit);
    let sets = [pivot, left.set, right.set];
    for set in sets {
        draft = draft.given_candidates(set.cells);
    }
    for z in members(removed) {
        draft = draft.removing(left.set.seeing_both(right.set, z), 1 << z);
    }
    let sets = sets.map(|set| set.describe(board));
    let joints = [left.joint, right.joint];
    draft.because(move |say| {
        let [a, b, c] = sets.each_ref().map(|set| set.write(say));
        let ([x, y], z) = (joints.map(|digit| say.digit(digit)), say.all_digits(removed));
        format!(
            "Set A {a}, set B {b}, and set C {c}. Either A holds {x}, which takes it from B and \
             puts {z} there, or A holds {y}, which takes it from C and puts {z} there"
        )
    })
}
