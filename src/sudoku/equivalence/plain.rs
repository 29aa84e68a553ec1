//! Of the transformations between two equivalent grids, one that a person can follow.
//!
//! A sparse or symmetric grid has many, and the first that a search finds may shuffle empty rows
//! for nothing. The one chosen here is short, but not always the shortest.

use super::matching::{self, Digits, Template};
use super::renaming;
use crate::sudoku::work::Work;
use crate::sudoku::{Axis, Budget, Grid, Move, Relabeling, Shape, Symmetry, Transformation};

/// One move that takes a grid to the other without renaming.
pub fn single_move(from: &Grid, to: &Grid) -> Option<Symmetry> {
    let shape = from.shape();
    let mut moves = Vec::new();
    if shape.has_square_sections() {
        moves.push(Move::Transpose);
    }
    for axis in Axis::BOTH {
        moves.extend(likely_moves(from, to, axis));
    }
    let mut symmetries = moves.iter().map(|step| Symmetry::of_move(step, shape));
    symmetries.find(|symmetry| symmetry.apply(from) == *to)
}

/// The moves along an axis that put right the lines they touch, whatever the rest of the grid is.
fn likely_moves(from: &Grid, to: &Grid, axis: Axis) -> Vec<Move> {
    let shape = from.shape();
    let (from, to) = (line_by_line(from, axis), line_by_line(to, axis));
    let group_size = axis.group_size(shape);
    let cells_per_group = group_size * shape.size();
    let mut moves = Vec::new();
    if let Some(order) = chunk_order(&from, &to, cells_per_group) {
        moves.push(Move::Groups(axis, order));
    }
    let groups = from.chunks(cells_per_group).zip(to.chunks(cells_per_group));
    for (group, (from, to)) in groups.enumerate() {
        if let Some(order) = chunk_order(from, to, shape.size()) {
            let lines = order.iter().map(|line| group * group_size + line);
            moves.push(Move::Lines(axis, lines.collect()));
        }
    }
    moves
}

/// The values of each row in turn, or of each column.
fn line_by_line(grid: &Grid, axis: Axis) -> Vec<u8> {
    match axis {
        Axis::Rows => grid.values().to_vec(),
        Axis::Columns => Symmetry::transposition().apply(grid).values().to_vec(),
    }
}

/// The order of `from`'s chunks that gives `to` and moves the fewest.
fn chunk_order(from: &[u8], to: &[u8], length: usize) -> Option<Vec<usize>> {
    let from: Vec<&[u8]> = from.chunks(length).collect();
    let to: Vec<&[u8]> = to.chunks(length).collect();
    let misplaced: Vec<usize> = (0..from.len()).filter(|&place| from[place] != to[place]).collect();
    let mut unused = misplaced.clone();
    let mut order: Vec<usize> = (0..from.len()).collect();
    for place in misplaced {
        let index = unused.iter().position(|&source| from[source] == to[place])?;
        order[place] = unused.remove(index);
    }
    Some(order)
}

/// The shortest among `found` and what quick searches give, with and without renaming and
/// transposing.
pub fn plainest(from: &Grid, to: &Grid, found: Transformation) -> Transformation {
    let shape = from.shape();
    let mut plainest = trimmed(from, to, found);
    for digits in [Digits::MayBeRenamed, Digits::Fixed] {
        let template = Template::new(to, digits);
        for turn in matching::turns(shape) {
            let mut work = Work::new(Budget::QUICK, matching::ALLOWANCE);
            let Ok(Some(symmetry)) = template.fit(from, turn, &mut work) else { continue };
            let Some(other) = renaming::after(symmetry, from, to) else { continue };
            let other = trimmed(from, to, other);
            if Length::of(&other, shape) < Length::of(&plainest, shape) {
                plainest = other;
            }
        }
    }
    plainest
}

/// Of two transformations with as many steps, the one with a renaming for a move is the shorter.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    /// The moves, and one more for a renaming.
    pub steps: usize,
    moves: usize,
}

impl Length {
    pub fn of(transformation: &Transformation, shape: Shape) -> Self {
        let moves = transformation.symmetry.moves(shape).len();
        let renames = transformation.relabeling != Relabeling::identity();
        Self { steps: moves + usize::from(renames), moves }
    }
}

/// Leaves out moves for as long as the rest, with some renaming, still reaches `to`.
fn trimmed(from: &Grid, to: &Grid, mut transformation: Transformation) -> Transformation {
    while let Some(shorter) = with_a_move_less(from, to, transformation.symmetry) {
        transformation = shorter;
    }
    transformation
}

fn with_a_move_less(from: &Grid, to: &Grid, symmetry: Symmetry) -> Option<Transformation> {
    let shape = from.shape();
    let moves = symmetry.moves(shape);
    (0..moves.len()).find_map(|skipped| {
        let mut rest = Symmetry::identity();
        for (index, step) in moves.iter().enumerate() {
            if index != skipped {
                rest = rest.then(&Symmetry::of_move(step, shape));
            }
        }
        renaming::after(rest, from, to)
    })
}
