//! True candidates and their counts, as a setter waits for them after a keystroke.

use super::Target::AtMost;
use super::{grid, puzzles, report, variants};
use std::time::Instant;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::solver::Verdict;
use sudoku_ls::sudoku::{Budget, Cell, Grid, Puzzle, Rules};

const CLASSIC_GRIDS: usize = 1000;
const CLUE_COUNTS: std::ops::RangeInclusive<usize> = 17..=30;

pub fn times() {
    let Some(bank) = puzzles("bank.txt") else { return };
    let (mut rng, clue_counts) = (Rng::new(1), CLUE_COUNTS.cycle());
    let lines = bank.lines().take(CLASSIC_GRIDS).zip(clue_counts);
    let drafts: Vec<Puzzle> = lines.map(|(line, count)| draft(line, count, &mut rng)).collect();
    let times = milliseconds(&drafts, |puzzle| drop(puzzle.true_candidates(Budget::FULL)));
    report("true candidates, slowest classic, ms", times.slowest, AtMost(10.0), &times.detail());
    let times = milliseconds(&drafts, |puzzle| drop(puzzle.census(Budget::FULL)));
    println!("with all their counts: {}", times.detail());

    let Some(published) = variants::published() else { return };
    let drafts: Vec<Puzzle> = published.iter().map(|own| without_a_rule(own, &mut rng)).collect();
    let times = milliseconds(&drafts, |puzzle| drop(puzzle.true_candidates(Budget::FULL)));
    report("true candidates, median variant, ms", times.median, AtMost(200.0), &times.detail());
}

/// So many random cells of a puzzle's solution.
fn draft(line: &str, clue_count: usize, rng: &mut Rng) -> Puzzle {
    let Verdict::One(solution) = Puzzle::from(grid(line)).solve(Budget::FULL) else {
        panic!("{line} should have one solution");
    };
    let mut cells: Vec<Cell> = solution.shape().cells().collect();
    rng.shuffle(&mut cells);
    let clue = |cell| solution.get(cell).filter(|_| cells[..clue_count].contains(&cell));
    Grid::from_fn(solution.shape(), clue).into()
}

fn without_a_rule(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let mut rules = puzzle.rules().list().to_vec();
    rules.remove(rng.below(rules.len()));
    puzzle.clone().with_rules(Rules::new(puzzle.shape(), rules))
}

struct Times {
    median: f64,
    /// Nine in ten are faster.
    most: f64,
    slowest: f64,
}

impl Times {
    fn detail(&self) -> String {
        let Self { median, most, slowest } = self;
        format!("median {median:.1} ms, 90% under {most:.1} ms, slowest {slowest:.1} ms")
    }
}

fn milliseconds(puzzles: &[Puzzle], work: impl Fn(&Puzzle)) -> Times {
    let time = |puzzle| {
        let start = Instant::now();
        work(puzzle);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut all: Vec<f64> = puzzles.iter().map(time).collect();
    all.sort_by(f64::total_cmp);
    Times { median: all[all.len() / 2], most: all[all.len() * 9 / 10], slowest: all[all.len() - 1] }
}
