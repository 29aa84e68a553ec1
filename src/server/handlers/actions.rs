//! Code actions, in the best form that the client takes.
//!
//! Where it can resolve them, an edit is computed when its action is chosen, and refused if the
//! text has changed: not every client checks the version of an edit. Otherwise each action comes
//! with its edit, or is a command.

use super::command_names::{Argument, CommandName};
use super::editing::{self, Proposal};
use crate::features::actions::{self, Action, ActionId, Effect, Request};
use crate::features::change::Change;
use crate::server::documents::{Edition, Open};
use crate::server::error::{RequestError, Result};
use crate::server::handle::Handle;
use crate::server::publish;
use crate::server::state::State;
use crate::server::view::View;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tower_lsp::lsp_types::*;

/// All that it takes to find an action again.
#[derive(Serialize, Deserialize)]
struct Ticket {
    edition: Edition,
    range: Range,
    kind: String,
    id: ActionId,
}

fn request<'a>(view: View<'a>, open: &'a Open, range: Range, only: &'a [String]) -> Request<'a> {
    let selection = open.text.span(range);
    Request {
        workspace: view.workspace,
        document: open.id,
        selection,
        entry: view.workspace.entry_at(open.id, selection.start()),
        only,
        settings: &open.settings,
        hint: open.hint(),
        is_for_chosen: false,
    }
}

pub async fn list(server: &Handle, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
    let (uri, range) = (params.text_document.uri, params.range);
    let only: Vec<String> =
        params.context.only.iter().flatten().map(|kind| kind.as_str().into()).collect();
    // An action must not write what a file held before a change that went unnoticed.
    server.tell(State::refresh_references);
    let listed = server.ask_with_files(uri.clone(), move |state| {
        if let Some(entry) = state.cursor(&uri, range.start)?.entry() {
            state.want_details(&entry);
        }
        let cursor = state.cursor(&uri, range.start)?;
        let (request, encoder) = (
            request(cursor.view, cursor.open, range, &only),
            Encoder { view: cursor.view, open: cursor.open, range },
        );
        Some(
            actions::at(&request).into_iter().filter_map(|action| encoder.encode(action)).collect(),
        )
    });
    listed.await
}

pub async fn resolve(server: &Handle, mut action: CodeAction) -> Result<CodeAction> {
    if let Some(data) = &action.data {
        let Proposal { edition, change, .. } = redeem(server, data.clone()).await?;
        action.edit = Some(editing::in_all_files(server, edition, change).await?);
    }
    Ok(action)
}

/// Runs an action that was listed as a command.
pub async fn act(server: &Handle, ticket: Value) -> Result<()> {
    editing::propose(server, redeem(server, ticket).await?).await
}

/// Makes the edits of the action that a ticket is for.
async fn redeem(server: &Handle, ticket: Value) -> Result<Proposal> {
    let Ticket { edition, range, kind, id } =
        serde_json::from_value(ticket).map_err(|_| RequestError::ForeignAction)?;
    server.tell(State::refresh_references);
    let redeemed = server.ask(move |state| {
        let only = [kind];
        let request = request(state.view(), state.documents.unchanged(edition)?, range, &only);
        let request = Request { is_for_chosen: true, ..request };
        let action = actions::at(&request).into_iter().find(|action| action.id == id);
        // The text is the same, but a file that it refers to may not be.
        let Action { title, effect, .. } = action.ok_or(RequestError::Outdated)?;
        let change = effect.into_change().ok_or(RequestError::Outdated)??;
        Ok(Proposal { edition, label: title, change, report: None })
    });
    redeemed.await?
}

struct Encoder<'a> {
    view: View<'a>,
    open: &'a Open,
    range: Range,
}

impl Encoder<'_> {
    /// `None` for an action that this client couldn't carry out.
    fn encode(&self, action: Action) -> Option<CodeActionOrCommand> {
        let abilities = self.view.abilities;
        let command = self.command_of(&action);
        let is_command = command.is_some() || !abilities.action_literals;
        if is_command && !abilities.applies_edits && !action.effect.shows_something() {
            return None;
        }
        if !abilities.action_literals {
            let act = || CommandName::Act.with(&action.title, &self.ticket(&action));
            return Some(command.unwrap_or_else(act).into());
        }
        let mended =
            self.open.published.iter().filter(|diagnostic| action.mends == Some(diagnostic.span));
        let mended: Vec<_> =
            mended.map(|diagnostic| publish::encode(diagnostic, self.open)).collect();
        let mut literal = CodeAction {
            title: action.title.clone(),
            kind: Some(action.kind.name().into()),
            diagnostics: (!mended.is_empty()).then_some(mended),
            is_preferred: action.is_preferred.then_some(true),
            command,
            ..CodeAction::default()
        };
        if let Effect::Ready(change) = &action.effect {
            literal.command = self.cursor_move(change);
        }
        if is_command {
            return Some(literal.into());
        }
        if abilities.resolves_edits {
            literal.data = serde_json::to_value(self.ticket(&action)).ok();
        } else {
            let change =
                action.effect.into_change()?.ok().filter(|change| !change.edits.is_empty())?;
            literal.edit = Some(editing::in_open_documents(self.view, self.open.id, change).ok()?);
        }
        Some(literal.into())
    }

    /// The command that is the action's whole effect, if there is one.
    fn command_of(&self, action: &Action) -> Option<Command> {
        let here = || Argument::at(self.open, self.range.start);
        match &action.effect {
            Effect::Deferred(_) | Effect::Ready(_) => None,
            Effect::Steps(steps) => {
                Some(CommandName::Apply.with(&action.title, &here().with_steps(steps.clone())))
            }
            Effect::Hint => Some(CommandName::Hint.with(&action.title, &here())),
            Effect::OpenLink => Some(CommandName::OpenLink.with(&action.title, &here())),
            Effect::CopyLink => Some(CommandName::CopyLink.with(&action.title, &here())),
            Effect::NewPuzzle => Some(CommandName::Generate.with(&action.title, &here())),
        }
    }

    /// The command that the client runs after the edit, if that leaves something to type.
    fn cursor_move(&self, change: &Change) -> Option<Command> {
        let position = editing::new_cursor(self.view, self.open, change)?;
        let argument = Argument { version: None, ..Argument::at(self.open, position) };
        Some(CommandName::GoTo.with("Go to the new text", &argument))
    }

    fn ticket(&self, action: &Action) -> Ticket {
        Ticket {
            edition: self.open.edition(),
            range: self.range,
            kind: action.kind.name().into(),
            id: action.id.clone(),
        }
    }
}
