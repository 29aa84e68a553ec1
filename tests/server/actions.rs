//! Which code actions are offered, and what each does.

use crate::editor::*;
use crate::grids::*;
use serde_json::{Value, json};
use std::fs;

/// The text with its cursor marked, and the text after the action. Clients with and without
/// `resolve` must end up with the same.
fn before_and_after(text: &str, cursor: &str, title: &str) -> String {
    let [(chosen, after, at), (_, plain, _)] =
        [Editor::new(), Editor::plain()].map(|mut editor| {
            editor.open("a.sudoku", text);
            editor.diagnostics();
            let (action, at) = (editor.find(cursor).action(title), editor.selection.start);
            editor.run(action.clone()).unwrap();
            (action, editor.text().to_owned(), at)
        });
    assert_eq!(after, plain);
    let (start, end) =
        (text[..at].rfind('\n').map_or(0, |end| end + 1), at + text[at..].find('\n').unwrap());
    let (above, below, indent) = (&text[..end], &text[end..], " ".repeat(at - start));
    let preferred = if chosen["isPreferred"] == true { ", preferred" } else { "" };
    format!(
        "== {} ({}{preferred})\n{above}\n{indent}^{below}--\n{after}\n",
        chosen["title"], chosen["kind"]
    )
}

#[test]
fn each_action_before_and_after() {
    let (typo, easy) = (framed(TYPO), format!("{EASY}\n"));
    let mirror = cell_map(|row, column| (row, 8 - column));
    let cases = [
        (&*typo, "^2 | 7 9 4", "Change"),
        (&format!("{TYPO}\n"), "1^26", "Change"),
        (&format!("{TYPO}\n"), "1^26", "Clear"),
        (&FOUR.replace('3', "%"), "%", "Clear"),
        (&FOUR.replace(". 3 .", ". 3 1."), "3 1^", "Write"),
        (&FOUR.replace(". 3", "."), "1\n. ^", "Put"),
        (&format!("{UNSOLVABLE}\n"), "5", "Clear"),
        (&format!("{UNSOLVABLE}\n"), "5", "Correct"),
        (&easy, ".", "Fill 49"),
        (&easy, "7....^...8", "Fill r"),
        (SIX, "6", "Solve"),
        (SIX, "^4", "Swap bands"),
        (SIX, "6", "Rotate"),
        (FOUR, "3", "Swap rows"),
        (FOUR, "3", "Normalize by row"),
        (FOUR, ".", "Convert to markdown"),
        (FOUR, "3", "Start solving"),
        (&format!("# kept\n@swap digits 1 2 # why\n{FOUR}@transpose\n"), "3", "Apply"),
        (&format!("[p]\n{FOUR}\n@from p; solve\n"), "solve", "Recompute"),
        (&format!("[A]\n{A}\n{}\n", transposed(A)), &transposed(A), "Write as a recipe"),
        (&format!("[m]\n{mirror}"), "r5c5", "Write the map"),
        (&format!("[m]\n{mirror}\n@map m\n{A}\n"), "@m^ap", "Replace"),
    ];
    insta::assert_snapshot!(
        cases.map(|(text, cursor, title)| before_and_after(text, cursor, title)).concat()
    );
}

#[test]
fn what_is_offered_in_a_puzzle() {
    let mut editor = Editor::with(&format!("[puzzle]\n{}\n[B]\n{B}\n{A}\n{FOUR}", framed(EASY)));
    let actions = editor.go_to(7, 13).actions(&[]);
    let lines =
        items(&actions).iter().map(|action| format!("{} {}\n", action["kind"], action["title"]));
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn one_preferred_fix_mends_all_six_warnings() {
    let mut editor = Editor::with(&framed(TYPO));
    let fixes = editor.go_to(1, 13).actions(&["quickfix"]);
    assert_eq!(each(&fixes, "/title"), ["Change r1c6 to 3", "Clear r1c6"]);
    assert_eq!(items(&fixes[0]["diagnostics"]).len(), 3);
    let resolved = editor.request("codeAction/resolve", fixes[0].clone());
    let edits = json!([{ "range": editor.range(12..13), "newText": "3" }]);
    let document = json!({ "uri": editor.uri, "version": 1 });
    assert_eq!(
        resolved["edit"],
        json!({ "documentChanges": [{ "textDocument": document, "edits": edits }] })
    );
    editor.apply(&resolved["edit"]);
    assert_eq!(editor.codes(), [""; 0]);
}

#[test]
fn the_four_families_give_the_published_values() {
    let cases = [
        (
            "Normalize by row 1",
            "123456789769128543458937216372864951514379862896215437981743625637582194245691378",
        ),
        (
            "Normalize by section 1",
            "123785496456129873789634215342957681817346952965218734691473528534892167278561349",
        ),
        ("Add B", A_PLUS_B),
        ("Transpose", &transposed(A)),
    ];
    for (title, expected) in cases {
        let file = |grid| format!("// mine\n{}\n[B]\n{B}", framed(grid)).replace('\n', "\r\n");
        assert_eq!(Editor::with(&file(A)).go_to(2, 1).choose(title).text(), file(expected));
    }
    let zeros = framed(EASY).replace('.', "0");
    assert_eq!(Editor::with(&zeros).choose("Fill 49 forced cells (0 left)").text(), framed(SOLVED));
}

#[test]
fn the_last_of_a_group_swaps_with_the_first() {
    let mut editor = Editor::with(&framed(A));
    let titles = editor.go_to(11, 21).titles("refactor.rewrite.transform");
    let swaps =
        ["Swap rows 9 and 7", "Swap columns 9 and 7", "Swap bands 3 and 1", "Swap stacks 3 and 1"];
    assert_eq!(titles[titles.len() - 4..], swaps);
}

#[test]
fn a_selection_swaps_the_digits_at_its_ends() {
    let mut editor = Editor::with(A);
    editor.select("36852").choose("Swap digits 3 and 2");
    assert_eq!(editor.text(), TYPO.replacen("852", "853", 1));
}

#[test]
fn nothing_is_offered_that_would_change_nothing_or_go_wrong() {
    let mut editor = Editor::with(&format!("# title\n{A}\n{A}\n{UNSOLVABLE}\n{HARDEST}\n"));
    assert_eq!(editor.go_to(1, 3).actions(&[]), json!([]));
    editor.go_to(2, 1).choose("Normalize by row 1");
    assert_eq!(
        editor.titles("refactor.rewrite.normalize"),
        ["Normalize by column 1", "Normalize by section 1"]
    );
    for line in [2, 4, 5] {
        assert_eq!(editor.go_to(line, 2).titles("quickfix.fill"), [""; 0]);
    }
    assert_eq!(Editor::with(&format!("{A}\n{A}\n")).titles("refactor.rewrite.add"), [""; 0]);
}

#[test]
fn a_pending_add_is_among_the_additions() {
    let mut editor = Editor::new();
    editor.write("sets/b.sudoku", format!("{EASY}\n[B]\n{B}\n"));
    editor.open("a.sudoku", &format!("@add sets/b.sudoku#B\n{A}\n"));
    let actions = editor.actions(&["refactor.rewrite.add"]);
    editor.run(actions[0].clone()).unwrap();
    assert_eq!(editor.text(), format!("{A_PLUS_B}\n"));
}

#[test]
fn clues_are_added_until_one_solution_is_left() {
    let mut editor = Editor::with(OPEN);
    while editor.codes() == ["many-solutions"] {
        let action = editor.action("Add a clue");
        assert_eq!(action["diagnostics"][0]["code"], "many-solutions");
        editor.run(action).unwrap();
    }
    assert!(editor.lenses()[0].contains("one solution"));
}

#[test]
fn the_families_work_at_every_size() {
    for (height, width) in [(2, 2), (2, 3), (3, 4), (4, 4), (5, 5)] {
        let (full, gapped) =
            (patterned(height, width, |_, _| true), patterned(height, width, |r, c| r != c));
        let mut editor = Editor::with(&gapped);
        editor.choose("Fill");
        assert_eq!(editor.text(), full);
        assert_eq!(editor.titles("refactor").contains(&"Transpose".into()), height == width);
        editor.choose("Mirror left-right").choose("Swap bands");
        editor.go_to(1, 1).choose("Normalize by row 1");
        assert_eq!(editor.text().lines().next(), full.lines().next());
        assert!(
            editor.text().lines().map(str::len).eq(full.lines().map(str::len)),
            "{}",
            editor.text()
        );
        assert_eq!(editor.codes(), [""; 0]);
    }
}

#[test]
fn a_long_search_runs_only_when_chosen() {
    let mut editor = Editor::with(SIXTEEN);
    editor.diagnostics();
    assert_eq!(editor.action("Solve")["command"]["command"], "sudoku.apply");
    assert_eq!(editor.choose("Solve").lenses(), ["16×16 · complete · valid"]);
}

#[test]
fn conversions_lead_back_to_the_same_grid() {
    let text = format!("{A}\n{EASY}\n{B}\n");
    for layout in ["compact", "spaced", "framed", "unicode", "csv", "json", "markdown"] {
        let mut editor = Editor::with(&text);
        editor.go_to(2, 1).choose(&format!("Convert to {layout}"));
        assert_eq!(editor.codes(), [""; 0], "{}", editor.text());
        let conversions = editor.go_to(6, 2).actions(&["refactor.rewrite.convert"]);
        assert_eq!(conversions[0]["title"], "Convert to line");
        editor.run(conversions[0].clone()).unwrap();
        assert_eq!(editor.text().replace("\n\n", "\n"), text);
    }
}

#[test]
fn actions_leave_the_examples_readable() {
    assert_actions_leave_readable("examples");
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn actions_leave_real_layouts_readable() {
    assert_actions_leave_readable("../shared/layouts");
}

fn assert_actions_leave_readable(folder: &str) {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut editor = Editor::plain();
    let errors_and_symbols = |editor: &mut Editor| {
        let symbols = editor.ask("documentSymbol");
        let all = items(&editor.buffers[&editor.uri].published["diagnostics"]);
        let errors = all.iter().filter(|it| it["severity"] == 1).cloned().collect();
        (each(&errors, "/message"), symbols)
    };
    let (mut failures, mut tried_count) = (Vec::new(), 0);
    for file in
        fs::read_dir(folder).unwrap().flatten().filter(|file| file.file_name() != "expected.tsv")
    {
        let Ok(text) = fs::read_to_string(file.path()) else { continue };
        let text = text.trim_start_matches('\u{feff}');
        editor.open("a.sudoku", text);
        let (before, symbols) = errors_and_symbols(&mut editor);
        let Some(first) = symbols.get(0).filter(|_| before.is_empty()) else { continue };
        let at = editor.offset(&first["location"]["range"]["start"]);
        editor.selection = at..at;
        let is_tried = |action: &&Value| {
            let tried = ["Start solving", "Transpose", "Convert to line", "Convert to json"];
            tried.iter().any(|title| action["title"] == *title)
        };
        for action in items(&editor.actions(&["refactor"])).iter().filter(is_tried) {
            editor.open("a.sudoku", text);
            editor.apply(&action["edit"]);
            tried_count += 1;
            let count = items(&symbols).len() + usize::from(action["title"] == "Start solving");
            let (after, found) = errors_and_symbols(&mut editor);
            if !after.is_empty() || items(&found).len() != count {
                failures.push(format!("{:?} {}: {after:?}", file.file_name(), action["title"]));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
    assert_ne!(tried_count, 0);
}
