//! How many symmetries take a grid to a renaming of itself, without listing them.
//!
//! These symmetries form a group. Those that keep one line in place form a subgroup, which is
//! smaller by a factor of the number of places that the line can go to: the size of its orbit.
//! A template's path pins one line after another until only the identity is left, so the count is
//! the product of the orbits along the path.

use super::coloring::Line;
use super::matching::{self, Digits, Template};
use crate::sudoku::work::Work;
use crate::sudoku::{Budget, Grid, Symmetry, canonical};

/// The number of cell symmetries that take the grid to a renaming of itself. Always known up to
/// 9×9; above, `None` if the budget runs out or the number doesn't fit.
pub fn symmetry_count(grid: &Grid, budget: Budget) -> Option<u64> {
    let shape = grid.shape();
    let mut work = if shape.size() <= canonical::MAX_CANONICAL_SIZE {
        Work::unlimited()
    } else {
        Work::new(budget, matching::ALLOWANCE)
    };
    let template = Template::new(grid, Digits::MayBeRenamed);
    let upright = count_upright(&template, &mut work)?;
    if !shape.has_square_sections() {
        return Some(upright);
    }
    // One symmetry that transposes gives another with each upright one.
    match template.fit(grid, Symmetry::transposition(), &mut work).ok()? {
        Some(_) => upright.checked_mul(2),
        None => Some(upright),
    }
}

/// Counts those that don't transpose.
fn count_upright(template: &Template, work: &mut Work) -> Option<u64> {
    let refiner = &template.refiner;
    let mut orbits = Orbits { leaders: refiner.lines().collect() };
    let mut count = 1_u64;
    // From the end, since a symmetry found there also keeps the lines that come earlier.
    for (depth, level) in template.path.iter().enumerate().rev() {
        let Some(line) = level.next else { continue };
        for other in refiner.lines_colored(&level.coloring, level.coloring.of_line(line)) {
            if orbits.are_joined(line, other) {
                continue;
            }
            if let Some(sources) = template.fit_itself(depth, other, work).ok()? {
                for (place, source) in sources.into_iter().enumerate() {
                    orbits.join(place, source);
                }
            }
        }
        count = count.checked_mul(orbits.size_of(line))?;
    }
    Some(count)
}

/// Which lines the symmetries found so far can take to each other.
struct Orbits {
    /// For each line, the one that stands for its orbit.
    leaders: Vec<Line>,
}

impl Orbits {
    fn are_joined(&self, a: Line, b: Line) -> bool {
        self.leaders[a] == self.leaders[b]
    }

    fn join(&mut self, a: Line, b: Line) {
        let (kept, replaced) = (self.leaders[a], self.leaders[b]);
        for leader in &mut self.leaders {
            if *leader == replaced {
                *leader = kept;
            }
        }
    }

    fn size_of(&self, line: Line) -> u64 {
        self.leaders.iter().filter(|&&leader| leader == self.leaders[line]).count() as u64
    }
}
