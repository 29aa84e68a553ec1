//! Code actions, a file a family. An action computes a grid, and never builds its text.

mod add;
mod attempt;
mod convert;
mod fill;
mod fixes;
mod normalize;
mod recipes;
mod solve;
mod transform;

pub use attempt::{puzzle_to_solve, start_solving};
pub use fill::all_forced;
pub use recipes::RECOMPUTE_ALL;

use super::change::{self, Change};
use super::hint::Hint;
use super::new_grid::Site;
use super::sequel::Sequel;
use super::settings::Settings;
use crate::analysis::facts::request_budget;
use crate::analysis::program::Program;
use crate::analysis::{Document, DocumentId, Entry, Workspace};
use crate::sudoku::Cell;
use crate::syntax::{Span, Step};

pub const FIX: &str = "quickfix";
pub const FILL: &str = "quickfix.fill";
pub const REWRITE: &str = "refactor.rewrite";
pub const NORMALIZE: &str = "refactor.rewrite.normalize";
pub const ADD: &str = "refactor.rewrite.add";
pub const TRANSFORM: &str = "refactor.rewrite.transform";
pub const SOLVE: &str = "refactor.rewrite.solve";
pub const HINT: &str = "refactor.rewrite.hint";
pub const CONVERT: &str = "refactor.rewrite.convert";
pub const FIX_ALL: &str = "source.fixAll";
pub const KINDS: [&str; 10] =
    [FIX, FILL, REWRITE, NORMALIZE, ADD, TRANSFORM, SOLVE, HINT, CONVERT, FIX_ALL];

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Change(Change),
    /// Edits all over the file, left out because the request `defers` them.
    Deferred,
    /// Steps that may take long, and run only when chosen.
    Steps(String),
    Hint,
    NewPuzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub title: String,
    pub kind: &'static str,
    pub is_preferred: bool,
    pub effect: Effect,
    /// Where the diagnostics are that it mends.
    pub mends: Option<Span>,
}

pub struct Request<'a> {
    pub document: DocumentId,
    pub selection: Span,
    /// Kinds and their sub-kinds; `None` for all but those on the whole file.
    pub only: Option<&'a [String]>,
    /// Whether the edits will be asked for again, for the action that is chosen.
    pub defers: bool,
    pub settings: &'a Settings,
    pub hint: Option<&'a Hint>,
}

impl Request<'_> {
    fn wants(&self, kind: &str) -> bool {
        let covers = |wanted: &String| {
            kind.strip_prefix(wanted.as_str())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.') || wanted.is_empty())
        };
        self.only.map_or(kind != FIX_ALL, |only| only.iter().any(covers))
    }
}

/// The actions found so far for the entry at the cursor.
struct Offers<'a> {
    workspace: &'a mut Workspace,
    request: &'a Request<'a>,
    entry: Entry,
    /// The selection, within the entry's block.
    selection: Span,
    /// The cell at the cursor, or the nearest on its line.
    cell: Option<Cell>,
    actions: Vec<Action>,
}

impl Offers<'_> {
    /// Leaves out an action that would change nothing, or that is there already.
    fn offer(
        &mut self,
        kind: &'static str,
        title: impl Into<String>,
        effect: Effect,
    ) -> Option<&mut Action> {
        let action = Action { title: title.into(), kind, is_preferred: false, effect, mends: None };
        let repeated = self.actions.iter().any(|other| {
            other.title == action.title
                || (kind == FIX && other.kind == FIX && other.effect == action.effect)
        });
        let is_idle = matches!(&action.effect, Effect::Change(change) if change.edits.is_empty());
        if repeated || is_idle || !self.request.wants(kind) {
            return None;
        }
        self.actions.push(action);
        self.actions.last_mut()
    }

    fn offer_edits(
        &mut self,
        kind: &'static str,
        title: impl Into<String>,
        edits: Result<impl Into<Change>, String>,
    ) -> Option<&mut Action> {
        self.offer(kind, title, Effect::Change(edits.ok()?.into()))
    }

    /// A quick fix for what is marked at `span` of the block.
    fn offer_fix(
        &mut self,
        title: String,
        edits: Result<impl Into<Change>, String>,
        span: Span,
        prefer: bool,
    ) {
        let (span, is_first) = (
            span.shifted(self.entry.start),
            !self.actions.iter().any(|action| action.is_preferred),
        );
        if let Some(action) = self.offer_edits(FIX, title, edits) {
            (action.mends, action.is_preferred) = (Some(span), prefer && is_first);
        }
    }

    fn offer_program(&mut self, kind: &'static str, title: impl Into<String>, program: &Program) {
        let Some(body) = self.entry.intact().filter(|_| self.request.wants(kind)) else { return };
        match program.run(body.into(), request_budget(&body.grid)) {
            Ok(outcome) => {
                let sequel = Sequel::of_program(&self.entry, program, &outcome);
                let edits = change::write_entry(&self.entry, &outcome);
                self.offer_edits(kind, title, edits.map(|edits| Change { edits, sequel }))
            }
            Err(failure) if failure.out_of_budget => self.offer(
                kind,
                title,
                Effect::Steps(Step::join(program.0.iter().map(|(step, _)| step))),
            ),
            Err(_) => None,
        };
    }

    fn offer_step(&mut self, kind: &'static str, title: impl Into<String>, step: Step) {
        self.offer_program(kind, title, &Program::of(step));
    }
}

pub fn at(workspace: &mut Workspace, request: &Request) -> Vec<Action> {
    let mut actions = Vec::new();
    let entry = workspace.entry_at(request.document, request.selection.start());
    let has_room = entry.is_some()
        || is_on_blank_line(workspace.document(request.document), request.selection.start());
    if let Some(entry) = entry {
        let end = (request.selection.end() - entry.start).min(entry.block.text.len());
        let selection = Span::new(request.selection.start() - entry.start, end);
        let cell =
            entry.body().and_then(|body| body.cell_near(&entry.block.text, selection.start()));
        let mut offers = Offers { workspace, request, entry, selection, cell, actions };
        let families = [
            fixes::offer,
            recipes::offer,
            solve::offer_hint,
            fill::offer,
            attempt::offer,
            solve::offer,
            normalize::offer,
            add::offer,
            transform::offer,
            convert::offer,
        ];
        for family in families {
            family(&mut offers);
        }
        actions = offers.actions;
    }
    let whole_file = |title: &str, kind, effect| Action {
        title: title.into(),
        kind,
        is_preferred: false,
        effect,
        mends: None,
    };
    if has_room && request.wants(SOLVE) {
        actions.push(whole_file("New puzzle", SOLVE, Effect::NewPuzzle));
        let site =
            Site::at(workspace, request.document, request.selection.start(), request.settings);
        let title = format!("New empty {0}×{0} grid", site.shape().size());
        actions.push(whole_file(&title, SOLVE, Effect::Change(site.empty_grid())));
    }
    if request.wants(FIX_ALL) {
        let edits = recipes::recompute_all(workspace, request);
        actions.extend(
            (!edits.is_empty())
                .then(|| whole_file(RECOMPUTE_ALL, FIX_ALL, Effect::Change(edits.into()))),
        );
    }
    actions
}

fn is_on_blank_line(document: &Document, offset: usize) -> bool {
    let index = document.index_at(offset);
    document.is_empty() || {
        let text = &document.block(index).text;
        Span::at(offset - document.start(index)).whole_lines(text).of(text).trim().is_empty()
    }
}
