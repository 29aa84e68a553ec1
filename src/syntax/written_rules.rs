//! A grid's variant rules, with the text that each was read from.

use super::Span;
use crate::sudoku::Rules;
use crate::sudoku::rules::{KINDS, Kind, REGIONS, Rule};

/// The keywords that draw many cages at once.
pub const CAGES: &str = "cages";
pub const SUMS: &str = "sums";
/// In the map of `@cages`, a cell that is in none.
pub const NO_CAGE: char = '.';
/// A 25×25 grid with a dot on every border and a cage in every cell has 1,825.
pub const MOST_RULES: usize = 2000;

/// What the rule lines of a block say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenRules {
    /// In the order of the text.
    pub statements: Vec<RuleStatement>,
    /// Those that could be read, which takes a grid to know the size from.
    pub rules: Rules,
    /// For each of `rules`.
    pub sources: Vec<RuleSource>,
}

/// A keyword and what follows it, up to a `;` or the end of the line.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleStatement {
    pub keyword: Span,
    pub words: Vec<Span>,
}

/// Where a rule is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleSource {
    /// In the statement with this index.
    Statement(usize),
    /// In all the `@regions` statements together.
    Regions,
    /// As a letter of the `@cages` map, and perhaps as a word of `@sums`.
    Lettered { letter: char, sum: Option<Span> },
}

/// The rules that an attempt takes from its givens, or a recipe from its value.
#[derive(Clone, Debug, PartialEq)]
pub enum Heritage {
    Rules(Rules),
    /// There are some, but they can't be read or are still being computed.
    Unknown,
}

impl Default for Heritage {
    fn default() -> Self {
        Self::Rules(Rules::CLASSIC)
    }
}

/// In any case, and with or without its `@`.
pub fn is_rule_keyword(word: &str) -> bool {
    let word = word.trim_start_matches('@');
    rule_keywords().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

pub fn rule_keywords() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.keyword()).chain([CAGES, SUMS])
}

impl RuleStatement {
    pub fn span(&self) -> Span {
        self.words.last().map_or(self.keyword, |&last| self.keyword.cover(last))
    }

    /// A statement after a `;` may have an `@` of its own.
    pub fn name<'a>(&self, text: &'a str) -> &'a str {
        self.keyword.of(text).trim_start_matches('@')
    }

    pub fn is(&self, keyword: &str, text: &str) -> bool {
        self.name(text).eq_ignore_ascii_case(keyword)
    }

    pub fn kind(&self, text: &str) -> Option<&'static Kind> {
        Kind::named(self.name(text))
    }
}

impl WrittenRules {
    pub fn statements_of<'a>(
        &'a self,
        keyword: &'a str,
        text: &'a str,
    ) -> impl Iterator<Item = &'a RuleStatement> {
        self.statements.iter().filter(move |statement| statement.is(keyword, text))
    }

    /// The symbols of the map that the statements with this keyword draw, each with its place.
    pub fn map(&self, keyword: &str, text: &str) -> Vec<(char, Span)> {
        let words = self.statements_of(keyword, text).flat_map(|statement| &statement.words);
        let symbols_of = |word: &Span| {
            let (start, symbols) = (word.start(), word.of(text).char_indices());
            symbols
                .map(move |(offset, symbol)| (symbol, Span::of_character(start + offset, symbol)))
        };
        words.flat_map(symbols_of).collect()
    }

    /// `None` for a rule that the grid inherits.
    pub fn source_of(&self, rule: &Rule) -> Option<RuleSource> {
        let index = self.rules.list().iter().position(|own| own == rule)?;
        Some(self.sources[index])
    }

    /// The place to point at for a rule.
    pub fn span_of(&self, source: RuleSource, text: &str) -> Span {
        let found = match source {
            RuleSource::Statement(index) => Some(self.statements[index].span()),
            RuleSource::Regions => {
                let keyword = REGIONS.keyword();
                self.statements_of(keyword, text).next().map(RuleStatement::span)
            }
            RuleSource::Lettered { letter, sum } => sum.or_else(|| {
                let map = self.map(CAGES, text);
                map.into_iter().find(|&(symbol, _)| symbol == letter).map(|(_, span)| span)
            }),
        };
        found.unwrap_or_default()
    }

    /// Of a grid whose rules were `old` and become `new`: what becomes of each written rule, and
    /// then the rules that it gains. Steps keep rules in their order, so each goes by its index.
    /// `None` if a rule is lost.
    pub(super) fn following<'a>(&self, old: &Rules, new: &'a Rules) -> Option<Vec<&'a Rule>> {
        let gained = new.list().get(old.list().len()..)?;
        let kept = |(index, rule): (usize, &Rule)| {
            let is_in_place = old.list().get(index) == Some(rule);
            let index =
                if is_in_place { index } else { old.list().iter().position(|old| old == rule)? };
            new.list().get(index)
        };
        self.rules.list().iter().enumerate().map(kept).chain(gained.iter().map(Some)).collect()
    }
}
