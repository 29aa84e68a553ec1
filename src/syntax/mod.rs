//! Text to grids and steps, each with its place in the text; and back.
//!
//! Reading never fails: it gives blocks, and the problems found in them. What is a grid is
//! decided by shape and symbols, never by whether the digits obey the rules.

pub mod align;
pub mod encoding;
pub mod overtype;
pub mod render;
pub mod rewrite;
pub mod step_parser;
pub mod stream;
pub mod svg;

mod block;
mod code;
mod read;
mod reference;
mod slots;
mod span;
mod step;
mod symbols;

pub use block::{Block, Body, Head, Name, Notation, Problem, Script, Written, WrittenMap};
pub use code::{Code, Severity};
pub use read::{
    Context, Declarations, LINE_LIMIT, is_comment, is_separator, plain_empty, read_all, read_block,
};
pub use reference::{Reference, Target, is_name};
pub use span::{Edit, Span, apply_edits, counted, line_end, lines, printable, quoted};
pub use step::{Mirror, Step};
pub use symbols::{Symbols, is_empty_symbol};
