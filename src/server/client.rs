//! All that goes to the editor, and its answers to the server's own requests.

use super::output::Output;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{self, Id};
use tower_lsp::lsp_types::notification::{DidOpenTextDocument, Notification, ShowMessage};
use tower_lsp::lsp_types::request::Request;
use tower_lsp::lsp_types::{MessageType, ShowMessageParams, Url};

/// None of its methods waits for the editor, except `flush`.
pub struct Client(Mutex<Connection>);

struct Connection {
    output: Output,
    last_id: i64,
    awaited: HashMap<i64, oneshot::Sender<Value>>,
    /// The client's own spelling of each URI that parsing changes.
    spellings: HashMap<String, String>,
}

#[derive(Serialize)]
struct Call<Params> {
    jsonrpc: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<i64>,
    method: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    params: Option<Params>,
}

impl Client {
    pub fn new(output: Output) -> Self {
        Self(Mutex::new(Connection {
            output,
            last_id: 0,
            awaited: HashMap::new(),
            spellings: HashMap::new(),
        }))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        // One failed request must not fail all later ones.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Some editors know a document only by the very text of the URI that they opened it with.
    pub fn note_spelling(&self, call: &jsonrpc::Request) {
        if call.method() != DidOpenTextDocument::METHOD {
            return;
        }
        let Some(own) = call.params().and_then(|params| params["textDocument"]["uri"].as_str())
        else {
            return;
        };
        let Ok(parsed) = Url::parse(own) else { return };
        let spellings = &mut self.connection().spellings;
        if parsed.as_str() == own {
            spellings.remove(own);
        } else {
            spellings.insert(parsed.into(), own.into());
        }
    }

    pub fn send(&self, message: &impl Serialize) {
        let Connection { output, spellings, .. } = &mut *self.connection();
        let body = if spellings.is_empty() {
            serde_json::to_vec(message)
        } else {
            serde_json::to_value(message)
                .and_then(|value| serde_json::to_vec(&respelled(value, spellings)))
        };
        match body {
            Ok(body) => output.send(&body),
            Err(error) => tracing::error!("a message could not be encoded: {error}"),
        }
    }

    pub fn notify<N: Notification>(&self, params: N::Params) {
        self.send(&Call { jsonrpc: "2.0", id: None, method: N::METHOD, params: Some(params) });
    }

    /// The answer never comes if the client answers with an error.
    pub fn request<R: Request>(&self, params: R::Params) -> oneshot::Receiver<Value> {
        let (answer, answered) = oneshot::channel();
        let id = {
            let connection = &mut *self.connection();
            connection.last_id += 1;
            connection.awaited.retain(|_, answer| !answer.is_closed());
            connection.awaited.insert(connection.last_id, answer);
            connection.last_id
        };
        let params = serde_json::to_value(params).ok().filter(|params| !params.is_null());
        self.send(&Call { jsonrpc: "2.0", id: Some(id), method: R::METHOD, params });
        answered
    }

    /// A request whose answer makes no difference.
    pub fn demand<R: Request>(&self, params: R::Params) {
        drop(self.request::<R>(params));
    }

    /// Takes the client's answer; `None` for an error.
    pub fn answered(&self, id: &Id, result: Option<Value>) {
        let Id::Number(id) = id else { return };
        if let (Some(answer), Some(result)) = (self.connection().awaited.remove(id), result) {
            answer.send(result).ok();
        }
    }

    pub fn inform(&self, message: impl Into<String>) {
        self.notify::<ShowMessage>(ShowMessageParams {
            typ: MessageType::INFO,
            message: message.into(),
        });
    }

    pub fn warn(&self, message: impl Into<String>) {
        self.notify::<ShowMessage>(ShowMessageParams {
            typ: MessageType::WARNING,
            message: message.into(),
        });
    }

    /// Waits until the editor has taken all that was sent.
    pub fn flush(&self) {
        self.connection().output.flush();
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
