//! Text to grids and steps, each with its place in the text; and back.
//!
//! Reading never fails: it gives blocks, and the problems found in them. What is a grid is
//! decided by shape and symbols, never by whether the digits obey the rules.

pub mod align;
pub mod encoding;
pub mod overtype;
pub mod render;
pub mod rewrite;
pub mod steps;
pub mod stream;
pub mod svg;

mod block;
mod code;
mod error;
mod read;
mod reference;
mod slots;
mod span;
mod symbols;

pub use block::{Block, Body, Head, Name, Notation, Problem, Script, Written, WrittenMap};
pub use code::{Code, Severity};
pub use error::{DeclarationError, StatementError, Unwritable};
pub use read::{
    Context, Declarations, LINE_LIMIT, is_comment, is_separator, plain_empty, read_all, read_block,
};
pub use reference::{Reference, Referent, Target, is_name};
pub use span::{Edit, Span, apply_edits, counted, line_end, lines, printable, quoted};
pub use steps::{Mirror, Rearrangement, Step};
pub use symbols::{Symbols, is_empty_symbol};
