//! The law of leftovers, for a jigsaw.
//!
//! Some rows hold each digit as often as equally many sections do. So the cells that only the rows
//! have hold the same digits as those that only the sections have. A digit that the one side can't
//! hold leaves the other. The same goes for columns.

use super::phrases::capitalized;
use super::{Found, Position};
use crate::sudoku::UnitKind::{self, Column, Row, Section};
use crate::sudoku::techniques::bits::CellSet;
use crate::sudoku::techniques::geometry::{Geometry, UnitId};
use crate::sudoku::techniques::wording::all_of;
use crate::sudoku::techniques::{Deduction, Technique};
use crate::sudoku::work::Work;
use std::ops::Range;

pub fn find<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let geometry = position.board.geometry;
    if !position.model.rules.scene(geometry.shape).is_jigsaw() {
        return Ok(None);
    }
    let mut all = Vec::new();
    for kind in [Row, Column] {
        for first in 0..geometry.size {
            work.spend((geometry.size * geometry.size * W) as u64)?;
            all.extend(
                (first + 1..=geometry.size).map(|end| Leftovers::new(geometry, kind, first..end)),
            );
        }
    }
    all.sort_by_key(|leftovers| (leftovers.sides[0].len(), leftovers.lines.len()));
    Ok(all.iter().find_map(|leftovers| leftovers.deduction(position)))
}

struct Leftovers<const W: usize> {
    kind: UnitKind,
    /// Their indexes.
    lines: Range<usize>,
    sections: Vec<UnitId>,
    /// The cells that only the lines have, and those that only the sections have.
    sides: [CellSet<W>; 2],
}

impl<const W: usize> Leftovers<W> {
    /// With the sections that have the fewest cells outside the lines.
    fn new(geometry: &Geometry<W>, kind: UnitKind, lines: Range<usize>) -> Self {
        let add = |cells: CellSet<W>, unit| cells | geometry.set_of(unit);
        let in_lines = geometry
            .units_of_kind(kind)
            .take(lines.end)
            .skip(lines.start)
            .fold(CellSet::EMPTY, add);
        let mut sections: Vec<UnitId> = geometry.units_of_kind(Section).collect();
        sections.sort_by_cached_key(|&section| (geometry.set_of(section) - in_lines).len());
        sections.truncate(lines.len());
        sections.sort_unstable();
        let in_sections = sections.iter().copied().fold(CellSet::EMPTY, add);
        Self { kind, lines, sections, sides: [in_lines - in_sections, in_sections - in_lines] }
    }

    /// `None` if it removes nothing.
    fn deduction(&self, position: &Position<W>) -> Option<Deduction> {
        let [inside, outside] = self.sides;
        let ((source, target), lost) =
            [(inside, outside), (outside, inside)].into_iter().find_map(|(source, target)| {
                let possible = source.into_iter().fold(0, |all, cell| all | position.digits[cell]);
                let marked =
                    target.into_iter().fold(0, |all, cell| all | position.board.candidates(cell));
                (marked & !possible != 0).then_some(((source, target), marked & !possible))
            })?;
        let draft = position
            .draft(Technique::Leftovers, target)
            .marking(inside)
            .marking(outside)
            .given_places_among(source, lost)
            .removing(target, lost);
        let geometry = position.board.geometry;
        let which = if source == inside { "former" } else { "latter" };
        let [inside, outside] = self.sides.map(|side| all_of(geometry.cells(side)));
        let opening = self.opening(geometry);
        Some(draft.because(move |say| {
            format!(
                "{opening} That leaves the same digits in {inside} as in {outside}. \
                 The {which} can't have {}",
                say.one_digit(lost)
            )
        }))
    }

    /// "Rows 1 to 2 hold the same digits as sections 1 and 3."
    fn opening(&self, geometry: &Geometry<W>) -> String {
        let sections = all_of(self.sections.iter().map(|&unit| geometry.unit(unit).index() + 1));
        let (kind, first, last) = (self.kind, self.lines.start + 1, self.lines.end);
        capitalized(&match self.lines.len() {
            1 => format!("{kind} {first} holds the same digits as section {sections}."),
            2 => format!("{kind}s {first} and {last} hold the same digits as sections {sections}."),
            _ => format!("{kind}s {first} to {last} hold the same digits as sections {sections}."),
        })
    }
}
