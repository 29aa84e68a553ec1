//! `solve`, `rate`, `explain` and `generate`.

use super::*;
use sha2::{Digest, Sha256};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn solve_prints_a_line_for_each_grid() {
    let text = format!(
        "{PUZZLE}\n{TYPO}\n{}\n{}\n\n{}\n{}\n{A}\n",
        &PUZZLE[1..],
        ".".repeat(81),
        framed(PUZZLE),
        "1".repeat(2 << 20)
    );
    let ran =
        pipe(&text, &["solve"]).fails(1, "<stdin>:3:1: error: this line has 80 cells, not 81");
    assert_eq!(
        ran.out.lines().collect::<Vec<_>>(),
        [SOLUTION, "none", "invalid", "many", SOLUTION, "invalid", A]
    );
    assert_eq!(pipe(&text, &["solve", "--count", "50"]).out, "1\n0\ninvalid\n50\n1\ninvalid\n1\n");
    assert_eq!(pipe(".".repeat(16), &["solve", "--count", "1000"]).out, "288\n");
    assert_eq!(
        pipe("1".repeat(2 << 20), &["solve"]).fails(1, "limit of 1 MiB").err.lines().count(),
        1
    );
    pipe("just words", &["solve"]).fails(1, "<stdin> has no grid");
}

#[test]
fn solutions_keep_their_order_on_several_threads() {
    let puzzles = format!("{PUZZLE}\n{TYPO}\n{}\n", A.replacen('1', ".", 3)).repeat(2000);
    assert_eq!(
        pipe(puzzles, &["solve", "--threads", "3"]).out,
        format!("{SOLUTION}\nnone\n{A}\n").repeat(2000)
    );
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn solutions_match_the_reference() {
    let sums = shared_text("puzzles/solutions.sha256");
    // The largest set of hard puzzles takes a debug build too long.
    for (sum, set) in sums
        .lines()
        .map(|line| line.split_once("  ").unwrap())
        .filter(|&(_, set)| set != "hard-11.txt" || !cfg!(debug_assertions))
    {
        let solutions =
            pipe(shared_text(&format!("puzzles/{set}")), &["solve", "--threads", "3"]).bytes;
        assert_eq!(
            Sha256::digest(solutions).iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
            sum,
            "{set}"
        );
    }
    let (puzzles, counts) = columns(&shared_text("puzzles/counts.tsv"));
    assert_eq!(pipe(puzzles, &["solve", "--count", "1000000"]).out, counts);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = Folder::with(&[("a.sudoku", &format!("{PUZZLE}\n").repeat(20_000))]);
    let commands: [&[&str]; 4] = [
        &["solve", "a.sudoku"],
        &["check", "a.sudoku"],
        &["fmt", "a.sudoku"],
        &["generate", "--count", "1000000"],
    ];
    for arguments in commands {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sudoku-ls"));
        let mut child = command
            .args(arguments)
            .current_dir(&folder.0)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]), "{arguments:?}");
    }
}

#[test]
fn rate_and_explain_name_the_techniques() {
    let rated = pipe(format!("{PUZZLE}\n{TYPO}\n"), &["rate"]);
    assert!(
        rated.status == 1 && rated.out.starts_with("1.2\t") && rated.out.ends_with("\nnone\n"),
        "{rated:?}"
    );
    let explained = pipe(PUZZLE, &["explain"]).ok();
    assert!(
        explained.starts_with("1. ") && explained.lines().last().unwrap().starts_with("49. "),
        "{explained}"
    );
    pipe(".".repeat(81), &["explain"]).fails(1, "more than one solution");
}

#[test]
fn generated_puzzles_are_as_asked_and_the_same_on_any_number_of_threads() {
    let generate = |threads| {
        pipe(
            "",
            &[
                "generate",
                "--seed",
                "9",
                "--count",
                "12",
                "--rating",
                "2.6..4.2",
                "--symmetry",
                "rotate-180",
                "--threads",
                threads,
            ],
        )
        .ok()
    };
    let puzzles = generate("1");
    assert_eq!((puzzles.lines().count(), generate("5")), (12, puzzles.clone()));
    assert!(
        puzzles.lines().all(|line| line
            .chars()
            .zip(line.chars().rev())
            .all(|(a, b)| (a == '.') == (b == '.')))
    );
    assert!(
        pipe(&puzzles, &["rate"])
            .ok()
            .lines()
            .all(|line| (2.6..=4.2).contains(&line[..3].parse::<f64>().unwrap()))
    );
    let plain = pipe("", &["generate", "--seed", "9", "--count", "12", "--size", "6"]).ok();
    assert_eq!(applied("minimize", &plain), plain);
}

#[test]
fn ratings_above_the_patterns_can_be_asked_for_and_told() {
    let generate =
        |range| pipe("", &["generate", "--seed", "4", "--count", "3", "--rating", range]).ok();
    let ratings = |puzzles: &str, command: &[&str]| -> Vec<String> {
        let lines = pipe(puzzles, command).ok();
        lines.lines().map(|line| line.split('\t').next().unwrap().into()).collect()
    };
    let puzzles = generate("7.0..8.5");
    assert_eq!(ratings(&puzzles, &["rate"]), ["6.2+"; 3]);
    for rating in ratings(&puzzles, &["rate", "--full"]) {
        assert!((7.0..=8.5).contains(&rating.parse::<f64>().unwrap()), "{rating}");
    }
    assert_eq!(generate("6.2+"), generate("6.3..11.8"));
    let easy = generate("..6.2");
    assert_eq!(pipe(&easy, &["rate"]).ok(), pipe(&easy, &["rate", "--full"]).ok());
}

#[test]
fn a_rating_out_of_reach_ends_with_a_message() {
    pipe("", &["generate", "--rating", "12..13"]).fails(1, "ratings run from 1.0 to 11.9");
    pipe("", &["generate", "--size", "4", "--rating", "5..6"]).fails(1, "gave up after 0 puzzles");
    pipe("", &["generate", "--rating", "4..3"]).fails(2, "the lower end comes first");
}
