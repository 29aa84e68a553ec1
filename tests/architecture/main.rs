//! The rules of docs/architecture.md that a compiler can't check.

#![cfg(feature = "program")]

mod imports;

use imports::{Crate, Segments};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The layers that know nothing of the machine. Each may use those before it.
const CORE: [&str; 4] = ["sudoku", "syntax", "analysis", "features"];
/// These may use the core and `disk`, and not each other.
const FRONTS: [&str; 3] = ["server", "cli", "api"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn height(layer: &str) -> usize {
    match CORE.iter().position(|&core| core == layer) {
        Some(height) => height,
        None if layer == "disk" => CORE.len(),
        None if FRONTS.contains(&layer) => CORE.len() + 1,
        None => panic!("{layer} is no layer"),
    }
}

/// Each use of one module by another, as one between the two siblings that hold them. A module
/// and those inside it may use each other.
fn uses_among_siblings() -> BTreeSet<(Segments, Segments)> {
    let as_siblings = |(user, used): (Segments, Segments)| {
        let fork = user.iter().zip(&used).position(|(a, b)| a != b)?;
        Some((user[..=fork].to_vec(), used[..=fork].to_vec()))
    };
    Crate::read(&source()).uses().into_iter().filter_map(as_siblings).collect()
}

/// The uses that are on a cycle, or between two. Any other starts or ends a chain.
fn on_cycles(mut uses: BTreeSet<(Segments, Segments)>) -> Vec<String> {
    loop {
        let (users, used): (BTreeSet<Segments>, BTreeSet<Segments>) = uses.iter().cloned().unzip();
        let count = uses.len();
        uses.retain(|(user, target)| used.contains(user) && users.contains(target));
        if uses.len() == count {
            return uses
                .iter()
                .map(|(a, b)| format!("{} uses {}", a.join("::"), b.join("::")))
                .collect();
        }
    }
}

/// Fails if a file of these layers has one of the texts outside its tests.
fn assert_absent(layers: &[&str], texts: &[&str]) {
    for layer in layers {
        let files = ignore::Walk::new(source().join(layer)).map(|entry| entry.unwrap().into_path());
        let is_for_tests = |file: &PathBuf| {
            file.strip_prefix(source()).unwrap().to_string_lossy().contains("test")
        };
        for file in files.filter(|file| file.is_file() && !is_for_tests(file)) {
            let text = std::fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for forbidden in texts {
                assert!(!code.contains(forbidden), "{} has {forbidden}", file.display());
            }
        }
    }
}

#[test]
fn layers_use_only_those_below_them() {
    let between_layers: Vec<_> =
        uses_among_siblings().into_iter().filter(|(user, _)| user.len() == 1).collect();
    assert!(between_layers.contains(&(vec!["server".into()], vec!["features".into()])));
    for (user, used) in between_layers {
        assert!(height(&user[0]) > height(&used[0]), "{user:?} uses {used:?}");
    }
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    assert_eq!(on_cycles(uses_among_siblings()), [""; 0]);
}

#[test]
fn a_circle_through_a_re_export_is_seen() {
    let module = |path: &str| path.split("::").map(String::from).collect::<Segments>();
    let mut uses = uses_among_siblings();
    // `entry` names `Document` by way of `analysis`.
    uses.insert((module("analysis::document"), module("analysis::entry")));
    assert!(on_cycles(uses).contains(&"analysis::entry uses analysis::document".into()));
}

#[test]
fn only_the_server_names_the_protocol_crates() {
    assert_absent(&[&CORE[..], &["cli", "disk.rs"]].concat(), &["tower_lsp", "tokio", "ropey"]);
}

#[test]
fn the_core_and_the_library_have_no_files_threads_or_clocks() {
    let on_paths =
        [".is_file()", ".is_dir()", ".exists()", ".read_dir()", ".canonicalize()", ".metadata()"];
    assert_absent(
        &[&CORE[..], &["api"]].concat(),
        &[&["fs::", "thread::", "time::"], &on_paths[..]].concat(),
    );
}

#[test]
fn cargo_install_from_git_finds_one_package() {
    let files = ignore::WalkBuilder::new(env!("CARGO_MANIFEST_DIR")).require_git(false).build();
    let manifests = files.filter(|file| file.as_ref().unwrap().file_name() == "Cargo.toml");
    assert_eq!(manifests.count(), 1, "other crates belong in hidden folders");
}

#[test]
fn every_item_of_the_library_has_an_example() {
    let mut count = 0;
    for file in std::fs::read_dir(source().join("api")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let is_public =
            |line: &str| line.trim_start().starts_with("pub ") && !line.starts_with("pub use");
        // An item and its documentation have no blank line between them.
        for item in text.split("\n\n").filter(|item| item.lines().any(is_public)) {
            assert!(item.contains("/// ```"), "{item}");
            count += 1;
        }
    }
    assert!(count > 0);
}
