//! The characters of a lattice, and where its cells and the gaps between them are.

use super::Inked;
use crate::sudoku::rules::motif::Ink;
use crate::sudoku::{Cell, Shape};
use crate::syntax::Span;
use crate::syntax::render::Drawing;
use crate::syntax::width::{align_left, width};
use std::ops::Range;

/// A cell's text has a space on either side, and then a wall.
const AROUND_TEXT: usize = 3;

/// What a lattice needs besides its cells' texts, in lines and columns.
#[derive(Default)]
pub struct Room {
    pub narrowest_text: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
    pub left: usize,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone)]
struct Glyph {
    character: char,
    ink: Option<Ink>,
    /// Whether it is more than a wall, and so must stay.
    is_taken: bool,
}

pub struct Canvas {
    shape: Shape,
    texts: Vec<String>,
    glyphs: Vec<Vec<Glyph>>,
    /// The line of the top wall.
    top: usize,
    /// The column of the wall before each column of cells, and of the last one.
    walls: Vec<usize>,
}

impl Canvas {
    pub fn new(shape: Shape, texts: &[String], room: Room) -> Self {
        let texts: Vec<String> =
            texts.iter().map(|text| align_left(text, room.narrowest_text)).collect();
        let (mut walls, mut last_wall) = (vec![room.left], room.left);
        for text in &texts[..shape.size()] {
            last_wall += width(text) + AROUND_TEXT;
            walls.push(last_wall);
        }
        let blank = Glyph { character: ' ', ink: None, is_taken: false };
        let height = room.top + 2 * shape.size() + 1 + room.bottom;
        let glyphs = vec![vec![blank; last_wall + 1 + room.right]; height];
        Self { shape, texts, glyphs, top: room.top, walls }
    }

    /// Where the walls above a row and before a column meet. Both may be one past the last.
    pub fn corner(&self, row: usize, column: usize) -> Place {
        Place { line: self.top + 2 * row, column: self.walls[column] }
    }

    /// The columns between the walls on either side of a column of cells.
    pub fn between_walls(&self, column: usize) -> Range<usize> {
        self.walls[column] + 1..self.walls[column + 1]
    }

    /// The columns of a cell's text.
    pub fn text_of(&self, cell: Cell) -> Range<usize> {
        let columns = self.between_walls(cell.column());
        columns.start + 1..columns.end - 1
    }

    pub fn line_of(&self, cell: Cell) -> usize {
        self.top + 2 * cell.row() + 1
    }

    /// On the wall or the corner between two cells that touch.
    pub fn between(&self, a: Cell, b: Cell) -> Place {
        let line = self.line_of(a).midpoint(self.line_of(b));
        let column = if a.column() == b.column() {
            self.text_of(a).start
        } else {
            self.walls[a.column().max(b.column())]
        };
        Place { line, column }
    }

    pub fn character_at(&self, Place { line, column }: Place) -> char {
        self.glyphs[line][column].character
    }

    pub fn set_wall(&mut self, Place { line, column }: Place, character: char) {
        self.glyphs[line][column].character = character;
    }

    /// Writes over whatever is there.
    pub fn set(&mut self, Place { line, column }: Place, character: char, ink: Option<Ink>) {
        self.glyphs[line][column] = Glyph { character, ink, is_taken: true };
    }

    /// Says whether there was room. Every character must be one column wide.
    pub fn write(&mut self, Place { line, column }: Place, text: &str, ink: Ink) -> bool {
        let length = text.chars().count();
        let Some(glyphs) = self.glyphs[line].get_mut(column..column + length) else { return false };
        if width(text) != length || glyphs.iter().any(|glyph| glyph.is_taken) {
            return false;
        }
        for (glyph, character) in glyphs.iter_mut().zip(text.chars()) {
            *glyph = Glyph { character, ink: Some(ink), is_taken: true };
        }
        true
    }

    pub fn finish(self) -> (Drawing, Vec<Inked>) {
        let mut drawing = Drawing { lines: Vec::new(), cells: Vec::new() };
        let mut inks: Vec<Inked> = Vec::new();
        let mut cells = self.shape.cells().zip(&self.texts).peekable();
        for (line, glyphs) in self.glyphs.iter().enumerate() {
            let (mut written, mut column) = (String::new(), 0);
            while let Some(glyph) = glyphs.get(column) {
                let start = written.len();
                let starts_here = |&(cell, _): &(Cell, _)| {
                    self.line_of(cell) == line && self.text_of(cell).start == column
                };
                if let Some((cell, text)) = cells.next_if(starts_here) {
                    written.push_str(text);
                    drawing.cells.push((line, Span::new(start, written.len())));
                    column = self.text_of(cell).end;
                    continue;
                }
                written.push(glyph.character);
                let span = Span::new(start, written.len());
                inks.extend(glyph.ink.map(|ink| Inked { line, span, ink }));
                column += 1;
            }
            drawing.lines.push(written);
        }
        (drawing, inks)
    }
}
