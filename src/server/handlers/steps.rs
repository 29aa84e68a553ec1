//! Steps that a user has typed, for a command or a board.

use crate::analysis::DocumentId;
use crate::analysis::program::Program;
use crate::features::Refusal;
use crate::server::view::Snapshot;
use crate::sudoku::Budget;
use crate::syntax::steps;

/// Resolves steps as if they stood in a document. It ends the snapshot, so that an edit during
/// the run needn't copy the document.
pub fn program(
    mut snapshot: Snapshot,
    id: DocumentId,
    text: &str,
    budget: Budget,
) -> Result<Program, Refusal> {
    let steps = steps::parse(text)?;
    if steps.is_empty() {
        return Err(Refusal::NoSteps);
    }
    snapshot.refresh_files();
    let origin = snapshot.workspace.origin(id);
    Ok(snapshot.workspace.load_program(&origin, &steps, budget)?)
}
