//! A setter's commands: true candidates, lists of solutions, symmetry, and the generator's demands.

use crate::*;
use std::collections::HashSet;

/// It has four solutions.
const DRAFT: &str = "1234341.........";

fn generated(arguments: &[&str]) -> String {
    pipe("", &[&["generate", "--seed", "1"], arguments].concat()).ok()
}

fn clue_count(line: &str) -> usize {
    line.bytes().filter(u8::is_ascii_digit).count()
}

fn pattern_of(line: &str) -> String {
    line.replace(|symbol: char| symbol.is_ascii_digit(), "1")
}

#[test]
fn solutions_are_listed_up_to_the_limit() {
    let listed = pipe(format!("{DRAFT}\n11..............\n{PUZZLE}\n"), &["solve", "--list", "9"]);
    let [draft, "none", SOLUTION] = listed.out.trim_end().split("\n\n").collect::<Vec<_>>()[..]
    else {
        panic!("{}", listed.out)
    };
    assert_eq!(HashSet::<&str>::from_iter(draft.lines()).len(), 4);
    assert!(draft.lines().all(|line| line.starts_with("12343412")));
    assert_eq!(pipe(DRAFT, &["solve", "--list", "3"]).out.lines().count(), 3);
    assert_eq!(pipe(PUZZLE, &["solve", "--list", "1"]).ok(), SOLUTION);
}

#[test]
fn true_candidates_are_those_of_some_solution() {
    let marked =
        pipe(format!("@greater r3c1 r4c1\n{DRAFT}"), &["apply", "mark true", "--to", "spaced"]);
    let cells = marked.ok().split_whitespace().skip(10).collect::<Vec<_>>().join(" ");
    assert_eq!(cells, "{2} {4} 13 {2} 13 {2} 13 {4} 13");
    pipe("11..............", &["apply", "mark true"]).fails(1, "can't `mark true`");
}

#[test]
fn a_symmetry_is_checked_kept_and_turned() {
    let report =
        pipe("@symmetry rotate-180\n1234341221434.21", &["check", "--format", "short", "-"]);
    assert!(report.out.starts_with("<stdin>:2:3: information[broken-symmetry]"), "{}", report.out);
    let minimal = applied("minimize", &format!("@symmetry rotate-180\n{A}"));
    let pattern = pattern_of(minimal.lines().last().unwrap());
    assert!(pattern.chars().eq(pattern.chars().rev()) && clue_count(&pattern) < 36, "{minimal}");
    assert_eq!(pipe(minimal, &["solve"]).ok(), A);
}

#[test]
fn the_generator_meets_its_criteria() {
    let few = generated(&["--clues", "..22", "--count", "2"]);
    assert!(few.lines().count() == 2 && few.lines().all(|line| clue_count(line) <= 22));
    assert!((40..=41).contains(&clue_count(&generated(&["--clues", "40..41"]))));
    let rated = pipe(generated(&["--technique", "x-wing"]), &["rate"]).ok();
    assert!(rated.ends_with("\tX-Wing"), "{rated}");
}

#[test]
fn the_generator_takes_a_pattern_and_rules_from_a_file() {
    let file = format!("[shape]\n{}\n\n[x]\n@diagonal\n{}\n", pattern_of(PUZZLE), ".".repeat(81));
    let folder = Folder::with(&[("a.sudoku", &file)]);
    let arguments = ["generate", "--pattern", "a.sudoku#shape", "--rules", "a.sudoku#x"];
    let made = folder.run(&arguments).ok();
    assert_eq!(pattern_of(&made), format!("@diagonal\n{}", pattern_of(PUZZLE)));
    pipe(made, &["solve"]).ok();
}

#[test]
fn the_generator_repeats_no_puzzle_and_says_when_there_are_no_more() {
    let all = pipe("", &["generate", "--size", "4", "--count", "60", "--seed", "1"]);
    let all = all.fails(1, "there are no more puzzles").out;
    let forms = applied("canonical", &all);
    assert_eq!((all.lines().count(), HashSet::<&str>::from_iter(forms.lines()).len()), (36, 36));
}

#[test]
fn a_request_that_can_t_be_met_says_why() {
    let folder = Folder::with(&[
        ("sparse.sudoku", &format!("{}{}", &A[..16], ".".repeat(65))),
        ("top.sudoku", &format!("{}{}", &A[..63], ".".repeat(18))),
        ("none.sudoku", "@greater r1c1 r1c2; greater r1c2 r1c1\n................"),
    ]);
    for (arguments, status, message) in [
        ("--clues ..16", 1, "has from 17 to 81 clues"),
        ("--clues 30..20", 2, "the lower end comes first"),
        ("--technique guessing", 2, "the techniques are"),
        ("--size 4 --technique X-Wing", 1, "gave up after 0 puzzles"),
        ("--pattern sparse.sudoku", 1, "the pattern has 16 clues"),
        ("--pattern top.sudoku", 1, "rows 8 and 9 have no clue"),
        ("--pattern top.sudoku --size 6", 2, "can't be both 9×9 and 6×6"),
        ("--rules none.sudoku", 1, "these rules have no solution"),
        ("--rules none.sudoku --rating 2..3", 2, "variant puzzles have no rating"),
    ] {
        let arguments = Vec::from_iter(["generate"].into_iter().chain(arguments.split(' ')));
        folder.run(&arguments).fails(status, message);
    }
}
