//! A shape's cells and units as plain indexes, with tables of how they meet.

use super::bits::{CellSet, Mask, members};
use crate::sudoku::rules::Scene;
use crate::sudoku::{Cell, Rules, Shape, Unit, UnitKind};
use std::ops::Range;
use std::sync::OnceLock;

/// In reading order.
pub type CellId = usize;
/// By kind, in the order of `KINDS`, and then by index.
pub type UnitId = usize;
/// From 0.
pub type DigitId = usize;

/// The order in which units are numbered and searched.
pub const KINDS: [UnitKind; 3] = [UnitKind::Section, UnitKind::Column, UnitKind::Row];

/// A cell's unit of one kind, and its place there.
#[derive(Clone, Copy)]
pub struct Seat {
    pub unit: UnitId,
    pub place: usize,
}

#[derive(Clone)]
pub struct Geometry<const W: usize> {
    pub shape: Shape,
    pub size: usize,
    cells: Vec<Cell>,
    seats: Vec<[Seat; 3]>,
    peers: Vec<CellSet<W>>,
    units: Vec<Unit>,
    unit_cells: Vec<Vec<CellId>>,
    unit_sets: Vec<CellSet<W>>,
}

/// One more than the longest side of a section, which is that of 2x8.
const SIDES: usize = 9;

/// The geometries that fit `W` words, by section height and width, each built at first use.
pub struct Geometries<const W: usize>([[OnceLock<Box<Geometry<W>>>; SIDES]; SIDES]);

/// Up to 9×9.
pub static SMALL: Geometries<2> = Geometries::new();
/// Up to 25×25.
pub static LARGE: Geometries<10> = Geometries::new();

impl<const W: usize> Geometries<W> {
    const fn new() -> Self {
        Self([const { [const { OnceLock::new() }; SIDES] }; SIDES])
    }

    pub fn fits(&self, shape: Shape) -> bool {
        shape.cell_count() <= 64 * W
    }

    pub fn get(&self, shape: Shape) -> &Geometry<W> {
        let build = || Box::new(Geometry::new(Rules::CLASSIC.scene(shape)));
        self.0[shape.height()][shape.width()].get_or_init(build)
    }
}

/// The kind's index in `KINDS`.
fn kind_index(kind: UnitKind) -> usize {
    match kind {
        UnitKind::Section => 0,
        UnitKind::Column => 1,
        UnitKind::Row => 2,
    }
}

impl<const W: usize> Geometry<W> {
    pub fn new(scene: Scene) -> Self {
        let shape = scene.shape;
        let size = shape.size();
        let units: Vec<Unit> = KINDS.iter().flat_map(|&kind| shape.units_of_kind(kind)).collect();
        let cells_of = |&unit| scene.each_cell_of(unit).map(|cell| shape.index(cell)).collect();
        let unit_cells: Vec<Vec<CellId>> = units.iter().map(cells_of).collect();
        let unit_sets: Vec<CellSet<W>> =
            unit_cells.iter().map(|cells| cells.iter().copied().collect()).collect();
        let mut seats = vec![[Seat { unit: 0, place: 0 }; 3]; shape.cell_count()];
        let mut peers = vec![CellSet::EMPTY; shape.cell_count()];
        for (unit, cells) in unit_cells.iter().enumerate() {
            for (place, &cell) in cells.iter().enumerate() {
                seats[cell][unit / size] = Seat { unit, place };
                peers[cell] = (peers[cell] | unit_sets[unit]) - CellSet::of(cell);
            }
        }
        let cells = shape.cells().collect();
        Self { shape, size, cells, seats, peers, units, unit_cells, unit_sets }
    }

    /// Lets the cells see each other, for a rule under which they differ.
    pub fn make_peers(&mut self, cells: CellSet<W>) {
        for cell in cells {
            self.peers[cell] = self.peers[cell] | (cells - CellSet::of(cell));
        }
    }

    pub fn cell(&self, cell: CellId) -> Cell {
        self.cells[cell]
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = CellId>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn unit(&self, unit: UnitId) -> Unit {
        self.units[unit]
    }

    pub fn id_of(&self, unit: Unit) -> UnitId {
        self.units_of_kind(unit.kind).start + unit.index()
    }

    pub fn units(&self) -> Range<UnitId> {
        0..3 * self.size
    }

    pub fn units_of_kind(&self, kind: UnitKind) -> Range<UnitId> {
        kind_index(kind) * self.size..(kind_index(kind) + 1) * self.size
    }

    pub fn seats(&self, cell: CellId) -> &[Seat; 3] {
        &self.seats[cell]
    }

    pub fn unit_of(&self, kind: UnitKind, cell: CellId) -> UnitId {
        self.seats[cell][kind_index(kind)].unit
    }

    /// The unit's cells by place.
    pub fn cells_of(&self, unit: UnitId) -> &[CellId] {
        &self.unit_cells[unit]
    }

    /// The unit's cells as a set.
    pub fn set_of(&self, unit: UnitId) -> CellSet<W> {
        self.unit_sets[unit]
    }

    /// The cells of the row, column or section that holds `cell`.
    pub fn set_around(&self, kind: UnitKind, cell: CellId) -> CellSet<W> {
        self.set_of(self.unit_of(kind, cell))
    }

    pub fn cells_at(&self, unit: UnitId, places: Mask) -> CellSet<W> {
        members(places).map(|place| self.unit_cells[unit][place]).collect()
    }

    /// Those that it "sees": the other cells of its three units, and any that were made its peers.
    pub fn peers(&self, cell: CellId) -> CellSet<W> {
        self.peers[cell]
    }

    /// Those of `among` that see each of `cells`.
    pub fn seeing_all(&self, cells: CellSet<W>, among: CellSet<W>) -> CellSet<W> {
        cells.into_iter().fold(among, |seeing, cell| seeing & self.peers[cell])
    }

    /// The units that hold all of `cells`.
    pub fn units_around(&self, cells: CellSet<W>) -> impl DoubleEndedIterator<Item = UnitId> {
        let units = cells.first().into_iter().flat_map(|cell| self.seats[cell].map(|at| at.unit));
        units.filter(move |&unit| cells.is_within(self.unit_sets[unit]))
    }
}
