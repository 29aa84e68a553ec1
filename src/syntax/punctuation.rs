//! The characters around a grid's cells: separators, frames and the starts of comments.
//!
//! ```text
//! 1 . | . .     `|` is a bar, and a space is a separator
//! ----+----     a rule: strokes, and a joint under each bar
//! ```

/// Whether a character is an upright line of a frame.
#[inline]
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a character is a level line of a frame.
pub(super) fn is_stroke(character: char) -> bool {
    matches!(character, '-' | '=' | '_' | '~' | '─' | '━' | '═')
}

/// Whether a character can stand between cells.
#[inline]
pub fn is_separator(character: char) -> bool {
    // Most characters are cells, so those are ruled out first.
    if character.is_ascii_alphanumeric() || character == '.' {
        return false;
    }
    matches!(character, ',' | ';' | ':' | '/' | '+' | '"' | '\'')
        || matches!(character, '[' | ']' | '(' | ')' | '{' | '}')
        || is_box_drawing(character)
        || is_bar(character)
        || character.is_whitespace()
}

#[inline]
fn is_box_drawing(character: char) -> bool {
    matches!(character, '\u{2500}'..='\u{257f}')
}

/// Whether the line starts as a comment does.
#[inline]
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', ';']) || line.starts_with("//")
}
