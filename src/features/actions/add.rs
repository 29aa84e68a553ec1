//! Adds one of the nearest other grids of the file.

use super::{ADD, Offers};
use crate::analysis::Entry;
use crate::sudoku::Budget;
use crate::syntax::{Reference, Step};

const MOST_OFFERED: usize = 4;
const BLOCKS_SEARCHED: usize = 40;

pub(super) fn offer(offers: &mut Offers) {
    let (entry, id) = (offers.entry.clone(), offers.request.document);
    let Some(shape) = entry.intact().map(|body| body.shape()).filter(|_| offers.request.wants(ADD))
    else {
        return;
    };
    let blocks = offers.workspace.document(id).around(entry.start, BLOCKS_SEARCHED);
    let fits = |other: &Entry| {
        other.place != entry.place && other.intact().is_none_or(|body| body.shape() == shape)
    };
    let mut others: Vec<Entry> = offers.workspace.entries(id, blocks).filter(fits).collect();
    others.sort_by_key(|other| other.position.abs_diff(entry.position));
    let enough = offers.actions.len() + MOST_OFFERED;
    for other in others.iter().take(MOST_OFFERED * 3) {
        let target = other.target(offers.workspace);
        let title = format!(
            "Add {}",
            if other.name() == Some(&target.to_string()) {
                other.label()
            } else {
                format!("grid {target}")
            }
        );
        if let Ok(program) =
            offers.workspace.program(id, None, &[Step::Add(Reference::to(target))], Budget::QUICK)
        {
            offers.offer_program(ADD, title, &program);
        }
        if offers.actions.len() == enough {
            break;
        }
    }
}
