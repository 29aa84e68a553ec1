//! What an action is.

use crate::features::Refusal;
use crate::features::change::Change;
use crate::syntax::Span;
use serde::{Deserialize, Serialize};

pub struct Action<'a> {
    pub id: ActionId,
    pub title: String,
    pub kind: Kind,
    pub effect: Effect<'a>,
    pub is_preferred: bool,
    /// Where the diagnostics are that it mends.
    pub mends: Option<Span>,
}

/// Says what an action does, whatever its title: `transpose`, `write 3 in r1c6`. Of two actions
/// with one id, only the first is offered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActionId(String);

pub enum Effect<'a> {
    /// Edits that are made when they are asked for. They may turn out to be impossible.
    Deferred(Box<dyn FnOnce() -> Result<Change, Refusal> + 'a>),
    /// Edits that it took to see that the action applies, or to tell where the cursor goes.
    Ready(Change),
    /// Steps that may take long, and run as a command.
    Steps(String),
    Hint,
    NewPuzzle,
    OpenLink,
    CopyLink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Fix,
    Fill,
    Rewrite,
    Normalize,
    Add,
    Transform,
    Solve,
    Hint,
    Mark,
    Convert,
    Rule,
    Share,
    FixAll,
}

impl<'a> Action<'a> {
    pub(super) fn new(
        kind: Kind,
        id: impl Into<String>,
        title: impl Into<String>,
        effect: Effect<'a>,
    ) -> Self {
        let (id, title) = (ActionId(id.into()), title.into());
        Self { id, title, kind, effect, is_preferred: false, mends: None }
    }
}

impl<'a> Effect<'a> {
    pub(super) fn deferred<Edits: Into<Change>>(
        make: impl FnOnce() -> Result<Edits, Refusal> + 'a,
    ) -> Self {
        Self::Deferred(Box::new(|| make().map(Into::into)))
    }

    /// Whether it is of use in an editor whose text the server can't change.
    pub fn shows_something(&self) -> bool {
        matches!(self, Self::Hint | Self::OpenLink | Self::CopyLink)
    }

    /// `None` for an effect that is a command's.
    pub fn into_change(self) -> Option<Result<Change, Refusal>> {
        match self {
            Self::Deferred(make) => Some(make()),
            Self::Ready(change) => Some(Ok(change)),
            Self::Steps(_) | Self::Hint | Self::NewPuzzle | Self::OpenLink | Self::CopyLink => None,
        }
    }
}

impl Kind {
    pub const ALL: [Self; 13] = [
        Self::Fix,
        Self::Fill,
        Self::Rewrite,
        Self::Normalize,
        Self::Add,
        Self::Transform,
        Self::Solve,
        Self::Hint,
        Self::Mark,
        Self::Convert,
        Self::Rule,
        Self::Share,
        Self::FixAll,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fix => "quickfix",
            Self::Fill => "quickfix.fill",
            Self::Rewrite => "refactor.rewrite",
            Self::Normalize => "refactor.rewrite.normalize",
            Self::Add => "refactor.rewrite.add",
            Self::Transform => "refactor.rewrite.transform",
            Self::Solve => "refactor.rewrite.solve",
            Self::Hint => "refactor.rewrite.hint",
            Self::Mark => "refactor.rewrite.mark",
            Self::Convert => "refactor.rewrite.convert",
            Self::Rule => "refactor.rewrite.rule",
            Self::Share => "refactor.share",
            Self::FixAll => "source.fixAll",
        }
    }

    /// Whether this is the kind with a name, or one below it. All are below the empty name.
    pub(super) fn is_within(self, name: &str) -> bool {
        let Some(rest) = self.name().strip_prefix(name) else { return false };
        name.is_empty() || rest.is_empty() || rest.starts_with('.')
    }
}
