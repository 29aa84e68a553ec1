//! The server's commands, and how lenses and actions name them. docs/protocol.md describes each.

use crate::server::documents::Open;
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Command, Position, Url};

#[derive(Clone, Copy, PartialEq)]
pub enum CommandName {
    Apply,
    Hint,
    Generate,
    Attempt,
    GoTo,
    Describe,
    OpenLink,
    CopyLink,
    /// Runs a code action, for a client that takes those only as commands.
    Act,
}

impl CommandName {
    pub const ALL: [Self; 9] = [
        Self::Apply,
        Self::Hint,
        Self::Generate,
        Self::Attempt,
        Self::GoTo,
        Self::Describe,
        Self::OpenLink,
        Self::CopyLink,
        Self::Act,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Apply => "sudoku.apply",
            Self::Hint => "sudoku.hint",
            Self::Generate => "sudoku.generate",
            Self::Attempt => "sudoku.attempt",
            Self::GoTo => "sudoku.goTo",
            Self::Describe => "sudoku.describe",
            Self::OpenLink => "sudoku.openLink",
            Self::CopyLink => "sudoku.copyLink",
            Self::Act => "sudoku.act",
        }
    }

    pub fn with(self, title: impl Into<String>, argument: &impl Serialize) -> Command {
        let arguments = Vec::from_iter(serde_json::to_value(argument).ok());
        Command::new(title.into(), self.as_str().into(), Some(arguments))
    }
}

/// That of every command but [`CommandName::Act`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Argument {
    pub uri: Url,
    pub position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<String>,
    /// If the document has another by then, the command is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<i32>,
}

impl Argument {
    /// For a place in the text as it is now.
    pub fn at(open: &Open, position: Position) -> Self {
        Self { uri: open.uri.clone(), position, steps: None, version: Some(open.version) }
    }

    pub fn with_steps(self, steps: String) -> Self {
        Self { steps: Some(steps), ..self }
    }
}
