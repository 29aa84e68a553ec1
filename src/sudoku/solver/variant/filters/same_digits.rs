//! Narrows two halves that have the same digits: a digit stays only if the other half may have it.

use super::super::bits::{Values, is_settled, union};
use super::Impossible;

/// Returns the digits that are placed in one half, and so must be in both.
pub fn narrow(cells: &mut [Values]) -> Result<Values, Impossible> {
    let (first, second) = cells.split_at(cells.len() / 2);
    let shared = union(first) & union(second);
    let mut placed = 0;
    for digits in cells {
        *digits &= shared;
        if *digits == 0 {
            return Err(Impossible);
        }
        placed |= if is_settled(*digits) { *digits } else { 0 };
    }
    Ok(placed)
}
