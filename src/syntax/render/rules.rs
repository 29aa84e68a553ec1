//! Writes variant rules afresh, as `@` lines.

use crate::sudoku::Shape;
use crate::sudoku::rules::{Rule, Word};
use crate::syntax::Symbols;

/// With its `@`. The rows of a map are joined by LF, and there is no last line end.
pub fn rule_lines(rule: &Rule, shape: Shape, symbols: &Symbols) -> String {
    let keyword = rule.kind().keyword();
    if let [Word::Map(map)] = rule.words() {
        let rows =
            map.chunks(shape.size()).map(|row| format!("@{keyword} {}", String::from_iter(row)));
        return Vec::from_iter(rows).join("\n");
    }
    let words = rule.words().iter().map(|word| format!(" {}", rule_word(word, shape, symbols)));
    format!("@{keyword}{}", String::from_iter(words))
}

/// Those of each rule, and each with LF.
pub fn lines_of_rules<'a>(
    rules: impl IntoIterator<Item = &'a Rule>,
    shape: Shape,
    symbols: &Symbols,
) -> String {
    rules.into_iter().map(|rule| rule_lines(rule, shape, symbols) + "\n").collect()
}

pub fn rule_word(word: &Word, shape: Shape, symbols: &Symbols) -> String {
    match word {
        Word::Text(text) => text.to_string(),
        Word::Cell(cell) => cell.to_string(),
        Word::Run(first, last) => format!("{first}-{last}"),
        Word::Area(cells) => Vec::from_iter(cells.iter().map(ToString::to_string)).join(" "),
        Word::Digits(digits) => {
            let separator = if symbols.needs_commas(shape.size()) { "," } else { "" };
            Vec::from_iter(digits.iter().map(|&digit| symbols.write(digit))).join(separator)
        }
        Word::Map(map) => String::from_iter(map),
    }
}
