//! What a setter sees of a grid with several solutions, and links in the editor.

use crate::editor::{Editor, all_capabilities, each, items};
use serde_json::{Value, json};

/// It has four solutions.
const DRAFT: &str = "1 2 3 4\n3 4 1 .\n. . . .\n. . . .\n";
const THERMO: &str = "[Up]\n# author: The sudoku-ls project\n@thermo r1c1-r1c4\n\
                      . . | . .\n. . | 1 .\n----+----\n. 1 | . .\n4 . | . .\n";

fn copying_editor(text: &str) -> Editor {
    let mut capabilities = all_capabilities();
    capabilities["experimental"] = json!({ "sudokuCopy": true });
    let mut editor = Editor::capable_of(capabilities);
    editor.open("a.sudoku", text);
    editor
}

fn link_to(text: &str) -> String {
    let mut editor = copying_editor(text);
    editor.choose("Copy link");
    editor.heard_of("sudoku/copy")[0]["text"].as_str().unwrap().into()
}

fn board(editor: &mut Editor) -> Value {
    editor.request("sudoku/board", editor.here(json!({})))
}

#[test]
fn the_lens_counts_solutions_up_to_a_limit() {
    let mut editor = Editor::with(&format!("{DRAFT}\n{}\n", ".".repeat(81)));
    let counts = editor.lenses().into_iter().filter(|lens| lens.contains("solutions"));
    assert!(counts.eq(["4×4 · 7 clues · 4 solutions", "0 clues · over 100,000 solutions"]));
}

#[test]
fn hover_completion_and_the_board_count_what_each_candidate_leaves() {
    let mut editor = Editor::with(&DRAFT.replacen(". . . .", "2 . . .", 1));
    let hover = editor.go_to(3, 3).hover();
    assert!(hover.contains("★ 1 leaves one solution") && hover.contains("★ 3 leaves"), "{hover}");
    assert!(editor.go_to(4, 1).hover().contains("Every solution has 4 here."));
    let completion = editor.go_to(3, 3).ask("completion");
    let listed = completion.get("items").unwrap_or(&completion);
    assert_eq!(each(listed, "/detail"), ["★ one solution"; 2]);
    let cells = &board(&mut editor)["picture"]["cells"];
    let expected = json!({ "counts": ["1", "1"], "finishing": ["1", "3"], "isFixed": false });
    assert_eq!(
        (&cells[9]["prospects"], &cells[12]["prospects"]["isFixed"]),
        (&expected, &json!(true))
    );
}

#[test]
fn nothing_is_given_away_of_a_puzzle_or_an_attempt() {
    let attempt = format!("[p]\n{DRAFT}\n@givens p\n{DRAFT}");
    for (text, line) in [(THERMO, 4), (&attempt, 10)] {
        let mut editor = Editor::with(text);
        editor.codes();
        assert!(!editor.go_to(line, 1).hover().contains("solution"));
        assert!(!board(&mut editor).to_string().contains("prospects"));
    }
}

#[test]
fn an_added_clue_comes_with_its_partner_and_says_what_it_leaves() {
    let mut editor = Editor::with("@symmetry rotate-180\n1 . . .\n. . . .\n. . . .\n. . . 2\n");
    let titles = editor.go_to(2, 1).titles("quickfix");
    assert!(titles[0].starts_with("Add a clue in ") && titles[0].contains(") and r"), "{titles:?}");
    assert!(titles[0].contains(": one solution, rating "), "{titles:?}");
    assert_eq!(editor.choose("Add a clue").codes(), [""; 0]);
}

#[test]
fn a_slow_count_arrives_later() {
    let mut editor = Editor::with(&format!("@diagonal\n{}\n", ".".repeat(81)));
    editor.codes();
    let mut refreshes = 0;
    while let [lens, ..] = &editor.lenses()[..]
        && !lens.ends_with("over 100,000 solutions")
    {
        assert!(lens.contains("at least") && lens.ends_with("counting…"), "{lens}");
        refreshes += 1;
        editor.wait_until(|editor| {
            items(&editor.heard_of("workspace/codeLens/refresh")).len() >= refreshes
        });
    }
}

#[test]
fn a_pasted_link_is_a_grid_that_expands_into_what_it_was_made_from() {
    let link = link_to(THERMO);
    let mut editor = Editor::with(&format!("{link}\n"));
    assert_eq!(editor.codes(), [""; 0]);
    assert_eq!(editor.lenses()[0], "4×4 · 1 rule · 3 clues · one solution");
    assert!(editor.hover().starts_with("**Up**\n\nBy The sudoku-ls project."));
    assert_eq!(board(&mut editor)["title"], "Up");
    assert_eq!(editor.choose("Expand the link").text(), THERMO);

    let mut editor = Editor::with(&format!("{link}\n{link}\n{THERMO}"));
    editor.go_to(2, 9).choose("Expand the link");
    assert!(editor.text().starts_with(&format!("{link}\n\n[Up-2]\n# title: Up\n")));
}

#[test]
fn keys_in_a_link_are_text_and_keys_on_its_board_write_it_out() {
    let mut editor = Editor::with(&format!("{}\n", link_to(THERMO)));
    let press = |editor: &mut Editor, mode: &str| {
        let version = editor.buffers[&editor.uri].version;
        let more =
            json!({ "version": version, "mode": mode, "keys": ["1"], "caret": { "cell": 0 } });
        editor.request("sudoku/press", editor.here(more))
    };
    assert_eq!(press(&mut editor, "text"), json!([]));
    let strokes = press(&mut editor, "board");
    editor.apply_edits(&strokes[0]["edits"]);
    assert!(editor.text().contains("@thermo r1c1-r1c4\n1 . | . .\n"), "{}", editor.text());
}

#[test]
fn a_link_is_opened_or_else_copied_or_else_shown() {
    let mut editor = copying_editor(THERMO);
    editor.choose("Open in SudokuPad");
    let shown = &editor.heard_of("window/showDocument")[0];
    assert_eq!((&shown["uri"], &shown["external"]), (&json!(link_to(THERMO)), &json!(true)));

    let mut editor = Editor::plain();
    editor.open("a.sudoku", THERMO);
    editor.command("sudoku.openLink", json!({})).unwrap();
    assert_eq!(editor.messages(), [link_to(THERMO)]);
    editor.go_to(3, 1).insert("@white r1c1 r4c4\n");
    let refusal = editor.command("sudoku.copyLink", json!({})).unwrap_err();
    assert_eq!(refusal, "a link has no way to show the white dot between r1c1 and r4c4");
}

#[test]
fn a_jigsaw_s_lens_names_no_sections() {
    let map = "@regions aaabbb\n@regions aaabbb\n@regions cccddd\n@regions cccddd\n\
               @regions eeeeff\n@regions eeffff\n";
    let mut editor = Editor::with(&format!("{map}{}\n", ".".repeat(36)));
    assert!(editor.lenses()[0].starts_with("6×6 jigsaw · 1 rule · "));
}
