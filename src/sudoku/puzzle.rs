//! A puzzle: digits, pencil marks and rules. It is what the other layers read, change and show.

use super::rules::{Scene, Unmovable};
use super::{Cell, ClueSymmetry, Digit, DigitSet, Grid, Marks, Rules, Shape, Transformation};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    grid: Grid,
    /// Only empty cells have any. `marking.rs` says what they mean.
    marks: Marks,
    rules: Rules,
    /// What its setter wants of its clues. It has no bearing on its solutions.
    symmetry: ClueSymmetry,
}

impl From<Grid> for Puzzle {
    /// With the classic rules, and no marks.
    #[inline]
    fn from(grid: Grid) -> Self {
        Self { grid, marks: Marks::default(), rules: Rules::CLASSIC, symmetry: ClueSymmetry::None }
    }
}

impl Puzzle {
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn symmetry(&self) -> ClueSymmetry {
        self.symmetry
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// Its rows, columns and sections, which may be those of a jigsaw.
    pub fn scene(&self) -> Scene<'_> {
        self.rules.scene(self.shape())
    }

    /// Under these rules, which are of its shape, in place of its own.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn with_symmetry(self, symmetry: ClueSymmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Other digits, of the same shape, under the same rules. The marks follow them.
    pub fn with_grid(&self, grid: Grid) -> Self {
        let marks = self.marks_following(&grid);
        Self { grid, marks: Marks::default(), rules: self.rules.clone(), symmetry: self.symmetry }
            .with_marks(&marks)
    }

    /// A copy that differs in one cell.
    pub fn with(&self, cell: Cell, digit: Option<Digit>) -> Self {
        self.with_grid(self.grid.with(cell, digit))
    }

    /// Takes these marks, which are of its shape, for its empty cells.
    pub fn with_marks(self, marks: &Marks) -> Self {
        if marks.is_empty() {
            return Self { marks: Marks::default(), ..self };
        }
        let if_empty =
            |cell| if self.grid.get(cell).is_none() { marks.at(cell) } else { DigitSet::EMPTY };
        Self { marks: Marks::from_fn(self.shape(), if_empty), ..self }
    }

    /// For a puzzle that is written in the place of `old`. Unless it has marks of its own, those
    /// that stand there stay, and follow its digits.
    pub fn in_place_of(&self, old: &Self) -> Self {
        if !self.marks.is_empty() || old.shape() != self.shape() {
            return self.clone();
        }
        self.clone().with_marks(&old.marks_following(&self.grid))
    }

    /// Moves and renames digits, marks and rules alike.
    pub fn transformed(&self, by: &Transformation) -> Result<Self, Unmovable> {
        let rules = self.rules.transformed(self.shape(), by)?;
        let marks = self.marks.transformed(self.shape(), by);
        let symmetry = self.symmetry.moved(self.shape(), &by.symmetry);
        Ok(Self { grid: by.apply(&self.grid), marks, rules, symmetry })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::testing::grid;
    use crate::sudoku::{Relabeling, Symmetry};

    fn digits(values: &[u8]) -> DigitSet {
        values.iter().filter_map(|&value| Digit::new(value)).collect()
    }

    /// With the marks 2 and 3 in r1c2.
    fn marked() -> Puzzle {
        let puzzle = Puzzle::from(grid("1..............."));
        let marks = Marks::from_fn(puzzle.shape(), |cell| {
            digits(if cell == Cell::new(0, 1) { &[2, 3] } else { &[] })
        });
        puzzle.with_marks(&marks)
    }

    #[test]
    fn marks_move_with_their_cell_and_are_renamed() {
        let relabeling = Relabeling::swap(Digit::from_index(1), Digit::from_index(3));
        let moved = marked()
            .transformed(&Transformation { symmetry: Symmetry::transposition(), relabeling })
            .unwrap();
        assert_eq!(moved.marks().at(Cell::new(1, 0)), digits(&[3, 4]));
        assert_eq!(moved.marks().at(Cell::new(0, 1)), DigitSet::EMPTY);
    }

    #[test]
    fn a_digit_leaves_the_marks_of_the_cells_that_it_sees() {
        let left = |row, column| {
            marked().with(Cell::new(row, column), Digit::new(2)).marks().at(Cell::new(0, 1))
        };
        assert_eq!([left(0, 3), left(3, 1), left(1, 0)], [digits(&[3]); 3]);
        assert_eq!(left(3, 3), digits(&[2, 3]));
        assert_eq!(marked().with(Cell::new(0, 1), Digit::new(2)), grid("12..............").into());
    }
}
