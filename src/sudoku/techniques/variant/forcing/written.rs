//! A failed supposition as a deduction: numbered lines that each name the lines and the rules that
//! they follow from.

use super::case::{Case, Line, Step};
use super::trail::{Candidate, Cause, EventId};
use crate::sudoku::Cell;
use crate::sudoku::techniques::bits::{CellSet, Mask, count};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::techniques::variant::Position;
use crate::sudoku::techniques::variant::equation::Equation;
use crate::sudoku::techniques::variant::facts::{FactId, Origin};
use crate::sudoku::techniques::wording::{Wording, all_clauses, all_of, one_of};
use crate::sudoku::techniques::{ChainLink, Deduction, Statement, Technique};
use std::sync::Arc;

/// Text that waits for the file's symbols.
type Phrase = Arc<dyn Fn(&Wording) -> String + Send + Sync>;

fn phrase(write: impl Fn(&Wording) -> String + Send + Sync + 'static) -> Phrase {
    Arc::new(write)
}

pub fn deduction<const W: usize>(case: &Case, position: &Position<W>) -> Option<Deduction> {
    let mut writer = Writer { position, lines: Vec::new(), numbers: Vec::new() };
    writer.add_case(case, 0);
    let (supposed, failure) = (writer.is(case.supposed), writer.statement(case.lines().last()?));

    let is_nested = case.nested().next().is_some();
    let technique =
        if is_nested { Technique::NestedContradiction } else { Technique::Contradiction };
    let Candidate { cell, digit } = case.supposed;
    let mut draft = position
        .draft(technique, CellSet::of(cell))
        .marking([cell])
        .marking(case.lines().flat_map(|line| &line.goals).map(|goal| goal.cell))
        .removing(CellSet::of(cell), 1 << digit);
    // Those of a nested chain would be a tangle.
    if !is_nested {
        draft = draft.with_links(links(case, position));
    }
    let lines = writer.lines;
    Some(
        given_all_read(draft, case, position)
            .with_lines(move |say| lines.iter().map(|line| line(say)).collect())
            .because(move |say| format!("If {}, then {}", supposed(say), failure(say))),
    )
}

fn given_all_read<'a, const W: usize>(
    mut draft: Draft<'a, W>,
    case: &Case,
    position: &Position<W>,
) -> Draft<'a, W> {
    for reading in case.lines().map(|line| line.cause.reading(position.model)) {
        draft = draft.given_places_among(reading.cells, reading.digits);
    }
    case.nested().fold(draft, |draft, inner| given_all_read(draft, inner, position))
}

/// From each digit that is placed to those that follow from it.
fn links<const W: usize>(case: &Case, position: &Position<W>) -> Vec<ChainLink> {
    let statement =
        |Candidate { cell, digit }| Statement::new(position.board.geometry, [cell], digit);
    let mut placed = vec![(case.event, case.supposed)];
    let mut links = Vec::new();
    for line in case.lines() {
        let (Cause::LastCandidate(single) | Cause::LastPlace(_, single)) = line.cause else {
            continue;
        };
        let reading = line.cause.reading(position.model);
        for &(_, from) in placed.iter().filter(|(event, _)| line.premises.events.contains(event)) {
            // It rules out the single's rivals that are the same digit in a peer, or in its cell.
            let seen = position.board.geometry.peers(from.cell) & reading.cells;
            let rivals = seen.into_iter().map(|cell| Candidate { cell, digit: from.digit });
            let in_its_cell = reading
                .cells
                .contains(from.cell)
                .then_some(Candidate { cell: from.cell, ..single });
            for rival in rivals.chain(in_its_cell) {
                if position.board.candidates(rival.cell) & reading.digits & 1 << rival.digit != 0 {
                    links.push(ChainLink {
                        from: statement(from),
                        to: statement(rival),
                        strong: false,
                    });
                    links.push(ChainLink {
                        from: statement(rival),
                        to: statement(single),
                        strong: true,
                    });
                }
            }
        }
        placed.push((line.event, single));
    }
    links
}

/// What a fact shows of a cell.
#[derive(Clone, Copy, PartialEq)]
enum Says {
    Is(Mask),
    IsNot(Mask),
}

impl Says {
    fn of(self, cells: &[Cell], say: &Wording) -> String {
        let (verb, digits) = match (self, cells.len()) {
            (Self::Is(digits), 1) => ("is", digits),
            (Self::Is(digits), _) => ("are", digits),
            (Self::IsNot(digits), 1) => ("isn't", digits),
            (Self::IsNot(digits), _) => ("aren't", digits),
        };
        format!("{} {verb} {}", all_of(cells), say.range(digits))
    }
}

struct Writer<'a, const W: usize> {
    position: &'a Position<'a, W>,
    lines: Vec<Phrase>,
    /// The line of each event that holds in the case being written.
    numbers: Vec<(EventId, usize)>,
}

impl<const W: usize> Writer<'_, W> {
    fn add_case(&mut self, case: &Case, nesting: usize) {
        let (outer_events, supposed) = (self.numbers.len(), self.is(case.supposed));
        let also = if nesting > 0 { " also" } else { "" };
        self.add_line(
            case.event,
            nesting,
            phrase(move |say| format!("Suppose{also} that {}", supposed(say))),
        );
        for (index, step) in case.steps.iter().enumerate() {
            let line = match step {
                Step::Line(line) => line,
                Step::Nested(inner) => {
                    self.add_case(inner, nesting + 1);
                    continue;
                }
            };
            let (grounds, statement) = (self.grounds(line), self.statement(line));
            let is_last = index + 1 == case.steps.len();
            let denial = is_last.then(|| self.is_not(case.supposed.cell, 1 << case.supposed.digit));
            let given = self.what_breaks(line);
            let text = phrase(move |say| match &denial {
                Some(denial) => {
                    format!("By {grounds}, {}{}, so {}", statement(say), given(say), denial(say))
                }
                None => format!("By {grounds}, {}", statement(say)),
            });
            self.add_line(line.event, nesting, text);
        }
        self.numbers.truncate(outer_events);
        self.numbers.push((case.event, self.lines.len()));
    }

    fn add_line(&mut self, event: EventId, nesting: usize, text: Phrase) {
        let (number, indent) = (self.lines.len() + 1, "  ".repeat(nesting));
        self.lines.push(phrase(move |say| format!("{indent}({number}) {}.", text(say))));
        self.numbers.push((event, number));
    }

    /// "(1), (3) and the cage at r1c1"
    fn grounds(&self, line: &Line) -> String {
        let model = self.position.model;
        let cited = self.numbers.iter().filter(|(event, _)| line.premises.events.contains(event));
        let mut grounds: Vec<String> = cited.map(|(_, number)| format!("({number})")).collect();
        let victims = line.goals.iter().map(|goal| goal.cell).collect();
        let sight = model.rules_between(victims, line.premises.places.iter().copied().collect());
        let mut names: Vec<String> =
            line.premises.rules.iter().chain(&sight).map(|&rule| model.rule(rule).name()).collect();
        match line.cause {
            Cause::Fact(fact) => names.push(self.name_of(fact)),
            // The statement names it.
            Cause::Broken(fact) | Cause::HeldByFact(fact, _) => {
                names.retain(|name| *name != self.name_of(fact))
            }
            _ => {}
        }
        for name in names {
            if !grounds.contains(&name) {
                grounds.push(name);
            }
        }
        if grounds.is_empty() { "the candidates".into() } else { all_of(grounds) }
    }

    fn statement(&self, line: &Line) -> Phrase {
        let model = self.position.model;
        let followed_by = |start: Phrase, end: String| phrase(move |say| start(say) + &end);
        match line.cause {
            Cause::Supposition(candidate) => self.is(candidate),
            Cause::Refuted(Candidate { cell, digit }) => self.is_not(cell, 1 << digit),
            Cause::LastCandidate(last) => followed_by(self.is(last), ", its last candidate".into()),
            Cause::LastPlace(house, last) => {
                let house = &model.houses[house].name;
                followed_by(self.is(last), format!(", the last place for it in {house}"))
            }
            Cause::Fact(_) => self.goals(line),
            Cause::HeldByHouse(house, digit) => {
                self.held(model.houses[house].name.clone(), digit, line)
            }
            Cause::HeldByFact(fact, digit) => self.held(self.name_of(fact), digit, line),
            Cause::NoCandidate(cell) => {
                let cell = model.geometry.cell(cell);
                phrase(move |_| format!("{cell} has no candidate left"))
            }
            Cause::NoPlace(house, digit) => {
                let house = model.houses[house].name.clone();
                phrase(move |say| format!("{house} has no place for {}", say.digit(digit)))
            }
            Cause::Broken(fact) => {
                let name = self.name_of(fact);
                phrase(move |_| format!("{name} can't be met"))
            }
        }
    }

    /// "r1c1 and r1c2 are 1 or 2, and r1c3 isn't 5": whichever is shorter for each cell.
    fn goals(&self, line: &Line) -> Phrase {
        let mut clauses: Vec<(Vec<Cell>, Says)> = Vec::new();
        for goal in &line.goals {
            let narrowed = line.premises.narrowed.iter().find(|&&(cell, _)| cell == goal.cell);
            let before = narrowed.map_or(self.position.digits[goal.cell], |&(_, left)| left);
            let (left, lost) = (before & !goal.gone, before & goal.gone);
            // To offer a digit that an earlier line has ruled out would confuse.
            let is_up_to_date = left & !goal.had == 0;
            let says = if is_up_to_date && count(left) <= count(lost) {
                Says::Is(left)
            } else {
                Says::IsNot(lost)
            };
            let cell = self.position.board.geometry.cell(goal.cell);
            match clauses.iter_mut().find(|(_, same)| *same == says) {
                Some((cells, _)) => cells.push(cell),
                None => clauses.push((vec![cell], says)),
            }
        }
        phrase(move |say| all_clauses(clauses.iter().map(|(cells, says)| says.of(cells, say))))
    }

    /// " with r1c1 in {3,4} and r1c2 as 5", if the line says that a fact can't hold.
    fn what_breaks(&self, line: &Line) -> Phrase {
        let (shape, narrowed) = (self.position.grid.shape(), line.premises.narrowed.clone());
        if !matches!(line.cause, Cause::Broken(_)) || narrowed.is_empty() {
            return phrase(|_| String::new());
        }
        phrase(move |say| {
            let clause = |&(cell, left): &_| match count(left) {
                1 => format!("{} as {}", shape.cell(cell), say.one_digit(left)),
                _ => format!("{} in {}", shape.cell(cell), say.set(left)),
            };
            format!(" with {}", all_of(narrowed.iter().map(clause)))
        })
    }

    fn held(&self, holder: String, digit: DigitId, line: &Line) -> Phrase {
        let geometry = self.position.board.geometry;
        let places = one_of(geometry.cells(line.premises.places.iter().copied()));
        let victims = all_of(geometry.cells(line.goals.iter().map(|goal| goal.cell)));
        phrase(move |say| {
            format!(
                "{holder} needs {} in {places}, which rules it out of {victims}",
                say.digit(digit)
            )
        })
    }

    /// "the cage at r1c1", or "the sum of row 1 (r1c1 + r1c9 = 7)". An equation is spelled out
    /// wherever the name alone doesn't tell which it is.
    fn name_of(&self, id: FactId) -> String {
        let model = self.position.model;
        let fact = &model.facts[id];
        match (&fact.origin, Equation::of(fact, self.position)) {
            (Origin::InniesAndOuties(derivation), Some(equation)) => {
                format!("the sum of {} ({})", derivation.area, equation.write())
            }
            (Origin::InniesAndOuties(derivation), None) => derivation.area.clone(),
            (&Origin::Rule(rule), _) => model.rule(rule).name(),
        }
    }

    fn is(&self, Candidate { cell, digit }: Candidate) -> Phrase {
        let cell = self.position.board.geometry.cell(cell);
        phrase(move |say| format!("{cell} is {}", say.digit(digit)))
    }

    fn is_not(&self, cell: CellId, digits: Mask) -> Phrase {
        let cell = self.position.board.geometry.cell(cell);
        phrase(move |say| format!("{cell} isn't {}", say.one_digit(digits)))
    }
}
