//! Names for blocks that hold while edits above them change their indexes.

/// Names a block for as long as edits leave it alone. After that it may name another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(u32);

#[derive(Clone, Default)]
pub(super) struct BlockIds {
    /// By id; `None` while it is free.
    indexes: Vec<Option<u32>>,
    free: Vec<BlockId>,
}

impl BlockIds {
    /// It has no index until it is placed.
    pub fn allocate(&mut self) -> BlockId {
        self.free.pop().unwrap_or_else(|| {
            self.indexes.push(None);
            BlockId(self.indexes.len() as u32 - 1)
        })
    }

    pub fn place(&mut self, id: BlockId, index: usize) {
        self.indexes[id.0 as usize] = Some(index as u32);
    }

    pub fn release(&mut self, id: BlockId) {
        self.indexes[id.0 as usize] = None;
        self.free.push(id);
    }

    pub fn index_of(&self, id: BlockId) -> Option<usize> {
        self.indexes.get(id.0 as usize)?.map(|index| index as usize)
    }
}
