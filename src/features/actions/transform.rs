//! Transposes, turns and mirrors the grid, swaps the cursor's line or group with the next,
//! and swaps the digits at the two ends of a selection.

use super::{Offers, TRANSFORM};
use crate::sudoku::Axis;
use crate::syntax::{Mirror, Rearrangement, Step};

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let Some(body) = entry.intact() else { return };
    let (shape, selection) = (body.shape(), offers.selection);
    let mut selected = shape.cells().filter(|&cell| {
        body.span(cell).end() > selection.start() && body.span(cell).start() < selection.end()
    });
    if let (Some(first), Some(last)) = (selected.next(), selected.last())
        && let [Some(a), Some(b)] =
            [first, last].map(|cell| body.grid.get(cell).map(|digit| body.symbols.write(digit)))
    {
        offers.offer_step(TRANSFORM, format!("Swap digits {a} and {b}"), Step::SwapDigits(a, b));
    }
    offers.offer_step(TRANSFORM, "Transpose", Rearrangement::Transpose.into());
    let degrees = if shape.has_square_sections() { 90 } else { 180 };
    offers.offer_step(
        TRANSFORM,
        format!("Rotate {degrees}° clockwise"),
        Rearrangement::Rotate { degrees }.into(),
    );
    for mirror in [Mirror::LeftRight, Mirror::TopBottom] {
        offers.offer_step(
            TRANSFORM,
            format!("Mirror {}", mirror.name()),
            Rearrangement::Mirror(mirror).into(),
        );
    }
    let Some(cell) = offers.cell else { return };
    let lines = [(Axis::Rows, cell.row()), (Axis::Columns, cell.column())];
    for (axis, line) in lines {
        let size = axis.group_size(shape);
        let (a, b) = (line + 1, line / size * size + (line + 1) % size + 1);
        offers.offer_step(
            TRANSFORM,
            format!("Swap {}s {a} and {b}", Step::line_word(axis)),
            Rearrangement::SwapLines(axis, a, b).into(),
        );
    }
    for (axis, line) in lines {
        let a = line / axis.group_size(shape) + 1;
        let b = a % axis.group_count(shape) + 1;
        offers.offer_step(
            TRANSFORM,
            format!("Swap {}s {a} and {b}", Step::group_word(axis)),
            Rearrangement::SwapGroups(axis, a, b).into(),
        );
    }
}
