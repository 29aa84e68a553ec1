//! Cells that a move of a chess piece joins differ.

use crate::sudoku::rules::rule::Meaning;
use crate::sudoku::rules::{Constraint, Kind, Scene, sketch};

pub static ANTI_KNIGHT: Kind = Kind {
    usage: "anti-knight",
    title: "Anti-knight",
    summary: "cells a knight's move apart differ",
    read: |_| Ok(Box::new(KNIGHT)),
    sketch: sketch::whole_grid,
    blank: None,
};

pub static ANTI_KING: Kind = Kind {
    usage: "anti-king",
    title: "Anti-king",
    summary: "cells a king's move apart differ",
    read: |_| Ok(Box::new(KING)),
    sketch: sketch::whole_grid,
    blank: None,
};

struct Piece {
    name: &'static str,
    /// Its moves downward, in rows and columns, but for those that stay in a line.
    moves: &'static [(isize, isize)],
}

const KNIGHT: Piece = Piece { name: "knight", moves: &[(1, -2), (1, 2), (2, -1), (2, 1)] };
const KING: Piece = Piece { name: "king", moves: &[(1, -1), (1, 1)] };

impl Meaning for Piece {
    fn name(&self) -> String {
        format!("the anti-{} rule", self.name)
    }

    fn demand(&self) -> String {
        format!("cells a {}'s move apart must differ", self.name)
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        scene.pairs(self.moves).iter().map(|pair| Constraint::distinct(pair)).collect()
    }
}
