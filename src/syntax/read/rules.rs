//! Reads the statements of variant rules, once the grid is known that they must fit.
//!
//! Each kind of rule reads its own words. This file hands them over, joins the lines of the two
//! maps, and puts each error on its word.

use crate::sudoku::rules::{BadRule, CAGE, Kind, Misfit, REGIONS, Rule, Word};
use crate::sudoku::{Cell, Rules, Shape};
use crate::syntax::error::RuleError;
use crate::syntax::steps::nearest_keyword;
use crate::syntax::written_rules::{CAGES, MOST_RULES, NO_CAGE, SUMS};
use crate::syntax::{Code, Problem, RuleSource, RuleStatement, Span, Symbols, WrittenRules};
use std::collections::BTreeMap;

/// Past this, more errors would tell nothing new.
const MOST_PROBLEMS: usize = 100;

/// What reading gave besides the rules.
#[derive(Default)]
pub struct RuleReport {
    pub problems: Vec<Problem>,
    /// Whether a jigsaw's map is among what can't be read.
    pub lacks_regions: bool,
}

impl WrittenRules {
    /// Reads its statements for a grid of this shape and these symbols.
    pub fn read(&mut self, text: &str, shape: Shape, symbols: &Symbols) -> RuleReport {
        let (found, report) = (Vec::new(), RuleReport::default());
        let mut reader = RuleReader { written: self, text, shape, symbols, found, report };
        reader.read_regions();
        reader.read_lettered_cages();
        reader.read_statements();
        let rules = reader.possible_rules();
        let RuleReader { found, report, .. } = reader;
        (self.rules, self.sources) = (rules, found.into_iter().map(|(_, source)| source).collect());
        report
    }
}

struct RuleReader<'a> {
    written: &'a WrittenRules,
    text: &'a str,
    shape: Shape,
    symbols: &'a Symbols,
    found: Vec<(Rule, RuleSource)>,
    report: RuleReport,
}

impl RuleReader<'_> {
    fn read_statements(&mut self) {
        let (written, text) = (self.written, self.text);
        for (index, statement) in written.statements.iter().enumerate() {
            if [REGIONS.keyword(), CAGES, SUMS].iter().any(|keyword| statement.is(keyword, text)) {
                continue;
            }
            if self.found.len() >= MOST_RULES {
                return self.complain(statement.span(), RuleError::TooMany(MOST_RULES));
            }
            let Some(kind) = statement.kind(text) else {
                let word = statement.name(text);
                let error = RuleError::Unknown { word: word.into(), meant: nearest_keyword(word) };
                self.complain(statement.keyword, error);
                continue;
            };
            let words = statement.words.iter().map(|word| Word::text(word.of(text))).collect();
            if let Err(BadRule { word, misfit }) =
                self.add(kind, words, RuleSource::Statement(index))
            {
                let word = word.and_then(|index| statement.words.get(index).copied());
                self.complain(word.unwrap_or(statement.span()), misfit.into());
            }
        }
    }

    fn read_regions(&mut self) {
        let Some(map) = self.map(REGIONS.keyword()) else {
            self.report.lacks_regions = !self.report.problems.is_empty();
            return;
        };
        let symbols = Word::Map(map.iter().map(|&(symbol, _)| symbol).collect());
        let Err(BadRule { misfit, .. }) = self.add(&REGIONS, vec![symbols], RuleSource::Regions)
        else {
            return;
        };
        let is_at_fault =
            |found| matches!(misfit, Misfit::RegionSize { symbol, .. } if symbol == found);
        let (_, symbol) = *map.iter().rfind(|&&(found, _)| is_at_fault(found)).unwrap_or(&map[0]);
        let mut words = self.written.statements.iter().flat_map(|statement| &statement.words);
        let word = words.find(|word| word.overlaps(symbol)).copied();
        self.complain(word.unwrap_or(symbol), misfit.into());
        self.report.lacks_regions = true;
    }

    /// In the order of their letters, which no step changes.
    fn read_lettered_cages(&mut self) {
        let mut sums = self.sums();
        let has_map = self.written.statements_of(CAGES, self.text).next().is_some();
        let Some(map) = self.map(CAGES).or_else(|| (!has_map).then(Vec::new)) else { return };
        let mut cages: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        for (cell, &(letter, _)) in self.shape.cells().zip(&map) {
            cages.entry(letter).or_default().push(cell);
        }
        cages.remove(&NO_CAGE);
        for (letter, cells) in cages {
            let (sum, first_cell) = (sums.remove(&letter), map[self.shape.index(cells[0])].1);
            let number =
                sum.map(|word| Word::text(&word.of(self.text)[letter.len_utf8() + "=".len()..]));
            let words = number.into_iter().chain([Word::Area(cells)]).collect();
            if let Err(BadRule { word, misfit }) =
                self.add(&CAGE, words, RuleSource::Lettered { letter, sum })
            {
                let place = if word == Some(0) { sum.unwrap_or(first_cell) } else { first_cell };
                self.complain(place, misfit.into());
            }
        }
        for (letter, word) in sums {
            self.complain(word, RuleError::CageWithoutCells(letter));
        }
    }

    /// The word, such as `a=15`, for each letter.
    fn sums(&mut self) -> BTreeMap<char, Span> {
        let (written, text, mut sums) = (self.written, self.text, BTreeMap::new());
        for &word in written.statements_of(SUMS, text).flat_map(|statement| &statement.words) {
            let mut symbols = word.of(text).chars();
            let (Some(letter), Some('='), Some('0'..='9')) =
                (symbols.next(), symbols.next(), symbols.next())
            else {
                self.complain(word, RuleError::NotASum);
                continue;
            };
            if *sums.entry(letter).or_insert(word) != word {
                self.complain(word, RuleError::SecondSum(letter));
            }
        }
        sums
    }

    /// `None` if there is no such map, or it has not one symbol for each cell.
    fn map(&mut self, keyword: &str) -> Option<Vec<(char, Span)>> {
        let (written, text, size) = (self.written, self.text, self.shape.size());
        let lines: Vec<&RuleStatement> = written.statements_of(keyword, text).collect();
        let (last, map) = (lines.last()?, written.map(keyword, text));
        let (cells, count) = (self.shape.cell_count(), map.len());
        if count == cells {
            return Some(map);
        }
        let length = |line: &RuleStatement| -> usize {
            line.words.iter().map(|word| word.of(text).chars().count()).sum()
        };
        let odd_row =
            if lines.len() == size { lines.iter().find(|line| length(line) != size) } else { None };
        match odd_row {
            Some(row) => self.complain(row.span(), RuleError::MapRow { size, count: length(row) }),
            None => self.complain(last.span(), Misfit::MapLength { cells, count }.into()),
        }
        None
    }

    fn add(
        &mut self,
        kind: &'static Kind,
        words: Vec<Word>,
        source: RuleSource,
    ) -> Result<(), BadRule> {
        let digits = |word: &str| self.symbols.read_list(word, self.shape.size());
        let rule = Rule::read(kind, words, self.shape, &digits)?;
        self.found.push((rule, source));
        Ok(())
    }

    /// Reports and drops those that no digits could obey, such as an X in a 4×4 grid.
    fn possible_rules(&mut self) -> Rules {
        let all = |reader: &Self| {
            Rules::new(reader.shape, reader.found.iter().map(|(rule, _)| rule.clone()).collect())
        };
        let rules = all(self);
        let impossible = rules.impossible(self.shape);
        for &index in impossible.iter().rev() {
            let (_, source) = self.found.remove(index);
            self.complain(self.written.span_of(source, self.text), Misfit::Impossible.into());
        }
        if impossible.is_empty() { rules } else { all(self) }
    }

    fn complain(&mut self, span: Span, error: RuleError) {
        if self.report.problems.len() < MOST_PROBLEMS {
            self.report.problems.push(Problem {
                code: Code::BadRule,
                span,
                message: error.to_string(),
            });
        }
    }
}
