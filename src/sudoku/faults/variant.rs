//! Faults under variant rules.

use super::Fault;
use crate::sudoku::{DigitSet, Grid, Rules};

pub fn find(grid: &Grid, rules: &Rules) -> Vec<Fault> {
    let conflicts = conflicts(grid, rules);
    if conflicts.is_empty() { dead_ends(grid, rules) } else { conflicts }
}

/// The repeats in rows, columns and sections, then what breaks the rules.
pub fn conflicts(grid: &Grid, rules: &Rules) -> Vec<Fault> {
    let scene = rules.scene(grid.shape());
    let mut faults = Vec::new();
    for unit in grid.shape().units() {
        let repeats = grid.repeats(&scene.cells_of(unit)).into_iter();
        faults.extend(repeats.map(|(digit, cells)| Fault::Conflict { unit, digit, cells }));
    }
    faults.extend(rules.breaches(grid).into_iter().map(Fault::Broken));
    faults
}

/// The cells without a candidate, then the digits without a place.
fn dead_ends(grid: &Grid, rules: &Rules) -> Vec<Fault> {
    let (shape, scene, fitting) = (grid.shape(), rules.scene(grid.shape()), rules.fitting(grid));
    let without_candidates = shape.cells().filter(|&cell| fitting[cell].is_empty());
    let mut faults: Vec<Fault> = without_candidates.map(Fault::NoCandidate).collect();
    for unit in shape.units() {
        let possible =
            scene.cells_of(unit).iter().fold(DigitSet::EMPTY, |all, &cell| all | fitting[cell]);
        let without_place = shape.all_digits() - possible;
        faults.extend(without_place.iter().map(|digit| Fault::NoPlace { unit, digit }));
    }
    faults
}
