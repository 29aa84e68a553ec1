//! The rules of docs/architecture.md that a compiler can't check.

use std::path::Path;

/// Each may use those before it. The last two may not use each other.
const LAYERS: [&str; 6] = ["sudoku", "syntax", "analysis", "features", "server", "cli"];

/// Each source file of a layer, with its text.
fn sources(layer: &str) -> Vec<(String, String)> {
    let files = ignore::Walk::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer))
        .map(|entry| entry.unwrap().into_path());
    let sources: Vec<_> = files
        .filter(|path| path.is_file())
        .map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!sources.is_empty(), "{layer} has no files");
    sources
}

#[test]
fn imports_point_one_way() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let forbidden = LAYERS[(index + 1).min(4)..].iter().filter(|&&other| other != layer);
        for (path, text) in sources(layer) {
            assert!(!text.contains("crate::{"), "{path} hides its layers in a group");
            forbidden.clone().for_each(|other| {
                assert!(!text.contains(&format!("crate::{other}")), "{path} uses {other}")
            });
        }
    }
}

#[test]
fn only_the_server_names_the_protocol_crates() {
    for (path, text) in LAYERS.into_iter().filter(|&layer| layer != "server").flat_map(sources) {
        for name in ["tower_lsp", "tokio", "ropey"] {
            assert!(!text.contains(name), "{path} names {name}");
        }
    }
}

#[test]
fn cargo_install_from_git_finds_one_package() {
    let files = ignore::WalkBuilder::new(env!("CARGO_MANIFEST_DIR")).require_git(false).build();
    let manifests = files.filter(|file| file.as_ref().unwrap().file_name() == "Cargo.toml");
    assert_eq!(manifests.count(), 1, "other crates belong in hidden folders");
}
