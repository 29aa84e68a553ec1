//! The server as an editor sees it, on one grid and on a collection.

use super::Target::AtMost;
use super::session::{Session, URI, opening};
use super::{BINARY, best_seconds, command, grid, growth, peak_memory, puzzles, report, scratch};
use serde_json::json;
use sudoku_ls::sudoku::Puzzle;
use sudoku_ls::syntax::Symbols;
use sudoku_ls::syntax::render::{Layout, render, render_puzzle};

const KEYSTROKES: usize = 2000;

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Types a digit that its row has already, and takes it back. Gives the seconds to the warning.
fn keystroke(session: &mut Session, line: usize, row: &str) -> f64 {
    let digit = row.chars().find(char::is_ascii_digit).unwrap();
    mistype(session, (line, row), row.find('.').unwrap(), digit, "row-conflict")
}

/// The same over a mark. That makes no conflict, so the grid is solved again too.
fn keystroke_in_marks(session: &mut Session, line: usize, row: &str) -> f64 {
    let cells = || row.split([' ', '|']);
    let digit = cells().find_map(|cell| cell.parse().ok()).unwrap();
    let marks = cells().find(|cell| cell.len() > 1 && !cell.starts_with('{')).unwrap();
    mistype(session, (line, row), row.find(marks).unwrap(), digit, "stale-mark")
}

fn mistype(
    session: &mut Session,
    (line, row): (usize, &str),
    column: usize,
    digit: char,
    code: &str,
) -> f64 {
    let (diagnostics, seconds) = session.type_over(line, column, digit);
    assert!(diagnostics.as_array().unwrap().iter().any(|diagnostic| diagnostic["code"] == code));
    session.type_over(line, column, row.as_bytes()[column].into());
    seconds
}

/// The best seconds until all verdicts are there, and the peak memory after all other work.
fn opened(text: &str, rounds: usize) -> (f64, Option<f64>) {
    let seconds =
        (1..rounds).map(|_| Session::start().open_and_solve(text)).fold(f64::INFINITY, f64::min);
    let mut session = Session::start();
    let seconds = seconds.min(session.open_and_solve(text));
    session.wait_until_idle();
    (seconds, peak_memory(session.server.id()))
}

pub fn ratios() {
    let Some(bank) = puzzles("bank.txt") else { return };
    let (middle, puzzle) = bank
        .lines()
        .enumerate()
        .skip(25_000)
        .find(|(_, puzzle)| puzzle[..9] != *".........")
        .unwrap();
    let micros = |seconds: f64| format!("{:.0} µs", seconds * 1e6);

    let (mut one, mut framed, mut all) = (Session::start(), Session::start(), Session::start());
    let in_frame = render(&grid(puzzle), &Symbols::DIGITS, Layout::Framed);
    framed.write(&opening(&in_frame));
    let with_marks = Puzzle::from(grid(puzzle)).marked().unwrap();
    let (mut marked, with_marks) =
        (Session::start(), render_puzzle(&with_marks, &Symbols::DIGITS, Layout::Framed));
    marked.write(&opening(&with_marks));
    one.write(&opening(puzzle));
    all.open_and_solve(&bank);
    all.wait_until_idle();
    let nothing = json!({ "textDocument": { "uri": "untitled:none" }, "position": { "line": 0, "character": 0 } });
    let mut samples = [const { Vec::new() }; 5];
    for _ in 0..KEYSTROKES / 50 {
        samples[0].extend((0..50).map(|_| one.request("textDocument/hover", nothing.clone())));
        samples[1].extend((0..50).map(|_| keystroke(&mut one, 0, puzzle)));
        samples[3]
            .extend((0..50).map(|_| keystroke(&mut framed, 0, in_frame.lines().next().unwrap())));
        samples[4].extend(
            (0..50).map(|_| keystroke_in_marks(&mut marked, 1, with_marks.lines().nth(1).unwrap())),
        );
        samples[2].extend((0..50).map(|_| keystroke(&mut all, middle, puzzle)));
    }
    let [idle, alone, among, in_rows, in_marks] = samples.map(median);
    report(
        "keystroke, to a request that does nothing",
        alone / idle,
        AtMost(2.5),
        &format!("{} and {}", micros(alone), micros(idle)),
    );
    report("  in a framed grid", in_rows / idle, AtMost(2.5), &micros(in_rows));
    report(
        "  in a marked grid, to a framed one",
        in_marks / in_rows,
        AtMost(3.0),
        &micros(in_marks),
    );
    report("keystroke in bank, to one grid", among / alone, AtMost(3.0), &micros(among));
    let mut busy = Vec::new();
    while busy.len() < KEYSTROKES / 4 {
        let mut session = Session::start();
        session.time(&opening(&bank), |message| message["params"]["value"]["kind"] == "begin");
        while session.is_solving {
            busy.push(keystroke(&mut session, middle, puzzle));
        }
    }
    let busy = median(busy);
    report("  while it is being solved", busy / alone, AtMost(3.0), &micros(busy));

    let (document, position) = (json!({ "uri": URI }), json!({ "line": middle, "character": 0 }));
    let screen = json!({ "start": position, "end": { "line": middle + 60, "character": 0 } });
    let params = json!({ "textDocument": document, "position": position, "positions": [position], "range": screen, "context": { "diagnostics": [], "triggerKind": 1 } });
    let methods = [
        "hover",
        "completion",
        "codeAction",
        "documentHighlight",
        "codeLens",
        "inlayHint",
        "documentSymbol",
        "foldingRange",
        "selectionRange",
        "semanticTokens/range",
        "semanticTokens/full",
    ];
    let timed = methods.map(|method| {
        (
            median(
                (0..9)
                    .map(|_| all.request(&format!("textDocument/{method}"), params.clone()))
                    .collect(),
            ),
            method,
        )
    });
    let (slowest, method) = timed.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    report("slowest request in bank, ms", slowest * 1e3, AtMost(50.0), method);
    drop((one, framed, all));

    let [solve] = best_seconds([command(
        BINARY,
        &["solve", "--threads", "1"],
        Some(&scratch("bank.txt", &bank)),
    )]);
    let (seconds, memory) = opened(&bank, 10);
    report(
        "opening bank, to solve --threads 1",
        seconds / solve,
        AtMost(3.0),
        &format!("{:.0} ms and {:.0} ms", seconds * 1e3, solve * 1e3),
    );
    let (tenfold_seconds, tenfold_memory) =
        opened(&(bank.clone() + &growth::distinct_puzzles(&bank, 9)), 3);
    report(
        "  ten times the grids",
        tenfold_seconds / seconds,
        AtMost(11.0),
        &format!("{:.0} ms", tenfold_seconds * 1e3),
    );
    if let Some((memory, tenfold)) = memory.zip(tenfold_memory) {
        report(
            "peak memory with bank open, to its size",
            memory / bank.len() as f64,
            AtMost(15.0),
            &format!("{:.1} MB", memory / 1e6),
        );
        report(
            "  ten times the grids",
            tenfold / memory,
            AtMost(11.0),
            &format!("{:.0} MB", tenfold / 1e6),
        );
    }
}
