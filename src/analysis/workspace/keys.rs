//! What the results of links are filed under, and what they depend on.

use crate::analysis::DocumentId;
use crate::analysis::document::BlockId;
use std::path::Path;
use std::sync::Arc;

/// A block, by a name that edits of other blocks don't change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct BlockKey {
    pub document: DocumentId,
    pub block: BlockId,
}

/// One of the two scripts that a block may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum ScriptKey {
    Recipe(BlockKey),
    Pending(BlockKey),
}

impl ScriptKey {
    pub fn block(self) -> BlockKey {
        match self {
            Self::Recipe(block) | Self::Pending(block) => block,
        }
    }
}

/// Besides these, links depend on the names and positions in their own document.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Dependency {
    /// Its text, and the value of its recipe.
    Block(BlockKey),
    /// Which document a path leads to, and the names and positions in that.
    Path(Arc<Path>),
}
