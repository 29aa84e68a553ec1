//! A quick test that a 9×9 grid has no fault. It runs on every grid of a collection before the
//! first diagnostics go out, and nearly always says yes, so it doesn't say what is wrong.
//!
//! A word holds the three cells that a row has in one stack, each as a set of digits in a field of
//! 16 bits. So each operation works on three cells, and there are two passes:
//!
//! 1. Taken as numbers, the cells of a unit add up to their union if no digit repeats, and to more
//!    if one does. Every cell is in three units. So the unions of all 27 units add up to three
//!    times the sum of all cells exactly when there is no conflict.
//! 2. Each empty cell then gets the digits that its three units lack. There is no dead end if no
//!    cell stays empty and every unit's union now has every digit.

/// Three cells side by side, each a set of digits.
type Triad = u64;
/// By row, then by stack.
type Triads = [[Triad; 3]; 9];

const FIELD_BITS: u32 = 16;
const FIELD: u64 = 0xFFFF;
/// Multiplying by this copies the lowest field to all three.
const EACH_FIELD: u64 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
const DIGITS: u64 = 0x1FF;
const ALL_DIGITS: Triad = DIGITS * EACH_FIELD;
const TOP_BITS: Triad = EACH_FIELD << (FIELD_BITS - 1);

/// Takes values from 0 to 9.
pub fn is_faultless(values: &[u8; 81]) -> bool {
    let mut triads: Triads = [[0; 3]; 9];
    for (triad, cells) in triads.as_flattened_mut().iter_mut().zip(values.as_chunks::<3>().0) {
        *triad = cells.iter().rfold(0, |triad, &value| triad << FIELD_BITS | digit_bit(value));
    }
    let used = Unions::of(&triads);
    if used.sum() != 3 * sum_of_fields(triads.as_flattened().iter().sum()) {
        return false;
    }

    let mut occupied_everywhere = TOP_BITS;
    for (row, stacks) in triads.iter_mut().enumerate() {
        for (stack, triad) in stacks.iter_mut().enumerate() {
            let filled = (occupied(*triad) >> (FIELD_BITS - 1)) * DIGITS;
            *triad |= ALL_DIGITS & !(used.around(row, stack) | filled);
            occupied_everywhere &= occupied(*triad);
        }
    }
    occupied_everywhere == TOP_BITS && Unions::of(&triads).are_complete()
}

/// The digits of each unit, laid out so that they line up with the unit's cells.
struct Unions {
    /// A row's digits, in all three fields.
    rows: [Triad; 9],
    /// For each stack, a column's digits in each field.
    columns: [Triad; 3],
    /// By band and stack, a section's digits in all three fields.
    sections: [[Triad; 3]; 3],
}

impl Unions {
    #[inline(always)]
    fn of(triads: &Triads) -> Self {
        let mut unions = Self { rows: [0; 9], columns: [0; 3], sections: [[0; 3]; 3] };
        for (row, [left, middle, right]) in triads.iter().enumerate() {
            unions.rows[row] = merge_fields(left | middle | right);
        }
        for (band, [top, middle, bottom]) in triads.as_chunks::<3>().0.iter().enumerate() {
            for stack in 0..3 {
                let by_column = top[stack] | middle[stack] | bottom[stack];
                unions.columns[stack] |= by_column;
                unions.sections[band][stack] = merge_fields(by_column);
            }
        }
        unions
    }

    /// For each cell of a triad, the digits of its three units.
    fn around(&self, row: usize, stack: usize) -> Triad {
        self.rows[row] | self.columns[stack] | self.sections[row / 3][stack]
    }

    /// The sum of the 27 sets, taken as numbers.
    fn sum(&self) -> u64 {
        let in_each_field: Triad = self.rows.iter().chain(self.sections.as_flattened()).sum();
        (in_each_field & FIELD) + sum_of_fields(self.columns.iter().sum())
    }

    /// Whether every unit has every digit.
    fn are_complete(&self) -> bool {
        let units = self.rows.iter().chain(&self.columns).chain(self.sections.as_flattened());
        units.fold(ALL_DIGITS, |common, unit| common & unit) == ALL_DIGITS
    }
}

/// No bit for 0. The mask only tells the compiler that the shift is small.
fn digit_bit(value: u8) -> u64 {
    (1 << (value & 15)) >> 1
}

/// The union of the three fields, in each of them.
fn merge_fields(triad: Triad) -> Triad {
    ((triad | triad >> FIELD_BITS | triad >> (2 * FIELD_BITS)) & DIGITS) * EACH_FIELD
}

/// The product gathers the sum in its third field. Even 81 nines don't overflow that.
fn sum_of_fields(triad: Triad) -> u64 {
    (triad.wrapping_mul(EACH_FIELD) >> (2 * FIELD_BITS)) & FIELD
}

/// The top bit of each field that isn't empty: adding all the lower bits carries into it.
fn occupied(triad: Triad) -> Triad {
    (triad + (TOP_BITS - EACH_FIELD)) & TOP_BITS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::faults::{conflicts, dead_ends, fitting};
    use crate::sudoku::rng::Rng;
    use crate::sudoku::testing::{random_solution, thinned};
    use crate::sudoku::{Digit, Rules, Shape};

    #[test]
    fn the_quick_test_agrees_with_the_lists_of_faults() {
        let mut rng = Rng::new(1);
        let (mut conflicting, mut stuck, mut faultless) = (0, 0, 0);
        for _ in 0..5000 {
            let solution = random_solution(Shape::CLASSIC, &mut rng);
            let mut grid = thinned(&solution, rng.below(101), &mut rng);
            let cell = Shape::CLASSIC.cell(rng.below(81));
            let fitting_digit = fitting(&grid, &Rules::CLASSIC, cell).iter().nth(rng.below(2));
            let any_digit = Digit::new(rng.below(10) as u8);
            grid.set(cell, fitting_digit.or(any_digit));

            let has_conflict = !conflicts(&grid).is_empty();
            let has_dead_end = !dead_ends(&grid).is_empty();
            let expected = !has_conflict && !has_dead_end;
            assert_eq!(is_faultless(grid.as_9x9().unwrap()), expected, "{grid:?}");
            conflicting += usize::from(has_conflict);
            stuck += usize::from(has_dead_end && !has_conflict);
            faultless += usize::from(expected);
        }
        let counts = [conflicting, stuck, faultless];
        assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
    }
}
