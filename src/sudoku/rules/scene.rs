//! The units of a grid under its rules, where a jigsaw's regions stand in for the sections.

use super::Word;
use crate::sudoku::{Cell, Shape, Unit, UnitKind};

/// What a rule may need to know of the grid that it is in.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub shape: Shape,
    pub(super) rules: &'a dyn Company,
    /// The index of each cell's region, in reading order.
    regions: Option<&'a [u8]>,
}

/// The rules of a grid, as one of them sees the others.
pub(super) trait Company: Sync {
    /// The words of each rule with this keyword, in their order.
    fn words_of(&self, keyword: &str) -> Vec<&[Word]>;
}

impl<'a> Scene<'a> {
    pub(super) fn new(shape: Shape, rules: &'a dyn Company, regions: Option<&'a [u8]>) -> Self {
        Self { shape, rules, regions }
    }

    pub fn is_jigsaw(&self) -> bool {
        self.regions.is_some()
    }

    pub fn unit_of(&self, kind: UnitKind, cell: Cell) -> Unit {
        match self.regions {
            Some(regions) if kind == UnitKind::Section => {
                Unit::new(kind, regions[self.shape.index(cell)].into())
            }
            _ => self.shape.unit_of(kind, cell),
        }
    }

    pub fn section_of(&self, cell: Cell) -> Unit {
        self.unit_of(UnitKind::Section, cell)
    }

    pub fn units_of(&self, cell: Cell) -> [Unit; 3] {
        UnitKind::ALL.map(|kind| self.unit_of(kind, cell))
    }

    /// In reading order.
    pub fn cells_of(&self, unit: Unit) -> Vec<Cell> {
        self.each_cell_of(unit).collect()
    }

    pub fn each_cell_of(&self, unit: Unit) -> impl Iterator<Item = Cell> {
        let is_region = self.is_jigsaw() && unit.kind == UnitKind::Section;
        let of_region = || self.shape.cells().filter(move |&cell| self.section_of(cell) == unit);
        let regular = (!is_region).then(|| self.shape.cells_of(unit));
        regular.into_iter().flatten().chain(is_region.then(of_region).into_iter().flatten())
    }

    /// Each pair of cells that one of these steps, in rows and columns, leads between.
    pub(super) fn pairs(&self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let from =
            |cell| steps.iter().filter_map(move |&step| Some([cell, self.shape.step(cell, step)?]));
        self.shape.cells().flat_map(from).collect()
    }

    /// Each pair of cells that share a side.
    pub(super) fn pairs_side_by_side(&self) -> Vec<[Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }
}
