//! Routes each LSP method to its handler.

use super::handlers::{actions, board, commands, editing, lifecycle, navigation, typing, views};
use super::state::{Shared, State};
use serde_json::Value;
use std::sync::Arc;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{ClientSocket, LanguageServer, LspService};

pub struct Backend(pub Arc<Shared>);

pub fn service(backend: Backend) -> (LspService<Backend>, ClientSocket) {
    let builder = LspService::build(|_| backend)
        .custom_method("sudoku/board", Backend::board)
        .custom_method("sudoku/setCell", Backend::set_cell)
        .custom_method("sudoku/press", Backend::press)
        .custom_method("sudoku/play", Backend::play)
        .custom_method("sudoku/completeSteps", Backend::complete_steps)
        .custom_method("sudoku/idle", Backend::idle);
    if cfg!(debug_assertions) {
        builder.custom_method("sudoku/panic", Backend::panic)
    } else {
        builder
    }
    .finish()
}

impl Backend {
    /// Runs a quick handler on the state.
    fn with<T>(&self, handler: impl FnOnce(&mut State) -> T) -> Result<T> {
        let mut state = self.0.lock();
        let files = state.workspace.files_version();
        let result = handler(&mut state);
        // It may have come across a file that changed, or steps that need a search.
        if state.workspace.files_version() != files || state.workspace.has_waiting_steps() {
            self.0.events.send(super::Event::Results).ok();
        }
        views::follow_attention(&mut state, &self.0.client);
        Ok(result)
    }

    async fn board(&self, params: TextDocumentPositionParams) -> Result<Option<board::Board>> {
        board::board(&self.0, params).await
    }

    async fn set_cell(&self, params: board::SetCell) -> Result<Vec<TextEdit>> {
        self.with(|state| board::set_cell(state, &params))?
    }

    async fn press(&self, params: typing::Press) -> Result<Vec<typing::Stroke>> {
        self.with(|state| typing::press(state, &params))?
    }

    async fn play(&self, params: board::Play) -> Result<Vec<crate::features::board::Picture>> {
        board::play(&self.0, params).await
    }

    async fn complete_steps(&self, params: editing::CompleteSteps) -> Result<Vec<Value>> {
        self.with(|state| editing::complete_steps(state, &params).unwrap_or_default())
    }

    async fn idle(&self) -> Result<()> {
        super::handlers::idle(&self.0).await;
        Ok(())
    }

    /// Debug builds only: lets the tests see what a panic does.
    async fn panic(&self, params: Value) -> Result<()> {
        let _poisoned = self.0.lock();
        assert!(params["background"] == true, "a test asked for this panic");
        super::background::SABOTAGED.store(true, std::sync::atomic::Ordering::Relaxed);
        Ok(())
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        lifecycle::initialize(&self.0, params)
    }

    async fn initialized(&self, _: InitializedParams) {
        lifecycle::initialized(&self.0);
    }

    async fn shutdown(&self) -> Result<()> {
        self.with(|state| state.is_shut_down = true)
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        self.0.lock().open(uri, version, &text, &self.0.client);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.0.lock().change(&uri, version, params.content_changes, &self.0.client);
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        lifecycle::close(&self.0, params.text_document.uri);
    }

    async fn did_save(&self, _: DidSaveTextDocumentParams) {
        self.0.lock().refresh_files(&self.0.client);
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.0.lock().refresh_files(&self.0.client);
    }

    async fn will_rename_files(&self, params: RenameFilesParams) -> Result<Option<WorkspaceEdit>> {
        navigation::will_move(&self.0, &params.files).await
    }

    async fn did_rename_files(&self, params: RenameFilesParams) {
        lifecycle::rename_files(&self.0, &params.files);
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        self.0.lock().set_settings(params.settings, &self.0.client);
        lifecycle::ask_for_settings(&self.0, false);
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        lifecycle::change_folders(&mut self.0.lock(), &params.event);
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        self.with(|state| actions::list(state, &params))
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        let found = self.with(|state| actions::find_again(state, &action))??;
        actions::resolve(&self.0, action, found).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::execute(&self.0, params).await.map(|()| None)
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.with(|state| editing::format(state, &params.text_document.uri))
    }

    async fn on_type_formatting(
        &self,
        params: DocumentOnTypeFormattingParams,
    ) -> Result<Option<Vec<TextEdit>>> {
        self.with(|state| editing::after_typing(state, &params.text_document_position))
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        self.with(|state| editing::complete(state, &params))
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        self.with(|state| views::hover(state, &params.text_document_position_params))
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        self.with(|state| views::highlight(state, &params.text_document_position_params))
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        self.with(|state| views::tokens(state, &params.text_document.uri, None).map(Into::into))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        self.with(|state| {
            views::tokens(state, &params.text_document.uri, Some(params.range)).map(Into::into)
        })
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        self.with(|state| views::inlay_hints(state, &params))
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        views::lenses(&self.0, params.text_document.uri).await
    }

    async fn code_lens_resolve(&self, lens: CodeLens) -> Result<CodeLens> {
        views::resolve_lens(&self.0, lens).await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.with(|state| navigation::document_symbols(state, &params.text_document.uri))
    }

    async fn symbol(
        &self,
        params: WorkspaceSymbolParams,
    ) -> Result<Option<Vec<SymbolInformation>>> {
        navigation::workspace_symbols(&self.0, params.query).await.map(Some)
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        self.with(|state| navigation::folds(state, &params.text_document.uri))
    }

    async fn selection_range(
        &self,
        params: SelectionRangeParams,
    ) -> Result<Option<Vec<SelectionRange>>> {
        self.with(|state| navigation::selections(state, &params))
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        self.with(|state| navigation::definition(state, &params.text_document_position_params))
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        navigation::references(&self.0, params).await
    }

    async fn prepare_rename(
        &self,
        params: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        self.with(|state| navigation::prepare_rename(state, &params))
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        navigation::rename(&self.0, params).await.map(Some)
    }

    async fn document_link(&self, params: DocumentLinkParams) -> Result<Option<Vec<DocumentLink>>> {
        self.with(|state| navigation::links(state, &params.text_document.uri))
    }
}
