//! Measures the entries of a batch, the cheapest measure first and only as far as it is needed.

use super::classes::{Classes, class_of, has_canonical_form};
use super::passage::{self, Passage};
use super::printer::{Content, Format};
use super::record::{Measures, Solutions};
use crate::analysis::facts::Class;
use crate::cli::batches::Piece;
use crate::cli::collection::Batch;
use crate::cli::entry::{Entry, unwritten_recipe};
use crate::cli::placed::Placed;
use crate::sudoku::criteria::Criteria;
use crate::sudoku::techniques::Rated;
use crate::syntax::stream::PlainLines;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Key {
    Clues,
    Rating,
}

pub struct Sieve<'a> {
    pub criteria: &'a Criteria,
    pub solutions: Option<Solutions>,
    pub key: Option<Key>,
    pub format: Format,
    /// Under `--unique`.
    pub classes: Option<&'a Classes>,
}

/// An entry that has passed the filters.
pub struct Row {
    /// What it is sorted by, if it has that.
    pub key: Option<usize>,
    pub content: Content,
}

#[derive(Default)]
pub struct Sifted {
    /// For each entry with the right number of clues; `None` if it fails another filter.
    pub rows: Vec<Option<Row>>,
    /// Under `--unique`, one for each of `rows`. So the first of its class decides for all, even
    /// where a disguise rates a little differently.
    pub classes: Vec<Class>,
    pub without_form: usize,
    /// The line above a table that names its columns.
    pub heading: Option<String>,
    pub messages: Vec<String>,
    pub has_errors: bool,
}

impl Sieve<'_> {
    pub fn sift(&self, Batch { file, pieces }: Batch) -> Sifted {
        let plain: Option<Vec<&PlainLines>> = pieces.iter().map(Piece::plain_lines).collect();
        match plain {
            Some(plain) if !self.needs_verdicts() => self.sift_lines(&plain),
            _ => self.sift_blocks(pieces.into_iter().flat_map(Piece::blocks).collect(), &file),
        }
    }

    /// Collectors merge millions of such lines, so this builds no blocks.
    fn sift_lines(&self, all_lines: &[&PlainLines]) -> Sifted {
        let mut sifted = Sifted::default();
        let lines = all_lines
            .iter()
            .flat_map(|lines| lines.text.split_inclusive('\n').zip(lines.puzzles()));
        for (text, puzzle) in lines {
            let clues = puzzle.clue_count();
            if self.criteria.allow_clues(clues) {
                sifted.classes.extend(self.classes.map(|_| Class::of_line(puzzle)));
                let content = Content::Passage(Passage::of_line(text));
                sifted.rows.push(Some(Row { key: Some(clues), content }));
            }
        }
        sifted
    }

    fn sift_blocks(&self, blocks: Vec<Placed>, file: &str) -> Sifted {
        let mut sifted = Sifted::default();
        for placed in &blocks {
            sifted.note_what_is_left_out(placed, file);
        }
        sifted.heading = blocks.first().and_then(passage::column_names).map(String::from);
        let entries = blocks.iter().flat_map(Entry::all_in);
        let entries =
            Vec::from_iter(entries.filter(|entry| self.criteria.allow_clues(entry.clue_count())));
        if self.classes.is_some() {
            sifted.classes = entries.iter().copied().map(class_of).collect();
            sifted.without_form =
                entries.iter().filter(|&&entry| !has_canonical_form(entry)).count();
        }
        let verdicts = if self.needs_verdicts() {
            Entry::solve_all(entries.iter().copied())
        } else {
            Vec::new()
        };
        let row = |(index, &entry): (usize, &Entry)| {
            let solutions = verdicts.get(index).map_or(Solutions::Unknown, Solutions::from);
            self.row(entry, solutions, sifted.classes.get(index), file)
        };
        sifted.rows = entries.iter().enumerate().map(row).collect();
        sifted
    }

    fn shows_ratings(&self) -> bool {
        self.key == Some(Key::Rating) || self.format != Format::Source
    }

    fn needs_ratings(&self) -> bool {
        self.shows_ratings() || self.criteria.need_rating()
    }

    fn needs_verdicts(&self) -> bool {
        self.solutions.is_some() || self.needs_ratings()
    }

    fn row(
        &self,
        entry: Entry,
        solutions: Solutions,
        class: Option<&Class>,
        file: &str,
    ) -> Option<Row> {
        if self.solutions.is_some_and(|wanted| wanted != solutions) {
            return None;
        }
        let mut rated: Option<Rated> = None;
        if self.needs_ratings() {
            if self.classes.zip(class).is_some_and(|(seen, &class)| seen.has(class)) {
                return None;
            }
            let ratable = if solutions == Solutions::One { entry.puzzle().classic() } else { None };
            match ratable {
                Some(classic) if self.shows_ratings() => {
                    rated = Some(self.criteria.rating_if_met(classic)?);
                }
                Some(_) if self.criteria.are_met_by(entry.puzzle()) => {}
                None if !self.criteria.need_rating() => {}
                _ => return None,
            }
        }
        let measures = Measures { clues: entry.clue_count(), solutions, rated };
        let key = self.key.and_then(|key| match key {
            Key::Clues => Some(measures.clues),
            Key::Rating => Some(rated?.rating.least_tenths().into()),
        });
        Some(Row { key, content: self.format.content(entry, file, measures) })
    }
}

impl Sifted {
    fn note_what_is_left_out(&mut self, placed: &Placed, file: &str) {
        let is_listed_link =
            placed.block.web_link().is_some() && Entry::all_in(placed).next().is_some();
        if !is_listed_link {
            let complaints = placed.unreadable(file);
            self.has_errors |= !complaints.is_empty();
            self.messages.extend(complaints);
        }
        self.messages.extend(unwritten_recipe(placed, file));
    }
}
