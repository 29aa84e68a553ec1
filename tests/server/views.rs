//! Hover, highlights, tokens, lenses and inlay hints.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};

/// Each line with tokens, over a line that has the first letter of their types.
pub fn coloured(editor: &Editor, tokens: &Value) -> String {
    let types = &editor.offered["semanticTokensProvider"]["legend"]["tokenTypes"];
    let mut marks = vec![String::new(); editor.text().lines().count()];
    let (mut line, mut column) = (0, 0);
    for token in items(&tokens["data"]).chunks(5) {
        let [down, right, length, kind] = [0, 1, 2, 3].map(|index| number(&token[index]));
        (line, column) = (line + down, if down == 0 { column + right } else { right });
        marks[line] =
            format!("{:column$}{}", marks[line], types[kind].as_str().unwrap()[..1].repeat(length));
    }
    let lines = editor.text().lines().zip(marks).filter(|(_, marks)| !marks.is_empty());
    lines.map(|(line, marks)| format!("{line}\n{marks}\n")).collect()
}

#[test]
fn hover_explains_cells_names_references_and_steps() {
    let mut editor = Editor::with(&format!(
        "[my_p]\n{EASY}\n\n[q]\n{FOUR}\n@from q; transpose; solve\n\n@from *no*\n"
    ));
    let cursors = [
        "^..3.2",
        "..^3.2",
        "7....^...8",
        "[m^y_p]",
        "[^q]",
        "from ^q",
        "^transpose",
        "^solve",
        "^*no*",
    ];
    let hovers = cursors.map(|cursor| format!("== {cursor}\n{}\n\n", editor.find(cursor).hover()));
    insta::assert_snapshot!(hovers.concat());
    let mut plain = Editor::plain();
    plain.open("a.sudoku", EASY);
    assert_eq!(plain.hover(), "r1c1 · section 1\nCandidates: 4 5");
}

#[test]
fn a_digit_is_highlighted_all_over_its_own_grid() {
    let mut editor = Editor::with(&format!("{A}\n{B}\n"));
    let found = editor.go_to(2, 1).ask("documentHighlight");
    assert_eq!(
        items(&found).iter().map(|it| editor.text_of(&it["range"])).collect::<String>(),
        "999999999"
    );
    assert!(items(&found).iter().all(|it| it["range"]["start"]["line"] == 1));
}

#[test]
fn tokens_tell_the_parts_of_a_file_apart() {
    let attempt = FOUR.replace(". 3", "4 3");
    let mut editor =
        Editor::with(&format!("# note\n@fill; add p\n{SIX}\n[p]\n{FOUR}\n@givens p\n{attempt}"));
    let all = editor.ask("semanticTokens/full");
    insta::assert_snapshot!(coloured(&editor, &all));
    let some = editor.select("6 . 1").ask("semanticTokens/range");
    assert_eq!(coloured(&editor, &some), "6 . 1 | . . .\nn c n\n");
}

#[test]
fn lenses_sum_up_each_grid_and_fill_it() {
    let mut editor = Editor::with(&[EASY, RATED_4_2, A, TYPO, UNSOLVABLE, OPEN].join("\n"));
    editor.diagnostics();
    insta::assert_snapshot!(editor.lenses().join("\n"));
    let lenses = editor.ask("codeLens");
    editor.run(lenses[1].clone()).unwrap();
    assert!(editor.text().starts_with(SOLVED));
}

#[test]
fn inlay_hints_stand_at_the_end_of_a_row() {
    let mut editor = Editor::with(&format!("{}\n{EASY}\n", FOUR.replace(". . 4 .", "1 2 4 3")));
    editor.selection = 0..editor.text().len();
    let hints = editor.ask("inlayHint");
    assert_eq!(each(&hints, "/label"), ["   needs 1 2 3 4", "   needs 3 4", "   needs 1 2 4"]);
    assert_eq!(hints[1]["position"], json!({ "line": 1, "character": 7 }));
}

#[test]
fn in_a_collection_lenses_follow_the_user() {
    let mut editor = Editor::with(&format!("{HARDEST}\n").repeat(1500));
    let lens_at = |editor: &mut Editor, line: usize| {
        let lenses = editor.ask("codeLens");
        items(&lenses).iter().find(|lens| lens["range"]["start"]["line"] == line - 1).cloned()
    };
    editor.diagnostics();
    assert_eq!(lens_at(&mut editor, 1400), None);
    editor.heard.clear();
    editor.go_to(1400, 1).hover();
    editor.wait_until(|editor| editor.heard_of("workspace/codeLens/refresh") != json!([]));
    let lens = lens_at(&mut editor, 1400).unwrap();
    let resolved = editor.request("codeLens/resolve", lens);
    let title = resolved["command"]["title"].as_str().unwrap();
    assert!(title.starts_with("25 clues · one solution · rating "), "{title}");
}

#[test]
fn a_hard_rating_comes_when_the_background_has_found_it() {
    let mut editor = Editor::with(&format!("{HARDEST}\n\n{SIXTEEN}"));
    editor.diagnostics();
    let is_exact = |lens: &str| !lens.ends_with('+');
    let lenses = loop {
        editor.heard.clear();
        let lenses = editor.lenses();
        if is_exact(&lenses[0]) {
            break lenses;
        }
        editor.wait_until(|editor| editor.heard_of("workspace/codeLens/refresh") != json!([]));
    };
    assert_eq!(lenses[0], "25 clues · one solution · rating 11.1");
    assert!(lenses[1].starts_with("16×16 · 92 clues · "), "{lenses:?}");
}

#[test]
fn a_board_has_the_links_of_a_chain_in_order() {
    let mut editor = Editor::with(
        "1...5.......2.1.....3.7..6.........962......7.8593.....3..6..8..7....1..5....4.7.\n",
    );
    let pictures = editor.request("sudoku/play", editor.here(json!({ "steps": "explain" })));
    let has_notation =
        |picture: &&serde_json::Value| picture["caption"].as_str().unwrap().contains("=>");
    let links = items(&items(&pictures).iter().find(has_notation).unwrap()["links"]);
    assert!(links.len() >= 3, "{links:?}");
    for (index, pair) in links.windows(2).enumerate() {
        assert_eq!(
            (&pair[0]["to"], &pair[0]["strong"]),
            (&pair[1]["from"], &json!(index % 2 == 0))
        );
    }
}
