//! Whether two grids are the same one in disguise, and how symmetric a grid is.

mod coloring;
mod matching;
mod representative;
#[cfg(test)]
mod tests;

pub use representative::representative;

use super::work::{OutOfWork, Work};
use super::{Axis, Budget, Grid, Move, Relabeling, Shape, Symmetry, Transformation, canonical};
use matching::{ALLOWANCE, Digits, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The transformation takes the first grid to the second.
    Equivalent(Transformation),
    Different,
    /// The budget ran out. Never the answer up to 9×9.
    Unknown,
}

/// Looks for a plain transformation from one grid to the other: a single step if that is
/// enough, a renaming by preference, and never a move that could be left out.
pub fn compare(from: &Grid, to: &Grid, budget: Budget) -> Comparison {
    if from.shape() != to.shape() || from.clue_count() != to.clue_count() {
        return Comparison::Different;
    }
    if let Some(relabeling) = renaming(from, to) {
        return Comparison::Equivalent(relabeling.into());
    }
    if let Some(symmetry) = single_move(from, to) {
        return Comparison::Equivalent(symmetry.into());
    }
    match any_transformation(from, to, budget) {
        Ok(Some(found)) => Comparison::Equivalent(plainest(from, to, found)),
        Ok(None) => Comparison::Different,
        Err(OutOfWork) => Comparison::Unknown,
    }
}

/// The number of cell symmetries that take the grid to a renaming of itself. Always known up to
/// 9×9; above, `None` if the budget runs out or the number doesn't fit.
pub fn symmetry_count(grid: &Grid, budget: Budget) -> Option<u64> {
    let is_small = grid.shape().size() <= canonical::MAX_SIZE;
    let mut work = if is_small { Work::unlimited() } else { Work::new(budget, ALLOWANCE) };
    let target = Target::new(grid, Digits::MayBeRenamed);
    let upright = target.count_symmetries(&mut work)?;
    let transposes =
        grid.shape().has_square_sections() && target.reach(grid, true, &mut work).ok()?.is_some();
    upright.checked_mul(if transposes { 2 } else { 1 })
}

/// The renaming that takes one grid to the other, cell for cell.
fn renaming(from: &Grid, to: &Grid) -> Option<Relabeling> {
    let pairs = from.clues().filter_map(|(cell, old)| Some((old, to.get(cell)?)));
    Some(Relabeling::from_pairs(pairs)).filter(|relabeling| relabeling.apply(from) == *to)
}

/// The symmetry with the renaming that must follow it, if there is one.
fn completed(from: &Grid, to: &Grid, symmetry: Symmetry) -> Option<Transformation> {
    renaming(&symmetry.apply(from), to).map(|relabeling| Transformation { symmetry, relabeling })
}

/// One move that takes a grid to the other without renaming.
fn single_move(from: &Grid, to: &Grid) -> Option<Symmetry> {
    let (shape, size) = (from.shape(), from.shape().size());
    let mut moves = Vec::from_iter(shape.has_square_sections().then_some(Move::Transpose));
    for axis in Axis::BOTH {
        let as_rows = Symmetry::new(axis == Axis::Columns, [], []);
        let (from, to, group_size) =
            (as_rows.apply(from), as_rows.apply(to), axis.group_size(shape));
        let (from, to, group_cells) = (from.values(), to.values(), group_size * size);
        moves.extend(chunk_order(from, to, group_cells).map(|order| Move::Groups(axis, order)));
        for (group, (from, to)) in from.chunks(group_cells).zip(to.chunks(group_cells)).enumerate()
        {
            moves.extend(chunk_order(from, to, size).map(|order| {
                Move::Lines(axis, order.iter().map(|line| group * group_size + line).collect())
            }));
        }
    }
    let mut symmetries = moves.iter().map(|step| Symmetry::of_move(step, shape));
    symmetries.find(|symmetry| symmetry.apply(from) == *to)
}

/// The order of `from`'s chunks that gives `to` and moves the fewest.
fn chunk_order(from: &[u8], to: &[u8], length: usize) -> Option<Vec<usize>> {
    let [from, to] = [from, to].map(|values| Vec::from_iter(values.chunks(length)));
    let mut moved: Vec<usize> = (0..from.len()).filter(|&place| from[place] != to[place]).collect();
    let source = |place| {
        if from[place] == to[place] {
            return Some(place);
        }
        let index = moved.iter().position(|&source| from[source] == to[place])?;
        Some(moved.remove(index))
    };
    (0..to.len()).map(source).collect()
}

fn transpositions(shape: Shape) -> &'static [bool] {
    if shape.has_square_sections() { &[false, true] } else { &[false] }
}

fn any_transformation(
    from: &Grid,
    to: &Grid,
    budget: Budget,
) -> Result<Option<Transformation>, OutOfWork> {
    if let Some(((_, there), (_, back))) = canonical::find(from).zip(canonical::find(to)) {
        return Ok(completed(from, to, there.symmetry.then(&back.symmetry.inverse())));
    }
    let target = Target::new(to, Digits::MayBeRenamed);
    let mut verdict = Ok(None);
    // Each gets its own budget, so that a hard failure can't hide an easy match.
    for &transposed in transpositions(from.shape()) {
        match target.reach(from, transposed, &mut Work::new(budget, ALLOWANCE)) {
            Ok(Some(symmetry)) => return Ok(completed(from, to, symmetry)),
            Ok(None) => {}
            Err(OutOfWork) => verdict = Err(OutOfWork),
        }
    }
    verdict
}

/// A symmetric grid has many transformations to the other. This takes the shortest among `found`
/// and those that quick searches give, with and without renaming and transposing.
fn plainest(from: &Grid, to: &Grid, found: Transformation) -> Transformation {
    let shape = from.shape();
    let mut plainest = trimmed(from, to, found);
    for digits in [Digits::MayBeRenamed, Digits::Fixed] {
        let target = Target::new(to, digits);
        for &transposed in transpositions(shape) {
            let reached = target.reach(from, transposed, &mut Work::new(Budget::QUICK, ALLOWANCE));
            let other = reached.ok().flatten().and_then(|symmetry| completed(from, to, symmetry));
            let other = other.map(|other| trimmed(from, to, other));
            plainest =
                other.filter(|o| length(o, shape) < length(&plainest, shape)).unwrap_or(plainest);
        }
    }
    plainest
}

/// The number of steps, and as a tie-break the number of moves among them.
fn length(transformation: &Transformation, shape: Shape) -> (usize, usize) {
    let moves = transformation.symmetry.moves(shape).len();
    (moves + usize::from(transformation.relabeling != Relabeling::identity()), moves)
}

/// Leaves out moves for as long as the rest, with some renaming, still reaches `to`.
fn trimmed(from: &Grid, to: &Grid, mut transformation: Transformation) -> Transformation {
    let shape = from.shape();
    let without = |moves: &[Move], skipped| {
        let kept = moves.iter().enumerate().filter(|&(index, _)| index != skipped);
        kept.fold(Symmetry::identity(), |all, (_, step)| all.then(&Symmetry::of_move(step, shape)))
    };
    loop {
        let moves = transformation.symmetry.moves(shape);
        match (0..moves.len()).find_map(|skipped| completed(from, to, without(&moves, skipped))) {
            Some(shorter) => transformation = shorter,
            None => return transformation,
        }
    }
}
