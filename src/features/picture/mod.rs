//! A grid as a picture, for the boards of the editors. docs/protocol.md has the format.

mod text;

use super::phrases;
use crate::sudoku::faults::Fault;
use crate::sudoku::rules::drawing::{Illustration, Plan};
use crate::sudoku::rules::motif::Ink;
use crate::sudoku::rules::{self, Breach};
use crate::sudoku::setting::{Census, Count};
use crate::sudoku::techniques::{Deduction, Technique};
use crate::sudoku::{Cell, Digit, DigitSet, Marks, Puzzle};
use crate::syntax::Symbols;
use crate::syntax::render::{self, lattice};
use serde::Serialize;
use text::Text;

/// In characters.
const WIDEST_TEXT: usize = 240;
const EMPTY_CELL: &str = "·";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    caption: String,
    section_height: usize,
    section_width: usize,
    cells: Vec<PictureCell>,

    #[serde(flatten)]
    narrow: Text,
    /// The same with marks or candidates in the empty cells, unless no screen is that wide.
    wide: Option<Text>,
    placement: Option<PicturePlacement>,
    links: Vec<Link<String>>,
    /// The shapes of variant rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    illustration: Option<Illustration>,
    /// What the inks and characters of the texts stand for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    legend: Vec<lattice::Key>,
}

#[derive(Serialize)]
struct PictureCell {
    symbol: String,
    candidates: Vec<String>,
    marks: Vec<String>,
    removed: Vec<String>,
    entered: bool,
    wrong: bool,
    mark: Option<Role>,
    /// Its colour in the texts, for a rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    ink: Option<Ink>,
    /// For an empty cell of a grid with several solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    prospects: Option<Prospects>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Prospects {
    /// For each of the cell's candidates: the solutions that it leaves.
    counts: Vec<String>,
    /// The candidates that leave one.
    finishing: Vec<String>,
    /// Whether it has the same digit in every solution.
    is_fixed: bool,
}

/// The digit that a step places. A hint shows it before it is in the grid.
#[derive(Serialize)]
struct PicturePlacement {
    cell: usize,
    symbol: String,
}

/// One step of a chain. Its `Symbol` is a digit at first, and in a picture the file's text for that.
#[derive(Serialize)]
pub struct Link<Symbol> {
    from: LinkEnd<Symbol>,
    to: LinkEnd<Symbol>,
    strong: bool,
}

/// A candidate in one cell, or in a group of cells.
#[derive(Serialize)]
struct LinkEnd<Symbol> {
    cells: Vec<usize>,
    symbol: Symbol,
}

impl Link<Digit> {
    fn written(self, symbols: &Symbols) -> Link<String> {
        let [from, to] = [self.from, self.to]
            .map(|end| LinkEnd { cells: end.cells, symbol: symbols.write(end.symbol) });
        Link { from, to, strong: self.strong }
    }
}

/// What a cell is to a step.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Target,
    Pattern,
    Area,
}

/// What a hint or a step of an explanation points at.
#[derive(Default)]
pub struct Emphasis {
    /// Where to look.
    pub area: Vec<Cell>,
    /// The cells that the argument rests on.
    pub pattern: Vec<Cell>,
    /// The cells that it changes.
    pub targets: Vec<Cell>,
    pub removals: Vec<(Cell, Digit)>,
    pub placement: Option<(Cell, Digit)>,
    /// A chain's links, in order.
    pub links: Vec<Link<Digit>>,
}

impl Emphasis {
    pub fn of(deduction: &Deduction, scene: &rules::Scene) -> Self {
        let shape = scene.shape;
        let changes = deduction.placement.iter().chain(&deduction.removals);
        let mut targets: Vec<Cell> = changes.map(|&(cell, _)| cell).collect();
        targets.sort();
        targets.dedup();
        let names_unit =
            matches!(deduction.technique, Technique::LastCell | Technique::HiddenSingle);
        let links = deduction.links.iter().map(|link| {
            let [from, to] = [&link.from, &link.to].map(|end| LinkEnd {
                cells: end.cells.iter().map(|&cell| shape.index(cell)).collect(),
                symbol: end.digit,
            });
            Link { from, to, strong: link.strong }
        });
        Self {
            area: if names_unit { scene.cells_of(deduction.area) } else { Vec::new() },
            pattern: deduction.pattern.clone(),
            targets,
            removals: deduction.removals.clone(),
            placement: deduction.placement,
            links: links.collect(),
        }
    }

    fn role_of(&self, cell: Cell) -> Option<Role> {
        let roles = [
            (Role::Target, &self.targets),
            (Role::Pattern, &self.pattern),
            (Role::Area, &self.area),
        ];
        roles.into_iter().find(|(_, cells)| cells.contains(&cell)).map(|(role, _)| role)
    }
}

/// What a picture is to show.
pub struct Scene<'a> {
    pub caption: String,
    pub puzzle: &'a Puzzle,
    pub symbols: &'a Symbols,
    /// Digits that aren't in these are the user's or the player's.
    pub givens: Option<&'a Puzzle>,
    pub emphasis: Emphasis,
    /// Candidates that earlier deductions have removed.
    pub eliminated: &'a [(Cell, Digit)],
    /// Cells that a warning marks, besides those of conflicts and dead ends.
    pub blamed: Vec<Cell>,
    /// If there is one, the true candidates are shown in place of those that fit.
    pub census: Option<&'a Census>,
}

impl<'a> Scene<'a> {
    pub fn new(caption: String, puzzle: &'a Puzzle, symbols: &'a Symbols) -> Self {
        Self {
            caption,
            puzzle,
            symbols,
            givens: None,
            emphasis: Emphasis::default(),
            eliminated: &[],
            blamed: Vec::new(),
            census: None,
        }
    }

    pub fn picture(mut self) -> Picture {
        self.blame_faults();
        let (shape, candidates) = (
            self.puzzle.shape(),
            self.census.map_or_else(|| self.puzzle.candidates(), Census::candidates),
        );
        let (rules, symbol) = (self.puzzle.rules(), |digit| self.symbols.write(digit));
        let plan = Plan::new(rules, shape, &symbol);
        let inked = shape.cells().zip(lattice::cell_inks(&plan));
        let cells: Vec<PictureCell> =
            inked.map(|(cell, ink)| self.cell(cell, &candidates, ink)).collect();
        let text = |cell: &PictureCell| {
            if cell.symbol.is_empty() { EMPTY_CELL.into() } else { cell.symbol.clone() }
        };
        let texts = render::of_one_width(&cells.iter().map(text).collect::<Vec<_>>());
        Picture {
            section_height: shape.height(),
            section_width: shape.width(),
            cells,
            narrow: Text::new(&texts, self.puzzle, &plan, self.symbols),
            wide: self.wide_text(&candidates, &plan),
            illustration: (!rules.is_classic()).then(|| Illustration::new(&plan, &symbol)),
            legend: lattice::legend(&plan),
            placement: self.emphasis.placement.map(|(cell, digit)| PicturePlacement {
                cell: shape.index(cell),
                symbol: self.symbols.write(digit),
            }),
            links: self.emphasis.links.into_iter().map(|link| link.written(self.symbols)).collect(),
            caption: self.caption,
        }
    }

    /// Notes are shown as they are, until a step needs the candidates.
    fn wide_text(&self, candidates: &Marks, plan: &Plan) -> Option<Text> {
        let (shape, marks) = (self.puzzle.shape(), self.puzzle.marks());
        let shown =
            if marks.is_empty() || !self.emphasis.pattern.is_empty() { candidates } else { marks };
        let separator = if matches!(self.symbols, Symbols::Numbers { .. }) { "," } else { "" };
        let text = |cell: Cell| {
            let digits = shown.at(cell) - digits_at(cell, self.eliminated);
            match self.puzzle.grid().get(cell) {
                Some(digit) => self.symbols.write(digit),
                None if digits.is_empty() => EMPTY_CELL.into(),
                None => self.symbols.list(digits, separator),
            }
        };
        let texts = render::in_columns(shape, &shape.cells().map(text).collect::<Vec<_>>());
        let wide = Text::new(&texts, self.puzzle, plan, self.symbols);
        (wide.width() <= WIDEST_TEXT).then_some(wide)
    }

    fn blame_faults(&mut self) {
        for fault in self.puzzle.faults() {
            match fault {
                Fault::Conflict { mut cells, .. } | Fault::Broken(Breach { mut cells, .. }) => {
                    cells.retain(|&cell| !self.has_given(cell));
                    self.blamed.extend(cells);
                }
                Fault::NoCandidate(cell) => self.blamed.push(cell),
                Fault::NoPlace { .. } => {}
            }
        }
    }

    fn has_given(&self, cell: Cell) -> bool {
        let given = self.givens.and_then(|givens| givens.grid().get(cell));
        given.is_some() && given == self.puzzle.grid().get(cell)
    }

    fn cell(&self, cell: Cell, candidates: &Marks, ink: Option<Ink>) -> PictureCell {
        let digit = self.puzzle.grid().get(cell);
        let candidates = candidates.at(cell) - digits_at(cell, self.eliminated);
        let written =
            |digits: DigitSet| digits.iter().map(|digit| self.symbols.write(digit)).collect();
        let prospects = |census: &Census| {
            let left = |digit| census.left_by(cell, digit);
            Prospects {
                counts: candidates.iter().map(|digit| phrases::number(left(digit))).collect(),
                finishing: written(candidates.iter().filter(|&d| left(d) == Count::ONE).collect()),
                is_fixed: census.fixed_at(cell).is_some(),
            }
        };
        PictureCell {
            prospects: if digit.is_none() { self.census.map(prospects) } else { None },
            symbol: digit.map(|digit| self.symbols.write(digit)).unwrap_or_default(),
            candidates: written(candidates),
            marks: written(self.puzzle.marks().at(cell) - digits_at(cell, self.eliminated)),
            removed: written(digits_at(cell, &self.emphasis.removals)),
            entered: self.givens.is_some() && digit.is_some() && !self.has_given(cell),
            wrong: self.blamed.contains(&cell),
            mark: self.emphasis.role_of(cell),
            ink,
        }
    }
}

fn digits_at(cell: Cell, candidates: &[(Cell, Digit)]) -> DigitSet {
    candidates.iter().filter(|&&(at, _)| at == cell).map(|&(_, digit)| digit).collect()
}
