//! Adds a variant rule for the selected cells, extends one over them, or removes the cursor's.
//!
//! ```text
//!                                         @thermo r1c1-r1c3
//! . . | . .    Add @thermo r1c1-r1c3      . . | . .
//! ^^^^^^^
//! ```
//!
//! A selection has only two ends. It stands for the rectangle between them and, if they share a
//! diagonal, for that too. Selecting the whole grid offers the rules that name no cells.

use super::offers::Offers;
use super::{Action, Effect, Kind};
use crate::features::rules::{self, Draft};
use crate::sudoku::Cell;
use crate::sudoku::rules::KINDS;
use crate::syntax::Body;

/// A longer title is cut after a word.
const LONGEST_TITLE: usize = 56;

pub(super) fn offer(offers: &mut Offers) {
    // Only a block's first grid can have rules.
    if !offers.request.wants(Kind::Rule) || !offers.entry.is_first() {
        return;
    }
    let Some(body) = offers.entry.body() else { return };
    remove(offers, body);
    let Some((first, last)) = offers.selected_ends() else {
        return;
    };
    let picks = picks(first, last, body);
    for rule in offers.entry.block.own_rules().list() {
        if let Some(edit) =
            picks.iter().find_map(|picked| rules::extension(offers.entry, rule, picked))
        {
            let (id, title) = (
                format!("extend at {}", edit.span.start()),
                format!("Extend {} with{}", rule.name(), edit.text),
            );
            offers.add(Action::new(
                Kind::Rule,
                id,
                shortened(title),
                Effect::Ready(vec![edit].into()),
            ));
        }
    }
    let mut offered: Vec<Draft> = Vec::new();
    for draft in picks.iter().flat_map(|picked| rules::drafts(body, picked)) {
        if !offered.iter().any(|earlier| earlier.is_like(&draft)) {
            offered.push(draft);
        }
    }
    // Both directions of a line stand together.
    offered.sort_by_key(|draft| KINDS.iter().position(|&kind| kind == draft.kind));
    for draft in offered {
        if let Ok(change) = draft.written_open(offers.entry) {
            let title = shortened(format!("Add {}", draft.text()));
            offers.add(Action::new(Kind::Rule, draft.text(), title, Effect::Ready(change)));
        }
    }
}

fn remove(offers: &mut Offers, body: &Body) {
    let entry = offers.entry;
    let Some(pointed) = rules::pointed_at(&entry.block, offers.selection.start()) else { return };
    let index = pointed.index;
    let title = format!("Remove {}", body.puzzle.rules().list()[index].name());
    let effect = Effect::deferred(move || rules::removal(entry, index));
    offers.add(Action::new(Kind::Rule, "remove the rule", title, effect));
}

/// The lists of cells that a selection with these ends may mean.
fn picks(first: Cell, last: Cell, body: &Body) -> Vec<Vec<Cell>> {
    let columns = first.column().min(last.column())..=first.column().max(last.column());
    let is_within = |cell: &Cell| {
        (first.row()..=last.row()).contains(&cell.row()) && columns.contains(&cell.column())
    };
    let rectangle: Vec<Cell> = body.shape().cells().filter(is_within).collect();
    let is_whole = rectangle.len() == body.shape().cell_count();
    let mut picks = vec![if is_whole { Vec::new() } else { rectangle }];
    if let Some(run) = first.run_to(last) {
        let backwards = run.iter().rev().copied().collect();
        picks.extend([run, backwards]);
    }
    picks
}

fn shortened(title: String) -> String {
    if title.len() <= LONGEST_TITLE {
        return title;
    }
    let start = &title[..title.floor_char_boundary(LONGEST_TITLE)];
    format!("{} …", start.rsplit_once(' ').map_or(start, |(words, _)| words))
}
