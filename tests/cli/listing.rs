//! `list`: its filters and formats, and that what it prints reads back as the same grids.

use super::*;
use serde_json::{Value, json};

const FOUR: &str = "1.....2..3.....4";
/// Both have 17 clues. The second rates above 6.2.
const POINTING: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const CHAINS: &str =
    ".................1..2..3.4........2......43...5..1...6...47...8.2..8....3.9......";

fn listed(input: &str, flags: &[&str]) -> String {
    pipe(input, &[&["list"], flags].concat()).ok()
}

/// The last word of each line.
fn ids(input: &str, flags: &[&str]) -> String {
    listed(input, flags).lines().filter_map(|line| line.rsplit(' ').next()).collect()
}

fn records(input: &str) -> Vec<Value> {
    let lines = pipe(input, &["list", "--format", "json"]).out;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn mixed() -> String {
    let open = PUZZLE.replacen(['3', '2', '6', '9', '5', '1'], ".", 12);
    format!("{CHAINS} a\n{open} b\n{PUZZLE} c\n{TYPO} d\n{POINTING} e\n{PUZZLE} f\n")
}

#[test]
fn entries_come_out_as_they_were_written() {
    let text = format!(
        "# From Monday\n[A]\n{}\n17;{POINTING};2.6  # hard\n{PUZZLE},{SOLUTION}\n\n\
         [killer]\n@cage 3 r1c1 r1c2\n{FOUR}\n@transpose",
        framed(PUZZLE)
    );
    assert_eq!(listed(&text, &[]), text);
    assert_eq!(listed(&text.replace('\n', "\r\n"), &[]), text.replace('\n', "\r\n") + "\r");
    assert_eq!(records(&text).len(), 4);
}

#[test]
fn filters_take_open_ranges() {
    assert_eq!(ids(&mixed(), &["--clues", "..17"]), "ae");
    assert_eq!(ids(&mixed(), &["--clues", "32"]), "cf");
    assert_eq!(ids(&mixed(), &["--solutions", "many"]), "b");
    assert_eq!(ids(&mixed(), &["--solutions", "none"]), "d");
    for sorting in [&[][..], &["--sort", "rating"]] {
        let filtered = |flags: &[&str]| ids(&mixed(), &[flags, sorting].concat());
        assert_eq!(filtered(&["--rating", "..2.5"]), "cf");
        assert_eq!(filtered(&["--rating", "2.6..6"]), "e");
        assert_eq!(filtered(&["--rating", "6.2+"]), "a");
        assert_eq!(filtered(&["--rating", "9.."]), "");
        assert_eq!(filtered(&["--technique", "pointing"]), "e");
        assert_eq!(filtered(&["--technique", "chains or harder"]), "a");
    }
}

#[test]
fn sorting_is_stable_and_unrated_entries_come_last() {
    assert_eq!(ids(&mixed(), &["--sort", "rating"]), "cfeabd");
    assert_eq!(ids(&mixed(), &["--sort", "rating", "--reverse"]), "aecfbd");
    assert_eq!(ids(&mixed(), &["--sort", "clues", "--limit", "3"]), "aeb");
    assert_eq!(ids(&mixed(), &["--reverse", "--limit", "2"]), "fe");
    assert_eq!(ids(&mixed(), &["--limit", "2"]), "ab");
    assert_eq!(ids(&mixed(), &["--limit", "0"]), "");
}

#[test]
fn a_limit_picks_the_same_from_a_long_list() {
    let long: String =
        (0..5000).map(|id| format!("{} #{id}\n", [PUZZLE, POINTING][id % 2])).collect();
    assert_eq!(ids(&long, &["--sort", "clues", "--limit", "2"]), "#1#3");
    assert_eq!(ids(&long, &["--sort", "clues", "--reverse", "--limit", "2"]), "#0#2");
    assert_eq!(ids(&long, &["--reverse", "--limit", "2"]), "#4999#4998");
}

#[test]
fn unique_keeps_the_first_of_each_class_across_files_and_layouts() {
    let disguised = applied("transpose; swap digits 1 2", PUZZLE);
    let first = format!("{PUZZLE}\n{POINTING}\n").repeat(300);
    let folder =
        Folder::with(&[("a.txt", &first), ("b.sudoku", &(framed(&disguised) + "\n" + CHAINS))]);
    for flags in [&[][..], &["--threads", "1"], &["--sort", "rating"]] {
        let ran = folder.run(&[&["list", "a.txt", "b.sudoku", "--unique"], flags].concat());
        assert_eq!(ran.err, "Left out 599 duplicates\n");
        assert_eq!(ran.out, format!("{PUZZLE}\n{POINTING}\n\n{CHAINS}\n"));
    }
}

#[test]
fn variants_lose_exact_repeats_only() {
    let turned = applied("rotate 180", FOUR);
    let text =
        format!("@anti-king\n{FOUR}\n\n@anti-king\n{turned}\n\n@anti-king\n{FOUR}\n\n{FOUR}\n");
    let ran = pipe(text, &["list", "--unique"]).fails(0, "only exact repeats");
    assert!(ran.err.starts_with("Left out 1 duplicate\n") && ran.err.contains("3 grids"));
    assert_eq!(records(&ran.out).len(), 3);
}

#[test]
fn references_become_comments_and_repeated_names_get_numbers() {
    let text =
        format!("[k]\n@cage 3 r1c1 r1c2\n{FOUR}\n\n[try]\n@givens k\n{FOUR}\n\n@from k\n@solve\n");
    let folder = Folder::with(&[("a.sudoku", &text), ("b.sudoku", &format!("[k-2]\n{PUZZLE}"))]);
    let ran = folder.run(&["list", "b.sudoku", "a.sudoku", "a.sudoku"]);
    assert!(ran.out.ends_with(&format!(
        "[k-3]\n@cage 3 r1c1 r1c2\n{FOUR}\n\n[try-2]\n# @givens k\n@cage 3 r1c1 r1c2\n{FOUR}\n"
    )));
    ran.fails(0, "a.sudoku:9: left out this recipe, which has no grid yet");
    let sadman = listed(&format!("[Puzzle]\n{PUZZLE}\n[State]\n{SOLUTION}\n"), &[]);
    assert!(sadman.contains("[State-2]"));
}

#[test]
fn entries_that_would_be_misread_together_are_kept_apart() {
    let fours = pipe("", &["generate", "--size", "4", "--count", "8", "--seed", "1"]).out;
    let folder = Folder::with(&[
        ("fours.txt", &fours),
        (
            "letters.sudoku",
            &format!("@symbols ABCDEFGHI\n{}\n", PUZZLE.replace(|c: char| c != '.', "A")),
        ),
        ("plain.sdm", &format!("{PUZZLE}\n").repeat(200)),
        ("notes.md", &format!("@ann, try this\n\n```\n{POINTING}\n```\n")),
        (
            "side.txt",
            &framed(PUZZLE).lines().map(|row| format!("{row}     {row}\n")).collect::<String>(),
        ),
        ("pair.txt", &format!("day 3: {POINTING} {CHAINS}\n")),
    ]);
    let files = [
        "fours.txt",
        "fours.txt",
        "letters.sudoku",
        "plain.sdm",
        "notes.md",
        "side.txt",
        "pair.txt",
    ];
    let grids = |lines: &str| {
        Vec::from_iter(
            lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["grid"].clone()),
        )
    };
    for order in [&[][..], &["--reverse"], &["--sort", "clues"]] {
        let arguments = [&["list"], &files[..], order].concat();
        let expected = grids(&folder.run(&[&arguments[..], &["--format", "json"]].concat()).ok());
        let joined = folder.run(&arguments).ok();
        assert_eq!(expected.len(), 222);
        assert_eq!(grids(&listed(&joined, &["--format", "json"])), expected, "{joined}");
        assert!(joined.contains("day 3") && joined.contains("try this"));
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn all_sample_layouts_read_back_from_one_list() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/layouts");
    let (mut files, mut expected) = (Vec::new(), String::new());
    for path in ignore::Walk::new(samples).map(|entry| entry.unwrap().into_path()) {
        let file = path.to_str().unwrap().to_owned();
        let alone = pipe("", &["fmt", "--to", "line", &file]);
        if path.is_file() && alone.status == 0 {
            expected += &alone.out;
            files.push(file);
        }
    }
    assert!(files.len() > 50);
    let joined = listed("", &Vec::from_iter(files.iter().map(String::as_str)));
    assert_eq!(pipe(joined, &["fmt", "--to", "line"]).out, expected);
}

#[test]
fn a_tables_heading_stays_on_top() {
    let table = format!("id,puzzle\na,{PUZZLE}\nb,{POINTING}\n");
    let sorted =
        Folder::with(&[("t.csv", &table)]).run(&["list", "t.csv", "t.csv", "--sort", "clues"]);
    assert_eq!(
        sorted.ok(),
        format!("id,puzzle\nb,{POINTING}\nb,{POINTING}\na,{PUZZLE}\na,{PUZZLE}")
    );
}

#[test]
fn a_grid_that_cannot_be_read_is_named_and_left_out() {
    let ran = pipe(format!("{PUZZLE}\n{PUZZLE}1\n{POINTING}\n"), &["list"]).fails(1, "<stdin>:2:");
    assert_eq!(ran.out, format!("{PUZZLE}\n{POINTING}\n"));
}

#[test]
fn records_have_names_measures_and_remarks() {
    let text =
        format!("[A]\n{POINTING} # from Monday\n\nGrid 02\n{}\n@diagonal\n{FOUR}\n", framed(TYPO));
    let all = records(&text);
    assert_eq!(
        all[0],
        json!({
            "file": "<stdin>", "line": 2, "name": "A", "grid": POINTING, "clues": 17,
            "solutions": "one", "rating": 2.6, "technique": "pointing", "remark": "from Monday",
        })
    );
    assert_eq!([&all[1]["remark"], &all[1]["solutions"]], ["Grid 02", "none"]);
    assert!(all[1]["rating"].is_null() && all[2]["rating"].is_null());
}

#[test]
fn a_spreadsheet_takes_no_cell_for_a_formula() {
    let folder = Folder::with(&[("@a.txt", &format!("{POINTING} # =HYPERLINK(\"x\", 1)\n"))]);
    assert_eq!(
        folder.run(&["list", "@a.txt", "--format", "csv"]).ok(),
        format!(
            "file,line,name,grid,clues,solutions,rating,technique,remark\n\
             '@a.txt,1,,{POINTING},17,one,2.6,pointing,\"'=HYPERLINK(\"\"x\"\", 1)\""
        )
    );
}

#[test]
fn stats_count_each_measure() {
    let stats = listed(&mixed(), &["--format", "stats"]).replace('█', "");
    assert!(stats.starts_with("6 puzzles\n\nclues\n  17  2"), "{stats}");
    assert!(stats.contains("solutions\n  none  1  \n  one   4  \n  many  1"), "{stats}");
    assert!(stats.contains("rating\n  1.2  2  \n  2.6  1"), "{stats}");
}
