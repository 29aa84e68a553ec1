//! Puts a user's text, and counts of things, into messages.

use std::borrow::Cow;

/// A quotation is cut after this many characters. A line of 81 cells and its id still fit.
const LONGEST_QUOTATION: usize = 120;

/// Replaces each character that a terminal would obey by one that it shows.
pub fn printable(text: &str) -> Cow<'_, str> {
    // Without an early exit, this goes through many bytes at a time.
    let is_plain =
        text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte));
    if !is_plain && text.contains(is_obeyed) {
        Cow::Owned(text.replace(is_obeyed, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

fn is_obeyed(character: char) -> bool {
    let sets_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_harmless = matches!(character, '\n' | '\t');
    sets_direction || (character.is_control() && !is_harmless)
}

/// A user's text for a message: in backticks, printable, and short.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_QUOTATION).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(&shown).replace('\n', " "))
}

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
