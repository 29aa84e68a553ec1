//! What the server offers a client.

use super::command_names::CommandName;
use crate::features::actions::Kind;
use crate::features::tokens;
use crate::server::abilities::Abilities;
use serde_json::{Value, json};
use tower_lsp::lsp_types::ServerCapabilities;

pub fn capabilities(abilities: &Abilities) -> ServerCapabilities {
    let typed = typed_in_grids();
    let all_files = json!({ "filters": [{ "scheme": "file", "pattern": { "glob": "**" } }] });
    // The options of these two may only be named to a client that knows them.
    let actions = if abilities.action_literals {
        json!({ "codeActionKinds": Kind::ALL.map(Kind::name), "resolveProvider": true })
    } else {
        Value::Bool(true)
    };
    let rename = if abilities.prepares_renames {
        json!({ "prepareProvider": true })
    } else {
        Value::Bool(true)
    };
    let offered = json!({
        "positionEncoding": abilities.units.kind(),
        "textDocumentSync": { "openClose": true, "change": 2, "save": true },
        "codeActionProvider": actions,
        "executeCommandProvider": { "commands": CommandName::ALL.map(CommandName::as_str) },
        "documentFormattingProvider": true,
        "documentOnTypeFormattingProvider": {
            "firstTriggerCharacter": typed[0],
            "moreTriggerCharacter": typed[1..],
        },
        "hoverProvider": true,
        "completionProvider": { "triggerCharacters": ["@", "#", "/"] },
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": rename,
        "documentLinkProvider": {},
        "documentHighlightProvider": true,
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "foldingRangeProvider": true,
        "selectionRangeProvider": true,
        "codeLensProvider": { "resolveProvider": true },
        "inlayHintProvider": true,
        "semanticTokensProvider": {
            "legend": { "tokenTypes": tokens::TYPES, "tokenModifiers": [] },
            "full": true,
            "range": true,
        },
        "workspace": {
            "workspaceFolders": { "supported": true, "changeNotifications": true },
            "fileOperations": { "willRename": all_files, "didRename": all_files },
        },
    });
    serde_json::from_value(offered).expect("these are capabilities as LSP spells them")
}

/// Symbols, empty cells and separators.
fn typed_in_grids() -> Vec<char> {
    ('0'..='9').chain('A'..='Z').chain('a'..='z').chain("._-*,; ".chars()).collect()
}
