//! Sue de Coq: cells of a line and a section that have only just enough digits to fill them.
//!
//! The core is some cells where the line and the section cross. One arm is some further cells of
//! the line, and the other some of the section. No digit of the core is in both arms, so each can
//! be used just once in the whole pattern. Any other digit can be used once in each arm that has it.
//!
//! If those uses add up to the number of cells, all are needed. So an arm's digits are in that arm
//! or the core, and go from the rest of its unit. A digit that only the core has goes from both units.
//!
//! This includes the extended forms: arms with digits that the core lacks, and arms with a cell
//! where the two units cross.

use super::search::Search;
use super::subsets::{self, Subset};
use crate::sudoku::UnitKind::{Column, Row, Section};
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, Mask, count, mask_of, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::UnitId;
use crate::sudoku::techniques::wording::all_of;

const FEWEST_CELLS_IN_CORE: usize = 2;
/// Each arm uses up at least one of the core's spare digits.
const FEWEST_SPARE_DIGITS: usize = 2;

struct Core<const W: usize> {
    cells: CellSet<W>,
    digits: Mask,
    /// How many more digits it has than cells.
    spare: usize,
}

struct Arm<const W: usize> {
    unit: UnitId,
    cells: CellSet<W>,
    digits: Mask,
    /// How many of its cells are left for digits of the core, once it has used all its others.
    uses_up: usize,
}

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    let mut by_unit = Vec::new();
    for unit in geometry.units() {
        by_unit.push(subsets::of_unit(board, unit, search)?);
    }
    for line in geometry.units_of_kind(Row).chain(geometry.units_of_kind(Column)) {
        for section in geometry.units_of_kind(Section) {
            let crossing = places_in(board, line, geometry.set_of(section) & board.empty_cells());
            if count(crossing) < FEWEST_CELLS_IN_CORE {
                continue;
            }
            search.spend(by_unit[line].len())?;
            let in_crossing = by_unit[line].iter().filter(|subset| subset.places & !crossing == 0);
            for core in in_crossing.filter_map(|&subset| Core::new(board, line, subset)) {
                search.spend(by_unit[line].len() + by_unit[section].len())?;
                let [in_line, in_section] =
                    [line, section].map(|unit| core.arms(board, unit, &by_unit[unit]));
                search.spend(in_line.len() * in_section.len())?;
                for line_arm in &in_line {
                    for section_arm in in_section.iter().filter(|arm| core.fits(line_arm, arm)) {
                        core.offer(board, [line_arm, section_arm], search);
                    }
                }
            }
        }
    }
    GO_ON
}

/// The places of those of the cells that are in the unit.
fn places_in<const W: usize>(board: &Board<W>, unit: UnitId, cells: CellSet<W>) -> Mask {
    let geometry = board.geometry;
    let seats = (cells & geometry.set_of(unit)).into_iter().flat_map(|cell| geometry.seats(cell));
    mask_of(seats.filter(|seat| seat.unit == unit).map(|seat| seat.place))
}

impl<const W: usize> Core<W> {
    fn new(board: &Board<W>, line: UnitId, Subset { places, digits }: Subset) -> Option<Self> {
        let spare = count(digits).saturating_sub(count(places));
        if count(places) < FEWEST_CELLS_IN_CORE || spare < FEWEST_SPARE_DIGITS {
            return None;
        }
        Some(Self { cells: board.geometry.cells_at(line, places), digits, spare })
    }

    /// Those of a unit's subsets that use up some of the spare digits, but not all.
    fn arms(&self, board: &Board<W>, unit: UnitId, subsets: &[Subset]) -> Vec<Arm<W>> {
        let taken = places_in(board, unit, self.cells);
        let mut arms = Vec::new();
        for &Subset { places, digits } in subsets.iter().filter(|arm| arm.places & taken == 0) {
            let uses_up = count(places).saturating_sub(count(digits & !self.digits));
            if (1..self.spare).contains(&uses_up) {
                arms.push(Arm {
                    unit,
                    cells: board.geometry.cells_at(unit, places),
                    digits,
                    uses_up,
                });
            }
        }
        arms
    }

    fn fits(&self, a: &Arm<W>, b: &Arm<W>) -> bool {
        a.digits & b.digits & self.digits == 0
            && a.uses_up + b.uses_up == self.spare
            && !a.cells.meets(b.cells)
    }

    /// `arms` are those of the line and of the section.
    fn offer(&self, board: &Board<W>, arms: [&Arm<W>; 2], search: &mut Search) {
        let only_in_core = self.digits & !arms[0].digits & !arms[1].digits;
        let locked = |arm: &Arm<W>| arm.digits | only_in_core;
        let rest_of_unit = |arm: &Arm<W>| board.geometry.set_of(arm.unit) - self.cells - arm.cells;
        let mut removal_count = 0;
        for arm in arms {
            for digit in members(locked(arm)) {
                removal_count += (rest_of_unit(arm) & board.holders(digit)).len();
            }
        }
        let size = (self.cells | arms[0].cells | arms[1].cells).len();
        search.offer(size, removal_count, || {
            let mut draft =
                Draft::new(board, Technique::SueDeCoq, arms[1].unit).given_candidates(self.cells);
            for arm in arms {
                draft = draft.given_candidates(arm.cells).removing(rest_of_unit(arm), locked(arm));
            }
            self.explain(board, draft, arms, arms.map(locked))
        });
    }

    /// `locked` are the digits that go from the rest of each arm's unit.
    fn explain(
        &self,
        board: &Board<W>,
        draft: Draft<W>,
        arms: [&Arm<W>; 2],
        locked: [Mask; 2],
    ) -> Deduction {
        let geometry = board.geometry;
        let core = geometry.cells(self.cells);
        let [line, section] = arms.map(|arm| geometry.unit(arm.unit));
        let [line_arm, section_arm] = arms.map(|arm| geometry.cells(arm.cells));
        let in_both_arms = arms[0].digits & arms[1].digits;
        draft.because(move |say| {
            let [core, line_arm, section_arm] = [&core, &line_arm, &section_arm].map(all_of);
            let [in_line, in_section] = locked.map(|digits| say.all_digits(digits));
            let (size, digits) = (say.pattern.len(), say.all_digits(locked[0] | locked[1]));
            let repeats = match in_both_arms {
                0 => "none".into(),
                _ => format!("only {}", say.all_digits(in_both_arms)),
            };
            format!(
                "Take {core}, with {line_arm} in {line}, and {section_arm} in {section}. \
                 These {size} cells have only {digits}, of which {repeats} can be there twice. \
                 To be filled, they need the {in_line} of {line}, and the {in_section} of {section}"
            )
        })
    }
}
