//! Random edits and requests. `SOAK_STEPS=100000` makes it the long run, and `SOAK_SEED` another.

use crate::editor::*;
use crate::faults::document_requests;
use crate::grids::*;
use serde_json::{Value, json};
use std::ops::Range;
use sudoku_ls::sudoku::rng::Rng;

const FILES: [&str; 2] = ["a.sudoku", "b.sudoku"];
const LONGEST_TEXT: usize = 3000;
const STEPS_BETWEEN_CHECKS: u64 = 100;
const KEYS: [&str; 22] = [
    "", "", "", "1", "2", "5", "9", "0", ".", ".", " ", "\n", "\n", "\r\n", "|", ",", "@", "#",
    ";", "[", "é", "𝒜",
];
const LINES: [&str; 19] = [
    "",
    "# note",
    "[A]",
    "[B]",
    "[m]",
    "[Puzzle]",
    "[State]",
    "@from A",
    "@from B; transpose",
    "@from 2; fill",
    "@add B",
    "@from b.sudoku#A",
    "@add a.sudoku",
    "@from disk.sudoku; add A",
    "@givens A",
    "@givens b.sudoku#2",
    "@map m",
    "@solve",
    "@size 4",
];

struct Soak {
    editor: Editor,
    rng: Rng,
    grids: Vec<String>,
}

fn pick<T: Clone>(rng: &mut Rng, among: &[T]) -> T {
    among[rng.below(among.len())].clone()
}

/// Each range in an answer must lie in the text, between characters.
fn check_ranges(editor: &Editor, value: &Value) {
    match value {
        Value::Object(fields) if fields.get("uri").is_some_and(|uri| *uri != editor.uri) => {}
        Value::Object(fields) if fields.contains_key("start") => {
            drop(editor.text_of(value).to_owned())
        }
        Value::Object(fields) => fields.values().for_each(|field| check_ranges(editor, field)),
        _ => items(value).iter().for_each(|item| check_ranges(editor, item)),
    }
}

impl Soak {
    fn span(&mut self, longest: usize) -> Range<usize> {
        let text = self.editor.text();
        let start = self.rng.below(text.len() + 1);
        let [start, end] = [start, start + self.rng.below(longest + 1)].map(|at| {
            let at = text.floor_char_boundary(at);
            at - usize::from(text[..at].ends_with('\r') && text[at..].starts_with('\n'))
        });
        start..end
    }

    fn paste(&mut self, text: &str) {
        let at = self.span(0).start;
        let gap = if self.rng.below(3) == 0 { "\n" } else { "\n\n" };
        let start = self.editor.text()[..at].rfind(gap).map_or(0, |end| end + gap.len());
        self.editor.change([(start..start, text.into())]);
    }

    fn request(&mut self) -> Result<(), Value> {
        let (methods, mut more) = document_requests();
        let method = pick(&mut self.rng, &methods);
        more["version"] = self.editor.buffers[&self.editor.uri].version.into();
        more["positions"] = json!([self.editor.position(self.editor.selection.start)]);
        more["newName"] = pick(&mut self.rng, &["A", "B", "C"]).into();
        let answer = self.editor.try_request(&method, self.editor.here(more))?;
        match method.rsplit('/').next() {
            Some("rename") => {
                self.editor.selection = 0..0;
                self.editor.apply(&answer);
            }
            Some("formatting" | "onTypeFormatting" | "setCell") => self.editor.apply_edits(&answer),
            Some("press") => {
                items(&answer).iter().for_each(|stroke| self.editor.apply_edits(&stroke["edits"]))
            }
            _ => check_ranges(&self.editor, &answer),
        }
        Ok(())
    }

    fn step(&mut self) -> Result<(), Value> {
        self.editor.switch_to(pick(&mut self.rng, &FILES));
        let longest = pick(&mut self.rng, &[0, 0, 0, 1, 1, 20]);
        self.editor.selection = self.span(longest);
        match self.rng.below(40) {
            _ if self.editor.text().len() > LONGEST_TEXT => {
                self.editor.selection = self.span(LONGEST_TEXT);
                self.editor.insert("");
            }
            0..7 => drop(self.editor.insert(pick(&mut self.rng, &KEYS))),
            7..12 => {
                let line = pick(&mut self.rng, &LINES);
                self.paste(&format!("{line}\n"));
            }
            12..16 => {
                let grid = pick(&mut self.rng, &self.grids);
                self.paste(&format!("{}\n\n", grid.trim_end()));
            }
            16 => {
                let (a, b) = (self.span(3), self.span(3));
                if a.end < b.start {
                    let moved = b.start - a.len() + 1..b.end - a.len() + 1;
                    self.editor.change([(a, "7".into()), (moved, ".".into())]);
                }
            }
            17 => {
                let (name, text) = (self.editor.uri.clone(), self.editor.text().to_owned());
                self.editor.close();
                self.editor.request("sudoku/idle", Value::Null);
                self.editor.open_uri(&name, &text);
            }
            18 => {
                self.editor.write("disk.sudoku", pick(&mut self.rng, &self.grids));
                self.editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
            }
            19..25 => {
                let actions = self.editor.actions(&[]);
                check_ranges(&self.editor, &actions);
                if !items(&actions).is_empty() {
                    let mut action = pick(&mut self.rng, items(&actions));
                    // A new puzzle is not the same for a seed.
                    if action["title"] == "New puzzle" {
                        action = actions[0].clone();
                    }
                    if action["title"] != "New puzzle" {
                        return self.editor.run(action);
                    }
                }
            }
            _ => return self.request(),
        }
        Ok(())
    }

    fn compare_with_a_fresh_open(&mut self, step: u64) {
        let mut fresh = Editor::plain();
        let texts = FILES.map(|name| self.editor.switch_to(name).text().to_owned());
        FILES
            .iter()
            .zip(&texts)
            .for_each(|(name, text)| fresh.open_uri(&self.editor.uri_of(name), text));
        for name in FILES {
            let found = self.editor.switch_to(name).diagnostics();
            check_ranges(&self.editor, &found);
            fresh.uri = self.editor.uri.clone();
            let expected = fresh.diagnostics();
            let (found, expected) = (items(&found), items(&expected));
            let lone =
                |own: &[Value], other: &[Value]| own.iter().find(|it| !other.contains(it)).cloned();
            let difference = (lone(found, expected), lone(expected, found));
            assert!(
                found == expected,
                "step {step}, {name}: {difference:?}\n{}",
                texts.join("\n=====\n")
            );
        }
    }
}

#[test]
fn a_long_session_ends_like_a_fresh_open() {
    let variable =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (steps, seed) = (variable("SOAK_STEPS", 3000), variable("SOAK_SEED", 1));
    let mut grids = [A, B, EASY, UNSOLVABLE, OPEN, TYPO, FOUR, SIX].map(String::from).to_vec();
    grids.extend([
        framed(EASY),
        framed(A),
        patterned(3, 4, |r, c| r != c),
        cell_map(|r, c| (c, r)),
    ]);
    let mut soak = Soak { editor: Editor::new(), rng: Rng::new(seed), grids };
    soak.editor.configure(json!({ "severity": { "hint": "off" } }));
    FILES.iter().for_each(|name| soak.editor.open(name, &format!("[A]\n{A}\n\n[B]\n{EASY}\n")));
    let mut early_memory = None;
    for step in 1..=steps {
        if let Err(error) = soak.step() {
            assert_ne!(
                error["code"],
                INTERNAL_ERROR,
                "step {step}: {}\n{}",
                soak.editor.server.log(),
                soak.editor.text()
            );
        }
        if step % STEPS_BETWEEN_CHECKS == 0 || step == steps {
            soak.compare_with_a_fresh_open(step);
            assert!(
                !soak.editor.server.log().contains("panicked"),
                "step {step}: {}",
                soak.editor.server.log()
            );
            soak.editor.heard.clear();
        }
        if step == steps / 4 {
            early_memory = soak.editor.server.memory("VmRSS");
        }
    }
    if let Some((early, late)) = early_memory.zip(soak.editor.server.memory("VmRSS")) {
        println!("memory: {early} KiB after a quarter of the steps, {late} KiB at the end");
        assert!(late < early * 3 / 2);
    }
}
