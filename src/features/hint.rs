//! Hints, in stages: where to look, then the technique, then the placement. In a grid with
//! wrong digits, a hint points at those first.

use super::change;
use super::diagnostics::{self, Diagnostic};
use super::settings::Settings;
use crate::analysis::Entry;
use crate::analysis::facts::{Question, Solved};
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::techniques::{self, Deduction, Technique};
use crate::sudoku::{Budget, Cell, Digit, Grid, Shape, faults};
use crate::syntax::{Block, Body, Code, Edit, Severity};
use std::sync::Arc;

#[derive(Clone, PartialEq)]
enum Stage {
    Where,
    /// The deduction with this index is shown.
    Technique(usize),
    /// No technique applies, and this digit is on offer.
    Stuck(Cell, Digit),
    /// The digit in this cell is wrong, as are so many others.
    Mistake {
        cell: Cell,
        others: usize,
    },
    /// One of the digits in these cells is wrong.
    Suspects(Vec<Cell>),
}

/// A hint that is being shown. It lapses when its grid is edited.
#[derive(Clone)]
pub struct Hint {
    block: Arc<Block>,
    grid: usize,
    /// Eliminations, and last the placement.
    deductions: Vec<Deduction>,
    stage: Stage,
}

pub enum Next {
    Show(Hint),
    Write(Vec<Edit>),
    /// The grid needs no hint.
    Solved,
}

/// What a hint or a step of an explanation points at.
#[derive(Default)]
pub struct Marks {
    pub area: Vec<Cell>,
    pub pattern: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub removals: Vec<(Cell, Digit)>,
    pub placement: Option<(Cell, Digit)>,
}

impl Marks {
    pub fn of(deduction: &Deduction, shape: Shape) -> Self {
        let mut targets: Vec<Cell> =
            deduction.placement.iter().chain(&deduction.removals).map(|&(cell, _)| cell).collect();
        targets.sort();
        targets.dedup();
        let names_unit =
            matches!(deduction.technique, Technique::LastCell | Technique::HiddenSingle);
        Self {
            area: if names_unit { shape.cells_of(deduction.area).collect() } else { Vec::new() },
            pattern: deduction.pattern.clone(),
            targets,
            removals: deduction.removals.clone(),
            placement: deduction.placement,
        }
    }
}

/// "Naked pair (3.0): …"
pub fn explained(deduction: &Deduction, body: &Body) -> String {
    let mut name = deduction.technique.name().chars();
    format!(
        "{}{} ({}): {}",
        name.next().unwrap_or(' ').to_uppercase(),
        name.as_str(),
        deduction.rating,
        deduction.sentence(&|digit| body.symbols.write(digit))
    )
}

/// The one solution, or why a puzzle can't be hinted at or explained.
pub fn only_solution(grid: &Grid) -> Result<Grid, String> {
    match solver::solve(grid, Budget::FULL) {
        _ if grid.is_full() && faults::find(grid).is_empty() => Err("this grid is complete".into()),
        Verdict::One(solution) => Ok(solution),
        Verdict::None => Err("this puzzle has no solution".into()),
        Verdict::Many(..) => Err("this puzzle has more than one solution".into()),
        Verdict::Unknown => Err("it is unknown whether this puzzle has one solution".into()),
    }
}

impl Hint {
    pub fn is_for(&self, entry: &Entry) -> bool {
        Arc::ptr_eq(&self.block, &entry.block) && self.grid == entry.place.grid
    }

    pub fn next_title(shown: Option<&Self>, entry: &Entry) -> &'static str {
        let Some(hint) = shown.filter(|hint| hint.is_for(entry)) else {
            return "Hint: where to look";
        };
        match hint.stage {
            Stage::Where => "Hint: show the technique",
            Stage::Technique(index) if index + 1 < hint.deductions.len() => {
                "Hint: show the next step"
            }
            Stage::Technique(_) => "Hint: apply it",
            Stage::Stuck(..) => "Hint: reveal one cell",
            Stage::Mistake { .. } => "Hint: clear the wrong digit",
            Stage::Suspects(_) => "Hint: where to look",
        }
    }

    pub fn advance(shown: Option<Self>, entry: &Entry) -> Result<Next, String> {
        let Some(hint) = shown.filter(|hint| hint.is_for(entry)) else {
            return if entry.is_solved() {
                Ok(Next::Solved)
            } else {
                Self::first(entry).map(Next::Show)
            };
        };
        let write = |cell, digit| change::set_cell(entry, cell, digit).map(Next::Write);
        match hint.stage {
            Stage::Where => Ok(Next::Show(Self { stage: Stage::Technique(0), ..hint })),
            Stage::Technique(index) => match hint.deductions[index].placement {
                Some((cell, digit)) => write(cell, Some(digit)),
                None => Ok(Next::Show(Self { stage: Stage::Technique(index + 1), ..hint })),
            },
            Stage::Stuck(cell, digit) => write(cell, Some(digit)),
            Stage::Mistake { cell, .. } => write(cell, None),
            // Any of them may be a true clue, so none is cleared.
            Stage::Suspects(_) => Ok(Next::Show(hint)),
        }
    }

    fn first(entry: &Entry) -> Result<Self, String> {
        let grid = change::start(entry)?.grid;
        let hint = |stage, deductions| Self {
            block: entry.block.clone(),
            grid: entry.place.grid,
            deductions,
            stage,
        };
        if let Some(stage) = wrong_digits(entry, &grid) {
            return Ok(hint(stage, Vec::new()));
        }
        let solution = only_solution(&grid)?;
        if let Some(deductions) = techniques::next_placement(&grid, Budget::FULL) {
            return Ok(hint(Stage::Where, deductions));
        }
        let tightest = grid.empty_cells().min_by_key(|&cell| faults::fitting(&grid, cell).len());
        let offer = tightest.and_then(|cell| Some(Stage::Stuck(cell, solution.get(cell)?)));
        Ok(hint(offer.ok_or("this grid is complete")?, Vec::new()))
    }

    pub fn message(&self) -> String {
        match &self.stage {
            Stage::Where => format!("Look at {}.", self.deductions[0].area),
            Stage::Technique(index) => {
                let body = self.block.body(self.grid);
                let step = body.map(|body| explained(&self.deductions[*index], body));
                match self.deductions.len() {
                    1 => step.unwrap_or_default(),
                    count => format!("Step {} of {count}. {}", index + 1, step.unwrap_or_default()),
                }
            }
            Stage::Stuck(cell, _) => format!(
                "No technique or chain that hints know leads on from here. The next hint reveals {cell}."
            ),
            Stage::Mistake { cell, others } => {
                let others = match others {
                    0 => String::new(),
                    1 => ", and so is one more".into(),
                    count => format!(", and so are {count} more"),
                };
                format!("The digit in {cell} is wrong{others}. The next hint clears it.")
            }
            Stage::Suspects(cells) => {
                format!("This puzzle has no solution. Check {}.", diagnostics::list(cells))
            }
        }
    }

    pub fn marks(&self) -> Marks {
        let Some(shape) = self.block.body(self.grid).map(Body::shape) else {
            return Marks::default();
        };
        match &self.stage {
            Stage::Where => Marks {
                area: shape.cells_of(self.deductions[0].area).collect(),
                ..Marks::default()
            },
            Stage::Technique(index) => Marks::of(&self.deductions[*index], shape),
            Stage::Stuck(cell, _) | Stage::Mistake { cell, .. } => {
                Marks { targets: vec![*cell], ..Marks::default() }
            }
            Stage::Suspects(cells) => Marks { pattern: cells.clone(), ..Marks::default() },
        }
    }

    /// The eliminations that earlier steps of this hint have made.
    pub fn eliminated(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let done = if let Stage::Technique(index) = self.stage { index } else { 0 };
        self.deductions[..done].iter().flat_map(|deduction| deduction.removals.iter().copied())
    }

    /// Marks the hint's cells in the text. The first carries the whole message.
    pub fn diagnostics(&self, entry: &Entry, settings: &Settings) -> Vec<Diagnostic> {
        let severity = settings.severity(Code::Hint);
        let Some(body) = entry.body().filter(|_| severity != Severity::Off) else {
            return Vec::new();
        };
        let Marks { area, pattern, targets, .. } = self.marks();
        let pattern = pattern
            .into_iter()
            .filter(|cell| !targets.contains(cell))
            .map(|cell| (cell, "part of the pattern"));
        let area = area
            .into_iter()
            .filter(|&cell| body.grid.get(cell).is_none() && !targets.contains(&cell))
            .map(|cell| (cell, "look here"));
        let cells =
            targets.iter().map(|&cell| (cell, "changed by this step")).chain(pattern).chain(area);
        let mark = |(index, (cell, role)): (usize, (Cell, &str))| {
            let message = if index == 0 { self.message() } else { role.into() };
            Diagnostic {
                code: Code::Hint,
                severity,
                span: body.span(cell).shifted(entry.start),
                message,
                related: Vec::new(),
            }
        };
        cells.enumerate().map(mark).collect()
    }
}

/// The stage that points at what is wrong, beginning with the digit that was written last.
fn wrong_digits(entry: &Entry, grid: &Grid) -> Option<Stage> {
    let question = Question { grid, givens: entry.givens(), redundancy: false };
    let solved = Solved::of(question, Budget::FULL);
    let mut cells: Vec<Cell> = solved.suspects().iter().map(|suspect| suspect.cell).collect();
    let written = entry.last_written();
    cells.sort_by_key(|&cell| Some(cell) != written);
    let (&cell, others) = cells.split_first()?;
    Some(match solved {
        Solved::Mistaken(_) => Stage::Mistake { cell, others: others.len() },
        _ => Stage::Suspects(cells),
    })
}
