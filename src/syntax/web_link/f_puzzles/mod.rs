//! The JSON of f-puzzles, which SudokuPad and most solvers read too.
//!
//! ```text
//! {"size": 9, "grid": [[{"value": 5, "given": true}, {}, …], …],
//!  "antiknight": true, "killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}]}
//! ```

pub mod fields;

mod clues;
mod read;
mod write;

pub use read::read;
pub use write::write;

/// The keys that are true or absent, each with its rule.
const SWITCHES: [(&str, &str); 5] = [
    ("diagonal-", "diagonal main"),
    ("diagonal+", "diagonal anti"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", "disjoint-groups"),
];

/// The words of the list `negative`, each with that of `@negative`.
const NEGATIVES: [(&str, &str); 2] = [("ratio", "black"), ("xv", "xv")];

/// A key whose clues are `{"lines": [[…], …]}`, with a rule for each line.
struct LineKey {
    key: &'static str,
    keyword: &'static str,
    /// The sites don't know these keys, which come from a user script. They show only a drawing.
    colour: Option<&'static str>,
}

const LINES: [LineKey; 6] = [
    LineKey { key: "thermometer", keyword: "thermo", colour: None },
    LineKey { key: "palindrome", keyword: "palindrome", colour: None },
    LineKey { key: "betweenline", keyword: "between", colour: None },
    LineKey { key: "renban", keyword: "renban", colour: Some("#F067F0") },
    LineKey { key: "whispers", keyword: "whisper", colour: Some("#67F067") },
    LineKey { key: "regionsumline", keyword: "region-sum", colour: Some("#2ECBFF") },
];

/// There is no key for `@greater`. It goes as a thermometer of two cells, which has this field to
/// come back as it was.
const INEQUALITY: &str = "inequality";
