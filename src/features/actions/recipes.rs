//! Actions on `@` lines: apply pending steps, recompute recipes, write a duplicate as a
//! recipe, and spell out a cell map.

use super::{ADD, Effect, FIX, Offers, REWRITE, Request};
use crate::analysis::facts::request_budget;
use crate::analysis::{Entry, Place, Workspace, maps};
use crate::features::change::{self, Change, placed};
use crate::features::diagnostics;
use crate::features::sequel::Sequel;
use crate::sudoku::equivalence::{self, Comparison};
use crate::syntax::{Edit, Reference, Span, Step, printable};

pub const RECOMPUTE_ALL: &str = "Recompute all stale grids";

pub(super) fn offer(offers: &mut Offers) {
    apply_pending(offers);
    let entry = offers.entry.clone();
    if let Some(script) = &entry.block.head().recipe {
        let edits = recompute(&entry, offers.request);
        let is_stale = edits.as_ref().is_ok_and(|edits| !edits.is_empty());
        offers.offer_fix("Recompute".into(), edits, script.span(), true);
        if is_stale && offers.request.defers {
            if another_is_stale(offers.workspace, &entry) {
                offers.offer(FIX, RECOMPUTE_ALL, Effect::Deferred);
            }
        } else if is_stale && offers.request.wants(FIX) {
            let all = recompute_all(offers.workspace, offers.request);
            offers.offer_fix(RECOMPUTE_ALL.into(), Ok(all), script.span(), false);
        }
    }
    duplicate_as_recipe(offers);
    spell_maps(offers);
}

fn apply_pending(offers: &mut Offers) -> Option<()> {
    let entry = offers.entry.clone();
    let (script, outcome) = (
        entry.block.head().pending.as_ref()?,
        entry.links.as_ref()?.pending.as_ref()?.as_ref().ok()?,
    );
    let mut edits = change::write_entry(&entry, outcome).ok()?;
    edits.extend(placed(&entry, script.lines.iter().map(|&line| Edit::new(line, "")).collect()));
    edits.sort_by_key(|edit| edit.span);
    let sequel = Sequel::of_steps(&entry, script.steps.iter().map(|(step, _)| step), outcome);
    let change = Change { edits, sequel };
    let steps = printable(&Step::join(script.steps.iter().map(|(step, _)| step))).into_owned();
    let report = outcome.fill_report().map(|report| format!(" ({report})")).unwrap_or_default();
    offers.offer_fix(format!("Apply: {steps}{report}"), Ok(change.clone()), script.span(), true);
    if script.steps.iter().any(|(step, _)| matches!(step, Step::Add(_))) {
        offers.offer_edits(ADD, format!("Apply the pending {steps}"), Ok(change));
    }
    Some(())
}

fn recompute(entry: &Entry, request: &Request) -> Result<Vec<Edit>, String> {
    let Some(links) = &entry.links else { return Ok(Vec::new()) };
    change::recompute(&entry.block, links, request.settings.layout, entry.line_end)
        .map(|edits| placed(entry, edits))
}

fn another_is_stale(workspace: &Workspace, entry: &Entry) -> bool {
    let id = entry.place.document;
    let is_stale = |index: usize| {
        let written = workspace.document(id).block(index).intact(0);
        let value = workspace.links(id, index).and_then(|links| links.recipe());
        value.is_some_and(|outcome| written.is_none_or(|body| body.grid != outcome.value.grid))
    };
    workspace
        .linked_blocks(id)
        .into_iter()
        .any(|index| index != entry.place.block && is_stale(index))
}

pub(super) fn recompute_all(workspace: &Workspace, request: &Request) -> Vec<Edit> {
    let (id, document) = (request.document, workspace.document(request.document));
    let in_block = |index| {
        let (block, links) = (document.block(index), workspace.links(id, index)?);
        let edits = change::recompute(block, links, request.settings.layout, document.line_end());
        Some((index, edits.ok()?))
    };
    change::all_placed(document, workspace.linked_blocks(id).into_iter().filter_map(in_block))
}

fn duplicate_as_recipe(offers: &mut Offers) -> Option<()> {
    let entry = offers.entry.clone();
    let Place { document, block, grid } = entry.place;
    let (block, first) = offers
        .workspace
        .document(document)
        .original_of(block, grid)
        .filter(|_| grid == 0 && entry.block.head().pending.is_none())?;
    let original = offers.workspace.entry(Place { document, block, grid: first });
    let (from, to) = (original.intact()?, entry.intact()?);
    let Comparison::Equivalent(transformation) =
        equivalence::compare(&from.grid, &to.grid, request_budget(&to.grid))
    else {
        return None;
    };
    let steps = Step::spell(&transformation, from.shape(), &from.symbols);
    let mut lines = format!(
        "@{}{}",
        Step::From(Reference::to(original.target(offers.workspace))),
        entry.line_end
    );
    if !steps.is_empty() {
        lines += &format!("@{}{}", Step::join(&steps), entry.line_end);
    }
    let edit =
        Edit::insert(entry.block.grids[0].span.whole_lines(&entry.block.text).start(), lines);
    offers.offer_fix(
        format!("Write as a recipe from {}", original.label()),
        Ok(placed(&entry, vec![edit])),
        diagnostics::handle(&entry.block, 0, to),
        false,
    );
    Some(())
}

fn spell_maps(offers: &mut Offers) {
    let entry = offers.entry.clone();
    let spelled = |block: &crate::syntax::Block| {
        let (shape, symmetry) = maps::symmetry(block.head().map.as_ref()?).ok()?;
        Some(maps::spell(shape, symmetry)).filter(|steps| !steps.is_empty())
    };
    if let (Some(map), Some(steps)) = (&entry.block.head().map, spelled(&entry.block)) {
        let comment = format!("# {steps}{}", entry.line_end);
        let edit = Edit::insert(map.span.whole_lines(&entry.block.text).start(), &comment);
        if !entry.block.text.contains(&comment) {
            offers.offer_edits(
                REWRITE,
                "Write the map as elementary steps",
                Ok(placed(&entry, vec![edit])),
            );
        }
    }
    let line = Span::at(offers.selection.start()).whole_lines(&entry.block.text);
    for (step, span) in entry
        .block
        .scripts()
        .flat_map(|script| &script.steps)
        .filter(|(_, span)| line.touches(span.start()))
    {
        let Step::Map(reference) = step else { continue };
        let place = offers.workspace.resolve(entry.place.document, reference, true).ok();
        if let Some(steps) = place
            .and_then(|place| spelled(offers.workspace.document(place.document).block(place.block)))
        {
            let title = format!("Replace {} by elementary steps", printable(&step.to_string()));
            offers.offer_edits(REWRITE, title, Ok(placed(&entry, vec![Edit::new(*span, steps)])));
        }
    }
}
