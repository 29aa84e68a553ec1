//! Forcing chains: a claim leads, link by link, to its own opposite, and so is wrong.
//!
//! Links hold in both directions: if A leads to B, then not B leads to not A. So a claim that
//! leads to both X and not X leads on from X to its own opposite, and the search need only go
//! halfway.

use super::search::Search;
use super::trail::{Links, Trail};
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Technique;
use crate::sudoku::work::OutOfWork;

pub fn find(search: &mut Search, technique: Technique, links: Links) -> Result<(), OutOfWork> {
    let net = search.net;
    let mut trail = Trail::new(net);
    for start in net.nodes().flat_map(|node| [Claim::truth_of(node), Claim::denial_of(node)]) {
        let halfway = search.finds.longest_for(!start, technique) / 2 + 1;
        trail.suppose(start);
        let _ = trail.follow_links(links, halfway);
        search.pay_for(&trail)?;
        if let Some(clash) = trail.clash() {
            search.proof.trace_clash(&trail, clash);
            // The two halves meet in one claim.
            search.finds.offer(!start, technique, search.proof.length() - 1, &search.proof);
        }
    }
    Ok(())
}
