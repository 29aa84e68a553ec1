//! Multiple forcing chains: each member of a group leads, link by link, to the same claim.
//!
//! One of the members is true, so the claim holds.

use super::search::Search;
use super::trail::{Links, Trail};
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Technique;
use crate::sudoku::work::OutOfWork;

/// The scale starts only from cells with this many candidates, and from the places of a digit
/// whose first is in such a cell.
const FEWEST_CANDIDATES: usize = 3;

pub fn find(search: &mut Search) -> Result<(), OutOfWork> {
    let net = search.net;
    let mut trails = Vec::with_capacity(net.nodes().len());
    for node in net.nodes() {
        let mut trail = Trail::new(net);
        trail.suppose(Claim::truth_of(node));
        let _ = trail.follow_links(Links::All, usize::MAX);
        search.pay_for(&trail)?;
        trails.push(trail);
    }
    for node in net.nodes().filter(|&node| net.rivals_in_cell(node).len() + 1 >= FEWEST_CANDIDATES)
    {
        search.offer_for_groups_from(Technique::MultipleChains, node, &trails);
    }
    Ok(())
}
