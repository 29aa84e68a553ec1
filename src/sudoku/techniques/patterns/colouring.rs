//! Simple colouring: a digit's places, joined by the units in which it has just two.
//!
//! Exactly one of two such places holds the digit. Give them opposite colours, and go on from
//! each. Then all the cells of one colour hold the digit, and none of the other.
//!
//! - Trap: a cell that sees both colours can't hold the digit.
//! - Wrap: if two cells of one colour see each other, that colour is the one without it.

use super::search::Search;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, count};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::{CellId, DigitId, UnitId};
use crate::sudoku::techniques::wording::all_of;

/// What fewer cells show, pointing or claiming shows too.
const FEWEST_CELLS: usize = 4;

/// All the places of a digit that are joined to one of them.
struct Cluster<const W: usize> {
    digit: DigitId,
    /// In the order in which they were coloured.
    cells: Vec<CellId>,
    colours: [CellSet<W>; 2],
    /// The units through which the colours spread.
    units: Vec<UnitId>,
}

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    for digit in 0..board.geometry.size {
        let mut uncoloured = board.holders(digit);
        while let Some(start) = uncoloured.first() {
            let cluster = Cluster::around(board, digit, start);
            uncoloured = uncoloured - cluster.colours[0] - cluster.colours[1];
            search.spend(cluster.cells.len() * W)?;
            if cluster.cells.len() >= FEWEST_CELLS {
                cluster.offer_wraps(board, search);
                cluster.offer_trap(board, search);
            }
        }
    }
    GO_ON
}

impl<const W: usize> Cluster<W> {
    fn around(board: &Board<W>, digit: DigitId, start: CellId) -> Self {
        let mut colours = [CellSet::of(start), CellSet::EMPTY];
        let (mut cells, mut units) = (vec![start], Vec::new());
        let mut visited = 0;
        while let Some(&cell) = cells.get(visited) {
            visited += 1;
            let opposite = if colours[0].contains(cell) { 1 } else { 0 };
            for unit in board.geometry.seats(cell).map(|seat| seat.unit) {
                if count(board.places(unit)[digit]) != 2 {
                    continue;
                }
                for partner in board.holders_in(unit, digit) - colours[0] - colours[1] {
                    colours[opposite].insert(partner);
                    cells.push(partner);
                    units.push(unit);
                }
            }
        }
        Self { digit, cells, colours, units }
    }

    fn offer_wraps(&self, board: &Board<W>, search: &mut Search) {
        let geometry = board.geometry;
        for colour in self.colours {
            let clash = colour.into_iter().find_map(|cell| {
                let other = (colour & geometry.peers(cell)).first()?;
                Some([cell, other].map(|cell| geometry.cell(cell)))
            });
            let Some([cell, other]) = clash else { continue };
            search.offer(self.cells.len(), colour.len(), || {
                self.deduction(board, colour, format!("But {cell} and {other} see each other"))
            });
        }
    }

    fn offer_trap(&self, board: &Board<W>, search: &mut Search) {
        let [seeing_first, seeing_second] = self.colours.map(|colour| {
            colour.into_iter().fold(CellSet::EMPTY, |seen, cell| seen | board.geometry.peers(cell))
        });
        let uncoloured = board.holders(self.digit) - self.colours[0] - self.colours[1];
        let victims = uncoloured & seeing_first & seeing_second;
        search.offer(self.cells.len(), victims.len(), || {
            self.deduction(
                board,
                victims,
                "A cell that sees one of each loses it either way".into(),
            )
        });
    }

    /// `argument` leads from the two colours to the victims.
    fn deduction(&self, board: &Board<W>, victims: CellSet<W>, argument: String) -> Deduction {
        let digit = self.digit;
        let mut draft = Draft::new(board, Technique::SimpleColouring, self.units[0])
            .marking(self.cells.iter().copied())
            .removing(victims, 1 << digit);
        for &unit in &self.units {
            draft = draft.given_places(unit, 1 << digit);
        }
        let [first, second] = self.colours.map(|colour| board.geometry.cells(colour));
        draft.because(move |say| {
            let (digit, first, second) = (say.digit(digit), all_of(&first), all_of(&second));
            format!(
                "Going by the units with just two places for {digit}, it is either in {first}, \
                 or else in {second}. {argument}"
            )
        })
    }
}
