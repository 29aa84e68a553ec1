//! The search: it guesses, and at a dead end or after a solution denies its latest guess.
//!
//! A guess and its denial split the solutions in two, so each is found once. Early guesses know the
//! least, so after a run of dead ends the search restarts, and the next run may be longer.

use super::bits::Values;
use super::board::Board;
use super::guessing::Guessing;
use super::meter::Meter;
use super::model::Model;
use super::path::{AbandonedPaths, Choice};
use super::propagation::Propagation;
use crate::sudoku::work::OutOfWork;

/// The dead ends without a solution that lead to the first restart. Each restart adds half.
const FIRST_PATIENCE: u64 = 10;
/// From here on the search is a count, which is quicker cell by cell than digit by digit.
const MANY_SOLUTIONS: u64 = 3;
const VALUES_COPIED_PER_STEP: u64 = 8;

pub enum Stop {
    Solution,
    /// No solution is left.
    Finished,
    /// The search has taken back all its guesses, and can go on.
    Restarted,
}

pub struct Search<const WORDS: usize> {
    propagation: Propagation<WORDS>,
    guessing: Guessing,
    /// Whether that knows the model. Many puzzles need no guess.
    is_guessing_ready: bool,
    path: Vec<Choice>,
    /// The board before each guess of the path. Those beyond `depth` are spare memory.
    boards: Vec<Board<WORDS>>,
    depth: usize,
    abandoned: AbandonedPaths,
    /// Since the last solution or restart.
    dead_ends: u64,
    patience: u64,
    solution_count: u64,
    is_at_solution: bool,
}

impl<const WORDS: usize> Search<WORDS> {
    /// `None` if it is plain that there is no solution.
    pub fn new(model: &Model<WORDS>) -> Option<Self> {
        Some(Self {
            propagation: Propagation::new(model)?,
            guessing: Guessing::default(),
            is_guessing_ready: false,
            path: Vec::new(),
            boards: Vec::new(),
            depth: 0,
            abandoned: AbandonedPaths::default(),
            dead_ends: 0,
            patience: FIRST_PATIENCE,
            solution_count: 0,
            is_at_solution: false,
        })
    }

    /// By variable.
    pub fn values(&self) -> &[Values] {
        &self.propagation.board.values
    }

    /// After a restart, goes on under a model that has gained some demands. `None` as for `new`.
    pub fn adopt(mut self, model: &mut Model<WORDS>) -> Option<Self> {
        for (start, left) in model.start.iter_mut().zip(self.values()) {
            *start &= left;
        }
        self.propagation = Propagation::new(model)?;
        self.is_guessing_ready = false;
        Some(self)
    }

    pub fn advance(&mut self, model: &Model<WORDS>, meter: &mut Meter) -> Result<Stop, OutOfWork> {
        if std::mem::take(&mut self.is_at_solution) && !self.deny_latest_guess(model) {
            return Ok(Stop::Finished);
        }
        loop {
            if !self.settle(model, meter)? {
                self.dead_ends += 1;
                if !self.deny_latest_guess(model) {
                    return Ok(Stop::Finished);
                }
            } else if self.dead_ends >= self.patience {
                self.restart();
                return Ok(Stop::Restarted);
            } else if !self.guess(model) {
                self.solution_count += 1;
                (self.dead_ends, self.is_at_solution) = (0, true);
                return Ok(Stop::Solution);
            }
        }
    }

    /// False at a dead end.
    fn settle(&mut self, model: &Model<WORDS>, meter: &mut Meter) -> Result<bool, OutOfWork> {
        loop {
            if let Some(dead_end) = self.propagation.settle(model, meter)? {
                self.guessing.blame(model, dead_end, &self.path);
                return Ok(false);
            }
            match self.abandoned.enforce(model, &mut self.propagation) {
                Ok(true) => {}
                Ok(false) => return Ok(true),
                Err(_) => return Ok(false),
            }
        }
    }

    /// False if everything is settled.
    fn guess(&mut self, model: &Model<WORDS>) -> bool {
        if !std::mem::replace(&mut self.is_guessing_ready, true) {
            self.guessing.adopt(model);
        }
        if self.solution_count >= MANY_SOLUTIONS {
            self.guessing.ignore_places();
        }
        let Propagation { board, steps, .. } = &mut self.propagation;
        let Some(guess) = self.guessing.next(model, board, steps) else { return false };
        if self.boards.len() == self.depth {
            self.boards.push(Board::default());
        }
        self.boards[self.depth].copy_from(board);
        *steps +=
            (board.values.len() + 3 * WORDS * board.digits.len()) as u64 / VALUES_COPIED_PER_STEP;
        self.depth += 1;
        self.follow(model, guess)
    }

    /// False if the choice leaves its variable no value.
    fn follow(&mut self, model: &Model<WORDS>, choice: Choice) -> bool {
        self.path.push(choice);
        self.propagation.keep(model, choice.variable, choice.values).is_ok()
    }

    /// False if no guess is left.
    fn deny_latest_guess(&mut self, model: &Model<WORDS>) -> bool {
        while let Some(choice) = self.path.pop() {
            if !choice.is_guess {
                continue;
            }
            self.depth -= 1;
            self.propagation.go_back_to(&mut self.boards[self.depth]);
            let values = !(choice.values | self.stand_ins(model, choice));
            if self.follow(model, Choice { values, is_guess: false, ..choice }) {
                return true;
            }
        }
        false
    }

    /// The digits that would fail just as this guess did. If no rule tells digits apart, two that
    /// have the same places can be swapped in any solution.
    fn stand_ins(&self, model: &Model<WORDS>, guess: Choice) -> Values {
        if self.solution_count > 0 || !model.are_digits_alike {
            return 0;
        }
        // Without such rules all variables are cells, and a guess is one digit.
        let views = &self.propagation.board.digits;
        let places = views[guess.values.trailing_zeros() as usize].places;
        let alike = (0..views.len()).filter(|&digit| views[digit].places == places);
        alike.fold(0, |digits, digit| digits | 1 << digit)
    }

    fn restart(&mut self) {
        if self.depth > 0 {
            self.propagation.go_back_to(&mut self.boards[0]);
        }
        self.abandoned.add(std::mem::take(&mut self.path));
        (self.depth, self.dead_ends) = (0, 0);
        self.patience += self.patience / 2;
    }
}
