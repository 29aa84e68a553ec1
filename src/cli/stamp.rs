//! Tells whether a file has been written since it was opened.

use std::fs::Metadata;
use std::time::SystemTime;

/// What any save changes, whether it writes into the file or puts another in its place.
#[derive(PartialEq, Clone)]
pub struct Stamp {
    pub length: u64,
    modified: Option<SystemTime>,
    #[cfg(unix)]
    inode: Inode,
}

/// A program can put back a file's time of modification, but not these.
#[cfg(unix)]
#[derive(PartialEq, Clone)]
struct Inode {
    number: u64,
    changed_seconds: i64,
    changed_nanoseconds: i64,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: Inode {
                number: metadata.ino(),
                changed_seconds: metadata.ctime(),
                changed_nanoseconds: metadata.ctime_nsec(),
            },
        }
    }
}
