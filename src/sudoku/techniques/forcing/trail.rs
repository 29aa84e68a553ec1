//! What follows from supposing one claim, with the cause of each consequence.
//!
//! There are two ways to conclude: the rivals of a true candidate are false, and the last member
//! of a group is true. Consequences are drawn in Sukaku Explainer's order, since the first cause
//! found for a claim decides how long its chain is.

use super::net::{Group, Net, Node, Tally};
use crate::sudoku::claim::Claim;

/// Which groups a chain may pass through.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    All,
    /// No cells, so that it keeps to one digit.
    OneDigit,
    /// It leaves a false candidate only through its cell.
    StrongInCells,
}

impl Links {
    pub fn rivals(self, net: &Net, node: Node) -> &[Node] {
        if self == Self::OneDigit { net.rivals_of_digit(node) } else { net.rivals(node) }
    }

    /// The groups whose last member counts as true.
    pub fn groups(self, net: &Net, node: Node) -> &[Group] {
        let groups = net.groups_of(node);
        match self {
            Self::All => groups,
            Self::OneDigit => &groups[1..],
            Self::StrongInCells => &groups[..1],
        }
    }
}

#[derive(Clone, Copy)]
pub enum Cause {
    Supposition,
    /// It is false, since this rival is true.
    Rival(Node),
    /// It is true, since the other members of this group are false.
    LastIn(Group),
    /// It is false by the [`Lemma`] with this index.
    Lemma(u16),
}

/// A whole technique, used under the supposition to rule a candidate out.
#[derive(Clone)]
pub struct Lemma {
    /// The candidates that had to be false first.
    pub needs: Vec<Node>,
    /// The length of its own chains.
    pub length: usize,
    /// The same for two lemmas with the same chains.
    pub fingerprint: u64,
}

impl Lemma {
    /// One that adds nothing to the length of a proof.
    pub fn unmeasured(needs: Vec<Node>) -> Self {
        Self { needs, length: 0, fingerprint: 0 }
    }
}

#[derive(Clone, Copy)]
struct Fact {
    /// The number of claims along one path from the supposition; 0 if the claim doesn't follow.
    depth: u16,
    cause: Cause,
}

const UNKNOWN: Fact = Fact { depth: 0, cause: Cause::Supposition };

/// Claims in the order found, and how many of them have had their consequences drawn.
#[derive(Clone)]
struct Queue {
    nodes: Vec<Node>,
    followed: usize,
}

impl Queue {
    fn next(&mut self) -> Option<Node> {
        let node = *self.nodes.get(self.followed)?;
        self.followed += 1;
        Some(node)
    }

    /// Gives the nodes that came after the first `kept`.
    fn cut(&mut self, kept: usize) -> impl Iterator<Item = Node> {
        self.followed = kept;
        self.nodes.drain(kept..)
    }
}

/// A claim follows whose opposite did already.
pub struct Clash;

#[derive(Clone)]
pub struct Trail<'a> {
    net: &'a Net,
    /// By claim.
    facts: Vec<Fact>,
    truths: Queue,
    denials: Queue,
    /// The groups, less the denials that have been followed.
    tallies: Vec<Tally>,
    lemmas: Vec<Lemma>,
    /// The claim that met its opposite, and so ended the trail. It is in neither queue.
    clash: Option<Claim>,
}

impl<'a> Trail<'a> {
    pub fn new(net: &'a Net) -> Self {
        let queue = || Queue { nodes: Vec::with_capacity(net.nodes().len()), followed: 0 };
        Self {
            net,
            facts: vec![UNKNOWN; net.claim_count()],
            truths: queue(),
            denials: queue(),
            tallies: Vec::new(),
            lemmas: Vec::new(),
            clash: None,
        }
    }

    /// The board itself, for further suppositions to build on.
    pub fn without_supposition(net: &'a Net) -> Self {
        Self { tallies: net.tallies().to_vec(), ..Self::new(net) }
    }

    /// Forgets all else.
    pub fn suppose(&mut self, claim: Claim) {
        self.forget_after(0, 0);
        self.tallies.clear();
        self.lemmas.clear();
        self.suppose_too(claim);
    }

    /// For a claim that is open.
    pub fn suppose_too(&mut self, claim: Claim) {
        let _ = self.conclude(claim, Fact { depth: 1, cause: Cause::Supposition });
    }

    /// For a copy of `earlier`, whose singles had run out, that has used no further lemmas.
    pub fn rewind_to(&mut self, earlier: &Self) {
        self.forget_after(earlier.truths().len(), earlier.denials().len());
        self.tallies.copy_from_slice(&earlier.tallies);
    }

    fn forget_after(&mut self, truths: usize, denials: usize) {
        for node in self.truths.cut(truths).chain(self.denials.cut(denials)) {
            self.facts[Claim::truth_of(node).index()] = UNKNOWN;
            self.facts[Claim::denial_of(node).index()] = UNKNOWN;
        }
        self.clash = None;
    }

    /// Uses only the groups that have two members on the board itself. Each claim then has one
    /// cause, and is reached by a shortest chain, which has at most `deepest` claims.
    pub fn follow_links(&mut self, links: Links, deepest: usize) -> Result<(), Clash> {
        for _ in 1..deepest {
            if self.truths.followed < self.truths.nodes.len() {
                while let Some(node) = self.truths.next() {
                    self.deny_rivals(node, links)?;
                }
            } else if self.denials.followed < self.denials.nodes.len() {
                while let Some(node) = self.denials.next() {
                    self.affirm_partners(node, links)?;
                }
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Counts each denial against its groups, and so places every single that comes up.
    pub fn follow_singles(&mut self, links: Links) -> Result<(), Clash> {
        self.follow_some_singles(links, |_| true)
    }

    /// The same, but nothing is drawn from the singles that aren't wanted.
    #[inline]
    pub fn follow_some_singles(
        &mut self,
        links: Links,
        is_wanted: impl Fn(Node) -> bool,
    ) -> Result<(), Clash> {
        if self.tallies.is_empty() {
            self.tallies.extend(self.net.tallies());
        }
        loop {
            while let Some(node) = self.truths.next() {
                if is_wanted(node) {
                    self.deny_rivals(node, links)?;
                }
            }
            let Some(node) = self.denials.next() else { return Ok(()) };
            self.affirm_last_members(node, links)?;
        }
    }

    pub fn deny_by(&mut self, node: Node, lemma: Lemma) -> Result<(), Clash> {
        let depths =
            lemma.needs.iter().map(|&need| self.facts[Claim::denial_of(need).index()].depth);
        let depth = depths.max().unwrap_or(0) + 1;
        let cause = Cause::Lemma(self.lemmas.len() as u16);
        self.lemmas.push(lemma);
        self.conclude(Claim::denial_of(node), Fact { depth, cause })
    }

    #[inline]
    fn deny_rivals(&mut self, node: Node, links: Links) -> Result<(), Clash> {
        let fact = self.fact_after(Claim::truth_of(node), Cause::Rival(node));
        for &rival in links.rivals(self.net, node) {
            self.conclude(Claim::denial_of(rival), fact)?;
        }
        Ok(())
    }

    #[inline]
    fn affirm_partners(&mut self, node: Node, links: Links) -> Result<(), Clash> {
        for &group in links.groups(self.net, node) {
            if let Some(partner) = self.net.partner_in(group, node) {
                let fact = self.fact_after(Claim::denial_of(node), Cause::LastIn(group));
                self.conclude(Claim::truth_of(partner), fact)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn affirm_last_members(&mut self, node: Node, links: Links) -> Result<(), Clash> {
        for &group in links.groups(self.net, node) {
            let tally = &mut self.tallies[usize::from(group)];
            *tally = tally.without(node);
            if let Some(last) = tally.last_member() {
                let fact = self.fact_after(Claim::denial_of(node), Cause::LastIn(group));
                self.conclude(Claim::truth_of(last), fact)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn fact_after(&self, earlier: Claim, cause: Cause) -> Fact {
        Fact { depth: self.facts[earlier.index()].depth + 1, cause }
    }

    #[inline(always)]
    fn conclude(&mut self, claim: Claim, fact: Fact) -> Result<(), Clash> {
        if self.facts[claim.index()].depth != 0 {
            return Ok(());
        }
        self.facts[claim.index()] = fact;
        if self.facts[(!claim).index()].depth != 0 {
            self.clash = Some(claim);
            return Err(Clash);
        }
        let queue = if claim.is_truth() { &mut self.truths } else { &mut self.denials };
        queue.nodes.push(claim.candidate());
        Ok(())
    }

    /// The claim that follows along with its opposite, if the supposition is wrong.
    pub fn clash(&self) -> Option<Claim> {
        self.clash
    }

    /// Apart from a clash.
    pub fn holds(&self, claim: Claim) -> bool {
        self.depth(claim) != 0 && self.clash != Some(claim)
    }

    /// Whether it is known neither to be true nor to be false.
    pub fn is_open(&self, node: Node) -> bool {
        self.depth(Claim::truth_of(node)) == 0 && self.depth(Claim::denial_of(node)) == 0
    }

    /// Whether one of its groups has just one other member left, once singles have run out.
    pub fn is_in_a_pair(&self, node: Node) -> bool {
        let mut tallies = self.net.groups_of(node).iter().map(|&at| self.tallies[usize::from(at)]);
        tallies.any(|tally| tally.without(node).last_member().is_some())
    }

    /// No more than the number of claims that it rests on; 0 if it doesn't follow.
    pub fn depth(&self, claim: Claim) -> usize {
        self.facts[claim.index()].depth.into()
    }

    pub fn cause(&self, claim: Claim) -> Cause {
        self.facts[claim.index()].cause
    }

    pub fn lemma(&self, index: u16) -> &Lemma {
        &self.lemmas[usize::from(index)]
    }

    /// Visits the claims from which this one follows directly.
    pub fn for_each_reason(&self, claim: Claim, mut visit: impl FnMut(Claim)) {
        let denied: &[Node] = match self.cause(claim) {
            Cause::Supposition => &[],
            Cause::Rival(rival) => return visit(Claim::truth_of(rival)),
            Cause::LastIn(group) => self.net.members(group),
            Cause::Lemma(index) => &self.lemma(index).needs,
        };
        for &node in denied.iter().filter(|&&node| node != claim.candidate()) {
            visit(Claim::denial_of(node));
        }
    }

    pub fn truths(&self) -> &[Node] {
        &self.truths.nodes
    }

    pub fn denials(&self) -> &[Node] {
        &self.denials.nodes
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        let truths = self.truths().iter().map(|&node| Claim::truth_of(node));
        truths.chain(self.denials().iter().map(|&node| Claim::denial_of(node)))
    }

    pub fn claim_count(&self) -> usize {
        self.truths().len() + self.denials().len()
    }
}
