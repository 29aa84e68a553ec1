//! Tells the statements of variant rules from the others on `@` lines. Each function takes the
//! words of one statement, of which there is at least one.

use crate::sudoku::rules::REGIONS;
use crate::syntax::steps::grammar::Keyword;
use crate::syntax::steps::{CellName, nearest_keyword};
use crate::syntax::written_rules::is_rule_keyword;
use crate::syntax::{CAGES, RuleStatement, Span};

/// Whether it is a rule, or was meant as one. Taken for a bad step, a misspelt rule would leave its
/// grid with a verdict that ignores it.
pub fn is_meant(text: &str, words: &[Span], follows_rules: bool) -> bool {
    let keyword = words[0].of(text).trim_start_matches('@');
    if Keyword::named(keyword).is_some() {
        return false;
    }
    if is_rule_keyword(keyword) {
        return true;
    }
    match nearest_keyword(keyword) {
        Some(meant) => is_rule_keyword(meant),
        None => follows_rules || names_cells(text, words),
    }
}

/// For Markdown, where `@even so, it is hard` and `@ann r1c1 is wrong` are sentences.
pub fn is_unlike_prose(text: &str, words: &[Span]) -> bool {
    let keyword = words[0].of(text);
    if !is_rule_keyword(keyword) {
        return names_cells(text, words) && nearest_keyword(keyword).is_some_and(is_rule_keyword);
    }
    let is_map = [REGIONS.keyword(), CAGES].iter().any(|map| map.eq_ignore_ascii_case(keyword));
    is_map || words.iter().any(|word| word.of(text).bytes().any(|byte| byte.is_ascii_digit()))
}

fn names_cells(text: &str, words: &[Span]) -> bool {
    let first_cell = |word: &Span| word.of(text).split('-').next();
    words[1..].iter().filter_map(first_cell).any(|name| CellName::parse(name).is_some())
}

/// The `=` of an arrow is a word even without spaces around it.
pub fn of(text: &str, words: &[Span]) -> RuleStatement {
    let mut statement = RuleStatement { keyword: words[0], words: words[1..].to_vec() };
    if statement.kind(text).is_some_and(|kind| kind.usage.contains('=')) {
        statement.words = words[1..].iter().flat_map(|&word| cut_at_sign(text, word)).collect();
    }
    statement
}

fn cut_at_sign(text: &str, word: Span) -> Vec<Span> {
    let Some(offset) = word.of(text).find('=') else { return vec![word] };
    let sign = Span::of_character(word.start() + offset, '=');
    let parts = [Span::new(word.start(), sign.start()), sign, Span::new(sign.end(), word.end())];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}
