//! The flags `--clues`, `--rating` and `--technique`.

use super::error::BadCriterion;
use crate::sudoku::criteria::{Criteria, HIGHEST_PLAIN, Hardest};
use std::ops::RangeInclusive;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct CriteriaFlags {
    /// Only puzzles with so many clues; either end may be left out
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,
    /// Only puzzles rated in this range; either end may be left out, or be 6.2+
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<u8>>,
    /// Only puzzles whose hardest step is this, as `rate` names it
    #[arg(long, value_name = "NAME", value_parser = parse_technique)]
    technique: Option<Hardest>,
}

impl CriteriaFlags {
    pub fn criteria(&self) -> Criteria {
        Criteria {
            clues: self.clues.clone(),
            rating: self.rating.clone(),
            technique: self.technique,
        }
    }
}

fn parse_technique(text: &str) -> Result<Hardest, BadCriterion> {
    let names = || Hardest::all().map(Hardest::name).collect();
    Hardest::named(text).ok_or_else(|| BadCriterion::NotATechnique(names()))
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
