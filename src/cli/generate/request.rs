//! The flags of `generate` that say what its puzzles are to be like.

use crate::analysis::Shortfall;
use crate::analysis::generation::Request;
use crate::cli::criteria::CriteriaFlags;
use crate::cli::error::Result;
use crate::cli::excerpt;
use crate::cli::input::{Input, Reading, split_target};
use crate::cli::output::say;
use crate::sudoku::{ClueSymmetry, Puzzle, Rules, Shape};
use crate::syntax::Declarations;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct RequestFlags {
    #[command(flatten)]
    criteria: CriteriaFlags,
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

impl RequestFlags {
    pub fn request(&self) -> Result<Request> {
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
        let pattern = pattern.map(|pattern| pattern.grid().clone());
        Ok(Request {
            shape,
            rules,
            symmetry: self.symmetry,
            pattern,
            criteria: self.criteria.criteria(),
        })
    }

    /// All that the flags and the named grids say must agree.
    fn shape(&self, of_grids: impl Iterator<Item = Shape>) -> Result<Shape> {
        let sections = self.sections.as_ref().and_then(|declared| declared.sections);
        let of_flags = sections.or(self.size.as_ref().and_then(Declarations::shape));
        let shapes: Vec<Shape> = of_grids.chain(of_flags).collect();
        let Some(&first) = shapes.first() else { return Ok(Shape::CLASSIC) };
        match shapes.iter().find(|other| other.size() != first.size()) {
            Some(&other) => Err(Shortfall::ShapesDiffer(first, other).into()),
            // Rules were read for their own grid's sections.
            None if self.rules.is_some() => Ok(first),
            None => Ok(sections.unwrap_or(first)),
        }
    }
}

fn puzzle_at(argument: &str) -> Result<Puzzle> {
    let (file, target) = split_target(argument);
    let mut input = Input::open(Some(file), &Reading::default())?;
    Ok(excerpt::value(&mut input, target)?.puzzle)
}
