//! Singles, in the units and in the extra houses of the rules.
//!
//! Cells that all differ, and are as many as there are digits, hold every digit just as a row does.
//! So a digit with one place left in them goes there.
//!
//! A player who checks a single looks along its row, column and section. Where those don't account
//! for a missing candidate and a rule does, the sentence names the rule.

use super::{Found, Position};
use crate::sudoku::techniques::bits::{CellSet, Mask};
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::techniques::ladder::Rung;
use crate::sudoku::techniques::wording::all_of;
use crate::sudoku::techniques::{Deduction, Technique, singles};
use crate::sudoku::work::Work;
use crate::sudoku::{Cell, Digit};

pub fn find<const W: usize>(position: &Position<W>, _: &mut Work) -> Found {
    Ok(in_unit(position).or_else(|| in_extra_house(position)).or_else(|| in_cell(position)))
}

fn in_unit<const W: usize>(position: &Position<W>) -> Option<Deduction> {
    let single = Rung::Best(singles::hidden).easiest_find(&position.board)?;
    let geometry = position.board.geometry;
    let unit = geometry.set_of(geometry.id_of(single.area));
    crediting_places(position, single, unit)
}

fn in_extra_house<const W: usize>(position: &Position<W>) -> Option<Deduction> {
    for house in position.model.extra_houses() {
        for digit in 0..position.board.geometry.size {
            let Some(cell) = (position.board.holders(digit) & house.set).single() else { continue };
            let name = house.name.clone();
            let single = position
                .draft(Technique::HiddenSingleInExtraHouse, CellSet::of(cell))
                .marking(house.set)
                .given_places_among(house.set, 1 << digit)
                .placing(cell, digit)
                .because(move |say| {
                    format!("In {name}, the digit {} has only one place left", say.digit(digit))
                });
            return crediting_places(position, single, house.set);
        }
    }
    None
}

fn in_cell<const W: usize>(position: &Position<W>) -> Option<Deduction> {
    let single = Rung::First(singles::naked).easiest_find(&position.board)?;
    let cell = position.grid.shape().index(single.placement?.0);
    let credits = credits(position, (0..position.board.geometry.size).map(|digit| (cell, digit)));
    if credits.is_empty() {
        return Some(single);
    }
    Some(single.with_aside(move |say| {
        let clause =
            |credit: &Credit| format!("{} by {}", say.all_in_range(credit.digits), credit.rule);
        credits.iter().map(clause).collect::<Vec<_>>().join("; ")
    }))
}

/// Names the rules that keep a hidden single's digit out of other cells of its house.
fn crediting_places<const W: usize>(
    position: &Position<W>,
    single: Deduction,
    house: CellSet<W>,
) -> Option<Deduction> {
    let digit = single.placement?.1.index();
    let open = house & position.board.empty_cells();
    let credits = credits(position, open.into_iter().map(|cell| (cell, digit)));
    if credits.is_empty() {
        return Some(single);
    }
    Some(single.with_aside(move |_| {
        let clause =
            |credit: &Credit| format!("{} keeps it out of {}", credit.rule, all_of(&credit.cells));
        credits.iter().map(clause).collect::<Vec<_>>().join("; ")
    }))
}

/// What one rule rules out, given only the placed digits.
struct Credit {
    rule: String,
    cells: Vec<Cell>,
    digits: Mask,
}

/// For those of these candidates that are gone, though no unit of their cell has their digit.
fn credits<const W: usize>(
    position: &Position<W>,
    candidates: impl Iterator<Item = (CellId, DigitId)>,
) -> Vec<Credit> {
    let Position { model, grid, board, .. } = position;
    let mut credits: Vec<Credit> = Vec::new();
    for (id, index) in candidates {
        let (cell, digit) = (board.geometry.cell(id), Digit::from_index(index));
        let mut peers = model.units_only.peers(id).into_iter();
        if board.holders(index).contains(id) || peers.any(|at| grid.values()[at] == digit.value()) {
            continue;
        }
        let Some(rule) = model.rules.ruling_out(grid, cell, digit) else { continue };
        let rule = rule.name();
        match credits.iter_mut().find(|credit| credit.rule == rule) {
            Some(credit) => {
                credit.cells.push(cell);
                credit.digits |= 1 << index;
            }
            None => credits.push(Credit { rule, cells: vec![cell], digits: 1 << index }),
        }
    }
    credits
}
