//! How much a search may do before it answers "unknown".

use std::sync::atomic::{AtomicBool, Ordering};

/// An amount of work, never of time, so that answers repeat on every machine.
/// Each kind of search has its own two amounts: see `work.rs`.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    quick: bool,
    cancelled: Option<&'a AtomicBool>,
}

impl Budget<'static> {
    /// The documented limit, behind every answer that a user sees.
    pub const FULL: Self = Self { quick: false, cancelled: None };
    /// Little enough to spend between a keystroke and its diagnostics.
    pub const QUICK: Self = Self { quick: true, cancelled: None };
}

impl<'a> Budget<'a> {
    /// The full amount, given up early once `flag` is set.
    pub fn until(flag: &'a AtomicBool) -> Self {
        Self { quick: false, cancelled: Some(flag) }
    }

    pub fn is_quick(self) -> bool {
        self.quick
    }

    #[inline]
    pub fn is_cancelled(self) -> bool {
        self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
