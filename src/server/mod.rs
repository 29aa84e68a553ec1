//! The language server. Only this layer knows LSP, tower-lsp, tokio and ropey.
//!
//! One thread reads the guarded input, one handles messages in order, and one works through
//! the background jobs. A request that may take long runs on a snapshot, on a thread of its own.

pub mod guard;

mod backend;
mod background;
mod capabilities;
mod client;
mod handlers;
mod parent;
mod publish;
mod state;
mod text;
mod watch;

use backend::Backend;
use client::Client;
use futures_util::FutureExt;
use guard::Message;
use state::Shared;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinSet;
use tower::Service;
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

/// The longest that a flood of edits may hold back their diagnostics.
const LONGEST_SILENCE: Duration = Duration::from_millis(100);
/// How long requests that are still running may take once the input has ended.
const LAST_ANSWERS: Duration = Duration::from_secs(2);

enum Event {
    Message(Message),
    /// Background work has results to show.
    Results,
    FilesChanged,
    End,
}

/// Serves on standard input and output until `exit`, or the end of the input.
pub fn run() -> std::io::Result<ExitCode> {
    let log =
        tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(tracing::Level::WARN);
    log.log_internal_errors(false).try_init().ok();
    let (events, inbox) = unbounded_channel();
    let shared = Arc::new(Shared::new(events.clone()));
    std::thread::Builder::new().name("input".into()).spawn(move || {
        let mut input = std::io::BufReader::with_capacity(64 << 10, std::io::stdin());
        while let Some(message) = guard::next_message(&mut input) {
            events.send(Event::Message(message)).ok();
        }
        events.send(Event::End).ok();
    })?;
    background::start(shared.clone())?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let was_shut_down = runtime.block_on(serve(&shared, inbox));
    runtime.shutdown_background();
    Ok(if was_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Says whether the client asked for a shutdown.
async fn serve(shared: &Arc<Shared>, mut inbox: UnboundedReceiver<Event>) -> bool {
    let (mut service, _socket) = backend::service(Backend(shared.clone()));
    let (mut running, mut last_published) = (JoinSet::new(), Instant::now());
    let publish = || catch_unwind(AssertUnwindSafe(|| publish::changes(shared))).ok();
    let mut has_news = false;
    while let Some(event) = inbox.recv().await {
        match event {
            Event::Message(Message::Call(call)) => {
                // An answer never overtakes the diagnostics of the edits before it.
                if call.id().is_some() && std::mem::take(&mut has_news) {
                    publish();
                }
                has_news |= call.id().is_none();
                dispatch(&mut service, call, &shared.client, &mut running);
            }
            Event::Message(Message::Answer(id, result)) => shared.client.answered(&id, result),
            Event::Message(Message::Unreadable(id, error)) => {
                shared.client.send(&Response::from_error(id, error))
            }
            Event::FilesChanged => {
                catch_unwind(AssertUnwindSafe(|| shared.lock().refresh_files(&shared.client))).ok();
                has_news = true;
            }
            Event::Results => has_news = true,
            Event::End => break,
        }
        if has_news && (inbox.is_empty() || last_published.elapsed() > LONGEST_SILENCE) {
            publish();
            (has_news, last_published) = (false, Instant::now());
        }
        while running.try_join_next().is_some() {}
    }
    publish();
    tokio::time::timeout(LAST_ANSWERS, running.join_all()).await.ok();
    shared.lock().is_shut_down
}

/// Runs a handler up to its first wait, so that messages take effect in the order they came.
/// A panic fails that one request.
fn dispatch(
    service: &mut LspService<Backend>,
    call: Request,
    client: &Arc<Client>,
    running: &mut JoinSet<()>,
) {
    let (id, client) = (call.id().cloned(), client.clone());
    client.note_spelling(&call);
    let handler = AssertUnwindSafe(service.call(call)).catch_unwind();
    let mut answer = Box::pin(async move {
        let failure = |id: Id| Response::from_error(id, Error::internal_error());
        let response =
            handler.await.map_or_else(|_panic| id.map(failure), |handled| handled.ok().flatten());
        response.inspect(|response| client.send(response));
    });
    if (&mut answer).now_or_never().is_none() {
        running.spawn(answer);
    }
}
