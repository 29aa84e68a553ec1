//! The text of forcing chains, checked as a person would: each line from the lines that it names.

use super::*;
use crate::sudoku::techniques::bits::members;

/// A cell's index and a digit's.
type Candidate = (usize, usize);

/// What a line shows.
struct Shown {
    number: usize,
    candidate: Candidate,
    is_true: bool,
}

pub fn is_forcing(step: &Deduction) -> bool {
    matches!(step.technique, Technique::Contradiction | Technique::NestedContradiction)
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// From "r1c2 is 3" or "r1c2 isn't 3".
fn candidate(text: &str) -> Candidate {
    let numbers = numbers(text);
    (9 * (numbers[0] - 1) + numbers[1] - 1, numbers[2] - 1)
}

fn in_cell(cell: usize, board: &Board<2>) -> Vec<Candidate> {
    members(board.candidates(cell)).map(|digit| (cell, digit)).collect()
}

fn in_unit(name: &str, digit: usize, board: &Board<2>) -> Vec<Candidate> {
    let geometry = board.geometry;
    let unit = geometry.units().find(|&unit| geometry.unit(unit).to_string() == name).unwrap();
    board.holders_in(unit, digit).into_iter().map(|cell| (cell, digit)).collect()
}

/// The candidates that a line says are gone, and the one that is left, if any.
fn claim_of(text: &str, board: &Board<2>) -> (Vec<Candidate>, Option<Candidate>) {
    let (mut group, last) = if let Some((unit, rest)) = text.split_once(" has no place for ") {
        (in_unit(unit, numbers(rest)[0] - 1, board), None)
    } else if text.contains("has no candidate left") {
        (in_cell(candidate(text).0, board), None)
    } else if let Some((_, unit)) = text.split_once("the last place for it in ") {
        (in_unit(unit.trim_end_matches('.'), candidate(text).1, board), Some(candidate(text)))
    } else {
        assert!(text.ends_with("its last candidate."), "{text}");
        (in_cell(candidate(text).0, board), Some(candidate(text)))
    };
    group.retain(|&member| Some(member) != last);
    (group, last)
}

pub fn check_line_by_line(step: &Deduction, board: &Board<2>) {
    let text = step.sentence(&|digit| digit.value().to_string());
    let (mut shown, mut suppositions) = (Vec::<Shown>::new(), Vec::new());
    for (line, number) in text.lines().skip(1).zip(1..) {
        let line = line.trim_start().strip_prefix(&format!("({number}) ")).unwrap();
        if line.starts_with("Suppose") {
            suppositions.push(shown.len());
            shown.push(Shown { number, candidate: candidate(line), is_true: true });
            continue;
        }
        let (by, rest) = line.rsplit_once("), ").unwrap();
        let (gone, last) = claim_of(rest, board);
        for (cell, digit) in gone {
            let rules_out = |earlier: &Shown| match earlier.candidate {
                same if !earlier.is_true => same == (cell, digit),
                (other, its) if other == cell => its != digit,
                (other, its) => its == digit && board.geometry.peers(other).contains(cell),
            };
            let mut named = shown.iter().filter(|earlier| numbers(by).contains(&earlier.number));
            assert!(named.any(rules_out), "line {number} of {text}");
        }
        if let Some(candidate) = last {
            shown.push(Shown { number, candidate, is_true: true });
        } else {
            let supposed = shown.drain(suppositions.pop().unwrap()..).next().unwrap().candidate;
            assert_eq!(candidate(rest.split_once(", so ").unwrap().1), supposed, "{text}");
            shown.push(Shown { number, candidate: supposed, is_true: false });
        }
    }
    let removed =
        step.removals.iter().map(|&(at, digit)| (Shape::CLASSIC.index(at), digit.index()));
    assert!(suppositions.is_empty(), "{text}");
    assert!(removed.eq(shown.iter().map(|line| line.candidate)), "{text}");
}

#[test]
fn each_line_of_a_forcing_chain_follows_from_those_that_it_names() {
    for (puzzle, is_nested) in [(NEEDS_FORCING, false), (NEEDS_NESTING, true)] {
        let mut board = Board::new(&grid(puzzle), &SMALL);
        let steps = explain(&grid(puzzle), Budget::FULL).deductions;
        for step in &steps {
            if is_forcing(step) {
                check_line_by_line(step, &board);
            }
            board.apply(step);
        }
        let uses = |technique| steps.iter().any(|step| step.technique == technique);
        assert!(uses(Technique::Contradiction));
        assert_eq!(uses(Technique::NestedContradiction), is_nested);
    }
}
