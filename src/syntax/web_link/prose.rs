//! The rules of a link in words, for the people who solve it.
//!
//! The sites have no key for most rules, so setters often state one in words alone. No program can
//! understand those. This looks for signs of one, and would rather doubt a link than trust it.

use crate::sudoku::Puzzle;
use crate::sudoku::rules::{Rule, Word};

/// A kind of rule, as prose speaks of it. Each term is the start of a word or a phrase, in small
/// letters and without punctuation. A space at its end makes it a whole word.
struct Topic {
    /// A keyword, perhaps with its first word.
    rule: &'static str,
    /// What we say of it. `N` is the size, and `H` half of that.
    sentence: &'static str,
    /// Terms that mean that the puzzle has this rule, or another that lists them.
    names: &'static [&'static str],
    /// Other terms of a sentence about it.
    hints: &'static [&'static str],
}

#[rustfmt::skip]
const TOPICS: &[Topic] = &[
    Topic { rule: "cage", sentence: "Digits in a cage do not repeat, and add up to the number in its corner if it has one.", names: &[], hints: &["cage"] },
    Topic { rule: "thermo", sentence: THERMOMETERS, names: &["thermo"], hints: &["bulb", "inequal", "line"] },
    Topic { rule: "greater", sentence: THERMOMETERS, names: &["thermo"], hints: &["arrow", "greater", "inequal", "larger", "max", "min", "smaller", "higher", "lower", "less"] },
    Topic { rule: "arrow", sentence: "Digits along an arrow add up to the number in its circle or pill.", names: &["arrow"], hints: &["circle", "pill"] },
    Topic { rule: "white", sentence: "Digits joined by a white dot differ by 1.", names: &["kropki", "white dot"], hints: &["dot", "circle", "black dot"] },
    Topic { rule: "black", sentence: "Of two digits joined by a black dot, one is twice the other.", names: &["kropki", "black dot"], hints: &["dot", "circle", "white dot"] },
    Topic { rule: "x", sentence: "Digits joined by an X add up to 10.", names: &["xv "], hints: &["x ", "xs ", "v ", "vs "] },
    Topic { rule: "v", sentence: "Digits joined by a V add up to 5.", names: &["xv "], hints: &["x ", "xs ", "v ", "vs "] },
    Topic { rule: "renban", sentence: "A purple line holds a run of consecutive digits, in any order.", names: &["renban"], hints: &["purple", "pink", "line"] },
    Topic { rule: "whisper", sentence: "Neighbours on a green line differ by at least H.", names: &["whisper"], hints: &["green", "line"] },
    Topic { rule: "palindrome", sentence: "A plain grey line reads the same from both ends.", names: &["palindrom", "clone"], hints: &["line"] },
    Topic { rule: "between", sentence: "Digits on a line between two circles lie strictly between the digits in those.", names: &["between line"], hints: &["line", "circle"] },
    Topic { rule: "region-sum", sentence: "The borders of boxes cut a blue line into parts with equal sums.", names: &["region sum"], hints: &["blue", "line"] },
    Topic { rule: "quadruple", sentence: "The digits in a circle on a corner are all in the four cells around it.", names: &["quadruple"], hints: &["circle", "quad"] },
    Topic { rule: "even", sentence: "A digit on a grey square is even.", names: &[], hints: &["even "] },
    Topic { rule: "odd", sentence: "A digit on a grey disc is odd.", names: &[], hints: &["odd "] },
    Topic { rule: "little-killer", sentence: "A number outside the grid with an arrow is the sum of that diagonal, on which digits may repeat.", names: &["little killer"], hints: &["arrow", "diagonal", "outside"] },
    Topic { rule: "sandwich", sentence: "A number beside a row or above a column is the sum of the digits between its 1 and its N.", names: &["sandwich"], hints: &["outside"] },
    Topic { rule: "extra-region", sentence: SHADED_REGIONS, names: &["extra region", "windoku"], hints: &["shaded", "grey", "gray"] },
    Topic { rule: "windoku", sentence: SHADED_REGIONS, names: &["extra region", "windoku"], hints: &["shaded", "grey", "gray", "window"] },
    Topic { rule: "diagonal", sentence: "Digits do not repeat on a marked diagonal.", names: &["main diagonal", "marked diagonal", "long diagonal"], hints: &["diagonal"] },
    Topic { rule: "disjoint-groups", sentence: "Digits in the same place of two boxes differ.", names: &["disjoint"], hints: &["same position", "same relative"] },
    Topic { rule: "anti-knight", sentence: "Digits a knight's move apart differ.", names: &["knight", "antiknight"], hints: &[] },
    Topic { rule: "anti-king", sentence: "Digits a king's move apart differ.", names: &["king ", "kings ", "antiking"], hints: &["touch"] },
    Topic { rule: "non-consecutive", sentence: "Digits that share a side never differ by 1.", names: &["non consecutive", "nonconsecutive"], hints: &["consecutive"] },
    Topic { rule: "negative white", sentence: "Digits that share a side without a dot never differ by 1.", names: ALL_GIVEN, hints: &["consecutive", "non consecutive", "nonconsecutive", "dot", "kropki", "white dot"] },
    Topic { rule: "negative black", sentence: "Of two digits that share a side without a dot, neither is twice the other.", names: ALL_GIVEN, hints: &["ratio", "dot", "kropki", "black dot"] },
    Topic { rule: "negative xv", sentence: "Digits that share a side without an X or a V never add up to 10 or 5.", names: ALL_GIVEN, hints: &["xv ", "x ", "v "] },
];

const THERMOMETERS: &str = "Digits rise along a thermometer, from its bulb.";
const SHADED_REGIONS: &str = "Digits do not repeat in a shaded region.";
/// These count only in a sentence that has none of [`DENIALS`].
const ALL_GIVEN: &[&str] = &["are given ", "are shown ", "negative constraint"];
const DENIALS: &[&str] = &["not ", "no ", "without ", "doesnt "];

const CLASSIC_HINTS: &[&str] = &["row", "column", "box", "region", "repeat", "sudoku"];
/// Terms of a sentence that lays down a rule.
const DEMANDS: &[&str] = &[
    "must ",
    "cannot ",
    "cant ",
    "can not ",
    "digits may not ",
    "cells may not ",
    "never ",
    "sum ",
    "sums ",
    "add up ",
    "differ",
    "at least ",
    "at most ",
    "exactly ",
];
/// Well-known rules that we don't have. Setters often draw them with the key of another.
const FOREIGN_NAMES: &[&str] = &[
    "chaos",
    "double arrow",
    "doubler",
    "dutch",
    "entrop",
    "fog",
    "index",
    "knightmare",
    "liar",
    "lockout",
    "magic square",
    "modular",
    "nabner",
    "negator",
    "numbered room",
    "parity line",
    "product",
    "queen",
    "schr",
    "skyscraper",
    "slow thermo",
    "snake",
    "taxi",
    "wrogn",
    "xsum",
    "xvxv",
    "yin yang",
    "zipper",
];
const COLOURS: &[&str] = &["color", "colour", "shaded", "highlight"];

impl Topic {
    fn is_of(&self, rule: &Rule) -> bool {
        self.rule == rule.kind().keyword() || self.rule == statement(rule)
    }

    fn all_of(puzzle: &Puzzle) -> Vec<&'static Self> {
        let rules = puzzle.rules().list();
        TOPICS.iter().filter(|topic| rules.iter().any(|rule| topic.is_of(rule))).collect()
    }

    fn terms(&self) -> impl Iterator<Item = &&'static str> {
        self.names.iter().chain(self.hints)
    }
}

/// A text in the form of terms, with a space before and after each word.
struct Terms(String);

impl Terms {
    fn of(text: &str) -> Self {
        let text = text.to_lowercase().replace(['\'', '’'], "");
        let words = text.split(|symbol: char| !symbol.is_alphanumeric());
        Self(format!(" {} ", Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")))
    }

    fn has(&self, term: &str) -> bool {
        self.0.match_indices(term).any(|(start, _)| self.0[..start].ends_with(' '))
    }

    fn has_any<'a>(&self, terms: impl IntoIterator<Item = &'a &'static str>) -> bool {
        terms.into_iter().any(|term| self.has(term))
    }
}

/// The first sentence that seems to state a rule which the puzzle lacks.
pub fn unexplained<'a>(prose: &'a [String], puzzle: &Puzzle, has_colours: bool) -> Option<&'a str> {
    let topics = Topic::all_of(puzzle);
    let own_terms: Vec<&str> = topics.iter().flat_map(|topic| topic.terms()).copied().collect();
    let mut sentences = prose.iter().flat_map(|line| line.split_inclusive(['.', '!', '?']));
    let found = sentences.find(|sentence| {
        let terms = Terms::of(sentence);
        let is_denied = |name| ALL_GIVEN.contains(name) && terms.has_any(DENIALS);
        let names = TOPICS.iter().flat_map(|topic| topic.names);
        let lacking = names.filter(|name| !own_terms.contains(name) && !is_denied(name));
        terms.has_any(FOREIGN_NAMES)
            || terms.has_any(lacking)
            || (has_colours && terms.has_any(COLOURS))
            || (terms.has_any(DEMANDS) && !terms.has_any(own_terms.iter().chain(CLASSIC_HINTS)))
    });
    found.map(str::trim)
}

/// The setter's words, and ours for each rule that those don't speak of.
pub fn completed(own: &[String], puzzle: &Puzzle) -> Vec<String> {
    let terms = Terms::of(&own.join(" "));
    let is_unsaid = |topic: &Topic| {
        !terms.has_any(if topic.names.is_empty() { topic.hints } else { topic.names })
    };
    let first = own.is_empty().then(|| classic_sentence(puzzle));
    first.into_iter().chain(own.iter().cloned()).chain(sentences(puzzle, is_unsaid)).collect()
}

/// A sentence for each kind of variant rule that the puzzle has, to go with our own picture of it.
pub fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    let (rules, size) = (puzzle.rules().list(), puzzle.shape().size());
    // Links show these two otherwise.
    let is_orange = |rule: &Rule| has_own_difference(rule, size);
    let is_sign = |rule: &Rule| rule.kind().keyword() == "greater";
    let is_as_in_links = |rule: &&Rule| !is_orange(rule) && !is_sign(rule);
    let is_wanted =
        |topic: &Topic| rules.iter().filter(is_as_in_links).any(|rule| topic.is_of(rule));
    let mut sentences = topic_sentences(puzzle, is_wanted);
    if rules.iter().any(is_sign) {
        sentences.push("A sign between two digits points at the smaller.".into());
    }
    if rules.iter().any(is_orange) {
        sentences.push("Neighbours on an orange line differ by at least its number.".into());
    }
    sentences
}

/// Leaves out what [`completed`] adds, since rule lines say that.
pub fn without_ours(prose: &[String], puzzle: &Puzzle) -> Vec<String> {
    let (classic, ours) = (classic_sentence(puzzle), sentences(puzzle, |_| true));
    prose.iter().filter(|&line| *line != classic && !ours.contains(line)).cloned().collect()
}

fn classic_sentence(puzzle: &Puzzle) -> String {
    let section = if puzzle.scene().is_jigsaw() { "outlined region" } else { "box" };
    format!("Place 1 to {} once in each row, column and {section}.", puzzle.shape().size())
}

fn topic_sentences(puzzle: &Puzzle, is_wanted: impl Fn(&Topic) -> bool) -> Vec<String> {
    let size = puzzle.shape().size();
    let filled_in = |topic: &Topic| {
        let with_size = topic.sentence.replace(" N.", &format!(" {size}."));
        with_size.replace(" H.", &format!(" {}.", size.div_ceil(2)))
    };
    let topics = Topic::all_of(puzzle).into_iter().filter(|topic| is_wanted(topic));
    let mut sentences: Vec<String> = topics.map(filled_in).collect();
    sentences.dedup();
    sentences
}

fn sentences(puzzle: &Puzzle, is_wanted: impl Fn(&Topic) -> bool) -> Vec<String> {
    let (size, mut sentences) = (puzzle.shape().size(), topic_sentences(puzzle, is_wanted));
    // No drawing shows a difference, so each line that has its own needs a sentence.
    for rule in puzzle.rules().list().iter().filter(|rule| has_own_difference(rule, size)) {
        sentences.push(format!("The orange line is {}: {}.", rule.name(), rule.demand()));
    }
    sentences
}

/// For a rule that names no cells: its keyword and its word, as in `negative xv`.
pub fn statement(rule: &Rule) -> String {
    match rule.words() {
        [Word::Text(word)] => format!("{} {}", rule.kind().keyword(), word.to_ascii_lowercase()),
        _ => rule.kind().keyword().into(),
    }
}

pub fn has_own_difference(rule: &Rule, size: usize) -> bool {
    rule.kind().keyword() == "whisper"
        && matches!(rule.words(), [Word::Text(own), ..] if own.parse() != Ok(size.div_ceil(2)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rules::testing::puzzle;

    #[test]
    fn a_printed_sign_is_not_called_a_thermometer() {
        let words = |rules| rules_in_words(&puzzle(rules, &".".repeat(16)));
        assert_eq!(
            words("greater r1c1 r1c2"),
            ["A sign between two digits points at the smaller."]
        );
        assert_eq!(words("thermo r1c1 r1c2"), [THERMOMETERS]);
    }
}
