//! Cuts text into statements, and those into words.

use crate::syntax::Span;
use crate::syntax::reference::QUOTES;

/// The words of each statement in `span` of the text. `;` and line ends separate statements,
/// and a `#` after a space starts a comment, except inside quotes.
pub fn split(text: &str, span: Span) -> Vec<Vec<Span>> {
    let mut splitter = Splitter::default();
    for (offset, character) in span.of(text).char_indices() {
        splitter.take(span.start() + offset, character);
    }
    splitter.take(span.end(), '\n');
    splitter.statements
}

/// Whether the word starts with a quote that it doesn't close.
pub(super) fn has_open_quote(word: &str) -> bool {
    QUOTES.iter().any(|&quote| word.starts_with(quote) && word.matches(quote).count() < 2)
}

#[derive(Default)]
struct Splitter {
    statements: Vec<Vec<Span>>,
    /// Those of the statement that is being read.
    words: Vec<Span>,
    word_start: Option<usize>,
    inside: Inside,
    follows_space: bool,
}

#[derive(Clone, Copy, Default)]
enum Inside {
    #[default]
    Statement,
    Quotes(char),
    Comment,
}

impl Splitter {
    #[inline(always)]
    fn take(&mut self, offset: usize, character: char) {
        match (self.inside, character) {
            (_, '\n' | '\r') | (Inside::Statement, ';') => self.end_statement(offset),
            (Inside::Quotes(quote), _) if character == quote => self.inside = Inside::Statement,
            (Inside::Quotes(_) | Inside::Comment, _) => {}
            (Inside::Statement, '#') if self.follows_space => self.inside = Inside::Comment,
            (Inside::Statement, _) if character.is_whitespace() => self.end_word(offset),
            (Inside::Statement, _) => self.extend_word(offset, character),
        }
        self.follows_space = character.is_whitespace();
    }

    fn extend_word(&mut self, offset: usize, character: char) {
        if self.word_start.is_some() {
            return;
        }
        self.word_start = Some(offset);
        if QUOTES.contains(&character) {
            self.inside = Inside::Quotes(character);
        }
    }

    fn end_word(&mut self, offset: usize) {
        if let Some(start) = self.word_start.take() {
            self.words.push(Span::new(start, offset));
        }
    }

    fn end_statement(&mut self, offset: usize) {
        self.end_word(offset);
        self.inside = Inside::Statement;
        if !self.words.is_empty() {
            self.statements.push(std::mem::take(&mut self.words));
        }
    }
}
