//! The search for an order of rows and columns that makes one grid a renaming of another.
//!
//! In one grid, the template, lines are singled out one by one until refinement tells all lines
//! apart. The search then tries to follow that path in the other grid. At each level it singles
//! out, in turn, every line that has the color of the template's.
//!
//! A transformation between the two grids keeps colors. So if there is one, it takes one of those
//! lines to the template's, and both grids refine alike from there on. At the end of the path each
//! line has just one partner, and the cells are compared. If every choice fails, there is none.

use super::coloring::{Color, Coloring, Line, Refiner};
use super::renaming;
use crate::sudoku::work::{Allowance, OutOfWork, Work};
use crate::sudoku::{Grid, Shape, Symmetry};

/// In visits to a clue or a line.
pub const ALLOWANCE: Allowance = Allowance { quick: 1_000_000, full: 200_000_000 };

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    MayBeRenamed,
    Fixed,
}

/// For each line of the template, the line of the other grid that goes there.
pub type Sources = Vec<Line>;

/// The search never transposes, so it is run after each of these.
pub fn turns(shape: Shape) -> Vec<Symmetry> {
    if shape.has_square_sections() {
        vec![Symmetry::identity(), Symmetry::transposition()]
    } else {
        vec![Symmetry::identity()]
    }
}

/// One step of the template's path.
pub struct Level {
    /// What each round of refinement returned on the way here.
    summaries: Vec<Color>,
    pub coloring: Coloring,
    /// The line that is singled out next, unless all lines differ already.
    pub next: Option<Line>,
}

/// A grid that others can be fitted to.
pub struct Template<'a> {
    grid: &'a Grid,
    digits: Digits,
    pub refiner: Refiner,
    pub path: Vec<Level>,
}

impl<'a> Template<'a> {
    pub fn new(grid: &'a Grid, digits: Digits) -> Self {
        let refiner = Refiner::of(grid);
        let mut coloring = first_coloring(&refiner, digits);
        let mut path = Vec::new();
        loop {
            let summaries = refiner.refine_fully(&mut coloring);
            let next = line_to_single_out(&refiner, &coloring);
            path.push(Level { summaries, coloring: coloring.clone(), next });
            match next {
                Some(line) => coloring.single_out(line),
                None => return Self { grid, digits, refiner, path },
            }
        }
    }

    /// A symmetry that makes `from` a renaming of the template: `turn`, then new orders of lines.
    pub fn fit(
        &self,
        from: &Grid,
        turn: Symmetry,
        work: &mut Work,
    ) -> Result<Option<Symmetry>, OutOfWork> {
        let grid = turn.apply(from);
        let refiner = Refiner::of(&grid);
        let mut search = Search { template: self, grid: &grid, refiner: &refiner, work };
        let sources = search.follow(0, first_coloring(&refiner, self.digits))?;
        Ok(sources.map(|sources| turn.then(&symmetry_from(&sources))))
    }

    /// A way to fit the template to itself, in which the lines singled out above `depth` stay, and
    /// `line` takes the place of the one that is singled out there.
    pub fn fit_itself(
        &self,
        depth: usize,
        line: Line,
        work: &mut Work,
    ) -> Result<Option<Sources>, OutOfWork> {
        let mut search = Search { template: self, grid: self.grid, refiner: &self.refiner, work };
        search.try_line(depth, &self.path[depth].coloring, line)
    }
}

fn first_coloring(refiner: &Refiner, digits: Digits) -> Coloring {
    let mut coloring = refiner.first_coloring();
    if digits == Digits::Fixed {
        coloring.fix_digits();
    }
    coloring
}

/// How good a line is to single out. The first field counts most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Merit {
    is_occupied: bool,
    /// How many lines have its color, itself included.
    alike: usize,
}

/// The first line of the most common color, since singling that out refines the most. Empty lines
/// come last, where nothing can fail after them and make the search try all their orders.
fn line_to_single_out(refiner: &Refiner, coloring: &Coloring) -> Option<Line> {
    let mut best = None;
    let mut best_merit = None;
    for line in refiner.lines() {
        let alike = refiner.lines_colored(coloring, coloring.of_line(line)).count();
        let merit = Merit { is_occupied: refiner.is_occupied(line), alike };
        if alike > 1 && best_merit.is_none_or(|best| merit > best) {
            best = Some(line);
            best_merit = Some(merit);
        }
    }
    best
}

/// The symmetry that takes each line from its source.
fn symmetry_from(sources: &[Line]) -> Symmetry {
    let size = sources.len() / 2;
    let (rows, columns) = sources.split_at(size);
    Symmetry::new(false, rows.iter().copied(), columns.iter().map(|line| line % size))
}

struct Search<'a, 'b> {
    template: &'a Template<'a>,
    grid: &'a Grid,
    refiner: &'a Refiner,
    work: &'a mut Work<'b>,
}

impl Search<'_, '_> {
    /// Follows the template's path from `depth` to its end.
    fn follow(
        &mut self,
        depth: usize,
        mut coloring: Coloring,
    ) -> Result<Option<Sources>, OutOfWork> {
        let level = &self.template.path[depth];
        for &summary in &level.summaries {
            self.work.spend(self.refiner.steps_per_round())?;
            if self.refiner.refine(&mut coloring) != summary {
                return Ok(None);
            }
        }
        let Some(line) = level.next else {
            return Ok(self.checked_sources(level, &coloring));
        };
        let color = level.coloring.of_line(line);
        let mut choices: Vec<Line> = self.refiner.lines_colored(&coloring, color).collect();
        // A line stays where it is if it can, or else in its place within the band or stack.
        let group_size = self.refiner.group_size(line);
        choices.sort_by_key(|&other| (other != line, other % group_size != line % group_size));
        for choice in choices {
            if let Some(sources) = self.try_line(depth, &coloring, choice)? {
                return Ok(Some(sources));
            }
        }
        Ok(None)
    }

    fn try_line(
        &mut self,
        depth: usize,
        coloring: &Coloring,
        line: Line,
    ) -> Result<Option<Sources>, OutOfWork> {
        let mut coloring = coloring.clone();
        coloring.single_out(line);
        self.follow(depth + 1, coloring)
    }

    /// At the end of the path, pairs the lines by color and compares the cells.
    fn checked_sources(&self, last: &Level, coloring: &Coloring) -> Option<Sources> {
        let mut sources = Vec::with_capacity(self.refiner.lines().len());
        for line in self.refiner.lines() {
            sources.push(self.refiner.lines_colored(coloring, last.coloring.of_line(line)).next()?);
        }
        renaming::after(symmetry_from(&sources), self.grid, self.template.grid)?;
        Some(sources)
    }
}
