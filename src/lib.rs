//! A language server and command-line tool for plain-text sudoku files.
//!
//! The product is the `sudoku-ls` binary. The hidden modules are open to this
//! repository's benchmarks and fuzzers only, and may change in any release.

#[doc(hidden)]
pub mod sudoku;
