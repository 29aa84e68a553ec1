//! That all dots of a colour, or all X and V, are given: their relation holds nowhere else.

use super::signs::{self, Sign};
use crate::sudoku::Cell;
use crate::sudoku::rules::motif::Motif;
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Relation, Scene, Word, sketch};
use std::collections::HashSet;

pub static KIND: Kind = Kind {
    usage: "negative white|black|xv",
    title: "All are given",
    summary: "that relation holds between no other cells beside each other",
    read,
    sketch: |cells, _| sketch::each_choice(cells, &["white", "black", "xv"]),
    blank: None,
};

#[derive(Clone, Copy)]
struct Negative {
    word: &'static str,
    plural: &'static str,
    demand: &'static str,
    /// Those whose relations are forbidden.
    signs: &'static [Sign],
    /// The rules that free a pair of cells from this one.
    exempting: [&'static Kind; 2],
}

fn read(words: &mut Words) -> Reading {
    let dots = [&signs::WHITE, &signs::BLACK];
    let all = [
        Negative {
            word: "white",
            plural: "white dots",
            demand: "without a dot, cells beside each other must not differ by 1",
            signs: &[signs::WHITE_DOT],
            exempting: dots,
        },
        Negative {
            word: "black",
            plural: "black dots",
            demand: "without a dot, no cell may be twice the one beside it",
            signs: &[signs::BLACK_DOT],
            exempting: dots,
        },
        Negative {
            word: "xv",
            plural: "X and V",
            demand: "without an X or a V, cells beside each other must not add up to 10 or 5",
            signs: &[signs::X_SIGN, signs::V_SIGN],
            exempting: [&signs::X, &signs::V],
        },
    ];
    Ok(Box::new(words.choice(&all.map(|negative| (negative.word, negative)))?))
}

impl Meaning for Negative {
    fn name(&self) -> String {
        format!("the negative {} rule", self.word)
    }

    fn demand(&self) -> String {
        self.demand.into()
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        let exempting = self.exempting.iter().flat_map(|kind| scene.rules.words_of(kind.keyword()));
        let exempt: HashSet<Vec<Cell>> = exempting.map(Word::all_cells).collect();
        let relation =
            Relation::new(scene.shape, |a, b| !self.signs.iter().any(|sign| (sign.holds)(a, b)));
        let mut pairs = scene.pairs_side_by_side();
        pairs.retain(|&[a, b]| !exempt.contains(&[a, b][..]) && !exempt.contains(&[b, a][..]));
        pairs.into_iter().map(|pair| Constraint::pair(pair, &relation)).collect()
    }

    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        vec![Motif::Note(format!("All {} are given", self.plural))]
    }
}
