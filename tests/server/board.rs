//! The requests behind the board and its player.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};

fn ask(editor: &mut Editor, method: &str, more: Value) -> Result<Value, Value> {
    editor.try_request(&format!("sudoku/{method}"), editor.here(more))
}

fn line(picture: &Value) -> String {
    each(&picture["cells"], "/symbol")
        .iter()
        .map(|symbol| symbol.chars().next().unwrap_or('.'))
        .collect()
}

fn cells_with(picture: &Value, field: &str, value: Value) -> Vec<usize> {
    (0..items(&picture["cells"]).len())
        .filter(|&index| picture["cells"][index][field] == value)
        .collect()
}

#[test]
fn the_board_shows_the_grid_at_the_cursor() {
    let mut editor = Editor::with(&format!("# title\n\n[typo]\n{}\n{SIX}", framed(TYPO)));
    assert_eq!(ask(&mut editor, "board", json!({})), Ok(Value::Null));
    let board = ask(editor.go_to(5, 3), "board", json!({})).unwrap();
    assert_eq!((&board["title"], &board["cursor"]), (&json!("typo"), &json!(10)));
    assert_eq!(line(&board["picture"]), TYPO);
    assert_eq!(cells_with(&board["picture"], "wrong", true.into()), [1, 5, 13, 68]);
    assert_eq!(
        items(&board["ranges"]).iter().map(|range| editor.text_of(range)).collect::<String>(),
        TYPO
    );

    let picture = &ask(editor.find("6 . 1"), "board", json!({})).unwrap()["picture"];
    assert_eq!((&picture["sectionHeight"], &picture["sectionWidth"]), (&json!(2), &json!(3)));
    assert_eq!(picture["cells"][1]["candidates"], json!(["2", "4", "5"]));
    let [row, start, end] = [0, 1, 2].map(|index| number(&picture["spans"][2][index]));
    assert_eq!(&picture["lines"][row].as_str().unwrap()[start..end], "1");
}

#[test]
fn cells_are_set_and_cleared_but_givens_stay() {
    let text = format!("[p]\n{EASY}\n\n@givens p\n{EASY}\n");
    let mut editor = Editor::with(&text);
    let set = |editor: &mut Editor, version: usize, cell: usize, symbol: &str| {
        let edits = ask(
            editor.go_to(5, 1),
            "setCell",
            json!({ "version": version, "cell": cell, "symbol": symbol }),
        );
        edits.map(|edits| editor.apply_edits(&edits)).map_err(|error| error["message"].clone())
    };
    set(&mut editor, 1, 0, "4").unwrap();
    let board = ask(&mut editor, "board", json!({})).unwrap();
    assert_eq!(cells_with(&board["picture"], "entered", true.into()), [0]);
    assert_eq!(set(&mut editor, 1, 1, "8").unwrap_err(), "the text has changed since; ask again");
    assert_eq!(set(&mut editor, 2, 2, "8").unwrap_err(), "r1c3 is a given");
    assert_eq!(set(&mut editor, 2, 81, "8").unwrap_err(), "there is no such cell");
    assert!(set(&mut editor, 2, 1, "x").is_err());
    set(&mut editor, 2, 0, "").unwrap();
    assert_eq!(editor.text(), text);
}

#[test]
fn an_addition_plays_as_eighteen_normalizations() {
    let mut editor = Editor::with(&format!("@add B\n{A}\n[B]\n{B}\n"));
    let pictures = ask(&mut editor, "play", json!({})).unwrap();
    let lines: Vec<String> = items(&pictures).iter().map(line).collect();
    let first = "914378256286915734375642198421583679793426581568197342659234817842751963137869425";
    assert_eq!((lines.len(), &*lines[0], &*lines[1], &*lines[18]), (19, A, first, A_PLUS_B));
    assert_eq!(
        cells_with(&pictures[18], "mark", "area".into()),
        [8, 17, 26, 35, 44, 53, 62, 71, 80]
    );
    assert_eq!(editor.buffers[&editor.uri].version, 1);
}

#[test]
fn fill_plays_one_digit_at_a_time_with_its_reason() {
    let pictures = ask(&mut Editor::with(EASY), "play", json!({})).unwrap();
    for (placed, picture) in items(&pictures).iter().enumerate().take(50).skip(1) {
        assert_eq!(line(picture).matches('.').count(), 49 - placed);
        assert!(picture["caption"].as_str().unwrap().contains("only"));
    }
    assert_eq!(pictures[50]["caption"], "fill: filled 49 cells, 0 left");
}

#[test]
fn an_explanation_plays_to_the_solution() {
    let pictures =
        ask(&mut Editor::with(RATED_4_2), "play", json!({ "steps": "explain" })).unwrap();
    assert!(each(&pictures, "/caption").iter().any(|caption| caption.contains("(4.2)")));
    assert!(
        items(&pictures).iter().any(|picture| cells_with(picture, "removed", json!([])).len() < 81)
    );
    assert!(!line(items(&pictures).last().unwrap()).contains('.'));
}

#[test]
fn what_cannot_be_played_is_refused() {
    let mut editor = Editor::with(&format!("@transpose; rotat 90\n{A}\n"));
    for (steps, reason) in [
        ("", "can't be read"),
        ("explain", "complete"),
        (&"add 1;".repeat(50_000), "too many grids"),
    ] {
        let refusal = ask(&mut editor, "play", json!({ "steps": steps })).unwrap_err();
        assert!(refusal["message"].as_str().unwrap().contains(reason), "{refusal}");
    }
}

#[test]
fn a_single_shows_its_unit_and_its_digit() {
    let mut editor = Editor::with(EASY);
    let step = &ask(&mut editor, "play", json!({ "steps": "explain" })).unwrap()[1];
    editor.choose("Hint").choose("Hint");
    let hinted = &ask(&mut editor, "board", json!({})).unwrap()["picture"];
    for picture in [step, hinted] {
        let cell = number(&picture["placement"]["cell"]);
        assert_eq!(picture["placement"]["symbol"], SOLVED[cell..=cell]);
        assert_eq!(cells_with(picture, "mark", "target".into()), [cell]);
        assert_eq!(cells_with(picture, "mark", "area".into()).len(), 8);
    }
}

#[test]
fn the_board_knows_what_can_be_started_and_what_is_solved() {
    let mut editor = Editor::with(&format!("{EASY}\n@givens 1\n{SOLVED}\n@givens 1\n{A}\n"));
    for (line, expected) in [(1, [true, false]), (3, [false, true]), (5, [false, false])] {
        let board = ask(editor.go_to(line, 1), "board", json!({})).unwrap();
        assert_eq!([&board["canStart"], &board["isSolved"]], expected);
    }
}
