//! An entry with its measures, as a line of JSON or CSV.

use crate::cli::entry::Entry;
use crate::sudoku::solver::Verdict;
use crate::sudoku::techniques::Rated;
use crate::syntax::render::{self, Layout};
use crate::syntax::{Span, Symbols, lines};

pub const CSV_HEADER: &str = "file,line,name,grid,clues,solutions,rating,technique,remark\n";
/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Solutions {
    None,
    One,
    Many,
    /// The search reached its limit, or a rule of a link is unknown.
    #[value(hide = true)]
    Unknown,
}

impl From<&Verdict> for Solutions {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::None => Self::None,
            Verdict::One(_) => Self::One,
            Verdict::Many(..) => Self::Many,
            Verdict::Unknown => Self::Unknown,
        }
    }
}

impl Solutions {
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::One => "one",
            Self::Many => "many",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Measures {
    pub clues: usize,
    pub solutions: Solutions,
    /// For a classic puzzle with one solution.
    pub rated: Option<Rated>,
}

/// Its fields are in the order of [`CSV_HEADER`].
#[derive(serde::Serialize)]
pub struct Record {
    file: String,
    line: usize,
    name: Option<String>,
    grid: String,
    clues: usize,
    solutions: &'static str,
    rating: Option<f64>,
    technique: Option<&'static str>,
    remark: Option<String>,
}

impl Record {
    pub fn new(entry: Entry, file: &str, Measures { clues, solutions, rated }: Measures) -> Self {
        let title = || entry.body.web_link()?.credit.title.clone();
        Self {
            file: file.into(),
            line: entry.line(),
            name: entry.name().map(String::from).or_else(title),
            grid: render::render(entry.puzzle().grid(), &Symbols::DIGITS, Layout::Line),
            clues,
            solutions: solutions.name(),
            rating: rated.map(|rated| f64::from(rated.rating.least_tenths()) / 10.0),
            technique: rated.map(|rated| rated.technique),
            remark: remark(entry),
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a record is texts and numbers") + "\n"
    }

    pub fn csv(mut self) -> String {
        for text in
            [Some(&mut self.file), self.name.as_mut(), self.remark.as_mut()].into_iter().flatten()
        {
            if text.trim_start_matches(' ').starts_with(FORMULA_SIGNS) {
                text.insert(0, '\'');
            }
        }
        let mut line = Vec::new();
        csv::WriterBuilder::new()
            .has_headers(false)
            .buffer_capacity(self.grid.len() * 2)
            .from_writer(&mut line)
            .serialize(&self)
            .expect("a record is texts and numbers");
        String::from_utf8_lossy(&line).into()
    }
}

/// What stands beside its cells. For a grid of rows that has nothing there, the line above it.
fn remark(entry: Entry) -> Option<String> {
    if !entry.is_first() {
        return None;
    }
    let block = entry.block();
    let mut remarks = render::bare_remarks(block);
    if remarks.is_empty() && entry.body.has_row_lines(&block.text) {
        let above = Span::new(0, block.extent(0)?.whole_lines(&block.text).start()).of(&block.text);
        remarks.extend(lines(above).last().map(|(line, _)| line.of(above).into()));
    }
    let texts = remarks.iter().map(|remark| remark.trim().trim_start_matches('#').trim_start());
    Some(Vec::from_iter(texts).join(" ")).filter(|remark| !remark.is_empty())
}
