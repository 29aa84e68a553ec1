//! Keys that the extensions take from the text and the boards.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};

/// Presses keys as an extension does, and gives the refusals. `⏎`, `⌫`, `⌦` and `→` are keys too.
fn press_in(editor: &mut Editor, mode: &str, typed: &str, most_at_once: usize) -> Vec<String> {
    let name = |key| match key {
        '⏎' => "Enter".into(),
        '⌫' => "Backspace".into(),
        '⌦' => "Delete".into(),
        '→' => "ArrowRight".into(),
        _ => String::from(key),
    };
    let keys: Vec<String> = typed.chars().map(name).collect();
    let (mut waiting, mut caret, mut refusals) = (&keys[..], Value::Null, Vec::new());
    while let Some(first) = waiting.first() {
        let version = editor.buffers[&editor.uri].version;
        let sent = &waiting[..waiting.len().min(most_at_once)];
        let params = json!({ "version": version, "mode": mode, "keys": sent, "caret": caret });
        let strokes = editor.request("sudoku/press", editor.here(params));
        if items(&strokes).is_empty() {
            editor.insert(if first.len() == 1 { first } else { "<text>" });
            caret = Value::Null;
        }
        for stroke in items(&strokes) {
            editor.apply_edits(&stroke["edits"]);
            let cursor = editor.offset(&stroke["cursor"]);
            (editor.selection, caret) = (cursor..cursor, stroke["caret"].clone());
        }
        refusals.extend(each(&strokes, "/refusal"));
        waiting = &waiting[items(&strokes).len().max(1)..];
    }
    refusals
}

/// Types at the `^`, key by key and all at once, and gives the text with the cursor in it.
#[track_caller]
fn typed_in(mode: &str, marked: &str, keys: &str) -> (String, Vec<String>) {
    let [singly, at_once] = [1, usize::MAX].map(|most_at_once| {
        let mut editor = Editor::with(&marked.replace('^', ""));
        let refusals = press_in(editor.find(marked), mode, keys, most_at_once);
        (editor.insert("^").text().to_owned(), refusals)
    });
    assert_eq!(singly, at_once);
    singly
}

#[test]
fn digits_typed_into_an_sdx_grid_get_a_u() {
    let rest = ". . 2 .\n. 3 . .\n. . . 4\n";
    let (typed, refusals) = typed_in("text", &format!("1 ^. . u3\n{rest}"), "24");
    assert_eq!((typed, refusals), (format!("1 u2 u4 ^u3\n{rest}"), vec![]));
}

/// Checks what keys do to the top of an empty grid whose other rows are like `filler`.
#[track_caller]
fn assert_rows(filler: &str, size: usize, cases: &[(&str, &str, &str)]) {
    let filled =
        |top: &str| format!("{top}\n{}", format!("{filler}\n").repeat(size - top.lines().count()));
    for (before, keys, after) in cases {
        assert_eq!(typed_in("text", &filled(before), keys).0, filled(after), "{before} {keys}");
    }
}

#[test]
fn the_symbols_in_reading_order_give_the_puzzle_in_every_layout() {
    let rows = |between: &str, end: &str| {
        let cells: Vec<String> = EASY.chars().map(String::from).collect();
        cells.chunks(9).map(|row| row.join(between)).collect::<Vec<_>>().join(end)
    };
    let ways = [
        EASY.into(),
        EASY.replace('.', "0"),
        rows("", "⏎"),
        rows(" ", " |⏎"),
        rows(",", "⏎").replace('.', ""),
        rows(", ", "],⏎["),
    ];
    for layout in ["line", "compact", "spaced", "framed", "unicode", "csv", "json", "markdown"] {
        let mut editor = Editor::with(EASY);
        if layout != "line" {
            editor.choose(&format!("Convert to {layout}"));
        }
        // An empty table has dots, and keeps them.
        let blank = if layout == "markdown" { "| . " } else { "|   " };
        let expected = editor.text().replace("|   ", blank);
        editor.configure(json!({ "layout": layout }));
        for keys in &ways {
            editor.open("a.sudoku", "");
            editor.choose("New empty 9×9 grid");
            assert_eq!(press_in(&mut editor, "text", keys, 7), [""; 0]);
            assert_eq!(editor.text().trim_end(), expected, "{keys}");
        }
    }
}

#[test]
fn keys_write_over_cells() {
    assert_rows(
        ". . | . .",
        4,
        &[
            ("^1 2 | . .", "3", "3 ^2 | . ."),
            ("1^ 2 | . .", "3", "3 ^2 | . ."),
            ("1 2 ^| . .", "3", "1 2 | 3 ^."),
            ("^1 2 | 3 4", ".0_", ". . | . ^4"),
            ("1 ^2 | 3 .", "⌦", "1 ^. | 3 ."),
            ("1 ^2 | 3 .", "⌫", "1 ^. | 3 ."),
            ("1 2^ | 3 .", "⌫", "1 ^. | 3 ."),
            ("1 2 | 3 ^.", "⌫⌫", "1 ^. | . ."),
            ("^1 2 | 3 .", "4⌫", "^. 2 | 3 ."),
            ("^. . | . .", "1234⌫", "1 2 | 3 ^."),
            ("^. . | . .\n. . | . .", "1⏎2", "1 . | . .\n2 ^. | . ."),
            ("^. . | . .\n. . | . .\n. . | . .", "1234⏎⏎2", "1 2 | 3 4\n. . | . .\n2 ^. | . ."),
            ("^. . | . .\n. . | . .", "1234w⌫⏎3", "1 2 | 3 4\n3 ^. | . ."),
            ("^. . | . .", "1w⌫2", "1 2 | ^. ."),
        ],
    );
    assert_rows("....", 4, &[("12^3.", "⌫", "1^.3.")]);
    assert_rows("0,0,0,0", 4, &[("^0,0,0,0", "1,2", "1,2,^0,0"), ("^0,0,0,0", "1,,2", "1,0,2,^0")]);
    assert_rows("1;;;", 4, &[("^;;;4", "2.3", "2;;3;^4"), ("2;;^3;4", "⌦", "2;;^;4")]);
}

#[test]
fn what_is_not_a_cell_stays_text() {
    let text =
        "# day 1\n[a]\n@rotate 90\n1 . | . . # easy\n. . | . .\n----+----\n. . | . .\n. . | . .\n";
    for (cursor, key) in [
        ("day 1^", "2"),
        ("[a^]", "2"),
        ("rotate ^90", "1"),
        ("--^--+", "-"),
        ("^----+", "1"),
        ("# easy^", "1"),
        ("1 . ^| . . #", "⌦"),
        ("1 . ^| . . #", "|"),
        ("^1 . | . . #", "#"),
        ("^1 . | . . #", "@"),
        ("^1 . | . . #", "["),
        (". .^\n--", " "),
    ] {
        let marked = text.replacen(&cursor.replace('^', ""), cursor, 1);
        let inserted = if key.len() == 1 { format!("{key}^") } else { "<text>^".into() };
        assert_eq!(typed_in("text", &marked, key).0, marked.replace('^', &inserted));
    }
    let dots = ".".repeat(16);
    assert_eq!(typed_in("text", &format!("{dots}^"), "1").0, format!("{dots}1^"));
    assert_eq!(
        typed_in("text", &format!("{EASY}^"), &format!(",{SOLVED}")).0,
        format!("{EASY},{SOLVED}^")
    );
    assert_rows("12 34 12 34", 4, &[("12^ 34 12 34", "3", "123^ 34 12 34")]);
}

#[test]
fn the_last_cell_ends_the_typing_and_enter_leaves_the_frame() {
    let text = "+----+\n|....|\n|....|\n|....|\n|...^.|\n+----+\r\n";
    let (after, refusals) = typed_in("text", text, "12⏎");
    assert_eq!(after, "+----+\n|....|\n|....|\n|....|\n|...1|\n+----+\n^\r\n");
    assert_eq!(refusals, ["r4c4 was the last cell"]);
}

#[test]
fn numbers_of_two_digits_share_a_cell() {
    let row = |start: &str| format!("{start}{}", "  .".repeat(12));
    let filler = row(" .  .  .  9");
    for (keys, expected) in [
        ("12316", "12  3 16  ^."),
        ("1 2", " 1  2  ^.  ."),
        ("1710", " 1  7 10  ^."),
        ("1.1", " 1  .  1^  ."),
        ("1⌫", " ^.  .  .  ."),
    ] {
        assert_rows(&filler, 16, &[(&row(" ^.  .  .  ."), keys, &row(expected))]);
    }
}

#[test]
fn a_number_that_is_too_large_leaves_a_board_as_it_was() {
    let text = patterned(5, 5, |row, _| row == 0).replacen('1', "^1", 1);
    let (after, refusals) = typed_in("board", &text, "26");
    assert_eq!(after, text);
    assert_eq!(refusals, ["`26` is not one of the digits 1 to 25"]);
    assert!(typed_in("board", &text, "25→7").0.starts_with("25  ^7  3"));
}

#[test]
fn a_board_stays_in_its_cell_unless_it_is_in_entry_mode() {
    let text = format!("^{FOUR}");
    assert!(typed_in("board", &text, "13→4→1⌫").0.starts_with("3 4 ^. ."));
    assert!(typed_in("entry", &text, "13.4").0.starts_with("1 3 . 4\n^2"));
}

#[test]
fn givens_stay_and_later_keys_keep_their_places() {
    let text = format!("[p]\n{EASY}\n\n@givens p\n^{EASY}\n");
    assert_eq!(typed_in("text", &text, "48.921").1, [""; 0]);
    let (after, refusals) = typed_in("text", &text, "4879");
    assert!(after.contains("\n4839^2.6"));
    assert_eq!(refusals, ["r1c3 is a given"]);
}

#[test]
fn a_setting_leaves_all_keys_to_the_editor() {
    let mut editor = Editor::with(FOUR);
    editor.configure(json!({ "overtype": false }));
    press_in(&mut editor, "text", "1", 1);
    let options = json!({ "ch": "1", "options": { "tabSize": 4, "insertSpaces": true } });
    assert_eq!(editor.ask_with("onTypeFormatting", options), Value::Null);
    assert_eq!(editor.text(), format!("1{FOUR}"));
}

const MARKED_REST: &str = "34  14 2  13\n24  3  14 12\n23  12 13 4\n";

#[test]
fn in_a_marked_cell_a_digit_comes_or_goes() {
    for (before, keys, after) in [
        ("1   ^24 34 23", "3", "1   23^4 34 23"),
        ("1   ^24 34 23", "2", "1   {^4} 34 23"),
        ("1   24^ 34 23", "⌫", "1   {2^} 34 23"),
        ("1   ^24 34 23", "⌦3", "1   3^4 34 23"),
        ("1   ^24 34 23", " 3", "1   24 {^4} 23"),
        ("1   ^24 34 23", "=2", "1   ^2 34 {3}"),
    ] {
        let (text, refusals) = typed_in("text", &format!("{before}\n{MARKED_REST}"), keys);
        let words = |row: &str| row.split_whitespace().map(String::from).collect::<Vec<_>>();
        assert_eq!(
            (words(text.lines().next().unwrap()), refusals),
            (words(after), vec![]),
            "{keys}"
        );
    }
}

#[test]
fn a_marked_cell_keeps_its_last_mark() {
    let (text, refusals) = typed_in("text", &format!("1   ^24 34 23\n{MARKED_REST}"), "24");
    assert!(text.starts_with("1   {4^} 34"), "{text}");
    assert_eq!(refusals, ["this would leave r1c2 without candidates"]);
}

#[test]
fn a_cleared_digit_comes_back_to_the_marks() {
    let marked = "1   24  ^34  {3}\n34  {4} 2   13\n24  3   {1} 12\n{2} 12  13  4\n";
    let (placed, _) = typed_in("board", marked, "4");
    assert_eq!(placed, marked.replace("24  ^34 ", "{2} ^4  "));
    assert_eq!(typed_in("board", &placed, "⌦").0, marked);
}

#[test]
fn on_a_board_marks_are_toggled_in_any_layout() {
    let (text, refusals) = typed_in("marks", "1^.....2..3.....4\n", "242→3");
    assert_eq!((text.lines().nth(1), refusals), (Some("| 1  {4} | {3^} . |"), vec![]));
    let (_, refusals) = typed_in("marks", "^1.....2..3.....4\n", "2");
    assert_eq!(refusals, ["r1c1 holds a digit, and so has no marks"]);
}

#[test]
fn two_keys_make_one_mark_where_digits_are_numbers() {
    let rest = ". . . . . . . . . . . .\n".repeat(11);
    let (text, _) = typed_in("marks", &format!("^. . . . . . . . . . . 10\n{rest}"), "12 1 3");
    assert!(text.starts_with("{1,3^,12} "), "{text}");
}
