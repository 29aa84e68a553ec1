//! Backtracking in lanes. Each lane has its own puzzle and its own stack of guesses, and takes the
//! next puzzle when it is done. Lanes never affect each other, so every kernel finds the same
//! solutions in the same order after the same number of sweeps.

use super::board::{Board, FIELD};
use super::guess::Census;
use super::lanes::{Lanes, MAX_LANES};
use super::sweep::{Boards, sweep};

/// The puzzles to solve, numbered from 0, and the taker of the results.
/// `sweeps` counts from the job's start, or from its last solution.
pub trait Jobs {
    /// How many sweeps a search may go without a solution.
    fn patience(&self) -> u64;
    /// `None` past the last one.
    fn board(&mut self, job: usize) -> Option<Board>;
    /// Returns whether to look for another.
    fn found(&mut self, job: usize, solution: &Board, sweeps: u64) -> bool;
    /// Not called after `found` has returned false.
    fn ended(&mut self, job: usize, ending: Ending, sweeps: u64);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every solution that was wanted has been found.
    Finished,
    /// Patience ran out.
    Trapped,
}

#[derive(Default)]
struct Lane {
    job: usize,
    /// The other side of each guess.
    untried: Vec<Board>,
    /// The count of sweeps at the job's start or last solution.
    since: u64,
}

struct Search<'a> {
    jobs: &'a mut dyn Jobs,
    patience: u64,
    boards: Boards,
    lanes: [Lane; MAX_LANES],
    /// A bit for each lane that has a job.
    busy: u32,
    next_job: usize,
    sweeps: u64,
}

/// Works through all the jobs.
#[inline(always)]
pub fn run<L: Lanes>(jobs: &mut dyn Jobs) {
    let (boards, lanes) = Default::default();
    let patience = jobs.patience();
    let mut search = Search { jobs, patience, boards, lanes, busy: 0, next_job: 0, sweeps: 0 };
    let mut census = Census::default();
    for lane in 0..L::COUNT {
        search.start(lane);
    }
    while search.busy != 0 {
        let swept = sweep::<L>(&mut search.boards);
        search.sweeps += 1;
        let (alive, dead) = (search.busy & swept.alive, search.busy & !swept.alive);
        let stuck = alive & swept.unchanged & !swept.filled;
        if stuck != 0 {
            census.take::<L>(&search.boards);
            for lane in lanes_in(stuck) {
                search.guess(lane, &census);
            }
        }
        for lane in lanes_in(dead) {
            search.backtrack(lane);
        }
        for lane in lanes_in(alive & swept.filled) {
            search.report(lane);
        }
    }
}

/// The lanes whose bits are set.
#[inline(always)]
fn lanes_in(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        // The remainder changes nothing, but spares the callers their bounds checks.
        let lane = bits.trailing_zeros() as usize % MAX_LANES;
        bits &= bits - 1;
        Some(lane)
    })
}

impl Search<'_> {
    #[inline(always)]
    fn board(&self, lane: usize) -> Board {
        Board(std::array::from_fn(|word| self.boards[word].0[lane]))
    }

    #[inline(always)]
    fn set_board(&mut self, lane: usize, board: &Board) {
        for (words, word) in self.boards.iter_mut().zip(board.0) {
            words.0[lane] = word;
        }
    }

    /// Gives the lane the next job, or leaves it idle.
    fn start(&mut self, lane: usize) {
        let Some(board) = self.jobs.board(self.next_job) else {
            self.busy &= !(1 << lane);
            return;
        };
        self.set_board(lane, &board);
        self.busy |= 1 << lane;
        let state = &mut self.lanes[lane];
        state.untried.clear();
        state.job = self.next_job;
        state.since = self.sweeps;
        self.next_job += 1;
    }

    fn end(&mut self, lane: usize, ending: Ending) {
        let Lane { job, since, .. } = self.lanes[lane];
        self.jobs.ended(job, ending, self.sweeps - since);
        self.start(lane);
    }

    /// Goes on with the lowest digit of the best cell, and keeps its other digits for later.
    #[inline(always)]
    fn guess(&mut self, lane: usize, census: &Census) {
        if self.sweeps - self.lanes[lane].since > self.patience {
            return self.end(lane, Ending::Trapped);
        }
        let mut untried = self.board(lane);
        let place = census.best_place(lane, &untried);
        let digit = 1 << untried.candidates(place).trailing_zeros();
        self.boards[place.word].0[lane] &= !((FIELD ^ digit) << place.shift);
        untried.remove(place, digit);
        self.lanes[lane].untried.push(untried);
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        match self.lanes[lane].untried.pop() {
            Some(board) => self.set_board(lane, &board),
            None => self.end(lane, Ending::Finished),
        }
    }

    /// Hands over the lane's solution.
    fn report(&mut self, lane: usize) {
        let sweeps = self.sweeps - self.lanes[lane].since;
        self.lanes[lane].since = self.sweeps;
        if self.jobs.found(self.lanes[lane].job, &self.board(lane), sweeps) {
            self.backtrack(lane);
        } else {
            self.start(lane);
        }
    }
}
