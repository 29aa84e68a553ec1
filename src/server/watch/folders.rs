//! The folders that are being watched, each for as long as anything in it matters.

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What the system does for us.
pub(super) trait System {
    fn watch(&mut self, folder: &Path) -> notify::Result<()>;
    fn unwatch(&mut self, folder: &Path);
}

/// Starts its thread with the first folder, since many sessions have none.
pub(super) struct Notifier<Listener> {
    listener: Listener,
    running: Option<RecommendedWatcher>,
}

impl<Listener> Notifier<Listener> {
    pub fn new(listener: Listener) -> Self {
        Self { listener, running: None }
    }
}

impl<Listener: notify::EventHandler + Clone> System for Notifier<Listener> {
    fn watch(&mut self, folder: &Path) -> notify::Result<()> {
        let running = match &mut self.running {
            Some(running) => running,
            None => self.running.insert(notify::recommended_watcher(self.listener.clone())?),
        };
        running.watch(folder, RecursiveMode::NonRecursive)
    }

    fn unwatch(&mut self, folder: &Path) {
        if let Some(running) = &mut self.running {
            // The watch of a folder that was removed has ended by itself.
            running.unwatch(folder).ok();
        }
    }
}

pub(super) struct Folders {
    system: Box<dyn System>,
    by_path: BTreeMap<PathBuf, Folder>,
}

#[derive(Default)]
struct Folder {
    holders: usize,
    is_watched: bool,
}

impl Folders {
    pub fn new(system: Box<dyn System>) -> Self {
        Self { system, by_path: BTreeMap::new() }
    }

    /// Has a folder watched until it is released as often. If that fails, the next hold tries again.
    pub fn hold(&mut self, path: &Path) {
        let folder = self.by_path.entry(path.to_owned()).or_default();
        folder.holders += 1;
        if !folder.is_watched {
            match self.system.watch(path) {
                Ok(()) => folder.is_watched = true,
                Err(error) if folder.holders == 1 => {
                    tracing::warn!("{} can't be watched: {error}", path.display())
                }
                Err(_) => {}
            }
        }
    }

    pub fn release(&mut self, path: &Path) {
        let Some(folder) = self.by_path.get_mut(path) else { return };
        folder.holders -= 1;
        if folder.holders == 0 && self.by_path.remove(path).is_some_and(|folder| folder.is_watched)
        {
            self.system.unwatch(path);
        }
    }

    /// A folder that was replaced has the old name, and needs a new watch. So do those in it.
    pub fn distrust(&mut self, changed: &Path) {
        let below = self.by_path.range_mut(changed.to_owned()..);
        for (path, folder) in below.take_while(|(path, _)| path.starts_with(changed)) {
            if std::mem::take(&mut folder.is_watched) {
                self.system.unwatch(path);
            }
        }
    }

    pub fn unwatched(&self) -> impl Iterator<Item = &PathBuf> {
        self.by_path.iter().filter(|(_, folder)| !folder.is_watched).map(|(path, _)| path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;
    use std::rc::Rc;

    /// A system that has so many watches left.
    struct Limited(Rc<Cell<usize>>);

    impl System for Limited {
        fn watch(&mut self, _: &Path) -> notify::Result<()> {
            let left = self.0.get().checked_sub(1).ok_or(notify::ErrorKind::MaxFilesWatch);
            self.0.set(left.map_err(notify::Error::new)?);
            Ok(())
        }

        fn unwatch(&mut self, _: &Path) {
            self.0.set(self.0.get() + 1);
        }
    }

    #[test]
    fn a_folder_that_could_not_be_watched_is_tried_again() {
        let left = Rc::new(Cell::new(1));
        let mut folders = Folders::new(Box::new(Limited(left.clone())));
        let (first, second) = (Path::new("first"), Path::new("second"));
        folders.hold(first);
        folders.hold(second);
        assert!(folders.unwatched().eq([second]));

        folders.release(first);
        folders.hold(second);
        assert_eq!((folders.unwatched().count(), left.get()), (0, 0));
        folders.release(second);
        assert_eq!(left.get(), 0);
        folders.release(second);
        assert_eq!(left.get(), 1);
    }
}
