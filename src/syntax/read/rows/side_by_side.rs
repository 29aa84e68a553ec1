//! Grids that share their lines. Each lane is read as if it were all of the text.

use super::Start;
use super::choose::Choice;
use super::propose;
use super::reading::Reading;
use super::small_grids::SmallGrids;
use crate::sudoku::SIZES;
use crate::syntax::Span;
use crate::syntax::read::cells::{characters, fields, words};
use crate::syntax::read::line::{Gutters, Kind, Line, Lines, separating_stand_in};

const MOST_LANES: usize = 12;
/// One may be a title, and one have a typo.
const SAMPLE_ROWS: usize = 3;
/// The labels of the columns, and the top edge.
const LINES_ABOVE_RULE: usize = 2;
const MOST_BLANK_FIELDS: usize = 3;
/// Where a line has as many parts as a grid has rows, those are rows if narrower gaps part them.
const WIDE_GUTTER: usize = 3;
/// Parts of a large grid that have fewer digits are its sections, and no puzzles.
const FEWEST_CLUES: usize = 4;

pub fn offer_readings(lines: &mut Lines, start: Start, choice: &mut Choice) {
    for gutters in possible_gutters(lines, start) {
        if let Some(reading) = read_lanes(lines, start, &gutters) {
            choice.offer(reading);
        }
    }
}

fn possible_gutters(lines: &mut Lines, start: Start) -> Vec<Gutters> {
    let sample = propose::sample(lines, start.line, SAMPLE_ROWS, &start.context.declared);
    if sample.len() < SAMPLE_ROWS {
        return Vec::new();
    }
    let top = (start.line..=start.line + LINES_ABOVE_RULE).map_while(|index| lines.get(index));
    let rule = top.into_iter().find(|line| line.kind == Kind::Rule);
    let mut possible = Vec::from_iter(rule.and_then(Gutters::in_rule));
    for line in sample {
        let cells = characters(line.source, line.content, separating_stand_in(line)).count();
        let by_gaps =
            (2..=MOST_LANES.min(cells / SIZES[0])).map(|lanes| Gutters::WidestGaps { lanes });
        for gutters in by_gaps.chain(between_fields(line)) {
            if !possible.contains(&gutters) && sets_off_row(&gutters, line) {
                possible.push(gutters);
            }
        }
    }
    possible
}

/// Whether the first lanes of a line have as many cells as some row, with a label or without.
/// This keeps tables of prose cheap.
fn sets_off_row(gutters: &Gutters, line: Line) -> bool {
    let kept = separating_stand_in(line);
    let is_row = |lane: usize| {
        let Some(part) = gutters.part(line, lane) else { return false };
        let has_size =
            |count: usize| SIZES.into_iter().any(|size| count == size || count == size + 1);
        let has_cells = has_size(characters(line.source, part, kept).count())
            || has_size(words(line.source, part, kept).count());
        matches!(gutters, Gutters::BlankFields { .. }) || has_cells
    };
    is_row(0) && (gutters.lanes() == 2 || is_row(1))
}

/// The ways in which a line's fields are whole rows with blank fields between them.
fn between_fields(line: Line) -> Vec<Gutters> {
    let mut possible = Vec::new();
    for separator in
        [',', ';', '\t'].into_iter().filter(|&separator| line.text().contains(separator))
    {
        let count = fields(line.source, line.content, separator).len();
        for size in SIZES {
            // With nothing between them, two small grids could be one of another size.
            if size >= 9 && count == 2 * size {
                possible.push(Gutters::BlankFields { separator, lanes: 2, size, blanks: 0 });
            }
            for blanks in 1..=MOST_BLANK_FIELDS {
                let lanes = (count + blanks) / (size + blanks);
                // The line may end with a separator.
                if lanes >= 2 && (count + blanks) % (size + blanks) <= 1 {
                    possible.push(Gutters::BlankFields { separator, lanes, size, blanks });
                }
            }
        }
    }
    possible
}

fn read_lanes(lines: &mut Lines, start: Start, gutters: &Gutters) -> Option<Reading> {
    let mut all = read_lane(lines, start, gutters, 0)?;
    for lane in 1..gutters.lanes() {
        let next = read_lane(lines, start, gutters, lane)?;
        let is_beside = next.first_row != all.first_row
            && next.first_row.whole_lines(lines.source) == all.first_row.whole_lines(lines.source);
        // A typo may close the gutter of one row, which every lane then sees whole.
        let is_unsplit_row = |(left, right): &(&Span, &Span)| {
            left == right && left.of(lines.source).contains(char::is_alphanumeric)
        };
        let unsplit_rows =
            all.found.lanes[0].iter().zip(&next.found.lanes[0]).filter(is_unsplit_row).count();
        if next.size != all.size || !is_beside || unsplit_rows * 2 > all.size {
            return None;
        }
        let gutter =
            Span::new(all.found.lanes.last()?.first()?.end(), next.found.lanes[0].first()?.start());
        let is_narrow = matches!(gutters, Gutters::WidestGaps { .. }) && gutter.len() < WIDE_GUTTER;
        if is_narrow && gutters.lanes() >= all.size {
            return None;
        }
        all.evidence = all.evidence.beside(next.evidence);
        all.span = all.span.cover(next.span);
        all.starts_later |= next.starts_later;
        all.next_line = all.next_line.max(next.next_line);
        all.whole_below = all.whole_below.min(next.whole_below);
        all.found.append(next.found);
    }
    let may_be_sections = SIZES.contains(&(gutters.lanes() * all.size));
    let mut bodies = all.found.grids.iter().filter_map(|grid| grid.body.as_ref());
    if may_be_sections && bodies.any(|body| body.grid().clue_count() < FEWEST_CLUES) {
        return None;
    }
    Some(all)
}

fn read_lane(lines: &mut Lines, start: Start, gutters: &Gutters, lane: usize) -> Option<Reading> {
    let mut own_lines = Lines::in_lane(lines.get(start.line)?, gutters, lane);
    let mut choice = Choice::default();
    propose::offer_readings(&mut own_lines, Start { line: 0, ..start }, &mut choice);
    // What a lane has looked at, the block depends on.
    lines.get(start.line + own_lines.count_seen() - 1);

    let mut reading = choice.decide()?;
    if !reading.evidence.is_convincing() || reading.small_grids != SmallGrids::Impossible {
        return None;
    }
    let parts = (0..reading.next_line).filter_map(|index| own_lines.get(index));
    reading.found.lanes = vec![parts.map(|part| part.span).collect()];
    reading.next_line += start.line;
    Some(reading)
}
