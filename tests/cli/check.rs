//! `check`: its findings, formats and exit statuses.

use super::*;

fn short(text: &str) -> Vec<String> {
    pipe(text, &["check", "--format", "short", "-"])
        .out
        .lines()
        .map(|line| line.trim_start_matches("<stdin>:").into())
        .collect()
}

#[test]
fn the_typo_has_six_warnings() {
    let expected = [
        "1:3: warning[row-conflict]: 2 appears twice in row 1, also at r1c6",
        "1:13: warning[row-conflict]: 2 appears twice in row 1, also at r1c2",
        "1:13: warning[column-conflict]: 2 appears twice in column 6, also at r8c6",
        "1:13: warning[section-conflict]: 2 appears twice in section 2, also at r2c5",
        "2:11: warning[section-conflict]: 2 appears twice in section 2, also at r1c6",
        "10:13: warning[column-conflict]: 2 appears twice in column 6, also at r1c6",
    ];
    assert_eq!(short(&framed(TYPO)), expected);
    let text =
        pipe(framed(TYPO), &["check", "-"]).fails(1, "Checked 1 grid in 1 file: 6 warnings").out;
    assert!(text.contains("1 | 1 2 6 | 8 5 2 | 7 9 4\n  |   ^         -\n"), "{text}");
}

#[test]
fn json_columns_count_characters() {
    let out = pipe(format!("\nrätsel {TYPO}"), &["check", "--format", "json", "-"]).out;
    let first = r#"{"file":"<stdin>","line":2,"column":9,"end_line":2,"end_column":10,"severity":"warning","code":"row-conflict","message":"2 appears twice in row 1, also at r1c6"}"#;
    assert_eq!(out.lines().next(), Some(first));
}

#[test]
fn dead_ends_and_solutions_are_reported() {
    assert!(
        short("123.\n...4\n....\n....")
            .contains(&"1:4: warning[no-candidate]: no digit fits in r1c4".into())
    );
    assert!(
        short("123.\n...4\n....\n....")
            .contains(&"1:4: warning[no-place]: 4 has no place in row 1".into())
    );
    assert!(short(&PUZZLE.replacen('.', "5", 1))[0].starts_with("1:1: warning[no-solution]: this puzzle has no solution; without the digit in r1c1 it has exactly one"));
    assert!(
        pipe(".".repeat(81), &["check", "--format", "short", "-"])
            .ok()
            .contains("information[many-solutions]")
    );
}

#[test]
fn duplicates_are_found_across_a_collection() {
    let others = pipe("", &["generate", "--seed", "2", "--count", "300"]).ok();
    let found = short(&format!(
        "{PUZZLE}\n{others}\n{}\n{PUZZLE}\n@from 1\n{PUZZLE}\n",
        applied("shuffle 1", PUZZLE)
    ));
    assert_eq!(
        found,
        [
            "302:1: information[duplicate-grid]: this grid is equivalent to the grid on line 1",
            "303:1: information[duplicate-grid]: this grid is the same as the grid on line 1"
        ]
    );
}

#[test]
fn a_disguised_16x16_puzzle_is_a_duplicate() {
    let puzzle = pipe("", &["generate", "--seed", "2", "--size", "16"]).ok();
    let found = short(&format!("{puzzle}\n{}\n", applied("shuffle 1", &puzzle)));
    assert_eq!(
        found,
        ["2:1: information[duplicate-grid]: this grid is equivalent to the grid on line 1"]
    );
}

#[test]
fn folders_are_searched_for_sudoku_files_that_git_does_not_ignore() {
    let folder = Folder::with(&[
        ("a.sudoku", A),
        ("sub/b.SDK", "no grid here"),
        ("c.txt", TYPO),
        ("out/d.sdm", TYPO),
        (".gitignore", "out/"),
    ]);
    let ran = folder.run(&["check", "--format", "short"]);
    assert_eq!(
        (ran.status, ran.out.replace('\\', "/")),
        (
            1,
            "sub/b.SDK:1:1: error[no-grid]: this file has text, but no grid was found in it\n"
                .into()
        )
    );
    assert!(
        folder
            .run(&["check", "missing", "c.txt"])
            .fails(2, "missing does not exist")
            .out
            .contains("row-conflict")
    );
}

#[test]
fn fix_recomputes_stale_recipes_across_files() {
    let recipes = format!(
        "[T]\r\n@from ../a.sudoku\r\n@transpose\r\n{B} # kept\r\n\r\n@from T\r\n@transpose"
    );
    let folder = Folder::with(&[
        ("a.sudoku", A),
        ("sub/r.sudoku", &recipes),
        ("sudoku.toml", "layout = 'line'"),
    ]);
    assert_eq!(
        folder.run(&["check", "--format", "short"]).out.matches("warning[stale-grid]").count(),
        2
    );
    assert_eq!(folder.run(&["check", "--fix"]).ok(), "");
    assert_eq!(
        folder.read("sub/r.sudoku"),
        recipes.replace(B, &applied("transpose", A)) + "\r\n" + A
    );
}

#[test]
fn faults_of_references_are_marked_where_they_are_written() {
    let found = short(&format!(
        "[A]\n@from B\n\n[B]\n@from A\n\n[A]\n@add 9\n{A}\n\n@from 3\n@swap rows 1 4\n"
    ));
    let places: Vec<&str> =
        found.iter().map(|line| line.split_inclusive(']').next().unwrap()).collect();
    assert_eq!(
        places,
        [
            "2:7: error[reference-cycle]",
            "5:7: error[reference-cycle]",
            "7:2: error[duplicate-name]",
            "8:6: error[bad-reference]",
            "12:2: error[bad-step]"
        ]
    );
}

#[test]
fn references_go_64_deep() {
    let chain = |length: usize| {
        format!("{A}\n")
            + &(1..=length).map(|position| format!("@from {position}\n{A}\n")).collect::<String>()
    };
    assert_eq!(short(&chain(64)), [""; 0]);
    assert_eq!(
        short(&chain(65)),
        ["130:7: error[bad-reference]: `65` leads through more than the limit of 64 references"]
    );
}

#[test]
fn settings_come_from_the_nearest_sudoku_toml() {
    let off =
        "[severity]\nrow-conflict = 'off'\ncolumn-conflict = 'hint'\nsection-conflict = 'off'\n";
    let folder = Folder::with(&[
        ("sudoku.toml", off),
        ("sub/a.sudoku", TYPO),
        ("b/sudoku.toml", "severity.redundant-clue = 'error'"),
        ("b/b.sudoku", PUZZLE),
    ]);
    assert_eq!(
        folder
            .run(&["check", "--format", "short", "sub"])
            .ok()
            .matches("hint[column-conflict]")
            .count(),
        2
    );
    assert!(folder.run(&["check", "--format", "short", "b"]).out.contains("error[redundant-clue]"));
    folder.write("sudoku.toml", "lenses = 3");
    folder
        .run(&["check", "sub"])
        .fails(2, "sudoku.toml: the setting `lenses` must be true or false");
}

#[test]
fn control_characters_stay_out_of_messages() {
    let text = framed(PUZZLE).replacen('3', "\u{1b}", 1) + "@\u{9b}2J \u{7}\n";
    for format in ["text", "short", "json"] {
        let out = pipe(&text, &["check", "--format", format, "-"]).out;
        assert!(
            out.contains("bad-cell") && !out.contains(|c: char| c.is_control() && c != '\n'),
            "{out:?}"
        );
    }
}

#[test]
fn the_examples_have_no_fault_but_the_typo() {
    let ran =
        pipe("", &["check", "--format", "short", concat!(env!("CARGO_MANIFEST_DIR"), "/examples")]);
    let faults: Vec<&str> = ran
        .out
        .lines()
        .filter(|line| line.contains(" warning[") || line.contains(" error["))
        .collect();
    assert!(
        faults.len() == 6
            && faults
                .iter()
                .all(|line| line.contains("tour.sudoku") && line.contains("-conflict]")),
        "{faults:?}"
    );
}
