//! A failed supposition as a deduction: numbered lines that each name the lines they follow from.

use super::case::{Case, Exhaustion, Step};
use super::net::{Group, Meaning, Net, Node};
use crate::sudoku::UnitKind::Section;
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::bits::CellSet;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::{DigitId, Geometry};
use crate::sudoku::techniques::wording::{Wording, all_of};
use crate::sudoku::techniques::{ChainLink, Deduction, Statement, Technique};
use crate::sudoku::{Cell, Unit};

pub fn deduction<const W: usize>(case: &Case, net: &Net, board: &Board<W>) -> Deduction {
    let geometry = board.geometry;
    let mut writer = Writer { net, geometry, lines: Vec::new(), numbers: Vec::new() };
    writer.add_case(case, 0);
    let (supposed, emptied) = (writer.candidate(case.supposed), writer.place(case.emptied.group));
    // Those of a nested chain would be a tangle.
    let links = if case.is_nested() { Vec::new() } else { writer.links(case) };

    let (cell, digit) = net.cell_and_digit(case.supposed);
    let technique =
        if case.is_nested() { Technique::NestedContradiction } else { Technique::Contradiction };
    let singles = case.singles().map(|(node, _)| net.cell_and_digit(node).0);
    let mut draft = Draft::new(board, technique, geometry.unit_of(Section, cell))
        .marking(singles)
        .removing(CellSet::of(cell), 1 << digit)
        .with_links(links);
    for group in case.groups() {
        draft = match net.meaning(group) {
            Meaning::Cell(cell) => draft.given_candidates([cell]),
            Meaning::Places(unit, digit) => draft.given_places(unit, 1 << digit),
        };
    }
    let lines = writer.lines;
    draft
        .with_lines(move |say| lines.iter().zip(1..).map(|(line, at)| line.text(at, say)).collect())
        .because(move |say| format!("If {}, then {}", supposed.is(say), emptied.is_empty(say)))
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    digit: DigitId,
}

impl Candidate {
    fn is(self, say: &Wording) -> String {
        format!("{} is {}", self.cell, say.digit(self.digit))
    }
}

/// A group, as a person names it.
#[derive(Clone, Copy)]
enum Place {
    Cell(Cell),
    Unit(Unit, DigitId),
}

impl Place {
    fn is_empty(self, say: &Wording) -> String {
        match self {
            Self::Cell(cell) => format!("{cell} has no candidate left"),
            Self::Unit(unit, digit) => format!("{unit} has no place for {}", say.digit(digit)),
        }
    }
}

struct Line {
    /// How many suppositions are around its own.
    nesting: usize,
    says: Says,
    /// The numbers of the lines that it follows from.
    by: Vec<usize>,
}

enum Says {
    Suppose(Candidate),
    Single(Candidate, Place),
    Impossible(Place, Candidate),
}

impl Line {
    fn text(&self, number: usize, say: &Wording) -> String {
        let by = all_of(self.by.iter().map(|line| format!("({line})")));
        let text = match self.says {
            Says::Suppose(candidate) => {
                let also = if self.nesting > 0 { " also" } else { "" };
                format!("Suppose{also} that {}.", candidate.is(say))
            }
            Says::Single(candidate, Place::Cell(_)) => {
                format!("By {by}, {}, its last candidate.", candidate.is(say))
            }
            Says::Single(candidate, Place::Unit(unit, _)) => {
                format!("By {by}, {}, the last place for it in {unit}.", candidate.is(say))
            }
            Says::Impossible(place, Candidate { cell, digit }) => {
                format!("By {by}, {}, so {cell} isn't {}.", place.is_empty(say), say.digit(digit))
            }
        };
        format!("{}({number}) {text}", "  ".repeat(self.nesting))
    }
}

struct Writer<'a, const W: usize> {
    net: &'a Net,
    geometry: &'a Geometry<W>,
    lines: Vec<Line>,
    /// The line of each claim that holds in the case being written.
    numbers: Vec<(Claim, usize)>,
}

impl<const W: usize> Writer<'_, W> {
    fn add_case(&mut self, case: &Case, nesting: usize) {
        let (outer_claims, supposed) = (self.numbers.len(), self.candidate(case.supposed));
        self.add_line(nesting, Says::Suppose(supposed), &[]);
        self.note(Claim::truth_of(case.supposed));
        for step in &case.steps {
            match step {
                Step::Single(node, Exhaustion { group, by }) => {
                    self.add_line(
                        nesting,
                        Says::Single(self.candidate(*node), self.place(*group)),
                        by,
                    );
                    self.note(Claim::truth_of(*node));
                }
                Step::Nested(inner) => self.add_case(inner, nesting + 1),
            }
        }
        let Exhaustion { group, by } = &case.emptied;
        self.add_line(nesting, Says::Impossible(self.place(*group), supposed), by);
        self.numbers.truncate(outer_claims);
        self.note(Claim::denial_of(case.supposed));
    }

    fn add_line(&mut self, nesting: usize, says: Says, by: &[Claim]) {
        let number_of = |claim: &Claim| {
            let found = self.numbers.iter().rev().find(|(known, _)| known == claim);
            found.expect("a step comes after those that it needs").1
        };
        let mut by: Vec<usize> = by.iter().map(number_of).collect();
        by.sort_unstable();
        by.dedup();
        self.lines.push(Line { nesting, says, by });
    }

    /// Notes that the last line shows the claim.
    fn note(&mut self, claim: Claim) {
        self.numbers.push((claim, self.lines.len()));
    }

    fn candidate(&self, node: Node) -> Candidate {
        let (cell, digit) = self.net.cell_and_digit(node);
        Candidate { cell: self.geometry.cell(cell), digit }
    }

    fn place(&self, group: Group) -> Place {
        match self.net.meaning(group) {
            Meaning::Cell(cell) => Place::Cell(self.geometry.cell(cell)),
            Meaning::Places(unit, digit) => Place::Unit(self.geometry.unit(unit), digit),
        }
    }

    /// From each digit to what it rules out, and on to each single.
    fn links(&self, case: &Case) -> Vec<ChainLink> {
        let link = |from: Node, to: Node, strong: bool| {
            let [from, to] = [from, to].map(|node| {
                let (cell, digit) = self.net.cell_and_digit(node);
                Statement::new(self.geometry, [cell], digit)
            });
            ChainLink { from, to, strong }
        };
        let mut links = Vec::new();
        let singles = case.singles().map(|(node, rest)| (Some(node), rest));
        for (single, Exhaustion { group, by }) in singles.chain([(None, &case.emptied)]) {
            let gone = self.net.members(*group).iter().filter(|&&member| Some(member) != single);
            for (&member, claim) in gone.zip(by) {
                links.extend(claim.is_truth().then(|| link(claim.candidate(), member, false)));
                links.extend(single.map(|single| link(member, single, true)));
            }
        }
        links.into_iter().fold(Vec::new(), |mut distinct, link| {
            if !distinct.contains(&link) {
                distinct.push(link);
            }
            distinct
        })
    }
}
