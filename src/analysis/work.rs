//! The searches that a workspace still needs, as jobs that run without it.

use super::document::Stage;
use super::facts::{Class, Condition, Question, Solved};
use super::links::{Key, Slow};
use super::program::{Failure, Outcome};
use super::{Document, DocumentId, Links, Workspace};
use crate::sudoku::Budget;
use crate::syntax::{Block, Body};
use std::sync::Arc;

/// How many 9×9 blocks make one job: enough to fill the solver's lanes, and few enough that
/// nobody waits long for the workspace. A larger grid is a job by itself.
const BATCH: usize = 128;
/// How many blocks near an edit are tried at once, before its diagnostics go out.
const AT_ONCE: usize = 3;

struct Task {
    key: Key,
    block: Arc<Block>,
    links: Option<Arc<Links>>,
    /// The grids that need the work, by their index in the block.
    grids: Vec<(usize, Condition)>,
}

enum Work {
    Solve { tasks: Vec<Task>, redundancy: bool },
    Classify(Vec<Task>),
    Steps((Key, bool), Box<Slow>),
}

pub struct Job(Work);

/// The results of a job, in the order of its grids.
pub enum Done {
    Solved(Vec<Solved>),
    Classified(Vec<Class>),
    Stepped(Box<Result<Outcome, Failure>>),
}

impl Task {
    fn bodies(&self) -> impl Iterator<Item = (usize, Condition, &Body)> {
        self.grids
            .iter()
            .filter_map(|&(grid, condition)| Some((grid, condition, self.block.body(grid)?)))
    }

    fn is_large(&self) -> bool {
        self.bodies().any(|(.., body)| body.shape().size() > 9)
    }
}

fn bodies(tasks: &[Task]) -> impl Iterator<Item = (usize, Condition, &Body)> {
    tasks.iter().flat_map(Task::bodies)
}

impl Job {
    pub fn run(&self, budget: Budget) -> Done {
        match &self.0 {
            Work::Solve { tasks, redundancy } => {
                let mut questions = Vec::new();
                for task in tasks {
                    let givens = |grid| {
                        task.links.as_ref().filter(|_| grid == 0).and_then(|links| links.givens())
                    };
                    questions.extend(task.bodies().map(|(grid, _, body)| Question {
                        grid: &body.grid,
                        givens: givens(grid),
                        redundancy: *redundancy,
                    }));
                }
                let solved = Solved::of_all(&questions, budget);
                // Rating a large grid takes too long to leave to a request.
                for (solved, question) in solved
                    .iter()
                    .zip(questions)
                    .filter(|(_, question)| question.grid.shape().size() > 9)
                {
                    solved.rating(question.grid);
                }
                Done::Solved(solved)
            }
            Work::Classify(tasks) => Done::Classified(
                bodies(tasks)
                    .map(|(_, condition, body)| Class::of(&body.grid, condition))
                    .collect(),
            ),
            Work::Steps(_, slow) => {
                Done::Stepped(Box::new(slow.program.run(slow.start.clone(), budget)))
            }
        }
    }

    /// What stands for the results of a job that failed, so that it isn't handed out again.
    pub fn give_up(&self) -> Done {
        match &self.0 {
            Work::Solve { tasks, .. } => {
                Done::Solved(bodies(tasks).map(|_| Solved::Unknown).collect())
            }
            Work::Classify(tasks) => Done::Classified(
                bodies(tasks)
                    .map(|(.., body)| Class::of(&body.grid, Condition::Unreadable))
                    .collect(),
            ),
            Work::Steps(..) => Done::Stepped(Box::new(Err(Failure {
                step: 0,
                message: "these steps failed, through an internal error".into(),
                out_of_budget: false,
            }))),
        }
    }

    pub fn is_large(&self) -> bool {
        matches!(&self.0, Work::Solve { tasks, .. } if tasks.iter().any(Task::is_large))
    }

    /// A test of whether the job's result is still wanted, for cancelling a long one.
    pub fn watch(&self) -> impl Fn(&Workspace) -> bool + Send + use<> {
        let task = match &self.0 {
            Work::Solve { tasks, .. } if tasks.len() == 1 => {
                Some((tasks[0].key, tasks[0].block.clone()))
            }
            _ => None,
        };
        let steps = if let Work::Steps(key, slow) = &self.0 {
            Some((*key, slow.program.clone()))
        } else {
            None
        };
        move |workspace| {
            task.as_ref()
                .is_none_or(|(key, block)| workspace.index_if_current(*key, block).is_some())
                && steps.as_ref().is_none_or(|(key, program)| {
                    workspace
                        .links
                        .slow
                        .get(key)
                        .is_some_and(|slow| Arc::ptr_eq(&slow.program, program))
                })
        }
    }
}

impl Workspace {
    fn index_if_current(&self, (document, id): Key, block: &Arc<Block>) -> Option<usize> {
        let document = &self.sources.get(&document)?.document;
        document.index_of(id).filter(|&index| Arc::ptr_eq(document.block(index), block))
    }

    /// How many blocks of the open documents wait for their verdicts, and for any work at all.
    pub fn backlog(&self) -> (usize, usize) {
        let at = |stage| {
            self.open_documents().map(|id| self.document(id).count_at(stage)).sum::<usize>()
        };
        let steps = self.links.slow.values().filter(|slow| slow.result.is_none()).count();
        (at(Stage::Solve) + steps, at(Stage::Solve) + steps + at(Stage::Classify))
    }

    fn job_from(
        &self,
        id: DocumentId,
        stage: Stage,
        blocks: impl Iterator<Item = usize>,
        takes_large: bool,
    ) -> Option<Job> {
        let document = self.document(id);
        let mut tasks: Vec<Task> = Vec::new();
        for index in blocks {
            let slot = &document.slots[index];
            let waiting = (0..slot.facts.len()).filter(|&grid| slot.waits_for(stage, grid));
            let grids = waiting.map(|grid| (grid, slot.facts[grid].condition)).collect();
            let task = Task {
                key: (id, slot.id),
                block: slot.block.clone(),
                links: self.links(id, index).cloned(),
                grids,
            };
            if stage == Stage::Solve && task.is_large() {
                tasks.extend(Some(task).filter(|_| takes_large && tasks.is_empty()));
                break;
            }
            tasks.push(task);
        }
        (!tasks.is_empty()).then(|| {
            Job(if stage == Stage::Solve {
                Work::Solve { tasks, redundancy: document.wants_redundancy }
            } else {
                Work::Classify(tasks)
            })
        })
    }

    /// The most urgent job: in the `active` document first, nearest its last edit.
    pub fn next_job(&self, active: Option<DocumentId>) -> Option<Job> {
        let at = |stage| {
            let documents = active
                .filter(|id| self.sources.contains_key(id))
                .into_iter()
                .chain(self.open_documents());
            documents.into_iter().find_map(|id| {
                let document = self.document(id);
                self.job_from(
                    id,
                    stage,
                    document.nearest_at(stage, document.last_edit).take(BATCH),
                    true,
                )
            })
        };
        let steps = || {
            self.links
                .slow
                .iter()
                .find(|(_, slow)| slow.result.is_none())
                .map(|(&key, slow)| Job(Work::Steps(key, Box::new(slow.clone()))))
        };
        steps().or_else(|| at(Stage::Solve)).or_else(|| at(Stage::Classify))
    }

    /// Settles links, and does the little work that most edits need, so that their
    /// diagnostics go out complete.
    pub fn catch_up(&mut self, id: DocumentId) {
        self.settle(Budget::QUICK);
        for stage in [Stage::Solve, Stage::Classify] {
            let document = self.document(id);
            // In a collection that is still being worked on, only the edited block can't wait.
            let edited = document.index_at(document.last_edit);
            let blocks: Vec<usize> = match document.count_at(stage) {
                0 => continue,
                1..=AT_ONCE => document.nearest_at(stage, document.last_edit).collect(),
                _ => Vec::from_iter(document.is_at(edited, stage).then_some(edited)),
            };
            if let Some(job) = self.job_from(id, stage, blocks.into_iter(), false) {
                self.store(&job, job.run(Budget::QUICK), false);
            }
        }
    }

    /// Takes in the results whose grids are still there. Unless `is_final`, "unknown" is left for later.
    pub fn store(&mut self, job: &Job, done: Done, is_final: bool) {
        match (&job.0, done) {
            (Work::Solve { tasks, redundancy }, Done::Solved(results)) => {
                self.store_each(tasks, results, |document, index, grid, solved| {
                    if *redundancy != document.wants_redundancy
                        || (!is_final && matches!(solved, Solved::Unknown))
                    {
                        return;
                    }
                    if !(solved.is_quiet()
                        && document.last_solved(index, grid).is_none_or(Solved::is_quiet))
                    {
                        document.mark_outdated(document.id(index));
                    }
                    document.update(index, grid, |facts| {
                        (facts.solved, facts.is_current) = (Some(Arc::new(solved)), true)
                    });
                })
            }
            (Work::Classify(tasks), Done::Classified(results)) => {
                self.store_each(tasks, results, |document, index, grid, class| {
                    document.update(index, grid, |facts| facts.class = Some(class))
                });
            }
            (Work::Steps(key, asked), Done::Stepped(result)) => {
                if let Some(slow) = self
                    .links
                    .slow
                    .get_mut(key)
                    .filter(|slow| is_final && Arc::ptr_eq(&slow.program, &asked.program))
                {
                    slow.result = Some(*result);
                    self.links.invalidate(key.0);
                    self.settle(Budget::QUICK);
                }
            }
            _ => {}
        }
    }

    fn store_each<T>(
        &mut self,
        tasks: &[Task],
        results: Vec<T>,
        store: impl Fn(&mut Document, usize, usize, T),
    ) {
        let grids =
            tasks.iter().flat_map(|task| task.grids.iter().map(move |&(grid, _)| (task, grid)));
        for ((task, grid), result) in grids.zip(results) {
            let same_links = |&index: &usize| {
                self.links(task.key.0, index).map(Arc::as_ptr)
                    == task.links.as_ref().map(Arc::as_ptr)
            };
            if let Some(index) = self.index_if_current(task.key, &task.block).filter(same_links) {
                store(self.document_mut(task.key.0), index, grid, result);
            }
        }
    }

    /// Whether verdicts include the clues that a puzzle doesn't need, which takes far longer.
    pub fn want_redundancy(&mut self, id: DocumentId, wanted: bool) {
        let document = self.document_mut(id);
        if !std::mem::replace(&mut document.wants_redundancy, wanted) && wanted {
            for index in 0..document.block_count() {
                (0..document.block(index).grids.len()).for_each(|grid| {
                    document.update(index, grid, |facts| facts.is_current = false)
                });
            }
        }
    }
}
