//! Pencil marks in the editor: shown, mended, and worked off.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;

fn marked(puzzle: &str) -> Editor {
    let mut editor = Editor::with(&framed(puzzle));
    editor.choose("Mark the candidates");
    editor
}

fn first_row(editor: &Editor) -> String {
    editor.text().lines().next().unwrap().split_whitespace().take(3).collect::<Vec<_>>().join(" ")
}

#[test]
fn hover_completion_and_the_board_believe_a_marked_grid() {
    let mut editor = marked(EASY);
    editor.find("4^578").choose("Eliminate 5 from r1c2");
    assert_eq!(first_row(&editor), "45 478 3");
    assert!(editor.find("^478").hover().ends_with("Candidates: 4 7 8"));
    assert_eq!(each(&editor.ask("completion")["items"], "/label"), ["4", "7", "8"]);
    let picture = &editor.request("sudoku/board", editor.here(json!({})))["picture"];
    assert_eq!(picture["cells"][1]["candidates"], json!(["4", "7", "8"]));
    assert_eq!(picture["cells"][1]["marks"], json!(["4", "7", "8"]));
    let drawn = picture["wide"]["lines"][1].as_str().unwrap().split_whitespace();
    assert_eq!(drawn.take(4).collect::<Vec<_>>(), ["│", "45", "478", "3"]);
}

#[test]
fn notes_are_shown_and_not_believed() {
    let mut editor = Editor::with(&framed(EASY).replacen(". .", "{5} .", 1));
    let hover = editor.find("{^5}").hover();
    assert!(hover.contains("Candidates: 4 5") && hover.contains("Your notes: 5"), "{hover}");
    assert_eq!(editor.codes(), [""; 0]);
    editor.apply_steps("place 5 r1c9").unwrap();
    assert_eq!(first_row(&editor), ". . 3");
}

#[test]
fn hint_after_hint_the_text_goes_to_the_solution() {
    let mut editor = marked(RATED_4_2);
    let (mut deductions, width) = (0, editor.text().lines().nth(3).unwrap().len());
    while !editor.lenses()[0].starts_with("complete") {
        let before = editor.text().to_owned();
        for title in ["Hint: where to look", "Hint: show the technique", "Hint: apply it"] {
            assert_eq!(editor.text(), before);
            editor.go_to(1, 1).choose(title);
        }
        assert_ne!(editor.text(), before);
        assert_eq!(editor.codes(), [""; 0]);
        deductions += 1;
    }
    assert!(deductions > RATED_4_2.matches('.').count());
    assert!(editor.text().lines().nth(3).unwrap().len() <= width + 4);
}

#[test]
fn stale_marks_are_faded_and_removed_one_or_all() {
    let sound = marked(EASY).text().to_owned();
    let mut editor = Editor::with(&sound.replacen("45   4578 ", "345  24578", 1));
    let found = editor.diagnostics();
    assert_eq!(
        each(&found, "/message"),
        ["r1c1 can't be 3, since r1c3 is 3", "r1c2 can't be 2, since r1c5 is 2"]
    );
    assert_eq!((&found[1]["tags"], editor.text_of(&found[1]["range"])), (&json!([1]), "2"));
    let offered = editor.find("2^4578").titles("quickfix");
    assert_eq!(offered[..2], ["Remove the stale 2 from r1c2", "Remove all 2 stale marks"]);
    let stale = editor.text().to_owned();
    assert_eq!(first_row(editor.choose("Remove the stale")), "345 4578 3");
    assert_eq!(Editor::with(&stale).choose("Remove all 2").text(), sound);
}

#[test]
fn a_missing_mark_is_restored_by_a_fix_or_a_hint() {
    let sound = marked(EASY).text().to_owned();
    let lacking = || Editor::with(&sound.replacen("4578", "45  ", 1));
    assert_eq!(lacking().codes(), ["missing-mark"]);
    assert_eq!(lacking().go_to(1, 5).choose("Restore the candidates of r1c2").text(), sound);
    assert_eq!(first_row(lacking().go_to(1, 5).choose("Add the missing mark")), "45 458 3");
    let mut editor = lacking();
    assert_eq!(editor.choose("Hint").choose("Hint: restore the candidates").text(), sound);
    assert!(editor.messages()[0].starts_with("The marks of r1c2 lack its digit."));
}

#[test]
fn the_actions_place_deduce_and_unmark() {
    let mut editor = marked(EASY);
    let offered = editor.find("^45").titles("refactor.rewrite.mark");
    let expected = [
        "Eliminate 4 from r1c1",
        "Place 4 in r1c1",
        "Eliminate 5 from r1c1",
        "Place 5 in r1c1",
        "Make the next deduction",
        "Remove all marks",
    ];
    assert_eq!(offered, expected);
    assert_eq!(first_row(editor.choose("Place 4")), "4 578 3");
    editor.choose("Make the next deduction");
    assert!(editor.messages()[0].starts_with("Sudoku: Hidden single (1.2): "));
    assert_eq!(marked(EASY).choose("Remove all marks").text(), framed(EASY));
}

#[test]
fn reset_gives_a_marked_attempt_its_candidates_back() {
    let mut editor = Editor::with(&framed(EASY));
    let marked = editor.choose("Start solving").go_to(15, 1).choose("Mark the").text().to_owned();
    editor.apply_steps("place 4 r1c1; eliminate 8 r1c2").unwrap();
    assert_eq!(
        editor.choose("Reset").text().replace([' ', '-'], ""),
        marked.replace([' ', '-'], "")
    );
}

#[test]
fn the_cursor_on_a_mark_highlights_its_digit_everywhere() {
    let mut editor = marked(EASY);
    let highlights = editor.find("4^578").ask("documentHighlight");
    assert_eq!(items(&highlights).len(), editor.text().matches('5').count());
}
