//! What counts against a reading. **Flaws** are what it can't explain, and become its errors.
//! **Doubts** are what it explains in an unusual way.

/// What a flaw weighs: the less it leaves of a grid, the more.
const BAD_CELL: usize = 1;
const STRAY_LINE: usize = 1;
const BROKEN_ROW: usize = 2;
const MISSING_ROW: usize = 3;
/// A multiple of every size, so that flaws per row are whole numbers.
const COMMON_SIZE: usize = 3_600;

#[derive(Clone, Copy, Default)]
pub struct Flaws {
    /// Rows that have the right number of cells, and one that is neither a digit nor empty.
    pub rows_with_bad_cells: usize,
    /// Slips on the lines between rows.
    pub stray_lines: usize,
    /// Rows that have too few or too many cells, or don't fit the frame.
    pub broken_rows: usize,
    /// How many rows there are too few or too many.
    pub missing_rows: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Doubts {
    /// A line above the grid could be a row, and is taken as a title or a border.
    pub skips_line: bool,
    /// So could the line below, or the frame goes on.
    pub leaves_line: bool,
    /// Rules or blank lines stand elsewhere than between bands.
    pub has_irregular_gaps: bool,
    /// The frame's sections don't have as many cells as a row.
    pub misfits_sections: bool,
    /// Lines inside the frame are blank, and not taken as rows.
    pub has_spacers: bool,
    /// How many of the outer columns are blank all the way down, as the margin would be.
    pub blank_outer_columns: usize,
    /// Rows start with a separator or an indent that is no cell.
    pub assumes_margin: bool,
    /// Every other column is blank, as the spaces between cells would be.
    pub takes_gaps_for_cells: bool,
    /// Each row has a remark that could be a row of another grid.
    pub has_rows_for_remarks: bool,
    /// `@size` says otherwise.
    pub differs_from_declaration: bool,
}

impl Doubts {
    /// A few rows out of a larger grid may happen to make a small one, but it fits in badly.
    pub fn suggest_a_larger_grid(self) -> bool {
        self.leaves_line && (self.has_irregular_gaps || self.blank_outer_columns > 0)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// How many rows the grid should have; of grids side by side, all together.
    rows: usize,
    flaws: usize,
    doubts: usize,
    /// Whether the text may hold another reading as good, however good this one is.
    pub invites_rivals: bool,
}

impl Evidence {
    pub fn new(size: usize, flaws: Flaws, doubts: Doubts) -> Self {
        let flaws = flaws.rows_with_bad_cells * BAD_CELL
            + flaws.stray_lines * STRAY_LINE
            + flaws.broken_rows * BROKEN_ROW
            + flaws.missing_rows.min(size) * MISSING_ROW;
        let held = [
            doubts.skips_line,
            doubts.leaves_line,
            doubts.has_irregular_gaps,
            doubts.misfits_sections,
            doubts.has_spacers,
            doubts.assumes_margin,
            doubts.takes_gaps_for_cells,
            doubts.has_rows_for_remarks,
            doubts.differs_from_declaration,
        ];
        let doubts = held.into_iter().filter(|&holds| holds).count() + doubts.blank_outer_columns;
        Self { rows: size, flaws, doubts, invites_rivals: false }
    }

    /// That of two grids side by side.
    pub fn beside(self, other: Self) -> Self {
        Self {
            rows: self.rows + other.rows,
            flaws: self.flaws + other.flaws,
            doubts: self.doubts.max(other.doubts),
            invites_rivals: true,
        }
    }

    /// Whether more of the grid is explained than not.
    pub fn is_convincing(self) -> bool {
        self.flaws < self.rows
    }

    pub fn is_flawless(self) -> bool {
        self.flaws == 0
    }

    /// Lower is better. A flaw counts for less in a larger grid.
    pub fn rank(self) -> (usize, usize) {
        (self.flaws * COMMON_SIZE / self.rows, self.doubts)
    }
}
