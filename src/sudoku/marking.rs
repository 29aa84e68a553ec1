//! What a puzzle's pencil marks mean, and how they follow its digits.
//!
//! A puzzle is **marked** when every empty cell has marks. They are then its candidates. In any
//! other puzzle they are **notes**, which are kept and moved but not believed.

use super::faults::{Fitting, UnitDigits};
use super::techniques::Deduction;
use super::{Cell, Digit, DigitSet, Grid, Marks, Puzzle};

/// A change would leave this cell without candidates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exhausted(pub Cell);

impl Puzzle {
    pub fn is_marked(&self) -> bool {
        !self.marks().is_empty()
            && self.grid().empty_cells().all(|cell| !self.marks().at(cell).is_empty())
    }

    /// The marks, if they are believed.
    pub(super) fn believed_marks(&self) -> Option<&Marks> {
        self.is_marked().then(|| self.marks())
    }

    /// For each empty cell: the digits that conflict with no other, less those that a marked
    /// puzzle has eliminated.
    pub fn candidates(&self) -> Marks {
        let (fitting, believed) = (self.all_fitting(), self.believed_marks());
        match believed {
            Some(marks) => Marks::from_fn(self.shape(), |cell| fitting.at(cell) & marks.at(cell)),
            None => fitting,
        }
    }

    /// For each empty cell: the digits that conflict with no other.
    pub fn all_fitting(&self) -> Marks {
        let grid = self.grid();
        let fitting = Fitting::of(grid, self.rules());
        let at = |cell| if grid.get(cell).is_none() { fitting.at(cell) } else { DigitSet::EMPTY };
        Marks::from_fn(grid.shape(), at)
    }

    /// The marks that a placed digit rules out.
    pub fn stale_marks(&self) -> Marks {
        if self.marks().is_empty() {
            return Marks::default();
        }
        let fitting = self.all_fitting();
        Marks::from_fn(self.shape(), |cell| self.marks().at(cell) - fitting.at(cell))
    }

    /// In a marked puzzle: the cells whose marks lack their digit of a solution.
    pub fn missing_marks<'a>(&'a self, solution: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
        self.believed_marks().into_iter().flat_map(move |marks| {
            let is_lacking = move |&cell: &Cell| {
                solution.get(cell).is_some_and(|digit| !marks.at(cell).contains(digit))
            };
            self.grid().empty_cells().filter(is_lacking)
        })
    }

    /// With its candidates as its marks.
    pub fn marked(&self) -> Result<Self, Exhausted> {
        self.clone().with_marks(&self.candidates()).unless_exhausted()
    }

    pub fn unmarked(&self) -> Self {
        self.clone().with_marks(&Marks::default())
    }

    /// A copy with other marks in one empty cell. A marked puzzle must stay so.
    pub fn with_marks_at(&self, cell: Cell, digits: DigitSet) -> Result<Self, Exhausted> {
        self.with_each_marks(|other, marks| if other == cell { digits } else { marks })
    }

    /// A copy in which `change` has had each cell's marks. A marked puzzle must stay so.
    pub fn with_each_marks(
        &self,
        change: impl Fn(Cell, DigitSet) -> DigitSet,
    ) -> Result<Self, Exhausted> {
        let marks = Marks::from_fn(self.shape(), |cell| change(cell, self.marks().at(cell)));
        self.clone().with_marks(&marks).if_still_marked_like(self)
    }

    /// Writes a digit, or clears the cell. A marked puzzle must stay so.
    pub fn placing(&self, cell: Cell, digit: Option<Digit>) -> Result<Self, Exhausted> {
        self.with(cell, digit).if_still_marked_like(self)
    }

    /// For a deduction from its candidates.
    pub fn after(&self, deduction: &Deduction) -> Result<Self, Exhausted> {
        let removed = |cell: Cell| {
            let here = deduction.removals.iter().filter(move |&&(at, _)| at == cell);
            here.map(|&(_, digit)| digit).collect()
        };
        let reduced = self.with_each_marks(|cell, marks| marks - removed(cell))?;
        match deduction.placement {
            Some((cell, digit)) => reduced.placing(cell, Some(digit)),
            None => Ok(reduced),
        }
    }

    /// The marks that go with other digits. A new digit leaves the marks of the cells that it sees.
    /// In a marked puzzle, one that is taken away comes back to them wherever it fits.
    pub(super) fn marks_following(&self, new: &Grid) -> Marks {
        if self.marks().is_empty() {
            return Marks::default();
        }
        if !self.rules().is_classic() {
            return self.marks_following_rules(new);
        }
        let (old, shape) = (self.grid(), self.shape());
        let only_in = |grid: &Grid, other: &Grid| {
            let differing =
                |cell| if grid.get(cell) != other.get(cell) { grid.get(cell) } else { None };
            UnitDigits::of(&Grid::from_fn(shape, differing))
        };
        let (placed, taken, used) = (only_in(new, old), only_in(old, new), UnitDigits::of(new));
        let is_marked = self.is_marked();
        Marks::from_fn(shape, |cell| {
            let kept = self.marks().at(cell) & placed.candidates(cell);
            if !is_marked {
                kept
            } else if old.get(cell).is_some() {
                used.candidates(cell)
            } else {
                kept | (used.candidates(cell) - taken.candidates(cell))
            }
        })
    }

    /// Under variant rules a digit can rule out others than itself, so this compares what fits.
    fn marks_following_rules(&self, new: &Grid) -> Marks {
        let (old, is_marked) = (self.grid(), self.is_marked());
        let (fitted, fits) = (self.rules().fitting(old), self.rules().fitting(new));
        // A digit that breaks a rule lets more fit, since that rule then rules nothing out.
        let lost_a_digit = old.differences(new).any(|cell| old.get(cell).is_some());
        Marks::from_fn(self.shape(), |cell| {
            let kept = self.marks().at(cell) - (fitted[cell] - fits[cell]);
            if !is_marked || !lost_a_digit {
                kept
            } else if old.get(cell).is_some() {
                fits[cell]
            } else {
                kept | (fits[cell] - fitted[cell])
            }
        })
    }

    fn if_still_marked_like(self, earlier: &Self) -> Result<Self, Exhausted> {
        if earlier.is_marked() { self.unless_exhausted() } else { Ok(self) }
    }

    fn unless_exhausted(self) -> Result<Self, Exhausted> {
        let bare = self.grid().empty_cells().find(|&cell| self.marks().at(cell).is_empty());
        bare.map_or(Ok(self), |cell| Err(Exhausted(cell)))
    }
}
