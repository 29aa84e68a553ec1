//! The kernel for x86-64 processors with AVX2: eight puzzles at a time.

#![allow(unsafe_code)]

use super::lanes::{Lanes, Words};
use super::search::{self, Jobs};
use std::arch::x86_64::*;

/// Proof that the processor has the instructions.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }

    pub fn run(self, jobs: &mut dyn Jobs) {
        // SAFETY: only `detect` makes an `Avx2`, and it found these features.
        unsafe { run(jobs) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run(jobs: &mut dyn Jobs) {
    search::run::<Vector>(jobs);
}

/// Private to this file, so that nothing but `run` can reach its methods.
#[derive(Clone, Copy)]
struct Vector(__m256i);

impl Lanes for Vector {
    const COUNT: usize = 8;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_set1_epi32(word as i32) })
    }

    #[inline(always)]
    fn load(words: &Words) -> Self {
        // SAFETY: only reached from `run`, with AVX2. `Words` is large enough, and aligned.
        Self(unsafe { _mm256_load_si256(std::ptr::from_ref(words).cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        // SAFETY: only reached from `run`, with AVX2. `Words` is large enough, and aligned.
        unsafe { _mm256_store_si256(std::ptr::from_mut(words).cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_slli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: only reached from `run`, with AVX2.
        Self(unsafe { _mm256_srli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        // SAFETY: only reached from `run`, with AVX2.
        unsafe {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, other.0))) as u32
        }
    }
}
