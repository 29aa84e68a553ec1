//! `solve` and `rate`: one line of answer for each grid.

use super::batches::Piece;
use super::collection::{Batch, Collection};
use super::error::{Result, Status};
use super::output::{Stdout, say};
use super::pipeline::Threads;
use super::solutions;
use crate::sudoku::solver::Verdict;
use crate::sudoku::techniques::Rated;
use crate::sudoku::{Budget, ClassicLine, Puzzle};
use crate::syntax::Symbols;
use crate::syntax::render::{Layout, render};
use crate::syntax::stream::PlainLines;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

/// Solving starts with enough puzzles to fill the solver's lanes. Counting and rating may take
/// long on a single one.
const FIRST_BATCH_TO_SOLVE: usize = 32;

/// Print a line for each grid: its solution, `none`, `many`, `unknown` or `invalid`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku-ls solve puzzles.txt > solutions.txt
  sudoku-ls solve --count 1000 a.sudoku
  sudoku-ls solve --list 10 a.sudoku")]
pub struct Solve {
    /// Print the number of solutions instead, counting up to LIMIT
    #[arg(long, value_name = "LIMIT")]
    count: Option<NonZeroU64>,
    /// Print up to LIMIT solutions of each grid, a line each, with a blank line between grids
    #[arg(long, value_name = "LIMIT", conflicts_with = "count")]
    list: Option<NonZeroU64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    collection: Collection,
}

/// Print a line for each puzzle: its rating, a tab, and its hardest technique
#[derive(clap::Args)]
#[command(after_help = "\
The scale is Sudoku Explainer's, from 1.0 to about 12. Without --full, anything above 6.2 is `6.2+`.
A puzzle with variant rules is `unrated`.

Examples:
  sudoku-ls rate puzzles.txt | sort | uniq -c
  sudoku-ls rate --full hardest.txt")]
pub struct Rate {
    /// Go on above 6.2, which takes milliseconds for most puzzles and seconds for the hardest
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    collection: Collection,
}

impl Solve {
    pub(super) fn run(&self) -> Result {
        if let Some(limit) = self.list {
            return solutions::list(&self.collection, limit.get());
        }
        let query = self.count.map_or(Query::Solution, |limit| Query::Count { limit: limit.get() });
        answer(query, &self.collection, self.threads)
    }
}

impl Rate {
    pub(super) fn run(&self) -> Result {
        answer(Query::Rating { full: self.full }, &self.collection, self.threads)
    }
}

/// What is asked of each grid.
#[derive(Clone, Copy, PartialEq)]
enum Query {
    Solution,
    Count { limit: u64 },
    Rating { full: bool },
}

fn answer(query: Query, collection: &Collection, threads: Threads) -> Result {
    let (mut out, mut has_findings) = (Stdout::new(), false);
    let first_batch = if query == Query::Solution { FIRST_BATCH_TO_SOLVE } else { 1 };
    let work = |Batch { file, pieces }| Answers::to(query, &pieces, &file);
    let status = collection.open().run(threads, first_batch, work, |answers, progress| {
        has_findings |= answers.has_findings || answers.has_stray_rules;
        progress.around(out.is_terminal || !answers.errors.is_empty(), || {
            for error in &answers.errors {
                say(error);
            }
            out.write(&answers.text)
        })?;
        Ok(ControlFlow::Continue(()))
    })?;
    out.flush()?;
    Ok(status.max(Status::success_if(!has_findings)))
}

/// The lines for a batch.
struct Answers {
    query: Query,
    text: Vec<u8>,
    errors: Vec<String>,
    /// Whether any grid has other than exactly one solution.
    has_findings: bool,
    /// Whether rules belong to no grid, so that one may have been solved without them.
    has_stray_rules: bool,
}

impl Answers {
    fn to(query: Query, pieces: &[Piece], file: &str) -> Self {
        let mut answers = Self {
            query,
            text: Vec::new(),
            errors: Vec::new(),
            has_findings: false,
            has_stray_rules: false,
        };
        // The solver is fastest on many grids at once, so they wait until another line is due.
        let mut waiting = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Plain { lines, .. } => {
                    answers.add_puzzles(&std::mem::take(&mut waiting));
                    answers.add_lines(lines);
                }
                Piece::Block(placed) => {
                    answers.errors.extend(placed.unreadable(file));
                    answers.has_stray_rules |= placed.has_bad_rules();
                    for puzzle in placed.puzzles() {
                        match puzzle {
                            Ok(puzzle) => waiting.push(puzzle),
                            Err(answer) => {
                                answers.add_puzzles(&std::mem::take(&mut waiting));
                                answers.add_finding(answer);
                            }
                        }
                    }
                }
            }
        }
        answers.add_puzzles(&waiting);
        answers
    }

    fn add_lines(&mut self, lines: &PlainLines) {
        if self.query == Query::Solution {
            self.has_findings |= !ClassicLine::solve_all(lines.puzzles(), &mut self.text);
        } else {
            let puzzles: Vec<Puzzle> = lines.puzzles().map(Puzzle::from).collect();
            self.add_puzzles(&puzzles.iter().collect::<Vec<_>>());
        }
    }

    fn add_puzzles(&mut self, puzzles: &[&Puzzle]) {
        if let Query::Count { limit } = self.query {
            return puzzles.iter().for_each(|puzzle| self.add_count(puzzle, limit));
        }
        for (puzzle, verdict) in
            puzzles.iter().zip(Puzzle::solve_all(puzzles.iter().copied(), Budget::FULL))
        {
            match verdict {
                Verdict::One(solution) => match self.query {
                    Query::Rating { full } => self.add_rating(puzzle, full),
                    Query::Solution | Query::Count { .. } => {
                        self.add(&render(&solution, &Symbols::DIGITS, Layout::Line));
                    }
                },
                Verdict::None => self.add_finding("none"),
                Verdict::Many(..) => self.add_finding("many"),
                Verdict::Unknown => self.add_finding("unknown"),
            }
        }
    }

    fn add_rating(&mut self, puzzle: &Puzzle, full: bool) {
        let Some(classic) = puzzle.classic() else { return self.add("unrated") };
        let Rated { rating, technique } =
            if full { classic.rate_fully(Budget::FULL) } else { classic.rate() };
        self.add(&format!("{rating}\t{technique}"));
    }

    fn add_count(&mut self, puzzle: &Puzzle, limit: u64) {
        // It takes a count to 2 to know that there is exactly one.
        match puzzle.count_solutions(limit.max(2), Budget::FULL) {
            Some(1) => self.add("1"),
            Some(count) => self.add_finding(&count.min(limit).to_string()),
            None => self.add_finding("unknown"),
        }
    }

    fn add(&mut self, line: &str) {
        self.text.extend(line.as_bytes());
        self.text.push(b'\n');
    }

    fn add_finding(&mut self, line: &str) {
        self.add(line);
        self.has_findings = true;
    }
}
