//! Variant puzzles for unit tests.

use super::{Kind, REGIONS, Rule, Rules, Word};
use crate::sudoku::testing::{grid, shared};
use crate::sudoku::{Digit, Puzzle, Shape};

/// Reads rules that a `;` or a line end separates, with or without their `@`.
pub fn rules(shape: Shape, text: &str) -> Rules {
    let digits = |text: &str| text.chars().map(|c| Digit::new(c.to_digit(36)? as u8)).collect();
    let (mut list, mut map) = (Vec::new(), Vec::new());
    for statement in text.split([';', '\n']) {
        let mut words = statement.split_whitespace();
        let Some(keyword) = words.next() else { continue };
        let kind = Kind::named(keyword.trim_start_matches('@')).expect(statement);
        if *kind == REGIONS {
            map.extend(words.flat_map(str::chars));
        } else {
            let words = words.map(Word::text).collect();
            list.push(Rule::read(kind, words, shape, &digits).expect(statement));
        }
    }
    if !map.is_empty() {
        list.insert(0, Rule::read(&REGIONS, vec![Word::Map(map)], shape, &digits).unwrap());
    }
    Rules::new(shape, list)
}

/// `digits` is as for [`grid`].
pub fn puzzle(text: &str, digits: &str) -> Puzzle {
    let grid = grid(digits);
    let rules = rules(grid.shape(), text);
    Puzzle::from(grid).with_rules(rules)
}

/// The puzzles of `variants/NAME.sudoku` in the shared data, each with its line of `NAME.jsonl`.
pub fn shared_puzzles(name: &str) -> Vec<(Puzzle, serde_json::Value)> {
    let (text, facts) =
        (shared(&format!("variants/{name}.sudoku")), shared(&format!("variants/{name}.jsonl")));
    let read = |(paragraph, facts): (&str, &str)| {
        let (_title, rest) = paragraph.trim().split_once('\n').unwrap();
        let (rules, digits) = rest.rsplit_once('\n').unwrap();
        (puzzle(rules, digits), serde_json::from_str(facts).unwrap())
    };
    text.split("\n\n").zip(facts.lines()).map(read).collect()
}
