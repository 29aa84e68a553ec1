//! Runs the commands: apply steps, give a hint, add a puzzle or an attempt, and so on.

use super::command_names::{Argument, CommandName};
use super::editing::{self, Proposal};
use super::{actions, sharing, steps};
use crate::analysis::Entry;
use crate::features::actions::start_solving;
use crate::features::change::{self, Change};
use crate::features::hint::{Hint, Next};
use crate::features::new_grid::Site;
use crate::features::{Refusal, lens, phrases};
use crate::server::documents::{Edition, ShownHint};
use crate::server::error::{RequestError, Result};
use crate::server::handle::{Handle, aside};
use crate::server::state::State;
use crate::server::view::Cursor;
use std::hash::{BuildHasher, RandomState};
use tower_lsp::lsp_types::ExecuteCommandParams;

pub async fn execute(server: &Handle, params: ExecuteCommandParams) -> Result<()> {
    // Clients that were written for a lens without a command may still send this.
    if params.command.is_empty() {
        return Ok(());
    }
    let name = CommandName::ALL.into_iter().find(|name| name.as_str() == params.command);
    let name = name.ok_or_else(|| {
        RequestError::UnknownCommand(CommandName::ALL.map(CommandName::as_str).into())
    })?;
    let given = params.arguments.into_iter().next().unwrap_or_default();
    let argument =
        || serde_json::from_value::<Argument>(given.clone()).map_err(RequestError::BadArgument);
    match name {
        CommandName::Apply => apply(server, argument()?).await,
        CommandName::Hint => hint(server, argument()?).await,
        CommandName::Generate => generate(server, argument()?).await,
        CommandName::Attempt => attempt(server, argument()?).await,
        CommandName::GoTo => go_to(server, argument()?).await,
        CommandName::Describe => describe(server, argument()?).await,
        CommandName::OpenLink => {
            sharing::open(server, with_rules(server, argument()?).await?).await
        }
        CommandName::CopyLink => {
            sharing::copy(server, with_rules(server, argument()?).await?).await
        }
        CommandName::Act => actions::act(server, given).await,
    }
}

/// Where a command is to run, unless its document has changed.
fn cursor<'a>(state: &'a mut State, argument: &Argument) -> Result<Cursor<'a>> {
    let cursor = state.cursor(&argument.uri, argument.position).ok_or(RequestError::NotOpen)?;
    if argument.version.is_some_and(|version| version != cursor.open.version) {
        return Err(RequestError::Outdated);
    }
    Ok(cursor)
}

fn entry(cursor: Cursor) -> Result<Entry> {
    Ok(cursor.entry().ok_or(Refusal::NoGrid)?)
}

/// The entry, once the files are read from which it may inherit rules.
async fn with_rules(server: &Handle, argument: Argument) -> Result<Entry> {
    server
        .ask_with_files(argument.uri.clone(), move |state| entry(cursor(state, &argument)?))
        .await?
}

async fn propose(server: &Handle, edition: Edition, label: &str, change: Change) -> Result<()> {
    editing::propose(server, Proposal { edition, label: label.into(), change, report: None }).await
}

async fn apply(server: &Handle, argument: Argument) -> Result<()> {
    let label = argument.steps.clone().unwrap_or_default();
    let found = server.ask(move |state| -> Result<_> {
        let cursor = cursor(state, &argument)?;
        Ok((cursor.open.edition(), cursor.entry(), state.snapshot()))
    });
    let (edition, entry, snapshot) = found.await??;
    let steps = label.clone();
    let applied = aside(move |budget| {
        let program = steps::program(snapshot, edition.document, &steps, budget)?;
        change::apply(&entry.ok_or(Refusal::NoGrid)?, &program, budget)
    });
    let (change, outcome) = applied.await??;
    let report = Some(phrases::reports(&outcome).join(" ")).filter(|report| !report.is_empty());
    if change.edits.is_empty() {
        server.client.inform(format!(
            "Sudoku: {}",
            report.as_deref().unwrap_or("these steps change nothing")
        ));
        return Ok(());
    }
    editing::propose(server, Proposal { edition, label, change, report }).await
}

async fn hint(server: &Handle, argument: Argument) -> Result<()> {
    let found = server.ask_with_files(argument.uri.clone(), move |state| -> Result<_> {
        let cursor = cursor(state, &argument)?;
        Ok((cursor.open.edition(), cursor.offset, entry(cursor)?, cursor.open.hint().cloned()))
    });
    let (edition, offset, entry, shown) = found.await??;
    match aside(move |budget| Hint::advance(shown, &entry, budget)).await?? {
        Next::Write(edits) => return propose(server, edition, "Hint", edits.into()).await,
        Next::Solved => server.client.inform("This grid is solved."),
        Next::Show(hint) => {
            let message = hint.message();
            server
                .ask(move |state| show_hint(state, edition, ShownHint { hint, offset }))
                .await??;
            server.client.inform(message);
        }
    }
    Ok(())
}

fn show_hint(state: &mut State, edition: Edition, hint: ShownHint) -> Result<()> {
    state.documents.unchanged(edition)?;
    state.set_hint(edition.document, Some(hint));
    Ok(())
}

async fn generate(server: &Handle, argument: Argument) -> Result<()> {
    let found = server.ask(move |state| -> Result<_> {
        let Cursor { view, open, offset } = cursor(state, &argument)?;
        Ok((open.edition(), Site::at(view.workspace, open.id, offset, &open.settings)))
    });
    let (edition, site) = found.await??;
    let seed = RandomState::new().hash_one(());
    let change = aside(move |budget| site.new_puzzle(seed, budget)).await??;
    propose(server, edition, "New puzzle", change).await
}

async fn attempt(server: &Handle, argument: Argument) -> Result<()> {
    let started = server.ask_with_files(argument.uri.clone(), move |state| -> Result<_> {
        let cursor = cursor(state, &argument)?;
        Ok((cursor.open.edition(), start_solving(cursor.view.workspace, &entry(cursor)?)?))
    });
    let (edition, change) = started.await??;
    propose(server, edition, "Start solving", change).await
}

async fn go_to(server: &Handle, Argument { uri, position, .. }: Argument) -> Result<()> {
    if server.ask(|state| state.abilities.shows_documents).await? {
        editing::move_cursor(server, uri, position).await;
    }
    Ok(())
}

/// Says in a message what the grid's lens says.
async fn describe(server: &Handle, argument: Argument) -> Result<()> {
    let entry = server.ask(move |state| entry(cursor(state, &argument)?)).await??;
    let summary = aside(move |_| format!("{}: {}", entry.title(), lens::summary(&entry))).await?;
    server.client.inform(summary);
    Ok(())
}
