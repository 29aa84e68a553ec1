//! What LSP 3.17 asks of a server, whatever a client declares or leaves out.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};

#[test]
fn a_client_without_capabilities_gets_nothing_that_it_did_not_ask_for() {
    let mut editor = Editor::capable_of(json!({}));
    assert_eq!(editor.offered["renameProvider"], true);
    assert_eq!(editor.offered["codeActionProvider"], true);
    editor.open("a.sudoku", &format!("{EASY}\n").repeat(600));
    let commands = each(&editor.actions(&[]), "/command");
    assert_eq!(commands, ["sudoku.hint", "sudoku.openLink", "sudoku.copyLink"]);
    assert!(editor.apply_steps("transpose").unwrap_err().contains("workspace.applyEdit"));
    editor.command("sudoku.goTo", json!({})).unwrap();
    editor.diagnostics();
    assert_eq!(editor.heard, [Value::Null; 0]);

    editor.open("b.sudoku", EASY);
    assert_eq!(editor.lenses().len(), 1);
}

#[test]
fn a_client_without_action_literals_gets_every_action_as_a_command() {
    let titles = each(&Editor::with(EASY).actions(&[]), "/title");
    let mut editor = Editor::capable_of(json!({ "workspace": { "applyEdit": true } }));
    editor.open("a.sudoku", EASY);
    let actions = editor.actions(&[]);
    assert_eq!(each(&actions, "/title"), titles);
    for command in each(&actions, "/command") {
        assert!(
            items(&editor.offered["executeCommandProvider"]["commands"]).contains(&json!(command))
        );
    }
    assert_eq!(each(&actions, "/command").len(), titles.len());

    let transpose = editor.action("Transpose");
    editor.request("workspace/executeCommand", transpose.clone());
    assert_eq!(editor.text(), transposed(EASY));
    let again = editor.try_request("workspace/executeCommand", transpose);
    assert_eq!(again.unwrap_err()["code"], CONTENT_MODIFIED);
}

#[test]
fn an_action_is_found_again_whatever_the_client_does_to_its_title() {
    let mut editor = Editor::with(EASY);
    let mut action = editor.action("Transpose");
    assert_eq!(action["edit"], Value::Null);
    action["title"] = "1. Transponieren".into();
    editor.run(action).unwrap();
    assert_eq!(editor.text(), transposed(EASY));
}

#[test]
fn hover_comes_in_the_format_that_the_client_prefers() {
    for (formats, expected) in [
        (json!(["plaintext", "markdown"]), "plaintext"),
        (json!(["html", "markdown", "plaintext"]), "markdown"),
        (json!([]), "plaintext"),
    ] {
        let mut editor = Editor::capable_of(
            json!({ "textDocument": { "hover": { "contentFormat": formats } } }),
        );
        editor.open("a.sudoku", EASY);
        assert_eq!(editor.ask("hover")["contents"]["kind"], expected);
    }
}

#[test]
fn an_edit_that_the_client_declines_is_not_reported_as_made() {
    let mut editor = Editor::with(EASY);
    editor.declining = Some(json!({ "applied": false, "failureReason": "the file is read-only" }));
    editor.apply_steps("fill").unwrap();
    editor.command("sudoku.attempt", json!({})).unwrap();
    editor.wait_until(|editor| editor.messages().len() == 2);
    assert_eq!(
        editor.messages(),
        ["Sudoku: the editor did not make the change: the file is read-only"; 2]
    );
    assert_eq!(editor.heard_of("window/showDocument"), json!([]));
}

#[test]
fn an_unknown_dollar_request_is_answered_and_a_notification_is_not() {
    let mut editor = Editor::plain();
    editor.notify("$/unknown", json!({}));
    let id = editor.send_request("$/unknown", json!({}));
    let answer = editor.server.receive();
    assert_eq!((&answer["id"], &answer["error"]["code"]), (&id, &json!(-32601)));
}

#[test]
fn every_lens_has_a_command_of_the_server() {
    let mut editor = Editor::with(EASY);
    let lenses = editor.ask("codeLens");
    assert_eq!(each(&lenses, "/command/command"), ["sudoku.describe", "sudoku.apply"]);
    assert!(
        items(&editor.offered["executeCommandProvider"]["commands"])
            .contains(&json!("sudoku.describe"))
    );
    editor.run(lenses[0].clone()).unwrap();
    assert_eq!(editor.messages(), ["Grid 1: 32 clues · one solution · rating 1.2"]);
}

#[test]
fn no_field_of_initialize_can_fail_it() {
    let folding = json!({ "foldingRange": { "foldingRangeKind": { "valueSet": ["heading"] } } });
    let odd_root = "file://host%40ssl/x";
    for (path, value) in [
        ("trace", json!("compact")),
        ("rootUri", json!(odd_root)),
        ("rootPath", json!(5)),
        ("processId", json!("none")),
        ("clientInfo", json!({})),
        ("workspaceFolders", json!([{ "uri": odd_root }, 7])),
        ("initializationOptions", json!([false])),
        ("capabilities", json!({ "textDocument": folding })),
        ("capabilities", json!({ "workspace": true, "general": { "positionEncodings": [16] } })),
        ("capabilities", Value::Null),
    ] {
        let mut params = json!({ "capabilities": {} });
        params[path] = value;
        let mut editor = Editor::starting_with(params);
        editor.open("a.sudoku", TYPO);
        assert_eq!(editor.codes().len(), 6, "{path}");
    }
}

#[test]
fn the_capabilities_beside_an_unknown_one_still_count() {
    let mut capabilities = all_capabilities();
    capabilities["textDocument"]["foldingRange"] =
        json!({ "foldingRangeKind": { "valueSet": ["heading"] } });
    let mut editor = Editor::capable_of(capabilities);
    assert_eq!(editor.offered["renameProvider"]["prepareProvider"], true);
    editor.open("a.sudoku", EASY);
    assert_eq!(editor.ask("hover")["contents"]["kind"], "markdown");
}
