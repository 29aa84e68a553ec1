//! Transposes, turns and mirrors the grid, swaps the cursor's line or group with the next,
//! and swaps the digits at the two ends of a selection.
//!
//! ```text
//! 1 2 | 3 4    Swap stacks 1 and 2    3 4 | 1 2
//! ^
//! ```

use super::Kind;
use super::offers::Offers;
use crate::sudoku::{Axis, Cell, Shape};
use crate::syntax::{Body, Mirror, Rearrangement, Step};

pub(super) fn offer(offers: &mut Offers) {
    let Some(body) = offers.entry.intact() else { return };
    swap_selected_digits(offers, body);
    offers.add_step(Kind::Transform, "Transpose", Rearrangement::Transpose);
    // A quarter turn would stand oblong sections on end.
    let degrees = if body.shape().has_square_sections() || body.puzzle.scene().is_jigsaw() {
        90
    } else {
        180
    };
    offers.add_step(
        Kind::Transform,
        format!("Rotate {degrees}° clockwise"),
        Rearrangement::Rotate { degrees },
    );
    for mirror in [Mirror::LeftRight, Mirror::TopBottom] {
        offers.add_step(
            Kind::Transform,
            format!("Mirror {}", mirror.name()),
            Rearrangement::Mirror(mirror),
        );
    }
    if let Some(cell) = offers.cell {
        swap_with_next(offers, cell, body.shape());
    }
}

fn swap_selected_digits(offers: &mut Offers, body: &Body) {
    let Some((first, last)) = offers.selected_ends() else { return };
    let (Some(a), Some(b)) = (body.grid().get(first), body.grid().get(last)) else { return };
    let (a, b) = (body.symbols.write(a), body.symbols.write(b));
    offers.add_step(Kind::Transform, format!("Swap digits {a} and {b}"), Step::SwapDigits(a, b));
}

/// After the last line of a group comes its first, and after the last group the first.
fn swap_with_next(offers: &mut Offers, cell: Cell, shape: Shape) {
    let lines = [(Axis::Rows, cell.row()), (Axis::Columns, cell.column())];
    for (axis, line) in lines {
        let size = axis.group_size(shape);
        let next = line / size * size + (line + 1) % size;
        let (a, b) = (line + 1, next + 1);
        let title = format!("Swap {}s {a} and {b}", axis.line_name());
        offers.add_step(Kind::Transform, title, Rearrangement::SwapLines(axis, a, b));
    }
    for (axis, line) in lines {
        let group = line / axis.group_size(shape);
        let next = (group + 1) % axis.group_count(shape);
        let (a, b) = (group + 1, next + 1);
        let title = format!("Swap {}s {a} and {b}", Step::group_word(axis));
        offers.add_step(Kind::Transform, title, Rearrangement::SwapGroups(axis, a, b));
    }
}
