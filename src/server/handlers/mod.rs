//! Handlers decode a request, call a feature, and encode its result.

pub mod actions;
pub mod board;
pub mod commands;
pub mod editing;
pub mod lifecycle;
pub mod navigation;
pub mod typing;
pub mod views;

mod referring;

use super::state::{Shared, State};
use super::{Event, publish};
use std::sync::Arc;
use std::time::Duration;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};

/// LSP's "request failed", whose message an editor shows to its user.
fn refusal(message: impl Into<String>) -> Error {
    Error { code: ErrorCode::ServerError(-32803), message: message.into().into(), data: None }
}

fn outdated() -> Error {
    Error { message: "the text has changed since; ask again".into(), ..Error::content_modified() }
}

fn no_grid() -> Error {
    refusal("there is no grid at the cursor")
}

/// Runs work that may take long on a thread of its own.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_panic| Error::internal_error())
}

/// Waits for background work until `answer` has one.
async fn in_time<T>(shared: &Shared, mut answer: impl FnMut(&mut State) -> Option<T>) -> T {
    loop {
        let results = shared.has_results.notified();
        if let Some(answer) = answer(&mut shared.lock()) {
            return answer;
        }
        // This starts what is new. The work may also end without results, with its document.
        shared.events.send(Event::Results).ok();
        tokio::time::timeout(Duration::from_millis(200), results).await.ok();
    }
}

/// Returns once no background work is left, and all its diagnostics are out.
pub async fn idle(shared: &Arc<Shared>) {
    in_time(shared, |state| (state.workspace.backlog().1 == 0).then_some(())).await;
    publish::changes(shared);
}
