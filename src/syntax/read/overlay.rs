//! Notes on a grid's cells that stand right below it: SadMan's `[PencilMarks]` and `[Colours]`,
//! and a line with the candidates of each empty cell.

use super::cells::{Token, characters, field_core, fields};
use super::line::{Line, Lines};
use crate::syntax::body::Overlay;
use crate::syntax::{Body, Declarations, Span};

/// Adds the notes that start at a line to the grid, and gives the line after them.
pub fn read(lines: &mut Lines, start: usize, body: &mut Body) -> Option<usize> {
    let line = lines.get(start)?;
    let Some(name) = line.name() else {
        body.add_overlay(
            line.source,
            Overlay { spans: candidate_lists(line, body)?, lists_digits: true },
        );
        return Some(start + 1);
    };
    let lists_digits = match name.of(line.source) {
        "PencilMarks" => true,
        "Colours" | "Colors" => false,
        _ => return None,
    };
    let size = body.shape().size();
    let mut spans = Vec::with_capacity(size * size);
    for index in start + 1..=start + size {
        let row = lines.get(index)?;
        let notes = if lists_digits {
            lists(row, ',')
        } else {
            characters(row.source, row.span, None).collect()
        };
        if notes.len() != size {
            return None;
        }
        spans.extend(notes);
    }
    body.add_overlay(line.source, Overlay { spans, lists_digits });
    Some(start + size + 1)
}

fn lists(line: Line, separator: char) -> Vec<Span> {
    let fields = fields(line.source, line.uncommented(), separator);
    fields.into_iter().map(|field| field_core(line.source, field, separator)).collect()
}

/// A field for each cell, blank where the grid has a digit: `,2457,2345,,…`. A line that has
/// those digits too is a grid of its own.
fn candidate_lists(line: Line, body: &Body) -> Option<Vec<Span>> {
    let shape = body.shape();
    let has_all_fields = |&separator: &u8| {
        memchr::memchr_iter(separator, line.text().as_bytes()).count() + 1 == shape.cell_count()
    };
    let separator = [b',', b';', b'|'].into_iter().find(has_all_fields)?;
    let spans = lists(line, char::from(separator));
    let (mut has_marks, mut beside_digits, mut missing) = (false, 0, 0);
    for (cell, span) in shape.cells().zip(&spans) {
        let text = span.of(line.source).trim();
        match Token::of(text, shape.size(), &Declarations::default()) {
            Token::Empty if text.is_empty() => {
                missing += usize::from(body.grid().get(cell).is_none())
            }
            token @ (Token::Number(_) | Token::Marks) => {
                has_marks |= token == Token::Marks;
                beside_digits += usize::from(body.grid().get(cell).is_some());
            }
            _ => return None,
        }
    }
    // Digits that were typed into the grid since leave their marks behind.
    let fits = if has_marks {
        beside_digits * 2 < body.grid().clue_count()
    } else {
        beside_digits + missing == 0
    };
    (fits && spans.len() == shape.cell_count()).then_some(spans)
}
