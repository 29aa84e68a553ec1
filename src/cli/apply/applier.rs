//! Runs the program of `apply` on each grid, and puts together what is printed or written.

use super::Apply;
use super::runner::Runner;
use crate::analysis::program::{Outcome, Value, Waypoint};
use crate::cli::batches::Piece;
use crate::cli::converted::{Converted, rule_lines, unread_rules};
use crate::cli::placed::Placed;

use crate::cli::export::Export;
use crate::features::{phrases, write};
use crate::sudoku::ClassicLine;
use crate::syntax::render::{Layout, render_puzzle};
use crate::syntax::rewrite::{draft, reread};
use crate::syntax::stream::PlainLines;
use crate::syntax::{Edit, Span, Step, apply_edits, lines, plain_empty};

pub struct Applier<'a> {
    pub command: &'a Apply,
    pub file: &'a str,
    pub runner: Runner<'a>,
    /// The position of the one grid to change.
    pub only: Option<usize>,
}

impl Applier<'_> {
    pub fn apply(&self, piece: Piece, out: &mut Converted) {
        match piece {
            Piece::Plain { lines, lines_before, .. } if self.is_plain_canonical() => {
                self.add_canonical_lines(&lines, lines_before, out)
            }
            piece => piece.blocks().iter().for_each(|placed| self.add_block(placed, out)),
        }
    }

    /// Collectors run this one step over millions of lines, so it builds no blocks.
    fn is_plain_canonical(&self) -> bool {
        let Apply { to, write, trace, .. } = *self.command;
        // A list that replaces its file gets that file's line ends, which takes the long way.
        let keeps_lines = to.is_none() || (to == Some(Export::Text(Layout::Line)) && !write);
        keeps_lines
            && self.only.is_none()
            && !trace
            && self.runner.program.steps().eq([&Step::Canonical])
    }

    fn add_canonical_lines(&self, lines: &PlainLines, lines_before: usize, out: &mut Converted) {
        let mut text = Vec::with_capacity(lines.text.len());
        for (index, (line, puzzle)) in lines.lines().zip(lines.puzzles()).enumerate() {
            let ClassicLine(values) = puzzle.canonical();
            if let Some(audit) = &mut out.audit {
                audit.expect_bare_grid(ClassicLine(values).into(), lines_before + index + 1);
            }
            let (cells, line_end) = line.split_at(values.len());
            let (empty, line_end) = match self.command.to {
                Some(_) => (b'.', &b"\n"[..]),
                None => (plain_empty(cells), line_end),
            };
            text.extend(values.map(|value| if value == 0 { empty } else { b'0' + value }));
            text.extend(line_end);
        }
        out.has_changes |= text != lines.text.as_bytes();
        out.add_text(str::from_utf8(&text).expect("digits, dots and line ends are ASCII"));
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
        // A grid without an outcome passes through as it is.
        let mut outcomes: Vec<Option<Outcome>> = Vec::new();
        for grid in 0..block.grids.len() {
            if !self.is_chosen(placed, grid) {
                outcomes.push(self.runner.follower(placed.entries_before + grid + 1).cloned());
                continue;
            }
            outcomes.push(self.run(placed, grid, out));
        }
        let export = self.command.to.filter(|export| is_involved || export.is_list());
        let mut edits = Vec::new();
        if export.is_none() {
            edits = self.edits(placed, &mut outcomes, out);
        }
        let value = |grid: usize| match &outcomes[grid] {
            Some(outcome) => Some(outcome.value.clone()),
            None => block.intact(grid).map(Value::from),
        };
        if !self.gives_whole_file() {
            let chosen = (0..block.grids.len()).find(|&grid| self.is_chosen(placed, grid));
            if let Some(grid) = chosen
                && !self.command.trace
            {
                self.add_alone(placed, grid, outcomes[grid].as_ref(), out);
            }
        } else if let Some(export) = export {
            out.add_converted(placed, (0..block.grids.len()).map(value).collect(), export);
        } else {
            let new_grid = |grid: usize| Some(&outcomes.get(grid)?.as_ref()?.value.puzzle);
            out.add_edited(placed, &edits, new_grid);
        }
    }

    /// Those that write the outcomes in the block's own layout. If there are none such, the
    /// outcomes are dropped.
    fn edits(
        &self,
        placed: &Placed,
        outcomes: &mut [Option<Outcome>],
        out: &mut Converted,
    ) -> Vec<Edit> {
        let numbered = outcomes.iter().enumerate();
        let done: Vec<_> =
            numbered.filter_map(|(grid, outcome)| Some((grid, outcome.as_ref()?))).collect();
        let Some(&(first, _)) = done.first() else { return Vec::new() };
        write::grids(&placed.block, &done, placed.line_end).unwrap_or_else(|refusal| {
            let offset = placed.block.grids[first].span.start();
            out.errors.push(placed.complaint(self.file, offset, refusal));
            outcomes.fill(None);
            Vec::new()
        })
    }

    /// Runs the steps on a grid, and adds their messages and their trace.
    fn run(&self, placed: &Placed, grid: usize, out: &mut Converted) -> Option<Outcome> {
        let (start, offset) =
            (placed.block.intact(grid)?.into(), placed.block.grids[grid].span.start());
        let mut waypoints = Vec::new();
        let done =
            self.runner.run(placed, grid, start, self.command.trace.then_some(&mut waypoints));
        for Waypoint { caption, outcome, .. } in &waypoints {
            let shown = self.text_alone(placed, grid, outcome);
            let gap = if lines(&shown).count() > 1 { "\n" } else { "" };
            out.printed += &format!("# {caption}\n{shown}{gap}");
        }
        match &done {
            Ok(outcome) => {
                let note = |report| format!("{}:{}: {report}", self.file, placed.line(offset));
                out.notes.extend(phrases::reports(outcome).into_iter().map(note));
            }
            Err(undone) => out.errors.push(placed.complaint(self.file, offset, undone)),
        }
        done.ok()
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
            (Some(export), Some(value), _) => out.add_listed(placed, grid, None, value, export),
            (_, _, Some(outcome)) => out.add_text(&self.text_alone(placed, grid, outcome)),
            (_, _, None) => {
                let rules = unread_rules(block, grid).replace('\n', placed.line_end);
                out.add_text(&(rules + &block.text_of(grid) + placed.line_end));
            }
        }
    }

    /// The rules and rows of an outcome, in the layout that is asked for or else in the grid's own.
    fn text_alone(&self, placed: &Placed, grid: usize, outcome: &Outcome) -> String {
        let value = &outcome.value;
        let rules = |layout| rule_lines(placed, grid, value, layout);
        let rendered =
            |layout| rules(layout) + &render_puzzle(&value.puzzle, &value.symbols, layout) + "\n";
        if let Some(Export::Text(layout)) = self.command.to {
            return rendered(layout);
        }
        match in_own_layout(placed, grid, outcome) {
            Some(text) => {
                rules(Layout::Framed).replace('\n', placed.line_end) + &text + placed.line_end
            }
            None => rendered(Layout::Framed),
        }
    }
}

/// The text of one grid, without what stands around it.
fn in_own_layout(placed: &Placed, grid: usize, outcome: &Outcome) -> Option<String> {
    let block = &placed.block;
    let span = block.grids[grid].span;
    if block.web_link().is_some() {
        return None;
    }
    if block.is_side_by_side() {
        let edits = write::grids(block, &[(grid, outcome)], placed.line_end).ok()?;
        let written = reread(block, &edits);
        return written.is_side_by_side().then(|| written.text_of(grid));
    }
    let mut edits;
    if block.grids.len() > 1 {
        // The line may have thousands, and reading it back for each would take too long.
        edits = draft(block, &write::new_grid(grid, outcome)).ok()?;
    } else {
        edits = write::grids(block, &[(grid, outcome)], placed.line_end).ok()?;
        // Its rule lines and the tables of notes below it are no part of it.
        let lines = span.whole_lines(&block.text);
        let adds_rules = |edit: &Edit| edit.span.is_empty() && edit.text.starts_with('@');
        edits.retain(|edit| lines.touches(edit.span.start()) && !adds_rules(edit));
    }
    let old = edits.iter().map(|edit| edit.span).fold(span, Span::cover);
    let within: Vec<Edit> = edits.into_iter().map(|edit| edit.within(old.start())).collect();
    Some(apply_edits(old.of(&block.text), &within))
}
