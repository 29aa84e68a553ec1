//! References to other files, and what may happen to those.

use crate::editor::*;
use crate::grids::*;
use serde_json::json;
use std::fs;

/// The editor can't watch files, so the server must.
fn referring_to(reference: &str, files: &[(&str, &str)]) -> Editor {
    let mut editor = Editor::plain();
    files.iter().for_each(|(name, text)| editor.write(name, text));
    editor.open("a.sudoku", &format!("@from {reference}\n{B}\n"));
    editor
}

#[test]
fn an_open_document_wins_over_the_disk() {
    let mut editor = referring_to("b.sudoku", &[("b.sudoku", B)]);
    assert_eq!(editor.codes(), [""; 0]);
    editor.open("b.sudoku", A);
    editor.switch_to("a.sudoku").wait_for_codes(&["stale-grid"]);
    editor.switch_to("b.sudoku").select(A).insert("");
    editor.switch_to("a.sudoku").wait_for_codes(&["bad-reference"]);
    editor.switch_to("b.sudoku").close();
    editor.switch_to("a.sudoku").wait_for_codes(&[]);
}

#[test]
fn a_file_is_followed_as_it_is_written_deleted_and_renamed() {
    let mut editor = referring_to("sets/b.sudoku", &[]);
    editor.wait_for_codes(&["bad-reference"]);
    for _ in 0..2 {
        editor.write("sets/b.sudoku", B);
        editor.wait_for_codes(&[]);
        editor.write("sets/b.sudoku", A);
        editor.wait_for_codes(&["stale-grid"]);
        fs::rename(editor.path("sets/b.sudoku"), editor.path("c.sudoku")).unwrap();
        editor.wait_for_codes(&["bad-reference"]);
        fs::rename(editor.path("c.sudoku"), editor.path("sets/b.sudoku")).unwrap();
        editor.wait_for_codes(&["stale-grid"]);
        fs::remove_dir_all(editor.path("sets")).unwrap();
        editor.wait_for_codes(&["bad-reference"]);
    }
}

#[test]
fn references_in_a_file_are_relative_to_that_file() {
    let files =
        [("sets/b.sudoku", "[x]\n@from ../c.sudoku#2\n"), ("c.sudoku", &format!("{A}\n{B}\n"))];
    let mut editor = referring_to("sets/b.sudoku#x", &files);
    assert_eq!(editor.codes(), [""; 0]);
    editor.write("c.sudoku", format!("{B}\n{A}\n"));
    editor.wait_for_codes(&["stale-grid"]);
}

#[test]
fn a_name_wins_over_a_path() {
    let mut editor = referring_to("b", &[("b", B)]);
    assert_eq!(editor.codes(), [""; 0]);
    editor.insert(&format!("[b]\n{A}\n\n"));
    assert_eq!(editor.codes(), ["stale-grid"]);
}

#[test]
fn what_cannot_be_read_is_named_but_never_quoted() {
    let files = [
        ("binary", "secret\0"),
        ("folder/b.sudoku", B),
        ("prose", "secret words\n"),
        ("recipe", "[secret]\n@from secret.sudoku\n"),
        ("steps", "@from 2; secret\n"),
        ("broken", &FOUR.replace('3', "secret")),
    ];
    for (reference, reason) in [
        ("missing.sudoku", "does not exist"),
        ("./binary", "is not a text file"),
        ("./folder", "is a folder"),
        ("./prose", "has no grid"),
        ("./recipe#secre", "has no grid named"),
        ("./recipe", "is a recipe that fails"),
        ("./steps", "is a recipe that fails"),
        ("./broken", ""),
        (&"a/".repeat(200_000), "is too long for a path"),
    ] {
        let mut editor = referring_to(reference, &files);
        let message = editor.said("bad-reference").concat();
        assert!(message.starts_with('`') && message.contains(reason), "{message}");
        assert!(!(message + &editor.go_to(1, 8).hover()).contains("secret"));
    }
}

#[cfg(unix)]
#[test]
fn pipes_and_unreadable_files_are_refused() {
    use std::os::unix::fs::PermissionsExt;
    let mut editor = Editor::plain();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(editor.path("pipe.sudoku"))
            .status()
            .unwrap()
            .success()
    );
    editor.open("a.sudoku", "[a]\n@from pipe.sudoku\n");
    assert_eq!(editor.said("bad-reference"), ["`pipe.sudoku` is not a regular file"]);
    assert_eq!(
        editor.ask_with("references", json!({ "context": { "includeDeclaration": false } })),
        json!([])
    );

    editor.write("locked.sudoku", B);
    fs::set_permissions(editor.path("locked.sudoku"), fs::Permissions::from_mode(0o0)).unwrap();
    editor.select("pipe").insert("locked");
    // The superuser can read it all the same.
    let expected =
        if fs::read(editor.path("locked.sudoku")).is_ok() { "stale-grid" } else { "bad-reference" };
    assert_eq!(editor.codes(), [expected]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_to_its_new_target() {
    let mut editor = referring_to("link.sudoku", &[("b.sudoku", B), ("c.sudoku", A)]);
    editor.wait_for_codes(&["bad-reference"]);
    std::os::unix::fs::symlink("b.sudoku", editor.path("link.sudoku")).unwrap();
    editor.wait_for_codes(&[]);
    retarget(&editor, "link.sudoku", "c.sudoku");
    editor.wait_for_codes(&["stale-grid"]);
    editor.write("c.sudoku", B);
    editor.wait_for_codes(&[]);
}

#[cfg(unix)]
#[test]
fn so_is_a_link_to_a_folder_or_to_another_link() {
    let mut editor = Editor::plain();
    editor.write("old/b.sudoku", B);
    editor.write("new/b.sudoku", A);
    editor.write("links/keep", "");
    retarget(&editor, "links/current", "../old");
    retarget(&editor, "link.sudoku", "links/current/b.sudoku");
    editor.open("a.sudoku", &format!("@from link.sudoku\n{B}\n"));
    assert_eq!(editor.codes(), [""; 0]);
    retarget(&editor, "links/current", "../new");
    editor.wait_for_codes(&["stale-grid"]);
    retarget(&editor, "links/current", "current");
    editor.wait_for_codes(&["bad-reference"]);
    retarget(&editor, "links/current", "../old");
    editor.wait_for_codes(&[]);
}

/// In one step, as `ln -sfn` does it.
#[cfg(unix)]
fn retarget(editor: &Editor, link: &str, target: &str) {
    let new = editor.path(link).with_extension("new");
    std::os::unix::fs::symlink(target, &new).unwrap();
    fs::rename(new, editor.path(link)).unwrap();
}

#[test]
fn requests_wait_for_a_large_file_that_is_read_in_the_background() {
    let large = |last: &str| format!("{}[last]\n{last}\n", format!("{EASY}\n").repeat(20_000));
    let mut editor = referring_to("large.sudoku#last", &[("large.sudoku", &large(A))]);
    assert_eq!(place(&editor.go_to(1, 9).ask("definition")["range"]), "20001:2");
    assert!(editor.choose("Recompute").text().ends_with(&format!("{A}\n")));
    editor.write("large.sudoku", large(B));
    editor.wait_for_codes(&["stale-grid"]);
}

#[test]
fn a_document_that_is_renamed_while_open_takes_its_references_along() {
    let mut editor = referring_to("b.sudoku", &[("b.sudoku", B), ("sets/b.sudoku", A)]);
    assert_eq!(editor.codes(), [""; 0]);
    let file = json!({ "oldUri": editor.uri, "newUri": editor.uri_of("sets/a.sudoku") });
    editor.notify("workspace/didRenameFiles", json!({ "files": [file] }));
    assert_eq!(editor.codes(), ["stale-grid"]);
    let text = editor.text().to_owned();
    editor.close();
    editor.open("sets/a.sudoku", &text);
    assert_eq!(editor.codes(), ["stale-grid"]);
}

#[test]
fn odd_paths_work_in_the_clients_own_spelling() {
    let name = "é [1] 100%41.sudoku";
    for spelling in ["%C3%A9%20%5B1%5D%20100%2541", "%c3%a9%20[1]%20100%2541", "é [1] 100%2541"] {
        let mut editor = referring_to(&format!("\"{name}\""), &[(name, B)]);
        assert_eq!(editor.codes(), [""; 0]);
        let uri = format!("{}/{spelling}.sudoku", editor.uri_of(""));
        editor.open_uri(&uri, TYPO);
        assert_eq!(editor.diagnostics()[0]["relatedInformation"][0]["location"]["uri"], uri);
        editor.go_to(1, 6).choose("Change r1c6 to 3");
        assert_eq!(editor.switch_to("a.sudoku").codes(), ["stale-grid"]);
        assert_eq!(editor.go_to(1, 9).ask("definition")["uri"], uri);
    }
}

#[test]
fn documents_need_not_be_files() {
    for uri in ["untitled:Untitled-1", "file://"] {
        let mut editor = Editor::starting_with(
            json!({ "capabilities": editing_capabilities(), "rootUri": null }),
        );
        editor.open_uri(uri, &format!("{A}\n\n@from 1\n\n@from b.sudoku\n"));
        assert_eq!(editor.codes(), ["stale-grid", "bad-reference"]);
        assert!(editor.choose("Transpose").text().starts_with(&transposed(A)));
    }
}
