//! Examples of reading: the layouts and mistakes that the composed texts don't cover.

use super::{blocks, grids, problems};
use sudoku_ls::sudoku::Shape;

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// A line for each row of the puzzle, written from the row's number and its nine cells.
fn rows(write: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| write(row + 1, &PUZZLE[row * 9..][..9]) + "\n").collect()
}

/// The cells of a row with a separator between them, and with `empty` for each `.`.
fn cells(row: &str, separator: &str, empty: &str) -> String {
    let cells: Vec<String> = row.chars().map(String::from).collect();
    cells.join(separator).replace('.', empty)
}

fn spaced(row: &str) -> String {
    cells(row, " ", ".")
}

fn compact() -> String {
    rows(|_, row| row.into())
}

/// Each grid of a text, on one line.
fn read(text: &str) -> Vec<String> {
    let describe = |grid| match grid {
        Some(grid) => format!("{grid:?}"),
        None => "unreadable".to_owned(),
    };
    grids(text).into_iter().map(describe).collect()
}

#[test]
fn one_puzzle_in_many_guises() {
    let guises = [unusual_cells(), labelled(), among_other_text(), tables(), code(), one_line()];
    let mut misread = Vec::new();
    for text in guises.concat() {
        if read(&text) != [PUZZLE] {
            misread.push(format!("{:?} {:?}\n{text}", read(&text), problems(&text)));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

fn unusual_cells() -> Vec<String> {
    vec![
        // Spaces as empty cells, after an editor has trimmed the lines.
        rows(|_, row| cells(row, "", " ").trim_end().into()),
        rows(|_, row| cells(row, " ", " ").trim_end().into()),
        // Copied from a web page.
        rows(|_, row| cells(row, "\u{a0}", "·")),
    ]
}

fn labelled() -> Vec<String> {
    let numbered = rows(|number, row| format!("{number} {}", spaced(row)));
    vec![
        rows(|number, row| format!("{number} {} {number}", spaced(row))),
        rows(|number, row| format!("Row {number}: {}", spaced(row))),
        format!("  1 2 3 4 5 6 7 8 9\n{numbered}"),
        format!("1 2 3 4 5 6 7 8 9\n{}", rows(|_, row| spaced(row))),
    ]
}

fn among_other_text() -> Vec<String> {
    let after_row = |wanted: usize, added: &str| {
        rows(|number, row| if number == wanted { format!("{row}{added}") } else { row.into() })
    };
    vec![
        rows(|number, row| format!("{row} # row {number}")),
        after_row(2, "  tricky start"),
        after_row(4, "\n# 123456789"),
        rows(|_, row| format!("{row}\n")),
        format!("2024-01-15\n{}12345\n", compact()),
        format!("9\n{}", compact()),
        format!("9 9\n{}", rows(|_, row| spaced(row))),
        format!("Title\n=====\n{}---------\n", compact()),
        // A byte order mark, and DOS's end of file.
        format!("\u{feff}{}\u{1a}", compact()),
    ]
}

/// As spreadsheets, data frames and Markdown have them.
fn tables() -> Vec<String> {
    let csv = rows(|_, row| cells(row, ",", ""));
    let numbered_csv = rows(|number, row| format!("{number},{}", cells(row, ",", "")));
    let quoted_csv = rows(|_, row| format!("\"{}\"", cells(row, "\";\"", "")));
    let floats = |end: &str, empty: &str| {
        let float = |cell| match cell {
            '.' => format!("{empty}{end}"),
            digit => format!("{digit}.0{end}"),
        };
        rows(|_, row| row.chars().map(float).collect())
    };
    let header = "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|";
    vec![
        format!(",1,2,3,4,5,6,7,8,9\n{numbered_csv}"),
        format!("Puzzle 1,,,,,,,,\n,,,,,,,,\n{csv},,,,,,,,\n"),
        format!("sep=;\n{quoted_csv}"),
        floats(",", ""),
        floats(" ", "NaN"),
        format!("{header}\n{}", rows(|_, row| format!("| {} |", cells(row, " | ", " ")))),
    ]
}

/// Lists in Python, JSON and C.
fn code() -> Vec<String> {
    let list = |row: &str| cells(row, ", ", "0");
    let python = rows(|number, row| match number {
        1 => format!("board = [[{}],", list(row)),
        9 => format!("         [{}]]", list(row)),
        _ => format!("         [{}],", list(row)),
    });
    let lists_on_one_line = rows(|_, row| format!("[{}],", list(row))).replace('\n', "");
    let cell_a_line = rows(|_, row| format!("  [\n    {}\n  ],", cells(row, ",\n    ", "0")));
    vec![
        python,
        format!("{{\"id\": 7, \"grid\": [{lists_on_one_line}]}}"),
        format!("[\n{cell_a_line}]\n"),
        format!("[\n{}]\n", rows(|_, row| format!("  [{}],", cells(row, ", ", "null")))),
        format!("[\n{}]\n", rows(|_, row| format!("  \"{row}\","))),
        format!("int grid[9][9] = {{{}}};", rows(|_, row| format!("{{{}}},", list(row)))),
    ]
}

fn one_line() -> Vec<String> {
    vec![
        format!("{{\"puzzle\": \"{PUZZLE}\", \"rating\": 1.2}}"),
        format!("https://example.org/play?puzzle={PUZZLE}"),
        compact().replace('\n', "/"),
        format!("d41d8cd98f00b204e9800998ecf8427e {PUZZLE} 1234567890123456"),
    ]
}

#[test]
fn grids_may_follow_each_other_without_a_gap() {
    assert_eq!(read(&compact().repeat(70)), [PUZZLE; 70]);
    assert_eq!(
        read(&(1..=3).map(|number| format!("{number}\n{}", compact())).collect::<String>()),
        [PUZZLE; 3]
    );
    assert_eq!(read(&format!("{PUZZLE},{PUZZLE}\n")), [PUZZLE; 2]);
    assert_eq!(
        read("1234,1.....2..3.....4,1243342143122134"),
        ["1.....2..3.....4", "1243342143122134"]
    );
    assert_eq!(read(&"1234341221434321\n".repeat(100)), ["1234341221434321"; 100]);
}

#[test]
fn a_half_typed_row_gets_one_error_and_hides_nothing() {
    let cases = [
        ("7...", "row-length: row 5 has 4 cells, not 9"),
        ("77.......8", "row-length: row 5 has 10 cells, not 9"),
        ("7...q...8", "bad-cell: `q` in r5c5 is neither a digit (1 to 9) nor an empty cell"),
        ("7 oops", "row-length: row 5 has 5 cells, not 9"),
    ];
    for (typed, problem) in cases {
        let text = format!("{}\n{}", compact().replace("7.......8", typed), compact());
        assert_eq!(problems(&text), [problem]);
        assert_eq!(read(&text), ["unreadable", PUZZLE]);
        assert!(blocks(&text)[0].body(0).unwrap().grid().clue_count() >= 30);
    }
    assert_eq!(
        problems(&compact().replace("..3.2.6..", "..3")),
        ["row-length: row 1 has 3 cells, not 9"]
    );
    assert_eq!(
        problems(&compact().replace("..5.1.3..", "..5")),
        ["row-length: row 9 has 3 cells, not 9"]
    );
}

#[test]
fn what_nearly_is_a_grid_is_an_error() {
    assert_eq!(problems(&format!("{PUZZLE}5")), ["row-length: this line has 82 cells, not 81"]);
    assert_eq!(
        problems(&format!("{PUZZLE}\n{}", &PUZZLE[..20])),
        ["row-length: this line has 20 cells, not 81"]
    );
    let eight_rows = compact().replace("..3.2.6..\n", "");
    assert_eq!(
        problems(&format!("{eight_rows}\n{}", compact())),
        ["row-count: this grid has 8 rows, not 9"]
    );
    assert_eq!(problems(&(compact() + "1........")), ["row-count: this grid has 10 rows, not 9"]);
    assert!(
        problems(&(eight_rows + &compact().repeat(2)))[0]
            .starts_with("row-count: these 26 rows don't make whole grids of 9")
    );
    assert!(problems(&rows(|_, row| row[1..].into()))[0].contains("9 rows have 8 cells each"));
}

#[test]
fn prose_is_left_alone() {
    let text = "Sudoku notes, 2024\n\n\
        The 9x9 grid has 81 cells; 17 clues are the least.\n\
        1. Scan rows\n2. Scan boxes\n3. Guess\n4. Check\n\n\
        ------\nTHE END\nsee r1c1 r2c2 r3c3\n";
    assert_eq!((read(text), problems(text)), (vec![], vec![]));
}

#[test]
fn two_readings_are_settled_by_a_declaration() {
    let small = "1234341221434321\n".repeat(16);
    assert!(
        problems(&small)[0].starts_with(
            "ambiguous-layout: these lines could be one 16×16 grid or sixteen 4×4 grids"
        )
    );
    assert_eq!(
        (grids(&format!("@size 4\n{small}")).len(), grids(&format!("@size 16\n{small}")).len()),
        (16, 1)
    );
    let neither = "A1..............\n".to_owned() + &"................\n".repeat(15);
    assert!(
        problems(&neither)[0].starts_with("ambiguous-layout: this grid has neither a 0 nor a G")
    );
    assert!(read(&format!("@symbols 0123456789ABCDEF\n{neither}"))[0].starts_with("b2.."));
}

#[test]
fn sections_come_from_a_declaration_the_frame_or_a_header() {
    let shape = |text: &str| grids(text)[0].as_ref().unwrap().shape();
    let plain = "1 . . . . .\n".repeat(6);
    let three_rows = "1 . . . . .\n".repeat(3);
    let tall = Shape::new(3, 2).unwrap();
    assert_eq!(shape(&plain), Shape::new(2, 3).unwrap());
    assert_eq!(shape(&format!("@sections 3x2\n{plain}")), tall);
    assert_eq!(shape(&format!("3 2\n{plain}")), tall);
    assert_eq!(shape(&"1 . | . . | . .\n".repeat(6)), tall);
    assert_eq!(shape(&format!("{three_rows}\n{three_rows}")), tall);
}

#[test]
fn steps_belong_to_the_grid_below_or_else_the_one_above() {
    // How many grids and how many steps each block has. `G` stands for a grid.
    let owners = |text: &str| {
        let mut counts = Vec::new();
        for block in blocks(&text.replace('G', PUZZLE)) {
            let steps: usize = block.scripts().map(|script| script.steps.len()).sum();
            if !block.grids.is_empty() || steps > 0 {
                counts.push((block.grids.len(), steps));
            }
        }
        counts
    };
    assert_eq!(owners("G\n@transpose\n# note\nG\n"), [(1, 0), (1, 1)]);
    assert_eq!(owners("G\n@transpose; fill\n\nG\n"), [(1, 2), (1, 0)]);
    assert_eq!(owners("G\n@from 1\n@fill\n\nG\n"), [(1, 0), (0, 2), (1, 0)]);
    assert!(
        problems(&format!("{PUZZLE}\n\n@fill\n\n{PUZZLE}"))[0]
            .starts_with("bad-step: these steps belong to no grid")
    );
}

#[test]
fn a_line_past_the_limit_gets_one_error_and_reading_goes_on() {
    let text = format!("{}\n{PUZZLE}\n", "1".repeat(3 << 20));
    assert_eq!(
        problems(&text),
        ["limit: this line is longer than the limit of 1 MiB, and is not read"]
    );
    assert_eq!(read(&text), [PUZZLE]);
}

const SMALL: &str = "1.....2..3.....4";

#[test]
fn minus_one_is_never_cut_in_two() {
    assert_eq!(read("4  3  2 -1\n1  2 -1  3\n2 -1  3  4\n3 -1  1  2\n"), ["432.12.32.343.12"]);
    let five_rows = format!("   1  2    4  3\n   4 -1    1  2\n{}", "  -1 -1   -1 -1\n".repeat(3));
    assert_eq!(problems(&five_rows), ["row-count: this grid has 5 rows, not 4"]);
    let line = cells(PUZZLE, ",", "-1").replacen(",-1,", ",-,1,", 1);
    assert_eq!(problems(&line), ["row-length: this line has 82 cells, not 81"]);
}

#[test]
fn a_title_turns_no_gap_into_an_empty_cell() {
    let banded = rows(|number, row| {
        let row = row.replace('.', "0");
        let gap = if matches!(number, 3 | 6) { "\n" } else { "" };
        format!("{} {} {}{gap}", &row[..3], &row[3..6], &row[6..])
    });
    assert_eq!(read(&format!("17\n{banded}")), [PUZZLE]);
}

#[test]
fn other_forms_of_one_grid() {
    let forms = [
        "| 1 # | # # |\n| # # | 2 # |\n| # 3 | # # |\n| # # | # 4 |",
        "> 1 # # #\n> # # 2 #\n> # 3 # #\n> # # # 4",
        "1 & & & \\\\\n & & 2 & \\\\ \\hline\n & 3 & & \\\\\n & & & 4 \\\\ \\hline",
        "1,<NA>,<NA>,<NA>\n<NA>,<NA>,2,<NA>\n<NA>,3,<NA>,<NA>\n<NA>,<NA>,<NA>,4",
        "1 \\N \\N \\N\n\\N \\N 2 \\N\n\\N 3 \\N \\N\n\\N \\N \\N 4",
        "<row v='1...'/>\n<row v='..2.'/>\n<row v='.3..'/>\n<row v='...4'/>",
        "1,,,  <- here\n,,2,   2 left\n,3,, % note\n,,,4 (row 4)",
        "1 . . . /* x */\n. . 2 .   3 left\n. 3 . .\n. . . 4",
        "1,1=1\n2,3=2\n3,2=3\n4,4=4",
        "1 1: 1\n2 3: 2\n3 2: 3\n4 4: 4",
        "| 1 | 1 | 1 |\n| 2 | 3 | 2 |\n| 3 | 2 | 3 |\n| 4 | 4 | 4 |",
    ];
    for text in forms {
        assert_eq!((read(text), problems(text)), (vec![SMALL.into()], vec![]), "{text}");
    }
}

#[test]
fn other_forms_of_two_grids() {
    let twice = |gutter: &str, write: fn(&str) -> String| {
        rows(|_, row| [write(row), write(row)].join(gutter))
    };
    let forms = [
        twice("  ->  ", spaced),
        twice("     ", |row| cells(row, " ", "+")),
        twice(",", |row| cells(row, ",", "0")),
    ];
    for text in forms {
        assert_eq!(read(&text), [PUZZLE; 2], "{text}");
    }
    let frame = "+-----+-----+\n| 1   |     |\n|     | 2   |\n+-----+-----+\n|   3 |     |\n|     |   4 |\n";
    assert_eq!(read(&format!("{frame}{frame}+-----+-----+")), [SMALL; 2]);
}

#[test]
fn pencil_marks_may_be_lists() {
    let marks = |text: &str| blocks(text)[0].intact(0).map(|body| body.puzzle.clone());
    let plain = marks(&rows(|_, row| cells(row, " ", "147")));
    assert!(plain.is_some());
    for (separator, list) in
        [(" ", "{1,4,7}"), (",", "[1, 4, 7]"), ("", "(1 4 7)"), (" | ", "1,4,7"), (" ", "1/4/7")]
    {
        let text = rows(|_, row| cells(row, separator, list));
        assert!(marks(&text) == plain, "{text}");
    }
    assert!(marks(&cells(PUZZLE, " ", "{1,4,7}")) == plain);
}

#[test]
fn boxes_of_pencil_marks_get_one_error() {
    let text = rows(|_, row| {
        let line = |marks: &str| {
            let drawn = |cell| if cell == '.' { marks } else { "   " };
            format!("|{}|", row.chars().map(drawn).collect::<Vec<_>>().join("|"))
        };
        [line("12 "), line(" 5 "), line("7 9"), "+---".repeat(9) + "+"].join("\n")
    });
    assert_eq!(read(&format!("{text}\n{}", compact())), ["unreadable", PUZZLE]);
    assert!(problems(&text)[0].contains("each cell here is a 3×3 box of pencil marks"));
}

#[test]
fn a_split_or_joined_line_is_reported() {
    let split =
        format!("{}\n{}", spaced(&PUZZLE[..40]), cells(&PUZZLE[40..], " ", ".")).replace('.', "0");
    assert!(problems(&split)[0].starts_with("row-length: these 2 lines hold 81 cells, but not as"));
    for text in
        ["1000\n0020;0300\n0004", "1 0 0 0 0 0 2\n0 0 3 0 0 0 0 0 4", "1___\n__\n2_\n_3__\n___4"]
    {
        assert_eq!((read(text), problems(text).len()), (vec!["unreadable".into()], 1), "{text}");
    }
}

#[test]
fn what_is_left_of_a_grid_takes_no_band_from_the_next() {
    let banded = |gap: &str| {
        rows(|number, row| format!("{row}{}", if matches!(number, 3 | 6) { gap } else { "" }))
    };
    let (spaced, ruled) = (banded("\n"), banded("\n===+=+==="));
    let cases = [
        (&spaced, "..3.2.6..\n", "..3.2.6..#"),
        (&spaced, "..81.29..\n", "..81.29..;"),
        (&spaced, "7.......8", "7...\n....8"),
        (&ruled, "===+=+===", "===+=+=5="),
        (&ruled, "..18.64..", "@transpose"),
    ];
    for (grid, written, typed) in cases {
        let text = format!("{}\n{grid}\n{grid}", grid.replacen(written, typed, 1));
        let read = read(&text);
        assert!(read.ends_with(&[PUZZLE.into(), PUZZLE.into()]), "{text}");
        assert!(read.iter().all(|grid| grid == PUZZLE || grid == "unreadable"), "{text}");
        assert!(!problems(&text).is_empty(), "{text}");
    }
}

#[test]
fn no_row_is_dropped_as_a_border_or_a_date() {
    let tildes = "~,~,~,~\n~,~,~,~\n4,2,3,1\n~,~,~,~\n~,~,~,~\n";
    for text in [tildes, "2 1 3 4\n2 1 3 4\n~ ~ ~ ~\n~ ~ 2 ~\n3 2 ~ 1\n"] {
        assert_eq!(problems(text), ["row-count: this grid has 5 rows, not 4"]);
    }
    assert_eq!(
        problems(&format!("5217.4.83\n{}", compact())),
        ["row-count: this grid has 10 rows, not 9"]
    );
}

#[test]
fn digits_that_happen_to_count_up_are_no_labels() {
    let text = "3,5,4,6,1,0\n1,6,2,0,3,4\n2,3,6,1,4,5\n4,1,0,3,2,6\n5,,1,4,0,3\n6,0,3,2,5,1\n";
    assert_eq!(problems(text), ["row-length: row 5 has 5 cells, not 6"]);
}

#[test]
fn a_grid_with_a_stand_in_lends_no_row_to_the_one_above() {
    let sparse = format!("~~~ ~~~ ~~~\n845 673 921\n{}", "~~~ ~~~ ~~~\n".repeat(7));
    let eight_rows =
        rows(|number, row| if number > 1 { format!("> {row}") } else { String::new() });
    assert_eq!(read(&format!("{eight_rows}\n{sparse}")), ["unreadable", &read(&sparse)[0]]);

    let line = "6 4 5 3 1 2 _ _ 1 6 5 4 .4 5 3 _ 6 1 2 1 6 4 3 _ _ 6 4 5 2 3 5 3 2 1 _ 6 (easy)";
    let below = "~~5 142\n241 563\n1~~ 435\n~34 6~~\n452 ~16\n~13 ~5~";
    assert_eq!(read(&format!("{line}\n\n{below}")), ["unreadable", &read(below)[0]]);
}
