//! The symmetries that a pattern of clues can have, whatever their digits.

use super::{Cell, Grid, Shape, Symmetry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ClueSymmetry {
    #[default]
    None,
    Rotate180,
    Rotate90,
    LeftRight,
    TopBottom,
    /// About the diagonal through the first cell.
    Diagonal,
}

impl ClueSymmetry {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
    ];
    pub const NAMES: [&str; 6] =
        ["none", "rotate-180", "rotate-90", "left-right", "top-bottom", "diagonal"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// In any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symmetry| symmetry.name().eq_ignore_ascii_case(name))
    }

    fn image(self, shape: Shape, cell: Cell) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), shape.size() - 1);
        match self {
            Self::None => cell,
            Self::Rotate180 => Cell::new(last - row, last - column),
            Self::Rotate90 => Cell::new(column, last - row),
            Self::LeftRight => Cell::new(row, last - column),
            Self::TopBottom => Cell::new(last - row, column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    /// The cells that are clues together with this one, itself first.
    pub(super) fn orbit(self, shape: Shape, start: Cell) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(start), move |&cell| {
            let next = self.image(shape, cell);
            if next == start { None } else { Some(next) }
        })
    }

    /// The first cell of each orbit, in reading order.
    pub(super) fn leaders(self, shape: Shape) -> impl Iterator<Item = Cell> {
        shape.cells().filter(move |&cell| self.orbit(shape, cell).all(|other| cell <= other))
    }

    /// The empty cells that should be clues if this one is.
    pub fn missing_partners(self, grid: &Grid, cell: Cell) -> Vec<Cell> {
        self.orbit(grid.shape(), cell).skip(1).filter(|&other| grid.get(other).is_none()).collect()
    }

    /// The clues that lack a partner.
    pub fn lone_clues(self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let clues = grid.clues().map(|(cell, _)| cell);
        clues.filter(move |&cell| !self.missing_partners(grid, cell).is_empty())
    }

    /// What it becomes when the cells move, as `left-right` becomes `top-bottom` on transposing.
    /// It stays as it is if the result has no name.
    pub(super) fn moved(self, shape: Shape, by: &Symmetry) -> Self {
        let is_image = |new: &Self| {
            shape
                .cells()
                .all(|cell| by.source(new.image(shape, cell)) == self.image(shape, by.source(cell)))
        };
        if self == Self::None { self } else { Self::ALL.into_iter().find(is_image).unwrap_or(self) }
    }
}

#[cfg(test)]
mod tests {
    use super::ClueSymmetry::*;
    use super::*;

    #[test]
    fn each_symmetry_is_the_one_named() {
        let images = ClueSymmetry::NAMES.map(|name| {
            ClueSymmetry::named(name).unwrap().image(Shape::CLASSIC, Cell::new(0, 1)).to_string()
        });
        assert_eq!(images, ["r1c2", "r9c8", "r2c9", "r1c8", "r9c2", "r2c1"]);
    }

    #[test]
    fn transposing_swaps_the_mirrors() {
        let moved =
            ClueSymmetry::ALL.map(|each| each.moved(Shape::CLASSIC, &Symmetry::transposition()));
        assert_eq!(moved, [None, Rotate180, Rotate90, TopBottom, LeftRight, Diagonal]);
    }
}
