//! Hints, in stages: where to look, then the technique, then the placement. In a grid with
//! wrong digits or marks, a hint points at those first. In a marked grid it is one deduction.

use super::diagnostics::Diagnostic;
use super::picture::Emphasis;
use super::settings::Settings;
use super::{Refusal, change, phrases, write};
use crate::analysis::Entry;
use crate::analysis::facts::Solved;
use crate::sudoku::solver::Verdict;
use crate::sudoku::techniques::Deduction;
use crate::sudoku::{Budget, Cell, Digit, Grid, Puzzle, Rules, Shape};
use crate::syntax::{Block, Code, Edit, Severity, Symbols};
use std::sync::Arc;

/// A hint that is being shown. It lapses when its grid is edited.
#[derive(Clone)]
pub struct Hint {
    block: Arc<Block>,
    grid: usize,
    shape: Shape,
    rules: Rules,
    symbols: Symbols,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    /// The area of the first deduction is shown. All but the last are eliminations.
    Where(Vec<Deduction>),
    Technique {
        deductions: Vec<Deduction>,
        shown: usize,
    },
    /// No technique applies, and this digit is on offer.
    Stuck(Cell, Digit),
    /// The digit in this cell is wrong, as are so many others.
    Mistake {
        cell: Cell,
        others: usize,
    },
    /// The marks of this cell lack its digit.
    MissingMark(Cell),
    /// One of the digits in these cells is wrong.
    Suspects(Vec<Cell>),
}

/// What asking for a hint leads to.
pub enum Next {
    Show(Hint),
    Write(Vec<Edit>),
    /// The grid needs no hint.
    Solved,
}

/// The one solution, or why a puzzle can't be hinted at or explained.
pub fn only_solution(puzzle: &Puzzle, budget: Budget) -> Result<Grid, Refusal> {
    match puzzle.solve(budget) {
        Verdict::One(_) if puzzle.grid().is_full() => Err(Refusal::Complete),
        Verdict::One(solution) => {
            let missing = puzzle.missing_marks(&solution).next();
            missing.map_or(Ok(solution), |cell| Err(Refusal::MissingMark(cell)))
        }
        Verdict::None => Err(Refusal::NoSolution),
        Verdict::Many(..) => Err(Refusal::ManySolutions),
        Verdict::Unknown => Err(Refusal::UnknownSolutions),
    }
}

impl Hint {
    pub fn is_for(&self, entry: &Entry) -> bool {
        Arc::ptr_eq(&self.block, &entry.block) && self.grid == entry.place.grid
    }

    /// The title of the action that goes on from the hint that is `shown`.
    pub fn next_title(shown: Option<&Self>, entry: &Entry) -> &'static str {
        match shown.filter(|hint| hint.is_for(entry)).map(|hint| &hint.stage) {
            None | Some(Stage::Suspects(_)) => "Hint: where to look",
            Some(Stage::Where(_)) => "Hint: show the technique",
            Some(Stage::Technique { deductions, shown }) if shown + 1 < deductions.len() => {
                "Hint: show the next step"
            }
            Some(Stage::Technique { .. }) => "Hint: apply it",
            Some(Stage::Stuck(..)) => "Hint: reveal one cell",
            Some(Stage::Mistake { .. }) => "Hint: clear the wrong digit",
            Some(Stage::MissingMark(_)) => "Hint: restore the candidates",
        }
    }

    pub fn advance(shown: Option<Self>, entry: &Entry, budget: Budget) -> Result<Next, Refusal> {
        let Some(hint) = shown.filter(|hint| hint.is_for(entry)) else {
            return if entry.is_solved() {
                Ok(Next::Solved)
            } else {
                Self::first(entry, budget).map(Next::Show)
            };
        };
        let write = |cell, digit| write::entry_cell(entry, cell, digit).map(Next::Write);
        let write_puzzle = |new: Puzzle| write::entry_puzzle(entry, &new).map(Next::Write);
        let puzzle = change::start(entry)?.puzzle;
        let stage = match hint.stage {
            Stage::Where(deductions) => Stage::Technique { deductions, shown: 0 },
            Stage::Technique { deductions, shown } if shown + 1 < deductions.len() => {
                Stage::Technique { deductions, shown: shown + 1 }
            }
            Stage::Technique { deductions, shown } => {
                return write_puzzle(puzzle.after(&deductions[shown])?);
            }
            Stage::MissingMark(cell) => {
                return write_puzzle(puzzle.with_marks_at(cell, puzzle.fitting(cell))?);
            }
            Stage::Stuck(cell, digit) => return write(cell, Some(digit)),
            Stage::Mistake { cell, .. } => return write(cell, None),
            // Any of them may be a true clue, so none is cleared.
            Stage::Suspects(cells) => Stage::Suspects(cells),
        };
        Ok(Next::Show(Self { stage, ..hint }))
    }

    fn first(entry: &Entry, budget: Budget) -> Result<Self, Refusal> {
        let value = change::start(entry)?;
        let stage = match wrong_digits(entry, budget) {
            Some(stage) => stage,
            None => way_on(&value.puzzle, budget)?,
        };
        let (block, shape) = (entry.block.clone(), value.grid().shape());
        let rules = value.puzzle.rules().clone();
        Ok(Self { block, grid: entry.place.grid, shape, rules, symbols: value.symbols, stage })
    }

    pub fn message(&self) -> String {
        match &self.stage {
            Stage::Where(deductions) => format!("Look at {}.", deductions[0].area),
            Stage::Technique { deductions, shown } => {
                let step = phrases::deduction(&deductions[*shown], &self.symbols, &self.rules);
                match deductions.len() {
                    1 => step,
                    count => format!("Step {} of {count}. {step}", shown + 1),
                }
            }
            Stage::Stuck(cell, _) => format!(
                "The search for a next step reached its limit. The next hint reveals {cell}."
            ),
            Stage::Mistake { cell, others } => {
                let others = match others {
                    0 => String::new(),
                    1 => ", and so is one more".into(),
                    count => format!(", and so are {count} more"),
                };
                format!("The digit in {cell} is wrong{others}. The next hint clears it.")
            }
            Stage::MissingMark(cell) => format!(
                "The marks of {cell} lack its digit. The next hint restores its candidates."
            ),
            Stage::Suspects(cells) => {
                format!("This puzzle has no solution. Check {}.", phrases::cells(cells))
            }
        }
    }

    pub fn emphasis(&self) -> Emphasis {
        let (plain, scene) = (Emphasis::default(), self.rules.scene(self.shape));
        match &self.stage {
            Stage::Where(deductions) => {
                Emphasis { area: scene.cells_of(deductions[0].area), ..plain }
            }
            Stage::Technique { deductions, shown } => Emphasis::of(&deductions[*shown], &scene),
            Stage::Stuck(cell, _) | Stage::Mistake { cell, .. } | Stage::MissingMark(cell) => {
                Emphasis { targets: vec![*cell], ..plain }
            }
            Stage::Suspects(cells) => Emphasis { pattern: cells.clone(), ..plain },
        }
    }

    /// The eliminations that earlier steps of this hint have made.
    pub fn eliminated(&self) -> Vec<(Cell, Digit)> {
        let Stage::Technique { deductions, shown } = &self.stage else { return Vec::new() };
        deductions[..*shown].iter().flat_map(|deduction| &deduction.removals).copied().collect()
    }

    /// Marks the hint's cells in the text. The first carries the whole message.
    pub fn diagnostics(&self, entry: &Entry, settings: &Settings) -> Vec<Diagnostic> {
        let severity = settings.severity(Code::Hint);
        let Some(body) = entry.body() else { return Vec::new() };
        if severity == Severity::Off {
            return Vec::new();
        }
        let Emphasis { mut area, mut pattern, targets, .. } = self.emphasis();
        pattern.retain(|cell| !targets.contains(cell));
        area.retain(|&cell| body.grid().get(cell).is_none() && !targets.contains(&cell));
        let mut diagnostics = Vec::new();
        for (cells, role) in [
            (targets, "changed by this step"),
            (pattern, "part of the pattern"),
            (area, "look here"),
        ] {
            for cell in cells {
                let message = if diagnostics.is_empty() { self.message() } else { role.into() };
                diagnostics.push(Diagnostic::new(
                    Code::Hint,
                    severity,
                    entry.in_document(body.span(cell)),
                    message,
                ));
            }
        }
        diagnostics
    }
}

/// The stage that points at what is wrong, beginning with the digit that was written last.
fn wrong_digits(entry: &Entry, budget: Budget) -> Option<Stage> {
    let solved = entry.solved_within(budget)?;
    if let Some(missing) = solved.missing_marks().first() {
        return Some(Stage::MissingMark(missing.cell));
    }
    let mut cells: Vec<Cell> = solved.suspects().iter().map(|suspect| suspect.cell).collect();
    let written = entry.last_written();
    cells.sort_by_key(|&cell| Some(cell) != written);
    let (&cell, others) = cells.split_first()?;
    Some(match *solved {
        Solved::Mistaken(_) => Stage::Mistake { cell, others: others.len() },
        _ => Stage::Suspects(cells),
    })
}

/// The next deductions, or else the digit of the cell with the fewest candidates.
fn way_on(puzzle: &Puzzle, budget: Budget) -> Result<Stage, Refusal> {
    let solution = only_solution(puzzle, budget)?;
    let deductions = if puzzle.is_marked() {
        puzzle.next_deduction(budget).map(|deduction| vec![deduction])
    } else {
        puzzle.next_placement(budget)
    };
    if let Some(deductions) = deductions {
        return Ok(Stage::Where(deductions));
    }
    let candidates = puzzle.candidates();
    let tightest = puzzle.grid().empty_cells().min_by_key(|&cell| candidates.at(cell).len());
    tightest.and_then(|cell| Some(Stage::Stuck(cell, solution.get(cell)?))).ok_or(Refusal::Complete)
}
