//! Puts the nodes of a graph in an order in which each comes after those that it needs.
//!
//! This is Tarjan's algorithm for strongly connected components. A depth-first walk numbers the
//! nodes, and notes for each the lowest number of an unfinished node that it leads back to. If
//! that is the node's own, nothing reached from it leads further back: so it and the unfinished
//! nodes after it all need each other, and nothing else that is unfinished. The walk keeps its
//! own stack, since a chain may be longer than a thread's.

use std::collections::HashMap;
use std::hash::Hash;

/// The nodes that `start` leads to, in groups that need each other. A node that is on no cycle
/// is a group by itself. Each group comes after all those that it needs, so `start`'s is last.
pub fn groups_in_order<Node: Copy + Eq + Hash>(
    start: Node,
    mut needs: impl FnMut(Node) -> Vec<Node>,
) -> Vec<Vec<Node>> {
    let mut walk = Walk { path: Vec::new(), unfinished: Vec::new(), seen: HashMap::new() };
    let mut groups = Vec::new();
    walk.enter(start, needs(start));
    while let Some(visit) = walk.path.last_mut() {
        match visit.needs.next() {
            Some(needed) => match walk.seen.get(&needed) {
                None => walk.enter(needed, needs(needed)),
                Some(&Seen::Unfinished(number)) => visit.lowest = visit.lowest.min(number),
                Some(Seen::Finished) => {}
            },
            None => groups.extend(walk.leave()),
        }
    }
    groups
}

struct Walk<Node> {
    /// From the start to the node that is being looked at.
    path: Vec<Visit<Node>>,
    /// The nodes that are in no group yet. A node's number is its index here.
    unfinished: Vec<Node>,
    seen: HashMap<Node, Seen>,
}

struct Visit<Node> {
    number: usize,
    /// The lowest number that it is known to lead to.
    lowest: usize,
    /// Those that are yet to be followed.
    needs: std::vec::IntoIter<Node>,
}

enum Seen {
    Unfinished(usize),
    Finished,
}

impl<Node: Copy + Eq + Hash> Walk<Node> {
    fn enter(&mut self, node: Node, needs: Vec<Node>) {
        let number = self.unfinished.len();
        self.unfinished.push(node);
        self.seen.insert(node, Seen::Unfinished(number));
        self.path.push(Visit { number, lowest: number, needs: needs.into_iter() });
    }

    /// Steps back from a node whose needs are all followed. Gives its group, if it was the first.
    fn leave(&mut self) -> Option<Vec<Node>> {
        let visit = self.path.pop()?;
        if visit.lowest < visit.number {
            let user = self.path.last_mut()?;
            user.lowest = user.lowest.min(visit.lowest);
            return None;
        }
        let group = self.unfinished.split_off(visit.number);
        self.seen.extend(group.iter().map(|&node| (node, Seen::Finished)));
        Some(group)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_one_group_wherever_it_is_entered() {
        let needs = [vec![1, 4], vec![2], vec![3, 1], vec![], vec![2, 4], vec![0]];
        let from = |start: usize| groups_in_order(start, |node| needs[node].clone());
        assert_eq!(from(0), [vec![3], vec![1, 2], vec![4], vec![0]]);
        assert_eq!(from(2), [vec![3], vec![2, 1]]);
    }

    #[test]
    fn a_long_chain_needs_no_deep_stack() {
        let groups = groups_in_order(200_000_u32, |node| Vec::from_iter(node.checked_sub(1)));
        assert!(groups.into_iter().flatten().eq(0..=200_000));
    }
}
