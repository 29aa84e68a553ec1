//! What may stand on a line beside its cells.
//!
//! ```text
//! > board = [[5, 3, 0, 0],  # top      a quote mark, a list's name and brackets, a comment
//! <row>53..</row>                      tags
//! start  5 3 . .  <- here \            a word, a remark, a Markdown line break
//! ```

use crate::sudoku::SIZES;
use crate::syntax::Span;
use crate::syntax::punctuation::{is_bar, is_separator};
use crate::syntax::read::cells::{has_list_of_marks, tag_length, words};
use crate::syntax::symbols::is_empty_symbol;

const SPREADSHEET_ERRORS: [&str; 8] =
    ["#N/A", "#ERROR", "#REF", "#DIV/0", "#VALUE", "#NAME", "#NUM", "#NULL"];
const ARROWS: [&str; 6] = ["<-", "<=", "<<", "->", "-->", "=>"];
const FEWEST_COMMAS_OF_ROW: usize = 3;
/// A rule in TeX, after the line break of a row.
const TEX_RULE: &str = "\\hline";

/// The part of a line that may hold cells.
pub fn content(source: &str, line: Span) -> Span {
    let has_margins = line.of(source).bytes().fold(false, |found, byte| {
        found | matches!(byte, b'#' | b'/' | b';' | b']' | b'}' | b'>' | b'\\' | b'"' | b'\'')
    });
    if !has_margins {
        return line;
    }
    let content = before_comment(source, after_quote_marks(source, line));
    if let Some(cells) = in_attribute(source, content) {
        return cells;
    }
    let content = inside_tags(source, before_line_break(source, content));
    inside_string(source, inside_list(source, content))
}

/// Such a cell is no comment, though it starts as one.
pub fn is_spreadsheet_error(text: &str) -> bool {
    SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
}

/// Up to a comment, which needs a space before it.
pub fn before_comment(source: &str, span: Span) -> Span {
    let text = span.of(source);
    let starts_comment = |&offset: &usize| {
        let rest = &text[offset..];
        text[..offset].ends_with(char::is_whitespace)
            && match rest.as_bytes()[0] {
                b'#' => !is_spreadsheet_error(rest) && !is_flag(text, rest),
                b'/' => rest.starts_with("//"),
                // Where there are more, they separate fields.
                _ => text.matches(';').nth(2).is_none(),
            }
    };
    let end = memchr::memchr3_iter(b'#', b'/', b';', text.as_bytes()).find(starts_comment);
    Span::new(span.start(), end.map_or(span.end(), |end| span.start() + end))
}

/// Whether the `#` that the rest of a line starts with points at a cell's marks: `| 12  #59  4 |`.
pub fn is_flag(line: &str, rest: &str) -> bool {
    if !rest["#".len()..].starts_with(|next: char| next.is_ascii_digit() || next == '{') {
        return false;
    }
    let cells = || line.split_whitespace().map(|cell| cell.trim_matches(['#', '*', '{', '}']));
    let size = cells().count();
    let is_digit =
        |mark: char| mark.to_digit(10).is_some_and(|value| (1..=size).contains(&(value as usize)));
    let is_row_of_marks = SIZES.contains(&size)
        && cells().all(|cell| cell.chars().all(is_digit))
        && cells().any(|cell| cell.len() > 1);
    is_row_of_marks
        || (line.trim_start().starts_with(is_bar) && rest.trim_end().ends_with(is_bar))
        || (rest.contains(is_bar)
            && rest
                .chars()
                .all(|sign| sign.is_ascii_digit() || "#*{} ".contains(sign) || is_bar(sign)))
}

/// After the `> ` of a quoted mail or post. Any further spaces may be empty cells.
fn after_quote_marks(source: &str, span: Span) -> Span {
    let mut rest = span.of(source);
    while let Some(after) = rest.trim_start().strip_prefix('>') {
        rest = after.strip_prefix(' ').unwrap_or(after);
    }
    Span::new(span.end() - rest.len(), span.end())
}

/// Up to the `\` or `\\` that breaks a line in Markdown or TeX, or continues it in a program.
fn before_line_break(source: &str, span: Span) -> Span {
    let mut trimmed = span.of(source).trim_end();
    while let Some(before) = trimmed.strip_suffix(TEX_RULE) {
        trimmed = before.trim_end();
    }
    if !trimmed.ends_with('\\') {
        return span;
    }
    Span::new(span.start(), span.start() + trimmed.trim_end_matches('\\').len())
}

/// The cells of `<row n="1" cells="53.."/>`.
fn in_attribute(source: &str, span: Span) -> Option<Span> {
    let text = span.of(source).trim();
    let attributes = text.strip_prefix("<row ")?.strip_suffix("/>")?;
    if attributes.contains('<') {
        return None;
    }
    let value = attributes.split(['"', '\'']).skip(1).step_by(2).max_by_key(|value| value.len())?;
    let start = span.start() + span.of(source).rfind(value)?;
    (value.len() >= SIZES[0]).then(|| Span::new(start, start + value.len()))
}

/// Without the tags at either end.
fn inside_tags(source: &str, span: Span) -> Span {
    let mut start = span.start();
    let mut end = span.end();
    loop {
        let rest = source[start..end].trim_start();
        let Some(length) = tag_length(rest) else { break };
        start = end - rest.len() + length;
    }
    loop {
        let rest = source[start..end].trim_end();
        match rest.strip_suffix('>').and_then(|rest| rest.rfind('<')) {
            Some(open) if tag_length(&rest[open..]) == Some(rest.len() - open) => {
                end = start + open
            }
            _ => return Span::new(start, end),
        }
    }
}

/// Of a line with one list, the inside of its brackets.
fn inside_list(source: &str, span: Span) -> Span {
    let text = span.of(source);
    let is_bracket = |character: char| matches!(character, '[' | ']' | '{' | '}');
    // In `int grid[9][9] = {`, the list starts after the sign.
    let start = text.find('=').filter(|&sign| text[sign..].contains([']', '}'])).unwrap_or(0);
    let Some(close) = text[start..].find([']', '}']).map(|close| start + close) else {
        return span;
    };
    let Some(open) = text[..close].rfind(['[', '{']) else { return span };
    let before = text[..open]
        .trim_end_matches(|character: char| is_bracket(character) || character.is_whitespace());
    let is_introduced = before.is_empty() || before.ends_with(['=', ':', '(', ',']);
    let is_first = !before.get(start..).is_some_and(|rest| rest.contains(is_bracket));
    let is_last = text[close..].chars().all(is_separator);
    // In `1,0,0,4, [checked]` the brackets hold a remark.
    let inside = &text[open + 1..close];
    let is_remark = before.ends_with(',') && inside.chars().all(char::is_alphabetic);
    // In `3,4,.,{1,2}` they hold the marks of the last cell.
    let is_cell = before.ends_with(',')
        && before.matches(',').count() >= FEWEST_COMMAS_OF_ROW
        && (has_list_of_marks(&text[open..])
            || text[open..].starts_with('{') && inside.chars().count() == 1);
    if is_introduced && is_first && is_last && !is_remark && !is_cell {
        Span::new(open + 1, close).shifted(span.start())
    } else {
        span
    }
}

/// Of a line with one string, such as `"1,,,4",`, the inside of its quotes.
fn inside_string(source: &str, span: Span) -> Span {
    let text = span.of(source);
    let Some(open) = text.find(['"', '\'']) else { return span };
    let Some(length) = text[open + 1..].find(&text[open..=open]) else { return span };
    let (before, after) = (&text[..open], &text[open + length + 2..]);
    let stands_alone = before
        .chars()
        .all(|character| character.is_whitespace() || "[({".contains(character))
        && after.chars().all(|character| character.is_whitespace() || "])},;+".contains(character))
        && after.matches([',', ';', '\t']).count() <= 1;
    if stands_alone { Span::new(open + 1, open + 1 + length).shifted(span.start()) } else { span }
}

/// Whether a word is one of prose, if the grid's digits are no letters.
pub(super) fn is_prose(word: &str) -> bool {
    let mut letters = word.chars().take_while(|character| character.is_alphabetic());
    let Some(first) = letters.next() else { return false };
    // `xxx` and `ooo` are runs of empty cells.
    letters.any(|letter| letter != first) && !is_empty_symbol(word) && word != "NA"
}

/// After the words that a line starts with: `start  8 2 . .`, `my board: 8 2 . .`.
pub fn after_leading_words(source: &str, span: Span) -> Span {
    let leading = words(source, span, None).take_while(|word| is_prose(word.of(source)));
    let Some(last) = leading.last() else { return span };
    // Up to a colon, numbers belong to the words: `Puzzle 12: 8 2 . .`.
    let rest = &source[last.end()..span.end()];
    let introduction = match rest.split_once([':', '=']) {
        Some((number, _)) if number.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
            number.len() + 1
        }
        _ => 0,
    };
    Span::new(last.end() + introduction, span.end())
}

/// Up to the first arrow or word of prose.
pub fn before_remark(source: &str, span: Span) -> Span {
    let starts_remark = |word: &Span| {
        is_prose(word.of(source)) || ARROWS.iter().any(|arrow| word.of(source).starts_with(arrow))
    };
    let end = words(source, span, None).find(starts_remark).map_or(span.end(), Span::start);
    Span::new(span.start(), end)
}

/// Whether what follows a row's last cell is a remark, and not a cell too many. It must be set
/// off, and start as no cell of this row could.
pub fn is_remark(row: &str, rest: &str, size: usize) -> bool {
    let remark = rest.trim_start_matches(is_separator);
    let gap = &rest[..rest.len() - remark.len()];
    let Some(first) = remark.chars().next() else { return false };
    if !gap.contains([' ', '\t', '(', '[', ',', ';']) {
        return false;
    }
    let is_bracketed = gap.contains(['(', '[']) && !row.contains(['(', '[']);
    let is_c_comment =
        gap.ends_with(" /") && remark.starts_with('*') && remark.trim_end().ends_with("*/");
    if is_bracketed || is_c_comment || ARROWS.iter().any(|arrow| remark.starts_with(arrow)) {
        return true;
    }
    let word =
        remark.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    let has_words = || remark.split(is_separator).any(is_prose);
    match first {
        // `2 left` needs a gap wider than any in the row.
        '0'..='9' => {
            size <= 9 && gap.contains("  ") && !row.trim_start().contains("  ") && has_words()
        }
        '.' => false,
        // In a large grid, only a real word stands out from the digits: `hard`, but not `AB`.
        'a'..='z' | 'A'..='Z' if size > 9 => word.len() >= 3 && word.contains(char::is_lowercase),
        _ if row.contains(first) || goes_on_with_cells(remark, size) => false,
        _ => {
            has_words() || first == '=' || !first.is_ascii() && !is_empty_symbol(remark.trim_end())
        }
    }
}

/// Whether the text has another row's worth of cells before any word: `_ _ 1 6 (easy)`.
fn goes_on_with_cells(text: &str, size: usize) -> bool {
    let is_cell = |word: &&str| is_empty_symbol(word) || word.parse::<u8>().is_ok();
    // One of them may have a typo.
    let first_words = text.split(is_separator).filter(|word| !word.is_empty()).take(size + 1);
    first_words.filter(is_cell).count() >= size
}
