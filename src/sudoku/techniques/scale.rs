//! What each technique is called, and how it rates on Sudoku Explainer's scale.
//!
//! Every number of the scale is in this file: one for each [`Technique`], and an [`Adjustment`] for
//! each detail that makes one use of a technique harder or easier than another.

use std::fmt;

/// More tenths than any step that has a place on the scale.
const OFF_THE_SCALE: u8 = 200;

/// A difficulty as users see it: `7.2`, or `7.2+` if no more than that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    tenths: u8,
    is_lower_bound: bool,
}

impl Rating {
    /// The rating of a full grid.
    pub const ZERO: Self = Self::from_tenths(0);
    /// Above any puzzle's: the hardest known is 11.9.
    pub const TOP: Self = Self::from_tenths(150);
    /// Everything above 6.2, which is as far as patterns go without chains.
    pub const BEYOND: Self = Self { tenths: 62, is_lower_bound: true };

    pub const fn from_tenths(tenths: u8) -> Self {
        Self { tenths, is_lower_bound: false }
    }

    /// 42 for 4.2; `None` for a rating with a `+`.
    pub fn tenths(self) -> Option<u8> {
        (!self.is_lower_bound).then_some(self.tenths)
    }

    /// 72 for both 7.2 and 7.2+.
    pub fn least_tenths(self) -> u8 {
        self.tenths
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plus = if self.is_lower_bound { "+" } else { "" };
        f.pad(&format!("{}.{}{plus}", self.tenths / 10, self.tenths % 10))
    }
}

/// A step's tenths on the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Difficulty(u8);

impl Difficulty {
    pub const ZERO: Self = Self(0);
    pub const TOP: Self = Self(Rating::TOP.tenths);

    #[inline]
    pub fn adjusted(self, adjustment: Adjustment) -> Self {
        Self(self.0.saturating_add_signed(adjustment.tenths()))
    }

    pub fn rating(self) -> Rating {
        if self <= Self::TOP { Rating::from_tenths(self.0) } else { Rating::BEYOND }
    }

    pub fn or_harder(self) -> Rating {
        Rating { tenths: self.0, is_lower_bound: true }
    }
}

/// The most claims of a chain that rates this many tenths above its technique. Less the two ends,
/// they go 4, 6, 8, 12, 16, 24 and so on.
#[inline]
fn longest_chain(tenths: u8) -> usize {
    const MOST_DOUBLINGS: u8 = 24;
    let inner = if tenths.is_multiple_of(2) { 4 } else { 6 };
    2 + (inner << (tenths / 2).min(MOST_DOUBLINGS))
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
    XCycle,
    YCycle,
    ForcingXChain,
    Cycle,
    ForcingChain,
    AlignedTripletExclusion,
    Nishio,
    MultipleChains,
    DynamicChains,
    DynamicChainsPlus,
    NestedChains,
    NestedMultipleChains,
    NestedDynamicChains,
    FinnedXWing,
    SashimiXWing,
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    WWing,
    RemotePair,
    SimpleColouring,
    XChain,
    XyChain,
    AlsXz,
    AlsXyWing,
    SueDeCoq,
    Chain,
    Contradiction,
    NestedContradiction,
    HiddenSingleInExtraHouse,
    RuleElimination,
    SumCombinations,
    HeldDigit,
    InniesAndOuties,
    Leftovers,
    Search,
}

struct Entry {
    tenths: u8,
    name: &'static str,
}

impl Technique {
    /// Those that a rating can name.
    pub const RATED: &[Self] = &[
        Self::LastCell,
        Self::HiddenSingle,
        Self::DirectPointing,
        Self::DirectClaiming,
        Self::DirectHiddenPair,
        Self::NakedSingle,
        Self::DirectHiddenTriple,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::XWing,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::Swordfish,
        Self::HiddenTriple,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::TurbotFish,
        Self::GroupedSkyscraper,
        Self::GroupedTwoStringKite,
        Self::GroupedTurbotFish,
        Self::XyWing,
        Self::XyzWing,
        Self::UniqueRectangle,
        Self::UniqueLoop,
        Self::NakedQuad,
        Self::Jellyfish,
        Self::HiddenQuad,
        Self::ThreeStrongLinks,
        Self::GroupedThreeStrongLinks,
        Self::WxyzWing,
        Self::BugType1,
        Self::BugType2,
        Self::BugType3,
        Self::BugType4,
        Self::VwxyzWing,
        Self::AlignedPairExclusion,
        Self::XCycle,
        Self::YCycle,
        Self::ForcingXChain,
        Self::Cycle,
        Self::ForcingChain,
        Self::AlignedTripletExclusion,
        Self::Nishio,
        Self::MultipleChains,
        Self::DynamicChains,
        Self::DynamicChainsPlus,
        Self::NestedChains,
        Self::NestedMultipleChains,
        Self::NestedDynamicChains,
    ];

    /// Whether it comes only after 6.2, where a plain rating stops.
    pub fn is_beyond(self) -> bool {
        self.difficulty() >= Self::XCycle.difficulty()
    }

    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Before any [`Adjustment`].
    #[inline]
    pub(super) fn difficulty(self) -> Difficulty {
        Difficulty(self.entry().tenths)
    }

    /// The most claims that its chains can have without rating above `ceiling`.
    #[inline]
    pub(super) fn longest_chain_within(self, ceiling: Difficulty) -> usize {
        ceiling.0.checked_sub(self.entry().tenths).map_or(0, longest_chain)
    }

    #[inline]
    fn entry(self) -> Entry {
        let (tenths, name) = match self {
            Self::LastCell => (10, "last cell"),
            Self::HiddenSingle => (12, "hidden single"),
            Self::DirectPointing => (17, "direct pointing"),
            Self::DirectClaiming => (19, "direct claiming"),
            Self::DirectHiddenPair => (20, "direct hidden pair"),
            Self::NakedSingle => (23, "naked single"),
            Self::DirectHiddenTriple => (25, "direct hidden triple"),
            Self::Pointing => (26, "pointing"),
            Self::Claiming => (28, "claiming"),
            Self::NakedPair => (30, "naked pair"),
            Self::XWing => (32, "X-Wing"),
            Self::HiddenPair => (34, "hidden pair"),
            Self::NakedTriple => (36, "naked triple"),
            Self::Swordfish => (38, "Swordfish"),
            Self::HiddenTriple => (40, "hidden triple"),
            Self::Skyscraper => (40, "Skyscraper"),
            Self::TwoStringKite => (41, "two-string kite"),
            Self::TurbotFish => (41, "turbot fish"),
            Self::GroupedSkyscraper => (43, "grouped Skyscraper"),
            Self::GroupedTwoStringKite => (43, "grouped two-string kite"),
            Self::GroupedTurbotFish => (43, "grouped turbot fish"),
            Self::XyWing => (42, "XY-Wing"),
            Self::XyzWing => (44, "XYZ-Wing"),
            Self::UniqueRectangle => (45, "unique rectangle"),
            Self::UniqueLoop => (46, "unique loop"),
            Self::NakedQuad => (50, "naked quad"),
            Self::Jellyfish => (52, "Jellyfish"),
            Self::HiddenQuad => (54, "hidden quad"),
            Self::ThreeStrongLinks => (54, "three strong links"),
            Self::GroupedThreeStrongLinks => (57, "grouped three strong links"),
            Self::WxyzWing => (56, "WXYZ-Wing"),
            Self::BugType1 => (56, "BUG type 1"),
            Self::BugType2 => (57, "BUG type 2"),
            Self::BugType3 => (58, "BUG type 3"),
            Self::BugType4 => (57, "BUG type 4"),
            Self::VwxyzWing => (64, "VWXYZ-Wing"),
            Self::AlignedPairExclusion => (62, "aligned pair exclusion"),
            Self::XCycle => (65, "X-cycle"),
            Self::YCycle => (65, "Y-cycle"),
            Self::ForcingXChain => (66, "forcing X-chain"),
            Self::Cycle => (70, "cycle"),
            Self::ForcingChain => (70, "forcing chain"),
            Self::AlignedTripletExclusion => (75, "aligned triplet exclusion"),
            Self::Nishio => (75, "Nishio forcing chains"),
            Self::MultipleChains => (80, "multiple forcing chains"),
            Self::DynamicChains => (85, "dynamic forcing chains"),
            Self::DynamicChainsPlus => (90, "dynamic forcing chains with patterns"),
            Self::NestedChains => (95, "nested forcing chains"),
            Self::NestedMultipleChains => (100, "nested multiple forcing chains"),
            Self::NestedDynamicChains => (105, "nested dynamic forcing chains"),
            Self::FinnedXWing => (OFF_THE_SCALE, "finned X-Wing"),
            Self::SashimiXWing => (OFF_THE_SCALE, "sashimi X-Wing"),
            Self::FinnedSwordfish => (OFF_THE_SCALE, "finned Swordfish"),
            Self::SashimiSwordfish => (OFF_THE_SCALE, "sashimi Swordfish"),
            Self::FinnedJellyfish => (OFF_THE_SCALE, "finned Jellyfish"),
            Self::SashimiJellyfish => (OFF_THE_SCALE, "sashimi Jellyfish"),
            Self::WWing => (OFF_THE_SCALE, "W-Wing"),
            Self::RemotePair => (OFF_THE_SCALE, "remote pair"),
            Self::SimpleColouring => (OFF_THE_SCALE, "simple colouring"),
            Self::XChain => (OFF_THE_SCALE, "X-chain"),
            Self::XyChain => (OFF_THE_SCALE, "XY-chain"),
            Self::AlsXz => (OFF_THE_SCALE, "ALS-XZ"),
            Self::AlsXyWing => (OFF_THE_SCALE, "ALS-XY-Wing"),
            Self::SueDeCoq => (OFF_THE_SCALE, "Sue de Coq"),
            Self::Chain => (OFF_THE_SCALE, "alternating inference chain"),
            Self::Contradiction => (OFF_THE_SCALE, "forcing chain"),
            Self::NestedContradiction => (OFF_THE_SCALE, "nested forcing chain"),
            // Variants have no rating. These only put a step among the classic ones.
            Self::HiddenSingleInExtraHouse => (15, "hidden single"),
            Self::RuleElimination => (24, "rule"),
            Self::SumCombinations => (25, "sum"),
            Self::HeldDigit => (29, "locked digit"),
            Self::InniesAndOuties => (35, "innies and outies"),
            Self::Leftovers => (35, "leftovers"),
            Self::Search => (OFF_THE_SCALE, "search"),
        };
        Entry { tenths, name }
    }
}

/// A detail of a step that moves it away from its technique's difficulty.
#[derive(Clone, Copy)]
pub(super) enum Adjustment {
    /// A hidden single is in a row or column, and not in a section.
    SingleInLine,
    /// One of three plain strong links is in a section.
    LinkInSection,
    /// Three plain strong links use both rows and columns.
    LinksCrosswise,
    /// The length of a unique rectangle or loop.
    LoopOf { cells: usize },
    /// Type 3 of a rectangle or loop uses a naked subset, and not a hidden one.
    NakedSubsetInLoop,
    /// The size of the subset in type 3 of a rectangle, loop or BUG.
    SubsetOf { digits: usize },
    /// The most candidates that a cell of a WXYZ-Wing or VWXYZ-Wing has.
    FullestCellOf { candidates: usize },
    /// The claims in a step's chains, and in the chains that are nested in these.
    ChainOf { claims: usize },
    /// A form of the technique that the scale doesn't know.
    OffTheScale,
}

impl Adjustment {
    #[inline]
    fn tenths(self) -> i8 {
        match self {
            Self::SingleInLine => 3,
            Self::LinkInSection | Self::LinksCrosswise | Self::NakedSubsetInLoop => 1,
            Self::LoopOf { cells: ..=6 } => 0,
            Self::LoopOf { cells: 8 } => 1,
            Self::LoopOf { .. } => 4,
            Self::SubsetOf { digits } => digits as i8 - 2,
            Self::FullestCellOf { candidates } => -(candidates.abs_diff(3) as i8),
            Self::ChainOf { claims } => (0..i8::MAX)
                .find(|&tenths| claims <= longest_chain(tenths as u8))
                .unwrap_or(i8::MAX),
            Self::OffTheScale => i8::MAX,
        }
    }
}
