//! Where to guess next: where few options are left, and many dead ends were.
//!
//! A dead end is blamed on the latest choice, and on the demand that failed. Guessing there again
//! keeps the search in the hard part of a puzzle, so that it doesn't meet one contradiction under
//! many unrelated guesses. Any guess is sound: this only decides the speed.
//!
//! The options are a variable's values, or a digit's places in a group that must hold it.

use super::bits::{Set, each_bit, highest, is_settled, lowest, up_to};
use super::board::Board;
use super::model::{Model, Role};
use super::path::Choice;
use super::propagation::DeadEnd;
use super::variable::Variable;

/// How much the blame on a digit in a group counts, beside that on a variable.
const PLACE_WEIGHT: f32 = 3.0;
/// For the digit that a group couldn't hold. This is a multiple of the latest choice's.
const BLAME_FOR_NO_PLACE: f32 = 3.0;
/// Larger grids are filled sooner cell by cell than digit by digit.
const LARGEST_SIZE_FOR_PLACES: usize = 9;

/// A dead end counts so much more for each choice that it comes before the usual depth.
const GAIN_PER_EARLIER_CHOICE: f32 = 1.3;
const MOST_EARLINESS: usize = 15;
const DEAD_ENDS_AVERAGED: f32 = 500.0;

const VARIABLES_SCANNED_PER_STEP: u64 = 2;

/// The weight of a guess by its number of options; 0 if there is nothing to choose.
static FEWNESS: [f32; 65] = {
    let mut weights = [0.0; 65];
    let mut count = 2;
    while count < weights.len() {
        weights[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    weights
};

#[derive(Default)]
pub struct Guessing {
    /// By variable.
    blame: Vec<f32>,
    /// By group, and then by digit.
    place_blame: Vec<f32>,
    /// How much that counts.
    place_weight: f32,
    digit_blame: Vec<f32>,
    /// By variable: whether it is part of a sum.
    is_summed: Vec<bool>,
    /// The length of the path at recent dead ends.
    usual_depth: Option<f32>,
}

impl Guessing {
    /// Takes in a new model, or one that has grown. Variables with many demands start with blame.
    pub fn adopt<const WORDS: usize>(&mut self, model: &Model<WORDS>) {
        self.blame.resize(model.start.len(), 0.0);
        for (variable, blame) in self.blame.iter_mut().enumerate() {
            let link_count = model.links.get(variable).map_or(0, Vec::len);
            *blame += (1 + model.watchers[variable].len() + link_count) as f32;
        }
        self.place_blame.resize(model.group_count * model.size(), 1.0);
        self.digit_blame.resize(model.size(), 1.0);
        self.is_summed.resize(model.start.len(), false);
        for filter in model.filters.iter().filter(|filter| filter.method.is_sum()) {
            filter.variables.iter().for_each(|&variable| self.is_summed[variable] = true);
        }
        // A layout that can't be filled shows that cell by cell, but hides it from single digits.
        let is_about_layout = model.is_jigsaw || model.are_digits_alike;
        if model.size() <= LARGEST_SIZE_FOR_PLACES && !is_about_layout {
            // A digit's place says little to a sum, which narrows by the bounds of its cells.
            let is_open = |&cell: &Variable| !is_settled(model.start[cell]);
            let open = (0..model.cell_count()).filter(is_open);
            let plain_count = open.clone().filter(|&cell| !self.is_summed[cell]).count();
            self.place_weight = PLACE_WEIGHT * plain_count as f32 / open.count().max(1) as f32;
        }
    }

    pub fn ignore_places(&mut self) {
        self.place_weight = 0.0;
    }

    /// For a dead end at the end of this path.
    pub fn blame<const WORDS: usize>(
        &mut self,
        model: &Model<WORDS>,
        dead_end: DeadEnd,
        path: &[Choice],
    ) {
        let Some(latest) = path.last() else { return };
        let (size, amount) = (model.size(), self.amount_at(path.len()));
        match dead_end {
            DeadEnd::Cells(cells) => self.share_blame(amount, cells.into_iter()),
            DeadEnd::Group { group, digit } => {
                self.share_blame(amount, model.groups[group].iter());
                self.place_blame[group * size + digit] += amount * BLAME_FOR_NO_PLACE;
            }
            DeadEnd::Filter(number) => {
                self.share_blame(amount, model.filters[number].variables.iter().copied())
            }
        }
        self.blame[latest.variable] += amount;
        if latest.variable < model.cell_count() {
            let guessed = if latest.is_guess { latest.values } else { !latest.values };
            let digit = guessed.trailing_zeros() as usize;
            self.digit_blame[digit] += amount;
            for group in model.groups_of[latest.variable].iter() {
                self.place_blame[group * size + digit] += amount;
            }
        }
    }

    /// An early dead end rules out more than a late one, so it is worth more.
    fn amount_at(&mut self, depth: usize) -> f32 {
        let usual = self.usual_depth.get_or_insert(depth as f32);
        *usual += (depth as f32 - *usual) / DEAD_ENDS_AVERAGED;
        let earliness = (*usual + 0.5) as isize - depth as isize;
        // Unlike `powi`, a product is the same on every machine.
        let choices = earliness.unsigned_abs().min(MOST_EARLINESS);
        let factor: f32 = std::iter::repeat_n(GAIN_PER_EARLIER_CHOICE, choices).product();
        if earliness > 0 { factor } else { 1.0 / factor }
    }

    fn share_blame(&mut self, amount: f32, variables: impl Iterator<Item = Variable> + Clone) {
        let share = amount / variables.clone().count() as f32;
        for variable in variables {
            self.blame[variable] += share;
        }
    }

    /// `None` once everything is settled.
    pub fn next<const WORDS: usize>(
        &self,
        model: &Model<WORDS>,
        board: &Board<WORDS>,
        steps: &mut u64,
    ) -> Option<Choice> {
        *steps += board.values.len() as u64 / VARIABLES_SCANNED_PER_STEP;
        let (mut best, mut best_score) = (None, 0.0);
        for (variable, (&values, &blame)) in board.values.iter().zip(&self.blame).enumerate() {
            // This spares most variables the counting of their values.
            if (blame * FEWNESS[2] <= best_score) | is_settled(values) {
                continue;
            }
            let score = blame * FEWNESS[values.count_ones() as usize];
            if score > best_score && model.roles[variable] != Role::Cases {
                (best, best_score) = (Some(variable), score);
            }
        }
        let variable = best?;
        if let Some((places, digit)) = self.better_places(model, board, best_score, steps) {
            // The bits of positive floats sort as the floats do.
            let variable = places.iter().max_by_key(|&cell| self.blame[cell].to_bits())?;
            return Some(Choice { variable, values: 1 << digit, is_guess: true });
        }
        let left = board.values[variable];
        // With a sum, the lowest values go first, so that denying them raises a bound.
        let values = match model.roles[variable] {
            Role::Subtotal => left & up_to((lowest(left) + highest(left)) / 2),
            Role::Cell if !self.is_summed[variable] => {
                1 << each_bit(left).max_by_key(|&digit| self.digit_blame[digit].to_bits())?
            }
            _ => 1 << left.trailing_zeros(),
        };
        Some(Choice { variable, values, is_guess: true })
    }

    /// The places in a group of the digit with the best score, if that beats this one.
    fn better_places<const WORDS: usize>(
        &self,
        model: &Model<WORDS>,
        board: &Board<WORDS>,
        score_to_beat: f32,
        steps: &mut u64,
    ) -> Option<(Set<WORDS>, usize)> {
        if self.place_weight == 0.0 {
            return None;
        }
        let (mut best, mut best_score) = (None, score_to_beat / self.place_weight);
        for (digit, view) in board.digits.iter().enumerate() {
            for group in view.wanting.iter() {
                *steps += 1;
                let blame = self.place_blame[group * model.size() + digit];
                if blame * FEWNESS[2] <= best_score {
                    continue;
                }
                *steps += WORDS as u64 / 2;
                let places = view.places & model.groups[group];
                let score = blame * FEWNESS.get(places.len()).unwrap_or(&0.0);
                if score > best_score {
                    (best, best_score) = (Some((places, digit)), score);
                }
            }
        }
        best
    }
}
