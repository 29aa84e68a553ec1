//! Narrows cells of which at least one of several cases must hold.
//!
//! Each case narrows a copy of the candidates, and a digit stays if some case leaves it. A case
//! that fails would fail on fewer candidates too, so it isn't tried again until the search backs up.

use super::super::bits::{Values, each_bit, is_settled, up_to};
use super::super::meter::Meter;
use super::super::support::Supports;
use super::{Impossible, families, large_sum, small_sum};
use crate::sudoku::rules::{Candidates, Constraint, Demand};
use crate::sudoku::work::OutOfWork;
use crate::sudoku::{DigitSet, Grid, MAX_SIZE, Shape};
use std::ops::Range;

/// Each case has a bit that says whether it may hold. If there are more, the rest share the last.
const BIT_COUNT: usize = Values::BITS as usize;

const SETUP_STEPS_PER_PART: u64 = 10;
const SETUP_STEPS_PER_CELL: u64 = 2;
const STEPS_PER_CELL: u64 = 1;
const STEPS_PER_PAIR: u64 = 2;
const STEPS_PER_CELL_OF_OTHER_PART: u64 = 30;

/// One demand of a case. Cells are named by their places among those of all the cases.
enum Part<'a> {
    Pair {
        places: [usize; 2],
        supports: [u32; 2],
    },
    DistinctSum {
        places: Vec<usize>,
        sum: i32,
    },
    /// Left to the rules' own narrowing, which is slower.
    Other {
        places: Vec<usize>,
        constraint: &'a Constraint,
    },
}

pub struct Cases<'a> {
    shape: Shape,
    are_distinct: bool,
    /// For each case in turn, the digits that it allows in each cell.
    allowed: Vec<Values>,
    parts: Vec<Part<'a>>,
    /// By case.
    parts_of: Vec<Range<usize>>,
}

impl<'a> Cases<'a> {
    /// `are_distinct` says whether all the cells of `whole` are known to differ.
    pub fn new(
        whole: &Constraint,
        cases: &'a [Vec<Constraint>],
        shape: Shape,
        are_distinct: bool,
        supports: &mut Supports<'a>,
        meter: &mut Meter,
    ) -> Result<Self, OutOfWork> {
        let (size, cell_count) = (shape.size(), whole.cells.len());
        let mut place_of = vec![0_u16; shape.cell_count()];
        for (place, &cell) in whole.cells.iter().enumerate() {
            place_of[shape.index(cell)] = place as u16;
        }
        let (mut allowed, mut parts, mut parts_of) = (Vec::new(), Vec::new(), Vec::new());
        for case in cases {
            let (first_cell, first_part) = (allowed.len(), parts.len());
            allowed.resize(first_cell + cell_count, shape.all_digits().bits().into());
            for constraint in case {
                let cells = &constraint.cells;
                meter.pay(SETUP_STEPS_PER_PART + SETUP_STEPS_PER_CELL * cells.len() as u64)?;
                let place = |&cell| usize::from(place_of[shape.index(cell)]);
                let places = cells.iter().map(place);
                match &constraint.demand {
                    Demand::Among(digits) => {
                        for place in places {
                            allowed[first_cell + place] &= Values::from(digits.bits());
                        }
                    }
                    Demand::Pair(relation) => parts.push(Part::Pair {
                        places: [place(&cells[0]), place(&cells[1])],
                        supports: supports.both_ways(relation, size, are_distinct),
                    }),
                    Demand::DistinctSum(0) if cells.is_empty() => {}
                    &Demand::DistinctSum(sum) if cells.len() <= size => {
                        let (places, sum): (Vec<_>, _) = (places.collect(), sum as i32);
                        // In a house, the other cells have the rest of the digits.
                        let has_rest = are_distinct && cell_count == size && places.len() < size;
                        let rest = has_rest.then(|| Part::DistinctSum {
                            places: (0..size).filter(|place| !places.contains(place)).collect(),
                            sum: (size * (size + 1) / 2) as i32 - sum,
                        });
                        parts.push(Part::DistinctSum { places, sum });
                        parts.extend(rest);
                    }
                    _ => parts.push(Part::Other { places: places.collect(), constraint }),
                }
            }
            parts_of.push(first_part..parts.len());
        }
        Ok(Self { shape, are_distinct, allowed, parts, parts_of })
    }

    fn count(&self) -> usize {
        self.parts_of.len()
    }

    /// Whether each case has a bit of its own, and the digits that they allow show that no two can
    /// hold together.
    pub fn are_exclusive(&self) -> bool {
        if !(1..=BIT_COUNT).contains(&self.count()) || self.allowed.is_empty() {
            return false;
        }
        let cases: Vec<&[Values]> =
            self.allowed.chunks(self.allowed.len() / self.count()).collect();
        let exclude_each_other = |one: &[Values], other: &[Values]| {
            let shared = one.iter().zip(other).map(|(one, other)| one & other);
            let digit_count = || shared.clone().fold(0, |all, digits| all | digits).count_ones();
            shared.clone().any(|digits| digits == 0)
                || self.are_distinct && (digit_count() as usize) < one.len()
        };
        (0..cases.len()).all(|index| {
            cases[..index].iter().all(|earlier| exclude_each_other(earlier, cases[index]))
        })
    }

    /// The bits of all the cases.
    pub fn all(&self) -> Values {
        up_to(self.count().min(BIT_COUNT) as i32)
    }

    /// Takes the cells' candidates followed by the bits of the cases that may hold, and digits that
    /// the cells are `known` to hold. Returns the digits that they must hold.
    pub fn narrow(
        &self,
        values: &mut [Values],
        known: Values,
        supports: &Supports,
        scratch: &mut Vec<Values>,
        steps: &mut u64,
    ) -> Result<Values, Impossible> {
        let (open, cells) = values.split_last_mut().ok_or(Impossible)?;
        scratch.clear();
        scratch.resize(2 * cells.len(), 0);
        let (copy, left) = scratch.split_at_mut(cells.len());
        let mut required = Values::MAX;
        for bit in each_bit(std::mem::take(open)) {
            let end = if bit + 1 == BIT_COUNT { self.count() } else { bit + 1 };
            for case in bit..end {
                let Ok(of_case) = self.narrow_case(case, cells, known, copy, supports, steps)
                else {
                    continue;
                };
                *open |= 1 << bit;
                required &= of_case;
                for (left, digits) in left.iter_mut().zip(&*copy) {
                    *left |= digits;
                }
            }
        }
        cells.copy_from_slice(left);
        if *open == 0 { Err(Impossible) } else { Ok(required) }
    }

    /// Leaves in `copy` what this case leaves of `cells`, and returns the digits that it requires.
    fn narrow_case(
        &self,
        case: usize,
        cells: &[Values],
        known: Values,
        copy: &mut [Values],
        supports: &Supports,
        steps: &mut u64,
    ) -> Result<Values, Impossible> {
        *steps += STEPS_PER_CELL * (2 + cells.len() as u64);
        let allowed = &self.allowed[case * cells.len()..];
        let (mut is_any_empty, mut union) = (false, 0);
        for ((copy, digits), allowed) in copy.iter_mut().zip(cells).zip(allowed) {
            *copy = digits & allowed;
            is_any_empty |= *copy == 0;
            union |= *copy;
        }
        if is_any_empty || known & !union != 0 {
            return Err(Impossible);
        }
        let mut required = if self.are_distinct { narrow_distinct(copy, steps)? } else { 0 };
        for part in &self.parts[self.parts_of[case].clone()] {
            required |= self.narrow_part(part, copy, supports, steps)?;
        }
        Ok(copy
            .iter()
            .filter(|&&digits| is_settled(digits))
            .fold(required, |all, digit| all | digit))
    }

    fn narrow_part(
        &self,
        part: &Part,
        cells: &mut [Values],
        supports: &Supports,
        steps: &mut u64,
    ) -> Result<Values, Impossible> {
        match part {
            &Part::Pair { places: [first, second], supports: [forward, backward] } => {
                *steps += STEPS_PER_PAIR;
                cells[second] &= supports[forward].of(cells[first]);
                cells[first] &= supports[backward].of(cells[second]);
                if cells[first] == 0 { Err(Impossible) } else { Ok(0) }
            }
            Part::DistinctSum { places, sum } => {
                let own = &mut [0; MAX_SIZE][..places.len()];
                for (digits, &place) in own.iter_mut().zip(places) {
                    *digits = cells[place];
                }
                let required = if self.shape.size() <= families::DIGIT_COUNT {
                    small_sum::narrow(own, *sum, steps)?
                } else {
                    large_sum::narrow(own, *sum, steps)?
                };
                for (&digits, &place) in own.iter().zip(places) {
                    cells[place] = digits;
                }
                Ok(required)
            }
            Part::Other { places, constraint } => {
                *steps += self.shape.cell_count() as u64;
                *steps += STEPS_PER_CELL_OF_OTHER_PART * places.len() as u64;
                let mut candidates = Candidates::of(&Grid::empty(self.shape));
                for (&cell, &place) in constraint.cells.iter().zip(places) {
                    candidates[cell] = DigitSet::from_bits(cells[place] as u32);
                }
                constraint.narrow(&mut candidates).map_err(|_| Impossible)?;
                for (&cell, &place) in constraint.cells.iter().zip(places) {
                    cells[place] = candidates[cell].bits().into();
                }
                Ok(0)
            }
        }
    }
}

/// Takes the singles among cells that differ. If they have just as many digits as cells, they hold
/// them all: those are returned, and one with a single place is put there.
fn narrow_distinct(cells: &mut [Values], steps: &mut u64) -> Result<Values, Impossible> {
    *steps += 2 * STEPS_PER_CELL * cells.len() as u64;
    let (mut once, mut twice, mut placed, mut repeated) = (0, 0, 0, 0);
    for &digits in cells.iter() {
        twice |= once & digits;
        once |= digits;
        let digit = if is_settled(digits) { digits } else { 0 };
        repeated |= placed & digit;
        placed |= digit;
    }
    let digit_count = once.count_ones() as usize;
    if repeated != 0 || digit_count < cells.len() {
        return Err(Impossible);
    }
    let required = if digit_count == cells.len() { once } else { 0 };
    let hidden = required & !twice & !placed;
    if hidden | placed & twice == 0 {
        return Ok(required);
    }
    for digits in cells.iter_mut().filter(|digits| !is_settled(**digits)) {
        let own = *digits & hidden;
        *digits = if own == 0 { *digits & !placed } else { own };
        if *digits == 0 || !is_settled(own) {
            return Err(Impossible);
        }
    }
    Ok(required)
}
