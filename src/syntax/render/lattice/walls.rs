//! The borders of a lattice: heavy for sections and regions, and light for cages.

use super::canvas::{Canvas, Place};
use crate::sudoku::Cell;
use crate::sudoku::rules::Scene;
use crate::sudoku::rules::drawing::Plan;

/// By the weight of the arm upward, downward, to the left, and then to the right.
const JUNCTIONS: [[&str; 3]; 3] = [
    [" ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳"],
    ["╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈"],
    ["╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋"],
];

#[derive(Clone, Copy)]
enum Wall {
    Open,
    Cage,
    Section,
    /// That of a section, where a cage goes on beyond it.
    Crossed,
}

impl Wall {
    fn weight(self) -> usize {
        match self {
            Self::Open | Self::Crossed => 0,
            Self::Cage => 1,
            Self::Section => 2,
        }
    }

    /// Lying, and standing.
    fn characters(self) -> [char; 2] {
        match self {
            Self::Open => [' ', ' '],
            Self::Cage => ['─', '│'],
            Self::Section => ['━', '┃'],
            Self::Crossed => ['┄', '┆'],
        }
    }
}

pub fn draw(canvas: &mut Canvas, plan: &Plan, scene: &Scene) {
    let (shape, size) = (plan.shape, plan.shape.size());
    let mut cages = vec![None; shape.cell_count()];
    for (index, cage) in plan.cages.iter().enumerate().filter(|(_, cage)| cage.depth == 0) {
        for &cell in &cage.cells {
            cages[shape.index(cell)] = Some(index);
        }
    }
    let wall = |a: Option<Cell>, b: Option<Cell>| match (a, b) {
        (None, None) => Wall::Open,
        (Some(a), Some(b)) => {
            let (cage, other_cage) = (cages[shape.index(a)], cages[shape.index(b)]);
            match (scene.section_of(a) == scene.section_of(b), cage == other_cage) {
                (true, true) => Wall::Open,
                (true, false) => Wall::Cage,
                (false, true) if cage.is_some() => Wall::Crossed,
                (false, _) => Wall::Section,
            }
        }
        _ => Wall::Section,
    };
    for (row, column) in (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column))) {
        let [above_left, above_right, below_left, below_right] =
            [(-1, -1), (-1, 0), (0, -1), (0, 0)]
                .map(|step| shape.step(Cell::new(row, column), step));
        let (up, down) = (wall(above_left, above_right), wall(below_left, below_right));
        let (left, right) = (wall(above_left, below_left), wall(above_right, below_right));

        let corner = canvas.corner(row, column);
        canvas.set_wall(corner, junction(up, down, left, right));
        if row < size {
            canvas.set_wall(Place { line: corner.line + 1, ..corner }, down.characters()[1]);
        }
        if column < size {
            for column in canvas.between_walls(column) {
                canvas.set_wall(Place { column, ..corner }, right.characters()[0]);
            }
        }
    }
}

fn junction(up: Wall, down: Wall, left: Wall, right: Wall) -> char {
    let choices = JUNCTIONS[up.weight()][down.weight()];
    choices.chars().nth(3 * left.weight() + right.weight()).unwrap_or(' ')
}
