//! Tells the client what has changed: diagnostics, and views that it should ask for again.

use super::background;
use super::client::Client;
use super::state::{Open, Shared, State};
use super::text::Text;
use crate::analysis::Workspace;
use crate::features::diagnostics::{self, Diagnostic};
use crate::syntax::{Code, Severity, Span};
use std::sync::Arc;
use tower_lsp::lsp_types::notification::PublishDiagnostics;
use tower_lsp::lsp_types::request::{
    CodeLensRefresh, InlayHintRefreshRequest, SemanticTokensRefresh,
};
use tower_lsp::lsp_types::{self as lsp, DiagnosticSeverity, Url};

pub fn changes(shared: &Arc<Shared>) {
    let state = &mut *shared.lock();
    // First, so that searching and publishing go on side by side.
    background::attend(shared, state);
    for (uri, open) in &mut state.documents {
        if open.must_publish || state.workspace.document(open.id).has_outdated() {
            let was_edited = std::mem::take(&mut open.must_publish);
            let found = of_document(&mut state.workspace, open);
            if was_edited || found != open.published {
                let encoded =
                    found.iter().map(|diagnostic| encode(diagnostic, uri, &open.text)).collect();
                shared.client.notify::<PublishDiagnostics>(lsp::PublishDiagnosticsParams::new(
                    uri.clone(),
                    encoded,
                    Some(open.version),
                ));
                state.views_are_outdated |= !was_edited && state.active != Some(open.id);
                open.published = found;
            }
        }
    }
    refresh_views(state, &shared.client);
    super::watch::update(state, &shared.events);
}

fn of_document(workspace: &mut Workspace, open: &mut Open) -> Vec<Diagnostic> {
    if let Some(refusal) = open.refusal {
        workspace.document_mut(open.id).take_outdated();
        return vec![Diagnostic {
            code: Code::Limit,
            severity: Severity::Error,
            span: Span::at(0),
            message: refusal.into(),
            related: Vec::new(),
        }];
    }
    let hinted = open.hint.as_ref().and_then(|(hint, offset)| {
        let entry = workspace
            .entry_at(open.id, (*offset).min(open.text.len()))
            .filter(|entry| hint.is_for(entry))?;
        Some(hint.diagnostics(&entry, &open.settings))
    });
    open.hint.take_if(|_| hinted.is_none());
    diagnostics::published(workspace, open.id, &open.settings, hinted.unwrap_or_default())
}

pub fn encode(diagnostic: &Diagnostic, uri: &Url, text: &Text) -> lsp::Diagnostic {
    let related = |(span, message): &(Span, String)| lsp::DiagnosticRelatedInformation {
        location: lsp::Location::new(uri.clone(), text.range(*span)),
        message: message.clone(),
    };
    lsp::Diagnostic {
        range: text.range(diagnostic.span),
        severity: Some(match diagnostic.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Information => DiagnosticSeverity::INFORMATION,
            Severity::Hint | Severity::Off => DiagnosticSeverity::HINT,
        }),
        code: Some(lsp::NumberOrString::String(diagnostic.code.name().into())),
        source: Some("sudoku".into()),
        message: diagnostic.message.clone(),
        related_information: (!diagnostic.related.is_empty())
            .then(|| diagnostic.related.iter().map(related).collect()),
        ..Default::default()
    }
}

pub fn refresh_views(state: &mut State, client: &Client) {
    if !std::mem::take(&mut state.views_are_outdated) {
        return;
    }
    if state.abilities.refreshes_lenses {
        drop(client.request::<CodeLensRefresh>(()));
    }
    if state.abilities.refreshes_tokens {
        drop(client.request::<SemanticTokensRefresh>(()));
    }
    if state.abilities.refreshes_hints {
        drop(client.request::<InlayHintRefreshRequest>(()));
    }
}
