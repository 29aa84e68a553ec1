//! Which referenced files are to be read, and when.
//!
//! Small ones are read at once, so that the diagnostics of an edit go out complete. The others
//! are handed out as requests, and the links that need them wait. A file that has changed keeps
//! its old content until the new one is there.

use super::source::{FileRequest, LoadedFile};
use super::sources::Sources;
use crate::analysis::FileSystem;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The bytes that may be read between an edit and its diagnostics: 3,000 puzzles.
const PROMPT_BYTES: u64 = 256 << 10;
/// Finding and opening a file takes as long as reading this many bytes.
const COST_OF_A_FILE: u64 = 4 << 10;

/// How many more bytes may be read at once.
pub(super) struct Allowance(u64);

impl Allowance {
    pub fn prompt() -> Self {
        Self(PROMPT_BYTES)
    }

    pub fn unlimited() -> Self {
        Self(u64::MAX)
    }

    fn spend(&mut self, bytes: u64) -> bool {
        let Some(left) = self.0.checked_sub(bytes) else { return false };
        self.0 = left;
        true
    }
}

#[derive(Clone)]
pub(super) struct Loader {
    pub files: Arc<dyn FileSystem>,
    /// By identity, as are the next.
    wanted: BTreeMap<PathBuf, FileRequest>,
    handed_out: BTreeMap<PathBuf, FileRequest>,
    /// The spellings that lead to something else than when this was last emptied.
    pub changed: Vec<Arc<Path>>,
}

impl Loader {
    pub fn new(files: Arc<dyn FileSystem>) -> Self {
        Self { files, wanted: BTreeMap::new(), handed_out: BTreeMap::new(), changed: Vec::new() }
    }

    /// Looks up where a path leads, and reads that file if it is unknown and affordable.
    pub fn load(&mut self, sources: &mut Sources, spelling: &Arc<Path>, allowance: &mut Allowance) {
        let request = self.link(sources, spelling);
        let identity = request.identity.clone();
        if sources.content(&identity).is_none() && !self.handed_out.contains_key(&identity) {
            self.wanted.insert(identity.clone(), request);
            self.read_if_affordable(sources, &identity, allowance);
        }
    }

    /// Looks again where a known path leads, and wants that file if it may have changed.
    pub fn refresh(&mut self, sources: &mut Sources, spelling: &Arc<Path>) {
        let request = self.link(sources, spelling);
        let identity = &request.identity;
        if !sources.is_open(identity)
            && !sources.is_up_to_date(identity, self.files.metadata(identity).ok())
        {
            self.wanted.insert(identity.clone(), request);
        }
    }

    fn link(&mut self, sources: &mut Sources, spelling: &Arc<Path>) -> FileRequest {
        let identity = self.files.identity(spelling);
        if sources.identity_of(spelling) != Some(&identity) {
            sources.link(spelling.clone(), identity.clone());
            self.changed.push(spelling.clone());
        }
        FileRequest { identity, spelling: spelling.clone() }
    }

    pub fn read_wanted(&mut self, sources: &mut Sources, allowance: &mut Allowance) {
        let most = usize::try_from(allowance.0 / COST_OF_A_FILE).unwrap_or(usize::MAX);
        let identities: Vec<PathBuf> = self.wanted.keys().take(most).cloned().collect();
        for identity in identities {
            self.read_if_affordable(sources, &identity, allowance);
        }
    }

    fn read_if_affordable(
        &mut self,
        sources: &mut Sources,
        identity: &Path,
        allowance: &mut Allowance,
    ) {
        // The older content that is on its way would overwrite this.
        if self.handed_out.contains_key(identity) {
            return;
        }
        let length = self.files.metadata(identity).map_or(0, |metadata| metadata.length);
        if allowance.spend(length.max(COST_OF_A_FILE))
            && let Some(request) = self.wanted.remove(identity)
        {
            self.add(sources, request.read(&*self.files));
        }
    }

    /// The wanted files, unless earlier ones are still being read.
    pub fn hand_out(&mut self) -> Vec<FileRequest> {
        if self.wanted.is_empty() || !self.handed_out.is_empty() {
            return Vec::new();
        }
        self.handed_out = std::mem::take(&mut self.wanted);
        self.handed_out.values().cloned().collect()
    }

    /// Wants the files again that were handed out, for a snapshot that will never get them.
    pub fn take_back(&mut self) {
        self.wanted.append(&mut self.handed_out);
    }

    pub fn add(&mut self, sources: &mut Sources, file: LoadedFile) {
        self.handed_out.remove(&file.identity);
        self.changed.extend(sources.spellings_of(&file.identity).cloned());
        sources.set_disk_content(file);
    }

    /// The identities of the files that are wanted or being read.
    pub fn pending(&self) -> impl Iterator<Item = &PathBuf> {
        self.wanted.keys().chain(self.handed_out.keys())
    }

    pub fn pending_count(&self) -> usize {
        self.wanted.len() + self.handed_out.len()
    }
}
