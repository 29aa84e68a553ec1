//! Alternating inference chains, with groups: strong links in a row, where the far end of each
//! rules out the near end of the next. One of the chain's two outer ends is then true.

use super::bits::{CellSet, Mask, lowest};
use super::board::Board;
use super::deduction::{Deduction, Draft};
use super::geometry::{CellId, DigitId, UnitId};
use super::scale::OFF_THE_SCALE;
use super::{Technique, links};
use crate::sudoku::UnitKind::Section;
use crate::sudoku::work::{Allowance, Work};

/// For the chains of one hint or explanation, in links looked at.
pub const ALLOWANCE: Allowance = Allowance { quick: 500_000, full: 100_000_000 };

/// That one of some cells holds a digit.
#[derive(Clone, Copy)]
struct Claim<const W: usize> {
    digit: DigitId,
    cells: CellSet<W>,
    /// The cell, if there is just one.
    cell: Option<CellId>,
    /// Where else the digit can't be if the claim is true.
    sees: CellSet<W>,
}

/// If `near` is false, `far` is true.
struct Inference<const W: usize> {
    near: Claim<W>,
    far: Claim<W>,
    /// The unit of a link on one digit. Without one, the link is a cell's two candidates.
    unit: Option<UnitId>,
}

pub struct Graph<'a, const W: usize> {
    board: &'a Board<W>,
    inferences: Vec<Inference<W>>,
    /// For each inference, those whose near end its far end rules out.
    followers: Vec<Vec<usize>>,
}

/// The shortest chain that removes anything, and of those the one that removes most.
pub fn shortest<const W: usize>(board: &Board<W>, work: &mut Work) -> Option<Deduction> {
    let graph = Graph::new(board);
    let mut best: Option<(Vec<usize>, usize)> = None;
    for start in 0..graph.len() {
        let longest = best.as_ref().map_or(usize::MAX, |(path, _)| path.len());
        let steps = graph.search(start, longest, |path, removed| {
            if best.as_ref().is_none_or(|best| (path.len(), best.1) < (best.0.len(), removed)) {
                best = Some((path, removed));
            }
        });
        work.spend(steps as u64).ok()?;
    }
    best.map(|(path, _)| graph.deduction(&path))
}

impl<'a, const W: usize> Graph<'a, W> {
    pub fn new(board: &'a Board<W>) -> Self {
        let geometry = board.geometry;
        let claim = |digit, cells: CellSet<W>| {
            let sees = geometry.seeing_all(cells, board.holders(digit));
            Claim { digit, cells, cell: cells.single(), sees }
        };
        let mut inferences = Vec::new();
        for cell in board.cells_with_count(2) {
            let digits = board.candidates(cell);
            let [low, high] =
                [digits, digits & (digits - 1)].map(|from| claim(lowest(from), CellSet::of(cell)));
            let both_ways = [(low, high), (high, low)];
            inferences.extend(both_ways.map(|(near, far)| Inference { near, far, unit: None }));
        }
        for digit in 0..geometry.size {
            inferences.extend(links::on_digit(board, digit).into_iter().map(|link| {
                let [near, far] = link.ends.map(|end| claim(digit, end));
                Inference { near, far, unit: Some(link.unit) }
            }));
        }

        let mut by_digit = vec![Vec::new(); geometry.size];
        let mut by_cell = vec![Vec::new(); geometry.shape.cell_count()];
        for (index, Inference { near, .. }) in inferences.iter().enumerate() {
            by_digit[near.digit].push(index);
            near.cell.into_iter().for_each(|cell| by_cell[cell].push(index));
        }
        let followers_of = |Inference { far, .. }: &Inference<W>| {
            let near = |next: usize| &inferences[next].near;
            let seen = by_digit[far.digit].iter().filter(|&&at| near(at).cells.is_within(far.sees));
            let in_cell = far.cell.into_iter().flat_map(|cell| &by_cell[cell]);
            seen.chain(in_cell.filter(|&&at| near(at).digit != far.digit)).copied().collect()
        };
        let followers = inferences.iter().map(followers_of).collect();
        Self { board, inferences, followers }
    }

    pub fn len(&self) -> usize {
        self.inferences.len()
    }

    /// Visits, breadth first, the useful chains from `start` of up to `longest` inferences, with
    /// how many candidates each removes. Gives the work done.
    pub fn search(
        &self,
        start: usize,
        longest: usize,
        mut visit: impl FnMut(Vec<usize>, usize),
    ) -> usize {
        let mut parents = vec![None; self.len()];
        parents[start] = Some(start);
        let (mut queue, mut head, mut work) = (vec![(start, 1)], 0, self.len() / 8);
        while let Some(&(end, length)) = queue.get(head) {
            head += 1;
            let removed = self.removal_count(start, end);
            if removed > 0 {
                let back =
                    std::iter::successors(Some(end), |&at| parents[at].filter(|_| at != start));
                let mut path: Vec<usize> = back.collect();
                path.reverse();
                visit(path, removed);
            }
            let followers = if length < longest { &self.followers[end][..] } else { &[] };
            work += W + followers.len();
            for &next in followers {
                if parents[next].is_none() {
                    parents[next] = Some(end);
                    queue.push((next, length + 1));
                }
            }
        }
        work
    }

    /// The candidates that both outer ends of a chain rule out, as cells with digits.
    fn victims(&self, start: usize, end: usize) -> [(CellSet<W>, Mask); 2] {
        let (a, b) = (&self.inferences[start].near, &self.inferences[end].far);
        let nothing = (CellSet::EMPTY, 0);
        let under = |own: &Claim<W>, other: &Claim<W>| match own.cell {
            Some(cell) if other.sees.contains(cell) => (own.cells, 1 << other.digit),
            _ => nothing,
        };
        let same_digit = (a.sees & b.sees, 1 << a.digit);
        match a.cell {
            Some(cell) if b.cell == a.cell => {
                let rest = (a.cells, self.board.candidates(cell) & !(1 << a.digit | 1 << b.digit));
                [rest, if a.digit == b.digit { same_digit } else { nothing }]
            }
            _ if a.digit == b.digit => [same_digit, nothing],
            _ => [under(a, b), under(b, a)],
        }
    }

    fn removal_count(&self, start: usize, end: usize) -> usize {
        let victims = self.victims(start, end).into_iter().filter(|(cells, _)| !cells.is_empty());
        victims.map(|(cells, digits)| cells.len() * digits.count_ones() as usize).sum()
    }

    pub fn deduction(&self, path: &[usize]) -> Deduction {
        let geometry = self.board.geometry;
        let (start, end) = (path[0], path[path.len() - 1]);
        let first = &self.inferences[start];
        let section = first.near.cell.map(|cell| geometry.unit_of(Section, cell));
        let area = first.unit.or(section).unwrap_or_default();
        let mut draft = Draft::new(self.board, Technique::Chain, OFF_THE_SCALE, area);
        let mut claims = Vec::new();
        for Inference { near, far, unit } in path.iter().map(|&index| &self.inferences[index]) {
            draft = match *unit {
                Some(unit) => draft.given_places(unit, 1 << near.digit),
                None => draft.given_candidates(near.cells),
            };
            draft = draft.marking(near.cells).marking(far.cells);
            claims.extend([near, far].map(|claim| (geometry.cells(claim.cells), claim.digit)));
        }
        for (cells, digits) in self.victims(start, end) {
            draft = draft.removing(cells, digits);
        }
        draft.because(move |say| say.chain(&claims))
    }
}
