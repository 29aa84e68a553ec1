//! Draws the consequences of each change to the board.
//!
//! Every change wakes all that it bears on: cells and groups (see `digits`), and filters (see
//! `filtering`). So if all the cells are settled and nothing is awake, each demand has seen the
//! final digits, and they are a solution.

mod digits;
mod filtering;

use super::bits::{Set, Values, each_bit, is_settled, up_to};
use super::board::Board;
use super::filters::Impossible;
use super::meter::Meter;
use super::model::Model;
use super::variable::{Group, Variable};
use crate::sudoku::MAX_SIZE;
use crate::sudoku::work::OutOfWork;

const STEPS_PER_CHANGE: u64 = 3;
/// A long propagation stops to pay this often, and so notices if it is cancelled.
const STEPS_BETWEEN_PAYMENTS: u64 = 2000;

/// The demand that couldn't be met.
#[derive(Clone, Copy)]
pub enum DeadEnd {
    /// Two peers, or two cells with a link.
    Cells([Variable; 2]),
    /// The group must hold the digit with this index.
    Group {
        group: Group,
        digit: usize,
    },
    Filter(usize),
}

pub struct Propagation<const WORDS: usize> {
    pub board: Board<WORDS>,
    /// Work done and not yet paid for.
    pub steps: u64,
    /// Those that are newly settled, or that changed and have links.
    awake_cells: Set<WORDS>,
    /// By digit: the groups in which it lost a place.
    awake_groups: [Set<WORDS>; MAX_SIZE],
    /// The digits that have such groups.
    awake_digits: Values,
    /// The slots of the filters.
    awake_slots: Set<WORDS>,
    /// For filters to work in.
    copies: Vec<Values>,
    scratch: Vec<Values>,
}

impl<const WORDS: usize> Propagation<WORDS> {
    /// Starts from the model's own values, with everything awake. `None` if a variable has none.
    pub fn new(model: &Model<WORDS>) -> Option<Self> {
        if model.start.contains(&0) {
            return None;
        }
        let settled = (0..model.cell_count()).filter(|&cell| is_settled(model.start[cell]));
        Some(Self {
            board: Board::new(model),
            steps: (model.start.len() * model.size()) as u64 / 2,
            awake_cells: model.linked_cells | settled.collect(),
            awake_groups: [model.house_groups; MAX_SIZE],
            awake_digits: up_to(model.size() as i32),
            awake_slots: Set::below(model.filters.len()),
            copies: Vec::new(),
            scratch: Vec::new(),
        })
    }

    /// Leaves a variable only these values, and wakes what that bears on. If that would leave it
    /// none, nothing changes.
    #[inline]
    pub fn keep(
        &mut self,
        model: &Model<WORDS>,
        variable: Variable,
        kept: Values,
    ) -> Result<(), Impossible> {
        let lost = self.board.values[variable] & !kept;
        if lost == 0 { Ok(()) } else { self.take(model, variable, lost) }
    }

    #[inline]
    fn take(
        &mut self,
        model: &Model<WORDS>,
        variable: Variable,
        lost: Values,
    ) -> Result<(), Impossible> {
        let left = self.board.values[variable] & !lost;
        if left == 0 {
            return Err(Impossible);
        }
        self.steps += STEPS_PER_CHANGE;
        self.board.values[variable] = left;
        self.awake_slots |= model.watchers[variable];
        if variable < model.cell_count() {
            let groups = model.groups_of[variable];
            self.awake_digits |= lost;
            for digit in each_bit(lost) {
                self.board.digits[digit].places.remove(variable);
                self.awake_groups[digit] |= groups;
            }
            let has_news = is_settled(left) | model.linked_cells.contains(variable);
            self.awake_cells.insert_if(has_news, variable);
        }
        Ok(())
    }

    /// Narrows until nothing is awake. After a dead end, the board means nothing.
    ///
    /// Cells and groups come first, since they are cheap. The filters run in rounds, so that each
    /// sees many changes at once.
    pub fn settle(
        &mut self,
        model: &Model<WORDS>,
        meter: &mut Meter,
    ) -> Result<Option<DeadEnd>, OutOfWork> {
        let mut round = Set::EMPTY;
        let dead_end = loop {
            if self.steps >= STEPS_BETWEEN_PAYMENTS {
                meter.pay(std::mem::take(&mut self.steps))?;
            }
            let narrowed = if let Some(cell) = self.awake_cells.pop() {
                self.spread_from(model, cell)
            } else if self.awake_digits != 0 {
                let digit = self.awake_digits.trailing_zeros() as usize;
                self.awake_digits &= !(1 << digit);
                self.place_in_groups(model, digit)
            } else if let Some(slot) = round.pop() {
                self.run_slot(model, slot)
            } else if !self.awake_slots.is_empty() {
                let prompt = self.awake_slots - model.deferred;
                round = if prompt.is_empty() { self.awake_slots } else { prompt };
                Ok(())
            } else {
                break None;
            };
            if let Err(dead_end) = narrowed {
                break Some(dead_end);
            }
        };
        meter.pay(std::mem::take(&mut self.steps))?;
        Ok(dead_end)
    }

    /// Goes on from a board that was settled, and leaves the present one in its place.
    pub fn go_back_to(&mut self, settled: &mut Board<WORDS>) {
        std::mem::swap(&mut self.board, settled);
        self.awake_cells = Set::EMPTY;
        self.awake_slots = Set::EMPTY;
        for digit in each_bit(std::mem::take(&mut self.awake_digits)) {
            self.awake_groups[digit] = Set::EMPTY;
        }
    }
}
