//! A byte for each block, in which `memchr` finds the few that matter among many.

use std::ops::Range;

#[derive(Clone, Default)]
pub(super) struct Flags(Vec<u8>);

impl Flags {
    pub fn get(&self, index: usize) -> Option<u8> {
        self.0.get(index).copied()
    }

    /// Gives the byte that was there.
    pub fn replace(&mut self, index: usize, flag: u8) -> u8 {
        std::mem::replace(&mut self.0[index], flag)
    }

    /// Gives the bytes that were there.
    pub fn splice(&mut self, old: Range<usize>, new: impl Iterator<Item = u8>) -> Vec<u8> {
        self.0.splice(old, new).collect()
    }

    /// The indexes that have this byte, nearest to `centre` first.
    pub fn nearest(&self, wanted: u8, centre: usize) -> impl Iterator<Item = usize> {
        let (before, after) = self.0.split_at(centre);
        let mut above = memchr::memrchr_iter(wanted, before).peekable();
        let mut below = memchr::memchr_iter(wanted, after).map(move |by| centre + by).peekable();
        std::iter::from_fn(move || match (above.peek(), below.peek()) {
            (Some(up), Some(down)) if centre - up < down - centre => above.next(),
            (Some(_), None) => above.next(),
            _ => below.next(),
        })
    }
}
