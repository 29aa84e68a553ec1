//! Stands between the input and the server: reads a frame, and repairs or drops it.
//!
//! Real editors send invalid UTF-8, lone surrogates and headers in lower case, and any of
//! them would end tower-lsp's own reader.

use serde_json::{Map, Value};
use std::io::{self, BufRead, Read};
use tower_lsp::jsonrpc::{Error, Id, Request};

const MESSAGE_LIMIT: u64 = 256 << 20;
const LONGEST_HEADER: u64 = 4096;
/// Parsing a string takes three times its size. One this long is past the limit of a document.
const LONGEST_STRING: usize = 70 << 20;
/// What stands in a message for a string that was too long to parse.
pub const OMITTED: &str = "\u{fdd0}omitted\u{fdd0}";

#[derive(Debug, PartialEq)]
pub enum Message {
    /// A request or a notification.
    Call(Request),
    /// The client's answer to a request of ours; `None` for an error.
    Answer(Id, Option<Value>),
    /// What to answer to a frame that is no message.
    Unreadable(Id, Error),
}

/// `None` at `exit`, and at the end of the input.
pub fn next_message(input: &mut impl BufRead) -> Option<Message> {
    let message = parse(next_frame(input).ok()??);
    if let Message::Unreadable(_, error) = &message {
        tracing::warn!("dropped a message: {error}");
    }
    Some(message)
        .filter(|message| !matches!(message, Message::Call(call) if call.method() == "exit"))
}

fn next_frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let (mut length, mut line) = (None::<u64>, Vec::new());
    loop {
        line.clear();
        if input.take(LONGEST_HEADER).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        line.make_ascii_lowercase();
        // What is left of a frame with a wrong length may stand before the header.
        if let Some((_, value)) = String::from_utf8_lossy(&line).rsplit_once("content-length:") {
            length = value.trim().parse().ok();
        }
        match length.take_if(|_| line.trim_ascii().is_empty()) {
            Some(length @ ..=MESSAGE_LIMIT) => {
                let mut body = Vec::with_capacity(length as usize);
                return Ok(
                    (input.take(length).read_to_end(&mut body)? as u64 == length).then_some(body)
                );
            }
            Some(length) => {
                tracing::warn!(
                    "dropped a message of {length} bytes, which is past the limit of 256 MiB"
                );
                io::copy(&mut input.take(length), &mut io::sink())?;
            }
            None => {}
        }
    }
}

fn parse(mut body: Vec<u8>) -> Message {
    while let Some(string) = overlong_string(&body) {
        body = [&body[..string.start], OMITTED.as_bytes(), &body[string.end..]].concat();
    }
    let parsed = serde_json::from_slice(&body).or_else(|_| {
        replace_lone_surrogates(&mut body);
        serde_json::from_str(&String::from_utf8_lossy(&body))
    });
    match parsed {
        Ok(Value::Object(fields)) => message(fields),
        Ok(_) => Message::Unreadable(Id::Null, Error::invalid_request()),
        Err(_) => Message::Unreadable(Id::Null, Error::parse_error()),
    }
}

fn message(mut fields: Map<String, Value>) -> Message {
    let id = match fields
        .remove("id")
        .filter(|id| !id.is_null())
        .map(serde_json::from_value::<Id>)
        .transpose()
    {
        Ok(id) => id,
        Err(_) => return Message::Unreadable(Id::Null, Error::invalid_request()),
    };
    match (fields.remove("method"), id) {
        (Some(Value::String(method)), id) => {
            // tower-lsp wants no parameters for the one, and some for the other.
            let params = match method.as_str() {
                "shutdown" => None,
                "initialized" => Some(Value::Object(Map::new())),
                _ => fields.remove("params"),
            };
            let mut call = Request::build(method);
            if let Some(params) = params {
                call = call.params(params);
            }
            Message::Call(id.into_iter().fold(call, |call, id| call.id(id)).finish())
        }
        (None, id) if fields.contains_key("error") => Message::Answer(id.unwrap_or(Id::Null), None),
        (None, Some(id)) => Message::Answer(id, Some(fields.remove("result").unwrap_or_default())),
        (_, id) => Message::Unreadable(id.unwrap_or(Id::Null), Error::invalid_request()),
    }
}

/// The inside of the first string that is too long to parse.
fn overlong_string(body: &[u8]) -> Option<std::ops::Range<usize>> {
    let body = if body.len() > LONGEST_STRING { body } else { &[] };
    let is_escaped =
        |at: usize| body[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
    // At least this much is left once the escapes are read.
    let least_length = |string: &[u8]| {
        let escapes = memchr::memchr_iter(b'\\', string).count()
            + 4 * memchr::memmem::find_iter(string, b"\\u").count();
        string.len().saturating_sub(escapes)
    };
    let mut quotes = memchr::memchr_iter(b'"', body).filter(|&at| !is_escaped(at));
    std::iter::from_fn(|| Some(quotes.next()? + 1..quotes.next()?)).find(|string| {
        string.len() > LONGEST_STRING && least_length(&body[string.clone()]) > LONGEST_STRING
    })
}

/// U+FFFD is one UTF-16 unit too, so the client's positions stay right.
fn replace_lone_surrogates(body: &mut [u8]) {
    let unit = |body: &[u8], at: usize| {
        let digits = body.get(at..at + 6)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut at = 0;
    while let Some(found) = body.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += found;
        at += match (unit(body, at), unit(body, at + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 12,
            (Some(0xD800..=0xDFFF), _) => {
                body[at + 2..at + 6].copy_from_slice(b"fffd");
                6
            }
            _ => 2,
        };
    }
}
