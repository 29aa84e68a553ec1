//! Tells the client how far the solving of a collection has come.

use super::error::Result;
use super::handle::Handle;
use super::state::State;
use crate::syntax::counted;
use std::pin::pin;
use std::time::Duration;
use tokio::time::timeout;
use tower_lsp::lsp_types::notification::Progress;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::{self as lsp, WorkDoneProgress};

/// How often progress is shown.
const INTERVAL: Duration = Duration::from_millis(200);
/// Fewer grids than this get a report only if they turn out to be slow.
const MANY_GRIDS: usize = 500;

/// Reports on each spell of work, for as long as the server runs.
pub async fn report(server: Handle) -> Result<()> {
    for number in 0_u64.. {
        let total = server.ask_when(|state| unsolved(state) > 0, |state| unsolved(state)).await?;
        report_spell(&server, format!("sudoku-solving-{number}"), total).await?;
    }
    Ok(())
}

fn unsolved(state: &State) -> usize {
    state.workspace.backlog().verdicts
}

/// Returns when all is solved, and the last verdicts have gone out.
async fn report_spell(server: &Handle, token: String, mut total: usize) -> Result<()> {
    let mut all_solved = pin!(server.ask_when(|state| unsolved(state) == 0, |_| ()));
    if total < MANY_GRIDS && timeout(INTERVAL, &mut all_solved).await.is_ok() {
        return Ok(());
    }
    let token = lsp::NumberOrString::String(token);
    let create = lsp::WorkDoneProgressCreateParams { token: token.clone() };
    if server.client.request::<WorkDoneProgressCreate>(create).await.is_err() {
        return all_solved.await;
    }
    let send = |progress| {
        let value = lsp::ProgressParamsValue::WorkDone(progress);
        server.client.notify::<Progress>(lsp::ProgressParams { token: token.clone(), value });
    };
    send(WorkDoneProgress::Begin(lsp::WorkDoneProgressBegin {
        title: "Solving".into(),
        percentage: Some(0),
        ..Default::default()
    }));
    let mut last_shown = 0;
    loop {
        let left = server.ask(|state| unsolved(state)).await?;
        total = total.max(left);
        if left > 0 && left != last_shown {
            last_shown = left;
            send(WorkDoneProgress::Report(lsp::WorkDoneProgressReport {
                message: Some(format!("{} to go", counted(left, "grid"))),
                percentage: Some((100 - left * 100 / total) as u32),
                cancellable: None,
            }));
        }
        if timeout(INTERVAL, &mut all_solved).await.is_ok() {
            send(WorkDoneProgress::End(Default::default()));
            return Ok(());
        }
    }
}
