//! The one table of steps and declarations. Parsing, completion and `--help` all read it.

use super::arguments::{Arguments, position_among};
use super::{CellName, Mirror, Rearrangement, Step};
use crate::sudoku::forced::FillRule;
use crate::sudoku::{Axis, ClueSymmetry, UnitKind};
use crate::syntax::{DeclarationError, Declarations, Reference};

#[derive(Debug, PartialEq)]
pub enum Statement {
    Step(Step),
    /// With exactly one of its parts set.
    Declare(Declarations),
    Givens(Reference),
    Symmetry(ClueSymmetry),
}

/// The first word of a statement.
pub struct Keyword {
    /// How the statement is written, from the keyword on.
    pub usage: &'static str,
    pub summary: &'static str,
    pub(super) forms: &'static [Form],
}

/// One way to go on after a keyword.
pub(super) struct Form {
    parts: &'static [Part],
    pub meaning: Meaning,
}

pub(super) enum Meaning {
    /// Gives `None` if a word is not the number that it should be.
    Step(fn(&Arguments) -> Option<Step>),
    Declaration(fn(&str) -> Result<Declarations, DeclarationError>),
    Givens,
    Symmetry,
}

/// What stands in one place of a form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    OneOf(&'static [&'static str]),
    Number(Numbered),
    Digit,
    Cell,
    Seed,

    Size,
    Grid,
    Map,
    /// All the remaining words: numbers in a new order.
    Order(Numbered),
    /// All the remaining words: cells.
    Cells,
    /// All the remaining words: each digit once.
    DigitOrder,
    /// All the remaining words, of which these are examples.
    Text(&'static [&'static str]),
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbered {
    /// Rows, columns or sections.
    Units,
    /// Bands or stacks.
    Groups(Axis),
}

const UNIT_KINDS: &[&str] = &["row", "column", "section"];
const UNIT: Part = Part::Number(Numbered::Units);
const BAND: Part = Part::Number(Numbered::Groups(Axis::Rows));
const STACK: Part = Part::Number(Numbered::Groups(Axis::Columns));

pub const STEPS: &[Keyword] = &[
    Keyword {
        usage: "normalize [row|column|section N [to DIGITS]]",
        summary: "Relabel so that a unit reads in order",
        forms: &[
            step(&[], |_| Some(Step::NormalizeByAppearance)),
            step(&[Part::OneOf(UNIT_KINDS), UNIT], |words| normalize(words, None)),
            step(
                &[Part::OneOf(UNIT_KINDS), UNIT, Part::OneOf(&["to"]), Part::DigitOrder],
                |words| normalize(words, Some(words.rest(3))),
            ),
        ],
    },
    Keyword {
        usage: "swap digits|rows|columns|bands|stacks A B",
        summary: "Exchange two of a kind",
        forms: &[
            step(&[Part::OneOf(&["digits"]), Part::Digit, Part::Digit], |words| {
                Some(Step::SwapDigits(words.word(1).into(), words.word(2).into()))
            }),
            step(&[Part::OneOf(&["rows"]), UNIT, UNIT], |words| swap_lines(Axis::Rows, words)),
            step(&[Part::OneOf(&["columns"]), UNIT, UNIT], |words| {
                swap_lines(Axis::Columns, words)
            }),
            step(&[Part::OneOf(&["bands"]), BAND, BAND], |words| swap_groups(Axis::Rows, words)),
            step(&[Part::OneOf(&["stacks"]), STACK, STACK], |words| {
                swap_groups(Axis::Columns, words)
            }),
        ],
    },
    Keyword {
        usage: "relabel DIGITS",
        summary: "Give 1, 2, 3, … the listed names",
        forms: &[step(&[Part::DigitOrder], |words| Some(Step::Relabel(words.rest(0))))],
    },
    Keyword {
        usage: "add REF",
        summary: "This grid plus the referenced one",
        forms: &[step(&[Part::Grid], |words| Some(Step::Add(words.reference())))],
    },
    Keyword {
        usage: "bands P Q R",
        summary: "The bands in a new order",
        forms: &[step(&[Part::Order(Numbered::Groups(Axis::Rows))], |words| {
            Some(Rearrangement::Groups(Axis::Rows, words.order()?).into())
        })],
    },
    Keyword {
        usage: "stacks P Q R",
        summary: "The stacks in a new order",
        forms: &[step(&[Part::Order(Numbered::Groups(Axis::Columns))], |words| {
            Some(Rearrangement::Groups(Axis::Columns, words.order()?).into())
        })],
    },
    Keyword {
        usage: "rows P Q R",
        summary: "The rows of one band in a new order",
        forms: &[step(&[Part::Order(Numbered::Units)], |words| {
            Some(Rearrangement::Lines(Axis::Rows, words.order()?).into())
        })],
    },
    Keyword {
        usage: "columns P Q R",
        summary: "The columns of one stack in a new order",
        forms: &[step(&[Part::Order(Numbered::Units)], |words| {
            Some(Rearrangement::Lines(Axis::Columns, words.order()?).into())
        })],
    },
    Keyword {
        usage: "transpose",
        summary: "Exchange rows and columns",
        forms: &[step(&[], |_| Some(Rearrangement::Transpose.into()))],
    },
    Keyword {
        usage: "rotate 90|180|270",
        summary: "Turn clockwise",
        forms: &[step(&[Part::OneOf(&["90", "180", "270"])], |words| {
            Some(Rearrangement::Rotate { degrees: words.number(0)? }.into())
        })],
    },
    Keyword {
        usage: "mirror left-right|top-bottom|antidiagonal",
        summary: "Reflect",
        forms: &[step(&[Part::OneOf(&Mirror::NAMES)], |words| {
            Some(Rearrangement::Mirror(words.choice(0, &Mirror::NAMES, &Mirror::ALL)?).into())
        })],
    },
    Keyword {
        usage: "fill [cells|sections|singles]",
        summary: "Fill the cells that the two rules force",
        forms: &[
            step(&[], |_| Some(Step::Fill(FillRule::BOTH))),
            step(&[Part::OneOf(&["cells"])], |_| Some(Step::Fill(&[FillRule::Cells]))),
            step(&[Part::OneOf(&["sections"])], |_| Some(Step::Fill(&[FillRule::SECTIONS]))),
            step(&[Part::OneOf(&["singles"])], |_| Some(Step::Fill(FillRule::SINGLES))),
        ],
    },
    Keyword {
        usage: "mark [true]",
        summary: "Write each empty cell's candidates, or those in a solution",
        forms: &[
            step(&[], |_| Some(Step::Mark)),
            step(&[Part::OneOf(&["true"])], |_| Some(Step::MarkTrue)),
        ],
    },
    Keyword {
        usage: "unmark",
        summary: "Remove all pencil marks",
        forms: &[step(&[], |_| Some(Step::Unmark))],
    },
    Keyword {
        usage: "eliminate DIGITS CELL…",
        summary: "Remove candidates, as in `eliminate 59 r1c3`",
        forms: &[step(&[Part::Digit, Part::Cells], |words| {
            Some(Step::Eliminate { digits: words.word(0).into(), cells: words.cells(1)? })
        })],
    },
    Keyword {
        usage: "place DIGIT CELL",
        summary: "Write a digit, as in `place 5 r1c3`",
        forms: &[step(&[Part::Digit, Part::Cell], |words| {
            Some(Step::Place { digit: words.word(0).into(), cell: CellName::parse(words.word(1))? })
        })],
    },
    Keyword {
        usage: "deduce",
        summary: "Make the easiest next deduction in the marks",
        forms: &[step(&[], |_| Some(Step::Deduce))],
    },
    Keyword {
        usage: "solve",
        summary: "The one solution",
        forms: &[step(&[], |_| Some(Step::Solve))],
    },
    Keyword {
        usage: "from REF",
        summary: "Start from another grid",
        forms: &[step(&[Part::Grid], |words| Some(Step::From(words.reference())))],
    },
    Keyword {
        usage: "map REF",
        summary: "Apply a fundamental cell map",
        forms: &[step(&[Part::Map], |words| Some(Step::Map(words.reference())))],
    },
    Keyword {
        usage: "canonical",
        summary: "The smallest equivalent grid",
        forms: &[step(&[], |_| Some(Step::Canonical))],
    },
    Keyword {
        usage: "shuffle SEED",
        summary: "A random equivalent grid",
        forms: &[step(&[Part::Seed], |words| Some(Step::Shuffle { seed: words.number(0)? }))],
    },
    Keyword {
        usage: "minimize",
        summary: "Remove clues while one solution remains",
        forms: &[step(&[], |_| Some(Step::Minimize))],
    },
];

/// Only `@` lines can hold these.
pub const DECLARATIONS: &[Keyword] = &[
    Keyword {
        usage: "size N",
        summary: "The size, where the text leaves it open",
        forms: &[Form {
            parts: &[Part::Size],
            meaning: Meaning::Declaration(Declarations::of_size),
        }],
    },
    Keyword {
        usage: "sections HEIGHTxWIDTH",
        summary: "The shape of the sections",
        forms: &[Form {
            parts: &[Part::Text(&["2x3", "3x2", "3x4", "4x3", "2x6", "6x2"])],
            meaning: Meaning::Declaration(Declarations::of_sections),
        }],
    },
    Keyword {
        usage: "symbols CHARACTERS",
        summary: "The symbols for 1, 2, 3, …",
        forms: &[Form {
            parts: &[Part::Text(&["0123456789ABCDEF", "123456789ABCDEFG"])],
            meaning: Meaning::Declaration(Declarations::of_symbols),
        }],
    },
    Keyword {
        usage: "givens REF",
        summary: "Make this grid an attempt at a puzzle",
        forms: &[Form { parts: &[Part::Grid], meaning: Meaning::Givens }],
    },
    Keyword {
        usage: "symmetry rotate-180|rotate-90|left-right|top-bottom|diagonal|none",
        summary: "The symmetry that this grid's clues should have",
        forms: &[Form { parts: &[Part::OneOf(&ClueSymmetry::NAMES)], meaning: Meaning::Symmetry }],
    },
];

const fn step(parts: &'static [Part], build: fn(&Arguments) -> Option<Step>) -> Form {
    Form { parts, meaning: Meaning::Step(build) }
}

fn normalize(words: &Arguments, to: Option<String>) -> Option<Step> {
    let kind = words.choice(0, UNIT_KINDS, &UnitKind::ALL)?;
    Some(Step::Normalize { kind, number: words.number(1)?, to })
}

fn swap_lines(axis: Axis, words: &Arguments) -> Option<Step> {
    Some(Rearrangement::SwapLines(axis, words.number(1)?, words.number(2)?).into())
}

fn swap_groups(axis: Axis, words: &Arguments) -> Option<Step> {
    Some(Rearrangement::SwapGroups(axis, words.number(1)?, words.number(2)?).into())
}

impl Keyword {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        STEPS.iter().chain(DECLARATIONS)
    }

    /// The keyword that a word is, whatever its case.
    pub fn named(word: &str) -> Option<&'static Self> {
        let first = word.bytes().next()?.to_ascii_lowercase();
        // The first test is the quicker one, and rules out nearly all.
        Self::all().find(|keyword| {
            keyword.usage.as_bytes()[0] == first && keyword.name().eq_ignore_ascii_case(word)
        })
    }

    pub fn name(&self) -> &'static str {
        self.usage.split_once(' ').map_or(self.usage, |(name, _)| name)
    }

    pub fn is_declaration(&self) -> bool {
        !self.forms.iter().any(|form| matches!(form.meaning, Meaning::Step(_)))
    }

    pub(super) fn takes_reference(&self) -> bool {
        self.forms.iter().any(|form| matches!(form.parts, [Part::Grid | Part::Map]))
    }

    /// What may follow these words after the keyword.
    pub fn parts_after(&self, words: &[&str]) -> Vec<Part> {
        let mut parts = Vec::new();
        for form in self.forms.iter().filter(|form| form.starts_with(words)) {
            match (form.parts.get(words.len()), form.parts.last()) {
                (Some(&part), _) | (None, Some(&part @ (Part::Order(_) | Part::Cells))) => {
                    parts.push(part)
                }
                (None, _) => {}
            }
        }
        parts.dedup();
        parts
    }
}

impl Form {
    /// Whether there are as many words as the form has, and the right ones where it names some.
    pub fn fits(&self, words: &[&str]) -> bool {
        let takes_more = matches!(
            self.parts.last(),
            Some(Part::Order(_) | Part::Cells | Part::DigitOrder | Part::Text(_))
        );
        let has_right_count =
            words.len() == self.parts.len() || (takes_more && words.len() > self.parts.len());
        has_right_count && self.starts_with(words)
    }

    fn starts_with(&self, words: &[&str]) -> bool {
        self.parts.iter().zip(words).all(|(part, word)| match part {
            Part::OneOf(choices) => position_among(choices, word).is_some(),
            _ => true,
        })
    }
}
