//! No edit reaches the editor that would make a neighbouring grid read otherwise.

use crate::editor::*;
use serde_json::json;

/// A line of marks below a puzzle has one for each empty cell. Here the last has none, so the
/// line is a grid, until that cell is filled.
const NEARLY_MARKS: &str = "1.....2..3......\n,2,4,3,3,4,,1,4,,1,2,2,1,3,\n";
const REFUSAL: &str = "after this change, grid 1 would be misread";

#[test]
fn steps_are_refused() {
    let mut editor = Editor::with(NEARLY_MARKS);
    editor.write("b.sudoku", "1.....2..3.....4");
    let refusal = editor.go_to(1, 1).apply_steps("from b.sudoku").unwrap_err();
    assert!(refusal.contains(REFUSAL), "{refusal}");
    assert_eq!(editor.text(), NEARLY_MARKS);
    assert_eq!(editor.apply_steps("swap digits 1 2"), Ok(()));
}

#[test]
fn so_is_a_key() {
    let mut editor = Editor::with(NEARLY_MARKS);
    let version = editor.buffers[&editor.uri].version;
    let keys = json!({"version": version, "mode": "text", "keys": ["4"]});
    let params = editor.go_to(1, 16).here(keys);
    let stroke = &editor.request("sudoku/press", params)[0];
    assert!(stroke["refusal"].as_str().unwrap().contains(REFUSAL), "{stroke}");
    assert_eq!(stroke["edits"], json!([]));
}

#[test]
fn and_a_name_that_would_make_a_grid_the_colours_of_another() {
    let rows = "1...\n..2.\n.3..\n...4\n";
    let mut editor = Editor::with(&format!("{rows}[B]\n{rows}"));
    let params = editor.find("B").here(json!({"newName": "Colours"}));
    let error = editor.try_request("textDocument/rename", params).unwrap_err();
    assert!(error["message"].as_str().unwrap().contains("grid 2 would be misread"), "{error}");
}
