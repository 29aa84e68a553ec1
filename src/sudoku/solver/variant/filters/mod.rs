//! The demands that bear on several variables at once, each with a way to narrow their values.
//!
//! A filter never drops a value with which its demand could hold, and once all its variables are
//! settled it fails unless the demand does hold. That its cells differ, where they must, is left to
//! the peers. The files here work on values, and know nothing of the board.

pub mod cases;
pub mod equation;
pub mod families;
pub mod large_sum;
pub mod same_digits;
pub mod small_sum;
pub mod triple;

use super::variable::{Group, Variable};
use cases::Cases;
use triple::Triple;

/// No choice among the values that are left meets the demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

pub struct Filter<'a> {
    /// Each once.
    pub variables: Vec<Variable>,
    /// The group of its cells, with which it shares the digits that they must hold.
    pub group: Option<Group>,
    pub method: Method<'a>,
}

pub enum Method<'a> {
    /// The last variable is the sum of the others, which are cells that differ.
    SmallSum,
    /// The cells differ, and have this sum.
    LargeSum(i32),
    Triple(Triple),
    Equation {
        weights: Vec<i32>,
        total: i32,
    },
    /// The last variable says which cases may hold.
    OneOf(Box<Cases<'a>>),
    /// The first half of the cells has the same digits as the second.
    SameDigits {
        halves: [Option<Group>; 2],
    },
}

impl Method<'_> {
    /// Whether it would find nothing more in the values that it has just left.
    #[inline]
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::SmallSum | Self::Triple(_) | Self::Equation { .. })
    }

    /// Whether it narrows further when it is told of digits that its cells must hold.
    pub fn uses_required_digits(&self) -> bool {
        matches!(self, Self::SmallSum | Self::OneOf(_))
    }

    pub fn is_sum(&self) -> bool {
        !matches!(self, Self::OneOf(_) | Self::SameDigits { .. })
    }
}
