//! Lines of cells that no layout can read. They were meant as a grid, so they get an error that
//! says why they are none.

use super::cells::{Found, Token, characters, most_common_foreign, words};
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};
use crate::sudoku::{MAX_SIZE, SIZES};
use crate::syntax::Declarations;

/// Fewer such lines pass as titles.
const FEWEST_ROWS: usize = 4;
const FEWEST_CELLS: usize = 3;
const MOST_LINES: usize = 10_000;
const LONGEST_LINE: usize = 200;
/// One cell in so many may be something else.
const CELLS_PER_SLIP: usize = 8;

/// The error of the lines from `start` on, and the line after them. They end where `starts_grid`.
pub fn read<'a>(
    lines: &mut Lines<'a>,
    start: usize,
    declared: &Declarations,
    starts_grid: impl Fn(&mut Lines<'a>, usize) -> bool,
) -> Option<(Found, usize)> {
    let mut rows: Vec<Line> = Vec::new();
    let mut next = start;
    for index in start..start + MOST_LINES {
        let Some(line) = lines.get(index) else { break };
        let is_between_rows = !rows.is_empty() && index == next;
        match line.kind {
            Kind::Rule | Kind::Hollow if is_between_rows => continue,
            Kind::Cells if is_cells(line, declared) => {}
            _ => break,
        }
        let changes_length = rows.last().is_some_and(|last| last.span.len() != line.span.len());
        if (rows.len() == 1 || changes_length)
            && rows.len() <= MAX_SIZE
            && starts_grid(lines, index)
        {
            break;
        }
        rows.push(line);
        next = index + 1;
    }
    if rows.len() < FEWEST_ROWS {
        return None;
    }
    let span = rows[0].span.cover(rows[rows.len() - 1].span);
    let by_characters = usual_width(&rows, |row| characters(row.source, row.content, None).count());
    let width = by_characters
        .or_else(|| usual_width(&rows, |row| words(row.source, row.content, None).count()));
    let flaw = match width {
        Some(size) if SIZES.contains(&size) => Flaw::DigitsBeyond { rows: rows.len(), size },
        Some(width) => Flaw::NoSuchSize { rows: rows.len(), width },
        None => Flaw::Ragged { rows: rows.len() },
    };
    Some((Found::unreadable(span, flaw, rows[0].span), next))
}

/// Digits and empty cells, for which one other symbol may stand in.
fn is_cells(line: Line, declared: &Declarations) -> bool {
    if line.span.len() >= LONGEST_LINE {
        return false;
    }
    let cells: Vec<&str> =
        characters(line.source, line.content, None).map(|cell| cell.of(line.source)).collect();
    let is_foreign =
        |text: &&str| matches!(Token::of(text, 9, declared), Token::Foreign | Token::Letter(_));
    let foreign = || cells.iter().copied().filter(is_foreign);
    let stand_ins = most_common_foreign(foreign())
        .map(|(_, count)| count)
        .filter(|&count| count >= FEWEST_CELLS && count < cells.len());
    let is_list = line.text().matches([',', ';', '\t']).count() + 1 >= FEWEST_CELLS;
    (cells.len() >= FEWEST_CELLS || is_list)
        && (foreign().count() - stand_ins.unwrap_or(0)) * CELLS_PER_SLIP <= cells.len()
}

/// The width that three quarters of the first rows have.
fn usual_width(rows: &[Line], width: impl Fn(&Line) -> usize) -> Option<usize> {
    let widths: Vec<usize> = rows.iter().take(MAX_SIZE).map(width).collect();
    let is_usual = |&width: &usize| {
        widths.iter().filter(|&&other| other == width).count() * 4 >= widths.len() * 3
    };
    widths.iter().copied().filter(|&width| width > 1).find(is_usual)
}
