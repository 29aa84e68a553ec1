//! What can go wrong with files, references and steps, and the sentence for each.
//!
//! A sentence may quote a reference, but never the text of the file that it leads to.

use crate::sudoku::cell_map::Witness;
use crate::sudoku::faults::Fault;
use crate::sudoku::rules::{Breach, Reason, Rule, Unmovable};
use crate::sudoku::{Axis, Cell, Exhausted, Shape, Unit};
use crate::syntax::{Code, Span, Step, Symbols, counted, quoted};
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};
use thiserror::Error;

/// Why a file can't be had. Each sentence goes on from the file's name.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum FileError {
    #[error("does not exist")]
    Missing,
    #[error("is a folder")]
    Folder,
    #[error("is not a regular file")]
    Special,
    #[error("is not a text file")]
    Binary,
    #[error("is larger than the limit of 64 MiB")]
    TooLarge,
    #[error("is too long for a path")]
    PathTooLong,
    #[error("can't be found from a document that has no folder; save it first")]
    NoFolder,
    #[error("can't be read: permission denied")]
    Forbidden,
    /// With the system's own words.
    #[error("can't be read: {0}")]
    Other(String),
    #[error("can't be read, through an internal error")]
    Panicked,
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            // No file has a name such as `*no*` there.
            io::ErrorKind::InvalidFilename if cfg!(windows) => Self::Missing,
            io::ErrorKind::IsADirectory => Self::Folder,
            io::ErrorKind::PermissionDenied => Self::Forbidden,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// Why a reference leads to no place. Paths are as written, and `None` is the file it stands in.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum ReferenceError {
    #[error("the reference is empty")]
    Empty,
    #[error("{} {error}", quoted(path))]
    File { path: String, error: FileError },
    #[error("the file is still being read")]
    NotLoaded(Arc<Path>),
    #[error("{} has no grid named {}", file(path), quoted(name))]
    NoSuchName { path: Option<String>, name: String },
    #[error("{} has {}, so there is no grid {position}", file(path), counted(*count, "grid"))]
    NoSuchPosition { path: Option<String>, position: usize, count: usize },
    #[error("{} has no grid", quoted(.0))]
    NoGrid(String),
    #[error("{} has no cell map", quoted(.0))]
    NoMap(String),
}

fn file(path: &Option<String>) -> String {
    path.as_deref().map_or_else(|| "this file".into(), quoted)
}

/// Why a step can't use what its reference leads to. Each sentence goes on from the reference.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Unusable {
    #[error("is not a cell map")]
    NotAMap,
    #[error("is a cell map, not a grid")]
    NotAGrid,
    #[error("is a cell map with errors")]
    FaultyMap,
    #[error("is not fundamental: {}", WordedWitness(.0))]
    NotFundamental(Witness),
    #[error("has no grid below its name")]
    OnlyAName,
    #[error("is a grid that can't be read")]
    Unreadable,
    #[error("is a recipe that fails")]
    FailingRecipe,
    #[error("leads through more than the limit of {0} references")]
    TooDeep(usize),
}

/// Why a recipe, pending steps or givens have no value.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum LinkError {
    #[error("{error}")]
    Reference { span: Span, error: Box<ReferenceError> },
    #[error("{} {reason}", quoted(reference))]
    Unusable { span: Span, reference: String, reason: Unusable },
    #[error("the givens are {givens} and this grid is {grid}")]
    GivensShape { span: Span, givens: Shape, grid: Shape },
    #[error("{error}")]
    Step { span: Span, error: Box<StepError> },
    /// A rule of a recipe that has no grid to read it for.
    #[error("{message}")]
    Rule { span: Span, message: String },
    #[error("this recipe needs its own value")]
    OwnValue { span: Span },
    #[error("this recipe needs its own value, through a cycle of {length} recipes")]
    Cycle { span: Span, length: usize },
    /// The cause is reported elsewhere: a step that can't be parsed, a grid that can't be read.
    #[error("a recipe that these steps need can't be computed")]
    Blocked,
    /// A search goes on in the background, or a file is being read there.
    #[error("a recipe that these steps need is still being computed")]
    Waiting,
}

impl LinkError {
    /// The code and the place of its diagnostic, if it has one.
    pub fn diagnostic(&self) -> Option<(Code, Span)> {
        match *self {
            Self::Unusable { span, reason: Unusable::NotFundamental(_), .. }
            | Self::Step { span, .. } => Some((Code::BadStep, span)),
            Self::Reference { span, .. }
            | Self::Unusable { span, .. }
            | Self::GivensShape { span, .. } => Some((Code::BadReference, span)),
            Self::OwnValue { span } | Self::Cycle { span, .. } => {
                Some((Code::ReferenceCycle, span))
            }
            Self::Rule { span, .. } => Some((Code::BadRule, span)),
            Self::Blocked | Self::Waiting => None,
        }
    }
}

/// A step of a program that can't be done.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("can't {}: {reason}", quoted(step))]
pub struct StepError {
    /// Its place among the steps.
    pub index: usize,
    /// As it is written.
    pub step: String,
    pub reason: Box<Obstacle>,
}

impl StepError {
    /// Whether a larger budget might do it.
    pub fn is_out_of_budget(&self) -> bool {
        *self.reason == Obstacle::OutOfBudget
    }
}

/// What keeps a step from being done on a grid.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Obstacle {
    #[error("the search reached its limit, so the answer is unknown")]
    OutOfBudget,
    #[error("it met an internal error")]
    Panicked,
    #[error("its reference is not resolved")]
    Unresolved,

    #[error("{} is not one of the digits {digits}", quoted(text))]
    NotADigit { text: String, digits: String },
    #[error(
        "it lists {}, not {size}{}",
        counted(*listed, "digit"),
        if *size > 9 { ", with commas between numbers" } else { "" }
    )]
    DigitCount { listed: usize, size: usize },
    #[error("it lists {0} twice")]
    RepeatedDigit(String),
    #[error("there is no {noun} {number}; they run from 1 to {count}")]
    OutOfRange { noun: String, number: usize, count: usize },
    #[error(
        "{}s {} and {} are in different {}s",
        axis.line_name(), numbers[0], numbers[1], Step::group_word(*axis)
    )]
    DifferentGroups { axis: Axis, numbers: [usize; 2] },
    #[error("it must list each of the {count} {}s once", Step::group_word(*axis))]
    NotAllGroups { axis: Axis, count: usize },
    #[error(
        "it must list each of the {count} {}s of one {} once",
        axis.line_name(), Step::group_word(*axis)
    )]
    NotAllLines { axis: Axis, count: usize },

    #[error(
        "it would turn the {height}x{width} sections into {width}x{height} ones, \
         so it doesn't exist for this shape"
    )]
    OblongSections { height: usize, width: usize },
    #[error("the map is {map} and the grid is {grid}")]
    MapShape { map: Shape, grid: Shape },
    #[error("this grid is {own} and the other is {other}")]
    AddendShape { own: Shape, other: Shape },
    #[error("canonical forms are found up to 9×9, and this grid is {0}")]
    NoCanonicalForm(Shape),
    #[error("canonical forms are for classic puzzles, and this grid has variant rules")]
    NotClassic,
    #[error("{} would no longer hold", .0.name())]
    RuleWouldNotHold(Rule),
    #[error("{} would be torn apart", .0.name())]
    RuleWouldBeTorn(Rule),

    #[error("{0}")]
    Fault(WordedFault),
    #[error("it leads to a contradiction: after {}, {fault}", counted(*after, "cell"))]
    Contradiction { after: usize, fault: WordedFault },
    #[error("{0} has more than one solution")]
    ManySolutions(Role),
    #[error("{0} has no solution")]
    NoSolution(Role),
    #[error("{0} has no solution ({1})")]
    Faulty(Role, WordedFault),
    #[error("{unit} of {role} repeats {digit}")]
    RepeatInUnit { unit: Unit, role: Role, digit: String },
    #[error("{0} has empty cells, and {1}")]
    IncompleteUnit(Unit, Box<Obstacle>),

    #[error("it would leave {0} without candidates")]
    Exhausted(Cell),
    #[error("{cell} holds {digit} already")]
    Occupied { cell: Cell, digit: String },
    #[error("with it, {0}")]
    WouldConflict(WordedFault),
    #[error("the marks of {0} lack its digit")]
    MissingMark(Cell),
}

impl From<Exhausted> for Obstacle {
    fn from(Exhausted(cell): Exhausted) -> Self {
        Self::Exhausted(cell)
    }
}

impl From<Unmovable> for Obstacle {
    fn from(unmovable: Unmovable) -> Self {
        match unmovable {
            Unmovable::WouldNotHold(rule) => Self::RuleWouldNotHold(rule),
            Unmovable::WouldBeTorn(rule) => Self::RuleWouldBeTorn(rule),
        }
    }
}

/// Why fewer puzzles are generated than were asked for.
#[derive(Debug, Error)]
pub enum Shortfall {
    #[error("no puzzle is known in that range: ratings run from 1.0 to 11.9")]
    OffTheScale,
    #[error("a range is empty: its lower end comes first")]
    EmptyRange,
    #[error("variant puzzles have no rating, so rules don't go with a rating or a technique")]
    Unrated,
    #[error("the puzzles can't be both {0} and {1}")]
    ShapesDiffer(Shape, Shape),
    #[error("a {shape} puzzle with one solution has from {least} to {} clues", shape.cell_count())]
    ClueCount { shape: Shape, least: usize },
    #[error("these rules have no solution")]
    UnsolvableRules,
    #[error("the search reached its limit before it was known whether these rules have a solution")]
    UndecidedRules,
    #[error("the pattern lacks that symmetry: its clue in {0} has no partner")]
    AsymmetricPattern(Cell),
    #[error("the pattern has {}, which is outside the range that was asked for", counted(*.0, "clue"))]
    PatternOutOfRange(usize),
    #[error("the pattern has {}, and one solution takes at least {least}", counted(*count, "clue"))]
    SparsePattern { count: usize, least: usize },
    #[error(
        "no puzzle has this pattern: {}s {} and {} have no clue, and could be swapped in any solution",
        axis.line_name(), lines[0] + 1, lines[1] + 1
    )]
    EmptyLines { axis: Axis, lines: [usize; 2] },

    #[error("the search reached its limit before a {0} puzzle was proved minimal")]
    NotMinimal(Shape),
    #[error("there are no more puzzles: these rules have one solution without any clue")]
    RulesSuffice,
    #[error(
        "there are no more puzzles to be found after {made}: \
         {tries} further tries gave only repeats in disguise"
    )]
    NoMore { made: usize, tries: usize },
    #[error("gave up after {}: none of the next {tries} was as asked", counted(*made, "puzzle"))]
    Unmet { made: usize, tries: usize },
    #[error(
        "gave up after {}: in {tries} further tries, no clues were found that leave one solution",
        counted(*made, "puzzle")
    )]
    NeverUnique { made: usize, tries: usize },
}

/// Which grid of a step a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
pub enum Role {
    #[error("the grid")]
    Only,
    #[error("this grid")]
    Own,
    #[error("the other grid")]
    Other,
}

/// A fault, with the symbols in which to name its digit.
#[derive(Clone, Debug, PartialEq)]
pub struct WordedFault {
    pub fault: Fault,
    pub symbols: Symbols,
}

impl WordedFault {
    pub fn new(fault: &Fault, symbols: &Symbols) -> Self {
        Self { fault: fault.clone(), symbols: symbols.clone() }
    }
}

impl fmt::Display for WordedFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            Fault::Conflict { unit, digit, cells } => {
                write!(f, "{} appears {} in {unit}", self.symbols.write(*digit), times(cells))
            }
            Fault::Broken(Breach { rule, cells, reason }) => {
                write!(f, "{} is broken: ", rule.name())?;
                match reason {
                    Reason::Repeat(digit) => {
                        write!(f, "{} appears {}", self.symbols.write(*digit), times(cells))
                    }
                    Reason::Other(reason) => f.write_str(reason),
                }
            }
            Fault::NoCandidate(cell) => write!(f, "no digit fits in {cell}"),
            Fault::NoPlace { unit, digit } => {
                write!(f, "{} has no place in {unit}", self.symbols.write(*digit))
            }
        }
    }
}

fn times(cells: &[Cell]) -> String {
    if cells.len() == 2 { "twice".into() } else { format!("{} times", cells.len()) }
}

/// Why a cell map is not fundamental.
pub struct WordedWitness<'a>(pub &'a Witness);

impl fmt::Display for WordedWitness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Witness { cells: [a, b], unit, .. } = self.0;
        write!(f, "{a} and {b} share no unit, but both land in {unit}")
    }
}
