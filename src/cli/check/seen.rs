//! The names and grids that a file has had so far, in a few dozen bytes each.

use crate::analysis::facts::Class;

use crate::features::diagnostics::Earlier;
use crate::sudoku::Grid;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Default)]
pub struct Seen {
    /// With the line of each.
    names: HashMap<Box<str>, usize>,
    /// One table would need half as much again each time that it grows. So each share of the
    /// classes has its own, and those grow one by one.
    classes: HashMap<u8, HashMap<Class, Original>>,
}

/// The first grid of a class.
struct Original {
    line: u32,
    /// Tells a copy from a disguise.
    hash: u32,
}

impl Seen {
    /// Notes a name, and gives the earlier one if there is one.
    pub fn name(&mut self, name: &str, line: usize) -> Option<Earlier> {
        let first = *self.names.entry(name.into()).or_insert(line);
        (first != line).then(|| Earlier {
            label: format!("line {first}"),
            span: None,
            is_same: true,
        })
    }

    /// Notes a grid, and gives the earlier one of its class if there is one.
    pub fn grid(&mut self, class: Class, grid: &Grid, line: usize) -> Option<Earlier> {
        let own = Original { line: line as u32, hash: hash(grid) as u32 };
        match self.classes.entry(class.share()).or_default().entry(class) {
            Entry::Occupied(first) => {
                let Original { line, hash } = *first.get();
                Some(Earlier {
                    label: format!("the grid on line {line}"),
                    span: None,
                    is_same: hash == own.hash,
                })
            }
            Entry::Vacant(place) => {
                place.insert(own);
                None
            }
        }
    }
}

fn hash(grid: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    grid.hash(&mut hasher);
    hasher.finish()
}
