//! Variant rules: cages, thermometers, a jigsaw's regions and the rest. See `docs/rules.md`.
//!
//! Each kind of rule is a file in `kinds`. It reads its [`Word`]s, and says what it demands as a
//! few [`Constraint`]s. All else works on those two, and knows no kind by name:
//!
//! | to | see |
//! |---|---|
//! | find what placed digits break or rule out | `checking`, and `narrowing` below it |
//! | take rules along when cells move or digits are renamed | `moving` |
//! | make a rule for cells that someone picked | `sketch` |
//! | draw rules | [`motif`], and [`drawing`] above it |

pub mod drawing;
pub mod motif;

mod checking;
mod combinations;
mod constraint;
mod error;
mod kinds;
mod motion;
mod moving;
mod narrowing;
mod rule;
mod scene;
mod sketch;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod words;

pub use checking::{Breach, Reason};
pub use combinations::combinations;
pub use constraint::{Constraint, Demand, Relation};
pub use error::{BadRule, Misfit};
pub use kinds::{KINDS, cage::KIND as CAGE, regions::KIND as REGIONS, windoku::windows};
pub use narrowing::{Candidates, Unsatisfiable};
pub use rule::{Blank, Kind, Rule, Unmovable};
pub use scene::Scene;
pub use sketch::in_runs;
pub use words::Word;

use super::{Cell, Shape};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// What a solution must obey, besides having each digit once in every row, column and section.
/// The default is nothing more: the classic rules.
#[derive(Clone, Default)]
pub struct Rules(Option<Arc<Variant>>);

struct Variant {
    /// Never empty.
    list: Vec<Rule>,
    /// Those of its first jigsaw map.
    regions: Option<Box<[u8]>>,
    /// For each rule.
    constraints: Vec<Vec<Constraint>>,
}

impl Rules {
    pub const CLASSIC: Self = Self(None);

    /// Takes rules that were read for this shape.
    pub fn new(shape: Shape, list: Vec<Rule>) -> Self {
        if list.is_empty() {
            return Self::CLASSIC;
        }
        let regions: Option<Box<[u8]>> = list.iter().find_map(Rule::regions).map(Into::into);
        let scene = Scene::new(shape, &list, regions.as_deref());
        let constraints = list.iter().map(|rule| rule.constraints(&scene)).collect();
        Self(Some(Arc::new(Variant { list, regions, constraints })))
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// In the order in which they were given.
    pub fn list(&self) -> &[Rule] {
        self.0.as_ref().map_or(&[], |variant| &variant.list)
    }

    /// The rows, columns and sections of a grid under these rules.
    pub fn scene(&self, shape: Shape) -> Scene<'_> {
        static NO_RULES: Vec<Rule> = Vec::new();
        match &self.0 {
            Some(variant) => Scene::new(shape, &variant.list, variant.regions.as_deref()),
            None => Scene::new(shape, &NO_RULES, None),
        }
    }

    /// What the rule with this index demands.
    pub fn constraints_of(&self, rule: usize) -> &[Constraint] {
        self.0.as_ref().map_or(&[], |variant| &variant.constraints[rule])
    }

    /// All that the rules demand, each with the index of its rule. Rows, columns and sections are
    /// not among them: see [`Self::scene`].
    pub fn constraints(&self) -> impl Iterator<Item = (usize, &Constraint)> {
        let of_rule = |rule| self.constraints_of(rule).iter().map(move |each| (rule, each));
        (0..self.list().len()).flat_map(of_rule)
    }

    /// The cells that a rule names or, if it names none, that it bears on. In reading order.
    pub fn cells_of(&self, rule: usize) -> Vec<Cell> {
        let mut cells = self.list()[rule].named_cells();
        if cells.is_empty() {
            cells.extend(self.constraints_of(rule).iter().flat_map(|each| &each.cells));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// These, and then those of `more` that aren't among them.
    pub fn and(&self, more: &Self, shape: Shape) -> Self {
        if self.is_classic() {
            return more.clone();
        }
        let added: Vec<&Rule> =
            more.list().iter().filter(|rule| !self.list().contains(rule)).collect();
        if added.is_empty() {
            return self.clone();
        }
        Self::new(shape, self.list().iter().chain(added).cloned().collect())
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.list() == other.list()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.list().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.list().fmt(f)
    }
}
