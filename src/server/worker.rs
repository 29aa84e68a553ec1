//! The threads that do the workspace's slow work: its jobs, and reading large files.

use super::event::{Event, Events};
use crate::analysis::{DocumentId, FileRequest, Job, Workspace};
use crate::disk::Disk;
use crate::sudoku::Budget;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

/// With one in reserve, the thread goes on while the main loop stores a result.
const MOST_UNDER_WAY: usize = 2;

/// Makes the next job panic, for the tests of that fault.
pub static SABOTAGED: AtomicBool = AtomicBool::new(false);

pub struct Worker {
    queue: mpsc::Sender<Arc<Assignment>>,
    /// Oldest first, which is the order in which they end.
    under_way: VecDeque<Arc<Assignment>>,
    events: Events,
}

pub struct Assignment {
    pub job: Job,
    cancelled: AtomicBool,
}

impl Worker {
    pub fn start(events: Events) -> std::io::Result<Self> {
        let (queue, assignments) = mpsc::channel::<Arc<Assignment>>();
        let results = events.clone();
        let work = move || {
            for assignment in assignments {
                let Assignment { job, cancelled } = &*assignment;
                let result = catch_unwind(AssertUnwindSafe(|| {
                    assert!(
                        !SABOTAGED.swap(false, Ordering::Relaxed),
                        "a test asked for this panic"
                    );
                    job.run(Budget::until(cancelled))
                }));
                results.send(Event::JobDone(result.unwrap_or_else(|_panic| job.give_up())));
            }
        };
        std::thread::Builder::new().name("jobs".into()).spawn(work)?;
        Ok(Self { queue, under_way: VecDeque::new(), events })
    }

    /// Cancels the jobs that are no longer of use, and starts the most urgent ones.
    pub fn attend(&mut self, workspace: &mut Workspace, active: Option<DocumentId>) {
        for assignment in
            self.under_way.iter().filter(|assignment| !workspace.wants(&assignment.job))
        {
            assignment.cancelled.store(true, Ordering::Relaxed);
        }
        while self.has_room()
            && let Some(job) = workspace.take_job(active)
        {
            let assignment = Arc::new(Assignment { job, cancelled: AtomicBool::new(false) });
            self.queue.send(assignment.clone()).ok();
            self.under_way.push_back(assignment);
        }
    }

    /// By the end of a long job, another may be the most urgent.
    fn has_room(&self) -> bool {
        self.under_way.len() < MOST_UNDER_WAY
            && !self.under_way.iter().any(|assignment| assignment.job.may_take_long())
    }

    /// The job that an [`Event::JobDone`] is about.
    pub fn take_finished(&mut self) -> Option<Arc<Assignment>> {
        self.under_way.pop_front()
    }

    /// Not on the thread of the jobs, where they might wait for seconds.
    pub fn read_files(&self, requests: Vec<FileRequest>) {
        if requests.is_empty() {
            return;
        }
        let events = self.events.clone();
        let read = |request: &FileRequest| {
            catch_unwind(|| request.read(&Disk)).unwrap_or_else(|_panic| request.give_up())
        };
        tokio::task::spawn_blocking(move || {
            events.send(Event::FilesRead(requests.iter().map(read).collect()))
        });
    }
}
