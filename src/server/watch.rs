//! Watches referenced files and `sudoku.toml`. Not every editor can do that for a server,
//! and those that can see only their workspace.

use super::Event;
use super::state::State;
use crate::analysis::files;
use crate::features::settings::{self, Settings};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tokio::sync::mpsc::UnboundedSender;

#[derive(Default)]
pub struct Watcher {
    /// The referenced files and the documents' folders, as they were when it started.
    watched: (BTreeSet<PathBuf>, BTreeSet<PathBuf>),
    /// The nearest folders that existed then, which change when a missing one is made.
    is_outdated: std::sync::Arc<std::sync::atomic::AtomicBool>,
    running: Option<RecommendedWatcher>,
}

pub(super) fn update(state: &mut State, events: &UnboundedSender<Event>) {
    use std::sync::atomic::Ordering::Relaxed;
    let (workspace, watcher) = (&state.workspace, &mut state.watcher);
    let referenced: BTreeSet<&Path> = workspace.referenced_files().collect();
    let folders: BTreeSet<&Path> =
        workspace.open_documents().filter_map(|id| workspace.folder(id)).collect();
    if !watcher.is_outdated.swap(false, Relaxed)
        && watcher.watched.0.iter().eq(&referenced)
        && watcher.watched.1.iter().eq(&folders)
    {
        return;
    }
    let owned = |paths: &BTreeSet<&Path>| {
        paths.iter().map(|&path| path.to_owned()).collect::<BTreeSet<_>>()
    };
    watcher.watched = (owned(&referenced), owned(&folders));

    let own_folders = folders.iter().copied().chain(state.folders.iter().map(PathBuf::as_path));
    let mut wanted: BTreeSet<PathBuf> =
        own_folders.map(|folder| files::identity(folder).join(settings::FILE_NAME)).collect();
    wanted.extend(
        folders.iter().filter_map(|folder| {
            Settings::candidates(folder).into_iter().find(|path| path.is_file())
        }),
    );
    wanted.extend(watcher.watched.0.iter().cloned());
    let nearest: BTreeSet<PathBuf> = wanted
        .iter()
        .filter_map(|path| {
            Some(path.ancestors().skip(1).find(|folder| folder.is_dir())?.to_owned())
        })
        .collect();

    let (sender, is_outdated) = (events.clone(), watcher.is_outdated.clone());
    let on_event = move |event: notify::Result<notify::Event>| {
        let Some(event) = event.ok().filter(|event| !matches!(event.kind, EventKind::Access(_)))
        else {
            return;
        };
        let leads_to = |path: &PathBuf| {
            wanted.range(path.clone()..).next().is_some_and(|file| file.starts_with(path))
        };
        if let Some(path) = event.paths.iter().find(|path| leads_to(path)) {
            is_outdated.fetch_or(!wanted.contains(path), Relaxed);
            sender.send(Event::FilesChanged).ok();
        }
    };
    watcher.running = notify::recommended_watcher(on_event)
        .inspect_err(|error| tracing::warn!("files can't be watched: {error}"))
        .ok();
    if let Some(running) = &mut watcher.running {
        nearest.iter().for_each(|folder| drop(running.watch(folder, RecursiveMode::NonRecursive)));
    }
    // A file may have changed between being read and being watched.
    events.send(Event::FilesChanged).ok();
}
