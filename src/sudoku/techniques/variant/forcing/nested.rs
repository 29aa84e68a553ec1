//! A forcing chain that splits into cases.
//!
//! Under the first supposition, each further one that fails rules out its candidate, until the
//! first fails too. There is only this one level: a deeper chain would run to thousands of lines.

use super::case::Case;
use super::prover::Prover;
use super::trail::Candidate;
use crate::sudoku::work::OutOfWork;

/// With more, several such chains would have to follow each other before a digit is placed.
const MOST_CHOICES: usize = 4;
/// Nobody checks a longer chain.
const MOST_LINES: usize = 300;
/// The work after which it gives up: about half a second.
const MOST_STEPS: u64 = 60_000_000;
/// Once it has a chain, the further work that it spends on finding a shorter one.
const STEPS_FOR_A_SHORTER: u64 = 6_000_000;

impl<const W: usize> Prover<'_, '_, W> {
    /// `None` if it finds none that is short enough, within its steps.
    pub fn nested_chain(&mut self) -> Result<Option<Case>, OutOfWork> {
        let mut suppositions = self.candidates(MOST_CHOICES);
        // The proof doesn't rest on the solution, but no work is wasted on a true candidate.
        if let Some(solution) = self.trail.position.solution() {
            suppositions.retain(|candidate| !candidate.is_in(solution));
        }
        let mut suppositions = self.furthest_first(&suppositions)?;
        suppositions.sort_by_key(|&candidate| self.choices(candidate));
        let mut give_up_at = self.work.left().saturating_sub(MOST_STEPS);
        let mut found = Vec::new();
        for supposed in suppositions {
            if self.work.left() < give_up_at {
                break;
            }
            if let Some(case) = self.refute_by_cases(supposed, give_up_at)?
                && case.line_count <= MOST_LINES
            {
                found.push(case);
                give_up_at = give_up_at.max(self.work.left().saturating_sub(STEPS_FOR_A_SHORTER));
            }
        }
        Ok(found.into_iter().min_by_key(|case| self.effort(case)))
    }

    /// Gives up once less work is left than `give_up_at`.
    fn refute_by_cases(
        &mut self,
        supposed: Candidate,
        give_up_at: u64,
    ) -> Result<Option<Case>, OutOfWork> {
        let mut has_failed = self.trail.suppose(supposed, usize::MAX, self.work)?;
        while !has_failed {
            let failing = self.further_failures()?;
            if failing.is_empty() || self.work.left() < give_up_at {
                self.trail.rewind(0);
                return Ok(None);
            }
            for candidate in failing {
                has_failed = has_failed || self.deny_if_it_fails(candidate)?;
            }
        }
        Case::traced(supposed, 0, &mut self.trail, self.work)
    }

    /// Some that fail, of those with the fewest choices.
    fn further_failures(&mut self) -> Result<Vec<Candidate>, OutOfWork> {
        for choices in 2..=self.trail.model.geometry.size {
            let mut alike = self.candidates(choices);
            alike.retain(|&candidate| self.choices(candidate) == choices);
            let failing = self.soonest_to_fail(&alike, usize::MAX)?;
            if !failing.is_empty() {
                return Ok(failing);
            }
        }
        Ok(Vec::new())
    }

    /// Whether something is then impossible.
    fn deny_if_it_fails(&mut self, candidate: Candidate) -> Result<bool, OutOfWork> {
        // An earlier denial may have settled it.
        if !(self.trail.open_cells() & self.trail.holders(candidate.digit)).contains(candidate.cell)
        {
            return Ok(false);
        }
        let start = self.trail.events.len();
        let fails = self.trail.suppose(candidate, usize::MAX, self.work)?;
        self.trail.rewind(start);
        Ok(fails && self.trail.deny(candidate, self.work)?)
    }
}
