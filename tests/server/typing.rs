//! Overtyping, formatting and completion.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;

fn type_symbol(editor: &mut Editor, symbol: &str) {
    let options = json!({ "ch": symbol, "options": { "tabSize": 4, "insertSpaces": true } });
    let edits = editor.insert(symbol).ask_with("onTypeFormatting", options);
    editor.apply_edits(&edits);
}

fn labels(editor: &mut Editor) -> Vec<String> {
    each(&editor.ask("completion")["items"], "/label")
}

fn accept(editor: &mut Editor, label: &str) {
    let list = editor.ask("completion");
    let item = items(&list["items"]).iter().find(|item| item["label"] == label).expect(label);
    let mut own = item["textEdit"].clone();
    let (start, text) = (editor.offset(&own["range"]["start"]), own["newText"].as_str().unwrap());
    let cursor = start + text.find("$0").unwrap_or(text.len());
    own["newText"] = text.replace("$0", "").into();
    let edits = [&own].into_iter().chain(items(&item["additionalTextEdits"]));
    editor.apply_edits(&edits.cloned().collect());
    editor.selection = cursor..cursor;
}

#[test]
fn a_typed_digit_takes_the_place_of_an_empty_cell() {
    for (text, cursor, expected) in [
        (&*framed(EASY), "^. . 3", "4 . 3 | . 2 . | 6 . .\n"),
        (&framed(EASY), ".^ . 3", "4 . 3 | . 2 . | 6 . .\n"),
        (&framed(EASY), "6 . .^", ". . 3 | . 2 . | 6 . 4\n"),
        (EASY, ".^.3", ".43.2.6..9"),
        (EASY, "..^3", ".43.2.6..9"),
        (FOUR, "^.", "4 . . .\n"),
    ] {
        let mut editor = Editor::with(text);
        type_symbol(editor.find(cursor), "4");
        assert!(editor.text().starts_with(expected), "{cursor}: {}", editor.text());
        assert_eq!(editor.text().len(), text.len());
    }
}

#[test]
fn other_typing_is_left_alone() {
    let text = format!("# 1..3\n@swap rows 1 \n{}", framed(A));
    for cursor in ["1.^.3", "rows 1 ^", "1 3^ 6"] {
        let mut editor = Editor::with(&text);
        type_symbol(editor.find(cursor), "2");
        assert_eq!(editor.text().len(), text.len() + 1);
    }
}

#[test]
fn text_typed_from_nothing_is_never_altered() {
    let rows = |line: &str, size: usize, between: &str| {
        let cells: Vec<String> = line.chars().map(String::from).collect();
        cells.chunks(size).map(|row| row.join(between) + "\n").collect::<String>()
    };
    let sparse = format!("{:.<16}1{:.<19}2{:.<44}", "", "", "");
    for text in [
        format!("{sparse}\n{sparse}\n"),
        format!("{EASY},{SOLVED}\n"),
        format!("{OPEN} {SOLVED}\n"),
        rows(&sparse, 81, " "),
        rows(&sparse, 9, ""),
        rows(&EASY.replace('.', "0"), 9, ","),
        format!("[a]\n{}\n{SIX}\n{FOUR}", framed(OPEN)),
        SIXTEEN.into(),
        patterned(3, 4, |row, column| (row + column) % 3 == 0),
    ] {
        let mut editor = Editor::with("");
        for key in text.chars() {
            type_symbol(&mut editor, &key.to_string());
            let end = editor.text().len();
            editor.selection = end..end;
        }
        assert_eq!(editor.text(), text);
    }
}

#[test]
fn a_typed_separator_takes_the_place_of_the_same_one() {
    for (row, keys) in [("0,0,0,0", "1,2"), (". . . .", "1 2")] {
        let text = format!("{row}\n").repeat(4);
        let mut editor = Editor::with(&text);
        keys.chars().for_each(|key| type_symbol(&mut editor, &key.to_string()));
        assert_eq!(editor.text(), format!("{keys}{}", &text[3..]));
    }
}

#[test]
fn a_field_too_many_is_an_error_even_if_it_is_empty() {
    let rows = "0,0,0,0,0,0,0,0,0\n".repeat(8);
    let mut editor = Editor::with(&format!("8,9,,0,0,0,0,0,0,0\n{rows}"));
    assert_eq!(editor.said("row-length"), ["row 1 has 10 fields, not 9"]);
    assert_eq!(
        editor.choose("Remove the empty field").text(),
        format!("8,9,0,0,0,0,0,0,0\n{rows}")
    );
    editor.open("spacers.sudoku", &"0,0,0,,0,0,0,,0,0,0\n".repeat(9));
    assert_eq!(editor.codes(), ["many-solutions"]);
}

#[test]
fn an_empty_grid_completes_from_its_whole_name_and_starts_at_its_first_cell() {
    let mut editor = Editor::with(&format!("grid9\n\n{A}\n\n@from 1\n"));
    editor.configure(json!({ "layout": "unicode" }));
    assert_eq!(labels(editor.go_to(1, 6)), ["grid9"]);
    accept(&mut editor, "grid9");
    assert_eq!(editor.position(editor.selection.start), json!({ "line": 1, "character": 2 }));
    assert!(editor.text().ends_with("@from 2\n"));
}

#[test]
fn formatting_aligns_once() {
    let mut editor =
        Editor::with(&format!("# mine\n{}", framed(A).replace("5 1 8 | 6", "5  1 8|6")));
    let options = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
    let edits = editor.ask_with("formatting", options.clone());
    editor.apply_edits(&edits);
    assert_eq!(editor.text(), format!("# mine\n{}", framed(A)));
    assert_eq!(editor.ask_with("formatting", options), json!([]));
}

#[test]
fn an_empty_cell_completes_to_its_candidates() {
    let mut editor = Editor::with(&framed(EASY));
    assert_eq!(labels(&mut editor), ["4", "5"]);
    assert_eq!(labels(editor.go_to(1, 5)), [""; 0]);
    accept(editor.go_to(1, 2), "5");
    assert_eq!(editor.text(), framed(UNSOLVABLE));
    editor.open("b.sudoku", &patterned(4, 4, |row, column| (row, column) != (0, 11)));
    accept(editor.find("."), "12");
    assert_eq!(editor.text(), patterned(4, 4, |_, _| true));
}

#[test]
fn snippets_give_an_empty_grid_of_each_size() {
    for layout in ["framed", "line", "compact", "csv"] {
        for size in [4, 6, 9, 12, 16, 25] {
            let mut editor = Editor::with("gr");
            editor.configure(json!({ "layout": layout }));
            accept(editor.go_to(1, 3), &format!("grid{size}"));
            let detail = each(&editor.ask("documentSymbol"), "/detail").join("; ");
            assert!(detail.starts_with(&format!("{size}×{size} ")), "{layout} {size}: {detail}");
            assert_eq!(detail.split_once('·').unwrap().1, " 0 clues");
        }
    }
}

#[test]
fn steps_complete_word_by_word() {
    let mut editor = Editor::new();
    editor.write("my sets/b.sudoku", format!("[B]\n{B}\n"));
    editor.write("notes.txt", "");
    for (typed, expected) in [
        ("swap ", &["digits", "rows", "columns", "bands", "stacks"][..]),
        ("fill; rotate ", &["90", "180", "270"]),
        ("normalize ", &["row", "column", "section"]),
        ("bands 2 ", &["1", "3"]),
        ("add ", &["Other", "\"my sets/\""]),
        ("add \"my sets/", &["\"my sets/b.sudoku\""]),
        ("add \"my sets/b.sudoku\"#", &["\"my sets/b.sudoku\"#B"]),
        ("transpose # ", &[]),
    ] {
        editor.open("a.sudoku", &format!("[Other]\n{B}\n\n[Own]\n@{typed}\n{A}\n"));
        assert_eq!(labels(editor.find(&format!("@{typed}^"))), expected, "{typed}");
    }
    editor.open("a.sudoku", &format!("@tra\n{A}\n"));
    accept(editor.go_to(1, 5), "transpose");
    assert_eq!(editor.text(), format!("@transpose\n{A}\n"));
    let words =
        editor.request("sudoku/completeSteps", editor.here(json!({ "line": "fill; mirror l" })));
    assert_eq!(each(&words, "/label"), ["left-right"]);
}
