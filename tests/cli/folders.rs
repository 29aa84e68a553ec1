//! Commands on several files and folders, and what `check` needs in CI.

use super::*;

const OPEN: &str = "1...............\n";

#[test]
fn a_folder_without_sudoku_files_is_warned_of_by_each_command() {
    let folder = Folder::with(&[("sets/a.txt", PUZZLE), ("sets/deep/b.CSV", TYPO)]);
    for command in ["check", "fmt", "solve", "rate", "explain", "list"] {
        let ran = folder.run(&[command, "sets"]);
        assert!(ran.err.contains("no file was read in sets") && ran.err.contains("--include"));
        let included = folder.run(&[command, "sets", "--include", "*.txt"]);
        assert!(included.status == 0 && !included.err.contains("no file"), "{included:?}");
    }
    for glob in ["*.csv", "b.csv", "deep/*", "./sets/**/b.*"] {
        assert!(folder.run(&["check", "sets", "--include", glob]).out.contains("row-conflict"));
    }
    folder.run(&["check", "--include", "*.tsv"]).fails(0, "nor one that --include matches");
    folder.run(&["check", "--include", "[a"]).fails(2, "unclosed");
}

#[test]
fn solve_rate_and_explain_go_through_files_and_past_a_missing_one() {
    let folder =
        Folder::with(&[("a.sudoku", PUZZLE), ("sets/b.sdm", OPEN), ("sets/c.sdk", PUZZLE)]);
    let solved = folder.run(&["solve", "a.sudoku", "gone.sudoku", "sets"]).fails(2, "gone.sudoku");
    assert_eq!(solved.out, format!("{SOLUTION}\nmany\n{SOLUTION}\n"));
    assert_eq!(folder.run(&["rate", "sets"]).out, "many\n1.2\thidden single\n");
    let listed = folder.run(&["solve", "--list", "5", "a.sudoku", "sets/c.sdk"]).ok();
    assert_eq!(listed, format!("{SOLUTION}\n\n{SOLUTION}"));
    let explained = folder.run(&["explain", "a.sudoku", "a.sudoku"]).ok();
    assert!(explained.starts_with("# a.sudoku: Grid 1\n1. "));
    assert!(explained.contains(".\n\n# a.sudoku: Grid 1\n1. "));
}

#[test]
fn another_puzzles_solution_is_marked_where_it_differs_from_the_clues() {
    let check = |line: String| pipe(line, &["check", "--format", "short", "-"]);
    assert_eq!(check(format!("7,{PUZZLE},{SOLUTION}\n")).ok(), "");
    assert_eq!(check(format!("{PUZZLE}\n{A}\n\n{A} {PUZZLE}\n")).status, 0);
    let wrong = check(format!("{PUZZLE},{A}\n"));
    let differing = PUZZLE.chars().zip(A.chars()).filter(|&(clue, own)| clue != '.' && clue != own);
    assert_eq!((wrong.status, wrong.out.lines().count()), (1, differing.count()));
    assert!(wrong.out.starts_with(
        "<stdin>:1:85: warning[wrong-solution]: \
         this is no solution of the puzzle before it, which has 3 in r1c3\n"
    ));
}

#[test]
fn a_severity_on_the_command_line_wins_over_the_settings() {
    let settings = "[severity]\nmany-solutions = 'off'\n";
    let folder = Folder::with(&[("a.sudoku", OPEN), ("sudoku.toml", settings)]);
    assert_eq!(folder.run(&["check"]).ok(), "");
    let ran = folder.run(&["check", "--severity", "no-grid=off,many-solutions=error"]);
    assert!(ran.status == 1 && ran.out.starts_with("error[many-solutions]"), "{ran:?}");
    folder.run(&["check", "--severity", "many=error"]).fails(2, "`many` is no diagnostic");
    folder.run(&["check", "--severity", "limit=loud"]).fails(2, "`loud` is no level");
    folder.run(&["check", "--severity", "limit"]).fails(2, "a code and a level");
}

#[test]
fn annotations_for_github_escape_what_would_end_a_field() {
    let folder = Folder::with(&[("a,50%.sudoku", OPEN)]);
    let annotation = folder.run(&["check", "--format", "github"]).ok();
    assert!(annotation.starts_with(
        "::notice title=many-solutions,file=a%2C50%25.sudoku,line=1,endLine=1,col=1,endColumn=1\
         ::a,50%25.sudoku:1:1: this puzzle has more than one solution"
    ));
}
