//! Cages: how those that overlap or lie in pieces are told apart, and their shapes.

use super::figure::{FINE, Figure, Layers, Point, label_width};
use super::outline::outlines;
use crate::sudoku::rules::motif::{Ink, pieces};
use crate::sudoku::{Cell, Shape};
use std::collections::HashMap;

/// For each depth. Cages that overlap more deeply than this share the last.
const INKS: [Ink; 3] = [Ink::Charcoal, Ink::Sky, Ink::Teal];
/// From the side of a cell to the outermost border, and from there to the next.
const INSET: f64 = 0.08;
const INSET_STEP: f64 = 0.06;
const DASH: [f64; 2] = [0.08, 0.075];
const LABEL_SIZE: f64 = 0.25;
/// From the top and the left side of a cell to its first label.
const LABEL_MARGIN: f64 = 0.055;
const LABEL_GAP: f64 = 0.07;
/// From the top of a cell to the bottom of its labels.
pub const LABEL_BOTTOM: f64 = LABEL_MARGIN + LABEL_SIZE;

#[derive(Clone, Debug)]
pub struct Cage {
    /// That of its kind of rule.
    pub title: &'static str,
    pub cells: Vec<Cell>,
    pub number: Option<u32>,
    /// It is 0, unless the cage shares cells with an earlier one. Then it is drawn further inside.
    pub depth: usize,
    pub labels: Vec<CageLabel>,
}

#[derive(Clone, Debug)]
pub struct CageLabel {
    pub cell: Cell,
    pub text: String,
    /// The width that earlier labels take in its cell.
    indent: f64,
}

/// Places cages one after the other.
#[derive(Default)]
pub struct Cages {
    pub placed: Vec<Cage>,
    /// How many of them lie in pieces.
    scattered: usize,
    depths: HashMap<Cell, [bool; INKS.len()]>,
    indents: HashMap<Cell, f64>,
}

impl Cages {
    pub fn add(&mut self, title: &'static str, cells: Vec<Cell>, number: Option<u32>) {
        let is_free = |depth: &usize| {
            !cells.iter().filter_map(|cell| self.depths.get(cell)).any(|taken| taken[*depth])
        };
        let depth = (0..INKS.len()).find(is_free).unwrap_or(INKS.len() - 1);
        for &cell in &cells {
            self.depths.entry(cell).or_default()[depth] = true;
        }
        let labels = self.labels(&pieces(&cells), number);
        self.placed.push(Cage { title, cells, number, depth, labels });
    }

    /// The pieces of one cage share a letter: `15a` in the first, and `a` in the others.
    fn labels(&mut self, pieces: &[Vec<Cell>], number: Option<u32>) -> Vec<CageLabel> {
        let letter = if pieces.len() > 1 { self.next_letter() } else { String::new() };
        let first = number.map(|number| number.to_string()).unwrap_or_default() + &letter;
        let texts = std::iter::once(first).chain(std::iter::repeat(letter));
        let labelled = pieces.iter().zip(texts).filter(|(_, text)| !text.is_empty());
        labelled.map(|(piece, text)| self.label(piece, text)).collect()
    }

    fn next_letter(&mut self) -> String {
        let letter = ('a'..='z').cycle().nth(self.scattered);
        self.scattered += 1;
        String::from_iter(letter)
    }

    /// In the first cell along the top of the piece that has no label yet, if there is one.
    fn label(&mut self, piece: &[Cell], text: String) -> CageLabel {
        let is_on_top = |cell: &Cell| !piece.iter().any(|other| other.offset_to(*cell) == (1, 0));
        let mut on_top = piece.iter().copied().filter(is_on_top);
        let cell = on_top.find(|cell| !self.indents.contains_key(cell)).unwrap_or(piece[0]);
        let taken = self.indents.entry(cell).or_default();
        let indent = *taken;
        *taken += label_width(&text, LABEL_SIZE) + LABEL_GAP;
        CageLabel { cell, text, indent }
    }
}

impl Cage {
    /// From the sides of its cells to its border.
    pub(super) fn inset(&self) -> f64 {
        INSET + INSET_STEP * self.depth as f64
    }
}

/// All borders come first, so that none crosses a label.
pub fn draw(cages: &[Cage], shape: Shape, layers: &mut Layers) {
    for cage in cages {
        let ink = INKS[cage.depth];
        let dashed = |points| Figure::Line { points, ink, width: FINE, dash: Some(DASH) };
        layers.outlines.extend(outlines(&cage.cells, shape, cage.inset()).into_iter().map(dashed));
    }
    for cage in cages {
        let ink = if cage.depth == 0 { Ink::Text } else { INKS[cage.depth] };
        for CageLabel { cell, text, indent } in &cage.labels {
            let right = LABEL_MARGIN + indent + label_width(text, LABEL_SIZE) / 2.0;
            let down = LABEL_MARGIN + LABEL_SIZE / 2.0;
            let at = Point::middle_of(*cell).shifted(right - 0.5, down - 0.5);
            layers.outlines.push(Figure::backing(at, text, LABEL_SIZE));
            layers.over.push(Figure::Label { at, text: text.clone(), size: LABEL_SIZE, ink });
        }
    }
}
