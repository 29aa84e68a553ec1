//! Derives what is left of several houses once known sums, or other houses, are taken away.
//!
//! Houses that don't overlap have each digit once apiece, so their sum is known. Taking away the
//! sums that the rules state leaves an equation on the few cells that stick in or out: the "innies"
//! and "outies" of a killer. Taking away other houses, such as a jigsaw's regions, leaves cells
//! with the same digits. All of it follows from the rules, so it changes no solution.

use super::bits::{Set, each_bit};
use super::filters::{Filter, Method, families};
use super::meter::Meter;
use super::model::Model;
use super::sums::{Balance, Sums, clusters};
use crate::sudoku::work::OutOfWork;
use std::cmp::Reverse;

/// Longer equations seldom rule anything out, and each one slows the search.
const MOST_CELLS_OF_EQUATION: usize = 12;
/// The length of an equation is its number of cells and clusters. Up to this it is short.
const SHORT_LENGTH: usize = 8;
/// The shortest equations are used, and then only short ones: so many for every three digits.
const EQUATIONS_OF_ANY_LENGTH: usize = 6;
const MOST_EQUATIONS: usize = 10;
const MOST_VARIABLES_OF_PROMPT_FILTER: usize = 4;
/// In a small grid, every choice of so many sections is tried.
const MOST_SECTIONS_OF_BLOCK: u32 = 4;
/// A house is written as a sum of subtotals if they leave no more cells than this.
const MOST_UNCOVERED_CELLS: usize = 5;
/// Limits for two sets of cells with the same digits: their size, and their number for each digit.
const MOST_CELLS_OF_HALF: usize = 8;
const SAME_DIGITS_PER_DIGIT: usize = 4;

const STEPS_PER_WORD_TRIED: u64 = 1;

pub fn add<const WORDS: usize>(
    model: &mut Model<WORDS>,
    mut sums: Sums<WORDS>,
    meter: &mut Meter,
) -> Result<(), OutOfWork> {
    add_same_digits(model, meter)?;
    let first_new = model.filters.len();
    add_sums(model, &mut sums, meter)?;
    // These are slow, and a dead end mostly shows without them.
    for (number, filter) in model.filters.iter().enumerate().skip(first_new) {
        if filter.variables.len() > MOST_VARIABLES_OF_PROMPT_FILTER {
            model.deferred.insert(Model::<WORDS>::slot_of(number));
        }
    }
    Ok(())
}

/// Adds the equations that look most useful.
fn add_sums<const WORDS: usize>(
    model: &mut Model<WORDS>,
    sums: &mut Sums<WORDS>,
    meter: &mut Meter,
) -> Result<(), OutOfWork> {
    let of_rules: Vec<Set<WORDS>> = sums.clusters_with_subtotals().collect();
    let mut equations = Vec::new();
    for rest in sums_left_over(model, &sums.known, meter)? {
        let parts = clusters(model, &[(rest.plus, 1), (rest.minus, -1)], meter)?;
        equations.push((rest, parts));
    }
    let length = |(rest, parts): &(Balance<WORDS>, Vec<_>)| rest.cells().len() + parts.len();
    equations.sort_by_key(length);
    let short_count = equations.partition_point(|equation| length(equation) <= SHORT_LENGTH);
    let [least, most] =
        [EQUATIONS_OF_ANY_LENGTH, MOST_EQUATIONS].map(|count| count * model.size() / 3);
    equations.truncate(short_count.clamp(least, most));
    for (rest, parts) in equations {
        sums.add_equation(model, &parts, rest.total, meter)?;
    }
    if model.size() <= families::DIGIT_COUNT {
        for house in model.houses.clone() {
            meter.pay(STEPS_PER_WORD_TRIED * (WORDS * of_rules.len()) as u64)?;
            if let Some(parts) = split(house, &of_rules) {
                sums.add_equation(model, &parts, model.house_sum(), meter)?;
            }
        }
    }
    Ok(())
}

/// Each once.
fn sums_left_over<const WORDS: usize>(
    model: &Model<WORDS>,
    known: &[Balance<WORDS>],
    meter: &mut Meter,
) -> Result<Vec<Balance<WORDS>>, OutOfWork> {
    if known.is_empty() {
        return Ok(Vec::new());
    }
    let whole = |area| Balance::of_houses(area, model.size(), model.house_sum());
    let with_houses = [known, &Vec::from_iter(model.houses.iter().copied().map(whole))].concat();
    let others = &model.houses[2 * model.size()..];
    let areas = runs_of_lines(model).into_iter().chain(blocks_of_sections(model));
    let mut found = Vec::new();
    for start in areas.chain(others.iter().copied()).map(whole) {
        let rest = reduced(start, known, meter)?;
        if rest != start {
            found.push(rest.in_standard_form());
            found.push(reduced(rest, &with_houses, meter)?.in_standard_form());
        }
    }
    found.retain(|rest| rest.cells().len() <= MOST_CELLS_OF_EQUATION && *rest != Balance::TRIVIAL);
    found.sort_unstable();
    found.dedup();
    meter.pay(STEPS_PER_WORD_TRIED * (found.len() * known.len()) as u64 / 4)?;
    found.retain(|rest| !known.contains(rest));
    Ok(found)
}

/// A house as the largest clusters that fit in it side by side, and one of the cells that are left.
fn split<const WORDS: usize>(
    house: Set<WORDS>,
    clusters: &[Set<WORDS>],
) -> Option<Vec<(Set<WORDS>, i32)>> {
    let mut inside: Vec<_> = clusters.iter().filter(|cluster| cluster.is_within(house)).collect();
    inside.sort_by_key(|cluster| Reverse(cluster.len()));
    let (mut rest, mut parts) = (house, Vec::new());
    for &cluster in inside {
        if cluster.is_within(rest) {
            rest -= cluster;
            parts.push((cluster, 1));
        }
    }
    if parts.is_empty() || rest.len() > MOST_UNCOVERED_CELLS {
        return None;
    }
    if !rest.is_empty() {
        parts.push((rest, 1));
    }
    Some(parts)
}

/// Adds what runs of lines show beside the houses that a classic grid lacks.
fn add_same_digits<const WORDS: usize>(
    model: &mut Model<WORDS>,
    meter: &mut Meter,
) -> Result<(), OutOfWork> {
    // Here a total is how often each digit occurs.
    let size = model.size();
    let whole = |area| Balance::of_houses(area, size, 1);
    let first_unusual = if model.is_jigsaw { 2 * size } else { 3 * size };
    let unusual: Vec<_> = model.houses[first_unusual..].iter().copied().map(whole).collect();
    if unusual.is_empty() {
        return Ok(());
    }
    let mut found = Vec::new();
    for area in runs_of_lines(model) {
        let rest = reduced(whole(area), &unusual, meter)?;
        if rest.total == 1 && rest.minus.is_empty() {
            model.add_distinct(rest.plus);
        } else if rest.total == 0 && (1..=MOST_CELLS_OF_HALF).contains(&rest.plus.len()) {
            found.push(rest.in_standard_form());
        }
    }
    found.sort_unstable_by_key(|rest| (rest.plus.len(), *rest));
    found.dedup();
    found.truncate(SAME_DIGITS_PER_DIGIT * size);
    for Balance { plus, minus, .. } in found {
        let method = Method::SameDigits { halves: [model.add_group(plus), model.add_group(minus)] };
        let variables = plus.iter().chain(minus.iter()).collect();
        model.add_filter(Filter { variables, group: None, method });
    }
    Ok(())
}

/// Takes away or adds each of `known` that leaves fewer cells, until none does.
fn reduced<const WORDS: usize>(
    mut rest: Balance<WORDS>,
    known: &[Balance<WORDS>],
    meter: &mut Meter,
) -> Result<Balance<WORDS>, OutOfWork> {
    loop {
        meter.pay(STEPS_PER_WORD_TRIED * (WORDS * known.len()) as u64)?;
        let before = rest;
        for &other in known {
            let shared = rest.cells() & other.cells();
            if !shared.is_empty()
                && (shared == other.cells() || shared.len() > (other.cells() - shared).len())
                && let Some(shorter) = rest.less(other).or_else(|| rest.less(other.negated()))
            {
                rest = shorter;
            }
        }
        if rest == before {
            return Ok(rest);
        }
    }
}

/// The cells of each run of rows, and of each run of columns.
fn runs_of_lines<const WORDS: usize>(model: &Model<WORDS>) -> Vec<Set<WORDS>> {
    let size = model.size();
    let mut areas = Vec::new();
    for lines in model.houses[..2 * size].chunks(size) {
        for first in 0..size {
            let mut area = Set::EMPTY;
            for &line in &lines[first..] {
                area |= line;
                areas.push(area);
            }
        }
    }
    areas
}

/// The cells of each choice of a few sections. A large grid has too many.
fn blocks_of_sections<const WORDS: usize>(model: &Model<WORDS>) -> Vec<Set<WORDS>> {
    let size = model.size();
    if size > families::DIGIT_COUNT {
        return Vec::new();
    }
    let sections = &model.houses[2 * size..3 * size];
    let is_few = |choice: &u64| (2..=MOST_SECTIONS_OF_BLOCK).contains(&choice.count_ones());
    let cells = |choice| each_bit(choice).fold(Set::EMPTY, |area, index| area | sections[index]);
    (0..1 << size).filter(is_few).map(cells).collect()
}
