//! What the searches that follow consequences reason with: that a candidate is true, or false.
//!
//! Each search numbers its candidates in its own way.

use std::ops::Not;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u16);

impl Claim {
    #[inline]
    pub fn truth_of(candidate: u16) -> Self {
        Self(candidate << 1)
    }

    #[inline]
    pub fn denial_of(candidate: u16) -> Self {
        !Self::truth_of(candidate)
    }

    #[inline]
    pub fn candidate(self) -> u16 {
        self.0 >> 1
    }

    #[inline]
    pub fn is_truth(self) -> bool {
        self.0 & 1 == 0
    }

    /// A number below twice the count of candidates.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Claim {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
