//! A workspace on files in memory: what it reads, what it computes again, and what it lets go.

#![cfg(feature = "program")]

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use sudoku_ls::analysis::files::{FileKind, Metadata};
use sudoku_ls::analysis::{
    Document, DocumentId, FileError, FileSystem, LinkError, Links, Workspace,
};
use sudoku_ls::sudoku::Budget;
use sudoku_ls::syntax::{Edit, Span};

const FIRST: &str = "1234341221434321";
const SECOND: &str = "2143431212343421";

/// Flat, and without links.
#[derive(Default)]
struct Memory {
    texts: Mutex<HashMap<PathBuf, String>>,
    /// How often it was asked anything, and how often for a text.
    calls: AtomicUsize,
    reads: AtomicUsize,
}

impl Memory {
    fn write(&self, name: &str, text: &str) {
        self.texts.lock().unwrap().insert(path(name), text.into());
    }

    fn get(&self, path: &Path) -> Result<String, FileError> {
        self.calls.fetch_add(1, Ordering::Relaxed);
        self.texts.lock().unwrap().get(path).cloned().ok_or(FileError::Missing)
    }
}

impl FileSystem for Memory {
    fn identity(&self, path: &Path) -> PathBuf {
        self.calls.fetch_add(1, Ordering::Relaxed);
        path.to_owned()
    }

    fn metadata(&self, path: &Path) -> Result<Metadata, FileError> {
        let text = self.get(path)?;
        let revision =
            text.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte));
        Ok(Metadata {
            kind: FileKind::Regular,
            length: text.len() as u64,
            revision: Some(revision),
        })
    }

    fn text(&self, path: &Path, _length: u64) -> Result<String, FileError> {
        self.reads.fetch_add(1, Ordering::Relaxed);
        self.get(path)
    }

    fn list(&self, _folder: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(self.texts.lock().unwrap().clone().into_keys())
    }

    fn walk(&self, folder: &Path, most_visited: usize) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(self.list(folder).take(most_visited))
    }
}

fn path(name: &str) -> PathBuf {
    Path::new("/puzzles").join(name)
}

fn workspace_with(files: &[(&str, &str)]) -> (Workspace, Arc<Memory>) {
    let memory = Arc::new(Memory::default());
    files.iter().for_each(|(name, text)| memory.write(name, text));
    (Workspace::new(memory.clone()), memory)
}

fn open(workspace: &mut Workspace, name: &str, text: &str) -> DocumentId {
    let id = workspace.open(Document::new(text), Some(&path("")), Some(&path(name)));
    workspace.catch_up(id);
    id
}

fn links(workspace: &Workspace, id: DocumentId) -> Arc<Links> {
    workspace.links(id, 0).unwrap().clone()
}

/// The value of the document's first recipe.
fn value(workspace: &Workspace, id: DocumentId) -> String {
    format!("{:?}", links(workspace, id).recipe().unwrap().value.grid())
}

fn read_requested_files(workspace: &mut Workspace, memory: &Memory) {
    for request in workspace.take_file_requests() {
        workspace.add_file(request.read(memory));
    }
    workspace.settle(Budget::QUICK);
}

#[test]
fn opening_or_closing_a_document_leaves_the_links_of_the_others_alone() {
    let (mut workspace, memory) = workspace_with(&[("base.sudoku", FIRST)]);
    let first = open(&mut workspace, "first.sudoku", "@from base.sudoku\n");
    let (before, calls) = (links(&workspace, first), memory.calls.load(Ordering::Relaxed));
    let others: Vec<DocumentId> = (0..10_000)
        .map(|number| open(&mut workspace, &format!("{number}.sudoku"), "@from base.sudoku\n"))
        .collect();
    for &id in &others {
        assert_eq!(value(&workspace, id), FIRST);
        workspace.close(id);
        workspace.settle(Budget::QUICK);
    }
    assert!(Arc::ptr_eq(&before, &links(&workspace, first)));
    assert_eq!(memory.reads.load(Ordering::Relaxed), 1);
    assert_eq!(memory.calls.load(Ordering::Relaxed), calls + others.len());
}

#[test]
fn a_new_grid_or_a_changed_file_reaches_only_the_links_that_use_it() {
    let (mut workspace, memory) = workspace_with(&[("a.sudoku", FIRST), ("b.sudoku", FIRST)]);
    let of_a = open(&mut workspace, "of-a.sudoku", "@from a.sudoku\n");
    let of_b = open(&mut workspace, "of-b.sudoku", "@from b.sudoku\n");
    let untouched = links(&workspace, of_b);

    memory.write("a.sudoku", SECOND);
    workspace.refresh_all_paths();
    workspace.settle(Budget::QUICK);
    assert_eq!(value(&workspace, of_a), SECOND);

    let a = open(&mut workspace, "a.sudoku", SECOND);
    workspace.edit(a, [Edit::insert(0, format!("[new]\n{FIRST}\n\n"))]);
    workspace.catch_up(a);
    assert_eq!(value(&workspace, of_a), FIRST);
    assert!(Arc::ptr_eq(&untouched, &links(&workspace, of_b)));
}

#[test]
fn files_that_only_refer_to_each_other_are_let_go() {
    let (mut workspace, _) =
        workspace_with(&[("a.sudoku", "@from b.sudoku\n"), ("b.sudoku", "@from a.sudoku\n")]);
    let text = "@from a.sudoku\n";
    let id = open(&mut workspace, "open.sudoku", text);
    let are_used = |workspace: &Workspace| {
        ["a.sudoku", "b.sudoku"].map(|name| workspace.uses_path(&path(name)))
    };
    assert_eq!(are_used(&workspace), [true, true]);
    workspace.edit(id, [Edit::new(Span::new(0, text.len()), FIRST)]);
    workspace.catch_up(id);
    assert_eq!(are_used(&workspace), [false, false]);
}

#[test]
fn a_large_file_is_handed_out_and_keeps_its_old_content_until_it_is_read_again() {
    let large = |grid: &str| format!("{grid}\n\n{}", "# a long comment\n".repeat(20_000));
    let (mut workspace, memory) = workspace_with(&[("large.sudoku", &large(FIRST))]);
    let id = open(&mut workspace, "open.sudoku", "@from large.sudoku\n");
    assert!(links(&workspace, id).errors().eq([&LinkError::Waiting]));
    assert_eq!((workspace.lacks_files(), memory.reads.load(Ordering::Relaxed)), (true, 0));
    read_requested_files(&mut workspace, &memory);
    assert_eq!(value(&workspace, id), FIRST);

    memory.write("large.sudoku", &large(SECOND));
    workspace.refresh_all_paths();
    workspace.settle(Budget::QUICK);
    assert_eq!((workspace.lacks_files(), value(&workspace, id)), (false, FIRST.into()));
    read_requested_files(&mut workspace, &memory);
    assert_eq!(value(&workspace, id), SECOND);
    assert!(workspace.backlog().is_empty());
}

#[test]
fn a_chain_through_more_files_than_are_read_at_once_comes_to_its_end() {
    let (mut workspace, memory) = workspace_with(&[("0.sudoku", FIRST)]);
    for link in 1..=300 {
        memory.write(&format!("{link}.sudoku"), &format!("@from {}.sudoku\n", link - 1));
    }
    let near = open(&mut workspace, "near.sudoku", "@from 63.sudoku\n");
    let far = open(&mut workspace, "far.sudoku", "@from 300.sudoku\n");
    while !workspace.backlog().is_empty() {
        read_requested_files(&mut workspace, &memory);
    }
    assert_eq!(value(&workspace, near), FIRST);
    assert!(
        links(&workspace, far)
            .errors()
            .map(ToString::to_string)
            .eq(["`300.sudoku` is a recipe that fails"])
    );
    assert_eq!(memory.reads.load(Ordering::Relaxed), 301);
}

#[test]
fn a_snapshot_keeps_its_text_and_its_files_to_itself() {
    let (mut workspace, _) = workspace_with(&[("other.sudoku", SECOND)]);
    let id = open(&mut workspace, "open.sudoku", FIRST);
    let mut snapshot = workspace.snapshot();
    workspace.edit(id, [Edit::insert(0, "# new\n")]);
    snapshot.load(&path("other.sudoku")).unwrap();
    assert_eq!(&*snapshot.document(id).block(0).text, FIRST);
    assert!(!workspace.uses_path(&path("other.sudoku")));
}
