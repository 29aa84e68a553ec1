//! Splits lines at the gutters between grids that stand side by side. A **lane** is what lies
//! between two gutters.
//!
//! ```text
//! 1 . . .      1 2 4 3
//! . . 2 .  =>  3 4 2 1
//! ```

use super::{Kind, Line};
use crate::syntax::Span;
use crate::syntax::punctuation::is_bar;
use crate::syntax::read::cells::{fields, words};

/// As on a screen.
const TAB_WIDTH: usize = 8;
/// A comma or a bar sets cells further apart than a space does.
const PUNCTUATION_WIDTH: usize = 2;

#[derive(PartialEq)]
pub enum Gutters {
    /// Where the rules of a frame leave off: each lane but the first starts at such a column.
    Columns(Vec<usize>),
    /// At each line's widest gaps, however the line has shifted.
    WidestGaps { lanes: usize },
    /// In a spreadsheet: after each `size` fields come `blanks` empty ones.
    BlankFields { separator: char, lanes: usize, size: usize, blanks: usize },
}

impl Gutters {
    /// Those that a rule shows by its breaks: `+---+---+   +---+---+`.
    pub fn in_rule(rule: Line) -> Option<Self> {
        let characters: Vec<char> = rule.text().trim_end().chars().collect();
        let first = characters.iter().position(|character| !matches!(character, ' ' | '>'))?;
        let mut columns = Vec::new();
        let mut break_start = None;
        for (column, &character) in characters.iter().enumerate().skip(first) {
            if matches!(character, ' ' | '\t') {
                break_start.get_or_insert(column);
            } else if let Some(start) = break_start.take() {
                columns.push(usize::midpoint(start, column));
            }
        }
        if columns.is_empty() { None } else { Some(Self::Columns(columns)) }
    }

    pub fn lanes(&self) -> usize {
        match self {
            Self::Columns(columns) => columns.len() + 1,
            Self::WidestGaps { lanes } | Self::BlankFields { lanes, .. } => *lanes,
        }
    }

    /// The part of a line that lies in a lane. `None` if the line doesn't split, as a title or
    /// a comment doesn't; then every lane sees all of it.
    pub fn part(&self, line: Line, lane: usize) -> Option<Span> {
        if matches!(line.kind, Kind::Blank | Kind::Name | Kind::Directive | Kind::Comment)
            && !line.may_hide_row
        {
            return None;
        }
        let gutters = match self {
            Self::Columns(columns) => at_columns(line, columns),
            Self::WidestGaps { lanes } => at_widest_gaps(line, lanes - 1)?,
            &Self::BlankFields { separator, lanes, size, blanks } => {
                at_blank_fields(line, separator, lanes, size, blanks)?
            }
        };
        let start = lane.checked_sub(1).map_or(line.span.start(), |left| gutters[left].end());
        let end = gutters.get(lane).map_or(line.span.end(), |right| right.start());
        Some(Span::new(start, end))
    }
}

/// What is written between two grids to say how they are related.
fn is_sign(word: &str) -> bool {
    matches!(
        word,
        "=" | "=>" | "==>" | "->" | "-->" | "--->" | ">" | ">>" | "<=>" | "<->" | "→" | "⇒" | "⟶"
    )
}

fn at_columns(line: Line, columns: &[usize]) -> Vec<Span> {
    let signs: Vec<Span> = words(line.source, line.content, None)
        .filter(|word| is_sign(word.of(line.source)))
        .collect();
    let gutter = |&column: &usize| {
        let offset =
            line.text().char_indices().nth(column).map_or(line.span.len(), |(offset, _)| offset);
        let middle = Span::at(line.span.start() + offset);
        let beside =
            |sign: &&Span| sign.cover(middle).of(line.source).trim() == sign.of(line.source);
        signs.iter().find(beside).map_or(middle, |sign| sign.cover(middle))
    };
    columns.iter().map(gutter).collect()
}

/// `None` unless that many gaps are wider than all others.
fn at_widest_gaps(line: Line, count: usize) -> Option<Vec<Span>> {
    let source = line.source;
    let cells: Vec<Span> = words(source, line.uncommented(), separating_stand_in(line))
        .filter(|word| !is_sign(word.of(source)))
        .collect();
    let mut gaps: Vec<Span> =
        cells.windows(2).map(|pair| Span::new(pair[0].end(), pair[1].start())).collect();
    gaps.sort_by_key(|gap| std::cmp::Reverse(gap_width(gap.of(source))));
    let narrowest = gap_width(gaps.get(count - 1)?.of(source));
    if gaps.get(count).is_some_and(|next| gap_width(next.of(source)) == narrowest) {
        return None;
    }
    gaps.truncate(count);
    gaps.sort();
    Some(gaps.into_iter().map(|gap| without_edges(source, gap)).collect())
}

/// `+` or `:`, if it stands among the spaced cells of a line as one of them.
pub fn separating_stand_in(line: Line) -> Option<char> {
    let stands_alone = |sign: &char| {
        line.text()
            .split(' ')
            .filter(|word| word.len() == 1 && word.starts_with(*sign))
            .nth(1)
            .is_some()
    };
    let shows_other_empties = || line.text().contains(['.', '0', '_']);
    ['+', ':']
        .into_iter()
        .filter(|&sign| line.text().contains(sign) && !shows_other_empties())
        .find(stands_alone)
}

fn gap_width(gap: &str) -> usize {
    let width = |character: char| match character {
        '\t' => TAB_WIDTH,
        ' ' => 1,
        _ => PUNCTUATION_WIDTH,
    };
    gap.chars().map(width).sum()
}

/// In ` |    | `, each bar is the edge of a frame, and stays with its lane.
fn without_edges(source: &str, gap: Span) -> Span {
    let text = gap.of(source);
    let is_edge = |character: char| is_bar(character) || "[]".contains(character);
    match (text.char_indices().find(|&(_, character)| is_edge(character)), text.rfind(is_edge)) {
        (Some((first, edge)), Some(last)) if first < last => {
            Span::new(first + edge.len_utf8(), last).shifted(gap.start())
        }
        _ => gap,
    }
}

fn at_blank_fields(
    line: Line,
    separator: char,
    lanes: usize,
    size: usize,
    blanks: usize,
) -> Option<Vec<Span>> {
    let fields = fields(line.source, line.content, separator);
    let gutter = |lane: usize| {
        let right = lane * (size + blanks);
        let gutter = Span::new(fields.get(right - blanks - 1)?.end(), fields.get(right)?.start());
        let is_blank = gutter
            .of(line.source)
            .split([separator, ' ', '"'])
            .all(|part| part.is_empty() || is_sign(part));
        is_blank.then_some(gutter)
    };
    (1..lanes).map(gutter).collect()
}
