//! `apply`: runs steps on the grids of a file.

use super::convert::{Converted, Target};
use super::input::{Input, Piece, Placed, Reading};
use super::pass::{Mode, Pass};
use super::pipeline::Threads;
use super::references::Excerpt;
use super::{Result, Status, Stop};
use crate::analysis::files;
use crate::analysis::program::{Outcome, Program, Stage, Value};
use crate::features::change;
use crate::sudoku::{Budget, canonical};
use crate::syntax::render::{Layout, render};
use crate::syntax::stream::PlainLines;
use crate::syntax::{self, Reference, Span, Step, apply_edits, quoted, steps};
use std::path::{Path, PathBuf};

/// Print a file with steps applied to its grids
#[derive(clap::Args)]
#[command(after_help = "\
Steps, separated by `;`:
  normalize [row|column|section N [to DIGITS]]   swap digits A B   relabel DIGITS   add REF
  swap rows|columns|bands|stacks A B   bands P Q R   stacks P Q R   rows P Q R   columns P Q R
  transpose   rotate 90|180|270   mirror left-right|top-bottom|antidiagonal
  fill [cells|sections]   solve   minimize   from REF   map REF   canonical   shuffle SEED

Examples:
  sudoku-ls apply 'normalize row 1' a.sudoku
  sudoku-ls apply 'add b.sudoku#B; transpose' a.sudoku --grid A --write
  sudoku-ls apply canonical --to line < puzzles.txt")]
pub struct Apply {
    /// The steps, separated by `;` or newlines
    steps: String,
    /// The file [default: standard input]
    file: Option<PathBuf>,
    /// Change and print only the grid with this name or position
    #[arg(long, value_name = "REF")]
    grid: Option<String>,
    /// Convert to this layout
    #[arg(long, value_name = "LAYOUT", value_parser = Target::parser(), ignore_case = true)]
    to: Option<Target>,
    /// Replace the file, unless a step fails
    #[arg(long)]
    write: bool,
    /// Print each grid on the way, under a line that names its step
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

struct Run<'a> {
    command: &'a Apply,
    file: &'a str,
    program: Program,
    /// The position of the one grid to change.
    only: Option<usize>,
}

impl Apply {
    pub(super) fn run(&self) -> Result {
        let steps = steps::parse(&self.steps).map_err(|error| Stop::unusable(error.to_string()))?;
        if self.trace && self.to == Some(Target::Svg) {
            return Err(Stop::unusable("--trace prints text, so it can't be used with --to svg"));
        }
        let parse_grid = |grid: &String| {
            syntax::Target::parse(grid.trim_start_matches('#')).ok_or_else(|| {
                Stop::unusable(format!("--grid takes a name or a position, not {}", quoted(grid)))
            })
        };
        let chosen = self.grid.as_ref().map(parse_grid).transpose()?.map(Reference::to);
        let mut input = Input::open(self.file.as_deref(), &self.reading)?;
        let references =
            || steps.iter().filter_map(Step::reference).map(|(reference, _)| reference);
        let Excerpt { mut workspace, id, .. } =
            Excerpt::read(&mut input, references().chain(&chosen), false)?;
        let place = chosen
            .as_ref()
            .map(|chosen| {
                workspace
                    .resolve_in(id, None, chosen, false)
                    .map_err(|fault| Stop::unusable(format!("{}: {fault}", input.name)))
            })
            .transpose()?;
        let only = place.map(|place| workspace.entry(place));
        if only.as_ref().is_some_and(|entry| entry.block.grids.is_empty()) {
            return Err(Stop::finding(format!(
                "{}: no grid is written at {}",
                input.name,
                quoted(self.grid.as_deref().unwrap_or_default())
            )));
        }
        let mode = if self.write { Mode::Write } else { Mode::Print };
        let pass =
            Pass { input: &input, target: self.to, mode, threads: self.threads, needs_grids: true };
        let program = workspace.program(id, Some(Path::new("")), &steps, Budget::FULL);
        let unopened = || {
            references()
                .filter_map(|reference| reference.path.as_ref())
                .any(|path| files::read(Path::new(path)).is_err())
        };
        let (program, status) = match program {
            Ok(program) => (program, Status::Success),
            Err(fault) if unopened() => return Err(Stop::unusable(fault)),
            Err(fault) if self.write => return Err(Stop::finding(fault)),
            // Without steps, the grids pass through unchanged.
            Err(fault) => (Program::default(), Stop::finding(fault).report()?),
        };
        let run = Run {
            command: self,
            file: &input.name,
            program,
            only: only.map(|entry| entry.position),
        };
        Ok(pass.run(|piece, out| run.piece(piece, out))?.0.max(status))
    }
}

impl Run<'_> {
    fn piece(&self, piece: Piece, out: &mut Converted) {
        let Apply { to, write, trace, .. } = *self.command;
        let is_plain = self.only.is_none()
            && !trace
            && (to.is_none() || (to == Some(Target::Text(Layout::Line)) && !write));
        match piece {
            Piece::Plain { lines, .. }
                if is_plain && matches!(self.program.0[..], [(Step::Canonical, _)]) =>
            {
                self.canonical_lines(&lines, out)
            }
            piece => piece.blocks().iter().for_each(|placed| self.block(placed, out)),
        }
    }

    /// Collectors run this one step over millions of lines, so it builds no blocks.
    fn canonical_lines(&self, lines: &PlainLines, out: &mut Converted) {
        let mut text = Vec::with_capacity(lines.text.len());
        for (line, values) in lines.lines().zip(lines.values()) {
            let (empty, end) = if self.command.to.is_some() {
                (b'.', &b"\n"[..])
            } else {
                (syntax::plain_empty(&line[..81]), &line[81..])
            };
            text.extend(
                canonical::classic(&values)
                    .map(|value| if value == 0 { empty } else { b'0' + value }),
            );
            text.extend(end);
        }
        out.has_changes |= text != lines.text.as_bytes();
        out.text(&String::from_utf8_lossy(&text));
    }

    fn block(&self, placed: &Placed, out: &mut Converted) {
        let (block, Apply { to, write, trace, .. }) = (&placed.block, self.command);
        let is_chosen =
            |grid: usize| self.only.is_none_or(|only| only == placed.entries_before + grid + 1);
        let is_involved = self.only.is_none() || (0..block.grids.len()).any(is_chosen);
        let keeps_rest = *write || (self.only.is_none() && !trace);
        if is_involved {
            out.errors.extend(placed.unreadable(self.file));
        }
        let (mut values, mut edits) = (Vec::new(), Vec::new());
        for (grid, written) in block.grids.iter().enumerate() {
            let mut stages = Vec::new();
            let start = block.intact(grid).map(Value::from);
            let run = |start| {
                let outcome = self
                    .program
                    .trace(start, Budget::FULL, trace.then_some(&mut stages))
                    .map_err(|failure| failure.message)?;
                let edits = if to.is_none() {
                    change::write(block, grid, &outcome, placed.line_end)?
                } else {
                    Vec::new()
                };
                Ok::<_, String>((outcome, edits))
            };
            let result = start.clone().filter(|_| is_chosen(grid)).map(run).transpose();
            let done = result.unwrap_or_else(|fault| {
                out.errors.push(placed.complaint(self.file, written.span.start(), &fault));
                None
            });
            if let Some(report) = done.as_ref().and_then(|(outcome, _)| outcome.fill_report()) {
                out.notes.push(format!(
                    "{}:{}: {report}",
                    self.file,
                    placed.position(written.span.start()).0
                ));
            }
            for Stage { caption, outcome, .. } in &stages {
                let shown = self.alone(placed, grid, Some(outcome));
                out.printed += &format!(
                    "# {caption}\n{shown}{}",
                    if syntax::lines(&shown).count() > 1 { "\n" } else { "" }
                );
            }
            let (outcome, own_edits) = done.unzip();
            let value = outcome.as_ref().map(|outcome| outcome.value.clone()).or(start);
            match (to, &value) {
                _ if keeps_rest || *trace || !is_chosen(grid) => {}
                (Some(target), Some(value)) => out.listed(None, value.clone(), *target),
                _ => out.text(&self.alone(placed, grid, outcome.as_ref())),
            }
            edits.extend(own_edits.into_iter().flatten());
            values.push(value);
        }
        match to.filter(|target| is_involved || target.in_place().is_none()) {
            _ if !keeps_rest => {}
            Some(target) => out.converted(placed, values, target),
            None => out.edited(block, &apply_edits(&block.text, &edits)),
        }
    }

    /// The lines of one grid, after any outcome, and nothing around them.
    fn alone(&self, placed: &Placed, grid: usize, outcome: Option<&Outcome>) -> String {
        let (block, span) = (&placed.block, placed.block.grids[grid].span);
        let own_layout = |outcome| {
            let edits = change::write(block, grid, outcome, placed.line_end).ok()?;
            let is_inside = |edit: &syntax::Edit| {
                edit.span.start() <= span.end()
                    || span.whole_lines(&block.text).touches(edit.span.start())
            };
            let edits: Vec<_> = edits.into_iter().filter(is_inside).collect();
            let whole = edits.iter().map(|edit| edit.span).fold(span, Span::cover);
            let edited = apply_edits(&block.text, &edits);
            Some(edited[whole.start()..edited.len() - (block.text.len() - whole.end())].to_owned())
        };
        let rendered = |outcome: &Outcome, layout| {
            render(&outcome.value.grid, &outcome.value.symbols, layout) + "\n"
        };
        match (outcome, self.command.to) {
            (None, _) => span.of(&block.text).to_owned() + placed.line_end,
            (Some(outcome), Some(Target::Text(layout))) => rendered(outcome, layout),
            (Some(outcome), _) => own_layout(outcome)
                .map_or_else(|| rendered(outcome, Layout::Framed), |text| text + placed.line_end),
        }
    }
}
