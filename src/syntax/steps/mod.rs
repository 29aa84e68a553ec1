//! The little language of `@` lines, `sudoku-ls apply` and the editors' prompts.

pub mod grammar;

mod arguments;
mod parser;
mod step;
mod words;

pub use grammar::Statement;
pub use parser::{nearest_keyword, parse, parse_or_place, placed_statement};
pub use step::{CellName, Mirror, Rearrangement, Step};
pub use words::split;
