//! An arrow: the digits on its shaft add up to the number in its circle.

use super::sums::{are_filled, blame_for_sum, sum_of};
use crate::sudoku::rules::motif::{Form, Ink, Line, Motif, Weight};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Blame, Meaning, Reading};
use crate::sudoku::rules::words::{ANY, Words};
use crate::sudoku::rules::{Constraint, Kind, Misfit, Scene, Word, sketch};
use crate::sudoku::{Cell, Grid};

pub static KIND: Kind = Kind {
    usage: "arrow CIRCLE = CELLS",
    title: "Arrow",
    summary: "the cells add up to the circle, which may have two or three digits",
    read,
    sketch,
    blank: None,
};

const LONGEST_CIRCLE: usize = 3;

struct Arrow {
    /// A decimal number, from its highest place down.
    circle: Vec<Cell>,
    shaft: Vec<Cell>,
}

fn read(words: &mut Words) -> Reading {
    let circle = words.cells(1..=ANY)?;
    if !words.take("=") {
        return Err(words.unexpected());
    }
    if circle.len() > LONGEST_CIRCLE {
        return Err(words.on_last(Misfit::Other("a circle has at most three cells")));
    }
    Ok(Box::new(Arrow { circle, shaft: words.line(1..=ANY)? }))
}

/// A longer circle is offered where the shaft is long enough to reach such a number.
fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    let with_circle = |length| {
        let (circle, shaft) = cells.split_at_checked(length)?;
        let (least, most) = (number(circle, |_| 1), number(circle, |_| scene.shape.size() as u32));
        let is_reached =
            shaft.len() <= most as usize && shaft.len() * scene.shape.size() >= least as usize;
        let is_pill = circle.array_windows().all(|[a, b]| a.is_beside(*b));
        let words = [sketch::in_runs(circle), vec![Word::text("=")], sketch::in_runs(shaft)];
        (sketch::is_line(cells) && is_pill && is_reached).then(|| words.concat())
    };
    (1..=LONGEST_CIRCLE).filter_map(with_circle).collect()
}

fn number(circle: &[Cell], value_at: impl Fn(Cell) -> u32) -> u32 {
    circle.iter().fold(0, |number, &cell| 10 * number + value_at(cell))
}

impl Meaning for Arrow {
    fn name(&self) -> String {
        format!("the arrow from {}", self.circle[0])
    }

    fn demand(&self) -> String {
        "its digits must add up to the number in its circle".into()
    }

    fn constraints(&self, _: &Scene) -> Vec<Constraint> {
        let circle = self.circle.iter().rev().copied().zip([-1, -10, -100]);
        vec![Constraint::equation(self.shaft.iter().map(|&cell| (cell, 1)).chain(circle), 0)]
    }

    /// A pill is read from its left or its top, so any other circle gets a note.
    fn motifs(&self, _: &Scene) -> Vec<Motif> {
        let ring = |cells: &[Cell]| Motif::Spot {
            cells: cells.to_vec(),
            form: Form::Ring,
            ink: Ink::Steel,
        };
        let is_in_steps = |step| self.circle.array_windows().all(|[a, b]| a.offset_to(*b) == step);
        let reads_forward = is_in_steps((0, 1)) || is_in_steps((1, 0));
        let is_straight = reads_forward || is_in_steps((0, -1)) || is_in_steps((-1, 0));
        let mut motifs: Vec<Motif> =
            self.circle.chunks(if is_straight { LONGEST_CIRCLE } else { 1 }).map(ring).collect();
        if !reads_forward {
            let names: Vec<String> = self.circle.iter().map(Cell::to_string).collect();
            motifs.push(Motif::Note(format!("An arrow's circle reads {}", names.join(" "))));
        }
        let distance = |cell: &&Cell| {
            let (down, right) = cell.offset_to(self.shaft[0]);
            down * down + right * right
        };
        let mut way: Vec<Cell> = self
            .circle
            .iter()
            .min_by_key(distance)
            .into_iter()
            .chain(&self.shaft)
            .copied()
            .collect();
        way.dedup();
        motifs.push(Motif::Line(Line {
            has_head: true,
            ..Line::new(&way, Ink::Steel, Weight::Hair)
        }));
        motifs
    }

    fn blame(&self, broken: &Constraint, grid: &Grid) -> Blame {
        let (wanted, sum) =
            (number(&self.circle, |cell| sum_of(&[cell], grid)), sum_of(&self.shaft, grid));
        let reason = match (are_filled(&self.circle, grid), are_filled(&self.shaft, grid)) {
            (true, true) => {
                format!("its digits add up to {sum}, not to the {wanted} in its circle")
            }
            (true, false) if sum == 0 => {
                format!("its {} cells can't add up to {wanted}", self.shaft.len())
            }
            (true, false) => blame_for_sum(&self.shaft, wanted, grid).reason,
            (false, true) => format!("its digits add up to {sum}, which its circle can't hold"),
            (false, false) => "with these, no sum of its digits fits in its circle".into(),
        };
        Blame { cells: grid.filled_among(&broken.cells), reason }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        let is_joined =
            |circle: &[Cell], start: Cell| circle.iter().any(|cell| cell.touches(start));
        let stays_joined = !is_joined(&self.circle, self.shaft[0])
            || is_joined(&motion.cells(&self.circle), motion.cell(self.shaft[0]));
        stays_joined && motion.keeps_sides(&self.circle) && motion.keeps_line(&self.shaft)
    }
}
