//! The built server, driven over its standard input and output as an editor drives it.

#![cfg(feature = "program")]

mod editor;
mod grids;
mod process;

mod actions;
mod audit;
mod board;
mod commands;
mod diagnostics;
mod duplicates;
mod faults;
mod files;
mod keys;
mod limits;
mod marks;
mod mistakes;
mod navigation;
mod protocol;
mod recipes;
mod rules;
mod sequels;
mod setting;
mod settings;
mod soak;
mod solving;
mod typing;
mod views;
