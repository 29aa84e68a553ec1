//! A document's text, between the client's positions and byte offsets.

use crate::analysis::Document;
use crate::syntax::{Edit, Span};
use ropey::str_utils::{byte_to_line_idx, line_to_byte_idx};
use ropey::{Rope, RopeBuilder, RopeSlice};
use tower_lsp::lsp_types::{Position, PositionEncodingKind, Range, TextEdit};

/// What a position's `character` counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Units {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Units {
    pub const ALL: [Self; 3] = [Self::Utf8, Self::Utf16, Self::Utf32];

    pub fn kind(self) -> PositionEncodingKind {
        [PositionEncodingKind::UTF8, PositionEncodingKind::UTF16, PositionEncodingKind::UTF32]
            [self as usize]
            .clone()
    }

    fn of(self, c: char) -> usize {
        [c.len_utf8(), c.len_utf16(), 1][self as usize]
    }

    fn count(self, text: RopeSlice) -> usize {
        match self {
            Self::Utf8 => text.len_bytes(),
            Self::Utf16 => text.len_utf16_cu(),
            Self::Utf32 => text.len_chars(),
        }
    }
}

/// Cheap to clone, so that a request can keep the text that it was asked about.
#[derive(Clone)]
pub struct Text {
    rope: Rope,
    units: Units,
    /// These two are kept, since a short rope counts its text anew at each question.
    length: usize,
    is_ascii: bool,
}

impl Text {
    pub fn new(text: &str, units: Units) -> Self {
        Self::of_rope(Rope::from_str(text), units)
    }

    pub fn of(document: &Document, units: Units) -> Self {
        let mut builder = RopeBuilder::new();
        (0..document.block_count()).for_each(|index| builder.append(&document.block(index).text));
        Self::of_rope(builder.finish(), units)
    }

    fn of_rope(rope: Rope, units: Units) -> Self {
        let length = rope.len_bytes();
        Self { is_ascii: rope.len_chars() == length, rope, units, length }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn whole(&self) -> String {
        String::from(&self.rope)
    }

    pub fn replace(&mut self, span: Span, inserted: &str) {
        let [start, end] = [span.start(), span.end()]
            .map(|offset| if self.is_ascii { offset } else { self.rope.byte_to_char(offset) });
        if start < end {
            self.rope.remove(start..end);
        }
        self.rope.insert(start, inserted);
        self.length = self.length - span.len() + inserted.len();
        self.is_ascii =
            (self.is_ascii && inserted.is_ascii()) || self.rope.len_chars() == self.length;
    }

    /// The edits must not overlap.
    pub fn apply(&mut self, mut edits: Vec<Edit>) {
        Edit::sort(&mut edits);
        for edit in edits.iter().rev() {
            self.replace(edit.span, &edit.text);
        }
    }

    /// A position past the end of its line or of the text means that end, and one inside a
    /// character means its start.
    pub fn offset(&self, position: Position) -> usize {
        let Ok(start) = self.rope.try_line_to_byte(position.line as usize) else {
            return self.length;
        };
        let Some((chunks, chunk_start, ..)) = self.rope.get_chunks_at_byte(start) else {
            return self.length;
        };
        let skipped = std::iter::once(start - chunk_start).chain(std::iter::repeat(0));
        let characters = chunks.zip(skipped).flat_map(|(chunk, skipped)| chunk[skipped..].chars());
        let mut column = 0;
        let before = characters.take_while(|&c| {
            column += self.units.of(c);
            column <= position.character as usize && !matches!(c, '\n' | '\r')
        });
        start + before.map(char::len_utf8).sum::<usize>()
    }

    /// A reversed range means the same text.
    pub fn span(&self, range: Range) -> Span {
        Span::at(self.offset(range.start)).cover(Span::at(self.offset(range.end)))
    }

    pub fn position(&self, offset: usize) -> Position {
        self.range(Span::at(offset)).start
    }

    /// Most spans are cells, which lie on one line of one chunk and need one look into the rope.
    pub fn range(&self, span: Span) -> Range {
        let (start, end) = (span.start().min(self.length), span.end().min(self.length));
        let (chunk, chunk_start, _, first_line) = self.rope.chunk_at_byte(start);
        let within = start - chunk_start;
        let line = first_line + byte_to_line_idx(chunk, within);
        let line_start = match line - first_line {
            0 if chunk_start > 0 => self.rope.line_to_byte(line),
            lines => chunk_start + line_to_byte_idx(chunk, lines),
        };
        let column = if self.is_ascii {
            start - line_start
        } else {
            self.units.count(self.rope.byte_slice(line_start..start))
        };
        let first = Position::new(line as u32, column as u32);
        match chunk.get(within..end - chunk_start).filter(|text| !text.contains(['\n', '\r'])) {
            Some(text) => Range::new(
                first,
                Position::new(
                    first.line,
                    first.character + text.chars().map(|c| self.units.of(c)).sum::<usize>() as u32,
                ),
            ),
            None if start == end => Range::new(first, first),
            None => Range::new(first, self.position(end)),
        }
    }

    /// Edits that touch are joined, since clients differ on the order of those.
    pub fn edits(&self, mut edits: Vec<Edit>) -> Vec<TextEdit> {
        Edit::sort(&mut edits);
        edits.dedup_by(|later, earlier| {
            let touches = earlier.span.end() == later.span.start()
                && (earlier.span.is_empty() || later.span.is_empty());
            if touches {
                earlier.span = earlier.span.cover(later.span);
                earlier.text += &later.text;
            }
            touches
        });
        edits.into_iter().map(|edit| TextEdit::new(self.range(edit.span), edit.text)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rng::Rng;

    #[test]
    fn positions_count_as_a_walk_through_the_text_does() {
        let mut rng = Rng::new(1);
        let pieces = ["1 2 3", "\n", "\r\n", "\r.", "|", "é", "𝟙", "\u{2028}"];
        for (units, kinds) in Units::ALL.into_iter().flat_map(|units| [(units, 5), (units, 8)]) {
            let parts: Vec<&str> = (0..2000).map(|_| pieces[rng.below(kinds)]).collect();
            let text = Text::new(&parts.concat(), units);
            let (mut offset, mut position) = (0, Position::default());
            for part in parts {
                let (start, first) = (offset, position);
                offset += part.len();
                position = match part {
                    "\n" | "\r\n" => Position::new(first.line + 1, 0),
                    "\r." => Position::new(first.line + 1, 1),
                    _ => {
                        Position::new(first.line, first.character + units.count(part.into()) as u32)
                    }
                };
                assert_eq!(text.range(Span::new(start, offset)), Range::new(first, position));
                assert_eq!(text.offset(position), offset);
            }
            assert_eq!(text.offset(Position::new(position.line + 1, 0)), offset);
        }
    }
}
