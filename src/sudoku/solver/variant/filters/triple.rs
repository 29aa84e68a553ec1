//! Narrows the commonest equations, of two or three terms with weights of 1 or -1, to exactly the
//! values of some solution.

use super::super::bits::{Values, each_bit};
use super::super::variable::Variable;
use super::Impossible;

/// `first + second + last = total`, or the same with `- last`.
#[derive(Clone, Copy)]
pub struct Triple {
    /// Without one, it counts as 1.
    pub first: Option<Variable>,
    pub second: Variable,
    pub last: Variable,
    is_last_added: bool,
    total: i32,
}

impl Triple {
    /// `None` for any other equation.
    pub fn new(variables: &[Variable], weights: &[i32], total: i32) -> Option<Self> {
        if weights.iter().any(|weight| weight.abs() != 1) {
            return None;
        }
        let (first, second, last) = match *weights {
            [_, _] => (None, 0, 1),
            [a, b, _] if a == b => (Some(0), 1, 2),
            [a, _, c] if a == c => (Some(0), 2, 1),
            [_, _, _] => (Some(1), 2, 0),
            _ => return None,
        };
        Some(Self {
            first: first.map(|place| variables[place]),
            second: variables[second],
            last: variables[last],
            is_last_added: weights[last] == weights[second],
            total: total * weights[second] + i32::from(first.is_none()),
        })
    }

    /// Returns what is left of the first, the second and the last.
    #[inline]
    pub fn narrow(&self, values: &[Values]) -> Result<[Values; 3], Impossible> {
        let (firsts, seconds) = (self.first.map_or(1, |first| values[first]), values[self.second]);
        // Bit `n` of `wanted` says that the bits of the first two may add up to `n`.
        let (lasts, offset) = if self.is_last_added {
            (values[self.last].reverse_bits(), self.total - 3 - (Values::BITS as i32 - 1))
        } else {
            (values[self.last], self.total - 1)
        };
        let (mut kept_firsts, mut kept_seconds, mut kept_lasts) = (0, 0, 0);
        for bit in each_bit(firsts) {
            let by = offset - bit as i32;
            let fitting = seconds & shifted(lasts, by);
            kept_firsts |= u64::from(fitting != 0) << bit;
            kept_seconds |= fitting;
            kept_lasts |= shifted(fitting, -by);
        }
        if kept_firsts == 0 {
            return Err(Impossible);
        }
        if self.is_last_added {
            kept_lasts = kept_lasts.reverse_bits();
        }
        Ok([kept_firsts, kept_seconds, kept_lasts])
    }
}

/// To the left, or to the right if `by` is negative.
#[inline]
fn shifted(bits: u64, by: i32) -> u64 {
    bits.unbounded_shl(by as u32) | bits.unbounded_shr(-by as u32)
}
