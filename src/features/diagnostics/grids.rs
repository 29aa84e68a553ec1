//! What is wrong with the digits of a grid.

use super::{Sink, Surroundings};
use crate::analysis::Links;
use crate::analysis::facts::{Condition, Solved, Suspect};
use crate::analysis::program::describe;
use crate::sudoku::faults::{self, Fault};
use crate::sudoku::{Cell, UnitKind};
use crate::syntax::{Block, Body, Code, Span, counted};

/// The most cells that a message lists, or that it has as related information.
const MOST_LISTED: usize = 4;
const MOST_RELATED: usize = 24;

/// "r1c2", "r1c2 and r1c6", "r1c2, r1c3, r1c4, r1c5 and 3 more".
pub fn list(cells: &[Cell]) -> String {
    let mut names: Vec<String> = cells.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    names.extend(cells.len().checked_sub(MOST_LISTED + 1).map(|more| format!("{} more", more + 1)));
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

/// Where a remark on the whole grid goes: on its name, or its first cell.
pub fn handle(block: &Block, grid: usize, body: &Body) -> Span {
    block
        .head()
        .name
        .as_ref()
        .filter(|_| grid == 0)
        .map_or(body.span(Cell::new(0, 0)), |name| name.span)
}

pub fn report(block: &Block, grid: usize, around: &impl Surroundings, sink: &mut Sink) {
    let Some(body) = block.body(grid) else { return };
    let condition = around.condition(grid);
    if condition != Condition::Sound {
        faults::find(&body.grid).iter().for_each(|fault| report_fault(fault, body, sink));
    }
    // A result from before the last edit may not fit the faults that the grid has now.
    let fits = |solved: &&Solved| match condition {
        Condition::Sound => true,
        Condition::DeadEnds => matches!(solved, Solved::None(_) | Solved::Mistaken(_)),
        Condition::Conflicts | Condition::Unreadable => matches!(solved, Solved::Mistaken(_)),
    };
    if let Some(solved) = around.solved(grid).filter(fits) {
        report_solutions(solved, body, || handle(block, grid, body), sink);
    }
    if let Some(original) = around.original(grid) {
        sink.add_related(Code::DuplicateGrid, handle(block, grid, body), || {
            let relation = if original.is_same { "the same as" } else { "equivalent to" };
            let related = original.span.map(|span| (span, "the earlier grid".into()));
            (format!("this grid is {relation} {}", original.label), related.into_iter().collect())
        });
    }
}

fn report_fault(fault: &Fault, body: &Body, sink: &mut Sink) {
    let (what, start) = (|| describe(fault, &body.symbols), sink.start);
    match fault {
        Fault::Conflict { unit, digit, cells } => {
            let code = match unit.kind {
                UnitKind::Row => Code::RowConflict,
                UnitKind::Column => Code::ColumnConflict,
                UnitKind::Section => Code::SectionConflict,
            };
            for &cell in cells {
                sink.add_related(code, body.span(cell), || {
                    let others: Vec<Cell> =
                        cells.iter().copied().filter(|&other| other != cell).collect();
                    let related = |&other: &Cell| {
                        (
                            body.span(other).shifted(start),
                            format!("{} at {other}", body.symbols.write(*digit)),
                        )
                    };
                    (
                        format!("{}, also at {}", what(), list(&others)),
                        others.iter().map(related).collect(),
                    )
                });
            }
        }
        Fault::NoCandidate(cell) if body.is_read(*cell) => {
            sink.add(Code::NoCandidate, body.span(*cell), what)
        }
        Fault::NoCandidate(_) => {}
        Fault::NoPlace { unit, .. } => {
            let open = body
                .shape()
                .cells_of(*unit)
                .find(|&cell| body.grid.get(cell).is_none() && body.is_read(cell));
            open.into_iter().for_each(|cell| sink.add(Code::NoPlace, body.span(cell), what));
        }
    }
}

/// No message here may tell a digit of a solution.
fn report_solutions(solved: &Solved, body: &Body, handle: impl Fn() -> Span, sink: &mut Sink) {
    let start = sink.start;
    match solved {
        Solved::One { redundant, .. } => {
            for &cell in redundant {
                sink.add(Code::RedundantClue, body.span(cell), || {
                    format!("the puzzle has one solution without the clue in {cell} too")
                });
            }
        }
        Solved::Many(pair) => sink.add_related(Code::ManySolutions, handle(), || {
            let related = pair[0]
                .differences(&pair[1])
                .take(MOST_RELATED)
                .map(|cell| (body.span(cell).shifted(start), format!("they differ in {cell}")));
            let differences = counted(pair[0].differences(&pair[1]).count(), "cell");
            (
                format!(
                    "this puzzle has more than one solution; two of them differ in {differences}"
                ),
                related.collect(),
            )
        }),
        Solved::None(suspects) if suspects.is_empty() => {
            sink.add(Code::NoSolution, handle(), || {
                "this puzzle has no solution, and no single digit was found to blame".into()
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
            for &Suspect { cell, .. } in mistakes {
                if body.grid.get(cell).is_some() {
                    sink.add(Code::NoSolution, body.span(cell), || {
                        format!("the digit in {cell} is wrong: with it, the puzzle has no solution")
                    });
                }
            }
        }
        Solved::Unknown => {}
    }
}

/// Compares the grid with its recipe and its givens.
pub fn report_links(block: &Block, links: &Links, sink: &mut Sink) {
    let start = sink.start;
    if let (Some(outcome), Some(script)) = (links.recipe(), &block.head().recipe) {
        let (value, span) = (&outcome.value.grid, script.span());
        match block.intact(0) {
            None if block.grids.is_empty() => sink.add(Code::StaleGrid, span, || {
                "this recipe has no grid yet; Recompute writes it".into()
            }),
            Some(body) if body.shape() != value.shape() => {
                sink.add(Code::StaleGrid, span, || {
                    format!(
                        "the grid below is {}, but its recipe gives {}",
                        body.shape(),
                        value.shape()
                    )
                });
            }
            Some(body) if body.grid != *value => sink.add_related(Code::StaleGrid, span, || {
                let related = body
                    .grid
                    .differences(value)
                    .take(MOST_RELATED)
                    .map(|cell| (body.span(cell).shifted(start), format!("{cell} differs")));
                (
                    format!(
                        "the grid below differs from its recipe in {}",
                        counted(body.grid.differences(value).count(), "cell")
                    ),
                    related.collect(),
                )
            }),
            _ => {}
        }
    }
    if let (Some(givens), Some(body)) = (links.givens(), block.body(0)) {
        for (cell, given) in givens
            .clues()
            .filter(|&(cell, given)| body.is_read(cell) && body.grid.get(cell) != Some(given))
        {
            sink.add(Code::ChangedGiven, body.span(cell), || {
                format!("{cell} is a given {}", body.symbols.write(given))
            });
        }
    }
}
