//! Documents and messages at the documented limits.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};
use std::fs::File;

const MIB: usize = 1 << 20;

#[track_caller]
fn assert_peak_below(editor: &Editor, mebibytes: usize) {
    let peak = editor.server.memory("VmHWM");
    assert!(peak.is_none_or(|peak| peak < mebibytes * 1024), "{peak:?} KiB");
}

#[test]
fn a_document_past_64_mib_gets_one_error_until_it_shrinks() {
    let line = format!("{TYPO}\n");
    let count = 64 * MIB / line.len() + 1;
    let mut editor = Editor::with(&line.repeat(count));
    assert_eq!(editor.codes(), ["limit"]);
    assert!(editor.said("limit")[0].contains("64 MiB"));
    assert_eq!(editor.ask("hover"), Value::Null);
    let range =
        json!({ "start": { "line": 1, "character": 0 }, "end": { "line": count, "character": 0 } });
    editor.send_changes(json!([{ "range": range, "text": "" }]));
    assert_eq!(editor.codes().len(), 6);
    assert_peak_below(&editor, 512);
}

#[test]
fn a_document_of_200_mib_is_refused_without_being_parsed() {
    let mut editor = Editor::with(&format!("{}\n", "1".repeat(MIB - 1)).repeat(200));
    assert!(editor.said("limit")[0].contains("64 MiB"));
    let start = json!({ "line": 0, "character": 0 });
    editor.send_changes(json!([{ "range": { "start": start, "end": start }, "text": "1" }]));
    assert_eq!(editor.codes(), ["limit"]);
    editor.send_changes(json!([{ "text": TYPO }]));
    assert_eq!(editor.codes().len(), 6);
    assert_peak_below(&editor, 300);
}

#[test]
fn a_referenced_file_past_64_mib_is_not_read() {
    let mut editor = Editor::new();
    File::create(editor.path("big.sudoku")).unwrap().set_len(64 * MIB as u64 + 1).unwrap();
    editor.open("a.sudoku", "@from big.sudoku\n");
    assert_eq!(editor.said("bad-reference"), ["`big.sudoku` is larger than the limit of 64 MiB"]);
    assert_peak_below(&editor, 64);
}

#[test]
fn reading_goes_on_after_a_line_past_1_mib() {
    let mut editor = Editor::with(&format!("{}\n{OPEN}\n", "1".repeat(MIB + 1)));
    assert_eq!(editor.codes(), ["limit", "many-solutions"]);
    assert!(editor.said("limit")[0].contains("1 MiB"));
}

#[test]
fn a_message_past_256_mib_is_dropped_without_being_stored() {
    let mut editor = Editor::with(OPEN);
    editor.diagnostics();
    editor.server.write(format!("Content-Length: {}\r\n\r\n", 257 * MIB).as_bytes());
    let part = vec![b' '; MIB];
    (0..257).for_each(|_| editor.server.write(&part));
    assert_eq!(editor.insert("# title\n").codes(), ["many-solutions"]);
    assert!(editor.server.log().contains("256 MiB"));
    assert_peak_below(&editor, 64);
}

#[test]
fn references_go_64_deep() {
    let chain = |length: usize| {
        let links =
            (1..=length).rev().map(|link| format!("[g{link}]\n@from g{}\n{A}\n\n", link - 1));
        Editor::with(&format!("{}[g0]\n{A}\n", links.collect::<String>()))
    };
    assert_eq!(chain(64).codes(), [""; 0]);
    assert_eq!(
        chain(65).said("bad-reference"),
        ["`g64` leads through more than the limit of 64 references"]
    );
    assert_eq!(chain(20_000).codes()[0], "bad-reference");
}

#[test]
fn recipes_that_fan_out_are_computed_once_each() {
    let levels = (1..60)
        .map(|level| format!("[g{level}]\n@from g{0}; add g{0}; add g{0}\n{A}\n\n", level - 1));
    let mut editor = Editor::with(&format!("[g0]\n{A}\n\n{}", levels.collect::<String>()));
    assert_eq!(editor.codes(), [""; 0]);
    editor.select(A).insert(B);
    assert_eq!(editor.codes(), ["stale-grid"; 59]);
}

#[test]
fn many_stale_grids_are_recomputed_with_few_edits() {
    let file = |grid: &str| format!("[A]\n{A}\n{}", format!("@from A\n{grid}\n").repeat(200));
    let mut editor = Editor::with(&file(B));
    let action = editor.find("@from").action("Recompute all");
    let edit = &editor.request("codeAction/resolve", action)["edit"];
    assert!(items(&edit["documentChanges"][0]["edits"]).len() < 2500);
    editor.apply(edit);
    assert_eq!(editor.text(), file(A));
    assert_eq!(editor.codes(), [""; 0]);
}
