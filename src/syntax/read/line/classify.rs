//! Tells what kind of line a line is, from that line alone.

use super::census::Census;
use super::{Line, margins};
use crate::syntax::punctuation::{is_bar, is_comment, is_separator};
use crate::syntax::read::cells::words;
use crate::syntax::steps::CellName;
use crate::syntax::symbols::is_empty_symbol;
use crate::syntax::{Span, is_name};

/// The fewest cells that a row has.
const SHORTEST_ROW: usize = 4;
/// The most cells that stand between two bars.
const WIDEST_STACK: usize = 6;
/// This many strokes in a run are a line that someone drew.
const DRAWN_STROKES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Blank,
    /// A level line of a frame: `----+----`.
    Rule,
    /// No digit, and one symbol at most. It is a rule or an empty row: `-----`, `|   |   |`, `,,,`.
    Hollow,
    Comment,
    Name,
    /// An `@` line.
    Directive,
    /// The start or end of a code block in Markdown.
    Fence,
    /// It starts with one: `2024-03-05`.
    Date,
    Prose,
    /// A possible row, or a line of whole grids.
    Cells,
    /// Only its first part has been taken.
    TooLong,
}

pub fn line(source: &str, span: Span, next: usize) -> Line<'_> {
    let text = span.of(source).trim_start();
    let mut line =
        Line { source, span, next, kind: Kind::Blank, content: span, may_hide_row: false };
    if text.is_empty() {
        return line;
    }
    if text.starts_with("```") {
        line.kind = Kind::Fence;
    } else if let Some(rest) = text.strip_prefix('@') {
        line.kind = Kind::Directive;
        let may_be_keyword = rest
            .trim_start()
            .chars()
            .take(3)
            .all(|character| character.is_alphabetic() && character != 'x');
        line.may_hide_row = !may_be_keyword && !rest.contains(is_wordy) && !is_comment(rest);
    } else if is_comment(text) && !(text.starts_with('#') && margins::is_flag(text, text)) {
        line.kind = Kind::Comment;
        line.may_hide_row = comment_may_be_row(text);
        if text.starts_with(';') {
            line.content = margins::before_comment(source, span);
        }
    } else if let Some(name) = text.starts_with('[').then(|| name_in(source, span)).flatten() {
        line.kind = Kind::Name;
        line.content = name;
        line.may_hide_row =
            name.len() >= SHORTEST_ROW && !name.of(source).contains(char::is_lowercase);
    } else {
        line.content = margins::content(source, span);
        line.kind = kind_of_content(source, line.content);
        // Nothing but brackets or tags is part of a frame, while nothing but `>` is a blank line.
        if line.kind == Kind::Blank && text.contains(['<', '[', '{', '"']) {
            line.kind = Kind::Hollow;
        }
        if matches!(line.kind, Kind::Blank | Kind::Hollow) && starts_with_empty_hash(line) {
            (line.kind, line.may_hide_row) = (Kind::Comment, true);
        }
    }
    line
}

/// Whether what seems a comment after an edge or a quote mark may be a row: `| # 3 | # # |`.
fn starts_with_empty_hash(line: Line) -> bool {
    let has_comment = line.source[line.content.end()..line.span.end()].starts_with('#');
    let is_margin = || line.content_text().trim().chars().all(|sign| sign == '#' || is_bar(sign));
    let from_first_hash = || line.text().trim_start_matches(|sign| sign != '#');
    has_comment && is_margin() && comment_may_be_row(from_first_hash())
}

/// A letter that suggests a word. `x` is an empty cell, and capitals are digits of large grids.
fn is_wordy(character: char) -> bool {
    character.is_lowercase() && character != 'x'
}

/// The name of a line that is `[name]`, and a comment at most.
pub fn name_in(source: &str, line: Span) -> Option<Span> {
    let inside = line.of(source).trim_start().strip_prefix('[')?;
    let (name, after) = inside.split_once(']')?;
    let start = line.end() - inside.trim_start().len();
    let stands_alone = after.trim().is_empty() || is_comment(after);
    (stands_alone && is_name(name.trim())).then(|| Span::new(start, start + name.trim().len()))
}

/// A row starts as a comment does if its first field is empty, `;;4;`, if `#` is its empty cell,
/// `##4#`, or if a spreadsheet's error is its first cell.
fn comment_may_be_row(text: &str) -> bool {
    if text.starts_with(';') {
        let after_signs = text.trim_start_matches(';');
        let is_lisp_comment = after_signs.starts_with(' ') && !after_signs.contains(';');
        return text.matches(';').count() + 1 >= SHORTEST_ROW && !is_lisp_comment;
    }
    if !text.starts_with('#') || margins::is_spreadsheet_error(text) {
        return text.starts_with('#');
    }
    let is_cell_or_gap = |character: char| {
        character == '#' || character.is_ascii_alphanumeric() || is_separator(character)
    };
    let whole = Span::new(0, text.len());
    let census = Census::of(text);
    text.chars().all(is_cell_or_gap)
        && census.cell_symbols() + census.letters() >= SHORTEST_ROW
        && (census.letters() <= 1
            || census.strokes > 1 && margins::before_remark(text, whole) == whole)
}

fn kind_of_content(source: &str, content: Span) -> Kind {
    let text = content.of(source).trim();
    let census = Census::of(text);
    if text.is_empty() {
        return Kind::Blank;
    }
    if census.digits + census.letters() + census.others == 0 {
        return kind_without_digits(text, &census);
    }
    // The rows of a cell map are no rows of a grid.
    if census.small_letters + census.capitals > 2
        && words(source, content, None)
            .take(2)
            .all(|word| CellName::parse(word.of(source)).is_some())
    {
        return Kind::Prose;
    }
    if census.letters() > 0 && is_row_of_prose_table(text) {
        return Kind::Prose;
    }
    if is_date(text) {
        return Kind::Date;
    }
    if census.strokes >= DRAWN_STROKES {
        if is_banner(text) {
            return Kind::Prose;
        }
        let drawn = margins::before_remark(source, content);
        let is_rule_with_remark = drawn != content && kind_of_content(source, drawn) == Kind::Rule;
        if is_rule_with_remark {
            return Kind::Rule;
        }
    }
    if census.letters() + census.others == 0 || has_cells_among_words(source, content) {
        Kind::Cells
    } else {
        Kind::Prose
    }
}

fn kind_without_digits(text: &str, census: &Census) -> Kind {
    // `.--------.` is a rule, with dots for joints.
    if census.dots > 0 {
        let has_line = text.contains("--") || text.contains("==");
        return if has_line { Kind::Rule } else { Kind::Cells };
    }
    let is_drawn = |character: &char| {
        !is_separator(*character) || matches!(character, '+' | ':' | '─' | '━' | '═')
    };
    let mut symbols = text.chars().filter(is_drawn);
    match symbols.next() {
        Some('─' | '━' | '═') => Kind::Rule,
        Some(first) if symbols.any(|symbol| symbol != first) => {
            if is_empty_row_with_slip(text) {
                Kind::Cells
            } else {
                Kind::Rule
            }
        }
        _ => Kind::Hollow,
    }
}

/// Whether the line is like `_ _ _# _`: empty cells that stand apart, and one other sign.
fn is_empty_row_with_slip(text: &str) -> bool {
    let symbols = || text.chars().filter(|&character| !is_separator(character));
    let has_one_slip = |empty: char| symbols().filter(|&symbol| symbol != empty).count() == 1;
    let longest_run = text.split(is_separator).map(str::len).max().unwrap_or(0);
    longest_run <= 2
        && symbols().count() >= SHORTEST_ROW
        && !text.contains('+')
        && ['_', '*', '-', '~'].into_iter().any(has_one_slip)
}

/// Whether the line is like `| layer | holds | since 1.2 |`. The stacks of a grid in letters would
/// be of one width, and a grid's own word for an empty cell would be the only one.
fn is_row_of_prose_table(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) else {
        return false;
    };
    let widths = || inside.split('|').map(str::len).filter(|&width| width > 0);
    let is_uneven = widths().max() > widths().min().map(|narrowest| narrowest + 1);
    let is_word = |word: &&str| {
        word.len() > 2
            && word.contains(is_wordy)
            && margins::is_prose(word)
            && !word.as_bytes().is_sorted()
    };
    let mut words = inside.split(['|', ' ', '`']).filter(is_word);
    let Some(first) = words.next() else { return false };
    let is_lettered_frame =
        || inside.contains("..") || inside.contains("__") || !inside.contains(' ');
    is_uneven && words.any(|word| word != first) && !is_lettered_frame()
}

/// Whether a line with letters has cells too: `A . 3 G`, `start 8 2 . .`, `o o 5 o`.
fn has_cells_among_words(source: &str, content: Span) -> bool {
    let mut census = Census::default();
    // A bit for each length that a word has.
    let mut lengths = 0_u32;
    for word in words(source, content, None).map(|word| word.of(source)) {
        if word.len() > 2 && is_empty_symbol(word) {
            census.dots += 1;
        } else {
            census.add(word);
            lengths |= 1 << word.len().min(31);
        }
    }
    // Letters that are digits come in groups of one length, unless spaces stand for empty cells.
    let is_sentence = lengths.count_ones() > 3
        && census.cell_symbols() * 4 < census.letters()
        && (lengths >> (WIDEST_STACK + 1) != 0 || !content.of(source).contains(is_bar))
        // Pencil marks differ in length too, but their letters rise.
        && !words(source, content, None).all(|word| word.of(source).trim_matches(['{', '}']).as_bytes().is_sorted());
    let is_row_with_words = || {
        let bare = margins::before_remark(source, margins::after_leading_words(source, content));
        census.cell_symbols() >= SHORTEST_ROW
            && Census::of(bare.of(source)).cell_symbols() + 1 >= SHORTEST_ROW
    };
    let is_lettered_row =
        census.is_mostly_cells() && !is_sentence && !is_capitalized(content.of(source));
    is_lettered_row
        || is_row_with_words()
        || census.has_one_odd_symbol()
        || repeats_one_odd_word(source, content)
}

/// That word may stand for an empty cell: `\N \N 4 \N`.
fn repeats_one_odd_word(source: &str, content: Span) -> bool {
    let is_odd = |word: &&str| !word.bytes().all(|byte| byte.is_ascii_digit());
    let mut odd = words(source, content, None).map(|word| word.of(source)).filter(is_odd);
    let first = odd.next();
    odd.next().is_some_and(|second| Some(second) == first) && odd.all(|word| Some(word) == first)
}

/// Whether the text starts as `Grid 07` does.
fn is_capitalized(text: &str) -> bool {
    let mut characters = text.trim_start().chars();
    characters.next().is_some_and(char::is_uppercase)
        && characters.take(2).filter(|&next| is_wordy(next)).count() == 2
}

/// Whether the text starts with a date in digits: `2024-03-05`, `5.3.2024`, `05/03/24`.
pub fn is_date(text: &str) -> bool {
    let digits_at =
        |start: usize| text.bytes().skip(start).take(5).take_while(u8::is_ascii_digit).count();
    let first = digits_at(0);
    let Some(&sign @ (b'-' | b'/' | b'.')) = text.as_bytes().get(first) else { return false };
    let second = digits_at(first + 1);
    if text.as_bytes().get(first + 1 + second) != Some(&sign) {
        return false;
    }
    let third = digits_at(first + second + 2);
    let rest = &text[first + second + third + 2..];
    let has_form =
        matches!((first, second, third), (4, 1 | 2, 1 | 2) | (1 | 2, 1 | 2, 4) | (2, 2, 2));
    // `5217.4.83` is a row.
    let is_day = |day: &str| day.parse::<u8>().is_ok_and(|day| day <= 31);
    let parts = || text[..text.len() - rest.len()].split(char::from(sign));
    let has_day_and_month = || parts().filter(|part| is_day(part)).count() >= 2;
    has_form
        && has_day_and_month()
        && (rest.is_empty() || rest.starts_with([' ', '\t', 'T', ',', ';', ':', '"']))
}

/// Whether the text is a title between two drawn lines: `====== 17 ======`.
fn is_banner(text: &str) -> bool {
    let Some((before, rest)) = text.split_once(' ') else { return false };
    let Some((title, after)) = rest.rsplit_once(' ') else { return false };
    let is_drawn =
        |part: &str| part.len() >= DRAWN_STROKES && Census::of(part).strokes == part.len();
    // The stacks of a row would be of one length: `---- 12AB ----`.
    is_drawn(before)
        && is_drawn(after)
        && Census::of(title).strokes == 0
        && title.split(' ').all(|word| word.len() != before.len())
}
