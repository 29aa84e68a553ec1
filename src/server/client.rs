//! All that goes to the editor.
//!
//! Writes block, which keeps them in order. A client that is slow to read can't deadlock
//! with that, since another thread goes on reading what it sends.

use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{self, Id};
use tower_lsp::lsp_types::notification::{Notification, ShowMessage};
use tower_lsp::lsp_types::request::Request;
use tower_lsp::lsp_types::{MessageType, ShowMessageParams, Url};

#[derive(Default)]
pub struct Client(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    last_id: i64,
    waiting: HashMap<i64, oneshot::Sender<Value>>,
    /// The client's own spelling of each URI that parsing changes.
    spellings: HashMap<String, String>,
}

#[derive(Serialize)]
struct Call<P> {
    jsonrpc: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<i64>,
    method: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    params: Option<P>,
}

impl Client {
    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_spelling(&self, call: &jsonrpc::Request) {
        let opened = call
            .params()
            .filter(|_| call.method() == "textDocument/didOpen")
            .and_then(|params| params["textDocument"]["uri"].as_str());
        if let Some((own, parsed)) = opened.and_then(|own| Some((own, Url::parse(own).ok()?))) {
            let spellings = &mut self.inner().spellings;
            if parsed.as_str() == own {
                spellings.remove(own)
            } else {
                spellings.insert(parsed.into(), own.into())
            };
        }
    }

    pub fn send(&self, message: &impl Serialize) {
        let inner = self.inner();
        let body = if inner.spellings.is_empty() {
            serde_json::to_vec(message)
        } else {
            serde_json::to_value(message)
                .and_then(|value| serde_json::to_vec(&respelled(value, &inner.spellings)))
        };
        let Ok(body) = body else { return tracing::error!("a message could not be encoded") };
        let frame = [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), &body].concat();
        if write_whole(&frame).is_err() {
            // Nobody is left to serve.
            std::process::exit(1);
        }
    }

    pub fn notify<N: Notification>(&self, params: N::Params) {
        self.send(&Call { jsonrpc: "2.0", id: None, method: N::METHOD, params: Some(params) });
    }

    /// The answer need not be awaited. It never comes if the client answers with an error.
    pub fn request<R: Request>(&self, params: R::Params) -> oneshot::Receiver<Value> {
        let (answer, answered) = oneshot::channel();
        let mut inner = self.inner();
        inner.last_id += 1;
        let id = inner.last_id;
        inner.waiting.retain(|_, answer| !answer.is_closed());
        inner.waiting.insert(id, answer);
        drop(inner);
        let params = serde_json::to_value(params).ok().filter(|params| !params.is_null());
        self.send(&Call { jsonrpc: "2.0", id: Some(id), method: R::METHOD, params });
        answered
    }

    pub fn answered(&self, id: &Id, result: Option<Value>) {
        let waiting = if let Id::Number(id) = id { self.inner().waiting.remove(id) } else { None };
        waiting.zip(result).map(|(answer, result)| answer.send(result));
    }

    pub fn show(&self, typ: MessageType, message: String) {
        self.notify::<ShowMessage>(ShowMessageParams { typ, message });
    }
}

/// In one write, which wakes the client once; standard output would split it at the header.
fn write_whole(frame: &[u8]) -> std::io::Result<()> {
    static OUTPUT: std::sync::OnceLock<std::io::Result<std::fs::File>> = std::sync::OnceLock::new();
    match OUTPUT.get_or_init(crate::unbuffered_stdout) {
        Ok(output) => (&*output).write_all(frame),
        Err(error) => Err(error.kind().into()),
    }
}

fn respelled(value: Value, spellings: &HashMap<String, String>) -> Value {
    let spelled = |text: String| spellings.get(&text).cloned().unwrap_or(text);
    match value {
        Value::String(text) => spelled(text).into(),
        Value::Array(items) => items.into_iter().map(|item| respelled(item, spellings)).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(key, field)| (spelled(key), respelled(field, spellings)))
            .collect(),
        other => other,
    }
}
