//! Reads the keys that list clues: cages, lines, dots, and numbers outside the grid.
//!
//! Each function gives `None` for a clue that is no rule of ours, as is a white dot with a 3 in it.

use super::fields::{is_set, items, number, optional_number};
use super::{INEQUALITY, LINES, LineKey};
use crate::sudoku::rules::{Word, in_runs, windows};
use crate::sudoku::{Cell, Shape};
use crate::syntax::web_link::contents::Contents;
use crate::syntax::web_link::error::Unknown;
use serde_json::Value;

type ReadClue = fn(&Value, &mut Contents) -> Option<()>;

pub fn read(key: &str, clues: &Value, contents: &mut Contents) {
    let mut each = |read: ReadClue| items(clues).try_for_each(|clue| read(clue, contents));
    let done = match key {
        "killercage" => each(cage),
        "arrow" => each(arrow),
        "difference" => each(|clue, contents| dot("white", 1, clue, contents)),
        "ratio" => each(|clue, contents| dot("black", 2, clue, contents)),
        "xv" => each(x_or_v),
        "quadruple" => each(quadruple),
        "littlekillersum" => each(little_killer),
        "sandwichsum" => each(sandwich),
        "clone" => each(clone),
        "even" | "odd" => {
            lone_cells(clues, contents.shape).and_then(|cells| contents.add_area(key, None, cells))
        }
        "minimum" | "maximum" => extremes(key == "maximum", clues, contents),
        "extraregion" => extra_regions(clues, contents),
        _ => match LINES.iter().find(|line| line.key == key) {
            Some(line) => items(clues).try_for_each(|clue| lines(line, clue, contents)),
            None => return contents.doubt(Unknown::Key(key.into())),
        },
    };
    if done.is_none() || !clues.is_array() {
        contents.doubt(Unknown::Clue(key.into()));
    }
}

/// The row and the column of `R1C2`. Outside the grid, one is 0 or the size + 1.
fn place(name: &Value) -> Option<(usize, usize)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    row.parse().ok().zip(column.parse().ok())
}

fn cell(name: &Value, shape: Shape) -> Option<Cell> {
    let (row, column) = place(name)?;
    let numbers = 1..=shape.size();
    (numbers.contains(&row) && numbers.contains(&column)).then(|| Cell::new(row - 1, column - 1))
}

pub fn cells(names: &Value, shape: Shape) -> Option<Vec<Cell>> {
    names.as_array()?.iter().map(|name| cell(name, shape)).collect()
}

/// Of clues that are `{"cell": …}`; in reading order, and each once.
fn lone_cells(clues: &Value, shape: Shape) -> Option<Vec<Cell>> {
    let named: Vec<Cell> =
        items(clues).map(|clue| cell(&clue["cell"], shape)).collect::<Option<_>>()?;
    Some(shape.cells().filter(|cell| named.contains(cell)).collect())
}

fn cage(clue: &Value, contents: &mut Contents) -> Option<()> {
    let cells = cells(&clue["cells"], contents.shape)?;
    contents.add_area("cage", optional_number(&clue["value"])?, cells)
}

fn lines(kind: &LineKey, clue: &Value, contents: &mut Contents) -> Option<()> {
    let difference = optional_number(&clue["value"])?.map(Word::text);
    for line in clue["lines"].as_array()? {
        let mut cells = cells(line, contents.shape)?;
        // A closed renban line has no digit twice.
        if kind.keyword == "renban" && cells.len() > 2 && cells.first() == cells.last() {
            cells.pop();
        }
        if let [low, high] = cells[..]
            && kind.keyword == "thermo"
            && is_set(&clue[INEQUALITY])
        {
            contents.add("greater", vec![Word::Cell(high), Word::Cell(low)])?;
        } else {
            contents
                .add(kind.keyword, difference.iter().cloned().chain(in_runs(&cells)).collect())?;
        }
    }
    Some(())
}

/// Each line starts in the circle, and has a sum of its own.
fn arrow(clue: &Value, contents: &mut Contents) -> Option<()> {
    let circle = cells(&clue["cells"], contents.shape)?;
    for line in clue["lines"].as_array().filter(|lines| !lines.is_empty())? {
        let line = cells(line, contents.shape)?;
        let (_, shaft) = line.split_first().filter(|(start, _)| circle.contains(start))?;
        contents
            .add("arrow", [in_runs(&circle), vec![Word::text("=")], in_runs(shaft)].concat())?;
    }
    Some(())
}

fn dot(keyword: &str, usual: u64, clue: &Value, contents: &mut Contents) -> Option<()> {
    if optional_number(&clue["value"])?.is_some_and(|value| value != usual) {
        return None;
    }
    contents.add(keyword, in_runs(&cells(&clue["cells"], contents.shape)?))
}

fn x_or_v(clue: &Value, contents: &mut Contents) -> Option<()> {
    let letter = clue["value"].as_str().filter(|letter| ["X", "V", "x", "v"].contains(letter))?;
    contents.add(letter, in_runs(&cells(&clue["cells"], contents.shape)?))
}

/// A clue that was left empty demands nothing.
fn is_blank(value: &Value, contents: &mut Contents) -> bool {
    contents.is_whole &= is_set(value);
    !is_set(value)
}

fn quadruple(clue: &Value, contents: &mut Contents) -> Option<()> {
    if is_blank(&clue["values"], contents) {
        return Some(());
    }
    let digit = |value| contents.digit(number(value)?).ok()?;
    let digits = Word::Digits(items(&clue["values"]).map(digit).collect::<Option<_>>()?);
    let cells = cells(&clue["cells"], contents.shape)?.into_iter().map(Word::Cell);
    contents.add("quadruple", [digits].into_iter().chain(cells).collect())
}

fn little_killer(clue: &Value, contents: &mut Contents) -> Option<()> {
    if is_blank(&clue["value"], contents) {
        return Some(());
    }
    let (sum, cells) = (number(&clue["value"])?, cells(&clue["cells"], contents.shape)?);
    contents.add("little-killer", [vec![Word::text(sum)], in_runs(&cells)].concat())
}

fn sandwich(clue: &Value, contents: &mut Contents) -> Option<()> {
    if is_blank(&clue["value"], contents) {
        return Some(());
    }
    let is_outside = |number| number == 0 || number == contents.shape.size() + 1;
    let (axis, line) = match place(&clue["cell"])? {
        (row, column) if is_outside(row) => ("column", column),
        (row, column) if is_outside(column) => ("row", row),
        _ => return None,
    };
    let sum = number(&clue["value"])?;
    contents.add("sandwich", vec![Word::text(sum), Word::text(axis), Word::text(line)])
}

/// A palindrome of two cells makes them equal.
fn clone(clue: &Value, contents: &mut Contents) -> Option<()> {
    let shape = contents.shape;
    let (originals, copies) = (cells(&clue["cells"], shape)?, cells(&clue["cloneCells"], shape)?);
    if originals.len() != copies.len() {
        return None;
    }
    let mut pairs = originals.into_iter().zip(copies);
    pairs.try_for_each(|(original, copy)| contents.add("palindrome", in_runs(&[original, copy])))
}

/// Such a cell is greater, or less, than each cell beside it that is not one too.
fn extremes(are_greater: bool, clues: &Value, contents: &mut Contents) -> Option<()> {
    let shape = contents.shape;
    let marked = lone_cells(clues, shape)?;
    for &cell in &marked {
        for other in shape.cells().filter(|other| cell.is_beside(*other) && !marked.contains(other))
        {
            let pair = if are_greater { [cell, other] } else { [other, cell] };
            contents.add("greater", in_runs(&pair))?;
        }
    }
    Some(())
}

/// The four windows together are one rule.
fn extra_regions(clues: &Value, contents: &mut Contents) -> Option<()> {
    let mut regions: Vec<Vec<Cell>> =
        items(clues).map(|clue| cells(&clue["cells"], contents.shape)).collect::<Option<_>>()?;
    regions.iter_mut().for_each(|region| region.sort_unstable());
    let windows = windows();
    if contents.shape == Shape::CLASSIC && windows.iter().all(|window| regions.contains(window)) {
        regions.retain(|region| !windows.contains(region));
        contents.add_statement("windoku");
    }
    regions.into_iter().try_for_each(|region| contents.add_area("extra-region", None, region))
}
