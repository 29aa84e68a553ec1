//! Spells out a fundamental cell map: as a comment above it, or in place of a step `map`.
//!
//! ```text
//! @map phi    Replace map phi by elementary steps    @transpose; bands 1 3 2
//! ```

use super::offers::Offers;
use super::{Action, Kind};
use crate::analysis::maps::FundamentalMap;
use crate::syntax::{Block, Edit, Referent, Step, printable};

pub(super) fn offer(offers: &mut Offers) {
    comment_on_map(offers);
    replace_steps(offers);
}

/// `None` unless the block is a fundamental map that moves something.
fn spelled(block: &Block) -> Option<String> {
    let steps = FundamentalMap::of(block.head().map.as_ref()?).ok()?.spell();
    (!steps.is_empty()).then_some(steps)
}

fn comment_on_map(offers: &mut Offers) {
    let block = &offers.entry.block;
    let (Some(map), Some(steps)) = (&block.head().map, spelled(block)) else { return };
    let comment = format!("# {steps}{}", offers.entry.line_end);
    if !block.text.contains(&comment) {
        let effect =
            offers.edits([Edit::insert(map.span.whole_lines(&block.text).start(), comment)]);
        offers.add(Action::new(
            Kind::Rewrite,
            "spell the map",
            "Write the map as elementary steps",
            effect,
        ));
    }
}

fn replace_steps(offers: &mut Offers) {
    let (workspace, line) = (offers.request.workspace, offers.line());
    let steps = offers.entry.block.scripts().flat_map(|script| &script.steps);
    for (step, span) in steps.filter(|(_, span)| line.touches(span.start())) {
        if let Step::Map(reference) = step
            && let Ok(place) = workspace.resolve(
                &workspace.origin(offers.request.document),
                reference,
                Referent::Map,
            )
            && let Some(elementary) = spelled(workspace.document(place.document).block(place.block))
        {
            let title = format!("Replace {} by elementary steps", printable(&step.to_string()));
            let effect = offers.edits([Edit::new(*span, elementary)]);
            offers.add(Action::new(Kind::Rewrite, format!("spell {step}"), title, effect));
        }
    }
}
