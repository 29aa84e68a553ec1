//! A rule that can be met in several ways, such as a sandwich or a renban line.
//!
//! It is met in one of the ways that the candidates still allow. So a candidate goes if none of
//! those has room for it.

use super::condition::{Condition, narrow_case};
use super::facts::{Fact, Origin};
use super::phrases::introduction;
use super::position::Narrowing;
use super::{Found, Position};
use crate::sudoku::Cell;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{Mask, count};
use crate::sudoku::techniques::wording::{Wording, all_clauses, all_of};
use crate::sudoku::work::Work;

/// More ways than these are only counted.
const MOST_LISTED: usize = 8;

pub fn find<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let has_cases = |fact: &Fact| matches!(fact.condition, Condition::Cases(_));
    let mut narrowings = position.narrowings(has_cases, work)?;
    narrowings.retain(Narrowing::removes_something);
    let with_ways = narrowings.iter().map(|narrowing| (ways(position, narrowing), narrowing));
    let Some((ways, narrowing)) = with_ways.min_by_key(|(ways, _)| ways.len()) else {
        return Ok(None);
    };
    let Origin::Rule(rule) = narrowing.fact.origin else { return Ok(None) };
    let opening = introduction(position.model.rule(rule));
    let draft = narrowing.removing(position.draft_on(Technique::RuleElimination, narrowing.fact));
    let way_count = ways.len();
    Ok(Some(match way_count {
        1 => draft.because(move |say| {
            format!("{opening} The candidates allow that only if {}", ways[0].write(say))
        }),
        ..=MOST_LISTED => draft
            .with_lines(move |say| {
                let line = |(way, number): (&Way, usize)| format!("({number}) {}.", way.write(say));
                ways.iter().zip(1..).map(line).collect()
            })
            .because(move |_| {
                format!("{opening} The candidates allow only the {way_count} ways below")
            }),
        _ => draft.because(move |_| {
            format!("{opening} Some candidates fit none of the {way_count} ways that are left")
        }),
    }))
}

/// One case, as a person tells it from the others.
struct Way(Vec<Clause>);

enum Clause {
    /// Cells that hold all of these digits.
    Hold(Vec<Cell>, Mask),
    /// Cells that each have one of these digits.
    Among(Vec<Cell>, Mask),
    AddUp(Vec<Cell>, i32),
}

/// The cases that the candidates allow.
fn ways<const W: usize>(position: &Position<W>, narrowing: &Narrowing) -> Vec<Way> {
    let Condition::Cases(cases) = &narrowing.fact.condition else { return Vec::new() };
    let geometry = position.board.geometry;
    let cells = geometry.cells(narrowing.fact.cells.iter().copied());
    let flags = &mut position.model.memo.borrow_mut().flags;
    let mut ways = Vec::new();
    for case in cases {
        let mut left = narrowing.before.clone();
        if narrow_case(case, &mut left, flags).is_some() {
            let all_digits = geometry.shape.all_digits().bits();
            let stated = Way::stated(case, &cells, all_digits);
            ways.push(stated.unwrap_or_else(|| Way::by_what_is_left(&cells, &left)));
        }
    }
    ways
}

impl Way {
    /// `None` if the case has a condition that there are no words for.
    fn stated(case: &[Condition], cells: &[Cell], all_digits: Mask) -> Option<Self> {
        let mut clauses = Vec::new();
        for condition in case {
            match *condition {
                Condition::Among { ref places, digits, all_differ } => {
                    let cells: Vec<Cell> = places.iter().map(|&place| cells[place]).collect();
                    // That the other cells have the other digits goes without saying.
                    if matches!(clauses[..], [Clause::Hold(_, held)] if held ^ digits == all_digits)
                    {
                        continue;
                    }
                    let holds_all = all_differ && cells.len() == count(digits);
                    let clause = if holds_all { Clause::Hold } else { Clause::Among };
                    clauses.push(clause(cells, digits));
                }
                Condition::Sum(ref sum) if sum.terms().iter().all(|term| term.weight == 1) => {
                    let cells: Vec<Cell> =
                        sum.terms().iter().map(|term| cells[term.place]).collect();
                    if !cells.is_empty() {
                        clauses.push(Clause::AddUp(cells, sum.total));
                    }
                }
                _ => return None,
            }
        }
        Some(Self(clauses))
    }

    fn by_what_is_left(cells: &[Cell], left: &[Mask]) -> Self {
        let mut clauses = Vec::new();
        for (&cell, &digits) in cells.iter().zip(left) {
            match clauses.last_mut() {
                Some(Clause::Among(cells, same)) if *same == digits => cells.push(cell),
                _ => clauses.push(Clause::Among(vec![cell], digits)),
            }
        }
        Self(clauses)
    }

    fn write(&self, say: &Wording) -> String {
        let clause = |clause: &Clause| match clause {
            Clause::Hold(cells, digits) | Clause::Among(cells, digits) if cells.len() == 1 => {
                format!("{} is {}", cells[0], say.range(*digits))
            }
            Clause::Hold(cells, digits) => format!("{} are {}", all_of(cells), say.set(*digits)),
            Clause::Among(cells, digits) => {
                format!("{} are each {}", all_of(cells), say.range(*digits))
            }
            Clause::AddUp(cells, total) => {
                let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
                format!("{} = {total}", cells.join(" + "))
            }
        };
        all_clauses(self.0.iter().map(clause))
    }
}
