//! Cycles: a chain that leads from a true candidate back to that same candidate.
//!
//! Its claims alternate between true and false, and it can be read backwards with each claim
//! turned over. So either all of its true candidates are true, or all of its false ones. A
//! candidate elsewhere that is a rival of one of each is false.

use super::net::{Net, Node};
use super::search::Search;
use super::trail::{Links, Trail};
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Technique;
use crate::sudoku::work::OutOfWork;

/// Two claims are only a link, read there and back.
const SHORTEST: usize = 4;

pub fn find(search: &mut Search, technique: Technique, links: Links) -> Result<(), OutOfWork> {
    let net = search.net;
    let mut trail = Trail::new(net);
    for start in net.nodes() {
        let groups = links.groups(net, start).iter();
        let mut ways_back =
            groups.filter_map(|&group| Some((group, net.partner_in(group, start)?))).peekable();
        if ways_back.peek().is_none() {
            continue;
        }
        trail.suppose(Claim::truth_of(start));
        let _ = trail.follow_links(links, search.finds.longest(technique).saturating_sub(1));
        search.pay_for(&trail)?;
        for (group, partner) in ways_back {
            for end in links.rivals(net, partner).iter().map(|&node| Claim::truth_of(node)) {
                let length = trail.depth(end) + 1;
                if length < SHORTEST || length > search.finds.longest(technique) {
                    continue;
                }
                search.proof.clear();
                search.proof.add_chain(&trail, end);
                if search.proof.claims().contains(&Claim::denial_of(partner)) {
                    continue;
                }
                search.proof.add_claim(Claim::denial_of(partner));
                search.proof.add_premise(group);
                for victim in victims(net, search.proof.claims()) {
                    search.finds.offer(Claim::denial_of(victim), technique, length, &search.proof);
                }
            }
        }
    }
    Ok(())
}

/// The scale counts only the candidates outside the cycle's cells.
fn victims(net: &Net, cycle: &[Claim]) -> impl Iterator<Item = Node> {
    let cell_of = |node: Node| net.groups_of(node)[0];
    let rivals_of_truths = cycle
        .iter()
        .filter(|claim| claim.is_truth())
        .flat_map(|claim| net.rivals_of_digit(claim.candidate()));
    rivals_of_truths.copied().filter(move |&victim| {
        cycle.iter().any(|claim| !claim.is_truth() && net.share_a_group(claim.candidate(), victim))
            && cycle.iter().all(|claim| cell_of(claim.candidate()) != cell_of(victim))
    })
}
