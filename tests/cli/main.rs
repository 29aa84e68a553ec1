//! The built binary, driven from a shell as its users drive it.

#![cfg(feature = "program")]

mod attempts;
mod audit;
mod check;
mod collections;
mod equivalence;
mod files;
mod folders;
mod joining;
mod library;
mod links;
mod listing;
mod manual;
mod marks;
mod printing;
mod rules;
mod samples;
mod sdx;
mod setting;
mod steps;
mod writing;

use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const A: &str = "136852794724139586859467312673928451518674923942315867491786235267593148385241679";
const B: &str = "914378256678521394523964187346795812857142639291836475769413528182659743435287961";
const TYPO: &str =
    "126852794734129586859467213672938451518674932943215867491786325367592148285341679";
const FIGURE_1: &str =
    "523816749784593126691472835239145687457268913168937254342789561915624378876351492";
const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const SOLUTION: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";

struct Folder(TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    bytes: Vec<u8>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn pipe(&self, input: impl AsRef<[u8]>, arguments: &[&str]) -> Ran {
        let output = Command::new(env!("CARGO_BIN_EXE_sudoku-ls"))
            .current_dir(&self.0)
            .args(arguments)
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        let (out, err) = (
            String::from_utf8_lossy(&output.stdout).into(),
            String::from_utf8_lossy(&output.stderr).into(),
        );
        Ran { status: output.status.code().unwrap(), bytes: output.stdout, out, err }
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        self.pipe("", arguments)
    }
}

impl Ran {
    /// The output of a run that succeeded, without its last line end.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out.trim_end_matches('\n').into()
    }

    #[track_caller]
    fn fails(self, status: i32, message: &str) -> Self {
        assert!(
            self.status == status && self.err.contains(message),
            "status {}: {}",
            self.status,
            self.err
        );
        self
    }
}

fn pipe(input: impl AsRef<[u8]>, arguments: &[&str]) -> Ran {
    Folder::with(&[]).pipe(input, arguments)
}

fn applied(steps: &str, input: &str) -> String {
    pipe(input, &["apply", steps]).ok()
}

fn framed(line: &str) -> String {
    pipe(line, &["fmt", "--to", "framed"]).ok() + "\n"
}

/// A file of the data folder beside the checkout. A test that calls this is ignored without it.
fn shared(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name)).unwrap()
}

fn shared_text(name: &str) -> String {
    String::from_utf8(shared(name)).unwrap()
}

/// The first two columns of a table, without its header.
fn columns(table: &str) -> (String, String) {
    let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    rows.map(|(first, second)| (format!("{first}\n"), format!("{second}\n"))).unzip()
}
