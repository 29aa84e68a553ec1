//! Getting around by names and references.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};

fn project() -> Editor {
    let mut editor = Editor::new();
    editor.write(
        "sets/b.sudoku",
        format!("# B\n{}\n[Base]\n{B}\n\n@from ../a.sudoku#A\n", framed(EASY)),
    );
    editor.write("other.sudoku", format!("[A]\n{B}\n\n@from A\n@add a.sudoku#A; add a.sudoku\n"));
    editor.open(
        "a.sudoku",
        &format!("[A]\n{A}\n\n@from A\n@add sets/b.sudoku#Base\n\n@from sets/b.sudoku; add 1\n"),
    );
    editor
}

fn short(editor: &Editor, location: &Value) -> String {
    let file = location["uri"].as_str().unwrap().replace(&(editor.uri_of("") + "/"), "");
    format!("{file}:{}", place(&location["range"]))
}

#[test]
fn a_definition_is_the_name_or_the_first_row() {
    let mut editor = project();
    for (cursor, expected) in [
        ("@from ^A", "a.sudoku:1:2"),
        ("add 1^", "a.sudoku:1:2"),
        ("#B^ase", "sets/b.sudoku:14:2"),
        ("@from s^ets", "sets/b.sudoku:2:1"),
    ] {
        let location = editor.find(cursor).ask("definition");
        assert_eq!(short(&editor, &location), expected);
    }
    assert_eq!(editor.find(A).ask("definition"), Value::Null);
}

#[test]
fn references_are_found_in_open_and_closed_files() {
    let mut editor = project();
    let found = editor
        .find("[^A]")
        .ask_with("references", json!({ "context": { "includeDeclaration": true } }));
    let found: Vec<String> =
        items(&found).iter().map(|location| short(&editor, location)).collect();
    let expected = [
        "a.sudoku:1:2",
        "a.sudoku:4:7",
        "a.sudoku:7:26",
        "sets/b.sudoku:17:7",
        "other.sudoku:5:6",
        "other.sudoku:5:22",
    ];
    assert_eq!(found, expected);
}

#[test]
fn renaming_changes_the_name_wherever_it_is_spelled() {
    let mut editor = project();
    let range = editor.find("@from ^A").ask("prepareRename");
    assert_eq!(editor.text_of(&range), "A");
    let edit = editor.ask_with("rename", json!({ "newName": "first-1" }));
    editor.apply(&edit);
    assert!(editor.text().starts_with(&format!("[first-1]\n{A}\n\n@from first-1\n")));
    assert_eq!(editor.codes(), ["stale-grid"; 2]);
    assert!(editor.switch_to("sets/b.sudoku").text().ends_with("@from ../a.sudoku#first-1\n"));
    assert!(
        editor
            .switch_to("other.sudoku")
            .text()
            .ends_with("@from A\n@add a.sudoku#first-1; add a.sudoku\n")
    );
}

#[test]
fn a_rename_that_would_break_something_is_refused() {
    let mut editor = Editor::with(&format!("[A]\n{A}\n[B]\n{B}\n"));
    for (line, name, reason) in
        [(1, "B", "is taken"), (1, "1st", "is no name"), (2, "C", "no name at the cursor")]
    {
        let params = editor.go_to(line, 2).here(json!({ "newName": name }));
        let refusal = editor.try_request("textDocument/rename", params).unwrap_err();
        assert!(refusal["message"].as_str().unwrap().contains(reason), "{refusal}");
    }
    assert_eq!(editor.ask("prepareRename"), Value::Null);
}

#[test]
fn paths_are_links() {
    let mut editor = project();
    let links = editor.ask("documentLink");
    assert_eq!(
        each(&links, "/target"),
        [editor.uri_of("sets/b.sudoku"), editor.uri_of("sets/b.sudoku")]
    );
    assert_eq!(editor.text_of(&links[0]["range"]), "sets/b.sudoku#Base");
}

#[test]
fn symbols_list_grids_recipes_and_maps() {
    let text =
        format!("[p]\n{SIX}\n{A}\n\n@from p\n\n[m]\n{}", cell_map(|row, column| (row, column)));
    let mut editor = Editor::with(&text);
    let symbols = editor.ask("documentSymbol");
    assert_eq!(each(&symbols, "/name"), ["p", "Grid 2", "Grid 3", "m"]);
    assert_eq!(
        each(&symbols, "/detail"),
        ["6×6 with 2x3 sections · 10 clues", "9×9 · 81 clues", "recipe", "cell map"]
    );
    assert_eq!(
        editor.ask("foldingRange"),
        json!([{ "startLine": 0, "endLine": 8 }, { "startLine": 14, "endLine": 23 }])
    );
}

#[test]
fn workspace_symbols_prefer_the_open_text() {
    let mut editor = project();
    editor.open("other.sudoku", &format!("[Alias]\n{B}\n"));
    let mut names = each(&editor.request("workspace/symbol", json!({ "query": "as" })), "/name");
    names.sort();
    assert_eq!(names, ["Alias", "Base"]);
}

#[test]
fn a_selection_widens_from_cell_to_row_to_band_to_grid() {
    let mut editor = Editor::with(&format!("[p]\n{FOUR}"));
    let positions = json!({ "positions": [{ "line": 3, "character": 2 }] });
    let ranges = editor.ask_with("selectionRange", positions);
    let chain = std::iter::successors(ranges.get(0), |inner| inner.get("parent"));
    let texts: Vec<&str> = chain.map(|link| editor.text_of(&link["range"])).collect();
    assert_eq!(
        texts,
        ["3", ". 3 . .", ". 3 . .\n. . 4 .", FOUR.trim_end(), editor.text().trim_end()]
    );
}

#[test]
fn each_grid_of_a_shared_line_is_its_own() {
    let mut editor = Editor::with(&format!("{EASY},{SOLVED}\n"));
    editor.go_to(1, 90).choose("Transpose");
    assert_eq!(editor.text(), format!("{EASY},{}\n", transposed(SOLVED)));
    assert_eq!(each(&editor.ask("documentSymbol"), "/name"), ["Grid 1", "Grid 2"]);
}
