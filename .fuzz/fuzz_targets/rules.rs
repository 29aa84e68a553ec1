//! Any text on rule lines gives rules or errors on its words. Rules that are read can be checked,
//! solved, mirrored and removed, and read back the same.

#![no_main]

use sudoku_ls::sudoku::rules::KINDS;
use sudoku_ls::sudoku::solver::Verdict;
use sudoku_ls::sudoku::{Axis, Budget, Symmetry, Transformation};
use sudoku_ls::syntax::rewrite::{reread, rewrite, rule_edits};
use sudoku_ls::syntax::{Block, Context, read_all};

const GRIDS: [&str; 3] = [
    "1.....2..3.....4",
    "1....6.5...3..1.6.5...3....6..6...1.",
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
];
const WORDS: [&str; 12] =
    ["main", "anti", "row", "column", "white", "black", "xv", "=", "a=3", "b=10", "aabb", "ccdd"];

/// A byte above ASCII stands for a whole word, so that mutations reach the deeper checks.
fn spelled(bytes: &[u8]) -> String {
    let keywords = KINDS.iter().map(|kind| kind.keyword()).chain(["cages", "sums"]);
    let cell = |index: usize| format!("r{}c{}", index / 5 + 1, index % 5 + 1);
    let mut words: Vec<String> = keywords.map(|keyword| format!("\n@{keyword}")).collect();
    words.extend(WORDS.map(|word| format!(" {word}")));
    words.extend(
        (0..25).flat_map(|index| [format!(" {}", cell(index)), format!("-{}", cell(index))]),
    );
    words.extend((0..20).map(|number| format!(" {number}")).chain(["é".into(), "\u{a0}".into()]));
    let spell = |&byte: &u8| match byte.checked_sub(128) {
        Some(index) => words[usize::from(index) % words.len()].clone(),
        None if matches!(byte, b'\n' | b'\r') => "\n@".into(),
        None => char::from(byte).into(),
    };
    bytes.iter().map(spell).collect()
}

fn examine(block: &Block) {
    let text = &*block.text;
    assert!(block.head().problems.iter().all(|problem| text.get(problem.span.range()).is_some()));
    let (Some(written), Some(body)) = (block.written_rules(0), block.body(0)) else { return };
    let (puzzle, count) = (&body.puzzle, written.sources.len());
    let faults = puzzle.faults();
    if !body.is_intact() {
        return;
    }
    if let Verdict::One(solution) | Verdict::Many(solution, _) = puzzle.solve(Budget::QUICK) {
        assert_eq!([faults, puzzle.with_grid(solution).faults()], [[], []], "{text}");
    }
    let mirror: Transformation = Symmetry::reversal(Axis::Rows, puzzle.shape()).into();
    let mirrored = puzzle.transformed(&mirror).expect(text);
    let edits = rewrite(block, 0, &mirrored, &mirror).expect(text);
    assert_eq!(reread(block, &edits).intact(0).expect(text).puzzle, mirrored, "{text}");
    if let Some(&source) = written.sources.last() {
        let shorter = reread(block, &rule_edits::removal(written, text, source));
        assert_eq!(shorter.own_rules().list().len(), count - 1, "{text}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, rest)) = bytes.split_first() else { return };
    let text = format!("@{}\n{}\n", spelled(rest), GRIDS[usize::from(first) % GRIDS.len()]);
    read_all(&text, Context::default()).for_each(|block| examine(&block));
});
