//! Which candidates a sum leaves.
//!
//! Its cells are split into parts, each of cells that see each other and count alike. A part can be
//! filled with certain sets of digits. A set stays if the other parts can make up the rest of the
//! total. Cells of different parts are taken to be free to repeat, which only ever keeps more.

use super::fillings::{Fillings, Flags, value_of};
use crate::sudoku::techniques::bits::Mask;

pub struct Sum {
    parts: Vec<Part>,
    pub total: i32,
}

struct Part {
    places: Vec<usize>,
    weight: i32,
}

/// A cell of a sum, by its place among the cells of its fact.
#[derive(Clone, Copy)]
pub struct Term {
    pub place: usize,
    pub weight: i32,
}

impl Sum {
    /// `differ` says whether the cells at two places must.
    pub fn new(
        terms: impl IntoIterator<Item = Term>,
        total: i32,
        differ: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut parts: Vec<Part> = Vec::new();
        for Term { place, weight } in terms {
            let takes_it = |part: &&mut Part| {
                part.weight == weight && part.places.iter().all(|&other| differ(place, other))
            };
            match parts.iter_mut().find(takes_it) {
                Some(part) => part.places.push(place),
                None => parts.push(Part { places: vec![place], weight }),
            }
        }
        Self { parts, total }
    }

    /// By place.
    pub fn terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        for &Part { ref places, weight } in &self.parts {
            terms.extend(places.iter().map(|&place| Term { place, weight }));
        }
        terms.sort_by_key(|term| term.place);
        terms
    }

    /// Whether it is like a cage: no digit repeats, and all count alike.
    pub fn is_one_part(&self) -> bool {
        self.parts.len() == 1
    }

    /// As [`Condition::narrow`](super::condition::Condition::narrow).
    pub fn narrow(&self, digits: &mut [Mask], flags: &mut Flags) -> Option<Mask> {
        let parts = self.filled_parts(digits, flags)?;
        let mut from_here_on = vec![Reach::ZERO; parts.len() + 1];
        for (index, part) in parts.iter().enumerate().rev() {
            from_here_on[index] = part.reach.plus(from_here_on[index + 1]);
        }
        if !from_here_on[0].includes(self.total) {
            return None;
        }
        let (mut earlier, mut held) = (Reach::ZERO, 0);
        for (part, &later) in parts.iter().zip(&from_here_on[1..]) {
            let others = earlier.plus(later);
            let is_wanted = |set| others.includes(self.total - part.weight * value_of(set));
            held |= part.fillings.keep(is_wanted, digits, flags)?;
            earlier = earlier.plus(part.reach);
        }
        Some(held)
    }

    /// What its cells can add up to, whatever the total should be.
    pub fn reach(&self, digits: &[Mask], flags: &mut Flags) -> Option<Reach> {
        let parts = self.filled_parts(digits, flags)?;
        Some(parts.iter().fold(Reach::ZERO, |reach, part| reach.plus(part.reach)))
    }

    /// `None` if a part can't be filled at all.
    fn filled_parts(&self, digits: &[Mask], flags: &mut Flags) -> Option<Vec<FilledPart>> {
        let mut filled = Vec::with_capacity(self.parts.len());
        for &Part { ref places, weight } in &self.parts {
            if let Some(fillings) = Fillings::of(places, digits, flags) {
                filled.push(FilledPart::new(fillings, weight)?);
                continue;
            }
            // With too many sets to list, each cell is a part of its own.
            for &place in places {
                filled.push(FilledPart::new(Fillings::of(&[place], digits, flags)?, weight)?);
            }
        }
        Some(filled)
    }
}

struct FilledPart {
    fillings: Fillings,
    weight: i32,
    reach: Reach,
}

impl FilledPart {
    fn new(fillings: Fillings, weight: i32) -> Option<Self> {
        let values: Vec<i32> =
            fillings.complete().iter().map(|&set| weight * value_of(set)).collect();
        Some(Self { reach: Reach::of(&values)?, fillings, weight })
    }
}

/// The values that some cells can add up to.
#[derive(Clone, Copy)]
pub struct Reach {
    pub least: i32,
    pub most: i32,
    /// A bit for each value from the least on. If they lie too far apart for that, any value in
    /// between counts as reached.
    exactly: Option<u128>,
}

impl Reach {
    const ZERO: Self = Self { least: 0, most: 0, exactly: Some(1) };

    fn of(values: &[i32]) -> Option<Self> {
        let (least, most) = (*values.iter().min()?, *values.iter().max()?);
        let bits = || values.iter().fold(0, |bits, value| bits | 1 << (value - least));
        Some(Self { least, most, exactly: Self::fits_bits(least, most).then(bits) })
    }

    fn fits_bits(least: i32, most: i32) -> bool {
        most.abs_diff(least) < u128::BITS
    }

    fn plus(self, other: Self) -> Self {
        let (least, most) = (self.least + other.least, self.most + other.most);
        let (Some(mut shifts), Some(bits), true) =
            (self.exactly, other.exactly, Self::fits_bits(least, most))
        else {
            return Self { least, most, exactly: None };
        };
        let mut sums = 0;
        while shifts != 0 {
            sums |= bits << shifts.trailing_zeros();
            shifts &= shifts - 1;
        }
        Self { least, most, exactly: Some(sums) }
    }

    pub fn shifted(self, by: i32) -> Self {
        Self { least: self.least + by, most: self.most + by, ..self }
    }

    pub fn includes(self, value: i32) -> bool {
        (self.least..=self.most).contains(&value)
            && self.exactly.is_none_or(|bits| bits >> (value - self.least) & 1 == 1)
    }
}
