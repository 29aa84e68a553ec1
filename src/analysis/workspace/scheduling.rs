//! Hands out the workspace's slow work, most urgent first, and takes in its results.

use super::Workspace;
use super::agenda::Backlog;
use super::job::{Answer, Batch, Job, JobKind, JobResult, Task};
use super::slow::SlowRun;
use crate::analysis::facts::Need;
use crate::analysis::{Document, DocumentId, GridIndex};
use crate::sudoku::Budget;

/// How many 9×9 blocks make one job: enough to fill the solver's lanes, and few enough that no
/// keystroke waits long while their results are stored. A larger grid is a job by itself.
const BATCH: usize = 256;
/// How many blocks near an edit are tried at once, before its diagnostics go out.
const AT_ONCE: usize = 3;

impl Workspace {
    pub fn backlog(&self) -> Backlog {
        Backlog {
            verdicts: self.agenda.total(Need::Verdict) + self.cache.slow.unfinished_count(),
            classes: self.agenda.total(Need::Class),
            files: self.loader.pending_count(),
        }
    }

    /// Settles links, and does the little work that most edits need, so that their
    /// diagnostics go out complete.
    pub fn catch_up(&mut self, id: DocumentId) {
        self.settle(Budget::QUICK);
        for need in Need::ALL {
            let document = self.document(id);
            // In a collection that is still being worked on, only the edited block can't wait.
            let blocks: Vec<usize> = match document.backlog(need) {
                0 => continue,
                1..=AT_ONCE => document.waiting_for(need).collect(),
                _ => document.edited_and_waiting_for(need).into_iter().collect(),
            };
            let mut batch = self.batch(id, need, blocks.into_iter());
            if need == Need::Verdict && batch.tasks.iter().any(Task::is_large) {
                batch.tasks.clear();
            }
            let job = Job(JobKind::Grids(batch));
            self.store(&job, job.run(Budget::QUICK));
        }
    }

    /// The most urgent job: in the `active` document first, nearest its last edit. No other job
    /// will do the same until this one is [stored](Self::store).
    pub fn take_job(&mut self, active: Option<DocumentId>) -> Option<Job> {
        if let Some((script, calculation)) = self.cache.slow.take_next() {
            return Some(Job(JobKind::Steps(script, calculation)));
        }
        let batch = Need::ALL.into_iter().find_map(|need| {
            let batch_in =
                |id| self.batch(id, need, self.document(id).waiting_for(need).take(BATCH));
            self.agenda.documents(need, active).map(batch_in).find(|batch| !batch.tasks.is_empty())
        })?;
        self.change_document(batch.document, |document| {
            for task in &batch.tasks {
                if let Some(index) = task.index_in(document) {
                    document.take(index, batch.need);
                }
            }
        });
        Some(Job(JobKind::Grids(batch)))
    }

    /// The work on these blocks up to the first large one to solve; or on that, if it is the first.
    fn batch(&self, id: DocumentId, need: Need, blocks: impl Iterator<Item = usize>) -> Batch {
        let source = self.sources.source(id);
        let (document, mut tasks) = (&source.document, Vec::new());
        for index in blocks {
            let earlier = tasks.len();
            tasks.extend(document.lacking(index, need).map(|grid| Task {
                id: document.id(index),
                block: document.block(index).clone(),
                grid,
                condition: document.facts(index)[grid].condition,
                links: if grid == 0 { self.links(id, index).cloned() } else { None },
            }));
            if need == Need::Verdict && tasks[earlier..].iter().any(Task::is_large) {
                if earlier > 0 {
                    tasks.truncate(earlier);
                }
                break;
            }
        }
        Batch { document: id, need, wants_redundant: source.wants_redundant, tasks }
    }

    /// Whether a job that is under way is still of any use.
    pub fn wants(&self, job: &Job) -> bool {
        match &job.0 {
            JobKind::Grids(batch) => batch.tasks.iter().any(|task| self.is_current(batch, task)),
            JobKind::Steps(script, calculation) => self.cache.slow.awaits(*script, calculation),
        }
    }

    /// Whether nothing has changed that the task's result depends on.
    fn is_current(&self, batch: &Batch, task: &Task) -> bool {
        let Some(source) = self.sources.get(batch.document) else { return false };
        let Some(index) = task.index_in(&source.document) else { return false };
        let givens = self.links(batch.document, index).and_then(|links| links.givens());
        source.wants_redundant == batch.wants_redundant
            && (task.grid > 0 || givens == task.givens())
    }

    /// Takes in the results that are still of use.
    pub fn store(&mut self, job: &Job, JobResult(answer): JobResult) {
        match (&job.0, answer) {
            (JobKind::Grids(batch), Answer::Verdicts(verdicts)) => {
                self.store_each(batch, verdicts.into_iter(), Document::set_solved);
            }
            (JobKind::Grids(batch), Answer::Classes(classes)) => {
                self.store_each(batch, classes.into_iter().map(Some), Document::set_class);
            }
            (JobKind::Grids(batch), _) => self.put_back(batch),
            (JobKind::Steps(..), _) if !self.wants(job) => {}
            (JobKind::Steps(script, calculation), Answer::Outcome(result)) => {
                let run = SlowRun { calculation: calculation.clone(), result: Some(result) };
                self.cache.slow.set(*script, Some(run));
                self.cache.invalidate(vec![script.block()]);
                self.settle(Budget::QUICK);
            }
            (JobKind::Steps(script, _), _) => self.cache.slow.put_back(*script),
        }
    }

    /// Lets the blocks of a cancelled batch be handed out again.
    fn put_back(&mut self, batch: &Batch) {
        if batch.tasks.is_empty() || self.sources.get(batch.document).is_none() {
            return;
        }
        self.change_document(batch.document, |document| {
            for task in &batch.tasks {
                if let Some(block) = task.index_in(document) {
                    document.put_back(block);
                }
            }
        });
    }

    fn store_each<Fact>(
        &mut self,
        batch: &Batch,
        facts: impl Iterator<Item = Option<Fact>>,
        set: impl Fn(&mut Document, GridIndex, Fact),
    ) {
        if batch.tasks.is_empty() || self.sources.get(batch.document).is_none() {
            return;
        }
        let are_current: Vec<bool> =
            batch.tasks.iter().map(|task| self.is_current(batch, task)).collect();
        self.change_document(batch.document, |document| {
            for ((task, fact), is_current) in batch.tasks.iter().zip(facts).zip(are_current) {
                let Some(block) = task.index_in(document) else { continue };
                if is_current && let Some(fact) = fact {
                    set(document, GridIndex { block, grid: task.grid }, fact);
                }
                document.put_back(block);
            }
        });
    }
}

/// Counting diagnostics, which only the layer above can write.
impl Workspace {
    /// The open documents that have blocks to count again.
    pub fn outdated_documents(&self) -> impl Iterator<Item = DocumentId> {
        self.agenda.outdated.iter().copied()
    }

    /// For when the rules of counting have changed.
    pub fn outdate_tallies(&mut self, id: DocumentId) {
        self.change_document(id, |document| {
            (0..document.block_count()).for_each(|index| document.outdate_tally(index));
        });
    }

    /// Has `count` say how many diagnostics each block has that may have changed.
    pub fn retally(&mut self, id: DocumentId, count: impl Fn(&Self, usize) -> usize) {
        if !self.document(id).has_outdated_tallies() {
            return;
        }
        let outdated = self.change_document(id, Document::take_outdated_tallies);
        let counts: Vec<usize> = outdated.iter().map(|&index| count(self, index)).collect();
        self.change_document(id, |document| {
            for (index, count) in outdated.into_iter().zip(counts) {
                document.set_tally(index, count);
            }
        });
    }
}
