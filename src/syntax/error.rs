//! What can go wrong in reading a statement or writing a grid, and the sentence for each.

use super::quoted;
use super::written_rules::rule_keywords;
use crate::sudoku::rules::Misfit;
use thiserror::Error;

pub(super) const SIZE_LIST: &str = "4, 6, 9, 12, 16 or 25";

/// Why words are no step or declaration.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum StatementError {
    #[error("{} is not a step; did you mean `{meant}`?", quoted(word))]
    MisspeltKeyword { word: String, meant: &'static str },
    #[error("{} is not a step; the steps are {}", quoted(word), steps.join(", "))]
    UnknownKeyword { word: String, steps: Vec<&'static str> },
    #[error("the quote of {} is never closed", quoted(.0))]
    OpenQuote(String),
    #[error(
        "{} should read `{usage}`{}",
        quoted(written),
        if *may_lack_quotes { ", with quotes around a path that has spaces" } else { "" }
    )]
    WrongArguments { written: String, usage: &'static str, may_lack_quotes: bool },
    #[error("{} is a declaration, not a step", quoted(.0))]
    NotAStep(String),
    #[error("{} is a rule, not a step; it goes on an `@` line above its grid", quoted(.0))]
    Rule(String),
    #[error("steps and rules need separate lines, since steps are removed once applied")]
    StepAmongRules,
    #[error("steps and declarations need separate lines, since steps are removed once applied")]
    MixedLine,
    #[error(transparent)]
    Declaration(#[from] DeclarationError),
}

/// Why the words of a rule line are no rule of their grid.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum RuleError {
    #[error(
        "{} is not a rule; {}",
        quoted(word),
        match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the rules are {}", Vec::from_iter(rule_keywords()).join(", ")),
        }
    )]
    Unknown { word: String, meant: Option<&'static str> },
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error("this row of the map needs {size} symbols, and has {count}")]
    MapRow { size: usize, count: usize },
    #[error("this should be a cage's letter and its sum, such as `a=15`")]
    NotASum,
    #[error("cage {} has a sum already", quoted(&.0.to_string()))]
    SecondSum(char),
    #[error("cage {} has no cells in the `@cages` map", quoted(&.0.to_string()))]
    CageWithoutCells(char),
    #[error("a grid may have at most {0} rules")]
    TooMany(usize),
}

/// Why the value of `@size`, `@sections` or `@symbols`, or of the flag of that name, is wrong.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum DeclarationError {
    #[error("the size must be {SIZE_LIST}, not {}", quoted(.0))]
    Size(String),
    #[error("{} is not a height and a width, such as `2x3`, that make {SIZE_LIST}", quoted(.0))]
    Sections(String),
    #[error("there must be {SIZE_LIST} symbols of one character, not {0}")]
    SymbolCount(usize),
    #[error("the symbol {} is listed twice", quoted(&.0.to_string()))]
    RepeatedSymbol(char),
    #[error("{} can't be a symbol, since layouts use it", quoted(&.0.to_string()))]
    ReservedSymbol(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[error(
    "the result would not read back the same in this layout; \
     declare the grid's `@symbols`, or convert it to another layout first"
)]
pub struct Unwritable;
