//! Bytes to text and back, so that a file is written as it was found.
//!
//! A file is UTF-8, UTF-16 or Windows-1252. A byte order mark says which. Without one, UTF-16
//! shows by its zero bytes, and the first bytes beyond ASCII tell the other two apart.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::io::{self, Read};

/// How many bytes are read at once.
const CHUNK: usize = 64 << 10;
/// Enough to tell an encoding by: a byte order mark, two UTF-16 units, or a UTF-8 character.
const TELLING_BYTES: usize = 4;
/// The most that one byte grows to in UTF-8, as Windows-1252's `€` does.
const MOST_GROWTH: usize = 3;
/// Room for a character that the last chunk began.
const CARRIED_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    kind: &'static encoding_rs::Encoding,
    has_mark: bool,
}

impl Encoding {
    pub const UTF_8: Self = Self::unmarked(UTF_8);

    const fn unmarked(kind: &'static encoding_rs::Encoding) -> Self {
        Self { kind, has_mark: false }
    }

    pub fn name(self) -> &'static str {
        self.kind.name()
    }

    /// What the file starts with.
    pub fn byte_order_mark(self) -> Cow<'static, [u8]> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        self.encode(mark).unwrap_or_default()
    }

    /// `None` if the encoding lacks a character.
    pub fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        // encoding_rs reads UTF-16, but doesn't write it.
        if self.kind == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.kind == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, lacks_character) = self.kind.encode(text);
        if lacks_character { None } else { Some(bytes) }
    }
}

/// Decodes a stream, whose encoding stays open for as long as it is all ASCII.
pub struct Decoder<R> {
    source: R,
    chunk: Vec<u8>,
    detected: Option<Detected>,
    is_first_chunk: bool,
    is_lossy: bool,
}

struct Detected {
    encoding: Encoding,
    decoder: encoding_rs::Decoder,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, chunk: Vec::new(), detected: None, is_first_chunk: true, is_lossy: false }
    }

    /// UTF-8, until the bytes show otherwise.
    pub fn encoding(&self) -> Encoding {
        match &self.detected {
            Some(detected) => detected.encoding,
            None => Encoding::UTF_8,
        }
    }

    /// Whether some bytes meant nothing in the encoding, so that the text can't give them back.
    pub fn is_lossy(&self) -> bool {
        self.is_lossy
    }

    /// Appends more text; false at the end of the stream.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        self.read_chunk()?;
        let has_ended = self.chunk.is_empty();
        if self.detected.is_none() {
            self.detect()?;
        }
        if let Some(Detected { decoder, .. }) = &mut self.detected {
            // The decoder writes only into room that is there already.
            text.reserve(self.chunk.len() * MOST_GROWTH + CARRIED_BYTES);
            let (_, _, has_replaced) = decoder.decode_to_string(&self.chunk, text, has_ended);
            self.is_lossy |= has_replaced;
        } else {
            // ASCII is UTF-8 as it stands.
            text.push_str(str::from_utf8(&self.chunk).unwrap_or_default());
        }
        Ok(!has_ended)
    }

    /// Takes what the source has ready, so that a slow pipe isn't waited for.
    fn read_chunk(&mut self) -> io::Result<()> {
        self.chunk.resize(CHUNK, 0);
        let length = loop {
            match self.source.read(&mut self.chunk) {
                Ok(length) => break length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            }
        };
        self.chunk.truncate(length);
        Ok(())
    }

    /// Settles the encoding if the chunk shows it, and takes off the byte order mark.
    fn detect(&mut self) -> io::Result<()> {
        let is_short_start = self.is_first_chunk && self.chunk.len() < TELLING_BYTES;
        let may_end_inside_character = self.chunk.last().is_some_and(|byte| !byte.is_ascii());
        if is_short_start || may_end_inside_character {
            self.source.by_ref().take(TELLING_BYTES as u64).read_to_end(&mut self.chunk)?;
        }
        let by_start = if self.is_first_chunk { detect_by_start(&self.chunk) } else { None };
        self.is_first_chunk = false;
        if let Some(encoding) = by_start.or_else(|| detect_beyond_ascii(&self.chunk)) {
            self.chunk.drain(..encoding.byte_order_mark().len());
            let decoder = encoding.kind.new_decoder_without_bom_handling();
            self.detected = Some(Detected { encoding, decoder });
        }
        Ok(())
    }
}

/// By a byte order mark, or by two ASCII characters in UTF-16.
fn detect_by_start(bytes: &[u8]) -> Option<Encoding> {
    if let Some((kind, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return Some(Encoding { kind, has_mark: true });
    }
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some(Encoding::unmarked(UTF_16LE)),
        [0, 1..=127, 0, 1..=127, ..] => Some(Encoding::unmarked(UTF_16BE)),
        _ => None,
    }
}

/// `None` while all is ASCII.
fn detect_beyond_ascii(bytes: &[u8]) -> Option<Encoding> {
    if bytes.is_ascii() {
        return None;
    }
    let is_utf_8 = match str::from_utf8(bytes) {
        Ok(_) => true,
        // A last character that is cut short is forgiven if a whole one came before it.
        Err(error) => error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii(),
    };
    Some(Encoding::unmarked(if is_utf_8 { UTF_8 } else { WINDOWS_1252 }))
}

/// The whole text, in whichever encoding it has.
pub fn read_to_string(source: impl Read) -> io::Result<String> {
    let mut decoder = Decoder::new(source);
    let mut text = String::new();
    while decoder.read_into(&mut text)? {}
    Ok(text)
}
