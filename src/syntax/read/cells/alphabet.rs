//! Works out from all of a grid's cells how each of them is meant.
//!
//! Whatever a slip of the finger could also have made needs evidence from the other cells: one
//! `53` is a mistake, and many are pencil marks.

use super::Token;
use super::marks::{self, is_braced, may_be_marks};
use crate::sudoku::{Digit, DigitSet};
use crate::syntax::marks::{Flagged, each};
use crate::syntax::symbols::{Decorated, is_empty_symbol};
use crate::syntax::{Declarations, Span, Symbols};

/// A **stand-in** is a grid's own symbol for an empty cell. Any symbol will do, but these are
/// believed sooner.
pub const USUAL_STAND_INS: [&str; 6] = ["+", ":", "#", "~", "-1", "NA"];
/// While someone types, a few cells may have `.` in a grid that has a stand-in: one in this many.
const STAND_INS_PER_USUAL_EMPTY: usize = 8;
/// This many cells such as `7.` are a style. Fewer were typed in front of an empty cell.
const LEAST_DOTTED: usize = 3;
/// In a small grid, more letters than this and no digit are an alphabet.
const MOST_STRAY_LETTERS: usize = 2;
/// In a 25×25 grid, `x` is an empty cell unless the grid is written in letters alone.
const LETTER_X: Token = Token::Letter(33);

pub struct Alphabet<'a> {
    pub symbols: Symbols,
    size: usize,
    stand_in: Option<&'a str>,
    pub has_marks: bool,
    /// Whether a dot may follow a digit: `7.`.
    has_dotted_digits: bool,
}

/// What a cell holds.
pub enum Content {
    Digit(Digit),
    Empty,
    Marks(DigitSet),
    Bad,
}

impl<'a> Alphabet<'a> {
    /// `cells` are whole rows. `None` if the digits could start at 0 as well as at 1.
    pub fn infer(
        source: &'a str,
        cells: &[Span],
        size: usize,
        declared: &Declarations,
    ) -> Option<Self> {
        let tally = Tally::of(source, cells, size, declared);
        let symbols = match declared.symbols_for(size) {
            Some(symbols) => Symbols::Declared(symbols.clone()),
            None => tally.symbols(cells, size)?,
        };
        // Among letters, `12` is two marks.
        let has_pairs = tally.two_digit_numbers + tally.zero_marks > 0
            && !matches!(symbols, Symbols::Numbers { .. });
        let mut alphabet = Self {
            has_marks: (tally.marks > 0 || has_pairs)
                && marks_are_meant(source, cells, &symbols, size),
            has_dotted_digits: tally.dotted >= LEAST_DOTTED && tally.dots == 0,
            symbols,
            size,
            stand_in: None,
        };
        if tally.foreign + tally.letters > 0 {
            alphabet.stand_in = alphabet.find_stand_in(source, cells);
        }
        Some(alphabet)
    }

    fn find_stand_in(&self, source: &'a str, cells: &[Span]) -> Option<&'a str> {
        let texts = || cells.iter().map(|cell| cell.of(source));
        let (symbol, count) =
            most_common_foreign(texts().filter(|text| matches!(self.read(text), Content::Bad)))?;
        let usual_empties =
            texts().filter(|text| matches!(self.read(text), Content::Empty)).count();
        is_used_throughout(symbol, count, usual_empties, self.size).then_some(symbol)
    }

    #[inline]
    pub fn read(&self, text: &str) -> Content {
        let Decorated { symbol, decimals, .. } = Decorated::of(text);
        if decimals == "." && !self.has_dotted_digits {
            Content::Bad
        } else if let Some(digit) = self.symbols.read(symbol, self.size) {
            Content::Digit(digit)
        } else if is_empty_symbol(symbol) || self.stand_in == Some(text) {
            Content::Empty
        } else if !self.has_marks {
            Content::Bad
        } else if let Some(flagged) = self.symbols.read(Flagged::of(text).core, self.size) {
            Content::Digit(flagged)
        } else {
            marks::read(text, &self.symbols, self.size).map_or(Content::Bad, Content::Marks)
        }
    }
}

/// Of texts that are no cells, the commonest that could be a stand-in, and how often it comes.
/// A number can't, since one that is too large says that the size is wrong.
pub fn most_common_foreign<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(&'a str, usize)> {
    let mut texts: Vec<&str> =
        texts.filter(|text| !text.starts_with(|first: char| first.is_ascii_digit())).collect();
    texts.sort_unstable();
    texts.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).max_by_key(|&(_, count)| count)
}

/// Whether a symbol that comes `count` times is the empty cell, and no slip.
pub fn is_used_throughout(symbol: &str, count: usize, usual_empties: usize, size: usize) -> bool {
    let least = match (USUAL_STAND_INS.contains(&symbol), symbol.len()) {
        // One wrong key makes a `#`, but hardly an `NA`.
        (true, 1) => 2,
        (true, _) => 1,
        (false, _) => size.div_ceil(2) + 1,
    };
    count >= least && usual_empties * STAND_INS_PER_USUAL_EMPTY <= count
}

/// Whether cells such as `159` are pencil marks. People and programs write those in rising order,
/// and in several rows or with room made for them.
fn marks_are_meant(source: &str, cells: &[Span], symbols: &Symbols, size: usize) -> bool {
    let is_marked = |text: &str| {
        text.len() > 1 && marks::read(text, symbols, size).is_some_and(|digits| digits.len() > 1)
    };
    let rows_with = |test: &dyn Fn(&str) -> bool| {
        cells.chunks(size).filter(|row| row.iter().any(|cell| test(cell.of(source)))).count()
    };
    let marked = rows_with(&is_marked);
    let is_unsorted = |text: &str| {
        text.len() > 1 && !each(text, symbols, size).map(|(digit, _)| digit).is_sorted()
    };
    let unsorted = rows_with(&|text| is_unsorted(text) && is_marked(text));
    let has_placed = || rows_with(&|text| Decorated::of(text).placed == "u") > 0;
    // No slip makes a pair of braces.
    (unsorted * 2 < marked && (marked > 1 || has_placed() || is_padded(cells, size)))
        || rows_with(&is_braced) > 0
}

/// Whether the rows are of one length, and longer than single digits would need.
fn is_padded(cells: &[Span], size: usize) -> bool {
    let mut lengths = cells.chunks(size).map(|row| row[size - 1].start() - row[0].start());
    let Some(first) = lengths.next() else { return false };
    first >= size * 2 - 1 && lengths.all(|length| length == first)
}

/// How many cells there are of each sort.
#[derive(Default)]
struct Tally {
    empties: usize,
    /// Those of the empty cells that are `.`.
    dots: usize,
    zeros: usize,
    numbers: usize,
    two_digit_numbers: usize,
    letters: usize,
    small_letters: usize,
    /// Those that are the size itself, such as `G` or `16`.
    highest: usize,
    marks: usize,
    /// Those that may have `0` for their first mark.
    zero_marks: usize,
    /// Those that are numbers in braces, and have it.
    listed_zeros: usize,
    dotted: usize,
    foreign: usize,
}

impl Tally {
    fn of(source: &str, cells: &[Span], size: usize, declared: &Declarations) -> Self {
        let mut tally = Self::default();
        for text in cells.iter().map(|cell| cell.of(source)) {
            tally.dotted += usize::from(text.len() > 1 && Decorated::of(text).decimals == ".");
            match Token::of(text, size, declared) {
                Token::Empty | LETTER_X => {
                    tally.empties += 1;
                    tally.dots += usize::from(text == ".");
                }
                Token::Zero => tally.zeros += 1,
                Token::Number(value) => {
                    tally.zero_marks += usize::from(text.len() > 1 && text.starts_with('0'));
                    tally.numbers += 1;
                    tally.two_digit_numbers += usize::from(value > 9);
                    tally.highest += usize::from(usize::from(value) == size);
                }
                Token::Letter(value) => {
                    tally.letters += 1;
                    tally.small_letters += usize::from(text.starts_with(char::is_lowercase));
                    tally.highest += usize::from(usize::from(value) == size);
                }
                Token::Marks => tally.marks += 1,
                Token::Foreign if may_be_marks(text, size, declared) => tally.add_marks(text, size),
                Token::Foreign => tally.foreign += 1,
                Token::Declared => {}
            }
        }
        tally
    }

    /// Marks show the alphabet as placed digits do.
    fn add_marks(&mut self, text: &str, size: usize) {
        let symbols = text.trim_matches(|sign: char| !sign.is_alphanumeric());
        self.marks += 1;
        self.zero_marks += usize::from(symbols.starts_with('0'));
        self.listed_zeros += usize::from(symbols.starts_with('0') && is_braced(text));
        self.numbers += usize::from(symbols.starts_with(|first: char| first.is_ascii_digit()));
        if let Some(last) = symbols.chars().next_back().filter(char::is_ascii_alphabetic) {
            self.letters += symbols.matches(char::is_alphabetic).count();
            self.small_letters += symbols.matches(char::is_lowercase).count();
            self.highest += usize::from(last.to_digit(36) == Some(size as u32));
        }
    }

    fn symbols(&self, cells: &[Span], size: usize) -> Option<Symbols> {
        let lowercase = self.small_letters * 2 > self.letters;
        let stray_letters = if size > 9 { 0 } else { MOST_STRAY_LETTERS };
        if self.numbers == 0 && self.letters > stray_letters {
            return Some(Symbols::Characters { first: 10, lowercase });
        }
        if size <= 9 {
            return Some(Symbols::DIGITS);
        }
        let first =
            |marked_zeros: usize| if marked_zeros > 1 || self.zero_is_digit(size) { 0 } else { 1 };
        let cells_touch = cells.windows(2).any(|pair| pair[0].end() == pair[1].start());
        if self.letters <= self.two_digit_numbers && !cells_touch {
            return Some(Symbols::Numbers { first: first(self.listed_zeros) });
        }
        let may_be_hexadecimal = size == 16
            && self.letters > 0
            && self.zeros + self.zero_marks == 0
            && self.highest == 0;
        if may_be_hexadecimal {
            None
        } else {
            Some(Symbols::Characters { first: first(self.zero_marks), lowercase })
        }
    }

    /// As a digit, 0 stands about once a row at most, and takes the place of the highest.
    fn zero_is_digit(&self, size: usize) -> bool {
        const SLIPS: usize = 2;
        let has_other_empties = self.empties > 0 || self.foreign > size;
        let replaces_highest = if has_other_empties {
            self.zeros > self.highest && self.highest <= SLIPS
        } else {
            self.zeros + 1 >= size && self.highest <= 1
        };
        replaces_highest && self.zeros <= size + SLIPS
    }
}
