//! A picture in box characters, for a board in a terminal.

use crate::sudoku::Puzzle;
use crate::sudoku::rules::drawing::Plan;
use crate::sudoku::rules::motif::Ink;
use crate::syntax::Symbols;
use crate::syntax::render::lattice::{self, Inked, Lattice};
use crate::syntax::render::{self, Drawing};
use serde::Serialize;

#[derive(Serialize)]
pub struct Text {
    lines: Vec<String>,
    /// The line, start and end of each cell.
    spans: Vec<[usize; 3]>,
    /// The same for what has a colour between the cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inks: Vec<(usize, usize, usize, Ink)>,
    /// The rules that the lines don't show, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl Text {
    /// Takes one text a cell, which are of one width in each column.
    pub fn new(texts: &[String], puzzle: &Puzzle, plan: &Plan, symbols: &Symbols) -> Self {
        let Lattice { drawing: Drawing { lines, cells }, inks, notes } = if lattice::is_needed(plan)
        {
            lattice::draw(plan, &puzzle.scene(), texts, &|digit| symbols.write(digit))
        } else {
            let drawing = render::draw_padded(puzzle.shape(), texts);
            Lattice { drawing, inks: Vec::new(), notes: Vec::new() }
        };
        let inked = |Inked { line, span, ink }| (line, span.start(), span.end(), ink);
        Self {
            lines,
            spans: cells.iter().map(|&(line, span)| [line, span.start(), span.end()]).collect(),
            inks: inks.into_iter().map(inked).collect(),
            notes: [&plan.notes[..], &notes].concat(),
        }
    }

    /// In characters.
    pub fn width(&self) -> usize {
        self.lines[0].chars().count()
    }
}
