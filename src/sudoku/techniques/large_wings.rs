//! WXYZ-Wing and VWXYZ-Wing: `N` cells with `N` digits between them. All but one, the body, are in
//! one unit, and the last, the tip, has two candidates.
//!
//! A digit can appear twice in the wing only if the tip has it, and doesn't see all the body's
//! cells that have it. If no digit can, the `N` cells hold all `N` digits. If just one can, it must
//! appear, since the other digits fill at most `N - 1` cells. A digit that is certain to appear
//! leaves the cells that see all of its places in the wing.

use super::bits::{CellSet, Mask, count, mask_of, members};
use super::board::Board;
use super::choices::tight_choices;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::{CellId, UnitId};
use super::scale::{Adjustment, Technique};
use super::wording::{Wording, all_of};

struct Wing<const W: usize> {
    unit: UnitId,
    body: CellSet<W>,
    tip: CellId,
    digits: Mask,
}

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let geometry = board.geometry;
    let pairs = board.cells_with_count(2);
    for unit in geometry.units() {
        let open = board.open_places(unit);
        tight_choices(&board.candidates_in(unit), open, N - 1, N, |places, digits| {
            let body = geometry.cells_at(unit, places);
            for tip in pairs - body {
                if board.candidates(tip) & !digits == 0
                    && let Some(deduction) = deduce(board, Wing { unit, body, tip, digits })
                {
                    report(deduction)?;
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}

/// `None` if the wing removes nothing.
fn deduce<const W: usize>(board: &Board<W>, wing: Wing<W>) -> Option<Deduction> {
    let Wing { unit, body, tip, digits } = wing;
    let geometry = board.geometry;
    let can_repeat = |&digit: &usize| !(board.holders(digit) & body).is_within(geometry.peers(tip));
    let repeatable = mask_of(members(board.candidates(tip)).filter(can_repeat));
    let certain = match count(repeatable) {
        0 => digits,
        1 => repeatable,
        _ => return None,
    };
    let cells = body.with(tip);
    let victims = |digit| geometry.seeing_all(board.holders(digit) & cells, board.holders(digit));
    let removals: usize = members(certain).map(|digit| victims(digit).len()).sum();
    if removals == 0 {
        return None;
    }

    let candidate_counts = body.into_iter().map(|cell| count(board.candidates(cell)));
    let fullest_cell = candidate_counts.clone().max()?;
    let merit = Merit {
        removals,
        holds_all_digits: repeatable == 0,
        fullest_cell,
        body_candidates: candidate_counts.sum(),
    };
    let technique = if count(digits) == 4 { Technique::WxyzWing } else { Technique::VwxyzWing };
    let mut draft = Draft::new(board, technique, unit)
        .adjusted(Adjustment::FullestCellOf { candidates: fullest_cell })
        .ranked(merit.rank())
        .given_candidates(body)
        .given_candidates([tip]);
    for digit in members(certain) {
        draft = draft.removing(victims(digit), 1 << digit);
    }
    Some(draft.because(move |say| reason(say, digits, repeatable)))
}

/// What breaks a tie between wings, the weightiest first. Which wing is taken can change later
/// ratings, so ties fall as in Sukaku Explainer.
struct Merit {
    removals: usize,
    holds_all_digits: bool,
    fullest_cell: usize,
    body_candidates: usize,
}

impl Merit {
    /// More than any field after the first can be.
    const RADIX: isize = 32;

    /// Lower for more merit.
    fn rank(&self) -> isize {
        let fields =
            [self.removals, self.holds_all_digits.into(), self.fullest_cell, self.body_candidates];
        -fields.into_iter().fold(0, |number, field| number * Self::RADIX + field as isize)
    }
}

fn reason(say: &Wording, digits: Mask, repeatable: Mask) -> String {
    let holds = format!("Cells {} can only hold {}", all_of(say.pattern), say.all_digits(digits));
    if repeatable == 0 {
        format!("{holds}, and none of these twice, which means that they hold them all")
    } else {
        let digit = say.one_digit(repeatable);
        format!("{holds}, and none but {digit} twice, which means that one of them is {digit}")
    }
}
