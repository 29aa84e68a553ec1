//! Wrong digits: how they are marked, fixed and hinted at.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;
use sudoku_ls::sudoku::rng::Rng;

const ATTEMPT_LINE: usize = 5;

fn attempt_at_easy(attempt: &str) -> String {
    format!("[p]\n{EASY}\n\n@givens p\n{attempt}\n")
}

fn write(editor: &mut Editor, cell: usize, symbol: &str) {
    editor.go_to(ATTEMPT_LINE, cell + 1).selection.end += 1;
    editor.insert(symbol);
}

/// The indexes of the cells that a code marks, in grids of one line.
fn marked(editor: &mut Editor, code: &str) -> Vec<usize> {
    let all = editor.diagnostics();
    let found = items(&all).iter().filter(|found| found["code"] == code);
    found.map(|found| number(&found["range"]["start"]["character"])).collect()
}

#[test]
fn an_attempt_marks_exactly_its_wrong_digits() {
    let (mut editor, mut rng) = (Editor::new(), Rng::new(1));
    let open: Vec<usize> = EASY.match_indices('.').map(|(cell, _)| cell).collect();
    let mut codes = Vec::new();
    for round in 0..200 {
        let mut attempt = EASY.as_bytes().to_vec();
        for _ in 0..rng.below(40) {
            let cell = open[rng.below(open.len())];
            attempt[cell] = SOLVED.as_bytes()[cell];
        }
        for _ in 0..1 + round % 3 {
            attempt[open[rng.below(open.len())]] = b'1' + rng.below(9) as u8;
        }
        let is_wrong = |&cell: &usize| ![b'.', SOLVED.as_bytes()[cell]].contains(&attempt[cell]);
        let wrong: Vec<usize> = (0..81).filter(is_wrong).collect();
        editor.open("a.sudoku", &attempt_at_easy(str::from_utf8(&attempt).unwrap()));
        assert_eq!(marked(&mut editor, "no-solution"), wrong, "{}", editor.text());
        let board = editor.go_to(ATTEMPT_LINE, 1).here(json!({}));
        let cells = &editor.request("sudoku/board", board)["picture"]["cells"];
        assert!(wrong.iter().all(|&cell| cells[cell]["wrong"] == true));
        codes.extend(editor.codes());
    }
    for code in ["row-conflict", "no-candidate", "no-place"] {
        assert!(codes.contains(&code.into()), "no attempt had a {code}");
    }
}

#[test]
fn a_dead_end_does_not_hide_the_digit_to_blame() {
    let mut editor = Editor::with(&format!("{:.<81}", "12345678.........9"));
    assert_eq!(marked(&mut editor, "no-candidate"), [8]);
    assert_eq!(marked(&mut editor, "no-solution"), [0, 1, 2, 3, 4, 5, 17]);
}

#[test]
fn the_fix_for_the_digit_just_typed_comes_first_and_tells_no_digit() {
    let mut editor = Editor::with(&attempt_at_easy(EASY));
    write(&mut editor, 1, "7");
    write(&mut editor, 0, "3");
    let fixes = editor.actions(&["quickfix"]);
    assert_eq!(
        each(&fixes, "/title"),
        ["Clear r1c1", "Correct r1c1", "Clear r1c2", "Correct r1c2"]
    );
    assert_eq!(fixes[0]["isPreferred"], true);
    assert_eq!(editor.go_to(ATTEMPT_LINE, 3).titles("quickfix")[0], "Clear r1c1");
    editor.go_to(ATTEMPT_LINE, 1).choose("Correct r1c1");
    assert_eq!(marked(&mut editor, "no-solution"), [1]);
}

#[test]
fn outside_an_attempt_too_the_typed_digit_is_the_first_suspect() {
    let mut editor = Editor::with(EASY);
    editor.select(".").insert("3");
    assert_eq!(editor.titles("quickfix")[0], "Clear r1c1");
}

#[test]
fn hints_clear_the_wrong_digits_before_they_go_on() {
    let mut editor = Editor::with(&attempt_at_easy(EASY));
    write(&mut editor, 0, "5");
    write(&mut editor, 80, "4");
    assert!(editor.lenses().iter().any(|lens| lens.ends_with("no solution · 2 wrong digits")));
    editor.choose("Hint: where to look");
    assert_eq!(marked(&mut editor, "hint"), [80]);
    editor.choose("Hint: clear the wrong digit").choose("Hint").choose("Hint");
    assert_eq!(editor.text(), attempt_at_easy(EASY));
    editor.choose("Hint");
    let said = editor.messages();
    assert_eq!(said[0], "The digit in r9c9 is wrong, and so is one more. The next hint clears it.");
    assert_eq!(said[1], "The digit in r1c1 is wrong. The next hint clears it.");
    assert!(said[2].starts_with("Look at"));
}

#[test]
fn without_givens_a_hint_names_the_suspects_and_clears_none() {
    let mut editor = Editor::with(UNSOLVABLE);
    editor.choose("Hint").choose("Hint");
    assert_eq!(editor.messages()[1], "This puzzle has no solution. Check r1c1 and r3c4.");
    assert_eq!(editor.text(), UNSOLVABLE);
}

#[test]
fn a_hint_on_a_solved_grid_is_no_error() {
    let mut editor = Editor::with(SOLVED);
    editor.command("sudoku.hint", json!({})).unwrap();
    assert_eq!(
        editor.heard_of("window/showMessage"),
        json!([{ "type": 3, "message": "This grid is solved." }])
    );
}

#[test]
fn a_large_attempt_marks_its_wrong_digits_too() {
    let puzzle = patterned(4, 4, |row, column| row != column);
    let attempt = puzzle.replacen(" .", " 9", 2);
    let mut editor = Editor::with(&format!("[p]\n{puzzle}\n@givens p\n{attempt}"));
    assert_eq!(editor.said("no-solution").len(), 2);
}
