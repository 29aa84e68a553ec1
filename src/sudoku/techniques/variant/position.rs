//! The digits and candidates of a variant puzzle that is being solved.

use super::condition::Condition;
use super::facts::{Fact, FactId};
use super::model::Model;
use crate::sudoku::UnitKind::Section;
use crate::sudoku::solver::{self, Question, Verdict};
use crate::sudoku::techniques::bits::{CellSet, Mask, count, members};
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::CellId;
use crate::sudoku::techniques::{Deduction, Start, Technique};
use crate::sudoku::work::{OutOfWork, Work};
use crate::sudoku::{Budget, DigitSet, Grid, Marks};
use std::cell::OnceCell;

/// Innies and outies with more open cells are left alone, unless these all see each other.
const MOST_OPEN_INNIES: usize = 6;

pub struct Position<'a, const W: usize> {
    pub model: &'a Model<W>,
    pub grid: Grid,
    pub board: Board<'a, W>,
    /// By cell: the candidates of an empty one, and the digit of a filled one.
    pub digits: Vec<Mask>,
    /// Once it has been searched for. No step changes it.
    solution: OnceCell<Option<Grid>>,
    /// For that search.
    budget: Budget<'a>,
}

/// What one fact makes of the candidates.
pub struct Narrowing<'a> {
    pub fact: &'a Fact,
    /// The digits of the fact's cells, in its order.
    pub before: Vec<Mask>,
    pub after: Vec<Mask>,
    /// Digits that these cells are sure to hold.
    pub held: Mask,
}

impl<'a, const W: usize> Position<'a, W> {
    pub fn new(model: &'a Model<W>, start: Start, budget: Budget<'a>) -> Self {
        let (board, grid) = (Board::on(&model.geometry, start), start.grid.clone());
        let mut position =
            Self { model, grid, board, digits: vec![], solution: OnceCell::new(), budget };
        position.keep_what_fits();
        position.read_digits();
        position
    }

    /// Leaves the candidates that `Puzzle::after` does.
    pub fn apply(&mut self, step: &Deduction) {
        self.board.apply(step);
        if let Some((cell, digit)) = step.placement {
            self.grid.set(cell, Some(digit));
            self.keep_what_fits();
        }
        self.read_digits();
    }

    fn keep_what_fits(&mut self) {
        let fitting = self.model.rules.fitting(&self.grid);
        for cell in self.board.empty_cells() {
            let fits = fitting[self.board.geometry.cell(cell)].bits();
            for digit in members(self.board.candidates(cell) & !fits) {
                self.board.remove(cell, digit);
            }
        }
    }

    fn read_digits(&mut self) {
        // An empty cell's bit is shifted out.
        let digits_of = |(cell, &value): (_, &u8)| self.board.candidates(cell) | (1 << value) >> 1;
        self.digits = self.grid.values().iter().enumerate().map(digits_of).collect();
    }

    pub fn has_cell_without_candidates(&self) -> bool {
        self.digits.contains(&0)
    }

    /// `None` unless the solver finds that there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        let search = || {
            let (grid, shape) = (&self.grid, self.grid.shape());
            let candidates = |cell| DigitSet::from_bits(self.board.candidates(shape.index(cell)));
            let marks = Marks::from_fn(shape, candidates);
            let question =
                Question { rules: &self.model.rules, marks: Some(&marks), ..grid.into() };
            match solver::solve(question, self.budget) {
                Verdict::One(solution) => Some(solution),
                Verdict::None | Verdict::Many(..) | Verdict::Unknown => None,
            }
        };
        self.solution.get_or_init(search).as_ref()
    }

    pub fn is_open(&self, cell: CellId) -> bool {
        self.board.empty_cells().contains(cell)
    }

    pub fn open_among(&self, cells: &[CellId]) -> CellSet<W> {
        cells.iter().copied().collect::<CellSet<W>>() & self.board.empty_cells()
    }

    /// Whether a fact has something left to say, and is small enough for a person to use.
    pub fn is_usable(&self, fact: &Fact) -> bool {
        let open_count = self.open_among(&fact.cells).len();
        let is_like_a_cage = matches!(&fact.condition, Condition::Sum(sum) if sum.is_one_part());
        open_count > 0 && (!fact.is_derived() || open_count <= MOST_OPEN_INNIES || is_like_a_cage)
    }

    /// Of the wanted facts that are usable and can still hold, the one with the fewest open cells
    /// first.
    pub fn narrowings(
        &self,
        is_wanted: impl Fn(&Fact) -> bool,
        work: &mut Work,
    ) -> Result<Vec<Narrowing<'a>>, OutOfWork> {
        let mut narrowings = Vec::new();
        for (id, fact) in self.model.facts.iter().enumerate() {
            if is_wanted(fact) && self.is_usable(fact) {
                work.spend(fact.cost())?;
                narrowings.extend(self.narrowing(id));
            }
        }
        narrowings.sort_by_cached_key(|each| self.open_among(&each.fact.cells).len());
        Ok(narrowings)
    }

    fn narrowing(&self, id: FactId) -> Option<Narrowing<'a>> {
        let (fact, mut after) = (&self.model.facts[id], Vec::new());
        let held = self.model.narrow(id, &self.digits, &mut after)?;
        let before = fact.cells.iter().map(|&cell| self.digits[cell]).collect();
        Some(Narrowing { fact, before, after, held })
    }

    /// A draft that tells the user to look at a unit that has all these cells, or else at the
    /// section that has most of them.
    pub fn draft(&self, technique: Technique, cells: CellSet<W>) -> Draft<'_, W> {
        let geometry = self.board.geometry;
        let left_out = |&section: &usize| (cells - geometry.set_of(section)).len();
        let area = geometry.units_around(cells).next();
        let area = area.or_else(|| geometry.units_of_kind(Section).min_by_key(left_out));
        Draft::new(&self.board, technique, area.unwrap_or_default())
    }

    /// A draft that reads all the cells of a fact.
    pub fn draft_on(&self, technique: Technique, fact: &Fact) -> Draft<'_, W> {
        self.draft(technique, self.open_among(&fact.cells)).given_candidates(fact.cells.clone())
    }
}

impl Narrowing<'_> {
    pub fn removes_something(&self) -> bool {
        self.before != self.after
    }

    pub fn removal_count(&self) -> usize {
        self.before.iter().zip(&self.after).map(|(before, after)| count(before & !after)).sum()
    }

    /// Adds its removals to a draft.
    pub fn removing<'d, const W: usize>(&self, draft: Draft<'d, W>) -> Draft<'d, W> {
        let cells = self.fact.cells.iter().zip(&self.after);
        cells.fold(draft, |draft, (&cell, &left)| draft.removing(CellSet::of(cell), !left))
    }
}
