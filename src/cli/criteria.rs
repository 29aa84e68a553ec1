//! What a puzzle may be asked to be like: `--clues`, `--rating` and `--technique`.

use super::error::BadCriterion;
use crate::sudoku::techniques::{Rated, Rating, Technique};
use crate::sudoku::{Budget, Classic, Puzzle};
use std::ops::RangeInclusive;

/// In tenths: the lowest rating, the highest below `6.2+`, and the highest of any puzzle.
const LOWEST: u8 = 10;
const HIGHEST_PLAIN: u8 = 62;
const HIGHEST_KNOWN: u8 = 119;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Criteria {
    /// Only puzzles with so many clues; either end may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_clues)]
    pub clues: Option<RangeInclusive<usize>>,
    /// Only puzzles rated in this range; either end may be left out, or be 6.2+
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<u8>>,
    /// Only puzzles whose hardest step is this, as `rate` names it
    #[arg(long, value_name = "NAME", value_parser = parse_technique)]
    technique: Option<Hardest>,
}

#[derive(Clone, Copy)]
enum Hardest {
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

/// Case, spaces and hyphens don't count.
fn parse_technique(text: &str) -> Result<Hardest, BadCriterion> {
    let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
    let steps = Technique::RATED.iter().map(|&step| (step.name(), Hardest::Step(step)));
    let all: Vec<(&str, Hardest)> = steps.chain([(Rated::BEYOND, Hardest::Beyond)]).collect();
    match all.iter().find(|(name, _)| letters(name) == letters(text)) {
        Some(&(_, hardest)) => Ok(hardest),
        None => Err(BadCriterion::NotATechnique(all.iter().map(|&(name, _)| name).collect())),
    }
}

fn parse_clues(text: &str) -> Result<RangeInclusive<usize>, BadCriterion> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |number: &str, if_open| match number {
        "" => Ok(if_open),
        _ => number.parse().map_err(|_| BadCriterion::NotACount(number.into())),
    };
    rising(end(low, 0)?, end(high, usize::MAX)?)
}

/// In tenths.
fn parse_ratings(text: &str) -> Result<RangeInclusive<u8>, BadCriterion> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let low = match low {
        "" => 0,
        "6.2+" => HIGHEST_PLAIN + 1,
        _ => parse_tenths(low)?,
    };
    rising(low, if matches!(high, "" | "6.2+") { u8::MAX } else { parse_tenths(high)? })
}

fn parse_tenths(text: &str) -> Result<u8, BadCriterion> {
    match text.parse::<f32>() {
        Ok(rating) if rating >= 0.0 => Ok((rating * 10.0).round() as u8),
        _ => Err(BadCriterion::NotARating(text.into())),
    }
}

fn rising<T: Ord>(low: T, high: T) -> Result<RangeInclusive<T>, BadCriterion> {
    if low > high { Err(BadCriterion::Reversed) } else { Ok(low..=high) }
}
