//! Cell maps: a cell's name in each place.

use super::cut::words;
use super::lines::{Line, Lines};
use crate::sudoku::{Cell, SIZES, Shape};
use crate::syntax::error::SIZE_LIST;
use crate::syntax::{Code, Context, Problem, Span, WrittenMap, counted, quoted};

/// The row and column of `r6c3`, counting from 1.
fn cell_name(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn map_row(text: &str, line: Line) -> Option<Vec<Span>> {
    words(text, line.uncommented()).take(2).find(|word| cell_name(word.of(text)).is_some())?;
    let cells: Vec<Span> = words(text, line.uncommented()).collect();
    let named = cells.iter().filter(|cell| cell_name(cell.of(text)).is_some()).count();
    (named * 3 >= cells.len() * 2
        && !line.is_comment_unless(usize::MAX)
        && line.directive().is_none())
    .then_some(cells)
}

/// Reads the map that starts at line `start`, and gives the line after it.
pub fn read(
    lines: &mut Lines,
    start: usize,
    context: &Context,
    problems: &mut Vec<Problem>,
) -> Option<(WrittenMap, usize)> {
    let text = lines.text;
    let mut rows = vec![map_row(text, lines.get(start)?).filter(|cells| cells.len() >= 3)?];
    let usual = |rows: &[Vec<Span>]| {
        SIZES.into_iter().max_by_key(|&size| rows.iter().filter(|row| row.len() == size).count())
    };
    let mut next = start + 1;
    for index in start + 1..start + 80 {
        let Some(line) = lines.get(index) else { break };
        if let Some(cells) = map_row(text, line) {
            rows.push(cells);
            next = index + 1;
        } else if !(line.is_rule() || line.is_comment_unless(usize::MAX))
            || usual(&rows) <= Some(rows.len())
        {
            break;
        }
    }
    let row_span = |row: &[Span]| row[0].cover(row[row.len() - 1]);
    let span = row_span(&rows[0]).cover(row_span(&rows[rows.len() - 1]));
    let before = problems.len();
    let mut report = |code, span, message| problems.push(Problem { code, span, message });
    let size = usual(&rows).filter(|&size| rows.iter().any(|row| row.len() == size));
    let mut places = Vec::new();
    match size {
        // One line of cell names is a remark, such as a list of moves.
        _ if rows.len() == 1 => return None,
        None => report(
            Code::RowLength,
            row_span(&rows[0]),
            format!("a row of a cell map has {SIZE_LIST} cells, not {}", rows[0].len()),
        ),
        Some(size) if rows.len() != size => {
            report(
                Code::RowCount,
                row_span(&rows[0]),
                format!("this cell map has {}, not {size}", counted(rows.len(), "row")),
            );
        }
        Some(size) => {
            for (index, row) in rows.iter().enumerate() {
                if row.len() != size {
                    report(
                        Code::RowLength,
                        row_span(row),
                        format!("row {} has {}, not {size}", index + 1, counted(row.len(), "cell")),
                    );
                    continue;
                }
                for &word in row {
                    match cell_name(word.of(text))
                        .filter(|name| [name.0, name.1].iter().all(|n| (1..=size).contains(n)))
                    {
                        Some((row, column)) => places.push((Cell::new(row - 1, column - 1), word)),
                        None => report(
                            Code::BadMap,
                            word,
                            format!(
                                "{} is not a cell from r1c1 to r{size}c{size}",
                                quoted(word.of(text))
                            ),
                        ),
                    }
                }
            }
        }
    }
    let shape = size
        .filter(|_| problems.len() == before)
        .and_then(|size| context.declared.sections_for(size).or(Shape::of_size(size)));
    Some((WrittenMap { span, places: shape.map(|shape| (shape, places)) }, next))
}
