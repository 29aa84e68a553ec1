//! What becomes of a batch of blocks: edited in their own layout, or converted to another.

use super::error::Harm;
use super::export::Export;
use super::placed::Placed;
use crate::analysis::program::Value;
use crate::features::write;
use crate::sudoku::{Budget, Puzzle};
use crate::syntax::audit::Audit;
use crate::syntax::render::{self, Layout};
use crate::syntax::rewrite::rules;
use crate::syntax::web_link::{self, Site};
use crate::syntax::{Block, Body, Credit, Edit, apply_edits};

pub enum Part {
    Text(String),
    /// A grid of a list, whose text depends on the others.
    Listed {
        name: Option<Box<str>>,
        /// Its `@` lines, each with LF.
        rules: String,
        value: Value,
    },
}

#[derive(Default)]
pub struct Converted {
    /// The name that messages give the input.
    pub file: String,
    pub parts: Vec<Part>,
    /// What goes to standard output even when the file is rewritten.
    pub printed: String,
    /// These go to standard error.
    pub notes: Vec<String>,
    pub errors: Vec<String>,
    pub has_changes: bool,
    /// The first thing that the result lacks and no audit would miss: a `u`, a flag, a link's title.
    pub harm: Option<Harm>,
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

    /// For the value of a grid of the block. A layout that has no place for rules says so.
    pub fn add_listed(
        &mut self,
        placed: &Placed,
        grid: usize,
        name: Option<&str>,
        value: Value,
        export: Export,
    ) {
        let rules = match export {
            Export::Link(site) => return self.add_link(placed, grid, &value.puzzle, site),
            _ if value.puzzle.rules().is_classic() => String::new(),
            Export::Svg => String::new(),
            Export::Text(layout) if !layout.has_room_for_rules() => {
                let (line, layout) =
                    (placed.line(placed.block.grids[grid].span.start()), layout.name());
                self.notes.push(format!(
                    "{}:{line}: dropped this grid's rules, for which {layout} has no place",
                    self.file
                ));
                String::new()
            }
            Export::Text(layout) => rule_lines(placed, grid, &value, layout),
        };
        self.add_value(name, rules, value, export);
    }

    fn add_link(&mut self, placed: &Placed, grid: usize, puzzle: &Puzzle, site: Site) {
        match web_link::write(puzzle, &placed.block.credit(grid), site, Budget::FULL) {
            Ok(link) => self.add_text(&(link + "\n")),
            Err(refusal) => {
                let offset = placed.block.grids[grid].span.start();
                self.errors.push(placed.complaint(&self.file, offset, refusal));
            }
        }
    }

    /// `rules` are its `@` lines.
    pub fn add_value(&mut self, name: Option<&str>, rules: String, value: Value, export: Export) {
        if export == Export::Text(Layout::Line) {
            // Lines need nothing from each other, so each thread renders its own.
            self.add_text(&rules);
            self.add_text(&(render::render(value.grid(), &value.symbols, Layout::Line) + "\n"));
        } else {
            self.parts.push(Part::Listed { name: name.map(Into::into), rules, value });
        }
    }

    /// Adds the block with these grids, one for each of its own, in another layout.
    /// `None` stands for one that can't be read, and is passed through.
    pub fn add_converted(&mut self, placed: &Placed, values: Vec<Option<Value>>, export: Export) {
        let block = &placed.block;
        self.harm = self.harm.take().or_else(|| unseen_harm(placed, export));
        let new_grid =
            |index: usize| values.get(index).and_then(Option::as_ref).map(|value| &value.puzzle);
        if let Some(layout) = export.in_place() {
            return self.add_edited(
                placed,
                &in_place(placed, &values, layout).unwrap_or_default(),
                new_grid,
            );
        }
        self.expect(placed, new_grid);
        for (index, value) in values.into_iter().enumerate() {
            match value {
                Some(value) => self.add_listed(
                    placed,
                    index,
                    if index == 0 { block.name().or(placed.link_name.as_deref()) } else { None },
                    value,
                    export,
                ),
                None if export == Export::Svg => {}
                None => self.add_text(&format!(
                    "{}{}\n",
                    unread_rules(block, index),
                    block.text_of(index)
                )),
            }
        }
    }
}

fn unseen_harm(placed: &Placed, export: Export) -> Option<Harm> {
    if let Some(link) = placed.block.web_link() {
        let keeps_credit = matches!(export, Export::Link(_)) || link.credit == Credit::default();
        let is_kept = !export.is_list() || (link.is_whole && keeps_credit);
        return (!is_kept).then(|| Harm::LostFromLink { line: placed.line(link.span.start()) });
    }
    let mut grids = placed.block.grids.iter();
    let decorated = grids.find(|grid| grid.body.as_ref().is_some_and(Body::has_decorations))?;
    Some(Harm::LostMarks { line: placed.line(decorated.span.start()) })
}

/// The `@` lines for the value of a grid of the block, when that is written alone in a layout.
pub fn rule_lines(placed: &Placed, grid: usize, value: &Value, layout: Layout) -> String {
    let symbols = render::symbols_in(layout, &value.symbols, value.puzzle.shape().size());
    rules::all_lines(&placed.block, grid, &value.puzzle, &symbols)
}

/// Those of a grid that is passed through as it is written.
pub fn unread_rules(block: &Block, grid: usize) -> String {
    let statements = block.written_rules(grid).into_iter().flat_map(|written| &written.statements);
    statements
        .map(|statement| format!("@{}\n", statement.span().of(&block.text).trim_start_matches('@')))
        .collect()
}

/// `None` if the block has no grid, or one that can't be read.
fn in_place(placed: &Placed, values: &[Option<Value>], layout: Layout) -> Option<Vec<Edit>> {
    let grids: Option<Vec<_>> = values
        .iter()
        .map(|value| value.as_ref().map(|value| (&value.puzzle, &value.symbols)))
        .collect();
    let mut edits = write::converted(
        &placed.block,
        &grids?,
        layout,
        placed.link_name.as_deref(),
        placed.line_end,
    )?;
    // Rows need a blank line between them and the grid above.
    if let Some(top) =
        edits.iter_mut().find(|edit| edit.span.start() == 0 && placed.lines_before > 0)
    {
        top.text.insert_str(0, placed.line_end);
    }
    Some(edits)
}
