//! `fmt`, and what `--write` keeps.

use super::*;

#[test]
fn write_keeps_the_encoding_and_the_line_ends() {
    let text =
        |grid: &str, end: &str| format!("Rätsel\n{}", framed(grid).trim_end()).replace('\n', end);
    let encodings: [fn(String) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    let (folder, turned) = (Folder::with(&[]), applied("transpose", PUZZLE));
    for (encode, end) in
        encodings.into_iter().flat_map(|encode| ["\n", "\r\n", "\r"].map(|end| (encode, end)))
    {
        folder.write("a.sudoku", encode(text(PUZZLE, end)));
        assert_eq!(folder.run(&["apply", "transpose", "a.sudoku", "--write"]).ok(), "");
        assert_eq!(fs::read(folder.path("a.sudoku")).unwrap(), encode(text(&turned, end)));
    }
    folder
        .run(&["fmt", "--to", "unicode", "--write", "a.sudoku"])
        .fails(1, "its encoding, windows-1252, lacks characters");
}

#[test]
fn write_with_one_grid_keeps_the_rest() {
    let folder = Folder::with(&[("a.sudoku", &format!("# mine\n{A}\n[B]\n{B} # b\n1234\n"))]);
    folder.run(&["apply", "from 1", "a.sudoku", "--grid", "B", "--write"]).ok();
    assert_eq!(folder.read("a.sudoku"), format!("# mine\n{A}\n[B]\n{A} # b\n1234\n"));
}

#[test]
fn nothing_is_written_if_a_step_fails_or_something_would_be_lost() {
    let cases: [(String, &[&str], &str); 6] = [
        (format!("{A}\n{TYPO}\n"), &["apply", "normalize row 1"], "not every grid could be done"),
        (
            format!("[A]\n{A}\n"),
            &["fmt", "--to", "line"],
            "this layout would lose the text on line 1",
        ),
        (
            format!("{A}\n{B} 2.6\n"),
            &["fmt", "--to", "csv"],
            "this layout would lose the text on line 2",
        ),
        (
            "1 23 24 3\n34 2 1 34\n2 13 34 14\n34 14 23 12\n".into(),
            &["fmt", "--to", "compact"],
            "would lose the pencil marks",
        ),
        (
            "1 . | . . | . .\n".repeat(6),
            &["fmt", "--to", "compact"],
            "would not read back the same",
        ),
        (
            "1...\n....\n....\n....\n\n".repeat(16),
            &["fmt", "--to", "line"],
            "would not read back the same",
        ),
    ];
    for (text, arguments, reason) in cases {
        let folder = Folder::with(&[("a.sudoku", &text)]);
        folder.run(&[arguments, &["a.sudoku", "--write"]].concat()).fails(1, reason);
        assert_eq!(
            (folder.read("a.sudoku"), fs::read_dir(folder.path("")).unwrap().count()),
            (text, 1)
        );
    }
}

#[test]
fn every_layout_converts_to_every_other() {
    let lines = format!("{PUZZLE}\r\n{A}\r\n12..........3..4");
    let folder = Folder::with(&[("a.sudoku", &lines)]);
    let layouts = ["compact", "spaced", "framed", "unicode", "csv", "json", "markdown"];
    for layout in layouts
        .iter()
        .flat_map(|first| layouts.iter().flat_map(move |second| [first, second]))
        .chain(&["line"])
    {
        folder.run(&["fmt", "--to", layout, "--write", "a.sudoku"]).ok();
        assert_eq!(
            folder.run(&["fmt", "--to", layout, "--check", "a.sudoku"]).ok(),
            "",
            "{layout}"
        );
    }
    assert_eq!(folder.read("a.sudoku"), lines);
    let json: Vec<Vec<Vec<u8>>> =
        serde_json::from_str(&pipe(&lines, &["fmt", "--to", "json"]).ok()).unwrap();
    assert_eq!((json.len(), &json[2][3][..]), (3, &[3, 0, 0, 4][..]));
}

#[test]
fn converting_keeps_names_steps_and_remarks() {
    let converted =
        pipe("[A]\n@transpose\nid7 12..........3..4 # mine\n", &["fmt", "--to", "compact"]).ok();
    assert_eq!(converted, "[A]\n@transpose\n# id7 # mine\n12..\n....\n....\n3..4");
}

#[test]
fn fmt_aligns_within_the_layout() {
    let tidy = framed(PUZZLE);
    let folder = Folder::with(&[("a.sudoku", &tidy.replacen(". . 3 | . 2", ".  .3|.   2", 1))]);
    folder.run(&["fmt", "--check", "a.sudoku"]).fails(1, "a.sudoku would change");
    folder.run(&["fmt", "--write", "."]).ok();
    assert_eq!(folder.read("a.sudoku"), tidy);
    assert_eq!(pipe(&PUZZLE[1..], &["fmt"]).fails(1, "80 cells, not 81").out, PUZZLE[1..]);
}

#[test]
fn svg_keeps_symbols_as_text() {
    let picture =
        pipe("@symbols <&ab\n[A]\n<&..\n....\n....\n...a\n", &["fmt", "--to", "svg"]).ok();
    assert!(
        picture.starts_with("<svg ")
            && [">&lt;<", ">&amp;<", ">A<"].iter().all(|text| picture.contains(text)),
        "{picture}"
    );
}

#[cfg(unix)]
#[test]
fn links_stay_links_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real/a.sudoku", A)]);
    fs::set_permissions(folder.path("real/a.sudoku"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real/a.sudoku", folder.path("link.sudoku")).unwrap();
    folder.run(&["apply", "normalize", "link.sudoku", "--write"]).ok();
    assert!(
        folder.path("link.sudoku").is_symlink()
            && folder.read("real/a.sudoku").starts_with("123456789")
    );
    assert_eq!(
        fs::metadata(folder.path("real/a.sudoku")).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

/// A limit on the size of files stands in for a full disk; without the trap, it kills the process in mid-write.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_old_file_whole() {
    let text = format!("{A}\n").repeat(2000);
    for (trap, status) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let folder = Folder::with(&[("a.sudoku", &text)]);
        let script = format!(
            "{trap} ulimit -c 0; ulimit -f 20; exec \"$0\" apply transpose a.sudoku --write"
        );
        let ran = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_sudoku-ls")])
            .current_dir(&folder.0)
            .output()
            .unwrap();
        assert_eq!((ran.status.code(), folder.read("a.sudoku")), (status, text.clone()));
    }
}
