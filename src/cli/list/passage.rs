//! The text of an entry, made to stand without the rest of its file.
//!
//! A reference might lead nowhere in a list, or to the wrong grid. So it becomes a comment, and the
//! rules that came through it are written out:
//!
//! ```text
//! @givens killer         # @givens killer
//! 1.....2..3.....4   →   @cage 3 r1c1 r1c2
//!                        1.....2..3.....4
//! ```

use crate::cli::entry::Entry;
use crate::cli::placed::Placed;
use crate::sudoku::{Puzzle, Shape};
use crate::syntax::render::{self, Layout};
use crate::syntax::{
    Body, Declarations, Edit, Span, Symbols, apply_edits, is_comment, line_end, lines,
};

/// What stands between the columns of a table.
const COLUMN_SEPARATORS: [char; 3] = [',', '\t', ';'];

pub struct Passage {
    /// With a last line end, and without blank lines at its start.
    pub text: String,
    /// Whether it had a blank line above it.
    pub follows_gap: bool,
    /// `None` for a line of a 9×9 collection, which reads the same wherever nothing is declared.
    pub meaning: Option<Box<Meaning>>,
}

/// What a passage must read back as.
pub struct Meaning {
    /// Its grid, and the solution beside that.
    pub puzzles: Vec<Puzzle>,
    pub symbols: Symbols,
    /// In the passage's text.
    pub name: Option<Span>,
    /// Whether it has no rows, no name and no `@` lines, and so needs no blank lines around it.
    pub is_line: bool,
    pub had_problems: bool,
    /// For messages: `a.sudoku:3`.
    pub place: String,
}

impl Passage {
    pub fn of(entry: Entry, file: &str) -> Self {
        let (block, line_end) = (entry.block(), entry.placed.line_end);
        let (mut text, mut start) = (String::new(), 0);
        if entry.is_first() {
            let mut edits = cutting_references(entry);
            edits.extend(cutting_neighbours(entry));
            start = start_of_text(entry.placed);
            text = apply_edits(&block.text, &edits);
            text.drain(..start);
        } else {
            text += &own_text(entry);
        }
        if !text.ends_with(['\n', '\r']) {
            text += line_end;
        }
        let is_self_evident = is_collection_line(entry, &text);
        let meaning = (!is_self_evident).then(|| {
            let name = if entry.is_first() { block.head().name.as_ref() } else { None };
            Box::new(Meaning {
                name: name
                    .map(|name| Span::new(name.span.start() - start, name.span.end() - start)),
                place: format!("{file}:{}", entry.line()),
                ..Meaning::of(entry)
            })
        });
        Self { text, follows_gap: start > 0 && column_names(entry.placed).is_none(), meaning }
    }

    /// For 81 digits and dots, with their line end.
    pub fn of_line(text: &str) -> Self {
        Self { text: text.into(), follows_gap: false, meaning: None }
    }

    pub fn is_line(&self) -> bool {
        self.meaning.as_ref().is_none_or(|meaning| meaning.is_line)
    }

    pub fn line_end(&self) -> &'static str {
        line_end(&self.text).unwrap_or("\n")
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.meaning.as_ref()?.name?.of(&self.text))
    }

    pub fn rename(&mut self, name: &str) {
        if let Some(span) = self.meaning.as_mut().and_then(|meaning| meaning.name.as_mut()) {
            self.text.replace_range(span.range(), name);
            *span = Span::new(span.start(), span.start() + name.len());
        }
    }

    /// For a text that reads otherwise outside its kind of file. It becomes comments, above the
    /// entry in a frame.
    pub fn write_afresh(&mut self) {
        let (name, line_end) = (self.name().map(String::from), self.line_end());
        let Some(meaning) = &mut self.meaning else { return };
        let old =
            lines(&self.text).map(|(line, _)| line.of(&self.text)).filter(|line| !line.is_empty());
        let mut text = String::from_iter(old.map(|line| format!("# {line}{line_end}")));
        if let Some(name) = name {
            meaning.name = Some(Span::new(0, name.len()).shifted(text.len() + "[".len()));
            text += &format!("[{name}]{line_end}");
        }
        let framed = |puzzle: &Puzzle| {
            let symbols = Symbols::plain(puzzle.shape().size());
            render::lines_of_rules(puzzle.rules().list(), puzzle.shape(), &symbols)
                + &render::render_puzzle(puzzle, &symbols, Layout::Framed)
                + "\n"
        };
        text +=
            &Vec::from_iter(meaning.puzzles.iter().map(framed)).join("\n").replace('\n', line_end);
        self.text = text;
    }
}

impl Meaning {
    /// Without its name and place.
    pub fn of(entry: Entry) -> Self {
        let (block, bodies) = (entry.block(), [Some(entry.body), entry.solution]);
        let has_head =
            entry.is_first() && (block.name().is_some() || !block.head().directives.is_empty());
        Self {
            puzzles: bodies.into_iter().flatten().map(|body| body.puzzle.clone()).collect(),
            symbols: entry.body.symbols.clone(),
            name: None,
            is_line: !has_head && line_end(entry.span().of(&block.text)).is_none(),
            had_problems: !block.head().problems.is_empty(),
            place: String::new(),
        }
    }
}

fn is_collection_line(entry: Entry, text: &str) -> bool {
    let (block, cell_count) = (entry.block(), Shape::CLASSIC.cell_count());
    let is_one_word = |body: &Body| {
        body.shape() == Shape::CLASSIC
            && body.web_link().is_none()
            && body.cells_span().len() == cell_count
    };
    block.context.declared == Declarations::default()
        && block.head().problems.is_empty()
        && entry.is_alone()
        && is_one_word(entry.body)
        && entry.solution.is_none_or(is_one_word)
        && lines(text).next().is_some_and(|(_, next)| next == text.len())
}

/// The first line of a file, with its line end, if it names the columns of the grid's line below it.
pub fn column_names(placed: &Placed) -> Option<&str> {
    if placed.lines_before > 0 {
        return None;
    }
    let (text, grid_lines) = (&*placed.block.text, placed.block.grid_lines()?);
    let (first, next) = lines(text).next()?;
    let (names, row) = (first.of(text), grid_lines.of(text));
    let has_same_columns = |separator: char| {
        names.contains(separator)
            && names.matches(separator).count() == row.matches(separator).count()
    };
    let is_heading = next == grid_lines.start()
        && line_end(row).is_none()
        && !is_comment(names)
        && placed.block.head().directives.is_empty()
        && COLUMN_SEPARATORS.into_iter().any(has_same_columns);
    is_heading.then(|| &text[..next])
}

/// Past the names of columns, or blank lines.
fn start_of_text(placed: &Placed) -> usize {
    column_names(placed).map_or_else(|| placed.block.leading_blank_lines(), str::len)
}

/// Its grids, without others that share their lines.
fn own_text(entry: Entry) -> String {
    let block = entry.block();
    if block.is_side_by_side() {
        block.text_of(entry.grid)
    } else {
        entry.span().of(&block.text).into()
    }
}

/// Leaves the first entry alone on its lines. What else those say goes above it, as comments.
fn cutting_neighbours(entry: Entry) -> Option<Edit> {
    let block = entry.block();
    if entry.is_alone() {
        return None;
    }
    let mut new = render::remarks(block);
    new.push(own_text(entry));
    Some(Edit::new(block.grid_lines()?, new.join(entry.placed.line_end)))
}

fn cutting_references(entry: Entry) -> Vec<Edit> {
    let block = entry.block();
    if !block.is_linked() {
        return Vec::new();
    }
    let scripts = block.scripts().filter(|script| script.references().next().is_some());
    let givens = block.head().givens.iter().map(|givens| givens.span.whole_lines(&block.text));
    let referring = scripts.flat_map(|script| script.lines.iter().copied()).chain(givens);
    // These come first, since they may go above a line that becomes a comment.
    let mut edits = Vec::from_iter(inherited_rules(entry));
    edits.extend(referring.map(|line| Edit::insert(line.start(), "# ")));
    edits
}

/// They go before the grid's own, as they do when they are inherited.
fn inherited_rules(entry: Entry) -> Option<Edit> {
    let (block, puzzle, symbols) = (entry.block(), entry.puzzle(), &entry.body.symbols);
    let own = block.stated_rules();
    let inherited = puzzle.rules().list().iter().filter(|rule| !own.list().contains(rule));
    let text = render::lines_of_rules(inherited, puzzle.shape(), symbols);
    let first_own = block.written_rules(0).and_then(|written| written.statements.first());
    let below = block.grid_lines()?.start();
    let offset =
        first_own.map_or(below, |own| below.min(own.span().whole_lines(&block.text).start()));
    Some(Edit::insert(offset, text.replace('\n', entry.placed.line_end)))
}
