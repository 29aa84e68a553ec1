//! The mathematics. Nothing here knows of files, layouts or editors.
//!
//! A [`Grid`] holds [`Digit`]s in the cells of a [`Shape`]. A [`Puzzle`] is a grid with its [`Marks`]
//! and [`Rules`], and the other layers put their questions to that:
//!
//! - What is plainly wrong with it, or plainly follows? See [`faults`] and [`forced`].
//! - How many solutions has it, and which clues matter? See [`solver`] and [`clues`].
//! - Which clue should a setter add? See [`setting`].
//! - How would a person solve it? See [`techniques`].
//!
//! Only a [`Classic`] one, which has no variant [`rules`], can be asked the rest:
//!
//! - How hard is it? See [`techniques`] again.
//! - Is it another grid in disguise? See `canonical` and [`equivalence`].
//!
//! An open-ended search takes a [`Budget`]. Ratings up to 6.2 and canonical forms need none, since
//! the shape bounds their work, and [`ClassicLine::solve_all`] gives each line the full one.

pub mod cell_map;
pub mod clues;
pub mod criteria;
pub mod equivalence;
pub mod faults;
pub mod forced;
pub mod generator;
pub mod rng;
pub mod rules;
pub mod setting;
pub mod solver;
pub mod symmetry;
pub mod techniques;

mod budget;
mod canonical;
mod claim;
mod classic;
mod clue_symmetry;
mod digit;
mod grid;
mod marking;
mod marks;
mod puzzle;
mod questions;
mod relabeling;
mod shape;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod transformation;
mod work;

pub use budget::Budget;
pub use canonical::MAX_CANONICAL_SIZE;
pub use classic::{Classic, ClassicLine};
pub use clue_symmetry::ClueSymmetry;
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use marking::Exhausted;
pub use marks::Marks;
pub use puzzle::Puzzle;
pub use questions::Filled;
pub use relabeling::Relabeling;
pub use rules::Rules;
pub use shape::{Cell, MAX_SIZE, SIZES, Shape, Unit, UnitKind};
pub use symmetry::{Axis, Move, Symmetry};
pub use transformation::Transformation;
