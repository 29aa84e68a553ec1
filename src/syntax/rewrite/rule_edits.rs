//! Adds a rule's lines to a block, or takes them out. Comments stay.

use crate::sudoku::rules::REGIONS;
use crate::syntax::{
    Block, CAGES, Edit, NO_CAGE, RuleSource, RuleStatement, SUMS, Span, Unwritable, WrittenRules,
};

/// Adds lines, joined by LF, below a grid's last rule, or else right above the grid.
pub fn addition(block: &Block, index: usize, lines: &str) -> Result<Edit, Unwritable> {
    if index > 0 {
        return Err(Unwritable);
    }
    let top = block.grid_lines().ok_or(Unwritable)?.start();
    let (offset, text) =
        match block.written_rules(index).and_then(|written| written.statements.last()) {
            Some(last) => (last.span().whole_lines(&block.text).end(), format!("\n{lines}")),
            None => (top, format!("{lines}\n")),
        };
    Ok(Edit::insert(offset, text.replace('\n', block.line_end())))
}

/// Gives the map with this keyword other symbols.
pub fn redrawing(written: &WrittenRules, text: &str, keyword: &str, new: &[char]) -> Vec<Edit> {
    let places = written.map(keyword, text).into_iter().zip(new);
    places
        .filter(|((old, _), new)| old != *new)
        .map(|((_, span), &new)| Edit::new(span, new))
        .collect()
}

pub fn removal(written: &WrittenRules, text: &str, source: RuleSource) -> Vec<Edit> {
    let all_of = |keyword| written.statements_of(keyword, text).map(RuleStatement::span).collect();
    match source {
        RuleSource::Statement(index) => {
            without_statements(text, vec![written.statements[index].span()])
        }
        RuleSource::Regions => without_statements(text, all_of(REGIONS.keyword())),
        RuleSource::Lettered { letter, sum } => {
            let symbols = written.map(CAGES, text).into_iter().map(|(symbol, _)| symbol);
            let map: Vec<char> =
                symbols.map(|symbol| if symbol == letter { NO_CAGE } else { symbol }).collect();
            let mut edits = redrawing(written, text, CAGES, &map);
            edits.extend(sum.into_iter().flat_map(|sum| without_sum(written, text, sum)));
            edits
        }
    }
}

fn without_sum(written: &WrittenRules, text: &str, sum: Span) -> Vec<Edit> {
    match written.statements_of(SUMS, text).find(|statement| statement.words == [sum]) {
        Some(alone) => without_statements(text, vec![alone.span()]),
        None => vec![Edit::delete(Span::new(text[..sum.start()].trim_end().len(), sum.end()))],
    }
}

/// `statements` are in order. Those that follow each other on a line go together.
fn without_statements(text: &str, mut statements: Vec<Span>) -> Vec<Edit> {
    statements.dedup_by(|later, earlier| {
        let follows = text[earlier.end()..later.start()].chars().all(is_gap);
        if follows {
            *earlier = earlier.cover(*later);
        }
        follows
    });
    statements.into_iter().map(|span| Edit::delete(with_surroundings(text, span))).collect()
}

fn is_gap(character: char) -> bool {
    matches!(character, ';' | ' ' | '\t')
}

/// A statement with the `;`, the `@` or the whole line that would be left over without it.
fn with_surroundings(text: &str, statement: Span) -> Span {
    let line = statement.whole_lines(text);
    let before = text[line.start()..statement.start()].trim_end_matches(is_gap);
    let after = text[statement.end()..line.end()].trim_start_matches(is_gap);
    let next = line.end() - after.len();
    if before.trim() != "@" {
        return Span::new(line.start() + before.len(), statement.end());
    }
    if after.starts_with('#') {
        return Span::new(line.start() + before.len() - "@".len(), next);
    }
    if !after.is_empty() {
        return Span::new(statement.start(), next + usize::from(after.starts_with('@')));
    }
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text[line.end()..].starts_with(end));
    Span::new(line.start(), line.end() + line_end.map_or(0, str::len))
}
