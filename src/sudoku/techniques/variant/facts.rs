//! The terms in which the techniques read the rules.

use super::condition::Condition;
use super::phrases::capitalized;
use crate::sudoku::Rules;
use crate::sudoku::techniques::bits::CellSet;
use crate::sudoku::techniques::geometry::CellId;
use crate::sudoku::techniques::wording::all_of;

/// An index into the list of rules.
pub type RuleId = usize;
/// The units come first, so a unit's id is also that of its house.
pub type HouseId = usize;
pub type FactId = usize;

/// More rules are named on a line of their own.
const MOST_NAMED_IN_SENTENCE: usize = 2;

/// Cells in which no digit repeats.
pub struct Group<const W: usize> {
    pub cells: Vec<CellId>,
    pub set: CellSet<W>,
    pub name: String,
}

/// A condition on some cells.
pub struct Fact {
    pub cells: Vec<CellId>,
    pub condition: Condition,
    pub origin: Origin,
}

pub enum Origin {
    Rule(RuleId),
    InniesAndOuties(Derivation),
}

/// Where a sum of innies and outies comes from.
pub struct Derivation {
    /// "rows 1 to 3"
    pub area: String,
    pub house_count: usize,
    pub area_total: i32,
    /// The rules that are taken away, with their sums.
    pub taken: Vec<(RuleId, i32)>,
}

impl Fact {
    /// The steps of work that it takes to narrow it: a rough mean, for answers both new and known.
    pub fn cost(&self) -> u64 {
        const STEPS_PER_CELL: usize = 16;
        let case_count = match &self.condition {
            Condition::Cases(cases) => cases.len(),
            _ => 1,
        };
        (STEPS_PER_CELL * (self.cells.len() + case_count)) as u64
    }

    pub fn is_derived(&self) -> bool {
        matches!(self.origin, Origin::InniesAndOuties(_))
    }
}

impl Derivation {
    pub fn taken_total(&self) -> i32 {
        self.taken.iter().map(|&(_, total)| total).sum()
    }

    /// "Row 1 adds up to 45, and the cage at r1c1 to 38."
    pub fn sentence(&self, rules: &Rules) -> String {
        let verb = if self.house_count == 1 { "adds" } else { "add" };
        let taken = if self.taken.len() > MOST_NAMED_IN_SENTENCE {
            format!("the {} sums below", self.taken.len())
        } else {
            all_of(self.taken.iter().map(|&(rule, _)| rules.list()[rule].name()))
        };
        let (area, area_total) = (capitalized(&self.area), self.area_total);
        format!("{area} {verb} up to {area_total}, and {taken} to {}.", self.taken_total())
    }

    /// Names the rules that the sentence only counts.
    pub fn footnote(&self, rules: &Rules) -> Option<String> {
        let named =
            |&(rule, total): &(RuleId, i32)| format!("{total} in {}", rules.list()[rule].name());
        let list = || format!("The sums are {}.", all_of(self.taken.iter().map(named)));
        (self.taken.len() > MOST_NAMED_IN_SENTENCE).then(list)
    }
}
