//! X-Wing, Swordfish and Jellyfish: in `N` lines, a digit's places lie in `N` crossing lines.
//!
//! Each of the first lines, the base, holds the digit once, and no two hold it in the same crossing
//! line. So the base supplies the digit to all `N` crossing lines, the cover, and these can't have
//! it anywhere else.

use super::Technique;
use super::bits::{CellSet, Mask, contains, lowest, members};
use super::board::Board;
use super::choices::tight_choices;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::DigitId;
use super::wording::all_of;
use crate::sudoku::MAX_SIZE;
use crate::sudoku::UnitKind::{self, Column, Row};

/// Its masks hold the indexes of lines.
struct Fish {
    technique: Technique,
    digit: DigitId,
    base_kind: UnitKind,
    cover_kind: UnitKind,
    base: Mask,
    cover: Mask,
    /// The lines parallel to the base in which the digit is undecided.
    others: Mask,
}

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    let technique = match N {
        2 => Technique::XWing,
        3 => Technique::Swordfish,
        _ => Technique::Jellyfish,
    };
    for (base_kind, cover_kind) in [(Column, Row), (Row, Column)] {
        for digit in 0..board.geometry.size {
            // A place in a line is the index of the line that crosses it there.
            let mut places = [0; MAX_SIZE];
            let mut undecided = 0;
            for (line, unit) in board.geometry.units_of_kind(base_kind).enumerate() {
                places[line] = board.places(unit)[digit];
                undecided |= Mask::from(contains(board.undecided_digits(unit), digit)) << line;
            }
            tight_choices(&places, undecided, N, N, |base, cover| {
                let others = undecided & !base;
                let removes_nothing = members(others).all(|line| places[line] & cover == 0);
                if removes_nothing {
                    return GO_ON;
                }
                let fish = Fish { technique, digit, base_kind, cover_kind, base, cover, others };
                report(fish.deduction(board))
            })?;
        }
    }
    GO_ON
}

impl Fish {
    fn deduction<const W: usize>(self, board: &Board<W>) -> Deduction {
        let Self { technique, digit, base_kind, cover_kind, base, cover, others } = self;
        let unit_of = |line: usize| board.geometry.units_of_kind(base_kind).start + line;
        let holders_under_cover = |lines: Mask| {
            let mut cells = CellSet::EMPTY;
            for line in members(lines) {
                cells = cells | board.geometry.cells_at(unit_of(line), cover);
            }
            cells & board.holders(digit)
        };
        let mut draft = Draft::new(board, technique, unit_of(lowest(base)))
            .marking(holders_under_cover(base))
            .removing(holders_under_cover(others), 1 << digit);
        for line in members(base) {
            draft = draft.given_places(unit_of(line), 1 << digit);
        }
        draft.because(move |say| {
            let numbers = |lines| all_of(members(lines).map(|line| line + 1));
            let (base, cover, digit) = (numbers(base), numbers(cover), say.digit(digit));
            format!(
                "In {base_kind}s {base}, the digit {digit} can only go in {cover_kind}s {cover}"
            )
        })
    }
}
