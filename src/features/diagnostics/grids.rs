//! What is wrong with the digits of a grid. No message here may tell a digit of a solution.

use super::{Sink, Surroundings, marks};
use crate::analysis::WordedFault;
use crate::analysis::facts::{Condition, Solved, Suspect};
use crate::features::{phrases, rules};
use crate::sudoku::faults::Fault;
use crate::sudoku::rules::Breach;
use crate::sudoku::{Cell, ClueSymmetry, Digit, Grid, UnitKind};
use crate::syntax::{Block, Body, Code, Lack, Span, counted};

/// Where a remark on a whole grid goes: on its name, or its first cell.
pub fn handle(block: &Block, grid: usize, body: &Body) -> Span {
    match &block.head().name {
        Some(name) if grid == 0 => name.span,
        _ => body.span(Cell::new(0, 0)),
    }
}

pub(super) fn report(block: &Block, grid: usize, around: &impl Surroundings, sink: &mut Sink) {
    let Some(body) = block.body(grid) else { return };
    let (facts, handle) = (&around.facts()[grid], handle(block, grid, body));
    if facts.condition != Condition::Sound {
        for fault in body.puzzle.faults().iter().filter(|fault| is_certain(fault, body)) {
            report_fault(fault, block, body, sink);
        }
    }
    if knows_sections(body) {
        marks::report_stale(block, body, sink);
    }
    if body.is_intact() && block.givens_reference().is_none() {
        report_lone_clues(body, sink);
    }
    if let Some(puzzle) = block.puzzle_before(grid) {
        report_wrong_solution(puzzle, body, sink);
    }
    if let Some(solved) = facts.solved.as_deref()
        && may_hold(solved, facts.condition)
    {
        report_solutions(solved, body, handle, sink);
    }
    if let Some(original) = around.original(grid) {
        let relation = if original.is_same { "the same as" } else { "equivalent to" };
        let message = || format!("this grid is {relation} {}", original.label);
        if let Some(diagnostic) = sink.add(Code::DuplicateGrid, handle, message) {
            diagnostic.related = original.related("the earlier grid");
        }
    }
}

/// A result from before the last edit may not fit the faults that the grid has now.
fn may_hold(solved: &Solved, condition: Condition) -> bool {
    match condition {
        Condition::Sound => true,
        Condition::DeadEnds => matches!(solved, Solved::None(_) | Solved::Mistaken(_)),
        Condition::Conflicts | Condition::Unreadable => matches!(solved, Solved::Mistaken(_)),
    }
}

/// A grid whose rules are lacking may be a jigsaw.
fn knows_sections(body: &Body) -> bool {
    body.lack().is_none_or(|lack| lack == Lack::Rule)
}

fn is_certain(fault: &Fault, body: &Body) -> bool {
    knows_sections(body)
        || matches!(fault, Fault::Conflict { unit, .. } if unit.kind != UnitKind::Section)
}

fn report_fault(fault: &Fault, block: &Block, body: &Body, sink: &mut Sink) {
    let what = || WordedFault::new(fault, &body.symbols).to_string();
    match fault {
        Fault::Conflict { unit, digit, cells } => {
            let code = match unit.kind {
                UnitKind::Row => Code::RowConflict,
                UnitKind::Column => Code::ColumnConflict,
                UnitKind::Section => Code::SectionConflict,
            };
            for &cell in cells {
                let others = cells.iter().copied().filter(|&other| other != cell);
                let message = || {
                    format!(
                        "{}, also at {}",
                        what(),
                        phrases::cells(&Vec::from_iter(others.clone()))
                    )
                };
                let related = |other| {
                    (body.span(other), format!("{} at {other}", body.symbols.write(*digit)))
                };
                sink.add_with_related(code, body.span(cell), message, others.clone().map(related));
            }
        }
        Fault::Broken(Breach { rule, cells, .. }) => {
            let origin = rules::origin(block, rule);
            for &cell in cells {
                let related = origin.into_iter().map(|span| (span, phrases::rule(rule)));
                sink.add_with_related(Code::RuleConflict, body.span(cell), what, related);
            }
        }
        Fault::NoCandidate(cell) if body.is_read(*cell) => {
            sink.add(Code::NoCandidate, body.span(*cell), what);
        }
        Fault::NoCandidate(_) => {}
        Fault::NoPlace { unit, .. } => {
            let is_open = |&cell: &Cell| body.grid().get(cell).is_none() && body.is_read(cell);
            if let Some(cell) = body.puzzle.scene().each_cell_of(*unit).find(is_open) {
                sink.add(Code::NoPlace, body.span(cell), what);
            }
        }
    }
}

fn report_wrong_solution(puzzle: &Body, solution: &Body, sink: &mut Sink) {
    let is_changed = |&(cell, clue): &(Cell, Digit)| solution.grid().get(cell) != Some(clue);
    for (cell, clue) in puzzle.grid().clues().filter(is_changed) {
        let message = || {
            let clue = puzzle.symbols.write(clue);
            format!("this is no solution of the puzzle before it, which has {clue} in {cell}")
        };
        let related = std::iter::once_with(|| (puzzle.span(cell), format!("the clue in {cell}")));
        sink.add_with_related(Code::WrongSolution, solution.span(cell), message, related);
    }
}

fn report_lone_clues(body: &Body, sink: &mut Sink) {
    let symmetry = body.puzzle.symmetry();
    if symmetry == ClueSymmetry::None {
        return;
    }
    for cell in symmetry.lone_clues(body.grid()) {
        let partners = symmetry.missing_partners(body.grid(), cell);
        let message = || {
            let (name, cells) = (symmetry.name(), phrases::cells(&partners));
            format!("the clue in {cell} breaks the symmetry {name}, which asks for {cells} too")
        };
        let related = partners.iter().map(|&other| (body.span(other), format!("{other} is empty")));
        sink.add_with_related(Code::BrokenSymmetry, body.span(cell), message, related);
    }
}

fn report_solutions(solved: &Solved, body: &Body, handle: Span, sink: &mut Sink) {
    match solved {
        Solved::One { redundant, missing_marks, .. } => {
            marks::report_missing(missing_marks, body, sink);
            for &cell in redundant {
                sink.add(Code::RedundantClue, body.span(cell), || {
                    format!("the puzzle has one solution without the clue in {cell} too")
                });
            }
        }
        Solved::Many(many) => report_many(&many.two, body, handle, sink),
        Solved::None(suspects) if suspects.is_empty() => {
            sink.add(Code::NoSolution, handle, || {
                let within = if body.puzzle.is_marked() { " within its marks" } else { "" };
                format!(
                    "this puzzle has no solution{within}, and no single digit was found to blame"
                )
            });
        }
        Solved::None(suspects) => {
            for &Suspect { cell, right } in suspects {
                let left = if right.is_some() { "exactly one" } else { "several" };
                sink.add(Code::NoSolution, body.span(cell), || {
                    format!(
                        "this puzzle has no solution; without the digit in {cell} it has {left}"
                    )
                });
            }
        }
        Solved::Mistaken(mistakes) => {
            // The last edit may have cleared one.
            for &Suspect { cell, .. } in
                mistakes.iter().filter(|wrong| body.grid().get(wrong.cell).is_some())
            {
                sink.add(Code::NoSolution, body.span(cell), || {
                    format!("the digit in {cell} is wrong: with it, the puzzle has no solution")
                });
            }
        }
        Solved::Unknown => {}
    }
}

fn report_many([first, second]: &[Grid; 2], body: &Body, handle: Span, sink: &mut Sink) {
    let message = || {
        let differences = counted(first.differences(second).count(), "cell");
        format!("this puzzle has more than one solution; two of them differ in {differences}")
    };
    let related =
        first.differences(second).map(|cell| (body.span(cell), format!("they differ in {cell}")));
    sink.add_with_related(Code::ManySolutions, handle, message, related);
}
