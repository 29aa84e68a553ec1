//! Naked and hidden subsets in the groups of the rules.
//!
//! A naked subset needs only that no digit repeats, so it works in a cage too. A hidden one needs
//! every digit to be there, so it works only in a house. See `naked_sets.rs` and `hidden_sets.rs`.

use super::facts::Group;
use super::{Found, Position};
use crate::sudoku::techniques::bits::{CellSet, Mask, contains, mask_of, members};
use crate::sudoku::techniques::choices::tight_choices;
use crate::sudoku::techniques::deduction::{GO_ON, STOP};
use crate::sudoku::techniques::wording::all_of;
use crate::sudoku::techniques::{Deduction, Technique};
use crate::sudoku::work::Work;

/// The techniques for each size, naked and hidden.
const SIZES: [(usize, Technique, Technique); 3] = [
    (2, Technique::NakedPair, Technique::HiddenPair),
    (3, Technique::NakedTriple, Technique::HiddenTriple),
    (4, Technique::NakedQuad, Technique::HiddenQuad),
];

pub fn find<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let model = position.model;
    for (size, naked_technique, hidden_technique) in SIZES {
        for group in model.extra_houses().iter().chain(&model.small_groups) {
            work.spend((size * group.cells.len()) as u64)?;
            let found = naked(position, group, size, naked_technique)
                .or_else(|| hidden(position, group, size, hidden_technique));
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

fn naked<const W: usize>(
    position: &Position<W>,
    group: &Group<W>,
    size: usize,
    technique: Technique,
) -> Option<Deduction> {
    let candidates = candidates_in(position, group);
    let (cells, digits) = first_tight(&candidates, size, |places, digits| {
        let cells = cells_at(group, places);
        position.board.any_holds(group.set - cells, digits).then_some((cells, digits))
    })?;
    let draft = position.draft(technique, cells).given_candidates(cells);
    let name = group.name.clone();
    Some(draft.removing(group.set - cells, digits).because(move |say| {
        let (cells, digits) = (all_of(say.pattern), say.all_digits(digits));
        format!("In {name}, {cells} must hold {digits} between them")
    }))
}

fn hidden<const W: usize>(
    position: &Position<W>,
    group: &Group<W>,
    size: usize,
    technique: Technique,
) -> Option<Deduction> {
    let digit_count = position.board.geometry.size;
    if group.cells.len() < digit_count {
        return None;
    }
    let candidates = candidates_in(position, group);
    let places_of = |digit| mask_of((0..digit_count).filter(|&at| contains(candidates[at], digit)));
    let places: Vec<Mask> = (0..digit_count).map(places_of).collect();
    let (cells, digits) = first_tight(&places, size, |digits, places| {
        let has_others = members(places).any(|place| candidates[place] & !digits != 0);
        has_others.then(|| (cells_at(group, places), digits))
    })?;
    let draft =
        position.draft(technique, cells).marking(cells).given_places_among(group.set, digits);
    let name = group.name.clone();
    Some(draft.removing(cells, !digits).because(move |say| {
        let (digits, cells) = (say.all_digits(digits), all_of(say.pattern));
        format!("In {name}, the digits {digits} can only go in {cells}")
    }))
}

fn candidates_in<const W: usize>(position: &Position<W>, group: &Group<W>) -> Vec<Mask> {
    group.cells.iter().map(|&cell| position.board.candidates(cell)).collect()
}

fn cells_at<const W: usize>(group: &Group<W>, places: Mask) -> CellSet<W> {
    members(places).map(|place| group.cells[place]).collect()
}

/// The first thing that `take` makes of `size` masks with `size` members between them.
fn first_tight<T>(
    masks: &[Mask],
    size: usize,
    take: impl Fn(Mask, Mask) -> Option<T>,
) -> Option<T> {
    let eligible = mask_of((0..masks.len()).filter(|&index| masks[index] != 0));
    let mut found = None;
    let _ = tight_choices(masks, eligible, size, size, |chosen, union| {
        found = take(chosen, union);
        if found.is_some() { STOP } else { GO_ON }
    });
    found
}
