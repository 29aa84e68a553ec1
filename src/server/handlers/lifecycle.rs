//! Starting up, settings, folders and closing.

use crate::analysis::files::EXTENSIONS;
use crate::features::moves::Move;
use crate::features::settings;
use crate::server::capabilities::{self, Abilities};
use crate::server::state::{Shared, State, path_of};
use crate::server::{Event, parent};
use serde_json::json;
use std::sync::Arc;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;

pub fn initialize(shared: &Shared, params: InitializeParams) -> Result<InitializeResult> {
    let mut state = shared.lock();
    state.abilities = Abilities::of(&params.capabilities);
    let folders = params.workspace_folders.into_iter().flatten().map(|folder| folder.uri);
    state.folders = folders.chain(params.root_uri).filter_map(|uri| path_of(&uri)).collect();
    state.folders.dedup();
    state.set_settings(params.initialization_options.unwrap_or_default(), &shared.client);
    params.process_id.into_iter().for_each(parent::exit_with);
    let info = ServerInfo {
        name: env!("CARGO_PKG_NAME").into(),
        version: Some(env!("CARGO_PKG_VERSION").into()),
    };
    Ok(InitializeResult {
        capabilities: capabilities::offered(state.abilities.units)
            .map_err(|_| Error::internal_error())?,
        server_info: Some(info),
    })
}

pub fn initialized(shared: &Arc<Shared>) {
    if shared.lock().abilities.watches_files {
        let patterns =
            [format!("**/*.{{{}}}", EXTENSIONS.join(",")), format!("**/{}", settings::FILE_NAME)];
        let options =
            json!({ "watchers": patterns.map(|pattern| json!({ "globPattern": pattern })) });
        let watch = Registration {
            id: "files".into(),
            method: "workspace/didChangeWatchedFiles".into(),
            register_options: Some(options),
        };
        drop(shared.client.request::<request::RegisterCapability>(RegistrationParams {
            registrations: vec![watch],
        }));
    }
    ask_for_settings(shared, true);
}

/// At the start, an empty answer leaves the `initializationOptions` in force.
pub fn ask_for_settings(shared: &Arc<Shared>, is_start: bool) {
    if !shared.lock().abilities.configuration {
        return;
    }
    let items = vec![ConfigurationItem { scope_uri: None, section: Some("sudoku".into()) }];
    let (answer, shared) = (
        shared.client.request::<request::WorkspaceConfiguration>(ConfigurationParams { items }),
        shared.clone(),
    );
    tokio::spawn(async move {
        if let Some(section) =
            answer.await.ok().map(|sections| sections[0].clone()).filter(|section| {
                section.as_object().is_some_and(|keys| !(is_start && keys.is_empty()))
            })
        {
            shared.lock().set_settings(json!({ "sudoku": section }), &shared.client);
            shared.events.send(Event::Results).ok();
        }
    });
}

pub fn close(shared: &Shared, uri: Url) {
    if shared.lock().close(&uri) {
        shared.client.notify::<notification::PublishDiagnostics>(PublishDiagnosticsParams::new(
            uri,
            Vec::new(),
            None,
        ));
    }
}

pub fn moves(files: &[FileRename]) -> Vec<Move> {
    let path = |uri: &str| path_of(&Url::parse(uri).ok()?);
    let decode =
        |file: &FileRename| Some(Move { old: path(&file.old_uri)?, new: path(&file.new_uri)? });
    files.iter().filter_map(decode).collect()
}

pub fn rename_files(shared: &Shared, files: &[FileRename]) {
    let mut state = shared.lock();
    for renamed in moves(files) {
        state.follow(&renamed);
    }
    state.refresh_files(&shared.client);
}

pub fn change_folders(state: &mut State, event: &WorkspaceFoldersChangeEvent) {
    state.folders.retain(|folder| {
        !event.removed.iter().any(|removed| path_of(&removed.uri).as_ref() == Some(folder))
    });
    state.folders.extend(event.added.iter().filter_map(|added| path_of(&added.uri)));
}
