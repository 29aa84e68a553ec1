//! The mathematics. Nothing here knows of files, layouts or editors.
//!
//! A [`Grid`] holds [`Digit`]s in the cells of a [`Shape`]. The modules answer questions about one:
//!
//! - What is plainly wrong with it, or plainly follows? [`faults`], [`forced`].
//! - How many solutions has it, and which clues matter? [`solver`], [`clues`], [`generator`].
//! - How would a person solve it? [`techniques`].
//! - Is it another grid in disguise? [`canonical`], [`equivalence`], [`cell_map`].
//!
//! Whatever can take long takes a [`Budget`].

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
#[cfg(test)]
mod tests;
mod transformation;
mod work;

pub use budget::Budget;
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use relabeling::Relabeling;
pub use shape::{Cell, MAX_SIZE, SIZES, Shape, Unit, UnitKind};
pub use symmetry::{Axis, Move, Symmetry};
pub use transformation::Transformation;
