//! The rows of a group, and what they show taken together.

use super::group::Group;
use super::row::{Fit, Row};
use super::table::Table;
use crate::syntax::read::cells::Token;

/// How the rows that aren't hollow write their empty cells. A dialect's stand-in is always one way.
#[derive(Clone, Default)]
pub struct Empties {
    /// The first character of each symbol, as a bit. All beyond ASCII share one.
    pub symbols: u128,
    pub visible: usize,
    pub blanks: usize,
    pub rows_with_blanks: usize,
    /// How many of the visible ones are the dialect's stand-in.
    pub stand_ins: usize,
}

impl Empties {
    fn bit(symbol: &str) -> u128 {
        1 << symbol.bytes().next().filter(|&byte| byte != b' ').map_or(0, |byte| byte.min(127))
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.symbols & Self::bit(symbol) != 0
    }
}

pub struct Rows<'a, 'b, 'c> {
    pub table: &'c Table<'a, 'b>,
    pub group: &'c Group,
    pub all: Vec<&'c Row<'a>>,
    pub empties: Empties,
}

impl<'a, 'b, 'c> Rows<'a, 'b, 'c> {
    pub fn of(table: &'c Table<'a, 'b>, group: &'c Group) -> Self {
        let rows: Vec<&Row> = group.rows.iter().map(|row| table.row(row.line)).collect();
        let dialect = table.dialect;
        let mut empties =
            Empties { symbols: dialect.stand_in.map_or(0, Empties::bit), ..Empties::default() };
        let zero_is_empty = dialect.size <= 9 || zero_is_no_digit(table, &rows);
        for row in rows.iter().filter(|row| row.fit != Fit::Hollow) {
            let blanks_before = empties.blanks;
            for text in row.texts() {
                let token = Token::of(text, dialect.size, table.declared);
                let is_usual = token == Token::Empty || token == Token::Zero && zero_is_empty;
                let is_stand_in = dialect.stand_in == Some(text);
                empties.stand_ins += usize::from(is_stand_in);
                if is_usual || is_stand_in {
                    empties.symbols |= Empties::bit(text);
                    match text.as_bytes() {
                        [] | [b' '] => empties.blanks += 1,
                        _ => empties.visible += 1,
                    }
                }
            }
            empties.rows_with_blanks += usize::from(empties.blanks > blanks_before);
        }
        Self { table, group, all: rows, empties }
    }

    pub fn size(&self) -> usize {
        self.table.dialect.size
    }

    pub fn are_whole(&self) -> bool {
        self.all.len() == self.size()
    }

    pub fn count(&self, test: impl Fn(&Row) -> bool) -> usize {
        self.all.iter().filter(|row| test(row)).count()
    }

    /// The lines between the rows.
    pub fn between(&self) -> impl Iterator<Item = &Row<'a>> {
        let pairs = self.group.rows.windows(2);
        pairs.flat_map(|pair| pair[0].line + 1..pair[1].line).map(|line| self.table.row(line))
    }

    pub fn is_blank_column(&self, column: usize) -> bool {
        let is_blank =
            |row: &&Row| row.texts().nth(column).is_none_or(|text| text.trim().is_empty());
        self.all.iter().all(is_blank)
    }
}

/// In a large grid 0 may be a digit. But then it comes once a row at most, and there is no `G` or
/// `16`, unless by a slip.
fn zero_is_no_digit(table: &Table, rows: &[&Row]) -> bool {
    const SLIPS: usize = 2;
    let size = table.dialect.size;
    let texts = || rows.iter().flat_map(|row| row.texts());
    let is_highest = |text: &&str| match Token::of(text, size, table.declared) {
        Token::Number(value) | Token::Letter(value) => usize::from(value) == size,
        _ => false,
    };
    match texts().filter(|text| text.as_bytes() == b"0").count() {
        0 => false,
        zeros => zeros > rows.len() + SLIPS || texts().filter(is_highest).nth(SLIPS).is_some(),
    }
}
