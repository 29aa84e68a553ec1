//! The motifs of all rules of a grid, arranged so that none hides another.

use super::cages::{Cage, Cages};
use crate::sudoku::rules::Rules;
use crate::sudoku::rules::motif::{Motif, Outside, share_a_corner};
use crate::sudoku::{Cell, Digit, Shape};
use std::collections::HashSet;

pub struct Plan {
    pub shape: Shape,
    /// For each rule. Its cages and notes are in the lists below instead.
    pub parts: Vec<Part>,
    pub cages: Vec<Cage>,
    /// What has no shape, or one that may be misread: "Anti-knight", "X: r1c1 r5c5".
    pub notes: Vec<String>,
}

pub struct Part {
    /// That of its kind of rule.
    pub title: &'static str,
    pub motifs: Vec<Motif>,
}

#[derive(Default)]
struct Arranger {
    cages: Cages,
    notes: Vec<String>,
    /// The places outside the grid that have a number.
    taken: HashSet<(isize, isize)>,
}

impl Plan {
    /// `symbol` writes a digit as the grid does.
    pub fn new(rules: &Rules, shape: Shape, symbol: &dyn Fn(Digit) -> String) -> Self {
        let (scene, mut arranger, mut parts) =
            (rules.scene(shape), Arranger::default(), Vec::new());
        for rule in rules.list() {
            let (title, mut motifs) = (rule.kind().title, rule.motifs(&scene));
            if motifs.is_empty() {
                motifs.push(Motif::Note(title.into()));
            }
            let arranged = |motif| arranger.arrange(motif, title, symbol);
            parts.push(Part { title, motifs: motifs.into_iter().filter_map(arranged).collect() });
        }
        let Arranger { cages, mut notes, .. } = arranger;
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        Self { shape, parts, cages: cages.placed, notes }
    }

    pub fn motifs(&self) -> impl Iterator<Item = &Motif> {
        self.parts.iter().flat_map(|part| &part.motifs)
    }
}

impl Arranger {
    /// The motif as its part is to have it, if at all.
    fn arrange(
        &mut self,
        motif: Motif,
        title: &'static str,
        symbol: &dyn Fn(Digit) -> String,
    ) -> Option<Motif> {
        match motif {
            Motif::Note(note) => self.notes.push(note),
            Motif::Cage { cells, number } => self.cages.add(title, cells, number),
            Motif::Outside(clue) => return self.place_outside(clue, title).map(Motif::Outside),
            Motif::Sign { cells, .. } if !cells[0].is_beside(cells[1]) => {
                self.notes.push(spelled_out(title, "", &cells));
                return Some(motif);
            }
            Motif::Corner { ref cells, ref digits } if !share_a_corner(cells) => {
                let digits: Vec<String> = digits.iter().map(|&digit| symbol(digit)).collect();
                self.notes.push(spelled_out(title, &digits.join(" "), cells));
                return Some(motif);
            }
            _ => return Some(motif),
        }
        None
    }

    /// At its own end of its cells, or else at the other, or else in a note.
    fn place_outside(&mut self, clue: Outside, title: &str) -> Option<Outside> {
        let ends = [clue.clone(), clue.reversed()];
        let placed = ends.into_iter().find(|end| self.taken.insert(end.place()));
        if placed.is_none() {
            self.notes.push(spelled_out(title, &clue.number.to_string(), &clue.cells));
        }
        placed
    }
}

/// A motif in words: "Killer cage 15: r1c1 r1c2".
pub fn spelled_out(title: &str, label: &str, cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    format!("{}: {}", format!("{title} {label}").trim_end(), names.join(" "))
}
