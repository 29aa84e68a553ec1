//! The slow work that finishes what a view has shown in part: a rating with a `+`, a count that is
//! under way, or quick suggestions.

use super::Solved;
use crate::sudoku::{Budget, Puzzle};
use std::sync::{Arc, Weak};

/// A value that runs on any thread.
pub struct Refinement {
    puzzle: Puzzle,
    /// Where the results go. It is gone once the grid has been edited or closed.
    solved: Weak<Solved>,
}

impl Refinement {
    /// `None` if there is nothing to finish.
    pub fn of(solved: &Arc<Solved>, puzzle: &Puzzle) -> Option<Self> {
        is_open(solved, puzzle)
            .then(|| Self { puzzle: puzzle.clone(), solved: Arc::downgrade(solved) })
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.solved.ptr_eq(&other.solved)
    }

    pub fn is_wanted(&self) -> bool {
        self.solved.upgrade().is_some_and(|solved| is_open(&solved, &self.puzzle))
    }

    /// Says whether views now show something else. They then ask again for whatever is left.
    pub fn run(&self, budget: Budget) -> bool {
        let is_news = self.finish_rating(budget).or_else(|| self.finish_census(budget)).is_some();
        if !is_news {
            self.finish_suggestions(budget);
        }
        is_news
    }

    /// It is never held during a search, which is cancelled only once nobody holds it.
    fn solved(&self, budget: Budget) -> Option<Arc<Solved>> {
        if budget.is_cancelled() { None } else { self.solved.upgrade() }
    }

    fn finish_rating(&self, budget: Budget) -> Option<()> {
        self.solved(budget)?.rating(&self.puzzle).filter(|first| first.tenths().is_none())?;
        let found = self.puzzle.classic()?.rate_fully(budget).rating;
        if let Solved::One { rating, .. } = &*self.solved(budget)? {
            rating.finish(|| found);
        }
        Some(())
    }

    fn finish_census(&self, budget: Budget) -> Option<()> {
        let is_open = self.solved(budget)?.many().map(|many| {
            many.census(&self.puzzle);
            many.is_being_counted()
        });
        let census = is_open?.then(|| self.puzzle.census(budget))?;
        self.solved(budget)?.many()?.census.finish(|| census.into());
        Some(())
    }

    fn finish_suggestions(&self, budget: Budget) -> Option<()> {
        let census = self.solved(budget)?.many()?.census(&self.puzzle).clone();
        let suggestions = self.puzzle.suggestions(&census, budget);
        self.solved(budget)?.many()?.suggestions.finish(|| suggestions);
        Some(())
    }
}

fn is_open(solved: &Solved, puzzle: &Puzzle) -> bool {
    match solved {
        Solved::One { rating, .. } => {
            let has_rating = puzzle.classic().is_some() && !puzzle.grid().is_full();
            has_rating && rating.is_open(|rating| rating.tenths().is_some())
        }
        Solved::Many(many) => !many.suggestions.is_final(),
        Solved::None(_) | Solved::Mistaken(_) | Solved::Unknown => false,
    }
}
