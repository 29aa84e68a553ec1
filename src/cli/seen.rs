//! The names and grids that a file has had so far, in a few dozen bytes each.

use super::convert::hash;
use crate::analysis::facts::Class;
use crate::sudoku::Grid;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

#[derive(Default)]
pub struct Seen {
    names: HashMap<Box<str>, usize>,
    /// The line of each class's first grid, and a hash of that grid itself. One table would
    /// need half as much again each time that it grows; many small ones grow one by one.
    classes: HashMap<u8, HashMap<Class, (u32, u32)>>,
}

impl Seen {
    /// The line of the first such name, unless this is it.
    pub fn name(&mut self, name: &str, line: usize) -> Option<usize> {
        Some(*self.names.entry(name.into()).or_insert(line)).filter(|&first| first != line)
    }

    /// The line of the first grid of the class, unless this is it, and whether the two are the same.
    pub fn grid(&mut self, class: Class, grid: &Grid, line: usize) -> Option<(usize, bool)> {
        let own = hash(grid) as u32;
        match self.classes.entry(class.0[2] as u8).or_default().entry(class) {
            Entry::Occupied(first) => Some((first.get().0 as usize, first.get().1 == own)),
            Entry::Vacant(place) => {
                place.insert((line as u32, own));
                None
            }
        }
    }
}
