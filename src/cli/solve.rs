//! `solve` and `rate`: one line of answer for each grid.

use super::input::{Input, Piece, Reading};
use super::output::Stdout;
use super::pipeline::{Progress, Threads};
use super::{Result, Status, say};
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::{Budget, Grid, Shape, techniques};
use crate::syntax::Symbols;
use crate::syntax::render::{Layout, render};
use std::num::NonZeroU64;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct Collection {
    /// The file [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

/// Print a line for each grid: its solution, `none`, `many`, `unknown` or `invalid`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls solve puzzles.txt > solutions.txt
  sudoku-ls solve --count 1000 a.sudoku")]
pub struct Solve {
    /// Print the number of solutions instead, counting up to LIMIT
    #[arg(long, value_name = "LIMIT")]
    count: Option<NonZeroU64>,
    #[command(flatten)]
    collection: Collection,
}

/// Print a line for each puzzle: its rating, a tab, and its hardest technique
#[derive(clap::Args)]
#[command(after_help = "\
The scale is Sudoku Explainer's, from 1.0 to 6.2; anything harder is `6.2+`.

Example:
  sudoku-ls rate puzzles.txt | sort | uniq -c")]
pub struct Rate {
    #[command(flatten)]
    collection: Collection,
}

/// The lines for a batch.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    errors: Vec<String>,
    has_findings: bool,
}

impl Answers {
    fn push(&mut self, line: &str, is_unique: bool) {
        self.text.extend(line.bytes().chain([b'\n']));
        self.has_findings |= !is_unique;
    }

    /// Answers with `describe` for the grids that have exactly one solution.
    fn push_verdicts(&mut self, grids: &[&Grid], describe: impl Fn(&Grid, Grid) -> String) {
        for (grid, verdict) in grids.iter().zip(solver::solve_all(grids, Budget::FULL)) {
            match verdict {
                Verdict::One(solution) => self.push(&describe(grid, solution), true),
                Verdict::None => self.push("none", false),
                Verdict::Many(..) => self.push("many", false),
                Verdict::Unknown => self.push("unknown", false),
            }
        }
    }
}

impl Solve {
    pub(super) fn run(&self) -> Result {
        let Some(limit) = self.count.map(NonZeroU64::get) else {
            let solutions = |grids: &[&Grid], answers: &mut Answers| {
                answers.push_verdicts(grids, |_, solution| {
                    render(&solution, &Symbols::DIGITS, Layout::Line)
                })
            };
            return self.collection.answer(32, solutions, |puzzles, answers| {
                answers.has_findings |= !solver::solve_lines(puzzles, &mut answers.text)
            });
        };
        self.collection.answer_each(|grids, answers| {
            for grid in grids {
                // It takes a count to 2 to know that there is exactly one.
                let count = solver::count(grid, limit.max(2), Budget::FULL);
                answers.push(
                    &count.map_or("unknown".into(), |count| count.min(limit).to_string()),
                    count == Some(1),
                );
            }
        })
    }
}

impl Rate {
    pub(super) fn run(&self) -> Result {
        self.collection.answer_each(|grids, answers| {
            answers.push_verdicts(grids, |puzzle, _| {
                let (rating, technique) = techniques::rate(puzzle);
                format!("{rating}\t{technique}")
            });
        })
    }
}

impl Collection {
    fn answer_each(&self, of_grids: impl Fn(&[&Grid], &mut Answers) + Sync) -> Result {
        self.answer(1, &of_grids, |puzzles, answers| {
            let grids: Vec<Grid> =
                puzzles.iter().map(|&values| Grid::from_values(Shape::CLASSIC, values)).collect();
            of_grids(&grids.iter().collect::<Vec<_>>(), answers);
        })
    }

    fn answer(
        &self,
        first_batch: usize,
        of_grids: impl Fn(&[&Grid], &mut Answers) + Sync,
        of_lines: impl Fn(&[[u8; 81]], &mut Answers) + Sync,
    ) -> Result {
        let input = Input::open(self.file.as_deref(), &self.reading)?;
        let (mut batches, mut out, mut progress) =
            (input.batches()?, Stdout::new(), Progress::new(input.length()));
        let work = |(pieces, bytes, entries): (Vec<Piece>, u64, usize)| {
            let (mut answers, mut waiting) = (Answers::default(), Vec::new());
            for piece in &pieces {
                match piece {
                    Piece::Plain { lines, .. } => {
                        of_grids(&std::mem::take(&mut waiting), &mut answers);
                        answers.text.reserve(lines.text.len());
                        of_lines(&lines.values().collect::<Vec<_>>(), &mut answers);
                    }
                    Piece::Block(placed) => {
                        answers.errors.extend(placed.unreadable(&input.name));
                        let unread_line = placed.block.is_past_limit().then_some(None);
                        for body in (0..placed.block.grids.len())
                            .map(|grid| placed.block.intact(grid))
                            .chain(unread_line)
                        {
                            waiting.extend(body.map(|body| &body.grid));
                            if body.is_none() {
                                of_grids(&std::mem::take(&mut waiting), &mut answers);
                                answers.push("invalid", false);
                            }
                        }
                    }
                }
            }
            of_grids(&waiting, &mut answers);
            (answers, bytes, entries)
        };
        let mut has_findings = false;
        let source =
            |size| Ok(batches.next(size)?.map(|pieces| (pieces, batches.bytes, batches.entries)));
        self.threads.run(first_batch, source, work, |(answers, bytes, entries)| {
            has_findings |= answers.has_findings;
            progress.around(out.is_terminal || !answers.errors.is_empty(), || {
                answers.errors.iter().for_each(|error| say(error));
                out.write(&answers.text)
            })?;
            progress.show(bytes, entries);
            Ok(true)
        })?;
        out.flush()?;
        batches.require_grids().map(|()| Status::success_if(!has_findings))
    }
}
