//! The forcing chain of hints: suppose a candidate, and place singles until something is impossible.
//!
//! Each single holds if the supposition does, so the supposition is wrong. Where singles run out, a
//! further supposition that fails in the same way rules out one more candidate, and the first goes
//! on. With enough of these any wrong candidate fails, so this finishes every puzzle.

use super::case::{Case, NestedCases};
use super::net::{Net, Node};
use super::trail::{Lemma, Links, Trail};
use super::written;
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Deduction;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::work::{OutOfWork, Work};
use std::cmp::Reverse;

/// How many of the shortest chains are searched for detours.
const MOST_SHORTENED: usize = 8;
/// How many nested chains are compared before the shortest is taken.
const ENOUGH_CHAINS: usize = 6;
/// How many candidates are tried with one level of nesting, before going deeper.
const MOST_TRIED: usize = 96;

#[derive(Clone, Copy, PartialEq)]
enum Nesting {
    OneLevel,
    AnyDepth,
}

/// The shortest that it finds, with as little nesting as it can. The board must have no singles.
pub fn shortest<const W: usize>(
    board: &Board<W>,
    work: &mut Work,
) -> Result<Option<Deduction>, OutOfWork> {
    let net = Net::new(board);
    let case = Prover { net: &net, work }.shortest()?;
    Ok(case.map(|case| written::deduction(&case, &net, board)))
}

struct Prover<'a, 'budget> {
    net: &'a Net,
    work: &'a mut Work<'budget>,
}

/// What singles make of each open candidate.
struct Probes {
    /// The shortest first.
    failed: Vec<Case>,
    /// The most promising first.
    open: Vec<Node>,
}

impl<'a> Prover<'a, '_> {
    fn shortest(&mut self) -> Result<Option<Case>, OutOfWork> {
        let board = Trail::without_supposition(self.net);
        let Probes { failed, open } = self.probe(&board)?;
        if let Some(case) = failed.into_iter().next() {
            return Ok(Some(case));
        }
        let mut found = Vec::new();
        for &node in open.iter().take(MOST_TRIED) {
            let is_a_step_down = !board.is_in_a_pair(node) && !found.is_empty();
            if found.len() == ENOUGH_CHAINS || is_a_step_down {
                break;
            }
            found.extend(self.refute(node, &board, Nesting::OneLevel)?);
        }
        if let Some(case) = found.into_iter().min_by_key(|case| case.line_count) {
            return Ok(Some(case));
        }
        // Only a true candidate withstands this, and of two rivals one is false.
        let Some(&first) = open.first() else { return Ok(None) };
        for node in [first, self.net.rivals(first)[0]] {
            if let Some(case) = self.refute(node, &board, Nesting::AnyDepth)? {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    /// Supposes each open candidate in turn, as well as what `outer` has supposed.
    fn probe(&mut self, outer: &Trail<'a>) -> Result<Probes, OutOfWork> {
        let (mut trail, no_cases) = (outer.clone(), NestedCases::new());
        let (mut failed, mut open) = (Vec::new(), Vec::new());
        for node in self.net.nodes().filter(|&node| outer.is_open(node)) {
            trail.rewind_to(outer);
            trail.suppose_too(Claim::truth_of(node));
            let _ = trail.follow_singles(Links::All);
            let spread = trail.claim_count() - outer.claim_count();
            self.work.spend(spread as u64)?;
            match Case::of(node, &trail, outer, &no_cases, self.net) {
                Some(case) => failed.push(case),
                None => open.push((node, spread)),
            }
        }
        // To rule out one of a pair is to place the other.
        let merit = |case: &Case| (case.line_count, !outer.is_in_a_pair(case.supposed));
        failed.sort_by_key(merit);
        for case in failed.iter_mut().take(MOST_SHORTENED) {
            while let Some(shorter) = self.shortened(case, &mut trail, outer) {
                *case = shorter;
            }
        }
        failed.sort_by_key(merit);

        open.sort_by_cached_key(|&(node, spread)| (!outer.is_in_a_pair(node), Reverse(spread)));
        Ok(Probes { failed, open: open.into_iter().map(|(node, _)| node).collect() })
    }

    /// A trail keeps the first cause of each claim, which may be a detour. This tries to do without
    /// each single in turn, on `trail`, a copy of `outer`.
    fn shortened(&self, case: &Case, trail: &mut Trail<'a>, outer: &Trail<'a>) -> Option<Case> {
        let singles: Vec<Node> = case.singles().map(|(node, _)| node).collect();
        singles.iter().find_map(|&dropped| {
            trail.rewind_to(outer);
            trail.suppose_too(Claim::truth_of(case.supposed));
            let is_kept =
                |node| node == case.supposed || (node != dropped && singles.contains(&node));
            let _ = trail.follow_some_singles(Links::All, is_kept);
            Case::of(case.supposed, trail, outer, &NestedCases::new(), self.net)
        })
    }

    /// `None` if the supposition doesn't fail with this much nesting.
    fn refute(
        &mut self,
        supposed: Node,
        outer: &Trail<'a>,
        nesting: Nesting,
    ) -> Result<Option<Case>, OutOfWork> {
        let (mut trail, mut nested) = (outer.clone(), NestedCases::new());
        trail.suppose_too(Claim::truth_of(supposed));
        let _ = trail.follow_singles(Links::All);
        while trail.clash().is_none() {
            let Probes { mut failed, open } = self.probe(&trail)?;
            if failed.is_empty()
                && nesting == Nesting::AnyDepth
                && let Some(&node) = open.first()
            {
                // If this one withstands it, a solution has been found, which has the first too.
                failed.extend(self.refute(node, &trail, nesting)?);
            }
            // The long ones may get shorter, or needless, once the short ones are used.
            let Some(longest) = failed.first().map(|case| case.line_count + 1) else {
                return Ok(None);
            };
            for case in failed.into_iter().take_while(|case| case.line_count <= longest) {
                let node = case.supposed;
                if trail.clash().is_none() && !trail.holds(Claim::denial_of(node)) {
                    let lemma = Lemma::unmeasured(case.needs.clone());
                    nested.insert(node, case);
                    let _ =
                        trail.deny_by(node, lemma).and_then(|()| trail.follow_singles(Links::All));
                }
            }
        }
        Ok(Case::of(supposed, &trail, outer, &nested, self.net))
    }
}
