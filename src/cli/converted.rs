//! What becomes of a batch of blocks: edited in their own layout, or converted to another.

use super::placed::Placed;

use super::export::Export;
use crate::analysis::program::Value;
use crate::sudoku::Puzzle;
use crate::syntax::audit::Audit;
use crate::syntax::render::{self, Layout};
use crate::syntax::{Body, Edit, apply_edits};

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
    /// The first line of a grid whose `u`, `+` or flags the result lacks.
    pub lost_marks: Option<usize>,
    /// What the result must read as, if it is to replace its file.
    pub audit: Option<Audit>,
}

impl Converted {
    pub fn add_text(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ => self.parts.push(Part::Text(text.into())),
        }
    }

    /// Adds the block in its own layout. `new_grid` says what the edits change each grid to.
    pub fn add_edited<'a>(
        &mut self,
        placed: &Placed,
        edits: &[Edit],
        new_grid: impl Fn(usize) -> Option<&'a Puzzle>,
    ) {
        self.expect(placed, new_grid);
        let text = apply_edits(&placed.block.text, edits);
        self.has_changes |= *placed.block.text != text;
        self.add_text(&text);
    }

    fn expect<'a>(&mut self, placed: &Placed, new_grid: impl Fn(usize) -> Option<&'a Puzzle>) {
        if let Some(audit) = &mut self.audit {
            audit.expect_words(&placed.block, |word| Some(placed.line(word.start())));
            audit.expect_grids(&placed.block, new_grid, |offset| placed.line(offset));
        }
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
        let block = &placed.block;
        let marked =
            block.grids.iter().find(|grid| grid.body.as_ref().is_some_and(Body::has_decorations));
        self.lost_marks = self.lost_marks.or(marked.map(|grid| placed.line(grid.span.start())));
        let new_grid =
            |index: usize| values.get(index).and_then(Option::as_ref).map(|value| &value.puzzle);
        if let Some(layout) = export.in_place() {
            return self.add_edited(placed, in_place(placed, &values, layout).as_slice(), new_grid);
        }
        self.expect(placed, new_grid);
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
        .map(|value| value.as_ref().map(|value| (&value.puzzle, &value.symbols)))
        .collect();
    let mut edit = render::replace(&placed.block, &grids?, layout, placed.line_end)?;
    // Rows need a blank line between them and the grid above.
    if edit.span.start() == 0 && placed.lines_before > 0 {
        edit.text.insert_str(0, placed.line_end);
    }
    Some(edit)
}
