//! A grid as an exact cover: choose one candidate from each group.
//!
//! Each empty cell is a group, and so is each digit that a unit lacks. "One from each" then says
//! that every cell gets one digit and every unit each digit once, which is all of the rules.

use crate::sudoku::solver::Question;
use crate::sudoku::{Cell, Digit, Grid, MAX_SIZE};

/// The index of a digit that might go in an empty cell.
pub type Candidate = u16;
/// The index of a cell's candidates, or of one digit's places in a unit.
pub type Group = u16;

pub struct Cover {
    clues: Grid,
    /// By candidate.
    placements: Vec<(Cell, Digit)>,
    /// By candidate: its cell, and its digit in its row, column and section.
    groups: Vec<[Group; 4]>,
    /// Where each group's run of `members` starts, and where the last one ends.
    starts: Vec<u32>,
    members: Vec<Candidate>,
}

impl Cover {
    /// `None` if two clues conflict.
    pub fn new(question: Question) -> Option<Self> {
        let (grid, shape) = (question.grid, question.grid.shape());
        let size = shape.size();
        let units = |cell| shape.units_of(cell).map(|u| u.kind as usize * size + u.index());
        let mut missing = [shape.all_digits(); 3 * MAX_SIZE];
        for (cell, digit) in grid.clues() {
            for unit in units(cell) {
                if !missing[unit].contains(digit) {
                    return None;
                }
                missing[unit].remove(digit);
            }
        }

        // The groups of the empty cells are numbered first.
        let mut unit_groups = [[0; MAX_SIZE]; 3 * MAX_SIZE];
        let mut group_count = grid.empty_count() as Group;
        for unit in 0..3 * size {
            for digit in missing[unit].iter() {
                unit_groups[unit][digit.index()] = group_count;
                group_count += 1;
            }
        }

        let (mut placements, mut groups) = (Vec::new(), Vec::new());
        for (cell_group, cell) in (0..).zip(grid.empty_cells()) {
            let units = units(cell);
            let fitting = missing[units[0]] & missing[units[1]] & missing[units[2]];
            for digit in question.marks.map_or(fitting, |marks| fitting & marks.at(cell)).iter() {
                if question.banned != Some((cell, digit)) {
                    let [row, column, section] = units.map(|unit| unit_groups[unit][digit.index()]);
                    placements.push((cell, digit));
                    groups.push([cell_group, row, column, section]);
                }
            }
        }
        let (starts, members) = members_by_group(&groups, group_count.into());
        Some(Self { clues: grid.clone(), placements, groups, starts, members })
    }

    pub fn candidate_count(&self) -> usize {
        self.groups.len()
    }

    pub fn group_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn groups_of(&self, candidate: Candidate) -> [Group; 4] {
        self.groups[usize::from(candidate)]
    }

    pub fn members(&self, group: Group) -> &[Candidate] {
        let group = usize::from(group);
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    /// The clues together with these candidates.
    pub fn grid_with(&self, chosen: impl Iterator<Item = Candidate>) -> Grid {
        let mut grid = self.clues.clone();
        for (cell, digit) in chosen.map(|candidate| self.placements[usize::from(candidate)]) {
            grid.set(cell, Some(digit));
        }
        grid
    }
}

/// A counting sort of the candidates by group. Gives `Cover`'s `starts` and `members`.
fn members_by_group(groups: &[[Group; 4]], group_count: usize) -> (Vec<u32>, Vec<Candidate>) {
    let mut starts = vec![0; group_count + 1];
    for &group in groups.as_flattened() {
        starts[usize::from(group)] += 1;
    }
    for group in 0..group_count {
        starts[group + 1] += starts[group];
    }
    let mut members = vec![0; 4 * groups.len()];
    for (candidate, groups) in groups.iter().enumerate().rev() {
        for group in groups.map(usize::from) {
            starts[group] -= 1;
            members[starts[group] as usize] = candidate as Candidate;
        }
    }
    (starts, members)
}
