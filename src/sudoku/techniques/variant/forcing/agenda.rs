//! What a trail has yet to look at.
//!
//! Tasks are taken in the order in which they came up, which finds the nearest contradiction first.
//! Those that make a harder line to read wait until there are no others.

use crate::sudoku::techniques::bits::Mask;
use crate::sudoku::techniques::geometry::CellId;
use crate::sudoku::techniques::variant::Position;
use crate::sudoku::techniques::variant::facts::{FactId, HouseId};
use crate::sudoku::techniques::variant::model::Model;
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub enum Task {
    /// It has one candidate left.
    Cell(CellId),
    House(HouseId),
    HeldByHouse(HouseId),
    Fact(FactId),
}

impl Task {
    /// In steps of work.
    pub fn cost<const W: usize>(self, model: &Model<W>) -> u64 {
        let size = model.geometry.size as u64;
        match self {
            Self::Cell(_) | Self::House(_) => size,
            Self::HeldByHouse(_) => size * size,
            Self::Fact(fact) => model.facts[fact].cost(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Waiting,
    /// For a fact that isn't usable in this position.
    Never,
}

pub struct Agenda {
    easy: VecDeque<Task>,
    hard: VecDeque<Task>,
    houses: Vec<State>,
    held_by_houses: Vec<State>,
    facts: Vec<State>,
}

impl Agenda {
    pub fn new<const W: usize>(position: &Position<W>) -> Self {
        let Model { houses, facts, .. } = position.model;
        let state_of = |fact| if position.is_usable(fact) { State::Idle } else { State::Never };
        Self {
            easy: VecDeque::new(),
            hard: VecDeque::new(),
            houses: vec![State::Idle; houses.len()],
            held_by_houses: vec![State::Idle; houses.len()],
            facts: facts.iter().map(state_of).collect(),
        }
    }

    /// For a cell that has lost candidates, and has these left.
    pub fn note_change<const W: usize>(&mut self, cell: CellId, left: Mask, model: &Model<W>) {
        if left.is_power_of_two() {
            self.easy.push_back(Task::Cell(cell));
        }
        for &fact in &model.facts_at[cell] {
            if wake(&mut self.facts[fact]) {
                let is_hard = model.facts[fact].is_derived();
                let queue = if is_hard { &mut self.hard } else { &mut self.easy };
                queue.push_back(Task::Fact(fact));
            }
        }
        for &house in &model.houses_at[cell] {
            if wake(&mut self.houses[house]) {
                self.easy.push_back(Task::House(house));
            }
            if wake(&mut self.held_by_houses[house]) {
                self.hard.push_back(Task::HeldByHouse(house));
            }
        }
    }

    pub fn next(&mut self) -> Option<Task> {
        let task = self.easy.pop_front().or_else(|| self.hard.pop_front())?;
        match task {
            Task::Cell(_) => {}
            Task::House(house) => self.houses[house] = State::Idle,
            Task::HeldByHouse(house) => self.held_by_houses[house] = State::Idle,
            Task::Fact(fact) => self.facts[fact] = State::Idle,
        }
        Some(task)
    }

    pub fn clear(&mut self) {
        while self.next().is_some() {}
    }
}

/// Whether the task has to be queued.
fn wake(state: &mut State) -> bool {
    let was_idle = *state == State::Idle;
    if was_idle {
        *state = State::Waiting;
    }
    was_idle
}
