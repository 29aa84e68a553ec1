//! A grid as a picture, for the boards of the editors. docs/protocol.md has the format.

use super::hint::{Hint, Marks};
use super::lens;
use crate::analysis::Entry;
use crate::sudoku::faults::{self, Fault, UnitDigits};
use crate::sudoku::{Cell, Digit, DigitSet, Grid};
use crate::syntax::{Symbols, render};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    pub caption: String,
    section_height: usize,
    section_width: usize,
    cells: Vec<PictureCell>,
    lines: Vec<String>,
    spans: Vec<[usize; 3]>,
    placement: Option<Placement>,
}

/// The digit that a step places. A hint shows it before it is in the grid.
#[derive(Serialize)]
struct Placement {
    cell: usize,
    symbol: String,
}

#[derive(Serialize)]
struct PictureCell {
    symbol: String,
    candidates: Vec<String>,
    removed: Vec<String>,
    entered: bool,
    wrong: bool,
    mark: Option<&'static str>,
}

/// What a picture shows.
pub struct Scene<'a> {
    pub caption: String,
    pub grid: &'a Grid,
    pub symbols: &'a Symbols,
    /// Digits that aren't in this grid are the user's or the player's.
    pub givens: Option<&'a Grid>,
    pub marks: Marks,
    /// Candidates that earlier deductions have removed.
    pub eliminated: &'a [(Cell, Digit)],
    /// Cells that a warning marks, besides those of conflicts and dead ends.
    pub blamed: Vec<Cell>,
}

impl<'a> Scene<'a> {
    pub fn new(caption: String, grid: &'a Grid, symbols: &'a Symbols) -> Self {
        Self {
            caption,
            grid,
            symbols,
            givens: None,
            marks: Marks::default(),
            eliminated: &[],
            blamed: Vec::new(),
        }
    }

    pub fn picture(self) -> Picture {
        let Self { caption, grid, symbols, givens, marks, eliminated, mut blamed } = self;
        let (shape, used) = (grid.shape(), UnitDigits::of(grid));
        let is_given = |cell| {
            givens.is_some_and(|givens| {
                givens.get(cell).is_some() && givens.get(cell) == grid.get(cell)
            })
        };
        for fault in faults::find(grid) {
            match fault {
                Fault::Conflict { cells, .. } => {
                    blamed.extend(cells.into_iter().filter(|&cell| !is_given(cell)))
                }
                Fault::NoCandidate(cell) => blamed.push(cell),
                Fault::NoPlace { .. } => {}
            }
        }
        let digits_at = |list: &[(Cell, Digit)], cell| {
            list.iter()
                .filter(|&&(at, _)| at == cell)
                .map(|&(_, digit)| digit)
                .collect::<DigitSet>()
        };
        let written = |digits: DigitSet| digits.iter().map(|digit| symbols.write(digit)).collect();
        let cell = |cell: Cell| {
            let open = if grid.get(cell).is_none() {
                used.candidates(cell) - digits_at(eliminated, cell)
            } else {
                DigitSet::EMPTY
            };
            let roles =
                [("target", &marks.targets), ("pattern", &marks.pattern), ("area", &marks.area)];
            PictureCell {
                symbol: grid.get(cell).map(|digit| symbols.write(digit)).unwrap_or_default(),
                candidates: written(open),
                removed: written(digits_at(&marks.removals, cell)),
                entered: givens.is_some() && grid.get(cell).is_some() && !is_given(cell),
                wrong: blamed.contains(&cell),
                mark: roles
                    .into_iter()
                    .find(|(_, cells)| cells.contains(&cell))
                    .map(|(role, _)| role),
            }
        };
        let cells: Vec<PictureCell> = shape.cells().map(cell).collect();
        let wide = symbols.width(shape.size());
        let texts: Vec<String> = cells
            .iter()
            .map(|cell| {
                format!("{:>wide$}", if cell.symbol.is_empty() { "·" } else { &cell.symbol })
            })
            .collect();
        let drawing = render::draw(shape, &texts);
        let spans =
            drawing.cells.iter().map(|&(line, span)| [line, span.start(), span.end()]).collect();
        Picture {
            caption,
            section_height: shape.height(),
            section_width: shape.width(),
            cells,
            lines: drawing.lines,
            spans,
            placement: marks.placement.map(|(cell, digit)| Placement {
                cell: shape.index(cell),
                symbol: symbols.write(digit),
            }),
        }
    }
}

/// The entry's grid as it stands, with the hint that is being shown for it.
pub fn picture(entry: &Entry, hint: Option<&Hint>) -> Option<Picture> {
    let (body, hint) = (entry.body()?, hint.filter(|hint| hint.is_for(entry)));
    let eliminated: Vec<_> = hint.into_iter().flat_map(Hint::eliminated).collect();
    let mut blamed: Vec<Cell> = body.shape().cells().filter(|&cell| !body.is_read(cell)).collect();
    blamed.extend(entry.suspects().iter().map(|suspect| suspect.cell));
    blamed.extend(
        entry
            .givens()
            .into_iter()
            .flat_map(Grid::clues)
            .filter(|&(cell, given)| body.grid.get(cell) != Some(given))
            .map(|(cell, _)| cell),
    );
    let scene = Scene::new(
        hint.map_or_else(|| lens::summary(entry), Hint::message),
        &body.grid,
        &body.symbols,
    );
    Some(
        Scene {
            givens: entry.givens(),
            marks: hint.map(Hint::marks).unwrap_or_default(),
            eliminated: &eliminated,
            blamed,
            ..scene
        }
        .picture(),
    )
}
