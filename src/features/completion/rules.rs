//! The keywords of variant rules, and the words that may follow them.

use super::{Word, WordKind};
use crate::sudoku::Shape;
use crate::sudoku::rules::{KINDS, Kind};
use crate::syntax::{Block, CAGES, NO_CAGE, SUMS};
use std::collections::BTreeSet;

/// The parts of a usage that stand for cells.
const CELL_PARTS: [&str; 4] = ["CELLS", "CIRCLE", "A", "B"];

pub(super) fn keywords() -> impl Iterator<Item = Word> {
    let maps = [
        (CAGES, "Many cages, with a letter for each cell: cages SYMBOLS".to_owned()),
        (SUMS, "The sums of the lettered cages: sums a=3 b=15".to_owned()),
    ];
    let kinds = KINDS
        .iter()
        .map(|kind| (kind.keyword(), format!("{}, {}: {}", kind.title, kind.summary, kind.usage)));
    kinds
        .chain(maps)
        .map(|(keyword, detail)| Word::new(WordKind::Keyword, keyword).with_detail(detail))
}

/// What can stand for `typed`, after the `earlier` words of a rule.
pub(super) fn arguments(kind: &Kind, earlier: &[&str], typed: &str, shape: Shape) -> Vec<Word> {
    let parts: Vec<&str> = kind.usage.split(' ').skip(1).collect();
    let next = parts.get(earlier.len()).map(|part| part.trim_matches(['[', ']']));
    if let Some(choices) = next.filter(|part| part.contains('|')) {
        return choices.split('|').map(|choice| Word::new(WordKind::Keyword, choice)).collect();
    }
    // An editor would match a sum such as 15 with r1c5, and take that on Enter.
    if !parts.iter().any(|part| CELL_PARTS.contains(part)) || !typed.starts_with(['r', 'R']) {
        return Vec::new();
    }
    let start = typed.split_once('-').map_or(String::new(), |(first, _)| format!("{first}-"));
    let names = shape.cells().map(|cell| format!("{start}{cell}"));
    names
        .filter(|name| !earlier.contains(&name.as_str()))
        .map(|name| Word::new(WordKind::Value, name))
        .collect()
}

/// `a=` for each cage of the block's map that has no sum yet.
pub(super) fn missing_sums(block: &Block) -> Vec<Word> {
    let Some(written) = block.written_rules(0) else { return Vec::new() };
    let mut letters: BTreeSet<char> =
        written.map(CAGES, &block.text).into_iter().map(|(letter, _)| letter).collect();
    let words = written.statements_of(SUMS, &block.text).flat_map(|statement| &statement.words);
    let summed = words.filter_map(|word| word.of(&block.text).split_once('=')?.0.chars().next());
    for letter in summed.chain([NO_CAGE]) {
        letters.remove(&letter);
    }
    letters.into_iter().map(|letter| Word::new(WordKind::Value, format!("{letter}="))).collect()
}
