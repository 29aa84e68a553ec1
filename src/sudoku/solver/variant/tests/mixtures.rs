//! Random rules that a given grid obeys.

use crate::sudoku::rng::Rng;
use crate::sudoku::rules::testing::rules;
use crate::sudoku::{Cell, Grid, Puzzle, Shape};

/// Up to `length` different cells, of which each touches the one before.
fn walk(shape: Shape, length: usize, rng: &mut Rng) -> Vec<Cell> {
    let mut cells = vec![shape.cell(rng.below(shape.cell_count()))];
    for _ in 1..length {
        let step = (rng.below(3) as isize - 1, rng.below(3) as isize - 1);
        let next = shape.step(cells[cells.len() - 1], step);
        cells.extend(next.filter(|next| !cells.contains(next)));
    }
    cells
}

fn names(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
}

/// A rule that can be read, and that the grid may or may not obey.
fn proposal(solution: &Grid, rng: &mut Rng) -> Option<String> {
    let (shape, size) = (solution.shape(), solution.shape().size());
    let value = |cell: &Cell| usize::from(solution.values()[shape.index(*cell)]);
    let sum = |cells: &[Cell]| cells.iter().map(value).sum::<usize>();
    let cells = walk(shape, 2 + rng.below(size.min(7) - 1), rng);
    let [first, second, ..] = cells[..] else { return None };
    let (line, is_long) = (names(&cells), cells.len() > 2);
    Some(match rng.below(14) {
        0 | 1 if solution.repeats(&cells).is_empty() => format!("cage {} {line}", sum(&cells)),
        2 => format!("thermo {line}"),
        3 => format!("renban {line}"),
        4 => format!("whisper {line}"),
        5 => format!("palindrome {line}"),
        6 if is_long => format!("between {line}"),
        7 if sum(&cells[1..]) == value(&first) => format!("arrow {first} = {}", names(&cells[1..])),
        8 if is_long => format!("region-sum {line}"),
        9 if first.is_beside(second) => {
            let sign = ["white", "black", "v", "x", "greater"][rng.below(5)];
            format!("{sign} {first} {second}")
        }
        10 => format!("{} {first}", ["even", "odd"][value(&first) % 2]),
        11 => {
            let edge = 1 + rng.below(size - 1);
            let diagonal = Cell::new(0, edge).run_to(Cell::new(edge, 0))?;
            format!("little-killer {} {}", sum(&diagonal), names(&diagonal))
        }
        12 => {
            let row = (0..size).map(|column| value(&Cell::new(first.row(), column)));
            let is_filling = |digit: &usize| ![1, size].contains(digit);
            let filling: usize = row.skip_while(is_filling).skip(1).take_while(is_filling).sum();
            format!("sandwich {filling} row {}", first.row() + 1)
        }
        13 if size <= 9 => {
            let corner = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| shape.step(first, step));
            let corner: Vec<Cell> = corner.into_iter().collect::<Option<_>>()?;
            format!("quadruple {}{} {}", value(&corner[1]), value(&corner[2]), names(&corner))
        }
        _ => return None,
    })
}

/// So many rules, as text.
pub fn obeyed_by(solution: &Grid, count: usize, rng: &mut Rng) -> String {
    let is_obeyed = |text: &String| {
        let rules = rules(solution.shape(), text);
        Puzzle::from(solution.clone()).with_rules(rules).faults().is_empty()
    };
    let proposals = std::iter::repeat_with(|| proposal(solution, rng)).flatten();
    Vec::from_iter(proposals.filter(is_obeyed).take(count)).join("; ")
}

/// Cages of up to four cells that cover the grid.
pub fn killer(solution: &Grid, rng: &mut Rng) -> String {
    let shape = solution.shape();
    let mut cages: Vec<Vec<Cell>> = Vec::new();
    for cell in shape.cells() {
        let has_room = |cage: &&mut Vec<Cell>| {
            cage.len() < 4
                && cage.iter().any(|other| other.is_beside(cell))
                && cage.iter().all(|&other| solution.get(other) != solution.get(cell))
        };
        let choice = rng.below(2);
        match cages.iter_mut().filter(has_room).nth(choice) {
            Some(cage) => cage.push(cell),
            None => cages.push(vec![cell]),
        }
    }
    let line = |cage: &Vec<Cell>| {
        let sum: u32 =
            cage.iter().map(|&cell| u32::from(solution.values()[shape.index(cell)])).sum();
        format!("cage {sum} {}", names(cage))
    };
    Vec::from_iter(cages.iter().map(line)).join("; ")
}

/// The sections, after cells with the same digit have changed places between them.
pub fn jigsaw(solution: &Grid, rng: &mut Rng) -> String {
    let shape = solution.shape();
    let section = |cell| shape.units_of(cell)[2].index();
    let mut map: Vec<u8> = shape.cells().map(|cell| b'a' + section(cell) as u8).collect();
    for _ in 0..shape.cell_count() / 2 {
        let (one, other) = (rng.below(map.len()), rng.below(map.len()));
        if solution.values()[one] == solution.values()[other] {
            map.swap(one, other);
        }
    }
    format!("regions {}", String::from_utf8_lossy(&map))
}
