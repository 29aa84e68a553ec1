//! The one check before anything is written: the new text must have every word that stood outside
//! the cells, and read as the grids that it is meant to, each with its name, steps and rules.
//!
//! An [`Audit`] is told what to expect, old block by old block, and is then shown the new blocks.
//! It holds only what it hasn't seen yet, so a file of any length can stream through it.

use super::asides::{asides, words};
use super::render::rule_lines;
use super::{Block, Body, Edit, Span, Symbols, Unwritable, apply_edits, read_all};
use crate::sudoku::rules::Rule;
use crate::sudoku::{Puzzle, Shape};
use std::collections::VecDeque;

/// What the new text lacks. A `place` is whatever the caller counts in, such as lines or bytes.
#[derive(Clone, Debug, PartialEq)]
pub enum Loss {
    Word {
        word: Box<str>,
        place: usize,
    },
    Grid {
        place: usize,
    },
    /// A grid has its digits, and not its pencil marks.
    Marks {
        place: usize,
    },
    /// A grid has its digits, and not its variant rules.
    Rules {
        place: usize,
    },
}

impl From<Loss> for Unwritable {
    fn from(_: Loss) -> Self {
        Self
    }
}

#[derive(Default)]
pub struct Audit {
    words: VecDeque<ExpectedWord>,
    grids: VecDeque<ExpectedGrid>,
    /// Whether some old text couldn't be read. It may come out as any grids, if it was mended.
    has_damage: bool,
    /// The place of the last grid that was found.
    reached: usize,
}

struct ExpectedWord {
    word: Box<str>,
    place: usize,
}

struct ExpectedGrid {
    puzzle: Puzzle,
    ties: Ties,
    /// What its rule lines must say; `None` if they could not be read before, and stay as words.
    rules: Option<Vec<String>>,
    /// Whether its other cells may be unreadable, as when a digit is typed beside a bad row.
    may_be_damaged: bool,
    place: usize,
}

/// What belongs to a grid, and must not pass to its neighbour.
#[derive(Default)]
struct Ties {
    name: Option<Box<str>>,
    step_count: usize,
    has_givens: bool,
    is_link: bool,
}

impl Ties {
    /// A link may gain a name from its title.
    fn are_kept_in(&self, new: &Self) -> bool {
        (self.name == new.name || (self.is_link && self.name.is_none()))
            && (self.step_count, self.has_givens) == (new.step_count, new.has_givens)
    }

    fn of(block: &Block, index: usize) -> Self {
        if index > 0 {
            return Self::default();
        }
        Self {
            name: block.name().map(Into::into),
            step_count: block.scripts().map(|script| script.steps.len()).sum(),
            has_givens: block.head().givens.is_some(),
            is_link: block.web_link().is_some(),
        }
    }
}

/// Audits the edits of a block that stands alone. `new_grid` says what each grid is changed to.
pub fn check_block<'a>(
    block: &Block,
    edits: &[Edit],
    new_grid: impl Fn(usize) -> Option<&'a Puzzle>,
) -> Result<(), Loss> {
    let mut audit = Audit::default();
    audit.expect_words(block, |word| Some(word.start()));
    audit.expect_grids(block, new_grid, |offset| offset);
    for new in read_all(&apply_edits(&block.text, edits), block.context.clone()) {
        audit.confirm(&new)?;
    }
    audit.finish()
}

impl Audit {
    /// Expects the block's words again, but for those that `place` gives none.
    pub fn expect_words(&mut self, block: &Block, place: impl Fn(Span) -> Option<usize>) {
        // In a grid that can't be read, what looks like a remark may be a cell. In HoDoKu's library
        // it is the grid's marks.
        let may_have_cells =
            is_damaged(block) || block.bodies().any(|body| body.library().is_some());
        let spared_lines = if may_have_cells { block.grid_lines() } else { None };
        // Rules move with their grid, and are checked with it.
        let rules = if block.intact(0).is_some() { block.written_rules(0) } else { None };
        let statements = rules.map_or(&[][..], |written| &written.statements);
        let is_of_rule = |word: Span| {
            let next =
                statements.partition_point(|statement| statement.span().end() <= word.start());
            statements.get(next).is_some_and(|statement| statement.span().overlaps(word))
        };
        // The name of a symmetry changes when its grid is turned.
        let is_symmetry = |word: Span| {
            block.head().symmetry.is_some_and(|(_, statement)| statement.end() == word.end())
        };
        for span in words_outside_cells(block).filter(|&word| !is_symmetry(word)) {
            let may_be_cell = spared_lines.is_some_and(|lines| lines.touches(span.start()));
            if !may_be_cell
                && !is_of_rule(span)
                && let Some(place) = place(span)
            {
                self.words.push_back(ExpectedWord { word: span.of(&block.text).into(), place });
            }
        }
    }

    /// Expects each grid of the block as `new_grid` gives it, or else as it is. `place` is given
    /// an offset in the block.
    pub fn expect_grids<'a>(
        &mut self,
        block: &Block,
        new_grid: impl Fn(usize) -> Option<&'a Puzzle>,
        place: impl Fn(usize) -> usize,
    ) {
        for index in 0..block.entry_count() {
            let (written, old) =
                (block.grids.get(index), block.intact(index).map(|body| &body.puzzle));
            let is_damaged = written.is_some() && old.is_none();
            let Some(puzzle) = new_grid(index).cloned().or_else(|| old.cloned()) else {
                self.has_damage |= is_damaged;
                continue;
            };
            self.grids.push_back(ExpectedGrid {
                rules: block.body(index).map(|old| rules_to_write(block, index, old, &puzzle)),
                puzzle,
                ties: Ties::of(block, index),
                may_be_damaged: is_damaged,
                place: place(written.map_or(0, |written| written.span.start())),
            });
        }
    }

    /// For a line that is a grid and nothing else.
    pub fn expect_bare_grid(&mut self, puzzle: Puzzle, place: usize) {
        let (ties, rules) = (Ties::default(), Some(Vec::new()));
        self.grids.push_back(ExpectedGrid { puzzle, ties, rules, may_be_damaged: false, place });
    }

    /// Takes over what another audit expects of the text that follows.
    pub fn append(&mut self, mut later: Self) {
        self.words.append(&mut later.words);
        self.grids.append(&mut later.grids);
        self.has_damage |= later.has_damage;
    }

    /// Takes the next block of the new text. That may have more words than the old one.
    pub fn confirm(&mut self, block: &Block) -> Result<(), Loss> {
        if !self.words.is_empty() {
            for span in words_outside_cells(block) {
                self.words.pop_front_if(|expected| *expected.word == *span.of(&block.text));
            }
        }
        (0..block.grids.len()).try_for_each(|index| self.confirm_grid(block, index))
    }

    fn confirm_grid(&mut self, block: &Block, index: usize) -> Result<(), Loss> {
        let Some(expected) = self.grids.front() else {
            return if self.has_damage { Ok(()) } else { Err(Loss::Grid { place: self.reached }) };
        };
        let (place, loss) = (expected.place, expected.loss_in(block, index));
        if loss.is_some() && self.has_damage {
            return Ok(());
        }
        // No word ever moves down past a grid.
        if let Some(missing) = self.words.pop_front_if(|word| word.place < place) {
            return Err(missing.into());
        }
        if let Some(loss) = loss {
            return Err(loss);
        }
        self.grids.pop_front();
        self.reached = place;
        Ok(())
    }

    /// At the end of the new text.
    pub fn finish(mut self) -> Result<(), Loss> {
        if let Some(missing) = self.grids.pop_front() {
            return Err(Loss::Grid { place: missing.place });
        }
        self.words.pop_front().map_or(Ok(()), |missing| Err(missing.into()))
    }
}

impl ExpectedGrid {
    /// `None` if this grid of the block is the expected one.
    fn loss_in(&self, block: &Block, index: usize) -> Option<Loss> {
        let body = if self.may_be_damaged { block.body(index) } else { block.intact(index) };
        let has_digits = body.is_some_and(|body| body.grid() == self.puzzle.grid());
        if !has_digits || !self.ties.are_kept_in(&Ties::of(block, index)) {
            return Some(Loss::Grid { place: self.place });
        }
        let read = &body?.puzzle;
        let own = block.written_rules(index).map_or(&[][..], |written| written.rules.list());
        // A link words its rules in its own way, and was read back when it was made.
        let differ = |rules: &Vec<String>| *rules != rule_texts(own, read.shape());
        if block.web_link().is_none() && self.rules.as_ref().is_some_and(differ) {
            return Some(Loss::Rules { place: self.place });
        }
        match read.marks() {
            marks if marks == self.puzzle.marks() => None,
            marks if marks.is_empty() => Some(Loss::Marks { place: self.place }),
            _ => Some(Loss::Grid { place: self.place }),
        }
    }
}

/// Those of the new puzzle that the grid doesn't inherit. If it loses one, they are the old ones.
fn rules_to_write(block: &Block, index: usize, old: &Body, new: &Puzzle) -> Vec<String> {
    if old.puzzle.rules().is_classic() {
        return rule_texts(new.rules().list(), new.shape());
    }
    let written = block.written_rules(index).cloned().unwrap_or_default();
    let following = written.following(old.puzzle.rules(), new.rules());
    let mut rules = following.unwrap_or_else(|| written.rules.list().iter().collect());
    if let Some(link) = old.web_link() {
        rules.extend(link.rules_following(old.puzzle.rules(), new.rules()));
    }
    rule_texts(rules, new.shape())
}

/// In a form in which equal rules compare equal, whether a map or a line has them.
fn rule_texts<'a>(rules: impl IntoIterator<Item = &'a Rule>, shape: Shape) -> Vec<String> {
    let mut texts =
        Vec::from_iter(rules.into_iter().map(|rule| rule_lines(rule, shape, &Symbols::NUMBERS)));
    texts.sort_unstable();
    texts
}

impl From<ExpectedWord> for Loss {
    fn from(ExpectedWord { word, place }: ExpectedWord) -> Self {
        Self::Word { word, place }
    }
}

fn is_damaged(block: &Block) -> bool {
    (0..block.grids.len()).any(|index| block.intact(index).is_none())
}

fn words_outside_cells(block: &Block) -> impl Iterator<Item = Span> {
    let lines = asides(block, Span::new(0, block.text.len()));
    lines.into_iter().flatten().flat_map(|aside| words(&block.text, aside))
}
