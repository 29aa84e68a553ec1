//! Variant rules in an editor.

use crate::editor::*;
use serde_json::{Value, json};

const RULES: &str = "@thermo r1c1-r1c4\n@cage 4 r2c1 r3c2\n@greater r4c1 r3c1\n";
const ROWS: &str = ". . . .\n. . 1 .\n. . . .\n. . . .\n";
const RULE_ACTIONS: &str = "refactor.rewrite.rule";

/// An empty 9×9 grid but for the start of its first row.
fn nine(first_row: &str) -> String {
    format!("{first_row:.<9}\n{}", ".........\n".repeat(8))
}

fn ask(editor: &mut Editor, method: &str, more: Value) -> Result<Value, String> {
    let answer = editor.try_request(&format!("sudoku/{method}"), editor.here(more));
    answer.map_err(|error| error["message"].as_str().unwrap().into())
}

fn highlighted(editor: &mut Editor) -> Vec<String> {
    items(&editor.ask("documentHighlight")).iter().map(|each| place(&each["range"])).collect()
}

#[test]
fn a_conflict_says_which_rule_is_broken_and_why() {
    let cases = [
        ("cage 15 r1c1-r1c3", "179", "the cage at r1c1 is broken: these add up to 17, not 15"),
        (
            "cage 15 r1c1-r1c3",
            "79",
            "the cage at r1c1 is broken: these add up to 16, which leaves nothing of 15 for its last cell",
        ),
        (
            "cage 15 r1c1-r1c3",
            "12",
            "the cage at r1c1 is broken: these add up to 3, and its last cell can't make the 12 that 15 lacks",
        ),
        (
            "thermo r1c1-r1c3",
            "5.4",
            "the thermometer at r1c1 is broken: r1c3 is further from the bulb than r1c1, and must be greater",
        ),
        (
            "arrow r1c1 = r1c2 r1c3",
            "924",
            "the arrow from r1c1 is broken: its digits add up to 6, not to the 9 in its circle",
        ),
        ("even r1c1", "3", "the even rule is broken: r1c1 must be even"),
    ];
    for (rule, row, message) in cases {
        let mut editor = Editor::with(&format!("@{rule}\n{}", nine(row)));
        let mut said = editor.said("rule-conflict");
        said.dedup();
        assert_eq!(said, [message]);
        let related = editor.diagnostics()[0]["relatedInformation"][0]["location"]["range"].clone();
        assert_eq!(editor.text_of(&related), rule);
    }
}

#[test]
fn an_attempt_follows_the_rules_of_its_givens_as_they_are_edited() {
    let mut editor = Editor::with(&format!("[p]\n{RULES}{ROWS}"));
    assert_eq!(editor.codes(), [""; 0]);
    assert_eq!(editor.lenses()[0], "4×4 · 3 rules · 1 clue · one solution");
    editor.go_to(5, 1).choose("Start solving");
    editor.select("@givens p\n.").insert("@givens p\n3");
    assert!(editor.said("rule-conflict")[0].starts_with("the thermometer at r1c1 is broken"));
    assert_eq!(
        editor.said("no-solution"),
        ["the digit in r1c1 is wrong: with it, the puzzle has no solution"]
    );

    editor.select("r1c1-r1c4").insert("r1c1-r1c");
    assert_eq!(editor.codes(), ["bad-rule", "bad-reference"]);
    assert_eq!(editor.lenses(), ["has a bad rule", "rules unknown"]);
    editor.select("@thermo r1c1-r1c\n").insert("");
    // The thermometer is gone, and the cage still needs its 3 in that section.
    assert_eq!(editor.codes(), ["many-solutions", "no-solution", "no-candidate"]);
}

#[test]
fn a_transformed_attempt_takes_the_rule_lines_of_its_givens_along() {
    let mut editor = Editor::with(&format!("[p]\n{RULES}{ROWS}\n@givens p\n{ROWS}"));
    editor.go_to(11, 1).choose("Transpose");
    let (rules, rows) = (
        "@thermo r1c1-r4c1\n@cage 4 r1c2 r2c3\n@greater r1c4 r1c3\n",
        ". . . .\n. . . .\n. 1 . .\n. . . .\n",
    );
    assert_eq!(editor.text(), format!("[p]\n{rules}{rows}\n@givens p\n{rows}"));
    assert_eq!(editor.codes(), [""; 0]);
}

#[test]
fn marks_obey_the_rules() {
    let mut editor =
        Editor::with("@white r1c1 r1c2\n@odd r4c4\n. . . .\n. . . .\n. . . .\n. . . {12}\n");
    assert_eq!(editor.said("stale-mark"), ["r4c4 can't be 2, since that would break the odd rule"]);
    editor.go_to(3, 1).apply_steps("mark; place 1 r1c1").unwrap();
    assert!(editor.text().lines().nth(2).unwrap().split_whitespace().take(2).eq(["1", "{2}"]));
}

#[test]
fn hover_lists_a_cell_s_rules_and_a_cage_s_combinations() {
    let mut editor = Editor::with(&format!("@cage 9 r1c1-r1c3\n@odd r1c1\n{}", nine(".......6")));
    assert_eq!(
        editor.find("cage").hover(),
        "**The cage at r1c1**\n\nIts digits must differ and add up to 9.\n\nCombinations: 135 234"
    );
    // Between the two stand the counts of solutions, once they are known.
    let hover = editor.go_to(3, 1).hover();
    let rules = "The cage at r1c1: its digits must differ and add up to 9.\n\n\
                 Combinations: 135 234\n\nThe odd rule: each of its cells must be odd.";
    assert!(hover.starts_with("**r1c1 · section 1**\n\nCandidates: 1 3 5\n\n"), "{hover}");
    assert!(hover.ends_with(rules), "{hover}");
}

#[test]
fn the_cursor_on_a_rule_highlights_its_cells() {
    let maps = "@cages aab. .... .... ....\n@sums a=3\n@regions 1112 3122 3342 3444\n";
    let mut editor = Editor::with(&format!("{maps}@white r2c1 r3c1\n@cage 30 r4c3-r4c4\n{ROWS}"));
    assert_eq!(highlighted(editor.find("white")), ["7:1", "8:1"]);
    assert_eq!(highlighted(editor.find("a=3")), ["6:1", "6:3"]);
    assert_eq!(highlighted(editor.find("aa^b")), ["6:5"]);
    assert_eq!(highlighted(editor.find("3^444")), ["8:5", "9:3", "9:5", "9:7"]);
    assert_eq!(highlighted(editor.find("30")), ["9:5", "9:7"]);
}

#[test]
fn rules_have_completion_and_folds() {
    let completed = |typed: &str| {
        let mut editor = Editor::with(&format!("@cages aab. .... .... ....\n{typed}\n{ROWS}"));
        let list = editor.go_to(2, typed.len() + 1).ask("completion");
        each(list.get("items").unwrap_or(&list), "/label")
    };
    assert!(
        ["thermo", "anti-knight", "sums", "transpose"]
            .iter()
            .all(|word| completed("@").contains(&word.to_string()))
    );
    assert_eq!(completed("@negative "), ["white", "black", "xv"]);
    assert_eq!(completed("@sandwich 5 "), ["row", "column"]);
    assert_eq!(completed("@cage 15"), [""; 0]);
    assert_eq!(completed("@thermo r1c1 r")[..2], ["r1c2", "r1c3"]);
    assert_eq!(completed("@sums a=3 "), ["b="]);

    let folds = |text: String| {
        let folds = Editor::with(&text).ask("foldingRange");
        Vec::from_iter(
            items(&folds).iter().map(|fold| (number(&fold["startLine"]), number(&fold["endLine"]))),
        )
    };
    assert_eq!(folds(format!("[p]\n{RULES}{ROWS}")), [(0, 7), (1, 3)]);
    assert_eq!(folds(format!("{RULES}{ROWS}")), [(3, 6), (0, 2)]);
}

#[test]
fn a_selection_offers_the_rules_that_its_cells_can_carry() {
    let mut editor = Editor::with(ROWS);
    assert_eq!(editor.titles(RULE_ACTIONS), [""; 0]);
    let titles = editor.select(". 1").titles(RULE_ACTIONS);
    let has = |title: &str| titles.iter().any(|offered| offered == title);
    assert!(
        has("Add @cage … r2c2 r2c3") && has("Add @white r2c2 r2c3") && has("Add @sandwich … row 2"),
        "{titles:?}"
    );
    // Only a rule with a direction is offered both ways, and none that no digits obey.
    assert!(
        has("Add @greater r2c3 r2c2") && !has("Add @white r2c3 r2c2") && !has("Add @x r2c2 r2c3"),
        "{titles:?}"
    );
    assert!(editor.select(ROWS).titles(RULE_ACTIONS).contains(&"Add @anti-knight".into()));

    editor.select(". 1").choose("Add @thermo r2c3");
    editor.select(".\n. . 1").choose("Add @cage");
    assert_eq!(editor.text(), format!("@thermo r2c3 r2c2\n@cage  r1c3 r1c4 r2c3 r2c4\n{ROWS}"));
    assert_eq!(place(&editor.heard_of("window/showDocument")[0]["selection"]), "2:7");
}

#[test]
fn a_selection_extends_a_rule_round_a_corner() {
    let mut editor = Editor::with(&format!(
        "@thermo r2c3 r2c2  # bent\n@white r4c1 r4c2\n{}",
        ROWS.replacen(". . . .\n. . . .", ". 3 . .\n. . . .", 1)
    ));
    let titles = editor.select("3 .").titles(RULE_ACTIONS);
    assert_eq!(
        Vec::from_iter(titles.iter().filter(|title| title.starts_with("Extend"))),
        ["Extend the thermometer at r2c3 with r3c2 r3c3"]
    );
    editor.choose("Extend");
    assert!(editor.text().starts_with("@thermo r2c3 r2c2 r3c2 r3c3  # bent\n"));
}

#[test]
fn removing_a_rule_leaves_the_rest_of_its_line() {
    let cases = [
        ("@odd r1c1\n@anti-king\n", "odd", "@anti-king\n"),
        ("@odd r1c1  # why\n", "odd", "# why\n"),
        ("@odd r1c1; anti-king\n", "odd", "@anti-king\n"),
        ("@odd r1c1 ; @anti-king\n", "odd", "@anti-king\n"),
        ("@anti-king; odd r1c1; diagonal\n", "odd", "@anti-king; diagonal\n"),
        ("@regions 1112 3122\n@regions 3342; regions 3444\n@diagonal\n", "1112", "@diagonal\n"),
        (
            "@cages aab. .... .... ....\n@sums a=3 b=3\n",
            "a=3",
            "@cages ..b. .... .... ....\n@sums b=3\n",
        ),
        ("@cages aab. .... .... ....\n@sums a=3\n", "aab", "@cages ..b. .... .... ....\n"),
    ];
    for (before, cursor, after) in cases {
        let mut editor = Editor::with(&format!("{before}{ROWS}"));
        editor.find(cursor).choose("Remove");
        assert_eq!(editor.text(), format!("{after}{ROWS}"));
    }
}

#[test]
fn a_board_adds_and_removes_rules() {
    let mut editor = Editor::with(&format!("[p]\n{ROWS}\n@givens p\n{ROWS}"));
    let add = |editor: &mut Editor, cells: &[usize], title: &str, blank: &str| {
        let offers = ask(editor.go_to(1, 1), "rulesFor", json!({ "cells": cells }))?;
        let choice = each(&offers, "/title").iter().position(|offered| offered == title).unwrap();
        let version = ask(editor, "board", json!({}))?["version"].clone();
        let more = json!({ "version": version, "cells": cells, "choice": choice, "blank": blank });
        ask(editor, "addRule", more).map(|edits| editor.apply_edits(&edits))
    };
    add(&mut editor, &[4, 0, 1], "Killer cage", " 7").unwrap();
    add(&mut editor, &[15, 10, 5, 4], "Thermometer", "").unwrap();
    add(&mut editor, &[0, 1, 4, 5], "Quadruple", "1, 2").unwrap();
    add(&mut editor, &[0, 1, 2, 5], "Jigsaw region", "").unwrap();
    add(&mut editor, &[3, 6, 7, 11], "Jigsaw region", "").unwrap();
    let rules = "@cage 7 r1c1 r1c2 r2c1\n@thermo r4c4-r2c2 r2c1\n@quadruple 12 r1c1 r1c2 r2c1 r2c2\n\
        @regions aaab\n@regions dabb\n@regions ccdb\n@regions ccdd\n";
    assert!(editor.text().starts_with(&format!("[p]\n{rules}{ROWS}")), "{}", editor.text());
    for (blank, message) in [
        ("99", "no digits reach 99"),
        ("7; rotate 90", "not a whole number"),
        ("7", "has that rule already"),
    ] {
        assert!(add(&mut editor, &[0, 1, 4], "Killer cage", blank).unwrap_err().contains(message));
    }
    assert_eq!(add(&mut editor, &[16], "Even", "").unwrap_err(), "there is no such cell");

    let board = ask(editor.find("thermo"), "board", json!({})).unwrap();
    assert_eq!(
        board["rules"][number(&board["ruleAtCursor"])],
        json!({
            "name": "the thermometer at r4c4", "text": "@thermo r4c4-r2c2 r2c1", "cells": [4, 5, 10, 15], "isOwn": true
        })
    );
    let thermometer = json!({ "version": board["version"], "rule": board["ruleAtCursor"] });
    let refusal = ask(editor.find("givens"), "removeRule", thermometer.clone()).unwrap_err();
    assert!(refusal.starts_with("the thermometer at r4c4 comes from the givens"));
    let edits = ask(editor.find("[p]"), "removeRule", thermometer).unwrap();
    editor.apply_edits(&edits);
    assert!(!editor.text().contains("thermo"));
}
