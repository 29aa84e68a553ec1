//! `list --unique` on ten million puzzles, and `print` on a thousand.

use super::Target::AtMost;
use super::commands::peak_on;
use super::growth::distinct_puzzles;
use super::{BINARY, best_seconds, command, puzzles, report, scratch};
use std::fs;
use std::path::Path;
use std::process::Stdio;

/// Each of 50,000 puzzles gets one of 20 extra clues, and then one of 10 others.
const FIRST_CLUES: usize = 20;
const SECOND_CLUES: usize = 10;
const PRINTED: usize = 1000;

pub fn ratios() {
    let Some(bank) = puzzles("bank.txt") else { return };
    unique(&bank);
    let some: String = bank.split_inclusive('\n').take(PRINTED).collect();
    let (file, pdf) = (scratch("printed.txt", &some), scratch("printed.pdf", ""));
    let arguments = ["print", "--solutions", "--output", pdf.to_str().unwrap()];
    let [seconds] = best_seconds([command(BINARY, &arguments, Some(&file))]);
    report("print, 1,000 puzzles with solutions, s", seconds, AtMost(2.0), "");
}

fn unique(bank: &str) {
    // Half a turn puts the second clue at the other end of the grid, so that few pairs repeat.
    let turned: String = distinct_puzzles(bank, FIRST_CLUES)
        .lines()
        .flat_map(|line| line.chars().rev().chain(['\n']))
        .collect();
    let path = scratch("ten-million.txt", &distinct_puzzles(&turned, SECOND_CLUES));

    let [listing, canonical] = best_seconds([
        command(BINARY, &["list", "--unique"], Some(&path)),
        command(BINARY, &["apply", "canonical"], Some(&path)),
    ]);
    let detail = format!("{listing:.1} s and {canonical:.1} s");
    report("list --unique, to apply canonical", listing / canonical, AtMost(1.5), &detail);
    if let Some(peak) = peak_on(&["list", "--unique", path.to_str().unwrap()], "", 0) {
        let distinct = distinct_count(&path);
        let detail = format!("{:.0} MB for {distinct}", peak / 1e6);
        report(
            "list --unique, bytes a distinct puzzle",
            peak / distinct as f64,
            AtMost(40.0),
            &detail,
        );
    }
    fs::remove_file(path).unwrap();
}

fn distinct_count(path: &Path) -> usize {
    let mut listing = command(BINARY, &["list", "--unique"], Some(path));
    memchr::memchr_iter(b'\n', &listing.stderr(Stdio::null()).output().unwrap().stdout).count()
}
