//! A language server and command-line tool for plain-text sudoku files.
//!
//! The product is the `sudoku-ls` binary. The hidden modules are open to this
//! repository's tests, benchmarks and fuzzers only, and may change in any release.

#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod disk;
#[doc(hidden)]
pub mod features;
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod sudoku;
#[doc(hidden)]
pub mod syntax;

/// Standard output without the buffer that splits each write at its last line end.
fn unbuffered_stdout() -> std::io::Result<std::fs::File> {
    #[cfg(windows)]
    let own = std::os::windows::io::AsHandle::as_handle(&std::io::stdout()).try_clone_to_owned();
    #[cfg(not(windows))]
    let own = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned();
    own.map(Into::into)
}
