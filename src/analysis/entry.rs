//! A snapshot of one grid or recipe, which any thread may keep.

use super::facts::{Question, Solved};
use super::{DocumentId, Links, Place, Workspace};
use crate::sudoku::{Budget, Grid};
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
    /// Whether the grid was read whole, and has no fault to be seen.
    pub is_sound: bool,
    pub line_end: &'static str,
    /// Whether the line right below the block has text.
    pub touches_next: bool,
    /// Those of the block, for its first entry.
    pub links: Option<Arc<Links>>,
    solved: Option<Arc<Solved>>,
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
            is_sound: facts.is_some_and(|facts| facts.is_sound),
            line_end: document.line_end(),
            touches_next: place.block + 1 < document.block_count()
                && !document.block(place.block + 1).text.starts_with(['\n', '\r']),
            links: self.links(place.document, place.block).filter(|_| place.grid == 0).cloned(),
            solved: facts.filter(|facts| facts.is_current).and_then(|facts| facts.solved.clone()),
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

    /// The solutions of a sound grid; `None` while a large one waits for its search.
    pub fn solved(&self) -> Option<Arc<Solved>> {
        self.solved.clone().or_else(|| {
            let grid = &self
                .intact()
                .filter(|body| self.is_sound && (body.shape().size() <= 9 || body.grid.is_full()))?
                .grid;
            Some(Arc::new(Solved::of(
                Question { grid, givens: self.givens(), redundancy: false },
                Budget::FULL,
            )))
        })
    }
}
