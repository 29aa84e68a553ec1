//! Each kind of rule against its plain meaning, on every grid of size 4.

use super::testing::{rules, shared_puzzles};
use super::{KINDS, Rules, combinations};
use crate::sudoku::rng::Rng;
use crate::sudoku::testing::{grid, random_solution, thinned};
use crate::sudoku::{Axis, Budget, Cell, Grid, Puzzle, Shape, Symmetry, Transformation};

/// The digit of a cell, which is named as `23` is for r2c3.
type At<'a> = &'a dyn Fn(usize) -> i32;

/// Whether the digits obey a rule.
type Meaning = fn(At) -> bool;

fn differ(at: At, cells: &[usize]) -> bool {
    (0..cells.len()).all(|later| cells[..later].iter().all(|&cell| at(cell) != at(cells[later])))
}

/// Whether a test holds for each two cells that are so far apart, as 12 is for a knight's move.
fn all_apart(distances: &[usize], holds: impl Fn(usize, usize) -> bool) -> bool {
    let cells = || (11..=44).filter(|cell| (1..=4).contains(&(cell % 10)));
    let mut pairs = cells().flat_map(|a| cells().map(move |b| (a, b)));
    pairs.all(|(a, b)| a > b || !distances.contains(&(b - a)) || holds(a, b))
}

const BESIDE: &[usize] = &[1, 10];

fn sandwiched(at: At, line: [usize; 4]) -> i32 {
    let is_filling = |digit: &i32| ![1, 4].contains(digit);
    line.map(at).into_iter().skip_while(is_filling).skip(1).take_while(is_filling).sum()
}

/// Rules for size 4, each with what it means.
const MEANINGS: &[(&str, Meaning)] = &[
    ("diagonal main", |at| differ(at, &[11, 22, 33, 44])),
    ("diagonal anti", |at| differ(at, &[14, 23, 32, 41])),
    ("diagonal", |at| differ(at, &[11, 22, 33, 44]) && differ(at, &[14, 23, 32, 41])),
    ("disjoint-groups", |at| {
        [11, 12, 21, 22].iter().all(|c| differ(at, &[*c, c + 2, c + 20, c + 22]))
    }),
    ("anti-knight", |at| all_apart(&[8, 12, 19, 21], |a, b| at(a) != at(b))),
    ("anti-king", |at| all_apart(&[9, 11], |a, b| at(a) != at(b))),
    ("non-consecutive", |at| all_apart(BESIDE, |a, b| (at(a) - at(b)).abs() != 1)),
    ("extra-region r2c2 r2c3 r3c2 r3c3", |at| differ(at, &[22, 23, 32, 33])),
    ("cage r1c1 r3c3 r2c4", |at| differ(at, &[11, 33, 24])),
    ("cage 7 r1c2 r2c2 r2c3", |at| differ(at, &[12, 23]) && at(12) + at(22) + at(23) == 7),
    ("thermo r2c1-r2c2 r3c3", |at| at(21) < at(22) && at(22) < at(33)),
    ("arrow r1c1 = r2c2 r3c3", |at| at(11) == at(22) + at(33)),
    ("arrow r1c1 r1c2 = r2c1-r2c4 r3c3", |at| 10 * at(11) + at(12) == 10 + at(33)),
    ("little-killer 6 r2c1-r4c3", |at| at(21) + at(32) + at(43) == 6),
    ("sandwich 0 row 2", |at| sandwiched(at, [21, 22, 23, 24]) == 0),
    ("sandwich 3 column 1", |at| sandwiched(at, [11, 21, 31, 41]) == 3),
    ("white r2c2 r2c3", |at| (at(22) - at(23)).abs() == 1),
    ("black r2c2 r3c2", |at| at(22) == 2 * at(32) || at(32) == 2 * at(22)),
    ("v r1c1 r1c2", |at| at(11) + at(12) == 5),
    ("x r1c1 r1c2", |at| at(11) + at(12) == 10),
    ("greater r3c3 r2c3", |at| at(33) > at(23)),
    ("negative xv; v r1c1 r1c2; v r1c3 r1c4", |at| {
        all_apart(BESIDE, |a, b| (at(a) + at(b) == 5) == [(11, 12), (13, 14)].contains(&(a, b)))
    }),
    ("negative black; white r1c1 r1c2", |at| {
        let is_double = |a, b| at(a) == 2 * at(b) || at(b) == 2 * at(a);
        (at(11) - at(12)).abs() == 1 && all_apart(BESIDE, |a, b| b == 12 || !is_double(a, b))
    }),
    ("even r1c1 r2c3", |at| at(11) % 2 == 0 && at(23) % 2 == 0),
    ("odd r4c4", |at| at(44) % 2 == 1),
    ("renban r2c2 r2c3 r3c4", |at| {
        differ(at, &[22, 34])
            && differ(at, &[23, 34])
            && [6, 9].contains(&(at(22) + at(23) + at(34)))
    }),
    ("whisper r1c1-r3c3", |at| (at(11) - at(22)).abs() >= 2 && (at(22) - at(33)).abs() >= 2),
    ("whisper 3 r2c2 r3c3", |at| (at(22) - at(33)).abs() == 3),
    ("palindrome r2c1 r2c2 r3c3 r3c4", |at| at(21) == at(34) && at(22) == at(33)),
    ("between r1c1-r3c3", |at| (at(11) - at(22)) * (at(33) - at(22)) < 0),
    ("region-sum r2c1 r2c2 r3c3", |at| at(21) + at(22) == at(33)),
    ("region-sum r2c2 r3c3 r2c3 r3c4", |at| [33, 23, 34].iter().all(|&cell| at(cell) == at(22))),
    ("quadruple 112 r2c2 r2c3 r3c2 r3c3", |at| {
        let count = |digit| [22, 23, 32, 33].iter().filter(|&&cell| at(cell) == digit).count();
        count(1) >= 2 && count(2) >= 1
    }),
];

fn shape() -> Shape {
    Shape::of_size(4).unwrap()
}

fn means(meaning: Meaning, grid: &Grid) -> bool {
    meaning(&|name| grid.get(Cell::new(name / 10 - 1, name % 10 - 1)).unwrap().value().into())
}

/// All grids of size 4 without a repeat in a row or a column.
fn latin_squares() -> Vec<Grid> {
    let mut squares = vec![Grid::empty(shape())];
    for cell in shape().cells() {
        let in_line = |other: Cell| other.row() == cell.row() || other.column() == cell.column();
        let extend = |square: Grid| {
            let is_free =
                |&digit: &_| !square.clues().any(|(at, used)| used == digit && in_line(at));
            Vec::from_iter(
                shape().digits().filter(is_free).map(|digit| square.with(cell, Some(digit))),
            )
        };
        squares = squares.into_iter().flat_map(extend).collect();
    }
    squares
}

fn classic_solutions() -> Vec<Grid> {
    let mut squares = latin_squares();
    squares.retain(|square| Puzzle::from(square.clone()).faults().is_empty());
    assert_eq!(squares.len(), 288);
    squares
}

fn under(rules: &Rules, grid: &Grid) -> Puzzle {
    Puzzle::from(grid.clone()).with_rules(rules.clone())
}

#[test]
fn every_kind_has_a_case() {
    for kind in KINDS.iter().filter(|kind| !["regions", "windoku"].contains(&kind.keyword())) {
        let has_kind = |text: &str| text.split(' ').next() == Some(kind.keyword());
        assert!(MEANINGS.iter().any(|(text, _)| has_kind(text)), "{}", kind.usage);
    }
}

#[test]
fn a_full_grid_breaks_a_rule_exactly_if_it_fails_its_meaning() {
    let solutions = classic_solutions();
    for &(text, meaning) in MEANINGS {
        let rules = rules(shape(), text);
        for solution in &solutions {
            let faults = under(&rules, solution).faults();
            assert_eq!(faults.is_empty(), means(meaning, solution), "{text}: {solution:?}");
        }
    }
}

#[test]
fn a_partly_filled_grid_keeps_every_solution_and_gains_none() {
    let (solutions, mut rng) = (classic_solutions(), Rng::new(1));
    for &(text, meaning) in MEANINGS {
        let rules = rules(shape(), text);
        for percent in (0..100).step_by(2) {
            let start = thinned(&solutions[rng.below(solutions.len())], percent, &mut rng);
            let completes =
                |full: &&Grid| start.clues().all(|(cell, digit)| full.get(cell) == Some(digit));
            let left = Vec::from_iter(
                solutions.iter().filter(completes).filter(|full| means(meaning, full)),
            );
            let (puzzle, case) = (under(&rules, &start), format!("{text}: {start:?}"));
            assert_eq!(
                puzzle.count_solutions(1000, Budget::FULL),
                Some(left.len() as u64),
                "{case}"
            );
            assert!(left.is_empty() || puzzle.faults().is_empty(), "{case}");
            let candidates = puzzle.candidates();
            for (full, cell) in
                left.iter().flat_map(|full| start.empty_cells().map(move |cell| (full, cell)))
            {
                assert!(candidates.at(cell).contains(full.get(cell).unwrap()), "{case}");
            }
        }
    }
}

#[test]
fn a_jigsaw_s_regions_replace_the_sections() {
    let rules = rules(shape(), "regions aaab cabb ccdb cddd");
    let regions = [[11, 12, 13, 22], [14, 23, 24, 34], [21, 31, 32, 41], [33, 42, 43, 44]];
    let mut count = 0;
    for square in latin_squares() {
        let at = |name: usize| square.values()[name / 10 * 4 + name % 10 - 5].into();
        let obeys = regions.iter().all(|region| differ(&at, region));
        assert_eq!(under(&rules, &square).faults().is_empty(), obeys);
        count += u64::from(obeys);
    }
    assert!(count > 0);
    assert_eq!(
        under(&rules, &Grid::empty(shape())).count_solutions(1000, Budget::FULL),
        Some(count)
    );
}

#[test]
fn windoku_has_four_windows() {
    let (rules, five) = (rules(Shape::CLASSIC, "windoku"), crate::sudoku::Digit::new(5));
    let breaks = |first, second| {
        let grid = Grid::empty(Shape::CLASSIC).with(first, five).with(second, five);
        !rules.breaches(&grid).is_empty()
    };
    for (row, column) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
        assert!(breaks(Cell::new(row, column), Cell::new(row + 2, column + 2)));
        assert!(!breaks(Cell::new(row, column), Cell::new(row + 3, column + 2)));
    }
}

#[test]
fn rules_always_turn_and_mirror_and_otherwise_move_or_refuse() {
    let (solutions, mut rng) = (classic_solutions(), Rng::new(2));
    let mirror = Symmetry::reversal(Axis::Rows, shape());
    let rigid = [mirror, Symmetry::transposition(), Symmetry::transposition().then(&mirror)];
    let (mut moved_count, mut refused_count) = (0, 0);
    for &(text, meaning) in MEANINGS {
        let rules = rules(shape(), text);
        let mut all: Vec<Transformation> = rigid.map(Into::into).into();
        for by in [(); 10].map(|()| Transformation::random(shape(), &mut rng)) {
            all.extend([by.symmetry.into(), by.relabeling.into()] as [Transformation; 2]);
        }
        for (index, by) in all.iter().enumerate() {
            let Ok(moved) = rules.transformed(shape(), by) else {
                assert!(index >= rigid.len(), "{text}");
                refused_count += 1;
                continue;
            };
            moved_count += 1;
            for solution in &solutions {
                let holds = moved.breaches(&by.apply(solution)).is_empty();
                assert_eq!(holds, means(meaning, solution), "{text} as {moved:?}");
            }
        }
    }
    assert!(moved_count > 200 && refused_count > 200, "{moved_count} {refused_count}");
}

#[test]
fn sums_hold_at_the_largest_size() {
    let shape = Shape::of_size(25).unwrap();
    let solution = random_solution(shape, &mut Rng::new(3));
    let sum: u32 = solution.values()[..12].iter().map(|&value| u32::from(value)).sum();
    let cage = |sum| rules(shape, &format!("cage {sum} r1c1-r1c12"));
    assert_eq!(cage(sum).breaches(&solution), []);
    assert_eq!(cage(sum + 1).breaches(&solution).len(), 1);
}

#[test]
fn combinations_come_lowest_first() {
    let all = combinations(Shape::CLASSIC.all_digits(), 3, 9);
    let values = all.map(|digits| Vec::from_iter(digits.iter().map(|digit| digit.value())));
    assert_eq!(Vec::from_iter(values), [[1, 2, 6], [1, 3, 5], [2, 3, 4]]);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn published_solutions_obey_their_rules_however_they_are_turned() {
    let turn = Symmetry::transposition().then(&Symmetry::reversal(Axis::Rows, Shape::CLASSIC));
    let puzzles = shared_puzzles("puzzles");
    assert_eq!(puzzles.len(), 255);
    for (puzzle, facts) in puzzles {
        let solved = puzzle.with_grid(grid(facts["solution"].as_str().unwrap()));
        assert_eq!([puzzle.faults(), solved.faults()], [[], []], "{}", facts["name"]);
        assert_eq!(solved.transformed(&turn.into()).unwrap().faults(), [], "{}", facts["name"]);
    }
}
