//! Asks each family of layouts whether its grid starts at a line. One that is easy to tell comes
//! before those that could mistake it.

use super::cells::Found;
use super::line::{Kind, Line, Lines};
use super::rows::{self, Finding, Start};
use super::{
    cell_a_line, map, mark_boxes, markup, near_miss, one_line, scattered, triples, web_link,
};
use crate::sudoku::Shape;
use crate::syntax::Context;

/// The grids that start at a line.
pub struct Grids {
    pub found: Found,
    pub next_line: usize,
    /// What the text has settled up to there.
    pub context: Context,
}

/// `announced` is the shape that a line above gave.
pub fn grids_at(
    lines: &mut Lines,
    index: usize,
    announced: Option<Shape>,
    context: &Context,
) -> Option<Grids> {
    let start = Start { line: index, context, announced };
    match read(lines, start) {
        Verdict::Grids(grids) => Some(grids),
        Verdict::Title => None,
        Verdict::NoGrid => {
            let starts_grid = |lines: &mut Lines, line| {
                matches!(read(lines, Start { line, ..start }), Verdict::Grids(_))
            };
            let (found, next_line) = scattered::read(lines, index, &context.declared, starts_grid)
                .or_else(|| near_miss::read(lines, index, &context.declared, starts_grid))?;
            Some(on_lines(found, next_line, 0, context))
        }
    }
}

enum Verdict {
    Grids(Grids),
    /// The line is no grid, and no part of one.
    Title,
    NoGrid,
}

fn read(lines: &mut Lines, start: Start) -> Verdict {
    let (index, context) = (start.line, start.context);
    let Some(line) = lines.get(index).filter(|&line| may_start_grid(line)) else {
        return Verdict::Title;
    };
    if is_numbered_title(lines, index) {
        return Verdict::Title;
    }
    if let Some(found) =
        web_link::read(lines, index, context).or_else(|| unmistakable_line(line, index, context))
    {
        return Verdict::Grids(on_one_line(found, index, context));
    }
    let declared = &context.declared;
    if let Some((found, next_line)) =
        markup::read(lines, index, declared).or_else(|| mark_boxes::read(lines, index))
    {
        return Verdict::Grids(on_lines(found, next_line, 0, context));
    }
    let may_start_rows =
        line.may_be_row(declared) || matches!(line.kind, Kind::Rule | Kind::Hollow | Kind::Blank);
    let rows = if may_start_rows { rows::read(lines, start) } else { Finding::NoGrid };
    if !rules_out_triples(&rows, line)
        && let Some((found, next_line)) = triples::read(lines, index, declared)
    {
        return Verdict::Grids(on_lines(found, next_line, 0, context));
    }
    if let Some(found) = line_that_beats(&rows, lines, start) {
        return Verdict::Grids(on_one_line(found, index, context));
    }
    match rows {
        Finding::Grids { found, next_line, whole_below } => {
            Verdict::Grids(on_lines(found, next_line, whole_below, context))
        }
        Finding::Title => Verdict::Title,
        Finding::NoGrid => match cell_a_line::read(lines, index, declared) {
            Some((found, next_line)) => Verdict::Grids(on_lines(found, next_line, 0, context)),
            None => Verdict::NoGrid,
        },
    }
}

/// Whether the line is like `Grid 1024`. Its number has a small row's length, but the next row
/// would then stand below that number. Seeing this at once keeps long files of such grids quick.
fn is_numbered_title(lines: &mut Lines, index: usize) -> bool {
    const LONGEST_NUMBER: usize = 6;
    let Some((word, number)) = lines.get(index).and_then(|line| line.text().split_once(' ')) else {
        return false;
    };
    let is_number =
        number.len() <= LONGEST_NUMBER && number.bytes().all(|byte| byte.is_ascii_digit());
    let starts_with_cell =
        |next: Line| next.text().starts_with(|first: char| first.is_ascii_digit() || first == '.');
    is_number
        && word.len() > 3
        && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
        && word.starts_with(|first: char| first.is_ascii_uppercase())
        && lines.get(index + 1).is_some_and(starts_with_cell)
}

/// The grids of a line that no other layout could claim.
fn unmistakable_line(line: Line, index: usize, context: &Context) -> Option<Found> {
    // A wide rule such as `.--------.--------.` has as many symbols as an empty grid.
    if line.kind == Kind::Rule && line.text().contains('.') && line.text().contains("--") {
        return None;
    }
    let found =
        one_line::plain_line(line, context).or_else(|| one_line::read_long_words(line, context));
    if found.is_none() && index == 0 { next_of_list(line, context) } else { found }
}

/// `1,2,,4` is a row with three numbers, so sound rows come before triples.
fn rules_out_triples(rows: &Finding, line: Line) -> bool {
    let Finding::Grids { found, .. } = rows else { return false };
    found.problems.is_empty()
        && !has_single_spaces_as_cells(line.source, found)
        && !triples::is_unlike_a_row(line)
}

/// The grids on the first line, unless rows explain that line better. Sound rows always do, and
/// damaged ones yield to a sound line that has no row right below it.
fn line_that_beats(rows: &Finding, lines: &mut Lines, start: Start) -> Option<Found> {
    if let Finding::Grids { found, next_line, .. } = rows {
        let below = start.line + 1;
        let stands_alone =
            *next_line == below || lines.get(below).is_some_and(|next| next.kind == Kind::Blank);
        if found.problems.is_empty() || !stands_alone {
            return None;
        }
    }
    let found = one_line::read(lines.get(start.line)?, start.context)?;
    let has_no_rival = matches!(rows, Finding::NoGrid);
    (has_no_rival || found.problems.is_empty()).then_some(found)
}

/// Four lines such as `1 2 3` would also fit a grid whose last column is blank.
fn has_single_spaces_as_cells(source: &str, found: &Found) -> bool {
    let Some(body) = found.body().filter(|body| body.fixed_columns().is_some()) else {
        return false;
    };
    body.row_spans()
        .map(|row| row.of(source).trim_end())
        .all(|row| !row.starts_with(' ') && !row.contains("  "))
}

fn may_start_grid(line: Line) -> bool {
    match line.kind {
        Kind::Comment | Kind::Name | Kind::Directive => line.may_hide_row,
        Kind::TooLong => false,
        Kind::Prose => map::map_row(line).is_none(),
        // Spaces may be the empty cells of a first row.
        _ => !line.span.is_empty(),
    }
}

/// Right after a grid on one line, a line of as many cells is the next of a list. That holds for
/// 16 cells too, which could otherwise be a row.
fn next_of_list(line: Line, context: &Context) -> Option<Found> {
    let size = usize::from(context.listing?);
    let is_alike = match size {
        4 => !line
            .content_text()
            .contains(|symbol: char| symbol.is_ascii_alphanumeric() && symbol > '4'),
        _ => line.content_text().matches(',').count() + 1 >= size * size,
    };
    if is_alike { one_line::read(line, context) } else { None }
}

fn on_one_line(found: Found, index: usize, context: &Context) -> Grids {
    let first_body = found.grids.iter().find_map(|grid| grid.body.as_ref());
    let listing = first_body.map(|body| body.shape().size() as u8).or(context.listing);
    Grids {
        found,
        next_line: index + 1,
        context: Context { listing, counted_grids: 0, ..context.clone() },
    }
}

fn on_lines(found: Found, next_line: usize, whole_below: usize, context: &Context) -> Grids {
    let counted_grids = context.counted_grids.saturating_sub(1).max(whole_below as u8);
    Grids { found, next_line, context: Context { listing: None, counted_grids, ..context.clone() } }
}
