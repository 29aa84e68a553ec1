//! The one search behind subsets, fish and wings: a few sets that have few members between them.

use super::bits::{Mask, count, members};
use super::deduction::{Flow, GO_ON};

/// Some of a list of masks.
#[derive(Clone, Copy)]
struct Choice {
    /// Their indexes.
    chosen: Mask,
    union: Mask,
}

/// Visits each choice of `size` of the `eligible` masks whose union has exactly `span` members,
/// with the chosen indexes and the union.
pub fn tight_choices(
    masks: &[Mask],
    eligible: Mask,
    size: usize,
    span: usize,
    mut visit: impl FnMut(Mask, Mask) -> Flow,
) -> Flow {
    let mut narrow_enough = 0;
    for index in members(eligible) {
        narrow_enough |= Mask::from(count(masks[index]) <= span) << index;
    }
    if count(narrow_enough) < size {
        return GO_ON;
    }
    extend(masks, narrow_enough, size, span, Choice { chosen: 0, union: 0 }, &mut visit)
}

/// Adds `missing` more masks, each with a lower index than the last, so that no choice comes twice.
/// A union never shrinks, so one that is too wide is given up.
fn extend(
    masks: &[Mask],
    eligible: Mask,
    missing: usize,
    span: usize,
    choice: Choice,
    visit: &mut dyn FnMut(Mask, Mask) -> Flow,
) -> Flow {
    for next in members(eligible) {
        let longer =
            Choice { chosen: choice.chosen | 1 << next, union: choice.union | masks[next] };
        let below = eligible & ((1 << next) - 1);
        if missing == 1 && count(longer.union) == span {
            visit(longer.chosen, longer.union)?;
        } else if missing > 1 && below != 0 && count(longer.union) <= span {
            extend(masks, below, missing - 1, span, longer, visit)?;
        }
    }
    GO_ON
}
