//! What is known of one grid: its condition at a glance, its solutions, and its class.
//!
//! The server gathers these bit by bit, and `check` all at once with [`examine`]. Both ask
//! [`Facts::lacks`] what there is to find out.

mod class;
mod condition;
mod many;
mod refinement;
mod solved;
mod staged;

pub use class::Class;
pub use condition::Condition;
pub use many::Many;
pub use refinement::Refinement;
pub use solved::{Question, Solved, Suspect};

use crate::sudoku::{Budget, Puzzle};
use crate::syntax::Block;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Facts {
    pub condition: Condition,
    /// Unless it `is_current`, that of the grid before its last edit, so that nothing flickers.
    pub solved: Option<Arc<Solved>>,
    pub is_current: bool,
    pub class: Option<Class>,
}

/// A fact that takes work. Verdicts come first, since they matter more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Verdict,
    Class,
}

impl Need {
    pub const ALL: [Self; 2] = [Self::Verdict, Self::Class];
}

impl Facts {
    /// Those of a grid of the block that take no search.
    pub fn at_a_glance(block: &Block, grid: usize) -> Self {
        let condition =
            block.intact(grid).map_or(Condition::Unreadable, |body| Condition::of(&body.puzzle));
        Self { condition, ..Self::default() }
    }

    /// Whether this is yet to be found out, for the grid of the block that these facts are about.
    pub fn lacks(&self, need: Need, block: &Block, grid: usize) -> bool {
        match need {
            Need::Verdict => !self.is_current && self.is_worth_solving(block, grid),
            Need::Class => self.class.is_none() && may_be_duplicate(block, grid),
        }
    }

    fn is_worth_solving(&self, block: &Block, grid: usize) -> bool {
        match self.condition {
            Condition::Unreadable => false,
            // A conflict shows its own cells, but an attempt may have other wrong digits besides.
            Condition::Conflicts => grid == 0 && block.givens_reference().is_some(),
            Condition::DeadEnds | Condition::Sound => true,
        }
    }

    pub fn set_solved(&mut self, solved: Solved) {
        self.solved = Some(Arc::new(solved));
        self.is_current = true;
    }
}

/// Whether a grid counts among duplicates. Recipes and attempts repeat a grid on purpose.
pub(super) fn may_be_duplicate(block: &Block, grid: usize) -> bool {
    let is_derived = || block.head().recipe.is_some() || block.givens_reference().is_some();
    block.intact(grid).is_some() && !(grid == 0 && is_derived())
}

/// The facts that cost the most, and are left out unless someone will see them.
#[derive(Clone, Copy)]
pub struct Extras {
    pub redundant_clues: bool,
    pub classes: bool,
}

/// All facts of each grid of some blocks, which come with their givens if they are attempts.
pub fn examine(blocks: &[(&Block, Option<&Puzzle>)], extras: Extras) -> Vec<Box<[Facts]>> {
    let glance = |&(block, _): &(&Block, _)| {
        (0..block.grids.len()).map(|grid| Facts::at_a_glance(block, grid)).collect()
    };
    let mut all_facts: Vec<Box<[Facts]>> = blocks.iter().map(glance).collect();
    let (mut questions, mut unsolved) = (Vec::new(), Vec::new());
    for (&(block, givens), block_facts) in blocks.iter().zip(&mut all_facts) {
        for (grid, facts) in block_facts.iter_mut().enumerate() {
            let Some(body) = block.intact(grid) else { continue };
            if extras.classes && facts.lacks(Need::Class, block, grid) {
                facts.class = Some(Class::of(&body.puzzle, facts.condition));
            }
            if facts.lacks(Need::Verdict, block, grid) {
                let givens = if grid == 0 { givens } else { None };
                questions.push(Question {
                    puzzle: &body.puzzle,
                    givens,
                    wants_redundant: extras.redundant_clues,
                });
                unsolved.push(facts);
            }
        }
    }
    for (facts, solved) in unsolved.into_iter().zip(Solved::of_all(&questions, Budget::FULL)) {
        facts.set_solved(solved);
    }
    all_facts
}
