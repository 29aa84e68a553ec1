//! The kinds of diagnostic, by the names that users see.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
    Off,
}

impl Severity {
    pub const ALL: [Self; 5] =
        [Self::Error, Self::Warning, Self::Information, Self::Hint, Self::Off];

    pub fn name(self) -> &'static str {
        ["error", "warning", "information", "hint", "off"][self as usize]
    }
}

macro_rules! codes {
    ($($code:ident $name:literal $severity:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($code,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn default_severity(self) -> Severity {
                [$(Severity::$severity,)*][self as usize]
            }
        }
    };
}

codes! {
    RowConflict "row-conflict" Warning,
    ColumnConflict "column-conflict" Warning,
    SectionConflict "section-conflict" Warning,
    BadCell "bad-cell" Error,
    RowLength "row-length" Error,
    RowCount "row-count" Error,
    BadStep "bad-step" Error,
    BadReference "bad-reference" Error,
    DuplicateName "duplicate-name" Error,
    NoCandidate "no-candidate" Warning,
    NoPlace "no-place" Warning,
    NoGrid "no-grid" Error,
    AmbiguousLayout "ambiguous-layout" Error,
    Limit "limit" Error,
    PendingSteps "pending-steps" Hint,
    NoSolution "no-solution" Warning,
    ManySolutions "many-solutions" Information,
    StaleGrid "stale-grid" Warning,
    NotFundamental "not-fundamental" Warning,
    ReferenceCycle "reference-cycle" Error,
    BadMap "bad-map" Error,
    DuplicateGrid "duplicate-grid" Information,
    ChangedGiven "changed-given" Warning,
    RedundantClue "redundant-clue" Off,
    Hint "hint" Information,
}
