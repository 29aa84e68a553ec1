//! Actions on `@` lines: apply pending steps, recompute recipes, and write a duplicate as one.
//!
//! ```text
//! @rotate 180
//! 12.....4........    Apply: rotate 180    ........4.....21
//! ```

use super::offers::{Offers, Rank, Request};
use super::{Action, Effect, Kind};
use crate::analysis::program::{Outcome, prompt_budget};
use crate::analysis::{Entry, GridIndex, Place};
use crate::features::change::Change;
use crate::features::{Refusal, diagnostics, phrases, write};
use crate::sudoku::equivalence::Comparison;
use crate::syntax::{Block, Edit, Reference, Script, Span, Step};

pub(super) fn offer(offers: &mut Offers) {
    apply_pending(offers);
    recompute(offers);
    write_duplicate_as_recipe(offers);
}

/// For an editor that fixes all on saving.
pub(super) fn fix_all<'a>(request: &'a Request) -> Option<Action<'a>> {
    let applies = request.wants(Kind::FixAll) && stale_blocks(request).next().is_some();
    applies.then(|| recompute_all(request, Kind::FixAll))
}

fn apply_pending(offers: &mut Offers) {
    let entry = offers.entry;
    let Some(script) = &entry.block.head().pending else { return };
    let Some(outcome) = entry.links.as_ref().and_then(|links| links.pending()) else { return };
    let effect = || Effect::deferred(move || applied(entry, script, outcome));
    let steps = phrases::steps(script);
    let report = outcome.fill_report().map(|report| format!(" ({report})")).unwrap_or_default();
    offers.add_fix(
        script.span(),
        "apply",
        format!("Apply: {steps}{report}"),
        effect(),
        Rank::Preferred,
    );
    // A key for Add should find a sum that is written out, too.
    if script.plain_steps().any(|step| matches!(step, Step::Add(_))) {
        offers.add(Action::new(
            Kind::Add,
            "apply the sum",
            format!("Apply the pending {steps}"),
            effect(),
        ));
    }
}

/// Writes the outcome, and removes the lines of its steps.
fn applied(entry: &Entry, script: &Script, outcome: &Outcome) -> Result<Change, Refusal> {
    let mut change = Change::of_outcome(entry, script.plain_steps(), outcome)?;
    change.edits.extend(entry.placed(script.lines.iter().map(|&line| removal(&entry.block, line))));
    Edit::sort(&mut change.edits);
    Ok(change)
}

/// Removes a line of steps. If it has a comment, that stays.
fn removal(block: &Block, line: Span) -> Edit {
    let mut statements = block.head().directives.iter();
    let Some(steps) = statements.find(|steps| steps.overlaps(line)) else {
        return Edit::delete(line);
    };
    let rest = block.text[steps.end()..line.end()].trim_start_matches([';', ' ', '\t']);
    if rest.trim().is_empty() {
        Edit::delete(line)
    } else {
        Edit::delete(Span::new(steps.start(), line.end() - rest.len()))
    }
}

fn recompute(offers: &mut Offers) {
    let (entry, request) = (offers.entry, offers.request);
    let (Some(script), Some(links)) = (&entry.block.head().recipe, &entry.links) else { return };
    if !write::is_stale(&entry.block, links) {
        return;
    }
    let effect = Effect::deferred(move || {
        Ok(entry.placed(write::recompute(
            &entry.block,
            links,
            request.settings.layout,
            entry.line_end,
        )?))
    });
    offers.add_fix(script.span(), "recompute", "Recompute", effect, Rank::Preferred);
    if stale_blocks(request).any(|index| index != entry.place.block) {
        offers.add(recompute_all(request, Kind::Fix));
    }
}

fn stale_blocks(request: &Request) -> impl Iterator<Item = usize> {
    let (workspace, id) = (request.workspace, request.document);
    workspace.linked_blocks(id).into_iter().filter(move |&index| {
        let block = workspace.document(id).block(index);
        workspace.links(id, index).is_some_and(|links| write::is_stale(block, links))
    })
}

/// A grid that can't be written stays stale, and doesn't hold up the others.
fn recompute_all<'a>(request: &'a Request, kind: Kind) -> Action<'a> {
    let document = request.document();
    let edits_of = move |index| {
        let links = request.workspace.links(request.document, index)?;
        let edits = write::recompute(
            document.block(index),
            links,
            request.settings.layout,
            document.line_end(),
        );
        Some((index, edits.ok()?))
    };
    let effect = Effect::deferred(move || {
        Ok(write::all_placed(document, stale_blocks(request).filter_map(edits_of)))
    });
    Action::new(kind, "recompute all", "Recompute all stale grids", effect)
}

fn write_duplicate_as_recipe(offers: &mut Offers) {
    let (entry, workspace) = (offers.entry, offers.request.workspace);
    // Steps above the grid would become part of the recipe.
    if !entry.is_first() || entry.block.head().pending.is_some() {
        return;
    }
    let own = GridIndex { block: entry.place.block, grid: 0 };
    let Some(GridIndex { block, grid }) = offers.request.document().original_of(own) else {
        return;
    };
    let original = workspace.entry(Place { block, grid, ..entry.place });
    let (Some(from), Some(to)) = (original.intact(), entry.intact()) else { return };
    let (Some(first), Some(second)) = (from.puzzle.classic(), to.puzzle.classic()) else { return };
    let comparison = first.compare(second, prompt_budget(&to.puzzle));
    let Comparison::Equivalent(transformation) = comparison else { return };

    let source = Step::From(Reference::to(workspace.target_of(&original)));
    let mut lines = format!("@{source}{}", entry.line_end);
    let steps = Step::spell(&transformation, from.shape(), &from.symbols);
    if !steps.is_empty() {
        lines += &format!("@{}{}", Step::join(&steps), entry.line_end);
    }
    let top = entry.block.grids[0].span.whole_lines(&entry.block.text).start();
    let title = format!("Write as a recipe from {}", original.label());
    let effect = offers.edits([Edit::insert(top, lines)]);
    offers.add_fix(
        diagnostics::handle(&entry.block, 0, to),
        "write as a recipe",
        title,
        effect,
        Rank::Other,
    );
}
