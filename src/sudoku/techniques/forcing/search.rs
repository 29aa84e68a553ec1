//! What a level works with, and the two ways in which trails prove a claim: by a contradiction,
//! or by agreeing.

use super::finds::Finds;
use super::net::{Group, Net, Node};
use super::proof::Proof;
use super::trail::Trail;
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Technique;
use crate::sudoku::work::{OutOfWork, Work};

pub struct Search<'a, 'budget> {
    pub net: &'a Net,
    pub finds: Finds,
    pub proof: Proof<'a>,
    pub work: &'a mut Work<'budget>,
}

impl Search<'_, '_> {
    /// A step of work is one claim.
    pub fn pay_for(&mut self, trail: &Trail) -> Result<(), OutOfWork> {
        self.work.spend(trail.claim_count() as u64)
    }

    /// Offers that `start` is wrong, if its trail clashes.
    pub fn offer_contradiction(&mut self, technique: Technique, start: Claim, trail: &Trail) {
        let Some(clash) = trail.clash() else { return };
        if trail.depth(clash) + trail.depth(!clash) <= self.finds.longest_for(!start, technique) {
            self.proof.trace_clash(trail, clash);
            self.finds.offer(!start, technique, self.proof.length(), &self.proof);
        }
    }

    /// Offers what follows from each member of a group, for the groups whose first is `node`.
    /// `trails` has each candidate's.
    pub fn offer_for_groups_from(&mut self, technique: Technique, node: Node, trails: &[Trail]) {
        for &group in self.net.groups_of(node) {
            let members = self.net.members(group);
            if members[0] == node {
                let cases = members.iter().map(|&member| &trails[usize::from(member)]);
                self.offer_common_claims(technique, cases, Some(group));
            }
        }
    }

    /// Offers the claims that follow in each of the cases, which may be the members of a group.
    pub fn offer_common_claims<'t>(
        &mut self,
        technique: Technique,
        cases: impl Iterator<Item = &'t Trail<'t>> + Clone,
        group: Option<Group>,
    ) {
        let Some(shortest) = cases.clone().min_by_key(|case| case.claim_count()) else { return };
        for claim in shortest.claims().filter(|&claim| cases.clone().all(|case| case.holds(claim)))
        {
            let longest = self.finds.longest_for(claim, technique);
            if cases.clone().map(|case| case.depth(claim)).sum::<usize>() > longest {
                continue;
            }
            self.proof.clear();
            for case in cases.clone() {
                if self.proof.length() <= longest {
                    self.proof.add_chain(case, claim);
                }
            }
            if let Some(group) = group {
                self.proof.add_premise(group);
            }
            self.finds.offer(claim, technique, self.proof.length(), &self.proof);
        }
    }
}
