//! Writes a puzzle's digits, marks and rules, and reads them back to see that they are the same.

use super::{INEQUALITY, LINES, NEGATIVES, SWITCHES, read};
use crate::sudoku::rules::motif::share_a_corner;
use crate::sudoku::rules::{REGIONS, Rule, Word, windows};
use crate::sudoku::{Cell, Digit, Puzzle, Shape, UnitKind};
use crate::syntax::web_link::Unlinkable;
use crate::syntax::web_link::prose::{has_own_difference, statement};
use serde_json::{Value, json};

/// As a share of a cell.
const LINE_WIDTH: f64 = 0.25;
const ORANGE: &str = "#FFA040";

pub fn write(puzzle: &Puzzle) -> Result<Value, Unlinkable> {
    let (shape, rules) = (puzzle.shape(), puzzle.rules().list());
    let has = |keyword| rules.iter().any(|rule| rule.kind().keyword() == keyword);
    if has("non-consecutive") && (has("white") || has("black")) {
        return Err(Unlinkable::DotsAmongNonConsecutive);
    }
    let mut writer = Writer { object: json!({"size": shape.size(), "grid": rows(puzzle)}), shape };
    for rule in rules {
        writer.add(rule).ok_or_else(|| Unlinkable::Undrawable(rule.name()))?;
    }
    if comes_back(&writer.object, puzzle) {
        Ok(writer.object)
    } else {
        Err(Unlinkable::WouldChange)
    }
}

fn rows(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let (shape, scene) = (puzzle.shape(), puzzle.scene());
    let usual = Shape::of_size(shape.size()).unwrap_or(shape);
    let square = |cell| {
        let mut square = match (puzzle.grid().get(cell), puzzle.marks().at(cell)) {
            (Some(digit), _) => json!({"value": digit.value(), "given": true}),
            (None, marks) if marks.is_empty() => json!({}),
            (None, marks) => json!({"centerPencilMarks": values(marks.iter())}),
        };
        let section = scene.section_of(cell);
        if section != usual.unit_of(UnitKind::Section, cell) {
            square["region"] = section.index().into();
        }
        square
    };
    shape
        .units_of_kind(UnitKind::Row)
        .map(|row| shape.cells_of(row).map(square).collect())
        .collect()
}

fn comes_back(object: &Value, puzzle: &Puzzle) -> bool {
    let Ok(back) = read(object).and_then(|contents| contents.finish()) else { return false };
    let sections = |puzzle: &Puzzle| {
        let (scene, units) = (puzzle.scene(), puzzle.shape().units_of_kind(UnitKind::Section));
        let mut sections: Vec<Vec<Cell>> = units.map(|unit| scene.cells_of(unit)).collect();
        sections.sort_unstable();
        sections
    };
    back.unknown.is_none()
        && back.puzzle.grid().values() == puzzle.grid().values()
        && back.puzzle.marks() == puzzle.marks()
        && sections(&back.puzzle) == sections(puzzle)
        && back.puzzle.rules().demand_alike(puzzle.rules(), puzzle.shape())
}

struct Writer {
    object: Value,
    shape: Shape,
}

impl Writer {
    /// `None` if the sites can't show the rule so that a solver would understand it.
    fn add(&mut self, rule: &Rule) -> Option<()> {
        let (keyword, cells) = (rule.kind().keyword(), rule.named_cells());
        let value = match rule.words().first() {
            Some(Word::Text(text)) => Some(&**text),
            _ => None,
        };
        match (keyword, &cells[..]) {
            (_, []) if keyword != "sandwich" => return self.switch_on(rule),
            ("cage", _) => {
                self.push("killercage", with_value(json!({"cells": names(&cells)}), value))
            }
            ("extra-region", _) => self.push("extraregion", json!({"cells": names(&cells)})),
            ("even" | "odd", _) => {
                cells.iter().for_each(|&cell| self.push(keyword, json!({"cell": name(cell)})));
            }
            ("white" | "black" | "x" | "v", [a, b]) if !a.is_beside(*b) => return None,
            ("white", _) => self.push("difference", json!({"cells": names(&cells)})),
            ("black", _) => self.push("ratio", json!({"cells": names(&cells)})),
            ("x" | "v", _) => {
                self.push("xv", json!({"cells": names(&cells), "value": keyword.to_uppercase()}));
            }
            ("greater", &[high, low]) => {
                self.push("thermometer", json!({"lines": [names(&[low, high])], INEQUALITY: true}));
            }
            ("quadruple", _) => {
                let (Word::Digits(digits), true) = (&rule.words()[0], share_a_corner(&cells))
                else {
                    return None;
                };
                let values = values(digits.iter().copied());
                self.push("quadruple", json!({"cells": names(&cells), "values": values}));
            }
            ("arrow", _) => self.push("arrow", arrow(rule)?),
            ("little-killer", _) => {
                self.push("littlekillersum", with_value(diagonal(&cells), value))
            }
            ("sandwich", _) => self.push("sandwichsum", with_value(beside_line(rule)?, value)),
            _ => return self.add_line(rule, value),
        }
        Some(())
    }

    fn add_line(&mut self, rule: &Rule, value: Option<&str>) -> Option<()> {
        let line = LINES.iter().find(|line| line.keyword == rule.kind().keyword())?;
        let lines = json!([names(&rule.named_cells())]);
        self.push(line.key, with_value(json!({"lines": lines}), value));
        if let Some(usual) = line.colour {
            let colour = if has_own_difference(rule, self.shape.size()) { ORANGE } else { usual };
            let drawing = json!({"lines": lines, "outlineC": colour, "width": LINE_WIDTH, "isNewConstraint": true});
            self.push("line", drawing);
        }
        Some(())
    }

    /// For a rule that names no cells.
    fn switch_on(&mut self, rule: &Rule) -> Option<()> {
        if *rule.kind() == REGIONS {
            return Some(());
        }
        match &*statement(rule) {
            "diagonal" => {
                ["diagonal-", "diagonal+"].iter().for_each(|key| self.object[key] = true.into())
            }
            "windoku" => {
                for window in windows() {
                    self.push("extraregion", json!({"cells": names(&window)}));
                }
            }
            "non-consecutive" => self.object["nonconsecutive"] = true.into(),
            // A list of dots, though it may stay empty, tells this from `@non-consecutive`.
            "negative white" => {
                self.object["nonconsecutive"] = true.into();
                self.list("difference");
            }
            statement => match statement.strip_prefix("negative ") {
                Some(word) => {
                    let (theirs, _) = NEGATIVES.iter().find(|&&(_, ours)| ours == word)?;
                    self.push("negative", (*theirs).into());
                }
                None => {
                    let (key, _) = SWITCHES.iter().find(|&&(_, own)| own == statement)?;
                    self.object[key] = true.into();
                }
            },
        }
        Some(())
    }

    fn list(&mut self, key: &str) -> Option<&mut Vec<Value>> {
        self.object.as_object_mut()?.entry(key).or_insert(json!([])).as_array_mut()
    }

    fn push(&mut self, key: &str, clue: Value) {
        if let Some(list) = self.list(key) {
            list.push(clue);
        }
    }
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}

fn values(digits: impl Iterator<Item = Digit>) -> Vec<u8> {
    digits.map(Digit::value).collect()
}

fn with_value(mut clue: Value, value: Option<&str>) -> Value {
    if let Some(value) = value {
        clue["value"] = value.into();
    }
    clue
}

/// Solvers read a pill from its left or its top, so no other circle will do.
fn arrow(rule: &Rule) -> Option<Value> {
    let sign = rule.words().iter().position(|word| *word == Word::text("="))?;
    let (circle, shaft) = rule.words().split_at(sign);
    let (circle, shaft) = (Word::all_cells(circle), Word::all_cells(shaft));
    let runs_along = |step| circle.array_windows().all(|[a, b]| a.offset_to(*b) == step);
    let start =
        circle.iter().max_by_key(|cell| (cell.is_beside(shaft[0]), cell.touches(shaft[0])))?;
    let line = [&[*start], &shaft[..]].concat();
    (runs_along((0, 1)) || runs_along((1, 0)))
        .then(|| json!({"cells": names(&circle), "lines": [names(&line)]}))
}

/// The clue stands one step before the first cell. That of a corner points past it.
fn diagonal(cells: &[Cell]) -> Value {
    let first = cells[0];
    let (down, right) = match cells.get(1) {
        Some(&second) => first.offset_to(second),
        None => (if first.row() == 0 { 1 } else { -1 }, if first.column() == 0 { -1 } else { 1 }),
    };
    let (row, column) = (first.row() as isize + 1 - down, first.column() as isize + 1 - right);
    let direction = [if down > 0 { "D" } else { "U" }, if right > 0 { "R" } else { "L" }].concat();
    json!({"cell": format!("R{row}C{column}"), "cells": names(cells), "direction": direction})
}

/// Left of its row, or above its column.
fn beside_line(sandwich: &Rule) -> Option<Value> {
    let [_, Word::Text(axis), Word::Text(number)] = sandwich.words() else { return None };
    let number: usize = number.parse().ok()?;
    let is_row = axis.eq_ignore_ascii_case("row");
    Some(json!({"cell": if is_row { format!("R{number}C0") } else { format!("R0C{number}") }}))
}
