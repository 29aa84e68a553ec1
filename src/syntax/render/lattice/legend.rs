//! The colours of the cells in a terminal, and which rule each colour and character stands for.

use super::ornaments::{brackets, sign_character, sign_ink, way_character};
use crate::sudoku::Cell;
use crate::sudoku::rules::drawing::{Part, Plan};
use crate::sudoku::rules::motif::{Ink, Motif};
use serde::Serialize;

const TO_THE_RIGHT: (isize, isize) = (0, 1);
const CAGE_INK: Ink = Ink::Charcoal;

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Key {
    /// A few characters as the drawing has them.
    pub sample: String,
    pub ink: Ink,
    pub title: String,
}

/// In reading order. A cell of several rules has the ink of the one that covers least of it.
pub fn cell_inks(plan: &Plan) -> Vec<Option<Ink>> {
    let mut inks = vec![None; plan.shape.cell_count()];
    let mut paint = |cells: &[Cell], ink| {
        for &cell in cells {
            inks[plan.shape.index(cell)] = Some(ink);
        }
    };
    if has_cells_outside_cages(plan) {
        for cage in &plan.cages {
            paint(&cage.cells, CAGE_INK);
        }
    }
    let mut coloured: Vec<Coloured> = plan.motifs().filter_map(coloured).collect();
    coloured.sort_by_key(|coloured| coloured.rank);
    for Coloured { cells, ink, .. } in coloured {
        paint(cells, ink);
    }
    inks
}

/// Then walls alone don't tell which side of them is the cage.
fn has_cells_outside_cages(plan: &Plan) -> bool {
    let drawn = plan.cages.iter().filter(|cage| cage.depth == 0);
    drawn.map(|cage| cage.cells.len()).sum::<usize>() < plan.shape.cell_count()
}

struct Coloured<'a> {
    cells: &'a [Cell],
    ink: Ink,
    /// A higher one is painted over a lower one.
    rank: u8,
}

fn coloured(motif: &Motif) -> Option<Coloured<'_>> {
    let (cells, ink, rank) = match motif {
        Motif::Shade { cells, ink } => (cells, *ink, 0),
        Motif::Slash { cells, ink } => (cells, *ink, 1),
        Motif::Line(line) => (&line.cells, line.ink, 2),
        Motif::Spot { cells, ink, .. } => (cells, *ink, 3),
        _ => return None,
    };
    Some(Coloured { cells, ink, rank })
}

pub fn legend(plan: &Plan) -> Vec<Key> {
    let cages = if has_cells_outside_cages(plan) { plan.cages.first() } else { None };
    let of_cages =
        cages.map(|cage| Key { sample: "  ".into(), ink: CAGE_INK, title: cage.title.into() });
    let mut keys = Vec::from_iter(of_cages);
    for key in plan.parts.iter().filter_map(key_of) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// A spot and a line make one sample, such as `( )→`.
fn key_of(part: &Part) -> Option<Key> {
    let mut key = Key { sample: String::new(), ink: Ink::Text, title: part.title.into() };
    let mut motifs: Vec<&Motif> = part.motifs.iter().collect();
    motifs.dedup_by_key(|motif| std::mem::discriminant(*motif));
    for motif in motifs {
        key.ink = coloured(motif).map_or(key.ink, |coloured| coloured.ink);
        match motif {
            Motif::Shade { .. } | Motif::Slash { .. } => key.sample.push_str("  "),
            Motif::Spot { form, .. } => {
                let [opening, closing] = brackets(*form);
                key.sample.extend([opening, ' ', closing]);
            }
            Motif::Line(line) => {
                key.sample.push(way_character(line, TO_THE_RIGHT));
                key.title.extend(line.label.iter().map(|label| format!(" {label}")));
            }
            Motif::Sign { symbol, .. } => {
                key.sample.push(sign_character(*symbol, TO_THE_RIGHT));
                key.ink = sign_ink(*symbol);
            }
            Motif::Corner { .. } => (key.sample, key.ink) = ("n".into(), Ink::White),
            Motif::Outside(clue) => {
                key.sample.push_str(if clue.is_diagonal() { "n↘" } else { "n┃" })
            }
            Motif::Region(_) | Motif::Cage { .. } | Motif::Note(_) => {}
        }
    }
    // An X needs no key that says "X".
    (!key.sample.is_empty() && key.sample != key.title).then_some(key)
}
