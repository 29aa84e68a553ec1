//! The references that are written in documents, for the features that search through them.

use crate::analysis::{DocumentId, Place, Workspace};
use crate::syntax::{Reference, Referent, Span};

pub(super) struct WrittenReference<'a> {
    pub document: DocumentId,
    pub reference: &'a Reference,
    pub referent: Referent,
    /// The offset of its block, from which the reference's spans count.
    pub block_start: usize,
}

impl WrittenReference<'_> {
    /// Where it stands in its document.
    pub fn span(&self) -> Span {
        self.reference.span.shifted(self.block_start)
    }

    /// What it means. The file that it names must be loaded.
    pub fn place(&self, workspace: &Workspace) -> Option<Place> {
        workspace.resolve(&workspace.origin(self.document), self.reference, self.referent).ok()
    }
}

pub(super) fn written_in<'a>(
    workspace: &'a Workspace,
    documents: &[DocumentId],
) -> Vec<WrittenReference<'a>> {
    let mut found = Vec::new();
    for &id in documents {
        let document = workspace.document(id);
        for index in workspace.linked_blocks(id) {
            for (reference, referent) in document.block(index).references() {
                let block_start = document.start(index);
                found.push(WrittenReference { document: id, reference, referent, block_start });
            }
        }
    }
    found
}
