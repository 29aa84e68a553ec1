//! What search tells about one grid.

use crate::sudoku::faults::{self, Fault};
use crate::sudoku::solver::{self, Verdict};
use crate::sudoku::techniques::{self, Rating};
use crate::sudoku::{Budget, Cell, Digit, Grid, Relabeling, canonical, clues, equivalence};
use crate::syntax::Block;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

/// What can be seen of a grid without a search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Condition {
    #[default]
    Unreadable,
    Conflicts,
    /// No digit repeats, but a cell has no candidate or a digit has no place.
    DeadEnds,
    Sound,
}

impl Condition {
    pub fn of(block: &Block, index: usize) -> Self {
        let Some(body) = block.intact(index) else { return Self::Unreadable };
        match faults::find(&body.grid).first() {
            None => Self::Sound,
            Some(Fault::Conflict { .. }) => Self::Conflicts,
            Some(Fault::NoCandidate(_) | Fault::NoPlace { .. }) => Self::DeadEnds,
        }
    }

    /// Whether a search can tell more about this grid of the block. A conflict shows its own
    /// cells, but an attempt may have other wrong digits besides.
    pub fn needs_search(self, block: &Block, index: usize) -> bool {
        match self {
            Self::Unreadable => false,
            Self::Conflicts => index == 0 && super::givens_reference(block).is_some(),
            Self::DeadEnds | Self::Sound => true,
        }
    }
}

/// A digit that is to blame for a grid's having no solution, or may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspect {
    pub cell: Cell,
    /// The digit that belongs there, if that is known.
    pub right: Option<Digit>,
}

/// The solutions of a grid.
#[derive(Debug)]
pub enum Solved {
    One {
        redundant: Box<[Cell]>,
        rating: OnceLock<Rating>,
    },
    Many(Box<[Grid; 2]>),
    /// With the digits whose removal alone would leave a solution.
    None(Box<[Suspect]>),
    /// An attempt that has left the one solution of its givens, with the entered digits that
    /// differ from it. There are none if only givens were changed.
    Mistaken(Box<[Suspect]>),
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

    fn from_verdict(verdict: Verdict, question: Question, budget: Budget) -> Self {
        let Question { grid, givens, redundancy } = question;
        if let Some(givens) = givens {
            match solver::solve(givens, budget) {
                Verdict::One(solution) => {
                    let mistakes = mistakes(grid, givens, &solution);
                    if !mistakes.is_empty() || verdict == Verdict::None {
                        return Self::Mistaken(mistakes);
                    }
                }
                Verdict::Unknown if budget.is_quick() => return Self::Unknown,
                _ => {}
            }
        }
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
            Verdict::None => match suspects(question, budget) {
                None if budget.is_quick() => Self::Unknown,
                suspects => Self::None(suspects.unwrap_or_default()),
            },
        }
    }

    /// The digits that are marked as wrong.
    pub fn suspects(&self) -> &[Suspect] {
        match self {
            Self::None(suspects) | Self::Mistaken(suspects) => suspects,
            Self::One { .. } | Self::Many(_) | Self::Unknown => &[],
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

/// The entered digits that differ from the solution.
fn mistakes(attempt: &Grid, givens: &Grid, solution: &Grid) -> Box<[Suspect]> {
    let entered = attempt.clues().filter(|&(cell, _)| givens.get(cell).is_none());
    let wrong = entered.filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    wrong.map(|(cell, _)| Suspect { cell, right: solution.get(cell) }).collect()
}

/// For a grid without a solution. `None` if the budget ran out.
fn suspects(Question { grid, givens, .. }: Question, budget: Budget) -> Option<Box<[Suspect]>> {
    if !faults::conflicts(grid).is_empty() {
        return Some(Box::default());
    }
    let is_given = |cell| givens.is_some_and(|givens| givens.get(cell).is_some());
    let found = clues::suspects(grid, is_given, budget)?;
    let right = |cell| match solver::solve(&grid.with(cell, None), budget) {
        Verdict::One(solution) => solution.get(cell),
        _ => None,
    };
    let suspect =
        |&cell: &Cell| Suspect { cell, right: if found.unique { right(cell) } else { None } };
    Some(found.cells.iter().map(suspect).collect())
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
    pub fn of(grid: &Grid, condition: Condition) -> Self {
        let form = (condition == Condition::Sound)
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
