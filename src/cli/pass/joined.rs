//! Prints the results of several files as one document, in UTF-8.
//!
//! A list takes the grids of all files. Any other result is the files' own texts, with seams
//! that keep one from running into the next.

use super::leak::Leak;
use crate::cli::batches::Piece;
use crate::cli::converted::Converted;
use crate::cli::error::{Error, Result};
use crate::cli::export::Export;
use crate::cli::input::Input;
use crate::cli::list::List;
use crate::cli::output::Stdout;
use crate::sudoku::Shape;
use crate::syntax::{Block, Declarations, line_end, read_block};

/// Sixteen 4×4 grids on a line each may be one 16×16 grid, whatever blank lines part them.
/// A first batch shows only this many of a file's, so from here on the size is declared.
const DOUBTFUL_SMALL_LINES: usize = super::FIRST_BATCH;

/// What the seams need to know of a batch.
pub struct Edges {
    /// Those after its last block; `None` if it can't have changed them.
    declared: Option<Declarations>,
    /// How many of its blocks are 4×4 grids on one line.
    small_lines: usize,
}

impl Edges {
    pub fn of(pieces: &[Piece]) -> Self {
        let blocks = || {
            pieces.iter().filter_map(|piece| match piece {
                Piece::Block(placed) => Some(&placed.block),
                Piece::Plain { .. } => None,
            })
        };
        let is_small_line = |block: &&Block| {
            block
                .body(0)
                .is_some_and(|body| body.shape().size() == 4 && !body.has_row_lines(&block.text))
        };
        let declared_after = |block: &Block| {
            let mut context = block.context.clone();
            read_block(&block.text, &mut context);
            context.declared
        };
        Self {
            declared: blocks().next_back().map(declared_after),
            small_lines: blocks().filter(is_small_line).count(),
        }
    }
}

pub struct Joined {
    export: Option<Export>,
    list: List,
    stdout: Stdout,
    /// Where the output so far ends; `None` while it is empty.
    end: Option<End>,
    is_at_new_file: bool,
    /// For the file that is being printed.
    leak: Option<Leak>,
}

struct End {
    declared: Declarations,
    small_lines: usize,
    line_end: &'static str,
    ends_line: bool,
    is_in_collection: bool,
}

impl Joined {
    pub fn new(export: Option<Export>) -> Self {
        let (list, stdout) = (List::new(export), Stdout::new());
        Self { export, list, stdout, end: None, is_at_new_file: true, leak: None }
    }

    pub(super) fn begin_file(&mut self) {
        self.is_at_new_file = true;
        self.leak = None;
    }

    pub(super) fn write(
        &mut self,
        input: &Input,
        converted: Converted,
        edges: Edges,
    ) -> Result<()> {
        let mut text = self.list.add(converted.parts)?;
        if self.export.is_some_and(Export::is_list) || text.is_empty() {
            return self.stdout.write_text(&text);
        }
        let own = &input.context.declared;
        if std::mem::take(&mut self.is_at_new_file)
            && let Some(end) = &mut self.end
        {
            let seam = end.seam(&text, if self.export.is_none() { edges.small_lines } else { 0 });
            self.stdout.write_text(&seam)?;
            if end.declared != *own {
                self.leak = Some(Leak::new(own.clone(), end.declared.clone()));
            }
        }
        let mut declared = edges.declared;
        if let Some(leak) = &mut self.leak {
            text =
                leak.mend(&text).ok_or_else(|| Error::Unjoinable { file: input.name.clone() })?;
            declared = Some(leak.in_force().clone());
        }
        let earlier = self.end.take();
        let last_line = text.trim_end_matches(['\n', '\r']).rsplit(['\n', '\r']).next();
        self.end = Some(End {
            small_lines: earlier.as_ref().map_or(0, |end| end.small_lines) + edges.small_lines,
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
    /// What goes between the output so far and a file that starts with `next`.
    fn seam(&mut self, next: &str, next_small_lines: usize) -> String {
        let mut seam = String::from(if self.ends_line { "" } else { "\n" });
        // Collections join as they are, since other programs read them too.
        let first_line = next.split(['\n', '\r']).next();
        if !(self.is_in_collection && first_line.is_some_and(is_collection_line)) {
            seam += "\n";
        }
        let may_be_one_grid = self.small_lines > 0
            && next_small_lines > 0
            && self.small_lines + next_small_lines >= DOUBTFUL_SMALL_LINES;
        if may_be_one_grid && self.declared.size != Some(4) {
            seam += "@size 4\n";
            self.declared.size = Some(4);
        }
        seam.replace('\n', self.line_end)
    }
}

/// Whether a line has a 9×9 grid as one word, with or without an id or a rating beside it.
fn is_collection_line(line: &str) -> bool {
    let mut runs = line.split(|character: char| !character.is_ascii_digit() && character != '.');
    runs.any(|run| run.len() == Shape::CLASSIC.cell_count())
}
