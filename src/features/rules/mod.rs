//! Variant rules in the editors: what the cursor points at, and what can be added or removed.

mod combinations;
mod editing;
mod pointing;

pub use combinations::combinations_line;
pub use editing::{Draft, drafts, extension, removal};
pub use pointing::{Pointed, named_at, origin, pointed_at};
