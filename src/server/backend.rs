//! Routes each LSP method to its handler.

use super::handle::Handle;
use super::handlers::{
    actions, board, commands, completion, formatting, lenses, lifecycle, navigation, outline,
    rules, typing, views,
};
use super::worker::SABOTAGED;
use crate::features::picture::Picture;
use futures_util::FutureExt;
use serde_json::{Value, json};
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;
use tower::Service;
use tower_lsp::jsonrpc::{self, Error, Result};
use tower_lsp::lsp_types::*;
use tower_lsp::{LanguageServer, LspService};

pub struct Backend(Handle);

pub fn service(server: Handle) -> LspService<Backend> {
    let mut builder = LspService::build(|_| Backend(server))
        .custom_method("sudoku/board", Backend::board)
        .custom_method("sudoku/setCell", Backend::set_cell)
        .custom_method("sudoku/rulesFor", Backend::rules_for)
        .custom_method("sudoku/addRule", Backend::add_rule)
        .custom_method("sudoku/removeRule", Backend::remove_rule)
        .custom_method("sudoku/press", Backend::press)
        .custom_method("sudoku/play", Backend::play)
        .custom_method("sudoku/completeSteps", Backend::complete_steps)
        .custom_method("sudoku/idle", Backend::idle);
    if cfg!(debug_assertions) {
        builder = builder.custom_method("sudoku/panic", Backend::panic);
    }
    let (service, _unused_transport) = builder.finish();
    service
}

/// Handles a request or a notification. Every request gets an answer, even if its handler panics.
pub fn answer(
    service: &mut LspService<Backend>,
    call: jsonrpc::Request,
) -> impl Future<Output = Option<jsonrpc::Response>> + use<> {
    let id = call.id().cloned();
    let call = if call.method() == "initialize" { with_params_unread(call) } else { call };
    AssertUnwindSafe(service.call(call)).catch_unwind().map(|handled| {
        let error = match handled {
            Ok(Ok(Some(response))) => return Some(response),
            // tower-lsp drops every unknown `$/` method, which is right for notifications alone.
            Ok(Ok(None)) => Error::method_not_found(),
            Ok(Err(_)) | Err(_) => Error::internal_error(),
        };
        Some(jsonrpc::Response::from_error(id?, error))
    })
}

/// tower-lsp fails `initialize` on any value that its types don't know. So the real parameters
/// pass through it as the options, which may be anything.
fn with_params_unread(call: jsonrpc::Request) -> jsonrpc::Request {
    let (method, id, params) = call.into_parts();
    let wrapped = jsonrpc::Request::build(method)
        .params(json!({ "capabilities": {}, "initializationOptions": params }));
    match id {
        Some(id) => wrapped.id(id).finish(),
        None => wrapped.finish(),
    }
}

impl Backend {
    async fn board(&self, params: TextDocumentPositionParams) -> Result<Option<board::Board>> {
        Ok(board::board(&self.0, params).await?)
    }

    async fn set_cell(&self, params: board::SetCell) -> Result<Vec<TextEdit>> {
        Ok(self.0.ask(move |state| board::set_cell(state, &params)).await??)
    }

    async fn rules_for(&self, params: rules::Pick) -> Result<Vec<rules::Offer>> {
        Ok(self.0.ask(move |state| rules::offers(state, &params)).await??)
    }

    async fn add_rule(&self, params: rules::AddRule) -> Result<Vec<TextEdit>> {
        Ok(self.0.ask(move |state| rules::add(state, &params)).await??)
    }

    async fn remove_rule(&self, params: rules::RemoveRule) -> Result<Vec<TextEdit>> {
        Ok(self.0.ask(move |state| rules::remove(state, &params)).await??)
    }

    async fn press(&self, params: typing::Press) -> Result<Vec<typing::Stroke>> {
        Ok(self.0.ask(move |state| typing::press(state, &params)).await??)
    }

    async fn play(&self, params: board::Play) -> Result<Vec<Picture>> {
        Ok(board::play(&self.0, params).await?)
    }

    async fn complete_steps(
        &self,
        params: completion::CompleteSteps,
    ) -> Result<Vec<completion::StepWord>> {
        Ok(completion::complete_steps(&self.0, params).await?)
    }

    /// Answers once no background work is left, and all its diagnostics are out.
    async fn idle(&self) -> Result<()> {
        Ok(self.0.ask_when(|state| state.workspace.backlog().is_empty(), |_| ()).await?)
    }

    /// Debug builds only: lets the tests see what a panic does.
    async fn panic(&self, params: Value) -> Result<()> {
        let in_job = params["background"] == true;
        self.0.ask(move |_| assert!(in_job, "a test asked for this panic")).await?;
        SABOTAGED.store(true, Ordering::Relaxed);
        Ok(())
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, wrapped: InitializeParams) -> Result<InitializeResult> {
        Ok(lifecycle::initialize(&self.0, wrapped.initialization_options.unwrap_or_default()))
    }

    async fn initialized(&self, _: InitializedParams) {
        lifecycle::initialized(&self.0);
    }

    async fn shutdown(&self) -> Result<()> {
        self.0.tell(|state| state.is_shut_down = true);
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        self.0.tell(move |state| state.open(uri, version, &text));
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.0.tell(move |state| state.change(&uri, version, params.content_changes));
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.0.tell(|state| lifecycle::close(state, params.text_document.uri));
    }

    async fn did_save(&self, _: DidSaveTextDocumentParams) {
        self.0.tell(|state| state.refresh_files());
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.0.tell(|state| state.refresh_files());
    }

    async fn will_rename_files(&self, params: RenameFilesParams) -> Result<Option<WorkspaceEdit>> {
        Ok(navigation::will_move(&self.0, lifecycle::moves(&params)).await?)
    }

    async fn did_rename_files(&self, params: RenameFilesParams) {
        self.0.tell(move |state| lifecycle::follow_moves(state, &params));
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        lifecycle::change_settings(&self.0, params.settings);
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        self.0.tell(move |state| lifecycle::change_roots(state, &params.event));
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        Ok(actions::list(&self.0, params).await?)
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        Ok(actions::resolve(&self.0, action).await?)
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::execute(&self.0, params).await?;
        Ok(None)
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        let uri = params.text_document.uri;
        Ok(self.0.ask(move |state| formatting::format(state.view(), &uri)).await??)
    }

    async fn on_type_formatting(
        &self,
        params: DocumentOnTypeFormattingParams,
    ) -> Result<Option<Vec<TextEdit>>> {
        let at = params.text_document_position;
        Ok(self.0.ask(move |state| formatting::after_typing(state.cursor_at(&at)?)).await?)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        Ok(completion::complete(&self.0, params.text_document_position).await?)
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let at = params.text_document_position_params;
        let uri = at.text_document.uri.clone();
        Ok(self.0.ask_with_files(uri, move |state| views::hover(state, &at)).await?)
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        let at = params.text_document_position_params;
        Ok(self.0.ask(move |state| views::highlight(state.cursor_at(&at)?)).await?)
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        let tokens = self.0.ask(move |state| views::tokens(state, &params.text_document.uri, None));
        Ok(tokens.await?.map(Into::into))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        let tokens = self
            .0
            .ask(move |state| views::tokens(state, &params.text_document.uri, Some(params.range)));
        Ok(tokens.await?.map(Into::into))
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        Ok(self.0.ask(move |state| views::inlay_hints(state, &params)).await?)
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        Ok(lenses::list(&self.0, params.text_document.uri).await?)
    }

    async fn code_lens_resolve(&self, lens: CodeLens) -> Result<CodeLens> {
        Ok(lenses::resolve(&self.0, lens).await?)
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        Ok(self
            .0
            .ask(move |state| outline::document_symbols(state.view(), &params.text_document.uri))
            .await?)
    }

    async fn symbol(
        &self,
        params: WorkspaceSymbolParams,
    ) -> Result<Option<Vec<SymbolInformation>>> {
        Ok(Some(outline::workspace_symbols(&self.0, params.query).await?))
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        Ok(self.0.ask(move |state| outline::folds(state.view(), &params.text_document.uri)).await?)
    }

    async fn selection_range(
        &self,
        params: SelectionRangeParams,
    ) -> Result<Option<Vec<SelectionRange>>> {
        Ok(self.0.ask(move |state| outline::selections(state, &params)).await?)
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        let at = params.text_document_position_params;
        let uri = at.text_document.uri.clone();
        Ok(self
            .0
            .ask_with_files(uri, move |state| navigation::definition(state.cursor_at(&at)?))
            .await?)
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        Ok(navigation::references(&self.0, params).await?)
    }

    async fn prepare_rename(
        &self,
        at: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        let uri = at.text_document.uri.clone();
        Ok(self
            .0
            .ask_with_files(uri, move |state| navigation::prepare_rename(state.cursor_at(&at)?))
            .await?)
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        Ok(Some(navigation::rename(&self.0, params).await?))
    }

    async fn document_link(&self, params: DocumentLinkParams) -> Result<Option<Vec<DocumentLink>>> {
        let uri = params.text_document.uri;
        Ok(self
            .0
            .ask_with_files(uri.clone(), move |state| navigation::links(state.view(), &uri))
            .await?)
    }
}
