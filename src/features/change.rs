//! What an action or a command does to a document, and running steps to get that.

use super::{Refusal, write};
use crate::analysis::program::{Outcome, Program, Value};
use crate::analysis::{DocumentId, Entry, Place};
use crate::sudoku::{Budget, Transformation};
use crate::syntax::{Code, Edit, Step};

/// The edits of one document, and what they mean for the grids that refer to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub sequel: Option<Sequel>,
    /// Where the user will want to type next, as an offset in the text after the edits.
    pub cursor: Option<usize>,
}

/// Only names what must follow. [`sequel`](super::sequel) works out the edits, which may need
/// other files.
#[derive(Clone, Debug, PartialEq)]
pub enum Sequel {
    /// A grid is inserted, so the grids after it get other numbers.
    NewGrid { document: DocumentId, entries_before: usize },
    /// These blocks, in order, are removed with their grids, so later grids get other numbers.
    Removed { document: DocumentId, blocks: Vec<usize> },
    /// A grid's cells move or its digits are renamed, so its givens and attempts must follow.
    Transformed { place: Place, by: Box<Transformation> },
}

impl From<Vec<Edit>> for Change {
    fn from(edits: Vec<Edit>) -> Self {
        Self { edits, sequel: None, cursor: None }
    }
}

impl Change {
    /// Writes the outcome of steps in an entry's place.
    pub fn of_outcome<'a>(
        entry: &Entry,
        mut steps: impl Iterator<Item = &'a Step>,
        outcome: &Outcome,
    ) -> Result<Self, Refusal> {
        // After `from`, the result is another grid and no transformation of this one.
        let is_transformed = outcome.carried != Transformation::identity()
            && !steps.any(|step| matches!(step, Step::From(_)));
        let sequel = is_transformed
            .then(|| Sequel::Transformed { place: entry.place, by: Box::new(outcome.carried) });
        Ok(Self { edits: write::entry(entry, outcome)?, sequel, cursor: None })
    }
}

/// The entry's grid, for steps to start from.
pub fn start(entry: &Entry) -> Result<Value, Refusal> {
    match (entry.intact(), entry.block.problem_of(entry.place.grid)) {
        (Some(body), _) => Ok(body.into()),
        (None, Some(problem)) if problem.code == Code::UnknownRule => Err(Refusal::UnknownRule),
        (None, Some(problem)) => Err(Refusal::UnreadableBecause(problem.message.clone())),
        (None, None) if entry.body().is_some() => Err(Refusal::UnknownHeritage),
        (None, None) => Err(Refusal::NoGrid),
    }
}

/// The grid that a first step `from` names, or else the entry's.
pub fn source_or_start(entry: &Entry, program: &Program) -> Result<Value, Refusal> {
    match program.source() {
        Some(source) => Ok(source.clone()),
        None => start(entry),
    }
}

/// Runs steps on an entry's grid.
pub fn apply(
    entry: &Entry,
    program: &Program,
    budget: Budget,
) -> Result<(Change, Outcome), Refusal> {
    let outcome = program.run(start(entry)?, budget)?;
    Ok((Change::of_outcome(entry, program.steps(), &outcome)?, outcome))
}
