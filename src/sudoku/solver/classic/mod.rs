//! The 9×9 solver: bit-parallel within a puzzle, and one puzzle in each lane of a vector.
//!
//! [`sweep`] removes candidates that no solution has. When it removes nothing more, [`search`]
//! splits the board in two: with a digit in a cell, and without. Every solution is in exactly one
//! of the halves, so each is found once.
//!
//! [`board`] has the layout of the bits, [`lanes`] the operations on them, and [`guess`] the choice
//! of the cell. [`single`] and [`batch`] are the two ways to feed the search.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod board;
mod guess;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod search;
mod single;
mod sweep;
#[cfg(test)]
mod tests;

use super::Question;
use crate::sudoku::{Grid, Shape};
pub use batch::{BatchVerdict, solve_batch};
pub use board::Board;
use board::Place;
pub use search::Ending;
use search::Jobs;
pub use single::for_each_solution;

/// More sweeps than the hardest known puzzles take. A search that goes so long without a solution
/// is trapped, and better left to the solver that learns.
const PATIENCE: u64 = 6000;

/// The search, compiled for one number of lanes.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    /// One lane, for one puzzle.
    Scalar,
    /// Four lanes, on any processor.
    Portable,
    /// Eight lanes.
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    /// Sixteen lanes.
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    /// Four lanes.
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
}

impl Kernel {
    /// The fastest that this processor has, for many puzzles.
    pub fn widest() -> Self {
        Self::for_batches().last().unwrap_or(Self::Portable)
    }

    /// Those with several lanes that this processor can run, the fastest last.
    fn for_batches() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Self::Neon),
        ];
        kernels.into_iter().flatten()
    }

    fn run(self, jobs: &mut dyn Jobs) {
        match self {
            Self::Scalar => search::run::<[u32; 1]>(jobs),
            Self::Portable => search::run::<[u32; 4]>(jobs),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.run(jobs),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(avx512) => avx512.run(jobs),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => search::run::<neon::Vector>(jobs),
        }
    }
}

impl Board {
    /// `None` for other sizes.
    pub(super) fn of(question: Question) -> Option<Self> {
        let mut board = Self::new(question.grid.as_9x9()?);
        if let Some((cell, digit)) = question.banned {
            board.remove(Place::of(Shape::CLASSIC.index(cell)), 1 << digit.index());
        }
        if let Some(marks) = question.marks {
            for cell in question.grid.empty_cells() {
                let eliminated = Shape::CLASSIC.all_digits() - marks.at(cell);
                board.remove(Place::of(Shape::CLASSIC.index(cell)), eliminated.bits());
            }
        }
        Some(board)
    }

    /// For a solved board.
    pub fn to_grid(self) -> Grid {
        Grid::from_values(Shape::CLASSIC, self.digits(1))
    }
}
