//! Watches referenced files and `sudoku.toml`. Not every editor can do that for a server,
//! and those that can see only their workspace.

use super::Event;
use super::state::State;
use crate::analysis::files;
use crate::features::settings::Settings;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::mpsc::UnboundedSender;

#[derive(Default)]
pub struct Watcher {
    /// The workspace's, when the files were chosen.
    files_version: u64,
    /// For each file, the nearest folder that exists.
    folders: BTreeSet<PathBuf>,
    interest: Interest,
    running: Option<RecommendedWatcher>,
}

/// What the thread that hears of changes shares with the server.
#[derive(Clone, Default)]
struct Interest(Arc<Mutex<Wanted>>);

#[derive(Default)]
struct Wanted {
    files: BTreeSet<PathBuf>,
    /// Whether a folder on the way to one of them was made, moved or removed.
    has_new_folders: bool,
    /// Whether the server has yet to look, so that a flood of changes tells it once.
    is_announced: bool,
}

impl Interest {
    fn lock(&self) -> MutexGuard<'_, Wanted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether to tell the server.
    fn hear(&self, event: &notify::Event) -> bool {
        if matches!(event.kind, EventKind::Access(_)) {
            return false;
        }
        let wanted = &mut *self.lock();
        let mut matters = event.need_rescan();
        for path in &event.paths {
            let next = wanted.files.range::<PathBuf, _>(path..).next();
            if let Some(file) = next.filter(|file| file.starts_with(path)) {
                wanted.has_new_folders |= file != path;
                matters = true;
            }
        }
        matters && !std::mem::replace(&mut wanted.is_announced, true)
    }
}

impl Watcher {
    /// To be called just before the files are looked at.
    pub fn acknowledge(&self) {
        self.interest.lock().is_announced = false;
    }
}

/// A `sudoku.toml` is awaited beside a document and up to its workspace's folder. Busy folders
/// further up, such as the home folder, are watched only if they have one.
fn wanted_files(state: &State) -> BTreeSet<PathBuf> {
    let workspace = &state.workspace;
    let roots: Vec<PathBuf> = state.folders.iter().map(|root| files::identity(root)).collect();
    let folders: BTreeSet<&Path> =
        workspace.open_documents().filter_map(|id| workspace.folder(id)).collect();
    let is_awaited = |(height, path): &(usize, PathBuf)| {
        *height == 0 || roots.iter().any(|root| path.starts_with(root)) || path.is_file()
    };
    let candidates = |folder| Settings::candidates(folder).into_iter().enumerate();
    let settings = folders.into_iter().flat_map(candidates).filter(is_awaited);
    settings.map(|(_, path)| path).chain(workspace.referenced_files().map(Path::to_owned)).collect()
}

fn nearest_folders(paths: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    paths.iter().filter_map(|path| Some(path.ancestors().find(|it| it.is_dir())?.into())).collect()
}

pub(super) fn update(state: &mut State, events: &UnboundedSender<Event>) {
    let version = state.workspace.files_version();
    let has_new_folders = std::mem::take(&mut state.watcher.interest.lock().has_new_folders);
    if std::mem::replace(&mut state.watcher.files_version, version) == version && !has_new_folders {
        return;
    }
    let (wanted, watcher) = (wanted_files(state), &mut state.watcher);
    if !has_new_folders && wanted == watcher.interest.lock().files {
        return;
    }
    let parents: BTreeSet<PathBuf> =
        wanted.iter().filter_map(|file| Some(file.parent()?.to_owned())).collect();
    let folders = nearest_folders(&parents);
    watcher.interest.lock().files = wanted;

    if watcher.running.is_none() {
        let (interest, events) = (watcher.interest.clone(), events.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| interest.hear(&event)) {
                events.send(Event::FilesChanged).ok();
            }
        };
        watcher.running = notify::recommended_watcher(on_event)
            .inspect_err(|error| tracing::warn!("files can't be watched: {error}"))
            .ok();
    }
    if let Some(running) = &mut watcher.running {
        // A folder that was replaced has the old name, and needs a new watch.
        let stays = |folder: &&PathBuf, among: &BTreeSet<PathBuf>| {
            !has_new_folders && among.contains(*folder)
        };
        for gone in watcher.folders.iter().filter(|folder| !stays(folder, &folders)) {
            running.unwatch(gone).ok();
        }
        for new in folders.iter().filter(|folder| !stays(folder, &watcher.folders)) {
            running.watch(new, RecursiveMode::NonRecursive).ok();
        }
        // A folder may have been made before the one above it was watched.
        let has_missed_one = nearest_folders(&parents) != folders;
        watcher.interest.lock().has_new_folders |= has_missed_one;
        watcher.folders = folders;
    }
    // A file may have changed between being read and being watched.
    events.send(Event::FilesChanged).ok();
}
