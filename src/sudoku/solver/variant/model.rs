//! A puzzle's rules in the form that the search reads.
//!
//! Every demand is kept in one of three ways: two cells are peers, two cells have a link, or a
//! filter watches some variables. Groups only speed things up, so it does no harm that there is
//! room for only so many.

use super::bits::{Set, Table, Values, up_to};
use super::filters::Filter;
use super::support::Supports;
use super::variable::{Group, Variable};
use crate::sudoku::Shape;

/// What the values of a variable are. In a solution, the cells' digits decide all the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Cell,
    /// The sum of some cells.
    Subtotal,
    /// Which one of several cases holds.
    Case,
    /// Which of several cases may hold. As more than one can, it is never guessed.
    Cases,
}

/// One direction of a pair of cells whose digits must go together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub other: u32,
    /// The number of its table among the supports.
    pub support: u32,
}

pub struct Model<'a, const WORDS: usize> {
    pub shape: Shape,
    pub is_jigsaw: bool,
    /// By variable: its values before the search.
    pub start: Vec<Values>,
    /// By variable.
    pub roles: Vec<Role>,
    /// Whether no rule tells one digit from another.
    pub are_digits_alike: bool,

    /// By cell: those that must differ from it.
    pub peers: Table<Set<WORDS>, WORDS>,
    /// Sets of cells that have each digit once: the rows, columns and sections, then any others.
    pub houses: Vec<Set<WORDS>>,

    /// By group: its cells.
    pub groups: Table<Set<WORDS>, WORDS>,
    pub group_count: usize,
    /// By cell.
    pub groups_of: Table<Set<WORDS>, WORDS>,
    pub house_groups: Set<WORDS>,
    /// The groups with a filter that wants to know of digits that they must hold.
    pub listening_groups: Set<WORDS>,
    /// By group: the slot of that filter.
    pub listeners: Table<usize, WORDS>,

    /// By cell.
    pub links: Vec<Vec<Link>>,
    pub linked_cells: Set<WORDS>,
    pub supports: Supports<'a>,

    /// They wake by slot, so that a fixed set can say which are awake. A filter's slot is its number,
    /// modulo the capacity of a set: in a puzzle with very many, several wake together.
    pub filters: Vec<Filter<'a>>,
    /// By variable: the slots of the filters on it.
    pub watchers: Vec<Set<WORDS>>,
    /// The slots that wait until no other is awake.
    pub deferred: Set<WORDS>,
}

impl<'a, const WORDS: usize> Model<'a, WORDS> {
    /// Without any demand.
    pub fn blank(shape: Shape) -> Self {
        let cell_count = shape.cell_count();
        Self {
            shape,
            is_jigsaw: false,
            start: vec![up_to(shape.size() as i32); cell_count],
            roles: vec![Role::Cell; cell_count],
            are_digits_alike: true,
            peers: Table::filled_with(Set::EMPTY),
            houses: Vec::with_capacity(3 * shape.size()),
            groups: Table::filled_with(Set::EMPTY),
            group_count: 0,
            groups_of: Table::filled_with(Set::EMPTY),
            house_groups: Set::EMPTY,
            listening_groups: Set::EMPTY,
            listeners: Table::filled_with(0),
            links: vec![Vec::new(); cell_count],
            linked_cells: Set::EMPTY,
            supports: Supports::default(),
            filters: Vec::new(),
            watchers: vec![Set::EMPTY; cell_count],
            deferred: Set::EMPTY,
        }
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn cell_count(&self) -> usize {
        self.links.len()
    }

    /// What the digits of a house add up to.
    pub fn house_sum(&self) -> i32 {
        (self.size() * (self.size() + 1) / 2) as i32
    }

    pub fn are_distinct(&self, cells: Set<WORDS>) -> bool {
        let mut later = cells;
        while let Some(cell) = later.pop() {
            if !later.is_within(self.peers[cell]) {
                return false;
            }
        }
        true
    }

    /// Makes the cells peers of each other, and a house if there are enough of them.
    pub fn add_distinct(&mut self, cells: Set<WORDS>) {
        if cells.len() == self.size() && !self.houses.contains(&cells) {
            self.add_house(cells);
        } else {
            self.add_peers(cells);
        }
    }

    pub fn add_house(&mut self, cells: Set<WORDS>) {
        self.add_peers(cells);
        if let Some(group) = self.add_group(cells) {
            self.houses.push(cells);
            self.house_groups.insert(group);
        }
    }

    fn add_peers(&mut self, cells: Set<WORDS>) {
        for cell in cells.iter() {
            self.peers[cell] |= cells;
            self.peers[cell].remove(cell);
        }
    }

    /// `None` if there is no room for more.
    pub fn add_group(&mut self, cells: Set<WORDS>) -> Option<Group> {
        let group = self.group_count;
        if group == Set::<WORDS>::CAPACITY {
            return None;
        }
        self.groups[group] = cells;
        self.group_count += 1;
        for cell in cells.iter() {
            self.groups_of[cell].insert(group);
        }
        Some(group)
    }

    pub fn add_variable(&mut self, role: Role, values: Values) -> Variable {
        self.start.push(values);
        self.roles.push(role);
        self.watchers.push(Set::EMPTY);
        self.start.len() - 1
    }

    pub fn add_link(&mut self, cell: Variable, other: Variable, support: u32) {
        let link = Link { other: other as u32, support };
        if !self.links[cell].contains(&link) {
            self.links[cell].push(link);
        }
        self.linked_cells.insert(cell);
    }

    pub fn slot_of(filter: usize) -> usize {
        filter % Set::<WORDS>::CAPACITY
    }

    pub fn add_filter(&mut self, filter: Filter<'a>) {
        let slot = Self::slot_of(self.filters.len());
        for &variable in &filter.variables {
            self.watchers[variable].insert(slot);
        }
        if let Some(group) = filter.group
            && filter.method.uses_required_digits()
        {
            self.listening_groups.insert(group);
            self.listeners[group] = slot;
        }
        self.filters.push(filter);
    }
}
