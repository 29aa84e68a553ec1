//! What the client can do, and what the server offers.

use super::handlers::commands;
use super::text::Units;
use crate::features::{actions, tokens};
use serde_json::{Value, json};
use tower_lsp::lsp_types::{ClientCapabilities, ServerCapabilities};

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    pub units: Units,
    pub resolves_edits: bool,
    pub versioned_edits: bool,
    pub markdown: bool,
    pub snippets: bool,
    pub moves_cursor: bool,
    pub nested_symbols: bool,
    pub progress: bool,
    pub configuration: bool,
    pub watches_files: bool,
    pub refreshes_lenses: bool,
    pub refreshes_tokens: bool,
    pub refreshes_hints: bool,
}

impl Abilities {
    pub fn of(client: &ClientCapabilities) -> Self {
        let client = serde_json::to_value(client).unwrap_or_default();
        let has = |path: &str| client.pointer(path) == Some(&Value::Bool(true));
        let list = |path: &str| {
            client
                .pointer(path)
                .and_then(Value::as_array)
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
        };
        let named = |name: &str| Units::ALL.into_iter().find(|units| units.kind().as_str() == name);
        Self {
            units: list("/general/positionEncodings").find_map(named).unwrap_or_default(),
            resolves_edits: has("/textDocument/codeAction/dataSupport")
                && list("/textDocument/codeAction/resolveSupport/properties")
                    .any(|property| property == "edit"),
            versioned_edits: has("/workspace/workspaceEdit/documentChanges"),
            markdown: list("/textDocument/hover/contentFormat").any(|format| format == "markdown"),
            snippets: has("/textDocument/completion/completionItem/snippetSupport"),
            moves_cursor: has("/window/showDocument/support"),
            nested_symbols: has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            progress: has("/window/workDoneProgress"),
            configuration: has("/workspace/configuration"),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_lenses: has("/workspace/codeLens/refreshSupport"),
            refreshes_tokens: has("/workspace/semanticTokens/refreshSupport"),
            refreshes_hints: has("/workspace/inlayHint/refreshSupport"),
        }
    }
}

pub fn offered(units: Units) -> serde_json::Result<ServerCapabilities> {
    let symbols: Vec<String> = ('0'..='9')
        .chain('A'..='Z')
        .chain('a'..='z')
        .chain(['.', '_', '-', '*', ',', ';', ' '])
        .map(String::from)
        .collect();
    let all_files = json!({ "filters": [{ "scheme": "file", "pattern": { "glob": "**" } }] });
    serde_json::from_value(json!({
        "positionEncoding": units.kind(),
        "textDocumentSync": { "openClose": true, "change": 2, "save": true },
        "codeActionProvider": { "codeActionKinds": actions::KINDS, "resolveProvider": true },
        "executeCommandProvider": { "commands": commands::ALL },
        "documentFormattingProvider": true,
        "documentOnTypeFormattingProvider": { "firstTriggerCharacter": symbols[0], "moreTriggerCharacter": symbols[1..] },
        "hoverProvider": true,
        "completionProvider": { "triggerCharacters": ["@", "#", "/"] },
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "documentLinkProvider": {},
        "documentHighlightProvider": true,
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "foldingRangeProvider": true,
        "selectionRangeProvider": true,
        "codeLensProvider": { "resolveProvider": true },
        "inlayHintProvider": true,
        "semanticTokensProvider": { "legend": { "tokenTypes": tokens::TYPES, "tokenModifiers": [] }, "full": true, "range": true },
        "workspace": {
            "workspaceFolders": { "supported": true, "changeNotifications": true },
            "fileOperations": { "willRename": all_files, "didRename": all_files },
        },
    }))
}
