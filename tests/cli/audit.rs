//! Nothing outside the cells is lost, and no grid beside a changed one is misread.

use super::*;

const ROWS: [&str; 4] = ["1 . . .", ". . 2 .", ". 3 . .", ". . . 4"];

fn made(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/syntax/made/rewriting");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// Each row with the text that goes before and after it.
fn rows_between(margins: [(&str, &str); 4]) -> String {
    ROWS.iter()
        .zip(margins)
        .map(|(row, (before, after))| format!("{before}{row}{after}\n"))
        .collect()
}

#[test]
fn a_conversion_keeps_each_remark_or_is_refused() {
    let none = ("", "");
    let cell_a_line =
        "1.....2..3.....4".chars().map(|cell| format!("{cell}\n")).collect::<String>();
    let cases = [
        (made("comment-on-rule.sudoku"), "// check this band\n", 3),
        (made("short-comment.sudoku"), "# ;ok\n//a\n", 3),
        (rows_between([none, ("", " ok"), none, none]), "# ok\n", 2),
        (rows_between([none, none, ("", " ✓"), none]), "# ✓\n", 3),
        (rows_between([none, ("", " (hard!)"), none, none]), "# (hard!)\n", 2),
        (rows_between([none, none, none, ("", " <-")]), "# <-\n", 4),
        (rows_between([("A ", " #!"), ("B ", ""), ("C ", ""), ("D ", "")]), "#!\n", 1),
        (cell_a_line.replace('2', "2 # here"), "# here\n", 7),
    ];
    for (text, comments, line) in cases {
        let folder = Folder::with(&[("a.sudoku", &text)]);
        let refused = folder.run(&["fmt", "--to", "line", "--write", "a.sudoku"]);
        refused.fails(1, &format!("would lose the text on line {line}\n"));
        assert_eq!(folder.read("a.sudoku"), text);
        folder.run(&["fmt", "--to", "spaced", "--write", "a.sudoku"]).ok();
        assert_eq!(folder.read("a.sudoku"), comments.to_owned() + &rows_between([none; 4]));
    }
}

#[test]
fn labels_and_quote_marks_go_with_their_layout() {
    let labelled = rows_between([("r1 ", ""), ("r2 ", ""), ("r3 ", ""), ("r4 ", "")]);
    for text in [format!("   a b c d\n{labelled}"), rows_between([("> > ", " \\"); 4])] {
        let folder = Folder::with(&[("a.sudoku", &text)]);
        folder.run(&["fmt", "--to", "line", "--write", "a.sudoku"]).ok();
        assert_eq!(folder.read("a.sudoku"), "1.....2..3.....4\n");
    }
}

#[test]
fn placed_digits_are_not_converted_away() {
    let folder = Folder::with(&[("a.sudoku", &made("placed-marks.sudoku"))]);
    folder.run(&["fmt", "--to", "framed", "--write", "a.sudoku"]).fails(1, "marks on line 1");
}

#[test]
fn a_recomputed_grid_leaves_its_neighbours_as_they_read() {
    let folder = Folder::with(&[("a.sudoku", &made("semicolon-fix.sudoku"))]);
    let grids = || folder.run(&["fmt", "--to", "line", "a.sudoku"]).ok();
    assert_eq!(grids(), ".42..24.23144132\n.2...4234.122.3.\n.3..1432..1.3124");
    folder.run(&["check", "--fix", "a.sudoku"]);
    assert_eq!(grids(), ".42..24.23144132\n23144132.42..24.\n.3..1432..1.3124");
}

#[test]
fn a_change_that_would_swallow_the_next_grid_is_refused() {
    // Beside a grid that has digits there, the second line would be its pencil marks.
    let text = "# first\n\n1243342143122134\n,2,4,3,3,4,,1,4,,1,2,2,1,3,\n";
    let folder = Folder::with(&[("a.sudoku", text), ("b.sudoku", "1.....2..3.....4")]);
    let ran = folder.run(&["apply", "from b.sudoku", "--grid", "1", "--write", "a.sudoku"]);
    ran.fails(1, "the grid on line 3 would not read back the same");
    assert_eq!(folder.read("a.sudoku"), text);
}

#[test]
fn places_far_into_a_line_are_exact() {
    let grid = |first| format!("[[{first},0,0,1],[0,0,2,0],[0,3,0,0],[0,0,0,4]]");
    let sound = vec![grid(0); 200].join(",");
    let text = format!("{}[{sound},{},{sound}]\r\n", "# é\r\n".repeat(300), grid(1));
    let place = format!(":301:{}", sound.len() + 5);
    for format in ["text", "short"] {
        let report = pipe(&text, &["check", "--format", format, "-"]).out;
        assert!(report.contains(&format!("{place}\n")) || report.contains(&format!("{place}: w")));
    }
}
