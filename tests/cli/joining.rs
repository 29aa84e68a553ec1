//! Printed output is one valid document, however many files it is made of.

use super::*;

const SMALL: &str = "1.....2..3.....4";

/// Each grid with the shape of its sections, in plain digits.
fn grids(text: impl AsRef<[u8]>) -> String {
    let lines = pipe(&text, &["fmt", "--to", "line"]).ok();
    let picture = pipe(&text, &["fmt", "--to", "svg"]).ok();
    let borders = picture.lines().filter(|line| line.starts_with("<path"));
    let shapes: String =
        borders.map(|line| if line.contains(r#"width="3""#) { '#' } else { '-' }).collect();
    format!("{lines}\n{shapes}")
}

/// Prints the files together, and checks that this reads as the files do one by one.
#[track_caller]
fn joined(files: &[&[u8]], flags: &[&str]) -> String {
    let folder = Folder::with(&[]);
    let (mut lines, mut shapes) = (String::new(), String::new());
    for (index, file) in files.iter().enumerate() {
        folder.write(&format!("{index}.sudoku"), file);
        let own = grids(file);
        let (own_lines, own_shapes) = own.rsplit_once('\n').unwrap();
        lines += &format!("{own_lines}\n");
        shapes += own_shapes;
    }
    let output = folder.run(&[&["fmt", "."], flags].concat()).ok();
    assert_eq!(grids(&output), lines + &shapes, "{flags:?}\n{output}");
    output
}

#[test]
fn every_layout_gives_the_grids_of_all_files() {
    let utf_16: Vec<u8> = format!("\u{feff}Rätsel\r\n{}", framed(B).replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let marked = format!("\u{feff}{PUZZLE}");
    let rows = b"1...\r..2.\r.3..\r...4\r";
    let files = [A.as_bytes(), marked.as_bytes(), &utf_16, rows, b"1...\n..2.\n.3..\n...4", rows];
    assert!(!joined(&files, &[]).contains('\u{feff}'));
    for layout in ["line", "compact", "spaced", "framed", "unicode", "csv", "json", "markdown"] {
        joined(&files, &["--to", layout]);
    }
    let json: Vec<Vec<Vec<u8>>> = serde_json::from_str(&joined(&files, &["--to", "json"])).unwrap();
    assert_eq!(json.len(), files.len());
}

#[test]
fn pictures_share_one_sheet() {
    let folder = Folder::with(&[("a.sudoku", A), ("b.sudoku", B)]);
    let sheet = folder.run(&["fmt", "--to", "svg", "a.sudoku", "b.sudoku"]).ok();
    assert_eq!(sheet, pipe(format!("{A}\n{B}"), &["fmt", "--to", "svg"]).ok());
}

#[test]
fn collections_join_without_a_gap() {
    assert_eq!(joined(&[A.as_bytes(), B.as_bytes()], &[]), format!("{A}\n{B}"));
}

#[test]
fn declarations_stay_with_their_file() {
    let letters = "@symbols ABCD\nA.....B..C.....D\n";
    assert_eq!(
        joined(&[letters.as_bytes(), SMALL.as_bytes()], &[]),
        format!("{letters}\n@ # 1.sudoku\n@symbols 1234\n{SMALL}")
    );

    let six = pipe("", &["generate", "--size", "6", "--seed", "1"]).ok();
    let sixteen = "1234............\n".to_owned() + &"................\n".repeat(15);
    let files = [
        format!("@symbols 987654321\n{A}"),
        format!("@sections 3x2\n{six}"),
        format!("@size 16\n{sixteen}"),
        format!("@size 4\n{sixteen}"),
        letters.into(),
        format!("{B}\n{PUZZLE}\n{six}\n\n[S]\n{SMALL}\n"),
        "1 23 4 23\n4 23 1 23\n2 14 3 14\n3 14 2 14\n".into(),
        format!("@symbols 0123456789ABCDEF\n{}", sixteen.replace('4', "F")),
        framed(&format!("16,12{}", ",.".repeat(254))),
    ];
    let mut files: Vec<&[u8]> = files.iter().map(|file| file.as_bytes()).collect();
    for _ in 0..2 {
        joined(&files, &[]);
        joined(&files, &["--to", "framed"]);
        files.reverse();
    }
}

#[test]
fn small_lines_do_not_add_up_to_a_large_grid() {
    for (lines, files) in [(8, 2), (4, 4), (2, 8)] {
        let file = format!("{SMALL}\n").repeat(lines);
        joined(&vec![file.as_bytes(); files], &[]);
    }
}

#[test]
fn rows_do_not_reach_across_files() {
    let fields = "1;;;\n;;2;\n\n;3;;\n;;;4\n";
    let commented = "1 . . .\n. . 2 .\n;ok\n. 3 . .\n. . . 4\n";
    let twelve: String = (0..12).map(|row| format!("{}{}\n", row + 1, " .".repeat(11))).collect();
    let files = [fields, commented, &twelve, &twelve, fields].map(str::as_bytes);
    assert_eq!(joined(&files, &[]).matches("\n\n@ # ").count(), files.len() - 1);
}

#[test]
fn json_stays_valid_around_a_bad_file_or_grid() {
    let folder = Folder::with(&[("a.sudoku", &format!("{A}\n{}\n", &B[1..])), ("c.sudoku", B)]);
    let ran = folder.run(&["fmt", "--to", "json", "a.sudoku", "missing.sudoku", "c.sudoku"]);
    let json: Vec<serde_json::Value> =
        serde_json::from_str(&ran.fails(2, "missing.sudoku").out).unwrap();
    assert!(json[0].is_array() && json[1] == B[1..] && json[2].is_array(), "{json:?}");
}

#[test]
fn json_strings_read_back_or_are_refused() {
    let symbols = "a\u{301}\u{200b}c";
    let rows = "a \u{301} . .\n. . a .\n. \u{200b} . .\n. . . c\n";
    let json = pipe(rows, &["fmt", "--to", "json", "--symbols", symbols]).ok();
    let parsed: Vec<Vec<String>> = serde_json::from_str(&json).unwrap();
    assert_eq!(parsed[0], ["a", "\u{301}", ".", "."]);
    let read_back = pipe(json, &["fmt", "--to", "line", "--symbols", symbols]).ok();
    assert_eq!(read_back, "12....1..3.....4");

    let ran = pipe("@symbols a\\bc\na\\..\n..a.\n.b..\n...c\n", &["fmt", "--to", "json"]);
    assert_eq!(ran.fails(1, "would not read back from JSON").out, "");
}
