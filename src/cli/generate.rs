//! `generate`: new puzzles.
//!
//! Each attempt has a number, and depends only on that and the seed. So a seed gives the same
//! puzzles on any number of threads.

use super::converted::Converted;
use super::error::{BadRange, Error, Result, Status};
use super::export::Export;
use super::list::List;
use super::output::Stdout;
use super::pipeline::Threads;
use super::progress::Progress;
use crate::analysis::program::Value;
use crate::sudoku::generator::{ClueSymmetry, generate};
use crate::sudoku::rng::Rng;
use crate::sudoku::techniques::Rating;
use crate::sudoku::{Budget, Puzzle, Shape};
use crate::syntax::{Declarations, Symbols};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, Range, RangeInclusive};

const SYMMETRIES: [(&str, ClueSymmetry); 6] = [
    ("none", ClueSymmetry::None),
    ("rotate-180", ClueSymmetry::Rotate180),
    ("rotate-90", ClueSymmetry::Rotate90),
    ("left-right", ClueSymmetry::LeftRight),
    ("top-bottom", ClueSymmetry::TopBottom),
    ("diagonal", ClueSymmetry::Diagonal),
];

/// In tenths: the lowest rating, the highest below `6.2+`, and the highest of any puzzle.
const LOWEST: u8 = 10;
const HIGHEST_PLAIN: u8 = 62;
const HIGHEST_KNOWN: u8 = 119;

/// Print new minimal puzzles with one solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls generate --count 100 --seed 7 > new.sudoku
  sudoku-ls generate --rating 3.0..4.4 --symmetry rotate-180 --to framed")]
pub struct Generate {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Only puzzles rated in this range; either end may be left out, or be 6.2+
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<u8>>,
    /// The symmetry of the clues
    #[arg(long, value_name = "KIND", default_value = "none", ignore_case = true, value_parser = symmetry_parser())]
    symmetry: ClueSymmetry,
    /// The size of the grid
    #[arg(long, value_name = "N", default_value = "9", value_parser = Declarations::of_size)]
    size: Declarations,
    /// The height and width of a section, such as 2x6
    #[arg(long, value_name = "HxW", value_parser = Declarations::of_sections)]
    sections: Option<Declarations>,
    /// The layout
    #[arg(long, value_name = "LAYOUT", default_value = "line", ignore_case = true, value_parser = Export::parser())]
    to: Export,
    #[command(flatten)]
    threads: Threads,
}

fn symmetry_parser() -> impl TypedValueParser<Value = ClueSymmetry> {
    let named = |name: String| {
        let found = SYMMETRIES.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        found.map_or(ClueSymmetry::None, |(_, symmetry)| symmetry)
    };
    PossibleValuesParser::new(SYMMETRIES.map(|(name, _)| name)).map(named)
}

/// In tenths.
fn parse_ratings(text: &str) -> Result<RangeInclusive<u8>, BadRange> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let low = match low {
        "" => 0,
        "6.2+" => HIGHEST_PLAIN + 1,
        _ => parse_tenths(low)?,
    };
    let high = if matches!(high, "" | "6.2+") { u8::MAX } else { parse_tenths(high)? };
    if low > high { Err(BadRange::Reversed) } else { Ok(low..=high) }
}

fn parse_tenths(text: &str) -> Result<u8, BadRange> {
    match text.parse::<f32>() {
        Ok(rating) if rating >= 0.0 => Ok((rating * 10.0).round() as u8),
        _ => Err(BadRange::NotARating(text.into())),
    }
}

/// Rates no further than it takes to tell.
fn fits(puzzle: &Puzzle, range: &RangeInclusive<u8>) -> bool {
    let takes_all_chains = *range.start() <= HIGHEST_PLAIN + 1 && *range.end() >= HIGHEST_KNOWN;
    let highest = if takes_all_chains { HIGHEST_PLAIN } else { *range.end() };
    let Some(classic) = puzzle.classic() else { return false };
    let rated = classic.rate_up_to(Rating::from_tenths(highest), Budget::FULL);
    rated.rating.tenths().map_or(takes_all_chains, |tenths| range.contains(&tenths))
}

fn can_be_met(range: &RangeInclusive<u8>) -> bool {
    *range.end() >= LOWEST && *range.start() <= HIGHEST_KNOWN
}

/// How many attempts in a row may miss the range. These are no seconds, so that a seed gives
/// the same result on every machine.
fn most_misses(shape: Shape) -> usize {
    match shape.size() {
        ..=9 => 50_000,
        12 => 2_000,
        _ => 200,
    }
}

enum Attempt {
    Made(Puzzle),
    /// Its rating is outside the range.
    Missed,
    OutOfBudget,
}

impl Generate {
    pub(super) fn run(&self) -> Result {
        if self.rating.as_ref().is_some_and(|range| !can_be_met(range)) {
            return Err(Error::RangeOffScale);
        }
        let (shape, seed) =
            (self.shape(), self.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let (mut out, mut list) = (Stdout::new(), List::new(Some(self.to)));
        let mut progress = Progress::new(Some(self.count as u64));
        let mut harvest = Harvest { wanted: self.count, shape, made: 0, misses: 0, failure: None };

        let mut untried =
            0..if self.rating.is_some() && self.count > 0 { usize::MAX } else { self.count };
        let source = |size: usize| {
            let numbers = untried.start..untried.end.min(untried.start + size);
            untried.start = numbers.end;
            Ok((!numbers.is_empty()).then_some(numbers))
        };
        let work = |numbers: Range<usize>| {
            numbers.map(|number| self.attempt(shape, seed, number)).collect()
        };
        self.threads.run(1, source, work, |attempts: Vec<Attempt>| {
            let mut converted = Converted::default();
            for puzzle in attempts.into_iter().filter_map(|attempt| harvest.take(attempt)) {
                converted.add_value(
                    None,
                    String::new(),
                    Value { puzzle, symbols: Symbols::plain(shape.size()) },
                    self.to,
                );
            }
            let text = list.add(converted.parts)?;
            progress.around(out.is_terminal && !text.is_empty(), || out.write(text.as_bytes()))?;
            progress.show(harvest.made as u64, harvest.made);
            Ok(if harvest.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        drop(progress);
        out.write(list.end().as_bytes())?;
        out.flush()?;
        harvest.failure.map_or(Ok(Status::Success), Err)
    }

    fn shape(&self) -> Shape {
        let declared = self.sections.as_ref().and_then(|declared| declared.sections);
        declared.or(self.size.shape()).unwrap_or(Shape::CLASSIC)
    }

    fn attempt(&self, shape: Shape, seed: u64, number: usize) -> Attempt {
        let mut rng = Rng::stream(seed, number as u64);
        let Some(grid) = generate(shape, self.symmetry, &mut rng, Budget::FULL) else {
            return Attempt::OutOfBudget;
        };
        let puzzle = Puzzle::from(grid);
        match &self.rating {
            Some(range) if !fits(&puzzle, range) => Attempt::Missed,
            _ => Attempt::Made(puzzle),
        }
    }
}

/// Counts the attempts in order, and says when to stop.
struct Harvest {
    wanted: usize,
    shape: Shape,
    made: usize,
    /// Since the last puzzle.
    misses: usize,
    failure: Option<Error>,
}

impl Harvest {
    fn is_over(&self) -> bool {
        self.made == self.wanted || self.failure.is_some()
    }

    /// Gives the puzzle, if it is one and is still wanted.
    fn take(&mut self, attempt: Attempt) -> Option<Puzzle> {
        match attempt {
            _ if self.is_over() => {}
            Attempt::Made(puzzle) => {
                self.made += 1;
                self.misses = 0;
                return Some(puzzle);
            }
            Attempt::Missed => {
                self.misses += 1;
                if self.misses == most_misses(self.shape) {
                    self.failure =
                        Some(Error::TooManyMisses { made: self.made, misses: self.misses });
                }
            }
            Attempt::OutOfBudget => self.failure = Some(Error::NotMinimal(self.shape)),
        }
        None
    }
}
