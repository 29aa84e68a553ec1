//! The library through its public items alone. The examples of its documentation are tests too.

#[path = "syntax/property.rs"]
mod property;

use property::{Cases, check};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sudoku_ls::{Cell, Error, Generator, Layout, ParseError, Puzzle, Shape, Steps};

const SMALL: &str = "12.4..1..1..4...";
const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const LAYOUTS: &str = "line compact spaced framed unicode csv json markdown sudokupad f-puzzles";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// The line and the code of each error, and the number of rules of each puzzle.
fn outline(text: &str) -> Vec<String> {
    let describe = |result: Result<Puzzle, ParseError>| match result {
        Ok(puzzle) => format!("{} rules", puzzle.rules().len()),
        Err(error) => format!("{} on {}", error.code().unwrap(), error.line()),
    };
    Puzzle::parse_all(text).map(describe).collect()
}

fn any_puzzle(shapes: &'static [&'static str]) -> impl Strategy<Value = Puzzle> {
    let rules = &[
        "",
        "",
        "@anti-king",
        "@cage r1c1 r1c2\n@thermo r2c1-r2c3",
        "@quadruple 12 r1c1 r1c2 r2c1 r2c2",
    ];
    let cells = || vec((0..25_usize, 0..25_usize, any::<u32>()), 0..60);
    (select(shapes), select(rules), cells(), prop_oneof![Just(vec![]), cells()]).prop_map(
        |(shape, rules, digits, marks)| {
            let mut puzzle = Puzzle::empty(shape.parse().unwrap());
            let size = puzzle.shape().size();
            let cell = |row, column| Cell::new(row % size, column % size).unwrap();
            puzzle.set_rules(rules).unwrap();
            for (row, column, bits) in digits {
                puzzle.set(cell(row, column), Some(1 + (bits % size as u32) as u8)).unwrap();
            }
            for (row, column, bits) in marks {
                let marks = Vec::from_iter((1..=size as u8).filter(|digit| bits >> digit & 1 == 1));
                assert!(matches!(
                    puzzle.set_marks(cell(row, column), &marks),
                    Ok(()) | Err(Error::FilledCell)
                ));
            }
            puzzle
        },
    )
}

#[test]
fn what_is_written_reads_back_the_same() {
    let shapes =
        &["2x2", "2x3", "3x2", "3x3", "3x4", "4x3", "2x6", "6x2", "4x4", "2x8", "8x2", "5x5"];
    check(Cases { count: 400, seed: 1 }, any_puzzle(shapes), |puzzle| {
        let mut texts = vec![format!("{puzzle}"), format!("{puzzle:#}")];
        // Up to 9×9, any layout with room for marks and rules takes any puzzle.
        if puzzle.shape().size() <= 9 {
            let layouts = [Layout::Spaced, Layout::Framed, Layout::Unicode, Layout::Markdown];
            texts.extend(layouts.map(|layout| puzzle.to_text(layout).unwrap()));
        }
        for text in texts {
            let back: Result<Puzzle, _> = text.parse();
            prop_assert_eq!(back.as_ref(), Ok(&puzzle), "\n{}", text);
        }
        Ok(())
    });
}

#[test]
fn any_small_puzzle_has_answers_that_agree() {
    check(Cases { count: 300, seed: 1 }, any_puzzle(&["2x2", "2x3", "3x2", "3x3"]), |puzzle| {
        let (solution, count) = (puzzle.solve(), puzzle.count_solutions(2).unwrap());
        prop_assert_eq!(&Puzzle::solve_all(std::slice::from_ref(&puzzle))[0], &solution);
        prop_assert_eq!(puzzle.solutions(2).unwrap().len() as u64, count);
        prop_assert_eq!(solution.is_ok(), count == 1);
        prop_assert!(puzzle.conflicts().is_empty() || count == 0);
        prop_assert_eq!(puzzle.rate_fully().is_ok(), count == 1 && puzzle.rules().is_empty());
        prop_assert_eq!(puzzle.next_deduction().is_ok(), puzzle.explain().is_ok());
        prop_assert_eq!(puzzle.canonical().ok(), puzzle.apply(&"canonical".parse().unwrap()).ok());
        Ok(())
    });
}

#[test]
fn a_layout_without_room_refuses() {
    let refusing = |text: &str| {
        let refuses = |name: &&str| puzzle(text).to_text(name.parse().unwrap()).is_err();
        Vec::from_iter(LAYOUTS.split(' ').filter(refuses)).join(" ")
    };
    assert_eq!(refusing(SMALL), "");
    assert_eq!(refusing(&format!("@anti-king\n{SMALL}")), "csv json");
    let marked = puzzle(SMALL).apply(&"mark".parse().unwrap()).unwrap();
    assert_eq!(refusing(&marked.to_string()), "line compact csv json");
    assert_eq!(puzzle(&marked.to_text(Layout::SudokuPad).unwrap()), marked);
}

#[test]
fn numbers_out_of_range_are_errors_and_change_nothing() {
    for number in [25, 256, 257, usize::MAX] {
        assert!(Cell::new(number, 0).is_err() && Cell::new(0, number).is_err());
        assert!(Shape::new(number, 4).is_err() && Shape::new(0, number).is_err());
    }
    assert!([0, 1, 8, usize::MAX].into_iter().all(|size| Shape::of_size(size).is_err()));
    assert!(["r0c1", "r1c26", "r257c1", "r1", ""].iter().all(|name| name.parse::<Cell>().is_err()));

    let (mut small, outside, empty) =
        (puzzle(SMALL), Cell::new(0, 4).unwrap(), Cell::new(0, 2).unwrap());
    let message = "row 0, column 4 is outside the grid: both run from 0 to 3";
    assert_eq!(small.get(outside).unwrap_err().to_string(), message);
    assert!(small.marks(outside).is_err() && small.candidates(outside).is_err());
    assert!(small.set(outside, None).is_err() && small.set_marks(outside, &[]).is_err());
    for digit in [0, 5, 33, 255] {
        assert!(matches!(small.set(empty, Some(digit)), Err(Error::DigitOutOfRange { .. })));
        assert!(matches!(small.set_marks(empty, &[1, digit]), Err(Error::DigitOutOfRange { .. })));
    }
    assert_eq!(small, puzzle(SMALL));
    assert!(matches!(
        Puzzle::from_digits(small.shape(), &[5; 16]),
        Err(Error::DigitOutOfRange { .. })
    ));
    assert!(matches!(Puzzle::from_digits(small.shape(), &[]), Err(Error::CellCount { .. })));
    assert_eq!((small.count_solutions(0), small.solutions(0)), (Ok(0), Ok(vec![])));
}

#[test]
fn a_collection_is_read_on_past_its_mistakes() {
    let typo = PUZZLE.replacen('3', "e", 1);
    let text = format!("\u{feff}{PUZZLE}\r\n{PUZZLE}\r\n{typo}\r\n{PUZZLE}\r\n{typo}\r\n");
    assert_eq!(outline(&text), ["0 rules", "0 rules", "bad-cell on 3", "0 rules", "bad-cell on 5"]);
    assert_eq!(
        text.parse::<Puzzle>().unwrap_err().to_string(),
        "line 1, column 1: the text has more than one grid"
    );
    assert!("a title".parse::<Puzzle>().is_err());
}

#[test]
fn no_grid_is_given_out_without_its_rules() {
    let given = format!("[A]\n@anti-king\n{SMALL}\n\n");
    assert_eq!(outline(&format!("{given}@givens A\n{SMALL}")), ["1 rules", "1 rules"]);
    assert_eq!(outline(&format!("@from A; transpose\n{SMALL}\n\n{given}")), ["1 rules", "1 rules"]);
    assert_eq!(outline(&format!("@givens other.sudoku\n{SMALL}")), ["bad-reference on 1"]);
    assert_eq!(outline(&format!("@anti-knig\n{SMALL}")), ["bad-rule on 1"]);
    assert_eq!(outline(&format!("@sections 5x7\n{SMALL}")), ["bad-step on 1"]);
    let broken = format!("[A]\n@thermo r9c9 r9c8\n{SMALL}\n\n@givens A\n{SMALL}");
    assert_eq!(outline(&broken), ["bad-rule on 2", "bad-reference on 6"]);
}

#[test]
fn rules_are_set_from_rules_alone() {
    let mut small = puzzle(SMALL);
    small.set_rules("\n# Two.\n@anti-king\n\n  @odd r1c1\n").unwrap();
    for (text, line) in [
        ("anti-king", 1),
        ("@diagonal\n@transpose", 2),
        ("@diagonal; size 9", 1),
        ("\n\n@odd r5c1", 3),
        (SMALL, 1),
    ] {
        assert_eq!(small.set_rules(text).unwrap_err().line(), line, "{text}");
    }
    assert_eq!(small.rules(), ["@anti-king", "@odd r1c1"]);
}

#[test]
fn a_step_that_fails_says_which_it_is() {
    for (steps, reason) in
        [("swap rows 1 300", "no row 300"), ("add B", "with_grid"), ("map M", "cell maps")]
    {
        let steps: Steps = format!("fill; {steps}").parse().unwrap();
        let Err(Error::Step { index: 1, message, .. }) = puzzle(SMALL).apply(&steps) else {
            panic!("{steps}")
        };
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn wrong_marks_give_no_deduction() {
    let mut marked = puzzle(SMALL).apply(&"mark".parse().unwrap()).unwrap();
    marked.set_marks("r1c3".parse().unwrap(), &[4]).unwrap();
    assert_eq!(
        marked.next_deduction().unwrap_err().to_string(),
        "the marks of r1c3 lack its digit"
    );
}

#[test]
fn a_generator_ends_with_its_reason() {
    let last_words =
        |generator: Generator| generator.puzzles().last().unwrap().unwrap_err().to_string();
    let small = || Generator::new(1).shape(Shape::of_size(4).unwrap());
    assert!(last_words(small()).starts_with("there are no more puzzles"));
    assert!(last_words(small().pattern_of(puzzle(PUZZLE))).contains("both 9×9 and 4×4"));
    assert!(last_words(small().technique("guessing")).contains("no technique"));
    assert!(last_words(small().clues(std::ops::RangeInclusive::new(9, 5))).contains("empty"));
}

#[test]
fn values_can_cross_threads() {
    fn shared<T: Send + Sync + std::fmt::Debug>(value: T) -> String {
        std::thread::scope(|scope| scope.spawn(|| format!("{value:?}")).join().unwrap())
    }
    let small = puzzle(SMALL);
    let answers =
        (small.rate(), small.explain(), small.conflicts(), Steps::default(), Generator::new(1));
    assert!(shared((small, answers)).starts_with(&format!("(Puzzle({SMALL:?})")));
}
