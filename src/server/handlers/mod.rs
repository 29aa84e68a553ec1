//! Handlers decode a request, call a feature, and encode its result.

pub mod actions;
pub mod board;
pub mod commands;
pub mod editing;
pub mod lifecycle;
pub mod navigation;
pub mod views;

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
