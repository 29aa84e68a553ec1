//! The server as an editor sees it, on one grid and on a collection.

use super::Target::AtMost;
use super::session::{Session, URI, opening};
use super::{BINARY, best_seconds, command, growth, peak_memory, puzzles, report, scratch};
use serde_json::json;

const KEYSTROKES: usize = 2000;

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Types a digit that its row has already, and takes it back. Gives the seconds to the warning.
fn keystroke(session: &mut Session, line: usize, puzzle: &str) -> f64 {
    let (column, digit) =
        (puzzle[..9].find('.').unwrap(), puzzle[..9].chars().find(|&c| c != '.').unwrap());
    let (diagnostics, seconds) = session.type_over(line, column, digit);
    assert!(
        diagnostics
            .as_array()
            .unwrap()
            .iter()
            .any(|diagnostic| diagnostic["code"] == "row-conflict")
    );
    session.type_over(line, column, '.');
    seconds
}

/// The best seconds until all verdicts are there, and the peak memory after all other work.
fn opened(text: &str, rounds: usize) -> (f64, Option<f64>) {
    let seconds =
        (1..rounds).map(|_| Session::start().open_and_solve(text)).fold(f64::INFINITY, f64::min);
    let mut session = Session::start();
    let seconds = seconds.min(session.open_and_solve(text));
    // Duplicates are looked for after the verdicts, in a few times as long.
    std::thread::sleep(std::time::Duration::from_secs_f64(seconds * 8.0));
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

    let (mut one, mut all) = (Session::start(), Session::start());
    one.write(&opening(puzzle));
    all.open_and_solve(&bank);
    std::thread::sleep(std::time::Duration::from_secs(1));
    let nothing = json!({ "textDocument": { "uri": "untitled:none" }, "position": { "line": 0, "character": 0 } });
    let mut samples = [const { Vec::new() }; 3];
    for _ in 0..KEYSTROKES / 50 {
        samples[0].extend((0..50).map(|_| one.request("textDocument/hover", nothing.clone())));
        samples[1].extend((0..50).map(|_| keystroke(&mut one, 0, puzzle)));
        samples[2].extend((0..50).map(|_| keystroke(&mut all, middle, puzzle)));
    }
    let [idle, alone, among] = samples.map(median);
    report(
        "keystroke, to a request that does nothing",
        alone / idle,
        AtMost(2.5),
        &format!("{} and {}", micros(alone), micros(idle)),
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
    drop((one, all));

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
