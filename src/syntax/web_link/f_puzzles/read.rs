//! Reads the grid, the rules for the whole of it, and the drawings. [`clues`] has the other rules.

use super::clues::{self, cells};
use super::fields::{self, entries, is_set, items, number};
use super::{LINES, NEGATIVES, SWITCHES};
use crate::sudoku::rules::{Rule, Word};
use crate::sudoku::{Cell, DigitSet, Shape, UnitKind};
use crate::syntax::web_link::contents::Contents;
use crate::syntax::web_link::error::{BadLink, Unknown};
use serde_json::Value;
use std::collections::HashSet;

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// The keys that are read in a turn of their own, and the settings of editors.
const OTHER_KEYS: [&str; 7] = [
    "size",
    "grid",
    "nonconsecutive",
    "negative",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];
/// The keys whose clues setters also colour, since the sites show them poorly.
const COLOURED_KEYS: [&str; 2] = ["clone", "extraregion"];
/// What setters write over a thermometer of two cells.
const INEQUALITY_SIGNS: [&str; 6] = ["<", ">", "^", "v", "∧", "∨"];

pub fn read(object: &Value) -> Result<Contents, BadLink> {
    let (mut contents, cells) = fields::grid(&object["grid"])?;
    read_regions(&cells, &mut contents);
    read_switches(object, &mut contents);
    read_cells(&cells, &mut contents)?;
    contents.has_bare_colours &= !COLOURED_KEYS.iter().any(|key| is_set(&object[key]));
    for (key, value) in entries(object) {
        let has_own_turn = OTHER_KEYS.contains(&key)
            || DRAWINGS.contains(&key)
            || SWITCHES.iter().any(|&(own, _)| own == key);
        if !has_own_turn && !fields::read_credit(key, value, &mut contents) {
            clues::read(key, value, &mut contents);
        }
    }
    read_drawings(object, &mut contents);
    Ok(contents)
}

/// A cell names its region only if that is not its usual section.
fn read_regions(cells: &[&Value], contents: &mut Contents) {
    let shape = contents.shape;
    let region = |(cell, object): (Cell, &&Value)| match object.get("region") {
        Some(region) => usize::try_from(number(region)?).ok(),
        None => Some(shape.unit_of(UnitKind::Section, cell).index()),
    };
    contents.set_regions(&Vec::from_iter(shape.cells().zip(cells).map(region)));
}

fn read_switches(object: &Value, contents: &mut Contents) {
    // Programs differ on whether these groups follow the regions or the usual sections.
    let has_usual_sections = contents.rules().is_empty()
        && Shape::of_size(contents.shape.size()) == Some(contents.shape);
    if is_set(&object["disjointgroups"]) && !has_usual_sections {
        contents.doubt(Unknown::Clue("disjointgroups".into()));
    }
    let has_both_diagonals = is_set(&object["diagonal-"]) && is_set(&object["diagonal+"]);
    for (key, statement) in SWITCHES.into_iter().filter(|(key, _)| is_set(&object[key])) {
        let is_of_both = has_both_diagonals && key.starts_with("diagonal");
        contents.add_statement(if is_of_both { "diagonal" } else { statement });
    }
    if is_set(&object["nonconsecutive"]) {
        let has_dots = object.get("difference").is_some() || is_set(&object["ratio"]);
        contents.add_statement(if has_dots { "negative white" } else { "non-consecutive" });
    }
    if is_set(&object["negative"]) && !object["negative"].is_array() {
        contents.doubt(Unknown::Clue("negative".into()));
    }
    for word in items(&object["negative"]).map(fields::text) {
        match NEGATIVES.iter().find(|&&(own, _)| own == word) {
            Some((_, ours)) => contents.add_statement(&format!("negative {ours}")),
            None => contents.doubt(Unknown::Key(format!("negative {word}"))),
        }
    }
}

fn read_cells(objects: &[&Value], contents: &mut Contents) -> Result<(), BadLink> {
    for (index, object) in objects.iter().enumerate() {
        let mut square = contents.squares[index];
        for (key, value) in entries(object) {
            match key {
                "value" if is_set(&object["given"]) => {
                    square.clue = fields::digit(value, contents)?
                }
                "value" => square.entry = fields::digit(value, contents)?,
                "givenPencilMarks" => square.allowed = digits(value, contents)?,
                "centerPencilMarks" => square.notes = square.notes | digits(value, contents)?,
                "cornerPencilMarks" => {
                    square.notes = square.notes | digits(value, contents)?;
                    contents.is_whole = false;
                }
                "c" | "cArray" | "highlight" | "highlightArray" => {
                    (contents.has_bare_colours, contents.is_whole) = (true, false);
                }
                // Old links repeat `even` and `odd` in their cells.
                "parity" | "given" | "region" => {}
                _ => contents.doubt(Unknown::Key(key.into())),
            }
        }
        contents.squares[index] = square;
    }
    for (word, keyword) in [("Even", "even"), ("Odd", "odd")] {
        let all = contents.shape.cells().zip(objects);
        let cells =
            Vec::from_iter(all.filter(|(_, own)| own["parity"] == word).map(|(cell, _)| cell));
        if !cells.is_empty() && contents.add_area(keyword, None, cells).is_none() {
            contents.doubt(Unknown::Clue(keyword.into()));
        }
    }
    Ok(())
}

fn digits(list: &Value, contents: &Contents) -> Result<DigitSet, BadLink> {
    items(list).filter_map(|value| fields::digit(value, contents).transpose()).collect()
}

/// A drawing is harmless only if it shows a rule that was read.
fn read_drawings(object: &Value, contents: &mut Contents) {
    let cells_of = |is_wanted: &dyn Fn(&str) -> bool| -> HashSet<Vec<Cell>> {
        let rules = contents.rules().iter().filter(|rule| is_wanted(rule.kind().keyword()));
        rules.map(Rule::words).map(Word::all_cells).map(as_set).collect()
    };
    let lines = cells_of(&|keyword| {
        LINES.iter().any(|line| line.keyword == keyword && line.colour.is_some())
    });
    let inequalities = cells_of(&|keyword| matches!(keyword, "thermo" | "greater"));
    let shape = contents.shape;
    let shows = |list, known: &HashSet<_>| {
        cells(list, shape).is_some_and(|own| known.contains(&as_set(own)))
    };
    for key in DRAWINGS {
        for drawing in items(&object[key]) {
            let is_harmless = match key {
                "line" => items(&drawing["lines"]).all(|line| shows(line, &lines)),
                "text" => {
                    INEQUALITY_SIGNS.iter().any(|sign| drawing["value"] == *sign)
                        && shows(&drawing["cells"], &inequalities)
                }
                "cage" => fields::read_labelled(drawing, contents),
                _ => false,
            };
            if !is_harmless {
                contents.doubt(Unknown::Drawing(key.into()));
            }
        }
    }
}

fn as_set(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells.dedup();
    cells
}
