//! Writes the grid in another layout.
//!
//! ```text
//! 1..4.41..14.4..1    Convert to spaced    1 . . 4
//!                                          . 4 1 .
//!                                          …
//! ```

use super::offers::Offers;
use super::{Action, Kind};
use crate::analysis::{Document, Entry};
use crate::features::write;
use crate::sudoku::Cell;
use crate::syntax::render::Layout;
use crate::syntax::{Block, Body, Edit, audit};

/// A line with more grids is left to `fmt --to`, as each layout is tried out here.
const MOST_GRIDS: usize = 16;

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry;
    if !is_wanted(offers) {
        return;
    }
    let Some(bodies) = convertible_bodies(&entry.block) else { return };
    let (above, below) = gaps_around(offers.request.document(), entry);
    for layout in Layout::ALL {
        let Some(mut edits) = conversion(&entry.block, &bodies, layout, entry.line_end) else {
            continue;
        };
        if layout != Layout::Line
            && let Some(edit) = edits.last_mut()
        {
            edit.text = format!("{above}{}{below}", edit.text);
        }
        let name = layout.name();
        offers.add(Action::new(
            Kind::Convert,
            format!("convert {name}"),
            format!("Convert to {name}"),
            offers.edits(edits),
        ));
    }
}

/// Conversions are many and seldom wanted, so they are listed only at the top of a grid, or
/// for a request that names kinds.
fn is_wanted(offers: &Offers) -> bool {
    let (block, cursor) = (&offers.entry.block, offers.selection.start());
    let name = block.head().name.as_ref();
    let is_on_name = name.is_some_and(|name| name.span.whole_lines(&block.text).touches(cursor));
    let is_at_top = is_on_name || offers.cell == Some(Cell::new(0, 0));
    offers.request.wants(Kind::Convert) && (is_at_top || !offers.request.only.is_empty())
}

/// All grids of the block, unless converting one would lose something.
fn convertible_bodies(block: &Block) -> Option<Vec<&Body>> {
    if block.grids.len() > MOST_GRIDS {
        return None;
    }
    (0..block.grids.len())
        .map(|grid| block.intact(grid).filter(|body| !body.has_decorations()))
        .collect()
}

/// The last edit writes the grids. `None` if it would change nothing, or fail the audit.
fn conversion(
    block: &Block,
    bodies: &[&Body],
    layout: Layout,
    line_end: &str,
) -> Option<Vec<Edit>> {
    let grids: Vec<_> = bodies.iter().map(|body| (&body.puzzle, &body.symbols)).collect();
    let edits = write::converted(block, &grids, layout, None, line_end)?;
    if edits.iter().all(|edit| edit.text == edit.span.of(&block.text)) {
        return None;
    }
    audit::check_block(block, &edits, |_| None).ok()?;
    Some(edits)
}

/// Rows need a blank line between them and their neighbours. Each is a line end, or nothing.
pub(super) fn gaps_around(document: &Document, entry: &Entry) -> (&'static str, &'static str) {
    let gap_if = |touches: bool| if touches { entry.line_end } else { "" };
    let index = entry.place.block;
    let touches_above = index > 0 && starts_with_grid(document, index);
    (gap_if(touches_above), gap_if(starts_with_grid(document, index + 1)))
}

fn starts_with_grid(document: &Document, index: usize) -> bool {
    if index >= document.block_count() {
        return false;
    }
    let block = document.block(index);
    block.grids.first().is_some_and(|grid| grid.span.whole_lines(&block.text).start() == 0)
}
