//! A progress bar on a terminal.

use crate::syntax::counted;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::IsTerminal;
use std::time::{Duration, Instant};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(100);

pub struct Progress {
    bar: Option<ProgressBar>,
    started: Instant,
    /// In bytes or puzzles; `None` for a pipe.
    total: Option<u64>,
    is_wanted: bool,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        Self {
            bar: None,
            started: Instant::now(),
            total,
            is_wanted: std::io::stderr().is_terminal(),
        }
    }

    pub fn show(&mut self, done: u64, grids: usize) {
        if !self.is_wanted || self.started.elapsed() < DELAY {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| new_bar(self.total));
        bar.set_message(counted(grids, "grid"));
        bar.set_position(done);
    }

    /// Takes the bar away while something else is written to the terminal.
    pub fn around<T>(&self, writes_to_terminal: bool, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if writes_to_terminal => bar.suspend(write),
            _ => write(),
        }
    }
}

fn new_bar(total: Option<u64>) -> ProgressBar {
    let template = match total {
        Some(_) => "{wide_bar} {percent}% · {msg} · {eta} left",
        None => "{spinner} {msg}",
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total.unwrap_or(u64::MAX))
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
