//! Pencil marks: how they are read and written, and what steps make of them.

use super::property::{Cases, check};
use super::{blocks, problems};
use proptest::prelude::*;
use sudoku_ls::analysis::program::{Instruction, Outcome, Program, Value};
use sudoku_ls::features::write;
use sudoku_ls::sudoku::ClueSymmetry;
use sudoku_ls::sudoku::generator::generate;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::solver::Verdict;
use sudoku_ls::sudoku::{
    Budget, Cell, DigitSet, Grid, Marks, Puzzle, SIZES, Shape, Transformation,
};
use sudoku_ls::syntax::render::{Layout, render, render_puzzle};
use sudoku_ls::syntax::{Block, Symbols, align, apply_edits, steps};

const SMALL: &str = "1 24 34 23\n34 14 2 13\n24 3 14 12\n23 12 13 4\n";

fn block(text: &str) -> Block {
    let mut with_grids = blocks(text).into_iter().filter(|block| !block.grids.is_empty());
    with_grids.next().unwrap_or_else(|| panic!("no grid in\n{text}"))
}

#[track_caller]
fn read(text: &str) -> Puzzle {
    assert_eq!(problems(text), [""; 0], "\n{text}");
    block(text).intact(0).unwrap().puzzle.clone()
}

fn run(steps: &str, start: Value) -> Result<Outcome, String> {
    let instruction = |step| Instruction { step, operand: None };
    let program: Program = steps::parse(steps).unwrap().into_iter().map(instruction).collect();
    program.run(start, Budget::FULL).map_err(|error| error.to_string())
}

fn after(steps: &str, puzzle: &Puzzle) -> Puzzle {
    let symbols = Symbols::plain(puzzle.shape().size());
    run(steps, Value { puzzle: puzzle.clone(), symbols }).unwrap().value.puzzle
}

#[track_caller]
fn applied(steps: &str, text: &str) -> String {
    let block = block(text);
    let outcome = run(steps, block.intact(0).unwrap().into()).unwrap();
    let edits =
        write::grids(&block, &[(0, &outcome)], "\n").unwrap_or_else(|_| panic!("{steps}\n{text}"));
    let written = apply_edits(&block.text, &edits);
    assert_eq!(read(&written), outcome.value.puzzle, "\n{written}");
    written
}

/// A disguise of one solution, with about so many percent of its digits.
fn sparse(size: usize, percent: usize, seed: u64) -> Grid {
    let (shape, mut rng) = (Shape::of_size(size).unwrap(), Rng::new(seed));
    let value = |cell: Cell| {
        let shift = cell.row() % shape.height() * shape.width() + cell.row() / shape.height();
        ((cell.column() + shift) % size + 1) as u8
    };
    let solution = Grid::from_values(shape, shape.cells().map(value).collect::<Vec<_>>());
    let solution = Transformation::random(shape, &mut rng).apply(&solution);
    Grid::from_fn(shape, |cell| solution.get(cell).filter(|_| rng.below(100) < percent))
}

fn minimal(size: usize, seed: u64) -> (Puzzle, Grid) {
    let shape = Shape::of_size(size).unwrap();
    let puzzle = Puzzle::from(
        generate(shape, ClueSymmetry::None, &mut Rng::new(seed), Budget::FULL).unwrap(),
    );
    let Verdict::One(solution) = puzzle.solve(Budget::FULL) else { panic!("{puzzle:?}") };
    (puzzle, solution)
}

#[test]
fn every_layout_size_and_alphabet_takes_marks_and_gives_them_up() {
    let letters = |first, lowercase| Symbols::Characters { first, lowercase };
    for size in SIZES {
        let mut alphabets = vec![Symbols::plain(size), letters(10, false)];
        if size > 9 {
            alphabets.extend([letters(1, false), letters(1, true), letters(0, false)]);
        }
        for (seed, symbols) in (0..).zip(alphabets) {
            for (layout, percent) in
                Layout::ALL.into_iter().flat_map(|layout| [(layout, 40), (layout, 85)])
            {
                let text = render(&sparse(size, percent, seed), &symbols, layout) + "\n";
                let marked = applied("mark", &text);
                assert!(read(&marked).is_marked() || read(&text).grid().is_full(), "\n{marked}");
                let shrunk = applied("shuffle 1; fill sections", &marked);
                assert_eq!(align::align(&block(&shrunk)), [], "\n{shrunk}");
                let unmarked = applied("unmark", &marked);
                if matches!(layout, Layout::Spaced | Layout::Framed | Layout::Unicode) && size <= 9
                {
                    assert_eq!(unmarked, text);
                }
            }
        }
    }
}

#[test]
fn labels_stay_above_their_columns() {
    let text = "  a b c d\nA 1 . . .\nB . . 2 .\nC . 3 . .\nD . . . 4\n";
    let marked = applied("mark", text);
    assert!(marked.starts_with("  a   b   c   d\nA 1   24  34  {3}\n"), "{marked}");
    assert_eq!(applied("unmark", &marked), text);
}

#[test]
fn declared_symbols_are_marks_too() {
    let text = "@symbols 春夏秋冬\n春 . . .\n. . 夏 .\n. 秋 . .\n. . . 冬\n";
    assert_eq!(applied("mark", text).lines().nth(1), Some("春 夏冬 秋冬 {秋}"));
}

#[test]
fn each_layout_with_room_writes_marks_that_read_back() {
    for (size, layout) in
        SIZES.into_iter().flat_map(|size| Layout::ALL.map(|layout| (size, layout)))
    {
        let puzzle = Puzzle::from(sparse(size, 50, 1)).marked().unwrap();
        let expected = if layout.has_room_for_marks() { puzzle.clone() } else { puzzle.unmarked() };
        assert_eq!(read(&render_puzzle(&puzzle, &Symbols::plain(size), layout)), expected);
    }
}

#[test]
fn flagged_cells_read_and_keep_their_flags() {
    for flagged in ["*14", "14*", "#14", "14#"] {
        let bare = SMALL.replace("34 14", &format!("34 {flagged}"));
        let framed: String = bare.lines().map(|row| format!("| {row} |\n")).collect();
        for text in [bare, framed] {
            assert_eq!(read(&text), read(SMALL));
            assert!(applied("eliminate 1 r2c2", &text).contains(&flagged.replace("14", "{4}")));
        }
    }
    assert_eq!(read(&SMALL.replace("\n24", "\n#24").replace("14 2", "14 *2")), read(SMALL));
    assert_eq!(read("1 2 3 4 #12\n3 4 1 2\n2 1 4 3\n4 3 2 1\n").grid().clue_count(), 16);
}

#[test]
fn a_lone_mark_is_no_digit() {
    let rows = "1 2 3 {4}\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    let quoted = format!("\"{}\"", rows.trim_end().replace(' ', "\",\"").replace('\n', "\"\n\""));
    for text in [rows.into(), rows.replace(' ', ","), quoted] {
        let puzzle = read(&text);
        assert_eq!((puzzle.grid().empty_count(), puzzle.is_marked()), (1, true));
    }
}

#[test]
fn a_mark_that_is_no_digit_of_the_grid_is_named() {
    for (written, mark) in [("147", "7"), ("140", "0"), ("1q", "q"), ("{5}", "5")] {
        let found = problems(&SMALL.replace("34 14", &format!("34 {written}")));
        let named = format!("bad-cell: the mark `{mark}` in r2c2 is not one of the digits 1 to 4");
        assert_eq!(found, [named]);
    }
}

#[test]
fn a_few_notes_get_braces_where_they_would_pass_for_a_typo() {
    let text = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n";
    let (block, last) = (block(text), Cell::new(0, 3));
    let noted = read(text).with_marks_at(last, DigitSet::from_bits(0b110)).unwrap();
    let outcome = Value { puzzle: noted, symbols: Symbols::DIGITS }.into();
    let edits = write::grids(&block, &[(0, &outcome)], "\n").unwrap();
    assert_eq!(apply_edits(text, &edits), text.replace("1 . . .", "1 . . {23}"));
}

#[test]
fn marks_below_a_grid_are_its_marks() {
    let rows = "1...\n..2.\n.3..\n...4\n";
    let sadman = format!("{rows}[PencilMarks]\n,24,34,23\n34,14,,13\n24,,14,12\n23,12,13,\n");
    assert_eq!(read(&sadman), read(SMALL));
    let placed = "12..\n..2.\n.3..\n...4\n[PencilMarks]\n,,34,3\n34,14,,13\n24,,14,12\n23,1,13,\n";
    assert_eq!(applied("place 2 r1c2", &sadman), placed);
    let on_one_line = "1.....2..3.....4\n,24,34,23,34,14,,13,24,,14,12,23,12,13,\n";
    assert_eq!(read(on_one_line), read(SMALL));
    assert_eq!(applied("unmark", on_one_line), "1.....2..3.....4\n");
}

#[test]
fn a_line_of_hodokus_library_is_a_marked_grid() {
    let grid = "+4.3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    let line = format!(":0100:57:{grid}:512 719:714::\n");
    let plain = read(grid);
    assert_eq!(read(&line), after("eliminate 5 r1c2; eliminate 7 r1c9", &plain));
    assert_eq!(applied("eliminate 9 r1c8", &line), line.replace("719", "719 918"));
    assert!(applied("swap digits 5 1; transpose", &line).ends_with(":121 791:741::\n"));
    assert!(applied("unmark", &line).starts_with("# 0100:57 512 719:714\n.-"));
}

#[test]
fn steps_commute_with_mark() {
    let steps = prop::sample::select(vec![
        "rotate 180",
        "swap digits 1 3",
        "shuffle 7",
        "normalize",
        "normalize row 2",
        "canonical",
        "fill",
        "fill cells",
        "fill sections",
        "fill singles",
        "solve",
        "mark",
        "fill; minimize",
    ]);
    let inputs = (prop::sample::select(vec![4, 6, 9]), any::<u64>(), steps);
    check(Cases { count: 300, seed: 1 }, inputs, |(size, seed, steps)| {
        let (puzzle, solution) = minimal(size, seed);
        let cell = puzzle.grid().empty_cells().next().unwrap();
        let place = format!("place {} {cell}", solution.get(cell).unwrap().value());
        // A grid that is filled to the end is no longer marked.
        let is_filled = after("fill", &puzzle).grid().is_full();
        for steps in [steps, &place].into_iter().filter(|steps| !(is_filled && steps.contains(';')))
        {
            let marked_first = after(&format!("mark; {steps}"), &puzzle);
            prop_assert_eq!(&marked_first, &after(&format!("{steps}; mark"), &puzzle));
            prop_assert_eq!(marked_first.unmarked(), after(steps, &puzzle).unmarked());
        }
        Ok(())
    });
}

fn deduce_towards(mut puzzle: Puzzle, solution: &Grid) {
    while !puzzle.grid().is_full() {
        let value =
            Value { puzzle: puzzle.clone(), symbols: Symbols::plain(puzzle.shape().size()) };
        let next = run("deduce", value).unwrap().value.puzzle;
        assert_ne!(next, puzzle);
        assert!(next.grid().clues().all(|(cell, digit)| solution.get(cell) == Some(digit)));
        assert!(next.is_marked() || next.grid().is_full());
        assert_eq!(next.missing_marks(solution).next(), None);
        puzzle = next;
    }
}

#[test]
fn no_deduction_removes_a_digit_of_the_solution() {
    let sizes = [4, 6, 9, 9, 9, 9, 9, 12].into_iter().cycle();
    for (size, seed) in sizes.zip(0..64) {
        let (puzzle, solution) = minimal(size, seed);
        deduce_towards(puzzle, &solution);
    }
}

#[test]
fn nor_does_one_where_the_marks_are_clues() {
    for (size, seed) in [4, 6, 9].into_iter().cycle().zip(0..60) {
        let (mut rng, (puzzle, solution)) = (Rng::new(seed), minimal(size, seed));
        let (shape, clue) = (puzzle.shape(), puzzle.grid().clues().next().unwrap().0);
        let mut puzzle = puzzle.with(clue, None).marked().unwrap();
        // Takes marks from other solutions, until there are none.
        while let Verdict::Many(first, second) = puzzle.solve(Budget::FULL) {
            let other = if first == solution { second } else { first };
            let differences: Vec<Cell> = other.differences(&solution).collect();
            let gone = differences[rng.below(differences.len())];
            let wrong = |cell| DigitSet::from_iter(other.get(cell).filter(|_| cell == gone));
            let marks = Marks::from_fn(shape, |cell| puzzle.marks().at(cell) - wrong(cell));
            puzzle = puzzle.with_marks(&marks);
        }
        assert_eq!(puzzle.solve(Budget::FULL), Verdict::One(solution.clone()));
        assert_eq!(puzzle.count_solutions(5, Budget::FULL), Some(1));
        deduce_towards(puzzle, &solution);
    }
}

#[test]
fn the_room_for_marks_is_no_border_of_sections() {
    let shape = |first: &str, other: &str| {
        read(&format!("{first}\n{}", format!("{other}\n").repeat(5))).shape()
    };
    let [wide, high] = [Shape::new(2, 3).unwrap(), Shape::new(3, 2).unwrap()];
    assert_eq!(shape("2  {1}  .  {3}  4  .", "3  .    5  .    .  ."), wide);
    assert_eq!(shape("2 {1}  . {3}  4 .", "3 .    5 .    . ."), high);
}
