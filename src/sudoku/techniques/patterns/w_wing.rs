//! W-Wing: two cells with the same two candidates, x and z, joined by a strong link on x.
//!
//! Each of the two cells, the wings, sees one end of the link. One end holds x, so the wing that
//! sees it is z. A cell that sees both wings can't be z. An end may be a group of cells.

use super::search::Search;
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, lowest};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::techniques::links::{self, Link};
use crate::sudoku::techniques::wording::{Statement, one_of};

struct WWing<const W: usize> {
    link: Link<W>,
    /// Each sees the link's end of the same index.
    wings: [CellId; 2],
    x: DigitId,
    z: DigitId,
}

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    let pairs = board.cells_with_count(2);
    for x in 0..geometry.size {
        for link in links::on_digit(board, x) {
            let link_cells = link.ends[0] | link.ends[1];
            let possible_wings = (pairs & board.holders(x)) - link_cells;
            let [lefts, rights] = link.ends.map(|end| geometry.seeing_all(end, possible_wings));
            search.spend((link_cells.len() + lefts.len() * rights.len()) * W)?;
            for left in lefts {
                let digits = board.candidates(left);
                let z = lowest(digits & !(1 << x));
                // Each link comes in both directions, so one order of the wings is enough.
                let is_twin = |&right: &CellId| left < right && board.candidates(right) == digits;
                for right in rights.into_iter().filter(is_twin) {
                    let wing = WWing { link, wings: [left, right], x, z };
                    let size = wing.wings.len() + link_cells.len();
                    search.offer(size, wing.victims(board).len(), || wing.deduction(board));
                }
            }
        }
    }
    GO_ON
}

impl<const W: usize> WWing<W> {
    fn victims(&self, board: &Board<W>) -> CellSet<W> {
        board.geometry.seeing_all(CellSet::from_iter(self.wings), board.holders(self.z))
    }

    fn deduction(&self, board: &Board<W>) -> Deduction {
        let geometry = board.geometry;
        let Self { link: Link { unit, ends: [near, far] }, wings: [left, right], x, z } = *self;
        let statements = [
            Statement::new(geometry, [left], z),
            Statement::new(geometry, [left], x),
            Statement::new(geometry, near, x),
            Statement::new(geometry, far, x),
            Statement::new(geometry, [right], x),
            Statement::new(geometry, [right], z),
        ];
        let draft = Draft::new(board, Technique::WWing, unit)
            .given_candidates([left])
            .given_places(unit, 1 << x)
            .marking(near)
            .marking(far)
            .given_candidates([right])
            .removing(self.victims(board), 1 << z)
            .with_chain(&statements);
        let [left, right] = self.wings.map(|cell| geometry.cell(cell));
        let [near, far] = [near, far].map(|end| geometry.cells(end));
        let unit = geometry.unit(unit);
        draft.because(move |say| {
            let (both, x, z) = (say.one_digit(1 << x | 1 << z), say.digit(x), say.digit(z));
            let (near, far) = (one_of(&near), one_of(&far));
            format!(
                "Both {left} and {right} are {both}. The {x} of {unit} is either in {near}, \
                 which puts {z} in {left}, or in {far}, which puts {z} in {right}"
            )
        })
    }
}
