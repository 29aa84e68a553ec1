//! The kernel for x86-64 processors with AVX-512: sixteen puzzles at a time.

#![allow(unsafe_code)]

use super::lanes::{Lanes, Words};
use super::search::{self, Jobs};
use std::arch::x86_64::*;

/// Proof that the processor has the instructions.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }

    pub fn run(self, jobs: &mut dyn Jobs) {
        // SAFETY: only `detect` makes an `Avx512`, and it found these features.
        unsafe { run(jobs) }
    }
}

#[target_feature(enable = "avx512f,bmi1,bmi2,popcnt")]
fn run(jobs: &mut dyn Jobs) {
    search::run::<Vector>(jobs);
}

/// Private to this file, so that nothing but `run` can reach its methods.
#[derive(Clone, Copy)]
struct Vector(__m512i);

impl Lanes for Vector {
    const COUNT: usize = 16;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_set1_epi32(word as i32) })
    }

    #[inline(always)]
    fn load(words: &Words) -> Self {
        // SAFETY: only reached from `run`, with AVX-512. `Words` is large enough, and aligned.
        Self(unsafe { _mm512_load_si512(std::ptr::from_ref(words).cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        // SAFETY: only reached from `run`, with AVX-512. `Words` is large enough, and aligned.
        unsafe { _mm512_store_si512(std::ptr::from_mut(words).cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_xor_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_sub_epi32(self.0, other.0) })
    }

    // The shifts by a constant take it as a `u32`, which a generic `i32` can't become.
    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_sllv_epi32(self.0, Self::splat(BITS as u32).0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: only reached from `run`, with AVX-512.
        Self(unsafe { _mm512_srlv_epi32(self.0, Self::splat(BITS as u32).0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        // SAFETY: only reached from `run`, with AVX-512.
        u32::from(unsafe { _mm512_cmpeq_epi32_mask(self.0, other.0) })
    }
}
