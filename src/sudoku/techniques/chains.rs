//! Alternating inference chains, with groups.
//!
//! An inference has two ends, of which at least one is true: the two candidates of a cell, or the
//! two ends of a strong link. In a chain, the far end of each rules out the near end of the next.
//! If the first end is false, the second is true, the third false, and so on to the last, which is
//! true. So one of the two outer ends is true, and a candidate that each would rule out is false.

use super::bits::{CellSet, Mask, count, lowest};
use super::board::Board;
use super::deduction::Deduction;
use super::draft::Draft;
use super::geometry::{CellId, DigitId, UnitId};
use super::wording::Statement;
use super::{Technique, links};
use crate::sudoku::UnitKind::Section;
use crate::sudoku::work::{OutOfWork, Work};

/// Each search starts by clearing a table with an entry for every inference.
const ENTRIES_CLEARED_PER_STEP: usize = 8;

/// Which chains a graph holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Only strong links in units, all on one digit.
    X,
    /// Only cells with two candidates, and the same digit at both outer ends.
    Xy,
    Any,
}

impl Kind {
    fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Any => Technique::Chain,
        }
    }
}

/// An index into a graph's inferences.
type InferenceId = usize;

/// That one of some cells holds a digit.
#[derive(Clone, Copy)]
struct End<const W: usize> {
    digit: DigitId,
    cells: CellSet<W>,
    /// The cell, if there is just one.
    cell: Option<CellId>,
    /// Where else the digit can't be if this is true.
    sees: CellSet<W>,
}

impl<const W: usize> End<W> {
    fn new(board: &Board<W>, digit: DigitId, cells: CellSet<W>) -> Self {
        let sees = board.geometry.seeing_all(cells, board.holders(digit));
        Self { digit, cells, cell: cells.single(), sees }
    }

    /// For outer ends with different digits: if this end is one cell that the other sees, the
    /// other's digit can't be in it. Either this end fills the cell, or the other rules that out.
    fn displaces(&self, other: &Self) -> Victims<W> {
        match self.cell {
            Some(cell) if other.sees.contains(cell) => {
                Victims { cells: self.cells, digits: 1 << other.digit }
            }
            _ => Victims::NONE,
        }
    }
}

/// If `near` is false, `far` is true.
struct Inference<const W: usize> {
    near: End<W>,
    far: End<W>,
    /// The unit of a link on one digit. Without one, the ends are a cell's two candidates.
    unit: Option<UnitId>,
}

/// Each of these digits in each of these cells.
struct Victims<const W: usize> {
    cells: CellSet<W>,
    digits: Mask,
}

impl<const W: usize> Victims<W> {
    const NONE: Self = Self { cells: CellSet::EMPTY, digits: 0 };

    fn count(&self) -> usize {
        // Nearly always none, which is quicker to see than to count.
        if self.cells.is_empty() { 0 } else { self.cells.len() * count(self.digits) }
    }
}

pub struct Chain {
    path: Vec<InferenceId>,
    pub removal_count: usize,
}

impl Chain {
    /// In inferences.
    pub fn length(&self) -> usize {
        self.path.len()
    }

    fn is_better_than(&self, other: &Self) -> bool {
        if self.path.len() == other.path.len() {
            self.removal_count > other.removal_count
        } else {
            self.path.len() < other.path.len()
        }
    }
}

/// The shortest chain that removes anything, and of those the one that removes most.
pub fn shortest<const W: usize>(
    board: &Board<W>,
    work: &mut Work,
) -> Result<Option<Deduction>, OutOfWork> {
    let graph = Graph::new(board);
    let mut best: Option<Chain> = None;
    for start in 0..graph.len() {
        let longest = best.as_ref().map_or(usize::MAX, |best| best.path.len());
        let steps = graph.search(start, longest, |chain| {
            if best.as_ref().is_none_or(|best| chain.is_better_than(best)) {
                best = Some(chain);
            }
        });
        work.spend(steps as u64)?;
    }
    Ok(best.map(|chain| graph.deduction(&chain)))
}

/// A board's inferences for one kind of chain, each in both directions, and which can follow which.
pub struct Graph<'a, const W: usize> {
    board: &'a Board<'a, W>,
    kind: Kind,
    inferences: Vec<Inference<W>>,
    /// For each inference, those whose near end its far end rules out.
    followers: Vec<Vec<InferenceId>>,
}

/// The last inference of a chain that waits to be extended.
#[derive(Clone, Copy)]
struct Reached {
    last: InferenceId,
    length: usize,
}

impl<'a, const W: usize> Graph<'a, W> {
    pub fn new(board: &'a Board<'a, W>) -> Self {
        Self::of_kind(board, Kind::Any)
    }

    pub fn of_kind(board: &'a Board<'a, W>, kind: Kind) -> Self {
        let mut inferences = Vec::new();
        if kind != Kind::X {
            add_inferences_in_cells(board, &mut inferences);
        }
        if kind != Kind::Xy {
            add_inferences_in_units(board, &mut inferences);
        }
        let followers = all_followers(board, &inferences, kind);
        Self { board, kind, inferences, followers }
    }

    pub fn len(&self) -> usize {
        self.inferences.len()
    }

    /// Visits, breadth first, the chains from `start` that remove something and have up to
    /// `longest` inferences. Only a chain's outer ends matter, so one way to each is enough.
    /// Gives the steps that it took.
    pub fn search(
        &self,
        start: InferenceId,
        longest: usize,
        mut visit: impl FnMut(Chain),
    ) -> usize {
        let mut parents = vec![None; self.len()];
        parents[start] = Some(start);
        let mut steps = self.len() / ENTRIES_CLEARED_PER_STEP;
        let mut queue = vec![Reached { last: start, length: 1 }];
        let mut head = 0;
        while let Some(&Reached { last, length }) = queue.get(head) {
            head += 1;
            let removal_count = self.victims(start, last).iter().map(Victims::count).sum();
            if removal_count > 0 {
                visit(Chain { path: path_to(last, &parents), removal_count });
            }
            // Finding the victims takes a step for each word of a set of cells.
            steps += W;
            if length >= longest {
                continue;
            }
            steps += self.followers[last].len();
            for &next in &self.followers[last] {
                if parents[next].is_none() {
                    parents[next] = Some(last);
                    queue.push(Reached { last: next, length: length + 1 });
                }
            }
        }
        steps
    }

    /// The candidates that both outer ends of a chain rule out.
    #[inline]
    fn victims(&self, first: InferenceId, last: InferenceId) -> [Victims<W>; 2] {
        let (a, b) = (&self.inferences[first].near, &self.inferences[last].far);
        let seeing_both = if a.digit == b.digit {
            Victims { cells: a.sees & b.sees, digits: 1 << a.digit }
        } else {
            Victims::NONE
        };
        if self.kind != Kind::Any {
            [seeing_both, Victims::NONE]
        } else if let Some(cell) = a.cell
            && b.cell == a.cell
        {
            let others = self.board.candidates(cell) & !(1 << a.digit | 1 << b.digit);
            [Victims { cells: a.cells, digits: others }, seeing_both]
        } else if a.digit == b.digit {
            [seeing_both, Victims::NONE]
        } else {
            [a.displaces(b), b.displaces(a)]
        }
    }

    pub fn deduction(&self, Chain { path, .. }: &Chain) -> Deduction {
        let geometry = self.board.geometry;
        let (first, last) = (path[0], path[path.len() - 1]);
        let Inference { near, unit, .. } = &self.inferences[first];
        let area = match (*unit, near.cell) {
            (Some(unit), _) => unit,
            (None, Some(cell)) => geometry.unit_of(Section, cell),
            (None, None) => unreachable!("an inference without a unit is within one cell"),
        };
        let mut draft = Draft::new(self.board, self.kind.technique(), area);
        let mut statements = Vec::new();
        for &index in path {
            let Inference { near, far, unit } = &self.inferences[index];
            draft = match *unit {
                Some(unit) => draft.given_places(unit, 1 << near.digit),
                None => draft.given_candidates(near.cells),
            };
            for end in [near, far] {
                draft = draft.marking(end.cells);
                statements.push(Statement::new(geometry, end.cells, end.digit));
            }
        }
        for Victims { cells, digits } in self.victims(first, last) {
            draft = draft.removing(cells, digits);
        }
        draft.with_chain(&statements).because(move |say| say.chain(&statements))
    }
}

fn add_inferences_in_cells<const W: usize>(board: &Board<W>, inferences: &mut Vec<Inference<W>>) {
    for cell in board.cells_with_count(2) {
        let digits = board.candidates(cell);
        let low = End::new(board, lowest(digits), CellSet::of(cell));
        let high = End::new(board, lowest(digits & !(1 << low.digit)), CellSet::of(cell));
        inferences.push(Inference { near: low, far: high, unit: None });
        inferences.push(Inference { near: high, far: low, unit: None });
    }
}

fn add_inferences_in_units<const W: usize>(board: &Board<W>, inferences: &mut Vec<Inference<W>>) {
    for digit in 0..board.geometry.size {
        for link in links::on_digit(board, digit) {
            let [near, far] = link.ends.map(|cells| End::new(board, digit, cells));
            inferences.push(Inference { near, far, unit: Some(link.unit) });
        }
    }
}

/// An end rules out its own digit in the cells that see it, and the other digits of its one cell.
/// X-chains and XY-chains use only the first.
fn all_followers<const W: usize>(
    board: &Board<W>,
    inferences: &[Inference<W>],
    kind: Kind,
) -> Vec<Vec<InferenceId>> {
    let mut by_near_digit = vec![Vec::new(); board.geometry.size];
    let mut by_near_cell = vec![Vec::new(); board.geometry.shape.cell_count()];
    for (index, Inference { near, .. }) in inferences.iter().enumerate() {
        by_near_digit[near.digit].push(index);
        if let Some(cell) = near.cell {
            by_near_cell[cell].push(index);
        }
    }
    let followers_of = |Inference { far, .. }: &Inference<W>| {
        let is_seen = |&next: &InferenceId| inferences[next].near.cells.is_within(far.sees);
        let mut followers: Vec<_> =
            by_near_digit[far.digit].iter().copied().filter(is_seen).collect();
        if kind == Kind::Any
            && let Some(cell) = far.cell
        {
            let is_other_digit = |&next: &InferenceId| inferences[next].near.digit != far.digit;
            followers.extend(by_near_cell[cell].iter().copied().filter(is_other_digit));
        }
        followers
    };
    inferences.iter().map(followers_of).collect()
}

/// From the start, which is its own parent.
fn path_to(last: InferenceId, parents: &[Option<InferenceId>]) -> Vec<InferenceId> {
    let mut path = vec![last];
    let mut current = last;
    while let Some(parent) = parents[current]
        && parent != current
    {
        path.push(parent);
        current = parent;
    }
    path.reverse();
    path
}
