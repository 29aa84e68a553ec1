//! Strategies for puzzles and transformations.
//!
//! Each is drawn for the largest size and then cut to a shape. So size and content shrink apart:
//! towards 4×4, fewer clues, and no shuffling.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sudoku_ls::sudoku::{Axis, Digit, Grid, MAX_SIZE, Relabeling, Shape, Symmetry, Transformation};

/// Every size, and 9 more often than all others together.
pub fn shape() -> impl Strategy<Value = Shape> {
    let sizes = &[4, 6, 9, 9, 9, 9, 9, 9, 9, 12, 16, 25];
    select(sizes).prop_map(|size| Shape::of_size(size).unwrap())
}

/// A valid grid of any shape, from nearly empty to nearly full, with every digit somewhere.
#[derive(Clone, Debug)]
pub struct AnyPuzzle {
    is_clue: Vec<bool>,
    shuffle: AnyTransformation,
}

prop_compose! {
    pub fn puzzle()(
        chances in vec(0..100_u8, MAX_SIZE * MAX_SIZE),
        percentage_of_clues in select(&[5, 25, 25, 50, 50, 90]),
        shuffle in transformation(),
    ) -> AnyPuzzle {
        let is_clue = chances.iter().map(|&chance| chance < percentage_of_clues).collect();
        AnyPuzzle { is_clue, shuffle }
    }
}

impl AnyPuzzle {
    pub fn of_shape(&self, shape: Shape) -> Grid {
        let ordered = Grid::from_fn(shape, |cell| {
            let (row, column) = (cell.row(), cell.column());
            // The first row shows every digit, and the diagonal leaves a gap in each other row.
            let is_clue = row == 0 || (row != column && self.is_clue[row * MAX_SIZE + column]);
            // Each row is the first, shifted so that no column or section repeats a digit.
            let shift = row % shape.height() * shape.width() + row / shape.height();
            is_clue.then(|| Digit::from_index((shift + column) % shape.size()))
        });
        self.shuffle.of_shape(shape).apply(&ordered)
    }
}

/// A transformation of any shape. Each list ranks the things of its name.
#[derive(Clone, Debug)]
pub struct AnyTransformation {
    is_transposed: bool,
    bands: Vec<usize>,
    rows: Vec<usize>,
    stacks: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<usize>,
}

prop_compose! {
    pub fn transformation()(
        is_transposed in any::<bool>(),
        bands in ranks(),
        rows in ranks(),
        stacks in ranks(),
        columns in ranks(),
        digits in ranks(),
    ) -> AnyTransformation {
        AnyTransformation { is_transposed, bands, rows, stacks, columns, digits }
    }
}

fn ranks() -> impl Strategy<Value = Vec<usize>> {
    Just(Vec::from_iter(0..MAX_SIZE)).prop_shuffle()
}

impl AnyTransformation {
    pub fn of_shape(&self, shape: Shape) -> Transformation {
        let order = |axis: Axis, group_ranks: &[usize], line_ranks: &[usize]| {
            let mut lines = Vec::from_iter(0..shape.size());
            let group_size = axis.group_size(shape);
            lines.sort_by_key(|&line| (group_ranks[line / group_size], line_ranks[line]));
            lines
        };
        let symmetry = Symmetry::new(
            self.is_transposed && shape.has_square_sections(),
            order(Axis::Rows, &self.bands, &self.rows),
            order(Axis::Columns, &self.stacks, &self.columns),
        );
        let mut names: Vec<Digit> = shape.digits().collect();
        names.sort_by_key(|digit| self.digits[digit.index()]);
        Transformation { symmetry, relabeling: Relabeling::from_names(names) }
    }
}
