//! The solvers against the reference, against each other, and against published counts.

use super::reference::{self, random_puzzle, solves};
use super::*;
use crate::sudoku::Transformation;
use crate::sudoku::rng::Rng;
use crate::sudoku::testing::{self, grid};
use std::sync::atomic::AtomicBool;

/// Sparse grids on which branching on cells alone takes very long, with their solutions up to 2.
const TRAPS: [(&str, u64); 6] = [
    (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
    (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
    ("..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", 2),
    ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
    (".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9", 1),
    ("57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..", 1),
];

/// How many solutions the verdict shows, each of them checked.
fn shown(verdict: &Verdict, puzzle: &Grid) -> u64 {
    match verdict {
        Verdict::None => 0,
        Verdict::One(only) if solves(only, puzzle) => 1,
        Verdict::Many(a, b) if a != b && solves(a, puzzle) && solves(b, puzzle) => 2,
        _ => panic!("{verdict:?} for {puzzle:?}"),
    }
}

#[test]
fn agrees_with_the_reference_on_every_shape() {
    let mut rng = Rng::new(1);
    for shape in testing::shapes() {
        let mut kinds = [0; 3];
        for _ in 0..40_000 / shape.cell_count().max(100) {
            let puzzle = random_puzzle(shape, &mut rng);
            let expected = reference::count(&puzzle, 20);
            let verdict = solve(&puzzle, Budget::FULL);
            assert_eq!(shown(&verdict, &puzzle), expected.min(2), "{puzzle:?}");
            assert_eq!(count(&puzzle, 20, Budget::FULL), Some(expected), "{puzzle:?}");
            assert!([verdict, Verdict::Unknown].contains(&solve(&puzzle, Budget::QUICK)));
            kinds[expected.min(2) as usize] += 1;
        }
        assert!(!kinds.contains(&0), "{shape}: {kinds:?}");
    }
}

#[test]
fn empty_grids_have_many_solutions() {
    for empty in testing::shapes().map(Grid::empty) {
        assert_eq!(shown(&solve(&empty, Budget::FULL), &empty), 2);
        assert_eq!(count(&empty, 0, Budget::FULL), Some(0));
    }
    assert_eq!(count(&grid("................"), u64::MAX, Budget::FULL), Some(288));
}

#[test]
fn traps_are_decided_in_any_disguise() {
    let mut rng = Rng::new(2);
    for (line, expected) in TRAPS {
        for _ in 0..20 {
            let puzzle = Transformation::random(Shape::CLASSIC, &mut rng).apply(&grid(line));
            assert_eq!(shown(&solve(&puzzle, Budget::FULL), &puzzle), expected);
        }
    }
}

/// Grids of each verdict, the traps among them.
fn assortment(shapes: impl Iterator<Item = Shape>) -> Vec<Grid> {
    let mut rng = Rng::new(3);
    let mut grids: Vec<Grid> = shapes.map(|shape| random_puzzle(shape, &mut rng)).collect();
    grids.extend(TRAPS.map(|(line, _)| grid(line)));
    rng.shuffle(&mut grids);
    grids
}

#[test]
fn a_batch_of_mixed_shapes_gets_the_verdicts_of_single_grids() {
    let grids = assortment(testing::shapes().flat_map(|s| [s, Shape::CLASSIC]).cycle().take(160));
    for budget in [Budget::FULL, Budget::QUICK] {
        let singly: Vec<Verdict> = grids.iter().map(|grid| solve(grid, budget)).collect();
        assert_eq!(solve_all(&grids.iter().collect::<Vec<_>>(), budget), singly);
    }
}

#[test]
fn lines_are_appended_in_order() {
    let grids = assortment(std::iter::repeat_n(Shape::CLASSIC, 200));
    for batch in grids.chunks(1).chain([&grids[..]]) {
        let lines = batch.iter().map(|grid| match solve(grid, Budget::FULL) {
            Verdict::One(only) => format!("{only:?}\n"),
            Verdict::Many(..) => "many\n".into(),
            _ => "none\n".into(),
        });
        let expected: String = lines.collect();
        let puzzles: Vec<[u8; 81]> = batch.iter().map(|grid| *grid.as_9x9().unwrap()).collect();
        let mut out = b"before\n".to_vec();
        assert_eq!(solve_lines(puzzles.iter().copied(), &mut out), !expected.contains('n'));
        assert_eq!(String::from_utf8(out).unwrap(), format!("before\n{expected}"));
    }
}

/// Hard puzzles make the learning solver restart between one solution and the next.
fn assert_the_two_solvers_count_alike<'a>(hard_puzzles: impl Iterator<Item = &'a str>) {
    for (index, puzzle) in hard_puzzles.map(grid).enumerate() {
        let puzzle = puzzle.with(puzzle.clues().nth(index).unwrap().0, None);
        let mut found = 0;
        let tally = |_: &_, _: &mut Work| {
            found += 1;
            true
        };
        learning::for_each_solution(
            (&puzzle).into(),
            &mut Work::new(Budget::FULL, ALLOWANCE),
            tally,
        )
        .unwrap();
        assert_eq!(count(&puzzle, u64::MAX, Budget::FULL), Some(found), "{puzzle:?}");
    }
}

#[test]
fn the_two_solvers_count_alike() {
    assert_the_two_solvers_count_alike(testing::HARD_PUZZLES.into_iter());
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_two_solvers_count_alike_on_the_hardest_list() {
    let list = testing::shared("puzzles/hard-1106.txt");
    assert_the_two_solvers_count_alike(list.lines().step_by(25));
}

#[test]
fn half_filled_large_grids_are_decided() {
    let mut rng = Rng::new(4);
    let shape = Shape::of_size(25).unwrap();
    let puzzle = testing::thinned(&testing::random_solution(shape, &mut rng), 45, &mut rng);
    assert_eq!(solve(&puzzle, Budget::QUICK), Verdict::Unknown);
    assert_eq!(shown(&solve(&puzzle, Budget::FULL), &puzzle), 2);
}

/// From the tests of Tom Dillon's tdoku.
#[test]
fn a_few_counts_match_the_published_ones() {
    let published = [
        (".......8...6.8.1..7....3..2.47..5...5..32............53....4..7......9...1.9...6.", 0),
        ("..2...7...1.....6.5......18....37.......49.....41.23....3.2.9...8.....5.6.......2", 1),
        (".......8...6.8.1..7....3..4.47..5...5..34............53....4..7......9...1.9...6.", 633),
    ];
    for (line, expected) in published {
        assert_eq!(count(&grid(line), u64::MAX, Budget::FULL), Some(expected), "{line}");
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn counts_match_the_published_ones() {
    let table = testing::shared("puzzles/counts.tsv");
    for (line, expected) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        assert_eq!(count(&grid(line), u64::MAX, Budget::FULL), expected.parse().ok(), "{line}");
    }
}

#[test]
fn a_cancelled_search_is_unknown() {
    let flag = AtomicBool::new(true);
    for empty in testing::shapes().map(Grid::empty) {
        assert_eq!(solve(&empty, Budget::until(&flag)), Verdict::Unknown);
        assert_eq!(solve_all(&[&empty], Budget::until(&flag)), [Verdict::Unknown]);
        assert_eq!(count(&empty, u64::MAX, Budget::until(&flag)), None);
    }
}
