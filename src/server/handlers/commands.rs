//! The commands: apply steps, give a hint, add a puzzle or an attempt, move the cursor.

use super::{aside, in_time, no_grid, outdated, referring, refusal};
use crate::analysis::program::Program;
use crate::analysis::{DocumentId, Entry, Workspace};
use crate::features::actions;
use crate::features::change::{self, Change};
use crate::features::hint::{Hint, Next};
use crate::features::new_grid::Site;
use crate::features::sequel::Sequel;
use crate::server::state::{Shared, State};
use crate::server::{Event, publish};
use crate::sudoku::Budget;
use crate::syntax::steps;
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

pub const APPLY: &str = "sudoku.apply";
pub const HINT: &str = "sudoku.hint";
pub const GENERATE: &str = "sudoku.generate";
const ATTEMPT: &str = "sudoku.attempt";
const GO_TO: &str = "sudoku.goTo";
pub const ALL: [&str; 5] = [APPLY, HINT, GENERATE, ATTEMPT, GO_TO];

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

/// The command that moves the cursor, for after an action's edit.
pub fn go_to(uri: &Url, position: Position) -> Command {
    let argument = serde_json::json!({ "uri": uri, "position": position });
    Command::new("Go to the new grid".into(), GO_TO.into(), Some(vec![argument]))
}

/// Where the cursor belongs after a change, if it should move and the client can move it.
pub fn new_cursor(state: &State, uri: &Url, change: &Change) -> Option<Position> {
    let Some(Sequel::NewGrid { cursor, .. }) = change.sequel else { return None };
    let mut text = state.analysed(uri).filter(|_| state.abilities.moves_cursor)?.text.clone();
    text.apply(change.edits.clone());
    Some(text.position(cursor))
}

/// Returns once the cursor is there, so that a client which waits can send its next key.
async fn move_cursor(shared: &Shared, uri: Url, position: Position) {
    let selection = Some(Range::new(position, position));
    let params = ShowDocumentParams { uri, external: None, take_focus: Some(false), selection };
    shared.client.request::<request::ShowDocument>(params).await.ok();
}

/// Resolves steps as if they stood in the document, and waits for the recipes that they need.
pub async fn program(shared: &Shared, id: DocumentId, steps: &str) -> Result<Program> {
    let steps = steps::parse(steps).map_err(|error| refusal(error.to_string()))?;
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
    async fn edit(&self, shared: &Shared, label: &str, change: Change) -> Result<()> {
        let cursor = {
            let state = shared.lock();
            state
                .analysed(&self.uri)
                .filter(|open| open.version == self.version && open.id == self.id)
                .ok_or_else(outdated)?;
            new_cursor(&state, &self.uri, &change)
        };
        let edit = referring::whole_edit(shared, &self.uri, change).await?;
        let params = ApplyWorkspaceEditParams { label: Some(label.into()), edit };
        let answer = shared.client.request::<request::ApplyWorkspaceEdit>(params);
        if let Some(cursor) = cursor
            && answer.await.is_ok_and(|answer| answer["applied"] == true)
        {
            move_cursor(shared, self.uri.clone(), cursor).await;
        }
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
    if params.command == GO_TO {
        move_cursor(shared, uri, position).await;
        return Ok(());
    }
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
        ATTEMPT => attempt(shared, &target).await,
        _ => Err(Error::invalid_params(format!("the commands are {}", ALL.join(", ")))),
    }
}

async fn apply(shared: &Shared, target: &Target, steps: &str) -> Result<()> {
    let program = program(shared, target.id, steps).await?;
    let entry = target.entry.clone().ok_or_else(no_grid)?;
    let (change, outcome) =
        aside(move || change::apply(&entry, &program, Budget::FULL)).await?.map_err(refusal)?;
    let report = outcome
        .fill_report()
        .or_else(|| change.edits.is_empty().then(|| "these steps change nothing".into()));
    if !change.edits.is_empty() {
        target.edit(shared, steps, change).await?;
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
        Next::Write(edits) => target.edit(shared, "Hint", edits.into()).await,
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
    let site = {
        let state = shared.lock();
        Site::at(&state.workspace, target.id, target.offset, &state.documents[&target.uri].settings)
    };
    let seed = RandomState::new().hash_one(());
    let change = aside(move || site.new_puzzle(seed)).await?.map_err(refusal)?;
    target.edit(shared, "New puzzle", change).await
}

async fn attempt(shared: &Shared, target: &Target) -> Result<()> {
    let entry = target.entry.as_ref().ok_or_else(no_grid)?;
    let change = actions::start_solving(&shared.lock().workspace, entry).map_err(refusal)?;
    target.edit(shared, "Start solving", change).await
}
