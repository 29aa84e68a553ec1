//! Why words are no rule, and the sentence for each.

use crate::sudoku::Cell;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRule {
    /// The index of the word at fault, among those after the keyword. `None` for the whole rule.
    pub word: Option<usize>,
    pub misfit: Misfit,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Misfit {
    #[error("this rule should read `@{usage}`")]
    Usage { usage: &'static str },
    #[error("this is neither a cell, such as `r1c2`, nor a run, such as `r1c2-r1c5`")]
    NotACell,
    #[error("r{row}c{column} is off the grid, whose rows and columns run from 1 to {size}")]
    OffGrid { row: u32, column: u32, size: usize },
    #[error("there is no {line} {number}; they run from 1 to {size}")]
    NoSuchLine { line: &'static str, number: u32, size: usize },
    #[error("{0} and {1} share no row, column or diagonal, so there is no run between them")]
    NotARun(Cell, Cell),
    #[error("{0} is in this rule twice")]
    RepeatedCell(Cell),
    #[error("this rule takes {} and has {count}", cell_count(*least, *most))]
    CellCount { least: usize, most: usize, count: usize },
    #[error("this is not a whole number of at most six digits")]
    NotANumber,
    #[error("these are not digits of the grid")]
    NotDigits,
    #[error("no digits reach {sum} here: these add up to {}", range(*least, *most))]
    SumOutOfReach { sum: u32, least: u32, most: u32 },
    #[error("the map needs a symbol for each of the {cells} cells, and has {count}")]
    MapLength { cells: usize, count: usize },
    #[error("region `{}` needs {size} cells, and has {count}", symbol.escape_debug())]
    RegionSize { symbol: char, size: usize, count: usize },
    #[error("no digits can obey this rule")]
    Impossible,
    /// What only one kind of rule can get wrong.
    #[error("{0}")]
    Other(&'static str),
}

fn cell_count(least: usize, most: usize) -> String {
    match (least, most) {
        (1, usize::MAX) => "a cell or more".into(),
        (_, usize::MAX) => format!("{least} cells or more"),
        _ if least == most => format!("{least} cells"),
        _ => format!("{least} to {most} cells"),
    }
}

fn range(least: u32, most: u32) -> String {
    if least == most { least.to_string() } else { format!("between {least} and {most}") }
}
