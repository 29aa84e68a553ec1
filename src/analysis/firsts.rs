//! An index that knows which of the members with one key comes first in the document.

use super::BlockId;
use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// A grid: its block, and its index there.
pub type Member = (BlockId, u32);

struct Group {
    first: Member,
    #[expect(clippy::box_collection, reason = "most groups have one member, and a set is large")]
    later: Option<Box<HashSet<Member>>>,
}

pub struct Firsts<K> {
    groups: HashMap<K, Group>,
}

impl<K> Default for Firsts<K> {
    fn default() -> Self {
        Self { groups: HashMap::new() }
    }
}

impl<K: Hash + Eq> Firsts<K> {
    pub fn first<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<Member>
    where
        K: Borrow<Q>,
    {
        self.groups.get(key).map(|group| group.first)
    }

    /// Gives the member that is not first because of this: the new one, or the one it displaces.
    pub fn insert<O: Ord>(
        &mut self,
        key: K,
        member: Member,
        order: impl Fn(Member) -> O,
    ) -> Option<Member> {
        let group = self.groups.entry(key).or_insert(Group { first: member, later: None });
        if group.first == member {
            return None;
        }
        let later = if order(member) < order(group.first) {
            std::mem::replace(&mut group.first, member)
        } else {
            member
        };
        group.later.get_or_insert_default().insert(later);
        Some(later)
    }

    /// Gives the members that become first. `order` is asked only about those that stay.
    pub fn remove<O: Ord>(
        &mut self,
        members: Vec<(K, Member)>,
        order: impl Fn(Member) -> O,
    ) -> Vec<Member> {
        for (key, member) in &members {
            if let Some(later) = self.groups.get_mut(key).and_then(|group| group.later.as_mut()) {
                later.remove(member);
            }
        }
        let mut promoted = Vec::new();
        for (key, member) in members {
            let Some(group) = self.groups.get_mut(&key).filter(|group| group.first == member)
            else {
                continue;
            };
            let earliest = |later: &mut Box<HashSet<Member>>| {
                later.take(&later.iter().copied().min_by_key(|&member| order(member))?)
            };
            match group.later.as_mut().and_then(earliest) {
                Some(next) => {
                    group.first = next;
                    promoted.push(next);
                }
                None => drop(self.groups.remove(&key)),
            }
        }
        promoted
    }
}
