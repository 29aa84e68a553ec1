//! `generate`: new puzzles.

mod request;

use super::bundle::Bundle;
use super::converted::Converted;
use super::error::{Error, Result, Status};
use super::export::Export;
use super::output::{Stdout, say};
use super::pipeline::Threads;
use super::progress::Progress;
use crate::analysis::generation::{Harvest, Series, Trial};
use crate::analysis::program::Value;
use crate::sudoku::generator::Design;
use crate::sudoku::{Budget, Puzzle};
use crate::syntax::Symbols;
use crate::syntax::render::lines_of_rules;
use crate::syntax::{Credit, web_link};
use request::RequestFlags;
use std::hash::{BuildHasher, RandomState};
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, Ordering};

/// Print new puzzles with one solution, of which no two are the same in disguise
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls generate --count 100 --seed 7 > new.sudoku
  sudoku-ls generate --rating 3.0..4.4 --symmetry rotate-180 --to framed
  sudoku-ls generate --technique X-Wing --clues ..24
  sudoku-ls generate --pattern heart.sudoku --rules sets.sudoku#diagonal --to sudokupad")]
pub struct Generate {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    request: RequestFlags,
    /// The layout
    #[arg(long, value_name = "LAYOUT", default_value = "line", ignore_case = true, value_parser = Export::parser())]
    to: Export,
    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub(super) fn run(&self) -> Result {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let series = Series::new(self.request.request()?, seed)?;
        let rules = self.rule_lines(&series.design);
        let (mut out, mut list) = (Stdout::new(), Bundle::new(Some(self.to)));
        let mut progress = Progress::new(Some(self.count as u64));
        let mut harvest = Harvest::new(self.count, &series.design);

        let mut untried = 0..if self.count > 0 { usize::MAX } else { 0 };
        let source = |size: usize| {
            let numbers = untried.start..untried.end.min(untried.start + size);
            untried.start = numbers.end;
            Ok((!numbers.is_empty()).then_some(numbers))
        };
        // Once the harvest is in, no thread should finish an attempt that may take seconds.
        let is_over = AtomicBool::new(false);
        let work = |numbers: Range<usize>| {
            numbers.map(|number| series.trial(number, Budget::until(&is_over))).collect()
        };
        self.threads.run(1, source, work, |trials: Vec<Trial>| {
            let mut converted = Converted::default();
            for puzzle in trials.into_iter().filter_map(|trial| harvest.take(trial)) {
                self.add(puzzle, &rules, &mut converted)?;
            }
            let text = list.add(converted.parts)?;
            progress.around(out.is_terminal && !text.is_empty(), || out.write(text.as_bytes()))?;
            progress.show(harvest.made() as u64, harvest.made());
            is_over.store(harvest.is_over(), Ordering::Relaxed);
            Ok(if harvest.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        drop(progress);
        out.write(list.end().as_bytes())?;
        out.flush()?;
        harvest.shortfall.map_or(Ok(Status::Success), |shortfall| Err(shortfall.into()))
    }

    /// What stands above each puzzle.
    fn rule_lines(&self, Design { shape, rules, .. }: &Design) -> String {
        match self.to {
            Export::Text(layout) if layout.has_room_for_rules() => {
                lines_of_rules(rules.list(), *shape, &Symbols::plain(shape.size()))
            }
            Export::Text(layout) if !rules.is_classic() => {
                say(&format!("dropped the rules, for which {} has no place", layout.name()));
                String::new()
            }
            Export::Text(_) | Export::Link(_) | Export::Svg => String::new(),
        }
    }

    fn add(&self, puzzle: Puzzle, rules: &str, converted: &mut Converted) -> Result<()> {
        if let Export::Link(site) = self.to {
            let link = web_link::write(&puzzle, &Credit::default(), site, Budget::FULL);
            converted.add_text(&(link.map_err(Error::Unlinkable)? + "\n"));
        } else {
            let symbols = Symbols::plain(puzzle.shape().size());
            converted.add_value(None, rules.into(), Value { puzzle, symbols }, self.to);
        }
        Ok(())
    }
}
