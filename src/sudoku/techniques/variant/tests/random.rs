//! Random variant puzzles, with rules of every kind.

use crate::sudoku::rng::Rng;
use crate::sudoku::rules::{Blank, KINDS, Kind, REGIONS, Rule, Word};
use crate::sudoku::solver::Verdict;
use crate::sudoku::testing::random_solution;
use crate::sudoku::{Budget, Cell, Grid, Puzzle, Rules, Shape};

/// Most random rules don't hold for a given solution.
const TRIES_PER_RULE: usize = 60;
const LONGEST_WALK: usize = 5;

/// A full grid, with up to so many rules that it obeys, of a few kinds.
pub fn solved(shape: Shape, rule_count: usize, rng: &mut Rng) -> Puzzle {
    let solution = random_solution(shape, rng);
    let kinds: Vec<&Kind> = (0..1 + rng.below(4)).map(|_| KINDS[rng.below(KINDS.len())]).collect();
    let mut list = Vec::from_iter((rng.below(4) == 0).then(|| jigsaw(&solution, rng)).flatten());
    for _ in 0..rule_count * TRIES_PER_RULE {
        let kind = kinds[rng.below(kinds.len())];
        let Some(rule) = sketched(kind, &solution, rng) else { continue };
        let longer = [&list[..], std::slice::from_ref(&rule)].concat();
        if !list.contains(&rule) && Rules::new(shape, longer.clone()).breaches(&solution).is_empty()
        {
            list = longer;
        }
        if list.len() >= rule_count {
            break;
        }
    }
    Puzzle::from(solution).with_rules(Rules::new(shape, list))
}

/// Takes away digits for as long as one solution is left.
pub fn minimal(solved: &Puzzle, rng: &mut Rng) -> Puzzle {
    let shape = solved.shape();
    let mut puzzle = solved.clone();
    for index in rng.permutation(shape.cell_count()) {
        let sparser = puzzle.with(shape.cell(index), None);
        if matches!(sparser.solve(Budget::FULL), Verdict::One(_)) {
            puzzle = sparser;
        }
    }
    puzzle
}

/// Cells with the same digit trade their sections.
fn jigsaw(solution: &Grid, rng: &mut Rng) -> Option<Rule> {
    let (shape, values) = (solution.shape(), solution.values());
    let scene = Rules::CLASSIC.scene(shape);
    let symbol = |cell| char::from(b'a' + scene.section_of(cell).index() as u8);
    let mut map: Vec<char> = shape.cells().map(symbol).collect();
    for _ in 0..shape.cell_count() {
        let (a, b) = (rng.below(map.len()), rng.below(map.len()));
        if values[a] == values[b] {
            map.swap(a, b);
        }
    }
    Rule::read(&REGIONS, vec![Word::Map(map)], shape, &|_| None).ok()
}

/// What someone might draw on random cells. The solution need not obey it.
fn sketched(kind: &'static Kind, solution: &Grid, rng: &mut Rng) -> Option<Rule> {
    let shape = solution.shape();
    let cells = picked(shape, rng);
    let mut sketches = (kind.sketch)(&cells, &Rules::CLASSIC.scene(shape));
    rng.shuffle(&mut sketches);
    let mut words = sketches.pop()?;
    let digits: Vec<_> = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
    let sum: usize = digits.iter().map(|digit| usize::from(digit.value())).sum();
    match kind.blank {
        Some(Blank::Digits) => words.insert(0, Word::text("digits")),
        Some(_) if rng.below(2) == 0 => words.insert(0, Word::text(sum)),
        Some(_) => words.insert(0, Word::text(rng.below(2 * shape.size()))),
        None => {}
    }
    let listed = 1 + rng.below(digits.len().max(1));
    Rule::read(kind, words, shape, &|_| Some(digits.get(..listed)?.to_vec())).ok()
}

/// No cells, a square, a straight run from an edge, or a walk.
fn picked(shape: Shape, rng: &mut Rng) -> Vec<Cell> {
    let start = shape.cell(rng.below(shape.cell_count()));
    let direction = |rng: &mut Rng| (rng.below(3) as isize - 1, rng.below(3) as isize - 1);
    match rng.below(8) {
        0 => Vec::new(),
        1 => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .filter_map(|&to| shape.step(start, to))
            .collect(),
        2 => {
            let step = (1, direction(rng).1);
            let top = Cell::new(0, start.column());
            std::iter::successors(Some(top), |&cell| shape.step(cell, step)).collect()
        }
        _ => {
            let mut walk = vec![start];
            for _ in 0..1 + rng.below(LONGEST_WALK) {
                let next = shape.step(walk[walk.len() - 1], direction(rng));
                walk.extend(next.filter(|cell| !walk.contains(cell)));
            }
            walk
        }
    }
}
