//! A workspace with one document, driven as the server drives it.

use sudoku_ls::analysis::{Document, DocumentId, Workspace};
use sudoku_ls::features::diagnostics::{self, Diagnostic};
use sudoku_ls::features::settings::Settings;
use sudoku_ls::sudoku::Budget;
use sudoku_ls::syntax::Context;

pub fn settled(workspace: &mut Workspace, id: DocumentId) -> Vec<Diagnostic> {
    workspace.catch_up(id);
    while let Some(job) = workspace.next_job(None) {
        workspace.store(&job, job.run(Budget::FULL), true);
    }
    diagnostics::published(workspace, id, &Settings::default(), Vec::new())
}

pub fn open(text: &str) -> (Workspace, DocumentId) {
    let mut workspace = Workspace::default();
    let id = workspace.open(Document::new(text, Context::default()), None, None);
    (workspace, id)
}
