//! What a setter asks of a puzzle that has several solutions: how many, which digits are in them,
//! and which clue would help most.

mod census;
mod suggestions;
#[cfg(test)]
mod tests;

pub use census::{Census, Count};
pub use suggestions::Suggestion;
