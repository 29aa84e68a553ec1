//! Whatever the client does, the server answers or logs, and goes on serving.

use crate::editor::*;
use crate::grids::*;
use crate::process::{Process, frame};
use serde_json::{Value, json};

/// Each request on a document, and the parameters that any of them needs beyond its place.
pub fn document_requests() -> (Vec<String>, Value) {
    let standard = "codeAction codeLens completion definition documentHighlight documentLink \
        documentSymbol foldingRange formatting hover inlayHint onTypeFormatting prepareRename \
        references rename selectionRange semanticTokens/full semanticTokens/range";
    let own =
        ["board", "completeSteps", "play", "press", "setCell"].map(|name| format!("sudoku/{name}"));
    let more = json!({
        "context": { "diagnostics": [], "includeDeclaration": true, "triggerKind": 1 },
        "options": { "tabSize": 4, "insertSpaces": true },
        "positions": [{ "line": 1, "character": 2 }],
        "ch": "1", "newName": "renamed", "line": "add ", "version": 1, "cell": 0, "symbol": "1",
        "mode": "text", "keys": ["1", "2", ",", "Backspace", ".", "Delete", "x", "Enter"],
    });
    (standard.split(' ').map(|name| format!("textDocument/{name}")).chain(own).collect(), more)
}

#[track_caller]
fn assert_serves(editor: &mut Editor) {
    editor.open("still.sudoku", TYPO);
    assert_eq!(editor.go_to(1, 6).choose("Change r1c6 to 3").codes(), [""; 0]);
}

#[test]
fn frames_that_are_no_messages_are_answered_with_errors() {
    let mut editor = Editor::new();
    for (body, code) in [("{\"id\":", -32700), ("", -32700), ("[1,2]", -32600), ("{}", -32600)] {
        editor.server.write(&frame(body.as_bytes()));
        assert_eq!(editor.answer_to(&Value::Null).unwrap_err()["code"], code);
    }
    editor.server.write(b"noise\r\n\r\nContent-Length: many\r\n\r\n");
    editor.server.send(json!({ "id": 999, "result": "an answer to nothing" }));
    editor.notify("$/cancelRequest", json!({ "id": 999 }));
    editor.notify("no/such", json!({}));
    editor.notify("textDocument/didOpen", json!({ "textDocument": 5 }));
    assert_eq!(editor.try_request("no/such", json!({})).unwrap_err()["code"], -32601);
    assert_eq!(editor.try_request("textDocument/hover", json!([])).unwrap_err()["code"], -32602);
    assert_serves(&mut editor);
}

#[test]
fn bad_characters_and_odd_headers_are_repaired() {
    for bad in [&b"\xff"[..], b"\\ud83d", b"\\udc00"] {
        let mut editor = Editor::with("");
        let change = json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": {
            "textDocument": { "uri": editor.uri, "version": 2 },
            "contentChanges": [{ "text": format!("# BAD\n{TYPO}") }],
        } })
        .to_string();
        let (before, after) = change.split_once("BAD").unwrap();
        let body = [before.as_bytes(), bad, after.as_bytes()].concat();
        let header =
            format!("content-type: application/json\r\ncontent-length:{}\r\n\r\n", body.len());
        editor.server.write(&[header.as_bytes(), &body].concat());
        editor.buffers.get_mut(&editor.uri).unwrap().version = 2;
        assert_eq!(editor.codes().len(), 6);
    }
}

#[test]
fn edits_out_of_place_are_clamped() {
    let range = |[a, b, c, d]: [u32; 4]| json!({ "start": { "line": a, "character": b }, "end": { "line": c, "character": d } });
    let mut editor = Editor::with(&format!("[a𝒜]\r\n{A}\r\n[b]\r\n{B}"));
    editor.send_changes(json!([
        { "range": range([0, 3, 0, 3]), "text": "x" },
        { "range": range([2, 2, 2, 1]), "text": "reversed" },
        { "range": range([1, 500, 1, u32::MAX]), "text": "\r\n" },
        { "range": range([99, 0, u32::MAX, 7]), "text": format!("\r\n[last]\r\n{EASY}") },
    ]));
    assert_eq!(editor.codes(), [""; 0]);
    assert_eq!(each(&editor.ask("documentSymbol"), "/name"), ["ax𝒜", "reversed", "last"]);
}

#[test]
fn requests_about_nothing_get_nothing() {
    let mut editor = Editor::with(A);
    editor.close();
    editor.close();
    editor.insert("1");
    editor.open("empty.sudoku", "");
    let (methods, more) = document_requests();
    for name in ["a.sudoku", "unknown.sudoku", "empty.sudoku"] {
        for method in &methods {
            let mut params = editor.here(more.clone());
            params["textDocument"]["uri"] = editor.uri_of(name).into();
            params["position"] = json!({ "line": 7, "character": 7 });
            match editor.try_request(method, params) {
                Ok(found) => assert!(
                    name == "empty.sudoku" || items(&found).is_empty() && !found.is_object()
                ),
                Err(error) => assert!(
                    error["code"] == -32803 || error["code"] == CONTENT_MODIFIED,
                    "{method}: {error}"
                ),
            }
        }
    }
    assert_serves(&mut editor);
}

#[test]
fn a_client_that_only_takes_edits_is_asked_for_nothing() {
    let mut editor = Editor::plain();
    editor.open("a.sudoku", &format!("{EASY}\n").repeat(600));
    editor.configure(json!({ "lenses": false }));
    assert!(editor.action("Transpose")["edit"]["changes"].is_object());
    assert!(editor.ask("documentSymbol")[0]["location"].is_object());
    assert_serves(&mut editor);
    assert_eq!(editor.heard, [Value::Null; 0]);
}

#[test]
fn a_client_that_is_slow_to_read_loses_nothing() {
    let mut editor = Editor::with(&format!("{TYPO}\n").repeat(20));
    let mut last = Value::Null;
    // Far more than a pipe holds goes each way before anything is read.
    for _ in 0..60 {
        editor.insert(&format!("# {}\n", "long ".repeat(1000)));
        last = editor.send_request("textDocument/documentSymbol", editor.here(json!({})));
    }
    assert_eq!(items(&editor.answer_to(&last).unwrap()).len(), 20);
    assert_eq!(editor.said("row-conflict").len(), 40);
}

#[cfg(debug_assertions)]
#[test]
fn nor_does_it_hold_up_the_solving() {
    let mut editor = Editor::with(&format!("{TYPO}\n").repeat(200));
    // Each answer is larger than a pipe, and none is read.
    for _ in 0..4 {
        editor.send_request("textDocument/semanticTokens/full", editor.here(json!({})));
    }
    // A job that panics shows in the log that it was started.
    editor.send_request("sudoku/panic", json!({ "background": true }));
    editor.open("b.sudoku", SIXTEEN);
    editor.server.wait_for_log("a test asked for this panic");
    assert_serves(&mut editor);
}

#[test]
fn a_cancelled_command_is_answered() {
    let mut editor = Editor::with(&patterned(5, 5, |_, _| true));
    editor.diagnostics();
    // This would search for seconds, and then fail.
    let argument =
        json!({ "uri": editor.uri, "position": editor.position(0), "steps": "minimize" });
    let id = editor.send_request(
        "workspace/executeCommand",
        json!({ "command": "sudoku.apply", "arguments": [argument] }),
    );
    editor.ask("hover");
    editor.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(editor.answer_to(&id).unwrap_err()["code"], REQUEST_CANCELLED);
    assert_serves(&mut editor);
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_fails_one_request_or_job() {
    let mut editor = Editor::new();
    assert_eq!(editor.try_request("sudoku/panic", json!({})).unwrap_err()["code"], INTERNAL_ERROR);
    editor.request("sudoku/panic", json!({ "background": true }));
    editor.open("a.sudoku", SIXTEEN);
    editor.diagnostics();
    assert!(editor.lenses()[0].ends_with("solutions unknown"));
    assert_eq!(editor.server.log().matches("a test asked for this panic").count(), 2);
    editor.open("b.sudoku", SIXTEEN);
    editor.diagnostics();
    assert!(editor.lenses()[0].contains("one solution"));
}

#[test]
fn an_action_chosen_after_a_change_edits_nothing() {
    let mut editor = Editor::with(EASY);
    let chosen =
        [editor.action("Transpose"), editor.action("Hint"), editor.ask("codeLens")[1].clone()];
    editor.insert(&format!("{RATED_4_2}\n"));
    for action in chosen.clone() {
        assert_eq!(editor.run(action).unwrap_err()["code"], CONTENT_MODIFIED);
    }
    editor.close();
    editor.open("a.sudoku", B);
    assert_eq!(editor.run(chosen[0].clone()).unwrap_err()["code"], CONTENT_MODIFIED);
}

/// Holds up the server's search of the folder until it is dropped: the search reads `.gitignore`,
/// and that is a pipe.
#[cfg(unix)]
fn hold_up_search(editor: &mut Editor, method: &str, params: Value) -> (Value, std::fs::File) {
    let pipe = editor.path(".gitignore");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let id = editor.send_request(method, params);
    // Opening it returns once the search has opened it too.
    let hold = std::fs::File::options().write(true).open(&pipe).unwrap();
    std::fs::remove_file(pipe).unwrap();
    (id, hold)
}

#[cfg(unix)]
#[test]
fn a_rename_that_an_edit_overtakes_never_takes_another_name() {
    let mut editor = Editor::with(&format!("[A]\n{A}\n"));
    let params = editor.go_to(1, 2).here(json!({ "newName": "C" }));
    let (id, hold) = hold_up_search(&mut editor, "textDocument/rename", params);
    assert_eq!(editor.go_to(1, 1).insert(&format!("[B]\n{B}\n")).codes(), [""; 0]);
    drop(hold);
    assert_eq!(editor.answer_to(&id).unwrap_err()["code"], CONTENT_MODIFIED);
}

#[cfg(unix)]
#[test]
fn keystrokes_elsewhere_neither_wait_for_a_search_nor_spoil_it() {
    let mut editor = Editor::with(&format!("[A]\n{A}\n"));
    editor.write("b.sudoku", "@from a.sudoku#A\n");
    let params = editor.go_to(1, 2).here(json!({ "context": { "includeDeclaration": false } }));
    let (id, hold) = hold_up_search(&mut editor, "textDocument/references", params);
    assert_serves(&mut editor);
    drop(hold);
    assert_eq!(each(&editor.answer_to(&id).unwrap(), "/uri"), [editor.uri_of("b.sudoku")]);
}

#[test]
fn the_exit_status_tells_whether_a_shutdown_came_first() {
    for (shuts_down, says_exit) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut editor =
            Editor::with(&patterned(5, 5, |row, column| (row * 3 + column * column) % 5 < 2));
        if shuts_down {
            editor.request("shutdown", Value::Null);
            assert_eq!(
                editor.try_request("textDocument/hover", editor.here(json!({}))).unwrap_err()["code"],
                -32600
            );
        }
        if says_exit {
            editor.notify("exit", Value::Null)
        } else {
            editor.server.close_input()
        }
        assert_eq!(editor.server.exit_status(), Some(i32::from(!shuts_down)));
    }
}

#[test]
fn a_request_before_initialize_is_refused() {
    let mut server = Process::start();
    server.send(json!({ "id": "early", "method": "shutdown" }));
    assert_eq!(server.receive()["error"]["code"], -32002);
    server.write(b"Content-Length: 50\r\n\r\n{");
    server.close_input();
    assert_eq!(server.exit_status(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn it_exits_when_its_editor_dies_with_the_input_still_open() {
    use std::process::{Command, Stdio};
    let mut stand_in = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let mut editor = Editor::starting_with(
        json!({ "capabilities": editing_capabilities(), "processId": stand_in.id() }),
    );
    assert_serves(&mut editor);
    stand_in.kill().unwrap();
    stand_in.wait().unwrap();
    assert_eq!(editor.server.exit_status(), Some(1));
}
