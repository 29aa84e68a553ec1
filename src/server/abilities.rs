//! What the client says it can do.
//!
//! This reads plain JSON, and takes whatever it doesn't understand as absent. So no field, from
//! an older or a newer protocol or from a faulty client, can keep the server from starting.

use super::text::Units;
use serde_json::Value;

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    pub units: Units,
    /// Without these, an action can only be a command.
    pub action_literals: bool,
    pub resolves_edits: bool,
    /// Whether the server may ask it to change a text.
    pub applies_edits: bool,
    pub versioned_edits: bool,
    pub prepares_renames: bool,
    pub prefers_markdown: bool,
    pub snippets: bool,
    /// Whether the server may ask it to move its cursor, or to open a link.
    pub shows_documents: bool,
    /// Whether it takes `sudoku/copy`.
    pub copies: bool,
    pub nested_symbols: bool,
    pub progress: bool,
    /// Whether it answers when asked for its settings.
    pub tells_settings: bool,
    /// Whether it waits to be asked before it says that its settings have changed.
    pub registers_settings: bool,
    pub watches_files: bool,
    pub refreshes_lenses: bool,
    pub refreshes_tokens: bool,
    pub refreshes_hints: bool,
}

impl Abilities {
    pub fn of(capabilities: &Value) -> Self {
        let at = |path: &str| capabilities.pointer(path).unwrap_or(&Value::Null);
        let has = |path: &str| *at(path) == true;
        let list = |path: &str| at(path).as_array().into_iter().flatten().filter_map(Value::as_str);
        let units_named =
            |name: &str| Units::ALL.into_iter().find(|units| units.kind().as_str() == name);
        let resolves = |wanted| {
            list("/textDocument/codeAction/resolveSupport/properties")
                .any(|property| property == wanted)
        };
        // The list is in the order of preference.
        let hover_format = list("/textDocument/hover/contentFormat")
            .find(|&format| matches!(format, "markdown" | "plaintext"));
        Self {
            units: list("/general/positionEncodings").find_map(units_named).unwrap_or_default(),
            // Only a literal has data or can be resolved, so either implies them.
            action_literals: at("/textDocument/codeAction/codeActionLiteralSupport").is_object()
                || has("/textDocument/codeAction/dataSupport")
                || resolves("edit"),
            resolves_edits: has("/textDocument/codeAction/dataSupport") && resolves("edit"),
            applies_edits: has("/workspace/applyEdit"),
            versioned_edits: has("/workspace/workspaceEdit/documentChanges"),
            prepares_renames: has("/textDocument/rename/prepareSupport"),
            prefers_markdown: hover_format == Some("markdown"),
            snippets: has("/textDocument/completion/completionItem/snippetSupport"),
            shows_documents: has("/window/showDocument/support"),
            copies: has("/experimental/sudokuCopy"),
            nested_symbols: has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            progress: has("/window/workDoneProgress"),
            tells_settings: has("/workspace/configuration"),
            registers_settings: has("/workspace/didChangeConfiguration/dynamicRegistration"),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_lenses: has("/workspace/codeLens/refreshSupport"),
            refreshes_tokens: has("/workspace/semanticTokens/refreshSupport"),
            refreshes_hints: has("/workspace/inlayHint/refreshSupport"),
        }
    }
}
