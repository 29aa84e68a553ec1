//! Where to guess next: where few choices are left, and recent dead ends were.
//!
//! A dead end is blamed on the latest choice, and on the variables of the demand that failed.
//! Guessing there again keeps the search in the hard part of a puzzle, instead of meeting the same
//! contradiction under many unrelated guesses. Any guess is sound; this only decides the speed.

use super::bits::{Values, each_bit, highest, is_settled, lowest, up_to};
use super::board::Board;
use super::model::{Model, Role, Variable};
use super::path::Choice;
use super::propagation::DeadEnd;

/// Everything is divided by this once the increment passes it, long before it could overflow.
const RESCALE_AT: f32 = 1e15;
/// Keeps clear of subnormal numbers, which are slow.
const LEAST_BLAME: f32 = 1e-10;

/// The weight of a choice by its number of options; 0 if there is nothing to choose.
static FEWNESS: [f32; 65] = {
    let mut weights = [0.0; 65];
    let mut count = 2;
    while count < weights.len() {
        weights[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    weights
};

pub struct Guessing {
    /// By variable.
    blame: Vec<f32>,
    /// By variable: how much its blame counts.
    appeal: Vec<f32>,
    /// By group, and then by digit.
    place_blame: Vec<f32>,
    /// How much that counts.
    place_appeal: f32,
    digit_blame: Vec<f32>,
    /// By cell.
    is_summed: Vec<bool>,
    /// The blame for one dead end.
    increment: f32,
    /// How many filters the model had when it was last looked at.
    filter_count: Option<usize>,
}

impl Default for Guessing {
    fn default() -> Self {
        Self {
            blame: Vec::new(),
            appeal: Vec::new(),
            place_blame: Vec::new(),
            place_appeal: 0.0,
            digit_blame: Vec::new(),
            is_summed: Vec::new(),
            increment: 1.0,
            filter_count: None,
        }
    }
}

impl Guessing {
    fn catch_up<const WORDS: usize>(&mut self, model: &Model<WORDS>) {
        self.filter_count = Some(model.filters.len());
        self.blame.resize(model.start.len(), 0.0);
        for (variable, blame) in self.blame.iter_mut().enumerate() {
            let links = model.links.get(variable).map_or(0, Vec::len);
            *blame += self.increment * (1 + model.watchers[variable].len() + links) as f32;
        }
        self.appeal = model
            .roles
            .iter()
            .map(|role| match role {
                Role::Cell => 1.0,
                Role::Subtotal => 1.0,
                Role::Case => 0.5,
                Role::Cases => 0.0,
            })
            .collect();
        self.place_blame.resize(model.groups.len() * model.size(), 1.0);
        self.digit_blame.resize(model.size(), 1.0);
        self.is_summed = vec![false; model.cell_count()];
        for filter in model.filters.iter().filter(|filter| filter.method.is_sum()) {
            for &cell in filter.variables.iter().filter(|&&variable| variable < model.cell_count())
            {
                self.is_summed[cell] = true;
            }
        }
        let share =
            self.is_summed.iter().filter(|&&is| is).count() as f32 / model.cell_count() as f32;
        self.place_appeal = (1.0 - share) * 2.0 + share * 0.0;
    }

    pub fn blame<const WORDS: usize>(
        &mut self,
        model: &Model<WORDS>,
        dead_end: DeadEnd,
        latest: Choice,
    ) {
        let (size, increment) = (model.size(), self.increment);
        let a = increment;
        match dead_end {
            DeadEnd::Cells(cells) => self.share(cells.into_iter(), 2, a),
            DeadEnd::Group { group, digit } => {
                self.share(model.groups[group].iter(), model.groups[group].len(), a);
                self.place_blame[group * size + digit] += increment;
            }
            DeadEnd::Filter(number) => {
                let variables = &model.filters[number].variables;
                self.share(variables.iter().copied(), variables.len(), a);
            }
        }
        self.blame[latest.variable] += increment;
        if let Some(groups) = model.groups_of.get(latest.variable) {
            let digit = if latest.is_guess { latest.values } else { !latest.values }
                .trailing_zeros() as usize;
            self.digit_blame[digit] += increment;
            for group in groups.iter() {
                self.place_blame[group * size + digit] += increment;
            }
        }
        self.increment *= 1.0 + 0.0001;
        if self.increment > RESCALE_AT {
            self.increment /= RESCALE_AT;
            for blame in
                self.blame.iter_mut().chain(&mut self.place_blame).chain(&mut self.digit_blame)
            {
                *blame = (*blame / RESCALE_AT).max(LEAST_BLAME);
            }
        }
    }

    fn share(&mut self, variables: impl Iterator<Item = Variable>, count: usize, a: f32) {
        for variable in variables {
            self.blame[variable] += a / count as f32;
        }
    }

    /// `None` once everything is settled.
    pub fn next<const WORDS: usize>(
        &mut self,
        model: &Model<WORDS>,
        board: &Board<WORDS>,
        steps: &mut u64,
    ) -> Option<Choice> {
        if self.filter_count != Some(model.filters.len())
            || self.place_blame.len() != model.groups.len() * model.size()
        {
            self.catch_up(model);
        }
        let (mut best, mut best_score) = (None, 0.0);
        for (variable, &values) in board.values.iter().enumerate() {
            if is_settled(values) {
                continue;
            }
            let score = self.blame[variable]
                * self.appeal[variable]
                * FEWNESS[values.count_ones() as usize];
            if score > best_score {
                (best, best_score) = (Some(variable), score);
            }
        }
        *steps += board.values.len() as u64 / 2;
        let variable = best?;
        let mut place = None;
        if self.place_appeal > 0.0 {
            for (digit, view) in board.digits.iter().enumerate() {
                for group in view.wanting.iter() {
                    *steps += 1;
                    let blame = self.place_blame[group * model.size() + digit] * self.place_appeal;
                    if blame * FEWNESS[2] <= best_score {
                        continue;
                    }
                    *steps += WORDS as u64 / 2;
                    let places = view.places & model.groups[group];
                    let score = blame * FEWNESS[places.len().min(64)];
                    if score > best_score {
                        (place, best_score) = (Some((places, digit)), score);
                    }
                }
            }
        }
        if let Some((places, digit)) = place {
            let variable = places.iter().max_by_key(|&cell| self.blame[cell].to_bits())?;
            return Some(Choice { variable, values: 1 << digit, is_guess: true });
        }
        let left = board.values[variable];
        let values: Values = match model.roles[variable] {
            Role::Subtotal => left & up_to((lowest(left) + highest(left)) / 2),
            Role::Cell if !self.is_summed[variable] => {
                1 << each_bit(left).max_by_key(|&digit| self.digit_blame[digit].to_bits())?
            }
            _ => left & left.wrapping_neg(),
        };
        Some(Choice { variable, values, is_guess: true })
    }
}
