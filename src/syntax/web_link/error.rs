//! Why a link can't be read, trusted or made, and the sentence for each.

use crate::syntax::error::SIZE_LIST;
use crate::syntax::{Code, MOST_RULES, quoted};
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadLink {
    #[error(
        "this short link is only a key to its site's server, and sudoku-ls opens no connection; \
         paste the long link that holds the puzzle, or put `#` before this one"
    )]
    NeedsServer,
    #[error("this line has several links; give each a line of its own")]
    SharedLine,
    #[error("this link is damaged: {} has no place in it", quoted(&.0.to_string()))]
    Foreign(char),
    #[error("this link is cut short or damaged; copy all of it again")]
    CutShort,
    #[error("this link is damaged, and can't be unpacked; copy it again")]
    Garbled,
    #[error("this link is damaged: it unpacks to something other than a puzzle")]
    NoPuzzle,
    #[error("this link is damaged: it has {count} cells, not {wanted}")]
    CellCount { count: usize, wanted: usize },
    #[error("this link is damaged: {} is not one of its digits", quoted(.0))]
    NotADigit(String),
    #[error("this link has a grid of size {0}, and the size must be {SIZE_LIST}")]
    Size(usize),
    #[error("this killer has {count} numbers, not one for each of its {wanted} cells")]
    KillerLength { count: usize, wanted: usize },
    #[error("{} in this killer is no number", quoted(.0))]
    KillerNumber(String),
    #[error("this link unpacks to more than the limit of 1 MiB, and is not read")]
    TooLarge,
    #[error("this link has more than the limit of {MOST_RULES} rules, and is not read")]
    TooManyRules,
}

impl BadLink {
    pub fn code(&self) -> Code {
        match self {
            Self::TooLarge | Self::TooManyRules => Code::Limit,
            _ => Code::BadCell,
        }
    }
}

/// A sign that a link has more rules than were read. Each completes "this link has".
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Unknown {
    #[error("the rule {}, which sudoku-ls doesn't know", quoted(.0))]
    Key(String),
    #[error("a {} of a kind that sudoku-ls doesn't know", quoted(.0))]
    Clue(String),
    #[error("a drawing ({}) that may stand for a rule", quoted(.0))]
    Drawing(String),
    #[error("regions that don't divide its grid into equal parts")]
    Regions,
    #[error("a rule that only its text states: {}", quoted(.0))]
    Prose(String),
    #[error("a solution that breaks its rules as they were read")]
    Solution,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Unlinkable {
    #[error("a link has no way to show {0}")]
    Undrawable(String),
    #[error("a link can't have both `@non-consecutive` and dots, which the sites exempt from it")]
    DotsAmongNonConsecutive,
    #[error("these rules would not come back the same from a link")]
    WouldChange,
    #[error("the link would unpack to more than the limit of 1 MiB")]
    TooLarge,
}
