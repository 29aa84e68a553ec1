//! Cells that share a side never differ by 1.

use crate::sudoku::rules::rule::Meaning;
use crate::sudoku::rules::{Constraint, Kind, Relation, Scene, sketch};

pub static KIND: Kind = Kind {
    usage: "non-consecutive",
    title: "Non-consecutive",
    summary: "cells beside each other never differ by 1",
    read: |_| Ok(Box::new(NonConsecutive)),
    sketch: sketch::whole_grid,
    blank: None,
};

struct NonConsecutive;

impl Meaning for NonConsecutive {
    fn name(&self) -> String {
        "the non-consecutive rule".into()
    }

    fn demand(&self) -> String {
        "cells beside each other must not differ by 1".into()
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let relation = Relation::new(scene.shape, |a, b| a.abs_diff(b) != 1);
        scene
            .pairs_side_by_side()
            .into_iter()
            .map(|pair| Constraint::pair(pair, &relation))
            .collect()
    }
}
