//! Pencil marks on the command line.

use super::*;

/// Its digits have many solutions, and its marks one.
const BY_MARKS: &str = "1 {2} {4} 23\n34 14 2 13\n24 34 14 12\n23 {1} 13 {4}\n";

fn first_row(text: &str) -> &str {
    text.lines().next().unwrap()
}

fn codes(text: &str) -> Vec<String> {
    let report = pipe(text, &["check", "--format", "short", "-"]).out;
    report
        .lines()
        .map(|line| line.split([']', ' ']).take(2).collect::<Vec<_>>().join(" ") + "]")
        .collect()
}

#[test]
fn a_line_becomes_a_frame_as_hodoku_draws_it() {
    let expected = "\
# 17
.----------.----------.
| 1    24  | 34   {3} |
| 34   {4} | 2    13  |
:----------+----------:
| 24   3   | {1}  12  |
| {2}  12  | 13   4   |
'----------'----------'";
    assert_eq!(applied("mark", "17 1.....2..3.....4\n"), expected);
}

#[test]
fn each_line_of_a_list_gets_its_own_frame() {
    let list = format!("{PUZZLE},{SOLUTION}\r\n{PUZZLE}\r\n");
    let folder = Folder::with(&[("a.sudoku", &list)]);
    folder.run(&["apply", "mark", "--write", "a.sudoku"]).ok();
    let lines = folder.run(&["fmt", "--to", "line", "a.sudoku"]).ok();
    assert_eq!(lines, format!("{PUZZLE}\n{SOLUTION}\n{PUZZLE}"));
    assert_eq!(folder.read("a.sudoku").matches("\r\n").count(), 3 * 13 + 1);
}

#[test]
fn moves_change_the_marks_and_keep_the_columns_aligned() {
    let marked = applied("mark", &framed(PUZZLE));
    assert_eq!(first_row(&marked), "45   4578   3  | 49  2     147 | 6   5789  57");
    let eliminated = applied("eliminate 45 r1c2, R1C4", &marked);
    assert_eq!(first_row(&eliminated), "45   78     3  | {9} 2     147 | 6   5789  57");
    let placed = applied("place 4 r1c1", &marked);
    assert_eq!(first_row(&placed), "4    578    3   | {9} 2     17  | 6   5789  57");
    assert_eq!(applied("eliminate 45 r1c2 r1c4", &framed(PUZZLE)), eliminated);
    assert_eq!(applied("place 4 r1c1", PUZZLE), PUZZLE.replacen('.', "4", 1));
}

#[test]
fn a_move_that_cant_be_right_is_refused() {
    for (steps, reason) in [
        ("eliminate 45 r1c1", "it would leave r1c1 without candidates"),
        ("mark; eliminate 5 r1c1; place 4 r1c2", "it would leave r1c1 without candidates"),
        ("place 4 r1c2; place 5 r1c9", "it would leave r1c1 without candidates"),
        ("place 3 r1c1", "with it, 3 appears twice in row 1"),
        ("place 4 r1c3", "r1c3 holds 3 already"),
        ("eliminate 4 r1c3", "r1c3 holds 3 already"),
        ("place 4 r10c1", "there is no row 10"),
        ("eliminate 40 r1c1", "`0` is not one of the digits 1 to 9"),
        ("eliminate 4 r1c1; deduce", "the marks of r1c1 lack its digit"),
    ] {
        assert_eq!(pipe(PUZZLE, &["apply", steps]).fails(1, reason).out, PUZZLE);
    }
    pipe("123....4........", &["apply", "mark"]).fails(1, "it would leave r1c4 without candidates");
    pipe(PUZZLE, &["apply", "place r1c1 4"]).fails(2, "should read `place DIGIT CELL`");
}

#[test]
fn deduce_says_what_it_did() {
    let ran = pipe(PUZZLE, &["apply", "deduce"]);
    assert_eq!(
        ran.err,
        "<stdin>:1: Hidden single (1.2): In section 1, the digit 6 has only one place left, so r2c2 is 6.\n"
    );
    assert_eq!(ran.ok(), applied("mark; place 6 r2c2", PUZZLE));
    assert_eq!(applied("deduce", SOLUTION), SOLUTION);
}

#[test]
fn fill_singles_looks_at_rows_and_columns_too() {
    // The 1s below leave row 1 one place for its own, though section 1 has more.
    let blank = ".........";
    let apart =
        [".456.789.", blank, blank, "....1....", blank, blank, "........1", blank, blank].concat();
    assert!(applied("fill", &apart).starts_with('.'));
    assert!(applied("fill singles", &apart).starts_with('1'));
    assert!(applied("transpose; fill singles", &apart).starts_with('1'));
}

#[test]
fn marks_count_as_clues_where_the_digits_are_too_few() {
    assert_eq!(pipe(BY_MARKS, &["solve"]).ok(), "1243342143122134");
    assert_eq!(pipe(BY_MARKS, &["solve", "--count", "9"]).ok(), "1");
    assert!(pipe(BY_MARKS, &["rate"]).ok().starts_with("1."));
    assert!(!codes(BY_MARKS).iter().any(|code| code.contains("solution")));
    pipe(applied("unmark", BY_MARKS), &["solve"]).fails(1, "");
    // Notes are not believed.
    assert_eq!(pipe(BY_MARKS.replace(" 23\n", " .\n"), &["solve"]).out, "many\n");
    let impossible = BY_MARKS.replace("{2}", "{4}");
    assert!(pipe(impossible, &["check", "-"]).out.contains("no solution within its marks"));
}

#[test]
fn the_rating_stays_while_marks_are_worked_off() {
    let rating = pipe(PUZZLE, &["rate"]).ok();
    assert_eq!(pipe(applied("eliminate 5 r1c1", PUZZLE), &["rate"]).ok(), rating);
}

#[test]
fn check_finds_stale_and_missing_marks() {
    let marked = applied("mark", &framed(PUZZLE));
    assert_eq!(codes(&marked), [""; 0]);
    assert_eq!(codes(&marked.replacen("45 ", "453", 1)), ["<stdin>:1:3: hint[stale-mark]"]);
    assert_eq!(codes(&marked.replacen("4578", "457 ", 1)), ["<stdin>:1:6: warning[missing-mark]"]);
    let notes = marked.replacen("4578", "457 ", 1).replacen("45 ", ".  ", 1);
    assert_eq!(codes(&notes), [""; 0]);
}

#[test]
fn a_conversion_keeps_marks_or_is_refused() {
    let marked = applied("eliminate 5 r1c1", PUZZLE) + "\n";
    let folder = Folder::with(&[("a.sudoku", &marked)]);
    for layout in ["line", "compact", "csv", "json"] {
        let ran = folder.run(&["fmt", "--to", layout, "--write", "a.sudoku"]);
        ran.fails(1, "would lose the pencil marks on line 1");
    }
    for layout in ["spaced", "unicode", "markdown", "framed"] {
        folder.run(&["fmt", "--to", layout, "--write", "a.sudoku"]).ok();
    }
    assert_eq!(folder.read("a.sudoku"), marked);
    let picture = folder.run(&["fmt", "--to", "svg", "a.sudoku"]).ok();
    let digits = marked.matches(|symbol: char| symbol.is_ascii_digit()).count();
    assert_eq!(picture.matches("<text").count(), digits);
}

#[test]
fn a_recipe_with_a_step_on_marks_is_checked_by_its_marks() {
    let recipes = format!("[A]\n{PUZZLE}\n\n@from A; mark\n{PUZZLE}\n\n@from 2; deduce\n");
    let folder = Folder::with(&[("a.sudoku", &recipes)]);
    assert!(folder.run(&["check", "a.sudoku"]).out.contains("differs from its recipe in 49 cells"));
    folder.run(&["check", "--fix", "a.sudoku"]).ok();
    let [marked, deduced] = ["mark", "deduce"].map(|step| applied(step, PUZZLE));
    let expected =
        format!("[A]\n{PUZZLE}\n\n@from A; mark\n{marked}\n\n@from 2; deduce\n{deduced}\n");
    assert_eq!(folder.read("a.sudoku"), expected);
    // Otherwise the marks below a recipe are the user's own.
    assert_eq!(codes(&format!("[A]\n{PUZZLE}\n\n@from A\n{marked}\n")), [""; 0]);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn a_grid_from_a_forum_is_explained_from_its_marks() {
    let explained = pipe(shared("layouts/31-pencil-marks-dotted-rules.txt"), &["explain"]).ok();
    assert!(first_row(&explained).ends_with("so r7c5 and r8c9 can't be 8."), "{explained}");
}
