//! The words that follow a keyword, read as numbers, choices and references.

use super::CellName;
use crate::syntax::{Reference, Span};

/// What other programs call a section.
const SYNONYMS: [(&str, &str); 4] =
    [("box", "section"), ("block", "section"), ("boxes", "sections"), ("blocks", "sections")];

/// The place of a word among choices, whatever its case.
pub(super) fn position_among(choices: &[&str], word: &str) -> Option<usize> {
    let word = word.to_lowercase();
    let synonym = SYNONYMS.iter().find(|(other, _)| *other == word);
    let word = synonym.map_or(word.as_str(), |(_, own)| own);
    choices.iter().position(|&choice| choice == word)
}

/// Indexes count from the first word after the keyword. A form has checked that they exist.
pub(super) struct Arguments<'a> {
    pub text: &'a str,
    pub spans: &'a [Span],
}

impl Arguments<'_> {
    pub fn word(&self, index: usize) -> &str {
        self.spans[index].of(self.text)
    }

    pub fn words(&self) -> Vec<&str> {
        self.spans.iter().map(|span| span.of(self.text)).collect()
    }

    /// The words from `index` on, with one space between each two.
    pub fn rest(&self, index: usize) -> String {
        self.words()[index..].join(" ")
    }

    pub fn number<Number: std::str::FromStr>(&self, index: usize) -> Option<Number> {
        self.word(index).parse().ok()
    }

    /// All the words as two numbers or more, with spaces or commas between them.
    pub fn order(&self) -> Option<Vec<usize>> {
        let list = self.rest(0);
        let items = list.split([' ', ',']).filter(|item| !item.is_empty());
        let order: Vec<usize> = items.map(|item| item.parse().ok()).collect::<Option<_>>()?;
        (order.len() >= 2).then_some(order)
    }

    /// The words from `index` on as one cell or more, with spaces or commas between them.
    pub fn cells(&self, index: usize) -> Option<Vec<CellName>> {
        let list = self.rest(index);
        let items = list.split([' ', ',']).filter(|item| !item.is_empty());
        items.map(CellName::parse).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
    }

    /// The value whose name the word is.
    pub fn choice<Value: Copy>(
        &self,
        index: usize,
        names: &[&str],
        values: &[Value],
    ) -> Option<Value> {
        Some(values[position_among(names, self.word(index))?])
    }

    pub fn reference(&self) -> Reference {
        Reference::parse(self.word(0), self.spans[0])
    }
}
