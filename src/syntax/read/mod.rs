//! The reader: takes one block off the front of a text.

mod body;
mod cut;
mod dialect;
mod directives;
mod frame;
mod gather;
mod lines;
mod lists;
mod map;
mod one_line;
mod rows;
mod token;

pub use lines::LINE_LIMIT;
pub(super) use one_line::plain_block_length;
pub use one_line::plain_empty;

use super::{Block, Code, Context, Head, Name, Problem, Span};
use crate::sudoku::Shape;
use body::Found;
use directives::{Directives, starts_recipe};
use lines::{Line, Lines};
use rows::Finding;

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
    if let Some(length) = plain_block_length(text.as_bytes()).filter(|_| context.pass_plain_lines())
    {
        let grids = Box::new([one_line::plain_grid(text.as_bytes(), 0)]);
        return (
            Block { text: text[..length].into(), grids, head: None, context: before },
            length + 1,
        );
    }
    let mut reader = Reader { lines: Lines::new(text), context, head: Head::default(), next: 0 };
    let Found { grids, problems } = reader.read().unwrap_or_default();
    let Reader { mut lines, mut head, next, .. } = reader;
    head.problems.extend(problems);
    head.problems.sort_by_key(|problem| problem.span);
    let end = next
        .checked_sub(1)
        .and_then(|last| lines.get_even_long(last))
        .map_or(text.len(), |line| line.next);
    let head = (head != Head::default()).then(|| Box::new(head));
    (Block { text: text[..end].into(), grids: grids.into(), head, context: before }, lines.seen())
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
        while let Some(body) = found.grids.first_mut().and_then(|grid| grid.body.as_mut())
            && let Some(next) = lists::overlay(&mut self.lines, self.next, body)
        {
            self.next = next;
        }
        self.read_directives_below();
        Some(found)
    }

    fn read_to_grid(&mut self, above: &mut Directives) -> Option<Found> {
        let text = self.lines.text;
        let mut announced = None;
        while let Some(line) = self.lines.get_even_long(self.next) {
            let holding = above.needs_grid() || self.head.name.is_some();
            if line.too_long || self.context.in_long_line {
                self.skip_long_line(line);
                return None;
            }
            if self.next > 0 && line.span.start() > if holding { HELD_TEXT } else { LOOSE_TEXT } {
                return None;
            }
            if let Some(span) = line.directive() {
                if above.has_steps() && starts_recipe(text, line) {
                    return None;
                }
                above.add(text, line, span, self.context);
            } else if let Some((found, next, context)) =
                self.grid_at(self.next, announced, self.context.clone())
            {
                (self.next, *self.context) = (next, context);
                return Some(found);
            } else if !line.is_comment_unless(usize::MAX) {
                if above.needs_grid() || (line.name().is_some() && self.head.name.is_some()) {
                    return None;
                }
                if let Some((map, next)) =
                    map::read(&mut self.lines, self.next, self.context, &mut self.head.problems)
                {
                    (self.head.map, self.next) = (Some(map), next);
                    return None;
                }
                if let Some(span) = line.name() {
                    self.head.name = Some(Name { text: span.of(text).into(), span });
                }
                if !line.is_blank() {
                    announced = frame::announced(line);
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
            let span = Span::new(0, line.text.ceil_char_boundary(1)).shifted(line.span.start());
            let message = "this line is longer than the limit of 1 MiB, and is not read".into();
            self.head.problems.push(Problem { code: Code::Limit, span, message });
        }
        (self.context.in_long_line, self.next) = (line.too_long, 1);
    }

    /// The grids that start at a line, the line after them, and the context there.
    fn grid_at(
        &mut self,
        index: usize,
        announced: Option<Shape>,
        mut context: Context,
    ) -> Option<(Found, usize, Context)> {
        let (text, line) = (self.lines.text, self.lines.get(index)?);
        if line.is_comment_unless(4) || line.text.is_empty() {
            return None;
        }
        // A word of 16 characters may be a row, unless it follows right after a 4×4 grid.
        let shortest = if context.listing == Some(4)
            && index == 0
            && line.text.bytes().all(|byte| byte <= b'4')
        {
            10
        } else {
            30
        };
        let mut found = one_line::plain(line, &context)
            .or_else(|| one_line::compact(text, line, shortest, &context));
        let counted_grids = context.counted_grids.saturating_sub(1);
        if found.is_none() && dialect::may_be_row(line, &context.declared) {
            match rows::read(&mut self.lines, index, announced, &context) {
                Finding::Grid { found, next_line, whole_below } => {
                    (context.listing, context.counted_grids) =
                        (None, counted_grids.max(whole_below as u8));
                    return Some((found, next_line, context));
                }
                Finding::Title => {
                    found = Some(
                        one_line::short_or_separated(text, line, &context)
                            .filter(|found| found.problems.is_empty())?,
                    );
                }
                Finding::NoGrid => {}
            }
        }
        context.counted_grids = 0;
        found = found.or_else(|| one_line::short_or_separated(text, line, &context));
        if let Some(found) = found {
            let size = found
                .grids
                .iter()
                .find_map(|grid| grid.body.as_ref())
                .map(|body| body.shape().size() as u8);
            context.listing = size.or(context.listing);
            return Some((found, index + 1, context));
        }
        let (found, next) = lists::cell_a_line(&mut self.lines, index, &context)
            .or_else(|| lists::not_a_grid(&mut self.lines, index, &context))?;
        context.listing = None;
        Some((found, next, context))
    }

    /// Takes the `@` lines right below the grid, unless they stand right above another.
    fn read_directives_below(&mut self) {
        let text = self.lines.text;
        let (mut below, mut context) = (Directives::default(), self.context.clone());
        let (mut index, mut next) = (self.next, self.next);
        let Some(start) = self.lines.get(index).map(|line| line.span.start()) else { return };
        while let Some(line) = self.lines.get(index) {
            let reach = if below.needs_grid() { HELD_TEXT } else { LOOSE_TEXT };
            if starts_recipe(text, line) || line.span.start() > start + reach {
                break;
            } else if let Some(span) = line.directive() {
                below.add(text, line, span, &mut context);
                next = index + 1;
            } else if below.needs_grid() && self.grid_at(index, None, context.clone()).is_some() {
                return;
            } else if !line.is_comment_unless(usize::MAX) {
                break;
            }
            index += 1;
        }
        if below.needs_grid() {
            below.attach(&mut self.head);
            (self.next, *self.context) = (next, context);
        }
    }
}
