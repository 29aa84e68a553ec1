//! Killers and jigsaws on one line.
//!
//! ```text
//! 3x3:d:k:3841:7705:7705:…     a number for each cell: 256 × its cage's sum + that cage's id
//! 3.......7…111111123456…      81 cells, and then the region of each
//! ```

use super::classic_sites::{plain_squares, with_squares};
use super::contents::Contents;
use super::error::{BadLink, Unknown};
use crate::sudoku::{Cell, Shape};
use std::collections::HashSet;

const KILLER: &str = "3x3:";
const CAGE_IDS: u64 = 256;
const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;

pub fn is_killer(word: &str) -> bool {
    killer_parts(word).is_some()
}

pub fn is_jigsaw(word: &str) -> bool {
    jigsaw_regions(word).is_some()
}

/// Its flags and its numbers.
fn killer_parts(word: &str) -> Option<(&str, &str)> {
    word.strip_prefix(KILLER)?.split_once(":k:")
}

pub fn read_killer(word: &str) -> Result<Contents, BadLink> {
    let (flags, numbers) = killer_parts(word).ok_or(BadLink::NoPuzzle)?;
    let number = |text: &str| text.parse().map_err(|_| BadLink::KillerNumber(text.into()));
    let numbers: Vec<u64> = numbers.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    if numbers.len() != CELLS {
        return Err(BadLink::KillerLength { count: numbers.len(), wanted: CELLS });
    }
    let mut contents = Contents::of_size(SIZE)?;
    match flags {
        "" => {}
        "d" => contents.add_statement("diagonal"),
        other => contents.doubt(Unknown::Key(other.into())),
    }
    for &cage in numbers.iter().filter(|&&number| number >= CAGE_IDS) {
        let is_in_cage = |cell: &Cell| numbers[Shape::CLASSIC.index(*cell)] == cage;
        let cells = Shape::CLASSIC.cells().filter(is_in_cage).collect();
        if contents.add_area("cage", Some(cage / CAGE_IDS), cells).is_none() {
            contents.doubt(Unknown::Clue("cage".into()));
        }
    }
    Ok(contents)
}

/// `None` unless the second half of the word is a map. A solution also has nine symbols nine times
/// each, but repeats none in a row, and few if someone got it wrong.
fn jigsaw_regions(word: &str) -> Option<Vec<Option<usize>>> {
    if word.len() != 2 * CELLS {
        return None;
    }
    let (cells, map) = word.as_bytes().split_at(CELLS);
    let mut symbols = Vec::from_iter(HashSet::<&u8>::from_iter(map));
    symbols.sort_unstable();
    let is_region = |&symbol: &&u8| {
        symbol.is_ascii_alphanumeric() && map.iter().filter(|&own| own == symbol).count() == SIZE
    };
    let has_repeats = |row: &&[u8]| HashSet::<&u8>::from_iter(*row).len() < SIZE;
    let is_jigsaw = cells.iter().all(|&cell| cell.is_ascii_digit() || cell == b'.')
        && symbols.iter().all(is_region)
        && map.chunks(SIZE).filter(has_repeats).count() > SIZE / 2;
    is_jigsaw.then(|| map.iter().map(|symbol| symbols.binary_search(&symbol).ok()).collect())
}

pub fn read_jigsaw(word: &str) -> Result<Contents, BadLink> {
    let regions = jigsaw_regions(word).ok_or(BadLink::NoPuzzle)?;
    let mut contents = with_squares(plain_squares(&word[..CELLS])?)?;
    contents.set_regions(&regions);
    Ok(contents)
}
