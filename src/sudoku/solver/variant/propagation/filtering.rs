//! Runs the filters: hands each the values of its variables, and puts what it leaves on the board.

use super::super::bits::{Set, Values, each_bit};
use super::super::filters::small_sum::{self, OpenCells};
use super::super::filters::triple::Triple;
use super::super::filters::{Filter, Impossible, Method, equation, large_sum, same_digits};
use super::super::model::Model;
use super::super::variable::Variable;
use super::{DeadEnd, Propagation};

const STEPS_PER_FILTER: u64 = 10;
const STEPS_PER_VARIABLE: u64 = 1;

impl<const WORDS: usize> Propagation<WORDS> {
    #[inline]
    pub(super) fn run_slot(&mut self, model: &Model<WORDS>, slot: usize) -> Result<(), DeadEnd> {
        self.awake_slots.remove(slot);
        let mut number = slot;
        while let Some(filter) = model.filters.get(number) {
            self.run(model, filter).map_err(|Impossible| DeadEnd::Filter(number))?;
            number += Set::<WORDS>::CAPACITY;
        }
        let is_alone = number == slot + Set::<WORDS>::CAPACITY;
        // A filter's own changes are seldom worth another run. But one that settled a cell may not
        // have checked the digit.
        if is_alone && (model.filters[slot].method.is_exact() || self.awake_cells.is_empty()) {
            self.awake_slots.remove(slot);
        }
        Ok(())
    }

    #[inline]
    fn run(&mut self, model: &Model<WORDS>, filter: &Filter) -> Result<(), Impossible> {
        self.steps += STEPS_PER_FILTER;
        let variables = &filter.variables[..];
        let known = filter.group.map_or(0, |group| self.board.required[group].into());
        let required = match &filter.method {
            Method::SmallSum => self.run_small_sum(model, variables, known)?,
            Method::Triple(triple) => return self.run_triple(model, triple),
            Method::LargeSum(sum) => self.run_on_copies(model, variables, |cells, _, steps| {
                large_sum::narrow(cells, *sum, steps)
            })?,
            Method::Equation { weights, total } => {
                return self.run_on_copies(model, variables, |values, _, steps| {
                    equation::narrow(values, weights, *total, steps)
                });
            }
            Method::OneOf(cases) => {
                self.run_on_copies(model, variables, |values, scratch, steps| {
                    cases.narrow(values, known, &model.supports, scratch, steps)
                })?
            }
            Method::SameDigits { halves } => {
                let placed =
                    self.run_on_copies(model, variables, |cells, _, _| same_digits::narrow(cells))?;
                halves.iter().for_each(|&half| self.require(half, placed));
                return Ok(());
            }
        };
        self.require(filter.group, required);
        Ok(())
    }

    /// Returns the digits that the cells must hold.
    #[inline]
    fn run_small_sum(
        &mut self,
        model: &Model<WORDS>,
        variables: &[Variable],
        known: Values,
    ) -> Result<Values, Impossible> {
        let values = &self.board.values;
        let (&subtotal, cells) = variables.split_last().ok_or(Impossible)?;
        let mut sums = values[subtotal];
        if let [first, second] = *cells {
            let (left, required) =
                small_sum::narrow_two([values[first], values[second], sums], known)?;
            self.keep(model, first, left[0])?;
            self.keep(model, second, left[1])?;
            self.keep(model, subtotal, left[2])?;
            return Ok(required);
        }
        self.steps += STEPS_PER_VARIABLE * cells.len() as u64;
        let mut open = OpenCells::of(cells, values);
        let narrowed = open.narrow(&mut sums, known, &mut self.steps)?;
        for place in each_bit(narrowed.changed) {
            let (cell, digits) = open.get(place);
            self.keep(model, cell, digits)?;
        }
        self.keep(model, subtotal, sums)?;
        Ok(narrowed.required)
    }

    #[inline]
    fn run_triple(&mut self, model: &Model<WORDS>, triple: &Triple) -> Result<(), Impossible> {
        let [firsts, seconds, lasts] = triple.narrow(&self.board.values)?;
        if let Some(first) = triple.first {
            self.keep(model, first, firsts)?;
        }
        self.keep(model, triple.second, seconds)?;
        self.keep(model, triple.last, lasts)
    }

    /// `narrow` is given copies of the values, room to work in, and the count of steps.
    #[inline(never)]
    fn run_on_copies<T>(
        &mut self,
        model: &Model<WORDS>,
        variables: &[Variable],
        narrow: impl FnOnce(&mut [Values], &mut Vec<Values>, &mut u64) -> Result<T, Impossible>,
    ) -> Result<T, Impossible> {
        self.steps += 2 * STEPS_PER_VARIABLE * variables.len() as u64;
        self.copies.clear();
        self.copies.extend(variables.iter().map(|&variable| self.board.values[variable]));
        let found = narrow(&mut self.copies, &mut self.scratch, &mut self.steps)?;
        for (place, &variable) in variables.iter().enumerate() {
            self.keep(model, variable, self.copies[place])?;
        }
        Ok(found)
    }
}
