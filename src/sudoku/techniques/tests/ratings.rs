//! The ratings against Sukaku Explainer's.

use super::*;
use crate::sudoku::Transformation;
use crate::sudoku::rng::Rng;

#[test]
fn ratings_agree_with_the_published_ones() {
    let Some(puzzles) = rated_puzzles() else { return };
    let (within, beyond): (Vec<_>, Vec<_>) = puzzles.iter().partition(|(_, tenths)| *tenths <= 62);
    let equal = within.iter().filter(|(puzzle, tenths)| rate(puzzle).0.tenths() == Some(*tenths));
    let equal = equal.count();
    assert!(equal * 1000 >= within.len() * 995, "{equal} of {}", within.len());
    for (puzzle, _) in beyond {
        assert_eq!(rate(puzzle).0, Rating::BEYOND, "{puzzle:?}");
    }
}

#[test]
fn ratings_display_as_tenths_up_to_the_end_of_the_table() {
    let shown = [0, 42, 62, 63, 93].map(|tenths| Rating::from_tenths(tenths).to_string());
    assert_eq!(shown, ["0.0", "4.2", "6.2", "6.2+", "6.2+"]);
    assert!(Rating::from_tenths(62) < Rating::BEYOND);
    assert_eq!((Rating::from_tenths(62).tenths(), Rating::BEYOND.tenths()), (Some(62), None));
    assert_eq!(rate(&solution_of(&grid(NEEDS_CHAINS))), (Rating::ZERO, "none"));
}

/// The examples are this generator's puzzles. Sukaku Explainer 1.18.1 gives them the same ratings.
#[test]
fn each_example_has_its_rating_and_technique() {
    let mut rng = Rng::new(3);
    for line in include_str!("examples.tsv").lines() {
        let [puzzle, rating, name] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (found, technique) = rate(&grid(puzzle));
        assert_eq!((found.to_string().as_str(), technique), (rating, name), "{puzzle}");
        // Above 4.4 the choice between equal steps can matter, and that follows the layout.
        if found <= Rating::from_tenths(44) {
            let disguised = Transformation::random(Shape::CLASSIC, &mut rng).apply(&grid(puzzle));
            assert_eq!(rate(&disguised).0, found, "{disguised:?}");
        }
    }
}
