//! Cases that are each a board and what one technique finds on it: those of HoDoKu's regression
//! library, and a few of our own in its format, which `cases.txt` explains.

use super::*;
use std::collections::BTreeSet;

type PencilMark = (Cell, Digit);

/// How the codes start for which HoDoKu makes one step of what are several here: locked subsets,
/// Siamese fish, duals, type 3 rectangles, the pairs within a remote pair, and general chains.
const JOINED_CODES: &[&str] = &[
    "011", "03111", "03121", "03211", "03221", "0404", "0405", "0602", "0703", "0706", "0707",
    "0708", "0709", "071",
];

struct Case {
    line: String,
    code: String,
    board: Board<'static, 2>,
    removals: BTreeSet<PencilMark>,
    placement: Option<PencilMark>,
}

fn candidates(field: &str) -> impl Iterator<Item = PencilMark> {
    field.split_whitespace().map(|word| {
        let at = |index: usize| usize::from(word.as_bytes()[index] - b'1');
        (Cell::new(at(1), at(2)), Digit::from_index(at(0)))
    })
}

/// A Siamese fish is two fish with one base of `N` lines. Each may be finned or sashimi.
fn siamese_fish<const N: usize>(board: &Board<2>, report: Report) -> Flow {
    use Technique::*;
    let halves = if N == 3 {
        [FinnedSwordfish, SashimiSwordfish]
    } else {
        [FinnedJellyfish, SashimiJellyfish]
    };
    patterns::every(board, &mut |find| {
        if halves.contains(&find.technique) { report(find) } else { GO_ON }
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
        "0310" => (patterns::every, Some(FinnedXWing)),
        "0311" => (patterns::every, Some(FinnedSwordfish)),
        "0312" => (patterns::every, Some(FinnedJellyfish)),
        "0320" => (patterns::every, Some(SashimiXWing)),
        "0321" => (patterns::every, Some(SashimiSwordfish)),
        "0322" => (patterns::every, Some(SashimiJellyfish)),
        "03111" | "03211" => (siamese_fish::<3>, None),
        "03121" | "03221" => (siamese_fish::<4>, None),
        "0500" | "0501" => (patterns::every, Some(SimpleColouring)),
        "0701" => (patterns::every, Some(XChain)),
        "0702" => (patterns::every, Some(XyChain)),
        "0703" => (patterns::every, Some(RemotePair)),
        "0803" => (patterns::every, Some(WWing)),
        "0901-1" | "0901-2" => (patterns::every, Some(AlsXz)),
        "0902-1" | "0902-2" => (patterns::every, Some(AlsXyWing)),
        "1101" => (patterns::every, Some(SueDeCoq)),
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
        let joined = JOINED_CODES.iter().any(|code| self.code.starts_with(code));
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
    assert_eq!(check_cases(include_str!("cases.txt")), 26);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn the_cases_are_found_and_the_failure_cases_are_not() {
    assert_eq!(check_cases(&shared("puzzles/techniques.txt")), 946);
}

/// The smallest find that makes exactly the removals of one of our own cases.
fn own_find(code: &str) -> Deduction {
    let lines = include_str!("cases.txt").lines().filter(|line| line.starts_with(':'));
    let case = lines.map(Case::parse).find(|case| case.code == code).unwrap();
    let (finder, technique) = finder_for(code).unwrap();
    let is_the_case = |find: &Deduction| {
        Some(find.technique) == technique && find.removals.iter().eq(&case.removals)
    };
    let found = finds(finder, &case.board).into_iter().filter(is_the_case);
    found.min_by_key(|find| find.pattern.len()).unwrap()
}

#[test]
fn chains_end_with_their_eureka_notation() {
    for (code, notation) in [
        ("0803", "(2=8)r6c4 - (8)r5c6 = (8)r5c3 - (8=2)r7c3 => r7c4<>2"),
        ("0703", "(1=3)r3c5 - (3=1)r2c4 - (1=3)r2c9 - (3=1)r4c9 => r4c5<>1, r4c5<>3"),
        (
            "0701",
            "(4)r1c4 = (4)r13c6 - (4)r79c6 = (4)r8c45 - (4)r8c9 = (4)r79c7 - (4)r2c7 = (4)r2c23 \
             => r1c12<>4",
        ),
        (
            "0702",
            "(8=4)r2c8 - (4=2)r9c8 - (2=6)r9c5 - (6=1)r5c5 - (1=9)r5c4 - (9=8)r5c7 => r2c7,r5c8<>8",
        ),
        (
            "0708-1",
            "(6)r4c9 = (6)r5c9 - (6)r5c5 = (6-9)r1c5 = (9)r3c45 - (9)r3c9 = (9)r4c9 \
             => r4c9<>3, r4c9<>4",
        ),
    ] {
        let text = own_find(code).sentence(&|digit| digit.value().to_string());
        assert_eq!(text.split_once('\n').unwrap().1, notation);
    }
}

#[test]
fn strong_links_have_links_but_no_notation_and_other_patterns_have_neither() {
    for (code, strengths) in [("0400", &[true, false, true][..]), ("0300", &[]), ("1101", &[])] {
        let find = own_find(code);
        assert_eq!(find.links.iter().map(|link| link.strong).collect::<Vec<_>>(), strengths);
        assert_eq!(find.sentence(&|_| "#".into()).lines().count(), 1);
    }
}
