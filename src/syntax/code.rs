//! The kinds of diagnostic and their severities, by the names that users see and configure.

/// From the gravest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
    /// Not reported at all.
    Off,
}

impl Severity {
    pub const ALL: [Self; 5] =
        [Self::Error, Self::Warning, Self::Information, Self::Hint, Self::Off];

    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Information => "information",
            Self::Hint => "hint",
            Self::Off => "off",
        }
    }
}

/// Defines [`Code`] from one table, so that no code can lack a name or be missing from `ALL`.
macro_rules! codes {
    ($($code:ident $name:literal $severity:ident,)*) => {
        /// A kind of diagnostic.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($code,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => $name,)*
                }
            }

            #[inline]
            pub fn default_severity(self) -> Severity {
                match self {
                    $(Self::$code => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    // The variant, its name, and its severity unless the settings give another.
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
    StaleMark "stale-mark" Hint,
    MissingMark "missing-mark" Warning,
    BadRule "bad-rule" Error,
    RuleConflict "rule-conflict" Warning,
    BrokenSymmetry "broken-symmetry" Information,
    UnknownRule "unknown-rule" Warning,
    WrongSolution "wrong-solution" Warning,
    Hint "hint" Information,
}

impl Code {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.name() == name)
    }
}
