//! No repeats among the cells that have the same place in their sections.
//!
//! In a jigsaw the places are still those of the rectangular sections.

use crate::sudoku::UnitKind;
use crate::sudoku::rules::rule::Meaning;
use crate::sudoku::rules::{Constraint, Kind, Scene, sketch};

pub static KIND: Kind = Kind {
    usage: "disjoint-groups",
    title: "Disjoint groups",
    summary: "no repeats among the cells with the same place in their section",
    read: |_| Ok(Box::new(DisjointGroups)),
    sketch: sketch::whole_grid,
    blank: None,
};

struct DisjointGroups;

impl Meaning for DisjointGroups {
    fn name(&self) -> String {
        "the disjoint-groups rule".into()
    }

    fn demand(&self) -> String {
        "cells with the same place in their sections must differ".into()
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let shape = scene.shape;
        let mut groups = vec![Vec::new(); shape.size()];
        for section in shape.units_of_kind(UnitKind::Section) {
            for (group, cell) in groups.iter_mut().zip(shape.cells_of(section)) {
                group.push(cell);
            }
        }
        groups.iter().map(|group| Constraint::distinct(group)).collect()
    }
}
