//! The classic techniques that stay sound under any rules.
//!
//! They rest on two things: that a unit holds every digit, and that cells which see each other
//! differ. Neither needs a section to be a rectangle, or cares why two cells see each other. So
//! their finders run as they are, on a geometry with a jigsaw's regions and the rules' extra peers.
//!
//! Unique rectangles, unique loops and BUG are left out. They suppose that two digits could trade
//! places in a solution, which a rule may forbid.

use super::{Found, Position};
use crate::sudoku::techniques::bits::CellSet;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::ladder::Rung::{self, Best, First};
use crate::sudoku::techniques::{
    aligned_pair, chains, fish, hidden_sets, intersections, large_wings, naked_sets, patterns,
    strong_links, xy_wings,
};
use crate::sudoku::work::Work;

pub fn intersections<const W: usize>(position: &Position<W>, _: &mut Work) -> Found {
    Ok(First(intersections::find).easiest_find(&position.board))
}

pub fn pairs<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    climb(position, &[First(naked_sets::find::<2, W>), First(hidden_sets::find::<2, W>)], work)
}

pub fn rest_of_the_table<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let rungs = [
        First(fish::find::<2, W>),
        First(naked_sets::find::<3, W>),
        First(hidden_sets::find::<3, W>),
        First(fish::find::<3, W>),
        Best(strong_links::find::<2, W>),
        First(xy_wings::find::<2, W>),
        First(xy_wings::find::<3, W>),
        First(naked_sets::find::<4, W>),
        First(hidden_sets::find::<4, W>),
        First(fish::find::<4, W>),
        Best(strong_links::find::<3, W>),
        Best(large_wings::find::<4, W>),
        Best(large_wings::find::<5, W>),
        First(aligned_pair::find),
    ];
    climb(position, &rungs, work)
}

pub fn patterns_and_chains<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    for search in [patterns::easiest, chains::shortest] {
        if let Some(step) = crediting_rules(position, |board| search(board, work))? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

fn climb<const W: usize>(position: &Position<W>, rungs: &[Rung<W>], work: &mut Work) -> Found {
    for rung in rungs {
        work.check_cancelled()?;
        if let Some(step) = crediting_rules(position, |board| Ok(rung.easiest_find(board)))? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// A classic sentence doesn't say why two cells see each other. So this prefers a find for which
/// the units are enough, and otherwise names the rules that join its cells.
fn crediting_rules<const W: usize>(
    position: &Position<W>,
    mut find: impl FnMut(&Board<W>) -> Found,
) -> Found {
    let Some(step) = find(&position.board)? else { return Ok(None) };
    let shape = position.grid.shape();
    let pattern: CellSet<W> = step.pattern.iter().map(|&cell| shape.index(cell)).collect();
    let victims: CellSet<W> = step.removals.iter().map(|&(cell, _)| shape.index(cell)).collect();
    let rules = position.model.rules_between(pattern, pattern | victims);
    if rules.is_empty() {
        return Ok(Some(step));
    }
    let mut by_units = position.board.clone();
    by_units.geometry = &position.model.units_only;
    if let Some(plain) = find(&by_units)?
        && plain.technique == step.technique
    {
        return Ok(Some(plain));
    }
    let names = position.model.names_of(&rules);
    Ok(Some(step.with_aside(move |_| format!("cells also see each other by {names}"))))
}
