//! Keywords and their arguments, as the table of steps has them.

use super::{Word, WordKind, references, rules};
use crate::analysis::{DocumentId, Entry, Workspace};
use crate::sudoku::rules::Kind;
use crate::sudoku::{Cell, Digit, SIZES, Shape};
use crate::syntax::steps::grammar::{Keyword, Numbered, Part, STEPS};
use crate::syntax::steps::split;
use crate::syntax::{Referent, SUMS, Span, Step, Symbols};

/// The words that can stand for the unfinished one at the end of some steps.
#[derive(Default)]
pub(super) struct Unfinished {
    /// In bytes.
    pub length: usize,
    pub words: Vec<Word>,
}

pub(super) fn in_directive(
    workspace: &Workspace,
    id: DocumentId,
    offset: usize,
    steps: &str,
) -> Unfinished {
    Completer::at(workspace, id, offset)
        .complete(steps, Keyword::all().map(keyword_word).chain(rules::keywords()))
}

/// For steps that are to run on the grid at an offset. An editor doesn't filter these itself.
pub fn in_prompt(workspace: &Workspace, id: DocumentId, offset: usize, steps: &str) -> Vec<Word> {
    let Unfinished { length, mut words } =
        Completer::at(workspace, id, offset).complete(steps, STEPS.iter().map(keyword_word));
    let comparable = |text: &str| text.trim_start_matches('"').to_lowercase();
    let typed = comparable(&steps[steps.len() - length..]);
    words.retain(|word| comparable(&word.label).starts_with(&typed));
    words
}

/// What the arguments on offer depend on.
struct Completer<'a> {
    workspace: &'a Workspace,
    id: DocumentId,
    offset: usize,
    shape: Shape,
    symbols: Symbols,
    open_cells: Vec<Cell>,
}

impl<'a> Completer<'a> {
    fn at(workspace: &'a Workspace, id: DocumentId, offset: usize) -> Self {
        let entry = workspace.entry_at(id, offset);
        let body = entry.as_ref().and_then(Entry::body);
        let (shape, symbols) = match body {
            Some(body) => (body.shape(), body.symbols.clone()),
            None => (Shape::CLASSIC, Symbols::DIGITS),
        };
        let open_cells = body.iter().flat_map(|body| body.grid().empty_cells()).collect();
        Self { workspace, id, offset, shape, symbols, open_cells }
    }

    fn complete(&self, steps: &str, keywords: impl Iterator<Item = Word>) -> Unfinished {
        // A letter at the end makes the unfinished word show, even when it is empty.
        let text = format!("{steps}x");
        let statement = split(&text, Span::new(0, text.len())).pop().unwrap_or_default();
        let Some((last, finished)) = statement.split_last() else { return Unfinished::default() };
        let is_in_comment = last.end() < text.len();
        if is_in_comment {
            return Unfinished::default();
        }
        let typed = &steps[last.start()..];
        let finished: Vec<&str> = finished.iter().map(|word| word.of(&text)).collect();
        let words = match finished.split_first() {
            None => keywords.collect(),
            Some((first, _)) if first.eq_ignore_ascii_case(SUMS) => {
                let entry = self.workspace.entry_at(self.id, self.offset);
                entry.map(|entry| rules::missing_sums(&entry.block)).unwrap_or_default()
            }
            Some((first, arguments)) => match Kind::named(first.trim_start_matches('@')) {
                Some(kind) => rules::arguments(kind, arguments, typed, self.shape),
                None => {
                    let parts = Keyword::named(first).map(|keyword| keyword.parts_after(arguments));
                    let words_for = |part| self.words_for(part, arguments, typed);
                    parts.into_iter().flatten().flat_map(words_for).collect()
                }
            },
        };
        Unfinished { length: typed.len(), words }
    }

    fn words_for(&self, part: Part, earlier: &[&str], typed: &str) -> Vec<Word> {
        let (shape, symbols) = (self.shape, &self.symbols);
        let value = |label: String| Word::new(WordKind::Value, label);
        let references =
            |referent| references::words(self.workspace, self.id, self.offset, typed, referent);
        match part {
            Part::OneOf(choices) | Part::Text(choices) => {
                choices.iter().map(|&choice| Word::new(WordKind::Keyword, choice)).collect()
            }
            Part::Number(numbered) | Part::Order(numbered) => {
                let count = match numbered {
                    Numbered::Units => shape.size(),
                    Numbered::Groups(axis) => axis.group_count(shape),
                };
                let numbers = (1..=count).map(|number| number.to_string());
                numbers.filter(|number| !earlier.contains(&number.as_str())).map(value).collect()
            }
            Part::Digit => shape.digits().map(|digit| value(symbols.write(digit))).collect(),
            Part::DigitOrder => {
                let rising: Vec<Digit> = shape.digits().collect();
                let falling = rising.iter().rev().copied().collect();
                [rising, falling]
                    .map(|order| value(Step::digit_order(order, shape, symbols)))
                    .into()
            }
            Part::Size => SIZES.map(|size| value(size.to_string())).into(),
            Part::Cell | Part::Cells => {
                self.open_cells.iter().map(|cell| value(cell.to_string())).collect()
            }
            Part::Seed => Vec::new(),
            Part::Grid => references(Referent::Grid),
            Part::Map => references(Referent::Map),
        }
    }
}

fn keyword_word(keyword: &Keyword) -> Word {
    Word::new(WordKind::Keyword, keyword.name())
        .with_detail(format!("{}: {}", keyword.summary, keyword.usage))
}
