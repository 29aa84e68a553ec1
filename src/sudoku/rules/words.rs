//! The words of a rule after its keyword, and how a kind of rule reads them.
//!
//! Words start as text. Reading leaves each as what it was taken for, so that the rule can be moved
//! and written again without any help from its kind.

use super::motion::Motion;
use super::{BadRule, Misfit};
use crate::sudoku::{Cell, Digit, Shape};
use std::ops::RangeInclusive;

/// Far above any sum, and low enough that no arithmetic overflows.
const LONGEST_NUMBER: usize = 6;
/// For [`Words::cells`]: there is no most.
pub const ANY: usize = usize::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Text(Box<str>),
    Cell(Cell),
    /// A straight or diagonal run, from its first cell to its last.
    Run(Cell, Cell),
    /// Cells that a map draws, and that so have no order but that of reading.
    Area(Vec<Cell>),
    Digits(Vec<Digit>),
    /// A symbol for each cell.
    Map(Vec<char>),
}

impl Word {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string().into())
    }

    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Cell(cell) => vec![*cell],
            Self::Run(first, last) => first.run_to(*last).unwrap_or_default(),
            Self::Area(cells) => cells.clone(),
            Self::Text(_) | Self::Digits(_) | Self::Map(_) => Vec::new(),
        }
    }

    /// In their order.
    pub fn all_cells(words: &[Self]) -> Vec<Cell> {
        words.iter().flat_map(Self::cells).collect()
    }

    /// One word, or one for each cell of a run that is no longer one.
    pub(super) fn moved(&self, motion: &Motion) -> Vec<Self> {
        let mut cells = motion.cells(&self.cells());
        vec![match self {
            Self::Text(_) => self.clone(),
            Self::Cell(cell) => Self::Cell(motion.cell(*cell)),
            Self::Run(first, last) => {
                let run = Self::Run(motion.cell(*first), motion.cell(*last));
                if run.cells() != cells {
                    return cells.into_iter().map(Self::Cell).collect();
                }
                run
            }
            Self::Area(_) => {
                cells.sort_unstable();
                Self::Area(cells)
            }
            Self::Digits(digits) => {
                Self::Digits(digits.iter().map(|&digit| motion.digit(digit)).collect())
            }
            Self::Map(symbols) => {
                let mut moved = symbols.clone();
                for (cell, &symbol) in motion.shape.cells().zip(symbols) {
                    moved[motion.shape.index(motion.cell(cell))] = symbol;
                }
                Self::Map(moved)
            }
        }]
    }
}

/// Gives the digits that a word lists, in the symbols of its grid.
pub type DigitReader<'a> = &'a dyn Fn(&str) -> Option<Vec<Digit>>;

/// Words that are being read, from first to last.
pub struct Words<'a> {
    pub shape: Shape,
    pub(super) all: Vec<Word>,
    next: usize,
    usage: &'static str,
    read_digits: DigitReader<'a>,
}

impl<'a> Words<'a> {
    pub(super) fn new(
        all: Vec<Word>,
        shape: Shape,
        usage: &'static str,
        read_digits: DigitReader<'a>,
    ) -> Self {
        Self { shape, all, next: 0, usage, read_digits }
    }

    /// Takes the next word if it is this one, in any case.
    pub fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.next_text().is_some_and(|text| text.eq_ignore_ascii_case(wanted));
        self.next += usize::from(is_next);
        is_next
    }

    /// The value that the next word names.
    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, BadRule> {
        let chosen = choices.iter().find(|(name, _)| self.take(name));
        chosen.map(|&(_, value)| value).ok_or_else(|| self.unexpected())
    }

    pub fn number(&mut self) -> Result<u32, BadRule> {
        self.optional_number()?.ok_or_else(|| self.unexpected())
    }

    /// `None` unless the next word starts as a number does.
    pub fn optional_number(&mut self) -> Result<Option<u32>, BadRule> {
        let starts_number = |first: char| first.is_ascii_digit() || "+-".contains(first);
        let Some(text) = self.next_text().filter(|text| text.starts_with(starts_number)) else {
            return Ok(None);
        };
        let number = whole_number(text);
        self.next += 1;
        number.map(Some).ok_or_else(|| self.on_last(Misfit::NotANumber))
    }

    pub fn digits(&mut self) -> Result<Vec<Digit>, BadRule> {
        let digits = match self.all.get(self.next) {
            Some(Word::Digits(digits)) => Some(digits.clone()),
            Some(Word::Text(text)) if cell_name(text).is_none() => (self.read_digits)(text),
            _ => return Err(self.unexpected()),
        };
        self.next += 1;
        let digits = digits.ok_or_else(|| self.on_last(Misfit::NotDigits))?;
        self.all[self.next - 1] = Word::Digits(digits.clone());
        Ok(digits)
    }

    /// A symbol for each cell.
    pub fn map(&mut self) -> Result<Vec<char>, BadRule> {
        let Some(Word::Map(symbols)) = self.all.get(self.next).cloned() else {
            return Err(self.unexpected());
        };
        self.next += 1;
        let (cells, count) = (self.shape.cell_count(), symbols.len());
        if count == cells {
            Ok(symbols)
        } else {
            Err(self.on_last(Misfit::MapLength { cells, count }))
        }
    }

    /// All up to the end or to a `=`: so many different cells.
    pub fn cells(&mut self, count: RangeInclusive<usize>) -> Result<Vec<Cell>, BadRule> {
        self.cells_unless(count, |earlier, cell| earlier.contains(&cell))
    }

    /// The same for a line, which may come back to a cell but not stay in one.
    pub fn line(&mut self, count: RangeInclusive<usize>) -> Result<Vec<Cell>, BadRule> {
        self.cells_unless(count, |earlier, cell| earlier.last() == Some(&cell))
    }

    fn cells_unless(
        &mut self,
        count: RangeInclusive<usize>,
        is_repeat: impl Fn(&[Cell], Cell) -> bool,
    ) -> Result<Vec<Cell>, BadRule> {
        let mut cells = Vec::new();
        let wrong_count =
            |found| Misfit::CellCount { least: *count.start(), most: *count.end(), count: found };
        let mut first_extra = None;
        while !self.is_done() && self.next_text() != Some("=") {
            for cell in self.cells_of_next()? {
                if is_repeat(&cells, cell) {
                    return Err(self.on_last(Misfit::RepeatedCell(cell)));
                }
                cells.push(cell);
            }
            if cells.len() > *count.end() {
                first_extra.get_or_insert(self.next - 1);
            }
            if cells.len() > 2 * self.shape.cell_count() {
                return Err(self.on_last(Misfit::Other("this line is longer than twice the grid")));
            }
        }
        if cells.is_empty() {
            return Err(self.unexpected());
        }
        if !count.contains(&cells.len()) {
            return Err(BadRule { word: first_extra, misfit: wrong_count(cells.len()) });
        }
        Ok(cells)
    }

    fn cells_of_next(&mut self) -> Result<Vec<Cell>, BadRule> {
        let parsed = self.next_text().map(|text| cell_or_run(text, self.shape));
        self.next += 1;
        if let Some(parsed) = parsed {
            self.all[self.next - 1] = parsed.map_err(|misfit| self.on_last(misfit))?;
        }
        Ok(self.all[self.next - 1].cells())
    }

    pub fn is_done(&self) -> bool {
        self.next == self.all.len()
    }

    /// For a next word that has no place here, or for the lack of one.
    pub fn unexpected(&self) -> BadRule {
        let word = if self.is_done() { None } else { Some(self.next) };
        BadRule { word, misfit: Misfit::Usage { usage: self.usage } }
    }

    pub fn on_last(&self, misfit: Misfit) -> BadRule {
        BadRule { word: self.next.checked_sub(1), misfit }
    }

    /// Fails on the first word, where every rule has its sum, unless that is within reach.
    pub fn check_sum(&self, sum: u32, (least, most): (u32, u32)) -> Result<(), BadRule> {
        if (least..=most).contains(&sum) {
            Ok(())
        } else {
            Err(BadRule { word: Some(0), misfit: Misfit::SumOutOfReach { sum, least, most } })
        }
    }

    fn next_text(&self) -> Option<&str> {
        match self.all.get(self.next)? {
            Word::Text(text) => Some(text),
            _ => None,
        }
    }
}

fn whole_number(text: &str) -> Option<u32> {
    let is_plain = text.len() <= LONGEST_NUMBER && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_plain { text.parse().ok() } else { None }
}

/// The numbers of the row and the column in `r1c2`.
fn cell_name(text: &str) -> Option<(u32, u32)> {
    let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    whole_number(row).zip(whole_number(column))
}

fn cell_or_run(text: &str, shape: Shape) -> Result<Word, Misfit> {
    let cell = |name| {
        let (row, column) = cell_name(name).ok_or(Misfit::NotACell)?;
        let (size, numbers) = (shape.size(), 1..=shape.size() as u32);
        if numbers.contains(&row) && numbers.contains(&column) {
            Ok(Cell::new(row as usize - 1, column as usize - 1))
        } else {
            Err(Misfit::OffGrid { row, column, size })
        }
    };
    let Some((first, last)) = text.split_once('-') else { return cell(text).map(Word::Cell) };
    let (first, last) = (cell(first)?, cell(last)?);
    first.run_to(last).map(|_| Word::Run(first, last)).ok_or(Misfit::NotARun(first, last))
}
