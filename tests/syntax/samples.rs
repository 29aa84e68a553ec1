//! The files in `made`, each written after a real file or report, and other forms of their kinds.

use super::{blocks, edited, grids, problems};
use std::fs;
use std::path::Path;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Grid, Transformation};
use sudoku_ls::syntax::render::{self, Layout};
use sudoku_ls::syntax::rewrite::rewrite;
use sudoku_ls::syntax::{Context, Symbols, read_all};

const SMALL: &str = "1.....2..3.....4";
const SOLVED: &str = "1243342143122134";

fn made(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/syntax/made").join(name))
        .unwrap()
}

fn line(grid: &Option<Grid>) -> String {
    grid.as_ref()
        .map_or("unreadable".into(), |grid| render::render(grid, &Symbols::DIGITS, Layout::Line))
}

fn read(text: &str) -> Vec<String> {
    grids(text).iter().map(line).collect()
}

/// The name, number of grids and first grid of each file that has no error.
fn readable() -> Vec<(String, usize, String)> {
    let row = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        Some((fields[0].into(), fields[1].parse().ok()?, fields[2].into()))
    };
    made("expected.tsv").lines().filter_map(row).collect()
}

#[test]
fn each_sample_reads_as_expected() {
    assert_eq!(readable().len(), 29);
    for (name, count, first) in readable() {
        let (text, read) = (made(&name), read(&made(&name)));
        assert_eq!((read.len(), &read[0], problems(&text)), (count, &first, vec![]), "{name}");
    }
}

#[test]
fn each_grid_of_each_sample_can_be_rewritten_alone() {
    let mut rng = Rng::new(1);
    for (name, count, _) in readable().into_iter().filter(|&(_, count, _)| count < 10) {
        let text = made(&name);
        for chosen in 0..count {
            let mut expected = grids(&text);
            let by = Transformation::random(expected[chosen].as_ref().unwrap().shape(), &mut rng);
            expected[chosen] = expected[chosen].as_ref().map(|grid| by.apply(grid));
            let mut before = 0;
            let changed = edited(&text, |block| {
                let index = chosen.checked_sub(before);
                before += block.grids.len();
                match index.and_then(|index| Some((index, block.intact(index)?))) {
                    Some((index, body)) => {
                        rewrite(block, index, &body.puzzle.transformed(&by).unwrap(), &by)
                            .expect(&name)
                    }
                    None => Vec::new(),
                }
            });
            assert_eq!(
                (grids(&changed), problems(&changed)),
                (expected, vec![]),
                "{name}\n{changed}"
            );
        }
    }
}

#[test]
fn a_damaged_sample_has_one_error_and_keeps_its_other_grids() {
    let cases = [
        ("damaged-frame-of-spaces.txt", 2, "row-count: this grid has 8 rows, not 9"),
        ("ten-semicolon-rows.txt", 0, "row-count: this grid has 10 rows, not 9"),
        ("short-first-row.txt", 1, "row-length: row 1 has 8 cells, not 9"),
        (
            "stray-letter-between-bands.txt",
            3,
            "bad-cell: `l` stands between the rows of a grid, and is neither a row nor a rule",
        ),
    ];
    for (name, readable, problem) in cases {
        let text = made(name);
        assert_eq!(problems(&text), [problem]);
        assert_eq!(grids(&text).iter().flatten().count(), readable, "{name}");
    }
}

#[test]
fn other_forms_read_too() {
    let forms = [
        "1,NA,NA,NA\nNA,NA,2,NA\nNA,3,NA,NA\nNA,NA,NA,4",
        "1 # # #\n# # 2 #\n# 3 # #\n# # # 4",
        "1:::\n::2:\n:3::\n:::4",
        "1ooo\noo2o\no3oo\nooo4",
        "[[1. 0. 0. 0.]\n [0. 0. 2. 0.]\n [0. 3. 0. 0.]\n [0. 0. 0. 4.]]",
        "[\n \"1   \",\n \"  2 \",\n \" 3  \",\n \"   4\"\n]",
        "1 . . . <- start here\n. . 2 . (forced)\n. 3 . . ✓\n. . . 4 -- done",
        "> > 1...\n> > ..2.\n> >\n> > .3..\n> > ...4",
        "<g><row>1000</row><row>0020</row><row>0300</row><row>0004</row></g>",
        "<tr>\n<td>1<td><td><td>\n<tr><td><td><td><b>2</b><td>\n<tr><td><td><input value='3'><td><td>\n<tr><td><td><td><td>4</table>",
        "0,0,1\n1,2,2\n2,1,3\n3,3,4",
        "1 1 1\n2 3 2\n3 2 3\n4 4 4\n",
        "4\n1 1 1\n2 3 2\n3 2 3\n4 4 4\n0 0 0",
        "1000-0020-0300-0004",
    ];
    for text in forms {
        assert_eq!((read(text), problems(text)), (vec![SMALL.into()], vec![]), "{text}");
    }
}

#[test]
fn a_puzzle_may_stand_beside_its_solution() {
    let forms = [
        "Puzzle   Solution\n1... 1243\n..2. 3421\n.3.. 4312\n...4 2134",
        "1,,,,,1,2,4,3\n,,2,,,3,4,2,1\n,3,,,,4,3,1,2\n,,,4,,2,1,3,4",
        "1 . . .\t1 2 4 3\n. . 2 .\t3 4 2 1\n. 3 . .\t4 3 1 2\n. . . 4\t2 1 3 4",
        "1,0,0,0,0,0,2,0,0,3,0,0,0,0,0,4,1,2,4,3,3,4,2,1,4,3,1,2,2,1,3,4",
    ];
    for text in forms {
        assert_eq!(read(text), [SMALL, SOLVED], "{text}");
    }
    let typo = forms[0].replace(".3..", ".3q..");
    assert_eq!(read(&typo), ["unreadable", SOLVED]);
}

#[test]
fn framed_grids_need_no_line_between_them() {
    let open = "1.|..\n..|2.\n--+--\n.3|..\n..|.4\n";
    let closed = "+--+--+\n|1.|..|\n|..|2.|\n+--+--+\n|.3|..|\n|..|.4|\n";
    for text in
        [open.repeat(3), closed.repeat(3) + "+--+--+", format!("{closed}+--+--+\n").repeat(3)]
    {
        assert_eq!(read(&text), [SMALL; 3], "{text}");
    }
}

#[test]
fn a_line_of_letters_may_have_a_remark() {
    let text = format!("{}(Easter Monster)", "ABCD EFGH IJK. ".repeat(12));
    assert!(grids(&text)[0].is_some());
}

#[test]
fn a_table_that_is_never_closed_ends_within_its_block() {
    let text = format!("{}\n+---+\nmore\n", "<td>1".repeat(16));
    for block in blocks(&text) {
        assert!(block.grids.iter().all(|grid| grid.span.end() <= block.text.len()));
    }
}

#[test]
fn markdown_around_a_grid_is_no_part_of_it() {
    assert_eq!(problems("| 3.6, 3.8, 4.0 | naked triple | The last three. |"), [""; 0]);
    let text = format!("```\n{}```\n", "1 2 3 | 4 5 6 | 7 8 9\n".repeat(3));
    assert_eq!(problems(&text), ["row-count: this grid has 3 rows, not 9"]);
}

#[test]
fn a_word_of_twice_the_length_is_no_pair_of_grids() {
    let text = ".".repeat(81) + &"111222333".repeat(9);
    assert!(problems(&text)[0].starts_with("row-length: this line has 162 cells"));
}

#[test]
fn a_bad_field_is_named() {
    for bad in ["N/A", "#ERROR", "5E+00", "-3", "1.5", "10"] {
        for text in [
            format!("1,0,0,0\n0,{bad},2,0\n0,3,0,0\n0,0,0,4"),
            format!("1,,,\n,{bad},2,\n,3,,\n,,,4"),
        ] {
            let problem =
                format!("bad-cell: `{bad}` in r2c2 is neither a digit (1 to 4) nor an empty cell");
            assert_eq!(problems(&text), [problem]);
        }
    }
    let exponents = "7E+00,0,0,0,0,0,0,0,0\n".repeat(9);
    assert!(problems(&exponents).iter().all(|problem| problem.starts_with("bad-cell: `7E+00`")));
    assert_eq!(problems(&exponents).len(), 9);
    assert!(problems("1,,,\n#REF!,,2,\n,3,,\n,,,4")[0].starts_with("bad-cell: `#REF!` in r2c1"));
}

#[test]
fn one_odd_symbol_is_a_typo_and_no_empty_cell() {
    assert!(problems("1243\n3#21\n4312\n2134")[0].starts_with("bad-cell: `#` in r2c2"));
}

#[test]
fn triples_name_what_is_wrong_with_them() {
    let text = made("triples-as-12x12.txt");
    assert_eq!(
        problems(&text.replace("2 5 1", "2 15 1")),
        ["bad-cell: `15` is not a column from 1 to 9"]
    );
    assert_eq!(problems(&text.replace("2 5 1", "2 1 1")), ["bad-cell: r2c1 is listed twice"]);
    assert!(
        problems(&text.replace("2 5 1", "25 1"))[0]
            .starts_with("row-length: this line is not a row, a column")
    );
}

#[test]
fn in_markdown_prose_may_start_with_an_at_sign() {
    let text = format!(
        "@ann, is this unique?\n@add it to the list, please\n\n@rotate 45\n@transpose\n{SMALL}\n"
    );
    let context = Context::default().for_file(Some(Path::new("notes.md")));
    let problems_in_markdown: usize =
        read_all(&text, context).map(|block| block.head().problems.len()).sum();
    assert_eq!((problems_in_markdown, problems(&text).len()), (1, 3));
}

#[test]
fn a_conversion_keeps_short_comments_and_those_on_rules() {
    let remarks = |name: &str| {
        let block = blocks(&made(name)).remove(0);
        render::remarks(&block)
    };
    assert_eq!(remarks("rewriting/comment-on-rule.sudoku"), ["// check this band"]);
    assert_eq!(remarks("rewriting/short-comment.sudoku"), ["# ;ok", "//a"]);
    assert_eq!(remarks("xml-rows.txt"), [""; 0]);
    assert!(blocks(&made("rewriting/placed-marks.sudoku"))[0].body(0).unwrap().has_decorations());
}

#[test]
fn a_word_in_a_first_field_is_a_bad_cell() {
    for separator in ["\t", ",", ";"] {
        let found = problems(&"inf,,,\n,,2,\n,3,,\n,,,4\n".replace(',', separator));
        assert_eq!(
            found,
            ["bad-cell: `inf` in r1c1 is neither a digit (1 to 4) nor an empty cell"]
        );
    }
}
