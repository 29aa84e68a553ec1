//! The pictures that a board plays: each grid on the way through steps, or an explanation.

use super::board::{Picture, Scene};
use super::change;
use super::hint::{Marks, explained, only_solution};
use super::hover::reason;
use crate::analysis::Entry;
use crate::analysis::program::{Program, Stage};
use crate::sudoku::{Budget, Grid, UnitKind, techniques};
use crate::syntax::{Step, Symbols};

/// Keeps an answer to a few dozen megabytes, however many steps there are.
const MOST_CELLS: usize = 400_000;
const MOST_STEPS: usize = 500;
const TOO_LONG: &str = "these steps pass through too many grids to play";

/// What is played when no steps are named: the grid's `@` lines, or else `fill`.
pub fn own_steps(entry: &Entry) -> Result<String, String> {
    match entry.block.scripts().next().filter(|_| entry.place.grid == 0) {
        Some(script) if script.broken => Err("a step of this grid can't be read".into()),
        Some(script) => Ok(Step::join(script.steps.iter().map(|(step, _)| step))),
        None => Ok("fill".into()),
    }
}

pub fn play(entry: &Entry, program: &Program) -> Result<Vec<Picture>, String> {
    if program.0.len() > MOST_STEPS {
        return Err(TOO_LONG.into());
    }
    let start = program.source().cloned().map_or_else(|| change::start(entry), Ok)?;
    let mut stages = Vec::new();
    program
        .trace(start.clone(), Budget::FULL, Some(&mut stages))
        .map_err(|failure| failure.message)?;
    let mut pictures = Vec::new();
    if program.source().is_none() {
        pictures.push(Scene::new(entry.title(), &start.grid, &start.symbols).picture());
    }
    let mut before = &start.grid;
    for Stage { caption, outcome, unit, placements } in &stages {
        let (grid, symbols) = (&outcome.value.grid, &outcome.value.symbols);
        let shape = grid.shape();
        let mut filling = before.clone();
        for &placement in placements {
            filling.set(placement.cell, Some(placement.digit));
            let caption = format!(
                "{} is {}: {}",
                placement.cell,
                symbols.write(placement.digit),
                reason(placement, shape)
            );
            let section = shape.unit_of(UnitKind::Section, placement.cell);
            let is_seen = |cell: &_| match placement.rule {
                crate::sudoku::forced::Rule::Cells => {
                    shape.shared_unit(*cell, placement.cell).is_some()
                }
                crate::sudoku::forced::Rule::Sections => {
                    shape.unit_of(UnitKind::Section, *cell) == section
                }
            };
            let marks = Marks {
                area: shape.cells().filter(is_seen).collect(),
                targets: vec![placement.cell],
                placement: Some((placement.cell, placement.digit)),
                ..Marks::default()
            };
            pictures.push(
                Scene { givens: Some(before), marks, ..Scene::new(caption, &filling, symbols) }
                    .picture(),
            );
        }
        let is_fill = caption.starts_with("fill");
        let caption = outcome
            .fill_report()
            .filter(|_| is_fill)
            .map_or_else(|| caption.clone(), |report| format!("{caption}: {report}"));
        let marks = Marks {
            area: unit.iter().flat_map(|&unit| shape.cells_of(unit)).collect(),
            ..Marks::default()
        };
        pictures.push(
            Scene {
                givens: is_fill.then_some(before),
                marks,
                ..Scene::new(caption, grid, symbols)
            }
            .picture(),
        );
        before = grid;
        if pictures.len() * shape.cell_count() > MOST_CELLS {
            return Err(TOO_LONG.into());
        }
    }
    Ok(pictures)
}

pub fn explain(entry: &Entry) -> Result<Vec<Picture>, String> {
    let puzzle = change::start(entry)?.grid;
    let body = entry.intact().ok_or("this grid can't be read")?;
    only_solution(&puzzle)?;
    let explanation = techniques::explain(&puzzle, Budget::FULL);
    let (mut grid, mut eliminated) = (puzzle.clone(), Vec::new());
    let picture = |caption, grid: &Grid, symbols: &Symbols, marks, eliminated: &[_]| {
        Scene {
            givens: Some(entry.givens().unwrap_or(&puzzle)),
            marks,
            eliminated,
            ..Scene::new(caption, grid, symbols)
        }
        .picture()
    };
    let mut pictures = vec![picture(entry.title(), &grid, &body.symbols, Marks::default(), &[])];
    for deduction in &explanation.deductions {
        deduction.placement.into_iter().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        pictures.push(picture(
            explained(deduction, body),
            &grid,
            &body.symbols,
            Marks::of(deduction, grid.shape()),
            &eliminated,
        ));
        eliminated.extend(&deduction.removals);
    }
    let ending = if explanation.solved {
        "Solved."
    } else {
        "No technique or chain that hints know leads on from here."
    };
    pictures.push(picture(ending.into(), &grid, &body.symbols, Marks::default(), &eliminated));
    Ok(pictures)
}
