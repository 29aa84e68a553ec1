//! The fundamental rearrangements of cells, and the elementary moves that they are made of.

use super::rng::Rng;
use super::{Cell, Digit, Grid, MAX_SIZE, Relabeling, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// Rows in a band, or columns in a stack.
    pub fn group_size(self, shape: Shape) -> usize {
        match self {
            Self::Rows => shape.height(),
            Self::Columns => shape.width(),
        }
    }

    pub fn group_count(self, shape: Shape) -> usize {
        shape.size() / self.group_size(shape)
    }
}

/// One elementary transformation. Orders list the old places in their new order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Transpose,
    /// All bands, or all stacks.
    Groups(Axis, Vec<usize>),
    /// The rows of one band, or the columns of one stack, by their numbers in the grid.
    Lines(Axis, Vec<usize>),
}

type Order = [u8; MAX_SIZE];

/// A transposition or none, followed by a new order of the rows and of the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    transposed: bool,
    rows: Order,
    columns: Order,
}

fn order_from(listed: impl IntoIterator<Item = usize>) -> Order {
    let mut order: Order = std::array::from_fn(|line| line as u8);
    order.iter_mut().zip(listed).for_each(|(place, line)| *place = line as u8);
    order
}

impl Symmetry {
    /// After transposing or not, new row `i` is old row `rows[i]`; likewise for columns.
    pub fn new(
        transposed: bool,
        rows: impl IntoIterator<Item = usize>,
        columns: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self { transposed, rows: order_from(rows), columns: order_from(columns) }
    }

    pub fn identity() -> Self {
        Self::new(false, [], [])
    }

    fn along(axis: Axis, order: impl IntoIterator<Item = usize>) -> Self {
        match axis {
            Axis::Rows => Self::new(false, order, []),
            Axis::Columns => Self::new(false, [], order),
        }
    }

    /// Reverses the rows (a top-bottom mirror) or the columns (a left-right one).
    pub fn reversal(axis: Axis, shape: Shape) -> Self {
        Self::along(axis, (0..shape.size()).rev())
    }

    /// The move must fit the shape.
    pub fn of_move(step: &Move, shape: Shape) -> Self {
        match step {
            Move::Transpose => Self::new(true, [], []),
            Move::Groups(axis, groups) => {
                let size = axis.group_size(shape);
                Self::along(*axis, groups.iter().flat_map(|group| group * size..(group + 1) * size))
            }
            Move::Lines(axis, lines) => {
                let first = lines.iter().copied().min().unwrap_or(0);
                Self::along(*axis, (0..first).chain(lines.iter().copied()))
            }
        }
    }

    pub fn is_transposed(&self) -> bool {
        self.transposed
    }

    /// The old place, after any transposition, of each new row or column.
    pub fn order(&self, axis: Axis, shape: Shape) -> impl Iterator<Item = usize> {
        let order = if axis == Axis::Rows { self.rows } else { self.columns };
        order.into_iter().take(shape.size()).map(usize::from)
    }

    /// The cell from which `cell` takes its digit.
    pub fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()].into(), self.columns[cell.column()].into());
        if self.transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid::from_fn(grid.shape(), |cell| grid.get(self.source(cell)))
    }

    pub fn then(&self, next: &Self) -> Self {
        let (rows, columns) =
            if next.transposed { (self.columns, self.rows) } else { (self.rows, self.columns) };
        Self {
            transposed: self.transposed != next.transposed,
            rows: next.rows.map(|line| rows[usize::from(line)]),
            columns: next.columns.map(|line| columns[usize::from(line)]),
        }
    }

    pub fn inverse(&self) -> Self {
        let invert = |order: Order| {
            let mut inverse = order;
            for (new, &old) in order.iter().enumerate() {
                inverse[usize::from(old)] = new as u8;
            }
            inverse
        };
        let (rows, columns) = (invert(self.rows), invert(self.columns));
        let (rows, columns) = if self.transposed { (columns, rows) } else { (rows, columns) };
        Self { transposed: self.transposed, rows, columns }
    }

    /// The elementary moves that make this up, without any that do nothing: a transposition,
    /// bands, stacks, then the rows and the columns within them.
    pub fn moves(&self, shape: Shape) -> Vec<Move> {
        let mut groups = Vec::from_iter(self.transposed.then_some(Move::Transpose));
        let mut lines = Vec::new();
        for axis in Axis::BOTH {
            let size = axis.group_size(shape);
            let order: Vec<usize> = self.order(axis, shape).collect();
            let group_order: Vec<usize> = order.chunks(size).map(|group| group[0] / size).collect();
            if !group_order.is_sorted() {
                groups.push(Move::Groups(axis, group_order));
            }
            for (place, group) in order.chunks(size).enumerate().filter(|(_, g)| !g.is_sorted()) {
                let moved = group.iter().map(|line| place * size + line % size);
                lines.push(Move::Lines(axis, moved.collect()));
            }
        }
        groups.extend(lines);
        groups
    }
}

/// A symmetry with a renaming: what takes a grid to an equivalent one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transformation {
    pub symmetry: Symmetry,
    pub relabeling: Relabeling,
}

impl Transformation {
    pub fn identity() -> Self {
        Symmetry::identity().into()
    }

    /// Each transformation of the shape is equally likely, and so is each equivalent grid.
    /// The order of the draws is part of what `shuffle SEED` promises.
    pub fn random(shape: Shape, rng: &mut Rng) -> Self {
        let transposed = shape.has_square_sections() && rng.below(2) == 1;
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let size = axis.group_size(shape);
            let mut order = Vec::new();
            for group in rng.permutation(axis.group_count(shape)) {
                order.extend(rng.permutation(size).into_iter().map(|line| group * size + line));
            }
            order
        });
        let names = rng.permutation(shape.size()).into_iter().map(Digit::from_index);
        Self {
            symmetry: Symmetry::new(transposed, rows, columns),
            relabeling: Relabeling::from_names(names),
        }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        self.relabeling.apply(&self.symmetry.apply(grid))
    }

    pub fn then(&self, next: &Self) -> Self {
        Self {
            symmetry: self.symmetry.then(&next.symmetry),
            relabeling: self.relabeling.then(&next.relabeling),
        }
    }

    pub fn inverse(&self) -> Self {
        Self { symmetry: self.symmetry.inverse(), relabeling: self.relabeling.inverse() }
    }
}

impl From<Symmetry> for Transformation {
    fn from(symmetry: Symmetry) -> Self {
        Self { symmetry, relabeling: Relabeling::identity() }
    }
}

impl From<Relabeling> for Transformation {
    fn from(relabeling: Relabeling) -> Self {
        Self { symmetry: Symmetry::identity(), relabeling }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::faults;
    use crate::sudoku::testing::{random_solution, shapes};

    #[test]
    fn transformations_keep_grids_valid_compose_and_invert() {
        let mut rng = Rng::new(1);
        for shape in shapes().cycle().take(200) {
            let grid = random_solution(shape, &mut rng);
            let [a, b] = [(); 2].map(|()| Transformation::random(shape, &mut rng));
            assert_eq!(faults::find(&a.apply(&grid)), []);
            assert_eq!(a.then(&b).apply(&grid), b.apply(&a.apply(&grid)));
            assert_eq!(a.then(&a.inverse()), Transformation::identity());
        }
    }

    #[test]
    fn a_symmetry_is_the_product_of_its_moves() {
        let mut rng = Rng::new(2);
        for shape in shapes().cycle().take(200) {
            let symmetry = Transformation::random(shape, &mut rng).symmetry;
            let moves = symmetry.moves(shape);
            let each = moves.iter().map(|step| Symmetry::of_move(step, shape));
            assert_eq!(each.fold(Symmetry::identity(), |all, next| all.then(&next)), symmetry);
        }
    }
}
