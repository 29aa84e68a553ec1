//! Pictures of rules: from the [`Motif`](super::motif::Motif)s of each rule to plain shapes.
//!
//! A [`Plan`] has the motifs of all rules of a grid, each with room of its own. An
//! [`Illustration`] has the same as [`Figure`]s, which SVG and the boards draw without knowing
//! what they stand for.

mod cages;
mod clues;
mod figure;
mod illustration;
mod lines;
mod outline;
mod plan;
#[cfg(test)]
mod tests;

pub use cages::{Cage, CageLabel};
pub use figure::{Border, Figure, Point};
pub use illustration::{Illustration, Margins, MarkRoom};
pub use plan::{Part, Plan, spelled_out};
