//! Recipes as their sources change.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;

#[test]
fn all_that_depends_on_a_grid_turns_stale_at_once() {
    let turned = transposed(A_PLUS_B);
    let text = format!(
        "[A]\n{A}\n[B]\n{B}\n\n[C]\n@from A\n@add B\n{A_PLUS_B}\n\n@from C; transpose\n{turned}\n"
    );
    let mut editor = Editor::with(&text);
    assert_eq!(editor.codes(), [""; 0]);
    assert_eq!(editor.actions(&["source.fixAll"]), json!([]));
    editor.find(B).apply_steps("swap digits 1 2").unwrap();
    assert_eq!(editor.codes(), ["stale-grid"; 2]);
    editor.find("@from C").choose("Recompute");
    assert_eq!(editor.codes(), ["stale-grid"]);
    assert_eq!(editor.find("@from A").titles("quickfix"), ["Recompute"]);
    editor.find("[B]").apply_steps("swap digits 3 4").unwrap();
    editor.find("@from A").choose("Recompute all");
    assert_eq!(editor.codes(), [""; 0]);
    editor.find("[B]").apply_steps("swap digits 3 4; swap digits 1 2").unwrap();
    let all = editor.actions(&["source"]);
    editor.run(all[0].clone()).unwrap();
    assert_eq!(editor.text(), text);
}

#[test]
fn names_and_positions_follow_edits() {
    let mut editor = Editor::with(&format!("[A]\n{A}\n\n@from 1\n{A}\n\n@from A\n{A}\n"));
    assert_eq!(editor.codes(), [""; 0]);
    editor.insert(&format!("{B}\n"));
    assert_eq!(editor.codes(), ["stale-grid"]);
    editor.select("[A]").insert("[AA]");
    assert_eq!(editor.codes(), ["stale-grid", "bad-reference"]);
    editor.go_to(1, 1).insert("[A]\n");
    assert_eq!(editor.codes(), ["stale-grid"; 2]);
}

#[test]
fn each_recipe_of_a_cycle_is_marked_until_it_is_broken() {
    let mut editor =
        Editor::with("[A]\n@from B; add C\n\n[B]\n@from A\n\n[C]\n@from A\n\n[D]\n@from C\n");
    assert_eq!(
        editor.codes(),
        ["reference-cycle", "reference-cycle", "reference-cycle", "bad-reference"]
    );
    editor.select("@from B; add C").insert(A);
    assert_eq!(editor.codes(), ["stale-grid"; 3]);
}

#[test]
fn a_cycle_is_found_through_a_recipe_that_fails_anyway() {
    let mut editor = Editor::with(&format!("[A]\n@from none; add B\n\n[B]\n{B}\n"));
    assert_eq!(editor.codes(), ["bad-reference"]);
    editor.find(B).insert("@from A\n");
    assert_eq!(editor.codes(), ["reference-cycle"; 2]);
}

#[test]
fn a_cycle_may_lead_through_files() {
    let mut editor = Editor::new();
    editor.write("b.sudoku", "@from a.sudoku\n");
    editor.open("a.sudoku", "@from b.sudoku\n");
    assert_eq!(editor.codes(), ["reference-cycle"]);
}

#[test]
fn a_slow_recipe_is_computed_in_the_background_and_kept() {
    let scattered =
        |row: usize, column: usize| (row * row * 7 + column * column * 3 + row * column) % 10 < 8;
    for puzzle in [SIXTEEN, &patterned(5, 5, scattered)] {
        let mut editor =
            Editor::with(&format!("[p]\n{puzzle}\n[s]\n@from p; solve\n\n@from s; transpose\n"));
        assert_eq!(editor.codes(), ["stale-grid"; 2]);
        editor.find("[s]").insert("# solved\n");
        editor.open("other.sudoku", A);
        editor.switch_to("a.sudoku").find("@from p").choose("Recompute all");
        assert_eq!(editor.codes(), [""; 0]);
    }
}

#[test]
fn a_map_applies_only_if_it_is_fundamental() {
    let map = cell_map(|row, column| (column, row));
    let mut editor =
        Editor::with(&format!("[m]\n{map}\n{A}\n\n@from 1; map m\n{}\n", transposed(A)));
    assert_eq!(editor.codes(), [""; 0]);
    editor.select("r1c1 r2c1").insert("r2c1 r1c1");
    assert_eq!(editor.codes(), ["not-fundamental", "not-fundamental", "bad-step"]);
}
