//! Two or three strong links on one digit, joined end to end: Skyscraper, two-string kite,
//! turbot fish, and their longer and grouped forms.
//!
//! If the near end of the first link lacks the digit, its far end has it. That end sees the near
//! end of the next link, which then lacks it, and so on to the far end of the last. So one of the
//! two outer ends has the digit, and a cell that sees both can't.
//!
//! If the outer ends see each other too, the path is a loop and may be cut at any joint. Then the
//! same holds for the two ends that meet at each joint.

use super::bits::CellSet;
use super::board::Board;
use super::deduction::{Deduction, Flow, GO_ON, Report};
use super::draft::Draft;
use super::geometry::DigitId;
use super::links::{self, Link};
use super::scale::{Adjustment, Technique};
use super::wording::{ChainLink, Statement};
use crate::sudoku::UnitKind::{Column, Row, Section};

/// A link with what the search asks of it again and again.
struct Joinable<const W: usize> {
    link: Link<W>,
    /// Both ends together.
    cells: CellSet<W>,
    /// The digit's cells that see all of the near end.
    seeing_near: CellSet<W>,
    seeing_far: CellSet<W>,
}

impl<const W: usize> Joinable<W> {
    #[inline]
    fn new(board: &Board<W>, digit: DigitId, link: Link<W>) -> Self {
        let [near, far] = link.ends;
        let seeing = |end| board.geometry.seeing_all(end, board.holders(digit));
        Self { link, cells: near | far, seeing_near: seeing(near), seeing_far: seeing(far) }
    }

    fn leads_to(&self, next: &Self) -> bool {
        let [next_near, _] = next.link.ends;
        next_near.is_within(self.seeing_far) && !self.cells.meets(next.cells)
    }
}

/// `N` is the number of links.
pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    for digit in 0..board.geometry.size {
        let links = links::on_digit(board, digit).into_iter();
        let links: Vec<_> = links.map(|link| Joinable::new(board, digit, link)).collect();
        let mut consider = |path: &[&Joinable<W>]| {
            // A path and its reverse are the same find, so only one of them is reported.
            if path[0].link.unit < path[N - 1].link.unit
                && let Some(deduction) = deduce(board, digit, path)
            {
                return report(deduction);
            }
            GO_ON
        };
        for first in &links {
            for second in links.iter().filter(|second| first.leads_to(second)) {
                if N == 2 {
                    consider(&[first, second])?;
                    continue;
                }
                for third in links.iter().filter(|third| second.leads_to(third)) {
                    if !first.cells.meets(third.cells) {
                        consider(&[first, second, third])?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// `None` if the path removes nothing.
fn deduce<const W: usize>(
    board: &Board<W>,
    digit: DigitId,
    path: &[&Joinable<W>],
) -> Option<Deduction> {
    let (first, last) = (path.first()?, path.last()?);
    let is_loop = last.leads_to(first);
    let mut victims = first.seeing_near & last.seeing_far;
    if is_loop {
        for [before, after] in path.array_windows() {
            victims = victims | (before.seeing_far & after.seeing_near);
        }
    }
    for joined in path {
        victims = victims - joined.cells;
    }
    if victims.is_empty() {
        return None;
    }
    let most_removals_first = -(victims.len() as isize);
    let mut draft = classify(board, path).removing(victims, 1 << digit).ranked(most_removals_first);
    let mut statements = Vec::new();
    for Joinable { link, .. } in path {
        draft = draft.given_places(link.unit, 1 << digit);
        for end in link.ends {
            draft = draft.marking(end);
            statements.push(Statement::new(board.geometry, end, digit));
        }
    }
    draft = draft.with_links(ChainLink::alternating(&statements));
    if is_loop {
        let (from, to) = (statements.last()?.clone(), statements.first()?.clone());
        draft = draft.with_links([ChainLink { from, to, strong: false }]);
    }
    Some(draft.because(move |say| {
        if is_loop { say.closed_chain(&statements) } else { say.chain(&statements) }
    }))
}

/// Starts a draft with the path's technique and difficulty.
fn classify<'a, const W: usize>(board: &'a Board<'a, W>, path: &[&Joinable<W>]) -> Draft<'a, W> {
    let uses = |kind| path.iter().any(|joined| board.geometry.unit(joined.link.unit).kind == kind);
    let in_section = uses(Section);
    let crosswise = uses(Row) && uses(Column);
    let grouped = path.iter().any(|joined| joined.cells.len() > 2);
    let technique = match (path.len(), grouped) {
        (2, false) if in_section => Technique::TurbotFish,
        (2, false) if crosswise => Technique::TwoStringKite,
        (2, false) => Technique::Skyscraper,
        (2, true) if in_section => Technique::GroupedTurbotFish,
        (2, true) if crosswise => Technique::GroupedTwoStringKite,
        (2, true) => Technique::GroupedSkyscraper,
        (_, false) => Technique::ThreeStrongLinks,
        (_, true) => Technique::GroupedThreeStrongLinks,
    };
    let mut draft = Draft::new(board, technique, path[0].link.unit);
    if technique == Technique::ThreeStrongLinks {
        if in_section {
            draft = draft.adjusted(Adjustment::LinkInSection);
        }
        if crosswise {
            draft = draft.adjusted(Adjustment::LinksCrosswise);
        }
    }
    draft
}
