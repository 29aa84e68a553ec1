//! New puzzles, as `sudoku-ls generate` makes them.

use super::{Error, Puzzle, Shape, Symmetry};
use crate::analysis::Shortfall;
use crate::analysis::generation::{Harvest, Request, Series};
use crate::sudoku::criteria::{Criteria, Hardest};
use crate::sudoku::{Budget, Rules};
use crate::syntax::quoted;
use std::fmt;
use std::ops::RangeInclusive;

/// Makes puzzles with one solution, of which no two are the same in disguise. A seed gives the
/// puzzles that it gives `sudoku-ls generate`, on every machine and in every release.
///
/// ```
/// # use sudoku_ls::{Generator, Symmetry};
/// let generator = Generator::new(7).symmetry(Symmetry::Rotate180).rating(20..=30);
/// for puzzle in generator.puzzles().take(3) {
///     assert!(puzzle?.rate()?.tenths() >= 20);
/// }
/// # Ok::<(), sudoku_ls::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    shape: Option<Shape>,
    symmetry: Symmetry,
    clues: Option<RangeInclusive<usize>>,
    rating: Option<RangeInclusive<u8>>,
    technique: Option<String>,
    pattern: Option<Puzzle>,
    rules: Option<Puzzle>,
}

impl Generator {
    /// For classic 9×9 puzzles from which no clue can go.
    ///
    /// ```
    /// # use sudoku_ls::Generator;
    /// assert_eq!(Generator::new(1).puzzles().next(), Generator::new(1).puzzles().next());
    /// ```
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shape: None,
            symmetry: Symmetry::None,
            clues: None,
            rating: None,
            technique: None,
            pattern: None,
            rules: None,
        }
    }

    /// For another size. In practice 16 is the largest.
    ///
    /// ```
    /// # use sudoku_ls::{Generator, Shape};
    /// let puzzle = Generator::new(1).shape(Shape::of_size(6)?).puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.digits().len(), 36);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// For clues that stand symmetrically.
    ///
    /// ```
    /// # use sudoku_ls::{Generator, Symmetry};
    /// let puzzle = Generator::new(1).symmetry(Symmetry::Rotate180).puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.digits()[0] == 0, puzzle.digits()[80] == 0);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Only puzzles with so many clues.
    ///
    /// ```
    /// # use sudoku_ls::Generator;
    /// let puzzle = Generator::new(1).clues(30..=30).puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.clue_count(), 30);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Only puzzles whose rating is in this range, in [tenths](super::Rating::tenths).
    ///
    /// ```
    /// # use sudoku_ls::Generator;
    /// let puzzle = Generator::new(1).rating(42..=42).puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.rate()?.to_string(), "4.2");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn rating(self, tenths: RangeInclusive<u8>) -> Self {
        Self { rating: Some(tenths), ..self }
    }

    /// Only puzzles whose hardest step has this [technique](super::Rating::technique).
    ///
    /// ```
    /// # use sudoku_ls::Generator;
    /// let puzzle = Generator::new(1).technique("XY-Wing").puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.rate()?.technique(), "XY-Wing");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn technique(self, name: impl Into<String>) -> Self {
        Self { technique: Some(name.into()), ..self }
    }

    /// For clues exactly where that puzzle has its own.
    ///
    /// ```
    /// # use sudoku_ls::{Generator, Puzzle};
    /// let pattern: Puzzle = "11.1..1..1..1...".parse()?;
    /// let puzzle = Generator::new(1).pattern_of(pattern).puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.to_string().replace(char::is_numeric, "1"), "11.1..1..1..1...");
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn pattern_of(self, puzzle: Puzzle) -> Self {
        Self { pattern: Some(puzzle), ..self }
    }

    /// For puzzles under the variant rules of that one.
    ///
    /// ```
    /// # use sudoku_ls::{Generator, Puzzle, Shape};
    /// let mut model = Puzzle::empty(Shape::CLASSIC);
    /// model.set_rules("@anti-king")?;
    /// let puzzle = Generator::new(1).rules_of(model).puzzles().next().unwrap()?;
    /// assert_eq!(puzzle.rules(), ["@anti-king"]);
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn rules_of(self, puzzle: Puzzle) -> Self {
        Self { rules: Some(puzzle), ..self }
    }

    /// The puzzles, each made when it is asked for.
    ///
    /// If none can be as asked, or no more are found, the last item is an [`Error::Generate`] that
    /// says why.
    ///
    /// ```
    /// # use sudoku_ls::Generator;
    /// let impossible = Generator::new(1).clues(0..=16);
    /// let error = impossible.puzzles().next().unwrap().unwrap_err();
    /// assert_eq!(error.to_string(), "a 9×9 puzzle with one solution has from 17 to 81 clues");
    /// ```
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Puzzle, Error>> + use<> {
        let mut puzzles = Some(self.series().map(Puzzles::new));
        std::iter::from_fn(move || {
            let next = match puzzles.as_mut()? {
                Ok(puzzles) => puzzles.next(),
                Err(error) => Err(error.clone()),
            };
            if next.is_err() {
                puzzles = None;
            }
            Some(next)
        })
    }

    fn series(&self) -> Result<Series, Error> {
        let models = [&self.rules, &self.pattern].into_iter().flatten();
        let mut shapes = models.map(Puzzle::shape).chain(self.shape);
        let shape = shapes.next().unwrap_or_default();
        if let Some(other) = shapes.find(|&other| other != shape) {
            return Err(refusal(Shortfall::ShapesDiffer(shape.0, other.0)));
        }
        let technique = self.technique.as_deref().map(|name| {
            Hardest::named(name)
                .ok_or_else(|| refusal(format!("no technique is named {}", quoted(name))))
        });
        let request = Request {
            shape: shape.0,
            rules: self.rules.as_ref().map_or(Rules::CLASSIC, |model| model.0.rules().clone()),
            symmetry: self.symmetry.of_clues(),
            pattern: self.pattern.as_ref().map(|model| model.0.grid().clone()),
            criteria: Criteria {
                clues: self.clues.clone(),
                rating: self.rating.clone(),
                technique: technique.transpose()?,
            },
        };
        Series::new(request, self.seed).map_err(refusal)
    }
}

fn refusal(reason: impl fmt::Display) -> Error {
    Error::Generate { message: reason.to_string() }
}

struct Puzzles {
    series: Series,
    harvest: Harvest,
    trials: usize,
}

impl Puzzles {
    fn new(series: Series) -> Self {
        Self { harvest: Harvest::new(usize::MAX, &series.design), series, trials: 0 }
    }

    fn next(&mut self) -> Result<Puzzle, Error> {
        loop {
            if let Some(shortfall) = &self.harvest.shortfall {
                return Err(refusal(shortfall));
            }
            let trial = self.series.trial(self.trials, Budget::FULL);
            self.trials += 1;
            if let Some(puzzle) = self.harvest.take(trial) {
                return Ok(Puzzle(puzzle));
            }
        }
    }
}
