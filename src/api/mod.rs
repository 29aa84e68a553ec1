//! The library: all that other programs may use, and so all that must stay as it is.
//!
//! Its types wrap those of the layers below, which trust their callers and may change. Whatever
//! comes in is checked here, once.

mod cell;
mod conflicts;
mod deductions;
mod equivalence;
mod error;
mod generator;
mod no_files;
mod puzzle;
mod rating;
mod reading;
mod shape;
mod solving;
mod steps;
mod symmetry;
mod writing;

pub use cell::Cell;
pub use conflicts::{Conflict, ConflictKind};
pub use deductions::Deduction;
pub use error::{Error, ParseError};
pub use generator::Generator;
pub use puzzle::Puzzle;
pub use rating::Rating;
pub use shape::Shape;
pub use steps::Steps;
pub use symmetry::Symmetry;
pub use writing::Layout;
