//! Opens the files to check one after the other, and reads them in batches.

use super::Check;
use crate::cli::batches::{Batches, Piece};
use crate::cli::converted::Converted;
use crate::cli::error::{Error, Result};
use crate::cli::excerpt::{Excerpt, LinksByLine};
use crate::cli::input::Input;
use crate::cli::output::say;
use crate::cli::pass::{Mode, Pass};
use crate::cli::placed::Placed;
use crate::disk::Disk;
use crate::features::settings::Settings;
use crate::features::write;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What all the batches of one file share.
pub struct File {
    pub name: String,
    pub settings: Arc<Settings>,
    pub links: LinksByLine,
}

/// What passes through the threads: pieces on the way in, and examined blocks on the way out.
pub enum Item<Content> {
    Batch {
        file: Arc<File>,
        content: Content,
        bytes: u64,
    },
    /// The last batch of a file has passed.
    End(Arc<File>),
    /// The file can't be read, or not to its end.
    Failed(Error),
}

pub struct Files<'a> {
    command: &'a Check,
    paths: std::vec::IntoIter<Result<PathBuf>>,
    /// By folder.
    settings: HashMap<PathBuf, Arc<Settings>>,
    current: Option<(Arc<File>, Batches)>,
}

impl<'a> Files<'a> {
    pub fn new(command: &'a Check, paths: Vec<Result<PathBuf>>) -> Self {
        Self { command, paths: paths.into_iter(), settings: HashMap::new(), current: None }
    }

    /// `None` after the last file.
    pub fn next(&mut self, size: usize) -> Option<Item<Vec<Piece>>> {
        let (file, mut batches) = match self.current.take() {
            Some(current) => current,
            None => match self.paths.next()?.and_then(|path| self.open(&path)) {
                Ok(opened) => opened,
                Err(error) => return Some(Item::Failed(error)),
            },
        };
        let bytes_before = batches.bytes;
        Some(match batches.next(size) {
            Ok(Some(content)) => {
                let bytes = batches.bytes - bytes_before;
                self.current = Some((file.clone(), batches));
                Item::Batch { file, content, bytes }
            }
            Ok(None) => Item::End(file),
            Err(error) => Item::Failed(error),
        })
    }

    fn open(&mut self, path: &Path) -> Result<(Arc<File>, Batches)> {
        let mut input = Input::open(Some(path), &self.command.reading)?;
        let settings = self.settings_in(input.folder())?;
        let mut links = Excerpt::links(&mut input)?;
        if self.command.fix && self.recompute(&input, &links, &settings)? {
            say(&format!("Recomputed the stale grids of {}", input.name));
            input = Input::open(Some(path), &self.command.reading)?;
            links = Excerpt::links(&mut input)?;
        }
        Ok((Arc::new(File { name: input.name.clone(), settings, links }), input.batches()?))
    }

    fn settings_in(&mut self, folder: &Path) -> Result<Arc<Settings>> {
        if let Some(known) = self.settings.get(folder) {
            return Ok(known.clone());
        }
        // The dot stands for the current folder where the path is empty.
        let (mut settings, complaints) = Settings::for_folder(&Disk, &folder.join("."));
        if !complaints.is_empty() {
            return Err(Error::Settings(complaints));
        }
        for &(code, severity) in &self.command.severity {
            settings.set_severity(code, severity);
        }
        Ok(self.settings.entry(folder.to_owned()).or_insert(Arc::new(settings)).clone())
    }

    /// Says whether the file changed. A grid that can't be written stays stale, and is reported so.
    fn recompute(&self, input: &Input, links: &LinksByLine, settings: &Settings) -> Result<bool> {
        if links.values().all(|links| links.recipe().is_none()) {
            return Ok(false);
        }
        let recompute = |piece: Piece, out: &mut Converted| {
            for placed in blocks_of(piece, links) {
                let recomputed = links.get(&placed.lines_before).and_then(|links| {
                    let (block, line_end) = (&placed.block, placed.line_end);
                    let edits = write::recompute(block, links, settings.layout, line_end).ok()?;
                    Some((edits, write::wanted_below(block, links)?.puzzle))
                });
                let (edits, grid) = recomputed.unzip();
                let new_grid = |index| if index == 0 { grid.as_ref() } else { None };
                out.add_edited(&placed, &edits.unwrap_or_default(), new_grid);
            }
        };
        let pass = Pass {
            input,
            export: None,
            mode: Mode::Write,
            threads: self.command.threads,
            needs_grids: false,
        };
        Ok(pass.run(recompute)?.has_changes)
    }
}

/// With the rules that they inherit.
pub fn blocks_of(piece: Piece, links: &LinksByLine) -> Vec<Placed> {
    let mut blocks = piece.blocks();
    for placed in &mut blocks {
        if let Some(links) = links.get(&placed.lines_before) {
            placed.inherit(&links.heritage);
        }
    }
    blocks
}
