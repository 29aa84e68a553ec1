//! The least client that can time the server through its standard input and output.

use super::BINARY;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

pub const URI: &str = "untitled:bench";

pub struct Session {
    pub server: Child,
    output: BufReader<ChildStdout>,
    version: i32,
    /// Whether a report of progress has begun and not yet ended.
    pub is_solving: bool,
}

pub fn frame(message: &Value) -> Vec<u8> {
    let body = message.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len()).into_bytes()
}

pub fn opening(text: &str) -> Vec<u8> {
    opening_as(URI, text)
}

pub fn opening_as(uri: &str, text: &str) -> Vec<u8> {
    let document = json!({ "uri": uri, "languageId": "sudoku", "version": 0, "text": text });
    frame(
        &json!({ "jsonrpc": "2.0", "method": "textDocument/didOpen", "params": { "textDocument": document } }),
    )
}

impl Session {
    pub fn start() -> Self {
        Self::with_actions(json!({ "resolveSupport": { "properties": ["edit"] } }))
    }

    /// For a client with these capabilities in code actions.
    pub fn with_actions(actions: Value) -> Self {
        let mut server =
            Command::new(BINARY).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::with_capacity(1 << 16, server.stdout.take().unwrap());
        let mut session = Self { server, output, version: 0, is_solving: false };
        let capabilities = json!({ "window": { "workDoneProgress": true }, "textDocument": { "codeAction": actions } });
        session.request("initialize", json!({ "capabilities": capabilities }));
        session.write(&frame(&json!({ "jsonrpc": "2.0", "method": "initialized", "params": {} })));
        session
    }

    pub fn write(&mut self, frame: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(frame).unwrap();
    }

    /// Sends a frame. Gives the first message that `is_wanted`, and the seconds until it had arrived.
    pub fn time(&mut self, sent: &[u8], is_wanted: impl Fn(&Value) -> bool) -> (Value, f64) {
        let start = Instant::now();
        self.write(sent);
        loop {
            let mut header = String::new();
            while !header.ends_with("\r\n\r\n") {
                assert_ne!(self.output.read_line(&mut header).unwrap(), 0, "the server ended");
            }
            let mut body =
                vec![0; header.trim().trim_start_matches("Content-Length: ").parse().unwrap()];
            self.output.read_exact(&mut body).unwrap();
            let seconds = start.elapsed().as_secs_f64();
            let message: Value = serde_json::from_slice(&body).unwrap();
            match message["method"].as_str() {
                Some("window/workDoneProgress/create") => self.write(&frame(
                    &json!({ "jsonrpc": "2.0", "id": message["id"], "result": null }),
                )),
                Some("$/progress") => self.is_solving = message["params"]["value"]["kind"] != "end",
                _ => {}
            }
            if is_wanted(&message) {
                return (message, seconds);
            }
        }
    }

    pub fn request(&mut self, method: &str, params: Value) -> f64 {
        let sent =
            frame(&json!({ "jsonrpc": "2.0", "id": "bench", "method": method, "params": params }));
        let (answer, seconds) = self.time(&sent, |message| message["id"] == "bench");
        assert!(answer["error"].is_null(), "{answer}");
        seconds
    }

    /// Duplicates are looked for after the verdicts.
    pub fn wait_until_idle(&mut self) {
        self.time(
            &frame(&json!({ "jsonrpc": "2.0", "id": "idle", "method": "sudoku/idle" })),
            |message| message["id"] == "idle",
        );
    }

    /// The seconds until every grid of the text has its verdict.
    pub fn open_and_solve(&mut self, text: &str) -> f64 {
        self.time(&opening(text), |message| message["params"]["value"]["kind"] == "end").1
    }

    /// Overwrites one character. Gives the diagnostics of that version, and the seconds they took.
    pub fn type_over(&mut self, line: usize, character: usize, symbol: char) -> (Value, f64) {
        self.version += 1;
        let version = self.version;
        let range = json!({ "start": { "line": line, "character": character }, "end": { "line": line, "character": character + 1 } });
        let params = json!({ "textDocument": { "uri": URI, "version": version }, "contentChanges": [{ "range": range, "text": symbol }] });
        let sent = frame(
            &json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": params }),
        );
        let (mut published, seconds) =
            self.time(&sent, |message| message["params"]["version"] == version);
        (published["params"]["diagnostics"].take(), seconds)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}
