//! Writes grids in layouts that are composed at random, without the product's own writer.

use super::{pick, random_puzzle};
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Cell, Grid, SIZES, Shape};

pub struct Sample {
    pub grid: Grid,
    /// With a last line end.
    pub text: String,
}

struct Style {
    between_cells: &'static str,
    between_stacks: &'static str,
    ends: (&'static str, &'static str),
    stroke: Option<char>,
}

const fn style(
    between_cells: &'static str,
    between_stacks: &'static str,
    ends: (&'static str, &'static str),
    stroke: Option<char>,
) -> Style {
    Style { between_cells, between_stacks, ends, stroke }
}

const STYLES: [Style; 16] = [
    style("", "", ("", ""), None),
    style("", " ", ("", ""), None),
    style("", "|", ("|", "|"), Some('-')),
    style("", "|", ("", ""), Some('=')),
    style(" ", " ", ("", ""), None),
    style(" ", "   ", ("  ", ""), None),
    style(" ", " | ", ("", ""), Some('-')),
    style(" ", " | ", ("| ", " |"), Some('-')),
    style(" ", " ! ", ("! ", " !"), Some('-')),
    style("│", "┃", ("┃", "┃"), Some('━')),
    style(",", ",", ("", ""), None),
    style(",", ",", ("", ","), None),
    style(";", ";", ("", ""), None),
    style("\t", "\t", ("", ""), None),
    style(", ", ", ", ("[", "],"), None),
    style(" | ", " | ", ("| ", " |"), None),
];

const TITLES: [&str; 9] = [
    "Grid 07",
    "Puzzle #12 (hard), 2024-01-15",
    "# 123456789",
    "// 4 4",
    "; by A. N. Other",
    "17",
    "[easy]",
    "Rätsel № 3",
    "SE 7.2, 24 clues",
];

pub fn sample(rng: &mut Rng) -> Sample {
    let shape = Shape::of_size(if rng.below(2) == 0 { 9 } else { pick(&SIZES, rng) }).unwrap();
    let (grid, size, style) =
        (random_puzzle(shape, rng), shape.size(), &STYLES[rng.below(STYLES.len())]);
    let mut alphabets = vec![Some("123456789ABCDEFGHIJKLMNOP"), Some("123456789abcdefghijklmnop")];
    alphabets.extend((size == 16).then_some(Some("0123456789ABCDEF")));
    alphabets.extend((size > 9).then_some(Some("ABCDEFGHIJKLMNOPQRSTUVWXY")));
    alphabets.extend((!style.between_cells.is_empty()).then_some(None));
    let alphabet = pick(&alphabets, rng);
    let mut empties = vec![".", "_", "*", "-"];
    empties.extend((alphabet != Some("0123456789ABCDEF")).then_some("0"));
    empties.extend((size <= 16).then_some("x"));
    empties.extend(matches!(style.between_cells, "," | ";" | "\t").then_some(""));
    empties.extend(
        (matches!(style.ends.0, "|" | "| " | "┃")
            && (alphabet.is_some() || style.between_cells == " | "))
            .then_some(" "),
    );
    let empty = pick(&empties, rng);
    let wide = if alphabet.is_none() && size > 9 && !empty.is_empty() && rng.below(2) == 0 {
        2
    } else {
        0
    };
    let cell = |row, column| {
        let symbol = |index: usize| {
            alphabet.map_or((index + 1).to_string(), |alphabet| alphabet[index..=index].to_owned())
        };
        format!(
            "{:>wide$}",
            grid.get(Cell::new(row, column))
                .map_or(empty.to_owned(), |digit| symbol(digit.index()))
        )
    };
    let row = |row| {
        let stack = |stack| {
            (0..shape.width())
                .map(|column| cell(row, stack * shape.width() + column))
                .collect::<Vec<_>>()
                .join(style.between_cells)
        };
        format!(
            "{}{}{}",
            style.ends.0,
            (0..shape.height()).map(stack).collect::<Vec<_>>().join(style.between_stacks),
            style.ends.1
        )
    };
    let mut lines: Vec<String> = (0..rng.below(3)).map(|_| pick(&TITLES, rng).to_owned()).collect();
    if empty.len() == 1
        && empty != " "
        && style.stroke.is_none()
        && style.ends.0.is_empty()
        && rng.below(5) == 0
    {
        let (before, after) =
            pick(&[("", ""), ("id7 ", ""), ("", " # 12 3"), ("", "\t(Easter Monster)")], rng);
        lines.push(format!(
            "{before}{}{after}",
            (0..size).map(row).collect::<Vec<_>>().join(style.between_stacks)
        ));
    } else {
        let has_labels = size == 9 && style.between_cells == " " && rng.below(4) == 0;
        let margin = if has_labels { "  " } else { "" };
        let rule = style.stroke.map(|stroke| {
            margin.to_owned()
                + &row(0)
                    .chars()
                    .map(|c| if "|!┃".contains(c) { '+' } else { stroke })
                    .collect::<String>()
        });
        let (gap, edge) = (
            rule.clone().or((rng.below(3) == 0).then(String::new)),
            rule.filter(|_| !style.ends.0.is_empty()),
        );
        let trailing = if empty.trim().is_empty() { "" } else { pick(&["", "", " "], rng) };
        lines.extend(edge.clone());
        for index in 0..size {
            lines.extend(gap.clone().filter(|_| index > 0 && index % shape.height() == 0));
            lines.push(format!(
                "{}{}{trailing}",
                if has_labels {
                    format!("{} ", (b'A' + index as u8) as char)
                } else {
                    String::new()
                },
                row(index)
            ));
        }
        lines.extend(edge);
    }
    Sample { grid, text: lines.join("\n") + "\n" }
}

/// Several samples, with a blank line between them, and one kind of line end.
pub fn document(rng: &mut Rng) -> (Vec<Grid>, String) {
    let (grids, texts): (Vec<_>, Vec<_>) =
        (0..=rng.below(3)).map(|_| sample(rng)).map(|sample| (sample.grid, sample.text)).unzip();
    let text = texts.join("\n");
    let text = if rng.below(4) == 0 { text.strip_suffix('\n').unwrap() } else { &text };
    (grids, text.replace('\n', pick(&["\n", "\n", "\r\n", "\r"], rng)))
}
