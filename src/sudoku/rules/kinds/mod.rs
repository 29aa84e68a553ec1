//! The kinds of rule: a file for each, or for a family that differs in one relation.

mod arrow;
mod between;
pub mod cage;
mod chess;
mod diagonal;
mod disjoint_groups;
mod extra_region;
mod little_killer;
mod negative;
mod non_consecutive;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
pub mod regions;
mod renban;
mod sandwich;
mod signs;
mod sums;
mod thermo;
mod whisper;
pub mod windoku;

use super::Kind;

/// In the order in which they are offered.
pub static KINDS: &[&Kind] = &[
    &cage::KIND,
    &thermo::KIND,
    &arrow::KIND,
    &signs::WHITE,
    &signs::BLACK,
    &signs::X,
    &signs::V,
    &signs::GREATER,
    &renban::KIND,
    &whisper::KIND,
    &palindrome::KIND,
    &between::KIND,
    &region_sum::KIND,
    &quadruple::KIND,
    &parity::EVEN,
    &parity::ODD,
    &little_killer::KIND,
    &sandwich::KIND,
    &extra_region::KIND,
    &regions::KIND,
    &diagonal::KIND,
    &windoku::KIND,
    &disjoint_groups::KIND,
    &chess::ANTI_KNIGHT,
    &chess::ANTI_KING,
    &non_consecutive::KIND,
    &negative::KIND,
];

impl Kind {
    /// In any case.
    pub fn named(keyword: &str) -> Option<&'static Self> {
        KINDS.iter().copied().find(|kind| kind.keyword().eq_ignore_ascii_case(keyword))
    }
}
