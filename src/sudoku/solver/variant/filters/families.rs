//! Families of sets of the digits 1 to 9, as bits, so that one operation changes all the sets.
//!
//! The sets of a family have the same size, which its user keeps track of. A set's position among
//! the bits spells its digits up to 8 in binary. It has the 9 as well if those are one too few.

use super::super::bits::{Values, each_bit};

pub const DIGIT_COUNT: usize = 9;
pub const HIGHEST_SUM: usize = DIGIT_COUNT * (DIGIT_COUNT + 1) / 2;

const WORDS: usize = 4;
/// The digits up to 6 choose a set's bit within a word, and 7 and 8 choose the word.
const LOW_DIGITS: Values = 0b11_1111;
const SEVEN: usize = 6;
const EIGHT: usize = 7;
const NINE: usize = 8;

/// For each low digit, the bits of a word whose sets lack it.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// For some low digits, the bits of a word whose sets are just one of them.
static LOW_SINGLES: [u64; 64] = {
    let mut words = [0; 64];
    let mut digits = 1_usize;
    while digits < 64 {
        words[digits] = words[digits & (digits - 1)] | 1 << (1 << digits.trailing_zeros());
        digits += 1;
    }
    words
};

/// For some low digits, the bits of a word whose sets have them all.
static LOW_SUPERSETS: [u64; 64] = {
    let mut words = [!0; 64];
    let mut digits = 1_usize;
    while digits < 64 {
        words[digits] = words[digits & (digits - 1)] & !LACKING[digits.trailing_zeros() as usize];
        digits += 1;
    }
    words
};

/// By set of digits.
static SUMS: [u8; 1 << DIGIT_COUNT] = {
    let mut sums = [0; 1 << DIGIT_COUNT];
    let mut set = 1_usize;
    while set < sums.len() {
        sums[set] = sums[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
        set += 1;
    }
    sums
};

#[inline]
pub fn sum_of(digits: Values) -> usize {
    SUMS[digits as usize % SUMS.len()].into()
}

/// By size: all the sets without a 9.
static WITHOUT_NINE: [Family; DIGIT_COUNT + 1] = {
    let mut families = [Family::NONE; DIGIT_COUNT + 1];
    let mut set = 0_usize;
    while set < 1 << NINE {
        families[set.count_ones() as usize].0[set / 64] |= 1 << (set % 64);
        set += 1;
    }
    families
};

/// By size and sum: all such sets.
static WITH_SUM: [[Family; HIGHEST_SUM + 1]; DIGIT_COUNT + 1] = {
    let mut families = [[Family::NONE; HIGHEST_SUM + 1]; DIGIT_COUNT + 1];
    let mut set = 0_usize;
    while set < 1 << DIGIT_COUNT {
        let sum = SUMS[set] as usize;
        families[set.count_ones() as usize][sum].0[set / 64 % WORDS] |= 1 << (set % 64);
        set += 1;
    }
    families
};

#[derive(Clone, Copy)]
pub struct Family([u64; WORDS]);

impl Family {
    pub const NONE: Self = Self([0; WORDS]);

    /// A set for each of these digits.
    #[inline]
    pub fn singles(digits: Values) -> Self {
        let has = |digit: usize| digits >> digit & 1;
        Self([LOW_SINGLES[(digits & LOW_DIGITS) as usize] | has(NINE), has(SEVEN), has(EIGHT), 0])
    }

    /// The reverse of [`Self::singles`].
    #[inline]
    pub fn digits_of_singles(self) -> Values {
        let [low, seven, eight, _] = self.0;
        let low_digits = (0..SEVEN).fold(0, |all, digit| all | (low >> (1 << digit) & 1) << digit);
        low_digits | seven << SEVEN | eight << EIGHT | (low & 1) << NINE
    }

    #[inline]
    pub fn with_sum(size: usize, sum: usize) -> Self {
        WITH_SUM[size][sum]
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        let [a, b, c, d] = self.0;
        Self([change(a), change(b), change(c), change(d)])
    }

    #[inline]
    pub fn and(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a & e, b & f, c & g, d & h])
    }

    #[inline]
    pub fn or(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a | e, b | f, c | g, d | h])
    }

    /// Itself if the digit with this index is among `digits`, and otherwise nothing.
    #[inline]
    fn if_among(self, digit: usize, digits: Values) -> Self {
        self.map(|word| word & (digits >> digit & 1).wrapping_neg())
    }

    /// Each set with one of these digits added, which it lacked.
    #[inline]
    pub fn grown(self, size: usize, digits: Values) -> Self {
        let [a, b, c, _] = self.0;
        let mut grown = Self([0, a, 0, c])
            .if_among(SEVEN, digits)
            .or(Self([0, 0, a, b]).if_among(EIGHT, digits))
            .or(self.and(WITHOUT_NINE[size]).if_among(NINE, digits));
        for digit in each_bit(digits & LOW_DIGITS) {
            grown = grown.or(self.map(|word| (word & LACKING[digit]) << (1 << digit)));
        }
        grown
    }

    /// Those of its sets that one of these digits turns into a set of `goal`, and those digits.
    #[inline]
    pub fn leading_to(self, goal: Self, size: usize, digits: Values) -> (Self, Values) {
        let (mut leading, mut used) = (Self::NONE, 0);
        let mut note = |digit: usize, sources: Self| {
            let sources = self.and(sources);
            leading = leading.or(sources);
            used |= u64::from(!sources.is_empty()) << digit;
        };
        let [_, b, c, d] = goal.0;
        note(SEVEN, Self([b, 0, d, 0]).if_among(SEVEN, digits));
        note(EIGHT, Self([c, d, 0, 0]).if_among(EIGHT, digits));
        note(NINE, goal.and(WITHOUT_NINE[size]).if_among(NINE, digits));
        for digit in each_bit(digits & LOW_DIGITS) {
            note(digit, goal.map(|word| word >> (1 << digit) & LACKING[digit]));
        }
        (leading, used)
    }

    /// All the sets of this size that have these digits.
    #[inline]
    pub fn having(size: usize, digits: Values) -> Self {
        let low = LOW_SUPERSETS[(digits & LOW_DIGITS) as usize];
        let lacking = Self([!0, 0, !0, 0])
            .if_among(SEVEN, digits)
            .or(Self([!0, !0, 0, 0]).if_among(EIGHT, digits))
            .or(WITHOUT_NINE[size].if_among(NINE, digits));
        lacking.map(|word| low & !word)
    }

    /// The digits that all its sets have.
    #[inline]
    pub fn common_digits(self, size: usize) -> Values {
        let [a, b, c, d] = self.0;
        let mut common = u64::from(a | c == 0) << SEVEN
            | u64::from(a | b == 0) << EIGHT
            | u64::from(self.and(WITHOUT_NINE[size]).is_empty()) << NINE;
        for (digit, lacking) in LACKING.into_iter().enumerate() {
            common |= u64::from((a | b | c | d) & lacking == 0) << digit;
        }
        common
    }
}
