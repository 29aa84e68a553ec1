//! Narrows variables whose values, each times a weight, add up to a total.
//!
//! A value stays only if the least and the most that the other terms can add enclose the rest of
//! the total. When few terms are open, the sums that they can really reach are listed as bits, and
//! that leaves exactly the values of some solution.

use super::super::bits::{Values, each_bit, highest, is_settled, lowest, up_to};
use super::Impossible;

/// With more open terms than this, their sums seldom have gaps that would rule out a value.
const MOST_EXACT_TERMS: usize = 3;

const STEPS_PER_TERM: u64 = 2;
const STEPS_PER_EXACT_TERM: u64 = 6;

/// Narrowing again would change nothing.
pub fn narrow(
    values: &mut [Values],
    weights: &[i32],
    total: i32,
    steps: &mut u64,
) -> Result<(), Impossible> {
    loop {
        *steps += STEPS_PER_TERM * values.len() as u64;
        let (mut least, mut most, mut widest, mut open_count) = (0, 0, 0, 0);
        for (&values, &weight) in values.iter().zip(weights) {
            let (one, other) = (weight * lowest(values), weight * highest(values));
            least += one.min(other);
            most += one.max(other);
            widest = widest.max((one - other).abs());
            open_count += usize::from(one != other);
        }
        // How far the terms together must lie above their least, and below their most.
        let (rise, fall) = (total - least, most - total);
        if rise < 0 || fall < 0 {
            return Err(Impossible);
        }
        if open_count == 0 {
            return Ok(());
        }
        if open_count <= MOST_EXACT_TERMS && rise < u64::BITS as i32 {
            *steps += STEPS_PER_EXACT_TERM * open_count as u64;
            return narrow_exactly(values, weights, rise as u32);
        }
        if widest <= rise.min(fall) {
            return Ok(());
        }
        for (values, &weight) in values.iter_mut().zip(weights) {
            let (up, down) = match weight {
                1 => (rise, fall),
                -1 => (fall, rise),
                2.. => (rise / weight, fall / weight),
                _ => (fall / -weight, rise / -weight),
            };
            *values &= up_to(lowest(*values) + up) & !up_to(highest(*values) - down - 1);
            if *values == 0 {
                return Err(Impossible);
            }
        }
    }
}

/// Bit `n` of a set of sums says that some terms can lie `n` above their least.
fn narrow_exactly(values: &mut [Values], weights: &[i32], rise: u32) -> Result<(), Impossible> {
    // For each open term: its place, and the sums of those before it.
    let mut open = [(0, 0); MOST_EXACT_TERMS];
    let mut open_count = 0;
    let mut reached: u64 = 1;
    for (place, (&values, &weight)) in values.iter().zip(weights).enumerate() {
        if is_settled(values) {
            continue;
        }
        open[open_count] = (place, reached);
        open_count += 1;
        reached = rises(values, weight).fold(0, |sums, (_, by)| sums | reached.unbounded_shl(by));
    }
    let mut wanted = reached & 1 << rise;
    if wanted == 0 {
        return Err(Impossible);
    }
    for &(place, before) in open[..open_count].iter().rev() {
        let (mut kept, mut wanted_before) = (0, 0);
        for (bit, by) in rises(values[place], weights[place]) {
            let from = wanted.unbounded_shr(by) & before;
            kept |= u64::from(from != 0) << bit;
            wanted_before |= from;
        }
        values[place] = kept;
        wanted = wanted_before;
    }
    Ok(())
}

/// The bit of each value, with how far it puts its term above the least.
#[inline]
fn rises(values: Values, weight: i32) -> impl Iterator<Item = (usize, u32)> {
    let start = if weight > 0 { lowest(values) } else { highest(values) };
    each_bit(values).map(move |bit| (bit, ((bit as i32 + 1 - start) * weight) as u32))
}
