//! Why a sum can't be made with some digit in one of its cells, in words.

use super::Position;
use super::equation::{Equation, Unknown};
use super::fillings::value_of;
use super::sum::{Reach, Sum, Term};
use crate::sudoku::Cell;
use crate::sudoku::techniques::bits::{Mask, members};
use crate::sudoku::techniques::wording::{Wording, one_of};

/// Digits of one cell that all fail for the same reason.
pub struct Miss {
    cell: Cell,
    digits: Mask,
    why: String,
}

impl Miss {
    /// For the digits that an unknown loses: those that are too low or too high, and the rest.
    pub fn all<const W: usize>(
        position: &Position<W>,
        equation: &Equation,
        unknown: &Unknown,
        lost: Mask,
    ) -> Vec<Self> {
        let sides_with = |digits| Sides::with(position, equation, unknown, digits);
        let (mut overshooting, mut falling_short) = (0, 0);
        for digit in members(lost) {
            let Some(Sides { left, right }) = sides_with(1 << digit) else { continue };
            if left.least > right.most {
                overshooting |= 1 << digit;
            } else if left.most < right.least {
                falling_short |= 1 << digit;
            }
        }
        let mut misses = Vec::new();
        let mut add = |digits, why: Option<String>| {
            misses.extend(why.map(|why| Self { cell: unknown.cell, digits, why }));
        };
        add(overshooting, sides_with(overshooting).map(|sides| sides.overshoot(equation, unknown)));
        add(
            falling_short,
            sides_with(falling_short).map(|sides| sides.shortfall(equation, unknown)),
        );
        let others = lost & !overshooting & !falling_short;
        add(others, (others != 0).then(|| gap(equation, unknown, others)));
        misses
    }

    /// "If r1c1 were 8 or 9, r1c1 + r1c2 would be at least 11"
    pub fn write(&self, say: &Wording) -> String {
        format!("If {} were {}, {}", self.cell, say.range(self.digits), self.why)
    }
}

/// What the two sides of an equation can be, as it is written.
struct Sides {
    left: Reach,
    right: Reach,
}

impl Sides {
    /// With only these digits for one unknown. `None` if a side then can't be filled.
    fn with<const W: usize>(
        position: &Position<W>,
        equation: &Equation,
        supposed: &Unknown,
        digits: Mask,
    ) -> Option<Self> {
        let mut all_digits = position.digits.clone();
        all_digits[supposed.id] = digits;
        let flags = &mut position.model.memo.borrow_mut().flags;
        let mut reach = |sign: i32, constant: i32| {
            let side = equation.unknowns.iter().filter(|each| each.weight.signum() == sign);
            let terms = side.map(|each| Term { place: each.id, weight: each.weight.abs() });
            let sum = Sum::new(terms, 0, |a, b| position.board.geometry.peers(a).contains(b));
            Some(sum.reach(&all_digits, flags)?.shifted(constant.max(0)))
        };
        Some(Self { left: reach(1, -equation.total)?, right: reach(-1, equation.total)? })
    }

    fn overshoot(&self, equation: &Equation, supposed: &Unknown) -> String {
        let bounds =
            [format!("at least {}", self.left.least), format!("at most {}", self.right.most)];
        comparison(equation, supposed, bounds)
    }

    fn shortfall(&self, equation: &Equation, supposed: &Unknown) -> String {
        let bounds =
            [format!("at most {}", self.left.most), format!("at least {}", self.right.least)];
        comparison(equation, supposed, bounds)
    }
}

/// Starts from the side that has the supposed cell. `bounds` are those of the left and the right.
fn comparison(equation: &Equation, supposed: &Unknown, mut bounds: [String; 2]) -> String {
    let mut sides = equation.write_sides();
    if supposed.weight < 0 {
        sides.reverse();
        bounds.reverse();
    }
    let ([own, other], [own_bound, other_bound]) = (sides, bounds);
    if equation.unknowns.iter().all(|unknown| unknown.weight > 0) {
        format!("{own} would be {own_bound}")
    } else if own == supposed.cell.to_string() {
        format!("{other} would have to be that too, but it is {other_bound}")
    } else {
        format!("{own} would be {own_bound}, but {other} is {other_bound}")
    }
}

/// For digits that leave the other cells a sum within their bounds, but not one that they can make.
fn gap(equation: &Equation, unknown: &Unknown, digits: Mask) -> String {
    let rest_with = |digit: usize| equation.given(unknown, value_of(1 << digit));
    let rests: Vec<Equation> = members(digits).map(rest_with).collect();
    let mut totals: Vec<i32> = rests.iter().map(|rest| rest.total).collect();
    totals.sort_unstable();
    match &rests[..] {
        [rest, ..] if rest.unknowns.len() == 1 && rest.is_plain() => {
            format!(
                "{} would have to be {}, which it then can't be",
                rest.write_sides()[0],
                one_of(totals)
            )
        }
        [rest, ..] if rest.is_plain() => {
            let cells = &rest.write_sides()[0];
            format!(
                "{cells} would have to be {}, which their candidates then can't make",
                one_of(totals)
            )
        }
        _ => {
            let rests = one_of(rests.iter().map(Equation::write));
            format!("that would leave {rests}, which their candidates then can't make")
        }
    }
}
