//! What ends a command, or its work on one file: the sentence and the exit status for each.

use crate::analysis::{FileError, LinkError, ReferenceError, Shortfall, StepError};
use crate::features::Refusal;
use crate::features::settings::Complaint;
use crate::syntax::audit::Loss;
use crate::syntax::web_link::Unlinkable;
use crate::syntax::{Code, Severity, StatementError, quoted};
use std::io;
use std::sync::Arc;
use thiserror::Error;

pub type Result<T = Status, E = Error> = std::result::Result<T, E>;

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// Something is wrong with a puzzle, or a step can't be done.
    Finding = 1,
    /// The command is wrong, or a file can't be used.
    Unusable = 2,
}

impl Status {
    pub fn success_if(all_is_well: bool) -> Self {
        if all_is_well { Self::Success } else { Self::Finding }
    }
}

/// `file` is always the name that messages give an input.
#[derive(Debug, Error)]
pub enum Error {
    /// The reader of the output has had enough, which is no failure.
    #[error("the output was closed")]
    Closed,

    // Usage.
    #[error(transparent)]
    Statement(#[from] StatementError),
    #[error("--grid takes a name or a position, not {}", quoted(.0))]
    BadGridFlag(String),
    #[error("--trace prints text, so it can't be used with --to svg")]
    TraceAsSvg,
    #[error("svg is for output only")]
    SvgInPlace,
    #[error("{}", .0.iter().map(Complaint::to_string).collect::<Vec<_>>().join("\nerror: "))]
    Settings(Vec<Complaint>),

    // Files and the system.
    #[error("{file} {error}")]
    Unreadable { file: String, error: FileError },
    #[error(transparent)]
    Folder(#[from] ignore::Error),
    #[error("{file} can't be rewritten, since it is no regular file")]
    NotRewritable { file: String },
    #[error("{file} can't be written, and is left as it was: {error}")]
    NotWritten { file: String, error: io::Error },
    #[error("{file} was changed while this command ran, and is left with that change")]
    ChangedMeanwhile { file: String },
    #[error("{file} is left as it was: rewriting it would lose its group, which you are not in")]
    ForeignGroup { file: String },
    #[error(
        "{file}: this far into a pipe, rules can't reach attempts and recipes; name a file instead"
    )]
    RulesFarIntoPipe { file: String },
    #[error("the output can't be written: {0}")]
    Output(io::Error),
    #[error("{file} is no PDF, so it is left as it was; choose another --output")]
    NotAPdf { file: String },
    #[error("the font {font} can't be embedded: {error}")]
    BadFont { font: String, error: subsetter::Error },
    #[error("the server can't start: {0}")]
    Server(io::Error),
    #[error("stopped by an internal error")]
    Panicked,

    // What the command names in a file.
    #[error("{file}: {error}")]
    NotFound { file: String, error: ReferenceError },
    #[error("{file} has no cell map{}", name.as_ref().map(|name| format!(" named {}", quoted(name))).unwrap_or_default())]
    NoMap { file: String, name: Option<String> },
    /// One of the steps' files can't be opened.
    #[error(transparent)]
    StepsLackFile(LinkError),

    // Findings.
    #[error(transparent)]
    Steps(LinkError),
    #[error("{file}: {error}{}", problem.as_ref().map(|problem| format!(": {problem}")).unwrap_or_default())]
    NoValue { file: String, error: Box<LinkError>, problem: Option<String> },
    #[error("{file} has no grid")]
    NoGrid { file: String },
    #[error("{file}: no grid is written at {}", quoted(grid))]
    UnwrittenGrid { file: String, grid: String },
    #[error("{0} has variant rules, and only classic puzzles can be compared")]
    NotClassic(String),
    #[error("{file} is left as it was: {reason}")]
    LeftAlone { file: String, reason: Harm },
    #[error("a grid with the symbol \\ would not read back from JSON; choose another layout")]
    BackslashInJson,
    #[error(
        "{file} would be misread after the declarations of the files before it; \
         put it first, or format it alone"
    )]
    Unjoinable { file: String },
    #[error("{place} is left out, since it would be misread among the other entries")]
    Unlistable { place: String },
    #[error("{file} was not written, since not every grid can be printed")]
    Unprinted { file: String },
    #[error("{file} was not written, since there is no puzzle to print")]
    NothingToPrint { file: String },
    #[error(
        "{} can't be printed: no font on this machine has {} (U+{:04X}); \
         install one for its script, such as a Noto font",
        quoted(text), quoted(&character.to_string()), u32::from(*character)
    )]
    NoFont { text: String, character: char },
    #[error(transparent)]
    Shortfall(#[from] Shortfall),
    #[error(transparent)]
    Unlinkable(Unlinkable),
}

impl Error {
    pub fn status(&self) -> Status {
        match self {
            Self::Closed => Status::Success,
            Self::Statement(_)
            | Self::BadGridFlag(_)
            | Self::TraceAsSvg
            | Self::Shortfall(Shortfall::Unrated | Shortfall::ShapesDiffer(..))
            | Self::SvgInPlace
            | Self::Settings(_)
            | Self::Unreadable { .. }
            | Self::Folder(_)
            | Self::NotRewritable { .. }
            | Self::NotWritten { .. }
            | Self::ChangedMeanwhile { .. }
            | Self::ForeignGroup { .. }
            | Self::RulesFarIntoPipe { .. }
            | Self::Output(_)
            | Self::NotAPdf { .. }
            | Self::BadFont { .. }
            | Self::Server(_)
            | Self::Panicked
            | Self::NotFound { .. }
            | Self::NoMap { .. }
            | Self::StepsLackFile(_) => Status::Unusable,
            Self::Steps(_)
            | Self::NoValue { .. }
            | Self::NoGrid { .. }
            | Self::NotClassic(_)
            | Self::UnwrittenGrid { .. }
            | Self::LeftAlone { .. }
            | Self::BackslashInJson
            | Self::Unjoinable { .. }
            | Self::Unlistable { .. }
            | Self::Unprinted { .. }
            | Self::NothingToPrint { .. }
            | Self::NoFont { .. }
            | Self::Shortfall(_)
            | Self::Unlinkable(_) => Status::Finding,
        }
    }
}

/// Why `apply` leaves a grid as it was. Grids go by their labels.
#[derive(Clone, Debug, Error)]
pub enum Undone {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Step(#[from] StepError),
    #[error(
        "an attempt and its givens must stay in step, but the givens of {0} are in another file"
    )]
    GivensElsewhere(String),
    #[error("an attempt and its givens must stay in step, but {0} can't be done")]
    GivensFailed(String),
    #[error(
        "an attempt and its givens must stay in step, but {attempt} would lack digits of {givens}"
    )]
    Parted { attempt: String, givens: String },
    #[error(
        "an attempt this far into a pipe can't be kept in step with its givens; \
         name a file instead"
    )]
    FarIntoPipe,
    #[error("the givens of this attempt can't be looked up: {0}")]
    Unread(Arc<Error>),
}

/// Why a file is not replaced.
#[derive(Debug, Error)]
pub enum Harm {
    #[error("not every grid could be done")]
    Unfinished,
    #[error("some of its bytes are not valid {encoding}, and would be lost")]
    InvalidBytes { encoding: String },
    #[error("its encoding, {encoding}, lacks characters of the result")]
    Unencodable { encoding: String },
    #[error("this layout would lose the pencil marks on line {line}")]
    LostMarks { line: usize },
    #[error("this layout would lose the rules of the grid on line {line}")]
    LostRules { line: usize },
    #[error("this layout would lose the title, credit or drawings of the link on line {line}")]
    LostFromLink { line: usize },
    #[error("this layout would lose the text on line {line}")]
    LostText { line: usize },
    #[error(
        "the grid on line {line} would not read back the same; \
         a name above it, or a declaration such as `@sections` or `@symbols`, may help"
    )]
    Misread { line: usize },
}

/// The audit of a file counts in lines.
impl From<Loss> for Harm {
    fn from(loss: Loss) -> Self {
        match loss {
            Loss::Word { place, .. } => Self::LostText { line: place },
            Loss::Grid { place } => Self::Misread { line: place },
            Loss::Marks { place } => Self::LostMarks { line: place },
            Loss::Rules { place } => Self::LostRules { line: place },
        }
    }
}

/// Why `--clues`, `--rating` or `--technique` can't be read.
#[derive(Debug, Error)]
pub enum BadCriterion {
    #[error("{} is no rating such as 2.6", quoted(.0))]
    NotARating(String),
    #[error("{} is no number of clues", quoted(.0))]
    NotACount(String),
    #[error("the lower end comes first")]
    Reversed,
    #[error("the techniques are {}", .0.join(", "))]
    NotATechnique(Vec<&'static str>),
}

/// Why `--severity` can't be read.
#[derive(Debug, Error)]
pub enum BadSeverity {
    #[error("it takes a code and a level, such as many-solutions=error")]
    Incomplete,
    #[error("{} is no diagnostic; the codes are {}", quoted(.0), Vec::from_iter(Code::ALL.iter().map(|code| code.name())).join(", "))]
    NoSuchCode(String),
    #[error("{} is no level; the levels are {}", quoted(.0), Severity::ALL.map(Severity::name).join(", "))]
    NoSuchLevel(String),
}
