//! A document's text, between the client's positions and byte offsets.

use crate::analysis::Document;
use crate::syntax::{Edit, Span};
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
}

impl Text {
    pub fn new(text: &str, units: Units) -> Self {
        Self { rope: Rope::from_str(text), units }
    }

    pub fn of(document: &Document, units: Units) -> Self {
        let mut builder = RopeBuilder::new();
        (0..document.block_count()).for_each(|index| builder.append(&document.block(index).text));
        Self { rope: builder.finish(), units }
    }

    pub fn len(&self) -> usize {
        self.rope.len_bytes()
    }

    pub fn whole(&self) -> String {
        String::from(&self.rope)
    }

    pub fn replace(&mut self, span: Span, inserted: &str) {
        let start = self.rope.byte_to_char(span.start());
        self.rope.remove(start..self.rope.byte_to_char(span.end()));
        self.rope.insert(start, inserted);
    }

    /// A position past the end of its line or of the text means that end, and one inside a
    /// character means its start.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.rope.get_line(position.line as usize) else { return self.len() };
        let ending = line
            .chars_at(line.len_chars())
            .reversed()
            .take(2)
            .take_while(|c| matches!(c, '\n' | '\r'))
            .count();
        let line = line.slice(..line.len_chars() - ending);
        let column = (position.character as usize).min(self.units.count(line));
        let chars = match self.units {
            Units::Utf8 => line.byte_to_char(column),
            Units::Utf16 => line.utf16_cu_to_char(column),
            Units::Utf32 => column,
        };
        self.rope.line_to_byte(position.line as usize) + line.char_to_byte(chars)
    }

    /// A reversed range means the same text.
    pub fn span(&self, range: Range) -> Span {
        Span::at(self.offset(range.start)).cover(Span::at(self.offset(range.end)))
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = offset.min(self.len());
        let line = self.rope.byte_to_line(offset);
        let start = self.rope.line_to_byte(line);
        let column = if self.is_ascii() {
            offset - start
        } else {
            self.units.count(self.rope.byte_slice(start..offset))
        };
        Position::new(line as u32, column as u32)
    }

    fn is_ascii(&self) -> bool {
        self.rope.len_chars() == self.len()
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start()), self.position(span.end()))
    }

    /// Edits that touch are joined, since clients differ on the order of those.
    pub fn edits(&self, mut edits: Vec<Edit>) -> Vec<TextEdit> {
        edits.sort_by_key(|edit| edit.span);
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
