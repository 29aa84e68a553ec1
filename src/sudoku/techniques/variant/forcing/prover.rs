//! Which supposition to follow: the one that gets to a placed digit with the least effort.
//!
//! The shortest chain of all often takes one of a cell's nine candidates, and a hundred more follow
//! before any digit is placed. A longer one that takes one of two is less to read. So a chain's
//! effort counts its lines, and also the choices that it leaves.

use super::case::Case;
use super::trail::{Candidate, Trail};
use crate::sudoku::techniques::bits::{Mask, contains, count, members};
use crate::sudoku::techniques::variant::Position;
use crate::sudoku::work::{OutOfWork, Work};
use std::cmp::Reverse;

/// What each further choice costs: about the lines of another chain.
const LINES_PER_CHOICE: usize = 10;
/// A supposition and a contradiction.
const FEWEST_LINES: usize = 2;
/// Most events of a trail play no part in its failure.
const EVENTS_PER_LINE: usize = 3;
/// Of the suppositions that fail soonest, how many are cut down to their lines and compared.
const MOST_TRACED: usize = 8;
/// How many of the shortest chains are searched for detours.
const MOST_SHORTENED: usize = 2;

pub struct Prover<'a, 'budget, const W: usize> {
    pub trail: Trail<'a, W>,
    pub work: &'a mut Work<'budget>,
}

impl<'a, 'budget, const W: usize> Prover<'a, 'budget, W> {
    pub fn new(position: &'a Position<W>, work: &'a mut Work<'budget>) -> Self {
        Self { trail: Trail::new(position), work }
    }

    /// One without further suppositions.
    pub fn plain_chain(&mut self) -> Result<Option<Case>, OutOfWork> {
        let all = self.candidates(usize::MAX);
        let mut best: Option<Case> = None;
        for choices in 1..=self.trail.model.geometry.size {
            let to_beat = best.as_ref().map_or(usize::MAX, |best| self.effort(best));
            let most_lines = to_beat.saturating_sub(LINES_PER_CHOICE * choices + 1);
            if most_lines < FEWEST_LINES {
                break;
            }
            let alike: Vec<Candidate> =
                all.iter().copied().filter(|&each| self.choices(each) == choices).collect();
            let failing =
                self.soonest_to_fail(&alike, most_lines.saturating_mul(EVENTS_PER_LINE))?;
            if let Some(case) = self.shortest_of(&failing)?
                && self.effort(&case) < to_beat
            {
                best = Some(case);
            }
        }
        Ok(best)
    }

    fn shortest_of(&mut self, failing: &[Candidate]) -> Result<Option<Case>, OutOfWork> {
        let mut cases = Vec::new();
        for &candidate in failing {
            cases.extend(Case::refuting(candidate, &mut self.trail, self.work)?);
        }
        cases.sort_by_key(|case| case.line_count);
        let mut shortened = Vec::new();
        for case in cases.into_iter().take(MOST_SHORTENED) {
            shortened.push(case.shortened(&mut self.trail, self.work)?);
        }
        Ok(shortened.into_iter().min_by_key(|case| case.line_count))
    }

    pub fn effort(&self, case: &Case) -> usize {
        case.line_count + LINES_PER_CHOICE * self.choices(case.supposed)
    }

    /// The open candidates that are one of no more than so many choices.
    pub fn candidates(&self, most_choices: usize) -> Vec<Candidate> {
        let of_cell =
            |cell| members(self.trail.digits[cell]).map(move |digit| Candidate { cell, digit });
        let all = self.trail.open_cells().into_iter().flat_map(of_cell);
        all.filter(|&candidate| self.choices(candidate) <= most_choices).collect()
    }

    /// The number of its cell's candidates, or of its digit's places in a house if that is less.
    /// With two, to rule it out is to place the other.
    pub fn choices(&self, Candidate { cell, digit }: Candidate) -> usize {
        let model = self.trail.model;
        let places = |&house: &usize| (self.trail.holders(digit) & model.houses[house].set).len();
        model.houses_at[cell].iter().map(places).fold(count(self.trail.digits[cell]), usize::min)
    }

    /// A few of those that fail within so many events, the soonest first.
    pub fn soonest_to_fail(
        &mut self,
        candidates: &[Candidate],
        most_events: usize,
    ) -> Result<Vec<Candidate>, OutOfWork> {
        let start = self.trail.events.len();
        let mut failures: Vec<(usize, Candidate)> = Vec::new();
        // By cell. What follows from a supposition that doesn't fail can't fail either.
        let mut harmless: Vec<Mask> = vec![0; self.trail.digits.len()];
        let open = self.trail.open_cells();
        for &candidate in candidates {
            if contains(harmless[candidate.cell], candidate.digit) {
                continue;
            }
            let to_beat = failures.get(MOST_TRACED - 1).map_or(most_events, |&(events, _)| events);
            if self.trail.suppose(candidate, to_beat, self.work)? {
                failures.push((self.trail.events.len() - start, candidate));
                failures.sort_unstable();
                failures.truncate(MOST_TRACED);
            } else if self.trail.events.len() - start < to_beat {
                for cell in open - self.trail.open_cells() {
                    harmless[cell] |= self.trail.digits[cell];
                }
            }
            self.trail.rewind(start);
        }
        Ok(failures.into_iter().map(|(_, candidate)| candidate).collect())
    }

    /// Sorts them by how many candidates each rules out. Nothing else may be supposed.
    pub fn furthest_first(
        &mut self,
        candidates: &[Candidate],
    ) -> Result<Vec<Candidate>, OutOfWork> {
        let mut by_reach = Vec::new();
        for &candidate in candidates {
            self.trail.suppose(candidate, usize::MAX, self.work)?;
            let ruled_out: usize = self.trail.removals.iter().map(|each| count(each.digits)).sum();
            by_reach.push((Reverse(ruled_out), candidate));
            self.trail.rewind(0);
        }
        by_reach.sort_unstable();
        Ok(by_reach.into_iter().map(|(_, candidate)| candidate).collect())
    }
}
