//! Reads, solves, rates and generates sudoku puzzles, from 4×4 to 25×25 and under variant rules.
//!
//! ```
//! use sudoku_ls::Puzzle;
//!
//! let puzzle: Puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! assert!(puzzle.solve()?.to_string().starts_with("483921657"));
//! assert_eq!(puzzle.rate()?.to_string(), "1.2");
//! # Ok::<(), sudoku_ls::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | read, change, solve, rate or write a puzzle | [`Puzzle`] |
//! | transform it, fill it or mark it | [`Steps`] |
//! | make new puzzles | [`Generator`] |
//!
//! The default feature `program` builds the `sudoku-ls` language server and command line. Depend on
//! the crate with `default-features = false` to leave those out.
//!
//! No input makes the library panic. It opens no file and starts no thread. Each search stops after
//! a fixed amount of work, with [`Error::OutOfWork`], so its answer is the same on every machine.

mod api;

pub use api::{
    Cell, Conflict, ConflictKind, Deduction, Error, Generator, Layout, ParseError, Puzzle, Rating,
    Shape, Steps, Symmetry,
};

// With the program, its layers are open to this repository's tests, benchmarks and fuzzers. They
// are no part of the library, and may change in any release.
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod analysis;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod disk;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod features;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod server;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod sudoku;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod syntax;

// Without it, the library keeps the lower layers to itself, and uses only some of what they have.
#[cfg(not(feature = "program"))]
#[allow(dead_code, unused_imports)]
mod analysis;
#[cfg(not(feature = "program"))]
#[allow(dead_code, unused_imports)]
mod sudoku;
#[cfg(not(feature = "program"))]
#[allow(dead_code, unused_imports)]
mod syntax;

/// Runs the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
