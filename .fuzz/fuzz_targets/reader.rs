//! Any bytes are read whole, and an edit gives the blocks that a fresh read gives.

#![no_main]

use std::sync::Arc;
use sudoku_ls::analysis::{Document, Workspace};
use sudoku_ls::disk::Disk;
use sudoku_ls::syntax::{Block, Context, Edit, Span, encoding, overtype, read_all};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut text = encoding::read_to_string(bytes).unwrap();
    let mut workspace = Workspace::new(Arc::new(Disk));
    let id = workspace.open(Document::new(&text), None, None);

    let choice =
        bytes.iter().fold(0_usize, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let start = text.floor_char_boundary(choice % (text.len() + 1));
    let span = Span::new(start, text.floor_char_boundary(start + choice / 1024 % 3));
    let typed = ["", "1", "\n", "."][choice / 4096 % 4];
    text.replace_range(span.range(), typed);
    workspace.edit(id, [Edit::new(span, typed)]);

    let (document, fresh) =
        (workspace.document(id), read_all(&text, Context::default()).collect::<Vec<Block>>());
    assert_eq!(fresh.iter().map(|block| &*block.text).collect::<String>(), text);
    assert!((0..document.block_count()).map(|index| &**document.block(index)).eq(&fresh));
    for block in &fresh {
        for problem in &block.head().problems {
            assert!(block.text.get(problem.span.range()).is_some());
        }
    }
    // Repairs read the block many times, which would leave few runs for the reader itself.
    if !fresh.is_empty() && choice / 16384 % 16 == 0 {
        let index = document.index_at(start);
        let (block, at) = (&fresh[index], start - document.start(index));
        overtype::after_typing(block, at + typed.len());
        block.head().problems.first().and_then(|problem| overtype::mend_row(block, problem, at));
    }
});
