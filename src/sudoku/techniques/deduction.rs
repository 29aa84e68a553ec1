//! One step of reasoning, as a value, and how a finder hands one over.

use super::scale::{Difficulty, Rating, Technique};
use super::wording::{ChainLink, Eureka, Wording};
use crate::sudoku::rules::Scene;
use crate::sudoku::{Cell, Digit, DigitSet, Unit};
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

#[derive(Clone)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    /// The cells to mark, in the order in which the reasoning visits them.
    pub pattern: Vec<Cell>,
    pub placement: Option<(Cell, Digit)>,
    /// Candidates that go, apart from those that a placement takes with it.
    pub removals: Vec<(Cell, Digit)>,
    /// Where to look.
    pub area: Unit,
    /// A chain's links, in the order in which it follows them. Empty for other techniques.
    pub links: Vec<ChainLink>,
    pub(super) difficulty: Difficulty,
    /// Among finds of one difficulty, the lowest is taken.
    pub(super) rank: isize,
    pub(super) premises: Vec<Premise>,
    /// The sentence up to its ", so".
    pub(super) reason: Lazy<String>,
    /// Further lines below the sentence.
    pub(super) lines: Option<Lazy<Vec<String>>>,
    /// Present if the text ends with the links in Eureka notation.
    pub(super) eureka: Option<Eureka>,
}

/// Text that is written only when someone reads it.
pub(super) type Lazy<T> = Arc<dyn Fn(&Wording) -> T + Send + Sync>;

/// Pencil marks that a deduction reads, and so needs as earlier deductions left them.
#[derive(Clone, Copy)]
pub(super) enum Premise {
    Candidates(Cell),
    Places(Unit, DigitSet),
    /// The cell has none of these digits.
    Lacks(Cell, DigitSet),
    Everything,
}

impl Deduction {
    /// The reasoning and its conclusion, with each digit written as `symbol` gives it.
    /// Further lines may follow, such as a chain's Eureka notation, each after a `\n`.
    pub fn sentence(&self, symbol: &dyn Fn(Digit) -> String) -> String {
        let wording = Wording { symbol, pattern: &self.pattern };
        let conclusion = match self.placement {
            Some((cell, digit)) => format!("{cell} is {}", symbol(digit)),
            None => wording.removals(&self.removals),
        };
        let mut lines = vec![format!("{}, so {conclusion}.", (self.reason)(&wording))];
        if let Some(further_lines) = &self.lines {
            lines.extend(further_lines(&wording));
        }
        if let Some(eureka) = self.eureka {
            lines.push(eureka.write(&self.links, self.placement, &self.removals, symbol));
        }
        lines.join("\n")
    }

    /// With a remark in brackets before its ", so".
    pub(super) fn with_aside(
        self,
        aside: impl Fn(&Wording) -> String + Send + Sync + 'static,
    ) -> Self {
        let reason = self.reason.clone();
        Self { reason: Arc::new(move |say| format!("{} ({})", reason(say), aside(say))), ..self }
    }

    /// Whether to take this find rather than another of the same finder.
    pub(super) fn goes_before(&self, other: &Self) -> bool {
        (self.difficulty, self.rank) < (other.difficulty, other.rank)
    }

    /// Whether this could fail to hold without an earlier deduction's removals.
    pub(super) fn builds_on(&self, earlier: &Self, scene: Scene) -> bool {
        earlier.removals.iter().any(|&(cell, digit)| {
            self.premises.iter().any(|&premise| match premise {
                Premise::Everything => true,
                Premise::Candidates(read) => read == cell,
                Premise::Lacks(read, digits) => read == cell && digits.contains(digit),
                Premise::Places(unit, digits) => {
                    digits.contains(digit) && scene.unit_of(unit.kind, cell) == unit
                }
            })
        })
    }
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = self.sentence(&|digit| digit.value().to_string());
        write!(f, "{} {}: {sentence}", self.rating, self.technique.name())
    }
}

/// Whether a finder should look for more.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());
pub(super) const STOP: Flow = ControlFlow::Break(());

/// Takes each deduction that a technique finds.
pub(super) type Report<'a> = &'a mut dyn FnMut(Deduction) -> Flow;
