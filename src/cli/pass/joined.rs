//! Prints the results of several files as one document, in UTF-8.
//!
//! A list takes the grids of all files. Any other result is the files' own texts, with seams
//! that keep one from running into the next.

use super::leak::Leak;
use crate::cli::batches::Piece;
use crate::cli::bundle::Bundle;
use crate::cli::converted::Converted;
use crate::cli::error::{Error, Result};
use crate::cli::export::Export;
use crate::cli::input::Input;
use crate::cli::output::Stdout;
use crate::sudoku::Shape;
use crate::syntax::{self, Declarations, line_end};

/// The declarations after a batch; `None` if it can't have changed them.
pub fn declared_after(pieces: &[Piece]) -> Option<Declarations> {
    let last_block = pieces.iter().rev().find_map(|piece| match piece {
        Piece::Block(placed) => Some(&placed.block),
        Piece::Plain { .. } => None,
    })?;
    Some(syntax::declared_after(last_block))
}

pub struct Joined {
    export: Option<Export>,
    list: Bundle,
    stdout: Stdout,
    /// Where the output so far ends; `None` while it is empty.
    end: Option<End>,
    is_at_new_file: bool,
    /// For the file that is being printed.
    leak: Option<Leak>,
}

struct End {
    declared: Declarations,
    line_end: &'static str,
    ends_line: bool,
    is_in_collection: bool,
}

impl Joined {
    pub fn new(export: Option<Export>) -> Self {
        let (list, stdout) = (Bundle::new(export), Stdout::new());
        Self { export, list, stdout, end: None, is_at_new_file: true, leak: None }
    }

    pub(super) fn begin_file(&mut self) {
        self.is_at_new_file = true;
        self.leak = None;
    }

    /// `declared` is what [`declared_after`] says of the batch.
    pub(super) fn write(
        &mut self,
        input: &Input,
        converted: Converted,
        mut declared: Option<Declarations>,
    ) -> Result<()> {
        let mut text = self.list.add(converted.parts)?;
        if self.export.is_some_and(Export::is_list) || text.is_empty() {
            return self.stdout.write_text(&text);
        }
        let own = &input.context.declared;
        if std::mem::take(&mut self.is_at_new_file)
            && let Some(end) = &self.end
        {
            let seam = end.seam(&input.name, &text, self.export.is_some());
            self.stdout.write_text(&seam)?;
            if end.declared != *own {
                self.leak = Some(Leak::new(input.context.clone(), end.declared.clone()));
            }
        }
        if let Some(leak) = &mut self.leak {
            text =
                leak.mend(&text).ok_or_else(|| Error::Unjoinable { file: input.name.clone() })?;
            declared = Some(leak.in_force().clone());
        }
        let earlier = self.end.take();
        let last_line = text.trim_end_matches(['\n', '\r']).rsplit(['\n', '\r']).next();
        self.end = Some(End {
            line_end: line_end(&text).or(earlier.as_ref().map(|end| end.line_end)).unwrap_or("\n"),
            declared: declared.or(earlier.map(|end| end.declared)).unwrap_or_else(|| own.clone()),
            ends_line: text.ends_with(['\n', '\r']),
            is_in_collection: last_line.is_some_and(is_collection_line),
        });
        self.stdout.write_text(&text)
    }

    /// Lets out what has been printed, so that it comes before the next file's messages.
    pub(super) fn flush(&mut self) -> Result<()> {
        self.stdout.flush()
    }

    pub fn finish(mut self) -> Result<()> {
        self.stdout.write_text(&self.list.end())?;
        self.stdout.flush()
    }
}

impl End {
    /// What goes between the output so far and a file whose text starts with `next`.
    fn seam(&self, file: &str, next: &str, is_converted: bool) -> String {
        let mut seam = String::from(if self.ends_line { "" } else { "\n" });
        let first_line = next.split(['\n', '\r']).next();
        // Collections join as they are, since other programs read them too.
        if self.is_in_collection && first_line.is_some_and(is_collection_line) {
            return seam.replace('\n', self.line_end);
        }
        seam += "\n";
        // In some layouts a grid reaches across blank lines and comments, but never across an `@`.
        if !is_converted {
            seam += &format!("@ # {}\n", file.replace(char::is_control, " "));
        }
        seam.replace('\n', self.line_end)
    }
}

/// Whether a line has a 9×9 grid as one word, with or without an id or a rating beside it.
fn is_collection_line(line: &str) -> bool {
    let mut runs = line.split(|character: char| !character.is_ascii_digit() && character != '.');
    runs.any(|run| run.len() == Shape::CLASSIC.cell_count())
}
