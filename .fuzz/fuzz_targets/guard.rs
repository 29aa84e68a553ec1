//! The guard gets through any input, and then still finds a good frame after any bad one.

#![no_main]

use sudoku_ls::server::guard::{Message, next_message};

const GOOD: &[u8] = b"Content-Length: 17\r\n\r\n{\"method\":\"last\"}";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut raw = bytes;
    while next_message(&mut raw).is_some() {}

    let framed = [format!("content-length:{}\n\n", bytes.len()).as_bytes(), bytes, GOOD].concat();
    let mut input = &framed[..];
    next_message(&mut input);
    assert!(
        matches!(next_message(&mut input), Some(Message::Call(call)) if call.method() == "last")
    );
});
