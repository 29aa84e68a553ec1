//! A rule about two cells, such as a dot or two cells of a thermometer.
//!
//! One cell takes one of its candidates. So a candidate of the other goes if the rule lets it pair
//! with none of them. A step starts from one cell, and follows one rule to all the cells it pairs
//! that one with.

use super::condition::Condition;
use super::facts::{Fact, Origin, RuleId};
use super::phrases::introduction;
use super::{Found, Position};
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, Mask, count};
use crate::sudoku::techniques::geometry::CellId;
use crate::sudoku::work::Work;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A cell and the digits that it loses.
type Loss = (CellId, Mask);

pub fn find<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let is_pair = |fact: &Fact| matches!(fact.condition, Condition::Pair { .. });
    let mut by_source = BTreeMap::<(CellId, RuleId), Vec<Loss>>::new();
    for pair in position.narrowings(is_pair, work)? {
        let Origin::Rule(rule) = pair.fact.origin else { continue };
        for (source, target) in [(0, 1), (1, 0)] {
            let lost = pair.before[target] & !pair.after[target];
            if lost != 0 {
                let losses = by_source.entry((pair.fact.cells[source], rule)).or_default();
                losses.push((pair.fact.cells[target], lost));
            }
        }
    }
    // The step that removes most leaves the fewest further ones.
    let removal_count =
        |losses: &[Loss]| losses.iter().map(|&(_, lost)| count(lost)).sum::<usize>();
    let best = by_source.into_iter().min_by_key(|(_, losses)| Reverse(removal_count(losses)));
    let Some(((source, rule), losses)) = best else { return Ok(None) };

    let mut draft =
        position.draft(Technique::RuleElimination, CellSet::of(source)).given_candidates([source]);
    for (cell, lost) in losses {
        draft = draft.marking([cell]).removing(CellSet::of(cell), lost);
    }
    let (opening, digits) = (introduction(position.model.rule(rule)), position.digits[source]);
    Ok(Some(draft.because(move |say| {
        format!("{opening} Here {} can only be {}", say.pattern[0], say.range(digits))
    })))
}
