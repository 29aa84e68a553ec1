//! A transformation, as the rules need to see it.

use crate::sudoku::{Cell, Digit, Relabeling, Shape, Symmetry, Transformation};

/// Where each cell goes, and what each digit becomes.
pub struct Motion {
    pub shape: Shape,
    backwards: Symmetry,
    pub relabeling: Relabeling,
}

impl Motion {
    pub fn new(shape: Shape, by: &Transformation) -> Self {
        Self { shape, backwards: by.symmetry.inverse(), relabeling: by.relabeling }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        self.backwards.source(cell)
    }

    pub fn cells(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        self.relabeling.rename(digit)
    }

    /// Whether cells that touch along a line still do.
    pub fn keeps_line(&self, line: &[Cell]) -> bool {
        line.array_windows().all(|&[a, b]| !a.touches(b) || self.cell(a).touches(self.cell(b)))
    }

    /// Whether cells that share a side still do.
    pub fn keeps_sides(&self, cells: &[Cell]) -> bool {
        let stays = |a: Cell, b| !a.is_beside(b) || self.cell(a).is_beside(self.cell(b));
        cells.iter().all(|&a| cells.iter().all(|&b| stays(a, b)))
    }
}
