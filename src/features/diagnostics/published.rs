//! The diagnostics that an editor shows for a document.

use super::{Diagnostic, Earlier, Surroundings};
use crate::analysis::facts::{Condition, Solved};
use crate::analysis::{Document, DocumentId, Links, Place, Workspace};
use crate::features::settings::Settings;
use crate::syntax::{Code, Severity, Span, Target};

const MOST_SHOWN: usize = 1000;

struct InDocument<'a> {
    workspace: &'a Workspace,
    document: &'a Document,
    id: DocumentId,
    index: usize,
}

impl<'a> InDocument<'a> {
    fn new(workspace: &'a Workspace, id: DocumentId, index: usize) -> Self {
        Self { workspace, document: workspace.document(id), id, index }
    }

    fn earlier(&self, block: usize, grid: usize, is_same: bool) -> Earlier {
        let entry = self.workspace.entry(Place { document: self.id, block, grid });
        Earlier {
            label: entry.label(),
            span: Some(entry.block.anchor(grid).shifted(entry.start)),
            is_same,
        }
    }
}

impl Surroundings for InDocument<'_> {
    fn links(&self) -> Option<&Links> {
        self.workspace.links(self.id, self.index).map(|links| &**links)
    }

    fn earlier_name(&self) -> Option<Earlier> {
        let (first, _) =
            self.document.find(&Target::Name(self.document.block(self.index).name()?.into()))?;
        (first != self.index)
            .then(|| Earlier { label: "an earlier block".into(), ..self.earlier(first, 0, true) })
    }

    fn condition(&self, grid: usize) -> Condition {
        self.document.condition(self.index, grid)
    }

    fn solved(&self, grid: usize) -> Option<&Solved> {
        self.document.last_solved(self.index, grid)
    }

    fn original(&self, grid: usize) -> Option<Earlier> {
        let (block, first) = self.document.original_of(self.index, grid)?;
        let grid_of = |block, grid| self.document.block(block).body(grid).map(|body| &body.grid);
        Some(self.earlier(block, first, grid_of(block, first) == grid_of(self.index, grid)))
    }
}

/// Counts the diagnostics of the blocks that changed, and says whether there were any such.
pub fn retally(workspace: &mut Workspace, id: DocumentId, settings: &Settings) -> bool {
    let outdated = workspace.document_mut(id).take_outdated();
    for &index in &outdated {
        let around = InDocument::new(workspace, id, index);
        let tally = super::count(around.document.block(index), &around, settings);
        workspace.document_mut(id).set_tally(index, tally);
    }
    !outdated.is_empty()
}

/// All of them or, past the limit, those nearest the last edit and one that counts the rest.
/// `extra` ones, such as a hint's, come on top.
pub fn published(
    workspace: &mut Workspace,
    id: DocumentId,
    settings: &Settings,
    mut shown: Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    retally(workspace, id, settings);
    let document = workspace.document(id);
    let total = document.total_tally() + shown.len();
    let mut blocks = document.nearest_marked();
    while shown.len() < total.min(MOST_SHOWN) {
        let Some(index) = blocks.next() else { break };
        shown.extend(super::of_block(
            document.block(index),
            document.start(index),
            &InDocument::new(workspace, id, index),
            settings,
        ));
    }
    if total <= MOST_SHOWN {
        shown.sort_by_key(|diagnostic| diagnostic.span);
        return shown;
    }
    shown.sort_by_key(|diagnostic| diagnostic.span.distance(document.last_edit));
    shown.truncate(MOST_SHOWN - 1);
    let message = format!(
        "{} more diagnostics are not shown; `sudoku-ls check` prints them all",
        total - shown.len()
    );
    let span = shown.first().map_or(Span::at(0), |nearest| nearest.span);
    shown.push(Diagnostic {
        code: Code::Limit,
        severity: Severity::Information,
        span,
        message,
        related: Vec::new(),
    });
    shown
}
