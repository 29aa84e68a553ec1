//! What follows from an edit: the cursor moves, and references and attempts stay right.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;
use std::fs;

fn cursor(editor: &Editor) -> String {
    place(&editor.range(editor.selection.clone()))
}

fn shape_of(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c == '.', "#")
}

#[test]
fn the_cursor_goes_to_the_first_empty_cell_of_a_new_grid() {
    let mut editor = Editor::with(SIX);
    assert_eq!(cursor(editor.choose("New empty 6×6 grid")), "10:1");
    editor.open("b.sudoku", &framed(UNSOLVABLE).replacen('5', "4", 1).replace('\n', "\r\n"));
    assert_eq!(cursor(editor.choose("Start solving")), "15:3");
    editor.open("c.sudoku", EASY);
    editor.command("sudoku.attempt", json!({})).unwrap();
    assert_eq!(cursor(&editor), "5:1");
    let again = editor.command("sudoku.attempt", json!({}));
    assert_eq!(again.unwrap_err(), "this grid is an attempt already");
    editor.open("d.sudoku", &format!("{A}\n{B}\n"));
    editor.choose("New puzzle");
    assert_eq!(editor.selection.start, editor.text().find('.').unwrap());
}

#[test]
fn a_new_puzzle_takes_after_the_grids_around_it() {
    let zeros = "0,0,0,0\n2,0,0,1\n0,3,0,0\n0,0,4,0\n";
    let boxed = "+--+--+\n|..|..|\n|2.|.1|\n+--+--+\n|.3|..|\n|..|4.|\n+--+--+\n";
    for model in [SIX, zeros, boxed] {
        let mut editor = Editor::with(&format!("{model}\n# more\n\n"));
        editor.find("more\n^").choose("New puzzle");
        let new = editor.text().split_once("# more\n\n").unwrap().1;
        assert_eq!(shape_of(new.trim_end()), shape_of(model.trim_end()));
    }
    let list = format!("{0}\n{0}\n", EASY.replace('.', "0"));
    let mut editor = Editor::with(&list);
    editor.choose("New puzzle");
    assert_eq!(editor.text().lines().map(str::len).collect::<Vec<_>>(), [81; 3]);
    assert!(!editor.text().contains('.'));

    editor.open("set.sudoku", SIX);
    editor.configure(json!({ "layout": "csv" }));
    assert!(editor.choose("New puzzle").text().contains(','));
}

#[test]
fn insertions_keep_numbered_references_on_their_grids() {
    for title in ["Start solving", "New puzzle", "New empty"] {
        let mut editor = Editor::new();
        editor.write("sets/other.sudoku", format!("@from ../a.sudoku#2\n{B}\n\n@from 1\n{B}\n"));
        editor.open("a.sudoku", &format!("{EASY}\n\n{B}\n\n@from 2\n{B}\n\n@from 1\n{EASY}\n"));
        editor.choose(title);
        assert!(editor.text().ends_with(&format!("@from 3\n{B}\n\n@from 1\n{EASY}\n")), "{title}");
        assert_eq!(editor.said("stale-grid"), [""; 0]);
        let other = editor.switch_to("sets/other.sudoku").text();
        assert_eq!(other, format!("@from ../a.sudoku#3\n{B}\n\n@from 1\n{B}\n"));
    }
}

#[test]
fn a_bare_path_keeps_meaning_the_grid_that_was_first() {
    let mut editor = Editor::new();
    editor.open("other.sudoku", &format!("@from a.sudoku\n{B}\n"));
    editor.open("a.sudoku", &format!("\n\n{B}\n"));
    editor.choose("New empty");
    assert!(editor.switch_to("other.sudoku").text().starts_with("@from a.sudoku#2\n"));
    assert_eq!(editor.codes(), [""; 0]);
}

#[test]
fn an_attempt_and_its_givens_are_transformed_together() {
    let attempt = EASY.replacen('.', "4", 1);
    let file = |givens: &str, attempt: &str| {
        format!("[p]\n{givens}\n\n@givens p\n{attempt}\n\n@givens p\n{}", framed(attempt))
    };
    let (before, after) = (file(EASY, &attempt), file(&transposed(EASY), &transposed(&attempt)));
    for mut editor in [Editor::new(), Editor::plain()] {
        for line in [2, 5] {
            editor.open("a.sudoku", &before);
            assert_eq!(editor.go_to(line, 1).choose("Transpose").text(), after);
            editor.apply_steps("transpose").unwrap();
            assert_eq!(editor.text(), before);
        }
    }
    let mut editor = Editor::with(&before.replacen("[p]\n", "[p]\n@transpose\n", 1));
    assert_eq!(editor.choose("Apply").text(), after);
    editor.apply_steps("normalize row 1; fill").unwrap();
    assert_eq!(editor.said("no-solution"), [""; 0]);
}

#[test]
fn they_stay_in_step_across_files_or_not_at_all() {
    let mut editor = Editor::new();
    editor.write("p.sudoku", EASY);
    editor.open("a.sudoku", &format!("@givens p.sudoku\n{EASY}\n"));
    editor.choose("Transpose");
    assert_eq!(editor.switch_to("p.sudoku").text(), transposed(EASY));

    let text = format!("[p]\n{EASY}\n[r]\n@from p\n{EASY}\n@givens r\n{EASY}\n");
    editor.open("b.sudoku", &text);
    let refusal = editor.go_to(7, 1).apply_steps("transpose").unwrap_err();
    assert!(refusal.ends_with("r is a recipe; change its steps instead"), "{refusal}");
    assert_eq!(editor.text(), text);
}

/// Moves a file or folder as an editor does, and gives the text that a file then has.
fn after_moving(old: &str, new: &str, looked_at: &str) -> String {
    let mut editor = Editor::new();
    editor
        .write("sets/b.sudoku", format!("[B]\n{B}\n\n@from ../a.sudoku#A; add B; add c.sudoku\n"));
    editor.write("sets/c.sudoku", A);
    editor.write(
        "a.sudoku",
        format!("[A]\n{A}\n\n@from sets/b.sudoku#B # why\n@add 'sets/c.sudoku'\n"),
    );
    let file = json!({ "oldUri": editor.uri_of(old), "newUri": editor.uri_of(new) });
    let edit = editor.request("workspace/willRenameFiles", json!({ "files": [file] }));
    editor.apply(&edit);
    let edited = editor.buffers.get(&editor.uri_of(looked_at)).map(|buffer| buffer.text.clone());
    let text = edited.unwrap_or_else(|| fs::read_to_string(editor.path(looked_at)).unwrap());
    text.split_once("\n\n").unwrap().1.trim_end().into()
}

#[test]
fn references_follow_a_file_that_moves() {
    for (old, new, looked_at, expected) in [
        (
            "sets/b.sudoku",
            "my b.sudoku",
            "a.sudoku",
            "@from \"my b.sudoku\"#B # why\n@add 'sets/c.sudoku'",
        ),
        (
            "sets/b.sudoku",
            "b.sudoku",
            "sets/b.sudoku",
            "@from a.sudoku#A; add B; add sets/c.sudoku",
        ),
        ("sets/c.sudoku", "sets/B", "sets/b.sudoku", "@from ../a.sudoku#A; add B; add ./B"),
        ("sets", "x/y", "a.sudoku", "@from x/y/b.sudoku#B # why\n@add x/y/c.sudoku"),
        ("sets", "x/y", "sets/b.sudoku", "@from ../../a.sudoku#A; add B; add c.sudoku"),
    ] {
        assert_eq!(after_moving(old, new, looked_at), expected);
    }
}

#[test]
fn a_revision_finds_its_references_and_is_never_edited() {
    let mut editor = Editor::new();
    let text = format!("@from b.sudoku#B\n{B}\n");
    editor.write("sets/a.sudoku", &text);
    editor.open("sets/b.sudoku", &format!("[B]\n{B}\n"));
    let revision = editor.uri_of("sets/a.sudoku").replace("file://", "git:") + "?%7B%22ref%22%7D";
    editor.open_uri(&revision, &text);
    assert_eq!(editor.go_to(1, 8).ask("definition")["uri"], editor.uri_of("sets/b.sudoku"));
    let edit =
        editor.switch_to("sets/b.sudoku").go_to(1, 2).ask_with("rename", json!({ "newName": "C" }));
    let mut changed = each(&edit["documentChanges"], "/textDocument/uri");
    changed.sort();
    assert_eq!(changed, ["sets/a.sudoku", "sets/b.sudoku"].map(|name| editor.uri_of(name)));
    editor.apply(&edit);
    editor.uri = revision;
    assert_eq!(editor.codes(), [""; 0]);
}

#[cfg(unix)]
#[test]
fn definitions_stay_inside_a_linked_folder() {
    let mut editor = Editor::new();
    editor.write("real/b.sudoku", B);
    editor.write("real/sets/a.sudoku", "");
    std::os::unix::fs::symlink("real", editor.path("link")).unwrap();
    editor.open("link/sets/a.sudoku", "@from ../b.sudoku\n");
    let found: serde_json::Value = editor.go_to(1, 12).ask("definition");
    assert_eq!(found["uri"], editor.uri_of("link/b.sudoku"));
}
