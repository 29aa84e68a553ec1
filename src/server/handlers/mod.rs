//! Handlers decode a request, call a feature, and encode its result.
//!
//! One that takes the state, a view or a cursor is quick, and runs as an errand. One that takes
//! the handle does its slow part aside.

pub mod actions;
pub mod board;
pub mod commands;
pub mod completion;
pub mod formatting;
pub mod lenses;
pub mod lifecycle;
pub mod navigation;
pub mod outline;
pub mod rules;
pub mod typing;
pub mod views;

mod command_names;
mod editing;
mod offered;
mod search;
mod sharing;
mod steps;
