//! Solving as a person does: ratings, hints and explanations. See `docs/techniques.md`.
//!
//! Each technique has a finder, which reads the pencil marks on a `Board` and reports each
//! [`Deduction`] that it sees. `ladder.rs` has the order in which the finders are tried, and
//! `scale.rs` what each technique is called and how it rates.
//!
//! Some techniques assume that the puzzle has exactly one solution. On any other grid the
//! functions here still end, but their answers mean nothing.

// The entry points.
mod hints;
mod rate;

// What the techniques share.
mod bits;
mod board;
mod choices;
mod deduction;
mod draft;
mod geometry;
mod ladder;
mod links;
mod loops;
mod scale;
mod start;
mod wording;

// The techniques.
mod aligned_pair;
mod aligned_triplet;
mod bug;
mod chains;
mod fish;
mod forcing;
mod hidden_sets;
mod intersections;
mod large_wings;
mod naked_sets;
mod patterns;
mod rectangles;
mod singles;
mod strong_links;
mod unique_loops;
mod xy_wings;

// Puzzles with variant rules.
mod variant;

#[cfg(test)]
mod tests;

pub use deduction::Deduction;
pub use hints::Explanation;
pub(super) use hints::{explain, next_deduction, next_placement};
pub use rate::Rated;
pub(super) use rate::{rate, rate_up_to};
pub use scale::{Rating, Technique};
pub(super) use start::Start;
pub use wording::{ChainLink, Statement};
