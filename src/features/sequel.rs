//! The edits that must follow a change of one grid, here and in other files.

use super::change::Sequel;
use super::{Refusal, references, write};
use crate::analysis::program::{Outcome, Value};
use crate::analysis::{DocumentId, Place, Workspace};
use crate::sudoku::Transformation;
use crate::syntax::{Edit, Referent, Span, Target};
use std::collections::{HashMap, HashSet, VecDeque};

/// The edits that keep these documents right. The files that they refer to must be loaded.
pub fn edits(
    sequel: &Sequel,
    workspace: &Workspace,
    documents: &[DocumentId],
) -> Result<Vec<(DocumentId, Edit)>, Refusal> {
    match sequel {
        Sequel::NewGrid { document, entries_before } => {
            Ok(renumbered(workspace, documents, *document, *entries_before))
        }
        Sequel::Removed { document, blocks } => {
            closing_ranks(workspace, documents, *document, blocks)
        }
        Sequel::Transformed { place, by } => in_step(workspace, documents, *place, by),
    }
}

/// Whether other files can be concerned at all: a grid at the end renumbers nothing.
pub fn may_reach_other_files(sequel: &Sequel, workspace: &Workspace) -> bool {
    match *sequel {
        Sequel::NewGrid { document, entries_before } => {
            entries_before < workspace.document(document).entry_count()
        }
        Sequel::Removed { .. } | Sequel::Transformed { .. } => true,
    }
}

/// Keeps references by position on their grids, when one is inserted after `entries_before` others.
pub(super) fn renumbered(
    workspace: &Workspace,
    documents: &[DocumentId],
    changed: DocumentId,
    entries_before: usize,
) -> Vec<(DocumentId, Edit)> {
    let mut edits = Vec::new();
    for written in references::written_in(workspace, documents) {
        let Some(place) = written.place(workspace) else { continue };
        let position =
            workspace.document(place.document).entries_before(place.block) + place.grid + 1;
        if written.referent == Referent::Map
            || place.document != changed
            || position <= entries_before
        {
            continue;
        }
        let reference = written.reference;
        let edit = match reference.target {
            Some(Target::Position(_)) => {
                Edit::new(reference.target_span, (position + 1).to_string())
            }
            // A bare path means the file's first grid.
            None => Edit::new(Span::at(reference.span.end()), "#2"),
            Some(Target::Name(_)) => continue,
        };
        edits.push((written.document, edit.shifted(written.block_start)));
    }
    edits
}

/// Keeps references by position on their grids, when the grids of some blocks are removed.
fn closing_ranks(
    workspace: &Workspace,
    documents: &[DocumentId],
    changed: DocumentId,
    removed: &[usize],
) -> Result<Vec<(DocumentId, Edit)>, Refusal> {
    let (document, mut edits) = (workspace.document(changed), Vec::new());
    for written in references::written_in(workspace, documents) {
        let Some(place) = written.place(workspace) else { continue };
        if written.referent == Referent::Map || place.document != changed {
            continue;
        }
        let Err(count_above) = removed.binary_search(&place.block) else {
            let file = workspace.path(written.document).and_then(|path| path.file_name());
            let file = file.map_or("another file".into(), |name| name.to_string_lossy().into());
            return Err(Refusal::DuplicateInUse { grid: workspace.entry(place).label(), file });
        };
        if let Some(Target::Position(position)) = written.reference.target
            && count_above > 0
        {
            let lost: usize = removed[..count_above]
                .iter()
                .map(|&block| document.block(block).entry_count())
                .sum();
            let edit = Edit::new(written.reference.target_span, (position - lost).to_string());
            edits.push((written.document, edit.shifted(written.block_start)));
        }
    }
    Ok(edits)
}

/// Which grids are attempts at which.
#[derive(Default)]
struct Kinship {
    givens_of: HashMap<Place, Place>,
    attempts_at: HashMap<Place, Vec<Place>>,
}

impl Kinship {
    fn among(workspace: &Workspace, documents: &[DocumentId]) -> Self {
        let mut kinship = Self::default();
        for &document in documents {
            for block in workspace.linked_blocks(document) {
                let Some(reference) = workspace.document(document).block(block).givens_reference()
                else {
                    continue;
                };
                if let Ok(givens) =
                    workspace.resolve(&workspace.origin(document), &reference, Referent::Grid)
                {
                    let attempt = Place { document, block, grid: 0 };
                    kinship.givens_of.insert(attempt, givens);
                    kinship.attempts_at.entry(givens).or_default().push(attempt);
                }
            }
        }
        kinship
    }
}

/// Transforms every other grid that `@givens` lines join to this one.
fn in_step(
    workspace: &Workspace,
    documents: &[DocumentId],
    transformed: Place,
    by: &Transformation,
) -> Result<Vec<(DocumentId, Edit)>, Refusal> {
    let kinship = Kinship::among(workspace, documents);
    let shape = workspace.entry(transformed).body().map(|body| body.shape());
    let mut family = HashSet::from([transformed]);
    let mut unvisited = VecDeque::from([workspace.entry(transformed)]);
    let mut edits = Vec::new();
    while let Some(member) = unvisited.pop_front() {
        let givens = kinship.givens_of.get(&member.place);
        // The givens of a recipe's attempts are its value, whatever is written below it.
        let attempts =
            if member.is_recipe() { None } else { kinship.attempts_at.get(&member.place) };
        for place in givens.into_iter().chain(attempts.into_iter().flatten()) {
            if !family.insert(*place) {
                continue;
            }
            let relative = workspace.entry(*place);
            if relative.is_recipe() && Some(place) == givens {
                return Err(Refusal::GivensAreRecipe(relative.label()));
            }
            let body =
                relative.intact().ok_or_else(|| Refusal::UnreadableRelative(relative.label()))?;
            if Some(body.shape()) == shape {
                let mut outcome = Outcome::from(Value::from(body));
                outcome
                    .transform(*by)
                    .map_err(|why| Refusal::CannotFollow(relative.label(), why))?;
                edits.extend(
                    write::entry(&relative, &outcome)?
                        .into_iter()
                        .map(|edit| (place.document, edit)),
                );
            }
            unvisited.push_back(relative);
        }
    }
    Ok(edits)
}
