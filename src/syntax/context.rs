//! What one block passes on to the next.

use super::Declarations;
use std::path::Path;

/// Reading a block depends on this and on the text from its start, and on nothing else.
/// That is what lets the reader stream, and resume after an edit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context {
    pub declared: Declarations,
    /// Whether prose may start with `@`, as it does where people are mentioned.
    pub(super) is_markdown: bool,
    /// Whether other programs expect cells one blank apart, and a `u` before a placed digit.
    pub(super) is_sdx: bool,
    /// The size of the last grid, if it stood on one line.
    pub(super) listing: Option<u8>,
    /// How many of the next grids, in a run with no gaps, are known to have all their rows.
    pub(super) counted_grids: u8,
    /// Whether the last block stopped inside a line that is too long.
    pub(super) in_long_line: bool,
}

impl Context {
    /// For the start of a file, of which the name tells a little.
    pub fn for_file(self, path: Option<&Path>) -> Self {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is_markdown =
            ["md", "markdown", "mdx"].iter().any(|known| extension.eq_ignore_ascii_case(known));
        Self { is_markdown, is_sdx: extension.eq_ignore_ascii_case("sdx"), ..self }
    }

    /// Moves past lines of 81 digits and dots; false if such lines mean something else here.
    #[inline]
    pub(super) fn pass_plain_lines(&mut self) -> bool {
        // Each is named, so that a new declaration doesn't compile until it is considered here.
        let Declarations { size: _, sections: _, symbols } = &self.declared;
        if self.in_long_line || symbols.as_ref().is_some_and(|symbols| symbols.len() == 9) {
            return false;
        }
        self.listing = Some(9);
        self.counted_grids = 0;
        true
    }
}

impl From<Declarations> for Context {
    fn from(declared: Declarations) -> Self {
        Self { declared, ..Self::default() }
    }
}
