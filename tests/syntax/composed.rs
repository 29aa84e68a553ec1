//! Strategies for texts with grids in layouts that are composed at random, without the product's
//! own writer. Each list of choices starts with its plainest, which failures shrink towards.

use super::puzzles;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::fmt;
use sudoku_ls::sudoku::{Cell, Grid};

/// One grid and its text.
#[derive(Clone)]
pub struct Sample {
    pub grid: Grid,
    /// With a last line end.
    pub text: String,
}

/// Several samples, with a blank line between them, and one kind of line end.
#[derive(Clone)]
pub struct Document {
    pub grids: Vec<Grid>,
    pub text: String,
}

/// What stands around the cells of a row.
#[derive(Clone, Copy, Debug)]
struct Style {
    start: &'static str,
    between_cells: &'static str,
    between_stacks: &'static str,
    end: &'static str,
    /// What the rules between bands are drawn with, if there are any.
    stroke: Option<char>,
}

const fn style(
    [start, between_cells, between_stacks, end]: [&'static str; 4],
    stroke: Option<char>,
) -> Style {
    Style { start, between_cells, between_stacks, end, stroke }
}

const STYLES: &[Style] = &[
    style(["", "", "", ""], None),
    style(["", "", " ", ""], None),
    style(["|", "", "|", "|"], Some('-')),
    style(["", "", "|", ""], Some('=')),
    style(["", " ", " ", ""], None),
    style(["  ", " ", "   ", ""], None),
    style(["", " ", " | ", ""], Some('-')),
    style(["| ", " ", " | ", " |"], Some('-')),
    style(["! ", " ", " ! ", " !"], Some('-')),
    style(["┃", "│", "┃", "┃"], Some('━')),
    style(["", ",", ",", ""], None),
    style(["", ",", ",", ","], None),
    style(["", ";", ";", ""], None),
    style(["", "\t", "\t", ""], None),
    style(["[", ", ", ", ", "],"], None),
    style(["| ", " | ", " | ", " |"], None),
    style(["|| ", " ", " || ", " ||"], Some('=')),
    style(["> ", " ", " ", ""], None),
    style(["", " ", " ", "\\"], None),
    style(["<row>", "", "", "</row>"], None),
    style(["<tr><td>", "</td><td>", "</td><td>", "</td></tr>"], None),
];

const TITLES: &[&str] = &[
    "Grid 07",
    "Puzzle #12 (hard), 2024-01-15",
    "# 123456789",
    "// 4 4",
    "; by A. N. Other",
    "17",
    "[easy]",
    "Rätsel № 3",
    "SE 7.2, 24 clues",
    "2024-03-05",
    "5/3/2024 12:30",
    "====== 17 ======",
];

/// Lines that hold a whole grid, in the place of `GRID`.
const GRID_LINES: &[&str] = &["GRID", "id7 GRID", "GRID # 12 3", "GRID\t(Easter Monster)"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Alphabet {
    Characters(&'static str),
    Numbers,
}

const HEXADECIMAL: Alphabet = Alphabet::Characters("0123456789ABCDEF");

/// What a layout may have besides its style. Each is left out where it doesn't fit the rest.
#[derive(Clone, Debug)]
struct Extras {
    titles: Vec<&'static str>,
    grid_line: Option<&'static str>,
    pads_numbers: bool,
    labels_rows: bool,
    spaces_bands: bool,
    has_trailing_spaces: bool,
}

prop_compose! {
    fn extras()(
        titles in vec(select(TITLES), 0..=2),
        grid_line in option::weighted(0.2, select(GRID_LINES)),
        pads_numbers in any::<bool>(),
        labels_rows in weighted(0.25),
        spaces_bands in weighted(1.0 / 3.0),
        has_trailing_spaces in weighted(1.0 / 3.0),
    ) -> Extras {
        Extras { titles, grid_line, pads_numbers, labels_rows, spaces_bands, has_trailing_spaces }
    }
}

prop_compose! {
    pub fn sample()(
        shape in puzzles::shape(),
        style in select(STYLES),
        alphabet in any::<Index>(),
        empty in any::<Index>(),
        extras in extras(),
        puzzle in puzzles::puzzle(),
    ) -> Sample {
        let alphabet = *alphabet.get(&alphabets(shape.size(), style));
        let empty = *empty.get(&empty_symbols(shape.size(), style, alphabet));
        let writer = Writer { grid: puzzle.of_shape(shape), style, alphabet, empty, extras };
        Sample { text: writer.text(), grid: writer.grid }
    }
}

prop_compose! {
    pub fn document()(
        samples in vec(sample(), 1..=3),
        lacks_last_line_end in weighted(0.25),
        line_end in select(&["\n", "\n", "\r\n", "\r"]),
    ) -> Document {
        let texts: Vec<&str> = samples.iter().map(|sample| sample.text.as_str()).collect();
        let mut text = texts.join("\n");
        if lacks_last_line_end {
            text.pop();
        }
        let grids = samples.into_iter().map(|sample| sample.grid).collect();
        Document { grids, text: text.replace('\n', line_end) }
    }
}

fn alphabets(size: usize, style: Style) -> Vec<Alphabet> {
    let mut alphabets = vec![
        Alphabet::Characters("123456789ABCDEFGHIJKLMNOP"),
        Alphabet::Characters("123456789abcdefghijklmnop"),
    ];
    if size == 16 {
        alphabets.push(HEXADECIMAL);
    }
    if size > 9 {
        alphabets.push(Alphabet::Characters("ABCDEFGHIJKLMNOPQRSTUVWXY"));
    }
    if !style.between_cells.is_empty() {
        alphabets.push(Alphabet::Numbers);
    }
    alphabets
}

fn empty_symbols(size: usize, style: Style, alphabet: Alphabet) -> Vec<&'static str> {
    let mut symbols = vec![".", "_", "*", "-"];
    if alphabet != HEXADECIMAL {
        symbols.push("0");
    }
    // At size 25, x may be a digit.
    if size <= 16 {
        symbols.push("x");
    }
    if size <= 9 {
        symbols.extend(["~", "+"]);
        symbols.extend((!style.between_cells.is_empty()).then_some("-1"));
    }
    if matches!(style.between_cells, "," | ";" | "\t") {
        symbols.push("");
    }
    // Only bars show where blank cells are, and among numbers each cell needs its own.
    let has_outer_bars = matches!(style.start, "|" | "| " | "|| " | "┃");
    if has_outer_bars && (alphabet != Alphabet::Numbers || style.between_cells == " | ") {
        symbols.push(" ");
    }
    symbols
}

struct Writer {
    grid: Grid,
    style: Style,
    alphabet: Alphabet,
    empty: &'static str,
    extras: Extras,
}

impl Writer {
    fn text(&self) -> String {
        let mut lines: Vec<String> = self.extras.titles.iter().map(|&title| title.into()).collect();
        match self.extras.grid_line {
            Some(line) if self.fits_one_line() => {
                let rows: Vec<String> = (0..self.size()).map(|row| self.row(row)).collect();
                lines.push(line.replace("GRID", &rows.join(self.style.between_stacks)));
            }
            _ => lines.extend(self.row_lines()),
        }
        lines.join("\n") + "\n"
    }

    fn fits_one_line(&self) -> bool {
        self.shows_empty_cells()
            && self.style.stroke.is_none()
            && self.style.start.is_empty()
            && self.style.end != "\\"
    }

    fn shows_empty_cells(&self) -> bool {
        !self.empty.trim().is_empty()
    }

    fn has_labels(&self) -> bool {
        self.extras.labels_rows
            && self.size() == 9
            && self.style.between_cells == " "
            && self.style.start != "> "
    }

    /// A line for each row, and the frame.
    fn row_lines(&self) -> Vec<String> {
        let edge = if self.style.start.is_empty() { None } else { self.rule() };
        let between_bands = self.rule().or(self.extras.spaces_bands.then(String::new));
        let mut lines = Vec::from_iter(edge.clone());
        for (row, label) in (0..self.size()).zip('A'..) {
            if row > 0 && row.is_multiple_of(self.grid.shape().height()) {
                lines.extend(between_bands.clone());
            }
            let mut line = self.row(row);
            if self.has_labels() {
                line = format!("{label} {line}");
            }
            if self.extras.has_trailing_spaces && self.shows_empty_cells() {
                line.push(' ');
            }
            lines.push(line);
        }
        lines.extend(edge);
        lines
    }

    fn rule(&self) -> Option<String> {
        let stroke = self.style.stroke?;
        let mut rule = String::from(if self.has_labels() { "  " } else { "" });
        for character in self.row(0).chars() {
            rule.push(if matches!(character, '|' | '!' | '┃') { '+' } else { stroke });
        }
        Some(rule)
    }

    fn row(&self, row: usize) -> String {
        let Style { start, between_cells, between_stacks, end, .. } = self.style;
        let cells: Vec<String> =
            (0..self.size()).map(|column| self.cell(Cell::new(row, column))).collect();
        let stacks = cells.chunks(self.grid.shape().width());
        let stacks: Vec<String> = stacks.map(|cells| cells.join(between_cells)).collect();
        format!("{start}{}{end}", stacks.join(between_stacks))
    }

    fn cell(&self, cell: Cell) -> String {
        let symbol = match (self.grid.get(cell).map(|digit| digit.index()), self.alphabet) {
            (None, _) => self.empty.to_owned(),
            (Some(index), Alphabet::Characters(all)) => all[index..=index].to_owned(),
            (Some(index), Alphabet::Numbers) => (index + 1).to_string(),
        };
        let has_long_numbers = self.alphabet == Alphabet::Numbers && self.size() > 9;
        let is_padded = self.extras.pads_numbers && has_long_numbers && !self.empty.is_empty();
        if is_padded || self.empty == "-1" { format!("{symbol:>2}") } else { symbol }
    }

    fn size(&self) -> usize {
        self.grid.shape().size()
    }
}

/// As a string literal, to paste into an example.
impl fmt::Debug for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// As a string literal, to paste into an example.
impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
