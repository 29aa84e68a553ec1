//! A workspace with one document, driven as the server drives it.

use std::sync::Arc;
use sudoku_ls::analysis::{Document, DocumentId, Workspace};
use sudoku_ls::disk::Disk;
use sudoku_ls::features::diagnostics::{self, Diagnostic};
use sudoku_ls::features::settings::Settings;
use sudoku_ls::sudoku::Budget;

pub fn settled(workspace: &mut Workspace, id: DocumentId) -> Vec<Diagnostic> {
    workspace.catch_up(id);
    while let Some(job) = workspace.take_job(None) {
        workspace.store(&job, job.run(Budget::FULL));
    }
    diagnostics::published(workspace, id, &Settings::default(), Vec::new())
}

pub fn open(text: &str) -> (Workspace, DocumentId) {
    let mut workspace = Workspace::new(Arc::new(Disk));
    let id = workspace.open(Document::new(text), None, None);
    (workspace, id)
}
