//! Runs batches on several threads, and hands on their results in order.
//!
//! Each thread reads, works and writes in turn, so none is set aside for input or output.
//! A thread that gets far ahead waits, which bounds the memory.

use super::error::{Error, Result};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Long enough that locks don't matter and the solver's lanes stay full, and short enough that
/// threads finish together.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: usize = 1024;
/// How many results may wait for an earlier one.
const MOST_EARLY: usize = 32;
const MOST_THREADS: usize = 256;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(about = None, long_about = None)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// `source` is asked for a batch of about some size, starting at `first_size`, until it has
    /// none or `sink` breaks.
    pub fn run<Batch, Output: Send>(
        self,
        first_size: usize,
        source: impl FnMut(usize) -> Result<Option<Batch>> + Send,
        work: impl Fn(Batch) -> Output + Sync,
        sink: impl FnMut(Output) -> Result<ControlFlow<()>> + Send,
    ) -> Result<()> {
        let inlet = Mutex::new(Inlet { source, taken: 0 });
        let outlet = Outlet::new(sink);
        let take_turns = || -> Result<()> {
            let mut size = first_size;
            loop {
                let Some((number, batch)) = lock(&inlet).take(size)? else { return Ok(()) };
                let started = Instant::now();
                let output = work(batch);
                size = next_size(size, started.elapsed());
                if outlet.deliver(number, output).is_break() {
                    return Ok(());
                }
            }
        };
        let run_thread = || {
            if let Err(error) =
                catch_unwind(AssertUnwindSafe(take_turns)).unwrap_or(Err(Error::Panicked))
            {
                outlet.fail(error);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.count() {
                // If the system has no thread to spare, the others do its share.
                std::thread::Builder::new().spawn_scoped(scope, run_thread).ok();
            }
            run_thread();
        });
        lock(&outlet.order).ending.take().unwrap_or(Ok(()))
    }

    fn count(self) -> usize {
        let wanted = self.threads.or_else(|| std::thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }
}

fn next_size(size: usize, took: Duration) -> usize {
    if took < BATCH_TIME {
        LARGEST_BATCH.min(size * 2)
    } else if took > BATCH_TIME * 3 {
        size.div_ceil(2)
    } else {
        size
    }
}

/// A panic ends the whole run, so a poisoned lock needs no care of its own.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Numbers the batches as they are taken.
struct Inlet<Source> {
    source: Source,
    taken: usize,
}

impl<Batch, Source: FnMut(usize) -> Result<Option<Batch>>> Inlet<Source> {
    fn take(&mut self, size: usize) -> Result<Option<(usize, Batch)>> {
        let number = self.taken;
        self.taken += 1;
        Ok((self.source)(size)?.map(|batch| (number, batch)))
    }
}

/// Passes results to the sink in the order of their numbers.
struct Outlet<Output, Sink> {
    order: Mutex<Order<Output, Sink>>,
    has_room: Condvar,
}

struct Order<Output, Sink> {
    sink: Sink,
    /// The number that the sink gets next.
    next: usize,
    early: BTreeMap<usize, Output>,
    /// Once there is one, all threads stop.
    ending: Option<Result<()>>,
}

impl<Output, Sink: FnMut(Output) -> Result<ControlFlow<()>>> Outlet<Output, Sink> {
    fn new(sink: Sink) -> Self {
        let order = Order { sink, next: 0, early: BTreeMap::new(), ending: None };
        Self { order: Mutex::new(order), has_room: Condvar::new() }
    }

    /// Takes a result, and returns when its thread may go on, or must stop.
    fn deliver(&self, number: usize, output: Output) -> ControlFlow<()> {
        let mut order = lock(&self.order);
        let may_have_waiters = order.early.len() >= MOST_EARLY;
        order.early.insert(number, output);
        order.pass_on();
        if may_have_waiters {
            self.has_room.notify_all();
        }
        let is_far_ahead = |order: &mut Order<Output, Sink>| {
            order.early.len() >= MOST_EARLY && order.next <= number && order.ending.is_none()
        };
        let order =
            self.has_room.wait_while(order, is_far_ahead).unwrap_or_else(PoisonError::into_inner);
        if order.ending.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The first error counts.
    fn fail(&self, error: Error) {
        let mut order = lock(&self.order);
        if !matches!(order.ending, Some(Err(_))) {
            order.ending = Some(Err(error));
        }
        self.has_room.notify_all();
    }
}

impl<Output, Sink: FnMut(Output) -> Result<ControlFlow<()>>> Order<Output, Sink> {
    fn pass_on(&mut self) {
        while self.ending.is_none()
            && let Some(output) = self.early.remove(&self.next)
        {
            self.next += 1;
            match (self.sink)(output) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => self.ending = Some(Ok(())),
                Err(error) => self.ending = Some(Err(error)),
            }
        }
    }
}
