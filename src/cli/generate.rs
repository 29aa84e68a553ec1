//! `generate`: new puzzles.

use super::convert::{Converted, List, Target};
use super::output::Stdout;
use super::pipeline::{Progress, Threads};
use super::{Result, Status, Stop};
use crate::analysis::program::Value;
use crate::sudoku::generator::{ClueSymmetry, generate};
use crate::sudoku::rng::Rng;
use crate::sudoku::techniques::{self, Rating};
use crate::sudoku::{Budget, Grid, Shape};
use crate::syntax::{Declarations, Symbols, counted, quoted};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::hash::{BuildHasher, RandomState};
use std::ops::{Range, RangeInclusive};

const SYMMETRIES: [(&str, ClueSymmetry); 6] = [
    ("none", ClueSymmetry::None),
    ("rotate-180", ClueSymmetry::Rotate180),
    ("rotate-90", ClueSymmetry::Rotate90),
    ("left-right", ClueSymmetry::LeftRight),
    ("top-bottom", ClueSymmetry::TopBottom),
    ("diagonal", ClueSymmetry::Diagonal),
];

/// The highest rating that is told apart, and the highest that any puzzle has, in tenths.
const HIGHEST_EXACT: u8 = 62;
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
    #[arg(long, value_name = "LAYOUT", default_value = "line", ignore_case = true, value_parser = Target::parser())]
    to: Target,
    #[command(flatten)]
    threads: Threads,
}

fn symmetry_parser() -> impl TypedValueParser<Value = ClueSymmetry> {
    let named = |name: String| {
        SYMMETRIES
            .iter()
            .find(|(known, _)| name.eq_ignore_ascii_case(known))
            .map_or(ClueSymmetry::None, |&(_, kind)| kind)
    };
    PossibleValuesParser::new(SYMMETRIES.map(|(name, _)| name)).map(named)
}

/// In tenths.
fn parse_ratings(text: &str) -> std::result::Result<RangeInclusive<u8>, String> {
    let end = |text: &str, open: u8, beyond: u8| match text {
        "" => Ok(open),
        "6.2+" => Ok(beyond),
        _ => text
            .parse::<f32>()
            .ok()
            .filter(|rating| *rating >= 0.0)
            .map(|rating| (rating * 10.0).round() as u8)
            .ok_or(format!("{} is no rating such as 2.6", quoted(text))),
    };
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let range = end(low, 0, HIGHEST_EXACT + 1)?..=end(high, u8::MAX, u8::MAX)?;
    if range.is_empty() { Err("the lower end comes first".into()) } else { Ok(range) }
}

/// A puzzle beyond the scale fits only a range that holds every such rating.
fn fits(rating: Rating, range: &RangeInclusive<u8>) -> bool {
    rating
        .tenths()
        .map_or(range.contains(&(HIGHEST_EXACT + 1)) && range.contains(&HIGHEST_KNOWN), |tenths| {
            range.contains(&tenths)
        })
}

impl Generate {
    pub(super) fn run(&self) -> Result {
        let declared = self.sections.as_ref().and_then(|declared| declared.sections);
        let shape =
            declared.or_else(|| Shape::of_size(self.size.size?.into())).unwrap_or(Shape::CLASSIC);
        if let Some(range) = &self.rating
            && (*range.end() < 10
                || (*range.start() > HIGHEST_EXACT && !fits(Rating::BEYOND, range)))
        {
            return Err(Stop::finding(
                "no puzzle can be told to be in that range: ratings run from 1.0 to 6.2, and `--rating 6.2+` asks for any harder one",
            ));
        }
        // Attempts, not seconds, so that a seed gives the same result on every machine.
        let most_misses = match shape.size() {
            ..=9 => 50_000,
            12 => 2_000,
            _ => 200,
        };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let (mut out, mut list, mut progress) =
            (Stdout::new(), List::default(), Progress::new(Some(self.count as u64)));
        let (mut next, mut made, mut misses, mut is_stuck) = (0, 0, 0, false);
        let attempts =
            if self.rating.is_some() && self.count > 0 { usize::MAX } else { self.count };
        let source = |size: usize| {
            let batch = next..attempts.min(next + size);
            next = batch.end;
            Ok(Some(batch).filter(|batch| !batch.is_empty()))
        };
        let attempt = |number: usize| {
            let puzzle = generate(
                shape,
                self.symmetry,
                &mut Rng::stream(seed, number as u64),
                Budget::FULL,
            )?;
            Some(Some(puzzle).filter(|puzzle| {
                self.rating.as_ref().is_none_or(|range| fits(techniques::rate(puzzle).0, range))
            }))
        };
        let work = |batch: Range<usize>| batch.map(attempt).collect::<Vec<Option<Option<Grid>>>>();
        self.threads.run(1, source, work, |results| {
            let mut converted = Converted::default();
            for result in results {
                if made == self.count || misses == most_misses || is_stuck {
                    break;
                }
                match result {
                    None => is_stuck = true,
                    Some(None) => misses += 1,
                    Some(Some(grid)) => {
                        (made, misses) = (made + 1, 0);
                        converted.listed(
                            None,
                            Value { grid, symbols: Symbols::plain(shape.size()) },
                            self.to,
                        );
                    }
                }
            }
            let text: String =
                converted.parts.into_iter().map(|part| list.text(part, Some(self.to))).collect();
            progress.around(out.is_terminal && !text.is_empty(), || out.write(text.as_bytes()))?;
            progress.show(made as u64, made);
            Ok(made < self.count && misses < most_misses && !is_stuck)
        })?;
        drop(progress);
        out.write(list.end(Some(self.to)).as_bytes())?;
        out.flush()?;
        match () {
            () if made == self.count => Ok(Status::Success),
            () if is_stuck => Err(Stop::finding(format!(
                "the search reached its limit before a {shape} puzzle was proved minimal"
            ))),
            () => Err(Stop::finding(format!(
                "gave up after {}: none of the next {most_misses} was rated in that range",
                counted(made, "puzzle")
            ))),
        }
    }
}
