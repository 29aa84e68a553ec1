//! The earlier removals that one line of a chain needs.
//!
//! Each removal in the cells that the line reads is put back in turn. If the line still follows, it
//! stays back. So a line holds with just those that it cites, which is how a reader checks it.

use super::trail::{Cause, EventId, Route, Trail};
use crate::sudoku::techniques::bits::{CellSet, Mask, contains, members};
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::techniques::variant::facts::{Origin, RuleId};
use crate::sudoku::techniques::variant::model::Model;
use crate::sudoku::work::{OutOfWork, Work};
use std::cmp::Reverse;

/// That a cell has none of some digits.
#[derive(Clone, Copy)]
pub struct Goal {
    pub cell: CellId,
    pub gone: Mask,
    /// Its candidates on the trail before the line.
    pub had: Mask,
}

pub struct Premises {
    pub events: Vec<EventId>,
    /// The rules by which those events reach the line's cells.
    pub rules: Vec<RuleId>,
    /// Those of the line's cells that they take candidates from, each with what they leave of it.
    pub narrowed: Vec<(CellId, Mask)>,
    /// For a digit that is held, the places that they leave it.
    pub places: Vec<CellId>,
}

/// The candidates that a line reads.
pub struct Reading<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: Mask,
}

impl Cause {
    pub fn reading<const W: usize>(self, model: &Model<W>) -> Reading<W> {
        let all_of = |cells| Reading { cells, digits: Mask::MAX };
        let places = |house: usize, digit: DigitId| Reading {
            cells: model.houses[house].set,
            digits: 1 << digit,
        };
        match self {
            Self::Supposition(_) | Self::Refuted(_) => all_of(CellSet::EMPTY),
            Self::LastCandidate(last) => all_of(CellSet::of(last.cell)),
            Self::NoCandidate(cell) => all_of(CellSet::of(cell)),
            Self::LastPlace(house, last) => places(house, last.digit),
            Self::HeldByHouse(house, digit) | Self::NoPlace(house, digit) => places(house, digit),
            Self::Fact(fact) | Self::HeldByFact(fact, _) | Self::Broken(fact) => {
                all_of(model.facts[fact].cells.iter().copied().collect())
            }
        }
    }
}

impl Premises {
    /// For the event that would come next on the trail. Adds to `needs`, which is by removal.
    pub fn of<const W: usize>(
        cause: Cause,
        goals: &[Goal],
        needs: &mut [Mask],
        trail: &Trail<W>,
        work: &mut Work,
    ) -> Result<Self, OutOfWork> {
        let (model, removals) = (trail.model, &trail.removals);
        let reading = cause.reading(model);
        let mut is_cited = vec![false; trail.events.len()];
        let mut read = Vec::new();
        for (index, removal) in removals.iter().enumerate() {
            is_cited[removal.event] |= needs[index] != 0;
            if reading.cells.contains(removal.cell) && removal.digits & reading.digits != 0 {
                read.push(index);
            }
        }
        work.spend(removals.len() as u64)?;
        // It is best to do without a line that nothing else cites, and a late one rests on most.
        read.sort_by_key(|&index| (is_cited[removals[index].event], Reverse(index)));

        let mut check =
            Check { cause, goals, model, digits: trail.digits.clone(), left: Vec::new() };
        let (mut events, mut rules) = (Vec::new(), Vec::new());
        for index in read {
            let removal = removals[index];
            let needed = check.put_back(removal.cell, removal.digits & reading.digits, work)?;
            if needed == 0 {
                continue;
            }
            needs[index] |= needed;
            events.push(removal.event);
            match removal.route {
                Route::Direct => {}
                Route::Peer(placed) => rules.extend(model.rule_between(placed.cell, removal.cell)),
                Route::Pair(_, fact) => {
                    if let Origin::Rule(rule) = model.facts[fact].origin {
                        rules.push(rule);
                    }
                }
            }
        }
        for list in [&mut events, &mut rules] {
            list.sort_unstable();
            list.dedup();
        }
        let left = reading.cells.into_iter().map(|cell| (cell, check.digits[cell]));
        let narrowed = left.filter(|&(cell, left)| left != trail.position.digits[cell]).collect();
        Ok(Self { events, rules, narrowed, places: check.places_of_held_digit() })
    }
}

/// Whether a line follows from some candidates.
struct Check<'a, const W: usize> {
    cause: Cause,
    goals: &'a [Goal],
    model: &'a Model<W>,
    /// By cell.
    digits: Vec<Mask>,
    /// What the line's fact left of its cells.
    left: Vec<Mask>,
}

impl<const W: usize> Check<'_, W> {
    /// Gives the cell as many of the digits as the line can bear. The result is the others.
    fn put_back(&mut self, cell: CellId, digits: Mask, work: &mut Work) -> Result<Mask, OutOfWork> {
        if self.bears(cell, digits, work)? {
            return Ok(0);
        }
        if digits.is_power_of_two() {
            return Ok(digits);
        }
        let mut needed = 0;
        for digit in members(digits) {
            if !self.bears(cell, 1 << digit, work)? {
                needed |= 1 << digit;
            }
        }
        Ok(needed)
    }

    /// Gives the cell the digits, unless the line then no longer follows.
    fn bears(&mut self, cell: CellId, digits: Mask, work: &mut Work) -> Result<bool, OutOfWork> {
        work.spend(match self.cause {
            Cause::Fact(fact) | Cause::HeldByFact(fact, _) | Cause::Broken(fact) => {
                self.model.facts[fact].cost()
            }
            _ => self.model.geometry.size as u64,
        })?;
        self.digits[cell] |= digits;
        let follows = self.follows();
        if !follows {
            self.digits[cell] &= !digits;
        }
        Ok(follows)
    }

    fn follows(&mut self) -> bool {
        let model = self.model;
        match self.cause {
            Cause::Supposition(_) | Cause::Refuted(_) => true,
            Cause::LastCandidate(last) => self.digits[last.cell] == 1 << last.digit,
            Cause::NoCandidate(cell) => self.digits[cell] == 0,
            Cause::LastPlace(house, last) => {
                self.places(&model.houses[house].cells, last.digit).len() == 1
            }
            Cause::NoPlace(house, digit) => {
                self.places(&model.houses[house].cells, digit).is_empty()
            }
            Cause::Broken(fact) => model.narrow(fact, &self.digits, &mut self.left).is_none(),
            Cause::Fact(fact) => {
                let can_hold = model.narrow(fact, &self.digits, &mut self.left).is_some();
                let is_met = |(&cell, &left): (&CellId, &Mask)| {
                    self.goals.iter().all(|goal| goal.cell != cell || goal.gone & left == 0)
                };
                can_hold && model.facts[fact].cells.iter().zip(&self.left).all(is_met)
            }
            Cause::HeldByHouse(house, digit) => self.goals_see(&model.houses[house].cells, digit),
            Cause::HeldByFact(fact, digit) => {
                let held = model.narrow(fact, &self.digits, &mut self.left);
                held.is_some_and(|held| contains(held, digit))
                    && self.goals_see(&model.facts[fact].cells, digit)
            }
        }
    }

    fn places(&self, cells: &[CellId], digit: DigitId) -> CellSet<W> {
        cells.iter().copied().filter(|&cell| contains(self.digits[cell], digit)).collect()
    }

    /// Whether the cell of each goal sees all the digit's places in these cells.
    fn goals_see(&self, cells: &[CellId], digit: DigitId) -> bool {
        let places = self.places(cells, digit);
        self.goals.iter().all(|goal| places.is_within(self.model.geometry.peers(goal.cell)))
    }

    fn places_of_held_digit(&self) -> Vec<CellId> {
        let (Cause::HeldByHouse(_, digit) | Cause::HeldByFact(_, digit)) = self.cause else {
            return Vec::new();
        };
        let cells = self.cause.reading(self.model).cells.into_iter();
        cells.filter(|&cell| contains(self.digits[cell], digit)).collect()
    }
}
