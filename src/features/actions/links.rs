//! Writes a link out as text, and offers a link to any grid.
//!
//! ```text
//!                                                    [Ripples]
//! https://sudokupad.app/fpuz…    Expand the link     # author: A. Setter
//!                                                    @thermo r1c1-r1c4
//!                                                    . . 3 | …
//! ```

use super::convert::gaps_around;
use super::offers::Offers;
use super::{Action, Effect, Kind};
use crate::features::{Refusal, write};
use crate::syntax::render::Layout;
use crate::syntax::{Target, Unwritable, audit};

pub(super) fn offer_expansion(offers: &mut Offers) {
    let (entry, document) = (offers.entry, offers.request.document());
    let Some((body, link)) = entry.intact().zip(entry.block.web_link()) else { return };
    let expand = move || -> Result<_, Refusal> {
        let is_taken = |name: &str| document.find(&Target::Name(name.into())).is_some();
        let name = if entry.name().is_none() { link.credit.free_name(is_taken) } else { None };
        let (grids, layout) = ([(&body.puzzle, &body.symbols)], Layout::usual_for(&body.puzzle));
        let edits = write::converted(&entry.block, &grids, layout, name.as_deref(), entry.line_end);
        let mut edits = edits.ok_or(Unwritable)?;
        audit::check_block(&entry.block, &edits, |_| None).map_err(Unwritable::from)?;
        let (above, below) = gaps_around(document, entry);
        if let Some(first) = edits.first_mut().filter(|first| first.span.start() == 0) {
            first.text.insert_str(0, above);
        }
        if let Some(last) = edits.last_mut() {
            last.text.push_str(below);
        }
        Ok(entry.placed(edits))
    };
    let title = "Expand the link into rules and rows";
    offers.add(Action::new(Kind::Convert, "expand", title, Effect::deferred(expand)));
}

pub(super) fn offer_sharing(offers: &mut Offers) {
    if offers.entry.intact().is_some() {
        offers.add(Action::new(Kind::Share, "open", "Open in SudokuPad", Effect::OpenLink));
        offers.add(Action::new(Kind::Share, "copy", "Copy link", Effect::CopyLink));
    }
}
