//! `check`: the diagnostics of files and folders.

use super::convert::Converted;
use super::input::{self, Batches, Input, Piece, Placed, Reading};
use super::output::Stdout;
use super::pass::{Mode, Pass};
use super::pipeline::{Progress, Threads};
use super::references::Excerpt;
use super::report::Format;
use super::seen::Seen;
use super::{Result, Status, Stop, say};
use crate::analysis::Links;
use crate::analysis::facts::{Class, Condition, Question, Solved, may_be_duplicate};
use crate::features::change;
use crate::features::diagnostics::{self, Diagnostic, Earlier, Surroundings};
use crate::features::settings::Settings;
use crate::sudoku::Budget;
use crate::syntax::{Code, Severity, Span, apply_edits, counted, lines};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Report conflicts, unreadable text, and puzzles without exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
In folders it reads .sudoku, .sdk, .sdm and .sdx files, and respects .gitignore.
The exit status is 1 on any error or warning.

Examples:
  sudoku-ls check
  sudoku-ls check --format short a.sudoku puzzles/
  sudoku-ls check --fix recipes.sudoku")]
pub struct Check {
    /// Files or folders; `-` is standard input [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print diagnostics
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    /// Recompute stale recipes first, in the files
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

/// What all the batches of one file share.
struct File {
    name: String,
    settings: Arc<Settings>,
    /// By the number of lines before their block.
    links: HashMap<usize, Arc<Links>>,
}

enum Item<T> {
    Batch(Arc<File>, T, u64),
    /// The last batch of a file has passed.
    End(Arc<File>),
    Failed(Stop),
}

#[derive(Default)]
struct Facts {
    condition: Condition,
    solved: Option<Solved>,
    class: Option<Class>,
}

struct Checked<'a> {
    links: Option<&'a Links>,
    facts: &'a [Facts],
    /// The lines of the earlier name, and of each grid's original, with whether it is the same.
    name_line: Option<usize>,
    originals: Vec<Option<(usize, bool)>>,
}

impl Surroundings for Checked<'_> {
    fn links(&self) -> Option<&Links> {
        self.links
    }

    fn earlier_name(&self) -> Option<Earlier> {
        self.name_line.map(|line| Earlier {
            label: format!("line {line}"),
            span: None,
            is_same: true,
        })
    }

    fn condition(&self, grid: usize) -> Condition {
        self.facts[grid].condition
    }

    fn solved(&self, grid: usize) -> Option<&Solved> {
        self.facts[grid].solved.as_ref()
    }

    fn original(&self, grid: usize) -> Option<Earlier> {
        self.originals[grid].map(|(line, is_same)| Earlier {
            label: format!("the grid on line {line}"),
            span: None,
            is_same,
        })
    }
}

/// The part of checking that needs nothing from the rest of the file.
fn examine(file: &File, pieces: Vec<Piece>) -> Vec<(Placed, Vec<Facts>)> {
    let is_on = |code| file.settings.severity(code) != Severity::Off;
    let blocks: Vec<Placed> = pieces.into_iter().flat_map(Piece::blocks).collect();
    let (mut all_facts, mut questions) = (Vec::new(), Vec::new());
    for Placed { block, lines_before, .. } in &blocks {
        let facts = (0..block.grids.len()).map(|index| {
            let Some(grid) = block.intact(index).map(|body| &body.grid) else {
                return Facts::default();
            };
            let condition = Condition::of(block, index);
            let givens = file
                .links
                .get(lines_before)
                .filter(|_| index == 0)
                .and_then(|links| links.givens());
            questions.extend(condition.needs_search(block, index).then_some(Question {
                grid,
                givens,
                redundancy: is_on(Code::RedundantClue),
            }));
            Facts {
                condition,
                solved: None,
                class: (is_on(Code::DuplicateGrid) && may_be_duplicate(block, index))
                    .then(|| Class::of(grid, condition)),
            }
        });
        all_facts.push(facts.collect::<Vec<_>>());
    }
    let mut answers = Solved::of_all(&questions, Budget::FULL).into_iter();
    for (placed, facts) in blocks.iter().zip(&mut all_facts) {
        for (index, facts) in facts.iter_mut().enumerate() {
            if facts.condition.needs_search(&placed.block, index) {
                facts.solved = answers.next();
            }
        }
    }
    blocks.into_iter().zip(all_facts).collect()
}

/// Prints the diagnostics of the files, in order.
struct Reporter {
    format: Format,
    out: Stdout,
    in_colour: bool,
    progress: Progress,
    seen: Seen,
    /// The file's first text, for as long as it has had no grid.
    gridless: Option<Option<(Placed, Span)>>,
    counts: [usize; Severity::ALL.len()],
    files: usize,
    grids: usize,
    bytes: u64,
    status: Status,
}

impl Reporter {
    fn print(&mut self, diagnostic: &Diagnostic, placed: &Placed, file: &File) -> Result<()> {
        self.counts[diagnostic.severity as usize] += 1;
        self.status = self.status.max(Status::success_if(diagnostic.severity > Severity::Warning));
        let text = self.format.write(diagnostic, placed, &file.name, self.in_colour);
        self.progress.around(self.out.is_terminal, || self.out.write(text.as_bytes()))
    }

    fn block(&mut self, file: &File, placed: Placed, facts: &[Facts]) -> Result<()> {
        let (block, line_of) = (&placed.block, |span: Span| placed.position(span.start()).0);
        let name_line = block
            .head()
            .name
            .as_ref()
            .and_then(|name| self.seen.name(&name.text, line_of(name.span)));
        let original = |(index, facts): (usize, &Facts)| {
            self.seen.grid(facts.class?, &block.body(index)?.grid, line_of(block.grids[index].span))
        };
        let originals = facts.iter().enumerate().map(original).collect();
        let checked = Checked {
            links: file.links.get(&placed.lines_before).map(|links| &**links),
            facts,
            name_line,
            originals,
        };
        for diagnostic in diagnostics::of_block(block, 0, &checked, &file.settings) {
            self.print(&diagnostic, &placed, file)?;
        }
        self.grids += block.grids.len();
        if block.entry_count() > 0 || block.head().map.is_some() || block.is_past_limit() {
            self.gridless = None;
        } else if let Some(first @ None) = &mut self.gridless {
            let text = lines(&block.text)
                .map(|(line, _)| line)
                .find(|line| !line.of(&block.text).trim().is_empty());
            *first = text.map(|line| (placed, line));
        }
        Ok(())
    }

    fn end_of(&mut self, file: &File) -> Result<()> {
        (self.seen, self.files) = (Seen::default(), self.files + 1);
        let severity = file.settings.severity(Code::NoGrid);
        let Some((placed, span)) =
            self.gridless.replace(None).flatten().filter(|_| severity != Severity::Off)
        else {
            return Ok(());
        };
        let message = "this file has text, but no grid was found in it".into();
        self.print(
            &Diagnostic { code: Code::NoGrid, severity, span, message, related: Vec::new() },
            &placed,
            file,
        )
    }

    fn summary(&self) -> String {
        let nouns = ["error", "warning", "note", "hint"];
        let found: Vec<String> = self
            .counts
            .iter()
            .zip(nouns)
            .filter(|(count, _)| **count > 0)
            .map(|(&count, noun)| counted(count, noun))
            .collect();
        let found = if found.is_empty() { "nothing to report".into() } else { found.join(", ") };
        format!(
            "Checked {} in {}: {found}",
            counted(self.grids, "grid"),
            counted(self.files, "file")
        )
    }
}

impl Check {
    pub(super) fn run(&self) -> Result {
        let here = [PathBuf::from(".")];
        let paths: Vec<Result<PathBuf>> =
            input::expand(if self.paths.is_empty() { &here } else { &self.paths }).collect();
        let total = paths.iter().flatten().map(|path| Some(path.metadata().ok()?.len())).sum();
        let out = Stdout::new();
        let in_colour = out.is_terminal
            && anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        let (progress, seen, status) = (Progress::new(total), Seen::default(), Status::Success);
        let mut reporter = Reporter {
            format: self.format,
            out,
            in_colour,
            progress,
            seen,
            gridless: Some(None),
            counts: [0; 5],
            files: 0,
            grids: 0,
            bytes: 0,
            status,
        };
        let (mut paths, mut settings) = (paths.into_iter(), HashMap::new());
        let mut current: Option<(Arc<File>, Batches)> = None;
        let source = |size| {
            let (file, batches) = match &mut current {
                Some(current) => current,
                None => match paths.next().map(|path| self.open(&path?, &mut settings)) {
                    None => return Ok(None),
                    Some(Err(stop)) => return Ok(Some(Item::Failed(stop))),
                    Some(Ok(opened)) => current.insert(opened),
                },
            };
            let (file, before) = (file.clone(), batches.bytes);
            let item = match batches.next(size) {
                Ok(Some(pieces)) => {
                    return Ok(Some(Item::Batch(file, pieces, batches.bytes - before)));
                }
                Ok(None) => Item::End(file),
                Err(stop) => Item::Failed(stop),
            };
            current = None;
            Ok(Some(item))
        };
        let work = |item| match item {
            Item::Batch(file, pieces, bytes) => {
                Item::Batch(file.clone(), examine(&file, pieces), bytes)
            }
            Item::End(file) => Item::End(file),
            Item::Failed(stop) => Item::Failed(stop),
        };
        self.threads.run(8, source, work, |item| {
            match item {
                Item::Batch(file, blocks, bytes) => {
                    blocks
                        .into_iter()
                        .try_for_each(|(placed, facts)| reporter.block(&file, placed, &facts))?;
                    reporter.bytes += bytes;
                    reporter.progress.show(reporter.bytes, reporter.grids);
                }
                Item::End(file) => reporter.end_of(&file)?,
                Item::Failed(stop) => {
                    (reporter.seen, reporter.gridless) = (Seen::default(), Some(None));
                    reporter.status =
                        reporter.status.max(reporter.progress.around(true, || stop.report())?);
                }
            }
            Ok(true)
        })?;
        reporter.out.flush()?;
        if matches!(self.format, Format::Text) {
            reporter.progress.around(true, || say(&reporter.summary()));
        }
        Ok(reporter.status)
    }

    fn open(
        &self,
        path: &Path,
        known: &mut HashMap<PathBuf, Arc<Settings>>,
    ) -> Result<(Arc<File>, Batches)> {
        let mut input = Input::open(Some(path), &self.reading)?;
        let folder =
            input.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(".");
        let settings = match known.get(&folder) {
            Some(settings) => settings.clone(),
            None => match Settings::for_folder(&folder) {
                (_, complaints) if !complaints.is_empty() => {
                    return Err(Stop::unusable(complaints.join("\nerror: ")));
                }
                (settings, _) => known.entry(folder).or_insert(Arc::new(settings)).clone(),
            },
        };
        let mut links = Excerpt::read(&mut input, [], true)?.links();
        if self.fix
            && links.values().any(|links| links.recipe().is_some())
            && self.recompute(&input, &links, &settings)?
        {
            input = Input::open(Some(path), &self.reading)?;
            links = Excerpt::read(&mut input, [], true)?.links();
        }
        Ok((Arc::new(File { name: input.name.clone(), settings, links }), input.batches()?))
    }

    /// Says whether the file changed. A recipe that can't be written stays stale, and is reported so.
    fn recompute(
        &self,
        input: &Input,
        links: &HashMap<usize, Arc<Links>>,
        settings: &Settings,
    ) -> Result<bool> {
        let recompute = |piece: Piece, out: &mut Converted| match piece {
            Piece::Block(Placed { block, lines_before, line_end, .. }) => {
                let edits = links.get(&lines_before).and_then(|links| {
                    change::recompute(&block, links, settings.layout, line_end).ok()
                });
                out.edited(&block, &apply_edits(&block.text, &edits.unwrap_or_default()));
            }
            plain => out.text(plain.text()),
        };
        let (_, has_changed) = Pass {
            input,
            target: None,
            mode: Mode::Write,
            threads: self.threads,
            needs_grids: false,
        }
        .run(recompute)?;
        if has_changed {
            say(&format!("Recomputed the stale grids of {}", input.name));
        }
        Ok(has_changed)
    }
}
