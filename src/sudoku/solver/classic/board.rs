//! A 9×9 grid's candidates in 27 words.
//!
//! Word `9 * row + column`, for the three rows of a band, holds that cell of all three bands, each
//! in a field of ten bits: nine for the digits, and a spare one that catches carries.

use super::lanes::Lanes;

pub const WORDS: usize = 27;
pub const FIELD_BITS: usize = 10;
/// The digits of the lowest field.
pub const FIELD: u32 = 0x1FF;
/// The lowest bit of each field.
const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// The digits of all three fields.
pub const DIGITS: u32 = FIELD * ONES;
/// The spare bit of each field.
pub const CARRIES: u32 = ONES << 9;

/// A cell's candidates by its value. Values above 9 leave none.
const CANDIDATES: [u16; 256] = {
    let mut table = [0; 256];
    table[0] = FIELD as u16;
    let mut value = 1;
    while value <= 9 {
        table[value] = 1 << (value - 1);
        value += 1;
    }
    table
};

/// Where a cell's field is.
#[derive(Clone, Copy)]
pub struct Place {
    pub word: usize,
    pub shift: usize,
}

impl Place {
    /// Takes the cell's index in reading order.
    pub const fn of(cell: usize) -> Self {
        Self { word: cell % WORDS, shift: cell / WORDS * FIELD_BITS }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub [u32; WORDS]);

impl Board {
    #[inline]
    pub fn new(values: &[u8; 81]) -> Self {
        let field = |word: usize, band: usize| {
            u32::from(CANDIDATES[usize::from(values[WORDS * band + word])]) << (band * FIELD_BITS)
        };
        let mut words = [0; WORDS];
        for (index, word) in words.iter_mut().enumerate() {
            *word = field(index, 0) | field(index, 1) | field(index, 2);
        }
        Self(words)
    }

    pub fn candidates(&self, place: Place) -> u32 {
        self.0[place.word] >> place.shift & FIELD
    }

    pub fn remove(&mut self, place: Place, digits: u32) {
        self.0[place.word] &= !(digits << place.shift);
    }

    /// The digits of a solved board, counted from `one`: 1 for values, `b'1'` for text.
    #[inline]
    pub fn digits(&self, one: u8) -> [u8; 81] {
        let mut digits = [0; 81];
        for (band, digits) in digits.chunks_exact_mut(WORDS).enumerate() {
            for (digit, word) in digits.iter_mut().zip(self.0) {
                *digit = one + position_of_only_bit(word >> (band * FIELD_BITS) & FIELD);
            }
        }
        digits
    }
}

/// A power of two has its bit's position as its exponent. Unlike counting zeros, converting to
/// a float is an instruction that every vector unit has.
#[inline]
fn position_of_only_bit(field: u32) -> u8 {
    const MANTISSA_BITS: u32 = 23;
    const EXPONENT_BIAS: u8 = 127;
    let exponent = (field as i32 as f32).to_bits() >> MANTISSA_BITS;
    (exponent as u8).wrapping_sub(EXPONENT_BIAS)
}

/// Arithmetic on the three fields of a word at once.
pub trait Fields: Lanes {
    /// Each field less one, with its carry bit set unless it was empty.
    #[inline(always)]
    fn decremented(self) -> Self {
        self.plus(Self::splat(DIGITS))
    }

    /// Each field less its lowest digit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.decremented())
    }

    /// The carry bit of each field that isn't empty.
    #[inline(always)]
    fn any(self) -> Self {
        self.decremented().and(Self::splat(CARRIES))
    }

    /// All digits in each field that isn't empty.
    #[inline(always)]
    fn all_if_any(self) -> Self {
        let carries = self.any();
        carries.minus(carries.shift_right::<9>())
    }

    /// For each band, the fields of the next band and of the one after. The top two bits are junk.
    #[inline(always)]
    fn other_bands(self) -> [Self; 2] {
        [
            self.shift_right::<10>().or(self.shift_left::<20>()),
            self.shift_right::<20>().or(self.shift_left::<10>()),
        ]
    }
}

impl<L: Lanes> Fields for L {}
