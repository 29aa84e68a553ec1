//! The one owner of the state. It takes events and errands one at a time, and never waits for
//! the client, a search or a large file.

use super::backend::{self, Backend};
use super::client::Client;
use super::event::{Event, Events};
use super::guard::Message;
use super::handle::{Errand, Handle};
use super::output::Output;
use super::publish;
use super::state::State;
use super::watch::Watcher;
use super::worker::Worker;
use crate::analysis::JobResult;
use futures_util::future::LocalBoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::mpsc::UnboundedReceiver;
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Request, Response};

/// The longest that a flood of edits may hold back their diagnostics.
const LONGEST_SILENCE: Duration = Duration::from_millis(100);
/// How often the results of jobs are shown while there are more to come.
const RESULTS_INTERVAL: Duration = Duration::from_millis(200);
/// How long requests that are still running may take once the input has ended.
const LAST_ANSWERS: Duration = Duration::from_secs(2);

pub struct MainLoop {
    state: State,
    inbox: UnboundedReceiver<Event>,
    errands: UnboundedReceiver<Errand>,
    /// The errands that are not due yet.
    parked: Vec<Errand>,
    service: LspService<Backend>,
    /// Those of the requests that have no answer yet.
    handlers: FuturesUnordered<LocalBoxFuture<'static, ()>>,
    worker: Worker,
    watcher: Watcher,
    events: Events,
    last_report: Instant,
    has_input: bool,
}

impl MainLoop {
    pub fn new(events: Events, inbox: UnboundedReceiver<Event>) -> std::io::Result<Self> {
        let client = Arc::new(Client::new(Output::start()?));
        let (handle, errands) = Handle::channel(client.clone());
        Ok(Self {
            state: State::new(client),
            inbox,
            errands,
            parked: Vec::new(),
            service: backend::service(handle),
            handlers: FuturesUnordered::new(),
            worker: Worker::start(events.clone())?,
            watcher: Watcher::new(events.clone()),
            events,
            last_report: Instant::now(),
            has_input: true,
        })
    }

    /// Says whether the client asked for a shutdown.
    pub async fn serve(mut self) -> bool {
        while self.has_input {
            self.turn().await;
        }
        self.report_news();
        let last_answers = async {
            while !self.handlers.is_empty() {
                self.turn().await;
            }
        };
        tokio::time::timeout(LAST_ANSWERS, last_answers).await.ok();
        self.state.client.flush();
        self.state.is_shut_down
    }

    async fn turn(&mut self) {
        // What earlier messages have started comes before the next message.
        tokio::select! {
            biased;
            Some(errand) = self.errands.recv() => self.take_errand(errand),
            Some(()) = self.handlers.next() => {}
            Some(event) = self.inbox.recv() => self.guarded(|this| this.take_event(event)),
        }
        while let Ok(errand) = self.errands.try_recv() {
            self.take_errand(errand);
        }
        if self.state.news.any
            && (self.inbox.is_empty() || self.last_report.elapsed() > LONGEST_SILENCE)
        {
            self.report_news();
        }
        while let Some(due) = self.parked.iter().position(|errand| (errand.is_due)(&self.state)) {
            let errand = self.parked.remove(due);
            self.take_errand(errand);
        }
    }

    /// A panic is logged, and fails only what was being done.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        catch_unwind(AssertUnwindSafe(|| work(self))).ok();
    }

    fn take_errand(&mut self, errand: Errand) {
        if !(errand.is_due)(&self.state) {
            return self.parked.push(errand);
        }
        self.guarded(|this| (errand.run)(&mut this.state));
        if errand.is_awaited {
            self.report_news();
        }
    }

    fn take_event(&mut self, event: Event) {
        match event {
            Event::Message(Message::Call(call)) => self.dispatch(call),
            Event::Message(Message::Answer(id, result)) => self.state.client.answered(&id, result),
            Event::Message(Message::Unreadable(id, error)) => {
                self.state.client.send(&Response::from_error(id, error))
            }
            Event::EndOfInput => self.has_input = false,
            Event::JobDone(result) => self.take_result(result),
            Event::Refined(changed) => {
                let State { refiner, news, .. } = &mut self.state;
                refiner.finish();
                news.any = true;
                if let Some(id) = changed {
                    // Boards ask again when diagnostics arrive.
                    news.publish(id);
                    news.outdate_views();
                }
            }
            Event::FilesRead(files) => {
                for file in files {
                    self.state.workspace.add_file(file);
                }
                self.state.settle();
                self.state.news.outdate_views();
            }
            Event::Disk(event) => self.state.news.any |= self.watcher.hear(event),
        }
    }

    fn dispatch(&mut self, call: Request) {
        // An answer never overtakes the diagnostics of the edits before it.
        if call.id().is_some() {
            self.report_news();
        }
        let client = self.state.client.clone();
        client.note_spelling(&call);
        let answer = backend::answer(&mut self.service, call);
        let mut handler = Box::pin(async move {
            if let Some(response) = answer.await {
                client.send(&response);
            }
        });
        // It runs up to its first wait at once, so that errands come in the order of messages.
        if (&mut handler).now_or_never().is_none() {
            self.handlers.push(handler);
        }
    }

    fn take_result(&mut self, result: JobResult) {
        let Some(finished) = self.worker.take_finished() else { return };
        let State { workspace, news, active, .. } = &mut self.state;
        let before = workspace.backlog();
        workspace.store(&finished.job, result);
        self.worker.attend(workspace, *active);
        let after = workspace.backlog();
        if before.verdicts > 0 && after.verdicts == 0 {
            news.outdate_views();
        }
        // Boards ask again when diagnostics arrive, and a large grid's verdict comes late.
        if let Some(id) = finished.job.solves_large_grid_in() {
            news.to_publish.insert(id);
            news.views_are_outdated = true;
        }
        news.any |= after.is_empty() || self.last_report.elapsed() > RESULTS_INTERVAL;
    }

    /// Acts on all that has changed: starts work, and tells the client.
    fn report_news(&mut self) {
        if !self.state.news.any {
            return;
        }
        self.guarded(|Self { state, watcher, .. }| watcher.update(state));
        self.guarded(|Self { state, worker, events, .. }| {
            // First, so that searching and publishing go on side by side.
            worker.read_files(state.workspace.take_file_requests());
            worker.attend(&mut state.workspace, state.active);
            publish::news(state);
            state.refiner.attend(events);
        });
        self.state.news.any = false;
        self.last_report = Instant::now();
    }
}
