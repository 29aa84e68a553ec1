//! On a line of its own: `grid9` and its kin, which become an empty grid of that size.

use super::{Completion, Word, WordKind};
use crate::analysis::{DocumentId, Workspace};
use crate::features::new_grid::{Site, first_empty_cell};
use crate::features::sequel;
use crate::features::settings::Settings;
use crate::sudoku::{Grid, SIZES, Shape};
use crate::syntax::{Context, Edit, Span};

pub(super) fn complete(
    workspace: &Workspace,
    id: DocumentId,
    offset: usize,
    settings: &Settings,
) -> Vec<Completion> {
    let document = workspace.document(id);
    let (before, after) = document.line_around(offset);
    let sizes = SIZES.into_iter().filter(|&size| label(size).starts_with(before.trim()));
    let shapes: Vec<Shape> = sizes.filter_map(Shape::of_size).collect();
    if shapes.is_empty() || !after.trim().is_empty() {
        return Vec::new();
    }
    let typed = Span::new(offset - before.trim_start().len(), offset);
    let site = Site::at(workspace, id, offset, settings);
    let renumbered = sequel::renumbered(workspace, &[id], id, site.entries_before);
    let empty_grid = |shape: Shape| {
        let size = shape.size();
        let text = site.written(&Grid::empty(shape)).replace('\n', document.line_end());
        let word = Word::new(WordKind::Snippet, label(size))
            .with_detail(format!("an empty {size}×{size} grid"));
        Completion {
            cursor: Some(first_empty_cell(&text, &Context::default())),
            other_edits: renumbered.iter().map(|(_, edit)| edit.clone()).collect(),
            ..Completion::new(word, Edit::new(typed, text))
        }
    };
    shapes.into_iter().map(empty_grid).collect()
}

fn label(size: usize) -> String {
    format!("grid{size}")
}
