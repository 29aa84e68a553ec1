//! The formats of `list`.

use super::joiner::Joiner;
use super::passage::Passage;
use super::record::{CSV_HEADER, Measures, Record};
use super::stats::Stats;
use crate::cli::entry::Entry;
use crate::cli::error::{Result, Status};
use crate::cli::output::Stdout;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// As they were written, with their names, comments, ids and rules
    Source,
    /// A header, and a row each: file, line, name, grid, clues, solutions, rating, technique, remark
    Csv,
    /// The same, one object a line
    Json,
    /// Histograms
    Stats,
}

/// As much of an entry as its format needs.
pub enum Content {
    Passage(Passage),
    Line(String),
    Measures(Measures),
}

impl Format {
    pub fn content(self, entry: Entry, file: &str, measures: Measures) -> Content {
        match self {
            Self::Source => Content::Passage(Passage::of(entry, file)),
            Self::Csv => Content::Line(Record::new(entry, file, measures).csv()),
            Self::Json => Content::Line(Record::new(entry, file, measures).json()),
            Self::Stats => Content::Measures(measures),
        }
    }
}

pub struct Printer {
    format: Format,
    out: Stdout,
    joiner: Joiner,
    stats: Stats,
}

impl Printer {
    pub fn new(format: Format) -> Result<Self> {
        let mut out = Stdout::new();
        if format == Format::Csv {
            out.write_text(CSV_HEADER)?;
        }
        Ok(Self { format, out, joiner: Joiner::default(), stats: Stats::default() })
    }

    pub fn is_on_terminal(&self) -> bool {
        self.out.is_terminal
    }

    /// Takes the line of a file that names its columns.
    pub fn head(&mut self, column_names: &str) -> Result<()> {
        if self.format == Format::Source {
            self.joiner.head(column_names, &mut self.out)?;
        }
        Ok(())
    }

    pub fn print(&mut self, content: Content) -> Result<()> {
        match content {
            Content::Passage(passage) => self.joiner.add(passage, &mut self.out)?,
            Content::Line(line) => self.out.write_text(&line)?,
            Content::Measures(measures) => self.stats.add(measures),
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Status> {
        let status = self.joiner.finish(&mut self.out)?;
        if self.format == Format::Stats {
            self.out.write_text(&self.stats.text())?;
        }
        self.out.flush()?;
        Ok(status)
    }
}
