//! What `--to` names.

use crate::syntax::render::Layout;
use crate::syntax::web_link::Site;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Text(Layout),
    Link(Site),
    Svg,
}

impl Export {
    fn all() -> impl Iterator<Item = Self> {
        Layout::ALL.map(Self::Text).into_iter().chain([Self::Svg]).chain(Site::ALL.map(Self::Link))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Text(layout) => layout.name(),
            Self::Link(site) => site.name(),
            Self::Svg => "svg",
        }
    }

    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let named = |name: String| {
            Self::all().find(|export| name.eq_ignore_ascii_case(export.name())).unwrap_or(Self::Svg)
        };
        PossibleValuesParser::new(Self::all().map(Self::name)).map(named)
    }

    /// The layout, if it is one in which names, comments and steps can stay around the grids.
    /// Any other export is a bare list.
    pub fn in_place(self) -> Option<Layout> {
        match self {
            Self::Text(
                layout @ (Layout::Compact | Layout::Spaced | Layout::Framed | Layout::Unicode),
            ) => Some(layout),
            Self::Text(Layout::Line | Layout::Csv | Layout::Json | Layout::Markdown)
            | Self::Link(_)
            | Self::Svg => None,
        }
    }

    pub fn is_list(self) -> bool {
        self.in_place().is_none()
    }
}
