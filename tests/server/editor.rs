//! A small editor: buffers, a cursor, and a folder of its own. Lines and columns count from 1.

use crate::process::Process;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use tempfile::TempDir;
use tower_lsp::lsp_types::Url;

pub const REQUEST_CANCELLED: i64 = -32800;
pub const CONTENT_MODIFIED: i64 = -32801;
pub const INTERNAL_ERROR: i64 = -32603;

#[derive(Default)]
pub struct Buffer {
    pub text: String,
    pub version: i64,
    pub published: Value,
}

pub struct Editor {
    pub server: Process,
    pub buffers: HashMap<String, Buffer>,
    /// Of the current buffer.
    pub uri: String,
    pub selection: Range<usize>,
    /// The answer to `workspace/configuration`.
    pub settings: Value,
    /// If set, the answer to `workspace/applyEdit`, and no edit is made.
    pub declining: Option<Value>,
    /// All that the server sent besides answers and diagnostics.
    pub heard: Vec<Value>,
    pub offered: Value,
    folder: TempDir,
    last_id: i64,
}

fn action_literals() -> Value {
    json!({ "codeActionKind": { "valueSet": ["quickfix", "refactor", "source"] } })
}

/// Just what it takes for actions and commands to change a text.
pub fn editing_capabilities() -> Value {
    json!({
        "textDocument": { "codeAction": { "codeActionLiteralSupport": action_literals() } },
        "workspace": { "applyEdit": true },
    })
}

pub fn all_capabilities() -> Value {
    let refreshes = json!({ "refreshSupport": true });
    json!({
        "textDocument": {
            "codeAction": {
                "codeActionLiteralSupport": action_literals(),
                "dataSupport": true,
                "resolveSupport": { "properties": ["edit"] },
            },
            "rename": { "prepareSupport": true },
            "completion": { "completionItem": { "snippetSupport": true } },
            "hover": { "contentFormat": ["markdown"] },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        },
        "workspace": {
            "applyEdit": true,
            "configuration": true,
            "workspaceEdit": { "documentChanges": true },
            "didChangeWatchedFiles": { "dynamicRegistration": true },
            "codeLens": refreshes, "semanticTokens": refreshes, "inlayHint": refreshes,
        },
        "window": { "workDoneProgress": true, "showDocument": { "support": true } },
    })
}

/// The items of a list; none for null.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// One string field of each item, by its JSON pointer.
pub fn each(list: &Value, pointer: &str) -> Vec<String> {
    items(list).iter().filter_map(|item| Some(item.pointer(pointer)?.as_str()?.into())).collect()
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// "line:column" of a range's start.
pub fn place(range: &Value) -> String {
    format!("{}:{}", number(&range["start"]["line"]) + 1, number(&range["start"]["character"]) + 1)
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    let ends = ends.filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'));
    [0].into_iter().chain(ends.map(|at| at + 1))
}

impl Editor {
    pub fn new() -> Self {
        Self::starting_with(json!({ "capabilities": all_capabilities() }))
    }

    /// An editor that takes edits, and has no other optional capability.
    pub fn plain() -> Self {
        Self::capable_of(editing_capabilities())
    }

    pub fn capable_of(capabilities: Value) -> Self {
        Self::starting_with(json!({ "capabilities": capabilities }))
    }

    pub fn with(text: &str) -> Self {
        let mut editor = Self::new();
        editor.open("a.sudoku", text);
        editor
    }

    pub fn starting_with(mut params: Value) -> Self {
        let mut editor = Self {
            server: Process::start(),
            buffers: HashMap::new(),
            uri: String::new(),
            selection: 0..0,
            settings: Value::Null,
            declining: None,
            heard: Vec::new(),
            offered: Value::Null,
            folder: TempDir::new().unwrap(),
            last_id: 0,
        };
        params.as_object_mut().unwrap().entry("rootUri").or_insert(editor.uri_of("").into());
        editor.offered = editor.request("initialize", params)["capabilities"].take();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn uri_of(&self, name: &str) -> String {
        Url::from_file_path(self.path(name)).unwrap().into()
    }

    /// Writes a file, and doesn't tell the server.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.server.send(json!({ "method": method, "params": params }));
    }

    pub fn send_request(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "method": method });
        if !params.is_null() {
            request["params"] = params;
        }
        self.server.send(request);
        self.last_id.into()
    }

    pub fn answer_to(&mut self, id: &Value) -> Result<Value, Value> {
        let mut answers = std::iter::repeat_with(|| self.receive()).flatten();
        let mut answer = answers.find(|answer| answer["id"] == *id).unwrap();
        answer.get("error").cloned().map_or_else(|| Ok(answer["result"].take()), Err)
    }

    pub fn try_request(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        let id = self.send_request(method, params);
        self.answer_to(&id)
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.try_request(method, params).expect(method)
    }

    /// Deals with one message, and gives it if it is an answer.
    fn receive(&mut self) -> Option<Value> {
        let mut message = self.server.receive();
        let result = match message["method"].as_str() {
            None => return Some(message),
            Some("textDocument/publishDiagnostics") => {
                let uri = message["params"]["uri"].as_str().unwrap().to_owned();
                self.buffers.get_mut(&uri).expect("our own spelling").published =
                    message["params"].take();
                return None;
            }
            Some("workspace/configuration") => json!([self.settings]),
            Some("workspace/applyEdit") => self.declining.clone().unwrap_or_else(|| {
                self.apply(&message["params"]["edit"]);
                json!({ "applied": true })
            }),
            Some("window/showDocument") => {
                if message["params"]["external"] != true {
                    self.selection = self.span(&message["params"]["selection"]);
                }
                json!({ "success": true })
            }
            Some(_) => Value::Null,
        };
        if let Some(id) = message.get("id") {
            self.server.send(json!({ "id": id, "result": result }));
        }
        self.heard.push(message);
        None
    }

    /// Listens, and asks for nothing, until the condition holds.
    pub fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) {
        while !condition(self) {
            self.receive();
        }
    }

    pub fn wait_for_codes(&mut self, codes: &[&str]) {
        self.wait_until(|editor| {
            let Buffer { published, version, .. } = &editor.buffers[&editor.uri];
            published["version"] == *version && each(&published["diagnostics"], "/code") == codes
        });
    }

    /// The parameters of each message with this method.
    pub fn heard_of(&self, method: &str) -> Value {
        let messages = self.heard.iter().filter(|message| message["method"] == method);
        messages.map(|message| message["params"].clone()).collect()
    }

    pub fn messages(&self) -> Vec<String> {
        each(&self.heard_of("window/showMessage"), "/message")
    }

    pub fn open(&mut self, name: &str, text: &str) {
        self.open_uri(&self.uri_of(name), text);
    }

    pub fn open_uri(&mut self, uri: &str, text: &str) {
        self.buffers
            .insert(uri.into(), Buffer { text: text.into(), version: 1, ..Buffer::default() });
        (self.uri, self.selection) = (uri.into(), 0..0);
        let document = json!({ "uri": uri, "languageId": "sudoku", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn switch_to(&mut self, name: &str) -> &mut Self {
        (self.uri, self.selection) = (self.uri_of(name), 0..0);
        self
    }

    pub fn close(&mut self) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri } }));
    }

    pub fn text(&self) -> &str {
        &self.buffers[&self.uri].text
    }

    fn width(&self, c: char) -> usize {
        match self.offered["positionEncoding"].as_str() {
            Some("utf-8") => c.len_utf8(),
            Some("utf-32") => 1,
            _ => c.len_utf16(),
        }
    }

    pub fn position(&self, offset: usize) -> Value {
        let starts = line_starts(self.text()).take_while(|&start| start <= offset);
        let (line, start) = starts.enumerate().last().unwrap();
        let character: usize = self.text()[start..offset].chars().map(|c| self.width(c)).sum();
        json!({ "line": line, "character": character })
    }

    pub fn range(&self, span: Range<usize>) -> Value {
        json!({ "start": self.position(span.start), "end": self.position(span.end) })
    }

    /// Fails unless the position is in its line, and between characters.
    pub fn offset(&self, position: &Value) -> usize {
        let mut offset = line_starts(self.text()).nth(number(&position["line"])).unwrap();
        let mut left = number(&position["character"]);
        while left > 0 {
            let c =
                self.text()[offset..].chars().next().filter(|c| !matches!(c, '\n' | '\r')).unwrap();
            (offset, left) = (offset + c.len_utf8(), left.checked_sub(self.width(c)).unwrap());
        }
        offset
    }

    pub fn span(&self, range: &Value) -> Range<usize> {
        self.offset(&range["start"])..self.offset(&range["end"])
    }

    pub fn text_of(&self, range: &Value) -> &str {
        &self.text()[self.span(range)]
    }

    pub fn go_to(&mut self, line: usize, column: usize) -> &mut Self {
        let offset = self.offset(&json!({ "line": line - 1, "character": column - 1 }));
        self.selection = offset..offset;
        self
    }

    #[track_caller]
    pub fn select(&mut self, text: &str) -> &mut Self {
        let start = self.text().find(text).expect(text);
        self.selection = start..start + text.len();
        self
    }

    /// Puts the cursor at the `^` of a text that is found without it, or else at its start.
    #[track_caller]
    pub fn find(&mut self, marked: &str) -> &mut Self {
        let offset =
            self.select(&marked.replace('^', "")).selection.start + marked.find('^').unwrap_or(0);
        self.selection = offset..offset;
        self
    }

    /// Each edit is to the text that the one before left.
    pub fn change(&mut self, edits: impl IntoIterator<Item = (Range<usize>, String)>) {
        let mut changes = Vec::new();
        for (span, text) in edits {
            changes.push(json!({ "range": self.range(span.clone()), "text": text }));
            self.buffers.get_mut(&self.uri).unwrap().text.replace_range(span, &text);
        }
        self.send_changes(changes.into());
    }

    pub fn send_changes(&mut self, changes: Value) {
        let buffer = self.buffers.get_mut(&self.uri).unwrap();
        buffer.version += 1;
        let document = json!({ "uri": self.uri, "version": buffer.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
    }

    /// Types over the selection.
    pub fn insert(&mut self, text: &str) -> &mut Self {
        self.change([(self.selection.clone(), text.into())]);
        let end = self.selection.start + text.len();
        self.selection = end..end;
        self
    }

    pub fn apply_edits(&mut self, edits: &Value) {
        let edit = |edit: &Value| {
            (self.span(&edit["range"]), edit["newText"].as_str().unwrap().to_owned())
        };
        let mut edits: Vec<_> = items(edits).iter().map(edit).collect();
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        assert!(edits.is_sorted_by(|a, b| a.0.end <= b.0.start), "edits overlap: {edits:?}");
        self.change(edits.into_iter().rev());
        let cursor = self.text().floor_char_boundary(self.selection.start);
        self.selection = cursor..cursor;
    }

    /// Opens the files that it changes, as editors do.
    pub fn apply(&mut self, edit: &Value) {
        let versioned = items(&edit["documentChanges"]).iter().map(|change| {
            let document = &change["textDocument"];
            (document["uri"].as_str().unwrap(), document["version"].as_i64(), &change["edits"])
        });
        let plain = edit["changes"].as_object().into_iter().flatten();
        let current = self.uri.clone();
        for (uri, version, edits) in
            versioned.chain(plain.map(|(uri, edits)| (&**uri, None, edits)))
        {
            if !self.buffers.contains_key(uri) {
                let path = Url::parse(uri).unwrap().to_file_path().unwrap();
                self.open_uri(uri, &fs::read_to_string(path).unwrap());
            }
            assert!(version.is_none_or(|version| version == self.buffers[uri].version));
            self.uri = uri.into();
            self.apply_edits(edits);
        }
        self.uri = current;
    }

    /// The parameters that name the document, the cursor and the selection, and `more`.
    pub fn here(&self, mut more: Value) -> Value {
        more["textDocument"] = json!({ "uri": self.uri });
        more["position"] = self.position(self.selection.start);
        more["range"] = self.range(self.selection.clone());
        more
    }

    #[track_caller]
    pub fn ask_with(&mut self, feature: &str, more: Value) -> Value {
        self.request(&format!("textDocument/{feature}"), self.here(more))
    }

    #[track_caller]
    pub fn ask(&mut self, feature: &str) -> Value {
        self.ask_with(feature, json!({}))
    }

    /// Those that stand once all background work is done.
    pub fn diagnostics(&mut self) -> Value {
        self.request("sudoku/idle", Value::Null);
        let Buffer { published, version, .. } = &self.buffers[&self.uri];
        assert_eq!(published["version"], *version);
        published["diagnostics"].clone()
    }

    pub fn codes(&mut self) -> Vec<String> {
        each(&self.diagnostics(), "/code")
    }

    /// The messages of the diagnostics with a code.
    pub fn said(&mut self, code: &str) -> Vec<String> {
        let all = self.diagnostics();
        each(
            &items(&all).iter().filter(|found| found["code"] == code).cloned().collect(),
            "/message",
        )
    }

    pub fn actions(&mut self, only: &[&str]) -> Value {
        let only = Some(only).filter(|only| !only.is_empty());
        self.ask_with("codeAction", json!({ "context": { "diagnostics": [], "only": only } }))
    }

    pub fn titles(&mut self, kind: &str) -> Vec<String> {
        each(&self.actions(&[kind]), "/title")
    }

    /// The first action whose title starts so.
    #[track_caller]
    pub fn action(&mut self, title: &str) -> Value {
        let actions = self.actions(&[]);
        let titles = each(&actions, "/title");
        let Some(index) = titles.iter().position(|offered| offered.starts_with(title)) else {
            panic!("no {title:?} among {titles:?}");
        };
        actions[index].clone()
    }

    pub fn run(&mut self, mut action: Value) -> Result<(), Value> {
        if action.get("data").is_some() {
            action = self.try_request("codeAction/resolve", action)?;
        }
        self.apply(&action["edit"]);
        match action.get("command") {
            Some(command) => {
                self.try_request("workspace/executeCommand", command.clone()).map(drop)
            }
            None => Ok(()),
        }
    }

    #[track_caller]
    pub fn choose(&mut self, title: &str) -> &mut Self {
        let action = self.action(title);
        self.run(action).unwrap();
        self
    }

    /// Runs a command at the cursor, and gives the message of a refusal.
    pub fn command(&mut self, name: &str, mut argument: Value) -> Result<(), String> {
        argument["uri"] = self.uri.clone().into();
        argument["position"] = self.position(self.selection.start);
        let done = self.try_request(
            "workspace/executeCommand",
            json!({ "command": name, "arguments": [argument] }),
        );
        done.map(drop).map_err(|error| error["message"].as_str().unwrap().into())
    }

    pub fn apply_steps(&mut self, steps: &str) -> Result<(), String> {
        self.command("sudoku.apply", json!({ "steps": steps }))
    }

    pub fn lenses(&mut self) -> Vec<String> {
        each(&self.ask("codeLens"), "/command/title")
    }

    pub fn hover(&mut self) -> String {
        self.ask("hover")["contents"]["value"].as_str().unwrap_or_default().into()
    }

    pub fn configure(&mut self, settings: Value) {
        self.notify(
            "workspace/didChangeConfiguration",
            json!({ "settings": { "sudoku": settings } }),
        );
    }
}
