//! WXYZ-Wing and VWXYZ-Wing: `N` cells with `N` digits, all in one unit but for a cell with two
//! candidates. If at most one of the digits can appear twice among them, that one must appear.

use super::Technique;
use super::bits::{CellSet, Mask, count, members, tight_choices};
use super::board::Board;
use super::deduction::{Deduction, Draft, Flow, GO_ON, Report};
use super::geometry::{CellId, UnitId};
use super::words::all_of;

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let geometry = board.geometry;
    let pairs = board.cells_with_count(2);
    for unit in geometry.units() {
        tight_choices(&board.candidates_in(unit), board.open(unit), N - 1, N, |places, digits| {
            let body = geometry.cells_at(unit, places);
            let tips =
                (pairs - body).into_iter().filter(|&tip| board.candidates(tip) & !digits == 0);
            tips.filter_map(|tip| deduce(board, unit, body, tip, digits)).try_for_each(&mut *report)
        })?;
    }
    GO_ON
}

fn deduce<const W: usize>(
    board: &Board<W>,
    unit: UnitId,
    body: CellSet<W>,
    tip: CellId,
    digits: Mask,
) -> Option<Deduction> {
    let geometry = board.geometry;
    let can_repeat = members(board.candidates(tip))
        .filter(|&digit| !(board.holders(digit) & body).is_within(geometry.peers(tip)))
        .fold(0, |all: Mask, digit| all | 1 << digit);
    let certain = match count(can_repeat) {
        0 => digits,
        1 => can_repeat,
        _ => return None,
    };
    let wing = body.with(tip);
    let victims = |digit| geometry.seeing_all(board.holders(digit) & wing, board.holders(digit));
    let removed: usize = members(certain).map(|digit| victims(digit).len()).sum();
    if removed == 0 {
        return None;
    }
    // The scale takes a tenth off for each candidate that the fullest cell is away from three.
    let fullest = body.into_iter().map(|cell| count(board.candidates(cell))).max()?;
    let (technique, tenths) = match count(digits) {
        4 => (Technique::WxyzWing, 56),
        _ => (Technique::VwxyzWing, 64),
    };
    // Which wing goes first can change later ratings, so ties fall as in Sukaku Explainer.
    let marks: usize = body.into_iter().map(|cell| count(board.candidates(cell))).sum();
    let merits = [removed, usize::from(can_repeat == 0), fullest, marks];
    let merit = merits.into_iter().fold(0, |all, merit| all * 32 + merit as isize);
    let draft = Draft::new(board, technique, tenths - fullest.abs_diff(3), unit)
        .given_candidates(body.into_iter().chain([tip]))
        .ranked(-merit);
    let draft = members(certain).fold(draft, |draft, d| draft.removing(victims(d), 1 << d));
    Some(draft.because(move |say| {
        let holds =
            format!("Cells {} can only hold {}", all_of(say.pattern), say.all_digits(digits));
        match can_repeat {
            0 => format!("{holds}, and none of these twice, which means that they hold them all"),
            _ => format!(
                "{holds}, and none but {0} twice, which means that one of them is {0}",
                say.one_digit(can_repeat)
            ),
        }
    }))
}
