//! What a board shows of the grid at the cursor.

use super::hint::Hint;
use super::lens;
use super::picture::{Picture, Scene};
use crate::analysis::Entry;
use crate::sudoku::Cell;

/// The entry's grid as it stands, with the hint that is being shown for it.
pub fn picture(entry: &Entry, hint: Option<&Hint>) -> Option<Picture> {
    let body = entry.body()?;
    let mut blamed: Vec<Cell> = body.shape().cells().filter(|&cell| !body.is_read(cell)).collect();
    blamed.extend(entry.suspects().iter().map(|suspect| suspect.cell));
    blamed.extend(entry.changed_givens());
    if let Some(solved) = entry.solved() {
        blamed.extend(solved.missing_marks().iter().map(|missing| missing.cell));
    }
    let census = entry.setters_census();
    let scene = |caption| Scene {
        census: census.as_deref(),
        givens: entry.givens(),
        blamed,
        ..Scene::new(caption, &body.puzzle, &body.symbols)
    };
    Some(match hint.filter(|hint| hint.is_for(entry)) {
        Some(hint) => {
            let eliminated = &hint.eliminated();
            Scene { emphasis: hint.emphasis(), eliminated, ..scene(hint.message()) }.picture()
        }
        None => scene(lens::summary(entry)).picture(),
    })
}
