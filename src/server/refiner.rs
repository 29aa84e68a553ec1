//! Finishes the ratings and counts that views have shown in part, on a thread of its own.
//!
//! Doing so for a whole collection could take hours, so only the grids that a view has asked about
//! get their turn, the latest first.

use super::event::{Event, Events};
use crate::analysis::facts::Refinement;
use crate::analysis::{DocumentId, Entry};
use crate::sudoku::Budget;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// More than fit on a screen. Those that were asked about earlier have been scrolled past.
const MOST_WANTED: usize = 64;

#[derive(Default)]
pub struct Refiner {
    /// The latest first. A grid stays until it has had its turn.
    wanted: VecDeque<Arc<Wish>>,
    under_way: Option<Arc<Wish>>,
}

struct Wish {
    document: DocumentId,
    refinement: Refinement,
    cancelled: AtomicBool,
}

impl Refiner {
    /// Says whether there is anything to do for it.
    pub fn want(&mut self, entry: &Entry) -> bool {
        let known = entry.known_solved().zip(entry.intact());
        let Some(refinement) =
            known.and_then(|(solved, body)| Refinement::of(solved, &body.puzzle))
        else {
            return false;
        };
        let earlier = self.wanted.iter().position(|wish| wish.refinement.is_same_as(&refinement));
        let wish = earlier.and_then(|index| self.wanted.remove(index)).unwrap_or_else(|| {
            let (document, cancelled) = (entry.place.document, AtomicBool::new(false));
            Arc::new(Wish { document, refinement, cancelled })
        });
        self.wanted.push_front(wish);
        self.wanted.truncate(MOST_WANTED);
        true
    }

    /// Cancels work that is no longer wanted, or starts the next.
    pub fn attend(&mut self, events: &Events) {
        self.wanted.retain(|wish| wish.refinement.is_wanted());
        if let Some(running) = &self.under_way {
            if !self.wanted.iter().any(|wish| Arc::ptr_eq(wish, running)) {
                running.cancelled.store(true, Ordering::Relaxed);
            }
        } else if let Some(next) = self.wanted.front() {
            let (wish, events) = (next.clone(), events.clone());
            let work = move || {
                let run = || wish.refinement.run(Budget::until(&wish.cancelled));
                let is_news = catch_unwind(AssertUnwindSafe(run)).unwrap_or(false);
                events.send(Event::Refined(is_news.then_some(wish.document)));
            };
            // Without a thread to spare, views keep what they have.
            if std::thread::Builder::new().name("refining".into()).spawn(work).is_ok() {
                self.under_way = Some(next.clone());
            }
        }
    }

    /// For an [`Event::Refined`]. Even work that panicked isn't tried again until it is asked for.
    pub fn finish(&mut self) {
        if let Some(finished) = self.under_way.take() {
            self.wanted.retain(|wish| !Arc::ptr_eq(wish, &finished));
        }
    }
}
