//! The values that the formats of f-puzzles and SudokuPad share. Any may be missing, and numbers
//! may be strings.

use super::SWITCHES;
use crate::sudoku::Digit;
use crate::syntax::web_link::contents::Contents;
use crate::syntax::web_link::error::{BadLink, Unknown};
use serde_json::Value;

/// Whether the value says anything: it is not null, false or empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The fields that are set.
pub fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = object.as_object().into_iter().flatten();
    all.map(|(key, value)| (key.as_str(), value)).filter(|(_, value)| is_set(value))
}

pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(lines) => Vec::from_iter(lines.iter().map(text)).join("\n"),
        other => other.to_string(),
    }
}

pub fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())
}

/// `None` if the value is set, and is no number.
pub fn optional_number(value: &Value) -> Option<Option<u64>> {
    if is_set(value) { number(value).map(Some) } else { Some(None) }
}

pub fn digit(value: &Value, contents: &Contents) -> Result<Option<Digit>, BadLink> {
    let number = optional_number(value).ok_or_else(|| BadLink::NotADigit(text(value)))?;
    contents.digit(number.unwrap_or(0))
}

/// Takes a list of rows, and gives their cells in reading order.
pub fn grid(rows: &Value) -> Result<(Contents, Vec<&Value>), BadLink> {
    let rows = rows.as_array().ok_or(BadLink::NoPuzzle)?;
    let contents = Contents::of_size(rows.len())?;
    let cells: Vec<&Value> = rows.iter().flat_map(items).collect();
    let (count, wanted) = (cells.len(), contents.squares.len());
    if count != wanted {
        return Err(BadLink::CellCount { count, wanted });
    }
    let is_square = rows.iter().all(|row| items(row).count() == rows.len());
    if is_square && cells.iter().all(|cell| cell.is_object() || cell.is_null()) {
        Ok((contents, cells))
    } else {
        Err(BadLink::NoPuzzle)
    }
}

pub fn switch_on(key: &str, contents: &mut Contents) {
    match SWITCHES.iter().find(|&&(own, _)| own == key) {
        Some((_, statement)) => contents.add_statement(statement),
        None => contents.doubt(Unknown::Key(key.into())),
    }
}

/// Says whether the key is that of the title, the author, the prose or the solution.
pub fn read_credit(key: &str, value: &Value, contents: &mut Contents) -> bool {
    if key != "solution" {
        return contents.credit.add(key, &text(value));
    }
    let numbers: Vec<Option<u64>> = match value.as_str() {
        Some(digits) => digits.trim().chars().map(|own| own.to_digit(10).map(u64::from)).collect(),
        None => items(value).map(number).collect(),
    };
    // Above 9×9, digits that are written together can't be told apart.
    if numbers.len() == contents.squares.len() {
        let digit = |number: Option<u64>| contents.digit(number?).ok()?;
        contents.solution = numbers.into_iter().map(digit).collect();
    }
    true
}

/// SudokuPad takes a cage without cells for a note: `{"value": "author: A. Setter"}`. Says whether
/// this is one.
pub fn read_labelled(cage: &Value, contents: &mut Contents) -> bool {
    let label = cage["value"].as_str().and_then(|label| label.split_once(':'));
    let Some((key, note)) = label else { return false };
    if is_set(&cage["cells"]) {
        return false;
    }
    let is_message = key.starts_with("msg");
    contents.is_whole &= !is_message;
    is_message || read_credit(key, &note.into(), contents)
}
