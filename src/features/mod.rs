//! What the product does, as plain functions over byte offsets. The server and the command
//! line both call these, so they can't disagree. Only counting diagnostics changes a workspace.

pub mod actions;
pub mod audit;
pub mod board;
pub mod change;
pub mod completion;
pub mod diagnostics;
pub mod format;
pub mod hint;
pub mod hover;
pub mod inlay;
pub mod lens;
pub mod moves;
pub mod navigation;
pub mod new_grid;
pub mod outline;
pub mod phrases;
pub mod picture;
pub mod player;
pub mod rules;
pub mod sequel;
pub mod settings;
pub mod tokens;
pub mod typing;
pub mod write;

mod references;
mod refusal;

pub use refusal::Refusal;
