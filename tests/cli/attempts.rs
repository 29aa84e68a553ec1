//! `apply` keeps attempts in step with their givens.

use super::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const TRANSFORMING: [&str; 7] = [
    "normalize",
    "normalize row 2",
    "canonical",
    "shuffle 7",
    "rotate 90; normalize",
    "canonical; swap digits 1 2; normalize",
    "add b.sudoku",
];

/// `PUZZLE`, with the player's digits in the first row.
fn attempt() -> String {
    format!("{}{}", &SOLUTION[..9], &PUZZLE[9..])
}

/// The same puzzle and attempt, joined in each way; and the position of the puzzle.
fn pairs() -> [(String, usize); 5] {
    let attempt = attempt();
    [
        (format!("[Puzzle]\n{}[State]\n{}", framed(PUZZLE), framed(&attempt)), 1),
        (format!("[P]\n{PUZZLE}\n\n@givens P\n{attempt}\n"), 1),
        (format!("@givens 2\n{attempt}\n{PUZZLE}\n"), 2),
        (format!("@givens P\n{attempt}\n\n[P]\n{PUZZLE}\n"), 2),
        (format!("{PUZZLE}\n\n@givens a.sudoku#1\n{attempt}\n"), 1),
    ]
}

fn folder_with(text: &str) -> Folder {
    Folder::with(&[("a.sudoku", text), ("b.sudoku", B)])
}

fn lines_of(folder: &Folder) -> Vec<String> {
    folder.run(&["fmt", "--to", "line", "a.sudoku"]).ok().lines().map(String::from).collect()
}

/// The digits of `attempt` where `givens` has none.
fn entered(givens: &str, attempt: &str) -> String {
    let own = |(given, digit)| if given == '.' { digit } else { '.' };
    givens.chars().zip(attempt.chars()).map(own).collect()
}

/// The givens, with these digits in their empty cells.
fn played(givens: &str, entered: &str) -> String {
    let either = |(given, digit)| if given == '.' { digit } else { given };
    givens.chars().zip(entered.chars()).map(either).collect()
}

/// What `compare` finds between the puzzles is the only way, since `PUZZLE` has no symmetry.
fn transformed_like(new_puzzle: &str, grid: &str) -> String {
    let folder = Folder::with(&[("old", PUZZLE), ("new", new_puzzle)]);
    applied(&folder.run(&["compare", "old", "new"]).ok(), grid)
}

#[test]
fn an_attempt_gets_the_transformation_of_its_givens() {
    for steps in TRANSFORMING {
        let puzzle = folder_with(PUZZLE).run(&["apply", steps, "a.sudoku"]).ok();
        let followed = transformed_like(&puzzle, &attempt());
        for (text, position) in pairs() {
            let chosen = position.to_string();
            for flags in [&[][..], &["--grid", &chosen]] {
                let folder = folder_with(&text);
                folder.run(&[&["apply", steps, "a.sudoku", "--write"], flags].concat()).ok();
                let lines = lines_of(&folder);
                let pair = (&lines[position - 1], &lines[2 - position]);
                assert_eq!(pair, (&puzzle, &followed), "{steps} {flags:?}\n{text}");
            }
        }
    }
}

#[test]
fn pipes_lists_and_traces_follow_too() {
    let puzzle = applied("normalize", PUZZLE);
    let followed = transformed_like(&puzzle, &attempt());
    let text = format!("@givens 3\n{}\n{A}\n{PUZZLE}\n", attempt());
    for flags in [&[][..], &["--to", "line"], &["--trace"]] {
        let printed = pipe(&text, &[&["apply", "normalize"], flags].concat()).ok();
        assert!(printed.contains(&followed) && printed.contains(&puzzle), "{printed}");
    }
    // With a position among its steps, `apply` has read the pipe ahead.
    let added = pipe(&text, &["apply", "add 2; normalize"]).ok();
    assert!(added.contains(&followed), "{added}");
}

#[test]
fn minimize_keeps_the_players_digits() {
    for steps in ["minimize", "fill; minimize"] {
        let puzzle = applied(steps, PUZZLE);
        let expected = played(&puzzle, &entered(PUZZLE, &attempt()));
        for flags in [&[][..], &["--grid", "P"]] {
            let folder = folder_with(&pairs()[1].0);
            folder.run(&[&["apply", steps, "a.sudoku", "--write"], flags].concat()).ok();
            assert_eq!(lines_of(&folder), [puzzle.as_str(), &expected], "{steps} {flags:?}");
        }
    }
}

#[test]
fn a_chosen_attempt_takes_its_family_along_and_no_other_grid() {
    let attempt = attempt();
    let text = format!(
        "[P]\n{PUZZLE}\n\n[S]\n@givens P\n{attempt}\n\n@givens S\n{SOLUTION}\n\n@givens P\n{PUZZLE}\n{A}\n"
    );
    let turned = |grid| applied("transpose", grid);
    for flags in [&[][..], &["--to", "framed"]] {
        let folder = folder_with(&text);
        folder
            .run(&[&["apply", "transpose", "a.sudoku", "--grid", "S", "--write"], flags].concat())
            .ok();
        let expected =
            [turned(PUZZLE), turned(&attempt), turned(SOLUTION), turned(PUZZLE), A.into()];
        assert_eq!(lines_of(&folder), expected);
    }
    let folder = folder_with(&text);
    folder.run(&["apply", "solve", "a.sudoku", "--grid", "S", "--write"]).ok();
    assert_eq!(lines_of(&folder), [PUZZLE, SOLUTION, SOLUTION, PUZZLE, A]);
    folder.run(&["apply", "from P", "a.sudoku", "--grid", "S", "--write"]).ok();
    assert_eq!(lines_of(&folder), [PUZZLE, PUZZLE, SOLUTION, PUZZLE, A]);
}

#[test]
fn steps_that_would_part_a_pair_are_refused() {
    let attempt = attempt();
    let pair = &pairs()[1].0;
    let cases: [(&str, &[&str], &str); 6] = [
        (&format!("@givens p.sudoku\n{attempt}\n"), &["transpose"], "are in another file"),
        (&format!("@givens p.sudoku\n{attempt}\n"), &["minimize", "--grid", "1"], "another file"),
        (
            &format!("[R]\n@from p.sudoku\n\n@givens R\n{attempt}\n"),
            &["transpose"],
            "R is a recipe",
        ),
        (pair, &["minimize", "--grid", "2"], "grid 2 would lack digits of P"),
        (pair, &["from b.sudoku", "--grid", "P"], "grid 2 would lack digits of P"),
        (&pair.replace("483", "48"), &["transpose", "--grid", "P"], "grid 2 can't be read"),
    ];
    for (text, arguments, reason) in cases {
        let folder = folder_with(text);
        folder.write("p.sudoku", PUZZLE);
        folder.run(&[&["apply"], arguments, &["a.sudoku", "--write"]].concat()).fails(1, reason);
        assert_eq!(folder.read("a.sudoku"), text);
    }
}

#[test]
fn givens_elsewhere_allow_what_keeps_them() {
    let folder = folder_with(&format!("@givens p.sudoku\n{}\n", attempt()));
    folder.write("p.sudoku", PUZZLE);
    let listed = folder.run(&["apply", "transpose", "a.sudoku", "--to", "line"]).ok();
    assert_eq!(listed, applied("transpose", &attempt()));
    folder.run(&["apply", "solve", "a.sudoku", "--write"]).ok();
    assert_eq!(lines_of(&folder), [SOLUTION]);
}

#[test]
fn grids_that_name_each_other_follow_the_first() {
    let text = format!("[P]\n@givens S\n{PUZZLE}\n\n[S]\n@givens P\n{}\n", attempt());
    let puzzle = applied("normalize", PUZZLE);
    let printed = pipe(text, &["apply", "normalize", "--to", "line"]).ok();
    assert_eq!(printed, format!("{puzzle}\n{}", transformed_like(&puzzle, &attempt())));
}

#[test]
fn a_pipe_without_attempts_is_answered_before_its_end() {
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_sudoku-ls"))
        .args(["apply", "transpose"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // More than the output's buffer holds, and less than a pipe does.
    let named = format!("[A]\n{A}\n").repeat(600);
    child.stdin.as_mut().unwrap().write_all(named.as_bytes()).unwrap();
    let mut first = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
    assert_eq!(first, "[A]\n");
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn an_attempt_far_into_a_pipe_is_refused_and_one_near_its_start_is_not() {
    let (many, pair) = (format!("{A}\n").repeat(110_000), &pairs()[1].0);
    pipe(many.clone() + pair, &["apply", "canonical"]).fails(1, "name a file instead");
    let printed = pipe(format!("{pair}{many}"), &["apply", "canonical"]).ok();
    assert_eq!(printed.lines().count(), 110_005);
    assert!(printed.starts_with(&applied("canonical", pair)));
}
