//! The fundamental rearrangements of cells, and the elementary moves that they are made of.
//!
//! Transposing, reordering the bands or stacks, and reordering the lines within one of them each
//! take every unit to a unit, and so a valid grid to a valid grid. Any sequence of these moves
//! comes down to at most one transposition, then one order of the rows and one of the columns.

use super::{Cell, Grid, MAX_SIZE, Shape};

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

    /// The cell at a place along a row, or along a column.
    pub fn cell(self, line: usize, place: usize) -> Cell {
        match self {
            Self::Rows => Cell::new(line, place),
            Self::Columns => Cell::new(place, line),
        }
    }

    /// The index of the cell's row, or of its column.
    pub fn line_of(self, cell: Cell) -> usize {
        match self {
            Self::Rows => cell.row(),
            Self::Columns => cell.column(),
        }
    }

    pub fn line_name(self) -> &'static str {
        match self {
            Self::Rows => "row",
            Self::Columns => "column",
        }
    }

    /// The number of bands, or of stacks.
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

/// The old place of each new line. Places beyond the grid's size stay where they are.
type Order = [u8; MAX_SIZE];

/// A transposition or none, followed by a new order of the rows and of the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    transposed: bool,
    rows: Order,
    columns: Order,
}

/// The lines that aren't listed keep their places.
fn order_from(listed: impl IntoIterator<Item = usize>) -> Order {
    let mut order: Order = std::array::from_fn(|line| line as u8);
    for (place, line) in order.iter_mut().zip(listed) {
        *place = line as u8;
    }
    order
}

fn inverted(order: Order) -> Order {
    let mut inverse = order;
    for (new, &old) in order.iter().enumerate() {
        inverse[usize::from(old)] = new as u8;
    }
    inverse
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

    /// The exchange of rows and columns.
    pub fn transposition() -> Self {
        Self::new(true, [], [])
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
            Move::Transpose => Self::transposition(),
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
    #[inline]
    pub fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()].into(), self.columns[cell.column()].into());
        if self.transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid::from_fn(grid.shape(), |cell| grid.get(self.source(cell)))
    }

    /// This symmetry, followed by `next`.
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
        let (rows, columns) = (inverted(self.rows), inverted(self.columns));
        let (rows, columns) = if self.transposed { (columns, rows) } else { (rows, columns) };
        Self { transposed: self.transposed, rows, columns }
    }

    /// The elementary moves that make this up, without any that do nothing: a transposition,
    /// bands, stacks, then the rows and the columns within them.
    pub fn moves(&self, shape: Shape) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.transposed {
            moves.push(Move::Transpose);
        }
        let mut line_moves = Vec::new();
        for axis in Axis::BOTH {
            let size = axis.group_size(shape);
            let order: Vec<usize> = self.order(axis, shape).collect();
            let group_order: Vec<usize> = order.chunks(size).map(|group| group[0] / size).collect();
            if !group_order.is_sorted() {
                moves.push(Move::Groups(axis, group_order));
            }
            for (place, group) in order.chunks(size).enumerate() {
                if !group.is_sorted() {
                    // By now the group stands at `place`, and its lines are numbered from there.
                    let lines = group.iter().map(|line| place * size + line % size);
                    line_moves.push(Move::Lines(axis, lines.collect()));
                }
            }
        }
        moves.extend(line_moves);
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Transformation;
    use crate::sudoku::rng::Rng;
    use crate::sudoku::testing::shapes;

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
