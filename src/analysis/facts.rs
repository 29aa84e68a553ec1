//! What search tells about one grid.

use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::techniques::{self, Rating};
use crate::sudoku::{Budget, Cell, Digit, Grid, Relabeling, canonical, clues, equivalence};
use crate::syntax::Block;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

/// The solutions of a grid that has no fault to be seen.
#[derive(Debug)]
pub enum Solved {
    One {
        redundant: Box<[Cell]>,
        rating: OnceLock<Rating>,
    },
    Many(Box<[Grid; 2]>),
    /// The suspects, each with its right digit if removing it leaves one solution.
    None(Box<[(Cell, Option<Digit>)]>),
    Unknown,
}

/// A grid, and what is wanted to be known of it.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub grid: &'a Grid,
    pub givens: Option<&'a Grid>,
    pub redundancy: bool,
}

impl Solved {
    pub fn of(question: Question, budget: Budget) -> Self {
        Self::from_verdict(solver::solve(question.grid, budget), question, budget)
    }

    pub fn of_all(questions: &[Question], budget: Budget) -> Vec<Self> {
        let grids: Vec<&Grid> = questions.iter().map(|question| question.grid).collect();
        let verdicts = solver::solve_all(&grids, budget).into_iter().zip(questions);
        verdicts.map(|(verdict, &question)| Self::from_verdict(verdict, question, budget)).collect()
    }

    fn from_verdict(
        verdict: Verdict,
        Question { grid, givens, redundancy }: Question,
        budget: Budget,
    ) -> Self {
        match verdict {
            Verdict::One(_) => {
                let wanted = redundancy && givens.is_none() && !grid.is_full();
                match if wanted { clues::redundant(grid, budget) } else { Some(Vec::new()) } {
                    None if budget.is_quick() => Self::Unknown,
                    redundant => Self::One {
                        redundant: redundant.unwrap_or_default().into(),
                        rating: OnceLock::new(),
                    },
                }
            }
            Verdict::Many(first, second) => Self::Many(Box::new([first, second])),
            Verdict::Unknown => Self::Unknown,
            Verdict::None => match clues::suspects(
                grid,
                |cell| givens.is_some_and(|givens| givens.get(cell).is_some()),
                budget,
            ) {
                None if budget.is_quick() => Self::Unknown,
                None => Self::None(Box::default()),
                Some(suspects) => {
                    let right = |cell| match solver::solve(&grid.with(cell, None), budget) {
                        Verdict::One(solution) => solution.get(cell),
                        _ => None,
                    };
                    Self::None(
                        suspects
                            .cells
                            .iter()
                            .map(|&cell| (cell, suspects.unique.then(|| right(cell)).flatten()))
                            .collect(),
                    )
                }
            },
        }
    }

    /// Whether there is nothing to report.
    pub fn is_quiet(&self) -> bool {
        matches!(self, Self::One { redundant, .. } if redundant.is_empty())
    }

    /// The rating of a puzzle with one solution, worked out when first asked for.
    pub fn rating(&self, grid: &Grid) -> Option<Rating> {
        match self {
            Self::One { rating, .. } if !grid.is_full() => {
                Some(*rating.get_or_init(|| techniques::rate(grid).0))
            }
            _ => None,
        }
    }
}

/// The budget for work that a request waits for: small grids always end soon.
pub fn request_budget(grid: &Grid) -> Budget<'static> {
    if grid.shape().size() <= 9 { Budget::FULL } else { Budget::QUICK }
}

/// What equivalent grids share: 96 bits of a hash of their canonical form. Above 9×9, where
/// there is none, of their representative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class(pub [u32; 3]);

impl Class {
    /// For a grid that breaks the rules, as one being typed does, only renamings count.
    pub fn of(grid: &Grid, is_sound: bool) -> Self {
        let form = is_sound
            .then(|| canonical::form(grid).unwrap_or_else(|| equivalence::representative(grid)));
        let mut hasher = DefaultHasher::new();
        form.unwrap_or_else(|| Relabeling::by_first_appearance(grid).apply(grid)).hash(&mut hasher);
        let first = hasher.finish();
        hasher.write_u8(0);
        Self([first as u32, (first >> 32) as u32, hasher.finish() as u32])
    }
}

/// Whether a grid counts among duplicates. Recipes and attempts repeat a grid on purpose.
pub fn may_be_duplicate(block: &Block, index: usize) -> bool {
    let derived = block.head().recipe.is_some() || super::givens_reference(block).is_some();
    block.intact(index).is_some() && !(derived && index == 0)
}
