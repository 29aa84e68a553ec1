//! Cases that are each a board and what one technique finds on it: those of HoDoKu's regression
//! library, and a few of our own in its format, which `cases.txt` explains.

use super::*;
use std::collections::BTreeSet;

type PencilMark = (Cell, Digit);

struct Case {
    line: String,
    code: String,
    board: Board<2>,
    removals: BTreeSet<PencilMark>,
    placement: Option<PencilMark>,
}

fn candidates(field: &str) -> impl Iterator<Item = PencilMark> {
    field.split_whitespace().map(|word| {
        let at = |index: usize| usize::from(word.as_bytes()[index] - b'1');
        (Cell::new(at(1), at(2)), Digit::from_index(at(0)))
    })
}

/// The finder for a code, and the technique that must be named, where there is just one.
fn finder_for(code: &str) -> Option<(Finder<2>, Option<Technique>)> {
    use Technique::*;
    Some(match code {
        "0000" => (singles::hidden, Some(LastCell)),
        "0002" => (singles::hidden, None),
        "0003" => (singles::naked, Some(NakedSingle)),
        "0100" => (intersections::find, Some(Pointing)),
        "0101" => (intersections::find, Some(Claiming)),
        "0200" | "0110-1" => (naked_sets::find::<2, 2>, Some(NakedPair)),
        "0201" | "0111-1" => (naked_sets::find::<3, 2>, Some(NakedTriple)),
        "0202" => (naked_sets::find::<4, 2>, Some(NakedQuad)),
        "0210" => (hidden_sets::find::<2, 2>, Some(HiddenPair)),
        "0211" => (hidden_sets::find::<3, 2>, Some(HiddenTriple)),
        "0212" => (hidden_sets::find::<4, 2>, Some(HiddenQuad)),
        "0300" => (fish::find::<2, 2>, Some(XWing)),
        "0301" => (fish::find::<3, 2>, Some(Swordfish)),
        "0302" => (fish::find::<4, 2>, Some(Jellyfish)),
        "0400" => (strong_links::find::<2, 2>, Some(Skyscraper)),
        "0401" | "0402" | "0402-1" | "0403" | "0404" | "0405" => (strong_links::find::<2, 2>, None),
        "0600-1" | "0601-1" | "0602-1" | "0603-1" | "0604-1" => {
            (unique_loops::find, Some(UniqueRectangle))
        }
        "0600-2" | "0601-2" | "0602-2" | "0603-2" | "0604-2" | "0605-1" | "0605-2" | "0606-1"
        | "0606-2" | "0606-x" => (rectangles::find, Some(UniqueRectangle)),
        "0610" | "0610-x" => (bug::find, Some(BugType1)),
        "0800" => (xy_wings::find::<2, 2>, Some(XyWing)),
        "0801" => (xy_wings::find::<3, 2>, Some(XyzWing)),
        // These chains have almost locked sets among their nodes.
        "0709-2" | "0710-3" | "0710-4" | "0711-3" | "0711-4" => return None,
        _ if code.starts_with("07") => (every_chain, Some(Chain)),
        _ => return None,
    })
}

impl Case {
    fn parse(line: &str) -> Self {
        let fields: Vec<&str> = line.split(':').collect();
        let [_, code, _, digits, absent, removals, placement, ..] = fields[..] else {
            panic!("{line}")
        };
        let mut board = Board::new(&grid(&digits.replace('+', "")), &SMALL);
        for (cell, digit) in candidates(absent) {
            board.remove(Shape::CLASSIC.index(cell), digit.index());
        }
        Self {
            line: line.into(),
            code: code.into(),
            board,
            removals: candidates(removals).collect(),
            placement: candidates(placement).next(),
        }
    }

    /// `None` if the technique is not one of ours.
    fn is_found(&self) -> Option<bool> {
        let (finder, technique) = finder_for(&self.code)?;
        let mut found = finds(finder, &self.board);
        found.retain(|step| technique.is_none_or(|technique| step.technique == technique));
        if self.placement.is_some() {
            return Some(found.iter().any(|step| step.placement == self.placement));
        }
        if self.code == "0610-x" {
            return Some(!found.is_empty());
        }
        assert!(!self.removals.is_empty(), "{}", self.line);
        // HoDoKu joins some steps that are several here: locked subsets, duals, loops.
        let joined = ["011", "0404", "0405", "0602", "07"].iter().any(|c| self.code.starts_with(c));
        let mut removals = found.iter().map(|step| BTreeSet::from_iter(step.removals.clone()));
        if joined {
            Some(self.removals.is_subset(&removals.flatten().collect()))
        } else {
            Some(removals.any(|removals| self.removals.is_subset(&removals)))
        }
    }
}

/// Checks the cases for our techniques, and gives their number.
fn check_cases(library: &str) -> usize {
    let mut checked = 0;
    let mut wrong = Vec::new();
    for case in library.lines().filter(|line| line.starts_with(':')).map(Case::parse) {
        let Some(found) = case.is_found() else { continue };
        checked += 1;
        let should_be_found = !case.code.ends_with('x');
        if found != should_be_found {
            wrong.push(case.line);
        }
    }
    assert!(wrong.is_empty(), "{} cases:\n{}", wrong.len(), wrong.join("\n"));
    checked
}

#[test]
fn our_own_cases_are_found_and_the_failure_cases_are_not() {
    assert_eq!(check_cases(include_str!("cases.txt")), 9);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_cases_are_found_and_the_failure_cases_are_not() {
    assert_eq!(check_cases(&shared("puzzles/techniques.txt")), 788);
}
