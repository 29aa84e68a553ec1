//! All shapes of a grid's rules, and the room that they need. docs/protocol.md has the format.

use super::cages::{self, Cage, LABEL_BOTTOM};
use super::figure::{FINE, Figure, Layers, Point};
use super::outline::outlines;
use super::plan::Plan;
use super::{clues, lines};
use crate::sudoku::rules::motif::{Ink, Motif};
use crate::sudoku::{Cell, Digit};
use serde::Serialize;
use std::collections::HashMap;

const REGION_BORDER: f64 = 0.0625;
/// The room for numbers outside the grid.
const MARGIN: f64 = 0.9;
/// How far pencil marks keep from the sides of their cell, where these may have signs.
const CLEAR_OF_SIGNS: f64 = 0.11;

/// That of a classic grid is the default, and is empty.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Illustration {
    /// Below the lines of the grid and its digits, from the lowest up.
    pub under: Vec<Figure>,
    pub over: Vec<Figure>,
    /// Whether the shapes have thick borders that replace those of the sections.
    pub has_regions: bool,
    pub margins: Margins,
    pub mark_room: MarkRoom,
    /// To write beside the grid.
    pub notes: Vec<String>,
}

/// How far the shapes reach beyond the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Margins {
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
    pub left: f64,
}

/// What the shapes leave of a cell for its pencil marks.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MarkRoom {
    /// From each side of any cell.
    pub inset: f64,
    /// The indexes of the cells with a label in their corner.
    pub labelled: Vec<usize>,
    /// From the top of those.
    pub below_label: f64,
}

impl Illustration {
    /// `symbol` writes a digit as the grid does.
    pub fn new(plan: &Plan, symbol: &dyn Fn(Digit) -> String) -> Self {
        let mut layers = Layers::default();
        draw_areas_and_lines(plan, &mut layers);
        cages::draw(&plan.cages, plan.shape, &mut layers);
        draw_clues(plan, symbol, &mut layers);

        let Layers { colours: mut under, outlines, over } = layers;
        under.sort_by(|a, b| b.breadth().total_cmp(&a.breadth()));
        under.extend(outlines);
        Self {
            under,
            over,
            has_regions: plan.motifs().any(|motif| matches!(motif, Motif::Region(_))),
            margins: margins(plan),
            mark_room: mark_room(plan),
            notes: plan.notes.clone(),
        }
    }
}

fn draw_areas_and_lines(plan: &Plan, layers: &mut Layers) {
    for part in &plan.parts {
        for motif in &part.motifs {
            match motif {
                Motif::Region(cells) => {
                    let border = |points| Figure::solid(points, Ink::Text, REGION_BORDER);
                    layers.over.extend(outlines(cells, plan.shape, 0.0).into_iter().map(border));
                }
                Motif::Shade { cells, ink } => {
                    let shaded = |&cell| Figure::rectangle(Point::middle_of(cell), 1.0, 1.0, *ink);
                    layers.colours.extend(cells.iter().map(shaded));
                }
                Motif::Slash { cells, ink } => layers.colours.push(lines::slash(cells, *ink)),
                Motif::Line(line) => lines::draw(line, &part.motifs, layers),
                Motif::Spot { cells, form, ink } => {
                    layers.colours.push(lines::spot(cells, *form, *ink));
                }
                _ => {}
            }
        }
    }
}

/// These lie on top of all else, even of a region's border.
fn draw_clues(plan: &Plan, symbol: &dyn Fn(Digit) -> String, layers: &mut Layers) {
    let side = |[a, b]: [Cell; 2]| [a.min(b), a.max(b)];
    let (mut counts, mut drawn) = (HashMap::new(), HashMap::new());
    for motif in plan.motifs() {
        if let Motif::Sign { cells, .. } = motif {
            *counts.entry(side(*cells)).or_insert(0) += 1;
        }
    }
    for motif in plan.motifs() {
        match motif {
            Motif::Sign { cells, symbol } => {
                let index = drawn.entry(side(*cells)).or_insert(0);
                clues::sign(*cells, *symbol, *index, counts[&side(*cells)], layers);
                *index += 1;
            }
            Motif::Corner { cells, digits } => {
                let symbols: Vec<String> = digits.iter().map(|&digit| symbol(digit)).collect();
                clues::corner(cells, &symbols, layers);
            }
            Motif::Outside(clue) => clues::outside(clue, layers),
            _ => {}
        }
    }
}

fn margins(plan: &Plan) -> Margins {
    let size = plan.shape.size() as isize;
    let margin = |is_there: &dyn Fn((isize, isize)) -> bool| {
        let needs_it =
            |motif: &Motif| matches!(motif, Motif::Outside(clue) if is_there(clue.place()));
        if plan.motifs().any(needs_it) { MARGIN } else { 0.0 }
    };
    Margins {
        top: margin(&|(row, _)| row < 0),
        right: margin(&|(_, column)| column >= size),
        bottom: margin(&|(row, _)| row >= size),
        left: margin(&|(_, column)| column < 0),
    }
}

fn mark_room(plan: &Plan) -> MarkRoom {
    let has_signs =
        plan.motifs().any(|motif| matches!(motif, Motif::Sign { .. } | Motif::Corner { .. }));
    let clear_of_cages = plan.cages.iter().map(Cage::inset).map(|inset| inset + FINE);
    let labels = plan.cages.iter().flat_map(|cage| &cage.labels);
    MarkRoom {
        inset: clear_of_cages.fold(if has_signs { CLEAR_OF_SIGNS } else { 0.0 }, f64::max),
        labelled: labels.map(|label| plan.shape.index(label.cell)).collect(),
        below_label: LABEL_BOTTOM,
    }
}
