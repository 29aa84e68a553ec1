//! From a step that moves cells to its symmetry, if the grid's shape has that.

use crate::analysis::Obstacle;
use crate::sudoku::{Axis, Move, Puzzle, Shape, Symmetry};
use crate::syntax::{Mirror, Rearrangement, Step};
use std::ops::Range;

pub(super) fn symmetry(how: &Rearrangement, puzzle: &Puzzle) -> Result<Symmetry, Obstacle> {
    let shape = puzzle.shape();
    let upside_down = Symmetry::reversal(Axis::Rows, shape);
    let left_right = Symmetry::reversal(Axis::Columns, shape);
    let half_turn = upside_down.then(&left_right);
    let of_move = |elementary| Symmetry::of_move(&elementary, shape);
    Ok(match *how {
        Rearrangement::Transpose => transposition(puzzle)?,
        Rearrangement::Rotate { degrees: 90 } => transposition(puzzle)?.then(&left_right),
        Rearrangement::Rotate { degrees: 180 } => half_turn,
        Rearrangement::Rotate { .. } => transposition(puzzle)?.then(&upside_down),
        Rearrangement::Mirror(Mirror::LeftRight) => left_right,
        Rearrangement::Mirror(Mirror::TopBottom) => upside_down,
        Rearrangement::Mirror(Mirror::Antidiagonal) => transposition(puzzle)?.then(&half_turn),
        Rearrangement::SwapGroups(axis, a, b) => {
            let pair = groups(axis, &[a, b], shape)?;
            of_move(Move::Groups(axis, swapped(0..axis.group_count(shape), pair[0], pair[1])))
        }
        Rearrangement::SwapLines(axis, a, b) => {
            let pair = lines_of_one_group(axis, &[a, b], shape)?;
            let size = axis.group_size(shape);
            let first = pair[0] / size * size;
            of_move(Move::Lines(axis, swapped(first..first + size, pair[0], pair[1])))
        }
        Rearrangement::Groups(axis, ref numbers) => {
            let (order, count) = (groups(axis, numbers, shape)?, axis.group_count(shape));
            if !has_each_once(&order, count) {
                return Err(Obstacle::NotAllGroups { axis, count });
            }
            of_move(Move::Groups(axis, order))
        }
        Rearrangement::Lines(axis, ref numbers) => {
            let (order, count) =
                (lines_of_one_group(axis, numbers, shape)?, axis.group_size(shape));
            if !has_each_once(&order, count) {
                return Err(Obstacle::NotAllLines { axis, count });
            }
            of_move(Move::Lines(axis, order))
        }
    })
}

/// The index for a number that counts from 1, among `count` of what `noun` names.
pub(super) fn index_of(number: usize, count: usize, noun: &str) -> Result<usize, Obstacle> {
    if (1..=count).contains(&number) {
        Ok(number - 1)
    } else {
        Err(Obstacle::OutOfRange { noun: noun.into(), number, count })
    }
}

fn transposition(puzzle: &Puzzle) -> Result<Symmetry, Obstacle> {
    let shape = puzzle.shape();
    if shape.has_square_sections() || puzzle.scene().is_jigsaw() {
        Ok(Symmetry::of_move(&Move::Transpose, shape))
    } else {
        Err(Obstacle::OblongSections { height: shape.height(), width: shape.width() })
    }
}

fn groups(axis: Axis, numbers: &[usize], shape: Shape) -> Result<Vec<usize>, Obstacle> {
    let index = |&number| index_of(number, axis.group_count(shape), Step::group_word(axis));
    numbers.iter().map(index).collect()
}

fn lines_of_one_group(axis: Axis, numbers: &[usize], shape: Shape) -> Result<Vec<usize>, Obstacle> {
    let index = |&number| index_of(number, shape.size(), axis.line_name());
    let lines: Vec<usize> = numbers.iter().map(index).collect::<Result<_, _>>()?;
    let group_of = |line: usize| line / axis.group_size(shape);
    match lines.iter().find(|&&line| group_of(line) != group_of(lines[0])) {
        Some(stray) => Err(Obstacle::DifferentGroups { axis, numbers: [lines[0] + 1, stray + 1] }),
        None => Ok(lines),
    }
}

fn has_each_once(order: &[usize], count: usize) -> bool {
    order.len() == count && (0..count).all(|index| !order[..index].contains(&order[index]))
}

fn swapped(all: Range<usize>, a: usize, b: usize) -> Vec<usize> {
    let mut order: Vec<usize> = all.clone().collect();
    order.swap(a - all.start, b - all.start);
    order
}
