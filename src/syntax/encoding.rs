//! Bytes to text and back, so that a file is written as it was found.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::io::{self, Read};

const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    kind: &'static encoding_rs::Encoding,
    has_mark: bool,
}

impl Encoding {
    pub const UTF_8: Self = Self { kind: UTF_8, has_mark: false };

    pub fn name(self) -> &'static str {
        self.kind.name()
    }

    /// What the file starts with.
    pub fn byte_order_mark(self) -> Cow<'static, [u8]> {
        self.encode(if self.has_mark { "\u{feff}" } else { "" }).unwrap_or_default()
    }

    /// `None` if the encoding lacks a character.
    pub fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        if self.kind == UTF_16LE || self.kind == UTF_16BE {
            let order = if self.kind == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(order).collect());
        }
        let (bytes, _, unmappable) = self.kind.encode(text);
        (!unmappable).then_some(bytes)
    }
}

/// Decodes a stream. Without a byte order mark, the first bytes beyond ASCII decide.
pub struct Decoder<R> {
    source: R,
    bytes: Vec<u8>,
    decided: Option<(Encoding, encoding_rs::Decoder)>,
    at_start: bool,
    lossy: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, bytes: Vec::new(), decided: None, at_start: true, lossy: false }
    }

    pub fn encoding(&self) -> Encoding {
        self.decided.as_ref().map_or(Encoding::UTF_8, |&(encoding, _)| encoding)
    }

    /// Whether some bytes meant nothing in the encoding, so that the text can't give them back.
    pub fn is_lossy(&self) -> bool {
        self.lossy
    }

    /// Appends more text; false at the end of the stream.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        self.bytes.resize(CHUNK, 0);
        let length = loop {
            match self.source.read(&mut self.bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.bytes.truncate(length);
        let mut skipped = 0;
        if self.decided.is_none() {
            if (self.at_start && length < 4)
                || self.bytes.last().is_some_and(|byte| !byte.is_ascii())
            {
                self.source.by_ref().take(4).read_to_end(&mut self.bytes)?;
            }
            if let Some(encoding) = sniff(&self.bytes, std::mem::take(&mut self.at_start)) {
                skipped = encoding.byte_order_mark().len();
                self.decided = Some((encoding, encoding.kind.new_decoder_without_bom_handling()));
            }
        }
        match &mut self.decided {
            Some((_, decoder)) => {
                text.reserve(self.bytes.len() * 3 + 16);
                self.lossy |= decoder.decode_to_string(&self.bytes[skipped..], text, length == 0).2;
            }
            None => text.push_str(str::from_utf8(&self.bytes).unwrap_or_default()),
        }
        Ok(length > 0)
    }
}

/// `None` while all is ASCII.
fn sniff(bytes: &[u8], at_start: bool) -> Option<Encoding> {
    let unmarked = |kind| Some(Encoding { kind, has_mark: false });
    match (encoding_rs::Encoding::for_bom(bytes), bytes) {
        (Some((kind, _)), _) if at_start => Some(Encoding { kind, has_mark: true }),
        (_, [1..=127, 0, 1..=127, 0, ..]) if at_start => unmarked(UTF_16LE),
        (_, [0, 1..=127, 0, 1..=127, ..]) if at_start => unmarked(UTF_16BE),
        _ if bytes.is_ascii() => None,
        _ => {
            let broken = |error: std::str::Utf8Error| {
                error.error_len().is_some() || bytes[..error.valid_up_to()].is_ascii()
            };
            unmarked(if str::from_utf8(bytes).is_err_and(broken) { WINDOWS_1252 } else { UTF_8 })
        }
    }
}

pub fn read_to_string(source: impl Read) -> io::Result<String> {
    let (mut decoder, mut text) = (Decoder::new(source), String::new());
    while decoder.read_into(&mut text)? {}
    Ok(text)
}
