//! The commands beside the peer, on two threads, and on ten million puzzles.

use super::Target::{AtLeast, AtMost};
use super::{
    BINARY, best_seconds, command, peak_memory, puzzles, report, scratch, shared, shuffled,
};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const SOLVE_TARGETS: [(&str, f64); 6] = [
    ("17-clue", 1.1),
    ("bank", 1.1),
    ("two-solutions", 1.1),
    ("top1465", 1.4),
    ("hard-11", 1.5),
    ("hard-1106", 2.0),
];
const GENERATED: &str = "5000";

/// Builds a copy of the peer, whose own folder is read-only.
fn peer() -> Option<PathBuf> {
    let (source, copy) = (shared("peer")?, Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer"));
    fs::create_dir_all(copy.join("src")).unwrap();
    for file in ["Cargo.toml", "src/main.rs"] {
        let text = fs::read(source.join(file)).unwrap();
        if fs::read(copy.join(file)).ok().as_ref() != Some(&text) {
            fs::write(copy.join(file), text).unwrap();
        }
    }
    let build = Command::new(env!("CARGO"))
        .args(["build", "--release", "--quiet", "--target-dir", "target"])
        .current_dir(&copy)
        .status();
    assert!(build.unwrap().success(), "the peer could not be built");
    Some(copy.join("target/release/peer"))
}

fn race(what: &str, peer: Command, ours: &[&str], file: Option<&Path>, target: f64) {
    let on = |threads| command(BINARY, &[ours, &["--threads", threads]].concat(), file);
    let [peer, one] = best_seconds([peer, on("1")]);
    report(
        what,
        peer / one,
        AtLeast(target),
        &format!("{:.1} ms, the peer {:.1} ms", one * 1e3, peer * 1e3),
    );
    let [one, two] = best_seconds([on("1"), on("2")]);
    report("  on two threads", one / two, AtLeast(1.8), &format!("{:.1} ms", two * 1e3));
    // Starting the process takes a millisecond, which no second thread can share.
    if let Some(file) = file.filter(|_| one < 0.1) {
        fs::write(file, fs::read(file).unwrap().repeat((0.2 / one) as usize)).unwrap();
        let [one, two] = best_seconds([on("1"), on("2")]);
        report(
            "  the same, repeated for a longer run",
            one / two,
            AtLeast(1.8),
            &format!("{:.1} ms", two * 1e3),
        );
    }
}

pub fn ratios() {
    let Some(peer) = peer() else { return };
    let both_ways = |what: &str, text: &str, theirs: &str, ours: &[&str], target: f64| {
        for (what, text) in
            [(what.to_owned(), text.to_owned()), (format!("{what}, shuffled"), shuffled(text))]
        {
            let file = scratch("set.txt", &text);
            race(&what, command(&peer, &[theirs], Some(&file)), ours, Some(&file), target);
        }
    };
    for (set, target) in SOLVE_TARGETS {
        puzzles(&format!("{set}.txt"))
            .inspect(|text| both_ways(&format!("solve {set}"), text, "solve", &["solve"], target));
    }
    if let Some(bank) = shared("puzzles/bank.txt") {
        let solutions =
            String::from_utf8(command(BINARY, &["solve"], Some(&bank)).output().unwrap().stdout)
                .unwrap();
        both_ways(
            "canonical, complete grids",
            &solutions,
            "canonical",
            &["apply", "canonical"],
            5.0,
        );
        let [seconds] = best_seconds([command(BINARY, &["check"], Some(&bank))]);
        report("check bank, seconds", seconds, AtMost(3.0), "all cores");
    }
    puzzles("17-clue.txt").inspect(|text| {
        both_ways("canonical, 17-clue", text, "canonical", &["apply", "canonical"], 18.0)
    });
    race(
        "generate",
        command(&peer, &["generate", GENERATED], None),
        &["generate", "--seed", "1", "--count", GENERATED],
        None,
        1.5,
    );
    if let Some(ratings) = puzzles("ratings.tsv") {
        let rated = ratings
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .filter(|(_, rating)| rating.parse::<f64>().is_ok_and(|rating| rating <= 5.2));
        both_ways(
            "rate up to 5.2, to peer solve",
            &rated.map(|(puzzle, _)| puzzle.to_owned() + "\n").collect::<String>(),
            "solve",
            &["rate"],
            0.02,
        );
    }
}

/// The peak memory of a command that reads this text, over and over, from a pipe.
pub fn peak_on(arguments: &[&str], text: &str, times: usize) -> Option<f64> {
    let mut child = command(BINARY, arguments, None)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || (0..times).for_each(|_| input.write_all(text.as_bytes()).unwrap()));
        let mut peak = None;
        while child.try_wait().unwrap().is_none() {
            peak = peak_memory(child.id()).or(peak);
            std::thread::sleep(Duration::from_millis(5));
        }
        peak
    })
}

pub fn streaming() {
    let Some(bank) = puzzles("bank.txt") else { return };
    let megabytes = |bytes: f64| bytes / f64::from(1 << 20);
    peak_on(&["solve"], &bank, 200).inspect(|&peak| {
        report("solve, MiB for 10 million puzzles", megabytes(peak), AtMost(64.0), "")
    });
    // Only distinct grids take room.
    let distinct = super::growth::distinct_puzzles(&bank, 20);
    let peaks = peak_on(&["check", "--format", "short", "-"], &bank, 1).zip(peak_on(
        &["check", "--format", "short", "-"],
        &distinct,
        1,
    ));
    if let Some((few, many)) = peaks {
        report(
            "check, bytes a grid",
            (many - few) / 950e3,
            AtMost(48.0),
            &format!("{:.0} MiB for a million", megabytes(many)),
        );
    }
}
