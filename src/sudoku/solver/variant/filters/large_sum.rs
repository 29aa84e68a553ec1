//! Narrows cells that differ and have a known sum, where there are too many digits to list sets.
//!
//! The open cells take different digits from those that any of them has, so their sum lies between
//! that of the lowest few and that of the highest. A digit goes if it would put the sum out of that
//! range, and is required if doing without it would. The cells are also narrowed as an equation.

use super::super::bits::{Values, each_bit, is_settled, lowest, only};
use super::{Impossible, equation};
use crate::sudoku::MAX_SIZE;

const STEPS_PER_DIGIT: u64 = 2;

/// Returns the digits that the cells must hold.
pub fn narrow(cells: &mut [Values], sum: i32, steps: &mut u64) -> Result<Values, Impossible> {
    if cells.len() > MAX_SIZE {
        return Err(Impossible);
    }
    equation::narrow(cells, &[1; MAX_SIZE][..cells.len()], sum, steps)?;
    let (mut placed, mut rest, mut available, mut open_count) = (0, sum, 0, 0);
    for &digits in cells.iter() {
        if is_settled(digits) {
            placed |= digits;
            rest -= lowest(digits);
        } else {
            available |= digits;
            open_count += 1;
        }
    }
    if open_count == 0 {
        return Ok(placed);
    }

    // The sum of the lowest `n` digits that are available is `running[n]`.
    let (mut running, mut count) = ([0; MAX_SIZE + 1], 0);
    for bit in each_bit(available & !placed) {
        running[count + 1] = running[count] + bit as i32 + 1;
        count += 1;
    }
    *steps += STEPS_PER_DIGIT * count as u64;
    if count < open_count {
        return Err(Impossible);
    }
    let least = |taken: usize| running[taken];
    let most = |taken: usize| running[count] - running[count - taken];
    if !(least(open_count)..=most(open_count)).contains(&rest) {
        return Err(Impossible);
    }
    let (mut usable, mut required) = (0, placed);
    for bit in each_bit(available & !placed) {
        let digit = bit as i32 + 1;
        if (least(open_count - 1)..=most(open_count - 1)).contains(&(rest - digit)) {
            usable |= 1 << bit;
        }
        // With one more digit, less this one, the range is that of the sums without it.
        if count == open_count
            || !(least(open_count + 1)..=most(open_count + 1)).contains(&(rest + digit))
        {
            required |= 1 << bit;
        }
    }
    if open_count == 2 && rest % 2 == 0 {
        usable &= !only(rest / 2);
    }
    for digits in cells.iter_mut().filter(|digits| !is_settled(**digits)) {
        *digits &= usable;
        if *digits == 0 {
            return Err(Impossible);
        }
    }
    Ok(required)
}
