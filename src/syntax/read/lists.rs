//! Runs of lines that aren't rows: one cell a line, SadMan's notes, and numbers that make no grid.

use super::body::{Found, Places};
use super::cut::{Cut, words};
use super::lines::{Line, Lines};
use super::token::Token;
use crate::sudoku::{SIZES, Shape};
use crate::syntax::body::{Cells, Overlay};
use crate::syntax::error::SIZE_LIST;
use crate::syntax::{Body, Code, Context, Span};

/// A grid with one cell a line, as a JSON printer indents it; and the line after it.
pub fn cell_a_line(lines: &mut Lines, start: usize, context: &Context) -> Option<(Found, usize)> {
    let text = lines.text;
    let (mut cells, mut next, mut closers) = (Vec::new(), start, 0);
    for index in start.. {
        let Some(line) = lines.get(index).filter(|line| !line.is_blank() && cells.len() <= 625 * 2)
        else {
            break;
        };
        match words(text, line.uncommented()).take(2).collect::<Vec<_>>()[..] {
            [cell]
                if Token::of(cell.of(text), 25, &context.declared) != Token::Bad
                    && line.name().is_none() =>
            {
                cells.push(cell);
                (next, closers) = (index + 1, 0);
            }
            [] if !cells.is_empty() && closers < 2 && index < next + 2 => {
                closers += line.text.matches(']').count()
            }
            _ => break,
        }
        if closers > 1 {
            break;
        }
    }
    let span = cells.first()?.cover(*cells.last()?);
    let size = SIZES.into_iter().min_by_key(|size| (size * size).abs_diff(cells.len()))?;
    if cells.len() != size * size {
        let message =
            format!("these lines hold {} cells, one each, not {}", cells.len(), size * size);
        return (cells.len() >= 15)
            .then(|| (Found::unreadable(Code::RowCount, span, cells[0], message), next));
    }
    let shape = context.declared.sections_for(size).or(Shape::of_size(size))?;
    let mut found = Found::default();
    found.add(
        text,
        Places { shape, span, cells: cells.into_iter().map(Ok).collect(), columns: None },
        &context.declared,
    );
    Some((found, next))
}

/// Several lines of cells that make no grid: the reason why, and the line after them.
pub fn not_a_grid(lines: &mut Lines, start: usize, context: &Context) -> Option<(Found, usize)> {
    const MOST_LINES: usize = 10_000;
    let text = lines.text;
    let is_cells = |line: &Line| {
        let cells = Cut::Characters.cells(text, line.content(), 0);
        let known = |cell: &&Span| {
            matches!(
                Token::of(cell.of(text), 9, &context.declared),
                Token::Empty | Token::Zero | Token::Number(_)
            )
        };
        let listed = line.text.matches([',', ';', '\t']).count() >= 2;
        (cells.len() >= 3 || listed)
            && cells.iter().filter(known).count() * 8 >= cells.len() * 7
            && line.text.len() < 200
    };
    let mut rows = Vec::new();
    let mut next = start;
    for index in start..start + MOST_LINES {
        match lines.get(index) {
            Some(line) if line.is_comment_unless(4) => break,
            Some(line)
                if line.is_rule() && !rows.is_empty() && index == next && !line.is_blank() =>
            {
                continue;
            }
            Some(line) if !line.is_rule() && is_cells(&line) => rows.push(line),
            _ => break,
        }
        next = index + 1;
    }
    let span = rows.first()?.span.cover(rows.get(3..)?.last()?.span);
    let usual = |cut: Cut| {
        let widths: Vec<usize> =
            rows.iter().take(25).map(|row| cut.cells(text, row.content(), 0).len()).collect();
        widths.iter().copied().find(|&width| {
            width > 1
                && widths.iter().filter(|&&other| other == width).count() * 4 >= widths.len() * 3
        })
    };
    let count = rows.len();
    let message = match (usual(Cut::Words), usual(Cut::Characters)) {
        (Some(3), None | Some(3..=6)) => format!(
            "these {count} rows of 3 numbers are not a grid; row, column and value triples can't be read"
        ),
        (_, Some(width)) | (Some(width), _) if SIZES.contains(&width) => {
            format!(
                "these {count} rows of {width} cells are not a grid: their digits go beyond {width}"
            )
        }
        (_, Some(width)) | (Some(width), _) => {
            format!("these {count} rows have {width} cells each, but a row has {SIZE_LIST}")
        }
        (None, None) => format!(
            "these {count} lines look like rows, but differ in length; a row has {SIZE_LIST} cells"
        ),
    };
    Some((Found::unreadable(Code::RowLength, span, rows[0].span, message), next))
}

/// Reads SadMan's `[PencilMarks]` or `[Colours]` at line `start` as notes on the cells of the
/// grid above, and gives the line after them.
pub fn overlay(lines: &mut Lines, start: usize, body: &mut Body) -> Option<usize> {
    let (text, size) = (lines.text, body.shape().size());
    let (cut, lists_digits) = match lines.get(start)?.name()?.of(text) {
        "PencilMarks" => (Cut::Fields { separator: ',', leading: false, trailing: false }, true),
        "Colours" | "Colors" => (Cut::Characters, false),
        _ => return None,
    };
    let mut spans = Vec::new();
    for index in start + 1..=start + size {
        let cells = cut.cells(text, lines.get(index)?.span, 0);
        (cells.len() == size).then(|| spans.extend(cells))?;
    }
    let Cells::Listed(listed) = &mut body.cells else { return None };
    listed.overlays.push(Overlay { spans, lists_digits });
    Some(start + size + 1)
}
