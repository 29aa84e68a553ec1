//! The reader: takes one block off the front of a text. `docs/reading.md` has a worked example.
//!
//! | to | see |
//! |---|---|
//! | classify each line, once | [`line`] |
//! | try each family of layouts | [`layouts`], and from there [`rows`], [`one_line`] and others |
//! | cut text into cells, and read those | [`cells`] |
//! | read variant rules | [`rule_statements`], then [`rules`] |
//! | say what is wrong | [`flaw`] |
//!
//! This file finds what belongs to a grid: its name, and the `@` lines above and below it.

mod cell_a_line;
mod cells;
mod directives;
mod flaw;
mod layouts;
mod line;
mod map;
mod mark_boxes;
mod markup;
mod near_miss;
mod one_line;
mod overlay;
mod rows;
mod rule_statements;
mod rules;
mod scattered;
mod triples;
mod web_link;

pub use line::LINE_LIMIT;
pub use one_line::plain_empty;
pub(super) use one_line::{PLAIN_LOOKAHEAD, plain_block_length, plain_puzzle};

pub(super) use rows::{counts_columns, is_row_label};

use super::{Block, Body, Context, Declarations, Head, Lack, Name, Span, Written};
use crate::sudoku::ClassicLine;
use cells::Found;
use directives::{Directive, Directives};
use flaw::Flaw;
use layouts::grids_at;
use line::{Kind, Line, Lines};
use one_line::last_plain_length;

/// Text without grids is cut into blocks of about this size, so that it streams too.
const LOOSE_TEXT: usize = 16 << 10;
/// The most that may stand between a name or an `@` line and its grid.
const HELD_TEXT: usize = 4 << 20;

/// Reads the first block of a text that isn't empty, and moves the context past it.
///
/// Also gives how many bytes were looked at. Text after those has no bearing on the block,
/// and if they are all of them, more text might have.
pub fn read_block(text: &str, context: &mut Context) -> (Block, usize) {
    let before = context.clone();
    if let Some(length) = plain_block_length(text.as_bytes())
        && context.pass_plain_lines()
    {
        return (plain_block(&text[..length], before), PLAIN_LOOKAHEAD.min(text.len()));
    }
    let mut reader = Reader { lines: Lines::new(text), context, head: Head::default(), next: 0 };
    let Found { mut grids, problems, lanes } = reader.read().unwrap_or_default();
    let Reader { mut lines, mut head, next, .. } = reader;
    head.lanes = lanes;
    head.problems.extend(problems);
    if let Some(Written { body: Some(body), .. }) = grids.first_mut() {
        read_rules(text, &mut head, body);
        if let Some((symmetry, _)) = head.symmetry {
            body.puzzle = body.puzzle.clone().with_symmetry(symmetry);
        }
    }
    head.problems.sort_by_key(|problem| problem.span);
    let last_line = next.checked_sub(1).and_then(|last| lines.get(last));
    let end = last_line.map_or(text.len(), |line| line.next);
    let head = (head != Head::default()).then(|| Box::new(head));
    (
        Block { text: text[..end].into(), grids: grids.into(), head, context: before },
        lines.bytes_seen(),
    )
}

/// The same without building the block, if that is a line of 81 digits and dots: its puzzle, and
/// its length. The text must be all that is left to read.
#[inline]
pub fn read_plain_line(text: &str, context: &mut Context) -> Option<(ClassicLine, usize)> {
    let length = plain_block_length(text.as_bytes()).or_else(|| last_plain_length(text))?;
    context.pass_plain_lines().then(|| (plain_puzzle(text.as_bytes()), length))
}

fn read_rules(text: &str, head: &mut Head, body: &mut Body) {
    let Some(written) = &mut head.rules else { return };
    let report = written.read(text, body.shape(), &body.symbols);
    body.set_rules(body.puzzle.rules().and(&written.rules, body.shape()));
    if !report.problems.is_empty() && body.lack().is_none() {
        body.set_lack(Some(if report.lacks_regions { Lack::Regions } else { Lack::Rule }));
    }
    head.problems.extend(report.problems);
}

/// The block of a line that is known to be 81 digits and dots, with its line end.
pub(super) fn plain_block(line: &str, context: Context) -> Block {
    let grids = Box::new([one_line::plain_grid(line.as_bytes(), 0)]);
    Block { text: line.into(), grids, head: None, context }
}

/// The declarations that are in force below a block.
pub fn declared_after(block: &Block) -> Declarations {
    let mut context = block.context.clone();
    read_block(&block.text, &mut context);
    context.declared
}

/// The blocks of a whole text.
pub fn read_all(mut text: &str, mut context: Context) -> impl Iterator<Item = Block> {
    std::iter::from_fn(move || {
        let (block, _) = (!text.is_empty()).then(|| read_block(text, &mut context))?;
        text = &text[block.text.len()..];
        Some(block)
    })
}

struct Reader<'a, 'b> {
    lines: Lines<'a>,
    context: &'b mut Context,
    head: Head,
    /// The first line that is not yet part of the block.
    next: usize,
}

impl Reader<'_, '_> {
    fn read(&mut self) -> Option<Found> {
        let mut above = Directives::default();
        let found = self.read_to_grid(&mut above);
        if found.is_some() || above.is_recipe() {
            above.attach(&mut self.head);
        } else {
            above.orphan(&mut self.head);
        }
        let mut found = found?;
        if let [Written { body: Some(body), .. }] = &mut found.grids[..] {
            body.add_library_line(self.lines.source);
        }
        while let Some(body) = found.grids.first_mut().and_then(|grid| grid.body.as_mut())
            && let Some(next) = overlay::read(&mut self.lines, self.next, body)
        {
            self.next = next;
        }
        self.read_directives_below();
        Some(found)
    }

    /// `None` if the block ends without a grid.
    fn read_to_grid(&mut self, above: &mut Directives) -> Option<Found> {
        let mut announced = None;
        while let Some(line) = self.lines.get(self.next) {
            if line.kind == Kind::TooLong || self.context.in_long_line {
                self.skip_long_line(line);
                return None;
            }
            let awaits_grid = above.needs_grid() || self.head.name.is_some();
            if self.next > 0 && line.span.start() > if awaits_grid { HELD_TEXT } else { LOOSE_TEXT }
            {
                return None;
            }
            if let Some(grids) = grids_at(&mut self.lines, self.next, announced, self.context) {
                (self.next, *self.context) = (grids.next_line, grids.context);
                return Some(grids.found);
            }
            if let Some(directive) = Directive::on(line, self.context) {
                if above.has_steps() && directive.starts_recipe() {
                    return None;
                }
                above.add(directive, self.context);
            } else if line.kind != Kind::Comment {
                // Steps stand right above their grid, and a grid has one name.
                if above.needs_grid() || line.kind == Kind::Name && self.head.name.is_some() {
                    return None;
                }
                if let Some((map, next)) =
                    map::read(&mut self.lines, self.next, self.context, &mut self.head.problems)
                {
                    (self.head.map, self.next) = (Some(map), next);
                    return None;
                }
                if let Some(span) = line.name() {
                    self.head.name = Some(Name { text: span.of(line.source).into(), span });
                }
                if line.kind != Kind::Blank {
                    announced = rows::announced_shape(line);
                }
            }
            self.next += 1;
        }
        None
    }

    /// A line that is too long makes blocks of its own, one for each part.
    fn skip_long_line(&mut self, line: Line) {
        if self.next > 0 {
            return;
        }
        if !self.context.in_long_line {
            let first_character =
                Span::new(0, line.text().ceil_char_boundary(1)).shifted(line.span.start());
            self.head.problems.push(Flaw::LineTooLong.at(first_character));
        }
        (self.context.in_long_line, self.next) = (line.kind == Kind::TooLong, 1);
    }

    /// Takes the `@` lines right below the grid, unless they stand right above another.
    fn read_directives_below(&mut self) {
        let (mut below, mut context) = (Directives::default(), self.context.clone());
        let (mut index, mut next) = (self.next, self.next);
        let Some(start) = self.lines.get(index).map(|line| line.span.start()) else { return };
        while let Some(line) = self.lines.get(index) {
            let reach = if below.needs_grid() { HELD_TEXT } else { LOOSE_TEXT };
            if line.span.start() > start + reach {
                break;
            }
            let may_start_grid = below.needs_grid() || line.kind == Kind::Directive;
            if may_start_grid && grids_at(&mut self.lines, index, None, &context).is_some() {
                return;
            }
            match Directive::on(line, &context) {
                Some(directive) if directive.starts_recipe() => break,
                Some(directive) => {
                    below.add(directive, &mut context);
                    next = index + 1;
                }
                None if line.kind == Kind::Comment => {}
                None => break,
            }
            index += 1;
        }
        if below.needs_grid() {
            below.attach(&mut self.head);
            (self.next, *self.context) = (next, context);
        }
    }
}
