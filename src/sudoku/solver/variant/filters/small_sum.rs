//! Narrows cells that differ, and their sum, where the digits go up to 9 at most.
//!
//! Cell by cell, it lists the sets of digits that the cells so far can hold. Of the full sets it
//! keeps those with a sum that is allowed, and going back, each digit that leads to one of them.
//! So exactly the digits and the sums of some solution stay.

use super::super::bits::{Values, each_bit, is_settled, only, up_to};
use super::super::variable::Variable;
use super::Impossible;
use super::families::{DIGIT_COUNT, Family, HIGHEST_SUM, sum_of};
use std::hint::select_unpredictable;

const STEPS_PER_CALL: u64 = 6;
const STEPS_PER_OPEN_CELL: u64 = 12;

/// Room for the cells: a power of two, so that a remainder can spare a bounds check.
const ROOM: usize = 16;

/// The cells that aren't settled, and the digits of the others.
pub struct OpenCells {
    cells: [u8; ROOM],
    digits: [u16; ROOM],
    count: usize,
    placed: Values,
}

pub struct Narrowed {
    /// The digits that the cells must hold.
    pub required: Values,
    /// A bit for the place of each open cell that may have lost digits.
    pub changed: u64,
}

impl OpenCells {
    /// Takes nine cells at most.
    #[inline]
    pub fn of(cells: &[Variable], values: &[Values]) -> Self {
        let mut open = Self { cells: [0; ROOM], digits: [0; ROOM], count: 0, placed: 0 };
        for &cell in cells {
            // A settled cell is overwritten by the next, which spares a branch.
            let digits = values[cell];
            open.cells[open.count % ROOM] = cell as u8;
            open.digits[open.count % ROOM] = digits as u16;
            open.count += usize::from(!is_settled(digits));
            open.placed |= if_settled(digits);
        }
        open
    }

    /// An open cell, with its candidates.
    #[inline]
    pub fn get(&self, place: usize) -> (Variable, Values) {
        (self.cells[place % ROOM].into(), self.digits[place % ROOM].into())
    }

    #[inline]
    fn usable_at(&self, place: usize) -> Values {
        self.get(place).1 & !self.placed
    }

    /// Takes the sums of all the cells, and digits that they are known to hold.
    #[inline]
    pub fn narrow(
        &mut self,
        sums: &mut Values,
        required: Values,
        steps: &mut u64,
    ) -> Result<Narrowed, Impossible> {
        let (placed_sum, required) = (sum_of(self.placed), required & !self.placed);
        let mut open_sums = *sums >> placed_sum;
        let narrowed = match self.count {
            0 => {
                *sums &= only(placed_sum as i32);
                if *sums == 0 || required != 0 {
                    return Err(Impossible);
                }
                return Ok(Narrowed { required: self.placed, changed: 0 });
            }
            1 => {
                open_sums &= self.usable_at(0) & allowed_for_last(required);
                if open_sums == 0 {
                    return Err(Impossible);
                }
                self.digits[0] = open_sums as u16;
                Narrowed { required: if_settled(open_sums), changed: 0b1 }
            }
            2 => {
                let given = [self.usable_at(0), self.usable_at(1), open_sums];
                let ([firsts, seconds, left], required) = narrow_two(given, required)?;
                (self.digits[0], self.digits[1], open_sums) = (firsts as u16, seconds as u16, left);
                Narrowed { required, changed: 0b11 }
            }
            _ => {
                *steps += STEPS_PER_OPEN_CELL * self.count as u64;
                self.narrow_many(&mut open_sums, required)?
            }
        };
        *sums = open_sums << placed_sum;
        Ok(Narrowed { required: narrowed.required | self.placed, ..narrowed })
    }

    /// Here the sums and the required digits are those of the open cells.
    #[inline]
    fn narrow_many(&mut self, sums: &mut Values, required: Values) -> Result<Narrowed, Impossible> {
        let count = self.count;
        if count > DIGIT_COUNT {
            return Err(Impossible);
        }
        // For each cell, the sets of the cells before it.
        let mut before = [Family::NONE; DIGIT_COUNT];
        let mut reached = Family::singles(self.usable_at(0));
        for (place, before) in (1..).zip(&mut before[1..count]) {
            *before = reached;
            reached = reached.grown(place, self.usable_at(place));
        }
        reached = reached.and(Family::having(count, required));

        let mut goal = Family::NONE;
        for bit in each_bit(std::mem::take(sums) & up_to(HIGHEST_SUM as i32)) {
            let sets = reached.and(Family::with_sum(count, bit + 1));
            goal = goal.or(sets);
            *sums |= u64::from(!sets.is_empty()) << bit;
        }
        if *sums == 0 {
            return Err(Impossible);
        }
        let required = goal.common_digits(count);

        let mut changed = 0;
        for place in (0..count).rev() {
            let left;
            if place == 0 {
                left = goal.digits_of_singles();
            } else {
                (goal, left) = before[place].leading_to(goal, place, self.usable_at(place));
            }
            changed |= u64::from(left != self.get(place).1) << place;
            self.digits[place] = left as u16;
        }
        Ok(Narrowed { required, changed })
    }
}

/// For copies of the cells' candidates, and one sum. Returns the digits that they must hold.
pub fn narrow(cells: &mut [Values], sum: i32, steps: &mut u64) -> Result<Values, Impossible> {
    const PLACES: [usize; DIGIT_COUNT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    *steps += STEPS_PER_CALL + cells.len() as u64;
    let mut open = OpenCells::of(PLACES.get(..cells.len()).ok_or(Impossible)?, cells);
    let narrowed = open.narrow(&mut only(sum), 0, steps)?;
    for (place, digits) in each_bit(narrowed.changed).map(|place| open.get(place)) {
        cells[place] = digits;
    }
    Ok(narrowed.required)
}

/// Two cells are quicker digit by digit. Returns what is left of them and of their sums, and the
/// digits that they must hold.
#[inline]
pub fn narrow_two(
    [firsts, seconds, sums]: [Values; 3],
    required: Values,
) -> Result<([Values; 3], Values), Impossible> {
    let (mut kept, mut common) = ([0; 3], Values::MAX);
    for bit in each_bit(firsts) {
        let first = 1 << bit;
        let fitting = seconds & !first & allowed_for_last(required & !first) & sums >> (bit + 1);
        kept[0] |= u64::from(fitting != 0) << bit;
        kept[1] |= fitting;
        kept[2] |= fitting << (bit + 1);
        common &= select_unpredictable(fitting == 0, Values::MAX, first | if_settled(fitting));
    }
    if kept[0] == 0 { Err(Impossible) } else { Ok((kept, common)) }
}

/// The digits that the last open cell may have, if these are still required.
#[inline]
fn allowed_for_last(required: Values) -> Values {
    select_unpredictable(required == 0, Values::MAX, if_settled(required))
}

/// The one digit, or else nothing.
#[inline]
fn if_settled(digits: Values) -> Values {
    select_unpredictable(is_settled(digits), digits, 0)
}
