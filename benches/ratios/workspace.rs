//! Many files, and slow requests beside keystrokes.

use super::Target::AtMost;
use super::session::{Session, URI, frame, opening, opening_as};
use super::{line, report};
use serde_json::json;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};
use sudoku_ls::sudoku::{Digit, Grid, Shape};
use tempfile::TempDir;
use tower_lsp::lsp_types::Url;

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

pub fn ratios() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("base.sudoku"), format!("[base]\n{PUZZLE}\n")).unwrap();
    let best =
        |count| (0..3).map(|_| opening_recipes(folder.path(), count)).fold(f64::INFINITY, f64::min);
    let (usual, tenfold) = (best(1000), best(10_000));
    let detail = format!("{:.0} ms for 10,000", tenfold * 1e3);
    report("recipe files, tenfold: opening one by one", tenfold / usual, AtMost(15.0), &detail);

    let slowest = keystrokes_during_references(folder.path()) * 1e3;
    report("slowest keystroke during references, ms", slowest, AtMost(50.0), "in 5,000 files");

    match work_after_cancelling() {
        Some(seconds) => {
            report("work after cancelling minimize, ms", seconds * 1e3, AtMost(50.0), "at size 25")
        }
        None => println!("not measured: this system doesn't tell a thread's processor time"),
    }
}

fn uri(folder: &Path, name: &str) -> String {
    Url::from_file_path(folder.join(name)).unwrap().into()
}

fn recipe(number: usize) -> String {
    format!("@from base.sudoku#base\n@shuffle {number}\n{PUZZLE}\n")
}

/// The seconds to open so many files that refer to one closed file, each up to its diagnostics.
fn opening_recipes(folder: &Path, count: usize) -> f64 {
    let mut session = Session::start();
    let open = |number| {
        let uri = uri(folder, &format!("{number}.sudoku"));
        session
            .time(&opening_as(&uri, &recipe(number)), |message| message["params"]["uri"] == uri)
            .1
    };
    (0..count).map(open).sum()
}

/// The seconds of the slowest keystroke in the second after a request for references.
/// One of them waits for that long answer to be sent and parsed.
fn keystrokes_during_references(folder: &Path) -> f64 {
    for number in 0..5000 {
        fs::write(folder.join(format!("{number}.sudoku")), recipe(number)).unwrap();
    }
    let (mut session, base) = (Session::start(), uri(folder, "base.sudoku"));
    session.write(&opening_as(&base, &format!("[base]\n{PUZZLE}\n")));
    session.write(&opening(PUZZLE));
    session.wait_until_idle();
    let params = json!({
        "textDocument": { "uri": base },
        "position": { "line": 0, "character": 1 },
        "context": { "includeDeclaration": false },
    });
    session.write(&frame(&json!({ "jsonrpc": "2.0", "id": 1, "method": "textDocument/references", "params": params })));
    let (start, mut slowest) = (Instant::now(), 0.0_f64);
    for symbol in ['3', '.'].into_iter().cycle().take_while(|_| start.elapsed().as_secs() < 1) {
        std::thread::sleep(Duration::from_millis(5));
        slowest = slowest.max(session.type_over(0, 0, symbol).1);
    }
    slowest
}

/// The seconds of processor time that the server takes after a long command is cancelled.
fn work_after_cancelling() -> Option<f64> {
    let complete = Grid::from_fn(Shape::of_size(25)?, |cell| {
        Some(Digit::from_index((cell.row() % 5 * 5 + cell.row() / 5 + cell.column()) % 25))
    });
    let mut session = Session::start();
    session.write(&opening(&line(&complete)));
    session.wait_until_idle();
    // In disguise, since the regular pattern is done before it can be cancelled.
    let steps = "shuffle 1; minimize";
    let argument = json!({ "uri": URI, "position": { "line": 0, "character": 0 }, "steps": steps });
    let params = json!({ "command": "sudoku.apply", "arguments": [argument] });
    session.write(&frame(&json!({ "jsonrpc": "2.0", "id": 1, "method": "workspace/executeCommand", "params": params })));
    std::thread::sleep(Duration::from_millis(100));
    let before = processor_seconds(session.server.id())?;
    let cancel =
        frame(&json!({ "jsonrpc": "2.0", "method": "$/cancelRequest", "params": { "id": 1 } }));
    let (answer, _) = session.time(&cancel, |message| message["id"] == 1);
    assert_eq!(answer["error"]["code"], -32800, "{answer}");
    std::thread::sleep(Duration::from_secs(1));
    Some(processor_seconds(session.server.id())? - before)
}

/// Of all threads of a running process. Linux only.
fn processor_seconds(process: u32) -> Option<f64> {
    let mut nanoseconds = 0;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()? {
        let statistics = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        nanoseconds += statistics.split(' ').next()?.parse::<u64>().ok()?;
    }
    Some(nanoseconds as f64 * 1e-9)
}
