//! Two or three strong links on one digit, joined end to end: Skyscraper, two-string kite,
//! turbot fish, and their longer and grouped forms.

use super::Technique;
use super::bits::CellSet;
use super::board::Board;
use super::deduction::{Deduction, Draft, Flow, GO_ON, Report};
use super::geometry::DigitId;
use super::links::{self, Link};
use crate::sudoku::UnitKind::{Column, Row, Section};

/// A link with what the search asks of it again and again.
struct Joinable<const W: usize> {
    link: Link<W>,
    cells: CellSet<W>,
    /// For each end, the digit's cells that see all of it.
    sees: [CellSet<W>; 2],
}

impl<const W: usize> Joinable<W> {
    fn leads_to(&self, next: &Self) -> bool {
        next.link.ends[0].is_within(self.sees[1]) && !self.cells.meets(next.cells)
    }
}

pub fn find<const N: usize, const W: usize>(board: &Board<W>, report: Report) -> Flow {
    for digit in 0..board.geometry.size {
        let joinable = |link: Link<W>| Joinable {
            link,
            cells: link.ends[0] | link.ends[1],
            sees: link.ends.map(|end| board.geometry.seeing_all(end, board.holders(digit))),
        };
        let all: Vec<_> = links::on_digit(board, digit).into_iter().map(joinable).collect();
        // A path and its reverse are the same find, so only one of them is reported.
        let mut consider = |path: &[&Joinable<W>]| match path[0].link.unit < path[N - 1].link.unit {
            true => deduce(board, digit, path).map_or(GO_ON, &mut *report),
            false => GO_ON,
        };
        for first in &all {
            for second in all.iter().filter(|second| first.leads_to(second)) {
                if N == 2 {
                    consider(&[first, second])?;
                    continue;
                }
                for third in all.iter().filter(|third| second.leads_to(third)) {
                    if !first.cells.meets(third.cells) {
                        consider(&[first, second, third])?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn deduce<const W: usize>(
    board: &Board<W>,
    digit: DigitId,
    path: &[&Joinable<W>],
) -> Option<Deduction> {
    let (first, last) = (path.first()?, path.last()?);
    let is_loop = last.leads_to(first);
    let mut victims = first.sees[0] & last.sees[1];
    if is_loop {
        victims = path.windows(2).fold(victims, |all, at| all | at[0].sees[1] & at[1].sees[0]);
    }
    let victims = path.iter().fold(victims, |left, joined| left - joined.cells);
    if victims.is_empty() {
        return None;
    }
    let (technique, tenths) = classify(board, path);
    let mut draft = Draft::new(board, technique, tenths, first.link.unit)
        .removing(victims, 1 << digit)
        .ranked(-(victims.len() as isize));
    let mut claims = Vec::new();
    for Joinable { link, .. } in path {
        draft = draft.given_places(link.unit, 1 << digit).marking(link.ends.into_iter().flatten());
        claims.extend(link.ends.map(|end| (board.geometry.cells(end), digit)));
    }
    Some(draft.because(move |say| match is_loop {
        true => say.closed_chain(&claims),
        false => say.chain(&claims),
    }))
}

fn classify<const W: usize>(board: &Board<W>, path: &[&Joinable<W>]) -> (Technique, usize) {
    let uses = |kind| path.iter().any(|joined| board.geometry.unit(joined.link.unit).kind == kind);
    let (in_section, crosswise) = (uses(Section), uses(Row) && uses(Column));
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
    let base = if path.len() == 2 { 40 } else { 54 };
    (technique, base + if grouped { 3 } else { usize::from(in_section) + usize::from(crosswise) })
}
