//! What follows from a cell's candidates, and from a digit's places.
//!
//! A settled cell takes its digit from its peers, and any cell narrows those linked to it.
//!
//! A group that must hold a digit has it in one of the places that are left. So the digit goes into
//! the only such place, and leaves any cell that is a peer of them all. And another group that has
//! all those places must hold the digit too.

use super::super::bits::{Set, Values, each_bit, is_settled};
use super::super::filters::Impossible;
use super::super::model::Model;
use super::super::variable::{Group, Variable};
use super::{DeadEnd, Propagation, STEPS_PER_CHANGE};

const STEPS_PER_LINK: u64 = 1;
const STEPS_PER_GROUP: u64 = 2;

impl<const WORDS: usize> Propagation<WORDS> {
    #[inline]
    pub(super) fn spread_from(
        &mut self,
        model: &Model<WORDS>,
        cell: Variable,
    ) -> Result<(), DeadEnd> {
        self.steps += STEPS_PER_CHANGE + STEPS_PER_LINK * model.links[cell].len() as u64;
        let digits = self.board.values[cell];
        if is_settled(digits) {
            let digit = digits.trailing_zeros() as usize;
            let view = &mut self.board.digits[digit];
            view.wanting -= model.groups_of[cell];
            view.served |= model.groups_of[cell];
            let peers = view.places & model.peers[cell];
            self.take_digit(model, digit, peers).map_err(|peer| DeadEnd::Cells([cell, peer]))?;
        }
        for link in &model.links[cell] {
            let (other, partners) = (link.other as usize, model.supports[link.support].of(digits));
            self.keep(model, other, partners)
                .map_err(|Impossible| DeadEnd::Cells([cell, other]))?;
        }
        Ok(())
    }

    /// What `take` does, for one digit in many cells that may have it. The error is a cell that
    /// has no other.
    #[inline]
    fn take_digit(
        &mut self,
        model: &Model<WORDS>,
        digit: usize,
        cells: Set<WORDS>,
    ) -> Result<(), Variable> {
        let (mut slots, mut groups) = (Set::EMPTY, Set::EMPTY);
        for cell in cells.iter() {
            self.steps += STEPS_PER_CHANGE + WORDS as u64 / 4;
            let left = self.board.values[cell] & !(1 << digit);
            if left == 0 {
                return Err(cell);
            }
            self.board.values[cell] = left;
            self.awake_cells.insert_if(is_settled(left), cell);
            slots |= model.watchers[cell];
            groups |= model.groups_of[cell];
        }
        self.board.digits[digit].places -= cells;
        self.awake_cells |= cells & model.linked_cells;
        self.awake_slots |= slots;
        self.awake_groups[digit] |= groups;
        self.awake_digits |= 1 << digit;
        Ok(())
    }

    #[inline]
    pub(super) fn place_in_groups(
        &mut self,
        model: &Model<WORDS>,
        digit: usize,
    ) -> Result<(), DeadEnd> {
        let awake = std::mem::replace(&mut self.awake_groups[digit], Set::EMPTY);
        (awake & self.board.digits[digit].wanting).try_for_each(|group| {
            self.steps += STEPS_PER_GROUP + WORDS as u64 / 2;
            self.place_in(model, group, digit).map_err(|Impossible| DeadEnd::Group { group, digit })
        })
    }

    #[inline]
    fn place_in(
        &mut self,
        model: &Model<WORDS>,
        group: Group,
        digit: usize,
    ) -> Result<(), Impossible> {
        let view = &self.board.digits[digit];
        let places = view.places & model.groups[group];
        let (first, last) = places.ends().ok_or(Impossible)?;
        if first == last {
            return self.keep(model, first, 1 << digit);
        }
        // The two places that are furthest apart mostly show that nothing follows.
        let mut seeing_all = (view.places - places) & model.peers[first] & model.peers[last];
        let unaware = model.listening_groups - view.wanting - view.served;
        let mut having_all = unaware & model.groups_of[first] & model.groups_of[last];
        if (seeing_all | having_all).is_empty() {
            return Ok(());
        }
        for place in places.iter() {
            self.steps += WORDS as u64 / 2;
            seeing_all &= model.peers[place];
            having_all &= model.groups_of[place];
        }
        for other in having_all.iter() {
            self.board.digits[digit].wanting.insert(other);
            self.board.required[other] |= 1 << digit;
            self.awake_slots.insert(model.listeners[other]);
        }
        if seeing_all.is_empty() {
            return Ok(());
        }
        self.take_digit(model, digit, seeing_all).map_err(|_| Impossible)
    }

    /// Notes that the cells of a group must hold these digits.
    #[inline]
    pub(super) fn require(&mut self, group: Option<Group>, digits: Values) {
        let Some(group) = group else { return };
        let news = digits & !Values::from(self.board.required[group]);
        self.board.required[group] |= news as u32;
        for digit in each_bit(news) {
            let view = &mut self.board.digits[digit];
            if !view.served.contains(group) {
                view.wanting.insert(group);
                self.awake_groups[digit].insert(group);
                self.awake_digits |= 1 << digit;
            }
        }
    }
}
