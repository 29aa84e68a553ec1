//! The meter that holds a search to its [`Budget`].
//!
//! A budget only says "quick" or "full". Each kind of search has an [`Allowance`] that turns this
//! into a number of steps, and decides for itself what a step is. Paying for steps is also when a
//! search notices that it was cancelled, so it must pay often.

use super::Budget;

/// The steps that one kind of search may take under each kind of budget.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub quick: u64,
    pub full: u64,
}

/// The search stopped before it knew the answer: it ran out of steps, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfWork;

/// What is left of a budget. Several searches may draw on one.
pub struct Work<'a> {
    left: u64,
    limit: u64,
    budget: Budget<'a>,
}

impl<'a> Work<'a> {
    pub fn new(budget: Budget<'a>, allowance: Allowance) -> Self {
        let limit = if budget.is_quick() { allowance.quick } else { allowance.full };
        Self { left: limit, limit, budget }
    }

    /// For a search that is known to be short, and so must always answer.
    pub fn unlimited() -> Self {
        Self { left: u64::MAX, limit: u64::MAX, budget: Budget::FULL }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn spent(&self) -> u64 {
        self.limit - self.left
    }

    /// Drops what is left, since setting up each further search costs time that isn't paid for.
    pub fn give_up(&mut self) {
        self.left = 0;
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Takes nothing if it fails, so a cheaper search may still go ahead.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfWork> {
        if steps > self.left || self.budget.is_cancelled() {
            return Err(OutOfWork);
        }
        self.left -= steps;
        Ok(())
    }

    /// For work that costs no steps, but should stop when it is cancelled.
    #[inline]
    pub fn check_cancelled(&self) -> Result<(), OutOfWork> {
        if self.budget.is_cancelled() { Err(OutOfWork) } else { Ok(()) }
    }

    /// Never beyond the limit, so that a run of easy successes can't pay for an endless search.
    pub fn earn(&mut self, steps: u64) {
        self.left = self.left.saturating_add(steps).min(self.limit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_spent_to_the_last_and_earned_back_up_to_the_limit() {
        let mut work = Work::new(Budget::QUICK, Allowance { quick: 10, full: 100 });
        assert_eq!(work.spend(11), Err(OutOfWork));
        assert_eq!(work.spend(10), Ok(()));
        assert_eq!(work.spend(1), Err(OutOfWork));
        work.earn(50);
        assert_eq!(work.left(), 10);
    }
}
