//! Renames the digits so that the cursor's row, column or section reads in order.
//!
//! ```text
//! 1 3 6 | 8 5 2 | 7 9 4   Normalize by row 1   1 2 3 | 4 5 6 | 7 8 9
//! ```

use super::{NORMALIZE, Offers};
use crate::sudoku::Cell;
use crate::syntax::Step;

pub(super) fn offer(offers: &mut Offers) {
    let Some(shape) = offers.entry.intact().map(|body| body.shape()) else { return };
    for unit in shape.units_of(offers.cell.unwrap_or(Cell::new(0, 0))) {
        let step = Step::Normalize { kind: unit.kind, number: unit.index() + 1, to: None };
        offers.offer_step(NORMALIZE, format!("Normalize by {unit}"), step);
    }
    offers.offer_step(NORMALIZE, "Normalize by first appearance", Step::NormalizeByAppearance);
}
