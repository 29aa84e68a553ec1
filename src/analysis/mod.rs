//! What is known of documents beyond their text: verdicts, duplicates, references and recipes.
//!
//! The work after an edit is proportional to the blocks that it touched and those that depend
//! on them. Whatever may take long is a [`Job`] or a [`FileRequest`]: a value that runs on any
//! thread. This layer has no threads or clocks of its own, and reaches files through
//! [`FileSystem`] alone.

pub mod facts;
pub mod files;
pub mod generation;
pub mod maps;
pub mod program;

mod document;
mod entry;
mod error;
mod graph;
mod links;
mod place;
mod workspace;

pub use document::{Document, GridIndex};
pub use entry::Entry;
pub use error::{
    FileError, LinkError, Obstacle, ReferenceError, Shortfall, StepError, WordedFault,
    WordedWitness,
};
pub use files::FileSystem;
pub use links::Links;
pub use place::{DocumentId, Place};
pub use workspace::{Backlog, FileRequest, Job, JobResult, LoadedFile, Origin, Workspace};
