//! Runs batches on several threads, and hands on their results in order.
//!
//! Each thread reads, works and writes in turn, so none is set aside for input or output.
//! A thread that gets far ahead waits, which bounds the memory.

use super::{Result, Stop};
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Long enough that locks don't matter, and short enough that threads finish together.
const BATCH_TIME: Duration = Duration::from_micros(500);
const LARGEST_BATCH: usize = 1024;
const BATCHES_AHEAD: usize = 32;
const MOST_THREADS: usize = 256;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(about = None, long_about = None)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

struct Ordered<O, S> {
    sink: S,
    next: usize,
    early: BTreeMap<usize, O>,
    stop: Option<Stop>,
    has_ended: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Threads {
    /// `source` is asked for a batch of about some size, starting at `first_size`. `sink`
    /// says whether it wants more.
    pub fn run<I, O: Send>(
        self,
        first_size: usize,
        source: impl FnMut(usize) -> Result<Option<I>> + Send,
        work: impl Fn(I) -> O + Sync,
        sink: impl FnMut(O) -> Result<bool> + Send,
    ) -> Result<()> {
        let count = self
            .threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(MOST_THREADS);
        let source = Mutex::new((source, 0));
        let ordered = Mutex::new(Ordered {
            sink,
            next: 0,
            early: BTreeMap::new(),
            stop: None,
            has_ended: false,
        });
        let has_room = Condvar::new();
        let end = |ordered: &mut Ordered<O, _>, stop: Option<Stop>| {
            (ordered.has_ended, ordered.stop) = (true, ordered.stop.take().or(stop));
            has_room.notify_all();
        };
        let take_turns = || {
            let mut size = first_size;
            loop {
                let (batch, number) = {
                    let (source, taken) = &mut *lock(&source);
                    *taken += 1;
                    (source(size), *taken - 1)
                };
                let batch = match batch {
                    Ok(Some(batch)) => batch,
                    Ok(None) => return,
                    Err(stop) => return end(&mut lock(&ordered), Some(stop)),
                };
                let started = Instant::now();
                let result = work(batch);
                size = match started.elapsed() {
                    time if time < BATCH_TIME => (size * 2).min(LARGEST_BATCH),
                    time if time > BATCH_TIME * 3 => size.div_ceil(2),
                    _ => size,
                };
                let mut guard = lock(&ordered);
                let state = &mut *guard;
                let was_full = state.early.len() >= BATCHES_AHEAD;
                state.early.insert(number, result);
                while let Some(result) =
                    state.early.remove(&state.next).filter(|_| !state.has_ended)
                {
                    state.next += 1;
                    match (state.sink)(result) {
                        Ok(true) => {}
                        ended => end(state, ended.err()),
                    }
                }
                if was_full {
                    has_room.notify_all();
                }
                let is_ahead = |state: &mut Ordered<O, _>| {
                    state.early.len() >= BATCHES_AHEAD && state.next <= number && !state.has_ended
                };
                if has_room
                    .wait_while(guard, is_ahead)
                    .unwrap_or_else(PoisonError::into_inner)
                    .has_ended
                {
                    return;
                }
            }
        };
        let guarded = || {
            if std::panic::catch_unwind(std::panic::AssertUnwindSafe(take_turns)).is_err() {
                end(&mut lock(&ordered), Some(Stop::unusable("stopped by an internal error")));
            }
        };
        std::thread::scope(|scope| {
            // If the system has no thread to spare, the others do its share.
            (1..count).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, guarded)));
            guarded();
        });
        lock(&ordered).stop.take().map_or(Ok(()), Err)
    }
}

/// A progress bar on a terminal, which appears only once the work has taken a moment.
pub struct Progress {
    bar: Option<indicatif::ProgressBar>,
    started: Instant,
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
        if !self.is_wanted || self.started.elapsed() < Duration::from_millis(100) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = if self.total.is_some() {
                "{wide_bar} {percent}% · {msg} · {eta} left"
            } else {
                "{spinner} {msg}"
            };
            let style = indicatif::ProgressStyle::with_template(template)
                .unwrap_or_else(|_| indicatif::ProgressStyle::default_bar());
            indicatif::ProgressBar::new(self.total.unwrap_or(u64::MAX))
                .with_style(style)
                .with_finish(indicatif::ProgressFinish::AndClear)
        });
        bar.set_message(crate::syntax::counted(grids, "grid"));
        bar.set_position(done);
    }

    /// Takes the bar away while something else is written to the terminal.
    pub fn around<T>(&self, writes_to_terminal: bool, write: impl FnOnce() -> T) -> T {
        match self.bar.as_ref().filter(|_| writes_to_terminal) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
