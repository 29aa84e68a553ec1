//! The diagnostics that an editor shows for a document.

use super::{Diagnostic, Earlier, Surroundings};
use crate::analysis::facts::Facts;
use crate::analysis::{Document, DocumentId, GridIndex, Links, Place, Workspace};
use crate::features::settings::Settings;
use crate::syntax::{Code, Severity, Span, Target};

/// Editors slow down with more, and nobody reads them.
const MOST_SHOWN: usize = 1000;

/// All of them or, past the limit, those nearest the last edit and one that counts the rest.
/// `extra` ones, such as a hint's, come on top.
pub fn published(
    workspace: &mut Workspace,
    id: DocumentId,
    settings: &Settings,
    extra: Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    workspace.retally(id, |workspace, index| {
        let around = InDocument::new(workspace, id, index);
        super::count(around.document.block(index), &around, settings)
    });
    let document = workspace.document(id);
    let total = document.diagnostic_count() + extra.len();
    let mut shown = extra;
    let mut blocks = document.blocks_with_diagnostics();
    // The total spares a search to the ends of the document after the last one.
    while shown.len() < total.min(MOST_SHOWN) {
        let Some(index) = blocks.next() else { break };
        let around = InDocument::new(workspace, id, index);
        shown.extend(super::of_block(
            document.block(index),
            document.start(index),
            &around,
            settings,
        ));
    }
    if total <= MOST_SHOWN {
        shown.sort_by_key(|diagnostic| diagnostic.span);
        return shown;
    }
    let last_edit = document.last_edit().unwrap_or(0);
    shown.sort_by_key(|diagnostic| diagnostic.span.distance(last_edit));
    shown.truncate(MOST_SHOWN - 1);
    let hidden = total - shown.len();
    let message =
        format!("{hidden} more diagnostics are not shown; `sudoku-ls check` prints them all");
    let span = shown.first().map_or(Span::at(0), |nearest| nearest.span);
    shown.push(Diagnostic::new(Code::Limit, Severity::Information, span, message));
    shown
}

/// A block of an open document.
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

    fn span_of(&self, GridIndex { block, grid }: GridIndex) -> Span {
        self.document.block(block).anchor(grid).shifted(self.document.start(block))
    }
}

impl Surroundings for InDocument<'_> {
    fn links(&self) -> Option<&Links> {
        self.workspace.links(self.id, self.index).map(|links| &**links)
    }

    fn facts(&self) -> &[Facts] {
        self.document.facts(self.index)
    }

    fn earlier_name(&self) -> Option<Earlier> {
        let name = self.document.block(self.index).name()?;
        let first = self.document.find(&Target::Name(name.into()))?;
        if first.block == self.index {
            return None;
        }
        Some(Earlier {
            label: "an earlier block".into(),
            span: Some(self.span_of(first)),
            is_same: true,
        })
    }

    fn original(&self, grid: usize) -> Option<Earlier> {
        let first = self.document.original_of(GridIndex { block: self.index, grid })?;
        let original =
            self.workspace.entry(Place { document: self.id, block: first.block, grid: first.grid });
        let is_same = original.body()?.grid() == self.document.block(self.index).body(grid)?.grid();
        Some(Earlier { label: original.label(), span: Some(self.span_of(first)), is_same })
    }
}
