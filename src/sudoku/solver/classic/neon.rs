//! The kernel for 64-bit Arm processors: four puzzles at a time. The compiler turns none of the
//! portable kernel into vectors there.

#![allow(unsafe_code)]

use super::lanes::{Lanes, Words};
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
pub struct Vector(uint32x4_t);

impl Lanes for Vector {
    const COUNT: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vdupq_n_u32(word) })
    }

    #[inline(always)]
    fn load(words: &Words) -> Self {
        // SAFETY: the target has NEON. `Words` has at least four words.
        Self(unsafe { vld1q_u32(words.0.as_ptr()) })
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        // SAFETY: the target has NEON. `Words` has at least four words.
        unsafe { vst1q_u32(words.0.as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vandq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vorrq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { veorq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vbicq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vaddq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vsubq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vshlq_n_u32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vshrq_n_u32::<BITS>(self.0) })
    }

    /// NEON can't gather a bit from each lane, so each lane keeps its own bit, and those are added.
    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        let own_bits = Self::load(&Words(std::array::from_fn(|lane| 1 << lane)));
        // SAFETY: the target has NEON.
        unsafe { vaddvq_u32(vandq_u32(vceqq_u32(self.0, other.0), own_bits.0)) }
    }
}
