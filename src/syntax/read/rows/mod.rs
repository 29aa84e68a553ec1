//! Grids with a line for each row.
//!
//! A **dialect** is one way of cutting lines into cells. [`propose`] lists those that the first
//! lines allow. In each, [`fit`] judges every line, [`paragraphs`] finds the rows that belong
//! together, and [`reading`] notes what those leave unexplained.
//! [`choose`] takes the reading that explains most.

mod choose;
mod columns;
mod dialect;
mod evidence;
mod fields;
mod fit;
mod frame;
mod gathered;
mod group;
mod habits;
mod labels;
mod paragraphs;
mod plausible;
mod propose;
mod reading;
mod row;
mod side_by_side;
mod small_grids;
mod table;
mod walk;

pub use frame::announced_shape;
pub use labels::{counts_columns, is_row_label};

use super::cells::Found;
use super::line::Lines;
use crate::sudoku::Shape;
use crate::syntax::Context;
use choose::Choice;
use small_grids::SmallGrids;

/// What starts at a line.
pub enum Finding {
    Grids {
        found: Found,
        next_line: usize,
        /// How many grids right below are known to have all their rows.
        whole_below: usize,
    },
    /// The line is a title, and a grid starts below it.
    Title,
    NoGrid,
}

/// Where to read, and what the text above has settled.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub line: usize,
    pub context: &'a Context,
    /// The sections that a line such as `2 3` gave.
    pub announced: Option<Shape>,
}

pub fn read(lines: &mut Lines, start: Start) -> Finding {
    let mut choice = Choice::default();
    propose::offer_readings(lines, start, &mut choice);
    if !choice.is_beyond_doubt() {
        side_by_side::offer_readings(lines, start, &mut choice);
    }
    let Some(mut reading) = choice.decide() else { return Finding::NoGrid };
    match reading.small_grids {
        SmallGrids::Impossible => {}
        SmallGrids::Likelier => return Finding::NoGrid,
        SmallGrids::AsLikely => reading.reject(small_grids::AMBIGUITY),
    }
    if reading.starts_later {
        return Finding::Title;
    }
    Finding::Grids {
        found: reading.found,
        next_line: reading.next_line,
        whole_below: reading.whole_below,
    }
}
