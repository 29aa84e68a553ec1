//! Dynamic forcing chains: a supposition is followed as far as singles go, or further by lemmas.
//!
//! A claim that leads to a contradiction is wrong. A claim holds if it follows from each member
//! of a group, or both from a candidate's being true and from its being false, since one of these
//! cases is so.

use super::search::Search;
use super::trail::{Links, Trail};
use super::{Level, lemmas};
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::work::OutOfWork;

pub fn find<const W: usize>(
    search: &mut Search,
    board: &Board<W>,
    level: Level,
) -> Result<(), OutOfWork> {
    let (net, technique) = (search.net, level.technique);
    let mut if_true = Vec::with_capacity(net.nodes().len());
    let mut if_false = Trail::new(net);
    for node in net.nodes() {
        let mut trail = Trail::new(net);
        for (trail, start) in
            [(&mut trail, Claim::truth_of(node)), (&mut if_false, Claim::denial_of(node))]
        {
            trail.suppose(start);
            if trail.follow_singles(Links::All).is_ok() && technique != Technique::DynamicChains {
                lemmas::follow(trail, net, board, level.nested, search.work)?;
            }
            search.pay_for(trail)?;
            search.offer_contradiction(technique, start, trail);
        }
        // With two candidates, these cases are those of the cell.
        if net.rivals_in_cell(node).len() > 1 {
            search.offer_common_claims(technique, [&trail, &if_false].into_iter(), None);
        }
        if_true.push(trail);
    }
    for node in net.nodes() {
        search.offer_for_groups_from(technique, node, &if_true);
    }
    Ok(())
}
