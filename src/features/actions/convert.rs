//! Writes the grid in another layout.

use super::{CONVERT, Offers};
use crate::features::change::placed;
use crate::sudoku::Cell;
use crate::syntax::render::{self, Layout};
use crate::syntax::{apply_edits, read_all};

/// A line with more grids is left to `fmt --to`, as each layout is tried out here.
const MOST_GRIDS: usize = 16;

/// Conversions are many and seldom wanted, so they are listed only at the top of a grid, or
/// for a request that names kinds.
fn is_wanted(offers: &Offers) -> bool {
    let (block, cursor) = (&offers.entry.block, offers.selection.start());
    let name = block.head().name.as_ref();
    let is_on_name = name.is_some_and(|name| name.span.whole_lines(&block.text).touches(cursor));
    let is_at_top = is_on_name || offers.cell == Some(Cell::new(0, 0));
    offers.request.wants(CONVERT) && (is_at_top || offers.request.only.is_some())
}

pub(super) fn offer(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let block = &entry.block;
    let bodies: Option<Vec<_>> = (0..block.grids.len())
        .map(|grid| block.intact(grid).filter(|body| !body.has_marks()))
        .collect();
    let Some(bodies) = bodies.filter(|bodies| bodies.len() <= MOST_GRIDS && is_wanted(offers))
    else {
        return;
    };
    let grids: Vec<_> = bodies.iter().map(|body| (&body.grid, &body.symbols)).collect();
    let document = offers.workspace.document(entry.place.document);
    let grid_at_top =
        |index: usize| {
            index < document.block_count()
                && document.block(index).grids.first().is_some_and(|grid| {
                    grid.span.whole_lines(&document.block(index).text).start() == 0
                })
        };
    let (touches_above, touches_below) = (
        entry.place.block > 0 && grid_at_top(entry.place.block),
        grid_at_top(entry.place.block + 1),
    );
    for layout in Layout::ALL {
        let Some(mut edit) = render::replace(block, &grids, layout, entry.line_end)
            .filter(|edit| edit.text != edit.span.of(&block.text))
        else {
            continue;
        };
        let converted = apply_edits(&block.text, std::slice::from_ref(&edit));
        let read = read_all(&converted, block.context.clone())
            .flat_map(|block| block.grids)
            .map(|written| written.body.map(|body| body.grid));
        if !read.eq(bodies.iter().map(|body| Some(body.grid.clone()))) {
            continue;
        }
        // Rows need a blank line between them and their neighbours.
        let gap =
            |touches: bool| if touches && layout != Layout::Line { entry.line_end } else { "" };
        edit.text = format!("{}{}{}", gap(touches_above), edit.text, gap(touches_below));
        offers.offer_edits(
            CONVERT,
            format!("Convert to {}", layout.name()),
            Ok(placed(&entry, vec![edit])),
        );
    }
}
