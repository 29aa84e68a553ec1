//! The lenses over each grid: its summary, and "Fill 12 forced cells".

use super::command_names::{Argument, CommandName};
use crate::analysis::Entry;
use crate::features::{actions, lens};
use crate::server::documents::{Attention, Open};
use crate::server::error::{RequestError, Result};
use crate::server::handle::{Handle, aside};
use crate::server::state::State;
use crate::sudoku::forced::FillRule;
use crate::syntax::Step;
use serde_json::json;
use tower_lsp::lsp_types::{CodeLens, Command, Position, Range, Url};

/// VS Code keeps its place on the screen only if new lenses change the document's height. So
/// their window takes this many sizes in turn.
const WINDOW_SIZES: usize = 16;
/// A block may have many grids on its line.
const MOST_ENTRIES: usize = 2 * Attention::WINDOW;
/// Up to this many summaries come with their text; more are resolved as they come into view.
const FEW_LENSES: usize = 24;

/// The grids that get lenses now.
struct Window {
    open: Open,
    entries: Vec<Entry>,
    can_fill: bool,
}

pub async fn list(server: &Handle, uri: Url) -> Result<Option<Vec<CodeLens>>> {
    let Some(window) = server.ask(move |state| Window::of(state, &uri)).await? else {
        return Ok(None);
    };
    let lenses = aside(move |budget| {
        let entries = window.entries.iter().take_while(|_| !budget.is_cancelled());
        entries.flat_map(|entry| window.lenses(entry)).collect()
    });
    lenses.await.map(Some)
}

impl Window {
    fn of(state: &mut State, uri: &Url) -> Option<Self> {
        let id = state.documents.analysed(uri)?.id;
        let (open, document) = (state.documents.get_mut(id)?, state.workspace.document(id));
        open.attention.lens_requests += 1;
        let block_count = if !open.settings.lenses {
            0
        } else if document.block_count() <= Attention::WINDOW {
            Attention::WINDOW
        } else {
            Attention::WINDOW - open.attention.lens_requests % WINDOW_SIZES
        };
        let entries =
            state.workspace.entries(id, document.around(open.attention.offset, block_count));
        let entries = entries.filter(|entry| entry.body().is_some()).take(MOST_ENTRIES).collect();
        let window = Self { open: open.clone(), entries, can_fill: state.abilities.applies_edits };
        if window.comes_with_text() {
            window.entries.iter().rev().for_each(|entry| state.want_details(entry));
        }
        Some(window)
    }

    fn comes_with_text(&self) -> bool {
        self.entries.len() <= FEW_LENSES
    }

    fn lenses(&self, entry: &Entry) -> Vec<CodeLens> {
        let top = entry.block.extent(entry.place.grid).unwrap_or_default().start();
        let position = self.open.text.position(entry.start + top);
        let range = Range::new(position, position);
        let mut lenses = vec![if self.comes_with_text() {
            CodeLens {
                range,
                command: Some(summary(entry, self.open.uri.clone(), position)),
                data: None,
            }
        } else {
            CodeLens { range, command: None, data: Some(json!([self.open.uri, self.open.version])) }
        }];
        if self.can_fill
            && let Some(title) = actions::fill_title(entry)
        {
            let argument = Argument::at(&self.open, position)
                .with_steps(Step::Fill(FillRule::BOTH).to_string());
            lenses.push(CodeLens {
                range,
                command: Some(CommandName::Apply.with(title, &argument)),
                data: None,
            });
        }
        lenses
    }
}

/// Its command changes nothing, and so needs no version.
fn summary(entry: &Entry, uri: Url, position: Position) -> Command {
    CommandName::Describe
        .with(lens::summary(entry), &Argument { uri, position, steps: None, version: None })
}

pub async fn resolve(server: &Handle, lens: CodeLens) -> Result<CodeLens> {
    let data = lens.data.clone().map(serde_json::from_value::<(Url, i32)>);
    let Some(Ok((uri, version))) = data else { return Ok(lens) };
    let position = lens.range.start;
    let found = server.ask(move |state| -> Result<_> {
        let open = state.documents.at_version(&uri, version)?;
        let entry = state.workspace.entry_at(open.id, open.text.offset(position));
        let entry = entry.ok_or(RequestError::Outdated)?;
        state.want_details(&entry);
        Ok((entry, uri))
    });
    let (entry, uri) = found.await??;
    aside(move |_| CodeLens { command: Some(summary(&entry, uri, position)), ..lens }).await
}
