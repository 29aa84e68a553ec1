//! What a change of one grid means for the grids that refer to it, here and in other files.

use super::{change, navigation};
use crate::analysis::program::{Outcome, Program, Value};
use crate::analysis::{DocumentId, Entry, Place, Workspace, givens_reference};
use crate::sudoku::Transformation;
use crate::syntax::{Edit, Span, Step, Target};

#[derive(Clone, Debug, PartialEq)]
pub enum Sequel {
    /// A grid is inserted, so the grids after it get other numbers.
    NewGrid {
        document: DocumentId,
        entries_before: usize,
        /// Its first empty cell, as an offset in the text after the insertion.
        cursor: usize,
    },
    /// A grid's cells move or its digits are renamed, so its givens and attempts must follow.
    Transformed { place: Place, by: Box<Transformation> },
}

impl Sequel {
    /// What follows from writing the outcome of steps in the entry's place.
    pub fn of_steps<'a>(
        entry: &Entry,
        mut steps: impl Iterator<Item = &'a Step>,
        outcome: &Outcome,
    ) -> Option<Self> {
        // After `from`, the result is another grid and no transformation of this one.
        if outcome.carried == Transformation::identity()
            || steps.any(|step| matches!(step, Step::From(_)))
        {
            return None;
        }
        Some(Self::Transformed { place: entry.place, by: Box::new(outcome.carried) })
    }

    pub fn of_program(entry: &Entry, program: &Program, outcome: &Outcome) -> Option<Self> {
        Self::of_steps(entry, program.0.iter().map(|(step, _)| step), outcome)
    }

    /// The edits that keep these documents right.
    pub fn edits(
        &self,
        workspace: &mut Workspace,
        documents: &[DocumentId],
    ) -> Result<Vec<(DocumentId, Edit)>, String> {
        match self {
            Self::NewGrid { document, entries_before, .. } => {
                Ok(renumbered(workspace, documents, *document, *entries_before))
            }
            Self::Transformed { place, by } => in_step(workspace, documents, *place, by),
        }
    }
}

/// Keeps references by position on their grids, when one is inserted after `entries_before` others.
pub fn renumbered(
    workspace: &mut Workspace,
    documents: &[DocumentId],
    changed: DocumentId,
    entries_before: usize,
) -> Vec<(DocumentId, Edit)> {
    let mut edits = Vec::new();
    for written in navigation::written_references(workspace, documents) {
        let reference = &written.reference;
        let Ok(place) = workspace.resolve(written.document, reference, written.wants_map) else {
            continue;
        };
        let position = workspace.entry(place).position;
        if written.wants_map || place.document != changed || position <= entries_before {
            continue;
        }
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

/// An attempt, and the grid that is its givens.
struct Pair {
    attempt: Place,
    givens: Place,
}

fn pairs(workspace: &mut Workspace, documents: &[DocumentId]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for &document in documents {
        for block in workspace.linked_blocks(document) {
            let attempt = Place { document, block, grid: 0 };
            let Some(reference) = givens_reference(&workspace.entry(attempt).block) else {
                continue;
            };
            if let Ok(givens) = workspace.resolve(document, &reference, false) {
                pairs.push(Pair { attempt, givens });
            }
        }
    }
    pairs
}

/// Transforms every other grid that `@givens` lines join to this one.
fn in_step(
    workspace: &mut Workspace,
    documents: &[DocumentId],
    transformed: Place,
    by: &Transformation,
) -> Result<Vec<(DocumentId, Edit)>, String> {
    let pairs = pairs(workspace, documents);
    let is_recipe = |entry: &Entry| entry.place.grid == 0 && entry.block.head().recipe.is_some();
    let shape = workspace.entry(transformed).body().map(|body| body.shape());
    let (mut family, mut edits) = (vec![transformed], Vec::new());
    let mut visited = 0;
    while let Some(&member) = family.get(visited) {
        visited += 1;
        // The givens of a recipe's attempts are its value, whatever is written below it.
        let has_attempts = !is_recipe(&workspace.entry(member));
        for pair in &pairs {
            let relative = if pair.attempt == member {
                pair.givens
            } else if pair.givens == member && has_attempts {
                pair.attempt
            } else {
                continue;
            };
            if family.contains(&relative) {
                continue;
            }
            family.push(relative);
            let entry = workspace.entry(relative);
            let refusal = |reason: &str| {
                format!(
                    "an attempt and its givens must stay in step, but {} {reason}",
                    entry.label()
                )
            };
            if is_recipe(&entry) && relative == pair.givens {
                return Err(refusal("is a recipe; change its steps instead"));
            }
            let body = entry.intact().ok_or_else(|| refusal("can't be read"))?;
            if Some(body.shape()) != shape {
                continue;
            }
            let value = Value { grid: by.apply(&body.grid), symbols: body.symbols.clone() };
            let outcome = Outcome { carried: *by, ..value.into() };
            let written = change::write_entry(&entry, &outcome)?;
            edits.extend(written.into_iter().map(|edit| (relative.document, edit)));
        }
    }
    Ok(edits)
}
