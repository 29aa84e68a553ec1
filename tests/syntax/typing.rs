//! Overtyping: what is typed into a grid takes an empty cell, and what is deleted leaves one.
//!
//! In the examples, `^` marks the cursor.

use super::property::{Cases, check};
use super::{blocks, composed, edited, grids, problems};
use proptest::prelude::*;
use proptest::sample::Index;
use sudoku_ls::sudoku::{Cell, Digit};
use sudoku_ls::syntax::overtype::{Repair, after_typing, mend_row};
use sudoku_ls::syntax::{Block, Edit, apply_edits};

const FRAMED_ROW: &str = ". . . | . . . | . . .\n";

/// The repair that comes unasked, right after a key.
fn on_type(block: &Block, cursor: usize) -> Option<Repair> {
    after_typing(block, cursor)
}

/// The repair that is offered for the row's error.
fn quick_fix(block: &Block, cursor: usize) -> Option<Repair> {
    mend_row(block, &block.head().problems[0], cursor)
}

type Repairer = fn(&Block, usize) -> Option<Repair>;

/// The row after the repair, as the first of a grid with these other rows.
fn repaired_above(other_rows: &str, row: &str, repairer: Repairer) -> String {
    let block = blocks(&format!("{}\n{other_rows}", row.replace('^', ""))).remove(0);
    let repair = repairer(&block, row.find('^').unwrap());
    let edits = repair.map(|repair| repair.edits).unwrap_or_default();
    apply_edits(&block.text, &edits).lines().next().unwrap().to_owned()
}

fn repaired(row: &str, repairer: Repairer) -> String {
    repaired_above(&FRAMED_ROW.repeat(8), row, repairer)
}

#[test]
fn a_typed_digit_takes_the_place_of_the_empty_cell_beside_it() {
    for repairer in [on_type, quick_fix] {
        assert_eq!(repaired("1 5^. . | . . . | . . 9", repairer), "1 5 . | . . . | . . 9");
        assert_eq!(repaired("1 .5^ . | . . . | . . 9", repairer), "1 5 . | . . . | . . 9");
        assert_eq!(repaired("1 2 35^ | . . . | . . 9", repairer), "1 2 3 | 5 . . | . . 9");
    }
    assert_eq!(repaired("1 5 ^. . | . . . | . . 9", quick_fix), "1 5 . | . . . | . . 9");
    assert_eq!(repaired("1 2 345^ | . . . | . . 9", on_type), "1 2 3 | 4 5 . | . . 9");
    assert_eq!(repaired("1 25^ 3 | . . . | . . 9", on_type), "1 25 3 | . . . | . . 9");
}

#[test]
fn between_two_empty_cells_it_takes_the_right_one() {
    assert_eq!(repaired_above(&".........\n".repeat(8), "1.5^.4.....", on_type), "1.54.....");
}

#[test]
fn a_two_digit_number_fills_one_cell_and_keeps_the_columns() {
    let aligned = " . 12  .  .  .  .  .  .  .  .  .  .";
    let other_rows = format!("{aligned}\n").repeat(11);
    for start in [" .  12^  .", " .  12^.  .", " .  .12^  ."] {
        let row = format!("{start}{}", "  .".repeat(9));
        assert_eq!(repaired_above(&other_rows, &row, on_type), aligned, "{start}");
    }
}

#[test]
fn a_deleted_digit_becomes_an_empty_cell() {
    assert_eq!(repaired("^1 2 3 | 4  6 | 7 8 9", quick_fix), "1 2 3 | 4 . 6 | 7 8 9");
    assert_eq!(repaired("1 2 3 | 4 ^6 | 7 8 9", quick_fix), "1 2 3 | 4 . 6 | 7 8 9");
}

/// The text after a symbol of one byte is typed at an offset and repaired.
fn after_key(text: &str, offset: usize, symbol: &str) -> String {
    let typed = apply_edits(text, &[Edit::insert(offset, symbol)]);
    let cursor = offset + symbol.len();
    // The symbol may have broken the block in several.
    let mut block_start = 0;
    edited(&typed, |block| {
        let repair = if block_start < cursor { on_type(block, cursor - block_start) } else { None };
        block_start += block.text.len();
        repair.map(|repair| repair.edits).unwrap_or_default()
    })
}

#[test]
fn typing_onto_an_empty_cell_writes_in_it_in_every_layout() {
    let digit = (1..=3_usize).prop_map(Digit::from_index);
    let inputs = (composed::sample(), any::<Index>(), digit);
    check(Cases { count: 600, seed: 1 }, inputs, |(sample, place, digit)| {
        let block = blocks(&sample.text).pop().unwrap();
        let Some(body) = block.intact(0) else {
            return Err(TestCaseError::fail("the grid can't be read"));
        };
        let empty_cells: Vec<Cell> = body.grid().empty_cells().collect();
        let cell = *place.get(&empty_cells);
        let text = after_key(&block.text, body.span(cell).start(), &body.symbols.write(digit));

        let expected = body.grid().with(cell, Some(digit));
        prop_assert_eq!(
            grids(&text),
            [Some(expected)],
            "{}: {:?}\n{}",
            cell,
            problems(&text),
            text
        );
        // Only an empty field has no symbol to give up.
        let growth = usize::from(body.span(cell).is_empty());
        prop_assert!(text.len() <= block.text.len() + growth, "{cell} has grown:\n{text}");
        Ok(())
    });
}
