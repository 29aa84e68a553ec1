//! The shapes of rules.

use super::outline::outlines;
use super::{Figure, Illustration, Margins, Plan, Point};
use crate::sudoku::rules::motif::Ink;
use crate::sudoku::rules::testing::rules;
use crate::sudoku::{Cell, Digit, Shape};

fn drawn(text: &str) -> Illustration {
    let (shape, symbol) = (Shape::CLASSIC, |digit: Digit| format!("d{}", digit.value()));
    Illustration::new(&Plan::new(&rules(shape, text), shape, &symbol), &symbol)
}

/// Each label, with the row and column that it is in, from 1.
fn labels(illustration: &Illustration) -> Vec<(&str, i32, i32)> {
    let number = |length: f64| length.floor() as i32 + 1;
    let mut labels = Vec::new();
    for figure in &illustration.over {
        if let Figure::Label { at, text, .. } = figure {
            labels.push((text.as_str(), number(at.y), number(at.x)));
        }
    }
    labels
}

fn lines(figures: &[Figure]) -> Vec<(&[Point], Ink)> {
    let mut lines = Vec::new();
    for figure in figures {
        if let Figure::Line { points, ink, .. } = figure {
            lines.push((&points[..], *ink));
        }
    }
    lines
}

#[test]
fn the_outlines_of_any_cells_enclose_just_those() {
    let shape = Shape::of_size(4).unwrap();
    for chosen in 0..1_u32 << shape.cell_count() {
        let cells: Vec<Cell> =
            shape.cells().filter(|&cell| chosen >> shape.index(cell) & 1 == 1).collect();
        let outlines = outlines(&cells, shape, 0.1);
        let sides = || outlines.iter().flat_map(|outline| outline.array_windows());
        assert!(sides().all(|[a, b]| (a.x - b.x).abs().min((a.y - b.y).abs()) < 1e-9));
        // A way to the left from a point inside crosses an odd number of sides.
        let is_enclosed = |cell: &Cell| {
            let Point { x, y } = Point::middle_of(*cell);
            sides().filter(|[a, b]| a.x < x && (a.y < y) != (b.y < y)).count() % 2 == 1
        };
        assert_eq!(shape.cells().filter(is_enclosed).collect::<Vec<_>>(), cells);
    }
}

#[test]
fn the_pieces_of_a_cage_share_a_letter() {
    let cages = drawn("cage 15 r2c2 r1c1 r2c3; cage 3 r5c2 r5c1; cage r9c9 r7c7");
    assert_eq!(labels(&cages), [("15a", 1, 1), ("a", 2, 2), ("3", 5, 1), ("b", 7, 7), ("b", 9, 9)]);
    assert_eq!(cages.mark_room.labelled, [0, 10, 36, 60, 80]);
}

#[test]
fn cages_that_overlap_differ_in_inset_ink_and_corner() {
    let cages = drawn("cage 3 r1c1 r1c2; cage 10 r1c1-r1c3");
    assert_eq!(labels(&cages), [("3", 1, 1), ("10", 1, 2)]);
    let [(outer, outer_ink), (inner, inner_ink)] = lines(&cages.under)[..] else { panic!() };
    assert!(inner[0].x > outer[0].x && inner_ink != outer_ink);
}

#[test]
fn only_the_sides_with_clues_get_a_margin() {
    assert_eq!(drawn("thermo r1c1-r1c3; diagonal").margins, Margins::default());
    let Margins { top, right, bottom, left } =
        drawn("sandwich 5 row 3; little-killer 5 r9c8-r8c9").margins;
    assert_eq!([top, right, bottom, left].map(|margin| margin > 0.0), [false, false, true, true]);
}

#[test]
fn a_clue_whose_place_is_taken_goes_to_the_other_end_and_then_into_a_note() {
    let clues = drawn("little-killer 9 r1c2-r2c1; sandwich 5 column 3; sandwich 6 column 3");
    assert_eq!(labels(&clues), [("9", 0, 3), ("5", 10, 3)]);
    assert!(clues.notes[0].starts_with("Sandwich 6: r1c3 r2c3"));
}

#[test]
fn what_has_no_shape_or_may_be_misread_is_named() {
    let text = "anti-knight; anti-knight; negative xv; x r1c1 r5c5; arrow r1c2 r1c1 = r2c1-r4c1";
    let notes = [
        "Anti-knight",
        "All X and V are given",
        "X: r1c1 r5c5",
        "An arrow's circle reads r1c2 r1c1",
    ];
    assert_eq!(drawn(text).notes, notes);
}

#[test]
fn a_quadruple_is_in_the_symbols_of_its_grid() {
    let quadruple = drawn("quadruple 127 r1c1 r1c2 r2c1 r2c2");
    let texts: Vec<&str> = labels(&quadruple).iter().map(|label| label.0).collect();
    assert_eq!(texts, ["d1 d2", "d7"]);
}

#[test]
fn only_an_unusual_whisper_shows_its_difference() {
    assert_eq!(labels(&drawn("whisper 5 r1c1-r1c3; whisper 4 r3c1-r3c3")), [("≥4", 3, 2)]);
}

#[test]
fn a_thin_line_lies_on_a_thick_one() {
    let both = drawn("whisper r1c1-r1c3; thermo r1c1-r1c3");
    assert_eq!(
        Vec::from_iter(lines(&both.under).iter().map(|line| line.1)),
        [Ink::Grey, Ink::Green]
    );
}

#[test]
fn a_shaft_starts_at_the_rim_of_its_pill() {
    let arrow = drawn("arrow r1c1 r1c2 = r2c2-r4c2");
    let (shaft, _) = lines(&arrow.under)[1];
    assert!(shaft[0].distance_to(Point::new(1.5, 0.88)) < 0.02, "{shaft:?}");
}
