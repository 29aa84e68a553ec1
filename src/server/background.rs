//! The thread that works through the workspace's jobs, and the report of its progress.

use super::Event;
use super::state::{Shared, State};
use crate::analysis::Workspace;
use crate::sudoku::Budget;
use crate::syntax::counted;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};
use tower_lsp::lsp_types::notification::Progress;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::{self as lsp, WorkDoneProgress};

/// How often results and progress are shown while there is more to do.
const INTERVAL: Duration = Duration::from_millis(200);
/// Fewer grids than this get a progress report only if they turn out to be slow.
const MANY_GRIDS: usize = 500;

/// Makes the next job panic, for the tests of that fault.
pub static SABOTAGED: AtomicBool = AtomicBool::new(false);

/// The job that is being worked on.
pub struct Running {
    is_wanted: Box<dyn Fn(&Workspace) -> bool + Send>,
    cancelled: Arc<AtomicBool>,
}

pub fn start(shared: Arc<Shared>) -> std::io::Result<()> {
    let work = move || {
        loop {
            catch_unwind(AssertUnwindSafe(|| work_through_backlog(&shared))).ok();
        }
    };
    std::thread::Builder::new().name("background".into()).spawn(work).map(drop)
}

/// Waits for jobs, and returns when they are all done.
fn work_through_backlog(shared: &Shared) {
    let mut state = shared
        .has_work
        .wait_while(shared.lock(), |state| state.workspace.backlog().1 == 0)
        .unwrap_or_else(PoisonError::into_inner);
    let mut last_shown = Instant::now();
    while let Some(job) = state.workspace.next_job(state.active) {
        let cancelled = Arc::new(AtomicBool::new(false));
        state.running =
            Some(Running { is_wanted: Box::new(job.watch()), cancelled: cancelled.clone() });
        drop(state);
        let done = catch_unwind(AssertUnwindSafe(|| {
            assert!(!SABOTAGED.swap(false, Ordering::Relaxed), "a test asked for this panic");
            job.run(Budget::until(&cancelled))
        }));
        state = shared.lock();
        state.running = None;
        let waited = state.workspace.backlog().0;
        let is_final = done.is_err() || !cancelled.load(Ordering::Relaxed);
        state.workspace.store(&job, done.unwrap_or_else(|_panic| job.give_up()), is_final);
        let (verdicts, all) = state.workspace.backlog();
        let has_all_verdicts = waited > 0 && verdicts == 0;
        if has_all_verdicts || all == 0 || last_shown.elapsed() > INTERVAL {
            state.views_are_outdated |= has_all_verdicts || job.is_large();
            // Boards ask again when diagnostics arrive, and a large grid's verdict comes late.
            let active = state.active;
            for open in state.documents.values_mut() {
                open.must_publish |= job.is_large() && Some(open.id) == active;
            }
            shared.has_results.notify_waiters();
            shared.events.send(Event::Results).ok();
            last_shown = Instant::now();
        }
    }
}

/// After a change: drops the running job if its grid is gone, and starts what is new.
pub fn attend(shared: &Arc<Shared>, state: &mut State) {
    if let Some(running) =
        state.running.as_ref().filter(|running| !(running.is_wanted)(&state.workspace))
    {
        running.cancelled.store(true, Ordering::Relaxed);
    }
    let (verdicts, all) = state.workspace.backlog();
    if all > 0 && state.running.is_none() {
        shared.has_work.notify_one();
    }
    if verdicts > 0
        && state.abilities.progress
        && !std::mem::replace(&mut state.shows_progress, true)
    {
        let shared = shared.clone();
        tokio::spawn(async move {
            report_progress(&shared, verdicts).await;
            shared.lock().shows_progress = false;
        });
    }
}

async fn report_progress(shared: &Arc<Shared>, mut total: usize) {
    static REPORTS: AtomicU64 = AtomicU64::new(0);
    let waiting = || shared.lock().workspace.backlog().0;
    if total < MANY_GRIDS {
        tokio::time::sleep(INTERVAL).await;
        if waiting() == 0 {
            return;
        }
    }
    let token = lsp::NumberOrString::String(format!(
        "sudoku-solving-{}",
        REPORTS.fetch_add(1, Ordering::Relaxed)
    ));
    if shared
        .client
        .request::<WorkDoneProgressCreate>(lsp::WorkDoneProgressCreateParams {
            token: token.clone(),
        })
        .await
        .is_err()
    {
        return;
    }
    let send = |progress| {
        shared.client.notify::<Progress>(lsp::ProgressParams {
            token: token.clone(),
            value: lsp::ProgressParamsValue::WorkDone(progress),
        })
    };
    send(WorkDoneProgress::Begin(lsp::WorkDoneProgressBegin {
        title: "Solving".into(),
        percentage: Some(0),
        ..Default::default()
    }));
    loop {
        let results = shared.has_results.notified();
        let left = waiting();
        if left == 0 {
            break;
        }
        total = total.max(left);
        let (message, percentage) =
            (format!("{} to go", counted(left, "grid")), (100 - left * 100 / total) as u32);
        send(WorkDoneProgress::Report(lsp::WorkDoneProgressReport {
            message: Some(message),
            percentage: Some(percentage),
            cancellable: None,
        }));
        tokio::time::timeout(INTERVAL * 5, results).await.ok();
    }
    // The last verdicts go out before the word that they are all there.
    super::publish::changes(shared);
    send(WorkDoneProgress::End(Default::default()));
}
