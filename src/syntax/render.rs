//! Writes grids afresh, in the layouts that have names.

use super::slots::width;
use super::{Block, Body, Edit, Span, Symbols, is_comment, is_separator, lines};
use crate::sudoku::{Cell, Grid, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Line,
    Compact,
    Spaced,
    Framed,
    Unicode,
    Csv,
    Json,
    Markdown,
}

impl Layout {
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Compact,
        Self::Spaced,
        Self::Framed,
        Self::Unicode,
        Self::Csv,
        Self::Json,
        Self::Markdown,
    ];

    pub fn name(self) -> &'static str {
        ["line", "compact", "spaced", "framed", "unicode", "csv", "json", "markdown"][self as usize]
    }

    /// The named layout that is most like a grid's own.
    pub fn nearest(text: &str, body: &Body) -> Self {
        let row = body.row_span(0).of(text);
        match () {
            () if !body.has_row_lines(text) => Self::Line,
            () if body.row_span(0).whole_lines(text).of(text).contains(']') => Self::Json,
            () if row.contains([',', ';', '\t']) => Self::Csv,
            () if row.contains(['│', '┃', '║']) => Self::Unicode,
            () if row.matches('|').count() + 1 == body.shape().size() => Self::Markdown,
            () if row.contains(['|', '!']) => Self::Framed,
            () if width(row) < body.shape().size() * 2 - 1 => Self::Compact,
            () => Self::Spaced,
        }
    }

    /// The symbols that this layout writes for a grid that had `own`.
    fn symbols(self, own: &Symbols, size: usize) -> Symbols {
        match (self, own) {
            (Self::Line, _)
            | (Self::Json | Self::Csv, Symbols::Characters { .. } | Symbols::Numbers { .. }) => {
                Symbols::plain(size)
            }
            (Self::Compact, Symbols::Numbers { .. }) => Symbols::DIGITS,
            _ => own.clone(),
        }
    }
}

/// A grid in box characters, with the line and the bytes of each cell.
pub struct Drawing {
    pub lines: Vec<String>,
    pub cells: Vec<(usize, Span)>,
}

/// Takes one text a cell, all of one width.
pub fn draw(shape: Shape, cells: &[String]) -> Drawing {
    let section = "─".repeat(shape.width() * (width(&cells[0]) + 1) + 1);
    let rule = |left: char, joint: &str, right: char| {
        format!("{left}{}{right}", vec![section.as_str(); shape.height()].join(joint))
    };
    let mut drawing = Drawing { lines: vec![rule('┌', "┬", '┐')], cells: Vec::new() };
    for (row, cells) in cells.chunks(shape.size()).enumerate() {
        if row > 0 && row.is_multiple_of(shape.height()) {
            drawing.lines.push(rule('├', "┼", '┤'));
        }
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            if column.is_multiple_of(shape.width()) {
                line += "│ ";
            }
            drawing
                .cells
                .push((drawing.lines.len(), Span::new(line.len(), line.len() + cell.len())));
            line = line + cell + " ";
        }
        drawing.lines.push(line + "│");
    }
    drawing.lines.push(rule('└', "┴", '┘'));
    drawing
}

/// The grid's lines, joined by LF and without a last line end.
pub fn render(grid: &Grid, symbols: &Symbols, layout: Layout) -> String {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let symbols = layout.symbols(symbols, size);
    let declared = matches!(symbols, Symbols::Declared(_));
    let wide = if matches!(layout, Layout::Line | Layout::Csv | Layout::Json) {
        0
    } else {
        symbols.width(size)
    };
    let empty = match layout {
        Layout::Csv | Layout::Json if !declared => "0",
        // A table with nothing in it would not read as a grid.
        Layout::Markdown if grid.clue_count() > 0 => " ",
        _ => ".",
    };
    let write = |cell: Cell| {
        let symbol = grid.get(cell).map_or_else(|| empty.into(), |digit| symbols.write(digit));
        if layout == Layout::Json && declared {
            format!("{symbol:?}")
        } else {
            format!("{symbol:>wide$}")
        }
    };
    let cells: Vec<String> = shape.cells().map(write).collect();
    let rows = |separator: &'static str| cells.chunks(size).map(move |row| row.join(separator));
    let lines: Vec<String> = match layout {
        Layout::Line => vec![cells.join(if size > 9 { "," } else { "" })],
        Layout::Compact => rows("").collect(),
        Layout::Spaced => rows(" ").collect(),
        Layout::Csv => rows(",").collect(),
        Layout::Json => {
            vec![format!("[\n  [{}]\n]", rows(", ").collect::<Vec<_>>().join("],\n  ["))]
        }
        Layout::Unicode => draw(shape, &cells).lines,
        Layout::Markdown => {
            let mut lines: Vec<String> = rows(" | ").map(|row| format!("| {row} |")).collect();
            lines.insert(1, format!("|{}", format!("{}|", "-".repeat(wide + 2)).repeat(size)));
            lines
        }
        Layout::Framed => {
            let framed = |row: &[String]| {
                row.chunks(shape.width())
                    .map(|stack| stack.join(" "))
                    .collect::<Vec<_>>()
                    .join(" | ")
            };
            let rule: String =
                framed(&cells[..size]).chars().map(|c| if c == '|' { '+' } else { '-' }).collect();
            let bands = cells
                .chunks(size * shape.height())
                .map(|band| band.chunks(size).map(framed).collect::<Vec<_>>().join("\n"));
            vec![bands.collect::<Vec<_>>().join(&format!("\n{rule}\n"))]
        }
    };
    lines.join("\n")
}

/// Replaces the block's grids with these, in another layout. Ids, remarks and comments from
/// their lines become comments above them.
pub fn replace(
    block: &Block,
    grids: &[(&Grid, &Symbols)],
    layout: Layout,
    line_end: &str,
) -> Option<Edit> {
    let span =
        block.grids.iter().map(|grid| grid.span).reduce(Span::cover)?.whole_lines(&block.text);
    let rendered: Vec<String> =
        grids.iter().map(|(grid, symbols)| render(grid, symbols, layout)).collect();
    let mut lines = remarks(block, span);
    lines.push(rendered.join(if layout == Layout::Line { "\n" } else { "\n\n" }));
    Some(Edit::new(span, lines.join("\n").replace('\n', line_end)))
}

/// What the lines of the block's grids hold besides cells, frames and labels, as comment lines.
pub fn remarks(block: &Block, span: Span) -> Vec<String> {
    let text = &*block.text;
    let bodies: Vec<&Body> = block.bodies().collect();
    let in_rows = bodies.first().filter(|body| body.has_row_lines(text));
    let frame: Vec<Span> =
        in_rows.map_or_else(Vec::new, |body| body.frame_lines(text, span).collect());
    let mut remarks = Vec::new();
    for line in lines(span.of(text)).map(|(line, _)| line.shifted(span.start())) {
        let cells =
            bodies.iter().flat_map(|body| (0..body.shape().size()).map(|row| body.row_span(row)));
        let mut rest = Vec::new();
        let mut done = line.start();
        for cells in
            cells.filter(|cells| cells.start() <= line.end() && cells.end() >= line.start())
        {
            rest.push(&text[done..cells.start().max(done)]);
            done = cells.end().min(line.end());
        }
        rest.push(&text[done..line.end()]);
        let is_label =
            |part: &str| in_rows.is_some() && part.chars().count() <= 3 && !part.starts_with('#');
        let parts = rest.into_iter().map(|part| {
            if is_comment(part) && part.contains(char::is_alphanumeric) {
                part.trim()
            } else {
                part.trim_matches(is_separator)
            }
        });
        let parts = parts.map(|part| {
            if frame.contains(&line) {
                part.find(" #").map_or("", |at| &part[at + 1..])
            } else {
                part
            }
        });
        let remark =
            parts.filter(|part| !part.is_empty() && !is_label(part)).collect::<Vec<_>>().join(" ");
        if !remark.is_empty() {
            remarks.push(if remark.starts_with('#') || remark.starts_with("//") {
                remark
            } else {
                format!("# {remark}")
            });
        }
    }
    remarks
}
