//! What one block passes on to the next.

use crate::sudoku::{SIZES, Shape};
use crate::syntax::{DeclarationError, Symbols, is_separator};
use std::sync::Arc;

/// What `@size`, `@sections` and `@symbols`, or the flags of those names, have settled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declarations {
    pub size: Option<u8>,
    pub sections: Option<Shape>,
    pub symbols: Option<Arc<[char]>>,
}

/// Reading a block depends on this and on the text from its start, and on nothing else.
/// That is what lets the reader stream, and resume after an edit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context {
    pub declared: Declarations,
    /// The size of the last grid, if it stood on one line.
    pub(super) listing: Option<u8>,
    /// How many of the next grids, in a run with no gaps, are known to have all their rows.
    pub(super) counted_grids: u8,
    /// Whether the last block stopped inside a line that is too long.
    pub(super) in_long_line: bool,
}

/// What frames, comments and empty cells are written with, besides the separators.
const RESERVED_SYMBOLS: &str = ".#@-=_*";

impl Declarations {
    pub fn of_size(text: &str) -> Result<Self, DeclarationError> {
        match text.parse::<u8>() {
            Ok(size) if SIZES.contains(&size.into()) => {
                Ok(Self { size: Some(size), ..Self::default() })
            }
            _ => Err(DeclarationError::Size(text.into())),
        }
    }

    pub fn of_sections(text: &str) -> Result<Self, DeclarationError> {
        let sides = text.split_once(['x', 'X', '×']);
        let shape =
            sides.and_then(|(height, width)| Shape::new(height.parse().ok()?, width.parse().ok()?));
        let shape = shape.ok_or_else(|| DeclarationError::Sections(text.into()))?;
        Ok(Self { sections: Some(shape), ..Self::default() })
    }

    pub fn of_symbols(text: &str) -> Result<Self, DeclarationError> {
        let symbols: Arc<[char]> = text.chars().filter(|&c| c != ',').collect();
        if !SIZES.contains(&symbols.len()) {
            return Err(DeclarationError::SymbolCount(symbols.len()));
        }
        for (index, &symbol) in symbols.iter().enumerate() {
            if symbols[..index].contains(&symbol) {
                return Err(DeclarationError::RepeatedSymbol(symbol));
            }
            if is_separator(symbol) || symbol.is_control() || RESERVED_SYMBOLS.contains(symbol) {
                return Err(DeclarationError::ReservedSymbol(symbol));
            }
        }
        Ok(Self { symbols: Some(symbols), ..Self::default() })
    }

    /// Takes each part that `newer` sets.
    pub fn update(&mut self, newer: Self) {
        self.size = newer.size.or(self.size);
        self.sections = newer.sections.or(self.sections);
        self.symbols = newer.symbols.or(self.symbols.take());
    }

    pub fn symbols_for(&self, size: usize) -> Option<&Arc<[char]>> {
        self.symbols.as_ref().filter(|symbols| symbols.len() == size)
    }

    /// The symbols that a new grid of this size is written in.
    pub fn symbols_or_plain(&self, size: usize) -> Symbols {
        self.symbols_for(size).cloned().map_or_else(|| Symbols::plain(size), Symbols::Declared)
    }

    /// The shape that grids must have, if their size is declared.
    pub fn shape(&self) -> Option<Shape> {
        let size = usize::from(self.size?);
        self.sections_for(size).or(Shape::of_size(size))
    }

    pub(super) fn sections_for(&self, size: usize) -> Option<Shape> {
        self.sections.filter(|shape| shape.size() == size)
    }
}

impl Context {
    /// Moves past lines of 81 digits and dots; false if such lines mean something else here.
    pub(in crate::syntax) fn pass_plain_lines(&mut self) -> bool {
        let plain = !self.in_long_line && self.declared.symbols_for(9).is_none();
        if plain {
            (self.listing, self.counted_grids) = (Some(9), 0);
        }
        plain
    }
}

impl From<Declarations> for Context {
    fn from(declared: Declarations) -> Self {
        Self { declared, ..Self::default() }
    }
}
