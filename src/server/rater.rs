//! Finishes the ratings that were shown with a `+`, one at a time, on a thread of its own.
//!
//! Rating a whole collection could take hours, so only grids that a view has asked about are rated,
//! the latest first.

use super::event::{Event, Events};
use crate::analysis::facts::Solved;
use crate::analysis::{DocumentId, Entry};
use crate::sudoku::{Budget, Puzzle};
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

/// More than fit on a screen. Those that were asked about earlier have been scrolled past.
const MOST_WANTED: usize = 64;

#[derive(Default)]
pub struct Rater {
    /// The latest first. A grid stays until it is rated.
    wanted: VecDeque<Arc<Wish>>,
    under_way: Option<Arc<Wish>>,
}

struct Wish {
    document: DocumentId,
    puzzle: Puzzle,
    /// Where the rating goes. It is gone once the grid has been edited or closed.
    solved: Weak<Solved>,
    cancelled: AtomicBool,
}

impl Rater {
    /// Says whether there is anything to do for it.
    pub fn want(&mut self, entry: &Entry) -> bool {
        let (Some(body), Some(solved)) = (entry.intact(), entry.known_solved()) else {
            return false;
        };
        if body.grid().is_full() || body.puzzle.classic().is_none() || !solved.may_lack_rating() {
            return false;
        }
        let solved = Arc::downgrade(solved);
        let known = self.wanted.iter().position(|wish| wish.solved.ptr_eq(&solved));
        let wish = known.and_then(|index| self.wanted.remove(index)).unwrap_or_else(|| {
            let (document, puzzle) = (entry.place.document, body.puzzle.clone());
            Arc::new(Wish { document, puzzle, solved, cancelled: AtomicBool::new(false) })
        });
        self.wanted.push_front(wish);
        self.wanted.truncate(MOST_WANTED);
        true
    }

    /// Cancels a rating that is no longer wanted, or starts the next.
    pub fn attend(&mut self, events: &Events) {
        let is_open = |solved: Arc<Solved>| solved.may_lack_rating();
        self.wanted.retain(|wish| wish.solved.upgrade().is_some_and(is_open));
        if let Some(running) = &self.under_way {
            if !self.wanted.iter().any(|wish| Arc::ptr_eq(wish, running)) {
                running.cancelled.store(true, Ordering::Relaxed);
            }
        } else if let Some(next) = self.wanted.front() {
            let (wish, events) = (next.clone(), events.clone());
            let work = move || {
                let is_news = catch_unwind(AssertUnwindSafe(|| wish.fulfil())).unwrap_or(false);
                events.send(Event::Rated(is_news.then_some(wish.document)));
            };
            // Without a thread to spare, the rating keeps its `+`.
            if std::thread::Builder::new().name("rating".into()).spawn(work).is_ok() {
                self.under_way = Some(next.clone());
            }
        }
    }

    /// For an [`Event::Rated`]. Even one that panicked isn't tried again until it is asked about.
    pub fn finish(&mut self) {
        if let Some(finished) = self.under_way.take() {
            self.wanted.retain(|wish| !Arc::ptr_eq(wish, &finished));
        }
    }
}

impl Wish {
    /// Says whether views now show another rating.
    fn fulfil(&self) -> bool {
        let first = self.solved.upgrade().and_then(|solved| solved.rating(&self.puzzle));
        if first.is_none_or(|first| first.tenths().is_some()) {
            return false;
        }
        let budget = Budget::until(&self.cancelled);
        let Some(classic) = self.puzzle.classic() else { return false };
        let rating = classic.rate_fully(budget).rating;
        let Some(solved) = self.solved.upgrade().filter(|_| !budget.is_cancelled()) else {
            return false;
        };
        solved.set_final_rating(rating);
        true
    }
}
