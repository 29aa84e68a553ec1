//! Counts the characters of each sort that a text has, separators aside.

use crate::syntax::punctuation::is_separator;

#[derive(Default)]
pub struct Census {
    pub digits: usize,
    /// With the other symbols that only ever mean an empty cell.
    pub dots: usize,
    /// Empty cells, or parts of a rule.
    pub strokes: usize,
    pub capitals: usize,
    pub small_letters: usize,
    pub others: usize,
    /// The first of the letters and others, and whether a different one came after.
    odd_symbol: Option<char>,
    has_several_odd_symbols: bool,
}

impl Census {
    pub fn of(text: &str) -> Self {
        let mut census = Self::default();
        census.add(text);
        census
    }

    pub fn add(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '0'..='9' => self.digits += 1,
                ' ' | '|' | ',' => {}
                '.' | 'x' | 'X' | '?' | '·' | '•' | '□' => self.dots += 1,
                '-' | '=' | '_' | '*' | '~' | '#' | '–' | '—' => self.strokes += 1,
                _ if is_separator(character) => {}
                _ => self.add_odd(character),
            }
        }
    }

    fn add_odd(&mut self, character: char) {
        match character {
            'A'..='Z' => self.capitals += 1,
            'a'..='z' => self.small_letters += 1,
            _ => self.others += 1,
        }
        self.has_several_odd_symbols |= *self.odd_symbol.get_or_insert(character) != character;
    }

    pub fn letters(&self) -> usize {
        self.capitals + self.small_letters
    }

    pub fn cell_symbols(&self) -> usize {
        self.digits + self.dots + self.strokes
    }

    /// Letters of one case may all be digits. What is left must be few enough to be slips.
    pub fn is_mostly_cells(&self) -> bool {
        const SLIPS: usize = 2;
        self.capitals.min(self.small_letters) + self.others <= SLIPS + self.cell_symbols() / 4
    }

    /// That symbol may stand for an empty cell: `$ $ 4 $`.
    pub fn has_one_odd_symbol(&self) -> bool {
        !self.has_several_odd_symbols
    }
}
