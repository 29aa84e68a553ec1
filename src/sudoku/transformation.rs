//! A symmetry together with a renaming of the digits: a disguise of a grid.

use super::rng::Rng;
use super::{Axis, Digit, Grid, Relabeling, Shape, Symmetry};

/// What takes a grid to an equivalent one.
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
        let rows = random_order(Axis::Rows, shape, rng);
        let columns = random_order(Axis::Columns, shape, rng);
        let names = rng.permutation(shape.size()).into_iter().map(Digit::from_index);
        Self {
            symmetry: Symmetry::new(transposed, rows, columns),
            relabeling: Relabeling::from_names(names),
        }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        self.relabeling.apply(&self.symmetry.apply(grid))
    }

    /// This transformation, followed by `next`.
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

/// An order of the rows or columns that keeps each band or stack together.
fn random_order(axis: Axis, shape: Shape, rng: &mut Rng) -> Vec<usize> {
    let size = axis.group_size(shape);
    let mut order = Vec::new();
    for group in rng.permutation(axis.group_count(shape)) {
        order.extend(rng.permutation(size).into_iter().map(|line| group * size + line));
    }
    order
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
}
