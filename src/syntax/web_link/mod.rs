//! Links to the sites on which people set and solve, and one-line formats that pack a puzzle as
//! links do. `docs/links.md` lists them.
//!
//! A link is a grid whose cells have no text of their own. It is never edited in place: any change
//! writes it out as rules and rows.
//!
//! | to | see |
//! |---|---|
//! | tell a link from other words | [`address`] |
//! | unpack one | [`lz`], then [`f_puzzles`], [`scl`], [`classic_sites`] or [`lines`] |
//! | decide whether all its rules are known | [`contents`], [`prose`] |
//! | make one | [`write()`] |

mod address;
mod classic_sites;
mod contents;
mod error;
mod f_puzzles;
mod lines;
mod lz;
mod prose;
mod scl;

pub(super) use address::{Address, Format};
pub(super) use contents::Unpacked;
pub(super) use error::BadLink;
pub use error::Unlinkable;
pub use prose::rules_in_words;

use super::Credit;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Budget, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    SudokuPad,
    FPuzzles,
}

impl Site {
    pub const ALL: [Self; 2] = [Self::SudokuPad, Self::FPuzzles];

    /// As a layout.
    pub fn name(self) -> &'static str {
        match self {
            Self::SudokuPad => "sudokupad",
            Self::FPuzzles => "f-puzzles",
        }
    }

    fn start_of_links(self) -> &'static str {
        match self {
            Self::SudokuPad => "https://sudokupad.app/fpuzzles",
            Self::FPuzzles => "https://www.f-puzzles.com/?load=",
        }
    }
}

impl Address<'_> {
    pub fn unpack(&self) -> Result<Unpacked, BadLink> {
        let mut contents = match self.format {
            Format::FPuzzles => f_puzzles::read(&json(&lz::unpack(&self.payload)?)?),
            Format::Scl => scl::read(&json(&scl::as_json(&lz::unpack(&self.payload)?))?),
            Format::SudokuWiki { page } => classic_sites::read_sudokuwiki(page, &self.payload),
            Format::SudokuExchange => classic_sites::read_sudokuexchange(&self.payload),
            Format::Killer => lines::read_killer(&self.payload),
            Format::Jigsaw => lines::read_jigsaw(&self.payload),
            Format::Key => Err(BadLink::NeedsServer),
        }?;
        contents.is_whole &= !self.has_settings;
        contents.finish()
    }
}

fn json(text: &str) -> Result<serde_json::Value, BadLink> {
    serde_json::from_str(text).map_err(|_| BadLink::NoPuzzle)
}

/// The link has the solution too, if the budget shows that there is just one. With that, the site
/// can tell a solver whether they are right.
pub fn write(
    puzzle: &Puzzle,
    credit: &Credit,
    site: Site,
    budget: Budget,
) -> Result<String, Unlinkable> {
    let mut object = f_puzzles::write(puzzle)?;
    for (key, text) in [("title", &credit.title), ("author", &credit.author)] {
        if let Some(text) = text {
            object[key] = text.as_str().into();
        }
    }
    object["ruleset"] = prose::completed(&credit.prose, puzzle).join("\n").into();
    if let Verdict::One(solution) = puzzle.solve(budget) {
        object["solution"] = solution.values().into();
    }
    let packed = lz::pack(&object.to_string()).ok_or(Unlinkable::TooLarge)?;
    Ok(format!("{}{packed}", site.start_of_links()))
}
