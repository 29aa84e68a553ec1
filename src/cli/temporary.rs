//! A temporary file that is removed even if a signal ends the program.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use tempfile::{Builder, NamedTempFile};

/// The temporary files that exist. One is made under this lock, so that no signal comes between
/// making and listing it.
static EXISTING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn existing() -> MutexGuard<'static, Vec<PathBuf>> {
    EXISTING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The entry of a file in [`EXISTING`].
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        existing().retain(|path| *path != self.0);
    }
}

pub struct Temporary {
    /// Fields are dropped in order, so the file is gone before its listing.
    pub file: NamedTempFile,
    _listing: Listing,
}

impl Temporary {
    /// Only its owner can read it.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        Self::built(&mut Builder::new(), folder)
    }

    /// With the permissions that any new file gets.
    pub fn for_new_file_in(folder: &Path) -> io::Result<Self> {
        let mut builder = Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        Self::built(&mut builder, folder)
    }

    fn built(builder: &mut Builder, folder: &Path) -> io::Result<Self> {
        static WATCH: Once = Once::new();
        // Without a watch the file is still replaced whole or not at all, so the work goes on.
        WATCH.call_once(|| watch_signals().unwrap_or(()));
        let mut existing = existing();
        let file = builder.prefix(".sudoku-ls-").tempfile_in(folder)?;
        existing.push(file.path().to_owned());
        Ok(Self { _listing: Listing(file.path().to_owned()), file })
    }

    pub fn rename_to(self, path: &Path) -> io::Result<()> {
        // If a signal is being handled, this waits for the end instead of failing before it.
        let _existing = existing();
        self.file.persist(path)?;
        Ok(())
    }
}

impl io::Write for Temporary {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file_mut().flush()
    }
}

/// Removes the files, and ends the program as the signal would have.
fn end_by(signal: i32) {
    // The lock is held to the end, so that no other file is made.
    let existing = existing();
    for path in existing.iter() {
        std::fs::remove_file(path).ok();
    }
    signal_hook::low_level::emulate_default_handler(signal).ok();
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // What `nohup` or a shell has set to be ignored must stay so.
    let fatal = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let (sender, receiver) = std::sync::mpsc::channel::<signal_hook::iterator::Signals>();
    // The thread comes first: signals that are caught with nobody to act on them would be lost.
    std::thread::Builder::new().spawn(move || {
        if let Ok(mut signals) = receiver.recv() {
            signals.forever().for_each(end_by);
        }
    })?;
    sender.send(signal_hook::iterator::Signals::new(fatal)?).map_err(io::Error::other)
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills that in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::SIGINT;
    // SAFETY: Windows runs the handler of Ctrl-C on a new thread, where it may lock and allocate.
    unsafe { signal_hook::low_level::register(SIGINT, || end_by(SIGINT)) }.map(drop)
}
