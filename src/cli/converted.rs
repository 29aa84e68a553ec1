//! What becomes of a batch of blocks: edited in their own layout, or converted to another.

use super::batches::Placed;
use super::error::Harm;
use super::export::Export;
use crate::analysis::program::Value;
use crate::sudoku::Grid;
use crate::syntax::render::{self, Layout};
use crate::syntax::{Block, Body, Edit, Span, apply_edits, lines};
use std::hash::{DefaultHasher, Hash, Hasher};

/// What a JSON list has between its grids, and loses nothing without.
const LIST_PUNCTUATION: &str = "[],";

pub enum Part {
    Text(String),
    /// A grid of a list, whose text depends on the others.
    Listed {
        name: Option<Box<str>>,
        value: Value,
    },
}

#[derive(Default)]
pub struct Converted {
    pub parts: Vec<Part>,
    /// What goes to standard output even when the file is rewritten.
    pub printed: String,
    /// These go to standard error.
    pub notes: Vec<String>,
    pub errors: Vec<String>,
    pub has_changes: bool,
    /// The first thing that the result lacks.
    pub loss: Option<Harm>,
    /// Of each converted grid, to see that it reads back.
    pub hashes: Vec<u64>,
}

pub fn hash(grid: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    grid.hash(&mut hasher);
    hasher.finish()
}

impl Converted {
    pub fn add_text(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ => self.parts.push(Part::Text(text.into())),
        }
    }

    /// Adds the block in its own layout.
    pub fn add_edited(&mut self, block: &Block, edits: &[Edit]) {
        let text = apply_edits(&block.text, edits);
        self.has_changes |= *block.text != text;
        self.add_text(&text);
    }

    pub fn add_listed(&mut self, name: Option<&str>, value: Value, export: Export) {
        if export == Export::Text(Layout::Line) {
            // Lines need nothing from each other, so each thread renders its own.
            self.add_text(&(render::render(value.grid(), &value.symbols, Layout::Line) + "\n"));
        } else {
            self.parts.push(Part::Listed { name: name.map(Into::into), value });
        }
    }

    /// Adds the block with these grids, one for each of its own, in another layout.
    /// `None` stands for one that can't be read, and is passed through.
    pub fn add_converted(&mut self, placed: &Placed, values: Vec<Option<Value>>, export: Export) {
        self.hashes.extend(values.iter().flatten().map(|value| hash(value.grid())));
        if self.loss.is_none() {
            self.loss = loss(placed, export);
        }
        let block = &placed.block;
        if let Some(layout) = export.in_place() {
            return self.add_edited(block, in_place(placed, &values, layout).as_slice());
        }
        for (index, value) in values.into_iter().enumerate() {
            match value {
                Some(value) => {
                    self.add_listed(if index == 0 { block.name() } else { None }, value, export)
                }
                None if export == Export::Svg => {}
                None => self.add_text(&format!("{}\n", block.text_of(index))),
            }
        }
    }
}

/// `None` if the block has no grid, or one that can't be read.
fn in_place(placed: &Placed, values: &[Option<Value>], layout: Layout) -> Option<Edit> {
    let grids: Option<Vec<_>> = values
        .iter()
        .map(|value| value.as_ref().map(|value| (value.grid(), &value.symbols)))
        .collect();
    let mut edit = render::replace(&placed.block, &grids?, layout, placed.line_end)?;
    // Rows need a blank line between them and the grid above.
    if edit.span.start() == 0 && placed.lines_before > 0 {
        edit.text.insert_str(0, placed.line_end);
    }
    Some(edit)
}

/// The first thing of a block that an export would lack.
fn loss(placed: &Placed, export: Export) -> Option<Harm> {
    let block = &placed.block;
    if let Some(marked) =
        block.grids.iter().find(|grid| grid.body.as_ref().is_some_and(Body::has_marks))
    {
        return Some(Harm::LostMarks { line: placed.line(marked.span.start()) });
    }
    if !export.is_list() {
        return None;
    }
    let text = text_besides_grids(block, export == Export::Text(Layout::Markdown))?;
    Some(Harm::LostText { line: placed.line(text.start()) })
}

/// The first text of a block that a bare list of its grids would lack.
fn text_besides_grids(block: &Block, keeps_name: bool) -> Option<Span> {
    let text = &*block.text;
    let grid_lines = block
        .grids
        .iter()
        .map(|grid| grid.span)
        .reduce(Span::cover)
        .map(|span| span.whole_lines(text));
    let kept_name = match &block.head().name {
        Some(name) if keeps_name && grid_lines.is_some() => Some(name.span),
        _ => None,
    };
    let is_bare_name = |line: Span| {
        kept_name
            .is_some_and(|name| line.touches(name.start()) && line.len() == name.len() + "[]".len())
    };
    let is_lost = |&line: &Span| {
        let has_words =
            line.of(text).contains(|c: char| !c.is_whitespace() && !LIST_PUNCTUATION.contains(c));
        has_words
            && !grid_lines.is_some_and(|grids| grids.touches(line.start()))
            && !is_bare_name(line)
    };
    let lost_line = lines(text).map(|(line, _)| line).find(is_lost);
    lost_line.or_else(|| grid_lines.filter(|&grids| !render::remarks(block, grids).is_empty()))
}
