//! The elimination rules: a cell's last candidate, and a digit's last place in a unit.

use super::faults::{self, Fault, Fitting};
use super::{Cell, Digit, DigitSet, Grid, Marks, Puzzle, UnitKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillRule {
    Cells,
    /// A digit's last place in a unit of this kind.
    Places(UnitKind),
}

impl FillRule {
    pub const SECTIONS: Self = Self::Places(UnitKind::Section);
    pub const BOTH: &[Self] = &[Self::Cells, Self::SECTIONS];
    pub const SINGLES: &[Self] =
        &[Self::Cells, Self::SECTIONS, Self::Places(UnitKind::Row), Self::Places(UnitKind::Column)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub cell: Cell,
    pub digit: Digit,
    pub rule: FillRule,
}

/// The fault that a grid has, or that the rules lead to after this many placements.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub fault: Fault,
    pub after: usize,
}

/// A grid on its way to being filled.
pub(super) struct Filling<'a> {
    start: &'a Puzzle,
    grid: Grid,
    fitting: Fitting,
    /// If there are any, no other digit is a candidate.
    marks: Option<&'a Marks>,
}

impl<'a> Filling<'a> {
    pub fn new(start: &'a Puzzle) -> Self {
        let (grid, marks) = (start.grid().clone(), start.believed_marks());
        Self { start, fitting: Fitting::of(&grid, start.rules()), grid, marks }
    }

    /// What one of the two usual rules puts in this cell, unless the grid has a fault before or after.
    pub fn at(mut self, cell: Cell) -> Option<Placement> {
        let placement = self.forced(FillRule::BOTH, cell)?;
        self.check(0).ok()?;
        self.place(placement);
        self.check(1).ok()?;
        Some(placement)
    }

    /// Applies the rules until nothing changes. Gives the new grid and the placements in order.
    pub fn fill(mut self, rules: &[FillRule]) -> Result<(Grid, Vec<Placement>), Contradiction> {
        self.check(0)?;
        let mut placements = Vec::new();
        loop {
            let before = placements.len();
            for cell in self.grid.shape().cells() {
                if let Some(placement) = self.forced(rules, cell) {
                    self.place(placement);
                    placements.push(placement);
                }
            }
            if placements.len() == before {
                // A dead end never heals, so one look at the end finds any that arose on the way.
                self.check(placements.len())?;
                return Ok((self.grid, placements));
            }
        }
    }

    fn place(&mut self, Placement { cell, digit, .. }: Placement) {
        self.grid.set(cell, Some(digit));
        match &mut self.fitting {
            Fitting::Classic(used) => used.place(cell, digit),
            Fitting::Variant(candidates) => *candidates = self.start.rules().fitting(&self.grid),
        }
    }

    fn check(&self, after: usize) -> Result<(), Contradiction> {
        let without_marks = || {
            self.marks?;
            let cell = self.grid.empty_cells().find(|&cell| self.candidates(cell).is_empty())?;
            Some(Fault::NoCandidate(cell))
        };
        match faults::find_under(&self.grid, self.start.rules())
            .into_iter()
            .next()
            .or_else(without_marks)
        {
            Some(fault) => Err(Contradiction { fault, after }),
            None => Ok(()),
        }
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let fitting = self.fitting.at(cell);
        self.marks.map_or(fitting, |marks| fitting & marks.at(cell))
    }

    /// What the first of `rules` that applies puts in this cell, as the grid stands.
    fn forced(&self, rules: &[FillRule], cell: Cell) -> Option<Placement> {
        if self.grid.get(cell).is_some() {
            return None;
        }
        rules.iter().find_map(|&rule| {
            let digit = self.forced_by(rule, cell)?;
            Some(Placement { cell, digit, rule })
        })
    }

    fn forced_by(&self, rule: FillRule, cell: Cell) -> Option<Digit> {
        let FillRule::Places(kind) = rule else { return self.candidates(cell).single() };
        let less_those_of = |left: DigitSet, other: Cell| {
            let is_rival = other != cell && self.grid.get(other).is_none();
            if is_rival { left - self.candidates(other) } else { left }
        };
        let scene = self.start.scene();
        let cells = scene.each_cell_of(scene.unit_of(kind, cell));
        cells.fold(self.candidates(cell), less_those_of).first()
    }
}
