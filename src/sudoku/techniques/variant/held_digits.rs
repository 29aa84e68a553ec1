//! A digit that some cells are sure to hold leaves every cell that sees all its places among them.
//!
//! A house holds every digit. A cage holds those that all its combinations have, and any other rule
//! those that it has however it is met. Wherever the digit then goes, such a cell sees it.

use super::equation::Equation;
use super::facts::{Fact, Origin};
use super::phrases::introduction;
use super::{Found, Position, combinations};
use crate::sudoku::techniques::bits::{CellSet, Mask, count, members};
use crate::sudoku::techniques::draft::Draft;
use crate::sudoku::techniques::geometry::{CellId, DigitId};
use crate::sudoku::techniques::wording::{Wording, all_of, one_of};
use crate::sudoku::techniques::{Deduction, Technique};
use crate::sudoku::work::Work;

pub fn by_houses_and_rules<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    match by_house(position) {
        Some(step) => Ok(Some(step)),
        None => by_facts(position, |fact| !fact.is_derived(), work),
    }
}

pub fn by_innies_and_outies<const W: usize>(position: &Position<W>, work: &mut Work) -> Found {
    by_facts(position, Fact::is_derived, work)
}

fn by_house<const W: usize>(position: &Position<W>) -> Option<Deduction> {
    let all_digits = position.grid.shape().all_digits().bits();
    let houses = position.model.houses.iter();
    let locks =
        houses.filter_map(|house| Some((house, Lock::tightest(position, house.set, all_digits)?)));
    let (house, lock) = locks.min_by_key(|(_, lock)| lock.places.len())?;
    let draft = position
        .draft(Technique::HeldDigit, lock.places)
        .marking(lock.places)
        .given_places_among(house.set, lock.digits);
    let (name, digits) = (house.name.clone(), lock.digits);
    let noun = if count(digits) == 1 { "digit" } else { "digits" };
    Some(lock.conclude(position, draft, move |say| {
        let (digits, places) = (say.all_digits(digits), one_of(say.pattern));
        format!("In {name}, the {noun} {digits} can only go in {places}")
    }))
}

fn by_facts<const W: usize>(
    position: &Position<W>,
    is_wanted: fn(&Fact) -> bool,
    work: &mut Work,
) -> Found {
    for narrowing in position.narrowings(is_wanted, work)? {
        let cells = narrowing.fact.cells.iter().copied().collect();
        if let Some(lock) = Lock::tightest(position, cells, narrowing.held) {
            return Ok(Some(by_fact(position, narrowing.fact, lock)));
        }
    }
    Ok(None)
}

fn by_fact<const W: usize>(position: &Position<W>, fact: &Fact, lock: Lock<W>) -> Deduction {
    let equation = Equation::of(fact, position);
    let opening = match (&equation, &fact.origin) {
        (Some(equation), _) => combinations::demand(position, fact, equation),
        (None, &Origin::Rule(rule)) => introduction(position.model.rule(rule)),
        (None, Origin::InniesAndOuties(_)) => String::new(),
    };
    let which_is = equation.and_then(|equation| {
        let sets = combinations::listed(position, &equation)?;
        Some(combinations::which_is(position, &equation, sets))
    });
    let footnotes = combinations::footnotes(position, fact);
    let draft =
        position.draft_on(Technique::HeldDigit, fact).with_lines(move |_| footnotes.clone());
    let (digits, places) = (lock.digits, position.board.geometry.cells(lock.places));
    let places = if count(digits) == 1 {
        format!("in {}", one_of(places))
    } else {
        format!("among {}", all_of(places))
    };
    lock.conclude(position, draft, move |say| {
        let opening = opening.trim_end_matches('.');
        let which_is = which_is.as_ref().map(|which_is| which_is(say)).unwrap_or_default();
        format!("{opening}{which_is}. That always puts {} {places}", say.all_digits(digits))
    })
}

/// Digits that have the same places.
struct Lock<const W: usize> {
    digits: Mask,
    places: CellSet<W>,
    victims: CellSet<W>,
}

impl<const W: usize> Lock<W> {
    /// For cells that are sure to hold these digits: the fewest places that remove something.
    fn tightest(position: &Position<W>, cells: CellSet<W>, held: Mask) -> Option<Self> {
        let locks = members(held).filter_map(|digit| Self::of(position, cells, digit));
        let places = locks.clone().min_by_key(|lock| lock.places.len())?.places;
        locks.filter(|lock| lock.places == places).reduce(|all, lock| Self {
            digits: all.digits | lock.digits,
            places,
            victims: all.victims | lock.victims,
        })
    }

    /// For one digit. `None` if that removes nothing.
    fn of(position: &Position<W>, cells: CellSet<W>, digit: DigitId) -> Option<Self> {
        let holders = position.board.holders(digit);
        let places = cells & holders;
        let victims = position.board.geometry.seeing_all(places, holders);
        let is_placed =
            || (cells - holders).into_iter().any(|cell| position.digits[cell] == 1 << digit);
        if places.is_empty() || victims.is_empty() || is_placed() {
            return None;
        }
        Some(Self { digits: 1 << digit, places, victims })
    }

    fn conclude(
        &self,
        position: &Position<W>,
        draft: Draft<W>,
        reason: impl Fn(&Wording) -> String + Send + Sync + 'static,
    ) -> Deduction {
        let (model, draft) = (position.model, draft.removing(self.victims, self.digits));
        let needs_a_rule = |&cell: &CellId| !self.places.is_within(model.units_only.peers(cell));
        let seers: CellSet<W> = self.victims.into_iter().filter(needs_a_rule).collect();
        let who = match model.geometry.cells(seers)[..] {
            [] => return draft.because(reason),
            [cell] => format!("{cell} sees"),
            [first, second] => format!("{first} and {second} see"),
            _ => "some cells see".into(),
        };
        let rules = model.names_of(&model.rules_between(seers, self.places));
        draft.because(reason).with_aside(move |_| format!("{who} them all thanks to {rules}"))
    }
}
