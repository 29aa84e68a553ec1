//! Watches referenced files and `sudoku.toml`. Not every editor can do that for a server, and
//! those that can see only their workspace.
//!
//! All work here is proportional to what has changed, not to what is watched.

mod folders;
mod route;

use super::event::{Event, Events};
use super::state::State;
use crate::analysis::FileSystem;
use crate::disk::Disk;
use crate::features::settings::Settings;
use folders::{Folders, Notifier};
use notify::EventKind;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A route may change while its folders are being watched. It is followed this often at most.
const MOST_TRIES: usize = 8;

/// What a watch is for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Interest {
    /// A path as references spell it.
    Reference(Arc<Path>),
    /// A folder that has open documents.
    Settings(Arc<Path>),
}

pub struct Watcher {
    /// For each interest, the places where a change matters to it.
    stops: HashMap<Interest, Vec<PathBuf>>,
    /// The reverse.
    interests: BTreeMap<PathBuf, HashSet<Interest>>,
    folders: Folders,
    /// The paths of events since the last update. A flood of changes is looked at once.
    heard: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new(events: Events) -> Self {
        let listener = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if !matches!(event.kind, EventKind::Access(_)) => {
                events.send(Event::Disk(event))
            }
            Ok(_) | Err(_) => {}
        };
        Self {
            stops: HashMap::new(),
            interests: BTreeMap::new(),
            folders: Folders::new(Box::new(Notifier::new(listener))),
            heard: BTreeSet::new(),
        }
    }

    /// Says whether the event matters.
    pub fn hear(&mut self, event: notify::Event) -> bool {
        if event.need_rescan() {
            self.heard.extend(self.interests.keys().cloned());
        }
        for path in event.paths {
            if self.interests_below(&path).next().is_some() {
                self.heard.insert(path);
            }
        }
        !self.heard.is_empty()
    }

    /// Watches what the state needs now, and has it look again at what may have changed.
    pub fn update(&mut self, state: &mut State) {
        loop {
            let affected = self.take_affected(state);
            if affected.is_empty() {
                return;
            }
            // Watching comes first, so that no change falls between a look and its watch.
            for interest in affected {
                self.follow(&interest, &wanted_paths(&interest, state));
                match &interest {
                    Interest::Reference(path) => state.workspace.refresh_path(path),
                    Interest::Settings(folder) => state.refresh_settings(folder),
                }
            }
            // A file that has changed may refer to others.
            state.settle();
        }
    }

    fn take_affected(&mut self, state: &mut State) -> HashSet<Interest> {
        if std::mem::take(&mut state.news.files_were_touched) {
            self.heard.extend(self.folders.unwatched().cloned());
        }
        let mut affected = HashSet::new();
        affected.extend(state.workspace.take_toggled_paths().into_iter().map(Interest::Reference));
        affected.extend(state.configuration.toggled_folders.drain(..).map(Interest::Settings));
        for path in std::mem::take(&mut self.heard) {
            self.folders.distrust(&path);
            affected.extend(self.interests_below(&path).cloned());
        }
        affected
    }

    /// Those with a stop at a path or inside it.
    fn interests_below(&self, path: &Path) -> impl Iterator<Item = &Interest> {
        let from_path = self.interests.range(path.to_owned()..);
        from_path
            .take_while(move |(stop, _)| stop.starts_with(path))
            .flat_map(|(_, interests)| interests)
    }

    fn follow(&mut self, interest: &Interest, paths: &[PathBuf]) {
        let route = || paths.iter().flat_map(|path| route::stops(path)).collect::<Vec<_>>();
        let mut stops = route();
        for _ in 0..MOST_TRIES {
            self.set_stops(interest, stops.clone());
            let now = route();
            if now == stops {
                return;
            }
            stops = now;
        }
    }

    fn set_stops(&mut self, interest: &Interest, stops: Vec<PathBuf>) {
        // The new are held before the old are released, so that a folder of both keeps its watch.
        for folder in stops.iter().filter_map(|stop| stop.parent()) {
            self.folders.hold(folder);
        }
        for old in self.stops.remove(interest).unwrap_or_default() {
            if let Some(folder) = old.parent() {
                self.folders.release(folder);
            }
            if let Some(interests) = self.interests.get_mut(&old) {
                interests.remove(interest);
                if interests.is_empty() {
                    self.interests.remove(&old);
                }
            }
        }
        for stop in &stops {
            self.interests.entry(stop.clone()).or_default().insert(interest.clone());
        }
        if !stops.is_empty() {
            self.stops.insert(interest.clone(), stops);
        }
    }
}

/// The files of an interest; none once it has lapsed.
fn wanted_paths(interest: &Interest, state: &State) -> Vec<PathBuf> {
    match interest {
        Interest::Reference(path) if state.workspace.uses_path(path) => vec![path.to_path_buf()],
        Interest::Settings(folder) if state.configuration.has_folder(folder) => {
            settings_files(folder, &state.roots)
        }
        Interest::Reference(_) | Interest::Settings(_) => Vec::new(),
    }
}

/// A `sudoku.toml` is awaited beside a document and up to its workspace's root. Busy folders
/// further up, such as the home folder, are watched only if they have one.
fn settings_files(folder: &Path, roots: &[PathBuf]) -> Vec<PathBuf> {
    let roots: Vec<PathBuf> = roots.iter().map(|root| Disk.identity(root)).collect();
    let mut candidates = Settings::candidates(&Disk, folder).into_iter();
    let beside = candidates.next();
    let above =
        candidates.filter(|path| roots.iter().any(|root| path.starts_with(root)) || path.is_file());
    beside.into_iter().chain(above).collect()
}
