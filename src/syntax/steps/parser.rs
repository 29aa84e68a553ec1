//! Reads statements by the table in [`grammar`](super::grammar).

use super::arguments::Arguments;
use super::grammar::{Keyword, Meaning, STEPS};
use super::words::{has_open_quote, split};
use super::{Statement, Step};
use crate::sudoku::ClueSymmetry;
use crate::syntax::written_rules::{is_rule_keyword, rule_keywords};
use crate::syntax::{Span, StatementError};

/// A word within this many typos of a keyword was meant as that: `transpoes`.
const MOST_TYPOS: usize = 2;
/// No keyword is this long, so the rest of a word needn't be compared.
const LONGEST_COMPARED: usize = 20;

/// Each statement in `span` of the text, or what is wrong with it, and where it stands.
fn statements(text: &str, span: Span) -> Vec<(Result<Statement, StatementError>, Span)> {
    split(text, span).iter().map(|words| placed_statement(text, words)).collect()
}

/// The same for the words of one statement.
pub fn placed_statement(text: &str, words: &[Span]) -> (Result<Statement, StatementError>, Span) {
    (statement(text, words), words[0].cover(words[words.len() - 1]))
}

/// Reads the steps of a command line or a prompt.
pub fn parse(text: &str) -> Result<Vec<Step>, StatementError> {
    parse_or_place(text).map_err(|(error, _)| error)
}

/// The same, with the place of the statement that is wrong.
pub fn parse_or_place(text: &str) -> Result<Vec<Step>, (StatementError, Span)> {
    let as_step = |(statement, span): (_, Span)| match statement {
        Ok(Statement::Step(step)) => Ok(step),
        Ok(_) => Err((StatementError::NotAStep(span.of(text).into()), span)),
        Err(error) => Err((error, span)),
    };
    statements(text, Span::new(0, text.len())).into_iter().map(as_step).collect()
}

/// `words` is not empty.
fn statement(text: &str, words: &[Span]) -> Result<Statement, StatementError> {
    let first = words[0].of(text);
    let name = first.trim_start_matches('@');
    let Some(keyword) = Keyword::named(name) else {
        let word = first.into();
        return Err(match nearest_keyword(name) {
            _ if is_rule_keyword(name) => StatementError::Rule(word),
            Some(meant) => StatementError::MisspeltKeyword { word, meant },
            None => StatementError::UnknownKeyword { word, steps: step_names() },
        });
    };
    let arguments = Arguments { text, spans: &words[1..] };
    let written = arguments.words();
    if let Some(&word) = written.iter().find(|word| has_open_quote(word)) {
        return Err(StatementError::OpenQuote(word.into()));
    }
    let form = keyword.forms.iter().find(|form| form.fits(&written));
    let statement = match form.map(|form| &form.meaning) {
        Some(Meaning::Step(build)) => build(&arguments).map(Statement::Step),
        Some(Meaning::Declaration(read)) => Some(Statement::Declare(read(&written.concat())?)),
        Some(Meaning::Givens) => Some(Statement::Givens(arguments.reference())),
        Some(Meaning::Symmetry) => {
            arguments.choice(0, &ClueSymmetry::NAMES, &ClueSymmetry::ALL).map(Statement::Symmetry)
        }
        None => None,
    };
    statement.ok_or_else(|| StatementError::WrongArguments {
        written: Arguments { text, spans: words }.rest(0),
        usage: keyword.usage,
        may_lack_quotes: keyword.takes_reference() && written.len() > 1,
    })
}

fn step_names() -> Vec<&'static str> {
    STEPS.iter().map(Keyword::name).collect()
}

/// The keyword of a step, a declaration or a rule that a word is a slip for, if there is one.
pub fn nearest_keyword(word: &str) -> Option<&'static str> {
    let word: String = word.to_lowercase().chars().take(LONGEST_COMPARED).collect();
    let typos = |name| strsim::damerau_levenshtein(name, &word);
    // Any short word is within two typos of `x`.
    let rules = rule_keywords().filter(|name| 2 * typos(name) < name.len());
    let names = Keyword::all().map(Keyword::name).map(|name| (typos(name), false, name));
    let (typos, _, name) = names.chain(rules.map(|name| (typos(name), true, name))).min()?;
    (typos <= MOST_TYPOS).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reprinted(text: &str) -> String {
        parse(text).map_or_else(|error| error.to_string(), |steps| Step::join(&steps))
    }

    #[test]
    fn every_step_prints_as_it_is_read() {
        let all = "normalize; normalize section 2 to 987654321; swap digits 1 A; relabel 2,1,3,4; \
            add \"my sets/b;c.sudoku\"#B; swap rows 1 2; swap stacks 1 3; bands 1 3 2; columns 6 4 5; \
            transpose; rotate 270; mirror antidiagonal; fill; fill cells; fill sections; solve; \
            from 3; map maps.sudoku#phi1; canonical; shuffle 7; minimize";
        assert_eq!(reprinted(all), all);
    }

    #[test]
    fn keywords_ignore_case_and_only_a_spaced_hash_starts_a_comment() {
        assert_eq!(reprinted("NORMALIZE Box 2 # a; b\n@Add b#C;;"), "normalize section 2; add b#C");
        assert_eq!(reprinted("add 'a #b.sudoku#2'"), "add \"a #b.sudoku\"#2");
    }

    #[test]
    fn errors_say_what_to_write() {
        assert_eq!(reprinted("transpoes"), "`transpoes` is not a step; did you mean `transpose`?");
        assert_eq!(reprinted("rotate 45"), "`rotate 45` should read `rotate 90|180|270`");
        assert_eq!(reprinted("add \"a b"), "the quote of `\"a b` is never closed");
        assert_eq!(reprinted("size 4"), "`size 4` is a declaration, not a step");
    }
}
