//! The places on the disk that decide where a path leads.

use std::path::{Component, Path, PathBuf};

/// Systems take a longer chain of links for a loop.
const MOST_LINKS: usize = 40;

/// Each symbolic link on the way, and then the file or else the first thing that is missing.
/// Each is in a folder that exists, and is spelled without links.
pub(super) fn stops(path: &Path) -> Vec<PathBuf> {
    let (mut stops, mut reached) = (Vec::new(), PathBuf::new());
    let mut ahead = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Some(rest) = walk_to_link(&mut reached, &ahead) else { break };
        // Those at the root are the system's, such as `/tmp` on a Mac, and a root is too busy to watch.
        if reached.parent().and_then(Path::parent).is_some() {
            stops.push(reached.clone());
        }
        reached.pop();
        ahead = rest;
    }
    stops.push(reached);
    stops
}

/// Goes on from `reached` as far as folders lead. At a link, gives the way on from its folder.
fn walk_to_link(reached: &mut PathBuf, ahead: &Path) -> Option<PathBuf> {
    let mut components = ahead.components();
    while let Some(component) = components.next() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => {
                reached.pop();
            }
            Component::Prefix(_) | Component::RootDir => reached.push(component),
            Component::Normal(name) => {
                reached.push(name);
                if let Ok(target) = reached.read_link() {
                    return Some(target.join(components.as_path()));
                }
                if !reached.is_dir() {
                    break;
                }
            }
        }
    }
    None
}
