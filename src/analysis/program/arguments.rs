//! Checks a step's arguments against a grid, and gives what they mean there.

use super::Value;
use crate::sudoku::{Axis, Digit, DigitSet, Move, Shape, Symmetry};
use crate::syntax::{Mirror, Rearrangement, Step, Symbols, counted, quoted};

pub fn first_repeat(digits: &[Digit]) -> Option<Digit> {
    let earlier = |index| DigitSet::from_iter(digits[..index].iter().copied());
    digits
        .iter()
        .enumerate()
        .find(|&(index, &digit)| earlier(index).contains(digit))
        .map(|(_, &digit)| digit)
}

/// A digit in the grid's own symbols, or by its number where that can't be misread.
pub fn digit(text: &str, value: &Value) -> Result<Digit, String> {
    let (size, symbols) = (value.grid.shape().size(), &value.symbols);
    let by_number =
        || Symbols::NUMBERS.read(text, size).filter(|_| symbols.read("0", size).is_none());
    symbols.read(text, size).or_else(by_number).ok_or_else(|| {
        format!("{} is not one of the digits {}", quoted(text), symbols.describe(size))
    })
}

/// A list that names every digit once.
pub fn digit_order(text: &str, value: &Value) -> Result<Vec<Digit>, String> {
    let size = value.grid.shape().size();
    let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    let characters: Vec<String> = words.concat().chars().map(String::from).collect();
    let items: Vec<&str> = if words.len() == size || text.contains(',') {
        words
    } else {
        characters.iter().map(String::as_str).collect()
    };
    if items.len() != size {
        let advice = if size > 9 { ", with commas between numbers" } else { "" };
        return Err(format!("it lists {}, not {size}{advice}", counted(items.len(), "digit")));
    }
    let numbers =
        || items.iter().map(|item| Symbols::NUMBERS.read(item, size)).collect::<Option<Vec<_>>>();
    let digits = items
        .iter()
        .map(|item| digit(item, value))
        .collect::<Result<Vec<_>, _>>()
        .or_else(|error| numbers().ok_or(error))?;
    match first_repeat(&digits) {
        Some(repeated) => Err(format!("it lists {} twice", value.symbols.write(repeated))),
        None => Ok(digits),
    }
}

pub fn index(number: usize, count: usize, noun: &str) -> Result<usize, String> {
    number
        .checked_sub(1)
        .filter(|&index| index < count)
        .ok_or_else(|| format!("there is no {noun} {number}; they run from 1 to {count}"))
}

/// The symmetry that a step stands for, if the shape has it.
pub fn symmetry(step: &Rearrangement, shape: Shape) -> Result<Symmetry, String> {
    let transpose = || {
        let (height, width) = (shape.height(), shape.width());
        let reason = || {
            format!(
                "it would turn the {height}x{width} sections into {width}x{height} ones, so it doesn't exist for this shape"
            )
        };
        shape
            .has_square_sections()
            .then(|| Symmetry::of_move(&Move::Transpose, shape))
            .ok_or_else(reason)
    };
    let [upside_down, left_right] = Axis::BOTH.map(|axis| Symmetry::reversal(axis, shape));
    let groups = |axis: Axis, numbers: &[usize]| -> Result<Vec<usize>, String> {
        numbers
            .iter()
            .map(|&number| index(number, axis.group_count(shape), Step::group_word(axis)))
            .collect()
    };
    let lines = |axis: Axis, numbers: &[usize]| -> Result<Vec<usize>, String> {
        let (line, size) = (Step::line_word(axis), axis.group_size(shape));
        let indexes = numbers
            .iter()
            .map(|&number| index(number, shape.size(), line))
            .collect::<Result<Vec<_>, _>>()?;
        match indexes.iter().find(|&&other| other / size != indexes[0] / size) {
            Some(other) => Err(format!(
                "{line}s {} and {} are in different {}s",
                indexes[0] + 1,
                other + 1,
                Step::group_word(axis)
            )),
            None => Ok(indexes),
        }
    };
    let complete = |order: Vec<usize>, count: usize, what: String| {
        let distinct = order.iter().enumerate().all(|(at, item)| !order[..at].contains(item));
        if distinct && order.len() == count {
            Ok(order)
        } else {
            Err(format!("it must list each of the {count} {what} once"))
        }
    };
    let swapped = |all: std::ops::Range<usize>, pair: Vec<usize>| {
        all.map(|item| pair.iter().position(|&p| p == item).map_or(item, |at| pair[1 - at]))
            .collect()
    };
    let elementary = match *step {
        Rearrangement::Transpose => return transpose(),
        Rearrangement::Rotate { degrees: 90 } => return Ok(transpose()?.then(&left_right)),
        Rearrangement::Rotate { degrees: 180 } => return Ok(upside_down.then(&left_right)),
        Rearrangement::Rotate { degrees: _ } => return Ok(transpose()?.then(&upside_down)),
        Rearrangement::Mirror(Mirror::LeftRight) => return Ok(left_right),
        Rearrangement::Mirror(Mirror::TopBottom) => return Ok(upside_down),
        Rearrangement::Mirror(Mirror::Antidiagonal) => {
            return Ok(transpose()?.then(&upside_down).then(&left_right));
        }
        Rearrangement::SwapGroups(axis, a, b) => {
            Move::Groups(axis, swapped(0..axis.group_count(shape), groups(axis, &[a, b])?))
        }
        Rearrangement::SwapLines(axis, a, b) => {
            let (pair, size) = (lines(axis, &[a, b])?, axis.group_size(shape));
            let first = pair[0] / size * size;
            Move::Lines(axis, swapped(first..first + size, pair))
        }
        Rearrangement::Groups(axis, ref order) => Move::Groups(
            axis,
            complete(
                groups(axis, order)?,
                axis.group_count(shape),
                format!("{}s", Step::group_word(axis)),
            )?,
        ),
        Rearrangement::Lines(axis, ref order) => {
            let what = format!("{}s of one {}", Step::line_word(axis), Step::group_word(axis));
            Move::Lines(axis, complete(lines(axis, order)?, axis.group_size(shape), what)?)
        }
    };
    Ok(Symmetry::of_move(&elementary, shape))
}
