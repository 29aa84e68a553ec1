//! A board's candidates, numbered without gaps, and the groups of which exactly one is true.
//!
//! A group is a cell, or a digit's places in a unit. Each candidate is in four, and the other
//! members of these are its rivals. Chains need to know nothing else about sudoku.

use crate::sudoku::UnitKind::{Column, Row, Section};
use crate::sudoku::techniques::bits::{Mask, count, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::geometry::{CellId, DigitId, UnitId};
use std::ops::Range;

/// A candidate's number, by cell and then by digit.
pub type Node = u16;

/// The cells come first, and then each unit's digits. The numbers are the same in every net of a
/// shape.
pub type Group = u16;

pub enum Meaning {
    Cell(CellId),
    Places(UnitId, DigitId),
}

/// How many members a group has left, and the sum of their numbers, which names the last one.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    count: u16,
    sum: Node,
}

impl Tally {
    pub fn without(self, member: Node) -> Self {
        Self { count: self.count - 1, sum: self.sum.wrapping_sub(member) }
    }

    pub fn last_member(self) -> Option<Node> {
        (self.count == 1).then_some(self.sum)
    }
}

struct Candidate {
    cell: u16,
    digit: u16,
    /// Its cell, section, row and column. The order decides between chains of one length.
    groups: [Group; 4],
    /// Where its rivals are in [`Net::rivals`]: those in its cell, and then those of its digit.
    rivals: Range<u32>,
    rivals_in_cell: u32,
}

pub struct Net {
    size: usize,
    candidates: Vec<Candidate>,
    /// For each cell, its first node and its digits.
    cells: Vec<(Node, Mask)>,
    rivals: Vec<Node>,
    /// `size` places for each group.
    members: Vec<Node>,
    tallies: Vec<Tally>,
}

impl Net {
    /// Leaves out the cells with one candidate, which must be gone from their peers.
    pub fn new<const W: usize>(board: &Board<W>) -> Self {
        let geometry = board.geometry;
        let (size, cell_count) = (geometry.size, geometry.shape.cell_count());
        let mut net = Self {
            size,
            candidates: Vec::with_capacity(4 * cell_count),
            cells: vec![(0, 0); cell_count],
            rivals: Vec::with_capacity(4 * cell_count * size),
            members: vec![0; 4 * cell_count * size],
            tallies: vec![Tally::default(); 4 * cell_count],
        };
        for cell in board.empty_cells() - board.forced_cells() {
            net.cells[cell] = (net.nodes().end, board.candidates(cell));
            let units = [Section, Row, Column].map(|kind| geometry.unit_of(kind, cell));
            for digit in members(board.candidates(cell)) {
                let [section, row, column] = units.map(|unit| net.group_of_digit(unit, digit));
                net.add(cell, digit, [cell as Group, section, row, column]);
            }
        }
        for node in net.nodes() {
            net.list_rivals(node);
        }
        net
    }

    fn add(&mut self, cell: CellId, digit: DigitId, groups: [Group; 4]) {
        let node = self.nodes().end;
        for group in groups.map(usize::from) {
            let tally = &mut self.tallies[group];
            self.members[group * self.size + usize::from(tally.count)] = node;
            *tally = Tally { count: tally.count + 1, sum: tally.sum.wrapping_add(node) };
        }
        let (cell, digit) = (cell as u16, digit as u16);
        self.candidates.push(Candidate { cell, digit, groups, rivals: 0..0, rivals_in_cell: 0 });
    }

    fn list_rivals(&mut self, node: Node) {
        let mut rivals = std::mem::take(&mut self.rivals);
        let start = rivals.len() as u32;
        let [cell, section, row, column] = *self.groups_of(node);
        for group in [cell, section] {
            rivals.extend(self.members(group).iter().filter(|&&other| other != node));
        }
        for line in [row, column] {
            let is_new = |other: &&Node| self.groups_of(**other)[1] != section;
            rivals.extend(self.members(line).iter().filter(is_new));
        }
        let rivals_in_cell = self.members(cell).len() as u32 - 1;
        let candidate = &mut self.candidates[usize::from(node)];
        candidate.rivals = start..rivals.len() as u32;
        candidate.rivals_in_cell = rivals_in_cell;
        self.rivals = rivals;
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.candidates.len() as Node
    }

    pub fn claim_count(&self) -> usize {
        2 * self.candidates.len()
    }

    pub fn cell_and_digit(&self, node: Node) -> (CellId, DigitId) {
        let candidate = &self.candidates[usize::from(node)];
        (candidate.cell.into(), candidate.digit.into())
    }

    /// For a candidate that the net has.
    pub fn node_at(&self, cell: CellId, digit: DigitId) -> Node {
        let (first, digits) = self.cells[cell];
        first + count(digits & ((1 << digit) - 1)) as Node
    }

    /// Those in its cell come first.
    pub fn rivals(&self, node: Node) -> &[Node] {
        let Range { start, end } = self.candidates[usize::from(node)].rivals;
        &self.rivals[start as usize..end as usize]
    }

    pub fn rivals_in_cell(&self, node: Node) -> &[Node] {
        &self.rivals(node)[..self.candidates[usize::from(node)].rivals_in_cell as usize]
    }

    pub fn rivals_of_digit(&self, node: Node) -> &[Node] {
        &self.rivals(node)[self.candidates[usize::from(node)].rivals_in_cell as usize..]
    }

    /// Its cell, section, row and column.
    pub fn groups_of(&self, node: Node) -> &[Group; 4] {
        &self.candidates[usize::from(node)].groups
    }

    pub fn share_a_group(&self, one: Node, other: Node) -> bool {
        self.groups_of(one).iter().zip(self.groups_of(other)).any(|(one, other)| one == other)
    }

    pub fn group_of_digit(&self, unit: UnitId, digit: DigitId) -> Group {
        (self.cells.len() + unit * self.size + digit) as Group
    }

    pub fn meaning(&self, group: Group) -> Meaning {
        match usize::from(group).checked_sub(self.cells.len()) {
            None => Meaning::Cell(group.into()),
            Some(index) => Meaning::Places(index / self.size, index % self.size),
        }
    }

    /// In ascending order.
    pub fn members(&self, group: Group) -> &[Node] {
        let group = usize::from(group);
        &self.members[group * self.size..][..self.tallies[group].count.into()]
    }

    /// By group.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The other member of a group of two.
    pub fn partner_in(&self, group: Group, node: Node) -> Option<Node> {
        self.tallies[usize::from(group)].without(node).last_member()
    }
}
