//! What the server offers a client.

use super::command_names::CommandName;
use crate::features::actions::Kind;
use crate::features::tokens;
use crate::server::abilities::Abilities;
use tower_lsp::lsp_types::*;

/// Each starts a name or a part of a path.
const COMPLETION_TRIGGERS: [&str; 3] = ["@", "#", "/"];

pub fn capabilities(abilities: &Abilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    ServerCapabilities {
        position_encoding: Some(abilities.units.kind()),
        text_document_sync: Some(sync.into()),
        code_action_provider: Some(actions(abilities)),
        execute_command_provider: Some(ExecuteCommandOptions {
            commands: CommandName::ALL.map(|name| name.as_str().into()).into(),
            ..Default::default()
        }),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_on_type_formatting_provider: Some(typing_in_grids()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(COMPLETION_TRIGGERS.map(String::from).into()),
            ..Default::default()
        }),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        rename_provider: Some(rename(abilities)),
        document_link_provider: Some(DocumentLinkOptions {
            resolve_provider: None,
            work_done_progress_options: Default::default(),
        }),
        document_highlight_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        selection_range_provider: Some(true.into()),
        code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(true) }),
        inlay_hint_provider: Some(OneOf::Left(true)),
        semantic_tokens_provider: Some(semantic_tokens().into()),
        workspace: Some(workspace()),
        ..Default::default()
    }
}

/// The options may only be named to a client that knows them.
fn actions(abilities: &Abilities) -> CodeActionProviderCapability {
    if !abilities.action_literals {
        return true.into();
    }
    CodeActionProviderCapability::Options(CodeActionOptions {
        code_action_kinds: Some(Kind::ALL.map(|kind| kind.name().into()).into()),
        resolve_provider: Some(true),
        ..Default::default()
    })
}

/// The same holds here.
fn rename(abilities: &Abilities) -> OneOf<bool, RenameOptions> {
    if !abilities.prepares_renames {
        return OneOf::Left(true);
    }
    OneOf::Right(RenameOptions {
        prepare_provider: Some(true),
        work_done_progress_options: Default::default(),
    })
}

/// Triggered by symbols, empty cells and separators.
fn typing_in_grids() -> DocumentOnTypeFormattingOptions {
    let others = ('1'..='9').chain('A'..='Z').chain('a'..='z').chain("._-*,; ".chars());
    DocumentOnTypeFormattingOptions {
        first_trigger_character: "0".into(),
        more_trigger_character: Some(others.map(String::from).collect()),
    }
}

fn semantic_tokens() -> SemanticTokensOptions {
    let token_types = tokens::TYPES.map(SemanticTokenType::new).into();
    SemanticTokensOptions {
        legend: SemanticTokensLegend { token_types, token_modifiers: Vec::new() },
        full: Some(SemanticTokensFullOptions::Bool(true)),
        range: Some(true),
        ..Default::default()
    }
}

fn workspace() -> WorkspaceServerCapabilities {
    let pattern = FileOperationPattern { glob: "**".into(), ..Default::default() };
    let all_files = FileOperationRegistrationOptions {
        filters: vec![FileOperationFilter { scheme: Some("file".into()), pattern }],
    };
    WorkspaceServerCapabilities {
        workspace_folders: Some(WorkspaceFoldersServerCapabilities {
            supported: Some(true),
            change_notifications: Some(OneOf::Left(true)),
        }),
        file_operations: Some(WorkspaceFileOperationsServerCapabilities {
            will_rename: Some(all_files.clone()),
            did_rename: Some(all_files),
            ..Default::default()
        }),
    }
}
