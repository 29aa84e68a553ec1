//! Runs the program of `apply` on each grid, and puts together what is printed or written.

use super::Apply;
use super::runner::Runner;
use crate::analysis::program::{Outcome, Value, Waypoint};
use crate::cli::batches::{Piece, Placed};
use crate::cli::converted::{Converted, hash};
use crate::cli::error::Undone;
use crate::cli::export::Export;
use crate::features::write;
use crate::sudoku::ClassicLine;
use crate::syntax::render::{Layout, render};
use crate::syntax::rewrite::reread;
use crate::syntax::stream::PlainLines;
use crate::syntax::{Edit, Span, Step, apply_edits, lines, plain_empty};

pub struct Applier<'a> {
    pub command: &'a Apply,
    pub file: &'a str,
    pub runner: Runner<'a>,
    /// The position of the one grid to change.
    pub only: Option<usize>,
}

/// What the steps have made of one grid.
struct Done {
    outcome: Outcome,
    /// Those that write it in its own layout, unless it is to be converted.
    edits: Vec<Edit>,
}

impl Applier<'_> {
    pub fn apply(&self, piece: Piece, out: &mut Converted) {
        match piece {
            Piece::Plain { lines, .. } if self.is_plain_canonical() => {
                self.add_canonical_lines(&lines, out)
            }
            piece => piece.blocks().iter().for_each(|placed| self.add_block(placed, out)),
        }
    }

    /// Collectors run this one step over millions of lines, so it builds no blocks.
    fn is_plain_canonical(&self) -> bool {
        let Apply { to, write, trace, .. } = *self.command;
        // A conversion that is written must be checked, grid by grid.
        let keeps_lines = to.is_none() || (to == Some(Export::Text(Layout::Line)) && !write);
        keeps_lines
            && self.only.is_none()
            && !trace
            && self.runner.program.steps().eq([&Step::Canonical])
    }

    fn add_canonical_lines(&self, lines: &PlainLines, out: &mut Converted) {
        let mut text = Vec::with_capacity(lines.text.len());
        for (line, puzzle) in lines.lines().zip(lines.puzzles()) {
            let ClassicLine(values) = puzzle.canonical();
            let (cells, line_end) = line.split_at(values.len());
            let (empty, line_end) = match self.command.to {
                Some(_) => (b'.', &b"\n"[..]),
                None => (plain_empty(cells), line_end),
            };
            text.extend(values.map(|value| if value == 0 { empty } else { b'0' + value }));
            text.extend(line_end);
        }
        out.has_changes |= text != lines.text.as_bytes();
        out.add_text(&String::from_utf8_lossy(&text));
    }

    fn is_chosen(&self, placed: &Placed, grid: usize) -> bool {
        self.only.is_none_or(|only| only == placed.entries_before + grid + 1)
    }

    /// Whether the result is the whole file, and not just a trace or the chosen grid.
    fn gives_whole_file(&self) -> bool {
        self.command.write || (self.only.is_none() && !self.command.trace)
    }

    fn add_block(&self, placed: &Placed, out: &mut Converted) {
        let block = &placed.block;
        let is_involved =
            self.only.is_none() || (0..block.grids.len()).any(|grid| self.is_chosen(placed, grid));
        if is_involved {
            out.errors.extend(placed.unreadable(self.file));
        }
        let (mut values, mut edits) = (Vec::new(), Vec::new());
        for grid in 0..block.grids.len() {
            let is_chosen = self.is_chosen(placed, grid);
            let done = if is_chosen {
                self.run(placed, grid, out)
            } else {
                self.follow(placed, grid, out)
            };
            if is_chosen && !self.gives_whole_file() && !self.command.trace {
                self.add_alone(placed, grid, done.as_ref().map(|done| &done.outcome), out);
            }
            // A grid that is not done passes through as it is.
            values.push(match done {
                Some(done) => {
                    edits.extend(done.edits);
                    Some(done.outcome.value)
                }
                None => block.intact(grid).map(Value::from),
            });
        }
        match self.command.to {
            _ if !self.gives_whole_file() => {}
            Some(export) if is_involved || export.is_list() => {
                out.add_converted(placed, values, export)
            }
            Some(_) => {
                // A conversion is checked by reading the whole file back, so these count too.
                let hash_of =
                    |value: &Option<Value>| value.as_ref().map_or(0, |value| hash(value.grid()));
                out.hashes.extend(values.iter().map(hash_of));
                out.add_edited(block, &edits);
            }
            None => out.add_edited(block, &edits),
        }
    }

    /// For a grid that is not the chosen one, but must stay in step with it.
    fn follow(&self, placed: &Placed, grid: usize, out: &mut Converted) -> Option<Done> {
        let outcome = self.runner.follower(placed.entries_before + grid + 1)?;
        match write::grid(&placed.block, grid, outcome, placed.line_end) {
            Ok(edits) => Some(Done { outcome: outcome.clone(), edits }),
            Err(refusal) => {
                let offset = placed.block.grids[grid].span.start();
                out.errors.push(placed.complaint(self.file, offset, refusal));
                None
            }
        }
    }

    /// Runs the steps on a grid, and adds their messages and their trace.
    fn run(&self, placed: &Placed, grid: usize, out: &mut Converted) -> Option<Done> {
        let (start, offset) =
            (placed.block.intact(grid)?.into(), placed.block.grids[grid].span.start());
        let mut waypoints = Vec::new();
        let done = self.try_run(placed, grid, start, &mut waypoints);
        for Waypoint { caption, outcome, .. } in &waypoints {
            let shown = self.text_alone(placed, grid, outcome);
            let gap = if lines(&shown).count() > 1 { "\n" } else { "" };
            out.printed += &format!("# {caption}\n{shown}{gap}");
        }
        match &done {
            Ok(Done { outcome, .. }) => {
                let note = |report| format!("{}:{}: {report}", self.file, placed.line(offset));
                out.notes.extend(outcome.fill_report().map(note));
            }
            Err(undone) => out.errors.push(placed.complaint(self.file, offset, undone)),
        }
        done.ok()
    }

    fn try_run(
        &self,
        placed: &Placed,
        grid: usize,
        start: Value,
        waypoints: &mut Vec<Waypoint>,
    ) -> Result<Done, Undone> {
        let outcome =
            self.runner.run(placed, grid, start, self.command.trace.then_some(waypoints))?;
        let edits = match self.command.to {
            Some(_) => Vec::new(),
            None => write::grid(&placed.block, grid, &outcome, placed.line_end)?,
        };
        Ok(Done { outcome, edits })
    }

    /// Adds the chosen grid with nothing around it: its outcome, or else what it was.
    fn add_alone(
        &self,
        placed: &Placed,
        grid: usize,
        outcome: Option<&Outcome>,
        out: &mut Converted,
    ) {
        let block = &placed.block;
        let value = outcome
            .map(|outcome| outcome.value.clone())
            .or_else(|| block.intact(grid).map(Value::from));
        match (self.command.to, value, outcome) {
            (Some(export), Some(value), _) => out.add_listed(None, value, export),
            (_, _, Some(outcome)) => out.add_text(&self.text_alone(placed, grid, outcome)),
            (_, _, None) => out.add_text(&(block.text_of(grid) + placed.line_end)),
        }
    }

    /// The lines of an outcome, in the layout that is asked for or else in the grid's own.
    fn text_alone(&self, placed: &Placed, grid: usize, outcome: &Outcome) -> String {
        let rendered = |layout| render(outcome.value.grid(), &outcome.value.symbols, layout) + "\n";
        if let Some(Export::Text(layout)) = self.command.to {
            return rendered(layout);
        }
        match in_own_layout(placed, grid, outcome) {
            Some(text) => text + placed.line_end,
            None => rendered(Layout::Framed),
        }
    }
}

fn in_own_layout(placed: &Placed, grid: usize, outcome: &Outcome) -> Option<String> {
    let (text, span) = (&*placed.block.text, placed.block.grids[grid].span);
    let mut edits = write::grid(&placed.block, grid, outcome, placed.line_end).ok()?;
    // Tables of notes below the grid are no part of it.
    edits.retain(|edit| edit.span.start() <= span.whole_lines(text).end());
    if placed.block.is_side_by_side() {
        return Some(reread(&placed.block, &edits).text_of(grid));
    }
    let old = edits.iter().map(|edit| edit.span).fold(span, Span::cover);
    let edited = apply_edits(text, &edits);
    let length_after = text.len() - old.end();
    Some(edited[old.start()..edited.len() - length_after].to_owned())
}
