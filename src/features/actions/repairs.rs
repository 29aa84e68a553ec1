//! Quick fixes for text that can't be read: a row of the wrong length, or a bad cell.
//!
//! ```text
//! 1 2 | 3 . 4   Write 3 in r1c3   1 2 | 3 4
//!        ^
//! ```

use super::fixes::only_fit;
use super::offers::{Offers, Rank};
use crate::syntax::{Code, Edit, Problem, overtype};

/// The most problems of a line that get fixes.
const MOST_PROBLEMS: usize = 4;

pub(super) fn offer(offers: &mut Offers) {
    let line = offers.line();
    let problems = offers.entry.block.head().problems.iter();
    let on_line = problems
        .filter(|problem| problem.span.start() <= line.end() && problem.span.end() >= line.start());
    for problem in on_line.take(MOST_PROBLEMS) {
        mend_row(offers, problem);
        if problem.code == Code::BadCell {
            replace_bad_cell(offers, problem);
        }
    }
}

fn mend_row(offers: &mut Offers, problem: &Problem) {
    let block = &offers.entry.block;
    let (title, edits) = if let Some(edit) = overtype::without_empty_field(block, problem) {
        ("Remove the empty field".into(), vec![edit])
    } else if let Some(repair) = overtype::mend_row(block, problem, likely_typo(offers, problem)) {
        let title = match repair.symbol.as_str() {
            "" => format!("Put an empty cell at {}", repair.cell),
            symbol => format!("Write {symbol} in {}", repair.cell),
        };
        (title, repair.edits)
    } else {
        return;
    };
    let id = format!("mend the row at {}", problem.span.start());
    offers.add_fix(problem.span, id, title, offers.edits(edits), Rank::Preferred);
}

/// The cursor, unless that is at the start of the row. An editor that jumps to a diagnostic puts
/// it there, and then the last edit tells more.
fn likely_typo(offers: &Offers, problem: &Problem) -> usize {
    let (cursor, row) =
        (offers.selection.start(), problem.span.whole_lines(&offers.entry.block.text));
    match offers.entry.last_edit() {
        Some(edited) if cursor <= problem.span.start() && row.touches(edited) => edited,
        _ => cursor,
    }
}

fn replace_bad_cell(offers: &mut Offers, &Problem { span, .. }: &Problem) {
    let Some(body) = offers.entry.body() else { return };
    let Some(cell) = body.shape().cells().find(|&cell| body.span(cell) == span) else { return };
    if let Some(digit) = only_fit(body, cell) {
        let symbol = body.symbols.write(digit);
        let (title, effect) =
            (format!("Change {cell} to {symbol}"), offers.edits([Edit::new(span, symbol)]));
        offers.add_fix(span, format!("replace {cell}"), title, effect, Rank::Preferred);
    }
    let effect = offers.edits([Edit::new(span, body.empty_symbol())]);
    offers.add_fix(span, format!("clear {cell}"), format!("Clear {cell}"), effect, Rank::Other);
}
