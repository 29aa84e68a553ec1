//! The filters for sums against a list of all the ways to pick their values.

use super::super::bits::{Values, each_bit, lowest, only, union, up_to};
use super::super::filters::small_sum::OpenCells;
use super::super::filters::triple::Triple;
use super::super::filters::{equation, large_sum};
use crate::sudoku::rng::Rng;

const ROUNDS: usize = 3000;

/// Not empty.
fn random_values(most: i32, rng: &mut Rng) -> Values {
    rng.next_u64() & rng.next_u64() & up_to(most) | 1 << rng.below(most as usize)
}

/// The ways to pick a value from each set that pass a test.
fn picks(sets: &[Values], holds: impl Fn(&[Values]) -> bool) -> Vec<Vec<Values>> {
    let mut picks = vec![Vec::new()];
    for &set in sets {
        let extend =
            |pick: Vec<Values>| each_bit(set).map(move |bit| [&pick[..], &[1 << bit]].concat());
        picks = picks.into_iter().flat_map(extend).collect();
    }
    picks.retain(|pick| holds(pick));
    picks
}

/// For each place, the values that some pick has there. `None` without a pick.
fn used(picks: &[Vec<Values>]) -> Option<Vec<Values>> {
    let merge = |a: Vec<Values>, b: Vec<Values>| a.iter().zip(b).map(|(a, b)| a | b).collect();
    picks.iter().cloned().reduce(merge)
}

fn in_all(picks: &[Vec<Values>]) -> Values {
    picks.iter().fold(Values::MAX, |all, pick| all & union(pick))
}

fn sum(pick: &[Values]) -> i32 {
    pick.iter().map(|&value| lowest(value)).sum()
}

fn differ(pick: &[Values]) -> bool {
    union(pick).count_ones() as usize == pick.len()
}

fn keeps_all(left: &[Values], needed: &[Values]) -> bool {
    left.iter().zip(needed).all(|(left, needed)| needed & !left == 0)
}

#[test]
fn a_small_sum_is_exact() {
    let rng = &mut Rng::new(1);
    for _ in 0..ROUNDS {
        let mut cells = Vec::from_iter((0..2 + rng.below(5)).map(|_| random_values(9, rng)));
        // Peers see to it that settled cells differ.
        if !differ(&Vec::from_iter(cells.iter().copied().filter(|set| set.is_power_of_two()))) {
            continue;
        }
        let (mut sums, known) =
            (random_values(45, rng), random_values(18, rng) & rng.next_u64() & up_to(9));
        let picks = picks(&cells, |pick| {
            differ(pick) && only(sum(pick)) & sums != 0 && known & !union(pick) == 0
        });
        let mut open = OpenCells::of(&Vec::from_iter(0..cells.len()), &cells);
        let Ok(narrowed) = open.narrow(&mut sums, known, &mut 0) else {
            assert!(picks.is_empty(), "{cells:?}");
            continue;
        };
        for (cell, digits) in each_bit(narrowed.changed).map(|place| open.get(place)) {
            cells[cell] = digits;
        }
        assert_eq!(Some(cells), used(&picks));
        assert_eq!(sums, picks.iter().fold(0, |all, pick| all | only(sum(pick))));
        assert_eq!(narrowed.required, in_all(&picks));
    }
}

#[test]
fn a_large_sum_keeps_every_solution() {
    let rng = &mut Rng::new(2);
    for _ in 0..ROUNDS {
        let mut cells = Vec::from_iter((0..1 + rng.below(4)).map(|_| random_values(16, rng)));
        let total = 1 + rng.below(16 * cells.len()) as i32;
        let picks = picks(&cells, |pick| differ(pick) && sum(pick) == total);
        let Some(needed) = used(&picks) else { continue };
        let required = large_sum::narrow(&mut cells, total, &mut 0).unwrap();
        assert!(keeps_all(&cells, &needed));
        assert_eq!(required & !in_all(&picks), 0);
    }
}

#[test]
fn an_equation_keeps_every_solution_and_a_triple_no_more() {
    let rng = &mut Rng::new(3);
    for _ in 0..ROUNDS {
        let count = 2 + rng.below(3);
        let most = if count == 4 { 9 } else { 45 };
        let mut values = Vec::from_iter((0..count).map(|_| random_values(most, rng)));
        let weights = Vec::from_iter((0..count).map(|_| [1, 1, 1, -1, -1, 2, -10][rng.below(7)]));
        let total = rng.below(120) as i32 - 50;
        let weighed = |pick: &[Values]| -> i32 {
            pick.iter().zip(&weights).map(|(&value, weight)| weight * lowest(value)).sum()
        };
        let needed = used(&picks(&values, |pick| weighed(pick) == total));
        if let Some(triple) = Triple::new(&Vec::from_iter(0..count), &weights, total) {
            let left = triple.narrow(&values).ok().map(|[firsts, seconds, lasts]| {
                let mut left = vec![firsts; count];
                (left[triple.second], left[triple.last]) = (seconds, lasts);
                left
            });
            assert_eq!(left, needed, "{values:?} {weights:?} {total}");
        }
        let narrowed = equation::narrow(&mut values, &weights, total, &mut 0);
        assert!(needed.is_none_or(|needed| narrowed.is_ok() && keeps_all(&values, &needed)));
    }
}
