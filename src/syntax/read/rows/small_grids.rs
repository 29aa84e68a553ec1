//! A line of 16 cells with no digit above 4 is a row of a 16×16 grid, or a whole 4×4 grid.

use super::group::Group;
use super::row::Row;
use super::table::Table;
use crate::syntax::punctuation::is_bar;
use crate::syntax::read::cells::Token;
use crate::syntax::read::flaw::Flaw;

const SMALL: usize = 4;
const LARGE: usize = SMALL * SMALL;
/// So many lines of a list may have a typo that looks like a large digit.
const SLIPS: usize = 1;

pub const AMBIGUITY: Flaw = Flaw::LargeOrSmall { large: LARGE, small: SMALL };

/// How a list of small grids compares with a reading as one large grid.
#[derive(Clone, Copy, PartialEq)]
pub enum SmallGrids {
    Impossible,
    AsLikely,
    Likelier,
}

impl SmallGrids {
    pub fn in_rows(table: &Table, group: &Group) -> Self {
        let declared = table.declared;
        if table.dialect.size != LARGE {
            return Self::Impossible;
        }
        let rows: Vec<&Row> = group.rows.iter().map(|row| table.row(row.line)).collect();
        let token = |text: &str| Token::of(text, SMALL, declared);
        let rows_with =
            |test: &dyn Fn(&str) -> bool| rows.iter().filter(|row| row.texts().any(test)).count();
        let has_numbers = rows_with(&|text| matches!(token(text), Token::Number(_))) > 0;
        let with_large_digits = rows_with(&|text| match token(text) {
            _ if table.dialect.stand_in == Some(text) => false,
            Token::Letter(_) => has_numbers,
            token => matches!(token, Token::Foreign | Token::Marks),
        });
        if declared.size == Some(SMALL as u8) {
            return if with_large_digits <= SLIPS { Self::Likelier } else { Self::Impossible };
        }

        let is_whole = rows.len() == LARGE;
        let is_framed = rows.len() > 1 && rows.iter().any(|row| row.line.text().contains(is_bar));
        let has_bands = is_whole
            && group.rows.iter().filter(|row| !row.gap_above.is_empty()).count() == SMALL - 1;
        let is_declared_large =
            declared.size == Some(LARGE as u8) || declared.symbols_for(LARGE).is_some();
        if is_declared_large || is_framed || has_bands {
            return Self::Impossible;
        }
        if is_whole && group.whole_below == 0 {
            // No one keeps a list of mostly empty grids, but every large grid starts out so.
            let with_digits = rows_with(&|text| !token(text).is_empty());
            return if with_large_digits == 0 && with_digits * 2 > LARGE {
                Self::AsLikely
            } else {
                Self::Impossible
            };
        }
        if with_large_digits <= SLIPS && with_large_digits < rows.len() {
            Self::Likelier
        } else {
            Self::Impossible
        }
    }
}
