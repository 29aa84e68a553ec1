//! SudokuPad's own format, whose ids start with `scl` or `ctc`.
//!
//! It is a picture, and says little of what that means. Only digits, regions, killer cages and a
//! few rules for the whole grid can be told from drawings.

use super::contents::Contents;
use super::error::{BadLink, Unknown};
use super::f_puzzles::fields::{self, is_set, items, number};
use crate::sudoku::Cell;
use serde_json::Value;

/// The keys that may be shortened, each with its short form.
const SHORT_KEYS: [(&str, &str); 9] = [
    ("cells", "ce"),
    ("cages", "ca"),
    ("regions", "re"),
    ("value", "v"),
    ("cellSize", "cs"),
    ("lines", "l"),
    ("arrows", "a"),
    ("underlays", "u"),
    ("overlays", "o"),
];
const DRAWINGS: [&str; 4] = ["lines", "arrows", "underlays", "overlays"];
/// Among the metadata, those that bear on no rule.
const NOTES: [&str; 4] = ["source", "msgcorrect", "msgincorrect", "id"];

/// Most such links are in a shorthand: bare keys and colours, single quotes, `t` and `f`, and
/// nothing at all for `{}` in a list.
pub fn as_json(shorthand: &str) -> String {
    const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];
    let (mut json, mut rest) = (String::new(), shorthand.trim());
    while let Some(first) = rest.chars().next() {
        let length = if PUNCTUATION.contains(&first) {
            if (first == ',' && json.ends_with(['[', ','])) || (first == ']' && json.ends_with(','))
            {
                json += "{}";
            }
            json.push(first);
            1
        } else if first == '"' || first == '\'' {
            add_string(rest, first, &mut json)
        } else {
            let length = rest.find(PUNCTUATION).unwrap_or(rest.len());
            json += &bare_word(rest[..length].trim_end(), rest[length..].starts_with(':'));
            length
        };
        rest = rest[length..].trim_start();
    }
    json
}

/// Gives the length of the string that the text starts with.
fn add_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut symbols = text.char_indices().skip(1);
    while let Some((offset, symbol)) = symbols.next() {
        match symbol {
            '\\' => match symbols.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped.map(|(_, next)| next))),
            },
            _ if symbol == quote => {
                json.push('"');
                return offset + 1;
            }
            '"' => *json += "\\\"",
            _ => json.push(symbol),
        }
    }
    text.len()
}

fn bare_word(word: &str, is_key: bool) -> String {
    match word {
        _ if is_key => {
            let long = SHORT_KEYS.iter().find(|&&(_, short)| short == word);
            Value::from(long.map_or(word, |&(long, _)| long)).to_string()
        }
        "t" => "true".into(),
        "f" => "false".into(),
        _ if serde_json::from_str::<Value>(word).is_ok() => word.into(),
        _ => Value::from(word).to_string(),
    }
}

pub fn read(object: &Value) -> Result<Contents, BadLink> {
    let (mut contents, cells) = fields::grid(&object["cells"])?;
    for (index, cell) in cells.into_iter().enumerate() {
        contents.squares[index].clue = fields::digit(&cell["value"], &contents)?;
        contents.is_whole &= fields::entries(cell).all(|(key, _)| key == "value");
    }
    read_regions(&object["regions"], &mut contents);
    for (key, value) in fields::entries(object) {
        match key {
            "id" | "cellSize" | "cells" | "regions" => {}
            "cages" => items(value).for_each(|cage| read_cage(cage, &mut contents)),
            "global" => {
                items(value).for_each(|key| fields::switch_on(&fields::text(key), &mut contents));
            }
            "metadata" => {
                fields::entries(value)
                    .for_each(|(key, value)| read_note(key, value, &mut contents));
            }
            _ if DRAWINGS.contains(&key) => contents.doubt(Unknown::Drawing(key.into())),
            _ => read_note(key, value, &mut contents),
        }
    }
    Ok(contents)
}

fn read_note(key: &str, value: &Value, contents: &mut Contents) {
    if *value == true {
        fields::switch_on(key, contents);
    } else if !NOTES.contains(&key) && !fields::read_credit(key, value, contents) {
        contents.doubt(Unknown::Key(key.into()));
    }
}

/// Each is its row and its column, from 0.
fn cells(list: &Value, contents: &Contents) -> Option<Vec<Cell>> {
    let line = |index| number(index).map(|index| index as usize);
    let within = |index| line(index).filter(|&index| index < contents.shape.size());
    items(list).map(|pair| Some(Cell::new(within(&pair[0])?, within(&pair[1])?))).collect()
}

fn read_regions(list: &Value, contents: &mut Contents) {
    let mut regions = vec![None; contents.squares.len()];
    for (index, region) in items(list).enumerate() {
        for cell in cells(region, contents).unwrap_or_default() {
            regions[contents.shape.index(cell)] = Some(index);
        }
    }
    contents.set_regions(&regions);
}

fn read_cage(cage: &Value, contents: &mut Contents) {
    if fields::read_labelled(cage, contents) || cage["type"] == "rowcol" {
        return;
    }
    let sum = fields::optional_number(&cage["value"]);
    let added = match (sum, cells(&cage["cells"], contents)) {
        (Some(sum), Some(cells)) if is_set(&cage["unique"]) => {
            contents.add_area("cage", sum, cells)
        }
        _ => None,
    };
    if added.is_none() {
        contents.doubt(Unknown::Drawing("cage".into()));
    }
}
