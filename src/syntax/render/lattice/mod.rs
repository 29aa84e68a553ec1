//! Draws a grid with its variant rules in box characters, for a board in a terminal.
//!
//! There is a line of text between any two rows, and three columns between any two cells, for
//! borders, sums, signs and the ways of lines:
//!
//! ```text
//! ┏3━━━━━━┳━━━┯━━━┓
//! ┃ ·   · ┃ · ○ · ┃
//! ┠───────╂───┘   ┃
//! ┃(·)═ · ═ ·   4 ┃
//! ```

mod canvas;
mod legend;
mod ornaments;
#[cfg(test)]
mod tests;
mod walls;

pub use legend::{Key, cell_inks, legend};

use super::Drawing;
use crate::sudoku::Digit;
use crate::sudoku::rules::Scene;
use crate::sudoku::rules::drawing::Plan;
use crate::sudoku::rules::motif::{Ink, Motif};
use crate::syntax::Span;
use canvas::Canvas;

pub struct Lattice {
    pub drawing: Drawing,
    /// What has a colour between the cells and around them.
    pub inks: Vec<Inked>,
    /// The rules for which there was no room, in words.
    pub notes: Vec<String>,
}

/// Some bytes of a line.
pub struct Inked {
    pub line: usize,
    pub span: Span,
    pub ink: Ink,
}

/// Whether the rules need more than a colour for each cell, which a plain drawing can have too.
pub fn is_needed(plan: &Plan) -> bool {
    let is_colour = |motif: &Motif| matches!(motif, Motif::Shade { .. } | Motif::Slash { .. });
    !plan.cages.is_empty() || !plan.motifs().all(is_colour)
}

/// Takes one text a cell, in reading order, which are of one width in each column.
pub fn draw(
    plan: &Plan,
    scene: &Scene,
    texts: &[String],
    symbol: &dyn Fn(Digit) -> String,
) -> Lattice {
    let mut canvas = Canvas::new(plan.shape, texts, ornaments::room(plan));
    walls::draw(&mut canvas, plan, scene);
    let notes = ornaments::draw(&mut canvas, plan, symbol);
    let (drawing, inks) = canvas.finish();
    Lattice { drawing, inks, notes }
}
