//! Text to grids and steps, each with its place in the text; and back.
//!
//! Reading never fails: it gives blocks, and the problems found in them. What is a grid is
//! decided by shape and symbols, never by whether the digits obey the rules.
//!
//! | to | see |
//! |---|---|
//! | read a text, or a file of any length | [`read_all`], [`stream`], [`encoding`] |
//! | use what was read | [`Block`], [`Body`], [`steps`] |
//! | change a grid within its layout | [`rewrite`], [`align`], [`overtype`] |
//! | write a grid afresh | [`render`], [`svg`], [`paper`] |
//! | unpack or make a link | [`web_link`] |
//! | see that nothing is lost | [`audit`] |

pub mod align;
pub mod audit;
#[cfg(feature = "program")]
pub mod encoding;
pub mod overtype;
pub mod paper;
pub mod render;
pub mod rewrite;
pub mod steps;
#[cfg(feature = "program")]
pub mod stream;
pub mod svg;
pub mod web_link;

mod asides;
mod block;
mod body;
mod code;
mod context;
mod credit;
mod declarations;
mod edit;
mod error;
mod library;
mod line;
mod marks;
mod position;
mod punctuation;
mod read;
mod reference;
mod slots;
mod span;
mod symbols;
mod width;
mod wording;
mod written_rules;

pub use block::{Block, Head, Name, Problem, Script, Written, WrittenMap};
pub use body::{Body, Lack, Notation, WebLink};
pub use code::{Code, Severity};
pub use context::Context;
pub use credit::Credit;
pub use declarations::Declarations;
pub use edit::{Edit, apply_edits};
pub use error::{DeclarationError, RuleError, StatementError, Unwritable};
pub use line::{line_end, lines};
pub use position::{Milestone, Position};
pub use punctuation::{is_comment, is_separator};
pub use read::{LINE_LIMIT, declared_after, plain_empty, read_all, read_block, read_plain_line};
pub use reference::{ATTEMPT_NAME, Reference, Referent, Target, is_name};
pub use span::Span;
pub use steps::{Mirror, Rearrangement, Step};
pub use symbols::{Symbols, is_empty_symbol};
pub use wording::{counted, printable, quoted};
pub use written_rules::{
    CAGES, Heritage, MOST_RULES, NO_CAGE, RuleSource, RuleStatement, SUMS, WrittenRules,
    is_rule_keyword,
};
