//! Small grids with rules, as a terminal shows them.

use super::{Lattice, cell_inks, draw, legend};
use crate::sudoku::rules::drawing::Plan;
use crate::sudoku::rules::motif::Ink;
use crate::sudoku::rules::testing::rules;
use crate::sudoku::{Digit, Shape};

fn symbol(digit: Digit) -> String {
    digit.value().to_string()
}

fn plan(text: &str) -> Plan {
    let shape = Shape::of_size(4).unwrap();
    Plan::new(&rules(shape, text), shape, &symbol)
}

fn drawn(text: &str, cell: &str) -> Lattice {
    let plan = plan(text);
    let texts = vec![cell.to_owned(); plan.shape.cell_count()];
    let lattice = draw(&plan, &rules(plan.shape, text).scene(plan.shape), &texts, &symbol);
    let lines = &lattice.drawing.lines;
    let found = lattice.drawing.cells.iter().map(|(line, span)| span.of(&lines[*line]).trim());
    assert_eq!(found.collect::<Vec<_>>(), texts);
    lattice
}

#[test]
fn cages_have_walls_and_sums_and_open_the_sections_that_they_cross() {
    let lattice = drawn("cage 3 r1c1 r2c1; cage 10 r2c2-r2c4 r3c2", ".");
    let expected = [
        "┏3━━┯━━━┳━━━━━━━┓",
        "┃ . │ . ┃ .   . ┃",
        "┃   ├10─┸───────┨",
        "┃ . │ . ┆ .   . ┃",
        "┣━━━┥┄┄┄┏━━━━━━━┫",
        "┃ . │ . ┃ .   . ┃",
        "┃   └───┨       ┃",
        "┃ .   . ┃ .   . ┃",
        "┗━━━━━━━┻━━━━━━━┛",
    ];
    assert_eq!(lattice.drawing.lines, expected);
}

#[test]
fn regions_replace_sections_and_other_rules_are_written_over_them() {
    let text = "regions aaab acbb cccb dddd; thermo r1c1 r1c2 r2c3; arrow r4c4 = r3c4 r3c3; \
                black r4c1 r4c2; sandwich 5 row 2; little-killer 4 r1c2-r2c1";
    let expected = [
        "          4↙      ",
        " ┏━━━━━━━━━━━┳━━━┓",
        " ┃(.)═ .   . ┃ . ┃",
        " ┃   ┏━━━╲━━━┛   ┃",
        "5┃ . ┃ . ┃ .   . ┃",
        " ┣━━━┛   ┗━━━┓   ┃",
        " ┃ .   .   . ← . ┃",
        " ┣━━━━━━━━━━━┻━↑━┫",
        " ┃ . ● .   .  (.)┃",
        " ┗━━━━━━━━━━━━━━━┛",
    ];
    assert_eq!(drawn(text, ".").drawing.lines, expected);
}

#[test]
fn what_finds_no_room_is_put_in_words() {
    let text = "white r1c1 r1c2; v r1c1 r1c2; cage 3 r3c1 r3c2; cage 4 r3c1 r4c1; renban r1c4 r4c4";
    let notes = ["V: r1c1 r1c2", "Killer cage 4: r3c1 r4c1", "Renban line: r1c4 r4c4"];
    for cell in [".", "1234", "一"] {
        assert_eq!(drawn(text, cell).notes, notes);
    }
}

#[test]
fn the_legend_has_each_colour_once() {
    let plan = plan("diagonal main; thermo r1c1 r1c2; thermo r4c1 r4c2; whisper 3 r2c3 r2c4");
    let keys =
        legend(&plan).into_iter().map(|key| format!("{} {} {:?}", key.sample, key.title, key.ink));
    let expected = ["   Diagonal Sky", "( )═ Thermometer Grey", "═ Whisper line ≥3 Orange"];
    assert_eq!(keys.collect::<Vec<_>>(), expected);
    let (grey, orange) = (Some(Ink::Grey), Some(Ink::Orange));
    assert_eq!(
        cell_inks(&plan)[..8],
        [grey, grey, None, None, None, Some(Ink::Sky), orange, orange]
    );
}
