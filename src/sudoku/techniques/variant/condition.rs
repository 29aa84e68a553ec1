//! A constraint as the techniques read it, and which candidates it leaves.
//!
//! This goes further than the narrowing of the rules themselves, which looks at a constraint alone.
//! It knows which cells see each other, so two cells of an arrow in one row add up to 3 at least.
//! And it says which digits the cells are sure to hold.

use super::fillings::Flags;
use super::sum::{Sum, Term};
use crate::sudoku::rules::{Constraint, Demand, Relation};
use crate::sudoku::techniques::bits::{Mask, count, members};
use crate::sudoku::techniques::geometry::Geometry;
use crate::sudoku::{Cell, Digit};

/// It names cells by their places in a list, and reads their digits from a list in the same order.
pub enum Condition {
    /// Each cell has one of the digits.
    Among {
        places: Vec<usize>,
        digits: Mask,
        all_differ: bool,
    },
    Pair {
        places: [usize; 2],
        relation: Relation,
    },
    Sum(Sum),
    /// All the conditions of at least one case hold.
    Cases(Vec<Vec<Condition>>),
}

impl Condition {
    /// `cells` is the list, and has all those of the constraint.
    pub fn new<const W: usize>(
        constraint: &Constraint,
        cells: &[Cell],
        geometry: &Geometry<W>,
    ) -> Self {
        let place_of = |cell: &Cell| cells.iter().position(|listed| listed == cell);
        let places: Vec<usize> = constraint.cells.iter().filter_map(place_of).collect();
        let id = |place: usize| geometry.shape.index(cells[place]);
        let differ = |a: usize, b: usize| geometry.peers(id(a)).contains(id(b));
        match &constraint.demand {
            Demand::Among(digits) => {
                let all_differ =
                    places.iter().all(|&a| places.iter().all(|&b| a == b || differ(a, b)));
                Self::Among { places, digits: digits.bits(), all_differ }
            }
            Demand::Distinct => {
                Self::Among { places, digits: geometry.shape.all_digits().bits(), all_differ: true }
            }
            Demand::Pair(relation) => {
                Self::Pair { places: [places[0], places[1]], relation: relation.clone() }
            }
            Demand::DistinctSum(total) => {
                let terms = places.into_iter().map(|place| Term { place, weight: 1 });
                Self::Sum(Sum::new(terms, *total as i32, |_, _| true))
            }
            Demand::Equation { weights, total } => {
                let terms = places.iter().zip(weights);
                let terms = terms.map(|(&place, &weight)| Term { place, weight });
                Self::Sum(Sum::new(terms, *total, differ))
            }
            Demand::OneOf(cases) => {
                let lowered = |part| Self::new(part, cells, geometry);
                Self::Cases(cases.iter().map(|case| case.iter().map(lowered).collect()).collect())
            }
        }
    }

    /// Takes away digits with which it can't hold, and gives some that its cells are sure to hold.
    /// `None` if it can't hold at all. Then what is left of `digits` means nothing.
    pub fn narrow(&self, digits: &mut [Mask], flags: &mut Flags) -> Option<Mask> {
        match self {
            Self::Among { places, digits: allowed, all_differ } => {
                for &place in places {
                    keep(&mut digits[place], *allowed)?;
                }
                if *all_differ { narrow_different(places, digits) } else { Some(0) }
            }
            &Self::Pair { places: [first, second], ref relation } => {
                let (firsts, seconds) = (digits[first], digits[second]);
                keep(&mut digits[first], partners_of_second(relation, seconds, firsts))?;
                keep(&mut digits[second], partners_of_first(relation, firsts))?;
                Some(0)
            }
            Self::Sum(sum) => sum.narrow(digits, flags),
            Self::Cases(cases) => {
                let (before, mut in_case) = (digits.to_vec(), digits.to_vec());
                let mut held = None;
                digits.fill(0);
                for case in cases {
                    in_case.copy_from_slice(&before);
                    let Some(held_here) = narrow_case(case, &mut in_case, flags) else { continue };
                    held = Some(held.unwrap_or(held_here) & held_here);
                    digits.iter_mut().zip(&in_case).for_each(|(left, here)| *left |= here);
                }
                held
            }
        }
    }
}

/// Narrows by each condition in turn, until that changes nothing.
pub fn narrow_case(case: &[Condition], digits: &mut [Mask], flags: &mut Flags) -> Option<Mask> {
    let candidate_count = |digits: &[Mask]| digits.iter().map(|&set| count(set)).sum::<usize>();
    loop {
        let (before, mut held) = (candidate_count(digits), 0);
        for condition in case {
            held |= condition.narrow(digits, flags)?;
        }
        if candidate_count(digits) == before {
            return Some(held);
        }
    }
}

/// The digits that a pair's second cell may have if the first has one of `firsts`.
pub fn partners_of_first(relation: &Relation, firsts: Mask) -> Mask {
    members(firsts).fold(0, |all, digit| all | relation.partners(Digit::from_index(digit)).bits())
}

/// Those of `firsts` that a pair's first cell may have if the second has one of `seconds`.
pub fn partners_of_second(relation: &Relation, seconds: Mask, firsts: Mask) -> Mask {
    let fitting =
        members(firsts).filter(|&digit| partners_of_first(relation, 1 << digit) & seconds != 0);
    fitting.fold(0, |all, digit| all | 1 << digit)
}

fn keep(digits: &mut Mask, allowed: Mask) -> Option<()> {
    *digits &= allowed;
    (*digits != 0).then_some(())
}

/// Cells that differ, and have no more digits than they need, hold them all.
fn narrow_different(places: &[usize], digits: &mut [Mask]) -> Option<Mask> {
    let (mut anywhere, mut twice, mut settled) = (0, 0, 0);
    for here in places.iter().map(|&place| digits[place]) {
        twice |= anywhere & here;
        anywhere |= here;
        if here.is_power_of_two() {
            if settled & here != 0 {
                return None;
            }
            settled |= here;
        }
    }
    let spare = count(anywhere).checked_sub(places.len())?;
    let held = if spare == 0 { anywhere } else { settled };
    for &place in places {
        let only_here = digits[place] & held & !twice;
        if count(only_here) > 1 {
            return None;
        } else if only_here != 0 {
            digits[place] = only_here;
        } else if !digits[place].is_power_of_two() {
            keep(&mut digits[place], !settled)?;
        }
    }
    Some(held)
}
