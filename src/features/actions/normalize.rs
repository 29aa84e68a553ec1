//! Renames the digits so that the cursor's row, column or section reads in order.
//!
//! ```text
//! 1 3 6 | 8 5 2 | 7 9 4   Normalize by row 1   1 2 3 | 4 5 6 | 7 8 9
//! ```

use super::Kind;
use super::offers::Offers;
use crate::sudoku::Cell;
use crate::syntax::Step;

pub(super) fn offer(offers: &mut Offers) {
    let Some(body) = offers.entry.intact() else { return };
    for unit in body.puzzle.scene().units_of(offers.cell.unwrap_or(Cell::new(0, 0))) {
        let step = Step::Normalize { kind: unit.kind, number: unit.index() + 1, to: None };
        offers.add_step(Kind::Normalize, format!("Normalize by {unit}"), step);
    }
    offers.add_step(Kind::Normalize, "Normalize by first appearance", Step::NormalizeByAppearance);
}
