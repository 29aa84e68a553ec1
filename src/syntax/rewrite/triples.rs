//! Writes a grid that is a list of rows, columns and values. A line stays with its cell: new
//! digits get new lines, and the lines of emptied cells go.

use crate::sudoku::{Cell, Grid};
use crate::syntax::body::{Triple, Triples};
use crate::syntax::{Block, Body, Edit, Span, apply_edits, lines};

pub fn write(block: &Block, body: &Body, triples: &Triples, new: &Grid) -> Vec<Edit> {
    let text = &*block.text;
    let value = |cell: Cell| new.get(cell).map_or("0".into(), |digit| body.symbols.write(digit));
    let lists_every_cell = triples.lines.len() == body.shape().cell_count();
    let mut edits = Vec::new();
    for triple in &triples.lines {
        // A line with more on it stays, and says that its cell is empty.
        let line = triple.span().whole_lines(text);
        let has_remark =
            line.of(text).contains(['#', '/', '[', ']']) && !is_like_others(text, triples, triple);
        let is_emptied = new.get(triple.cell).is_none() && body.grid().get(triple.cell).is_some();
        if is_emptied && !lists_every_cell && !has_remark {
            edits.push(Edit::delete(with_line_end(text, line)));
        } else {
            edits.extend(Edit::minimal(text, triple.value, &value(triple.cell)));
        }
    }

    let model = triples.lines[triples.lines.len() / 2];
    let end = triples
        .lines
        .iter()
        .map(|triple| triple.span().whole_lines(text))
        .max()
        .unwrap_or_default();
    for (cell, _) in new.clues() {
        let Err(index) = triples.lines.binary_search_by_key(&cell, |triple| triple.cell) else {
            continue;
        };
        let numbers =
            [cell.row(), cell.column()].map(|number| (number + triples.first).to_string());
        let line = in_style_of(text, model, &numbers, &value(cell)) + block.line_end();
        let offset = match triples.lines.get(index) {
            Some(following) => following.span().whole_lines(text).start(),
            None => with_line_end(text, end).end(),
        };
        edits.push(Edit::insert(offset, line));
    }
    keep_last_line_open(block, end, edits)
}

/// What stands before a triple on its line, and after it.
fn margins<'a>(text: &'a str, triple: &Triple) -> [&'a str; 2] {
    let line = triple.span().whole_lines(text);
    [&text[line.start()..triple.row.start()], &text[triple.value.end()..line.end()]]
}

/// Whether a line has only the brackets that the one in the middle of the list has.
fn is_like_others(text: &str, triples: &Triples, triple: &Triple) -> bool {
    let own = margins(text, triple);
    own == margins(text, &triples.lines[triples.lines.len() / 2]) && !own[1].contains(['#', '/'])
}

/// The model's line with other numbers, and without its comment.
fn in_style_of(text: &str, model: Triple, [row, column]: &[String; 2], value: &str) -> String {
    let [before, after] = margins(text, &model);
    let after = after.split(['#', '/']).next().unwrap_or_default().trim_end();
    let first_gap = &text[model.row.end()..model.column.start()];
    let second_gap = &text[model.column.end()..model.value.start()];
    format!("{before}{row}{first_gap}{column}{second_gap}{value}{after}")
}

fn with_line_end(text: &str, line: Span) -> Span {
    let length = lines(&text[line.start()..]).next().map_or(0, |(_, next)| next);
    Span::new(line.start(), line.start() + length)
}

/// The edits assume that each line has its line end. If the `last` has none, the new last has none.
fn keep_last_line_open(block: &Block, last: Span, mut edits: Vec<Edit>) -> Vec<Edit> {
    let text = &*block.text;
    if last.end() < text.len() || edits.is_empty() {
        return edits;
    }
    if !edits.contains(&Edit::delete(last)) {
        edits.insert(0, Edit::insert(text.len(), block.line_end()));
    }
    let edited = apply_edits(text, &edits);
    let open = edited.strip_suffix(block.line_end()).unwrap_or(&edited);
    Vec::from_iter(Edit::minimal(text, Span::new(0, text.len()), open))
}
