//! What `--to` names.

use crate::syntax::render::Layout;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Text(Layout),
    Svg,
}

impl Export {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let named = |name: String| {
            let layout =
                Layout::ALL.into_iter().find(|layout| name.eq_ignore_ascii_case(layout.name()));
            layout.map_or(Self::Svg, Self::Text)
        };
        PossibleValuesParser::new(Layout::ALL.map(Layout::name).into_iter().chain(["svg"]))
            .map(named)
    }

    /// The layout, if it is one in which names, comments and steps can stay around the grids.
    /// Any other export is a bare list.
    pub fn in_place(self) -> Option<Layout> {
        match self {
            Self::Text(
                layout @ (Layout::Compact | Layout::Spaced | Layout::Framed | Layout::Unicode),
            ) => Some(layout),
            Self::Text(Layout::Line | Layout::Csv | Layout::Json | Layout::Markdown)
            | Self::Svg => None,
        }
    }

    pub fn is_list(self) -> bool {
        self.in_place().is_none()
    }
}
