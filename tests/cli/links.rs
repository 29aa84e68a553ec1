//! Links in and out: nothing is misread, trusted too far, or lost on the way.

use crate::*;
use serde_json::{Value, json};

const PAD: &str = "https://sudokupad.app/fpuzzles";
const EMPTY_9: &str =
    ".................................................................................";

/// One of each kind that a link can carry, as an expansion writes it.
const EACH_RULE: [&str; 29] = [
    "@cage 7 r1c1 r1c2",
    "@cage r1c1 r5c5",
    "@thermo r1c1-r1c3 r2c3",
    "@arrow r1c1 = r1c2 r2c3",
    "@arrow r1c1 r1c2 = r2c2-r5c2",
    "@white r1c1 r1c2",
    "@black r1c1 r2c1",
    "@x r1c1 r1c2",
    "@v r1c1 r1c2",
    "@greater r1c2 r1c1",
    "@renban r1c1-r3c3",
    "@whisper r1c1 r1c2 r2c2 r1c1",
    "@whisper 4 r1c1-r1c3",
    "@palindrome r3c3-r5c5",
    "@between r1c1-r1c4",
    "@region-sum r1c2-r1c5",
    "@quadruple 113 r3c3 r3c4 r4c3 r4c4",
    "@even r1c1 r2c2",
    "@little-killer 12 r3c1-r1c3",
    "@little-killer 5 r9c9",
    "@sandwich 0 column 3",
    "@extra-region r1c1 r1c4 r1c7 r4c1 r4c4 r4c7 r7c1 r7c4 r7c7",
    "@diagonal",
    "@diagonal anti",
    "@windoku",
    "@disjoint-groups\n@anti-knight\n@anti-king",
    "@non-consecutive",
    "@negative white",
    "@negative black\n@negative xv",
];

/// A 4×4 link with a 1 in r1c1, and these fields.
fn link(mut fields: Value) -> String {
    if fields.get("grid").is_none() {
        fields["grid"] = json!(vec![vec![json!({}); 4]; 4]);
        fields["grid"][0][0] = json!({"value": 1, "given": true});
    }
    format!("{PAD}{}", lz_str::compress_to_base64(&fields.to_string()))
}

fn unpacked(link: &str) -> Value {
    let units = lz_str::decompress_from_base64(link.strip_prefix(PAD).unwrap()).unwrap();
    serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap()
}

fn to(layout: &str, text: &str) -> String {
    pipe(text, &["fmt", "--to", layout]).ok()
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(text.lines());
    lines.sort_unstable();
    lines
}

fn checked(text: &str) -> String {
    pipe(text, &["check", "--format", "short", "-"]).out
}

#[test]
fn every_rule_comes_back_as_it_was_written() {
    for (rules, site) in EACH_RULE.iter().zip(["sudokupad", "f-puzzles"].iter().cycle()) {
        let text = format!("{rules}\n{EMPTY_9}");
        assert_eq!(sorted_lines(&to("line", &to(site, &text))), sorted_lines(&text));
    }
}

#[test]
fn so_do_names_credit_marks_regions_and_sections() {
    let jigsaw = "[Wind-Weather]\n# title: Wind & Weather\n# author: The sudoku-ls project\n\
                  # rules: Have fun!\n@regions aaab\n@regions cabb\n@regions ccdb\n@regions cddd\n\
                  1  23  .  .\n.  .   .  .\n.  .   .  {4}\n.  .   .  .";
    assert_eq!(to("spaced", &to("sudokupad", jigsaw)), jigsaw);
    let tall = pipe("", &["generate", "--sections", "3x2", "--seed", "1", "--to", "framed"]).ok();
    assert_eq!(to("framed", &to("sudokupad", &tall)), tall);
    let named = format!("[Monday]\n{}", framed(PUZZLE).trim_end());
    assert_eq!(to("framed", &to("f-puzzles", &named)), named);
}

#[test]
fn a_link_of_ours_tells_solvers_its_rules_and_lets_the_site_check_them() {
    let object = unpacked(&to("sudokupad", &format!("[a]\n@renban r1c3-r1c1\n{EMPTY_9}")));
    assert_eq!(object["line"][0]["lines"], json!([["R1C3", "R1C2", "R1C1"]]));
    assert!(object["ruleset"].as_str().unwrap().contains("A purple line holds a run"));
    assert_eq!((&object["title"], &object["solution"]), (&json!("a"), &Value::Null));
    assert_eq!(unpacked(&to("sudokupad", PUZZLE))["solution"][0], 4);
}

#[test]
fn what_a_link_can_t_carry_is_refused() {
    for (rules, reason) in [
        ("@white r1c1 r5c5", "no way to show the white dot between r1c1 and r5c5"),
        ("@arrow r1c2 r1c1 = r2c1-r5c1", "no way to show the arrow from r1c2"),
        ("@quadruple 12 r1c1-r1c4", "no way to show the quadruple at r1c1"),
        ("@non-consecutive\n@black r1c1 r1c2", "both `@non-consecutive` and dots"),
    ] {
        let ran = pipe(format!("{rules}\n{EMPTY_9}"), &["fmt", "--to", "sudokupad"]);
        assert_eq!(ran.fails(1, reason).out, "");
    }
}

#[test]
fn keys_without_a_rule_of_their_own_become_others() {
    let text = link(json!({
        "maximum": [{"cell": "R4C4"}, {"cell": "R4C3"}],
        "clone": [{"cells": ["R1C2"], "cloneCells": ["R3C1"]}],
        "sandwichsum": [{"cell": "R2C5", "value": "2"}, {"cell": "R0C1", "value": ""}],
    }));
    let expected = "@palindrome r1c2 r3c1\n@greater r4c3 r3c3\n@greater r4c3 r4c2\n\
                    @greater r4c4 r3c4\n@sandwich 2 row 2\n1...............";
    assert_eq!(to("line", &text), expected);
}

#[test]
fn a_rule_that_is_not_known_leaves_no_verdict_and_no_rewriting() {
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    for (fields, sign) in [
        (json!({"entropicline": line}), "the rule `entropicline`"),
        (json!({"line": line}), "a drawing (`line`)"),
        (json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "2"}]}), "a `difference`"),
        (json!({"killercage": [{"cells": ["R1C1"], "value": "?"}]}), "a `killercage`"),
        (json!({"ruleset": "Have fun. Knight's move applies."}), "`Knight's move applies.`"),
        (json!({"ruleset": "Corners must be prime."}), "`Corners must be prime.`"),
        (json!({"solution": vec![1; 16]}), "a solution that breaks its rules"),
    ] {
        let text = link(fields) + "\n";
        let report = checked(&text);
        assert!(report.contains("warning[unknown-rule]") && report.contains(sign), "{report}");
        assert_eq!(report.lines().count(), 1, "{report}");
        assert_eq!(pipe(&text, &["solve"]).out, "unknown\n");
        assert_eq!(pipe(&text, &["fmt"]).ok() + "\n", text);
        assert_eq!(pipe(&text, &["apply", "transpose"]).fails(1, sign).out, text);
        assert_eq!(pipe(&text, &["fmt", "--to", "framed"]).fails(1, sign).out, text);
    }
    let attempt = format!("[a]\n{}\n\n@givens a\n1234341221434321", link(json!({"fog": true})));
    assert_eq!(pipe(attempt, &["solve"]).out, "unknown\ninvalid\n");
}

#[test]
fn a_link_that_can_t_be_read_says_why() {
    let whole = link(json!({"title": "A puzzle"}));
    let bomb = lz_str::compress_to_base64(&*"a".repeat(3 << 20));
    for (text, message) in [
        (whole[..whole.len() - 20].into(), "bad-cell]: this link is cut short"),
        (whole.replacen('A', "*", 1), "bad-cell]: this link is damaged: `*` has no place"),
        (format!("{PAD}{}", lz_str::compress_to_base64("[1, 2, 3, 4, 5]")), "other than a puzzle"),
        (link(json!({"grid": vec![vec![json!({}); 7]; 7]})), "a grid of size 7"),
        (link(json!({"grid": vec![vec![json!({"value": 5}); 4]; 4]})), "`5` is not one of its"),
        (format!("{PAD}{bomb}"), "limit]: this link unpacks to more than the limit of 1 MiB"),
        (format!("{whole} {whole}"), "this line has several links"),
        ("https://sudokupad.app/a1b2c3d4".into(), "bad-cell]: this short link is only a key"),
        ("https://f-puzzles.com/?id=a1b2c3".into(), "opens no connection"),
        ("3x3::k:3841:3841:".into(), "this killer has 2 numbers"),
    ] {
        let text = format!("{PUZZLE}\n{text}\n{PUZZLE}\n");
        let report = checked(&text);
        assert!(report.starts_with("<stdin>:2:1: error") && report.contains(message), "{report}");
        assert_eq!(pipe(text, &["solve"]).out, format!("{SOLUTION}\ninvalid\n{SOLUTION}\n"));
    }
}

#[test]
fn a_link_is_found_however_it_was_pasted() {
    let plain = to("sudokupad", PUZZLE);
    let packed = plain.strip_prefix(PAD).unwrap();
    assert!(packed.contains('+'));
    let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("Try this one: <{plain}>, it is easy"),
        format!("[Monday]({plain})"),
        format!("17,{plain},easy"),
        format!("See {plain}."),
        format!("sudokupad.app/fpuz{escaped}?setting-nogrid=0"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
        format!("http://f-puzzles.com/?load={}", packed.replace('+', " ")),
        format!("{PUZZLE} {plain}"),
    ] {
        assert_eq!(to("line", &text), PUZZLE, "{text}");
    }
    let rows = to("compact", A);
    assert_eq!(to("line", &format!("{rows}\n{plain}\n{rows}\n")), format!("{A}\n{PUZZLE}\n{A}"));
}

#[test]
fn a_short_link_that_credits_a_grid_stays_its_title() {
    let text = format!("[a]\nhttps://sudokupad.app/a1b2c3d4\n{}", framed(PUZZLE));
    assert_eq!(checked(&text), "");
    assert_eq!(checked(&format!("From https://tinyurl.com/a1b2c3\n\n{PUZZLE}")), "");
}

#[test]
fn a_title_stays_text_and_takes_no_name_that_is_taken() {
    let title = "a]\n@transpose\r1234341221434321\u{1b}[2J";
    let expanded = to("compact", &link(json!({"title": title, "author": "x\ny"})));
    let expected = "[a-transpose-1234341221434321-2J]\n\
                    # title: a] @transpose 1234341221434321\u{fffd}[2J\n# author: x y\n1...\n";
    assert!(expanded.starts_with(expected), "{expanded}");
    let twice = link(json!({"title": "Twin"}));
    let file = to("compact", &format!("{twice}\n{twice}\n\n[Twin]\n1234341221434321\n"));
    let names = Vec::from_iter(file.lines().filter(|line| line.starts_with('[')));
    assert_eq!(names, ["[Twin-2]", "[Twin-3]", "[Twin]"]);
}

#[test]
fn a_step_writes_a_link_out_and_loses_nothing() {
    let thermo = json!({"title": "Up", "thermometer": [{"lines": [["R1C1", "R1C2"]]}]});
    let folder =
        Folder::with(&[("a.sudoku", &format!("@odd r2c1\r\n{} # mine\r\n", link(thermo)))]);
    folder.run(&["fmt", "--to", "line", "--write", "a.sudoku"]).fails(1, "is left as it was");
    folder.run(&["apply", "transpose", "--write", "a.sudoku"]).ok();
    let expected = "@odd r1c2\n# mine\n# title: Up\n@thermo r1c1 r2c1\n\
                    1 . | . .\n. . | . .\n----+----\n. . | . .\n. . | . .\n";
    assert_eq!(folder.read("a.sudoku"), expected.replace('\n', "\r\n"));

    let mut grid = json!(vec![vec![json!({}); 4]; 4]);
    (grid[0][0], grid[0][1]) = (json!({"c": "#FF0000"}), json!({"value": 2}));
    let played = link(json!({"grid": grid}));
    assert!(to("spaced", &played).starts_with(&format!("# {played}\n.  {{2}}  .  .")));
}

#[test]
fn an_attempt_has_the_rules_of_its_link() {
    let puzzle = link(json!({"odd": [{"cell": "R1C2"}]}));
    let report = checked(&format!("[a]\n{puzzle}\n\n@givens a\n12..............\n"));
    assert!(report.contains("5:2: warning[rule-conflict]"), "{report}");
}

#[test]
fn the_classic_sites_and_one_line_formats_are_read() {
    let pairs =
        PUZZLE.replace('.', "0").chars().map(|digit| format!("0{digit}")).collect::<String>();
    let wiki = "https://www.sudokuwiki.org/sudoku";
    assert_eq!(to("line", &format!("{wiki}.htm?bd=S9B{pairs}")), PUZZLE);
    let noted = format!("{wiki}.htm?bd=S9B0d1y{}", &pairs[4..]);
    assert!(to("spaced", &noted).contains("\n{4}  356  3  "));
    assert_eq!(to("line", &format!("{wiki}x.aspx?bd={PUZZLE}")), format!("@diagonal\n{PUZZLE}"));
    let short = format!("https://sudokuexchange.com/play/?s=p{}I", "o".repeat(12) + "0");
    assert_eq!(to("line", &short), format!("1{}8.", ".".repeat(78)));

    let killer = format!("3x3::k:769:769:{}", "7:".repeat(79));
    assert_eq!(to("line", &killer), format!("@cage 3 r1c1 r1c2\n{EMPTY_9}"));
    let map = "111222333111222333114222333144555666444555666444555666777888999777888999777888999";
    assert!(to("line", &format!("{PUZZLE}{map}")).contains("@regions aadbbbccc\n"));
    assert!(!pipe(format!("{PUZZLE}{SOLUTION}"), &["fmt", "--to", "line"]).out.contains('@'));
}

#[test]
fn sudokupad_s_own_format_is_read_as_far_as_it_is_no_drawing() {
    let scl = |rest: &str| {
        let text = format!(
            "{{id:'x',ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],\
             re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
             [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
             ca:[{{v:'title: It\\'s \"on\"'}},{{ce:[[3,3],[3,2]],v:7,unique:t}}]{rest}}}"
        );
        format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
    };
    let expected = "[Its-on]\n# title: It's \"on\"\n@cage 7 r4c3 r4c4\n1...\n....\n....\n....";
    assert_eq!(to("compact", &scl("")), expected);
    assert!(checked(&scl(",u:[{ct:[0.5,0.5],c2:#F}]")).contains("a drawing (`underlays`)"));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn real_links_have_their_givens_and_their_published_solutions() {
    let published: Vec<Value> = shared_text("variants/puzzles.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for row in shared_text("variants/links.tsv").lines().skip(1) {
        let [kind, link, givens, name, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let solved = pipe(link, &["solve"]);
        if kind == "needs-server" {
            solved.fails(1, "only a key to its site's server");
        } else if kind == "sudokupad-scl" && solved.out == "unknown\n" {
            solved.fails(1, "a drawing");
        } else if let Some(puzzle) = published.iter().find(|puzzle| puzzle["name"] == name) {
            assert_eq!(solved.ok(), puzzle["solution"], "{name}");
            assert_eq!(to("line", link).lines().last(), Some(givens), "{name}");
        } else if !solved.err.is_empty() {
            assert!(solved.out == "unknown\n" || solved.err.contains("size 7"), "{}", solved.err);
        } else if givens != "-" && kind != "hodoku" {
            assert_eq!(to("line", link).lines().last(), Some(givens), "{link}");
        }
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn published_variants_go_through_links_unchanged() {
    use sudoku_ls::sudoku::Budget;
    use sudoku_ls::syntax::web_link::{self, Site, Unlinkable};
    use sudoku_ls::syntax::{Context, read_all};

    for block in read_all(&shared_text("variants/puzzles.sudoku"), Context::default()) {
        let Some(old) = block.intact(0).map(|body| &body.puzzle) else { continue };
        let link = match web_link::write(old, &block.credit(0), Site::SudokuPad, Budget::QUICK) {
            Err(Unlinkable::DotsAmongNonConsecutive) => continue,
            written => written.unwrap(),
        };
        let expanded = to("spaced", &link);
        let back = read_all(&expanded, Context::default()).next().unwrap();
        let new = &back.intact(0).unwrap().puzzle;
        assert!(new.grid() == old.grid() && new.rules().demand_alike(old.rules(), old.shape()));
    }
}
