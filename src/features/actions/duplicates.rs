//! Removes every grid of a file that repeats an earlier one, however it is disguised.
//!
//! A duplicate stays if more depends on it: a reference to it, its own steps or declarations, or a
//! grid on its lines that is no duplicate.

use super::offers::{Offers, Rank, Request};
use super::{Action, Effect, Kind};
use crate::analysis::{Document, GridIndex};
use crate::features::change::{Change, Sequel};
use crate::features::{Refusal, diagnostics, references};
use crate::syntax::{Block, Edit, Span, declared_after, line_end, lines};
use std::collections::HashSet;

const ID: &str = "remove duplicates";
const TITLE: &str = "Remove the file's duplicates";

/// On each duplicate, and on the first grid, since the nearest duplicate may be far below.
pub(super) fn offer(offers: &mut Offers) {
    let (request, entry) = (offers.request, offers.entry);
    let (document, effect) = (request.document(), Effect::deferred(move || remove_all(request)));
    let own = GridIndex { block: entry.place.block, grid: entry.place.grid };
    if let Some(body) = entry.body()
        && document.original_of(own).is_some()
    {
        let marked = diagnostics::handle(&entry.block, own.grid, body);
        offers.add_fix(marked, ID, TITLE, effect, Rank::Other);
    } else if entry.position == 1 && document.has_duplicates() {
        offers.add(Action::new(Kind::Rewrite, ID, TITLE, effect));
    }
}

fn remove_all(request: &Request) -> Result<Change, Refusal> {
    let (workspace, id, document) = (request.workspace, request.document, request.document());
    if document.is_being_compared() {
        return Err(Refusal::StillComparing);
    }
    let written = references::written_in(workspace, &[id]);
    let targets = written.iter().filter_map(|reference| reference.place(workspace));
    let referred_to: HashSet<usize> =
        targets.filter(|place| place.document == id).map(|place| place.block).collect();
    let mut blocks = Vec::new();
    for index in (0..document.block_count()).filter(|index| !referred_to.contains(index)) {
        if has_only_duplicates(document, index, &blocks) && stands_alone(document.block(index)) {
            blocks.push(index);
        }
    }
    if blocks.is_empty() {
        return Err(Refusal::DuplicatesNeeded);
    }
    let removal =
        |&index| Edit::delete(removed_text(document, index).shifted(document.start(index)));
    let edits = blocks.iter().map(removal).collect();
    Ok(Change { edits, sequel: Some(Sequel::Removed { document: id, blocks }), cursor: None })
}

/// A solution goes with the puzzle on its line, and is then no original of any other grid.
fn has_only_duplicates(document: &Document, index: usize, removed: &[usize]) -> bool {
    let block = document.block(index);
    let has_original = |grid| {
        let original = document.original_of(GridIndex { block: index, grid });
        original.is_some_and(|first| {
            first.block != index && removed.binary_search(&first.block).is_err()
        })
    };
    !block.grids.is_empty()
        && (0..block.grids.len())
            .all(|grid| block.puzzle_before(grid).is_some() || has_original(grid))
}

fn stands_alone(block: &Block) -> bool {
    !block.is_linked() && declared_after(block) == block.context.declared
}

/// From the entry's title to the end of its block. In a run of lines, a comment above one may be
/// about all that follow, and so it stays.
fn removed_text(document: &Document, index: usize) -> Span {
    let block = document.block(index);
    let (text, grids) = (&*block.text, block.grid_lines().unwrap_or_default());
    let entry = block.extent(0).unwrap_or(grids).cover(grids).whole_lines(text);
    let ends_paragraph =
        index + 1 == document.block_count() || document.block(index + 1).leading_blank_lines() > 0;
    let above = lines(&text[..entry.start()]);
    let last_blank = above.filter(|(line, _)| line.of(text).trim().is_empty()).last();
    let start = match (last_blank, line_end(grids.of(text)).is_some()) {
        (Some((blank, _)), _) if ends_paragraph => blank.start(),
        (Some((_, below_blank)), true) => below_blank,
        (None, true) => 0,
        (_, false) => entry.start(),
    };
    Span::new(start, text.len())
}
