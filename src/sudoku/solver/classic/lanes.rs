//! The few operations that the 9×9 solver needs, on one word for each of several puzzles.
//!
//! Whatever is generic over `Lanes` is `#[inline(always)]` and holds no vectors in closures, so
//! that all of it is compiled inside the kernel's entry point, with that kernel's instructions.

/// No kernel has more lanes.
pub const MAX_LANES: usize = 16;

/// One word of each lane, in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Words(pub [u32; MAX_LANES]);

/// One word of each lane, in a register. Each operation works on every lane alike.
pub trait Lanes: Copy {
    const COUNT: usize;

    fn splat(word: u32) -> Self;
    fn load(words: &Words) -> Self;
    fn store(self, words: &mut Words);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    /// A bit for each lane, set where the two are equal.
    fn equals(self, other: Self) -> u32;
}

/// Plain integers. Four of them keep a processor busy, whether or not they become a vector.
impl<const N: usize> Lanes for [u32; N] {
    const COUNT: usize = N;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        [word; N]
    }

    #[inline(always)]
    fn load(words: &Words) -> Self {
        std::array::from_fn(|lane| words.0[lane])
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        words.0[..N].copy_from_slice(&self);
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane] & other[lane])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane] | other[lane])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane] ^ other[lane])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane] & !other[lane])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane].wrapping_add(other[lane]))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane].wrapping_sub(other[lane]))
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        std::array::from_fn(|lane| self[lane] << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        std::array::from_fn(|lane| self[lane] >> BITS)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        (0..N).fold(0, |bits, lane| bits | u32::from(self[lane] == other[lane]) << lane)
    }
}
