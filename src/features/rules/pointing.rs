//! From a place in the text to a rule, and back.

use crate::sudoku::Cell;
use crate::sudoku::rules::{REGIONS, Rule};
use crate::syntax::steps::CellName;
use crate::syntax::{Block, Body, CAGES, RuleSource, RuleStatement, Script, Span, WrittenRules};

/// The rule under a cursor.
pub struct Pointed {
    /// Among all the rules of its grid.
    pub index: usize,
    /// The text that stands for it there.
    pub span: Span,
    /// In a jigsaw's map, those of the region under the cursor.
    pub cells: Vec<Cell>,
}

/// `offset` is in the block.
pub fn pointed_at(block: &Block, offset: usize) -> Option<Pointed> {
    let (written, body, text) = (block.written_rules(0)?, block.body(0)?, &*block.text);
    let (position, statement) = statement_at(written, offset)?;
    let symbol = symbol_at(written, text, statement, offset);
    let is_here = |source: &RuleSource| match *source {
        RuleSource::Statement(index) => index == position,
        RuleSource::Regions => statement.is(REGIONS.keyword(), text),
        RuleSource::Lettered { letter, sum } => {
            sum.is_some_and(|sum| sum.touches(offset))
                || (statement.is(CAGES, text)
                    && symbol.is_some_and(|(_, symbol, _)| symbol == letter))
        }
    };
    let own = written.sources.iter().position(is_here)?;
    let (rules, scene) = (body.puzzle.rules(), body.puzzle.scene());
    let index = rules.list().iter().position(|rule| *rule == written.rules.list()[own])?;
    let (span, cells) = match (written.sources[own], symbol) {
        (RuleSource::Regions, Some((place, _, span))) => {
            (span, scene.cells_of(scene.section_of(body.shape().cell(place))))
        }
        (RuleSource::Lettered { .. }, Some((_, _, span))) => (span, rules.cells_of(index)),
        (RuleSource::Lettered { sum: Some(sum), .. }, None) => (sum, rules.cells_of(index)),
        _ => (statement.span(), rules.cells_of(index)),
    };
    Some(Pointed { index, span, cells })
}

/// The cells that the statement under a cursor names, even if it is no rule yet.
pub fn named_at(block: &Block, body: &Body, offset: usize) -> Option<Vec<Cell>> {
    let (_, statement) = statement_at(block.written_rules(0)?, offset)?;
    let cell = |name| body.shape().cells().find(|&cell| CellName::parse(name) == Some(cell.into()));
    let cells_of = |word: &Span| {
        let word = word.of(&block.text);
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        cell(first)?.run_to(cell(last)?)
    };
    Some(statement.words.iter().filter_map(cells_of).flatten().collect())
}

/// Where a rule of the block's grid is written, or else the line that it is inherited through.
pub fn origin(block: &Block, rule: &Rule) -> Option<Span> {
    let own = block
        .written_rules(0)
        .and_then(|written| Some(written.span_of(written.source_of(rule)?, &block.text)));
    let head = block.head();
    own.or(head.givens.as_ref().map(|givens| givens.span))
        .or(head.recipe.as_ref().map(Script::span))
}

/// The `@` before a statement counts too.
fn statement_at(written: &WrittenRules, offset: usize) -> Option<(usize, &RuleStatement)> {
    let is_here = |span: Span| span.touches(offset) || span.start() == offset + "@".len();
    written.statements.iter().enumerate().find(|(_, statement)| is_here(statement.span()))
}

/// The symbol of a map that is under a cursor, or else ends there; with its index and its span.
fn symbol_at(
    written: &WrittenRules,
    text: &str,
    statement: &RuleStatement,
    offset: usize,
) -> Option<(usize, char, Span)> {
    let keyword =
        [CAGES, REGIONS.keyword()].into_iter().find(|keyword| statement.is(keyword, text))?;
    let mut map = written.map(keyword, text).into_iter().enumerate();
    map.rfind(|(_, (_, span))| span.touches(offset))
        .map(|(index, (symbol, span))| (index, symbol, span))
}
