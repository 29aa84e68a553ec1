//! Prints the diagnostics of examined blocks, in the order of the files.

use super::files::{File, Item};
use super::format::Format;
use super::seen::Seen;
use crate::analysis::Links;
use crate::analysis::facts::Facts;
use crate::cli::error::{Error, Result, Status};
use crate::cli::output::{self, Stdout, say};
use crate::cli::placed::Placed;
use crate::cli::progress::Progress;
use crate::features::diagnostics::{self, Diagnostic, Earlier, Surroundings};
use crate::syntax::{Code, Severity, Span, counted, lines};

/// What the summary calls each severity that is on.
const NOUNS: [&str; 4] = ["error", "warning", "note", "hint"];

/// A block with the facts of its grids.
pub struct Examined {
    pub placed: Placed,
    pub facts: Box<[Facts]>,
}

pub struct Reporter {
    format: Format,
    out: Stdout,
    in_colour: bool,
    /// Whether files are being fixed, which goes on when the reader of the output has had enough.
    is_fixing: bool,
    progress: Progress,
    this_file: FileSoFar,
    totals: Totals,
    status: Status,
}

#[derive(Default)]
struct FileSoFar {
    seen: Seen,
    /// Whether it has had a grid, or something else that explains its text.
    has_content: bool,
    /// Until then, its first line that isn't blank.
    first_text: Option<(Placed, Span)>,
}

#[derive(Default)]
struct Totals {
    by_severity: [usize; NOUNS.len()],
    files: usize,
    grids: usize,
    bytes: u64,
}

impl Reporter {
    pub fn new(format: Format, is_fixing: bool, total_bytes: Option<u64>) -> Self {
        let out = Stdout::new();
        let allows_colour =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Self {
            format,
            is_fixing,
            in_colour: out.is_terminal && allows_colour,
            out,
            progress: Progress::new(total_bytes),
            this_file: FileSoFar::default(),
            totals: Totals::default(),
            status: Status::Success,
        }
    }

    pub fn take(&mut self, item: Item<Vec<Examined>>) -> Result<()> {
        match item {
            Item::Batch { file, content, bytes } => {
                for examined in content {
                    self.report_block(&file, examined)?;
                }
                self.totals.bytes += bytes;
                self.progress.show(self.totals.bytes, self.totals.grids);
            }
            Item::End(file) => self.end_file(&file)?,
            Item::Failed(error) => {
                self.this_file = FileSoFar::default();
                self.status =
                    self.status.max(self.progress.around(true, || output::report(error))?);
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result {
        self.out.flush()?;
        if matches!(self.format, Format::Text) {
            self.progress.around(true, || say(&self.totals.summary()));
        }
        Ok(self.status)
    }

    fn report_block(&mut self, file: &File, Examined { placed, facts }: Examined) -> Result<()> {
        let (block, seen) = (&placed.block, &mut self.this_file.seen);
        let name = block.head().name.as_ref();
        let earlier_name =
            name.and_then(|name| seen.name(&name.text, placed.line(name.span.start())));
        let original = |(grid, facts): (usize, &Facts)| {
            seen.grid(
                facts.class?,
                block.body(grid)?.grid(),
                placed.line(block.grids[grid].span.start()),
            )
        };
        let around = InFile {
            links: file.links.get(&placed.lines_before).map(|links| &**links),
            facts: &facts,
            earlier_name,
            originals: facts.iter().enumerate().map(original).collect(),
        };
        for diagnostic in diagnostics::of_block(block, 0, &around, &file.settings) {
            self.print(&diagnostic, &placed, file)?;
        }
        self.totals.grids += block.grids.len();
        self.this_file.note_content(placed);
        Ok(())
    }

    fn end_file(&mut self, file: &File) -> Result<()> {
        self.totals.files += 1;
        let FileSoFar { has_content, first_text, .. } = std::mem::take(&mut self.this_file);
        match first_text {
            Some((placed, line)) if !has_content && file.settings.is_on(Code::NoGrid) => {
                let message = "this file has text, but no grid was found in it".into();
                let severity = file.settings.severity(Code::NoGrid);
                self.print(&Diagnostic::new(Code::NoGrid, severity, line, message), &placed, file)
            }
            _ => Ok(()),
        }
    }

    fn print(&mut self, diagnostic: &Diagnostic, placed: &Placed, file: &File) -> Result<()> {
        self.totals.by_severity[diagnostic.severity as usize] += 1;
        if matches!(diagnostic.severity, Severity::Error | Severity::Warning) {
            self.status = self.status.max(Status::Finding);
        }
        let text = self.format.write(diagnostic, placed, &file.name, self.in_colour);
        match self.progress.around(self.out.is_terminal, || self.out.write(text.as_bytes())) {
            Err(Error::Closed) if self.is_fixing => Ok(()),
            written => written,
        }
    }
}

impl FileSoFar {
    fn note_content(&mut self, placed: Placed) {
        let block = &placed.block;
        self.has_content |=
            block.entry_count() > 0 || block.head().map.is_some() || block.is_past_limit();
        if !self.has_content && self.first_text.is_none() {
            let line = lines(&block.text)
                .map(|(line, _)| line)
                .find(|line| !line.of(&block.text).trim().is_empty());
            self.first_text = line.map(|line| (placed, line));
        }
    }
}

impl Totals {
    fn summary(&self) -> String {
        let counts = self.by_severity.into_iter().zip(NOUNS).filter(|&(count, _)| count > 0);
        let found: Vec<String> = counts.map(|(count, noun)| counted(count, noun)).collect();
        let found = if found.is_empty() { "nothing to report".into() } else { found.join(", ") };
        format!(
            "Checked {} in {}: {found}",
            counted(self.grids, "grid"),
            counted(self.files, "file")
        )
    }
}

/// A block of a file that streams.
struct InFile<'a> {
    links: Option<&'a Links>,
    facts: &'a [Facts],
    earlier_name: Option<Earlier>,
    /// For each grid.
    originals: Vec<Option<Earlier>>,
}

impl Surroundings for InFile<'_> {
    fn links(&self) -> Option<&Links> {
        self.links
    }

    fn facts(&self) -> &[Facts] {
        self.facts
    }

    fn earlier_name(&self) -> Option<Earlier> {
        self.earlier_name.clone()
    }

    fn original(&self, grid: usize) -> Option<Earlier> {
        self.originals[grid].clone()
    }
}
