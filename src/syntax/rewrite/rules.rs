//! Rewrites a grid's rule lines, changing only the words that differ.
//!
//! ```text
//! @cage 15 r1c1 r1c2  # corner     transpose     @cage 15 r1c1 r2c1  # corner
//! ```

use super::rule_edits;
use crate::sudoku::rules::{REGIONS, Rule, Word};
use crate::sudoku::{ClueSymmetry, Puzzle, Shape};
use crate::syntax::render::{lines_of_rules, rule_lines, rule_word};
use crate::syntax::{
    Block, Body, CAGES, Edit, NO_CAGE, RuleSource, RuleStatement, Span, Symbols, Unwritable,
    WrittenRules, apply_edits,
};

/// The edits that give a grid of the block the rules of a puzzle. Those that it inherits have no
/// lines here. `symbols` are those in which the grid will be written.
pub fn edits(
    block: &Block,
    index: usize,
    new: &Puzzle,
    symbols: &Symbols,
) -> Result<Vec<Edit>, Unwritable> {
    let Some(old) = block.body(index) else { return Ok(Vec::new()) };
    let none = WrittenRules::default();
    let written = block.written_rules(index).unwrap_or(&none);
    let rules = written.following(old.puzzle.rules(), new.rules()).ok_or(Unwritable)?;
    let (kept, gained) = rules.split_at(written.sources.len());
    let mut edits = Writer { text: &block.text, old, written, symbols }.edits(kept);
    if index == 0 {
        edits.extend(symmetry_edit(block, new.symmetry()));
    }
    if !gained.is_empty() {
        let lines = gained.iter().map(|rule| rule_lines(rule, new.shape(), symbols));
        edits.push(rule_edits::addition(block, index, &Vec::from_iter(lines).join("\n"))?);
    }
    Ok(edits)
}

/// A step may turn one mirror into the other. None takes a symmetry away.
fn symmetry_edit(block: &Block, new: ClueSymmetry) -> Option<Edit> {
    let (old, span) = block.head().symmetry?;
    (new != old && new != ClueSymmetry::None)
        .then(|| Edit::new(span, format!("symmetry {}", new.name())))
}

/// All the rules of a puzzle that a grid of the block has become, for writing it somewhere else.
/// The grid's own keep their form. Each line ends with LF.
pub fn all_lines(block: &Block, index: usize, new: &Puzzle, symbols: &Symbols) -> String {
    let (mut own_lines, mut kept) = (String::new(), Vec::new());
    if let (Some(old), Some(written)) = (block.body(index), block.written_rules(index))
        && let Some(rules) = written.following(old.puzzle.rules(), new.rules())
    {
        kept = rules[..written.sources.len()].to_vec();
        let mut edits = Writer { text: &block.text, old, written, symbols }.edits(&kept);
        Edit::sort(&mut edits);
        for span in written.statements.iter().map(RuleStatement::span) {
            let own = edits.extract_if(.., |edit| edit.span.start() <= span.end());
            let own: Vec<Edit> = own.map(|edit| edit.within(span.start())).collect();
            own_lines +=
                &format!("@{}\n", apply_edits(span.of(&block.text), &own).trim_start_matches('@'));
        }
    }
    let others = new.rules().list().iter().filter(|rule| !kept.contains(rule));
    lines_of_rules(others, new.shape(), symbols) + &own_lines
}

struct Writer<'a> {
    text: &'a str,
    old: &'a Body,
    written: &'a WrittenRules,
    symbols: &'a Symbols,
}

impl Writer<'_> {
    /// Takes what each written rule is to become.
    fn edits(&self, rules: &[&Rule]) -> Vec<Edit> {
        let (shape, mut edits) = (self.old.shape(), Vec::new());
        let (mut cages, mut moves_cages) = (vec![NO_CAGE; shape.cell_count()], false);
        for ((old, new), source) in
            self.written.rules.list().iter().zip(rules).zip(&self.written.sources)
        {
            match (*source, new.words()) {
                (RuleSource::Statement(index), _) => {
                    edits.extend(self.reword(&self.written.statements[index], old, new, shape));
                }
                (RuleSource::Regions, [Word::Map(map)]) => edits.extend(rule_edits::redrawing(
                    self.written,
                    self.text,
                    REGIONS.keyword(),
                    map,
                )),
                (RuleSource::Regions, _) => {}
                (RuleSource::Lettered { letter, .. }, _) => {
                    moves_cages |= old != *new;
                    for cell in new.named_cells() {
                        cages[shape.index(cell)] = letter;
                    }
                }
            }
        }
        if moves_cages {
            edits.extend(rule_edits::redrawing(self.written, self.text, CAGES, &cages));
        }
        edits
    }

    fn reword(&self, statement: &RuleStatement, old: &Rule, new: &Rule, shape: Shape) -> Vec<Edit> {
        let write = |word| rule_word(word, shape, self.symbols);
        if new.words().len() != statement.words.len() {
            let words = new.words().iter().map(|word| format!(" {}", write(word)));
            let span = Span::new(statement.keyword.end(), statement.span().end());
            return vec![Edit::new(span, String::from_iter(words))];
        }
        let mut edits = Vec::new();
        for ((&span, was), word) in statement.words.iter().zip(old.words()).zip(new.words()) {
            let has_new_symbols =
                matches!(word, Word::Digits(_)) && *self.symbols != self.old.symbols;
            if was != word || has_new_symbols {
                edits.extend(Edit::minimal(self.text, span, &write(word)));
            }
        }
        edits
    }
}
