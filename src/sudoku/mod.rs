//! The mathematics. Nothing here knows of files, layouts or editors.

pub mod canonical;
pub mod cell_map;
pub mod clues;
pub mod equivalence;
pub mod faults;
pub mod forced;
pub mod generator;
pub mod relabeling;
pub mod rng;
pub mod solver;
pub mod symmetry;
pub mod techniques;

mod budget;
mod digit;
mod grid;
mod shape;
#[cfg(test)]
pub mod testing;

pub use budget::Budget;
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use relabeling::Relabeling;
pub use shape::{Cell, MAX_SIZE, SIZES, Shape, Unit, UnitKind};
pub use symmetry::{Axis, Move, Symmetry, Transformation};
