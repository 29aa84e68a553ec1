//! A fact that is worked out only when someone looks at it: quickly at first, and then in full.

use std::sync::OnceLock;

#[derive(Debug)]
pub struct Staged<Fact> {
    /// What a quick budget gives, which is often all there is to know.
    first: OnceLock<Fact>,
    /// What a full one gives, where that was needed.
    last: OnceLock<Fact>,
}

impl<Fact> Default for Staged<Fact> {
    fn default() -> Self {
        Self { first: OnceLock::new(), last: OnceLock::new() }
    }
}

impl<Fact> Staged<Fact> {
    /// The best that is known, or else what `quick` gives.
    pub fn get(&self, quick: impl FnOnce() -> Fact) -> &Fact {
        self.last.get().unwrap_or_else(|| self.first.get_or_init(quick))
    }

    pub fn first(&self) -> Option<&Fact> {
        self.first.get()
    }

    pub fn is_final(&self) -> bool {
        self.last.get().is_some()
    }

    /// Whether more work could still change it.
    pub fn is_open(&self, is_whole: impl Fn(&Fact) -> bool) -> bool {
        !self.is_final() && !self.first.get().is_some_and(is_whole)
    }

    /// The final fact, from `full` unless there is one.
    pub fn finish(&self, full: impl FnOnce() -> Fact) -> &Fact {
        self.last.get_or_init(full)
    }
}
