//! A supposition that fails, as the few steps of its trail that the failure needs.

use super::net::{Group, Net, Node};
use super::trail::{Cause, Trail};
use crate::sudoku::claim::Claim;
use std::collections::HashMap;

#[derive(Clone)]
pub struct Case {
    pub supposed: Node,
    /// Each after those that it needs.
    pub steps: Vec<Step>,
    /// The group that is left with no member.
    pub emptied: Exhaustion,
    /// The candidates that must be false under the suppositions around this one.
    pub needs: Vec<Node>,
    /// When written out.
    pub line_count: usize,
}

#[derive(Clone)]
pub enum Step {
    /// The candidate is true, since the rest of a group is gone.
    Single(Node, Exhaustion),
    /// A further supposition fails.
    Nested(Case),
}

/// Why members of a group are gone.
#[derive(Clone)]
pub struct Exhaustion {
    pub group: Group,
    /// For each of them, the truth of a rival, or its own denial by a nested case.
    pub by: Vec<Claim>,
}

/// The failed suppositions that a trail has used as lemmas, by candidate.
pub type NestedCases = HashMap<Node, Case>;

impl Case {
    /// `None` unless the trail has clashed. `outer` is the trail of the suppositions around it.
    pub fn of(
        supposed: Node,
        trail: &Trail,
        outer: &Trail,
        nested: &NestedCases,
        net: &Net,
    ) -> Option<Self> {
        // One side of a clash is the last member of a group, and the other denies that too.
        let Cause::LastIn(group) = trail.cause(Claim::truth_of(trail.clash()?.candidate())) else {
            return None;
        };
        let mut tracer = Tracer {
            net,
            trail,
            outer,
            nested,
            is_traced: vec![false; net.claim_count()],
            steps: Vec::new(),
            needs: Vec::new(),
        };
        let emptied = tracer.exhaust(group, None);
        let Tracer { steps, needs, .. } = tracer;
        let lines_of = |step: &Step| match step {
            Step::Single(..) => 1,
            Step::Nested(case) => case.line_count,
        };
        let line_count = 2 + steps.iter().map(lines_of).sum::<usize>();
        Some(Self { supposed, steps, emptied, needs, line_count })
    }

    /// Not those of its nested cases.
    pub fn singles(&self) -> impl Iterator<Item = (Node, &Exhaustion)> {
        self.steps.iter().filter_map(|step| match step {
            Step::Single(node, rest) => Some((*node, rest)),
            Step::Nested(_) => None,
        })
    }

    pub fn is_nested(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Nested(_)))
    }

    /// Those that it relies on to have no further members.
    pub fn groups(&self) -> Vec<Group> {
        let of_step = |step: &Step| match step {
            Step::Single(_, rest) => vec![rest.group],
            Step::Nested(case) => case.groups(),
        };
        self.steps.iter().flat_map(of_step).chain([self.emptied.group]).collect()
    }
}

struct Tracer<'a> {
    net: &'a Net,
    trail: &'a Trail<'a>,
    outer: &'a Trail<'a>,
    nested: &'a NestedCases,
    /// By claim.
    is_traced: Vec<bool>,
    steps: Vec<Step>,
    needs: Vec<Node>,
}

impl Tracer<'_> {
    fn exhaust(&mut self, group: Group, except: Option<Node>) -> Exhaustion {
        let mut by = Vec::new();
        for &member in self.net.members(group).iter().filter(|&&member| Some(member) != except) {
            let denial = Claim::denial_of(member);
            self.trace(denial);
            by.push(match self.trail.cause(denial) {
                Cause::Rival(rival) => Claim::truth_of(rival),
                Cause::Supposition | Cause::LastIn(_) | Cause::Lemma(_) => denial,
            });
        }
        Exhaustion { group, by }
    }

    fn trace(&mut self, claim: Claim) {
        if std::mem::replace(&mut self.is_traced[claim.index()], true) {
            return;
        }
        let node = claim.candidate();
        if self.outer.holds(claim) {
            return self.needs.push(node);
        }
        match self.trail.cause(claim) {
            Cause::Supposition => {}
            Cause::Rival(rival) => self.trace(Claim::truth_of(rival)),
            Cause::LastIn(group) => {
                let rest = self.exhaust(group, Some(node));
                self.steps.push(Step::Single(node, rest));
            }
            Cause::Lemma(_) => {
                let case = &self.nested[&node];
                for &need in &case.needs {
                    self.trace(Claim::denial_of(need));
                }
                self.steps.push(Step::Nested(case.clone()));
            }
        }
    }
}
