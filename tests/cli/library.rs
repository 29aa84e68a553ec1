//! The library gives the command line's answers.

use super::*;
use sudoku_ls::{Error, Generator, Puzzle, Shape, Symmetry};

fn lines(answers: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(answers.map(|answer| answer.to_string())).join("\n")
}

fn solutions(text: &str) -> String {
    let puzzles: Vec<Puzzle> = Puzzle::parse_all(text).map(Result::unwrap).collect();
    lines(Puzzle::solve_all(&puzzles).into_iter().map(|solution| match solution {
        Ok(solution) => {
            Puzzle::from_digits(solution.shape(), solution.digits()).unwrap().to_string()
        }
        Err(Error::NoSolution) => "none".into(),
        Err(Error::ManySolutions) => "many".into(),
        Err(other) => panic!("{other}"),
    }))
}

#[test]
fn a_seed_gives_the_same_puzzles_and_they_the_same_answers() {
    let flags = "generate --seed 7 --count 20 --symmetry diagonal --rating 2..4.5 --clues 26..";
    let printed = pipe("", &Vec::from_iter(flags.split(' '))).ok();
    let generator = Generator::new(7).symmetry(Symmetry::Diagonal).rating(20..=45).clues(26..=81);
    let puzzles: Vec<Puzzle> = generator.puzzles().take(20).map(Result::unwrap).collect();
    assert_eq!(lines(puzzles.iter()), printed);

    let ratings = puzzles.iter().map(|puzzle| puzzle.rate().unwrap());
    assert_eq!(
        lines(ratings.map(|rating| format!("{rating}\t{}", rating.technique()))),
        pipe(&printed, &["rate"]).ok()
    );
    assert_eq!(
        lines(puzzles.iter().map(|puzzle| puzzle.canonical().unwrap())),
        applied("canonical", &printed)
    );
    let mixed = format!(
        "{printed}\n{TYPO}\n{}\n{}",
        ".".repeat(81),
        include_str!("../../examples/variants.sudoku")
    );
    assert_eq!(solutions(&mixed), pipe(&mixed, &["solve"]).out.trim_end());
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn real_files_are_read_alike_and_written_without_loss() {
    for row in shared_text("layouts/expected.tsv").lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let Ok(text) = String::from_utf8(shared(&format!("layouts/{file}"))) else { continue };
        let (ran, read) = (
            pipe(&text, &["fmt", "--to", "line"]),
            Puzzle::parse_all(&text).collect::<Result<Vec<_>, _>>(),
        );
        assert_eq!(read.is_ok(), ran.status == 0, "{file}: {read:?}");
        if let Ok(puzzles) = read {
            let bare = puzzles.iter().map(|puzzle| {
                Puzzle::from_digits(Shape::of_size(puzzle.shape().size()).unwrap(), puzzle.digits())
                    .unwrap()
            });
            assert_eq!(lines(bare), ran.ok(), "{file}");
        }
    }
    for puzzle in Puzzle::parse_all(&shared_text("variants/puzzles.sudoku")).map(Result::unwrap) {
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        assert_eq!(format!("{puzzle:#}").parse(), Ok(puzzle));
    }
}
