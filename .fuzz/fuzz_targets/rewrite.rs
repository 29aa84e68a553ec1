//! A grid that is rewritten or aligned reads back as it should, among its neighbours.

#![no_main]

use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Grid, Transformation};
use sudoku_ls::syntax::render::{self, Layout};
use sudoku_ls::syntax::{Block, Context, align, apply_edits, read_all, rewrite};

fn grids(block: &Block) -> Vec<Option<Grid>> {
    (0..block.grids.len())
        .map(|index| block.intact(index).map(|body| body.grid().clone()))
        .collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut rng = Rng::new(text.len() as u64);
    for block in read_all(text, Context::default()) {
        let Some(body) = block.intact(0) else { continue };
        let by = Transformation::random(body.shape(), &mut rng);
        let mut expected = grids(&block);
        expected[0] = Some(by.apply(body.grid()));
        // A block alone may read otherwise than before the text that follows it, and then every edit is refused.
        if let Ok(edits) = rewrite::rewrite(&block, 0, &body.puzzle.transformed(&by), &by)
            && !edits.is_empty()
        {
            assert_eq!(grids(&rewrite::reread(&block, &edits)), expected);
        }
        let edits = align::align(&block);
        if !edits.is_empty() {
            let aligned = rewrite::reread(&block, &edits);
            assert_eq!((grids(&aligned), align::align(&aligned)), (grids(&block), Vec::new()));
        }
        let converted =
            render::replace(&block, &[(body.grid(), &body.symbols)], Layout::Framed, "\n");
        assert!(apply_edits(&block.text, converted.as_slice()).contains(" | "));
    }
});
