//! Starting up, settings, folders and closing.

use super::offered;
use crate::analysis::files::EXTENSIONS;
use crate::features::moves::FileMove;
use crate::features::settings::{self, SECTION};
use crate::server::abilities::Abilities;
use crate::server::configuration::own_part;
use crate::server::handle::Handle;
use crate::server::state::State;
use crate::server::uri::{path_of, path_of_text};
use crate::server::{parent, progress};
use serde_json::{Value, json};
use std::path::PathBuf;
use tower_lsp::lsp_types::notification::{
    DidChangeConfiguration, DidChangeWatchedFiles, Notification, PublishDiagnostics,
};
use tower_lsp::lsp_types::request::{RegisterCapability, WorkspaceConfiguration};
use tower_lsp::lsp_types::*;

/// Takes from the parameters what it understands, and can't fail.
pub fn initialize(server: &Handle, params: Value) -> InitializeResult {
    let abilities = Abilities::of(&params["capabilities"]);
    if let Some(process) = params["processId"].as_u64().and_then(|id| u32::try_from(id).ok()) {
        parent::exit_with(process);
    }
    if abilities.progress {
        tokio::spawn(progress::report(server.clone()));
    }
    server.tell(move |state| {
        state.abilities = abilities;
        state.roots = roots(&params);
        // These are for this server alone, so a key that it doesn't know is a mistake.
        let options = &params["initializationOptions"];
        state.configuration.initial = own_part(options)
            .or_else(|| options.as_object().cloned().map(Value::from))
            .unwrap_or_default();
        state.set_editor_settings(state.configuration.initial.clone());
    });
    let info = ServerInfo {
        name: env!("CARGO_PKG_NAME").into(),
        version: Some(env!("CARGO_PKG_VERSION").into()),
    };
    InitializeResult { capabilities: offered::capabilities(&abilities), server_info: Some(info) }
}

fn roots(params: &Value) -> Vec<PathBuf> {
    let folders = params["workspaceFolders"].as_array().into_iter().flatten();
    let uris = folders.map(|folder| &folder["uri"]).chain([&params["rootUri"]]);
    let mut roots = Vec::new();
    for root in uris.filter_map(|uri| path_of_text(uri.as_str()?)) {
        if !roots.contains(&root) {
            roots.push(root);
        }
    }
    roots
}

pub fn initialized(server: &Handle) {
    let own = server.clone();
    server.tell(move |state| {
        register(state);
        // An editor may answer with an empty section just because it has none.
        pull_settings(
            own,
            state,
            |section| section.as_object().is_some_and(|keys| !keys.is_empty()),
            None,
        );
    });
}

/// Asks to be told of changed files and settings, where the client waits for that.
fn register(State { abilities, client, .. }: &State) {
    let registration = |id: &str, method: &str, options| Registration {
        id: id.into(),
        method: method.into(),
        register_options: Some(options),
    };
    let mut registrations = Vec::new();
    if abilities.watches_files {
        let patterns =
            [format!("**/*.{{{}}}", EXTENSIONS.join(",")), format!("**/{}", settings::FILE_NAME)];
        let options =
            json!({ "watchers": patterns.map(|pattern| json!({ "globPattern": pattern })) });
        registrations.push(registration("files", DidChangeWatchedFiles::METHOD, options));
    }
    if abilities.registers_settings {
        registrations.push(registration(
            "settings",
            DidChangeConfiguration::METHOD,
            json!({ "section": SECTION }),
        ));
    }
    if !registrations.is_empty() {
        client.demand::<RegisterCapability>(RegistrationParams { registrations });
    }
}

/// Some editors push their settings, some only say that there are new ones to pull, and some do
/// both. If they have none, those from the start count again.
pub fn change_settings(server: &Handle, pushed: Value) {
    let own = server.clone();
    server.tell(move |state| {
        let initial = state.configuration.initial.clone();
        let fallback = match own_part(&pushed) {
            Some(settings) => {
                state.set_editor_settings(settings);
                None
            }
            None if pushed.is_null() && !state.abilities.tells_settings => {
                return state.set_editor_settings(initial);
            }
            None => Some(initial),
        };
        pull_settings(own, state, Value::is_object, fallback);
    });
}

/// Asks the editor for its section. If the answer doesn't count, the `fallback` does, if any.
fn pull_settings(
    server: Handle,
    state: &State,
    counts: fn(&Value) -> bool,
    fallback: Option<Value>,
) {
    if !state.abilities.tells_settings {
        return;
    }
    let items = vec![ConfigurationItem { scope_uri: None, section: Some(SECTION.into()) }];
    let answer = server.client.request::<WorkspaceConfiguration>(ConfigurationParams { items });
    tokio::spawn(async move {
        let Ok(sections) = answer.await else { return };
        let settings =
            if counts(&sections[0]) { Some(json!({ SECTION: sections[0] })) } else { fallback };
        if let Some(settings) = settings {
            server.tell(|state| state.set_editor_settings(settings));
        }
    });
}

pub fn close(state: &mut State, uri: Url) {
    if state.close(&uri) {
        state.client.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(
            uri,
            Vec::new(),
            None,
        ));
    }
}

pub fn moves(params: &RenameFilesParams) -> Vec<FileMove> {
    let decode = |file: &FileRename| {
        Some(FileMove { old: path_of_text(&file.old_uri)?, new: path_of_text(&file.new_uri)? })
    };
    params.files.iter().filter_map(decode).collect()
}

pub fn follow_moves(state: &mut State, params: &RenameFilesParams) {
    for renamed in moves(params) {
        state.follow(&renamed);
    }
    state.refresh_files();
}

pub fn change_roots(state: &mut State, event: &WorkspaceFoldersChangeEvent) {
    let paths = |folders: &[WorkspaceFolder]| -> Vec<PathBuf> {
        folders.iter().filter_map(|folder| path_of(&folder.uri)).collect()
    };
    let removed = paths(&event.removed);
    state.roots.retain(|root| !removed.contains(root));
    state.roots.extend(paths(&event.added));
    // The roots decide how far up a `sudoku.toml` is awaited.
    state.configuration.toggled_folders.extend(state.configuration.folders());
    state.news.any = true;
}
