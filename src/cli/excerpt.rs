//! References into a file that streams.
//!
//! A reference may point anywhere, so the file is read ahead of the real pass, and the few
//! blocks that references involve are kept.

use super::batches::Piece;
use super::error::{Error, Result};
use super::input::Input;
use super::placed::Placed;
use crate::analysis::program::Value;
use crate::analysis::{Document, DocumentId, Links, Origin, Place, Workspace};
use crate::disk::Disk;
use crate::sudoku::Budget;
use crate::syntax::{Block, Heritage, Reference, Referent, Target};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::sync::Arc;

const SCAN_BUFFER: usize = 64 << 10;

/// The values of a file's `@` lines, by the number of lines before their block.
pub type LinksByLine = HashMap<usize, Arc<Links>>;

pub type HeritageByLine = HashMap<usize, Heritage>;

/// The blocks of an input that have references, and those that references mean.
pub struct Excerpt {
    pub workspace: Workspace,
    pub id: DocumentId,
    file: String,
    /// For each block.
    lines_before: Vec<usize>,
}

impl Excerpt {
    /// Keeps what some references from outside the file need.
    pub fn for_references<'a>(
        input: &mut Input,
        references: impl IntoIterator<Item = &'a Reference>,
    ) -> Result<Self> {
        let mut wanted = Wanted::default();
        for reference in references {
            wanted.add(reference);
        }
        if !wanted.is_empty() {
            input.make_rereadable()?;
            wanted.add_those_in(input)?;
        }
        Self::keeping(input, &wanted)
    }

    /// Keeps what the file's own references need. It must be one that can be read again.
    pub fn for_own_references(input: &Input) -> Result<Self> {
        let mut wanted = Wanted::default();
        wanted.add_those_in(input)?;
        Self::keeping(input, &wanted)
    }

    /// Evaluates all `@` lines of the file.
    pub fn links(input: &mut Input) -> Result<LinksByLine> {
        input.make_rereadable()?;
        let mut excerpt = Self::for_own_references(input)?;
        excerpt.workspace.settle(Budget::FULL);
        Ok(excerpt.settled_links().map(|(line, links)| (line, links.clone())).collect())
    }

    /// The rules that its attempts and recipes inherit.
    pub fn heritage(mut self) -> HeritageByLine {
        self.workspace.pass_on_rules(self.id);
        self.settled_links().map(|(line, links)| (line, links.heritage.clone())).collect()
    }

    fn settled_links(&self) -> impl Iterator<Item = (usize, &Arc<Links>)> {
        let of_block = |(index, &line)| Some((line, self.workspace.links(self.id, index)?));
        self.lines_before.iter().enumerate().filter_map(of_block)
    }

    /// For an input that can't be read again.
    pub fn of_block(input: &Input, placed: &Placed) -> Self {
        let copy = Placed::new(
            placed.block.clone(),
            placed.lines_before,
            placed.entries_before,
            placed.line_end,
        );
        Self::of_blocks(input, vec![copy], placed.entries_before + placed.block.entry_count())
    }

    fn keeping(input: &Input, wanted: &Wanted) -> Result<Self> {
        let (mut kept, mut entry_count) = (Vec::<Placed>::new(), 0);
        if !wanted.is_empty() {
            let mut batches = input.batches()?;
            batches.for_each_piece(|piece| {
                if wanted.may_be_in(&piece) {
                    kept.extend(piece.blocks().into_iter().filter(|placed| wanted.has(placed)));
                }
                Ok(())
            })?;
            entry_count = batches.entries;
        }
        Ok(Self::of_blocks(input, kept, entry_count))
    }

    fn of_blocks(input: &Input, kept: Vec<Placed>, entry_count: usize) -> Self {
        let lines_before = kept.iter().map(|placed| placed.lines_before).collect();
        let blocks = kept.into_iter().map(|placed| (placed.block, placed.entries_before)).collect();
        let mut workspace = Workspace::new(Arc::new(Disk));
        let id = workspace.open(Document::excerpt(blocks, entry_count), Some(input.folder()), None);
        Self { workspace, id, file: input.name.clone(), lines_before }
    }

    /// Whether any of the file was kept.
    pub fn is_read(&self) -> bool {
        !self.lines_before.is_empty()
    }

    /// For references that the command line makes into this file, and that mean no other.
    pub fn inside(&self) -> Origin {
        Origin { document: self.id, folder: None }
    }

    pub fn find(&self, reference: &Reference) -> Result<Place> {
        let found = self.workspace.resolve(&self.inside(), reference, Referent::Grid);
        found.map_err(|error| Error::NotFound { file: self.file.clone(), error })
    }
}

/// Which blocks of a file to keep.
#[derive(Default)]
struct Wanted {
    names: HashSet<String>,
    positions: BTreeSet<usize>,
    /// Whether the file has blocks with links, which are all kept.
    has_links: bool,
}

impl Wanted {
    fn is_empty(&self) -> bool {
        self.names.is_empty() && self.positions.is_empty() && !self.has_links
    }

    fn add(&mut self, reference: &Reference) {
        match (&reference.path, &reference.target) {
            (None, Some(Target::Name(name))) => self.names.extend([name.clone()]),
            (None, Some(Target::Position(position))) => self.positions.extend([*position]),
            (Some(_), _) | (None, None) => {}
        }
    }

    /// Reads the file once, for what its own references mean.
    fn add_those_in(&mut self, input: &Input) -> Result<()> {
        if !may_have_links(input)? {
            return Ok(());
        }
        input.batches()?.for_each_piece(|piece| {
            if let Piece::Block(placed) = piece {
                self.add_those_of(&placed.block);
            }
            Ok(())
        })
    }

    fn add_those_of(&mut self, block: &Block) {
        self.has_links |= block.is_linked();
        let implied = block.givens_reference();
        for reference in block.references().map(|(reference, _)| reference).chain(&implied) {
            self.add(reference);
        }
    }

    fn has_position_among(&self, entries_before: usize, count: usize) -> bool {
        self.positions.range(entries_before + 1..entries_before + count + 1).next().is_some()
    }

    /// Spares building the blocks of most lines.
    fn may_be_in(&self, piece: &Piece) -> bool {
        match piece {
            Piece::Plain { lines, entries_before, .. } => {
                self.has_position_among(*entries_before, lines.lines().len())
            }
            Piece::Block(_) => true,
        }
    }

    fn has(&self, Placed { block, entries_before, .. }: &Placed) -> bool {
        block.is_linked()
            || block.name().is_some_and(|name| self.names.contains(name))
            || self.has_position_among(*entries_before, block.entry_count())
    }
}

/// Whether the input may have `@` lines or a `[State]`, by a quick look at its bytes.
fn may_have_links(input: &Input) -> Result<bool> {
    let mut bytes = BufReader::with_capacity(SCAN_BUFFER, input.bytes()?);
    loop {
        let chunk = bytes.fill_buf().map_err(|error| input.failure(error))?;
        if chunk.is_empty() {
            return Ok(false);
        }
        if memchr::memchr2(b'@', b'[', chunk).is_some() {
            return Ok(true);
        }
        let length = chunk.len();
        bytes.consume(length);
    }
}

/// The grid or recipe that a command names in a file, or else its first.
pub fn value(input: &mut Input, target: Option<Target>) -> Result<Value> {
    let reference = Reference::to(target.unwrap_or(Target::Position(1)));
    let mut excerpt = Excerpt::for_references(input, [&reference])?;
    let (place, origin) = (excerpt.find(&reference)?, excerpt.inside());
    let workspace = &mut excerpt.workspace;
    workspace.load_for(&origin, [(&reference, Referent::Grid)].into_iter());
    workspace.value(&origin, &reference, Budget::FULL).map_err(|error| {
        let problem = workspace.document(place.document).block(place.block).problem_of(place.grid);
        let problem = problem.map(|problem| problem.message.clone());
        Error::NoValue { file: input.name.clone(), error: Box::new(error), problem }
    })
}
