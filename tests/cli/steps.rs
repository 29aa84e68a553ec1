//! What each step makes of a grid, and when it refuses.

use super::*;

const SIX: &str = "123456456123231564564231312645645312";

#[test]
fn normalization_and_addition_give_the_published_grids() {
    let both = format!("[A]\n{A}\n[B]\n{B}\n");
    let of = |grid: &str, steps: &str| pipe(&both, &["apply", steps, "--grid", grid]).ok();
    let cases = [
        (
            "A",
            "normalize row 1",
            "123456789769128543458937216372864951514379862896215437981743625637582194245691378",
        ),
        (
            "A",
            "normalize",
            "123456789769128543458937216372864951514379862896215437981743625637582194245691378",
        ),
        (
            "A",
            "normalize row 1 to 987654321",
            "987654321341982567652173894738246159596731248214895673129367485473528916865419732",
        ),
        (
            "A",
            "normalize box 1",
            "123785496456129873789634215342957681817346952965218734691473528534892167278561349",
        ),
        (
            "A",
            "normalize column 3 to 123654789",
            "761594832842763951593218674186345297975182346324679518237851469418936725659427183",
        ),
        (
            "A",
            "add B",
            "294387516576291834381645927459173682823456179167928345612534798745819263938762451",
        ),
        (
            "2",
            "add 1",
            "396825174425719836718346952864237591572961483139584627243698715951473268687152349",
        ),
        ("A", "add A", A),
        ("A", "swap digits 2 3", &TYPO.replacen("126852", "126853", 1)),
        ("A", "relabel 132456789", &TYPO.replacen("126852", "126853", 1)),
    ];
    for (grid, steps, expected) in cases {
        assert_eq!(of(grid, steps), expected, "{steps}");
    }
}

#[test]
fn addition_equals_the_long_way_round() {
    let folder = Folder::with(&[("b.sudoku", B)]);
    let trace = folder.pipe(A, &["apply", "add b.sudoku", "--trace"]).ok();
    let (captions, grids): (Vec<&str>, Vec<&str>) =
        trace.lines().partition(|line| line.starts_with('#'));
    assert_eq!((captions.len(), captions[0]), (18, "# add b.sudoku: normalize row 1 to 914378256"));
    assert_eq!(
        grids[0],
        "914378256286915734375642198421583679793426581568197342659234817842751963137869425"
    );
    let long_way: Vec<&str> =
        captions.iter().map(|caption| caption.split_once(": ").unwrap().1).collect();
    assert_eq!(applied(&long_way.join("\n"), A), grids[17]);
    assert_eq!(folder.pipe(A, &["apply", "add b.sudoku"]).ok(), grids[17]);
}

#[test]
fn sums_of_random_grids_are_valid() {
    let puzzles = pipe("", &["generate", "--seed", "5", "--count", "40"]).ok();
    let grids = pipe(puzzles, &["solve"]).ok();
    for other in ["1", "17"] {
        let sums = applied(&format!("shuffle {other}; add {other}"), &grids);
        assert_eq!(pipe(&sums, &["solve"]).ok(), sums);
    }
}

#[test]
fn turns_and_mirrors_move_the_cells_as_named() {
    let corners = |steps: &str| applied(steps, "12..........3..4");
    assert_eq!(corners("rotate 90"), "3..1...2....4...");
    assert_eq!(corners("rotate 180"), "4..3..........21");
    assert_eq!(corners("rotate 270"), "...4....2...1..3");
    assert_eq!(corners("mirror left-right"), "..21........4..3");
    assert_eq!(corners("mirror top-bottom"), "3..4........12..");
    assert_eq!(corners("mirror antidiagonal"), "4..........23..1");
    assert_eq!(corners("swap rows 3 4; swap stacks 1 2"), "..12.....43.....");
}

#[test]
fn puzzles_are_normalized_by_their_solution() {
    let (puzzle, solution) =
        (applied("normalize row 1", PUZZLE), applied("normalize row 1", SOLUTION));
    assert!(puzzle.starts_with("..3.5.7.."));
    assert_eq!(applied("solve", &puzzle), solution);
}

#[test]
fn fill_says_how_far_it_got_and_agrees_with_the_solution() {
    let ran = pipe(PUZZLE, &["apply", "fill"]);
    assert_eq!(
        (ran.out.as_str(), ran.err.as_str()),
        (SOLUTION, "<stdin>:1: filled 49 cells, 0 left\n")
    );
    let puzzles = pipe("", &["generate", "--seed", "1", "--count", "200"]).ok();
    let solutions = pipe(&puzzles, &["solve"]).ok();
    for steps in ["fill", "fill cells", "fill sections"] {
        let filled = applied(steps, &puzzles);
        assert!(
            filled != puzzles
                && filled
                    .chars()
                    .zip(solutions.chars())
                    .all(|(cell, right)| cell == '.' || cell == right)
        );
    }
}

#[test]
fn the_two_rules_finish_an_easy_puzzle_and_not_a_hard_one() {
    let hard = "98.7..6..75..4......3..8.7.5....7.3...94.........2.1..3.......1.9...5.8...52....6";
    assert_eq!(applied("fill", PUZZLE).trim(), SOLUTION);
    assert!(applied("fill", hard).contains('.'));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_two_rules_finish_32_of_eulers_puzzles_and_none_of_top95() {
    for (set, finished) in [("euler-96", 32), ("top95", 0)] {
        let puzzles = shared_text(&format!("puzzles/{set}.txt"));
        assert_eq!(
            applied("fill", &puzzles).lines().filter(|line| !line.contains('.')).count(),
            finished
        );
    }
}

#[test]
fn a_step_that_cannot_be_done_changes_nothing_and_says_why() {
    let wrong = PUZZLE.replacen('.', "5", 1);
    let cases = [
        (A, "swap rows 1 4", "rows 1 and 4 are in different bands"),
        (A, "rows 1 2", "it must list each of the 3 rows of one band once"),
        (A, "normalize row 10", "there is no row 10; they run from 1 to 9"),
        (A, "relabel 112345678", "it lists 1 twice"),
        (A, "add Z", "this file has no grid named `Z`"),
        (TYPO, "normalize row 1", "row 1 of the grid repeats 2"),
        (TYPO, "fill", "2 appears twice in row 1"),
        (&wrong, "fill", "it leads to a contradiction"),
        (&wrong, "solve", "the grid has no solution"),
        (SIX, "transpose", "it doesn't exist for this shape"),
        (&".".repeat(256), "canonical", "canonical forms are found up to 9×9"),
    ];
    for (grid, steps, reason) in cases {
        assert_eq!(pipe(grid, &["apply", steps]).fails(1, reason).out, grid);
    }
    let mixed = pipe(format!("{A}\n{SIX}\n"), &["apply", "swap digits 1 2; add 1"])
        .fails(1, "<stdin>:2:1: error: can't `add 1`: this grid is 6×6");
    assert_eq!(mixed.out, format!("{A}\n{SIX}\n"));
}

#[test]
fn wrong_usage_is_status_2() {
    pipe(A, &["apply", "rotate 45"]).fails(2, "should read `rotate 90|180|270`");
    pipe(A, &["apply", "transpose", "missing.sudoku"]).fails(2, "missing.sudoku does not exist");
    pipe(A, &["apply", "add missing.sudoku"]).fails(2, "`missing.sudoku` does not exist");
    pipe(A, &["apply", "transpose", "--write"]).fails(2, "can't be rewritten");
    pipe(A, &["apply", "transpose", "--grid", "2"]).fails(2, "there is no grid 2");
}

#[test]
fn large_grids_are_stepped_in_their_own_symbols() {
    let solved = pipe(pipe("", &["generate", "--size", "16", "--seed", "1"]).ok(), &["solve"]).ok();
    let hex: String =
        solved.split(',').map(|value| format!("{:X}", value.parse::<u8>().unwrap() - 1)).collect();
    assert!(applied("normalize row 1", &hex).starts_with("0123456789ABCDEF"));
    assert!(applied("normalize row 1; swap digits 0 F", &hex).starts_with("F123456789ABCDE0"));
    assert!(
        applied("normalize row 1 to 16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1", &framed(&solved))
            .starts_with("16 15 14 13 | 12 11 10  9 |  8  7")
    );
}

#[test]
fn pencil_marks_move_with_their_cell_and_digit() {
    let marks = "1  234 24 3\n34 2   1  34\n2  13  34 14\n34 14  23 12\n";
    assert_eq!(
        applied("swap digits 1 4; swap rows 1 2", marks),
        "13 2   4  13\n4  123 12 3\n2  34  13 14\n13 14  23 24"
    );
    let sadman = "[State]\n1...\n....\n....\n....\n[PencilMarks]\n,23,,\n,,,\n,,,\n,,,\n";
    assert!(
        applied("transpose; swap digits 3 4", sadman)
            .ends_with("[PencilMarks]\n,,,\n24,,,\n,,,\n,,,")
    );
}
