//! Cell maps: a cell's name in each place.
//!
//! ```text
//! r1c1 r2c1 r3c1 r4c1
//! r1c2 r2c2 r3c2 r4c2
//! ```

use super::cells::words;
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};
use crate::sudoku::{Cell, MAX_SIZE, SIZES};
use crate::syntax::steps::CellName;
use crate::syntax::{Context, Problem, Span, WrittenMap};

/// A shorter line of cell names starts no map.
const FEWEST_NAMES: usize = 3;
/// The largest map with a rule after each row, and some comments.
const MOST_LINES: usize = 3 * MAX_SIZE + 5;

/// The words of a line that has mostly cell names.
pub fn map_row(line: Line) -> Option<Vec<Span>> {
    if !matches!(line.kind, Kind::Cells | Kind::Prose) {
        return None;
    }
    let words = words(line.source, line.uncommented(), None);
    let is_name = |word: &Span| CellName::parse(word.of(line.source)).is_some();
    // This keeps prose cheap.
    words.clone().take(2).find(is_name)?;
    let words: Vec<Span> = words.collect();
    let names = words.iter().copied().filter(is_name).count();
    (names * 3 >= words.len() * 2).then_some(words)
}

/// The size that most of the rows have, if any has one.
fn usual_size(rows: &[Vec<Span>]) -> Option<usize> {
    let rows_of = |size: &usize| rows.iter().filter(|row| row.len() == *size).count();
    SIZES.into_iter().max_by_key(rows_of).filter(|size| rows_of(size) > 0)
}

fn row_span(row: &[Span]) -> Span {
    row[0].cover(row[row.len() - 1])
}

/// Reads the map that starts at line `start`, and gives the line after it.
pub fn read(
    lines: &mut Lines,
    start: usize,
    context: &Context,
    problems: &mut Vec<Problem>,
) -> Option<(WrittenMap, usize)> {
    let mut rows = vec![map_row(lines.get(start)?).filter(|names| names.len() >= FEWEST_NAMES)?];
    let mut next = start + 1;
    for index in start + 1..start + MOST_LINES {
        let Some(line) = lines.get(index) else { break };
        let is_gap = matches!(line.kind, Kind::Blank | Kind::Rule | Kind::Hollow | Kind::Comment);
        if let Some(names) = map_row(line) {
            rows.push(names);
            next = index + 1;
        } else if !is_gap || usual_size(&rows).is_some_and(|size| rows.len() >= size) {
            break;
        }
    }
    // One line of cell names is a remark, such as a list of moves.
    if rows.len() == 1 {
        return None;
    }
    let span = row_span(&rows[0]).cover(row_span(&rows[rows.len() - 1]));
    let places = match places(lines.source, &rows) {
        Ok(places) => context.declared.shape_for(rows.len()).map(|shape| (shape, places)),
        Err(found) => {
            problems.extend(found);
            None
        }
    };
    Some((WrittenMap { span, places }, next))
}

/// The cell that is named in each place.
fn places(source: &str, rows: &[Vec<Span>]) -> Result<Vec<(Cell, Span)>, Vec<Problem>> {
    let first_row = row_span(&rows[0]);
    let Some(size) = usual_size(rows) else {
        return Err(vec![Flaw::MapRowLength(rows[0].len()).at(first_row)]);
    };
    if rows.len() != size {
        return Err(vec![Flaw::MapRowCount { rows: rows.len(), size }.at(first_row)]);
    }
    let (mut places, mut problems) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        if row.len() != size {
            problems
                .push(Flaw::RowLength { row: index + 1, count: row.len(), size }.at(row_span(row)));
            continue;
        }
        for &word in row {
            match CellName::parse(word.of(source)) {
                Some(CellName { row: row @ 1.., column: column @ 1.. })
                    if row.max(column) <= size =>
                {
                    places.push((Cell::new(row - 1, column - 1), word))
                }
                _ => problems
                    .push(Flaw::NoCellName { written: word.of(source).into(), size }.at(word)),
            }
        }
    }
    if problems.is_empty() { Ok(places) } else { Err(problems) }
}
