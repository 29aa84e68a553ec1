//! `sudoku.toml` and the editor's settings.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};

fn severities(editor: &Editor) -> Vec<usize> {
    items(&editor.buffers[&editor.uri].published["diagnostics"])
        .iter()
        .map(|it| number(&it["severity"]))
        .collect()
}

#[test]
fn they_take_effect_without_a_restart() {
    let mut editor = Editor::with(&format!("{OPEN}\n\n{FOUR}"));
    editor.wait_until(|editor| severities(editor) == [3]);
    editor.configure(
        json!({ "severity": { "many-solutions": "error" }, "lenses": false, "hints": false }),
    );
    editor.wait_until(|editor| severities(editor) == [1]);
    assert_eq!(editor.lenses(), [""; 0]);
    assert_eq!(editor.select(FOUR).ask("inlayHint"), json!([]));
    assert_ne!(editor.heard_of("workspace/inlayHint/refresh"), json!([]));
    editor.configure(json!({ "severity.many-solutions": "off" }));
    editor.wait_for_codes(&[]);
    assert!(!editor.lenses().is_empty());
}

#[test]
fn they_come_at_the_start_or_are_asked_for() {
    let options = json!({ "severity": { "many-solutions": "hint" } });
    let mut editor = Editor::starting_with(
        json!({ "capabilities": all_capabilities(), "initializationOptions": options }),
    );
    editor.settings = json!({});
    editor.open("a.sudoku", OPEN);
    editor.wait_until(|editor| editor.heard_of("workspace/configuration") != json!([]));
    editor.diagnostics();
    assert_eq!(editor.insert("").diagnostics()[0]["severity"], 4);
    editor.settings = json!({ "severity": { "many-solutions": "warning" } });
    editor.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
    editor.wait_until(|editor| severities(editor) == [2]);
}

#[test]
fn the_nearest_file_counts_and_the_editor_overrides_it() {
    let mut editor = Editor::plain();
    editor.write("one/two/a.sudoku", OPEN);
    editor.write("sudoku.toml", "[severity]\nmany-solutions = \"error\"\n");
    editor.open("one/two/a.sudoku", OPEN);
    editor.wait_until(|editor| severities(editor) == [1]);
    editor.write("one/sudoku.toml", "severity.many-solutions = \"hint\"\n");
    editor.wait_until(|editor| severities(editor) == [4]);
    editor.configure(json!({ "severity": { "many-solutions": "warning" } }));
    editor.wait_until(|editor| severities(editor) == [2]);
    editor.configure(json!({ "severity": { "many-solutions": null } }));
    editor.wait_until(|editor| severities(editor) == [4]);
}

#[test]
fn wrong_ones_are_named_once_and_the_rest_count() {
    let mut editor = Editor::plain();
    editor.write("sudoku.toml", "lenses = \n");
    editor.open("a.sudoku", OPEN);
    for settings in
        [Value::Null, json!(5), json!([1]), json!({ "sudoku": null }), json!({ "other": 1 })]
    {
        editor.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
    }
    for _ in 0..2 {
        editor.configure(json!({ "lenses": "no", "server": { "path": "" }, "severity": { "many-solutions": "off" } }));
    }
    assert_eq!(editor.codes(), [""; 0]);
    let messages = editor.messages();
    assert!(messages[0].contains("sudoku.toml: line 1"), "{messages:?}");
    assert_eq!(messages[1..], ["sudoku-ls: the setting `lenses` must be true or false"]);
}

#[test]
fn redundant_clues_are_shown_only_on_request() {
    let mut editor = Editor::with(EASY);
    editor.configure(json!({ "severity": { "redundant-clue": "hint" } }));
    let found = editor.diagnostics();
    editor.selection = editor.span(&found[0]["range"]);
    assert!(editor.titles("quickfix")[0].starts_with("Remove the redundant clue"));
    editor.configure(json!({}));
    assert!(editor.titles("quickfix")[0].starts_with("Fill"));
    editor.configure(json!({ "severity": { "redundant-clue": "hint" } }));
    assert_eq!(editor.choose("Minimize").codes(), [""; 0]);
}

#[test]
fn the_layout_is_that_of_new_grids() {
    let mut editor = Editor::with(&format!("{}\n@from 1\n", framed(A)));
    editor.configure(json!({ "layout": "line" }));
    assert!(editor.find("@from").choose("Recompute").text().ends_with(&format!("@from 1\n{A}\n")));
}

#[test]
fn null_brings_back_those_from_the_start() {
    let options = json!({ "severity": { "many-solutions": "hint" } });
    for capabilities in [all_capabilities(), json!({})] {
        let mut editor = Editor::starting_with(
            json!({ "capabilities": capabilities, "initializationOptions": options }),
        );
        editor.open("a.sudoku", OPEN);
        editor.configure(json!({ "severity": { "many-solutions": "error" } }));
        editor.wait_until(|editor| severities(editor) == [1]);
        editor.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
        editor.wait_until(|editor| severities(editor) == [4]);
    }
}

#[test]
fn a_client_that_waits_to_be_asked_is_asked_for_their_changes() {
    let mut editor = Editor::capable_of(
        json!({ "workspace": { "didChangeConfiguration": { "dynamicRegistration": true } } }),
    );
    editor.wait_until(|editor| !editor.heard.is_empty());
    let registrations = &editor.heard_of("client/registerCapability")[0]["registrations"];
    assert_eq!(each(registrations, "/method"), ["workspace/didChangeConfiguration"]);
}

#[test]
fn an_unknown_key_from_the_editor_is_named_but_those_of_others_are_not() {
    let options = json!({ "lense": false });
    let mut editor =
        Editor::starting_with(json!({ "capabilities": {}, "initializationOptions": options }));
    editor.open("a.sudoku", OPEN);
    let settings =
        json!({ "sudoku": { "hint": false, "board": { "delay": 1 } }, "python": { "path": "" } });
    editor.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
    editor.diagnostics();
    let named: Vec<String> =
        editor.messages().iter().map(|message| message.split(';').next().unwrap().into()).collect();
    assert_eq!(
        named,
        ["sudoku-ls: the setting `lense` is unknown", "sudoku-ls: the setting `hint` is unknown"]
    );
}
