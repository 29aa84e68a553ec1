//! The ratings against Sukaku Explainer's.

use super::*;
use crate::sudoku::Transformation;
use crate::sudoku::rng::Rng;

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn ratings_agree_with_the_published_ones() {
    let (within, beyond): (Vec<_>, Vec<_>) =
        rated_puzzles().into_iter().partition(Reference::is_within_the_table);
    let is_equal = |rated: &&Reference| rate(&rated.puzzle).rating.tenths() == Some(rated.tenths);
    let equal = within.iter().filter(is_equal).count();
    assert!(equal * 1000 >= within.len() * 995, "{equal} of {}", within.len());
    for Reference { puzzle, .. } in beyond {
        assert_eq!(rate(&puzzle).rating, Rating::BEYOND, "{puzzle:?}");
    }
}

fn full_rating(puzzle: &Grid, budget: Budget) -> Rated {
    rate_up_to(puzzle, Rating::TOP, budget)
}

/// A sample, since a build for tests is slow. `cargo bench` has them all.
#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn full_ratings_agree_with_the_published_ones() {
    let beyond = rated_puzzles().into_iter().filter(|rated| !rated.is_within_the_table());
    let sample: Vec<Reference> = beyond.step_by(3).collect();
    let is_equal = |rated: &&Reference| {
        full_rating(&rated.puzzle, Budget::FULL).rating.tenths() == Some(rated.tenths)
    };
    let equal = sample.iter().filter(is_equal).count();
    assert!(equal * 100 >= sample.len() * 98, "{equal} of {}", sample.len());
}

/// Sukaku Explainer 1.18.1 gives them the same ratings.
#[test]
fn each_example_above_the_patterns_has_its_rating_and_technique() {
    for line in include_str!("chain_examples.tsv").lines() {
        let [puzzle, rating, name] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let Rated { rating: found, technique } = full_rating(&grid(puzzle), Budget::FULL);
        assert_eq!((found.to_string().as_str(), technique), (rating, name), "{puzzle}");
        assert_eq!(rate(&grid(puzzle)).rating, Rating::BEYOND, "{puzzle}");
    }
}

#[test]
fn a_rating_that_is_cut_short_says_what_is_proven() {
    let puzzle = grid(NEEDS_FORCING);
    let shown = |highest, budget| rate_up_to(&puzzle, highest, budget).rating.to_string();
    assert_eq!(shown(Rating::TOP, Budget::FULL), "9.4");
    assert_eq!(shown(Rating::from_tenths(79), Budget::FULL), "8.0+");
    assert_eq!(shown(Rating::TOP, Budget::until(&true.into())), "6.5+");
    let quick = full_rating(&grid(NEEDS_NESTING), Budget::QUICK).rating;
    assert!(quick.tenths().is_none() && quick > Rating::from_tenths(75), "{quick}");
}

/// From the Sudoku Exchange puzzle bank, which is in the public domain.
#[test]
fn a_few_ratings_agree_with_the_published_ones() {
    let published = [
        "6...5...7.3........8.4.92...153.......8...3.......759...95.1.3........8.2...7...4\t2.6",
        "9..8.1..5...6.7...87.....6949.....57.8.....2....375....4.....7...8.6.9..1.9...6.3\t4.5",
        "2...59..8...8.26...8.1...5.49....1.7.........8.7....94.3...6.8...69.1...1..73...6\t6.2",
        ".83.2..9....8..1...293....8....987...7.....6...674....3....698...2..5....1..3.54.\t7.2",
    ];
    for Reference { puzzle, tenths } in published.map(Reference::parse) {
        let found = full_rating(&puzzle, Budget::FULL).rating;
        assert_eq!(found, Rating::from_tenths(tenths), "{puzzle:?}");
    }
}

#[test]
fn ratings_display_as_tenths() {
    let shown = [0, 42, 62, 63, 119].map(|tenths| Rating::from_tenths(tenths).to_string());
    assert_eq!(shown, ["0.0", "4.2", "6.2", "6.3", "11.9"]);
    assert!(Rating::from_tenths(62) < Rating::BEYOND && Rating::BEYOND < Rating::from_tenths(63));
    assert_eq!((Rating::from_tenths(62).tenths(), Rating::BEYOND.tenths()), (Some(62), None));
    assert_eq!(
        rate(&solution_of(&grid(NEEDS_CHAINS))),
        Rated { rating: Rating::ZERO, technique: "none" }
    );
}

/// The examples are this generator's puzzles. Sukaku Explainer 1.18.1 gives them the same ratings.
#[test]
fn each_example_has_its_rating_and_technique() {
    let mut rng = Rng::new(3);
    for line in include_str!("examples.tsv").lines() {
        let [puzzle, rating, name] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let Rated { rating: found, technique } = rate(&grid(puzzle));
        assert_eq!((found.to_string().as_str(), technique), (rating, name), "{puzzle}");
        // Above 4.4 the choice between equal steps can matter, and that follows the layout.
        if found <= Rating::from_tenths(44) {
            let disguised = Transformation::random(Shape::CLASSIC, &mut rng).apply(&grid(puzzle));
            assert_eq!(rate(&disguised).rating, found, "{disguised:?}");
        }
    }
}
