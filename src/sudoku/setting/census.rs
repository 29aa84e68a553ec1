//! Counts a puzzle's solutions, and those that each candidate leaves.
//!
//! One search through the solutions gives every count, if it gets to the end. If there are too
//! many, each candidate that it has not seen often enough gets a short search of its own. That
//! finds the **true candidates**, which are in at least one solution, and those that leave few.

use crate::sudoku::solver::{self, Question, Tally};
use crate::sudoku::work::{Allowance, Work};
use crate::sudoku::{Budget, Cell, Digit, DigitSet, Marks, Puzzle, Shape};

/// For each of the two parts. The quick one counts a few thousand solutions of a classic grid.
pub(super) const ALLOWANCE: Allowance = Allowance { quick: 300_000, full: solver::ALLOWANCE.full };

pub(super) const MOST_SOLUTIONS: u32 = 100_000;

/// How far to count: all solutions, and then those of each candidate if there were more.
#[derive(Clone, Copy)]
struct Depth {
    in_all: u32,
    of_each: u32,
}

const COUNTING: Depth = Depth { in_all: MOST_SOLUTIONS, of_each: 100 };
const SIGHTING: Depth = Depth { in_all: 300, of_each: 0 };

/// A number of solutions. Of two, the one that is known to be lower comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    Exactly(u32),
    /// Counting stopped at its limit.
    Over(u32),
    /// The budget ran out.
    AtLeast(u32),
}

impl Count {
    pub const NONE: Self = Self::Exactly(0);
    pub const ONE: Self = Self::Exactly(1);

    /// For a tally that was to stop one past `most`.
    pub(super) fn of(tally: &Tally, most: u32) -> Self {
        match tally.solution_count {
            count if tally.is_complete => Self::Exactly(count),
            count if count > most => Self::Over(most),
            count => Self::AtLeast(count),
        }
    }

    pub fn is_unfinished(self) -> bool {
        matches!(self, Self::AtLeast(_))
    }

    /// Whether a solution was found.
    pub fn is_some(self) -> bool {
        !matches!(self, Self::Exactly(0) | Self::AtLeast(0))
    }
}

#[derive(Debug)]
pub struct Census {
    pub total: Count,
    shape: Shape,
    /// For each cell and each digit: the solutions that have it there. A clue's cell has none.
    counts: Box<[Count]>,
}

impl Puzzle {
    pub fn census(&self, budget: Budget) -> Census {
        Census::take(self, COUNTING, budget)
    }

    /// The digits that each empty cell has in at least one solution. `None` if the budget ran out.
    pub fn true_candidates(&self, budget: Budget) -> Option<Marks> {
        let census = Census::take(self, SIGHTING, budget);
        (!census.counts.contains(&Count::AtLeast(0))).then(|| census.candidates())
    }
}

impl Census {
    fn take(puzzle: &Puzzle, depth: Depth, budget: Budget) -> Self {
        let shape = puzzle.shape();
        let counts = vec![Count::NONE; shape.cell_count() * shape.size()].into();
        let mut census = Self { total: Count::AtLeast(0), shape, counts };
        let fitting = puzzle.all_fitting();
        let Some(question) = puzzle.question_in_force(budget) else {
            fitting.iter().for_each(|(cell, digit)| census.set(cell, digit, Count::AtLeast(0)));
            return census;
        };
        let allowed = |cell| question.marks.map_or(shape.all_digits(), |marks| marks.at(cell));
        let open = Marks::from_fn(shape, |cell| fitting.at(cell) & allowed(cell));

        let mut seen = Tally::of(question, depth.in_all + 1, &mut Work::new(budget, ALLOWANCE));
        census.total = Count::of(&seen, depth.in_all);
        let mut work = Work::new(budget, ALLOWANCE);
        for (cell, digit) in open.iter() {
            let count = match seen.at(cell, digit) {
                count if seen.is_complete => Count::Exactly(count),
                count if count > depth.of_each => Count::Over(depth.of_each),
                _ => probe(question, (cell, digit), depth.of_each, &mut seen, &mut work),
            };
            census.set(cell, digit, count);
        }
        if census.total.is_unfinished() {
            census.total = Count::AtLeast(seen.solution_count);
        }
        census
    }

    fn place_of(&self, cell: Cell, digit: Digit) -> usize {
        self.shape.index(cell) * self.shape.size() + digit.index()
    }

    fn set(&mut self, cell: Cell, digit: Digit, count: Count) {
        self.counts[self.place_of(cell, digit)] = count;
    }

    /// The solutions that a digit leaves in an empty cell.
    pub fn left_by(&self, cell: Cell, digit: Digit) -> Count {
        self.counts[self.place_of(cell, digit)]
    }

    /// The true candidates, and any that may yet turn out to be.
    pub fn candidates_at(&self, cell: Cell) -> DigitSet {
        self.shape.digits().filter(|&digit| self.left_by(cell, digit) != Count::NONE).collect()
    }

    pub fn candidates(&self) -> Marks {
        Marks::from_fn(self.shape, |cell| self.candidates_at(cell))
    }

    /// The digit that an empty cell has in every solution.
    pub fn fixed_at(&self, cell: Cell) -> Option<Digit> {
        self.candidates_at(cell).single()
    }

    /// Whether no count was cut short by the budget.
    pub fn is_finished(&self) -> bool {
        !self.total.is_unfinished() && !self.counts.iter().any(|count| count.is_unfinished())
    }
}

/// Counts the solutions with one candidate, and notes them in `seen`, which spares later searches.
fn probe(
    question: Question,
    (cell, digit): (Cell, Digit),
    most: u32,
    seen: &mut Tally,
    work: &mut Work,
) -> Count {
    if work.is_spent() {
        return Count::AtLeast(seen.at(cell, digit));
    }
    let grid = question.grid.with(cell, Some(digit));
    let own = Tally::of(Question { grid: &grid, ..question }, most + 1, work);
    seen.raise_to(&own);
    match Count::of(&own, most) {
        Count::AtLeast(_) => {
            work.give_up();
            Count::AtLeast(seen.at(cell, digit))
        }
        count => count,
    }
}
