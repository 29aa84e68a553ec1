//! Any link gives a grid or an error. One whose rules are known can be written out, and comes back
//! the same through a link of ours.
//!
//! The first byte says whether the rest is a link's own text, or what that unpacks to.

#![no_main]

use sudoku_ls::sudoku::Budget;
use sudoku_ls::syntax::render::{Layout, replace};
use sudoku_ls::syntax::web_link::{self, Site};
use sudoku_ls::syntax::{Block, Context, audit, read_all};

const STARTS: [&str; 7] = [
    "https://sudokupad.app/fpuz",
    "https://sudokupad.app/scl",
    "https://www.sudokuwiki.org/sudoku.htm?bd=S9B",
    "https://sudokuexchange.com/play/?s=",
    "3x3:d:k:",
    "f-puzzles.com/?load=",
    "",
];

fn examine(block: &Block) {
    let text = &*block.text;
    assert!(block.head().problems.iter().all(|problem| text.get(problem.span.range()).is_some()));
    let Some(body) = block.intact(0).filter(|body| body.web_link().is_some()) else { return };
    let (puzzle, credit) = (&body.puzzle, block.credit(0));
    if text.lines().count() == 1
        && !text.contains('\r')
        && body.web_link().is_some_and(|link| link.span.len() == text.len())
    {
        let edit =
            replace(block, &[(puzzle, &body.symbols)], Layout::usual_for(puzzle), None, "\n");
        assert_eq!(audit::check_block(block, edit.as_slice(), |_| None), Ok(()), "{edit:?}");
    }
    if let Ok(ours) = web_link::write(puzzle, &credit, Site::SudokuPad, Budget::QUICK) {
        let back = read_all(&ours, Context::default()).next().expect(&ours);
        let back = &back.intact(0).expect(&ours).puzzle;
        assert_eq!((back.grid(), back.marks()), (puzzle.grid(), puzzle.marks()));
        assert!(back.rules().demand_alike(puzzle.rules(), puzzle.shape()));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, rest)) = bytes.split_first() else { return };
    let (rest, choice) = (String::from_utf8_lossy(rest), usize::from(first) % (STARTS.len() + 2));
    let text = match choice.checked_sub(2) {
        None => STARTS[choice].to_owned() + &lz_str::compress_to_base64(&*rest),
        Some(start) => STARTS[start].to_owned() + &rest,
    };
    read_all(&text, Context::default()).for_each(|block| examine(&block));
});
