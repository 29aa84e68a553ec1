//! Solving by hand: attempts and hints.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;

#[test]
fn a_wrong_guess_is_blamed_on_the_guess_until_the_reset() {
    let mut editor = Editor::with(&framed(EASY));
    let started = editor.choose("Start solving").text().to_owned();
    assert_eq!(started, format!("[puzzle]\n{0}\n@givens puzzle\n{0}", framed(EASY)));
    assert_eq!(editor.codes(), [""; 0]);
    editor.go_to(15, 1).selection.end += 1;
    let found = editor.insert("5").diagnostics();
    assert_eq!(
        (each(&found, "/code"), place(&found[0]["range"])),
        (vec!["no-solution".into()], "15:1".into())
    );
    assert!(editor.go_to(15, 1).hover().ends_with("Your digit."));
    assert_eq!(editor.choose("Reset").text(), started);
}

#[test]
fn digits_placed_in_an_sdx_grid_get_a_u() {
    let mut editor = Editor::with("1 24 34 23\n34 14 2 13\n24 3 14 12\n12 12 13 4\n");
    let one_filled = editor.find("1 ^24").choose("Fill r1c2").text().to_owned();
    assert_eq!(one_filled, "1 u2 34 {3}\n34 14 2 13\n24 3 14 12\n12 {1} 13 4\n");
    let solved = editor.choose("Solve").text();
    assert_eq!(solved, "1 u2 u4 u3\nu3 u4 2 u1\nu4 3 u1 u2\nu2 u1 u3 4\n");
    assert_eq!(editor.codes(), [""; 0]);
}

#[test]
fn a_changed_given_is_restored() {
    let mut editor =
        Editor::with(&format!("[p]\n{EASY}\n\n@givens p\n{}\n", SOLVED.replacen('3', ".", 1)));
    assert_eq!(editor.codes(), ["changed-given"]);
    editor.go_to(5, 3).choose("Restore the given in r1c3");
    assert!(editor.lenses().contains(&"32 givens · 0 to go · solved".into()));
}

#[test]
fn suspects_follow_the_givens() {
    let rows =
        |line: &str| (0..9).map(|row| format!("{}\n", &line[row * 9..][..9])).collect::<String>();
    let mut editor =
        Editor::with(&format!("[Puzzle]\n{}[State]\n{}", rows(UNSOLVABLE), rows(UNSOLVABLE)));
    editor.configure(json!({ "severity": { "duplicate-grid": "off" } }));
    let places = |editor: &mut Editor| {
        items(&editor.diagnostics()).iter().map(|it| place(&it["range"])).collect::<Vec<_>>()
    };
    assert_eq!(places(&mut editor), ["2:1", "4:4", "11:2"]);
    editor.select("Puzzle").insert("Other");
    assert_eq!(places(&mut editor), ["2:1", "4:4", "12:1", "14:4"]);
}

#[test]
fn a_hint_comes_in_stages() {
    let mut editor = Editor::with(&framed(EASY));
    editor.choose("Hint: where to look");
    assert!(editor.messages()[0].starts_with("Look at "));
    assert!(editor.said("hint").len() > 1);
    editor.choose("Hint: show the technique");
    assert!(editor.messages()[1].starts_with("Hidden single"), "{:?}", editor.messages());
    assert_eq!(editor.said("hint").iter().filter(|&said| *said == editor.messages()[1]).count(), 1);
    assert_eq!(editor.text(), framed(EASY));
    assert_eq!(editor.choose("Hint: apply it").codes(), [""; 0]);
    assert!(editor.lenses()[0].starts_with("33 clues · one solution"));
}

#[test]
fn hints_lead_through_eliminations_to_the_solution() {
    let mut editor = Editor::with(RATED_4_2);
    while editor.text().contains('.') {
        editor.choose("Hint");
    }
    assert_eq!(editor.codes(), [""; 0]);
    assert!(editor.messages().iter().any(|message| message.starts_with("Step 2 of")));
}

#[test]
fn the_hardest_puzzles_get_a_forcing_chain() {
    let mut editor = Editor::with(HARDEST);
    while editor.text() == HARDEST {
        editor.choose("Hint");
    }
    let is_forcing = |message: &String| message.contains("forcing chain (6.2+): If ");
    assert!(editor.messages().iter().any(is_forcing), "{:?}", editor.messages());
    assert!(editor.lenses()[0].starts_with("26 clues · one solution"));
}

#[test]
fn a_hint_moves_with_its_grid_and_lapses_with_an_edit_of_it() {
    let mut editor = Editor::with(&format!("{A}\n{EASY}\n"));
    editor.go_to(2, 5).choose("Hint");
    editor.go_to(1, 1).insert("# title\n");
    assert_eq!(editor.diagnostics()[0]["range"]["start"]["line"], 2);
    editor.select("..3.2").insert("4.3.2");
    assert_eq!(editor.codes(), [""; 0]);
    editor.open("b.sudoku", OPEN);
    assert_eq!(
        editor.command("sudoku.hint", json!({})).unwrap_err(),
        "this puzzle has more than one solution"
    );
}
