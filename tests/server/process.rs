//! The server's process, and the frames that go to and from it.

use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;
use tempfile::NamedTempFile;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Process {
    child: Child,
    input: Option<ChildStdin>,
    output: Receiver<Value>,
    log: NamedTempFile,
}

pub fn frame(body: &[u8]) -> Vec<u8> {
    [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()
}

fn read_frame(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output.read_line(&mut header).ok().filter(|&read| read > 0)?;
    }
    let length = header.trim().strip_prefix("Content-Length: ").expect("nothing but frames");
    let mut body = vec![0; length.parse().unwrap()];
    output.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}

impl Process {
    pub fn start() -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_sudoku-ls"))
            .arg("--stdio")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(log.path()).unwrap())
            .spawn()
            .unwrap();
        let mut pipe = BufReader::new(child.stdout.take().unwrap());
        // With no queue, the server's output is read only as fast as a test asks for it.
        let (messages, output) = sync_channel(0);
        std::thread::spawn(move || {
            while read_frame(&mut pipe).is_some_and(|message| messages.send(message).is_ok()) {}
        });
        Self { input: child.stdin.take(), child, output, log }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.write(&frame(&serde_json::to_vec(&message).unwrap()));
    }

    pub fn receive(&mut self) -> Value {
        let message = self.output.recv_timeout(PATIENCE);
        message.unwrap_or_else(|error| panic!("no message: {error}\n{}", self.log()))
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for the server to end by itself.
    pub fn exit_status(&mut self) -> Option<i32> {
        let end =
            std::iter::repeat_with(|| self.output.recv_timeout(PATIENCE).err()).flatten().next();
        assert_eq!(end, Some(RecvTimeoutError::Disconnected));
        self.child.wait().unwrap().code()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }

    /// Reads nothing of the output meanwhile.
    #[cfg(debug_assertions)]
    pub fn wait_for_log(&self, text: &str) {
        let start = std::time::Instant::now();
        while !self.log().contains(text) {
            assert!(start.elapsed() < PATIENCE, "the log lacks {text:?}: {}", self.log());
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// In KiB, where Linux tells it: `VmRSS` for now, `VmHWM` for the peak.
    pub fn memory(&self, field: &str) -> Option<usize> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with(field))?;
        line.split_whitespace().nth(1)?.parse().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
