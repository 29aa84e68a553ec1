//! The sets of digits with which some cells that all differ can be filled.
//!
//! The cells are filled one after another. What the rest can take depends only on which digits are
//! used so far, and not on their order. So it is enough to keep the sets of used digits: at size 9
//! there are at most 512.

use crate::sudoku::techniques::bits::{Mask, members};

/// More than size 9 can have. Beyond it, a person wouldn't list combinations either.
const MOST_SETS: usize = 1024;

/// A flag for each set of digits. All are clear between uses.
pub struct Flags(Vec<u64>);

impl Flags {
    pub fn for_size(size: usize) -> Self {
        Self(vec![0; (1_usize << size).div_ceil(64)])
    }

    fn has(&self, set: Mask) -> bool {
        self.0[set as usize / 64] >> (set % 64) & 1 == 1
    }

    fn raise(&mut self, set: Mask) {
        self.0[set as usize / 64] |= 1 << (set % 64);
    }

    /// `sets` must include all that were raised.
    fn clear(&mut self, sets: &[Mask]) {
        for &set in sets {
            self.0[set as usize / 64] = 0;
        }
    }
}

/// What the digits of a set add up to.
pub fn value_of(digits: Mask) -> i32 {
    members(digits).map(|digit| digit as i32 + 1).sum()
}

pub struct Fillings {
    /// The sets that are used before the first open cell, then those before the second, and so on.
    sets: Vec<Mask>,
    steps: Vec<Step>,
    /// Where the sets that fill all the cells begin.
    first_complete: usize,
}

/// The filling of one open cell.
struct Step {
    place: usize,
    /// Where the sets that are used before it lie.
    before: std::ops::Range<usize>,
}

impl Fillings {
    /// For the cells at these places of `digits`. `None` if there are too many to list.
    pub fn of(places: &[usize], digits: &[Mask], flags: &mut Flags) -> Option<Self> {
        let mut fillings = Self { sets: Vec::new(), steps: Vec::new(), first_complete: 0 };
        let mut settled = 0;
        for &place in places.iter().filter(|&&place| digits[place].is_power_of_two()) {
            if settled & digits[place] != 0 {
                return Some(fillings);
            }
            settled |= digits[place];
        }
        fillings.sets.push(settled);
        let mut open = places.iter().filter(|&&place| !digits[place].is_power_of_two());
        let are_few = open.all(|&place| fillings.fill(place, digits[place], flags));
        flags.clear(&fillings.sets);
        are_few.then_some(fillings)
    }

    /// False if that makes too many sets.
    fn fill(&mut self, place: usize, candidates: Mask, flags: &mut Flags) -> bool {
        let before = self.first_complete..self.sets.len();
        self.first_complete = before.end;
        for index in before.clone() {
            let used = self.sets[index];
            for longer in members(candidates & !used).map(|digit| used | 1 << digit) {
                if !flags.has(longer) {
                    flags.raise(longer);
                    self.sets.push(longer);
                }
            }
            if self.sets.len() > MOST_SETS {
                return false;
            }
        }
        self.steps.push(Step { place, before });
        true
    }

    /// The sets that fill all the cells.
    pub fn complete(&self) -> &[Mask] {
        &self.sets[self.first_complete..]
    }

    /// Leaves each cell the digits that it has in some filling with a wanted set.
    /// Gives the digits that all those sets have, or `None` if there is no such set.
    pub fn keep(
        &self,
        is_wanted: impl Fn(Mask) -> bool,
        digits: &mut [Mask],
        flags: &mut Flags,
    ) -> Option<Mask> {
        let mut in_all = None;
        for &set in self.complete().iter().filter(|&&set| is_wanted(set)) {
            flags.raise(set);
            in_all = Some(in_all.unwrap_or(set) & set);
        }
        in_all?;
        // Going backwards, a set is flagged if it can grow into one that is.
        for Step { place, before } in self.steps.iter().rev() {
            let mut useful = 0;
            for &used in &self.sets[before.clone()] {
                for digit in members(digits[*place] & !used) {
                    if flags.has(used | 1 << digit) {
                        useful |= 1 << digit;
                        flags.raise(used);
                    }
                }
            }
            digits[*place] = useful;
        }
        flags.clear(&self.sets);
        in_all
    }
}
