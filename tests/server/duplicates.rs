//! The action that removes a file's duplicates.

use crate::editor::*;
use crate::grids::*;

const REMOVE: &str = "Remove the file's duplicates";

fn compared(text: &str) -> Editor {
    let mut editor = Editor::with(text);
    assert!(editor.codes().contains(&"duplicate-grid".into()));
    editor
}

fn without_duplicates(text: &str) -> String {
    compared(text).go_to(1 + usize::from(text.starts_with("Grid")), 1).choose(REMOVE).text().into()
}

#[test]
fn lines_go_with_their_ids_and_solutions_but_headings_stay() {
    let turned = transposed(EASY);
    let text =
        format!("1,{EASY}\n# Tuesday\n2,{turned},{}\n3,{HARDEST}\n4,{EASY}", transposed(SOLVED));
    assert_eq!(without_duplicates(&text), format!("1,{EASY}\n# Tuesday\n3,{HARDEST}\n"));
}

#[test]
fn frames_go_with_their_names_and_titles() {
    let (easy, hard) = (framed(EASY), framed(HARDEST));
    let text = format!("{easy}\n# Set two\n\n# again\n[B]\n{easy}\n[C]\n{hard}\n{hard}");
    assert_eq!(without_duplicates(&text), format!("{easy}\n# Set two\n\n[C]\n{hard}"));
    let euler = format!("Grid 01\n{easy}Grid 02\n{easy}Grid 03\n{hard}");
    assert_eq!(without_duplicates(&euler), format!("Grid 01\n{easy}Grid 03\n{hard}"));
}

#[test]
fn it_is_offered_on_the_first_grid_and_on_each_duplicate() {
    let mut editor = compared(&format!("{EASY}\n{HARDEST}\n{EASY}\n"));
    let offered = [1, 2, 3].map(|line| editor.go_to(line, 1).titles("").contains(&REMOVE.into()));
    assert_eq!(offered, [true, false, true]);
    assert!(!editor.choose(REMOVE).go_to(1, 1).titles("").contains(&REMOVE.into()));
}

#[test]
fn a_duplicate_that_is_needed_stays() {
    let needed = format!(
        "{EASY}\n\n[B]\n{EASY}\n\n@from B\n{EASY}\n\n@transpose\n{EASY}\n\n@size 9\n{EASY}\n"
    );
    assert_eq!(without_duplicates(&format!("{needed}\n{EASY}\n")), needed);
    let mut editor = compared(&needed);
    let action = editor.action(REMOVE);
    assert!(editor.run(action).unwrap_err().to_string().contains("is referred to"));
}

#[test]
fn numbered_references_stay_on_their_grids() {
    let mut editor = Editor::new();
    editor.write("other.sudoku", format!("@from a.sudoku#3\n{B}\n"));
    editor.open("a.sudoku", &format!("{EASY}\n{EASY}\n{B}\n\n@from 3\n{B}\n"));
    assert_eq!(editor.codes(), ["duplicate-grid"]);
    assert_eq!(editor.choose(REMOVE).text(), format!("{EASY}\n{B}\n\n@from 2\n{B}\n"));
    assert!(editor.switch_to("other.sudoku").text().starts_with("@from a.sudoku#2\n"));

    editor.open("a.sudoku", &format!("{B}\n{B}\n"));
    assert_eq!(editor.codes(), ["duplicate-grid"]);
    let action = editor.action(REMOVE);
    assert!(editor.run(action).unwrap_err().to_string().contains("`other.sudoku` refers to it"));
}
