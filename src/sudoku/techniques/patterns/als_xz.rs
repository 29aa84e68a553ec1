//! ALS-XZ: two almost locked sets that are joined by a digit, x. See `almost_locked.rs`.
//!
//! At most one set holds x. The other lacks it, and so holds all the rest of its digits. If z is a
//! further digit of both, one of the sets holds z, and a cell that sees all its places in both can't.
//!
//! If two digits join the sets, they are doubly linked. Neither set can lack both digits, so each
//! holds one and lacks the other. Then both digits are somewhere in the two sets, and each set holds
//! all the rest of its own.

use super::almost_locked::{Set, Sets};
use super::search::Search;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, Mask, contains, count, lowest, mask_of, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::DigitId;

struct Pair<'a, const W: usize> {
    a: &'a Set<W>,
    b: &'a Set<W>,
    /// The digits that join them.
    joints: Mask,
}

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let sets = Sets::new(board, search)?;
    for a in &sets.all {
        for x in members(a.digits) {
            for b in sets.joined_to(a, x, search)? {
                // Each pair is taken once: with the smaller set first, and for its lowest joint.
                let is_in_order = (a.size, a.unit, a.digits) <= (b.size, b.unit, b.digits);
                let size = a.size + b.size;
                if !is_in_order || size > search.largest_wanted() {
                    continue;
                }
                search.spend(count(a.digits) * W)?;
                let shared = members(a.digits & b.digits);
                let joints = mask_of(shared.filter(|&digit| a.is_joined_to(b, digit, board)));
                if lowest(joints) == x {
                    let pair = Pair { a, b, joints };
                    let removals = members(pair.digits_held()).map(|z| pair.victims(z).len());
                    search.offer(size, removals.sum(), || pair.deduction(board));
                }
            }
        }
    }
    GO_ON
}

impl<const W: usize> Pair<'_, W> {
    fn is_doubly_linked(&self) -> bool {
        count(self.joints) > 1
    }

    /// The digits that are sure to be in one of the sets.
    fn digits_held(&self) -> Mask {
        if self.is_doubly_linked() {
            self.a.digits | self.b.digits
        } else {
            self.a.digits & self.b.digits & !self.joints
        }
    }

    /// The cells that lose one of the digits held.
    fn victims(&self, digit: DigitId) -> CellSet<W> {
        if self.is_doubly_linked() && !contains(self.joints, digit) {
            self.a.seeing[digit] | self.b.seeing[digit]
        } else {
            self.a.seeing_both(self.b, digit)
        }
    }

    fn deduction(&self, board: &Board<W>) -> Deduction {
        let mut draft = Draft::new(board, Technique::AlsXz, self.a.unit)
            .given_candidates(self.a.cells)
            .given_candidates(self.b.cells);
        let removed = mask_of(members(self.digits_held()).filter(|&z| !self.victims(z).is_empty()));
        for z in members(removed) {
            draft = draft.removing(self.victims(z), 1 << z);
        }
        let [a, b] = [self.a, self.b].map(|set| set.describe(board));
        let (joints, is_doubly_linked) = (self.joints, self.is_doubly_linked());
        draft.because(move |say| {
            let (a, b, x) = (a.write(say), b.write(say), say.one_digit(joints));
            let outcome = if is_doubly_linked {
                "Each set then holds one of these two, and all its other digits".into()
            } else {
                format!("A set without it holds {}", say.all_digits(removed))
            };
            format!(
                "Set A {a}, and set B {b}. They can't both hold {x}, \
                 whose places in A see those in B. {outcome}"
            )
        })
    }
}
