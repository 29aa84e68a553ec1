//! A document's facts: verdicts, duplicates, references and recipes.
//!
//! The work after an edit is proportional to the blocks that it touched and those that
//! depend on them. Whatever may take long is a job: a value that runs on any thread.

pub mod facts;
pub mod files;
pub mod maps;
pub mod program;

mod document;
mod entry;
mod evaluate;
mod firsts;
mod links;
mod reparse;
mod resolve;
mod work;
mod workspace;

pub use document::{BlockId, Document};
pub use entry::Entry;
pub use links::{Links, Stop, givens_reference};
pub use resolve::Place;
pub use work::{Done, Job};
pub use workspace::{DocumentId, Workspace, is_linked};
