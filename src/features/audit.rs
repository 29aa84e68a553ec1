//! Puts the edits of a document through the [`Audit`], before an editor gets them.
//!
//! Whoever made the edits has seen that the edited blocks, read alone, give what was meant. Here
//! they must give the same in their place, and the blocks around them what they gave before.

use super::Refusal;
use crate::analysis::Document;
use crate::syntax::audit::{Audit, Loss};
use crate::syntax::{Block, Edit, Span, apply_edits, read_all};
use std::ops::Range;

/// Blocks in a row that edits change together, and their new text.
struct Patch {
    blocks: Range<usize>,
    text: String,
}

pub fn check(document: &Document, edits: &[Edit]) -> Result<(), Refusal> {
    if edits.is_empty() || document.is_empty() {
        return Ok(());
    }
    let mut edits = edits.to_vec();
    Edit::sort(&mut edits);
    audit(document, &edits).map_err(|loss| match loss {
        Loss::Word { word, .. } => Refusal::LostText(word.into()),
        Loss::Grid { place } | Loss::Marks { place } | Loss::Rules { place } => {
            Refusal::Misread(document.entries_before(document.index_at(place)) + 1)
        }
    })
}

/// `edits` are in order, and there is at least one.
fn audit(document: &Document, edits: &[Edit]) -> Result<(), Loss> {
    let patches = patches(document, edits);
    let all = patches[0].blocks.start..patches[patches.len() - 1].blocks.end;
    let whole = Span::new(document.start(all.start), document.start(all.end));
    let (old, new) = document.preview(&Edit::new(whole, edited(document, all, edits)));

    let mut audit = Audit::default();
    let mut patches = patches.into_iter().peekable();
    let mut patched = 0..0;
    for index in old {
        let (block, start) = (document.block(index), document.start(index));
        let mut spared = edited_statements(block, start, edits);
        spared.extend(removed_entry(block, start, edits));
        let is_spared = |word: Span| spared.iter().any(|statement| statement.overlaps(word));
        audit.expect_words(block, |word| (!is_spared(word)).then_some(start + word.start()));
        if let Some(patch) = patches.next_if(|patch| patch.blocks.start == index) {
            for alone in read_all(&patch.text, block.context.clone()) {
                audit.expect_grids(&alone, |_| None, |_| start);
            }
            patched = patch.blocks;
        } else if !patched.contains(&index) {
            audit.expect_grids(block, |_| None, |offset| start + offset);
        }
    }
    new.iter().try_for_each(|block| audit.confirm(block))?;
    audit.finish()
}

fn patches(document: &Document, edits: &[Edit]) -> Vec<Patch> {
    let (mut patches, mut rest) = (Vec::new(), edits);
    while let Some(first) = rest.first() {
        let (mut blocks, mut count) = (blocks_of(document, first), 1);
        while let Some(next) = rest.get(count).map(|edit| blocks_of(document, edit))
            && next.start < blocks.end
        {
            blocks.end = blocks.end.max(next.end);
            count += 1;
        }
        patches.push(Patch { text: edited(document, blocks.clone(), &rest[..count]), blocks });
        rest = &rest[count..];
    }
    patches
}

/// The blocks whose lines an edit changes. New lines between two blocks may belong to either.
fn blocks_of(document: &Document, Edit { span, text }: &Edit) -> Range<usize> {
    let adds_lines = span.is_empty() && text.ends_with(['\n', '\r']);
    let first_byte = span.start().saturating_sub(adds_lines.into());
    let last_byte = if span.is_empty() { span.end() } else { span.end() - 1 };
    document.index_at(first_byte)..document.index_at(last_byte) + 1
}

/// The text of some blocks after edits that lie within them.
fn edited(document: &Document, blocks: Range<usize>, edits: &[Edit]) -> String {
    let start = document.start(blocks.start);
    let text: String = blocks.map(|index| &*document.block(index).text).collect();
    let within: Vec<Edit> = edits.iter().map(|edit| edit.clone().within(start)).collect();
    apply_edits(&text, &within)
}

/// The name and the `@` statements that an edit is aimed at. Those change on purpose.
fn edited_statements(block: &Block, start: usize, edits: &[Edit]) -> Vec<Span> {
    let head = block.head();
    let statements = head.name.iter().map(|name| name.span).chain(head.directives.iter().copied());
    let is_edited = |statement: &Span| {
        let statement = statement.shifted(start);
        let next = edits.partition_point(|edit| edit.span.end() < statement.start());
        edits.get(next).is_some_and(|edit| edit.span.start() <= statement.end())
    };
    statements.filter(is_edited).collect()
}

/// What an edit deletes, if that is all the block's grids. Their words go with them on purpose.
fn removed_entry(block: &Block, start: usize, edits: &[Edit]) -> Option<Span> {
    let grids = block.grid_lines()?.shifted(start);
    let edit = edits.get(edits.partition_point(|edit| edit.span.end() < grids.end()))?;
    let is_removal = edit.text.is_empty() && (start..=grids.start()).contains(&edit.span.start());
    is_removal.then(|| edit.clone().within(start).span)
}
