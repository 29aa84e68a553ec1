//! From the flags of `generate` to a design, or to why no puzzle can be like that.

use crate::cli::criteria::Criteria;
use crate::cli::error::{Error, Result, Shortfall};
use crate::cli::excerpt;
use crate::cli::input::{Input, Reading, split_target};
use crate::cli::output::say;
use crate::sudoku::generator::{Clues, Design, fewest_possible_clues, interchangeable_lines};
use crate::sudoku::rng::Rng;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Budget, ClueSymmetry, Grid, Puzzle, Rules, Shape};
use crate::syntax::Declarations;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// How many minimal puzzles show what numbers of clues those reach: classic ones up to 9×9, and
/// any others, which take far longer to make.
const QUICK_SAMPLES: u64 = 300;
const SLOW_SAMPLES: u64 = 8;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Request {
    #[command(flatten)]
    pub criteria: Criteria,
    /// The symmetry of the clues
    #[arg(long, value_name = "KIND", default_value = "none", ignore_case = true, value_parser = symmetry_parser())]
    symmetry: ClueSymmetry,
    /// Put the clues exactly where this grid has its own
    #[arg(long, value_name = "FILE[#GRID]")]
    pattern: Option<String>,
    /// Make puzzles under this grid's variant rules
    #[arg(long, value_name = "FILE[#GRID]")]
    rules: Option<String>,
    /// The size of the grid [default: 9, or that of the pattern or the rules]
    #[arg(long, value_name = "N", value_parser = Declarations::of_size)]
    size: Option<Declarations>,
    /// The height and width of a section, such as 2x6
    #[arg(long, value_name = "HxW", value_parser = Declarations::of_sections)]
    sections: Option<Declarations>,
}

fn symmetry_parser() -> impl TypedValueParser<Value = ClueSymmetry> {
    PossibleValuesParser::new(ClueSymmetry::NAMES)
        .map(|name| ClueSymmetry::named(&name).unwrap_or_default())
}

impl Request {
    pub fn design(&self, seed: u64) -> Result<Design> {
        let pattern = self.pattern.as_deref().map(puzzle_at).transpose()?;
        let model = match &self.rules {
            // Standard input can't be opened twice.
            named if *named == self.pattern => pattern.clone(),
            named => named.as_deref().map(puzzle_at).transpose()?,
        };
        let shape = self.shape(model.iter().chain(&pattern).map(Puzzle::shape))?;
        if model.is_none() && pattern.as_ref().is_some_and(|pattern| pattern.classic().is_none()) {
            say("the pattern's rules are not used; name its grid with --rules too for that");
        }
        let rules = model.map_or(Rules::CLASSIC, |model| model.rules().clone());
        self.check_criteria(shape, &rules)?;
        check_solvable(shape, &rules)?;
        let Some(pattern) = pattern else { return Ok(self.thinned(shape, rules, seed)) };
        self.check_pattern(pattern.grid(), &rules)?;
        let cells = pattern.grid().clues().map(|(cell, _)| cell).collect();
        Ok(Design { shape, rules, clues: Clues::Pattern(cells) })
    }

    /// All that the flags and the named grids say must agree.
    fn shape(&self, of_grids: impl Iterator<Item = Shape>) -> Result<Shape> {
        let sections = self.sections.as_ref().and_then(|declared| declared.sections);
        let of_flags = sections.or(self.size.as_ref().and_then(Declarations::shape));
        let shapes: Vec<Shape> = of_grids.chain(of_flags).collect();
        let Some(&first) = shapes.first() else { return Ok(Shape::CLASSIC) };
        match shapes.iter().find(|other| other.size() != first.size()) {
            Some(&other) => Err(Error::SizesDiffer(first, other)),
            // Rules were read for their own grid's sections.
            None if self.rules.is_some() => Ok(first),
            None => Ok(sections.unwrap_or(first)),
        }
    }

    fn check_criteria(&self, shape: Shape, rules: &Rules) -> Result<()> {
        if !self.criteria.are_on_the_scale() {
            return Err(Shortfall::OffTheScale.into());
        }
        if self.criteria.need_rating() && !rules.is_classic() {
            return Err(Error::UnratedVariant);
        }
        let least = if rules.is_classic() { fewest_possible_clues(shape) } else { 0 };
        match &self.criteria.clues {
            Some(range) if *range.end() < least || *range.start() > shape.cell_count() => {
                Err(Shortfall::ClueCount { shape, least }.into())
            }
            _ => Ok(()),
        }
    }

    fn check_pattern(&self, pattern: &Grid, rules: &Rules) -> Result<(), Shortfall> {
        let (count, least) = (pattern.clue_count(), fewest_possible_clues(pattern.shape()));
        if let Some(cell) = self.symmetry.lone_clues(pattern).next() {
            return Err(Shortfall::AsymmetricPattern(cell));
        }
        if !self.criteria.allow_clues(count) {
            return Err(Shortfall::PatternOutOfRange(count));
        }
        match interchangeable_lines(pattern) {
            _ if !rules.is_classic() => Ok(()),
            _ if count < least => Err(Shortfall::SparsePattern { count, least }),
            Some((axis, lines)) => Err(Shortfall::EmptyLines { axis, lines }),
            None => Ok(()),
        }
    }

    /// The puzzles are minimal, unless more clues are asked for than minimal ones tend to have.
    fn thinned(&self, shape: Shape, rules: Rules, seed: u64) -> Design {
        let with = |fewest| Clues::Thinned { symmetry: self.symmetry, fewest };
        let minimal = Design { shape, rules, clues: with(0) };
        let Some(fewest @ 1..) = self.criteria.clues.as_ref().map(|range| *range.start()) else {
            return minimal;
        };
        let is_quick = minimal.rules.is_classic() && shape.size() <= Shape::CLASSIC.size();
        let has_enough = |number| {
            let attempt = minimal.attempt(&mut Rng::stream(seed, number), Budget::FULL);
            attempt.grid.map(|grid| grid.clue_count() >= fewest)
        };
        let samples = 0..if is_quick { QUICK_SAMPLES } else { SLOW_SAMPLES };
        if samples.map_while(has_enough).any(|is_so| is_so) {
            return minimal;
        }
        Design { clues: with(fewest), ..minimal }
    }
}

fn puzzle_at(argument: &str) -> Result<Puzzle> {
    let (file, target) = split_target(argument);
    let mut input = Input::open(Some(file), &Reading::default())?;
    Ok(excerpt::value(&mut input, target)?.puzzle)
}

fn check_solvable(shape: Shape, rules: &Rules) -> Result<(), Shortfall> {
    if rules.is_classic() {
        return Ok(());
    }
    match Puzzle::from(Grid::empty(shape)).with_rules(rules.clone()).solve(Budget::FULL) {
        Verdict::One(_) | Verdict::Many(..) => Ok(()),
        Verdict::None => Err(Shortfall::UnsolvableRules),
        Verdict::Unknown => Err(Shortfall::UndecidedRules),
    }
}
