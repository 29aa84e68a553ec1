//! How many columns a text takes on the screen, and padding it to more.
//!
//! `format!` pads by characters, which leaves `一` one column wider than `1`.

use unicode_width::UnicodeWidthChar;

/// A control character counts as one column, as its stand-in in an editor does.
pub fn character_width(character: char) -> usize {
    character.width().unwrap_or(1)
}

/// The sum over the characters. Ligatures are ignored, so that the widths of cells add up.
#[inline]
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(character_width).sum() }
}

/// The text after enough spaces to fill the columns.
pub fn align_right(text: &str, columns: usize) -> String {
    padding(text, columns) + text
}

/// The text before enough spaces to fill the columns.
pub fn align_left(text: &str, columns: usize) -> String {
    text.to_owned() + &padding(text, columns)
}

fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

/// A text as wide as `model`, with each of its characters replaced: `1 2 | 3` to `----+--`.
pub fn trace(model: &str, mut replace: impl FnMut(char) -> char) -> String {
    let mut traced = String::new();
    for character in model.chars() {
        traced.extend(std::iter::repeat_n(replace(character), character_width(character)));
    }
    traced
}
