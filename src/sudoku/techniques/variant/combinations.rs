//! What a sum leaves of its cells' candidates: that of a cage or an arrow, or of innies and outies.
//!
//! A candidate goes if the other cells can't make up the rest of the sum with it. The sentence
//! gives the first of these that is short and removes something:
//!
//! 1. the combinations of digits, if the cells all differ;
//! 2. every way to fill the cells;
//! 3. for each cell, how its lost candidates would miss the sum.

use super::condition::Condition;
use super::equation::{Equation, Unknown};
use super::facts::{Fact, Origin};
use super::fillings::{Fillings, value_of};
use super::misses::Miss;
use super::phrases::capitalized;
use super::position::Narrowing;
use super::{Found, Position};
use crate::sudoku::rules::combinations;
use crate::sudoku::techniques::bits::{CellSet, Mask, count, lowest, members};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::wording::{Wording, all_of, one_of};
use crate::sudoku::techniques::{Deduction, Technique};
use crate::sudoku::work::Work;
use std::cmp::Reverse;

const MOST_COMBINATIONS_LISTED: usize = 6;
const MOST_WAYS_LISTED: usize = 4;
/// Ways are looked for only if the candidates can be chosen in no more ways than these.
const MOST_CHOICES_TRIED: usize = 10_000;

pub fn of_rules<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    let is_wanted = |fact: &Fact| matches!(fact.condition, Condition::Sum(_)) && !fact.is_derived();
    Ok(easiest(position, position.narrowings(is_wanted, work)?))
}

pub fn of_innies_and_outies<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    Ok(easiest(position, position.narrowings(Fact::is_derived, work)?))
}

fn easiest<const W: usize>(position: &Position<W>, all: Vec<Narrowing>) -> Option<Deduction> {
    let merit = |each: &Narrowing| {
        (position.open_among(&each.fact.cells).len(), Reverse(each.removal_count()))
    };
    let narrowing = all.into_iter().filter(Narrowing::removes_something).min_by_key(merit)?;
    let step = Step { position, equation: Equation::of(narrowing.fact, position)?, narrowing };
    let short = step.by_last_cell().or_else(|| step.by_combinations()).or_else(|| step.by_ways());
    Some(short.unwrap_or_else(|| step.by_each_cell()))
}

/// Words a sum up to what it asks of its open cells: "The cage at r1c1 needs 4 in r1c1 and r1c2".
pub fn demand<const W: usize>(position: &Position<W>, fact: &Fact, equation: &Equation) -> String {
    let asked = if equation.is_plain() {
        format!("{} in {}", equation.total, all_of(equation.cells()))
    } else {
        equation.write()
    };
    match (&fact.origin, equation.has_filled_cells) {
        (&Origin::Rule(rule), has_filled_cells) => {
            let still = if has_filled_cells { " still" } else { "" };
            format!("{}{still} needs {asked}", capitalized(&position.model.rule(rule).name()))
        }
        (Origin::InniesAndOuties(derivation), false) => {
            format!("{} That leaves {asked}", derivation.sentence(&position.model.rules))
        }
        (Origin::InniesAndOuties(derivation), true) => {
            format!(
                "{} With the placed digits, that leaves {asked}",
                derivation.sentence(&position.model.rules)
            )
        }
    }
}

/// The lines that go below the [`demand`].
pub fn footnotes<const W: usize>(position: &Position<W>, fact: &Fact) -> Vec<String> {
    match &fact.origin {
        Origin::Rule(_) => Vec::new(),
        Origin::InniesAndOuties(derivation) => {
            Vec::from_iter(derivation.footnote(&position.model.rules))
        }
    }
}

/// The sets of digits that can fill the open cells, lowest digits first.
/// `None` unless the cells differ and are just added, and the sets are few.
pub fn listed<const W: usize>(position: &Position<W>, equation: &Equation) -> Option<Vec<Mask>> {
    let cells: CellSet<W> = equation.unknowns.iter().map(|unknown| unknown.id).collect();
    let sees_the_rest = |cell| cells.is_within(position.board.geometry.peers(cell).with(cell));
    if !equation.is_plain() || !cells.into_iter().all(sees_the_rest) {
        return None;
    }
    let flags = &mut position.model.memo.borrow_mut().flags;
    let mut sets =
        Fillings::of(&Vec::from_iter(cells), &position.digits, flags)?.complete().to_vec();
    sets.retain(|&set| value_of(set) == equation.total);
    sets.sort_by_key(|set| Reverse(set.reverse_bits()));
    (1..=MOST_COMBINATIONS_LISTED).contains(&sets.len()).then_some(sets)
}

/// ", which is {1,4} or {2,3}", for what is [`listed`].
pub fn which_is<const W: usize>(
    position: &Position<W>,
    equation: &Equation,
    sets: Vec<Mask>,
) -> impl Fn(&Wording) -> String + use<W> {
    let all_digits = position.grid.shape().all_digits();
    let mut all = combinations(all_digits, equation.unknowns.len(), equation.total.unsigned_abs());
    let are_all = all.nth(sets.len()).is_none();
    let verb = if are_all { "is" } else { "their candidates allow only as" };
    move |say| format!(", which {verb} {}", one_of(sets.iter().map(|&set| say.set(set))))
}

struct Step<'a, const W: usize> {
    position: &'a Position<'a, W>,
    narrowing: Narrowing<'a>,
    equation: Equation,
}

impl<const W: usize> Step<'_, W> {
    fn draft(&self) -> Draft<'_, W> {
        let fact = self.narrowing.fact;
        let technique =
            if fact.is_derived() { Technique::InniesAndOuties } else { Technique::SumCombinations };
        let footnotes = footnotes(self.position, fact);
        self.position.draft_on(technique, fact).with_lines(move |_| footnotes.clone())
    }

    fn demand(&self) -> String {
        demand(self.position, self.narrowing.fact, &self.equation)
    }

    fn by_last_cell(&self) -> Option<Deduction> {
        let [Unknown { id, place, .. }] = self.equation.unknowns[..] else { return None };
        let demand = self.demand();
        Some(
            self.draft()
                .placing(id, lowest(self.narrowing.after[place]))
                .because(move |_| demand.clone()),
        )
    }

    fn by_combinations(&self) -> Option<Deduction> {
        let sets = listed(self.position, &self.equation)?;
        let unused = !sets.iter().fold(0, |used, set| used | set);
        let cells = self.position.open_among(&self.narrowing.fact.cells);
        if self.equation.unknowns.iter().all(|unknown| unknown.candidates & unused == 0) {
            return None;
        }
        let (demand, which_is) = (self.demand(), which_is(self.position, &self.equation, sets));
        Some(
            self.draft()
                .removing(cells, unused)
                .because(move |say| demand.clone() + &which_is(say)),
        )
    }

    fn by_ways(&self) -> Option<Deduction> {
        let ways = self.ways()?;
        let mut draft = self.draft();
        for (index, unknown) in self.equation.unknowns.iter().enumerate() {
            let used = ways.iter().fold(0, |used, way| used | 1 << way[index]);
            draft = draft.removing(CellSet::of(unknown.id), !used);
        }
        let (demand, equation) = (self.demand(), self.equation.clone());
        let step = draft.because(move |say| {
            let write = |way: &Vec<usize>| {
                let [left, right] = equation.write_sides_with(|index| say.digit(way[index]));
                let way = if equation.is_plain() { left } else { format!("{left}={right}") };
                way.replace(' ', "")
            };
            let ways = one_of(ways.iter().map(write));
            format!("{demand}, which their candidates allow only as {ways}, in that order")
        });
        (!step.removals.is_empty()).then_some(step)
    }

    /// Each with a digit for every unknown. `None` unless there are some, and few.
    fn ways(&self) -> Option<Vec<Vec<usize>>> {
        let (unknowns, geometry) = (&self.equation.unknowns, self.position.board.geometry);
        let left = |unknown: &Unknown| self.narrowing.after[unknown.place];
        let choices = unknowns.iter().map(|unknown| count(left(unknown)));
        if choices.fold(1, usize::saturating_mul) > MOST_CHOICES_TRIED {
            return None;
        }
        let mut ways: Vec<Vec<usize>> = vec![Vec::new()];
        for unknown in unknowns {
            for way in std::mem::take(&mut ways) {
                let is_seen =
                    |(earlier, _): &(&Unknown, _)| geometry.peers(unknown.id).contains(earlier.id);
                let seen = unknowns.iter().zip(&way).filter(is_seen);
                let free = seen.fold(left(unknown), |free, (_, &digit)| free & !(1 << digit));
                ways.extend(members(free).map(|digit| [&way[..], &[digit]].concat()));
            }
        }
        let term = |(unknown, &digit): (&Unknown, &usize)| unknown.weight * value_of(1 << digit);
        ways.retain(|way| unknowns.iter().zip(way).map(term).sum::<i32>() == self.equation.total);
        (1..=MOST_WAYS_LISTED).contains(&ways.len()).then_some(ways)
    }

    fn by_each_cell(&self) -> Deduction {
        let mut misses = Vec::new();
        for unknown in &self.equation.unknowns {
            let lost = unknown.candidates & !self.narrowing.after[unknown.place];
            misses.extend(Miss::all(self.position, &self.equation, unknown, lost));
        }
        let (demand, draft) = (self.demand(), self.narrowing.removing(self.draft()));
        if misses.len() == 1 {
            return draft.because(move |say| format!("{demand}. {}", misses[0].write(say)));
        }
        let footnotes = footnotes(self.position, self.narrowing.fact);
        draft
            .with_lines(move |say| {
                let lines = misses.iter().map(|miss| miss.write(say) + ".");
                footnotes.iter().cloned().chain(lines).collect()
            })
            .because(move |_| format!("{demand}. The digits below don't fit that"))
    }
}
