//! The files that a command finds in the folders that it is given.

use super::error::Result;
use super::output::say;
use crate::analysis::files::has_sudoku_extension;
use crate::disk::Disk;
use globset::{GlobBuilder, GlobMatcher};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Folders {
    /// In folders, read these files too, besides .sudoku, .sdk, .sdm and .sdx: '*.txt'
    #[arg(long, value_name = "GLOB", value_parser = parse_glob)]
    include: Vec<GlobMatcher>,
}

impl Folders {
    /// Each file itself, and the files to read in each folder. Warns of a folder that has none.
    pub fn expand(&self, paths: &[PathBuf]) -> Vec<Result<PathBuf>> {
        let mut files = Vec::new();
        for path in paths {
            if !path.is_dir() {
                files.push(Ok(path.clone()));
                continue;
            }
            let count_before = files.len();
            let found = Disk::files_in(path, usize::MAX, |file| self.wants(file, path));
            files.extend(found.map(|file| Ok(without_dot(&file?).to_owned())));
            if files.len() == count_before {
                self.warn_of_empty(path);
            }
        }
        files
    }

    /// A glob may be for a file's name, its path within the folder, or its path as messages give it.
    fn wants(&self, file: &Path, folder: &Path) -> bool {
        let spellings = [
            file.file_name().map(Path::new),
            file.strip_prefix(folder).ok(),
            Some(without_dot(file)),
        ];
        let is_included = |path| self.include.iter().any(|glob| glob.is_match(path));
        has_sudoku_extension(file) || spellings.into_iter().flatten().any(is_included)
    }

    fn warn_of_empty(&self, folder: &Path) {
        let advice = if self.include.is_empty() {
            "; --include '*.txt' reads others too"
        } else {
            ", nor one that --include matches"
        };
        say(&format!(
            "warning: no file was read in {}: it has no .sudoku, .sdk, .sdm or .sdx file{advice}",
            folder.display()
        ));
    }
}

fn without_dot(file: &Path) -> &Path {
    file.strip_prefix(".").unwrap_or(file)
}

fn parse_glob(text: &str) -> Result<GlobMatcher, globset::Error> {
    let glob = GlobBuilder::new(text.trim_start_matches("./")).case_insensitive(true).build()?;
    Ok(glob.compile_matcher())
}

/// For a progress bar; `None` if one is a pipe.
pub fn total_bytes(paths: &[Result<PathBuf>]) -> Option<u64> {
    let length =
        |path: &PathBuf| path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    paths.iter().flatten().map(length).sum()
}
