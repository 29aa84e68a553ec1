//! Gathers what a link holds, in any format, and decides whether that is all of its rules.

use super::error::{BadLink, Unknown};
use super::prose;
use crate::sudoku::rules::{Kind, REGIONS, Rule, Word};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Marks, Puzzle, Rules, Shape};
use crate::syntax::{Credit, MOST_RULES};
use std::collections::HashSet;

pub struct Unpacked {
    pub puzzle: Puzzle,
    pub credit: Credit,
    /// The first sign of a rule that the puzzle lacks.
    pub unknown: Option<Unknown>,
    pub is_whole: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Square {
    pub clue: Option<Digit>,
    /// The digits to which the setter confines it, if any.
    pub allowed: DigitSet,
    /// What a player has written.
    pub entry: Option<Digit>,
    pub notes: DigitSet,
}

pub struct Contents {
    pub shape: Shape,
    /// In reading order.
    pub squares: Vec<Square>,
    pub credit: Credit,
    /// In reading order. It may leave cells open.
    pub solution: Vec<Option<Digit>>,
    /// Whether cells are coloured for no rule that was read.
    pub has_bare_colours: bool,
    pub is_whole: bool,
    rules: Vec<Rule>,
    /// The same, to find repeats.
    known_rules: HashSet<Rule>,
    unknown: Option<Unknown>,
}

impl Contents {
    pub fn of_size(size: usize) -> Result<Self, BadLink> {
        let shape = Shape::of_size(size).ok_or(BadLink::Size(size))?;
        Ok(Self {
            shape,
            squares: vec![Square::default(); shape.cell_count()],
            credit: Credit::default(),
            solution: Vec::new(),
            has_bare_colours: false,
            is_whole: true,
            rules: Vec::new(),
            known_rules: HashSet::new(),
            unknown: None,
        })
    }

    pub fn doubt(&mut self, unknown: Unknown) {
        self.unknown.get_or_insert(unknown);
    }

    /// `None` for 0, which is an empty cell.
    pub fn digit(&self, value: u64) -> Result<Option<Digit>, BadLink> {
        match u8::try_from(value) {
            Ok(value) if usize::from(value) <= self.shape.size() => Ok(Digit::new(value)),
            _ => Err(BadLink::NotADigit(value.to_string())),
        }
    }

    /// Takes the number of each cell's region. This comes before any rule, since sections of
    /// another height change the shape.
    pub fn set_regions(&mut self, regions: &[Option<usize>]) {
        let size = self.shape.size();
        let are_sections_of = |shape: &Shape| {
            let region = |cell| regions[shape.index(cell)];
            let corner = |cell| shape.cells_of(shape.units_of(cell)[2]).next().unwrap_or(cell);
            shape.size() == size
                && HashSet::<_>::from_iter(regions.iter().flatten()).len() == size
                && shape
                    .cells()
                    .all(|cell| region(cell).is_some_and(|own| region(corner(cell)) == Some(own)))
        };
        let mut shapes = (2..size).filter_map(|height| Shape::new(height, size / height));
        if let Some(shape) = shapes.find(are_sections_of) {
            self.shape = shape;
            return;
        }
        let letter = |region: &Option<usize>| ('a'..='z').nth((*region)?);
        let map: Option<Vec<char>> = regions.iter().map(letter).collect();
        if map.and_then(|map| self.add(REGIONS.keyword(), vec![Word::Map(map)])).is_none() {
            self.doubt(Unknown::Regions);
        }
    }

    /// `None` if these words are no rule of that kind.
    #[must_use]
    pub fn add(&mut self, keyword: &str, words: Vec<Word>) -> Option<()> {
        let rule = Rule::read(Kind::named(keyword)?, words, self.shape, &|_| None).ok()?;
        if self.rules.len() <= MOST_RULES && self.known_rules.insert(rule.clone()) {
            self.rules.push(rule);
        }
        Some(())
    }

    /// For a rule without cells, as it is written: `negative xv`.
    pub fn add_statement(&mut self, statement: &str) {
        let (keyword, word) = statement.split_once(' ').unwrap_or((statement, ""));
        if self.add(keyword, word.split_whitespace().map(Word::text).collect()).is_none() {
            self.doubt(Unknown::Key(statement.into()));
        }
    }

    /// A cage has no order, so its cells go in that of reading.
    #[must_use]
    pub fn add_area(
        &mut self,
        keyword: &str,
        sum: Option<u64>,
        mut cells: Vec<Cell>,
    ) -> Option<()> {
        cells.sort_unstable();
        let cells = cells.into_iter().map(Word::Cell);
        self.add(keyword, sum.map(Word::text).into_iter().chain(cells).collect())
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn finish(mut self) -> Result<Unpacked, BadLink> {
        if self.rules.len() > MOST_RULES {
            return Err(BadLink::TooManyRules);
        }
        let (shape, rules) = (self.shape, Rules::new(self.shape, std::mem::take(&mut self.rules)));
        let clues = Grid::from_fn(shape, |cell| self.squares[shape.index(cell)].clue);
        let puzzle = Puzzle::from(clues).with_rules(rules);
        if let Some(&index) = puzzle.rules().impossible(shape).first() {
            self.doubt(Unknown::Clue(puzzle.rules().list()[index].kind().keyword().into()));
        }
        self.credit.prose = prose::without_ours(&self.credit.prose, &puzzle);
        if let Some(sentence) =
            prose::unexplained(&self.credit.prose, &puzzle, self.has_bare_colours)
        {
            self.doubt(Unknown::Prose(sentence.into()));
        }
        if !self.solution.is_empty() && !self.is_solved_by_its_solution(&puzzle) {
            self.doubt(Unknown::Solution);
        }
        let puzzle = puzzle.clone().with_marks(&self.marks(&puzzle));
        Ok(Unpacked { puzzle, credit: self.credit, unknown: self.unknown, is_whole: self.is_whole })
    }

    fn is_solved_by_its_solution(&self, puzzle: &Puzzle) -> bool {
        let shape = self.shape;
        let digit = |cell| self.solution.get(shape.index(cell)).copied().flatten();
        let keeps = |(cell, clue)| digit(cell).is_none_or(|digit| digit == clue);
        puzzle.grid().clues().all(keeps)
            && puzzle.with_grid(Grid::from_fn(shape, digit)).conflicts().is_empty()
    }

    /// A player's digits are no clues, so they become lone marks.
    fn marks(&mut self, puzzle: &Puzzle) -> Marks {
        let shape = self.shape;
        let has_entries = self.squares.iter().any(|square| square.entry.is_some());
        self.is_whole &= !has_entries;
        if self.squares.iter().any(|square| !square.allowed.is_empty()) {
            // Marks count as clues only if every empty cell has some.
            self.is_whole &= self.squares.iter().all(|square| square.notes.is_empty());
            let fitting = puzzle.all_fitting();
            return Marks::from_fn(shape, |cell| match self.squares[shape.index(cell)].allowed {
                any if any.is_empty() => fitting.at(cell),
                allowed => allowed,
            });
        }
        // Setters often leave their solution in, which would spoil the puzzle.
        if self.squares.iter().all(|square| square.clue.or(square.entry).is_some()) {
            return Marks::default();
        }
        Marks::from_fn(shape, |cell| {
            let Square { entry, notes, .. } = self.squares[shape.index(cell)];
            entry.map_or(notes, DigitSet::only)
        })
    }
}
