//! Tables that say, for the candidates of one cell of a pair, which digits the other may have.

use super::bits::{Values, each_bit};
use crate::sudoku::rules::Relation;
use crate::sudoku::{Digit, MAX_SIZE};
use std::collections::BTreeMap;
use std::ops::Index;

/// A table for all sets of digits would be too large, so there is one for each few digits.
const DIGITS_PER_TABLE: usize = 5;

pub struct Support([[u32; 1 << DIGITS_PER_TABLE]; MAX_SIZE.div_ceil(DIGITS_PER_TABLE)]);

impl Support {
    /// From the first cell to the second, and back. Cells that must differ have fewer partners.
    fn both_ways(relation: &Relation, size: usize, must_differ: bool) -> [Self; 2] {
        let (mut forward, mut backward) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        for (first, partners) in forward.iter_mut().enumerate().take(size) {
            *partners = relation.partners(Digit::from_index(first)).bits();
            *partners &= !(u32::from(must_differ) << first);
            for second in each_bit(Values::from(*partners)) {
                backward[second] |= 1 << first;
            }
        }
        [Self::new(&forward[..size]), Self::new(&backward[..size])]
    }

    fn new(partners: &[u32]) -> Self {
        let mut support = Self([[0; _]; _]);
        for (table, partners) in support.0.iter_mut().zip(partners.chunks(DIGITS_PER_TABLE)) {
            for set in 1..1_usize << partners.len() {
                table[set] = table[set & (set - 1)] | partners[set.trailing_zeros() as usize];
            }
        }
        support
    }

    /// The digits that go with at least one of these.
    #[inline]
    pub fn of(&self, digits: Values) -> Values {
        let part = |table: usize| {
            self.0[table][(digits >> (table * DIGITS_PER_TABLE)) as usize % (1 << DIGITS_PER_TABLE)]
        };
        let mut partners = part(0) | part(1);
        if digits >> (2 * DIGITS_PER_TABLE) != 0 {
            partners |= part(2) | part(3) | part(4);
        }
        partners.into()
    }
}

/// The tables of a puzzle, in which many pairs share a relation.
#[derive(Default)]
pub struct Supports<'a> {
    tables: Vec<Support>,
    /// For a relation, and whether its cells must differ: the first of its two tables.
    known: BTreeMap<(&'a Relation, bool), u32>,
}

impl<'a> Supports<'a> {
    /// The numbers of the tables from the first cell to the second, and back.
    pub fn both_ways(
        &mut self,
        relation: &'a Relation,
        size: usize,
        must_differ: bool,
    ) -> [u32; 2] {
        let forward = *self.known.entry((relation, must_differ)).or_insert_with(|| {
            self.tables.extend(Support::both_ways(relation, size, must_differ));
            self.tables.len() as u32 - 2
        });
        [forward, forward + 1]
    }
}

impl Index<u32> for Supports<'_> {
    type Output = Support;

    #[inline]
    fn index(&self, number: u32) -> &Support {
        &self.tables[number as usize]
    }
}
