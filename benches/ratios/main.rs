//! Measures every speed and memory target, as ratios within one run.
//!
//! `cargo bench` runs all parts; `cargo bench -- editor commands` only those named.
//! docs/performance.md explains the method.

mod collections;
mod commands;
mod editor;
mod growth;
mod library;
mod session;
mod setting;
mod variants;
mod workspace;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{Grid, Shape, Transformation};
use sudoku_ls::syntax::Symbols;
use sudoku_ls::syntax::render::{Layout, render};

const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-ls");

fn main() {
    let parts: [(&str, fn()); 9] = [
        ("commands", commands::ratios),
        ("editor", editor::ratios),
        ("workspace", workspace::ratios),
        ("library", library::worst_cases),
        ("variants", variants::ratios),
        ("setting", setting::times),
        ("collections", collections::ratios),
        ("growth", growth::ratios),
        ("streaming", commands::streaming),
    ];
    let named: Vec<String> =
        std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    for (name, part) in parts
        .into_iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|wanted| wanted == name))
    {
        println!("\n## {name}");
        part();
    }
}

#[derive(Clone, Copy)]
enum Target {
    AtLeast(f64),
    AtMost(f64),
}

fn report(what: &str, figure: f64, target: Target, detail: &str) {
    let (is_met, bound) = match target {
        Target::AtLeast(bound) => (figure >= bound, format!("≥ {bound}")),
        Target::AtMost(bound) => (figure <= bound, format!("≤ {bound}")),
    };
    println!(
        "{what:<52} {figure:>8.2}  {bound:<7} {:<6}  {detail}",
        if is_met { "met" } else { "MISSED" }
    );
}

/// A path in the data folder beside the checkout; says so if it is absent.
fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        println!("not measured: ../shared/{name} is absent");
    }
    path.exists().then_some(path)
}

fn puzzles(set: &str) -> Option<String> {
    Some(fs::read_to_string(shared(&format!("puzzles/{set}"))?).unwrap())
}

fn scratch(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

fn grid(line: &str) -> Grid {
    Grid::from_values(
        Shape::CLASSIC,
        line.bytes().take(81).map(|byte| byte.saturating_sub(b'0')).collect::<Vec<_>>(),
    )
}

fn line(grid: &Grid) -> String {
    render(grid, &Symbols::DIGITS, Layout::Line) + "\n"
}

/// Each line in a disguise of its own.
fn shuffled(text: &str) -> String {
    let mut rng = Rng::new(1);
    text.lines()
        .map(|puzzle| line(&Transformation::random(Shape::CLASSIC, &mut rng).apply(&grid(puzzle))))
        .collect()
}

fn command(
    program: impl AsRef<std::ffi::OsStr>,
    arguments: &[&str],
    file: Option<&Path>,
) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).args(file).stdin(Stdio::null());
    command
}

/// The best wall time of each whole process, over rounds in which they take turns.
fn best_seconds<const N: usize>(mut commands: [Command; N]) -> [f64; N] {
    let (mut best, started) = ([f64::INFINITY; N], Instant::now());
    for round in 0..30 {
        if round >= 2 && started.elapsed().as_secs() >= 2 {
            break;
        }
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            *best = best.min(start.elapsed().as_secs_f64());
            assert!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
        }
    }
    best
}

/// The most memory that a running process has had, in bytes. Linux only.
fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().trim_end_matches(" kB");
    Some(kilobytes.parse::<f64>().ok()? * 1024.0)
}
