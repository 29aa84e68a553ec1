//! Hints, in stages: where to look, then the technique, then the placement.

use super::change;
use super::diagnostics::Diagnostic;
use super::settings::Settings;
use crate::analysis::Entry;
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::techniques::{self, Deduction};
use crate::sudoku::{Budget, Cell, Digit, Grid, faults};
use crate::syntax::{Block, Body, Code, Edit, Severity};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Where,
    /// The deduction with this index is shown.
    Technique(usize),
    /// No technique applies, and a cell is on offer.
    Stuck,
}

/// A hint that is being shown. It lapses when its grid is edited.
#[derive(Clone)]
pub struct Hint {
    block: Arc<Block>,
    grid: usize,
    /// Eliminations, and last the placement.
    deductions: Vec<Deduction>,
    placement: (Cell, Digit),
    stage: Stage,
}

pub enum Next {
    Show(Hint),
    Place(Vec<Edit>),
}

/// What a hint or a step of an explanation points at.
#[derive(Default)]
pub struct Marks {
    pub area: Vec<Cell>,
    pub pattern: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub removals: Vec<(Cell, Digit)>,
}

impl From<&Deduction> for Marks {
    fn from(deduction: &Deduction) -> Self {
        let mut targets: Vec<Cell> =
            deduction.placement.iter().chain(&deduction.removals).map(|&(cell, _)| cell).collect();
        targets.sort();
        targets.dedup();
        Self {
            area: Vec::new(),
            pattern: deduction.pattern.clone(),
            targets,
            removals: deduction.removals.clone(),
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

    /// The stage after this one; `None` if that is the placement.
    fn following(&self) -> Option<Stage> {
        match self.stage {
            Stage::Where => Some(Stage::Technique(0)),
            Stage::Technique(index) if index + 1 < self.deductions.len() => {
                Some(Stage::Technique(index + 1))
            }
            Stage::Technique(_) | Stage::Stuck => None,
        }
    }

    pub fn next_title(shown: Option<&Self>, entry: &Entry) -> String {
        let Some(hint) = shown.filter(|hint| hint.is_for(entry)) else {
            return "Hint: where to look".into();
        };
        match hint.following() {
            Some(Stage::Technique(0)) => "Hint: show the technique".into(),
            Some(_) => "Hint: show the next step".into(),
            None if hint.stage == Stage::Stuck => "Hint: reveal one cell".into(),
            None => "Hint: apply it".into(),
        }
    }

    pub fn advance(shown: Option<Self>, entry: &Entry) -> Result<Next, String> {
        if let Some(hint) = shown.filter(|hint| hint.is_for(entry)) {
            return match hint.following() {
                Some(stage) => Ok(Next::Show(Self { stage, ..hint })),
                None => change::set_cell(entry, hint.placement.0, Some(hint.placement.1))
                    .map(Next::Place),
            };
        }
        let grid = change::start(entry)?.grid;
        let solution = only_solution(&grid)?;
        let deductions = techniques::next_placement(&grid, Budget::FULL).unwrap_or_default();
        let tightest = || {
            grid.empty_cells()
                .min_by_key(|&cell| faults::fitting(&grid, cell).len())
                .and_then(|cell| Some((cell, solution.get(cell)?)))
        };
        let placement = deductions
            .last()
            .and_then(|last| last.placement)
            .or_else(tightest)
            .ok_or("this grid is complete")?;
        let stage = if deductions.is_empty() { Stage::Stuck } else { Stage::Where };
        Ok(Next::Show(Self {
            block: entry.block.clone(),
            grid: entry.place.grid,
            deductions,
            placement,
            stage,
        }))
    }

    pub fn message(&self) -> String {
        let count = self.deductions.len();
        match (self.stage, self.block.body(self.grid)) {
            (Stage::Where, _) => format!("Look at {}.", self.deductions[0].area),
            (Stage::Technique(index), Some(body)) if count > 1 => format!(
                "Step {} of {count}. {}",
                index + 1,
                explained(&self.deductions[index], body)
            ),
            (Stage::Technique(index), Some(body)) => explained(&self.deductions[index], body),
            _ => format!(
                "No technique or chain that hints know leads on from here. The next hint reveals {}.",
                self.placement.0
            ),
        }
    }

    pub fn marks(&self) -> Marks {
        match (self.stage, self.block.body(self.grid)) {
            (Stage::Where, Some(body)) => Marks {
                area: body.shape().cells_of(self.deductions[0].area).collect(),
                ..Marks::default()
            },
            (Stage::Technique(index), _) => (&self.deductions[index]).into(),
            _ => Marks { targets: vec![self.placement.0], ..Marks::default() },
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
            .filter(|&cell| body.grid.get(cell).is_none())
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
