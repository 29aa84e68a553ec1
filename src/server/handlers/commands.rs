//! The commands: apply steps, give a hint, add a new puzzle.

use super::{aside, in_time, no_grid, outdated, refusal};
use crate::analysis::program::Program;
use crate::analysis::{DocumentId, Entry, Workspace};
use crate::features::hint::{Hint, Next};
use crate::features::{actions, change};
use crate::server::state::{Shared, State};
use crate::server::{Event, publish};
use crate::sudoku::Budget;
use crate::syntax::{Edit, step_parser};
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

pub const APPLY: &str = "sudoku.apply";
pub const HINT: &str = "sudoku.hint";
pub const GENERATE: &str = "sudoku.generate";
pub const ALL: [&str; 3] = [APPLY, HINT, GENERATE];

#[derive(Serialize, Deserialize)]
struct Argument {
    uri: Url,
    position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<String>,
    version: Option<i32>,
}

pub fn command(
    title: &str,
    name: &str,
    uri: &Url,
    version: i32,
    position: Position,
    steps: Option<String>,
) -> Command {
    let argument = serde_json::to_value(Argument {
        uri: uri.clone(),
        position,
        steps,
        version: Some(version),
    });
    Command::new(title.into(), name.into(), Some(argument.into_iter().collect()))
}

/// Resolves steps as if they stood in the document, and waits for the recipes that they need.
pub async fn program(shared: &Shared, id: DocumentId, steps: &str) -> Result<Program> {
    let steps = step_parser::steps(steps).map_err(refusal)?;
    if steps.is_empty() {
        return Err(refusal("there are no steps to apply"));
    }
    let resolve = |State { workspace, .. }: &mut State| {
        if !workspace.open_documents().any(|open| open == id) {
            return Some(Err(outdated()));
        }
        if workspace.refresh_files() {
            workspace.settle(Budget::QUICK);
            shared.events.send(Event::Results).ok();
        }
        let folder = workspace.folder(id).map(Path::to_owned);
        let program = workspace.program(id, folder.as_deref(), &steps, Budget::QUICK);
        let waits = program.as_ref().is_err_and(|reason| reason == Workspace::STILL_COMPUTED);
        (!waits).then(|| program.map_err(refusal))
    };
    in_time(shared, resolve).await
}

/// The document as it was when a command started.
struct Target {
    uri: Url,
    id: DocumentId,
    version: i32,
    offset: usize,
    entry: Option<Entry>,
}

impl Target {
    fn edit(&self, shared: &Shared, label: &str, edits: Vec<Edit>) -> Result<()> {
        let state = shared.lock();
        state
            .analysed(&self.uri)
            .filter(|open| open.version == self.version && open.id == self.id)
            .ok_or_else(outdated)?;
        let edit = state.workspace_edit([(self.id, edits)]);
        drop(shared.client.request::<request::ApplyWorkspaceEdit>(ApplyWorkspaceEditParams {
            label: Some(label.into()),
            edit,
        }));
        Ok(())
    }
}

pub async fn execute(shared: &Arc<Shared>, params: ExecuteCommandParams) -> Result<()> {
    // The lens that only tells has this command.
    if params.command.is_empty() {
        return Ok(());
    }
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    let Argument { uri, position, steps, version } =
        serde_json::from_value(argument).map_err(|error| {
            Error::invalid_params(format!("the argument must be {{uri, position, steps}}: {error}"))
        })?;
    let target = {
        let mut state = shared.lock();
        let (id, offset, _) =
            state.locate(&uri, position).ok_or_else(|| refusal("the document is not open"))?;
        let current = state.documents[&uri].version;
        if version.is_some_and(|version| version != current) {
            return Err(outdated());
        }
        Target { entry: state.workspace.entry_at(id, offset), uri, id, version: current, offset }
    };
    match params.command.as_str() {
        APPLY => apply(shared, &target, &steps.unwrap_or_default()).await,
        HINT => hint(shared, &target).await,
        GENERATE => generate(shared, &target).await,
        _ => Err(Error::invalid_params(format!("the commands are {}", ALL.join(", ")))),
    }
}

async fn apply(shared: &Shared, target: &Target, steps: &str) -> Result<()> {
    let program = program(shared, target.id, steps).await?;
    let entry = target.entry.clone().ok_or_else(no_grid)?;
    let (edits, outcome) =
        aside(move || change::apply(&entry, &program, Budget::FULL)).await?.map_err(refusal)?;
    let report = outcome
        .fill_report()
        .or_else(|| edits.is_empty().then(|| "these steps change nothing".into()));
    if !edits.is_empty() {
        target.edit(shared, steps, edits)?;
    }
    report
        .into_iter()
        .for_each(|report| shared.client.show(MessageType::INFO, format!("Sudoku: {report}")));
    Ok(())
}

async fn hint(shared: &Arc<Shared>, target: &Target) -> Result<()> {
    let entry = target.entry.clone().ok_or_else(no_grid)?;
    let shown = shared.lock().analysed(&target.uri).and_then(|open| Some(open.hint.clone()?.0));
    match aside(move || Hint::advance(shown, &entry)).await?.map_err(refusal)? {
        Next::Write(edits) => target.edit(shared, "Hint", edits),
        Next::Solved => {
            shared.client.show(MessageType::INFO, "This grid is solved.".into());
            Ok(())
        }
        Next::Show(hint) => {
            let message = hint.message();
            let mut state = shared.lock();
            let open = state
                .documents
                .get_mut(&target.uri)
                .filter(|open| open.version == target.version && open.id == target.id)
                .ok_or_else(outdated)?;
            (open.hint, open.must_publish) = (Some((hint, target.offset)), true);
            drop(state);
            publish::changes(shared);
            shared.client.show(MessageType::INFO, message);
            Ok(())
        }
    }
}

async fn generate(shared: &Shared, target: &Target) -> Result<()> {
    let search = {
        let state = shared.lock();
        actions::new_puzzle(
            state.workspace.document(target.id),
            target.entry.clone(),
            target.offset,
            &state.documents[&target.uri].settings,
        )
    };
    let edit = aside(move || search(RandomState::new().hash_one(()))).await?.map_err(refusal)?;
    target.edit(shared, "New puzzle", vec![edit])
}
