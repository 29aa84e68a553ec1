//! Random complete grids.

use crate::sudoku::rng::Rng;
use crate::sudoku::solver::{self, Question};
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Budget, Cell, Digit, Grid, Rules, Shape, Transformation, Unit, UnitKind};

/// So many digits for each row of the grid are drawn under variant rules.
const DRAWS_PER_ROW: usize = 2;

/// `None` if the rules have no solution.
pub fn random(
    shape: Shape,
    rules: &Rules,
    rng: &mut Rng,
    work: &mut Work,
) -> Result<Option<Grid>, OutOfWork> {
    if rules.is_classic() {
        classic(shape, rng, work).map(Some)
    } else {
        under_rules(shape, rules, rng, work)
    }
}

/// Fills the sections of the diagonal, which share no row or column, at random, and completes
/// them. The shuffle at the end hides the solver's habits.
fn classic(shape: Shape, rng: &mut Rng, work: &mut Work) -> Result<Grid, OutOfWork> {
    loop {
        let mut start = Grid::empty(shape);
        for band in 0..shape.height().min(shape.width()) {
            let section = Unit::new(UnitKind::Section, band * shape.height() + band);
            for (cell, index) in shape.cells_of(section).zip(rng.permutation(shape.size())) {
                start.set(cell, Some(Digit::from_index(index)));
            }
        }
        // At the smallest sizes, some starts have no solution.
        if let Some(solution) = solver::solutions((&start).into(), 1, work)?.pop() {
            return Ok(Transformation::random(shape, rng).apply(&solution));
        }
    }
}

/// Rules seldom survive a shuffle. So random cells get random digits, as long as a solution is
/// soon found with them.
fn under_rules(
    shape: Shape,
    rules: &Rules,
    rng: &mut Rng,
    work: &mut Work,
) -> Result<Option<Grid>, OutOfWork> {
    let complete = |grid: &Grid, work: &mut Work| {
        solver::solutions(Question { rules, ..grid.into() }, 1, work).map(|mut found| found.pop())
    };
    let mut start = Grid::empty(shape);
    let Some(mut solution) = complete(&start, work)? else { return Ok(None) };
    let mut cells: Vec<Cell> = shape.cells().collect();
    rng.shuffle(&mut cells);
    for cell in cells.into_iter().take(DRAWS_PER_ROW * shape.size()) {
        let digits = rng.permutation(shape.size()).into_iter().map(Digit::from_index);
        let (known, fitting) = (solution.get(cell), rules.fitting(&start)[cell]);
        let others = digits.take_while(|&digit| Some(digit) != known);
        for digit in others.filter(|&digit| fitting.contains(digit)) {
            let mut brief = Work::new(Budget::QUICK, solver::ALLOWANCE);
            let found = complete(&start.with(cell, Some(digit)), &mut brief);
            work.spend(brief.spent())?;
            if let Ok(Some(other)) = found {
                solution = other;
                break;
            }
        }
        start.set(cell, solution.get(cell));
    }
    Ok(Some(solution))
}
