//! Grids with a line for each row: tries each dialect, and builds the one that fits best.

use super::body::{Found, Places};
use super::cut::Cut;
use super::dialect::{self, Dialect, Fit, Row};
use super::frame;
use super::gather::{Doubt, Gathered, gather, is_header};
use super::lines::Lines;
use super::token::Token;
use crate::sudoku::Shape;
use crate::syntax::punctuation::is_bar;
use crate::syntax::{Code, Context, Problem, Span, counted};

/// What starts at a line.
pub enum Finding {
    /// A grid, the line after it, and how many grids below are known to be whole.
    Grid {
        found: Found,
        next_line: usize,
        whole_below: usize,
    },
    /// The line is a title, and a grid starts below it.
    Title,
    NoGrid,
}

struct Attempt<'a> {
    dialect: Dialect,
    gathered: Gathered<'a>,
}

impl<'a> Attempt<'a> {
    fn rows(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.gathered.rows.iter().map(|(.., row)| row)
    }

    fn exact_rows(&self) -> usize {
        self.rows().filter(|row| row.fit != Fit::Off).count()
    }

    fn is_whole(&self) -> bool {
        self.gathered.rows.len() == self.dialect.size
    }

    fn is_clean(&self) -> bool {
        self.is_whole() && self.exact_rows() == self.dialect.size
    }

    /// How many rows have a cell for which `test` holds.
    fn rows_with(&self, text: &str, test: impl Fn(&str) -> bool) -> usize {
        self.rows().filter(|row| row.cells.iter().any(|cell| test(cell.of(text)))).count()
    }

    /// A dialect that reads more into the text than characters needs evidence, or else a
    /// slip of the finger would pass as a pencil mark or an empty cell.
    fn has_evidence(&self, text: &str, context: &Context) -> bool {
        let token = |cell: &str| Token::of(cell, self.dialect.size, &context.declared);
        let is_blank = |cell: &str| cell.trim().is_empty();
        let other_empties =
            || self.rows_with(text, |cell| token(cell).is_empty() && !is_blank(cell));
        let labels = self.dialect.labels == (false, false) || {
            let numbers: Vec<_> =
                self.rows().map(|row| dialect::label_number(row.label?.of(text))).collect();
            numbers.windows(2).filter(|pair| pair[0].is_none() || pair[0] >= pair[1]).count() <= 2
        };
        let cells = match self.dialect.cut {
            Cut::Characters | Cut::Words => true,
            Cut::Fields { .. } => {
                let blanks = self.rows_with(text, is_blank);
                blanks > 1 || (blanks == 1 && other_empties() == 0)
            }
            Cut::Columns { .. } => {
                let spaces = self.rows().filter(|row| {
                    row.fit == Fit::Exact && row.cells.iter().any(|cell| cell.of(text) == " ")
                });
                self.is_whole()
                    && other_empties() == 0
                    && spaces.count() > 0
                    && self.exact_rows() + 1 >= self.dialect.size
            }
        };
        labels
            && cells
            && (self.dialect.cut == Cut::Characters || self.words_are_cells(text, context))
            && self.hollow_rows_fit(text)
    }

    /// Whether cells of several characters are pencil marks or numbers, and no slips.
    fn words_are_cells(&self, text: &str, context: &Context) -> bool {
        let token = |cell: &str| Token::of(cell, self.dialect.size, &context.declared);
        let marked = self.rows_with(text, |cell| token(cell) == Token::Marks);
        let unsorted = self
            .rows_with(text, |cell| token(cell) == Token::Marks && !cell.as_bytes().is_sorted());
        let wide = self.rows_with(text, |cell| matches!(token(cell), Token::Number(10..)));
        let lettered = self.rows_with(text, |cell| matches!(token(cell), Token::Letter(_)));
        let placed = self.rows_with(text, |cell| cell.len() == 2 && cell.starts_with('u'));
        (marked == 0 || (unsorted * 2 < marked && (marked > 1 || placed > 0 || self.is_padded())))
            && (wide == 0 || lettered < 2)
    }

    /// Whether the cells are set wider apart than one character needs, as pencil marks are.
    fn is_padded(&self) -> bool {
        let last_column =
            |row: &Row| row.cells.last().map(|cell| cell.start() - row.line.span.start());
        let mut columns = self.rows().map(last_column);
        let first = columns.next().flatten();
        first.is_some_and(|column| column >= self.dialect.size * 2)
            && columns.all(|column| column == first)
    }

    /// A line of dashes is a row only where other rows write their empty cells so too.
    fn hollow_rows_fit(&self, text: &str) -> bool {
        let Some(hollow) = self.rows().find(|row| row.fit == Fit::Hollow) else { return true };
        let stroke = hollow.cells[0].of(text).trim();
        let others = || {
            self.rows()
                .filter(|row| row.fit != Fit::Hollow)
                .flat_map(|row| &row.cells)
                .map(|cell| cell.of(text).trim())
        };
        let whole_and_empty =
            self.is_whole() && others().next().is_none() && !hollow.line.is_blank();
        let unopposed = stroke != "-"
            && self.is_whole()
            && others().next().is_some()
            && !others().any(|cell| matches!(cell, "." | "0"));
        others().any(|cell| cell == stroke) || whole_and_empty || unopposed
    }

    /// How many fields a row has, if it has too many where most rows have one a cell: `8,9,,0`.
    /// Reading it by its symbols alone would pass over the empty field.
    fn odd_field_count(&self, text: &str, row: &Row) -> Option<usize> {
        let size = self.dialect.size;
        let fields = |row: &Row| {
            let (Some(first), Some(last)) = (row.cells.first(), row.cells.last()) else { return 0 };
            1 + memchr::memchr2_iter(b',', b';', first.cover(*last).of(text).as_bytes()).count()
        };
        let own = fields(row);
        let is_odd = row.cells.len() == size
            && own > size
            && self.rows().filter(|other| fields(other) == size).count() * 2 > size;
        is_odd.then_some(own)
    }

    /// Whether so much of a grid is there that it can't pass as a title.
    fn is_meant_as_grid(&self, text: &str) -> bool {
        let exact: Vec<&Row> = self.rows().filter(|row| row.fit == Fit::Exact).collect();
        match exact[..] {
            _ if self.is_clean() => true,
            [] => false,
            [row] => {
                let dots =
                    row.cells.iter().filter(|cell| matches!(cell.of(text), "." | "_")).count();
                let digits = row.line.text.contains(|c: char| c.is_ascii_digit());
                let apart = row.cells.windows(2).all(|pair| pair[0].end() < pair[1].start());
                self.dialect.size >= 9
                    && digits
                    && (dots > 2 || apart)
                    && !is_header(text, row.line, self.dialect.size)
            }
            _ => self.dialect.size >= 9 || self.gathered.rows.len() > 2,
        }
    }
}

fn best_attempt<'a>(lines: &mut Lines<'a>, start: usize, context: &Context) -> Option<Attempt<'a>> {
    let text = lines.text;
    let sample = dialect::sample(lines, start, &context.declared);
    let mut best: Option<Attempt> = None;
    let rank = |attempt: &Attempt| {
        (
            attempt.is_whole() && attempt.exact_rows() * 2 > attempt.dialect.size,
            attempt.exact_rows().min(attempt.dialect.size),
        )
    };
    for dialect in dialect::candidates(text, &sample) {
        let (mut met_hollow, mut met_prose) = (false, false);
        for doubt in [
            Doubt::HollowAreRows,
            Doubt::HollowAreGaps,
            Doubt::HollowBetweenBands,
            Doubt::ProseIsRow,
        ] {
            let worth_trying = match doubt {
                Doubt::HollowAreRows => true,
                Doubt::HollowAreGaps | Doubt::HollowBetweenBands => met_hollow,
                Doubt::ProseIsRow => met_prose,
            };
            if !worth_trying {
                continue;
            }
            let gathered = gather(lines, start, &dialect, doubt, context);
            (met_hollow, met_prose) =
                (met_hollow || gathered.met_hollow, met_prose || gathered.met_prose);
            let attempt = Attempt { dialect: dialect.clone(), gathered };
            if !attempt.has_evidence(text, context)
                || (doubt == Doubt::ProseIsRow && !attempt.is_whole())
            {
                continue;
            }
            if attempt.is_clean() {
                return Some(attempt);
            }
            if best.as_ref().is_none_or(|best| rank(&attempt) > rank(best)) {
                best = Some(attempt);
            }
        }
    }
    best
}

/// Reads the grid that starts at line `start`. `announced` is the shape that a line above gave.
pub fn read(
    lines: &mut Lines,
    start: usize,
    announced: Option<Shape>,
    context: &Context,
) -> Finding {
    let text = lines.text;
    let Some(attempt) = best_attempt(lines, start, context) else { return Finding::NoGrid };
    let (Some((_, _, first)), Some(&(last, ..))) =
        (attempt.gathered.rows.first(), attempt.gathered.rows.last())
    else {
        return Finding::NoGrid;
    };
    let (size, first_row) = (attempt.dialect.size, first.line.span);
    let small_grids = size == 16 && may_be_small_grids(&attempt, text, context);
    let two_readings = small_grids
        && attempt.is_whole()
        && attempt.gathered.counted_grids == 0
        && context.declared.size != Some(4);
    if (small_grids && !two_readings) || !attempt.is_meant_as_grid(text) {
        return Finding::NoGrid;
    }
    if attempt.gathered.starts_later {
        return Finding::Title;
    }
    let (span, next) = frame::extent(lines, start, last, size, attempt.gathered.counted_grids == 0);
    let unreadable = |code, message: String| Found::unreadable(code, span, first_row, message);
    let found = if two_readings {
        let message = "these lines could be one 16×16 grid or sixteen 4×4 grids; \
            settle it with `@size 16` or `@size 4` above them, or with --size";
        unreadable(Code::AmbiguousLayout, message.into())
    } else if attempt.gathered.ambiguous {
        let message = "an empty row at each end leaves open where this grid starts; remove the one that is not a row";
        unreadable(Code::AmbiguousLayout, message.into())
    } else if attempt.is_whole() {
        build(text, &attempt, span, announced, context)
    } else {
        let rows = attempt.gathered.rows.len();
        let message = if rows + 2 < size * 2 {
            format!("this grid has {}, not {size}", counted(rows, "row"))
        } else {
            format!(
                "these {rows} rows don't make whole grids of {size}; blank lines between the grids would show which is off"
            )
        };
        unreadable(Code::RowCount, message)
    };
    Finding::Grid { found, next_line: next, whole_below: attempt.gathered.counted_grids }
}

/// Whether rows of 16 cells may each be a 4×4 grid.
fn may_be_small_grids(attempt: &Attempt, text: &str, context: &Context) -> bool {
    let token = |cell: &str| Token::of(cell, 4, &context.declared);
    let has_numbers = attempt.rows_with(text, |cell| matches!(token(cell), Token::Number(_))) > 0;
    let large = attempt.rows_with(text, |cell| match token(cell) {
        Token::Letter(_) => has_numbers,
        token => token == Token::Bad || cell.len() > 1,
    });
    let has_digits = attempt.rows_with(text, |cell| !token(cell).is_empty()) > 0;
    let framed =
        attempt.rows().any(|row| row.line.text.contains(is_bar)) && attempt.gathered.rows.len() > 1;
    let gaps =
        attempt.gathered.rows.iter().filter(|(_, gap, _)| gap.blanks + gap.rules > 0).count();
    let banded = attempt.is_whole() && gaps == 3;
    let declared = &context.declared;
    match declared.size {
        Some(4) => large <= 1,
        _ if declared.size == Some(16)
            || declared.symbols_for(16).is_some()
            || framed
            || banded =>
        {
            false
        }
        _ if attempt.is_whole() && attempt.gathered.counted_grids == 0 => large == 0 && has_digits,
        _ => large <= 1 && large < attempt.gathered.rows.len(),
    }
}

fn build(
    text: &str,
    attempt: &Attempt,
    span: Span,
    announced: Option<Shape>,
    context: &Context,
) -> Found {
    let size = attempt.dialect.size;
    let mut found = Found::default();
    let mut cells = Vec::with_capacity(size * size);
    for (index, row) in attempt.rows().enumerate() {
        if let Some(fields) = attempt.odd_field_count(text, row) {
            let marked = row.cells[0].cover(row.cells[size - 1]);
            let message = format!("row {} has {}, not {size}", index + 1, counted(fields, "field"));
            found.problems.push(Problem { code: Code::RowLength, span: marked, message });
            cells.extend(std::iter::repeat_n(Err(marked), size));
            continue;
        }
        if row.cells.len() == size {
            cells.extend(row.cells.iter().copied().map(Ok));
            continue;
        }
        let (marked, message) = match row.cells.iter().copied().reduce(Span::cover) {
            Some(marked) => (
                marked,
                format!("row {} has {}, not {size}", index + 1, counted(row.cells.len(), "cell")),
            ),
            None => {
                (row.line.span, format!("row {} doesn't line up with the other rows", index + 1))
            }
        };
        found.problems.push(Problem { code: Code::RowLength, span: marked, message });
        cells.extend(std::iter::repeat_n(Err(marked), size));
    }
    let shown = || frame::sections(text, &attempt.gathered, size);
    let shape = context
        .declared
        .sections_for(size)
        .or_else(shown)
        .or(announced.filter(|shape| shape.size() == size));
    let columns = match &attempt.dialect.cut {
        Cut::Columns { cells, .. } => Some(cells.clone()),
        _ => None,
    };
    if let Some(shape) = shape.or(Shape::of_size(size)) {
        found.add(text, Places { shape, span, cells, columns }, &context.declared);
    }
    found
}
