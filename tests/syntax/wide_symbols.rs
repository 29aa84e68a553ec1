//! Symbols that take two columns on the screen, such as `一`, line up with those that take one.

use super::{blocks, edited, grids};
use sudoku_ls::sudoku::{Cell, Digit, Shape, Transformation};
use sudoku_ls::syntax::align::align;
use sudoku_ls::syntax::render::{Layout, draw, render};
use sudoku_ls::syntax::rewrite::rewrite;

const PUZZLE: &str = "一.....二..三.....四";

const FRAMED: [&str; 5] =
    ["一  . |  .  .", " .  . | 二  .", "------+------", " . 三 |  .  .", " .  . |  . 四"];

const DRAWN: [&str; 7] = [
    "┌───────┬───────┐",
    "│ 一  . │  .  . │",
    "│  .  . │ 二  . │",
    "├───────┼───────┤",
    "│  . 三 │  .  . │",
    "│  .  . │  . 四 │",
    "└───────┴───────┘",
];

fn declared(lines: &[&str]) -> String {
    format!("@symbols 一二三四\n{}\n", lines.join("\n"))
}

fn rendered(layout: Layout) -> String {
    let block = blocks(&declared(&[PUZZLE])).remove(0);
    let body = block.intact(0).unwrap();
    render(body.grid(), &body.symbols, layout)
}

#[test]
fn frames_and_rules_are_as_wide_as_the_rows() {
    assert_eq!(rendered(Layout::Framed), FRAMED.join("\n"));
    assert_eq!(rendered(Layout::Unicode), DRAWN.join("\n"));
    let table = rendered(Layout::Markdown);
    assert!(table.starts_with("| 一 |    |    |    |\n|----|----|----|----|\n"), "{table}");
}

#[test]
fn every_named_layout_reads_back_and_needs_no_formatting() {
    // A line is written in digits, whatever is declared.
    for layout in Layout::ALL.into_iter().filter(|&layout| layout != Layout::Line) {
        let text = declared(&[&rendered(layout)]);
        assert_eq!(grids(&text), grids(&declared(&[PUZZLE])), "{text}");
        assert_eq!(edited(&text, align), text);
    }
}

#[test]
fn a_board_pads_its_narrow_cells() {
    let cells: Vec<String> = PUZZLE.chars().map(String::from).collect();
    let drawing = draw(Shape::of_size(4).unwrap(), &cells);
    assert_eq!(drawing.lines, DRAWN);
    for (cell, (line, span)) in cells.iter().zip(drawing.cells) {
        assert_eq!(span.of(DRAWN[line]).trim(), cell);
    }
}

#[test]
fn formatting_goes_by_columns_on_the_screen() {
    let ragged = ["一 . | . .", ". . | 二 .", "----+----", ". 三 | . .", ". . | . 四"];
    let aligned =
        ["一 .  | .  .", ".  .  | 二 .", "------+------", ".  三 | .  .", ".  .  | .  四"];
    assert_eq!(edited(&declared(&ragged), align), declared(&aligned));
}

#[test]
fn a_wide_symbol_takes_the_padding_of_its_cell_or_else_widens_its_column() {
    let with_clue = |lines: &[&str]| {
        edited(&declared(lines), |block| {
            let grid = block.intact(0).unwrap().grid();
            let new = grid.with(Cell::new(1, 1), Some(Digit::from_index(3)));
            rewrite(block, 0, &new.into(), &Transformation::identity()).unwrap()
        })
    };
    let mut filled = FRAMED;
    filled[1] = " . 四 | 二  .";
    assert_eq!(with_clue(&FRAMED), declared(&filled));

    let narrow = ["一 . | . .", ".  . | . .", "-----+----", ".  . | . .", "二 . | . ."];
    let widened = ["一 .  | . .", ".  四 | . .", "------+----", ".  .  | . .", "二 .  | . ."];
    assert_eq!(with_clue(&narrow), declared(&widened));
}
