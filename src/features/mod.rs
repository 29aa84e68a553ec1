//! What the product does, as plain functions over byte offsets. The server and the command
//! line both call these, so they can't disagree.

pub mod actions;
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
pub mod player;
pub mod sequel;
pub mod settings;
pub mod tokens;
pub mod typing;
