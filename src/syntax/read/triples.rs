//! Grids with a line for each digit: its row, its column and its value.
//!
//! ```text
//! 1 2 6
//! 1 7 2
//! ```

use super::cells::{Found, words};
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};
use crate::sudoku::{Cell, Grid, MAX_SIZE, SIZES, Shape};
use crate::syntax::body::{Cells, Listed, Triple, Triples};
use crate::syntax::{Body, Declarations, Problem, Span};

/// Fewer lines of three numbers are prose.
const FEWEST_TRIPLES: usize = 4;
const MOST_LINES: usize = 2 * MAX_SIZE * MAX_SIZE;
/// A longer line is not even a damaged triple: `(10, 12, 16),`.
const LONGEST_LINE: usize = 16;
/// No triple has a longer number, unless it is a count of them.
const LONGEST_NUMBER: usize = 3;

/// A line of three numbers.
#[derive(Clone, Copy)]
struct Entry {
    spans: [Span; 3],
    numbers: [usize; 3],
}

impl Entry {
    fn of(line: Line) -> Option<Self> {
        if line.kind != Kind::Cells || line.content_text().trim().len() > LONGEST_LINE {
            return None;
        }
        // `1,3=5` has its digit after the sign.
        let (place, digit) = match line.content_text().split_once('=') {
            Some((place, digit)) => (place.len(), digit.len()),
            None => (line.content.len(), 0),
        };
        let (start, end) = (line.content.start(), line.content.end());
        let parts = [Span::new(start, start + place), Span::new(end - digit, end)];
        if digit > 0 && words(line.source, parts[0], None).count() != 2 {
            return None;
        }
        let mut words = parts.into_iter().flat_map(|part| words(line.source, part, None));
        let spans = [words.next()?, words.next()?, words.next()?];
        let number = |span: Span| {
            let text = span.of(line.source);
            let is_plain =
                text.len() <= LONGEST_NUMBER && (text == "0" || !text.starts_with(['0', '+']));
            if is_plain { text.parse::<usize>().ok() } else { None }
        };
        let numbers = [number(spans[0])?, number(spans[1])?, number(spans[2])?];
        words.next().is_none().then_some(Self { spans, numbers })
    }

    fn place(self) -> [usize; 2] {
        [self.numbers[0], self.numbers[1]]
    }

    fn is_small(self) -> bool {
        self.numbers.iter().all(|&number| number <= MAX_SIZE)
    }
}

/// Whether the line is a triple as no row is written: `1,3=5`, `1 3: 5`, `| 1 | 3 | 5 |`.
pub fn is_unlike_a_row(line: Line) -> bool {
    let Some(Entry { spans: [row, column, digit], .. }) = Entry::of(line) else { return false };
    let gap = |left: Span, right: Span| &line.source[left.end()..right.start()];
    let text = line.content_text().trim();
    let has_three_fields = text.starts_with('|')
        && text.ends_with('|')
        && text.matches('|').count() == 4
        && [gap(row, column), gap(column, digit)].iter().all(|gap| gap.trim() == "|");
    has_three_fields || gap(column, digit).starts_with(['=', ':']) && gap(row, column).len() == 1
}

/// Whether a line that is no triple was meant as one. `9 9` and `-1 -1 -1` are a header and an
/// end mark.
fn is_damaged(line: Line) -> bool {
    let words: Vec<&str> =
        words(line.source, line.content, None).take(5).map(|word| word.of(line.source)).collect();
    let is_short = line.content_text().trim().len() <= LONGEST_LINE / 2;
    let numbers =
        words.iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit())).count();
    is_short
        && line.kind != Kind::Comment
        && numbers > 0
        && words.len() > 1
        && words.iter().any(|word| *word != words[0])
        && !words[0].chars().take(2).all(char::is_alphabetic)
}

/// The grid whose first triple is on a line, and the line after it.
pub fn read(lines: &mut Lines, start: usize, declared: &Declarations) -> Option<(Found, usize)> {
    let first = lines.get(start)?;
    if first.content.len() > 2 * LONGEST_LINE || Entry::of(first).is_none() && !is_damaged(first) {
        return None;
    }
    let (mut entries, mut damaged): (Vec<Entry>, Vec<Span>) = (Vec::new(), Vec::new());
    let (mut span, mut next) = (first.span, start);
    for index in start..start + MOST_LINES {
        let Some(line) = lines.get(index) else { break };
        let follows_blank = index > next && lines.get(index - 1)?.kind == Kind::Blank;
        match Entry::of(line) {
            Some(entry) if entry.numbers == [0; 3] && !entries.is_empty() => break,
            // Blank lines may part the rows of a list, but the next list starts from the top.
            Some(entry) if follows_blank && !goes_on(&entries, entry) => break,
            Some(entry) => entries.push(entry),
            None if matches!(line.kind, Kind::Comment | Kind::Blank) && index < next + 2 => {
                continue;
            }
            None if is_damaged(line) && !follows_blank && damaged.len() <= entries.len() / 4 => {
                damaged.push(line.span)
            }
            None => break,
        }
        (span, next) = (span.cover(line.span), index + 1);
    }
    // `9 9 24` above 24 triples is their header.
    let is_header = entries.first()?.numbers[2] == entries.len() - 1
        && entries.len() > 10
        && entries[0].numbers[0] == entries[0].numbers[1];
    let small = entries.iter().filter(|entry| entry.is_small()).count();
    if is_header || small < FEWEST_TRIPLES || small * 8 < entries.len() * 7 {
        return None;
    }
    let found = match read_entries(lines.source, &entries, declared) {
        _ if !damaged.is_empty() => Found::unreadable(span, Flaw::NoTriple, damaged[0]),
        Ok(body) => Found::of_body(span, body),
        Err(problem) => Found::unreadable_for(span, problem),
    };
    Some((found, next))
}

fn goes_on(entries: &[Entry], next: Entry) -> bool {
    entries.iter().chain([&next]).map(|entry| entry.place()).is_sorted_by(|a, b| a < b)
}

/// The smallest that has room for the numbers. Above 9, one number alone is taken for a typo.
fn shape_of(entries: &[Entry], first: usize, declared: &Declarations) -> Shape {
    let needed = |entry: &Entry| {
        let [row, column, value] = entry.numbers;
        (row.max(column) + 1 - first).max(value)
    };
    let has_room = |&size: &usize| {
        entries.iter().filter(|entry| needed(entry) > size).count() <= usize::from(size >= 9)
    };
    let size = SIZES.into_iter().find(has_room).unwrap_or(MAX_SIZE);
    let size = declared.size.map(usize::from).filter(|&declared| declared > size).unwrap_or(size);
    declared.shape_for(size).unwrap_or(Shape::CLASSIC)
}

fn read_entries(source: &str, entries: &[Entry], declared: &Declarations) -> Result<Body, Problem> {
    let first = if entries.iter().any(|entry| entry.place().contains(&0)) { 0 } else { 1 };
    let shape = shape_of(entries, first, declared);
    let size = shape.size();
    let symbols = declared.symbols_or_plain(size);
    // Only a list of all the cells has a reason to list empty ones.
    let lists_empty_cells = entries.len() == shape.cell_count();
    let mut grid = Grid::empty(shape);
    let mut listed: Vec<Option<Triple>> = vec![None; shape.cell_count()];
    for entry in entries {
        let out_of_range = |index: usize, what, first, last| {
            let written = entry.spans[index].of(source).into();
            Flaw::OutOfRange { written, what, first, last }.at(entry.spans[index])
        };
        let [row, column] = entry.place().map(|number| number - first);
        if row >= size || column >= size {
            let (index, what) = if row >= size { (0, "row") } else { (1, "column") };
            return Err(out_of_range(index, what, first, first + size - 1));
        }
        let cell = Cell::new(row, column);
        let digit = symbols.read(entry.spans[2].of(source), size);
        match entry.numbers[2] {
            _ if digit.is_some() => grid.set(cell, digit),
            0 if lists_empty_cells || first == 1 => {}
            0 => return Err(Flaw::ZeroInTriples.at(entry.spans[2])),
            _ => return Err(out_of_range(2, "digit", 1, size)),
        }
        let [row, column, value] = entry.spans;
        if listed[shape.index(cell)].replace(Triple { cell, row, column, value }).is_some() {
            return Err(Flaw::ListedTwice(cell).at(row.cover(value)));
        }
    }

    // A cell without a line stands where the next one that has a line starts.
    let mut following = Span::at(entries[entries.len() - 1].spans[2].end());
    let mut spans = vec![following; shape.cell_count()];
    for (span, triple) in spans.iter_mut().zip(&listed).rev() {
        *span = triple.map_or(following, |triple| triple.value);
        following = triple.map_or(following, |triple| Span::at(triple.row.start()));
    }
    let triples = Some(Triples { first, lines: listed.into_iter().flatten().collect() });
    let cells = Cells::Listed(Box::new(Listed { triples, ..Listed::new(spans, "0") }));
    Ok(Body { puzzle: grid.into(), symbols, cells })
}
