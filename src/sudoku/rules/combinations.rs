//! Sets of different digits with a given sum, as in a killer cage.

use crate::sudoku::{Digit, DigitSet};

/// Each way to take `count` of the `available` digits that adds up to `sum`, lowest digits first.
/// At size 25 there can be tens of thousands, so they come one by one.
pub fn combinations(available: DigitSet, count: usize, sum: u32) -> impl Iterator<Item = DigitSet> {
    let mut unfinished = vec![Partial { taken: DigitSet::EMPTY, available, count, sum }];
    std::iter::from_fn(move || {
        while let Some(partial) = unfinished.pop() {
            if !partial.is_within_reach() {
                continue;
            }
            match partial.available.first() {
                Some(lowest) if partial.count > 0 => {
                    unfinished.extend([partial.without(lowest), partial.with(lowest)]);
                }
                _ => return Some(partial.taken),
            }
        }
        None
    })
}

/// The least and the most that `count` of these digits add up to; `None` if there are too few.
pub(super) fn reach(available: DigitSet, count: usize) -> Option<(u32, u32)> {
    let spare = available.len().checked_sub(count)?;
    let values = available.iter().map(|digit| u32::from(digit.value()));
    Some((values.clone().take(count).sum(), values.skip(spare).sum()))
}

/// Some digits that are taken, and what is still wanted of the rest.
#[derive(Clone, Copy)]
struct Partial {
    taken: DigitSet,
    available: DigitSet,
    count: usize,
    sum: u32,
}

impl Partial {
    fn is_within_reach(self) -> bool {
        reach(self.available, self.count)
            .is_some_and(|(least, most)| (least..=most).contains(&self.sum))
    }

    fn without(mut self, digit: Digit) -> Self {
        self.available.remove(digit);
        self
    }

    /// For the lowest available digit, which a sum within reach has room for.
    fn with(mut self, digit: Digit) -> Self {
        self.taken.insert(digit);
        Self {
            count: self.count - 1,
            sum: self.sum - u32::from(digit.value()),
            ..self.without(digit)
        }
    }
}
