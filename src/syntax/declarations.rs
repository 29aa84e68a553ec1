//! What `@size`, `@sections` and `@symbols`, or the flags of those names, settle.

use super::{DeclarationError, Symbols, is_separator};
use crate::sudoku::{SIZES, Shape};
use std::sync::Arc;

/// What frames, comments and empty cells are written with, besides the separators.
const RESERVED_SYMBOLS: &str = ".#@-=_*";

/// The last declaration of each kind. Sections and symbols apply only to grids of their size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declarations {
    pub size: Option<u8>,
    pub sections: Option<Shape>,
    pub symbols: Option<Arc<[char]>>,
}

impl Declarations {
    /// Reads `16`.
    pub fn of_size(text: &str) -> Result<Self, DeclarationError> {
        match text.parse::<u8>() {
            Ok(size) if SIZES.contains(&size.into()) => {
                Ok(Self { size: Some(size), ..Self::default() })
            }
            _ => Err(DeclarationError::Size(text.into())),
        }
    }

    /// Reads `2x3`.
    pub fn of_sections(text: &str) -> Result<Self, DeclarationError> {
        match parse_shape(text) {
            Some(shape) => Ok(Self { sections: Some(shape), ..Self::default() }),
            None => Err(DeclarationError::Sections(text.into())),
        }
    }

    /// Reads `ABCD` or `A,B,C,D`.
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

    #[inline]
    pub fn symbols_for(&self, size: usize) -> Option<&Arc<[char]>> {
        self.symbols.as_ref().filter(|symbols| symbols.len() == size)
    }

    /// The symbols that a new grid of this size is written in.
    pub fn symbols_or_plain(&self, size: usize) -> Symbols {
        match self.symbols_for(size) {
            Some(symbols) => Symbols::Declared(symbols.clone()),
            None => Symbols::plain(size),
        }
    }

    /// The shape that grids must have, if their size is declared.
    pub fn shape(&self) -> Option<Shape> {
        self.shape_for(self.size?.into())
    }

    /// That of a grid whose frame shows no sections.
    pub(super) fn shape_for(&self, size: usize) -> Option<Shape> {
        self.sections_for(size).or(Shape::of_size(size))
    }

    pub(super) fn sections_for(&self, size: usize) -> Option<Shape> {
        self.sections.filter(|shape| shape.size() == size)
    }
}

fn parse_shape(text: &str) -> Option<Shape> {
    let (height, width) = text.split_once(['x', 'X', '×'])?;
    Shape::new(height.parse().ok()?, width.parse().ok()?)
}
