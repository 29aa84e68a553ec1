//! From what is asked of new puzzles to a design, or to why no puzzle can be like that.

use crate::analysis::Shortfall;
use crate::sudoku::criteria::Criteria;
use crate::sudoku::generator::{Clues, Design, fewest_possible_clues, interchangeable_lines};
use crate::sudoku::rng::Rng;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Budget, ClueSymmetry, Grid, Puzzle, Rules, Shape};
use std::ops::RangeInclusive;

/// How many minimal puzzles show what numbers of clues those reach: classic ones up to 9×9, and
/// any others, which take far longer to make.
const QUICK_SAMPLES: u64 = 300;
const SLOW_SAMPLES: u64 = 8;

pub struct Request {
    pub shape: Shape,
    /// They are of that shape.
    pub rules: Rules,
    pub symmetry: ClueSymmetry,
    /// A grid of that size, whose clues stand where those of the puzzles should.
    pub pattern: Option<Grid>,
    pub criteria: Criteria,
}

impl Request {
    pub(super) fn design(&self, seed: u64) -> Result<Design, Shortfall> {
        self.check_criteria()?;
        check_solvable(self.shape, &self.rules)?;
        let Some(pattern) = &self.pattern else { return Ok(self.thinned(seed)) };
        self.check_pattern(pattern)?;
        let cells = pattern.clues().map(|(cell, _)| cell).collect();
        Ok(Design { shape: self.shape, rules: self.rules.clone(), clues: Clues::Pattern(cells) })
    }

    fn check_criteria(&self) -> Result<(), Shortfall> {
        let Self { shape, ref rules, ref criteria, .. } = *self;
        if criteria.clues.as_ref().is_some_and(RangeInclusive::is_empty)
            || criteria.rating.as_ref().is_some_and(RangeInclusive::is_empty)
        {
            return Err(Shortfall::EmptyRange);
        }
        if !criteria.are_on_the_scale() {
            return Err(Shortfall::OffTheScale);
        }
        if criteria.need_rating() && !rules.is_classic() {
            return Err(Shortfall::Unrated);
        }
        let least = if rules.is_classic() { fewest_possible_clues(shape) } else { 0 };
        match &criteria.clues {
            Some(range) if *range.end() < least || *range.start() > shape.cell_count() => {
                Err(Shortfall::ClueCount { shape, least })
            }
            _ => Ok(()),
        }
    }

    fn check_pattern(&self, pattern: &Grid) -> Result<(), Shortfall> {
        let (count, least) = (pattern.clue_count(), fewest_possible_clues(pattern.shape()));
        if let Some(cell) = self.symmetry.lone_clues(pattern).next() {
            return Err(Shortfall::AsymmetricPattern(cell));
        }
        if !self.criteria.allow_clues(count) {
            return Err(Shortfall::PatternOutOfRange(count));
        }
        match interchangeable_lines(pattern) {
            _ if !self.rules.is_classic() => Ok(()),
            _ if count < least => Err(Shortfall::SparsePattern { count, least }),
            Some((axis, lines)) => Err(Shortfall::EmptyLines { axis, lines }),
            None => Ok(()),
        }
    }

    /// The puzzles are minimal, unless more clues are asked for than minimal ones tend to have.
    fn thinned(&self, seed: u64) -> Design {
        let (shape, rules) = (self.shape, self.rules.clone());
        let with = |fewest| Clues::Thinned { symmetry: self.symmetry, fewest };
        let minimal = Design { shape, rules, clues: with(0) };
        let Some(fewest @ 1..) = self.criteria.clues.as_ref().map(|range| *range.start()) else {
            return minimal;
        };
        let is_quick = minimal.rules.is_classic() && shape.size() <= Shape::CLASSIC.size();
        let has_enough = |number| {
            let attempt = minimal.attempt(&mut Rng::stream(seed, number), Budget::FULL);
            attempt.grid.map(|grid| grid.clue_count() >= fewest)
        };
        let samples = 0..if is_quick { QUICK_SAMPLES } else { SLOW_SAMPLES };
        if samples.map_while(has_enough).any(|is_so| is_so) {
            return minimal;
        }
        Design { clues: with(fewest), ..minimal }
    }
}

fn check_solvable(shape: Shape, rules: &Rules) -> Result<(), Shortfall> {
    if rules.is_classic() {
        return Ok(());
    }
    match Puzzle::from(Grid::empty(shape)).with_rules(rules.clone()).solve(Budget::FULL) {
        Verdict::One(_) | Verdict::Many(..) => Ok(()),
        Verdict::None => Err(Shortfall::UnsolvableRules),
        Verdict::Unknown => Err(Shortfall::UndecidedRules),
    }
}
