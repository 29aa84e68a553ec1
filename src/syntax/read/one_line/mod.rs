//! Grids that stand on one line, alone or beside ids, ratings, remarks and other grids.
//!
//! Each way of cutting the line gives **runs** of cells. The way whose runs explain most of the
//! line as grids is taken.

mod likeness;
mod plain;
mod run;
mod split;
mod stretches;

pub use plain::{
    PLAIN_LOOKAHEAD, last_plain_length, plain_block_length, plain_empty, plain_grid, plain_line,
    plain_puzzle,
};

use super::cells::{Found, characters, words};
use super::line::{Kind, Line, is_date};
use crate::syntax::{Context, Span};
use run::Run;
use split::runs_in;
use stretches::SEPARATING_STAND_INS;

/// No row has a word of this length, so such a word is a grid before anything else is tried.
const LONG_WORD: usize = 30;
/// A shorter word is not even a damaged 4×4 grid.
const SHORT_WORD: usize = 10;
/// Nine places for the candidates of each of 81 cells.
const CANDIDATE_PLACES: usize = 729;
/// From this many words of 16 characters on, they are the rows of one grid.
const WORDS_OF_LARGE_GRID: usize = 8;

/// The grids of a line that has one in a word too long for a row.
pub fn read_long_words(line: Line, context: &Context) -> Option<Found> {
    if line.span.len() < LONG_WORD {
        return None;
    }
    if let Some(places) = candidate_places(line) {
        return Some(Found::of_candidate_places(line.source, places));
    }
    let runs = with_runs_beside(line, compact_runs(line, LONG_WORD, context), context);
    read_runs(line, runs, context)
}

/// The grids of a line that is no row.
pub fn read(line: Line, context: &Context) -> Option<Found> {
    if line.span.len() < SHORT_WORD {
        return None;
    }
    let compact = compact_runs(line, SHORT_WORD, context);
    let rows_of_sixteen =
        || words(line.source, line.span, None).filter(|word| word.len() == 16).count();
    if compact.iter().any(Run::is_whole) && rows_of_sixteen() < WORDS_OF_LARGE_GRID {
        return read_runs(line, with_runs_beside(line, compact, context), context);
    }
    let separated =
        separated_runs(line, searched(line), context).or_else(|| spaces_as_cells(line, context));
    read_runs(line, separated.unwrap_or(compact), context)
}

/// The part of the line to look for grids in. Where `#` is an empty cell, it starts no comment.
fn searched(line: Line) -> Span {
    const LEAST_HASHES: usize = 4;
    let uncommented = line.uncommented();
    let comment = &line.source[uncommented.end()..line.span.end()];
    let is_cells = comment.matches('#').count() >= LEAST_HASHES && !comment.contains(['.', '0']);
    if is_cells { line.span } else { uncommented }
}

/// The runs of words that have at least `shortest` characters.
fn compact_runs(line: Line, shortest: usize, context: &Context) -> Vec<Run> {
    let source = line.source;
    let runs_keeping = |kept: Option<char>| -> Vec<Run> {
        let long_words =
            words(source, line.uncommented(), kept).filter(|word| word.len() >= shortest);
        let grids = long_words
            .map(|word| grid_part(source, word))
            .filter(|word| !is_date_or_id(word.of(source)));
        grids
            .flat_map(|word| runs_in(source, characters(source, word, kept).collect(), context))
            .collect()
    };
    let mut runs = runs_keeping(None);
    for stand_in in SEPARATING_STAND_INS {
        if !runs.iter().any(Run::is_whole) && line.text().contains(stand_in) {
            runs = run::better(runs, runs_keeping(Some(stand_in)));
        }
    }
    runs
}

/// In `puzzle=…` and `…#remark`, the grid is only part of the word.
fn grid_part(source: &str, word: Span) -> Span {
    let text = word.of(source);
    if run::is_cell_count(text.len()) {
        return word;
    }
    let start = text.rfind('=').map_or(0, |sign| sign + 1);
    let length = text[start..].find('#').filter(|&hash| run::is_cell_count(hash));
    Span::new(start, length.map_or(text.len(), |length| start + length)).shifted(word.start())
}

/// Such a word is no damaged grid, even in a list of grids: `2024-03-05`, `1709596800`.
fn is_date_or_id(word: &str) -> bool {
    const LONGEST_ID: usize = 14;
    is_date(word)
        || word.len() <= LONGEST_ID
            && word.bytes().all(|byte| byte.is_ascii_digit())
            && word.contains(['5', '6', '7', '8', '9'])
}

fn candidate_places(line: Line) -> Option<Span> {
    if line.span.len() < CANDIDATE_PLACES {
        return None;
    }
    let is_in_place = |(offset, mark): (usize, u8)| {
        matches!(mark, b'0' | b'.') || mark == b'1' + (offset % 9) as u8
    };
    let mut words =
        words(line.source, line.uncommented(), None).map(|word| grid_part(line.source, word));
    words.find(|word| {
        word.len() == CANDIDATE_PLACES && word.of(line.source).bytes().enumerate().all(is_in_place)
    })
}

/// Adds the grids of that size that stand between the compact ones, with separators.
fn with_runs_beside(line: Line, compact: Vec<Run>, context: &Context) -> Vec<Run> {
    let Some(size) = compact.iter().map(|run| run.size).max() else { return compact };
    let whole = line.uncommented();
    let (mut runs, mut start) = (Vec::with_capacity(compact.len()), whole.start());
    for next in compact.into_iter().map(Some).chain([None]) {
        let end = next.as_ref().map_or(whole.end(), |run| run.span().start());
        if end.saturating_sub(start) > size * size {
            let beside = separated_runs(line, Span::new(start, end), context).into_iter().flatten();
            runs.extend(
                beside.filter(|run| run.size >= size && run.is_beyond_chance(line.source, context)),
            );
        }
        start = next.as_ref().map_or(end, |run| run.span().end());
        runs.extend(next);
    }
    runs
}

/// Grids with separators between their cells or rows.
fn separated_runs(line: Line, span: Span, context: &Context) -> Option<Vec<Run>> {
    const SHORTEST: usize = 15;
    const FEWEST_SYMBOLS: usize = 4;
    /// In a sentence, fewer than one in so many characters are digits or punctuation.
    const CHARACTERS_PER_SYMBOL: usize = 5;
    let (source, text) = (line.source, span.of(line.source));
    let symbols =
        || text.bytes().filter(|byte| !byte.is_ascii_alphabetic() && *byte != b' ').count();
    let has_few_symbols = match line.kind {
        Kind::Prose => symbols() * CHARACTERS_PER_SYMBOL < text.len(),
        _ => symbols() < FEWEST_SYMBOLS,
    };
    // A grid may be all letters, but then they come in groups of one length.
    let is_prose = has_few_symbols && stretches::group_length(words(source, span, None)).is_none();
    if text.len() < SHORTEST || is_prose {
        return None;
    }
    let mut best = Vec::new();
    for stretches in stretches::cuts(source, span, &context.declared) {
        let runs = stretches.into_iter().flat_map(|cells| runs_in(source, cells, context));
        // A miscounted run of separated numbers is more often a row or a table than a grid.
        best = run::better(best, runs.filter(|run| run.is_unlike_a_table(source)).collect());
        if best.iter().all(Run::is_whole) && run::explain_most_of(&best, span) {
            break;
        }
    }
    if best.is_empty() { None } else { Some(best) }
}

/// A line or string of exactly 81 digits and spaces.
fn spaces_as_cells(line: Line, context: &Context) -> Option<Vec<Run>> {
    const FEWEST_CLUES: usize = 17;
    let text = line.content_text();
    let digits = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    if text.len() != 81
        || digits < FEWEST_CLUES
        || digits + text.matches(' ').count() != 81
        || !text.contains("  ")
    {
        return None;
    }
    let cells = line.content.range().map(|offset| Span::new(offset, offset + 1)).collect();
    Some(runs_in(line.source, cells, context))
}

/// Keeps what is meant as a grid: beside a large one, a short run of digits is an id.
fn read_runs(line: Line, mut runs: Vec<Run>, context: &Context) -> Option<Found> {
    if line.kind == Kind::Comment && !is_cells_after_all(line, runs.first()?) {
        return None;
    }
    let longest = runs.iter().map(|run| run.cells.len()).max()?;
    let has_grid = runs.iter().any(Run::is_whole);
    // A list may mix sizes, but an id is one word.
    let is_meant = |run: &Run| {
        run.cells.len() == longest
            || has_grid && run.cells.len() * 4 > longest * 3
            || run.is_whole() && run.is_list(line.source)
    };
    runs.retain(is_meant);
    let mut found = Found::default();
    for run in runs {
        found.append(run.read(line.source, &context.declared));
    }
    Some(found)
}

/// Whether a line that starts as a comment starts with an empty cell instead.
fn is_cells_after_all(line: Line, first: &Run) -> bool {
    let text = line.text().trim_start();
    let count = |symbol: char| first.span().of(line.source).matches(symbol).count();
    if text.starts_with(';') {
        return count(';') + 1 >= first.cells.len();
    }
    let starts_line = first.span().start() == line.span.end() - text.len();
    starts_line && count('#') >= if first.is_whole() { 2 } else { first.size }
}
