//! `.sdx` files: placed digits have a `u`, and cells stay one blank apart.

use super::*;

/// Its columns happen to be lined up.
const FRESH: &str = "1 23 4 23\n4 23 1 23\n2 14 3 14\n3 14 2 14\n";
const STARTED: &str = "1 24 34 3\n34 4 u2 13\n24 3 u1 12\n2 12 13 4\n";

/// A line of digits and dots as the rows of an `.sdx` file, with all marks in each empty cell.
fn sdx(line: &str) -> String {
    let size = line.len().isqrt();
    let cell = |c: char| if c == '.' { "123456789"[..size].into() } else { c.to_string() };
    let cells: Vec<String> = line.chars().map(cell).collect();
    cells.chunks(size).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn placed_digits_get_a_u_though_the_grid_has_none_yet() {
    let puzzle = sdx("1.....2..3.....4");
    for step in ["solve", "fill", "transpose; solve; transpose"] {
        assert_eq!(
            applied(step, &puzzle),
            "1 u2 u4 u3\nu3 u4 2 u1\nu4 3 u1 u2\nu2 u1 u3 4",
            "{step}"
        );
    }
}

#[test]
fn cells_stay_one_blank_apart() {
    assert_eq!(applied("swap columns 1 2", FRESH), "23 1 4 23\n23 4 1 23\n14 2 3 14\n14 3 2 14");
    assert_eq!(applied("transpose", FRESH), "1 4 2 3\n23 23 14 14\n4 1 3 2\n23 23 14 14");
    assert_eq!(applied("transpose; transpose", STARTED), STARTED.trim_end());
}

#[test]
fn a_filled_in_grid_reads_back() {
    let puzzles = pipe("", &["generate", "--seed", "1", "--count", "30", "--size", "4"]).ok()
        + "\n"
        + &pipe("", &["generate", "--seed", "1", "--count", "40", "--size", "6"]).ok()
        + "\n"
        + &pipe("", &["generate", "--seed", "1", "--count", "40"]).ok();
    let file: Vec<String> = puzzles.lines().map(sdx).collect();
    let solved = applied("solve", &file.join("\n"));
    assert_eq!(solved.matches('u').count(), puzzles.matches('.').count());
    assert_eq!(pipe(&solved, &["fmt", "--to", "line"]).ok(), pipe(&puzzles, &["solve"]).ok());
    assert!(!applied("rotate 180", &solved).contains("  "));
}

#[test]
fn the_digits_of_another_puzzle_are_givens() {
    let folder = Folder::with(&[("a.sdx", FRESH), ("b.sudoku", "2134341212434321")]);
    assert_eq!(
        folder.run(&["apply", "from b.sudoku", "a.sdx"]).ok(),
        "2 1 3 4\n3 4 1 2\n1 2 4 3\n4 3 2 1"
    );
}

#[test]
fn lined_up_marks_stay_lined_up_and_get_a_u_only_if_they_have_one() {
    let lined_up = "1   234 234 234\n34  4   2   134\n24  3   14  12\n2   12  13  4\n";
    assert_eq!(applied("solve", lined_up).lines().next(), Some("1   2   4   3"));
    let started = lined_up.replace("4   2 ", "u4  2 ");
    assert_eq!(applied("solve", &started).lines().next(), Some("1   u2  u4  u3"));
}

#[test]
fn the_name_of_a_file_tells_where_its_text_does_not() {
    let (plain, marked) = ("1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4\n", sdx("1.....2..3.....4"));
    let folder = Folder::with(&[("a.sdx", plain), ("a.txt", plain), ("b.sdx", &marked)]);
    let first_row = |file| folder.run(&["apply", "solve", file]).ok()[..7].to_owned();
    assert_eq!([first_row("a.sdx"), first_row("a.txt")], ["1 u2 u4", "1 2 4 3"]);
    assert_eq!(folder.run(&["fmt", "b.sdx"]).out, marked);
    assert!(pipe(&marked, &["fmt"]).out.starts_with("1    1234"));
}
