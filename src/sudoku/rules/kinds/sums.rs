//! How the rules with sums say that one is missed.

use crate::sudoku::rules::rule::Blame;
use crate::sudoku::{Cell, Grid};

pub fn sum_of(cells: &[Cell], grid: &Grid) -> u32 {
    cells.iter().filter_map(|&cell| grid.get(cell)).map(|digit| u32::from(digit.value())).sum()
}

pub fn are_filled(cells: &[Cell], grid: &Grid) -> bool {
    cells.iter().all(|&cell| grid.get(cell).is_some())
}

/// For cells whose digits don't add up to `wanted`, and can't once the rest are filled.
pub fn blame_for_sum(cells: &[Cell], wanted: u32, grid: &Grid) -> Blame {
    let (filled, sum) = (grid.filled_among(cells), sum_of(cells, grid));
    let so_far = match filled.len() {
        1 => format!("this is {sum}"),
        _ => format!("these add up to {sum}"),
    };
    let rest = match cells.len() - filled.len() {
        0 => return Blame { cells: filled, reason: format!("{so_far}, not {wanted}") },
        1 => "its last cell".into(),
        count => format!("its other {count} cells"),
    };
    let reason = if sum >= wanted {
        format!("{so_far}, which leaves nothing of {wanted} for {rest}")
    } else {
        format!("{so_far}, and {rest} can't make the {} that {wanted} lacks", wanted - sum)
    };
    Blame { cells: filled, reason }
}
