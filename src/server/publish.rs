//! Tells the client what has changed: diagnostics, and views that it should ask for again.

use super::documents::Open;
use super::state::State;
use crate::analysis::{DocumentId, Workspace};
use crate::features::diagnostics::{self, Diagnostic, Related};
use crate::syntax::{Code, Severity, Span};
use tower_lsp::lsp_types::notification::PublishDiagnostics;
use tower_lsp::lsp_types::request::{
    CodeLensRefresh, InlayHintRefreshRequest, SemanticTokensRefresh,
};
use tower_lsp::lsp_types::{self as lsp, DiagnosticSeverity};

pub fn news(state: &mut State) {
    while let Some(id) = state.news.to_publish.pop_first() {
        publish(state, id, true);
    }
    for id in state.workspace.outdated_documents().collect::<Vec<_>>() {
        // The client asks again by itself for the document that is being edited.
        if publish(state, id, false) && state.active != Some(id) {
            state.news.views_are_outdated = true;
        }
    }
    if std::mem::take(&mut state.news.views_are_outdated) {
        refresh_views(state);
    }
}

/// Says whether the diagnostics went out.
fn publish(state: &mut State, id: DocumentId, even_if_same: bool) -> bool {
    let Some(open) = state.documents.get_mut(id) else { return false };
    let found = diagnostics_of(open, &mut state.workspace);
    if !even_if_same && *open.published == found {
        return false;
    }
    let encoded = found.iter().map(|diagnostic| encode(diagnostic, open)).collect();
    let params = lsp::PublishDiagnosticsParams::new(open.uri.clone(), encoded, Some(open.version));
    state.client.notify::<PublishDiagnostics>(params);
    open.published = found.into();
    true
}

fn diagnostics_of(open: &mut Open, workspace: &mut Workspace) -> Vec<Diagnostic> {
    if let Some(reason) = open.unanalysed {
        return vec![Diagnostic::new(
            Code::Limit,
            Severity::Error,
            Span::at(0),
            reason.to_string(),
        )];
    }
    let hinted = hint_diagnostics(open, workspace);
    if hinted.is_none() {
        open.hint = None;
    }
    diagnostics::published(workspace, open.id, &open.settings, hinted.unwrap_or_default())
}

/// `None` if there is no hint, or its grid has been edited.
fn hint_diagnostics(open: &Open, workspace: &Workspace) -> Option<Vec<Diagnostic>> {
    let shown = open.hint.as_ref()?;
    let entry = workspace.entry_at(open.id, shown.offset.min(open.text.len()))?;
    shown.hint.is_for(&entry).then(|| shown.hint.diagnostics(&entry, &open.settings))
}

pub fn encode(diagnostic: &Diagnostic, open: &Open) -> lsp::Diagnostic {
    let related = |Related { span, message }: &Related| lsp::DiagnosticRelatedInformation {
        location: lsp::Location::new(open.uri.clone(), open.text.range(*span)),
        message: message.clone(),
    };
    let related: Vec<_> = diagnostic.related.iter().map(related).collect();
    lsp::Diagnostic {
        range: open.text.range(diagnostic.span),
        severity: Some(match diagnostic.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Information => DiagnosticSeverity::INFORMATION,
            Severity::Hint | Severity::Off => DiagnosticSeverity::HINT,
        }),
        code: Some(lsp::NumberOrString::String(diagnostic.code.name().into())),
        source: Some("sudoku".into()),
        message: diagnostic.message.clone(),
        related_information: (!related.is_empty()).then_some(related),
        tags: (diagnostic.code == Code::StaleMark).then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
        ..Default::default()
    }
}

fn refresh_views(State { abilities, client, .. }: &State) {
    if abilities.refreshes_lenses {
        client.demand::<CodeLensRefresh>(());
    }
    if abilities.refreshes_tokens {
        client.demand::<SemanticTokensRefresh>(());
    }
    if abilities.refreshes_hints {
        client.demand::<InlayHintRefreshRequest>(());
    }
}
