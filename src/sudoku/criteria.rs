//! What a puzzle may be asked to be like: its clues, its rating and its hardest technique.

use super::techniques::{Rated, Rating, Technique};
use super::{Budget, Classic, Puzzle};
use std::ops::RangeInclusive;

/// In tenths: the lowest rating, the highest below `6.2+`, and the highest of any puzzle.
const LOWEST: u8 = 10;
pub const HIGHEST_PLAIN: u8 = 62;
const HIGHEST_KNOWN: u8 = 119;

#[derive(Clone, Debug, Default)]
pub struct Criteria {
    pub clues: Option<RangeInclusive<usize>>,
    /// In tenths.
    pub rating: Option<RangeInclusive<u8>>,
    pub technique: Option<Hardest>,
}

/// The technique that gives a puzzle its rating.
#[derive(Clone, Copy, Debug)]
pub enum Hardest {
    Step(Technique),
    /// Any above 6.2.
    Beyond,
}

impl Criteria {
    /// Whether only a classic puzzle can meet them.
    pub fn need_rating(&self) -> bool {
        self.rating.is_some() || self.technique.is_some()
    }

    pub fn are_on_the_scale(&self) -> bool {
        let is_on =
            |range: &RangeInclusive<u8>| *range.end() >= LOWEST && *range.start() <= HIGHEST_KNOWN;
        self.rating.as_ref().is_none_or(is_on)
    }

    /// For a puzzle with one solution.
    pub fn are_met_by(&self, puzzle: &Puzzle) -> bool {
        if !self.allow_clues(puzzle.grid().clue_count()) {
            return false;
        }
        let Some(classic) = puzzle.classic() else { return !self.need_rating() };
        self.rating.as_ref().is_none_or(|range| is_rated_within(classic, range))
            && self.technique.is_none_or(|hardest| hardest.is_that_of(classic))
    }

    pub fn allow_clues(&self, count: usize) -> bool {
        self.clues.as_ref().is_none_or(|range| range.contains(&count))
    }

    /// The rating of a puzzle with one solution, on the whole scale, unless its rating or technique
    /// is not as asked.
    pub fn rating_if_met(&self, puzzle: Classic) -> Option<Rated> {
        let chain = match self.technique {
            Some(Hardest::Step(step)) if step.is_beyond() => Some(step.name()),
            // These are told without chains, and so at once.
            Some(hardest) if !hardest.is_that_of(puzzle) => return None,
            _ => None,
        };
        let range = self.rating.clone().unwrap_or(0..=u8::MAX);
        let rated = puzzle.rate_up_to(Rating::from_tenths(*range.end()), Budget::FULL);
        let is_within = range.contains(&rated.rating.least_tenths())
            && (rated.rating.tenths().is_some() || *range.end() >= HIGHEST_KNOWN);
        (is_within && chain.is_none_or(|name| name == rated.technique)).then_some(rated)
    }
}

/// Rates no further than it takes to tell.
fn is_rated_within(puzzle: Classic, range: &RangeInclusive<u8>) -> bool {
    let takes_all_chains = *range.start() <= HIGHEST_PLAIN + 1 && *range.end() >= HIGHEST_KNOWN;
    let highest = if takes_all_chains { HIGHEST_PLAIN } else { *range.end() };
    let rated = puzzle.rate_up_to(Rating::from_tenths(highest), Budget::FULL);
    rated.rating.tenths().map_or(takes_all_chains, |tenths| range.contains(&tenths))
}

impl Hardest {
    pub fn all() -> impl Iterator<Item = Self> {
        Technique::RATED.iter().copied().map(Self::Step).chain([Self::Beyond])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Step(step) => step.name(),
            Self::Beyond => Rated::BEYOND,
        }
    }

    /// Case, spaces and hyphens don't count.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        Self::all().find(|hardest| letters(hardest.name()) == letters(name))
    }

    fn is_that_of(self, puzzle: Classic) -> bool {
        match self {
            Self::Beyond => puzzle.rate().technique == Rated::BEYOND,
            Self::Step(step) if step.is_beyond() => {
                puzzle.rate_fully(Budget::FULL).technique == step.name()
            }
            Self::Step(step) => puzzle.rate().technique == step.name(),
        }
    }
}
