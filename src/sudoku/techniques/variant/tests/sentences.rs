//! What each technique says, in a small case.

use super::text;
use crate::sudoku::Budget;
use crate::sudoku::rules::testing::puzzle;
use crate::sudoku::techniques::Start;
use crate::sudoku::techniques::variant::{Finder, Model, Position};
use crate::sudoku::techniques::variant::{
    cases, classic, combinations, forcing, held_digits, leftovers, pairs, search, singles, subsets,
};
use crate::sudoku::work::Work;

/// What a technique finds first. `digits` are those of the first cells, and `marks` is a list such
/// as `r1c1=12 r1c2=34` of the cells that have fewer candidates than would fit.
fn says(finder: Finder<2>, size: usize, rules: &str, digits: &str, marks: &str) -> String {
    let puzzle = puzzle(rules, &format!("{digits:.<0$}", size * size)).marked().unwrap();
    let puzzle = puzzle.with_each_marks(|cell, fitting| {
        let listed = marks.split(' ').find_map(|entry| entry.strip_prefix(&format!("{cell}=")));
        let is_listed = |digit: u8| listed.is_none_or(|listed| listed.contains(&digit.to_string()));
        fitting.iter().filter(|digit| is_listed(digit.value())).collect()
    });
    let puzzle = puzzle.unwrap();
    let start =
        Start { rules: puzzle.rules(), marks: Some(puzzle.marks()), ..puzzle.grid().into() };
    let model = Model::new(puzzle.rules(), puzzle.shape(), Budget::FULL).unwrap();
    let found =
        finder(&Position::new(&model, start, Budget::FULL), &mut Work::unlimited()).unwrap();
    found.as_ref().map(text).unwrap_or_default()
}

#[test]
fn a_single_names_the_rules_that_it_owes_to() {
    assert_eq!(
        says(singles::find, 4, "anti-king", "....2", "r3c1=1"),
        "In section 3, the digit 2 has only one place left (the anti-king rule keeps it out of \
         r3c2), so r4c2 is 2."
    );
    assert_eq!(
        says(singles::find, 9, "cage 3 r1c1 r1c2", "........1", ""),
        "Every digit but 2 is ruled out of r1c1 (3 to 9 by the cage at r1c1), so r1c1 is 2."
    );
}

#[test]
fn an_extra_house_has_hidden_singles() {
    assert_eq!(
        says(singles::find, 6, "diagonal main", ".......1......2......3", "r1c1=45 r5c5=45"),
        "In the main diagonal, the digit 6 has only one place left, so r6c6 is 6."
    );
}

#[test]
fn a_rule_about_pairs_is_followed_from_one_cell() {
    assert_eq!(
        says(pairs::find, 9, "thermo r1c1-r1c3", "", "r1c1=4567"),
        "Take the thermometer at r1c1: its digits must rise from the bulb. Here r1c1 can only \
         be 4 to 7, so r1c2 can't be 2, 3 or 4, and r1c3 can't be 3, 4 or 5."
    );
}

#[test]
fn a_sum_lists_its_combinations() {
    assert_eq!(
        says(combinations::of_rules, 9, "little-killer 4 r1c2 r2c1", "", ""),
        "The little killer from r1c2 needs 4 in r1c2 and r2c1, which is {1,3}, so r1c2 and r2c1 \
         can't be 2."
    );
    assert_eq!(
        says(combinations::of_rules, 9, "cage 10 r1c1 r1c2", "", "r1c1=123"),
        "The cage at r1c1 needs 10 in r1c1 and r1c2, which their candidates allow only as \
         {1,9}, {2,8} or {3,7}, so r1c2 can't be 4 or 6."
    );
}

#[test]
fn a_sum_lists_its_ways_where_the_order_matters() {
    assert_eq!(
        says(combinations::of_rules, 9, "cage 10 r1c1 r1c2", "", "r1c1=12 r1c2=189"),
        "The cage at r1c1 needs 10 in r1c1 and r1c2, which their candidates allow only as 1+9 \
         or 2+8, in that order, so r1c2 can't be 1."
    );
}

#[test]
fn a_sum_with_many_ways_says_how_a_digit_misses() {
    assert_eq!(
        says(combinations::of_rules, 9, "arrow r1c1 = r1c2 r1c3", "", ""),
        "The arrow from r1c1 needs r1c2 + r1c3 = r1c1. If r1c1 were 2, r1c2 + r1c3 would have to \
         be that too, but it is at least 3, so r1c1 can't be 2."
    );
    assert_eq!(
        says(combinations::of_rules, 9, "cage 12 r1c1-r1c3", "", "r1c1=123 r1c2=1234"),
        "The cage at r1c1 needs 12 in r1c1, r1c2 and r1c3. If r1c3 were 1 to 4, r1c1 + r1c2 + \
         r1c3 would be at most 9, so r1c3 can't be 1, 2, 3 or 4."
    );
}

#[test]
fn a_rule_with_cases_lists_those_that_are_left() {
    assert_eq!(
        says(cases::find, 9, "renban r1c1-r1c3", "", "r1c1=12"),
        "Take the renban line at r1c1: its digits must be 3 consecutive ones, in any order. The \
         candidates allow only the 2 ways below, so r1c2 and r1c3 can't be 5, 6, 7, 8 or 9.\n\
         (1) r1c1, r1c2 and r1c3 are {1,2,3}.\n\
         (2) r1c1, r1c2 and r1c3 are {2,3,4}."
    );
    assert_eq!(
        says(cases::find, 6, "sandwich 5 row 1", "1", "r1c2=24"),
        "Take the sandwich in row 1: the digits between 1 and 6 must add up to 5. The \
         candidates allow that only if r1c1 and r1c4 are {1,6}, and r1c2 + r1c3 = 5, so r1c5 \
         and r1c6 can't be 2 or 3, r1c4 can't be 2, 3, 4 or 5, and r1c3 can't be 2 or 6."
    );
    assert_eq!(
        says(cases::find, 9, "between r1c1-r1c3", "", "r1c1=78 r1c2=456"),
        "Take the between line at r1c1: its digits must lie strictly between those of r1c1 and \
         r1c3. The candidates allow that only if r1c1 is 7 or 8, r1c2 is 4, 5 or 6, and r1c3 is \
         1 to 5, so r1c3 can't be 6, 7, 8 or 9."
    );
}

#[test]
fn a_digit_that_is_held_leaves_the_cells_that_see_its_places() {
    assert_eq!(
        says(held_digits::by_houses_and_rules, 9, "cage 8 r1c1-r1c3", "", ""),
        "The cage at r1c1 needs 8 in r1c1, r1c2 and r1c3, which is {1,2,5} or {1,3,4}. That \
         always puts 1 in r1c1, r1c2 or r1c3, so r1c4, r1c5, r1c6, r1c7, r1c8, r1c9, r2c1, \
         r2c2, r2c3, r3c1, r3c2 and r3c3 can't be 1."
    );
    assert_eq!(
        says(held_digits::by_houses_and_rules, 4, "anti-knight", "", "r1c1=234 r1c4=234"),
        "In row 1, the digit 1 can only go in r1c2 or r1c3 (some cells see them all thanks to \
         the anti-knight rule), so r2c1, r2c4, r3c2 and r3c3 can't be 1."
    );
}

#[test]
fn the_groups_of_rules_have_subsets() {
    assert_eq!(
        says(subsets::find, 9, "cage r1c1 r4c4 r7c7", "", "r1c1=12 r4c4=12"),
        "In the cage at r1c1, r1c1 and r4c4 must hold 1 and 2 between them, so r7c7 can't be 1 \
         or 2."
    );
    assert_eq!(
        says(subsets::find, 6, "diagonal main", "", "r2c2=3456 r3c3=3456 r4c4=3456 r5c5=3456"),
        "In the main diagonal, the digits 1 and 2 can only go in r1c1 and r6c6, so r1c1 and \
         r6c6 can't be 3, 4, 5 or 6."
    );
}

#[test]
fn innies_and_outies_show_their_subtraction() {
    assert_eq!(
        says(combinations::of_innies_and_outies, 6, "cage 17 r1c1-r1c4", "", ""),
        "Row 1 adds up to 21, and the cage at r1c1 to 17. That leaves 4 in r1c5 and r1c6, which \
         is {1,3}, so r1c5 and r1c6 can't be 2, 4, 5 or 6."
    );
    assert_eq!(
        says(
            combinations::of_innies_and_outies,
            6,
            "cage 3 r1c1 r1c2; cage 7 r1c3 r1c4; cage 15 r1c5 r1c6 r2c6",
            "",
            ""
        ),
        "Row 1 adds up to 21, and the 3 sums below to 25. That leaves 4 in r2c6, so r2c6 is 4.\n\
         The sums are 3 in the cage at r1c1, 7 in the cage at r1c3 and 15 in the cage at r1c5."
    );
}

#[test]
fn a_jigsaw_has_leftovers() {
    assert_eq!(
        says(leftovers::find, 4, "regions aaab cabb ccbd cddd", "", "r1c4=12"),
        "Row 1 holds the same digits as section 1. That leaves the same digits in r1c4 as in \
         r2c2. The former can't have 3 or 4, so r2c2 can't be 3 or 4."
    );
}

#[test]
fn a_classic_technique_names_the_rule_by_which_its_cells_see_each_other() {
    assert_eq!(
        says(classic::rest_of_the_table, 9, "anti-knight", "", "r3c3=12 r3c8=13 r5c4=23"),
        "Either r3c3 is 1, which puts 3 in r3c8, or it is 2, which puts 3 in r5c4 (cells also \
         see each other by the anti-knight rule), so r3c4, r3c5, r4c6, r5c7, r5c8 and r5c9 \
         can't be 3."
    );
}

#[test]
fn a_chain_cites_lines_and_rules() {
    assert_eq!(
        says(
            forcing::shortest,
            9,
            "cage 10 r1c1 r1c2; cage 10 r2c1 r2c2; white r1c2 r2c2; v r1c1 r2c1",
            "",
            "r1c1=13 r1c2=79 r2c1=24 r2c2=68"
        ),
        "If r1c1 is 1, then the cage at r2c1 can't be met, so r1c1 can't be 1.\n\
         (1) Suppose that r1c1 is 1.\n\
         (2) By (1) and the cage at r1c1, r1c2 is 9.\n\
         (3) By (1), (2), the white dot between r1c2 and r2c2 and the V between r1c1 and r2c1, \
         the cage at r2c1 can't be met with r2c1 as 4 and r2c2 as 8, so r1c1 isn't 1."
    );
}

#[test]
fn a_search_says_that_it_is_one() {
    assert_eq!(
        says(search::find, 4, "white r1c2 r1c3", "..343412..434321", ""),
        "No chain was found that is short enough to follow. A search of all cases finds no \
         solution in which r1c1 is 2, so r1c1 is 1."
    );
}
