//! Why a feature won't do what the user asked, and the sentence for each.

use crate::analysis::{LinkError, Obstacle, StepError};
use crate::sudoku::{Cell, Exhausted};
use crate::syntax::web_link::Unlinkable;
use crate::syntax::{Body, RuleError, StatementError, Symbols, Unwritable, quoted};
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Refusal {
    // The grid.
    #[error("there is no grid at the cursor")]
    NoGrid,
    #[error("this grid can't be read")]
    Unreadable,
    /// With the message of its first problem.
    #[error("this grid can't be read: {0}")]
    UnreadableBecause(String),
    #[error("this grid is complete")]
    Complete,
    #[error("this grid has no clues")]
    NoClues,
    #[error("this grid is an attempt already")]
    AttemptAlready,
    #[error("this puzzle has no solution")]
    NoSolution,
    #[error("this puzzle has more than one solution")]
    ManySolutions,
    #[error("it is unknown whether this puzzle has one solution")]
    UnknownSolutions,
    #[error("the search reached its limit; try again")]
    NoPuzzleFound,

    // A cell.
    #[error("there is no such cell")]
    NoSuchCell,
    #[error("row {} can't be read", .0.row() + 1)]
    UnreadableRow(Cell),
    #[error("{0} is a given")]
    Given(Cell),
    #[error("{0} holds a digit, and so has no marks")]
    Filled(Cell),
    #[error("this would leave {0} without candidates")]
    Exhausted(Cell),
    #[error("the marks of {0} lack its digit")]
    MissingMark(Cell),
    #[error("{0} was the last cell")]
    PastLastCell(Cell),
    #[error(
        "{} is not one of the digits {digits}{}",
        quoted(symbol),
        if *wants_letters { "; for letters, write `@symbols` above the grid" } else { "" }
    )]
    NotADigit { symbol: String, digits: String, wants_letters: bool },

    // Rules.
    #[error(transparent)]
    Rule(RuleError),
    #[error("there is no such rule")]
    NoSuchRule,
    #[error("this grid has that rule already")]
    RuleAlready,
    #[error("{0} comes from the givens or the recipe, and can be removed only there")]
    InheritedRule(String),
    #[error("the map of regions can't be read; mend or remove it first")]
    BadRegions,
    #[error("of grids that share their lines, only the first can have rules")]
    RulesOfLaterGrid,
    #[error("the rules that this grid inherits are unknown")]
    UnknownHeritage,
    #[error("this link has a rule that sudoku-ls doesn't know, so it is left as it is")]
    UnknownRule,
    #[error("{0} is part of the link; expand that first")]
    RuleOfLink(String),
    #[error(transparent)]
    Unlinkable(#[from] Unlinkable),

    // Steps.
    #[error("there are no steps to apply")]
    NoSteps,
    #[error("a step of this grid can't be read")]
    BrokenScript,
    #[error("these steps pass through too many grids to play")]
    TooLongToPlay,
    #[error(transparent)]
    Statement(#[from] StatementError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Step(#[from] StepError),

    // Writing.
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
    #[error("this change would lose the text {}", quoted(.0))]
    LostText(String),
    /// With the grid's position.
    #[error("after this change, grid {0} would be misread; a name above it may set it apart")]
    Misread(usize),
    #[error(
        "this line has several grids, and no room for marks; convert it to another layout first"
    )]
    NoRoomForMarks,
    #[error("a grid that shares its line can't be replaced by one of another size")]
    SharedLine,
    #[error(
        "an attempt and its givens must stay in step, but {0} is a recipe; change its steps instead"
    )]
    GivensAreRecipe(String),
    #[error("the file's grids are still being compared; try again in a moment")]
    StillComparing,
    #[error(
        "each duplicate is referred to, has steps or declarations, or shares its line with an original"
    )]
    DuplicatesNeeded,
    #[error(
        "{grid} is a duplicate, but {} refers to it; change that reference first",
        quoted(file)
    )]
    DuplicateInUse { grid: String, file: String },
    #[error("an attempt and its givens must stay in step, but {0} can't be read")]
    UnreadableRelative(String),
    #[error("an attempt and its givens must stay in step, but in {0}, {1}")]
    CannotFollow(String, Obstacle),

    // Renaming.
    #[error("there is no name at the cursor")]
    NoName,
    #[error(
        "{} is no name: one starts with a letter or _, and goes on with letters, digits, _ and -",
        quoted(.0)
    )]
    BadName(String),
    #[error("the name {} is taken", quoted(.0))]
    NameTaken(String),
}

impl From<Exhausted> for Refusal {
    fn from(Exhausted(cell): Exhausted) -> Self {
        Self::Exhausted(cell)
    }
}

impl Refusal {
    pub(super) fn not_a_digit(body: &Body, symbol: &str) -> Self {
        let has_numbers = matches!(body.symbols, Symbols::Numbers { .. });
        Self::NotADigit {
            symbol: symbol.into(),
            digits: body.symbols.describe(body.shape().size()),
            wants_letters: has_numbers && symbol.starts_with(char::is_uppercase),
        }
    }
}
