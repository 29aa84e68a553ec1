//! Whether time and memory grow in step with awkward inputs.

use super::Target::AtMost;
use super::session::{Session, URI, opening};
use super::{BINARY, best_seconds, command, grid, line, peak_memory, puzzles, report, scratch};
use serde_json::json;
use sudoku_ls::sudoku::solver::Verdict;
use sudoku_ls::sudoku::{Budget, Grid, Puzzle};

const USUAL: usize = 5000;
const USUAL_ON_A_LINE: usize = 400;

/// Writes the entry with an index, from a puzzle.
type Entry = fn((usize, &str)) -> String;

/// `times` variants of each puzzle, each with another digit of its solution as one more clue.
pub fn distinct_puzzles(puzzles: &str, times: usize) -> String {
    let solved = |puzzle: Grid| match Puzzle::from(puzzle.clone()).solve(Budget::FULL) {
        Verdict::One(solution) => (puzzle, solution),
        verdict => panic!("{puzzle:?} gave {verdict:?}"),
    };
    let pairs: Vec<(Grid, Grid)> = puzzles.lines().map(grid).map(solved).collect();
    let variant = |(puzzle, solution): &(Grid, Grid), number| {
        puzzle.empty_cells().nth(number).map(|cell| line(&puzzle.with(cell, solution.get(cell))))
    };
    (0..times)
        .flat_map(|number| pairs.iter().filter_map(move |pair| variant(pair, number)))
        .collect()
}

/// The seconds to the first diagnostics and the peak memory, in the server; and the seconds of `check`.
fn costs(text: &str) -> [f64; 3] {
    let open = || {
        let mut session = Session::start();
        let seconds = session
            .time(&opening(text), |message| message["method"] == "textDocument/publishDiagnostics")
            .1;
        (seconds, peak_memory(session.server.id()).unwrap_or(f64::NAN))
    };
    let (seconds, memory) = (0..3).map(|_| open()).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let [check] = best_seconds([command(
        BINARY,
        &["check", "--format", "short"],
        Some(&scratch("growth.sudoku", text)),
    )]);
    [seconds, memory, check]
}

pub fn ratios() {
    let Some(bank) = puzzles("bank.txt") else { return };
    one_line(&bank);
    let kinds: [(&str, Entry); 3] = [
        ("many conflicts", |(_, puzzle)| format!("11{}\n", &puzzle[2..])),
        ("many names", |(index, puzzle)| format!("[p{index}]\n{puzzle}\n")),
        ("recipes that fan out", |(index, puzzle)| match index {
            0 => format!("{puzzle}\n"),
            _ => format!("@from {}\n@shuffle {index}\n{puzzle}\n", index.div_ceil(2)),
        }),
    ];
    for (kind, entry) in kinds {
        let [usual, tenfold] = [USUAL, USUAL * 10].map(|count| {
            costs(&bank.lines().take(count).enumerate().map(entry).collect::<String>())
        });
        for (index, (what, unit, scale)) in
            [("opening", "ms", 1e3), ("memory", "MB", 1e-6), ("check", "ms", 1e3)]
                .into_iter()
                .enumerate()
        {
            report(
                &format!("{kind}, tenfold: {what}"),
                tenfold[index] / usual[index],
                AtMost(15.0),
                &format!("{:.0} {unit}", tenfold[index] * scale),
            );
        }
    }
}

/// Grids on one line of JSON share a block, so each of them could cost as much as all.
fn one_line(bank: &str) {
    let [usual, tenfold] = [USUAL_ON_A_LINE, USUAL_ON_A_LINE * 10].map(|count| {
        // Each has a conflict, for `check` to show.
        let rows = |puzzle: &str| {
            let grid = grid(&format!("11{}", &puzzle[2..]));
            json!(grid.values().chunks(9).collect::<Vec<_>>())
        };
        let text = json!(bank.lines().take(count).map(rows).collect::<Vec<_>>()).to_string();
        let file = scratch("line.json", &text);
        let run = |arguments: &[&str]| command(BINARY, arguments, Some(&file));
        let [apply, trace, check] = best_seconds([
            run(&["apply", "transpose"]),
            run(&["apply", "transpose", "--trace"]),
            run(&["check"]),
        ]);
        [apply, trace, check, listing_actions(&text)]
    });
    for (index, what) in ["apply", "apply --trace", "check", "code actions"].iter().enumerate() {
        let detail = format!("{:.0} ms", tenfold[index] * 1e3);
        let growth = tenfold[index] / usual[index];
        report(&format!("one JSON line, tenfold: {what}"), growth, AtMost(15.0), &detail);
    }
}

/// The seconds to list the actions in the middle of a line, for a client that needs all their edits.
fn listing_actions(line: &str) -> f64 {
    let literals = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } });
    let mut session = Session::with_actions(literals);
    session.write(&opening(line));
    session.wait_until_idle();
    let middle = json!({ "line": 0, "character": line.len() / 2 });
    let range = json!({ "start": middle, "end": middle });
    let params =
        json!({ "textDocument": { "uri": URI }, "range": range, "context": { "diagnostics": [] } });
    let list = |_| session.request("textDocument/codeAction", params.clone());
    (0..3).map(list).fold(f64::INFINITY, f64::min)
}
