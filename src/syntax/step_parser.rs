//! The parser of steps and declarations, for `@` lines, the command line and prompts alike.

use super::{Code, Declarations, Mirror, Problem, Reference, Span, Step, quoted};
use crate::sudoku::forced::Rule;
use crate::sudoku::{Axis, UnitKind};

/// Each step's keyword, how it is written, and what it does.
pub const STEPS: &[(&str, &str, &str)] = &[
    (
        "normalize",
        "normalize [row|column|section N [to DIGITS]]",
        "Relabel so that a unit reads in order",
    ),
    ("swap", "swap digits|rows|columns|bands|stacks A B", "Exchange two of a kind"),
    ("relabel", "relabel DIGITS", "Give 1, 2, 3, … the listed names"),
    ("add", "add REF", "This grid plus the referenced one"),
    ("bands", "bands P Q R", "The bands in a new order"),
    ("stacks", "stacks P Q R", "The stacks in a new order"),
    ("rows", "rows P Q R", "The rows of one band in a new order"),
    ("columns", "columns P Q R", "The columns of one stack in a new order"),
    ("transpose", "transpose", "Exchange rows and columns"),
    ("rotate", "rotate 90|180|270", "Turn clockwise"),
    ("mirror", "mirror left-right|top-bottom|antidiagonal", "Reflect"),
    ("fill", "fill [cells|sections]", "Fill the cells that the two rules force"),
    ("solve", "solve", "The one solution"),
    ("from", "from REF", "Start from another grid"),
    ("map", "map REF", "Apply a fundamental cell map"),
    ("canonical", "canonical", "The smallest equivalent grid"),
    ("shuffle", "shuffle SEED", "A random equivalent grid"),
    ("minimize", "minimize", "Remove clues while one solution remains"),
];

/// The same for declarations, which only `@` lines can hold.
pub const DECLARATIONS: &[(&str, &str, &str)] = &[
    ("size", "size N", "The size, where the text leaves it open"),
    ("sections", "sections HEIGHTxWIDTH", "The shape of the sections"),
    ("symbols", "symbols CHARACTERS", "The symbols for 1, 2, 3, …"),
    ("givens", "givens REF", "Make this grid an attempt at a puzzle"),
];

#[derive(Debug, PartialEq)]
pub enum Statement {
    Step(Step),
    /// With exactly one of its parts set.
    Declare(Declarations),
    Givens(Reference),
}

/// The words of each statement in `span` of the text. `;` and line ends separate statements,
/// and a `#` after a space starts a comment, except inside quotes.
pub fn split(text: &str, span: Span) -> Vec<Vec<Span>> {
    let mut statements = vec![Vec::new()];
    let (mut word_start, mut quote, mut in_comment) = (None, None, false);
    let mut after_space = false;
    let characters = span.of(text).char_indices().map(|(at, c)| (span.start() + at, c));
    for (at, c) in characters.chain([(span.end(), '\n')]) {
        let line_end = matches!(c, '\n' | '\r');
        if !line_end && (in_comment || quote.is_some()) {
            quote = quote.filter(|&open| open != c);
        } else if line_end || c == ';' || c.is_whitespace() {
            if let (Some(start), Some(words)) = (word_start.take(), statements.last_mut()) {
                words.push(Span::new(start, at));
            }
            if line_end || c == ';' {
                statements.push(Vec::new());
            }
            (quote, in_comment) = (None, false);
        } else if c == '#' && after_space {
            in_comment = true;
        } else if word_start.is_none() {
            word_start = Some(at);
            quote = Some(c).filter(|c| matches!(c, '"' | '\''));
        }
        after_space = c.is_whitespace();
    }
    statements.retain(|words| !words.is_empty());
    statements
}

pub fn statements(text: &str, span: Span) -> Vec<Result<(Statement, Span), Problem>> {
    let parse = |words: Vec<Span>| {
        let span = words[0].cover(words[words.len() - 1]);
        let problem = |message| Problem { code: Code::BadStep, span, message };
        statement(text, &words).map(|statement| (statement, span)).map_err(problem)
    };
    split(text, span).into_iter().map(parse).collect()
}

/// Reads the steps of a command line or a prompt.
pub fn steps(text: &str) -> Result<Vec<Step>, String> {
    let only_step = |parsed: Result<(Statement, Span), Problem>| match parsed {
        Ok((Statement::Step(step), _)) => Ok(step),
        Ok((_, span)) => Err(format!("{} is a declaration, not a step", quoted(span.of(text)))),
        Err(problem) => Err(problem.message),
    };
    statements(text, Span::new(0, text.len())).into_iter().map(only_step).collect()
}

fn statement(text: &str, words: &[Span]) -> Result<Statement, String> {
    let written: Vec<&str> = words.iter().map(|word| word.of(text)).collect();
    let keyword = written[0].trim_start_matches('@').to_lowercase();
    let known = || STEPS.iter().chain(DECLARATIONS);
    let Some((_, usage, _)) = known().find(|(name, ..)| *name == keyword) else {
        let near = known().map(|(name, ..)| {
            (strsim::damerau_levenshtein(name, &keyword.chars().take(20).collect::<String>()), name)
        });
        let advice = match near.min() {
            Some((0..=2, name)) => format!("did you mean `{name}`?"),
            _ => format!(
                "the steps are {}",
                STEPS.iter().map(|s| s.0).collect::<Vec<_>>().join(", ")
            ),
        };
        return Err(format!("{} is not a step; {advice}", quoted(written[0])));
    };
    let unclosed = |word: &&str| {
        ['"', '\''].iter().any(|&q| word.starts_with(q) && word.matches(q).count() < 2)
    };
    if let Some(word) = written.iter().copied().find(unclosed) {
        return Err(format!("the quote of {} is never closed", quoted(word)));
    }
    let reference = || Reference::parse(written[1], words[1]);
    let parsed = match (keyword.as_str(), &written[1..]) {
        ("size", [size]) => Some(Statement::Declare(Declarations::of_size(size)?)),
        ("sections", [_, ..]) => {
            Some(Statement::Declare(Declarations::of_sections(&written[1..].concat())?))
        }
        ("symbols", [_, ..]) => {
            Some(Statement::Declare(Declarations::of_symbols(&written[1..].concat())?))
        }
        ("givens", [_]) => Some(Statement::Givens(reference())),
        ("add", [_]) => Some(Statement::Step(Step::Add(reference()))),
        ("from", [_]) => Some(Statement::Step(Step::From(reference()))),
        ("map", [_]) => Some(Statement::Step(Step::Map(reference()))),
        (keyword, arguments) => plain_step(keyword, arguments).map(Statement::Step),
    };
    parsed.ok_or_else(|| {
        let advice = if usage.ends_with("REF") && words.len() > 2 {
            ", with quotes around a path that has spaces"
        } else {
            ""
        };
        format!("{} should read `{usage}`{advice}", quoted(&written.join(" ")))
    })
}

/// A step without a reference; `None` if the arguments don't fit the keyword.
fn plain_step(keyword: &str, written: &[&str]) -> Option<Step> {
    let lowered: Vec<String> = written.iter().map(|word| word.to_lowercase()).collect();
    let arguments: Vec<&str> = lowered.iter().map(String::as_str).collect();
    let number = |word: &str| word.parse::<usize>().ok();
    let order = || {
        let words =
            arguments.iter().flat_map(|word| word.split(',')).filter(|word| !word.is_empty());
        words.map(number).collect::<Option<Vec<_>>>().filter(|order| order.len() > 1)
    };
    Some(match (keyword, arguments.as_slice()) {
        ("normalize", []) => Step::NormalizeByAppearance,
        ("normalize", [kind, unit, rest @ ..]) => Step::Normalize {
            kind: match *kind {
                "row" => UnitKind::Row,
                "column" => UnitKind::Column,
                "section" | "box" | "block" => UnitKind::Section,
                _ => return None,
            },
            number: number(unit)?,
            to: match rest {
                [] => None,
                ["to", _, ..] => Some(written[3..].join(" ")),
                _ => return None,
            },
        },
        ("swap", ["digits", _, _]) => Step::SwapDigits(written[1].into(), written[2].into()),
        ("swap", ["rows", a, b]) => Step::SwapLines(Axis::Rows, number(a)?, number(b)?),
        ("swap", ["columns", a, b]) => Step::SwapLines(Axis::Columns, number(a)?, number(b)?),
        ("swap", ["bands", a, b]) => Step::SwapGroups(Axis::Rows, number(a)?, number(b)?),
        ("swap", ["stacks", a, b]) => Step::SwapGroups(Axis::Columns, number(a)?, number(b)?),
        ("relabel", [_, ..]) => Step::Relabel(written.join(" ")),
        ("bands", _) => Step::Groups(Axis::Rows, order()?),
        ("stacks", _) => Step::Groups(Axis::Columns, order()?),
        ("rows", _) => Step::Lines(Axis::Rows, order()?),
        ("columns", _) => Step::Lines(Axis::Columns, order()?),
        ("transpose", []) => Step::Transpose,
        ("rotate", [degrees @ ("90" | "180" | "270")]) => Step::Rotate(number(degrees)?),
        ("mirror", [name]) => Step::Mirror(Mirror::ALL.into_iter().find(|m| m.name() == *name)?),
        ("fill", []) => Step::Fill(Rule::BOTH),
        ("fill", ["cells"]) => Step::Fill(&[Rule::Cells]),
        ("fill", ["sections" | "boxes" | "blocks"]) => Step::Fill(&[Rule::Sections]),
        ("solve", []) => Step::Solve,
        ("canonical", []) => Step::Canonical,
        ("shuffle", [seed]) => Step::Shuffle(seed.parse().ok()?),
        ("minimize", []) => Step::Minimize,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reprinted(text: &str) -> String {
        steps(text).map_or_else(|message| message, |steps| Step::join(&steps))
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
