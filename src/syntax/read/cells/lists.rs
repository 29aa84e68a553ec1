//! Pencil marks with punctuation between them: `{1,2}`, `(1 2)`, `[12]`, `1/2`, `1,2`.
//!
//! The same signs part cells and rows. So a list counts only if its digits rise, as marks do.

use crate::syntax::Span;

/// `{1, 2, 3, 4, 5, 6, 7, 8, 9}`, with some padding.
const LONGEST_LIST: usize = 30;

/// Whether the whole text is a list of digits up to the size.
pub fn is_list_of_marks(text: &str, size: usize) -> bool {
    list_length(text.as_bytes()) == Some(text.len())
        && text.bytes().filter(u8::is_ascii_digit).all(|digit| usize::from(digit - b'0') <= size)
}

pub fn has_list_of_marks(text: &str) -> bool {
    lists(text).next().is_some()
}

/// The pieces of a text, with each list as one cell in the place of its digits.
pub fn with_lists_joined(
    source: &str,
    span: Span,
    pieces: impl Iterator<Item = Span>,
) -> Vec<Span> {
    let mut lists = lists(span.of(source)).map(|list| list.shifted(span.start())).peekable();
    let mut cells = Vec::new();
    for piece in pieces {
        while lists.next_if(|list| list.end() <= piece.start()).is_some() {}
        match lists.peek() {
            Some(list) if cells.last() == Some(list) && piece.end() <= list.end() => {}
            Some(&list) if list.cover(piece) == list => cells.push(list),
            _ => cells.push(piece),
        }
    }
    cells
}

/// In a text with brackets, only those make lists: `3,4,{1,2}` has three cells.
fn lists(text: &str) -> impl Iterator<Item = Span> {
    let bytes = text.as_bytes();
    let has_brackets = bytes.iter().any(|&byte| closing(byte).is_some());
    let may_start = move |start: usize| {
        if has_brackets {
            closing(bytes[start]).is_some()
        } else {
            start == 0 || ends_word(bytes[start - 1])
        }
    };
    (0..bytes.len())
        .filter(move |&start| may_start(start))
        .filter_map(|start| Some(Span::new(start, start + list_length(&bytes[start..])?)))
}

fn closing(bracket: u8) -> Option<u8> {
    match bracket {
        b'{' => Some(b'}'),
        b'(' => Some(b')'),
        b'[' => Some(b']'),
        _ => None,
    }
}

/// A space, a bar or a semicolon. All beyond ASCII is taken for a part of the frame.
fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'|' | b';') || !byte.is_ascii()
}

/// Of the list that the text starts with.
fn list_length(text: &[u8]) -> Option<usize> {
    let text = &text[..text.len().min(LONGEST_LIST)];
    let (inside, length) = match closing(*text.first()?) {
        Some(bracket) => {
            let end = text.iter().position(|&byte| byte == bracket)?;
            (&text[1..end], end + 1)
        }
        None => {
            let word = text.split(|&byte| ends_word(byte)).next()?;
            let alternates = word.len() % 2 == 1
                && word
                    .iter()
                    .enumerate()
                    .all(|(index, byte)| byte.is_ascii_digit() == (index % 2 == 0));
            if !alternates {
                return None;
            }
            (word, word.len())
        }
    };
    let marks = || inside.iter().filter(|byte| !matches!(byte, b',' | b' ' | b'/'));
    let are_marks = marks().all(|mark| matches!(mark, b'1'..=b'9'))
        && marks().count() > 1
        && marks().is_sorted_by(|mark, next| mark < next);
    are_marks.then_some(length)
}
