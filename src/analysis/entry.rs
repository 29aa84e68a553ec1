//! A snapshot of one grid or recipe, which any thread may keep.

use super::facts::{Condition, Question, Solved, Suspect};
use super::{DocumentId, Links, Place, Workspace};
use crate::sudoku::{Budget, Cell, Grid};
use crate::syntax::{Block, Body, Span, Target};
use std::sync::Arc;

#[derive(Clone)]
pub struct Entry {
    pub place: Place,
    pub block: Arc<Block>,
    /// The block's offset in the document.
    pub start: usize,
    /// Counts from 1.
    pub position: usize,
    pub condition: Condition,
    pub line_end: &'static str,
    /// Whether the line right below the block has text.
    pub touches_next: bool,
    /// Those of the block, for its first entry.
    pub links: Option<Arc<Links>>,
    /// Where the document's last edit ended, if it has had one.
    last_edit: Option<usize>,
    solved: Option<Arc<Solved>>,
    /// If not, `solved` is that of the grid before its last edit.
    is_current: bool,
}

impl Workspace {
    pub fn entry(&self, place: Place) -> Entry {
        let document = self.document(place.document);
        let facts = document.slots[place.block].facts.get(place.grid);
        Entry {
            place,
            block: document.block(place.block).clone(),
            start: document.start(place.block),
            position: document.entries_before(place.block) + place.grid + 1,
            condition: facts.map_or(Condition::Unreadable, |facts| facts.condition),
            line_end: document.line_end(),
            touches_next: place.block + 1 < document.block_count()
                && !document.block(place.block + 1).text.starts_with(['\n', '\r']),
            links: self.links(place.document, place.block).filter(|_| place.grid == 0).cloned(),
            last_edit: Some(document.last_edit).filter(|&end| end > 0),
            solved: facts.and_then(|facts| facts.solved.clone()),
            is_current: facts.is_some_and(|facts| facts.is_current),
        }
    }

    pub fn entries(
        &self,
        document: DocumentId,
        blocks: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = Entry> {
        let grids = move |block| {
            (0..self.document(document).block(block).entry_count()).map(move |grid| Place {
                document,
                block,
                grid,
            })
        };
        blocks.into_iter().flat_map(grids).map(|place| self.entry(place))
    }

    /// The entry, or the cell map, on whose lines an offset lies.
    pub fn entry_at(&self, id: DocumentId, offset: usize) -> Option<Entry> {
        let document = self.document(id);
        let index =
            Some(document.index_at(offset)).filter(|&index| index < document.block_count())?;
        let (block, offset) = (document.block(index), offset - document.start(index));
        let extents =
            (0..block.entry_count().max(1)).filter_map(|grid| Some((grid, block.extent(grid)?)));
        let line = Span::at(block.text.floor_char_boundary(offset)).whole_lines(&block.text);
        let near = extents
            .filter(|(_, extent)| extent.start() <= line.end() && extent.end() >= line.start());
        let (grid, _) = near.min_by_key(|(_, extent)| extent.distance(offset))?;
        Some(self.entry(Place { document: id, block: index, grid }))
    }
}

impl Entry {
    pub fn body(&self) -> Option<&Body> {
        self.block.body(self.place.grid)
    }

    pub fn intact(&self) -> Option<&Body> {
        self.block.intact(self.place.grid)
    }

    pub fn name(&self) -> Option<&str> {
        self.block.name().filter(|_| self.place.grid == 0)
    }

    /// The name, or "grid 3".
    pub fn label(&self) -> String {
        self.name().map_or_else(|| format!("grid {}", self.position), String::from)
    }

    /// The name, or "Grid 3".
    pub fn title(&self) -> String {
        self.name().map_or_else(|| format!("Grid {}", self.position), String::from)
    }

    /// What a reference in the same file says for this entry.
    pub fn target(&self, workspace: &Workspace) -> Target {
        let named = self.name().map(|name| Target::Name(name.into()));
        let is_mine = |target: &Target| {
            workspace.document(self.place.document).find(target) == Some((self.place.block, 0))
        };
        named.filter(is_mine).unwrap_or(Target::Position(self.position))
    }

    pub fn givens(&self) -> Option<&Grid> {
        self.links.as_ref()?.givens()
    }

    /// Whether the grid is full, breaks no rule, and has kept its givens.
    pub fn is_solved(&self) -> bool {
        let Some(body) = self.intact() else { return false };
        let mut givens = self.givens().into_iter().flat_map(Grid::clues);
        self.condition == Condition::Sound
            && body.grid.is_full()
            && givens.all(|(cell, given)| body.grid.get(cell) == Some(given))
    }

    /// The cell that the document's last edit wrote in, if it is one of this grid.
    pub fn last_written(&self) -> Option<Cell> {
        let (body, end) = (self.body()?, self.last_edit?.checked_sub(self.start)?);
        let holds_end =
            |&cell: &Cell| body.span(cell).start() < end && end <= body.span(cell).end();
        body.shape().cells().filter(|&cell| body.is_read(cell)).find(holds_end)
    }

    /// The solutions; `None` for a grid that isn't searched, or a large one that waits for it.
    pub fn solved(&self) -> Option<Arc<Solved>> {
        if self.is_current {
            return self.solved.clone();
        }
        let grid = &self.intact()?.grid;
        let is_quick = grid.shape().size() <= 9 || (grid.is_full() && self.givens().is_none());
        if !is_quick || !self.condition.needs_search(&self.block, self.place.grid) {
            return None;
        }
        let question = Question { grid, givens: self.givens(), redundancy: false };
        Some(Arc::new(Solved::of(question, Budget::FULL)))
    }

    /// The digits that are marked as wrong. While a large grid waits for its search, they are
    /// those from before its last edit, so that nothing flickers.
    pub fn suspects(&self) -> Vec<Suspect> {
        let (Some(body), Some(solved)) = (self.body(), self.solved().or(self.solved.clone()))
        else {
            return Vec::new();
        };
        let is_filled = |suspect: &Suspect| body.grid.get(suspect.cell).is_some();
        solved.suspects().iter().copied().filter(is_filled).collect()
    }
}
