//! Grids that stand on one line, alone or beside ids, ratings, remarks and other grids.

use super::body::{Found, Places};
use super::cut::{Cut, words};
use super::lines::Line;
use super::token::Token;
use crate::sudoku::{Grid, SIZES, Shape};
use crate::syntax::body::Cells;
use crate::syntax::{Body, Code, Context, Problem, Span, Symbols, Written, counted};

#[inline]
fn is_plain(cells: &[u8; 81]) -> bool {
    cells.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')))
}

/// If the text starts with a line of 81 digits and dots that is a block by itself, as most
/// lines of most files are: its length with the line end. What follows must start as a grid
/// does, since an `@` line there would belong to this one.
#[inline]
pub fn plain_block_length(text: &[u8]) -> Option<usize> {
    match text.split_first_chunk().filter(|(cells, _)| is_plain(cells))?.1 {
        [b'\n', b'.' | b'0'..=b'9', ..] => Some(82),
        [b'\r', b'\n', b'.' | b'0'..=b'9', ..] => Some(83),
        _ => None,
    }
}

/// What such a line writes for an empty cell.
#[inline]
pub fn plain_empty(line: &[u8]) -> u8 {
    let surplus = line
        .iter()
        .fold(0_i8, |surplus, &byte| surplus + i8::from(byte == b'0') - i8::from(byte == b'.'));
    if surplus > 0 { b'0' } else { b'.' }
}

/// The grid of the 81 digits and dots at an offset.
pub fn plain_grid(line: &[u8], start: usize) -> Written {
    let values: Box<[u8]> = line[..81].iter().map(|byte| byte.saturating_sub(b'0')).collect();
    let cells = Cells::Run { start: start as u32, empty: plain_empty(&line[..81]) };
    let body = Body {
        puzzle: Grid::from_values(Shape::CLASSIC, values).into(),
        symbols: Symbols::DIGITS,
        cells,
    };
    Written { span: Span::new(start, start + 81), body: Some(body) }
}

pub fn plain(line: Line, context: &Context) -> Option<Found> {
    let fits = line.text.as_bytes().try_into().is_ok_and(is_plain)
        && context.declared.symbols_for(9).is_none();
    fits.then(|| Found {
        grids: vec![plain_grid(line.text.as_bytes(), line.span.start())],
        problems: Vec::new(),
    })
}

/// What a run of cells on a line amounts to.
enum Reading {
    Grid(usize),
    /// Nearly a grid of this size.
    Miscounted(usize),
}

struct Run {
    cells: Vec<Span>,
    reading: Reading,
}

/// `None` for a run that is too unlike any grid to be meant as one.
fn judge(text: &str, cells: Vec<Span>, context: &Context) -> Option<Run> {
    let size = SIZES.into_iter().min_by_key(|size| (size * size).abs_diff(cells.len()))?;
    let fit = |size: usize| {
        let tokens = cells.iter().map(|cell| Token::of(cell.of(text), size, &context.declared));
        let (mut bad, mut letters, mut digits) = (0, 0, 0);
        for token in tokens {
            bad += usize::from(token == Token::Bad);
            letters += usize::from(matches!(token, Token::Letter(_)));
            digits +=
                usize::from(matches!(token, Token::Number(_) | Token::Declared | Token::Marks));
        }
        // Letters among the digits of a small grid make it a hash or a word.
        let stray = bad + if size <= 9 && digits > 0 { letters } else { 0 };
        let dotted = cells.iter().any(|cell| cell.of(text) == ".");
        let rule =
            digits + letters == 0 && !dotted && cells.iter().all(|cell| cell.of(text) != "0");
        (!rule && stray <= cells.len() / if dotted { 8 } else { 20 }).then_some(digits + letters)
    };
    if cells.len() == size * size && fit(size).is_some() {
        return Some(Run { cells, reading: Reading::Grid(size) });
    }
    let listed = context.listing.map(usize::from);
    let off_by_few = (size * size).abs_diff(cells.len()) <= 2;
    let size = match listed {
        Some(listed) if cells.len() > 9 && (cells.len() <= listed * listed * 2 || !off_by_few) => {
            listed
        }
        _ if off_by_few && (size > 4 || cells.len() % 2 == 1) && fit(size).is_some() => size,
        _ if cells.len() > 25 => size.max(9),
        _ => return None,
    };
    let has_digits = fit(size)? > 0 || (size * size).abs_diff(cells.len()) <= 2;
    let reading =
        if cells.len() == size * size { Reading::Grid(size) } else { Reading::Miscounted(size) };
    has_digits.then_some(Run { cells, reading })
}

/// Keeps what is meant as a grid: beside a large one, a short run of digits is an id.
fn collect(text: &str, mut runs: Vec<Run>, context: &Context) -> Option<Found> {
    let longest = runs.iter().map(|run| run.cells.len()).max()?;
    let has_grid = runs.iter().any(|run| matches!(run.reading, Reading::Grid(_)));
    runs.retain(|run| {
        run.cells.len() == longest || (has_grid && run.cells.len() * 4 > longest * 3)
    });
    let mut found = Found::default();
    for Run { cells, reading } in runs {
        let span = cells[0].cover(cells[cells.len() - 1]);
        match reading {
            Reading::Grid(size) => {
                let shape = context.declared.sections_for(size).or(Shape::of_size(size))?;
                let cells = cells.into_iter().map(Ok).collect();
                found.add(text, Places { shape, span, cells, columns: None }, &context.declared);
            }
            Reading::Miscounted(size) => {
                let message =
                    format!("this line has {}, not {}", counted(cells.len(), "cell"), size * size);
                found.add_unreadable(span, Problem { code: Code::RowLength, span, message });
            }
        }
    }
    Some(found)
}

/// Grids written as one word of at least `shortest` characters.
pub fn compact(text: &str, line: Line, shortest: usize, context: &Context) -> Option<Found> {
    if line.text.len() < shortest || line.is_comment_unless(usize::MAX) || line.name().is_some() {
        return None;
    }
    let mut runs = Vec::new();
    for word in words(text, line.uncommented()).filter(|word| word.len() >= shortest) {
        // In `puzzle=…` and `…#remark`, the grid is only part of the word.
        let start = word.of(text).rfind('=').map_or(0, |sign| sign + 1);
        let length = word.of(text)[start..]
            .find('#')
            .filter(|&hash| hash.isqrt().pow(2) == hash && hash >= 16);
        let word = Span::new(
            word.start() + start,
            length.map_or(word.end(), |length| word.start() + start + length),
        );
        if word.len() == 729 && has_candidate_places(word.of(text)) {
            let mut found = Found::default();
            found.add_candidate_places(text, word);
            return Some(found);
        }
        runs.extend(judge(text, Cut::Characters.cells(text, word, 0), context));
    }
    collect(text, runs, context)
}

fn has_candidate_places(word: &str) -> bool {
    word.bytes()
        .enumerate()
        .all(|(at, mark)| matches!(mark, b'0' | b'.') || mark == b'1' + (at % 9) as u8)
}

/// The grids of a line that turned out to be no row.
pub fn short_or_separated(text: &str, line: Line, context: &Context) -> Option<Found> {
    // Two 4×4 grids and an id have about as many cells as a 6×6 one; only sixteen words of
    // that length are the rows of one grid.
    let is_few = words(text, line.span).filter(|word| word.len() == 16).count() < 8;
    match compact(text, line, 10, context) {
        Some(found) if found.problems.is_empty() && is_few => Some(found),
        short => separated(text, line, context).or(short),
    }
}

/// Grids written with separators between their cells or rows.
fn separated(text: &str, line: Line, context: &Context) -> Option<Found> {
    let may_hold_cells = line.text.len() > 140
        || line.text.bytes().filter(|byte| !byte.is_ascii_alphabetic() && *byte != b' ').count()
            > 3;
    if line.text.len() < 15
        || !may_hold_cells
        || line.is_comment_unless(16)
        || line.name().is_some()
    {
        return None;
    }
    let content = line.uncommented();
    let mut readings = Vec::new();
    let characters = [None, Some(0), Some(1)].map(|slack| (Cut::Characters, slack));
    for (cut, slack) in [(Cut::Words, None)].into_iter().chain(characters) {
        let runs = stretches(text, content, slack, context)
            .into_iter()
            .map(|span| cut.cells(text, span, 0));
        readings.push(runs.filter_map(|cells| judge(text, cells, context)).collect::<Vec<_>>());
    }
    for separator in [',', ';', '\t'].into_iter().filter(|&separator| line.text.contains(separator))
    {
        for trailing in [false, true] {
            let cells =
                Cut::Fields { separator, leading: false, trailing }.cells(text, line.content(), 0);
            let has_other_empties = cells.iter().any(|cell| matches!(cell.of(text), "." | "0"));
            readings.extend(
                judge(text, cells, context).filter(|_| !has_other_empties).map(|run| vec![run]),
            );
        }
    }
    let exact = |runs: &Vec<Run>| runs.iter().any(|run| matches!(run.reading, Reading::Grid(_)));
    // A miscounted run of separated numbers is more often a row or a table than a grid.
    let close = |runs: &Vec<Run>| {
        runs.iter().any(|run| matches!(run.reading, Reading::Miscounted(size) if run.cells.len() * 4 > size * size * 3))
    };
    let cells = |runs: &Vec<Run>| runs.iter().map(|run| run.cells.len()).sum::<usize>();
    let most = readings.iter().filter(|runs| exact(runs) || close(runs)).map(cells).max()?;
    // A part of a large grid may happen to have as many cells as a small one.
    let is_whole = |runs: &Vec<Run>| exact(runs) && cells(runs) * 4 > most * 3;
    // Words come first: numbers and pencil marks have more characters than cells.
    let best =
        exact(&readings[0]).then_some(0).or_else(|| readings.iter().position(is_whole)).or_else(
            || readings.iter().position(|runs| cells(runs) == most && (exact(runs) || close(runs))),
        )?;
    collect(text, readings.swap_remove(best), context)
}

/// The parts of a line that hold only cells, split at other words and at the end of a nested list.
/// With a `slack`, so are groups of letters in one case, of about the length of the other groups.
fn stretches(text: &str, content: Span, slack: Option<usize>, context: &Context) -> Vec<Span> {
    let is_cell = |cell: &str| Token::of(cell, 25, &context.declared) != Token::Bad;
    let declared =
        |c: char| context.declared.symbols.as_ref().is_some_and(|symbols| symbols.contains(&c));
    let lengths: Vec<usize> = words(text, content).map(Span::len).take(9).collect();
    let is_group = |word: &str| {
        let mixes_cases = word.contains(char::is_uppercase)
            && word.contains(|c: char| c.is_lowercase() && c != 'x');
        !mixes_cases
            && lengths.iter().filter(|&&length| Some(length.abs_diff(word.len())) <= slack).count()
                > 5
    };
    let mut stretches: Vec<Span> = Vec::new();
    let mut open = false;
    for word in words(text, content) {
        let written = word.of(text);
        let mut letters = written
            .chars()
            .filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X') && !declared(c));
        let cells = is_cell(written)
            || written.chars().count() == 1
            || letters.nth(1).is_none()
            || is_group(written);
        match stretches.last_mut() {
            Some(last)
                if cells && open && text[last.end()..word.start()].matches(']').count() < 2 =>
            {
                *last = last.cover(word)
            }
            _ if cells => stretches.push(word),
            _ => {}
        }
        open = cells;
    }
    stretches
}
