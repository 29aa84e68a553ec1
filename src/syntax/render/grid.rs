//! Writes one grid in a named layout: first the text of each cell, then what stands between them.

use super::{Layout, draw};
use crate::sudoku::{Grid, Shape};
use crate::syntax::Symbols;
use crate::syntax::width::{align_right, trace, width};

/// The grid's lines, joined by LF and without a last line end.
pub fn render(grid: &Grid, symbols: &Symbols, layout: Layout) -> String {
    let shape = grid.shape();
    // Collections are written so, and a text for each cell would take longer than solving.
    if layout == Layout::Line && shape.size() <= 9 {
        let symbol = |&value: &u8| char::from(if value == 0 { b'.' } else { b'0' + value });
        return grid.values().iter().map(symbol).collect();
    }
    let cells = cell_texts(grid, symbols, layout);
    match layout {
        Layout::Line => cells.join(","),
        Layout::Compact => rows(shape, &cells, "").join("\n"),
        Layout::Spaced => rows(shape, &cells, " ").join("\n"),
        Layout::Framed => framed(shape, &cells),
        Layout::Unicode => draw(shape, &cells).lines.join("\n"),
        Layout::Csv => rows(shape, &cells, ",").join("\n"),
        Layout::Json => format!("[\n  [{}]\n]", rows(shape, &cells, ", ").join("],\n  [")),
        Layout::Markdown => markdown(shape, &cells),
    }
}

/// In reading order, and all of one width if the layout has columns.
fn cell_texts(grid: &Grid, own_symbols: &Symbols, layout: Layout) -> Vec<String> {
    let shape = grid.shape();
    let symbols = symbols_in(layout, own_symbols, shape.size());
    let is_declared = matches!(symbols, Symbols::Declared(_));
    let empty = match layout {
        Layout::Csv | Layout::Json if !is_declared => "0",
        // A table with nothing in it would not read as a grid.
        Layout::Markdown if grid.clue_count() > 0 => " ",
        _ => ".",
    };
    let texts = shape.cells().map(|cell| match grid.get(cell) {
        Some(digit) => symbols.write(digit),
        None => empty.to_owned(),
    });
    match layout {
        Layout::Json if is_declared => texts.map(json_string).collect(),
        Layout::Line | Layout::Csv | Layout::Json => texts.collect(),
        Layout::Compact | Layout::Spaced | Layout::Framed | Layout::Unicode | Layout::Markdown => {
            // Also of the digits that the grid lacks, so that filling it in moves nothing.
            let widths = shape.digits().map(|digit| width(&symbols.write(digit)));
            let widest = widths.fold(width(empty), usize::max);
            texts.map(|text| align_right(&text, widest)).collect()
        }
    }
}

/// Of what JSON escapes, only the backslash can be a symbol.
fn json_string(symbol: String) -> String {
    format!("\"{}\"", symbol.replace('\\', r"\\"))
}

/// The symbols that a layout writes for a grid that had `own`.
pub fn symbols_in(layout: Layout, own: &Symbols, size: usize) -> Symbols {
    match (layout, own) {
        // Other programs read these, and expect numbers from 1.
        (Layout::Line, _) => Symbols::plain(size),
        (Layout::Json | Layout::Csv, Symbols::Characters { .. } | Symbols::Numbers { .. }) => {
            Symbols::plain(size)
        }
        // With nothing between them, `1` and `2` would be `12`.
        (Layout::Compact, Symbols::Numbers { .. }) => Symbols::DIGITS,
        _ => own.clone(),
    }
}

pub(super) fn rows(shape: Shape, cells: &[String], separator: &str) -> Vec<String> {
    cells.chunks(shape.size()).map(|row| row.join(separator)).collect()
}

fn framed(shape: Shape, cells: &[String]) -> String {
    let framed_row = |row: &[String]| {
        let sections: Vec<String> = row.chunks(shape.width()).map(|part| part.join(" ")).collect();
        sections.join(" | ")
    };
    let rows: Vec<String> = cells.chunks(shape.size()).map(framed_row).collect();
    let rule = trace(&rows[0], |character| if character == '|' { '+' } else { '-' });
    let bands: Vec<String> = rows.chunks(shape.height()).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{rule}\n"))
}

/// A table needs a header, so row 1 serves as that.
pub(super) fn markdown(shape: Shape, cells: &[String]) -> String {
    let mut lines: Vec<String> =
        rows(shape, cells, " | ").iter().map(|row| format!("| {row} |")).collect();
    let rule = trace(&lines[0], |character| if character == '|' { '|' } else { '-' });
    lines.insert(1, rule);
    lines.join("\n")
}
