//! References into a file that streams.
//!
//! A reference may point anywhere, so the file is read ahead of the real pass, and the few
//! blocks that references involve are kept.

use super::input::{Input, Piece};
use super::{Result, Stop};
use crate::analysis::{Document, DocumentId, Links, Workspace, givens_reference, is_linked};
use crate::sudoku::Budget;
use crate::syntax::{Reference, Target};
use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// The blocks of an input that have references, and those that references mean.
pub struct Excerpt {
    pub workspace: Workspace,
    pub id: DocumentId,
    /// For each block.
    lines_before: Vec<usize>,
}

#[derive(Default)]
struct Wanted {
    names: HashSet<String>,
    positions: std::collections::BTreeSet<usize>,
}

impl Wanted {
    fn add(&mut self, reference: &Reference) {
        match reference.target.as_ref().filter(|_| reference.path.is_none()) {
            Some(Target::Name(name)) => drop(self.names.insert(name.clone())),
            Some(Target::Position(position)) => drop(self.positions.insert(*position)),
            None => {}
        }
    }

    fn has_entry(&self, entries: Range<usize>) -> bool {
        self.positions.range(entries.start + 1..entries.end + 1).next().is_some()
    }
}

/// Whether the input may have `@` lines or a `[State]`, by a quick look at its bytes.
fn may_have_links(input: &Input) -> Result<bool> {
    let mut bytes = BufReader::with_capacity(64 << 10, input.bytes()?);
    loop {
        let chunk = bytes
            .fill_buf()
            .map_err(|error| Stop::unusable(format!("{} can't be read: {error}", input.name)))?;
        let length = chunk.len();
        if length == 0 || memchr::memchr2(b'@', b'[', chunk).is_some() {
            return Ok(length > 0);
        }
        bytes.consume(length);
    }
}

impl Excerpt {
    /// Keeps what `references` need. With `all_links`, also what the file's own `@` lines need.
    pub fn read<'a>(
        input: &mut Input,
        references: impl IntoIterator<Item = &'a Reference>,
        all_links: bool,
    ) -> Result<Self> {
        let mut wanted = Wanted::default();
        references.into_iter().for_each(|reference| wanted.add(reference));
        let (mut blocks, mut lines_before, mut entry_count) = (Vec::new(), Vec::new(), 0);
        let mut is_needed = !wanted.names.is_empty() || !wanted.positions.is_empty();
        if is_needed || all_links {
            input.make_rereadable()?;
            let mut batches = may_have_links(input)?.then(|| input.batches()).transpose()?;
            while let Some(pieces) =
                batches.as_mut().map(|batches| batches.next(1024)).transpose()?.flatten()
            {
                for block in pieces.iter().filter_map(|piece| {
                    if let Piece::Block(placed) = piece { Some(&placed.block) } else { None }
                }) {
                    block
                        .references()
                        .map(|(reference, _)| reference)
                        .chain(&givens_reference(block))
                        .for_each(|reference| wanted.add(reference));
                    is_needed |= is_linked(block);
                }
            }
        }
        if is_needed {
            let mut batches = input.batches()?;
            while let Some(pieces) = batches.next(1024)? {
                let may_matter = |piece: &Piece| match piece {
                    Piece::Plain { lines, entries_before, .. } => {
                        wanted.has_entry(*entries_before..entries_before + lines.lines().len())
                    }
                    Piece::Block(_) => true,
                };
                for placed in pieces.into_iter().filter(may_matter).flat_map(Piece::blocks) {
                    let (block, first) = (&placed.block, placed.entries_before);
                    if is_linked(block)
                        || block.name().is_some_and(|name| wanted.names.contains(name))
                        || wanted.has_entry(first..first + block.entry_count())
                    {
                        lines_before.push(placed.lines_before);
                        blocks.push((placed.block, first));
                    }
                }
            }
            entry_count = batches.entries;
        }
        let folder =
            input.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).to_owned();
        let mut workspace = Workspace::default();
        let id = workspace.open(Document::excerpt(blocks, entry_count), Some(folder), None);
        Ok(Self { workspace, id, lines_before })
    }

    /// The results of all `@` lines, by the number of lines before their block.
    pub fn links(mut self) -> HashMap<usize, Arc<Links>> {
        self.workspace.settle(Budget::FULL);
        let of_block = |(index, &line): (usize, &usize)| {
            Some((line, self.workspace.links(self.id, index)?.clone()))
        };
        self.lines_before.iter().enumerate().filter_map(of_block).collect()
    }
}
