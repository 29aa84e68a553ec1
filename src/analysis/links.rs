//! The values of recipes, pending steps and givens, kept until something they depend on changes.

use super::program::{Failure, Outcome, Program, Value};
use super::{BlockId, DocumentId};
use crate::sudoku::Grid;
use crate::syntax::{Block, Problem, Reference, Target};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::sync::Arc;

/// How many results of slow steps are kept after their block was edited or closed.
const MOST_RETIRED: usize = 16;

pub(super) type Key = (DocumentId, BlockId);

/// Why steps have no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Failed(Problem),
    /// The cause is reported elsewhere: a step that can't be parsed, a grid that can't be read.
    Blocked,
    /// A search goes on in the background.
    Waiting,
}

/// What a block's `@` lines come to.
#[derive(Debug, Default)]
pub struct Links {
    pub recipe: Option<Result<Outcome, Stop>>,
    pub pending: Option<Result<Outcome, Stop>>,
    pub givens: Option<Result<Grid, Stop>>,
}

/// Steps that need more than a quick search.
#[derive(Clone)]
pub(super) struct Slow {
    pub program: Arc<Program>,
    pub start: Value,
    pub result: Option<Result<Outcome, Failure>>,
}

#[derive(Clone)]
pub(super) struct Recipe {
    pub result: Result<Outcome, Stop>,
    /// The length of the longest chain of references that ends here.
    pub depth: usize,
}

#[derive(Default)]
pub(super) struct LinkCache {
    /// The blocks of open documents that have `@` lines to evaluate.
    pub linked: HashSet<Key>,
    pub unsettled: BTreeSet<Key>,
    pub links: HashMap<Key, Arc<Links>>,
    pub recipes: HashMap<Key, Recipe>,
    pub dependents: HashMap<Key, HashSet<Key>>,
    /// By block, and whether it is the recipe or the pending steps. These outlive
    /// changes elsewhere, since each holds all that its result depends on.
    pub slow: HashMap<(Key, bool), Slow>,
    /// An edit of the grid below a slow recipe finds its value here.
    pub retired: VecDeque<Slow>,
    /// The givens that each attempt's verdict rests on.
    pub givens: HashMap<Key, Grid>,
}

impl Slow {
    /// Where the steps are written makes no difference.
    pub fn runs(&self, program: &Program, start: &Value) -> bool {
        let (own, other) = (&self.program.0, &program.0);
        self.start == *start
            && own.len() == other.len()
            && own.iter().zip(other).all(|(a, b)| a.1 == b.1 && a.0.to_string() == b.0.to_string())
    }
}

impl LinkCache {
    pub fn add(&mut self, keys: impl Iterator<Item = Key>) {
        for key in keys {
            self.linked.insert(key);
            self.unsettled.insert(key);
        }
    }

    /// Forgets blocks that are gone.
    pub fn forget(&mut self, keys: impl Iterator<Item = Key>) {
        for key in keys {
            self.linked.remove(&key);
            self.unsettled.remove(&key);
            self.givens.remove(&key);
            for is_recipe in [false, true] {
                self.retire((key, is_recipe));
            }
            self.invalidate(key);
        }
    }

    pub fn forget_document(&mut self, id: DocumentId) {
        let keys: Vec<Key> = self.linked.iter().copied().filter(|key| key.0 == id).collect();
        self.forget(keys.into_iter());
    }

    pub fn retire(&mut self, steps: (Key, bool)) {
        if let Some(slow) = self.slow.remove(&steps).filter(|slow| slow.result.is_some()) {
            self.retired.push_front(slow);
            self.retired.truncate(MOST_RETIRED);
        }
    }

    /// Forgets the results of a block, and of all that depend on it.
    pub fn invalidate(&mut self, key: Key) {
        let mut keys = vec![key];
        while let Some(key) = keys.pop() {
            self.links.remove(&key);
            self.recipes.remove(&key);
            self.unsettled.extend(self.linked.get(&key));
            keys.extend(self.dependents.remove(&key).into_iter().flatten());
        }
    }

    pub fn forget_all(&mut self) {
        self.links.clear();
        self.recipes.clear();
        self.dependents.clear();
        self.unsettled = self.linked.iter().copied().collect();
    }
}

/// The puzzle that a block's grid is an attempt at. SadMan's `[State]` needs no `@givens`.
pub fn givens_reference(block: &Block) -> Option<Reference> {
    let implied =
        || (block.name() == Some("State")).then(|| Reference::to(Target::Name("Puzzle".into())));
    block.head().givens.clone().or_else(implied)
}

impl Links {
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let scripts =
            [&self.recipe, &self.pending].into_iter().flatten().map(|result| result.as_ref().err());
        let stops = scripts.chain(self.givens.iter().map(|givens| givens.as_ref().err())).flatten();
        stops.filter_map(|stop| if let Stop::Failed(problem) = stop { Some(problem) } else { None })
    }

    pub fn givens(&self) -> Option<&Grid> {
        self.givens.as_ref()?.as_ref().ok()
    }

    pub fn recipe(&self) -> Option<&Outcome> {
        self.recipe.as_ref()?.as_ref().ok()
    }
}
