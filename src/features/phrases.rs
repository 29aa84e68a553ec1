//! Parts of sentences that several features say.

use crate::analysis::program::Outcome;
use crate::sudoku::forced::{FillRule, Placement};
use crate::sudoku::techniques::Deduction;
use crate::sudoku::{Cell, Shape};
use crate::syntax::{Script, Step, Symbols, printable};

/// The most cells that a sentence names.
const MOST_LISTED: usize = 4;

/// "r1c2", "r1c2 and r1c6", "r1c2, r1c3, r1c4, r1c5 and 3 more".
pub fn cells(cells: &[Cell]) -> String {
    let mut names: Vec<String> = cells.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    if cells.len() > MOST_LISTED {
        names.push(format!("{} more", cells.len() - MOST_LISTED));
    }
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The rule that forces a placement: "its only place in section 3".
pub fn reason(placement: Placement, shape: Shape) -> String {
    match placement.rule {
        FillRule::Cells => "the only digit that fits the cell".into(),
        FillRule::Places(kind) => {
            format!("its only place in {}", shape.unit_of(kind, placement.cell))
        }
    }
}

/// "Naked pair (3.0): …"
pub fn deduction(deduction: &Deduction, symbols: &Symbols) -> String {
    let mut name = deduction.technique.name().chars();
    let initial: String = name.next().into_iter().flat_map(char::to_uppercase).collect();
    let sentence = deduction.sentence(&|digit| symbols.write(digit));
    format!("{initial}{} ({}): {sentence}", name.as_str(), deduction.rating)
}

/// What steps have to tell besides their grid: each deduction, and how much was filled.
pub fn reports(outcome: &Outcome) -> Vec<String> {
    let deductions = outcome.deductions.iter().map(|made| deduction(made, &outcome.value.symbols));
    deductions.chain(outcome.fill_report()).collect()
}

/// A script's steps on one line, safe to show.
pub fn steps(script: &Script) -> String {
    printable(&Step::join(script.plain_steps())).into_owned()
}
