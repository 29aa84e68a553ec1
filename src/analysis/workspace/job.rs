//! Searches that a workspace still needs, as values that run without it.

use super::keys::ScriptKey;
use super::slow::Calculation;
use crate::analysis::document::BlockId;
use crate::analysis::facts::{Class, Condition, Need, Question, Solved};
use crate::analysis::program::{Outcome, is_large};
use crate::analysis::{Document, DocumentId, Links, Obstacle, StepError};
use crate::sudoku::{Budget, Puzzle};
use crate::syntax::Block;
use std::sync::Arc;

pub struct Job(pub(super) JobKind);

pub(super) enum JobKind {
    Grids(Batch),
    Steps(ScriptKey, Arc<Calculation>),
}

/// Grids of one document that need the same thing.
pub(super) struct Batch {
    pub document: DocumentId,
    pub need: Need,
    pub wants_redundant: bool,
    pub tasks: Vec<Task>,
}

/// One grid, with all that its facts depend on.
pub(super) struct Task {
    pub id: BlockId,
    pub block: Arc<Block>,
    pub grid: usize,
    pub condition: Condition,
    /// Those of the block, for its first grid.
    pub links: Option<Arc<Links>>,
}

pub struct JobResult(pub(super) Answer);

pub(super) enum Answer {
    /// For each task; `None` where a larger budget should try.
    Verdicts(Vec<Option<Solved>>),
    Classes(Vec<Class>),
    Outcome(Result<Arc<Outcome>, StepError>),
    Cancelled,
}

impl Job {
    pub fn run(&self, budget: Budget) -> JobResult {
        let answer = match &self.0 {
            JobKind::Grids(batch @ Batch { need: Need::Verdict, .. }) => batch.solve(budget),
            JobKind::Grids(batch @ Batch { need: Need::Class, .. }) => {
                let class = |task: &Task| Class::of(task.puzzle(), task.condition);
                Answer::Classes(batch.tasks.iter().map(class).collect())
            }
            JobKind::Steps(_, calculation) => Answer::Outcome(
                calculation.program.run(calculation.start.clone(), budget).map(Arc::new),
            ),
        };
        JobResult(if budget.is_cancelled() { Answer::Cancelled } else { answer })
    }

    /// What stands for the result of a job that panicked, so that it isn't handed out again.
    pub fn give_up(&self) -> JobResult {
        JobResult(match &self.0 {
            JobKind::Grids(Batch { need: Need::Verdict, tasks, .. }) => {
                Answer::Verdicts(tasks.iter().map(|_| Some(Solved::Unknown)).collect())
            }
            JobKind::Grids(Batch { need: Need::Class, tasks, .. }) => {
                let class = |task: &Task| Class::of(task.puzzle(), Condition::Unreadable);
                Answer::Classes(tasks.iter().map(class).collect())
            }
            JobKind::Steps(_, calculation) => {
                Answer::Outcome(Err(calculation.program.error_at(0, Obstacle::Panicked)))
            }
        })
    }

    pub fn may_take_long(&self) -> bool {
        matches!(self.0, JobKind::Steps(..)) || self.solves_large_grid_in().is_some()
    }

    /// The document, if this is the search for a large grid, which requests don't do themselves.
    pub fn solves_large_grid_in(&self) -> Option<DocumentId> {
        let JobKind::Grids(batch) = &self.0 else { return None };
        let is_so = batch.need == Need::Verdict && batch.tasks.iter().any(Task::is_large);
        is_so.then_some(batch.document)
    }
}

impl Batch {
    fn solve(&self, budget: Budget) -> Answer {
        let question = |task| Question {
            puzzle: Task::puzzle(task),
            givens: task.givens(),
            wants_redundant: self.wants_redundant,
        };
        let questions: Vec<Question> = self.tasks.iter().map(question).collect();
        let mut verdicts = Vec::with_capacity(questions.len());
        for (solved, question) in Solved::of_all(&questions, budget).into_iter().zip(questions) {
            // Rating a large grid takes too long to leave to a request.
            if is_large(question.puzzle) && !budget.is_cancelled() {
                solved.rating(question.puzzle);
            }
            let is_open = budget.is_quick() && matches!(solved, Solved::Unknown);
            verdicts.push((!is_open).then_some(solved));
        }
        Answer::Verdicts(verdicts)
    }
}

impl Task {
    fn puzzle(&self) -> &Puzzle {
        &self.block.body(self.grid).expect("only a grid that was read lacks facts").puzzle
    }

    pub fn givens(&self) -> Option<&Puzzle> {
        self.links.as_ref()?.givens()
    }

    pub fn is_large(&self) -> bool {
        is_large(self.puzzle())
    }

    /// The index of its block, unless an edit has replaced that.
    pub fn index_in(&self, document: &Document) -> Option<usize> {
        document.index_of(self.id).filter(|&index| Arc::ptr_eq(document.block(index), &self.block))
    }
}
