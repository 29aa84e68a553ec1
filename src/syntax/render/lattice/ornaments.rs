//! The characters for motifs, which are written over the walls of a lattice.

use super::canvas::{Canvas, Place, Room};
use crate::sudoku::rules::drawing::{Cage, Plan, spelled_out};
use crate::sudoku::rules::motif::{Form, Ink, Line, Motif, Outside, Symbol, share_a_corner};
use crate::sudoku::{Cell, Digit};

/// By the step down and the step to the right, each from -1 to 1.
type Compass = [[char; 3]; 3];

const WAYS: Compass = [['╲', '║', '╱'], ['═', ' ', '═'], ['╱', '║', '╲']];
const ARROWS: Compass = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
const CHEVRONS: Compass = [[' ', '∧', ' '], ['<', ' ', '>'], [' ', '∨', ' ']];
const CROSSING: char = '╳';

fn pointing(compass: &Compass, (down, right): (isize, isize)) -> char {
    compass[(down.signum() + 1) as usize][(right.signum() + 1) as usize]
}

/// What stands before and after the digits on a spot.
pub fn brackets(form: Form) -> [char; 2] {
    match form {
        Form::Ring | Form::Disc | Form::Bulb => ['(', ')'],
        Form::Square => ['[', ']'],
    }
}

/// `step` leads from the sign's first cell to its second.
pub fn sign_character(symbol: Symbol, step: (isize, isize)) -> char {
    match symbol {
        Symbol::Dot(Ink::Black) => '●',
        Symbol::Dot(_) => '○',
        Symbol::Letter(letter) => letter,
        Symbol::Chevron => pointing(&CHEVRONS, step),
    }
}

/// On a dark background, `○` would pass for the black dot and `●` for the white one.
pub fn sign_ink(symbol: Symbol) -> Ink {
    if matches!(symbol, Symbol::Dot(_)) { Ink::White } else { Ink::Text }
}

/// On the way from one cell of a line to the next.
pub fn way_character(line: &Line, step: (isize, isize)) -> char {
    pointing(if line.has_head { &ARROWS } else { &WAYS }, step)
}

pub fn outside_text(clue: &Outside) -> String {
    let arrow = clue.is_diagonal().then(|| pointing(&ARROWS, clue.step));
    format!("{}{}", clue.number, String::from_iter(arrow))
}

pub fn room(plan: &Plan) -> Room {
    let size = plan.shape.size() as isize;
    // A label starts one column before the text of its cell.
    let labels = plan.cages.iter().flat_map(|cage| &cage.labels);
    let narrowest_text = labels.map(|label| label.text.len().saturating_sub(1)).max().unwrap_or(0);
    let mut room = Room { narrowest_text, ..Room::default() };
    for motif in plan.motifs() {
        let Motif::Outside(clue) = motif else { continue };
        let ((row, column), length) = (clue.place(), outside_text(clue).chars().count());
        room.top = room.top.max(usize::from(row < 0));
        room.bottom = room.bottom.max(usize::from(row >= size));
        if column < 0 {
            room.left = room.left.max(length);
        } else if column >= size {
            room.right = room.right.max(length);
        } else {
            room.narrowest_text = room.narrowest_text.max(length.saturating_sub(2));
        }
    }
    room
}

/// Returns in words what found no room. Clues come before lines, whose cells have colours anyway.
pub fn draw(canvas: &mut Canvas, plan: &Plan, symbol: &dyn Fn(Digit) -> String) -> Vec<String> {
    let titled =
        || plan.parts.iter().flat_map(|part| part.motifs.iter().map(|motif| (part.title, motif)));
    let mut notes: Vec<String> = titled()
        .filter_map(|(title, motif)| draw_clue(canvas, plan, title, motif, symbol))
        .collect();
    for cage in &plan.cages {
        if cage.depth > 0 || !draw_labels(canvas, cage) {
            let number = cage.number.map(|number| number.to_string()).unwrap_or_default();
            notes.push(spelled_out(cage.title, &number, &cage.cells));
        }
    }
    for (title, motif) in titled() {
        match motif {
            Motif::Spot { cells, form, ink } => draw_spot(canvas, cells, *form, *ink),
            Motif::Line(line) => {
                draw_line(canvas, line);
                if !line.cells.array_windows().all(|[a, b]| a.touches(*b)) {
                    notes.push(spelled_out(title, "", &line.cells));
                }
            }
            _ => {}
        }
    }
    notes
}

/// Returns it in words if it found no room. The plan has words for those whose cells lie apart.
fn draw_clue(
    canvas: &mut Canvas,
    plan: &Plan,
    title: &str,
    motif: &Motif,
    symbol: &dyn Fn(Digit) -> String,
) -> Option<String> {
    match motif {
        Motif::Sign { cells: [a, b], symbol } if a.is_beside(*b) => {
            let sign = sign_character(*symbol, a.offset_to(*b)).to_string();
            let fits = canvas.write(canvas.between(*a, *b), &sign, sign_ink(*symbol));
            (!fits).then(|| spelled_out(title, "", &[*a, *b]))
        }
        Motif::Corner { cells, digits } if share_a_corner(cells) => {
            let symbols: Vec<String> = digits.iter().map(|&digit| symbol(digit)).collect();
            let is_short = symbols.iter().all(|symbol| symbol.chars().count() == 1);
            let (text, last) = (symbols.join(if is_short { "" } else { "," }), cells.iter().max()?);
            let corner = canvas.corner(last.row(), last.column());
            let column = corner.column.saturating_sub(text.chars().count().saturating_sub(1) / 2);
            let fits = canvas.write(Place { column, ..corner }, &text, Ink::White);
            (!fits).then(|| spelled_out(title, &symbols.join(" "), cells))
        }
        Motif::Outside(clue) => {
            let text = outside_text(clue);
            let place = outside_place(canvas, plan.shape.size(), clue, text.chars().count());
            let fits = canvas.write(place, &text, Ink::Text);
            (!fits).then(|| spelled_out(title, &clue.number.to_string(), &clue.cells))
        }
        _ => None,
    }
}

fn outside_place(canvas: &Canvas, size: usize, clue: &Outside, length: usize) -> Place {
    let (row, column) = clue.place();
    let (first, last) = (canvas.corner(0, 0), canvas.corner(size, size));
    let column = match usize::try_from(column) {
        Err(_) => first.column - length,
        Ok(column) if column >= size => last.column + 1,
        Ok(column) => canvas.between_walls(column).start + usize::from(length == 1),
    };
    Place { line: first.line.saturating_add_signed(2 * row + 1), column }
}

/// On the wall above their cells, or from the corner if a sign is in the way.
fn draw_labels(canvas: &mut Canvas, cage: &Cage) -> bool {
    cage.labels.iter().all(|label| {
        let corner = canvas.corner(label.cell.row(), label.cell.column());
        let after_corner = Place { column: corner.column + 1, ..corner };
        [after_corner, corner].into_iter().any(|place| canvas.write(place, &label.text, Ink::Text))
    })
}

/// A level run has one pair of brackets, and an upright one a pair for each cell.
fn draw_spot(canvas: &mut Canvas, cells: &[Cell], form: Form, ink: Ink) {
    let [opening, closing] = brackets(form);
    for &[a, b] in cells.array_windows() {
        canvas.write(canvas.between(a, b), " ", ink);
    }
    for &cell in cells {
        let has_neighbour = |step| cells.iter().any(|&other| cell.offset_to(other) == step);
        let (line, text) = (canvas.line_of(cell), canvas.text_of(cell));
        if !has_neighbour((0, -1)) {
            canvas.set(Place { line, column: text.start - 1 }, opening, None);
        }
        if !has_neighbour((0, 1)) {
            canvas.set(Place { line, column: text.end }, closing, None);
        }
    }
}

fn draw_line(canvas: &mut Canvas, line: &Line) {
    for &[a, b] in line.cells.array_windows().filter(|[a, b]| a.touches(*b)) {
        let (place, character) = (canvas.between(a, b), way_character(line, a.offset_to(b)));
        if matches!((canvas.character_at(place), character), ('╱', '╲') | ('╲', '╱')) {
            canvas.set(place, CROSSING, Some(line.ink));
        } else {
            canvas.write(place, &character.to_string(), line.ink);
        }
    }
}
