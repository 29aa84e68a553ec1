//! Tells when a new puzzle is an earlier one in disguise.
//!
//! A classic puzzle has its canonical form. Under variant rules, the disguises are those of the
//! rotations, mirror images and renamings that leave the rules as they are.

use crate::sudoku::{
    Axis, Digit, Grid, Puzzle, Relabeling, Rules, Shape, Symmetry, Transformation,
};

pub struct Disguises {
    /// Those that keep the rules; `None` for the classic rules.
    transformations: Option<Vec<Transformation>>,
    /// Whether every renaming keeps them too.
    are_digits_alike: bool,
}

impl Disguises {
    pub fn under(rules: &Rules, shape: Shape) -> Self {
        if rules.is_classic() {
            return Self { transformations: None, are_digits_alike: true };
        }
        let keeps_rules = |by: &Transformation| rules.are_kept_by(shape, by);
        let swap = |digit| Relabeling::swap(Digit::from_index(0), digit).into();
        let falling = (0..shape.size()).rev().map(Digit::from_index);
        let relabelings = [Relabeling::identity(), Relabeling::from_names(Vec::from_iter(falling))];
        let all = rotations_and_mirrors(shape).into_iter().flat_map(|symmetry| {
            relabelings.map(|relabeling| Transformation { symmetry, relabeling })
        });
        Self {
            transformations: Some(all.filter(keeps_rules).collect()),
            are_digits_alike: shape.digits().all(|digit| keeps_rules(&swap(digit))),
        }
    }

    /// A grid that all disguises of this one share.
    pub fn representative(&self, grid: &Grid) -> Grid {
        let Some(transformations) = &self.transformations else {
            let puzzle = Puzzle::from(grid.clone());
            return puzzle.classic().map_or(grid.clone(), |classic| classic.representative());
        };
        let disguised = |by: &Transformation| {
            let moved = by.apply(grid);
            if self.are_digits_alike {
                Relabeling::by_first_appearance(&moved).apply(&moved)
            } else {
                moved
            }
        };
        let least = transformations.iter().map(disguised).min_by(|a, b| a.values().cmp(b.values()));
        least.unwrap_or_else(|| grid.clone())
    }
}

fn rotations_and_mirrors(shape: Shape) -> Vec<Symmetry> {
    let [rows, columns] = Axis::BOTH.map(|axis| Symmetry::reversal(axis, shape));
    let upright = [Symmetry::identity(), rows, columns, rows.then(&columns)];
    [upright, upright.map(|each| each.then(&Symmetry::transposition()))].concat()
}
