//! The search for an order of rows and columns that makes one grid a renaming of another.
//!
//! Lines of the target are singled out one by one until refinement tells all lines apart. The
//! search then tries to follow that path in the other grid.

use super::coloring::{Coloring, Line, Structure};
use super::renaming;
use crate::sudoku::work::{Allowance, OutOfWork, Work};
use crate::sudoku::{Axis, Grid, Symmetry};

/// In visits to a clue or a line.
pub(super) const ALLOWANCE: Allowance = Allowance { quick: 1_000_000, full: 200_000_000 };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Digits {
    MayBeRenamed,
    Fixed,
}

/// One step of the target's path.
struct Level {
    /// What each round of refinement returned on the way here.
    summaries: Vec<u64>,
    coloring: Coloring,
    /// The line that is singled out next, unless all lines differ already.
    next: Option<Line>,
}

pub(super) struct Target<'a> {
    grid: &'a Grid,
    structure: Structure,
    digits: Digits,
    path: Vec<Level>,
}

impl<'a> Target<'a> {
    pub fn new(grid: &'a Grid, digits: Digits) -> Self {
        let structure = Structure::of(grid);
        let mut coloring = start(&structure, digits);
        let mut path = Vec::new();
        loop {
            let (mut summaries, mut count) = (Vec::new(), coloring.color_count());
            loop {
                summaries.push(structure.refine(&mut coloring));
                let before = std::mem::replace(&mut count, coloring.color_count());
                if count <= before {
                    break;
                }
            }
            // Large classes first: singling out one of their lines refines the most. Empty lines
            // last, where nothing can fail after them and make the search try all their orders.
            let next = structure
                .lines()
                .rev()
                .map(|line| (line, alike(&structure, &coloring, coloring.of_line(line)).count()))
                .filter(|&(_, class_size)| class_size > 1)
                .max_by_key(|&(line, class_size)| (structure.is_occupied(line), class_size))
                .map(|(line, _)| line);
            path.push(Level { summaries, coloring: coloring.clone(), next });
            match next {
                Some(line) => coloring.single_out(line),
                None => return Self { grid, structure, digits, path },
            }
        }
    }

    /// A symmetry, transposing or not as told, that makes `from` a renaming of the target.
    pub fn reach(
        &self,
        from: &Grid,
        transposed: bool,
        work: &mut Work,
    ) -> Result<Option<Symmetry>, OutOfWork> {
        let turn = Symmetry::new(transposed, [], []);
        let grid = turn.apply(from);
        let structure = Structure::of(&grid);
        let mut search = Search { target: self, grid: &grid, structure: &structure, work };
        let sources = search.follow(0, start(&structure, self.digits))?;
        Ok(sources.map(|sources| turn.then(&symmetry(&sources))))
    }

    /// The number of symmetries without a transposition that keep the target, up to renaming.
    /// It is the product, over the path, of the number of places to which each line can go while
    /// the earlier ones stay.
    pub fn count_symmetries(&self, work: &mut Work) -> Option<u64> {
        let structure = &self.structure;
        let mut search = Search { target: self, grid: self.grid, structure, work };
        let mut orbits: Vec<Line> = structure.lines().collect();
        let mut count = 1_u64;
        // From the end, since a symmetry found there also keeps the lines that come earlier.
        for (depth, level) in self.path.iter().enumerate().rev() {
            let Some(line) = level.next else { continue };
            for other in alike(structure, &level.coloring, level.coloring.of_line(line)) {
                if orbits[other] == orbits[line] {
                    continue;
                }
                let sources = search.try_line(depth, &level.coloring, other).ok()?;
                for (a, b) in sources.into_iter().flatten().enumerate() {
                    let (kept, merged) = (orbits[a], orbits[b]);
                    orbits.iter_mut().filter(|o| **o == merged).for_each(|orbit| *orbit = kept);
                }
            }
            count =
                count.checked_mul(orbits.iter().filter(|&&o| o == orbits[line]).count() as u64)?;
        }
        Some(count)
    }
}

fn start(structure: &Structure, digits: Digits) -> Coloring {
    let mut coloring = structure.start();
    if digits == Digits::Fixed {
        coloring.fix_digits();
    }
    coloring
}

fn alike(structure: &Structure, coloring: &Coloring, color: u64) -> impl Iterator<Item = Line> {
    structure.lines().filter(move |&line| coloring.of_line(line) == color)
}

/// The symmetry that takes each line from its source.
fn symmetry(sources: &[Line]) -> Symmetry {
    let (rows, columns) = sources.split_at(sources.len() / 2);
    Symmetry::new(false, rows.iter().copied(), columns.iter().map(|line| line % rows.len()))
}

struct Search<'a, 'b> {
    target: &'a Target<'a>,
    grid: &'a Grid,
    structure: &'a Structure,
    work: &'a mut Work<'b>,
}

/// The source of each line of the target, if there is a match.
type Outcome = Result<Option<Vec<Line>>, OutOfWork>;

impl Search<'_, '_> {
    fn follow(&mut self, depth: usize, mut coloring: Coloring) -> Outcome {
        let (structure, level) = (self.structure, &self.target.path[depth]);
        for &summary in &level.summaries {
            self.work.spend(structure.refinement_cost())?;
            if structure.refine(&mut coloring) != summary {
                return Ok(None);
            }
        }
        let matches = |line| alike(structure, &coloring, level.coloring.of_line(line));
        let Some(line) = level.next else {
            let sources: Option<Vec<Line>> = structure.lines().map(|l| matches(l).next()).collect();
            return Ok(sources.filter(|sources| {
                renaming(&symmetry(sources).apply(self.grid), self.target.grid).is_some()
            }));
        };
        // A line stays where it is if it can, or else in its place within the band or stack.
        let shape = structure.shape;
        let group_size = Axis::BOTH[line / shape.size()].group_size(shape);
        let mut choices: Vec<Line> = matches(line).collect();
        choices.sort_by_key(|&other| (other != line, other % group_size != line % group_size));
        for choice in choices {
            if let Some(sources) = self.try_line(depth, &coloring, choice)? {
                return Ok(Some(sources));
            }
        }
        Ok(None)
    }

    fn try_line(&mut self, depth: usize, coloring: &Coloring, line: Line) -> Outcome {
        let mut coloring = coloring.clone();
        coloring.single_out(line);
        self.follow(depth + 1, coloring)
    }
}
