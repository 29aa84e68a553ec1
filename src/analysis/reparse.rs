//! After an edit, reads again as few blocks as give the same result as reading them all.

use super::Document;
use crate::syntax::{Block, Span, read_block};
use std::ops::Range;

/// Gives the old blocks that go, and those that take their place, each with how far it looked.
pub fn reparse(
    document: &Document,
    span: Span,
    inserted: &str,
) -> (Range<usize>, Vec<(Block, usize)>) {
    let count = document.block_count();
    let mut first = document.index_at(span.start());
    for earlier in (0..first)
        .rev()
        .take_while(|&earlier| document.start(earlier + 1) + document.reach() >= span.start())
    {
        if document.start(earlier) + document.seen(earlier) >= span.start() {
            first = earlier;
        }
    }
    let mut next = count.min(document.index_at(span.end()) + 1);
    let start = document.start(first);
    let mut window: String = (first..next).map(|index| &*document.block(index).text).collect();
    window.replace_range(span.start() - start..span.end() - start, inserted);
    let edit_end = span.start() - start + inserted.len();

    let mut context =
        if count == 0 { Default::default() } else { document.block(first).context.clone() };
    let (mut blocks, mut done) = (Vec::new(), 0_usize);
    loop {
        if let Some(old_offset) = done.checked_sub(edit_end).map(|past| span.end() + past) {
            let old = document.index_at(old_offset);
            if old < count
                && document.start(old) == old_offset
                && document.block(old).context == context
            {
                return (first..old, blocks);
            }
        }
        let ahead = window.len() - done;
        if ahead == 0 && next == count {
            return (first..count, blocks);
        }
        let mut after = context.clone();
        match (ahead > 0).then(|| read_block(&window[done..], &mut after)) {
            Some((block, seen)) if seen < ahead || next == count => {
                (done, context) = (done + block.text.len(), after);
                blocks.push((block, seen));
            }
            _ => {
                while next < count && window.len() - done <= ahead * 2 + 256 {
                    window.push_str(&document.block(next).text);
                    next += 1;
                }
            }
        }
    }
}
