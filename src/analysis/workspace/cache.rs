//! The values of links, kept until something that they depend on changes.
//!
//! The links of open documents are always brought up to date. Recipes in other files are
//! computed only as those need them, and swept out once nothing leads to them.

use super::keys::{BlockKey, Dependency, ScriptKey};
use super::slow::{SlowRun, SlowRuns};
use crate::analysis::document::BlockId;
use crate::analysis::program::Outcome;
use crate::analysis::{DocumentId, LinkError, Links};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

/// A sweep looks at every block's dependencies, so it waits until one block in this many has
/// dropped its own. In most workspaces that is at once.
const BLOCKS_PER_DROP: usize = 8;

#[derive(Clone)]
pub(super) struct Recipe {
    pub result: Result<Arc<Outcome>, LinkError>,
    /// The length of the longest chain of references that ends here.
    pub depth: usize,
    /// Whether its value has variant rules or, if it fails, would have some.
    pub has_rules: bool,
}

/// What an evaluation has found out that the cache doesn't know yet.
#[derive(Default)]
pub(super) struct Findings {
    pub recipes: HashMap<BlockKey, Recipe>,
    pub uses: Vec<(BlockKey, Dependency)>,
    pub slow_runs: Vec<(ScriptKey, Option<SlowRun>)>,
    /// Whether a reference led to a file that is not loaded.
    pub lacks_files: bool,
}

#[derive(Clone, Default)]
pub(super) struct LinkCache {
    /// The blocks of open documents that have links, with their last values.
    linked: BTreeMap<DocumentId, HashMap<BlockId, Option<Arc<Links>>>>,
    /// Those of them whose values are missing or outdated.
    unsettled: BTreeSet<BlockKey>,
    recipes: HashMap<BlockKey, Recipe>,
    uses: HashMap<BlockKey, Vec<Dependency>>,
    /// The reverse. Until a sweep it may name blocks that no longer use something.
    users: HashMap<Dependency, HashSet<BlockKey>>,
    drops_since_sweep: usize,
    pub slow: SlowRuns,
}

impl LinkCache {
    pub fn links(&self, key: BlockKey) -> Option<&Arc<Links>> {
        self.linked.get(&key.document)?.get(&key.block)?.as_ref()
    }

    pub fn recipe(&self, key: BlockKey) -> Option<&Recipe> {
        self.recipes.get(&key)
    }

    /// Those of an open document.
    pub fn linked_blocks(&self, id: DocumentId) -> impl Iterator<Item = BlockId> {
        self.linked.get(&id).into_iter().flat_map(HashMap::keys).copied()
    }

    /// Takes blocks of an open document that have links.
    pub fn add(&mut self, document: DocumentId, blocks: impl Iterator<Item = BlockId>) {
        for block in blocks {
            self.linked.entry(document).or_default().insert(block, None);
            self.unsettled.insert(BlockKey { document, block });
        }
    }

    /// Forgets a block that is gone.
    pub fn remove(&mut self, key: BlockKey) {
        let linked = self.linked.get_mut(&key.document);
        if linked.is_some_and(|linked| linked.remove(&key.block).is_some()) {
            self.unsettled.remove(&key);
            self.slow.retire(ScriptKey::Recipe(key));
            self.slow.retire(ScriptKey::Pending(key));
        }
        self.invalidate(vec![key]);
    }

    pub fn remove_document(&mut self, id: DocumentId) {
        for key in self.keys_of(id) {
            self.remove(key);
        }
        self.linked.remove(&id);
    }

    pub fn invalidate_document(&mut self, id: DocumentId) {
        self.invalidate(self.keys_of(id));
    }

    pub fn invalidate_path(&mut self, path: Arc<Path>) {
        let users = self.users.remove(&Dependency::Path(path)).unwrap_or_default();
        self.invalidate(users.into_iter().collect());
    }

    /// Drops the results of blocks, and of all that depend on them.
    pub fn invalidate(&mut self, mut keys: Vec<BlockKey>) {
        while let Some(key) = keys.pop() {
            self.recipes.remove(&key);
            if self.uses.remove(&key).is_some() {
                self.drops_since_sweep += 1;
            }
            if self.linked.get(&key.document).is_some_and(|linked| linked.contains_key(&key.block))
            {
                self.unsettled.insert(key);
            }
            keys.extend(self.users.remove(&Dependency::Block(key)).unwrap_or_default());
        }
    }

    fn keys_of(&self, document: DocumentId) -> Vec<BlockKey> {
        self.linked_blocks(document).map(|block| BlockKey { document, block }).collect()
    }

    pub fn next_unsettled(&self) -> Option<BlockKey> {
        self.unsettled.first().copied()
    }

    /// Takes the links of a block with all that was found on the way, and gives its old ones.
    pub fn settle(
        &mut self,
        key: BlockKey,
        links: Arc<Links>,
        findings: Findings,
    ) -> Option<Arc<Links>> {
        self.unsettled.remove(&key);
        self.recipes.extend(findings.recipes);
        for (user, dependency) in findings.uses {
            self.users.entry(dependency.clone()).or_default().insert(user);
            self.uses.entry(user).or_default().push(dependency);
        }
        for (script, run) in findings.slow_runs {
            self.slow.set(script, run);
        }
        self.linked.get_mut(&key.document)?.insert(key.block, Some(links))?
    }

    /// If it is time, forgets what no open document leads to, and gives the paths that are
    /// still used. All links must be settled.
    pub fn sweep(&mut self) -> Option<HashSet<Arc<Path>>> {
        if self.drops_since_sweep == 0 || self.drops_since_sweep * BLOCKS_PER_DROP < self.uses.len()
        {
            return None;
        }
        self.drops_since_sweep = 0;
        let mut unvisited: Vec<BlockKey> =
            self.linked.keys().flat_map(|&id| self.keys_of(id)).collect();
        let (mut blocks, mut paths) = (HashSet::new(), HashSet::new());
        while let Some(key) = unvisited.pop() {
            if !blocks.insert(key) {
                continue;
            }
            for dependency in self.uses.get(&key).into_iter().flatten() {
                match dependency {
                    Dependency::Block(used) => unvisited.push(*used),
                    Dependency::Path(path) => {
                        paths.insert(path.clone());
                    }
                }
            }
        }
        self.recipes.retain(|key, _| blocks.contains(key));
        self.uses.retain(|key, _| blocks.contains(key));
        self.users.retain(|_, users| {
            users.retain(|key| self.uses.contains_key(key));
            !users.is_empty()
        });
        self.slow.retire_unless(|key| blocks.contains(&key));
        Some(paths)
    }
}
