//! Writes grids afresh, in the layouts that have names.
//!
//! This is for new grids and for converting. To change a grid and keep its layout, see
//! [`rewrite`](super::rewrite).

pub mod lattice;

mod drawing;
mod grid;
mod layout;
mod marked;
mod rules;

pub use drawing::{Drawing, draw, draw_padded, of_one_width};
pub use grid::{render, symbols_in};
pub use layout::Layout;
pub(super) use marked::frame;
pub use marked::{in_columns, render_puzzle};
pub use rules::{lines_of_rules, rule_lines, rule_word};

use super::asides::asides;
use super::{Block, Edit, Span, Symbols, WebLink};
use crate::sudoku::Puzzle;

/// Replaces the block's grids with these, in another layout. Ids, remarks and comments from
/// their lines become comments above them. So does a link's credit, but for a title that is the
/// `new_name`. `None` if the block has no grid.
pub fn replace(
    block: &Block,
    puzzles: &[(&Puzzle, &Symbols)],
    layout: Layout,
    new_name: Option<&str>,
    line_end: &str,
) -> Option<Edit> {
    let has_marks_below = block.bodies().any(|body| body.marks_overlay().is_some());
    let write = |&(puzzle, symbols): &(&Puzzle, &Symbols)| {
        if has_marks_below {
            render(puzzle.grid(), symbols, layout)
        } else {
            render_puzzle(puzzle, symbols, layout)
        }
    };
    let between_grids = if layout == Layout::Line { "\n" } else { "\n\n" };
    let mut lines = match (block.web_link(), puzzles) {
        (Some(link), [(puzzle, own)]) => above_rows(
            link,
            block,
            new_name,
            puzzle,
            &symbols_in(layout, own, puzzle.shape().size()),
        ),
        _ => Vec::new(),
    };
    lines.push(puzzles.iter().map(write).collect::<Vec<_>>().join(between_grids));
    replace_with(block, &lines.join("\n"), line_end)
}

/// The credit and the rules of a link that is written out as a puzzle.
fn above_rows(
    link: &WebLink,
    block: &Block,
    new_name: Option<&str>,
    new: &Puzzle,
    symbols: &Symbols,
) -> Vec<String> {
    let mut lines = link.credit.comments(block.name().or(new_name));
    if !link.is_whole {
        lines.push(format!("# {}", link.span.of(&block.text)));
    }
    let old = block.body(0).map_or(&link.rules, |body| body.puzzle.rules());
    let rules = link.rules_following(old, new.rules());
    lines.extend(rules.map(|rule| rule_lines(rule, new.shape(), symbols)));
    lines
}

/// Puts a name above the block's first grid and its `@` lines.
pub fn naming(block: &Block, name: &str, line_end: &str) -> Option<Edit> {
    let top = block.extent(0)?.whole_lines(&block.text).start();
    Some(Edit::insert(top, format!("[{name}]{line_end}")))
}

/// As [`replace`], for grids that are written already, with LF.
pub(super) fn replace_with(block: &Block, grids: &str, line_end: &str) -> Option<Edit> {
    let mut lines = remarks(block);
    lines.push(grids.into());
    Some(Edit::new(block.grid_lines()?, lines.join("\n").replace('\n', line_end)))
}

/// What the lines of the block's grids hold besides cells and layout, as comment lines.
///
/// ```text
/// 17,1.....2..3.....4,easy   →   # 17 easy
/// ```
pub fn remarks(block: &Block) -> Vec<String> {
    let as_comment = |remark: String| {
        if remark.starts_with('#') || remark.starts_with("//") {
            remark
        } else {
            format!("# {remark}")
        }
    };
    bare_remarks(block).into_iter().map(as_comment).collect()
}

/// The same as they are written, one for each line that has any.
pub fn bare_remarks(block: &Block) -> Vec<String> {
    let Some(lines) = block.grid_lines() else { return Vec::new() };
    let joined = |asides: Vec<Span>| {
        Vec::from_iter(asides.iter().map(|aside| aside.of(&block.text))).join(" ")
    };
    asides(block, lines).into_iter().map(joined).collect()
}
