//! Adds a grid at the cursor, in the size and layout of the grids around it.

use super::change::{Change, Sequel};
use super::settings::Settings;
use super::{Refusal, write};
use crate::analysis::{Document, DocumentId, Entry, Workspace};
use crate::sudoku::generator::generate;
use crate::sudoku::rng::Rng;
use crate::sudoku::{Budget, Cell, ClueSymmetry, Grid, Puzzle, Shape, Transformation};
use crate::syntax::render::{self, Layout};
use crate::syntax::rewrite::{reread, rewrite};
use crate::syntax::{Context, Edit, read_all, read_block};

/// How many blocks around the cursor are searched for a grid to take after.
const NEIGHBOURS: usize = 16;
/// A larger puzzle takes more than the budget to generate.
const LARGEST_GENERATED: usize = 16;

/// The place for a new grid. It is a snapshot, which any thread may keep.
pub struct Site {
    document: DocumentId,
    spot: Spot,
    pub entries_before: usize,
    /// The grid at the cursor or else the nearest, which the new one takes after.
    model: Option<Entry>,
    /// The declarations in force there.
    context: Context,
    /// The layout that the settings ask for.
    layout: Option<Layout>,
    line_end: &'static str,
}

enum Spot {
    Below(Entry),
    /// The end of a line that belongs to no grid, with the line ends that set a grid apart there.
    LineEnd {
        offset: usize,
        before: &'static str,
        after: &'static str,
    },
}

impl Spot {
    fn line_end(document: &Document, offset: usize) -> Self {
        let is_last_line = offset + document.line_end().len() == document.len();
        let above = document.index_at(offset.saturating_sub(1));
        let text_above = &document.block(above).text[..offset - document.start(above)];
        let follows_gap = offset == 0 || text_above.ends_with(&document.line_end().repeat(2));
        Self::LineEnd {
            offset,
            before: if follows_gap { "" } else { "\n" },
            after: if is_last_line { "" } else { "\n" },
        }
    }
}

impl Site {
    pub fn at(workspace: &Workspace, id: DocumentId, offset: usize, settings: &Settings) -> Self {
        let document = workspace.document(id);
        let mut site = Self {
            document: id,
            spot: Spot::LineEnd { offset: 0, before: "", after: "\n" },
            entries_before: 0,
            model: None,
            context: Context::default(),
            layout: settings.layout,
            line_end: document.line_end(),
        };
        if document.is_empty() {
            return site;
        }
        let index = document.index_at(offset);
        let (block, start) = (document.block(index), document.start(index));
        // Reading the block moves the context past its own declarations.
        site.context = block.context.clone();
        read_block(&block.text, &mut site.context);
        let entry = workspace.entry_at(id, offset);
        // A name or steps above the cursor wait for the block's own grid.
        let is_held = block.extent(0).is_some_and(|extent| extent.start() < offset - start);
        let goes_below_block = entry.is_some() || is_held;
        site.entries_before = document.entries_before(index + usize::from(goes_below_block));
        site.spot = match &entry {
            Some(entry) => Spot::Below(entry.clone()),
            None if is_held => Spot::line_end(document, start + block.text.len()),
            None => Spot::line_end(document, offset + document.line_around(offset).1.len()),
        };
        site.model = match entry {
            Some(entry) if entry.body().is_some() => Some(entry),
            _ => site.nearest_grid(workspace, offset),
        };
        site
    }

    /// The nearest grid above, or else the nearest below.
    fn nearest_grid(&self, workspace: &Workspace, offset: usize) -> Option<Entry> {
        let blocks = workspace.document(self.document).around(offset, NEIGHBOURS);
        let grids = workspace.entries(self.document, blocks).filter(|near| near.body().is_some());
        grids.min_by_key(|near| {
            let is_below = near.position > self.entries_before;
            (is_below, near.position.abs_diff(self.entries_before))
        })
    }

    pub fn shape(&self) -> Shape {
        let of_model = self.model.as_ref().and_then(Entry::body).map(|body| body.shape());
        of_model.or(self.context.declared.shape()).unwrap_or(Shape::CLASSIC)
    }

    pub fn empty_grid(&self) -> Change {
        self.insert(&Grid::empty(self.shape()))
    }

    pub fn new_puzzle(&self, seed: u64, budget: Budget) -> Result<Change, Refusal> {
        let own = self.shape();
        let shape = if own.size() <= LARGEST_GENERATED { own } else { Shape::CLASSIC };
        let puzzle = generate(shape, ClueSymmetry::None, &mut Rng::new(seed), budget)
            .ok_or(Refusal::NoPuzzleFound)?;
        Ok(self.insert(&puzzle))
    }

    fn insert(&self, grid: &Grid) -> Change {
        let (text, line_end) = (self.written(grid), self.line_end);
        let edit = match &self.spot {
            // A list has no blank lines. But the line below `@` lines would take those over.
            Spot::Below(entry) if !text.contains('\n') && is_listed(entry) => {
                Edit::insert(write::end_of(entry), format!("{line_end}{text}"))
            }
            Spot::Below(entry) => write::below(entry, &text),
            Spot::LineEnd { offset, before, after } => {
                Edit::insert(*offset, format!("{before}{text}{after}").replace('\n', line_end))
            }
        };
        let cursor = edit.span.start() + first_empty_cell(&edit.text, &self.context);
        let sequel =
            Sequel::NewGrid { document: self.document, entries_before: self.entries_before };
        Change { edits: vec![edit], sequel: Some(sequel), cursor: Some(cursor) }
    }

    /// The grid's lines, joined by LF: in the first layout that reads back as the same grid.
    pub fn written(&self, grid: &Grid) -> String {
        let size = grid.shape().size();
        let symbols = self.context.declared.symbols_or_plain(size);
        let named = |layout| render::render(grid, &symbols, layout);
        let model = self.model.as_ref().and_then(|model| Some((model, model.body()?)));
        let choices = match (self.layout, model) {
            (Some(layout), _) => vec![named(layout)],
            (None, Some((model, body))) => {
                let nearest = named(Layout::nearest(&model.block.text, body));
                in_place_of(model, grid).into_iter().chain([nearest]).collect()
            }
            (None, None) => Vec::new(),
        };
        let reads_back = |text: &String| {
            let blocks = read_all(text, self.context.clone());
            let read = blocks.flat_map(|block| block.grids).map(|written| written.body);
            read.map(|body| body.map(|body| body.puzzle)).eq([Some(grid.clone().into())])
        };
        choices.into_iter().find(reads_back).unwrap_or_else(|| named(Layout::Framed))
    }
}

/// Whether the entry is a line of a list of puzzles.
fn is_listed(entry: &Entry) -> bool {
    let head = entry.block.head();
    head.name.is_none()
        && head.directives.is_empty()
        && entry.body().is_some_and(|body| !body.has_row_lines(&entry.block.text))
}

/// The model's own frame and symbols around another grid, unless more than those would be copied.
fn in_place_of(model: &Entry, grid: &Grid) -> Option<String> {
    let body = model.intact()?;
    if body.has_notes()
        || body.is_triples()
        || body.web_link().is_some()
        || model.block.is_side_by_side()
    {
        return None;
    }
    let index = model.place.grid;
    // Only the rows are copied, but a rewrite can't drop the model's rules.
    let puzzle = Puzzle::from(grid.clone()).with_rules(body.puzzle.rules().clone());
    let edits = rewrite(&model.block, index, &puzzle, &Transformation::identity()).ok()?;
    let rewritten = reread(&model.block, &edits);
    let span = rewritten.grids.get(index)?.span;
    if !body.has_row_lines(&model.block.text) {
        return Some(span.of(&rewritten.text).replace(model.line_end, "\n"));
    }
    let lines = span.whole_lines(&rewritten.text);
    let has_remarks = !render::remarks(&rewritten).is_empty();
    (!has_remarks).then(|| lines.of(&rewritten.text).replace(model.line_end, "\n"))
}

/// The offset of the first empty cell of the grid in a text, which is where writing starts.
pub fn first_empty_cell(text: &str, context: &Context) -> usize {
    let mut start = 0;
    for block in read_all(text, context.clone()) {
        if let Some(body) = block.body(0) {
            let cell = body.grid().empty_cells().next().unwrap_or(Cell::new(0, 0));
            return start + body.span(cell).start();
        }
        start += block.text.len();
    }
    0
}
