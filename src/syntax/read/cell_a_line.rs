//! Grids with a line for each cell, as a JSON printer indents them.

use super::cells::{Found, Places, Token, USUAL_STAND_INS, nearest_size, words};
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};
use crate::sudoku::MAX_SIZE;
use crate::syntax::{Declarations, Span};

/// Fewer lines are not even a damaged 4×4 grid.
const FEWEST_CELLS: usize = 15;
const MOST_CELLS: usize = 2 * MAX_SIZE * MAX_SIZE;
/// The end of one row's list, and the start of the next.
const LONGEST_GAP: usize = 2;
/// A typo adds a character to a cell, and no more.
const LONGEST_BAD_CELL: usize = 3;

/// The grid whose first cell is on a line, and the line after it.
pub fn read(lines: &mut Lines, start: usize, declared: &Declarations) -> Option<(Found, usize)> {
    let source = lines.source;
    let is_cell = |cell: Span| {
        Token::of(cell.of(source), MAX_SIZE, declared) != Token::Foreign
            || USUAL_STAND_INS.contains(&cell.of(source))
    };
    let (mut cells, mut next, mut closed_lists) = (Vec::new(), start, 0);
    for index in start.. {
        let Some(line) = lines.get(index) else { break };
        if !matches!(line.kind, Kind::Cells | Kind::Hollow | Kind::Rule | Kind::Prose)
            || cells.len() > MOST_CELLS
            || closed_lists > 1
        {
            break;
        }
        let is_in_list = !cells.is_empty() && line.text().trim_end().ends_with(',');
        match only_word(line) {
            Some(cell) if is_cell(cell) || is_in_list && cell.len() <= LONGEST_BAD_CELL => {
                cells.push(cell);
                (next, closed_lists) = (index + 1, 0);
            }
            None if line.kind == Kind::Hollow
                && !cells.is_empty()
                && index < next + LONGEST_GAP => {}
            _ => break,
        }
        closed_lists += line.text().matches(']').count();
    }
    if cells.len() < FEWEST_CELLS {
        return None;
    }
    let (count, first, span) = (cells.len(), cells[0], cells[0].cover(cells[cells.len() - 1]));
    let size = nearest_size(count);
    match Places::of_cells(cells, declared) {
        Some(places) => Some((Found::read(source, places, declared), next)),
        None => Some((Found::unreadable(span, Flaw::CellCount { count, size }, first), next)),
    }
}

/// The line's one word, or the inside of its one blank string.
fn only_word(line: Line) -> Option<Span> {
    let mut words = words(line.source, line.uncommented(), None);
    match (words.next(), words.next()) {
        (Some(word), None) => Some(word),
        (None, _) if line.text().contains(['"', '\'']) && line.content.len() <= 1 => {
            Some(line.content)
        }
        _ => None,
    }
}
