//! Where each diagnostic stands, and when it comes and goes.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;
use std::fmt::Write;

fn report(title: &str, text: &str) -> String {
    let mut editor = Editor::with(text);
    let mut report = format!("== {title}\n{text}--\n");
    for found in items(&editor.diagnostics()) {
        let severity = ["error", "warning", "information", "hint"][number(&found["severity"]) - 1];
        let [code, message] = ["code", "message"].map(|key| found[key].as_str().unwrap());
        let (at, marked) = (place(&found["range"]), editor.text_of(&found["range"]));
        write!(report, "{at} {marked:?} {severity}[{code}]: {message}").unwrap();
        for related in items(&found["relatedInformation"]).iter().take(3) {
            write!(report, " → {}", place(&related["location"]["range"])).unwrap();
        }
        report += "\n";
    }
    report + "\n"
}

#[test]
fn each_code_marks_its_place() {
    let row = |start: &str| format!("{start:.<81}\n");
    let swapped = |row, column| match (row, column) {
        (0, 0) => (3, 6),
        (3, 6) => (0, 0),
        other => other,
    };
    let cases = [
        ("a typo", framed(TYPO)),
        ("a half-typed row hides nothing", framed(TYPO).replace("5 1 8 | 6 7 4", "5 1 | 6 7 4")),
        ("a stray symbol", framed(A).replace("5 1 8", "5 % 8")),
        ("eight rows", framed(A).replace("5 1 8 | 6 7 4 | 9 2 3\n", "")),
        ("82 cells", format!("{A}1\n")),
        ("a dead end", row("12345678.........9")),
        ("a wrong digit without a conflict", format!("{UNSOLVABLE}\n")),
        ("many solutions", format!("[open]\n{OPEN}\n")),
        (
            "steps",
            format!(
                "@transpose; fill\n{A}\n\n@transpsoe\n{B}\n\n@swap rows 1 4\n{EASY}\n\n@fill\n"
            ),
        ),
        (
            "references",
            format!("[A]\n@add C\n{A}\n\n[A]\n@add 9\n{B}\n\n@add none.sudoku#A\n{EASY}\n"),
        ),
        ("recipes", format!("[A]\n{A}\n\n@from A\n@transpose\n{A}\n\n@from A\n\n[me]\n@from me\n")),
        ("duplicates", format!("[A]\n{A}\n{B}\n{A}\n{}\n", transposed(B))),
        ("an attempt", format!("[p]\n{EASY}\n\n@givens p\n{}\n", EASY.replacen('3', ".", 1))),
        ("a map that isn't fundamental", format!("[m]\n{}", cell_map(swapped))),
        (
            "a map with a repeat",
            format!("[m]\n{}", cell_map(|r, c| (r, c)).replace("r9c9", "r1c1")),
        ),
        ("4×4", FOUR.replace("2 . . 1", "2 . 2 1")),
    ];
    insta::assert_snapshot!(cases.map(|(title, text)| report(title, &text)).concat());
}

#[test]
fn good_and_empty_documents_have_none() {
    for text in ["", "\n", "# only a comment\n", "A title\n", &framed(A), EASY, FOUR, SIX, SIXTEEN]
    {
        assert_eq!(Editor::with(text).diagnostics(), json!([]), "{text}");
    }
}

#[test]
fn they_follow_each_version_and_end_with_the_document() {
    let mut editor = Editor::with(&framed(A));
    editor.wait_for_codes(&[]);
    editor.select("1 3 6").insert("3 3 6");
    assert_eq!(editor.said("row-conflict")[0], "3 appears twice in row 1, also at r1c2");
    editor.send_changes(json!([{ "text": framed(B) }]));
    editor.wait_for_codes(&[]);
    editor.send_changes(json!([{ "text": TYPO }]));
    assert_eq!(editor.codes().len(), 6);
    editor.close();
    editor.wait_until(|editor| editor.buffers[&editor.uri].published["diagnostics"] == json!([]));
}

#[test]
fn positions_count_in_the_agreed_encoding() {
    for (encoding, column) in [("utf-8", 11), ("utf-16", 8), ("utf-32", 7)] {
        let mut capabilities = editing_capabilities();
        capabilities["general"] = json!({ "positionEncodings": ["utf-7", encoding] });
        let mut editor = Editor::capable_of(capabilities);
        assert_eq!(editor.offered["positionEncoding"], encoding);
        editor.open("a.sudoku", &format!("# one\u{2028}line\n[𝒜é]\n{A}\n\n@from 𝒜é; rotat 90\n"));
        let found = editor.diagnostics();
        assert_eq!(place(&found[0]["range"]), format!("5:{}", column + 4));
        editor.select("rotat").insert("rotate").choose("Recompute");
        assert_eq!(editor.codes(), [""; 0]);
        editor.open("b.sudoku", &framed(TYPO).replace('|', "│"));
        editor.find("^2 │ 7 9 4").choose("Change r1c6 to 3");
        assert!(editor.text().starts_with("1 2 6 │ 8 5 3 │ 7 9 4\n"));
    }
    assert_eq!(Editor::plain().offered["positionEncoding"], "utf-16");
}

#[test]
fn every_line_end_counts_alike() {
    let expected = Editor::with(&framed(TYPO)).diagnostics();
    let places = |found| items(found).iter().map(|it| place(&it["range"])).collect::<Vec<_>>();
    for end in ["\r\n", "\r"] {
        let found = Editor::with(&framed(TYPO).replace('\n', end)).diagnostics();
        assert!(items(&found).iter().map(|it| place(&it["range"])).eq(places(&expected)));
    }
}

#[test]
fn a_thousand_are_shown_around_the_last_edit() {
    let mut editor = Editor::with(&format!("{TYPO}\n").repeat(400));
    editor.configure(json!({ "severity": { "duplicate-grid": "off" } }));
    let lines = |editor: &mut Editor| {
        let found = editor.diagnostics();
        assert_eq!(items(&found).len(), 1000);
        assert_eq!(
            editor.said("limit"),
            ["1401 more diagnostics are not shown; `sudoku-ls check` prints them all"]
        );
        items(&found).iter().map(|it| number(&it["range"]["start"]["line"]) + 1).collect::<Vec<_>>()
    };
    assert_eq!(lines(&mut editor).iter().max(), Some(&167));
    editor.go_to(400, 82).insert(" ");
    assert_eq!(lines(&mut editor).iter().min(), Some(&234));
}

#[test]
fn a_collection_is_solved_in_the_background_with_progress() {
    let lines = format!("{EASY}\n").repeat(3000) + UNSOLVABLE + "\n";
    let mut editor = Editor::new();
    editor.configure(json!({ "severity": { "duplicate-grid": "off" } }));
    editor.open("list.sudoku", &lines);
    let kinds = |editor: &Editor| each(&editor.heard_of("$/progress"), "/value/kind");
    editor.wait_until(|editor| kinds(editor).contains(&"end".into()));
    assert_eq!(kinds(&editor)[0], "begin");
    let found = &editor.buffers[&editor.uri].published["diagnostics"];
    assert_eq!(
        (&found[0]["code"], place(&found[0]["range"])),
        (&json!("no-solution"), "3001:1".into())
    );
    let token = &editor.heard_of("window/workDoneProgress/create")[0]["token"];
    assert_eq!(editor.heard_of("$/progress")[0]["token"], *token);
}

#[test]
fn a_verdict_stays_up_while_other_text_is_edited() {
    let wrong = SIXTEEN.replacen('.', "6", 1);
    let mut editor = Editor::with(&format!("# title\n{wrong}\n{EASY}\n"));
    let before = editor.codes();
    assert!(before.contains(&"no-solution".into()));
    editor.find("title").insert("a ");
    editor.wait_until(|editor| editor.buffers[&editor.uri].published["version"] == 2);
    assert_eq!(each(&editor.buffers[&editor.uri].published["diagnostics"], "/code"), before);
}

#[test]
fn a_duplicate_follows_its_original() {
    let mut editor = Editor::with(&format!("[A]\n{A}\n\n[T]\n{}\n\n{A}\n", transposed(A)));
    assert_eq!(
        editor.said("duplicate-grid"),
        ["this grid is equivalent to A", "this grid is the same as A"]
    );
    editor.select(A).insert(B);
    assert_eq!(editor.said("duplicate-grid"), ["this grid is equivalent to T"]);
}
