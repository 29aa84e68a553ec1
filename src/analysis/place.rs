//! How documents and their entries are pointed at.

use serde::{Deserialize, Serialize};

/// Never the same for two documents, even if one file is opened twice.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct DocumentId(u32);

impl DocumentId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Where an entry or a cell map is. It holds until the next edit of its document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub document: DocumentId,
    /// The index of its block.
    pub block: usize,
    /// Its index in the block, which is 0 unless several grids share a line.
    pub grid: usize,
}
