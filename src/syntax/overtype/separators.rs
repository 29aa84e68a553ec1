//! Takes away a separator that is there twice, as after typing `5,` into `1,,0,0`.

use super::problem_count;
use crate::syntax::rewrite::reread;
use crate::syntax::{Block, Body, Code, Edit, Problem, Span, is_separator};
use std::slice;

/// A separator that was typed between a cell and the same separator takes the place of that.
/// `end` is the offset after it.
pub fn after_separator(block: &Block, end: usize) -> Option<Edit> {
    let typed = block.text.get(..end)?.chars().next_back()?;
    if !is_separator(typed) || !block.text[end..].starts_with(typed) {
        return None;
    }
    let edit = Edit::delete(Span::of_character(end, typed));
    let repaired = reread(block, slice::from_ref(&edit));
    let start = end - typed.len_utf8();
    if repaired.bodies().any(|body| ends_inner_cell(body, start)) { Some(edit) } else { None }
}

/// Whether a cell ends at the offset, and its row goes on.
fn ends_inner_cell(body: &Body, offset: usize) -> bool {
    let Some(cell) = body.cell_at(offset) else { return false };
    body.span(cell).end() == offset && cell.column() + 1 < body.shape().size()
}

/// The edit that removes the empty field of a row that has one too many.
pub fn without_empty_field(block: &Block, problem: &Problem) -> Option<Edit> {
    if problem.code != Code::RowLength {
        return None;
    }
    let row = problem.span.of(&block.text);
    let start = problem.span.start() + row.find(",,").or_else(|| row.find(";;"))?;
    let edit = Edit::delete(Span::new(start, start + 1));
    let repaired = reread(block, slice::from_ref(&edit));
    if problem_count(&repaired) < problem_count(block) { Some(edit) } else { None }
}
