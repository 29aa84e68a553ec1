//! The names of the techniques and the scale of their ratings.

use std::fmt;

/// The tenths of a step that has no place on the scale.
pub const OFF_THE_SCALE: usize = 100;

/// A difficulty on Sudoku Explainer's scale, exact up to 6.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of a full grid.
    pub const ZERO: Self = Self(0);
    /// Everything above 6.2.
    pub const BEYOND: Self = Self(63);

    pub fn from_tenths(tenths: u8) -> Self {
        Self(tenths).min(Self::BEYOND)
    }

    /// 42 for 4.2; `None` beyond the table.
    pub fn tenths(self) -> Option<u8> {
        (self < Self::BEYOND).then_some(self.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tenths() {
            Some(tenths) => f.pad(&format!("{}.{}", tenths / 10, tenths % 10)),
            None => f.pad("6.2+"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    LastCell,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    GroupedSkyscraper,
    GroupedTwoStringKite,
    GroupedTurbotFish,
    XyWing,
    XyzWing,
    UniqueRectangle,
    UniqueLoop,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    ThreeStrongLinks,
    GroupedThreeStrongLinks,
    WxyzWing,
    BugType1,
    BugType2,
    BugType3,
    BugType4,
    VwxyzWing,
    AlignedPairExclusion,
    Chain,
}

impl Technique {
    pub fn name(self) -> &'static str {
        match self {
            Self::LastCell => "last cell",
            Self::HiddenSingle => "hidden single",
            Self::DirectPointing => "direct pointing",
            Self::DirectClaiming => "direct claiming",
            Self::DirectHiddenPair => "direct hidden pair",
            Self::NakedSingle => "naked single",
            Self::DirectHiddenTriple => "direct hidden triple",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked pair",
            Self::XWing => "X-Wing",
            Self::HiddenPair => "hidden pair",
            Self::NakedTriple => "naked triple",
            Self::Swordfish => "Swordfish",
            Self::HiddenTriple => "hidden triple",
            Self::Skyscraper => "Skyscraper",
            Self::TwoStringKite => "two-string kite",
            Self::TurbotFish => "turbot fish",
            Self::GroupedSkyscraper => "grouped Skyscraper",
            Self::GroupedTwoStringKite => "grouped two-string kite",
            Self::GroupedTurbotFish => "grouped turbot fish",
            Self::XyWing => "XY-Wing",
            Self::XyzWing => "XYZ-Wing",
            Self::UniqueRectangle => "unique rectangle",
            Self::UniqueLoop => "unique loop",
            Self::NakedQuad => "naked quad",
            Self::Jellyfish => "Jellyfish",
            Self::HiddenQuad => "hidden quad",
            Self::ThreeStrongLinks => "three strong links",
            Self::GroupedThreeStrongLinks => "grouped three strong links",
            Self::WxyzWing => "WXYZ-Wing",
            Self::BugType1 => "BUG type 1",
            Self::BugType2 => "BUG type 2",
            Self::BugType3 => "BUG type 3",
            Self::BugType4 => "BUG type 4",
            Self::VwxyzWing => "VWXYZ-Wing",
            Self::AlignedPairExclusion => "aligned pair exclusion",
            Self::Chain => "alternating inference chain",
        }
    }
}
