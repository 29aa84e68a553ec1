//! Arbitrary rearrangements of cells, and whether they are fundamental: whether they take every
//! valid grid to a valid grid.
//!
//! Two cells that share no unit hold the same digit in some valid grid, so a map that brings them
//! into one unit spoils that grid. If it does this to no pair, the cells of each unit come from
//! cells that all differ, and every grid stays valid. Adler and Adler show that such a map is a
//! [`Symmetry`]; `docs/equivalence.md` has the reference.

use super::{Cell, Shape, Symmetry, Unit};

/// A permutation of the cells of a shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMap {
    shape: Shape,
    sources: Vec<Cell>,
}

/// The cells that a list names more than once or not at all, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotAPermutation {
    pub repeated: Vec<Cell>,
    pub omitted: Vec<Cell>,
}

/// Why a map isn't fundamental: two cells that may hold the same digit land in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Witness {
    /// Two cells that share no unit.
    pub cells: [Cell; 2],
    /// Where they land.
    pub places: [Cell; 2],
    /// The unit in which they meet.
    pub unit: Unit,
}

impl CellMap {
    /// Takes, for each place in reading order, the cell of the shape that its digit comes from.
    pub fn new(shape: Shape, sources: Vec<Cell>) -> Result<Self, NotAPermutation> {
        let mut uses = vec![0_usize; shape.cell_count()];
        for &source in &sources {
            uses[shape.index(source)] += 1;
        }
        let uses_of = |cell| uses[shape.index(cell)];
        let repeated: Vec<Cell> = shape.cells().filter(|&cell| uses_of(cell) > 1).collect();
        let omitted: Vec<Cell> = shape.cells().filter(|&cell| uses_of(cell) == 0).collect();
        if repeated.is_empty() && omitted.is_empty() {
            Ok(Self { shape, sources })
        } else {
            Err(NotAPermutation { repeated, omitted })
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cell from which `place` takes its digit.
    pub fn source(&self, place: Cell) -> Cell {
        self.sources[self.shape.index(place)]
    }

    /// The map as a symmetry, if it takes every valid grid to a valid grid.
    pub fn decompose(&self) -> Result<Symmetry, Witness> {
        if let Some(witness) = self.shape.units().find_map(|unit| self.witness_in(unit)) {
            return Err(witness);
        }
        // Without a witness the map is a symmetry, which its first row and column determine.
        let lines = 0..self.shape.size();
        let left = lines.clone().map(|row| self.source(Cell::new(row, 0)));
        let top = lines.map(|column| self.source(Cell::new(0, column)));
        let rows_stay_rows = self.sources[0].row() == self.sources[1].row();
        Ok(if rows_stay_rows {
            Symmetry::new(false, left.map(Cell::row), top.map(Cell::column))
        } else {
            Symmetry::new(true, left.map(Cell::column), top.map(Cell::row))
        })
    }

    /// Prefers a pair that meets in this unit alone, since the unit is named as the reason.
    fn witness_in(&self, unit: Unit) -> Option<Witness> {
        let shape = self.shape;
        let mut witnesses = Vec::new();
        for first in shape.cells_of(unit) {
            for second in shape.cells_of(unit).filter(|&second| first < second) {
                let cells = [self.source(first), self.source(second)];
                if shape.shared_unit(cells[0], cells[1]).is_none() {
                    witnesses.push(Witness { cells, places: [first, second], unit });
                }
            }
        }
        witnesses.into_iter().min_by_key(|witness| {
            let [first, second] = witness.places.map(|place| shape.units_of(place));
            first.iter().filter(|unit| second.contains(unit)).count()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rng::Rng;
    use crate::sudoku::testing::{grid, shapes, shared};
    use crate::sudoku::{Axis, Digit, Grid, Move, Transformation, UnitKind, faults};

    fn sources_of(symmetry: &Symmetry, shape: Shape) -> Vec<Cell> {
        shape.cells().map(|place| symmetry.source(place)).collect()
    }

    fn assert_is_witness(map: &CellMap, Witness { cells, places, unit }: Witness) {
        assert_eq!(places.map(|place| map.source(place)), cells);
        assert_eq!(map.shape.shared_unit(cells[0], cells[1]), None);
        assert!(places.iter().all(|&place| map.shape.units_of(place).contains(&unit)));
    }

    #[test]
    fn symmetries_decompose_and_a_swap_of_two_cells_spoils_them() {
        let mut rng = Rng::new(1);
        for shape in shapes().cycle().take(80) {
            let symmetry = Transformation::random(shape, &mut rng).symmetry;
            let mut sources = sources_of(&symmetry, shape);
            assert_eq!(CellMap::new(shape, sources.clone()).unwrap().decompose(), Ok(symmetry));
            let places = rng.permutation(sources.len());
            sources.swap(places[0], places[1]);
            let spoiled = CellMap::new(shape, sources).unwrap();
            assert_is_witness(&spoiled, spoiled.decompose().unwrap_err());
        }
    }

    #[test]
    fn repeated_and_omitted_cells_are_named() {
        let shape = Shape::CLASSIC;
        let mut sources: Vec<Cell> = shape.cells().collect();
        sources[10] = Cell::new(8, 8);
        let (repeated, omitted) = (vec![Cell::new(8, 8)], vec![Cell::new(1, 1)]);
        assert_eq!(CellMap::new(shape, sources), Err(NotAPermutation { repeated, omitted }));
        assert_eq!(CellMap::new(shape, Vec::new()).unwrap_err().omitted.len(), 81);
    }

    fn all_solutions(shape: Shape) -> Vec<Grid> {
        shape.cells().fold(vec![Grid::empty(shape)], |grids, cell| {
            let with_digits = |grid: &Grid| -> Vec<Grid> {
                shape.digits().map(|digit| grid.with(cell, Some(digit))).collect()
            };
            grids.iter().flat_map(with_digits).filter(|g| faults::find(g).is_empty()).collect()
        })
    }

    /// Builds every list of sources that puts no digit of any solution twice into a unit. Each
    /// list that is dropped on the way is completed, and must get a witness.
    #[test]
    fn fundamental_means_keeping_all_4x4_solutions_valid() {
        let shape = Shape::new(2, 2).unwrap();
        let solutions = all_solutions(shape);
        assert_eq!(solutions.len(), 288);
        let mut lists = vec![Vec::new()];
        for place in shape.cells() {
            for list in std::mem::take(&mut lists) {
                for source in shape.cells().filter(|cell| !list.contains(cell)) {
                    let clashes = shape.cells().zip(&list).any(|(other, &its_source)| {
                        let same = |grid: &Grid| -> [Option<Digit>; 2] {
                            [source, its_source].map(|cell| grid.get(cell))
                        };
                        shape.shared_unit(place, other).is_some()
                            && solutions.iter().map(same).any(|[a, b]| a == b)
                    });
                    let longer = [&list[..], &[source]].concat();
                    if clashes {
                        let rest = shape.cells().filter(|cell| !longer.contains(cell));
                        let map = CellMap::new(shape, longer.iter().copied().chain(rest).collect());
                        let map = map.unwrap();
                        assert_is_witness(&map, map.decompose().unwrap_err());
                    } else {
                        lists.push(longer);
                    }
                }
            }
        }
        assert_eq!(lists.len(), 128);
        for list in lists {
            let symmetry = CellMap::new(shape, list.clone()).unwrap().decompose().unwrap();
            assert_eq!(sources_of(&symmetry, shape), list);
        }
    }

    /// Reads cell names such as `r1c2`, with spaces between them.
    fn named_cells(names: &str) -> Vec<Cell> {
        let cell = |name: &[u8]| Cell::new((name[1] - b'1').into(), (name[3] - b'1').into());
        names.split_whitespace().map(|name| cell(name.as_bytes())).collect()
    }

    #[test]
    fn a_written_map_gives_its_moves_or_its_witness() {
        let shape = Shape::new(2, 2).unwrap();
        let decompose = |names| CellMap::new(shape, named_cells(names)).unwrap().decompose();

        let turned = "r4c1 r3c1 r2c1 r1c1  r4c2 r3c2 r2c2 r1c2
                      r4c3 r3c3 r2c3 r1c3  r4c4 r3c4 r2c4 r1c4";
        let moves = [
            Move::Transpose,
            Move::Groups(Axis::Columns, vec![1, 0]),
            Move::Lines(Axis::Columns, vec![1, 0]),
            Move::Lines(Axis::Columns, vec![3, 2]),
        ];
        assert_eq!(decompose(turned).unwrap().moves(shape), moves);

        let two_cells_swapped = "r1c2 r1c1 r1c3 r1c4  r2c1 r2c2 r2c3 r2c4
                                 r3c1 r3c2 r3c3 r3c4  r4c1 r4c2 r4c3 r4c4";
        let witness = decompose(two_cells_swapped).unwrap_err();
        assert_eq!(witness.cells[..], named_cells("r1c2 r3c1"));
        assert_eq!(witness.unit, Unit::new(UnitKind::Column, 0));
    }

    #[test]
    #[cfg_attr(not(shared_data), ignore = "needs ../shared")]
    fn the_maps_of_adler_and_adler() {
        let text = shared("sources/maps.sudoku");
        let rows = text.lines().filter(|line| line.starts_with('r'));
        let cells: Vec<Cell> = rows.flat_map(named_cells).collect();
        let [phi1, phi2] = [&cells[..81], &cells[81..]]
            .map(|sources| CellMap::new(Shape::CLASSIC, sources.to_vec()).unwrap().decompose());

        let figure_1 =
            "523816749784593126691472835239145687457268913168937254342789561915624378876351492";
        let figure_4a =
            "897265143124389675635471982581697324269543817473128569912736458346852791758914236";
        assert_eq!(phi1.unwrap().apply(&grid(figure_1)), grid(figure_4a));
        let moves = [
            Move::Transpose,
            Move::Groups(Axis::Rows, vec![0, 2, 1]),
            Move::Groups(Axis::Columns, vec![1, 2, 0]),
            Move::Lines(Axis::Rows, vec![2, 0, 1]),
            Move::Lines(Axis::Rows, vec![4, 3, 5]),
            Move::Lines(Axis::Columns, vec![2, 0, 1]),
            Move::Lines(Axis::Columns, vec![3, 5, 4]),
            Move::Lines(Axis::Columns, vec![8, 7, 6]),
        ];
        assert_eq!(phi1.unwrap().moves(Shape::CLASSIC), moves);

        let witness = phi2.unwrap_err();
        assert_eq!(witness.cells, [Cell::new(0, 0), Cell::new(3, 6)]);
        assert_eq!(witness.unit, Unit::new(UnitKind::Column, 0));
    }
}
