//! Variant rules on the command line: no command may ignore one, or lose one.

use crate::*;

/// Without its rules, its one clue leaves 72 solutions.
const RULES: &str = "@thermo r1c1-r1c4\n@cage 4 r2c1 r3c2\n@greater r4c1 r3c1\n";
const CLUE: &str = "......1.........\n";
const SOLVED: &str = "1234341221434321";
const JIGSAW: &str = "@regions aaab\n@regions cabb\n@regions ccdb\n@regions cddd\n";
const EMPTY: &str = "................\n";

fn variant() -> String {
    format!("{RULES}{CLUE}")
}

fn checked(text: &str) -> Vec<String> {
    let report = pipe(text, &["check", "--format", "short", "-"]).out;
    report.lines().map(|line| line.trim_start_matches("<stdin>:").into()).collect()
}

#[test]
fn solving_counting_and_rating_obey_the_rules() {
    assert_eq!(pipe(CLUE, &["solve", "--count", "100"]).out, "72\n");
    assert_eq!(pipe(variant(), &["solve"]).ok(), SOLVED);
    assert_eq!(pipe(variant(), &["solve", "--count", "100"]).ok(), "1");
    assert_eq!(pipe(variant(), &["rate", "--full"]).ok(), "unrated");
    assert_eq!(checked(&variant()), [""; 0]);
    assert_eq!(applied("fill singles", &variant()), format!("{RULES}{SOLVED}"));
    let minimal = applied("minimize", &format!("{RULES}{SOLVED}"));
    assert_eq!(minimal, format!("{RULES}...............1"));
}

#[test]
fn explanations_name_the_rules_and_give_no_ratings() {
    let explained = pipe(variant(), &["explain"]).ok();
    assert!(
        explained.contains("the thermometer at r1c1") && !explained.contains("(1."),
        "{explained}"
    );
    let steps = vec!["deduce"; 30].join(";");
    let deduced = pipe(variant(), &["apply", &steps, "--to", "line"]).ok();
    assert_eq!(deduced, format!("{RULES}{SOLVED}"));
}

#[test]
fn a_rule_above_or_below_a_line_of_a_collection_belongs_to_that_line_alone() {
    let (many, wrong) = (format!("{PUZZLE}\n").repeat(40), "@odd r1c1\n");
    let above = pipe(format!("{many}{wrong}{many}"), &["solve"]).out;
    let below = pipe(format!("{many}{wrong}\n{many}"), &["solve"]).out;
    let refuted = |out: &str| {
        Vec::from_iter(
            out.lines().zip(1..).filter(|&(line, _)| line != SOLUTION).map(|(_, number)| number),
        )
    };
    assert_eq!((refuted(&above), refuted(&below)), (vec![41], vec![40]));
    pipe(format!("{many}{wrong}{many}"), &["apply", "canonical"])
        .fails(1, "42:1: error: can't `canonical`: canonical forms are for classic puzzles");
}

#[test]
fn only_classic_puzzles_are_compared_or_taken_for_disguises() {
    let folder = Folder::with(&[(
        "a.sudoku",
        &format!("{SOLVED}\n\n@odd r1c1\n{SOLVED}\n\n@odd r1c1\n{SOLVED}\n"),
    )]);
    folder.run(&["compare", "a.sudoku#1", "a.sudoku#2"]).fails(1, "a.sudoku#2 has variant rules");
    let report = checked(&folder.read("a.sudoku"));
    assert_eq!(
        report,
        ["7:1: information[duplicate-grid]: this grid is the same as the grid on line 4"]
    );
}

#[test]
fn each_mistake_in_a_rule_is_marked_on_its_word() {
    let cases = [
        (
            "@cage 3 r1c1 r5c1",
            "1:14",
            "r5c1 is off the grid, whose rows and columns run from 1 to 4",
        ),
        ("@cage 8 r1c1 r1c2", "1:7", "no digits reach 8 here: these add up to between 3 and 7"),
        ("@cage 3 r1c1 r1c1", "1:14", "r1c1 is in this rule twice"),
        ("@cage 3 r1c1,r1c2", "1:9", "this is neither a cell"),
        ("@cage -3 r1c1", "1:7", "this is not a whole number"),
        ("@cage 99999999999999999999 r1c1", "1:7", "this is not a whole number"),
        ("@thermo r1c1-r2c3", "1:9", "r1c1 and r2c3 share no row, column or diagonal"),
        ("@white r1c1 r1c2 r1c3", "1:18", "this rule takes 2 cells and has 3"),
        ("@extra-region r1c1-r1c3", "1:2", "this rule takes 4 cells and has 3"),
        ("@arrow r1c1 r1c2", "1:2", "this rule should read `@arrow CIRCLE = CELLS`"),
        ("@sandwich 2 row 5", "1:17", "there is no row 5"),
        ("@little-killer 4 r1c1-r2c2", "1:18", "these cells must be a diagonal, from edge to edge"),
        ("@quadruple 15 r1c1 r1c2 r2c1 r2c2", "1:12", "these are not digits of the grid"),
        ("@diagonal; diagonal left", "1:21", "this rule should read `@diagonal [main|anti]`"),
        ("@windoku", "1:2", "windoku is for 9×9 grids"),
        ("@x r1c1 r1c2", "1:2", "no digits can obey this rule"),
        ("@antiknight", "1:2", "`antiknight` is not a rule; did you mean `anti-knight`?"),
        ("@killer 3 r1c1 r1c2", "1:2", "`killer` is not a rule; the rules are cage, thermo,"),
        ("@regions aaab aabb ccdd ccdd", "1:15", "region `a` needs 4 cells, and has 5"),
        (
            "@regions aabb aabb ccdd",
            "1:2",
            "the map needs a symbol for each of the 16 cells, and has 12",
        ),
        (
            "@cages aa..\n@cages ...\n@cages ....\n@cages ....",
            "2:2",
            "this row of the map needs 4 symbols, and has 3",
        ),
        ("@cages aa.. .... .... ....; sums a=3 A=4", "1:38", "cage `A` has no cells"),
        ("@cages aa.. .... .... ....; sums a=3 a=4", "1:38", "cage `a` has a sum already"),
        ("@cages aa.. .... .... ....; sums a=9", "1:34", "no digits reach 9 here"),
        (
            "@cages aa.. .... .... ....; sums a:3",
            "1:34",
            "this should be a cage's letter and its sum",
        ),
    ];
    for (rule, place, message) in cases {
        let report = checked(&format!("{rule}\n{EMPTY}"));
        let expected = format!("{place}: error[bad-rule]: {message}");
        assert!(matches!(&report[..], [only] if only.starts_with(&expected)), "{rule}: {report:?}");
    }
}

#[test]
fn a_grid_with_a_bad_rule_has_no_verdict_and_is_left_alone() {
    let text = format!("[p]\n@cage 3 r1c1 r0c1\n{SOLVED}\n\n@givens p\n{SOLVED}\n");
    assert_eq!(
        pipe(&text, &["solve"]).fails(1, "2:14: error: r0c1 is off").out,
        "invalid\ninvalid\n"
    );
    assert_eq!(
        pipe(&text, &["apply", "transpose"])
            .fails(1, "6:1: error: the rules that this grid inherits")
            .out,
        text
    );
    assert_eq!(pipe(&text, &["explain"]).fails(1, "r0c1").out, "");
    // The sections of a jigsaw whose map is bad are not known.
    assert_eq!(checked("@regions aaab\n1....1..........").len(), 1);
    pipe(format!("@odd r1c2\n\n{SOLVED}"), &["solve"])
        .fails(1, "1:2: error: these rules belong to no grid");
    pipe(SOLVED, &["apply", "diagonal"]).fails(2, "`diagonal` is a rule, not a step");
}

#[test]
fn a_grid_may_have_two_thousand_rules() {
    let with = |count| checked(&("@odd r1c1\n".repeat(count) + SOLVED));
    assert_eq!(with(2000), [""; 0]);
    assert_eq!(with(2001), ["2001:2: error[bad-rule]: a grid may have at most 2000 rules"]);
}

#[test]
fn rules_are_read_in_any_case_and_in_the_symbols_of_their_grid() {
    let rules = "@THERMO R1C1-R1C4; @Cage 4 r2c1 r3c2  # a note\r\n@V R4C1 R4C4\r\n@arrow r4c1=r3c2 r3c4\r\n";
    assert_eq!(pipe(format!("{rules}{CLUE}"), &["solve"]).ok(), SOLVED);
    let lettered = "@symbols WXYZ\n@quadruple WW r2c2 r2c3 r3c2 r3c3\nWXYZYZWXXWZYZYXW\n";
    assert_eq!(checked(lettered), [""; 0]);
    assert!(applied("swap digits W Z", lettered).contains("@quadruple ZZ r2c2"));
    assert!(pipe(lettered, &["fmt", "--to", "line"]).ok().starts_with("@quadruple 11 r2c2"));
}

#[test]
fn in_markdown_a_mention_is_no_rule() {
    let text = format!("@even so, this one is hard\n@ann r1c1 is wrong\n\n{}", variant());
    assert_eq!(Folder::with(&[("a.md", &text)]).run(&["solve", "a.md"]).ok(), SOLVED);
}

#[test]
fn steps_rewrite_only_the_words_that_change() {
    let text = "@cages  aa.. ....   # top\n@cages  ...B ...B\n@sums B=4 a=3\n@diagonal main;sandwich 0 row 1\n\
        @arrow r1c3=r1c1-r1c2\n................\n@greater   r4c1 r3c1\n";
    let turned = "@cages  ...a ...a   # top\n@cages  .... BB..\n@sums B=4 a=3\n@diagonal anti;sandwich 0 column 4\n\
        @arrow r3c4=r1c4-r2c4\n................\n@greater   r1c1 r1c2";
    assert_eq!(applied("rotate 90", text), turned);
    assert_eq!(applied("rotate 270", turned) + "\n", text);
    assert_eq!(
        applied("swap rows 1 2", &format!("@cage r1c1-r3c1\n{EMPTY}")),
        format!("@cage r2c1 r1c1 r3c1\n{}", EMPTY.trim())
    );
}

#[test]
fn a_step_that_a_rule_would_not_survive_names_it() {
    let folder = Folder::with(&[("a.sudoku", &variant())]);
    let apply = |steps| folder.run(&["apply", steps, "a.sudoku", "--write"]);
    apply("swap digits 1 2")
        .fails(1, "can't `swap digits 1 2`: the thermometer at r1c1 would no longer hold");
    apply("swap columns 1 2").fails(1, "the thermometer at r1c1 would be torn apart");
    assert_eq!(folder.read("a.sudoku"), variant());
    apply("transpose").ok();
    assert_eq!(folder.run(&["solve", "a.sudoku"]).ok(), applied("transpose", SOLVED));
    assert_eq!(
        applied("swap digits 1 2", &format!("@anti-king\n{CLUE}")),
        "@anti-king\n......2........."
    );
}

#[test]
fn a_jigsaw_turns_even_where_sections_would_not() {
    let rows = "@regions aaaaaa bbbbbb cccccc dddddd eeeeee ffffff\n";
    let columns = "@regions abcdef abcdef abcdef abcdef abcdef abcdef\n";
    let empty = ".".repeat(36);
    assert_eq!(applied("transpose", &format!("{rows}{empty}")), format!("{columns}{empty}"));
    assert_eq!(checked(&format!("{JIGSAW}..1..1..........")).len(), 2);
    assert!(checked(&format!("{JIGSAW}..1..1.........."))[0].contains("section-conflict"));
}

#[test]
fn attempts_and_recipes_have_the_rules_of_their_source_in_any_file() {
    let puzzle = format!("[p]\n{}", variant());
    let heirs = format!(
        "[a]\n@givens p.sudoku#p\n{CLUE}\n@givens a\n{CLUE}\n@from a\n@transpose\n.........1......\n"
    );
    let folder = Folder::with(&[("p.sudoku", &puzzle), ("heirs.sudoku", &heirs)]);
    let solutions = format!("{SOLVED}\n{SOLVED}\n{}", applied("transpose", SOLVED));
    assert_eq!(folder.run(&["solve", "heirs.sudoku"]).ok(), solutions);
    assert_eq!(folder.pipe(&heirs, &["solve"]).ok(), solutions);
    assert_eq!(folder.run(&["check", "heirs.sudoku"]).out, "");
    let listed = folder.run(&["fmt", "--to", "line", "heirs.sudoku"]).ok();
    assert_eq!(pipe(listed, &["solve"]).ok(), solutions);
    assert_eq!(
        folder.pipe(&heirs, &["apply", "solve", "--grid", "a"]).ok(),
        format!("{RULES}{SOLVED}")
    );
    // Its givens can't move with it, though it has none of their digits to lose.
    folder.write("p.sudoku", format!("[p]\n{RULES}{EMPTY}"));
    folder
        .pipe(format!("@givens p.sudoku\n{EMPTY}"), &["apply", "transpose"])
        .fails(1, "are in another file");
}

#[test]
fn an_attempt_moves_with_its_givens_and_gains_no_lines() {
    let attempt = |grid| format!("@givens p\n@odd r1c1\n{grid}\n");
    let folder = Folder::with(&[(
        "a.sudoku",
        &format!("{}\n[p]\n{}", attempt("1.....1........."), variant()),
    )]);
    folder.run(&["apply", "mirror top-bottom; fill singles", "a.sudoku", "--write"]).ok();
    let rules = "@thermo r4c1-r4c4\n@cage 4 r3c1 r2c2\n@greater r1c1 r2c1\n";
    let solved = "4321214334121234\n";
    assert_eq!(
        folder.read("a.sudoku"),
        format!("@givens p\n@odd r4c1\n{solved}\n[p]\n{rules}{solved}")
    );
}

#[test]
fn a_recipe_s_own_rules_hold_for_the_steps_after_its_last_move() {
    let text = format!("[p]\n.........1......\n\n[r]\n@from p\n@transpose\n{RULES}@solve\n");
    let folder = Folder::with(&[("a.sudoku", &text)]);
    folder.run(&["check", "--fix", "a.sudoku"]).ok();
    assert_eq!(folder.read("a.sudoku"), text + &framed(SOLVED));
    assert!(
        checked(&format!("[p]\n{SOLVED}\n\n@from p\n@odd r9c9\n"))[0]
            .starts_with("5:6: error[bad-rule]")
    );
    let circle = format!("[a]\n@givens r\n{}\n[r]\n@from a\n{CLUE}", variant());
    assert_eq!(pipe(circle, &["solve"]).ok(), format!("{SOLVED}\n{SOLVED}"));
}

#[test]
fn a_grid_that_another_replaces_keeps_its_rules_and_gains_the_other_s() {
    let folder = Folder::with(&[("p.sudoku", &variant())]);
    let replaced = folder.pipe(format!("@odd r1c1\n{EMPTY}"), &["apply", "from p.sudoku"]).ok();
    assert_eq!(replaced + "\n", format!("@odd r1c1\n{}", variant()));
}

#[test]
fn conversions_keep_the_rules_or_say_that_they_do_not() {
    for layout in ["line", "compact", "spaced", "framed", "unicode", "markdown"] {
        let folder = Folder::with(&[("a.sudoku", &format!("{0}\n{0}", variant()))]);
        folder.run(&["apply", "rotate 180", "a.sudoku", "--to", layout, "--write"]).ok();
        let back = folder.run(&["apply", "rotate 180", "a.sudoku", "--to", "line"]).ok();
        assert_eq!(back + "\n", variant().repeat(2), "{layout}");
    }
    for layout in ["csv", "json"] {
        let folder = Folder::with(&[("a.sudoku", &variant())]);
        folder
            .run(&["fmt", "a.sudoku", "--to", layout])
            .fails(0, "a.sudoku:4: dropped this grid's rules");
        folder
            .run(&["fmt", "a.sudoku", "--to", layout, "--write"])
            .fails(1, "would lose the rules");
        assert_eq!(folder.read("a.sudoku"), variant());
    }
}

#[test]
fn far_into_a_pipe_rules_are_refused_rather_than_missed() {
    let filler = format!("# {}\n", "-".repeat(1000)).repeat(9000);
    let text = format!("{filler}[p]\n{}\n@givens p\n{CLUE}", variant());
    pipe(&text, &["solve"]).fails(2, "this far into a pipe");
    assert_eq!(pipe(format!("{filler}[p]\n{SOLVED}\n\n@givens p\n{SOLVED}"), &["solve"]).status, 0);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn published_variants_are_read_and_come_back_from_a_turn() {
    let text = shared_text("variants/puzzles.sudoku");
    let turned = applied("rotate 90", &text);
    assert_ne!(turned, text.trim_end());
    assert_eq!(applied("rotate 270", &turned), text.trim_end());
}
