//! Layouts and mistakes that the composed ones don't cover.

use super::{blocks, grids, problems};
use sudoku_ls::sudoku::Shape;

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

fn rows(write: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| write(row + 1, &PUZZLE[row * 9..][..9]) + "\n").collect()
}

fn joined(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

fn compact() -> String {
    rows(|_, row| row.into())
}

fn read(text: &str) -> Vec<String> {
    grids(text)
        .into_iter()
        .map(|grid| grid.map_or("unreadable".into(), |grid| format!("{grid:?}")))
        .collect()
}

#[test]
fn one_puzzle_in_many_guises() {
    let list = |row: &str| joined(row, ", ").replace('.', "0");
    let fields = |row: &str, separator| joined(row, separator).replace('.', "");
    let guises = [
        rows(|_, row| row.replace('.', " ").trim_end().into()),
        rows(|_, row| joined(row, " ").replace('.', " ").trim_end().into()),
        rows(|number, row| format!("{number} {} {number}", joined(row, " "))),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &rows(|number, row| format!("{number} {}", joined(row, " "))),
        "1 2 3 4 5 6 7 8 9\n".to_owned() + &rows(|_, row| joined(row, " ")),
        ",1,2,3,4,5,6,7,8,9\n".to_owned()
            + &rows(|number, row| format!("{number},{}", fields(row, ","))),
        "Puzzle 1,,,,,,,,\n,,,,,,,,\n".to_owned() + &rows(|_, row| fields(row, ",")) + ",,,,,,,,\n",
        "sep=;\n".to_owned() + &rows(|_, row| format!("\"{}\"", fields(row, "\";\""))),
        rows(|number, row| format!("{row} # row {number}")),
        rows(|number, row| format!("{row}{}", if number == 2 { "  tricky start" } else { "" })),
        rows(|_, row| format!("{row}\n")),
        rows(|number, row| format!("{row}{}", if number == 4 { "\n# 123456789" } else { "" })),
        rows(|number, row| {
            format!(
                "{}[{}]{}",
                if number == 1 { "board = [" } else { "         " },
                list(row),
                if number == 9 { "]" } else { "," }
            )
        }),
        format!(
            "{{\"id\": 7, \"grid\": [{}]}}",
            rows(|_, row| format!("[{}],", list(row))).replace('\n', "")
        ),
        format!(
            "[\n{}]\n",
            rows(|_, row| format!("  [\n    {}\n  ],", joined(row, ",\n    ").replace('.', "0")))
        ),
        format!(
            "[\n{}]\n",
            rows(|_, row| format!("  [{}],", joined(row, ", ").replace('.', "null")))
        ),
        format!("[\n{}]\n", rows(|_, row| format!("  \"{row}\","))),
        format!("{{\"puzzle\": \"{PUZZLE}\", \"rating\": 1.2}}"),
        format!("https://example.org/play?puzzle={PUZZLE}"),
        rows(|_, row| format!("{row}/")).replace('\n', ""),
        format!("d41d8cd98f00b204e9800998ecf8427e {PUZZLE} 1234567890123456"),
        "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n".to_owned()
            + &rows(|_, row| format!("| {} |", joined(row, " | ").replace('.', " "))),
        format!("2024-01-15\n{}12345\n", compact()),
        format!("9\n{}", compact()),
        rows(|number, row| format!("Row {number}: {}", joined(row, " "))),
        format!("int grid[9][9] = {{{}}};", rows(|_, row| format!("{{{}}},", list(row)))),
        rows(|_, row| {
            row.chars().map(|cell| format!("{cell}.0,")).collect::<String>().replace("..0", "")
        }),
        rows(|_, row| {
            row.chars().map(|cell| format!("{cell}.0 ")).collect::<String>().replace("..0", "NaN")
        }),
        format!("9 9\n{}", rows(|_, row| joined(row, " "))),
        format!("Title\n=====\n{}---------\n", compact()),
        format!("\u{feff}{}\u{1a}", compact()),
        rows(|_, row| joined(row, "\u{a0}").replace('.', "·")),
    ];
    let wrong: Vec<String> = guises
        .iter()
        .filter(|text| read(text) != [PUZZLE])
        .map(|text| format!("{:?} {:?}\n{text}", read(text), problems(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
        assert!(blocks(&text)[0].body(0).unwrap().grid.clue_count() >= 30);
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
    assert_eq!(
        problems(&format!("{}\n{}", &compact()[10..], compact())),
        ["row-count: this grid has 8 rows, not 9"]
    );
    assert_eq!(problems(&(compact() + "1........")), ["row-count: this grid has 10 rows, not 9"]);
    assert!(
        problems(&compact().repeat(3)[10..])[0]
            .starts_with("row-count: these 26 rows don't make whole grids of 9")
    );
    assert!(problems(&rows(|_, row| row[1..].into()))[0].contains("9 rows have 8 cells each"));
}

#[test]
fn prose_is_left_alone() {
    let text = "Sudoku notes, 2024\n\nThe 9x9 grid has 81 cells; 17 clues are the least.\n1. Scan rows\n2. Scan boxes\n3. Guess\n4. Check\n\n------\nTHE END\nsee r1c1 r2c2 r3c3\n";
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
    let (plain, tall) = ("1 . . . . .\n".repeat(6), Shape::new(3, 2).unwrap());
    assert_eq!(shape(&plain), Shape::new(2, 3).unwrap());
    assert_eq!(shape(&format!("@sections 3x2\n{plain}")), tall);
    assert_eq!(shape(&format!("3 2\n{plain}")), tall);
    assert_eq!(shape(&"1 . | . . | . .\n".repeat(6)), tall);
    assert_eq!(shape(&format!("{0}\n{0}", &plain[..36])), tall);
}

#[test]
fn steps_belong_to_the_grid_below_or_else_the_one_above() {
    let owners = |text: &str| {
        let steps = |block: &sudoku_ls::syntax::Block| {
            (block.grids.len(), block.scripts().map(|script| script.steps.len()).sum::<usize>())
        };
        blocks(&text.replace('G', PUZZLE))
            .iter()
            .map(steps)
            .filter(|&found| found != (0, 0))
            .collect::<Vec<_>>()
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
