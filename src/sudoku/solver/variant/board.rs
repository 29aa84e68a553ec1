//! What is still possible at one point of the search.

use super::bits::{Set, Values, each_bit};
use super::model::Model;

#[derive(Default)]
pub struct Board<const WORDS: usize> {
    /// By variable. None is empty.
    pub values: Vec<Values>,
    /// By the digit's index. It agrees with `values`.
    pub digits: Vec<DigitView<WORDS>>,
    /// By group, houses aside: the digits that its cells are known to hold.
    pub required: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct DigitView<const WORDS: usize> {
    /// The cells that may have the digit.
    pub places: Set<WORDS>,
    /// The groups that must hold the digit, and in which it isn't placed yet.
    pub wanting: Set<WORDS>,
    /// The groups in which it is placed.
    pub served: Set<WORDS>,
}

impl<const WORDS: usize> Board<WORDS> {
    pub fn new(model: &Model<WORDS>) -> Self {
        let (places, wanting, served) = (Set::EMPTY, model.house_groups, Set::EMPTY);
        let mut digits = vec![DigitView { places, wanting, served }; model.size()];
        for (cell, &candidates) in model.start[..model.cell_count()].iter().enumerate() {
            for digit in each_bit(candidates) {
                digits[digit].places.insert(cell);
            }
        }
        Self { values: model.start.clone(), digits, required: vec![0; model.group_count] }
    }

    /// Reuses its own memory.
    pub fn copy_from(&mut self, other: &Self) {
        self.values.clone_from(&other.values);
        self.digits.clone_from(&other.digits);
        self.required.clone_from(&other.required);
    }
}
