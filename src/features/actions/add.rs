//! Adds one of the nearest other grids of the file.
//! That renames the digits, so that the last column reads as it does in the other grid.

use super::Kind;
use super::offers::Offers;
use crate::analysis::Entry;
use crate::sudoku::Budget;
use crate::syntax::{Reference, Step, Target};

const MOST_OFFERED: usize = 4;
/// A sum may fail or change nothing, so more are tried.
const MOST_TRIED: usize = 12;
const BLOCKS_SEARCHED: usize = 40;

pub(super) fn offer(offers: &mut Offers) {
    let (entry, request) = (offers.entry, offers.request);
    let Some(body) = entry.intact() else { return };
    if !request.wants(Kind::Add) {
        return;
    }
    let workspace = request.workspace;
    // A recipe has a value even if no grid is written for it.
    let may_fit = |other: &Entry| other.intact().is_none_or(|other| other.shape() == body.shape());
    let near = workspace
        .entries(request.document, request.document().around(entry.start, BLOCKS_SEARCHED));
    let mut others: Vec<Entry> =
        near.filter(|other| other.place != entry.place && may_fit(other)).collect();
    others.sort_by_key(|other| other.position.abs_diff(entry.position));

    let enough = offers.actions.len() + MOST_OFFERED;
    for other in others.iter().take(MOST_TRIED) {
        let target = workspace.target_of(other);
        let title = match &target {
            Target::Name(name) => format!("Add {name}"),
            Target::Position(position) => format!("Add grid {position}"),
        };
        let steps = [Step::Add(Reference::to(target))];
        if let Ok(program) =
            workspace.program(&workspace.origin(request.document), &steps, Budget::QUICK)
        {
            offers.add_program(Kind::Add, title, program);
        }
        if offers.actions.len() == enough {
            break;
        }
    }
}
