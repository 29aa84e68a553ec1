//! The two kinds of set that the solver works on: of a variable's values, and of cells or groups.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// The values that a variable may have. Bit `i` stands for the value `i + 1`, as in a `DigitSet`.
pub type Values = u64;

/// The positions of the set bits, in ascending order.
#[inline]
pub fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let position = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(position)
    })
}

/// Whether at most one value is left.
#[inline]
pub fn is_settled(values: Values) -> bool {
    values & values.wrapping_sub(1) == 0
}

#[inline]
pub fn union(sets: &[Values]) -> Values {
    sets.iter().fold(0, |all, values| all | values)
}

#[inline]
pub fn lowest(values: Values) -> i32 {
    values.trailing_zeros() as i32 + 1
}

#[inline]
pub fn highest(values: Values) -> i32 {
    (Values::BITS - values.leading_zeros()) as i32
}

/// The values from 1 to `most`, as far as a set can hold them.
#[inline]
pub fn up_to(most: i32) -> Values {
    if most >= Values::BITS as i32 { Values::MAX } else { (1 << most.max(0)) - 1 }
}

/// Just this value, or nothing if a set can't hold it.
#[inline]
pub fn only(value: i32) -> Values {
    if (1..=Values::BITS as i32).contains(&value) { 1 << (value - 1) } else { 0 }
}

/// A set of cells, or of groups, by their numbers. Small grids get by with fewer words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    /// The numbers below `count`, as far as it can hold them.
    pub fn below(count: usize) -> Self {
        let count = count.min(Self::CAPACITY) as i32;
        Self(std::array::from_fn(|word| up_to(count - 64 * word as i32)))
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// Without a branch, for a condition that is hard to predict.
    #[inline]
    pub fn insert_if(&mut self, condition: bool, member: usize) {
        self.0[member / 64] |= u64::from(condition) << (member % 64);
    }

    #[inline]
    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest member and the highest.
    #[inline]
    pub fn ends(self) -> Option<(usize, usize)> {
        if let [low, high] = self.0[..] {
            let both = u128::from(high) << 64 | u128::from(low);
            return Some((both.trailing_zeros() as usize, both.checked_ilog2()? as usize));
        }
        let last_word = self.0.iter().rposition(|&word| word != 0)?;
        Some((self.iter().next()?, 64 * last_word + self.0[last_word].ilog2() as usize))
    }

    /// Takes out the lowest member.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        if let [low, high] = &mut self.0[..] {
            // As one number, two words need no branch to choose between them.
            let both = u128::from(*high) << 64 | u128::from(*low);
            let rest = both & both.checked_sub(1)?;
            (*low, *high) = (rest as u64, (rest >> 64) as u64);
            return Some(both.trailing_zeros() as usize);
        }
        let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let member = 64 * place + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(member)
    }

    /// In ascending order. For a long loop, this is quicker than [`Self::iter`].
    #[inline]
    pub fn try_for_each<E>(self, mut visit: impl FnMut(usize) -> Result<(), E>) -> Result<(), E> {
        for (place, word) in self.0.into_iter().enumerate() {
            for bit in each_bit(word) {
                visit(64 * place + bit)?;
            }
        }
        Ok(())
    }

    /// In ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const WORDS: usize> FromIterator<usize> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        for member in members {
            set.insert(member);
        }
        set
    }
}

/// An entry for each possible member of a [`Set`]. As its length is fixed, looking up a member
/// mostly needs no bounds check.
pub struct Table<T, const WORDS: usize>(Box<[[T; 64]; WORDS]>);

impl<T: Copy, const WORDS: usize> Table<T, WORDS> {
    pub fn filled_with(entry: T) -> Self {
        Self(Box::new([[entry; 64]; WORDS]))
    }
}

impl<T, const WORDS: usize> Index<usize> for Table<T, WORDS> {
    type Output = T;

    #[inline]
    fn index(&self, member: usize) -> &T {
        &self.0.as_flattened()[member]
    }
}

impl<T, const WORDS: usize> IndexMut<usize> for Table<T, WORDS> {
    #[inline]
    fn index_mut(&mut self, member: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[member]
    }
}

macro_rules! word_by_word {
    ($Operator:ident $operate:ident, $Assignment:ident $assign:ident, $combine:expr) => {
        impl<const WORDS: usize> $Assignment for Set<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for place in 0..WORDS {
                    self.0[place] = $combine(self.0[place], other.0[place]);
                }
            }
        }

        impl<const WORDS: usize> $Operator for Set<WORDS> {
            type Output = Self;
            #[inline]
            fn $operate(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
word_by_word!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);
