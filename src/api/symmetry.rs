//! The symmetries that generated clues can have.

use super::ParseError;
use crate::sudoku::ClueSymmetry;
use crate::syntax::quoted;
use std::fmt;
use std::str::FromStr;

/// A symmetry of the places of a puzzle's clues. Its text is its name in an `@symmetry` line.
///
/// ```
/// # use sudoku_ls::Symmetry;
/// assert_eq!("rotate-180".parse(), Ok(Symmetry::Rotate180));
/// assert_eq!(Symmetry::LeftRight.to_string(), "left-right");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues stand anywhere.
    #[default]
    None,
    /// A half turn keeps them in place.
    Rotate180,
    /// A quarter turn does.
    Rotate90,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// They mirror about the diagonal through `r1c1`.
    Diagonal,
}

impl Symmetry {
    const ALL: [Self; 6] = [
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
    ];

    pub(super) fn of_clues(self) -> ClueSymmetry {
        match self {
            Self::None => ClueSymmetry::None,
            Self::Rotate180 => ClueSymmetry::Rotate180,
            Self::Rotate90 => ClueSymmetry::Rotate90,
            Self::LeftRight => ClueSymmetry::LeftRight,
            Self::TopBottom => ClueSymmetry::TopBottom,
            Self::Diagonal => ClueSymmetry::Diagonal,
        }
    }
}

impl FromStr for Symmetry {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = ClueSymmetry::named(text);
        Self::ALL.into_iter().find(|symmetry| Some(symmetry.of_clues()) == named).ok_or_else(|| {
            let names = ClueSymmetry::NAMES.join(", ");
            ParseError::of_whole(format!("{} is not one of the symmetries {names}", quoted(text)))
        })
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.of_clues().name())
    }
}
