//! The pictures that a board plays: each grid on the way through steps, or an explanation.

use super::hint::only_solution;
use super::picture::{Emphasis, Picture, Scene};
use super::{Refusal, change, phrases};
use crate::analysis::Entry;
use crate::analysis::program::{Means, Program, Value, Waypoint};
use crate::sudoku::forced::{FillRule, Placement};
use crate::sudoku::{Budget, Cell, Puzzle};
use crate::syntax::{Step, Symbols};

/// These keep an answer to a few dozen megabytes, however many steps there are.
const MOST_CELLS: usize = 400_000;
const MOST_STEPS: usize = 500;

/// What is played when no steps are named: the grid's `@` lines, or else `fill`.
pub fn own_steps(entry: &Entry) -> Result<String, Refusal> {
    match entry.block.scripts().next() {
        Some(script) if entry.is_first() && script.broken => Err(Refusal::BrokenScript),
        Some(script) if entry.is_first() => Ok(Step::join(script.plain_steps())),
        _ => Ok(Step::Fill(FillRule::BOTH).to_string()),
    }
}

pub fn play(entry: &Entry, program: &Program, budget: Budget) -> Result<Vec<Picture>, Refusal> {
    if program.steps().len() > MOST_STEPS {
        return Err(Refusal::TooLongToPlay);
    }
    let start = change::source_or_start(entry, program)?;
    let mut waypoints = Vec::new();
    program.trace(start.clone(), budget, Some(&mut waypoints))?;
    let mut pictures = Vec::new();
    if program.source().is_none() {
        pictures.push(Scene::new(entry.title(), &start.puzzle, &start.symbols).picture());
    }
    let mut before = &start.puzzle;
    for waypoint in &waypoints {
        pictures.extend(pictures_of(waypoint, before));
        before = &waypoint.outcome.value.puzzle;
        if pictures.len() * cells_drawn(before) > MOST_CELLS {
            return Err(Refusal::TooLongToPlay);
        }
    }
    Ok(pictures)
}

/// Each picture has its own drawing of the rules.
fn cells_drawn(puzzle: &Puzzle) -> usize {
    let of_rules: usize = puzzle.rules().list().iter().map(|rule| rule.named_cells().len()).sum();
    puzzle.shape().cell_count() + of_rules
}

/// The way from the grid `before` to a waypoint.
fn pictures_of(Waypoint { caption, outcome, means }: &Waypoint, before: &Puzzle) -> Vec<Picture> {
    let Value { puzzle, symbols } = &outcome.value;
    let mut scene = Scene::new(caption.clone(), puzzle, symbols);
    let mut pictures = Vec::new();
    match means {
        Means::Plain => {}
        Means::Deduced(deduction) => {
            let shown =
                Scene::new(phrases::deduction(deduction, symbols, before.rules()), before, symbols);
            let emphasis = Emphasis::of(deduction, &before.scene());
            pictures.push(Scene { emphasis, ..shown }.picture());
        }
        Means::NormalizedBy(unit) => scene.emphasis.area = puzzle.scene().cells_of(*unit),
        Means::Filled(placements) => {
            pictures = placing(placements, before, symbols);
            scene.givens = Some(before);
            scene.caption = format!("{caption}: {}", outcome.fill_report().unwrap_or_default());
        }
    }
    pictures.push(scene.picture());
    pictures
}

/// A picture for each cell that `fill` fills.
fn placing(placements: &[Placement], before: &Puzzle, symbols: &Symbols) -> Vec<Picture> {
    let mut puzzle = before.clone();
    let picture = |&placement: &Placement| {
        let Placement { cell, digit, .. } = placement;
        puzzle = puzzle.with(cell, Some(digit));
        let caption =
            format!("{cell} is {}: {}", symbols.write(digit), phrases::reason(placement, before));
        let emphasis = Emphasis {
            area: cells_consulted(placement, before),
            targets: vec![cell],
            placement: Some((cell, digit)),
            ..Emphasis::default()
        };
        Scene { givens: Some(before), emphasis, ..Scene::new(caption, &puzzle, symbols) }.picture()
    };
    placements.iter().map(picture).collect()
}

fn cells_consulted(Placement { cell, rule, .. }: Placement, puzzle: &Puzzle) -> Vec<Cell> {
    let scene = puzzle.scene();
    let FillRule::Places(kind) = rule else {
        let of_units = scene.units_of(cell).into_iter().flat_map(|unit| scene.cells_of(unit));
        let constraints = puzzle.rules().constraints().map(|(_, constraint)| &constraint.cells);
        return of_units
            .chain(constraints.filter(|cells| cells.contains(&cell)).flatten().copied())
            .collect();
    };
    scene.cells_of(scene.unit_of(kind, cell))
}

/// The puzzle, a picture for each deduction that solves it, and the end.
pub fn explain(entry: &Entry, budget: Budget) -> Result<Vec<Picture>, Refusal> {
    let Value { puzzle: start, symbols } = change::start(entry)?;
    only_solution(&start, budget)?;
    let explanation = start.explain(budget);
    let givens = Some(entry.givens().unwrap_or(&start));
    let (mut puzzle, mut eliminated) = (start.clone(), Vec::new());
    let mut pictures =
        vec![Scene { givens, ..Scene::new(entry.title(), &puzzle, &symbols) }.picture()];
    for deduction in explanation.deductions.iter().take_while(|_| !budget.is_cancelled()) {
        if let Some((cell, digit)) = deduction.placement {
            puzzle = puzzle.with(cell, Some(digit));
        }
        let scene =
            Scene::new(phrases::deduction(deduction, &symbols, start.rules()), &puzzle, &symbols);
        let emphasis = Emphasis::of(deduction, &puzzle.scene());
        pictures.push(Scene { givens, emphasis, eliminated: &eliminated, ..scene }.picture());
        eliminated.extend(&deduction.removals);
    }
    let ending = if explanation.solved {
        "Solved."
    } else {
        "The search for a next step reached its limit."
    };
    let scene = Scene::new(ending.into(), &puzzle, &symbols);
    pictures.push(Scene { givens, eliminated: &eliminated, ..scene }.picture());
    Ok(pictures)
}
