//! What follows from a supposition under the rules, as a list of events that can be taken back.
//!
//! An event is what one line of a chain says: a single, what one fact leaves of its cells, or a
//! digit that some cells hold. A placed digit also leaves its peers, and takes from a cell that a
//! rule pairs it with all that doesn't go with it. Those removals need no line of their own.

use super::agenda::{Agenda, Task};
use crate::sudoku::Grid;
use crate::sudoku::techniques::bits::{CellSet, Mask, lowest, members};
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::techniques::variant::Position;
use crate::sudoku::techniques::variant::condition::{
    Condition, partners_of_first, partners_of_second,
};
use crate::sudoku::techniques::variant::facts::{FactId, HouseId};
use crate::sudoku::techniques::variant::model::Model;
use crate::sudoku::work::{OutOfWork, Work};
use std::ops::ControlFlow::{self, Break, Continue};

/// An index into a trail's events.
pub type EventId = usize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: CellId,
    pub digit: DigitId,
}

impl Candidate {
    pub fn is_in(self, solution: &Grid) -> bool {
        usize::from(solution.values()[self.cell]) == self.digit + 1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Supposition(Candidate),
    /// A further supposition has failed.
    Refuted(Candidate),
    LastCandidate(Candidate),
    LastPlace(HouseId, Candidate),
    Fact(FactId),
    HeldByHouse(HouseId, DigitId),
    HeldByFact(FactId, DigitId),
    // The three ways in which a supposition fails.
    NoCandidate(CellId),
    NoPlace(HouseId, DigitId),
    Broken(FactId),
}

pub struct Event {
    pub cause: Cause,
    /// The index of its first removal.
    pub first_removal: usize,
    /// The cells that had their digit placed before it.
    placed_count: usize,
}

#[derive(Clone, Copy)]
pub struct Removal {
    pub cell: CellId,
    pub digits: Mask,
    pub event: EventId,
    pub route: Route,
}

/// How an event comes to make a removal.
#[derive(Clone, Copy)]
pub enum Route {
    Direct,
    /// It places a digit in a peer.
    Peer(Candidate),
    /// It places a digit in the other cell of this pair.
    Pair(Candidate, FactId),
}

/// Breaks once something is impossible. The last event then says what.
type Consistent = ControlFlow<()>;

pub struct Trail<'a, const W: usize> {
    pub position: &'a Position<'a, W>,
    pub model: &'a Model<W>,
    /// As in a [`Position`].
    pub digits: Vec<Mask>,
    pub events: Vec<Event>,
    pub removals: Vec<Removal>,
    /// If there are any, no other single, fact or held digit is used.
    pub only: Option<Vec<Cause>>,
    /// For each digit, the cells that may have it.
    holders: Vec<CellSet<W>>,
    open: CellSet<W>,
    placed: Vec<CellId>,
    agenda: Agenda,
    /// What the last fact left.
    left: Vec<Mask>,
}

impl<'a, const W: usize> Trail<'a, W> {
    pub fn new(position: &'a Position<'a, W>) -> Self {
        let (model, digits) = (position.model, position.digits.clone());
        let holders_of =
            |digit| (0..digits.len()).filter(|&at| digits[at] >> digit & 1 == 1).collect();
        Self {
            position,
            model,
            holders: (0..model.geometry.size).map(holders_of).collect(),
            digits,
            events: Vec::new(),
            removals: Vec::new(),
            only: None,
            open: position.board.empty_cells(),
            placed: Vec::new(),
            agenda: Agenda::new(position),
            left: Vec::new(),
        }
    }

    pub fn open_cells(&self) -> CellSet<W> {
        self.open
    }

    pub fn holders(&self, digit: DigitId) -> CellSet<W> {
        self.holders[digit]
    }

    /// Whether the supposition fails within so many events. Either way they stay on the trail.
    pub fn suppose(
        &mut self,
        candidate: Candidate,
        most_events: usize,
        work: &mut Work,
    ) -> Result<bool, OutOfWork> {
        let last_event = self.events.len().saturating_add(most_events);
        let start = self.single(Cause::Supposition(candidate), candidate);
        self.follow(start, last_event, work)
    }

    /// For a candidate whose supposition has failed. Whether its denial fails too.
    pub fn deny(&mut self, candidate: Candidate, work: &mut Work) -> Result<bool, OutOfWork> {
        self.begin(Cause::Refuted(candidate));
        let start = self.remove(candidate.cell, 1 << candidate.digit, Route::Direct);
        self.follow(start, usize::MAX, work)
    }

    /// Takes back all events but the first so many.
    pub fn rewind(&mut self, event_count: usize) {
        let Some(&Event { first_removal, placed_count, .. }) = self.events.get(event_count) else {
            return;
        };
        self.events.truncate(event_count);
        for Removal { cell, digits, .. } in self.removals.drain(first_removal..) {
            self.digits[cell] |= digits;
            members(digits).for_each(|digit| self.holders[digit].insert(cell));
        }
        self.placed.drain(placed_count..).for_each(|cell| self.open.insert(cell));
    }

    fn follow(
        &mut self,
        mut state: Consistent,
        last_event: EventId,
        work: &mut Work,
    ) -> Result<bool, OutOfWork> {
        while state.is_continue()
            && self.events.len() < last_event
            && let Some(task) = self.agenda.next()
        {
            work.spend(task.cost(self.model))?;
            state = match task {
                Task::Cell(cell) => self.look_at_cell(cell),
                Task::House(house) => self.look_at_house(house),
                Task::HeldByHouse(house) => self.look_for_held_digits(house),
                Task::Fact(fact) => self.look_at_fact(fact),
            };
        }
        self.agenda.clear();
        Ok(state.is_break())
    }

    fn may_use(&self, cause: Cause) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&cause))
    }

    fn begin(&mut self, cause: Cause) {
        let (first_removal, placed_count) = (self.removals.len(), self.placed.len());
        self.events.push(Event { cause, first_removal, placed_count });
    }

    fn fail(&mut self, cause: Cause) -> Consistent {
        self.begin(cause);
        Break(())
    }

    fn remove(&mut self, cell: CellId, digits: Mask, route: Route) -> Consistent {
        let digits = digits & self.digits[cell];
        if digits == 0 {
            return Continue(());
        }
        self.digits[cell] &= !digits;
        members(digits).for_each(|digit| self.holders[digit].remove(cell));
        self.removals.push(Removal { cell, digits, event: self.events.len() - 1, route });
        if self.digits[cell] == 0 {
            return self.fail(Cause::NoCandidate(cell));
        }
        self.agenda.note_change(cell, self.digits[cell], self.model);
        Continue(())
    }

    fn single(&mut self, cause: Cause, candidate: Candidate) -> Consistent {
        self.begin(cause);
        self.remove(candidate.cell, !(1 << candidate.digit), Route::Direct)?;
        self.place(candidate)
    }

    /// For a cell's last candidate.
    fn place(&mut self, placed: Candidate) -> Consistent {
        let (Candidate { cell, digit }, model) = (placed, self.model);
        self.open.remove(cell);
        self.placed.push(cell);
        for peer in self.holders[digit] & model.geometry.peers(cell) {
            self.remove(peer, 1 << digit, Route::Peer(placed))?;
        }
        for &id in &model.facts_at[cell] {
            let fact = &model.facts[id];
            let Condition::Pair { relation, .. } = &fact.condition else { continue };
            let (first, second) = (fact.cells[0], fact.cells[1]);
            let (other, partners) = if cell == first {
                (second, partners_of_first(relation, 1 << digit))
            } else {
                (first, partners_of_second(relation, 1 << digit, self.digits[first]))
            };
            self.remove(other, !partners, Route::Pair(placed, id))?;
        }
        Continue(())
    }

    fn look_at_cell(&mut self, cell: CellId) -> Consistent {
        let last = Candidate { cell, digit: lowest(self.digits[cell]) };
        if self.open.contains(cell) && self.may_use(Cause::LastCandidate(last)) {
            self.single(Cause::LastCandidate(last), last)?;
        }
        Continue(())
    }

    fn look_at_house(&mut self, id: HouseId) -> Consistent {
        let house = &self.model.houses[id];
        let (mut once, mut twice, mut settled) = (0, 0, 0);
        for digits in house.cells.iter().map(|&cell| self.digits[cell]) {
            twice |= once & digits;
            once |= digits;
            settled |= if digits.is_power_of_two() { digits } else { 0 };
        }
        // A single may take the last place of a later digit, so each is looked up anew.
        for digit in members(self.model.geometry.shape.all_digits().bits() & !twice & !settled) {
            let Some(cell) = (self.holders[digit] & house.set).first() else {
                return self.fail(Cause::NoPlace(id, digit));
            };
            let last = Candidate { cell, digit };
            if self.may_use(Cause::LastPlace(id, last)) {
                self.single(Cause::LastPlace(id, last), last)?;
            }
        }
        Continue(())
    }

    fn look_for_held_digits(&mut self, id: HouseId) -> Consistent {
        for digit in 0..self.model.geometry.size {
            self.hold(Cause::HeldByHouse(id, digit), self.model.houses[id].set, digit)?;
        }
        Continue(())
    }

    fn look_at_fact(&mut self, id: FactId) -> Consistent {
        let cells = &self.model.facts[id].cells;
        let Some(held) = self.model.narrow(id, &self.digits, &mut self.left) else {
            return self.fail(Cause::Broken(id));
        };
        let removes = cells.iter().zip(&self.left).any(|(&cell, &left)| self.digits[cell] != left);
        if removes && self.may_use(Cause::Fact(id)) {
            self.begin(Cause::Fact(id));
            let mut settled = CellSet::<W>::EMPTY;
            for (place, &cell) in cells.iter().enumerate() {
                if self.left[place].is_power_of_two() && self.left[place] != self.digits[cell] {
                    settled.insert(cell);
                }
                self.remove(cell, !self.left[place], Route::Direct)?;
            }
            for cell in settled {
                self.place(Candidate { cell, digit: lowest(self.digits[cell]) })?;
            }
        }
        let set = cells.iter().copied().collect();
        members(held).try_for_each(|digit| self.hold(Cause::HeldByFact(id, digit), set, digit))
    }

    /// For cells that are sure to hold the digit.
    fn hold(&mut self, cause: Cause, cells: CellSet<W>, digit: DigitId) -> Consistent {
        let places = cells & self.holders[digit];
        if places.is_empty() || !places.is_within(self.open) {
            return Continue(());
        }
        let victims = self.model.geometry.seeing_all(places, self.holders[digit]);
        if victims.is_empty() || !self.may_use(cause) {
            return Continue(());
        }
        self.begin(cause);
        victims.into_iter().try_for_each(|cell| self.remove(cell, 1 << digit, Route::Direct))
    }
}
