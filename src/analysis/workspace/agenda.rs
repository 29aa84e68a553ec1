//! Which open documents have work left, so that no event needs a pass over all of them.

use crate::analysis::facts::Need;
use crate::analysis::{Document, DocumentId};
use std::collections::{BTreeMap, BTreeSet};

/// How much work is waiting or under way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backlog {
    /// Blocks to solve, and slow scripts to run.
    pub verdicts: usize,
    /// Blocks whose duplicates are yet to be found.
    pub classes: usize,
    pub files: usize,
}

impl Backlog {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

#[derive(Clone, Default)]
pub(super) struct Agenda {
    /// For each need.
    shares: [Shares; Need::ALL.len()],
    /// The documents whose diagnostics must be counted again.
    pub outdated: BTreeSet<DocumentId>,
}

/// How many blocks each document has in a backlog, if it has any.
#[derive(Clone, Default)]
struct Shares {
    by_document: BTreeMap<DocumentId, usize>,
    total: usize,
}

impl Shares {
    fn set(&mut self, id: DocumentId, count: usize) {
        let old = if count == 0 {
            self.by_document.remove(&id)
        } else {
            self.by_document.insert(id, count)
        };
        self.total = self.total + count - old.unwrap_or(0);
    }
}

impl Agenda {
    pub fn total(&self, need: Need) -> usize {
        self.shares[need as usize].total
    }

    /// The documents that have a backlog, `first` before the others.
    pub fn documents(
        &self,
        need: Need,
        first: Option<DocumentId>,
    ) -> impl Iterator<Item = DocumentId> {
        let all = &self.shares[need as usize].by_document;
        first.filter(|id| all.contains_key(id)).into_iter().chain(all.keys().copied())
    }

    /// To be called after each change of a document.
    pub fn update(&mut self, id: DocumentId, document: &Document) {
        for need in Need::ALL {
            self.shares[need as usize].set(id, document.backlog(need));
        }
        if document.has_outdated_tallies() {
            self.outdated.insert(id);
        } else {
            self.outdated.remove(&id);
        }
    }

    pub fn remove(&mut self, id: DocumentId) {
        self.update(id, &Document::default());
    }
}
