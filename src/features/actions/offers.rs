//! What the families of actions are asked, and how they answer.

use super::action::{Action, Effect, Kind};
use crate::analysis::program::{Outcome, Program, prompt_budget};
use crate::analysis::{Document, DocumentId, Entry, Workspace};
use crate::features::change::Change;
use crate::features::hint::Hint;
use crate::features::settings::Settings;
use crate::sudoku::{Cell, Transformation};
use crate::syntax::{Body, Edit, Span, Step};

pub struct Request<'a> {
    pub workspace: &'a Workspace,
    pub document: DocumentId,
    pub selection: Span,
    /// The one at the start of the selection.
    pub entry: Option<Entry>,
    /// The names of kinds. With none, all actions are wanted but those on the whole file.
    pub only: &'a [String],
    pub settings: &'a Settings,
    /// The one that is being shown.
    pub hint: Option<&'a Hint>,
    /// Whether an action that was listed earlier is being looked for.
    pub is_for_chosen: bool,
}

impl<'a> Request<'a> {
    pub(super) fn wants(&self, kind: Kind) -> bool {
        if self.only.is_empty() {
            kind != Kind::FixAll
        } else {
            self.only.iter().any(|name| kind.is_within(name))
        }
    }

    pub(super) fn document(&self) -> &'a Document {
        self.workspace.document(self.document)
    }
}

/// The actions found so far for the entry at the cursor.
pub(super) struct Offers<'a> {
    pub request: &'a Request<'a>,
    pub entry: &'a Entry,
    /// The selection, within the entry's block.
    pub selection: Span,
    /// The cell at the cursor, or the nearest on its line.
    pub cell: Option<Cell>,
    pub actions: Vec<Action<'a>>,
}

impl<'a> Offers<'a> {
    pub fn new(request: &'a Request<'a>, entry: &'a Entry) -> Self {
        let (text, start) = (&entry.block.text, request.selection.start() - entry.start);
        let selection = Span::new(start, text.len().min(start + request.selection.len()));
        let cell = entry.body().and_then(|body| body.cell_near(text, start));
        Self { request, entry, selection, cell, actions: Vec::new() }
    }

    /// The cursor's line, within the block.
    pub fn line(&self) -> Span {
        Span::at(self.selection.start()).whole_lines(&self.entry.block.text)
    }

    /// The first and the last cell of the selection, which may be one.
    pub fn selected_ends(&self) -> Option<(Cell, Cell)> {
        let (body, selection) = (self.entry.body()?, self.selection);
        let is_selected = |&cell: &Cell| {
            body.span(cell).end() > selection.start() && body.span(cell).start() < selection.end()
        };
        if selection.is_empty() {
            return None;
        }
        let mut selected = body.cells_with_text().filter(is_selected);
        let first = selected.next()?;
        Some((first, selected.last().unwrap_or(first)))
    }

    /// The effect of edits of the block that are known already.
    pub fn edits(&self, edits: impl IntoIterator<Item = Edit>) -> Effect<'a> {
        Effect::Ready(self.entry.placed(edits).into())
    }

    /// Leaves out an action that is not wanted, or is there already.
    pub fn add(&mut self, action: Action<'a>) {
        let repeats = |other: &Action| match (&other.effect, &action.effect) {
            (Effect::Ready(a), Effect::Ready(b)) if action.kind == Kind::Fix && a == b => true,
            _ => other.id == action.id,
        };
        if self.request.wants(action.kind) && !self.actions.iter().any(repeats) {
            self.actions.push(action);
        }
    }

    /// A quick fix for what is marked at a span of the block.
    pub fn add_fix(
        &mut self,
        marked: Span,
        id: impl Into<String>,
        title: impl Into<String>,
        effect: Effect<'a>,
        rank: Rank,
    ) {
        // An editor's key for the preferred fix works only if there is just one.
        let is_preferred =
            rank == Rank::Preferred && !self.actions.iter().any(|other| other.is_preferred);
        let mends = Some(self.entry.in_document(marked));
        self.add(Action { mends, is_preferred, ..Action::new(Kind::Fix, id, title, effect) });
    }

    /// Offers a step that has no reference, unless it fails or would change nothing.
    pub fn add_step(&mut self, kind: Kind, title: impl Into<String>, step: impl Into<Step>) {
        self.add_program(kind, title, Program::of(step.into()));
    }

    pub fn add_program(&mut self, kind: Kind, title: impl Into<String>, program: Program) {
        let entry = self.entry;
        let Some(body) = entry.intact() else { return };
        if !self.request.wants(kind) {
            return;
        }
        let steps = Step::join(program.steps());
        let effect = match program.run(body.into(), prompt_budget(&body.puzzle)) {
            Ok(outcome) if changes(&outcome, body) => {
                Effect::deferred(move || Change::of_outcome(entry, program.steps(), &outcome))
            }
            Err(error) if error.is_out_of_budget() => Effect::Steps(steps.clone()),
            Ok(_) | Err(_) => return,
        };
        self.add(Action::new(kind, steps, title, effect));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rank {
    /// Very likely what the user wants.
    Preferred,
    Other,
}

fn changes(outcome: &Outcome, body: &Body) -> bool {
    let moves_notes = body.has_notes() && outcome.carried != Transformation::identity();
    outcome.value.puzzle != body.puzzle || moves_notes
}
