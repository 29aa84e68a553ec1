//! Of the grids that share a name or a class, which comes first in the document. That one is
//! the original, and the others are its duplicates.

use super::ids::{BlockId, BlockIds};
use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// A grid, by a name that edits of other blocks don't change.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Member {
    pub block: BlockId,
    pub grid: u32,
}

impl Member {
    fn order(self, ids: &BlockIds) -> impl Ord + use<> {
        (ids.index_of(self.block), self.grid)
    }
}

#[derive(Clone)]
struct Group {
    first: Member,
    #[expect(clippy::box_collection, reason = "most groups have one member, and a set is large")]
    later: Option<Box<HashSet<Member>>>,
}

#[derive(Clone)]
pub(super) struct Earliest<Key> {
    groups: HashMap<Key, Group>,
}

impl<Key> Default for Earliest<Key> {
    fn default() -> Self {
        Self { groups: HashMap::new() }
    }
}

impl<Key: Hash + Eq> Earliest<Key> {
    pub fn get<Borrowed: Hash + Eq + ?Sized>(&self, key: &Borrowed) -> Option<Member>
    where
        Key: Borrow<Borrowed>,
    {
        self.groups.get(key).map(|group| group.first)
    }

    pub fn has_duplicates(&self) -> bool {
        self.groups
            .values()
            .any(|group| group.later.as_ref().is_some_and(|later| !later.is_empty()))
    }

    /// Gives the block that has a duplicate now: the new one, or the one that it displaces.
    pub fn insert(&mut self, key: Key, member: Member, ids: &BlockIds) -> Option<BlockId> {
        let group = self.groups.entry(key).or_insert(Group { first: member, later: None });
        if group.first == member {
            return None;
        }
        let duplicate = if member.order(ids) < group.first.order(ids) {
            std::mem::replace(&mut group.first, member)
        } else {
            member
        };
        group.later.get_or_insert_default().insert(duplicate);
        Some(duplicate.block)
    }

    /// Gives the blocks whose duplicates have become originals.
    pub fn remove(&mut self, members: Vec<(Key, Member)>, ids: &BlockIds) -> Vec<BlockId> {
        // The duplicates go first, so that none of those that leave takes an original's place.
        for (key, member) in &members {
            if let Some(Group { later: Some(later), .. }) = self.groups.get_mut(key) {
                later.remove(member);
            }
        }
        let mut promoted = Vec::new();
        for (key, member) in members {
            let Some(group) = self.groups.get_mut(&key) else { continue };
            if group.first != member {
                continue;
            }
            if let Some(next) = group.take_next(ids) {
                group.first = next;
                promoted.push(next.block);
            } else {
                self.groups.remove(&key);
            }
        }
        promoted
    }
}

impl Group {
    fn take_next(&mut self, ids: &BlockIds) -> Option<Member> {
        let later = self.later.as_mut()?;
        let next = later.iter().copied().min_by_key(|member| member.order(ids))?;
        later.take(&next)
    }
}
