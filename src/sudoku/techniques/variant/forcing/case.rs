//! A supposition that fails, as the few events of its trail that the failure needs.
//!
//! The trail is taken back event by event. One stays if a line that stayed needs one of its
//! removals. `premises.rs` then finds the earlier removals that it needs in turn.

use super::premises::{Goal, Premises};
use super::trail::{Candidate, Cause, EventId, Route, Trail};
use crate::sudoku::techniques::bits::Mask;
use crate::sudoku::work::{OutOfWork, Work};

pub struct Case {
    pub supposed: Candidate,
    /// That of the supposition. To the lines after the case, it stands for the refutation.
    pub event: EventId,
    /// In order. The last says what is impossible.
    pub steps: Vec<Step>,
    /// For each removal from before the supposition, the digits of it that the case needs.
    needs: Vec<Mask>,
    /// When written out.
    pub line_count: usize,
}

pub enum Step {
    Line(Line),
    Nested(Case),
}

pub struct Line {
    pub event: EventId,
    pub cause: Cause,
    /// What later lines need of it.
    pub goals: Vec<Goal>,
    pub premises: Premises,
}

impl Case {
    /// Supposes the candidate, and leaves the trail as it was. `None` if that doesn't fail.
    pub fn refuting<const W: usize>(
        supposed: Candidate,
        trail: &mut Trail<W>,
        work: &mut Work,
    ) -> Result<Option<Self>, OutOfWork> {
        let start = trail.events.len();
        if trail.suppose(supposed, usize::MAX, work)? {
            return Self::traced(supposed, start, trail, work);
        }
        trail.rewind(start);
        Ok(None)
    }

    /// For a trail on which the supposition of event `start` has failed. It takes that back.
    pub fn traced<const W: usize>(
        supposed: Candidate,
        start: EventId,
        trail: &mut Trail<W>,
        work: &mut Work,
    ) -> Result<Option<Self>, OutOfWork> {
        let (mut needs, mut steps) = (vec![0; trail.removals.len()], Vec::new());
        let mut line_count = 1;
        for event in (start + 1..trail.events.len()).rev() {
            let cause = trail.events[event].cause;
            let goals = take_back(event, &needs, trail);
            let is_the_failure = steps.is_empty();
            if goals.is_empty() && !is_the_failure {
                continue;
            }
            if let Cause::Refuted(candidate) = cause {
                let Some(case) = Self::refuting(candidate, trail, work)? else {
                    trail.rewind(start);
                    return Ok(None);
                };
                let case = case.shortened(trail, work)?;
                needs.iter_mut().zip(&case.needs).for_each(|(all, more)| *all |= more);
                line_count += case.line_count;
                steps.push(Step::Nested(case));
            } else {
                let premises = Premises::of(cause, &goals, &mut needs, trail, work)?;
                line_count += 1;
                steps.push(Step::Line(Line { event, cause, goals, premises }));
            }
        }
        trail.rewind(start);
        needs.truncate(trail.removals.len());
        steps.reverse();
        Ok(Some(Self { supposed, event: start, steps, needs, line_count }))
    }

    /// A trail keeps the first cause of each removal, which may be a detour. This tries to do
    /// without each line in turn. The case must not be nested.
    pub fn shortened<const W: usize>(
        mut self,
        trail: &mut Trail<W>,
        work: &mut Work,
    ) -> Result<Self, OutOfWork> {
        let mut dropped = 0;
        while dropped + 1 < self.steps.len() {
            let mut causes: Vec<Cause> = self.lines().map(|line| line.cause).collect();
            causes.remove(dropped);
            trail.only = Some(causes);
            let without = Self::refuting(self.supposed, trail, work)?;
            trail.only = None;
            match without {
                Some(shorter) if shorter.line_count < self.line_count => self = shorter,
                _ => dropped += 1,
            }
        }
        Ok(self)
    }

    /// Not those of its nested cases.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.steps.iter().filter_map(|step| match step {
            Step::Line(line) => Some(line),
            Step::Nested(_) => None,
        })
    }

    /// The further suppositions, in order.
    pub fn nested(&self) -> impl Iterator<Item = &Self> {
        self.steps.iter().filter_map(|step| match step {
            Step::Line(_) => None,
            Step::Nested(case) => Some(case),
        })
    }
}

/// Takes back the trail's last event. Gives what it has to show for its needed removals, by cell.
fn take_back<const W: usize>(event: EventId, needs: &[Mask], trail: &mut Trail<W>) -> Vec<Goal> {
    let mut goals: Vec<Goal> = Vec::new();
    let removals = trail.removals.iter().zip(needs).skip(trail.events[event].first_removal);
    for (removal, &needed) in removals.filter(|&(_, &needed)| needed != 0) {
        let (cell, gone) = match removal.route {
            Route::Direct => (removal.cell, needed),
            Route::Peer(placed) | Route::Pair(placed, _) => (placed.cell, !(1 << placed.digit)),
        };
        match goals.iter_mut().find(|goal| goal.cell == cell) {
            Some(goal) => goal.gone |= gone,
            None => goals.push(Goal { cell, gone, had: 0 }),
        }
    }
    trail.rewind(event);
    goals.iter_mut().for_each(|goal| goal.had = trail.digits[goal.cell]);
    goals.sort_by_key(|goal| goal.cell);
    goals
}
