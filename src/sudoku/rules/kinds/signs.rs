//! Signs between two cells: white and black dots, X, V and "greater than".

use crate::sudoku::Cell;
use crate::sudoku::rules::motif::{Ink, Motif, Symbol};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Relation, Scene, sketch};

pub static WHITE: Kind = Kind {
    usage: "white A B",
    title: "White dot",
    summary: "two cells differ by 1",
    read: |words| read(words, &WHITE_DOT),
    sketch: sketch::pair,
    blank: None,
};

pub static BLACK: Kind = Kind {
    usage: "black A B",
    title: "Black dot",
    summary: "one of two cells is twice the other",
    read: |words| read(words, &BLACK_DOT),
    sketch: sketch::pair,
    blank: None,
};

pub static X: Kind = Kind {
    usage: "x A B",
    title: "X",
    summary: "two cells add up to 10",
    read: |words| read(words, &X_SIGN),
    sketch: sketch::pair,
    blank: None,
};

pub static V: Kind = Kind {
    usage: "v A B",
    title: "V",
    summary: "two cells add up to 5",
    read: |words| read(words, &V_SIGN),
    sketch: sketch::pair,
    blank: None,
};

pub static GREATER: Kind = Kind {
    usage: "greater A B",
    title: "Greater than",
    summary: "the first cell is greater than the second",
    read: |words| read(words, &GREATER_SIGN),
    sketch: sketch::pair,
    blank: None,
};

pub struct Sign {
    noun: &'static str,
    symbol: Symbol,
    demand: &'static str,
    /// For the values of the first cell and the second.
    pub holds: fn(u8, u8) -> bool,
}

pub const WHITE_DOT: Sign = Sign {
    noun: "white dot",
    symbol: Symbol::Dot(Ink::White),
    demand: "its digits must differ by 1",
    holds: |a, b| a.abs_diff(b) == 1,
};
pub const BLACK_DOT: Sign = Sign {
    noun: "black dot",
    symbol: Symbol::Dot(Ink::Black),
    demand: "one digit must be twice the other",
    holds: |a, b| a == 2 * b || b == 2 * a,
};
pub const X_SIGN: Sign = Sign {
    noun: "X",
    symbol: Symbol::Letter('X'),
    demand: "its digits must add up to 10",
    holds: |a, b| a + b == 10,
};
pub const V_SIGN: Sign = Sign {
    noun: "V",
    symbol: Symbol::Letter('V'),
    demand: "its digits must add up to 5",
    holds: |a, b| a + b == 5,
};
const GREATER_SIGN: Sign = Sign {
    noun: "inequality",
    symbol: Symbol::Chevron,
    demand: "the first digit must be the greater",
    holds: |a, b| a > b,
};

struct Signed {
    sign: &'static Sign,
    cells: [Cell; 2],
}

fn read(words: &mut Words, sign: &'static Sign) -> Reading {
    let cells = words.cells(2..=2)?;
    Ok(Box::new(Signed { sign, cells: [cells[0], cells[1]] }))
}

impl Meaning for Signed {
    fn name(&self) -> String {
        let [first, second] = self.cells;
        format!("the {} between {first} and {second}", self.sign.noun)
    }

    fn demand(&self) -> String {
        self.sign.demand.into()
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        vec![Constraint::pair(self.cells, &Relation::new(scene.shape, self.sign.holds))]
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::Sign { cells: self.cells, symbol: self.sign.symbol }]
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        motion.keeps_sides(&self.cells)
    }
}
