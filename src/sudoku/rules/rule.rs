//! One rule, and what a kind of rule has to supply.

use super::motif::Motif;
use super::motion::Motion;
use super::scene::Company;
use super::words::{DigitReader, Words};
use super::{BadRule, Constraint, Scene, Word};
use crate::sudoku::{Cell, Grid, Shape};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// What a keyword stands for.
pub struct Kind {
    /// The keyword, and what follows it: `cage [SUM] CELLS`.
    pub usage: &'static str,
    /// For lists from which people pick: "Killer cage".
    pub title: &'static str,
    /// What any rule of the kind demands.
    pub summary: &'static str,
    pub(super) read: fn(&mut Words) -> Reading,
    /// The words of each rule that someone may mean by picking these cells, in this order.
    pub sketch: fn(&[Cell], &Scene) -> Vec<Vec<Word>>,
    /// A first word that a sketch leaves out, since it has to be asked for.
    pub blank: Option<Blank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Sum,
    OptionalSum,
    Digits,
}

pub(super) type Reading = Result<Box<dyn Meaning>, BadRule>;

/// What a rule says, once its words are read.
pub(super) trait Meaning: Send + Sync {
    /// How a sentence refers to it: "the cage at r1c1".
    fn name(&self) -> String;

    /// What it demands, to follow its name and a colon: "its digits must add up to 15".
    fn demand(&self) -> String;

    fn constraints(&self, scene: &Scene) -> Vec<Constraint>;

    /// What it looks like. Without any, a picture names its kind beside the grid.
    fn motifs(&self, _scene: &Scene) -> Vec<Motif> {
        Vec::new()
    }

    /// For one of its constraints that the grid breaks, unless by a mere repeat.
    fn blame(&self, broken: &Constraint, grid: &Grid) -> Blame {
        Blame { cells: grid.filled_among(&broken.cells), reason: self.demand() }
    }

    /// Its new words, if they are more than the old ones with each cell and digit moved.
    fn moved_words(&self, _motion: &Motion) -> Option<Vec<Word>> {
        None
    }

    /// Whether it can still be drawn afterwards.
    fn stays_whole(&self, _motion: &Motion) -> bool {
        true
    }

    /// If it replaces the sections: the index of each cell's new one, in reading order.
    fn regions(&self) -> Option<&[u8]> {
        None
    }
}

/// The filled cells that break a rule, and how.
pub(super) struct Blame {
    pub cells: Vec<Cell>,
    pub reason: String,
}

/// Two rules are equal if they are written alike.
#[derive(Clone)]
pub struct Rule(Arc<Parts>);

struct Parts {
    kind: &'static Kind,
    words: Vec<Word>,
    meaning: Box<dyn Meaning>,
}

/// A rule that can't go along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmovable {
    WouldNotHold(Rule),
    /// It would hold, but cells that its picture joins would lie apart.
    WouldBeTorn(Rule),
}

impl Kind {
    pub fn keyword(&self) -> &'static str {
        self.usage.split_once(' ').map_or(self.usage, |(keyword, _)| keyword)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.usage == other.usage
    }
}

impl Rule {
    pub fn read(
        kind: &'static Kind,
        words: Vec<Word>,
        shape: Shape,
        read_digits: DigitReader,
    ) -> Result<Self, BadRule> {
        let mut words = Words::new(words, shape, kind.usage, read_digits);
        let meaning = (kind.read)(&mut words)?;
        if !words.is_done() {
            return Err(words.unexpected());
        }
        Ok(Self(Arc::new(Parts { kind, words: words.all, meaning })))
    }

    pub fn kind(&self) -> &'static Kind {
        self.0.kind
    }

    /// Those after the keyword.
    pub fn words(&self) -> &[Word] {
        &self.0.words
    }

    /// In the order of its words.
    pub fn named_cells(&self) -> Vec<Cell> {
        Word::all_cells(self.words())
    }

    /// "the cage at r1c1"
    pub fn name(&self) -> String {
        self.0.meaning.name()
    }

    /// "its digits must add up to 15"
    pub fn demand(&self) -> String {
        self.0.meaning.demand()
    }

    pub(super) fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        self.0.meaning.constraints(scene)
    }

    pub(super) fn motifs(&self, scene: &Scene) -> Vec<Motif> {
        self.0.meaning.motifs(scene)
    }

    pub(super) fn blame(&self, broken: &Constraint, grid: &Grid) -> Blame {
        self.0.meaning.blame(broken, grid)
    }

    pub(super) fn regions(&self) -> Option<&[u8]> {
        self.0.meaning.regions()
    }

    /// With its words moved. Whether it then demands the same is for the caller to see.
    pub(super) fn moved(&self, motion: &Motion) -> Result<Self, Unmovable> {
        if !self.0.meaning.stays_whole(motion) {
            return Err(Unmovable::WouldBeTorn(self.clone()));
        }
        let each_moved = || self.words().iter().flat_map(|word| word.moved(motion)).collect();
        let words = self.0.meaning.moved_words(motion).unwrap_or_else(each_moved);
        Self::read(self.kind(), words, motion.shape, &|_| None)
            .map_err(|_| Unmovable::WouldNotHold(self.clone()))
    }
}

impl Company for Vec<Rule> {
    fn words_of(&self, keyword: &str) -> Vec<&[Word]> {
        self.iter().filter(|rule| rule.kind().keyword() == keyword).map(Rule::words).collect()
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.kind() == other.kind() && self.words() == other.words())
    }
}

impl Eq for Rule {}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind().usage, self.words()).hash(state);
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.kind().keyword(), self.words())
    }
}
