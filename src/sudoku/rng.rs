//! Seeded random numbers.
//!
//! `shuffle SEED` must give the same grid in every release, which no library's
//! shuffling promises. So the generator (SplitMix64) and the way of drawing are fixed here.

#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// One of many unrelated sequences for a seed, so that work can be split in any way.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let scrambled_seed = Self(seed).next_u64();
        Self(Self(scrambled_seed ^ stream).next_u64())
    }

    /// The constants are those of SplitMix64.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number below `bound`, each equally likely.
    ///
    /// The result is the high half of a random word times `bound`. Some results have one word more
    /// than others that leads to them, and drawing again when the low half is under 2⁶⁴ mod `bound`
    /// rejects exactly those words. The first comparison nearly always spares the division.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A Fisher-Yates shuffle, from the end.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `count` in a random order.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}
