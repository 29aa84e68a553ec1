//! The two elimination rules: a cell's last candidate, and a digit's last place in a section.

use super::faults::{self, Fault, UnitDigits};
use super::{Cell, Digit, Grid, UnitKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillRule {
    Cells,
    Sections,
}

impl FillRule {
    pub const BOTH: &[Self] = &[Self::Cells, Self::Sections];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub cell: Cell,
    pub digit: Digit,
    pub rule: FillRule,
}

/// The fault that a grid has, or that the rules lead to after this many placements.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub fault: Fault,
    pub after: usize,
}

fn forced_by(rule: FillRule, grid: &Grid, used: &UnitDigits, cell: Cell) -> Option<Digit> {
    let mut candidates = used.candidates(cell);
    match rule {
        FillRule::Cells => candidates.single(),
        FillRule::Sections => {
            let shape = grid.shape();
            for other in shape.cells_of(shape.unit_of(UnitKind::Section, cell)) {
                if other != cell && grid.get(other).is_none() {
                    candidates = candidates - used.candidates(other);
                }
            }
            candidates.first()
        }
    }
}

/// What the first of `rules` that applies puts in this cell, as the grid stands.
fn forced(rules: &[FillRule], grid: &Grid, used: &UnitDigits, cell: Cell) -> Option<Placement> {
    if grid.get(cell).is_some() {
        return None;
    }
    rules.iter().find_map(|&rule| {
        let digit = forced_by(rule, grid, used, cell)?;
        Some(Placement { cell, digit, rule })
    })
}

/// What a rule puts in this cell, unless the grid has a fault before or after.
pub(super) fn at(grid: &Grid, cell: Cell) -> Option<Placement> {
    let placement = forced(FillRule::BOTH, grid, &UnitDigits::of(grid), cell)?;
    let has_fault = |grid: &Grid| !faults::find(grid).is_empty();
    if has_fault(grid) || has_fault(&grid.with(cell, Some(placement.digit))) {
        return None;
    }
    Some(placement)
}

/// Applies the rules until nothing changes. Gives the new grid and the placements in order.
pub(super) fn fill(
    grid: &Grid,
    rules: &[FillRule],
) -> Result<(Grid, Vec<Placement>), Contradiction> {
    let check = |grid: &Grid, after| match faults::find(grid).into_iter().next() {
        Some(fault) => Err(Contradiction { fault, after }),
        None => Ok(()),
    };
    check(grid, 0)?;
    let mut filled = grid.clone();
    let mut used = UnitDigits::of(grid);
    let mut placements = Vec::new();
    loop {
        let before = placements.len();
        for cell in grid.empty_cells() {
            if let Some(placement) = forced(rules, &filled, &used, cell) {
                filled.set(cell, Some(placement.digit));
                used.place(cell, placement.digit);
                placements.push(placement);
            }
        }
        if placements.len() == before {
            // A dead end never heals, so one look at the end finds any that arose on the way.
            check(&filled, placements.len())?;
            return Ok((filled, placements));
        }
    }
}
