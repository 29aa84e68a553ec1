//! Parts of sentences that several features say.

use crate::analysis::program::{Outcome, Value};
use crate::sudoku::forced::{FillRule, Placement};
use crate::sudoku::rules::Rule;
use crate::sudoku::setting::Count;
use crate::sudoku::techniques::Deduction;
use crate::sudoku::{Cell, Puzzle, Rules};
use crate::syntax::{Body, Lack, Script, Step, Symbols, printable};

/// The most cells that a sentence names.
const MOST_LISTED: usize = 4;

/// "r1c2", "r1c2 and r1c6", "r1c2, r1c3, r1c4, r1c5 and 3 more".
pub fn cells(cells: &[Cell]) -> String {
    let mut names: Vec<String> = cells.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    if cells.len() > MOST_LISTED {
        names.push(format!("{} more", cells.len() - MOST_LISTED));
    }
    list(names)
}

/// "a", "a and b", "a, b and c".
pub fn list(names: Vec<String>) -> String {
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The rule that forces a placement: "its only place in section 3".
pub fn reason(placement: Placement, puzzle: &Puzzle) -> String {
    match placement.rule {
        FillRule::Cells => "the only digit that fits the cell".into(),
        FillRule::Places(kind) => {
            format!("its only place in {}", puzzle.scene().unit_of(kind, placement.cell))
        }
    }
}

/// "Naked pair (3.0): …". The scale of ratings is for the classic rules.
pub fn deduction(deduction: &Deduction, symbols: &Symbols, rules: &Rules) -> String {
    let rating =
        if rules.is_classic() { format!(" ({})", deduction.rating) } else { String::new() };
    let sentence = deduction.sentence(&|digit| symbols.write(digit));
    format!("{}{rating}: {sentence}", capitalized(deduction.technique.name()))
}

/// "the cage at r1c1: its digits must differ"
pub fn rule(rule: &Rule) -> String {
    format!("{}: {}", rule.name(), rule.demand())
}

/// "one solution", "1,127 solutions", "over 100,000 solutions".
pub fn solutions(count: Count) -> String {
    match count {
        Count::ONE => "one solution".into(),
        Count::AtLeast(0) => "solutions unknown".into(),
        Count::AtLeast(1) => "at least one solution".into(),
        _ => format!("{} solutions", number(count)),
    }
}

/// "1", "1,127", "over 100,000", "at least 12", or "?" if not even one was found in time.
pub fn number(count: Count) -> String {
    match count {
        Count::Exactly(count) => with_commas(count),
        Count::Over(count) => format!("over {}", with_commas(count)),
        Count::AtLeast(0) => "?".into(),
        Count::AtLeast(count) => format!("at least {}", with_commas(count)),
    }
}

fn with_commas(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

/// "16×16", "6×6 jigsaw".
pub fn shape(puzzle: &Puzzle) -> String {
    if puzzle.scene().is_jigsaw() {
        format!("{0}×{0} jigsaw", puzzle.shape().size())
    } else {
        puzzle.shape().to_string()
    }
}

pub fn capitalized(words: &str) -> String {
    let mut rest = words.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// What stands for the verdict of a grid that isn't intact.
pub fn unread(body: Option<&Body>) -> &'static str {
    match body.and_then(Body::lack) {
        Some(Lack::Rule | Lack::Regions) => "has a bad rule",
        Some(Lack::Inherited) => "rules unknown",
        Some(Lack::Unknown) => "has an unknown rule · solutions unknown",
        None => "can't be read",
    }
}

/// What steps have to tell besides their grid: each deduction, and how much was filled.
pub fn reports(outcome: &Outcome) -> Vec<String> {
    let Value { puzzle, symbols } = &outcome.value;
    let deductions = outcome.deductions.iter().map(|made| deduction(made, symbols, puzzle.rules()));
    deductions.chain(outcome.fill_report()).collect()
}

/// A script's steps on one line, safe to show.
pub fn steps(script: &Script) -> String {
    printable(&Step::join(script.plain_steps())).into_owned()
}
