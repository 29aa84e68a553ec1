//! What search tells about one grid: how many solutions it has, and which digits are to blame.

use super::many::Many;
use super::staged::Staged;
use crate::sudoku::solver::Verdict;
use crate::sudoku::techniques::Rating;
use crate::sudoku::{Budget, Cell, Digit, Grid, Puzzle};

/// A puzzle, and what is wanted to be known of it.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub puzzle: &'a Puzzle,
    /// The puzzle that it is an attempt at.
    pub givens: Option<&'a Puzzle>,
    /// Whether to look for the clues that it doesn't need, which takes far longer.
    pub wants_redundant: bool,
}

#[derive(Debug)]
pub enum Solved {
    One {
        redundant: Box<[Cell]>,
        /// The cells whose marks lack their digit.
        missing_marks: Box<[Suspect]>,
        rating: Staged<Rating>,
    },
    Many(Box<Many>),
    /// With the digits whose removal alone would leave a solution.
    None(Box<[Suspect]>),
    /// An attempt that has left the one solution of its givens, with the entered digits that
    /// differ from it. There are none if only givens were changed.
    Mistaken(Box<[Suspect]>),
    /// The budget ran out. A quick one gives this rather than half an answer, so that a full
    /// one is tried later.
    Unknown,
}

/// A digit that is to blame for a grid's having no solution, or may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspect {
    pub cell: Cell,
    /// The digit that belongs there, if that is known.
    pub right: Option<Digit>,
}

impl Suspect {
    /// For a missing mark. A result from before the last edit may no longer hold.
    pub fn is_missing_from(&self, puzzle: &Puzzle) -> bool {
        let marks = puzzle.marks().at(self.cell);
        !marks.is_empty() && self.right.is_some_and(|right| !marks.contains(right))
    }
}

impl Solved {
    pub fn of(question: Question, budget: Budget) -> Self {
        Self::from_verdict(question.puzzle.solve(budget), question, budget)
    }

    /// The same as `of` each, sooner.
    pub fn of_all(questions: &[Question], budget: Budget) -> Vec<Self> {
        let puzzles = questions.iter().map(|question| question.puzzle);
        let verdicts = Puzzle::solve_all(puzzles, budget).into_iter().zip(questions);
        verdicts.map(|(verdict, &question)| Self::from_verdict(verdict, question, budget)).collect()
    }

    fn from_verdict(mut verdict: Verdict, question: Question, budget: Budget) -> Self {
        if let Some(givens) = question.givens
            && !solves_givens(&verdict, givens)
        {
            match givens.solve(budget) {
                Verdict::One(solution) => {
                    let mistakes = mistakes(question.puzzle.grid(), givens.grid(), &solution);
                    let is_on_course = question
                        .puzzle
                        .grid()
                        .clues()
                        .all(|(cell, digit)| solution.get(cell) == Some(digit));
                    if !mistakes.is_empty() || (verdict == Verdict::None && !is_on_course) {
                        return Self::Mistaken(mistakes);
                    }
                    // Only marks that count as clues can have ruled the solution out.
                    if verdict == Verdict::None {
                        verdict = Verdict::One(solution);
                    }
                }
                Verdict::Unknown if budget.is_quick() => return Self::Unknown,
                Verdict::Unknown | Verdict::None | Verdict::Many(..) => {}
            }
        }
        match verdict {
            Verdict::One(solution) => match redundant_clues(question, budget) {
                None if budget.is_quick() => Self::Unknown,
                found => Self::One {
                    redundant: found.unwrap_or_default().into(),
                    missing_marks: question
                        .puzzle
                        .missing_marks(&solution)
                        .map(|cell| Suspect { cell, right: solution.get(cell) })
                        .collect(),
                    rating: Staged::default(),
                },
            },
            Verdict::None => match suspects(question, budget) {
                None if budget.is_quick() => Self::Unknown,
                found => Self::None(found.unwrap_or_default()),
            },
            Verdict::Many(first, second) => Self::Many(Box::new(Many::new([first, second]))),
            Verdict::Unknown => Self::Unknown,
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
            && self.missing_marks().is_empty()
    }

    pub fn missing_marks(&self) -> &[Suspect] {
        match self {
            Self::One { missing_marks, .. } => missing_marks,
            Self::Many(_) | Self::None(_) | Self::Mistaken(_) | Self::Unknown => &[],
        }
    }

    /// The rating of a puzzle with one solution, as far as it is known. A quick one is worked out
    /// when first asked for.
    pub fn rating(&self, puzzle: &Puzzle) -> Option<Rating> {
        match self {
            Self::One { rating, .. } if !puzzle.grid().is_full() => {
                let classic = puzzle.classic()?;
                Some(*rating.get(|| classic.rate_fully(Budget::QUICK).rating))
            }
            _ => None,
        }
    }

    pub fn many(&self) -> Option<&Many> {
        if let Self::Many(many) = self { Some(many) } else { None }
    }
}

/// Whether an attempt's solution is one of its givens too. It then has no wrong digit, which spares
/// a search from the start.
fn solves_givens(verdict: &Verdict, givens: &Puzzle) -> bool {
    let Verdict::One(solution) = verdict else { return false };
    !givens.is_marked()
        && givens.grid().clues().all(|(cell, digit)| solution.get(cell) == Some(digit))
}

/// The entered digits that differ from the solution.
fn mistakes(attempt: &Grid, givens: &Grid, solution: &Grid) -> Box<[Suspect]> {
    let entered = attempt.clues().filter(|&(cell, _)| givens.get(cell).is_none());
    let wrong = entered.filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    wrong.map(|(cell, _)| Suspect { cell, right: solution.get(cell) }).collect()
}

/// For a grid with one solution. `None` if the budget ran out.
fn redundant_clues(question: Question, budget: Budget) -> Option<Vec<Cell>> {
    let is_puzzle = question.givens.is_none() && !question.puzzle.grid().is_full();
    if question.wants_redundant && is_puzzle {
        question.puzzle.redundant_clues(budget)
    } else {
        Some(Vec::new())
    }
}

/// For a grid without a solution. `None` if the budget ran out.
fn suspects(Question { puzzle, givens, .. }: Question, budget: Budget) -> Option<Box<[Suspect]>> {
    // A conflict shows its own cells. And if the digits alone have solutions, the marks are to blame.
    let blames_marks = puzzle.is_marked() && puzzle.unmarked().count_solutions(1, budget)? > 0;
    if !puzzle.conflicts().is_empty() || blames_marks {
        return Some(Box::default());
    }
    let is_given = |cell| givens.is_some_and(|givens| givens.grid().get(cell).is_some());
    let found = puzzle.suspects(is_given, budget)?;
    let right_digit = |cell| match puzzle.unmarked().with(cell, None).solve(budget) {
        Verdict::One(solution) => solution.get(cell),
        _ => None,
    };
    let suspect =
        |&cell: &Cell| Suspect { cell, right: if found.unique { right_digit(cell) } else { None } };
    Some(found.cells.iter().map(suspect).collect())
}
