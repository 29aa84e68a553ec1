//! Changes to a text.

use super::Span;

/// Puts `text` in the place of `span`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::new(Span::at(offset), text)
    }

    pub fn delete(span: Span) -> Self {
        Self::new(span, "")
    }

    #[inline]
    pub fn shifted(self, by: usize) -> Self {
        Self { span: self.span.shifted(by), text: self.text }
    }

    /// As an edit of the text from `start` on.
    pub fn within(self, start: usize) -> Self {
        Self { span: Span::new(self.span.start() - start, self.span.end() - start), ..self }
    }

    /// Puts edits in the order of the text. Insertions at one place keep their order.
    pub fn sort(edits: &mut [Self]) {
        edits.sort_by_key(|edit| edit.span);
    }

    /// Replaces the span, leaving out the start and the end that stay as they are: from `1 . 3`
    /// to `1 2 3`, only the `.` is replaced. `None` if nothing changes.
    pub fn minimal(text: &str, span: Span, new: &str) -> Option<Self> {
        let old = span.of(text);
        if old == new {
            return None;
        }
        let prefix = common_length(old.chars(), new.chars());
        let suffix = common_length(old[prefix..].chars().rev(), new[prefix..].chars().rev());
        let changed = Span::new(span.start() + prefix, span.end() - suffix);
        Some(Self::new(changed, &new[prefix..new.len() - suffix]))
    }
}

/// The bytes of the characters that both start with.
fn common_length(old: impl Iterator<Item = char>, new: impl Iterator<Item = char>) -> usize {
    let common = old.zip(new).take_while(|(old, new)| old == new);
    common.map(|(character, _)| character.len_utf8()).sum()
}

/// The edits must not overlap. Insertions at one place keep their order.
pub fn apply_edits(text: &str, edits: &[Edit]) -> String {
    let mut sorted: Vec<&Edit> = edits.iter().collect();
    sorted.sort_by_key(|edit| edit.span);
    let mut result = String::with_capacity(text.len());
    let mut copied_to = 0;
    for edit in sorted {
        result.push_str(&text[copied_to..edit.span.start()]);
        result.push_str(&edit.text);
        copied_to = edit.span.end();
    }
    result.push_str(&text[copied_to..]);
    result
}
