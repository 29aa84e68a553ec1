//! Finned and sashimi fish: an X-Wing, Swordfish or Jellyfish, but for a few places in one section.
//!
//! In `N` lines, the base, a digit's places lie in `N` crossing lines, the cover, or else in the
//! fin. If the fin holds the digit, the rest of its section can't. If it doesn't, the base supplies
//! the digit to all of the cover, as in any fish. So in the fin's section, the cover can't have the
//! digit outside the base.
//!
//! The fish is called sashimi if, without the fin, a line of its base would have just one place.

use super::search::Search;
use crate::sudoku::UnitKind::{self, Column, Row, Section};
use crate::sudoku::techniques::Technique;
use crate::sudoku::techniques::bits::{CellSet, Mask, contains, count, lowest, mask_of, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, Flow, GO_ON};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::{DigitId, UnitId};
use crate::sudoku::techniques::wording::{all_of, one_of};

/// The search for the fish of one size, digit and direction whose fin is in one section.
/// Its masks hold the indexes of lines. A place in a line is the index of the line that crosses it.
struct Pond<'a, const W: usize> {
    board: &'a Board<'a, W>,
    size: usize,
    digit: DigitId,
    base_kind: UnitKind,
    cover_kind: UnitKind,
    section: UnitId,
    /// The lines of the base's kind that have a place in the section.
    bases_in_section: Mask,
    /// The same for the cover's kind.
    covers_in_section: Mask,
}

/// A fish, or as much of one as is chosen.
#[derive(Clone, Copy)]
struct Fish {
    base: Mask,
    cover: Mask,
}

/// `N` is the number of lines in the base.
pub fn find<const N: usize, const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let geometry = board.geometry;
    for (base_kind, cover_kind) in [(Row, Column), (Column, Row)] {
        for section in geometry.units_of_kind(Section) {
            for digit in members(board.undecided_digits(section)) {
                let lines_in_section = |kind| {
                    let first = geometry.units_of_kind(kind).start;
                    let cells = board.holders_in(section, digit).into_iter();
                    mask_of(cells.map(|cell| geometry.unit_of(kind, cell) - first))
                };
                let pond = Pond {
                    board,
                    size: N,
                    digit,
                    base_kind,
                    cover_kind,
                    section,
                    bases_in_section: lines_in_section(base_kind),
                    covers_in_section: lines_in_section(cover_kind),
                };
                search.spend(geometry.size)?;
                pond.extend_base(Fish { base: 0, cover: 0 }, pond.possible_bases(), search)?;
            }
        }
    }
    GO_ON
}

impl<const W: usize> Pond<'_, W> {
    fn unit(&self, line: usize) -> UnitId {
        self.board.geometry.units_of_kind(self.base_kind).start + line
    }

    fn places(&self, line: usize) -> Mask {
        self.board.places(self.unit(line))[self.digit]
    }

    /// The places that can't be part of the fin, and so must be covered.
    fn places_outside_section(&self, line: usize) -> Mask {
        if contains(self.bases_in_section, line) {
            let geometry = self.board.geometry;
            let cells = geometry.cells_of(self.unit(line));
            let is_outside =
                |&place: &usize| geometry.unit_of(Section, cells[place]) != self.section;
            mask_of(members(self.places(line)).filter(is_outside))
        } else {
            self.places(line)
        }
    }

    /// Whether these lines could be in a cover, which also needs a line through the section.
    fn can_cover(&self, lines: Mask) -> bool {
        count(lines) <= self.size && count(lines & !self.covers_in_section) < self.size
    }

    fn possible_bases(&self) -> Mask {
        mask_of((0..self.board.geometry.size).filter(|&line| {
            count(self.places(line)) >= 2 && self.can_cover(self.places_outside_section(line))
        }))
    }

    /// Adds `eligible` lines to the base, and to the cover those that they need.
    fn extend_base(&self, fish: Fish, mut eligible: Mask, search: &mut Search) -> Flow {
        if (fish.base | eligible) & self.bases_in_section == 0 {
            return GO_ON;
        }
        if count(fish.base) == self.size {
            return self.extend_cover(fish, self.covers_in_section & !fish.cover, search);
        }
        search.spend(1 + count(eligible))?;
        for line in members(eligible) {
            eligible &= !(1 << line);
            let cover = fish.cover | self.places_outside_section(line);
            if self.can_cover(cover) {
                self.extend_base(Fish { base: fish.base | 1 << line, cover }, eligible, search)?;
            }
        }
        GO_ON
    }

    /// Fills up the cover with `eligible` lines.
    fn extend_cover(&self, fish: Fish, mut eligible: Mask, search: &mut Search) -> Flow {
        if count(fish.cover) == self.size {
            self.offer(fish, search);
            return search.spend(self.size * W);
        }
        for line in members(eligible) {
            eligible &= !(1 << line);
            self.extend_cover(Fish { cover: fish.cover | 1 << line, ..fish }, eligible, search)?;
        }
        GO_ON
    }

    /// The digit's cells in these lines of the base's kind, at these places.
    fn holders(&self, lines: Mask, places: Mask) -> CellSet<W> {
        members(lines).fold(CellSet::EMPTY, |cells, line| {
            cells | self.board.geometry.cells_at(self.unit(line), self.places(line) & places)
        })
    }

    fn offer(&self, fish: Fish, search: &mut Search) {
        let Fish { base, cover } = fish;
        let reached = members(base).fold(0, |reached, line| reached | self.places(line));
        let has_fin = reached & !cover != 0;
        // With a line that plays no part, something simpler makes the same removals.
        let uses_every_line =
            cover & !reached == 0 && members(base).all(|line| self.places(line) & cover != 0);
        if !has_fin || !uses_every_line {
            return;
        }
        let in_section = self.board.geometry.set_of(self.section);
        let victims = self.holders(self.bases_in_section & !base, cover) & in_section;
        let size = members(base).map(|line| count(self.places(line))).sum();
        search.offer(size, victims.len(), || self.deduction(fish, victims));
    }

    fn technique(&self, Fish { base, cover }: Fish) -> Technique {
        let is_sashimi = members(base).any(|line| count(self.places(line) & cover) == 1);
        match (self.size, is_sashimi) {
            (2, false) => Technique::FinnedXWing,
            (2, true) => Technique::SashimiXWing,
            (3, false) => Technique::FinnedSwordfish,
            (3, true) => Technique::SashimiSwordfish,
            (_, false) => Technique::FinnedJellyfish,
            (_, true) => Technique::SashimiJellyfish,
        }
    }

    fn deduction(&self, fish: Fish, victims: CellSet<W>) -> Deduction {
        let Self { board, digit, base_kind, cover_kind, .. } = *self;
        let Fish { base, cover } = fish;
        let fin = self.holders(base, !cover);
        let mut draft = Draft::new(board, self.technique(fish), self.unit(lowest(base)))
            .marking(self.holders(base, cover))
            .marking(fin)
            .removing(victims, 1 << digit);
        for line in members(base) {
            draft = draft.given_places(self.unit(line), 1 << digit);
        }
        let (fin, section) = (board.geometry.cells(fin), board.geometry.unit(self.section));
        draft.because(move |say| {
            let numbers = |lines| all_of(members(lines).map(|line| line + 1));
            let (base, cover, digit) = (numbers(base), numbers(cover), say.digit(digit));
            format!(
                "In {base_kind}s {base}, the digit {digit} can only go in {cover_kind}s {cover}, \
                 or in the fin at {}. Either the fin has the {digit} of {section}, \
                 or each of those {cover_kind}s has its {digit} in one of those {base_kind}s",
                one_of(&fin),
            )
        })
    }
}
