//! The server's commands, as an extension sends them.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;

#[test]
fn steps_apply_to_the_grid_at_the_cursor_in_one_edit() {
    let mut editor = Editor::with(&format!("{B}\n[A]\n{A}\n"));
    editor.go_to(2, 2).apply_steps("add 1; TRANSPOSE\ntranspose").unwrap();
    assert_eq!(editor.text(), format!("{B}\n[A]\n{A_PLUS_B}\n"));
    assert_eq!(items(&editor.heard_of("workspace/applyEdit")).len(), 1);
    assert!(
        items(&editor.offered["executeCommandProvider"]["commands"])
            .contains(&json!("sudoku.apply"))
    );
}

#[test]
fn fill_tells_how_far_it_came() {
    let mut editor = Editor::with(EASY);
    editor.apply_steps("fill").unwrap();
    editor.apply_steps("rotate 180; rotate 180").unwrap();
    assert_eq!(
        editor.messages(),
        ["Sudoku: filled 49 cells, 0 left", "Sudoku: these steps change nothing"]
    );
    assert_eq!(editor.text(), SOLVED);
}

#[test]
fn a_step_that_cannot_be_done_changes_nothing_and_says_why() {
    let text = format!("# title\n\n{A}\n{UNSOLVABLE}\n{OPEN}\n\n{SIX}");
    let mut editor = Editor::with(&text);
    for (line, steps, reason) in [
        (1, "transpose", "no grid at the cursor"),
        (3, "", "no steps"),
        (3, "transpose; swap rows 1 4", "different bands"),
        (3, "rotat 90", "did you mean `rotate`"),
        (3, "add 4", "the other is 6×6"),
        (3, "add C", "no grid named `C`"),
        (4, "fill", "contradiction"),
        (5, "solve", "more than one solution"),
        (7, "transpose", "doesn't exist for this shape"),
    ] {
        let refusal = editor.go_to(line, 1).apply_steps(steps).unwrap_err();
        assert!(refusal.contains(reason), "{steps}: {refusal}");
    }
    assert_eq!(editor.text(), text);
}

#[test]
fn wrong_arguments_are_refused() {
    let mut editor = Editor::with(A);
    for arguments in [json!([]), json!([null]), json!([{ "uri": 5 }])] {
        let params = json!({ "command": "sudoku.apply", "arguments": arguments });
        assert_eq!(
            editor.try_request("workspace/executeCommand", params).unwrap_err()["code"],
            -32602
        );
    }
    assert!(editor.command("sudoku.other", json!({})).unwrap_err().contains("sudoku.apply"));
}

#[test]
fn steps_wait_for_a_slow_recipe_that_they_need() {
    let mut editor = Editor::new();
    editor.write("big.sudoku", format!("[p]\n{SIXTEEN}\n[s]\n@from p; solve\n"));
    editor.open("a.sudoku", SIXTEEN);
    editor.apply_steps("from big.sudoku#s").unwrap();
    assert!(!editor.text().contains('.'));
}

#[test]
fn a_new_puzzle_has_one_solution_and_its_own_paragraph() {
    for (text, line, size) in
        [("", 1, ""), ("# mine\n", 2, ""), (SIX, 1, "6×6"), (&format!("{A}\n{B}"), 1, "")]
    {
        let mut editor = Editor::with(text);
        let before = editor.lenses();
        editor.go_to(line, 1).choose("New puzzle");
        assert_eq!(editor.codes(), [""; 0], "{}", editor.text());
        let puzzles = |lenses: &[String]| {
            lenses
                .iter()
                .filter(|lens| lens.starts_with(size) && lens.contains("one solution"))
                .count()
        };
        assert_eq!(puzzles(&editor.lenses()), puzzles(&before) + 1);
    }
}
