//! How handlers reach the state: they send the main loop errands, which it runs in order.
//!
//! An errand must be quick, since keystrokes wait behind it. For more, it takes an entry or a
//! snapshot, which the handler works on [`aside`].

use super::client::Client;
use super::documents::Open;
use super::error::{RequestError, Result};
use super::state::State;
use crate::sudoku::Budget;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tower_lsp::lsp_types::Url;

pub struct Errand {
    /// Until this holds, it waits, and lets others pass.
    pub is_due: fn(&State) -> bool,
    pub run: Box<dyn FnOnce(&mut State) + Send>,
    /// If so, the news go out before its handler goes on.
    pub is_awaited: bool,
}

#[derive(Clone)]
pub struct Handle {
    errands: UnboundedSender<Errand>,
    pub client: Arc<Client>,
}

impl Handle {
    pub fn channel(client: Arc<Client>) -> (Self, UnboundedReceiver<Errand>) {
        let (errands, received) = unbounded_channel();
        (Self { errands, client }, received)
    }

    /// Changes the state, before any later message is handled.
    pub fn tell(&self, change: impl FnOnce(&mut State) + Send + 'static) {
        self.errands
            .send(Errand { is_due: |_| true, run: Box::new(change), is_awaited: false })
            .ok();
    }

    pub async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Result<T> {
        self.ask_when(|_| true, question).await
    }

    pub async fn ask_when<T: Send + 'static>(
        &self,
        is_due: fn(&State) -> bool,
        question: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let run = Box::new(move |state: &mut State| {
            // A request that was cancelled while it waited needs no answer.
            if !answer.is_closed() {
                answer.send(question(state)).ok();
            }
        });
        self.errands.send(Errand { is_due, run, is_awaited: true }).ok();
        answered.await.map_err(|_dropped| RequestError::Panicked)
    }

    /// For a question on a document that follows references: waits for the large files that are
    /// still being read. Its positions would mean other places if the document changed meanwhile.
    pub async fn ask_with_files<T: Send + 'static>(
        &self,
        uri: Url,
        question: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Result<T> {
        let first_try =
            self.ask(move |state| match state.documents.analysed(&uri).map(Open::edition) {
                Some(edition) if state.workspace.lacks_files() => {
                    ControlFlow::Continue((edition, question))
                }
                _ => ControlFlow::Break(question(state)),
            });
        let (edition, question) = match first_try.await? {
            ControlFlow::Break(answer) => return Ok(answer),
            ControlFlow::Continue(put_off) => put_off,
        };
        let second_try = move |state: &mut State| {
            state.documents.unchanged(edition)?;
            Ok(question(state))
        };
        self.ask_when(|state| !state.workspace.lacks_files(), second_try).await?
    }
}

/// Runs work that may take long on a thread of its own. Its budget ends when the request is
/// cancelled, since that drops the future.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce(Budget) -> T + Send + 'static,
) -> Result<T> {
    let cancelled = Arc::new(AtomicBool::new(false));
    let _guard = CancelOnDrop(cancelled.clone());
    let running = tokio::task::spawn_blocking(move || work(Budget::until(&cancelled)));
    running.await.map_err(|_panic| RequestError::Panicked)
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
