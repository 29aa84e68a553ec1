//! What passes the audit of an editor reads back as it should, among its neighbours, and a
//! conversion keeps every comment.

#![no_main]

use sudoku_ls::analysis::Document;
use sudoku_ls::features::audit;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Grid, Transformation};
use sudoku_ls::syntax::render::{self, Layout};
use sudoku_ls::syntax::{Context, Edit, align, apply_edits, read_all, rewrite};

/// Each is read with the whole text, so a long one would leave few runs.
const MOST_BLOCKS: usize = 4;

/// Those that can be read, from a fresh reading.
fn grids(text: &str) -> Vec<Grid> {
    let written = read_all(text, Context::default()).flat_map(|block| block.grids);
    let bodies = written.filter_map(|written| written.body).filter(|body| body.is_intact());
    bodies.map(|body| body.grid().clone()).collect()
}

fn is_within<T: PartialEq>(few: &[T], many: &[T]) -> bool {
    let mut rest = many.iter();
    few.iter().all(|wanted| rest.any(|item| item == wanted))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut rng = Rng::new(text.len() as u64);
    let (document, old) = (Document::new(text), grids(text));
    let is_sound = old.len() == document.blocks().map(|block| block.grids.len()).sum::<usize>();
    let mut before = 0;
    for (index, block) in document.blocks().enumerate().take(MOST_BLOCKS) {
        let position = before;
        before += (0..block.grids.len()).filter(|&grid| block.intact(grid).is_some()).count();
        let Some(body) = block.intact(0) else { continue };
        let edited = |edits: Vec<Edit>, expected: &[Grid]| {
            let shift = |edit: Edit| edit.shifted(document.start(index));
            let edits: Vec<Edit> = edits.into_iter().map(shift).collect();
            audit::check(&document, &edits).ok()?;
            let new = apply_edits(text, &edits);
            // An edit may happen to mend a grid that couldn't be read.
            let read = grids(&new);
            assert!(if is_sound { read == expected } else { is_within(expected, &read) }, "{new}");
            Some(new)
        };

        let by = Transformation::random(body.shape(), &mut rng);
        let mut expected = old.clone();
        expected[position] = by.apply(body.grid());
        if let Ok(moved) = body.puzzle.transformed(&by)
            && let Ok(edits) = rewrite::rewrite(block, 0, &moved, &by)
        {
            edited(edits, &expected);
        }
        if let Ok(marked) = body.puzzle.marked()
            && let Ok(edits) = rewrite::rewrite(block, 0, &marked, &Transformation::identity())
        {
            edited(edits, &old);
        }
        edited(align::align(block), &old);

        let layout = Layout::ALL[text.len() % Layout::ALL.len()];
        let conversion =
            render::replace(block, &[(&body.puzzle, &body.symbols)], layout, None, "\n");
        let conversion = Vec::from_iter(conversion);
        if sudoku_ls::syntax::audit::check_block(block, &conversion, |_| None).is_ok()
            && let Some(new) = edited(conversion, &old)
        {
            let comments = text.split(['\n', '\r']).filter(|line| line.starts_with("// "));
            let mut words = comments.flat_map(|line| line.split(' '));
            assert!(words.all(|word| !is_prose(word) || new.contains(word)), "{new}");
        }
    }
});

/// Such a word is no cell in any layout.
fn is_prose(word: &str) -> bool {
    word.len() > 3 && word.bytes().all(|byte| matches!(byte, b'q'..=b'w'))
}
