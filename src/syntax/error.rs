//! What can go wrong in reading a statement or writing a grid, and the sentence for each.

use super::quoted;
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
    #[error("steps and declarations need separate lines, since steps are removed once applied")]
    MixedLine,
    #[error(transparent)]
    Declaration(#[from] DeclarationError),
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
