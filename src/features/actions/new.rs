//! Adds a new puzzle or an empty grid: below the one at the cursor, or on a blank line.

use super::offers::Request;
use super::{Action, Effect, Kind};
use crate::features::new_grid::Site;

pub(super) fn grids<'a>(request: &Request) -> Vec<Action<'a>> {
    let cursor = request.selection.start();
    let (before, after) = request.document().line_around(cursor);
    let is_on_blank_line = before.trim().is_empty() && after.trim().is_empty();
    if !request.wants(Kind::Solve) || (request.entry.is_none() && !is_on_blank_line) {
        return Vec::new();
    }
    let site = Site::at(request.workspace, request.document, cursor, request.settings);
    let title = format!("New empty {0}×{0} grid", site.shape().size());
    vec![
        Action::new(Kind::Solve, "new puzzle", "New puzzle", Effect::NewPuzzle),
        Action::new(Kind::Solve, "new grid", title, Effect::Ready(site.empty_grid())),
    ]
}
