//! Reading in parts, after each edit or as a stream, gives what reading the whole text gives.

use super::property::{Cases, check};
use super::workspace::{open, settled};
use super::{blocks, composed};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::io::{self, Read};
use sudoku_ls::syntax::stream::Stream;
use sudoku_ls::syntax::{Block, Context, Edit, Span};

/// Keys, and lines that change where blocks end or what they refer to.
const TYPED: &[&str] = &[
    "",
    "",
    "1",
    "5",
    ".",
    " ",
    "\n",
    "\n\n",
    "\r",
    "|",
    "é",
    "[A]\n",
    "[B]\n",
    "@from A\n",
    "@from 2\n",
    "@add B\n",
    "@transpose\n",
    "@size 4\n",
    "@givens 1\n",
    "# ",
    "1234341221434321\n",
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..\n",
];
/// A longer text of `TYPED` is a line, and goes before another.
const LONGEST_KEY: usize = 2;
/// Comparing diagnostics solves every grid, so it waits for this many changes, or the last.
const CHANGES_BETWEEN_DIAGNOSTICS: usize = 10;

/// An edit of a text of any length.
#[derive(Clone, Debug)]
struct Change {
    place: Index,
    deleted_bytes: usize,
    typed: &'static str,
}

prop_compose! {
    fn change()(
        place in any::<Index>(),
        deleted_bytes in select(&[0, 0, 0, 1, 1, 20, 300]),
        typed in select(TYPED),
    ) -> Change {
        Change { place, deleted_bytes, typed }
    }
}

impl Change {
    fn span_in(&self, text: &str) -> Span {
        let mut start = text.floor_char_boundary(self.place.index(text.len() + 1));
        if self.typed.len() > LONGEST_KEY {
            start = Span::at(start).whole_lines(text).start();
        }
        Span::new(start, text.floor_char_boundary(start + self.deleted_bytes))
    }
}

#[test]
fn incremental_edits_equal_a_fresh_parse() {
    let inputs = (composed::document(), vec(change(), 1..=60));
    check(Cases { count: 100, seed: 1 }, inputs, |(document, changes)| {
        let mut text = document.text;
        let (mut workspace, id) = open(&text);
        for (count, change) in (1..).zip(&changes) {
            let span = change.span_in(&text);
            text.replace_range(span.range(), change.typed);
            workspace.edit(id, [Edit::new(span, change.typed)]);

            let document = workspace.document(id);
            let kept = (0..document.block_count()).map(|index| &**document.block(index));
            prop_assert!(kept.eq(&blocks(&text)), "after {count} changes: {text:?}");

            if count == changes.len() || count.is_multiple_of(CHANGES_BETWEEN_DIAGNOSTICS) {
                let (mut fresh, fresh_id) = open(&text);
                let expected = settled(&mut fresh, fresh_id);
                prop_assert_eq!(settled(&mut workspace, id), expected, "{:?}", text);
            }
        }
        Ok(())
    });
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a, Lengths> {
    bytes: &'a [u8],
    /// The most that each read gives.
    lengths: Lengths,
}

impl<Lengths: Iterator<Item = usize>> Read for Trickle<'_, Lengths> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.lengths.next().unwrap());
        self.bytes.read(&mut buffer[..length])
    }
}

#[test]
fn a_stream_gives_the_blocks_of_the_whole_text() {
    let text = (composed::document(), select(TYPED), composed::document())
        .prop_map(|(first, between, second)| format!("{}\n{between}{}", first.text, second.text));
    let inputs = (text, vec(1..=40_usize, 1..100));
    check(Cases { count: 200, seed: 1 }, inputs, |(text, lengths)| {
        let source = Trickle { bytes: text.as_bytes(), lengths: lengths.into_iter().cycle() };
        let mut stream = Stream::new(source, Context::default());
        let streamed: Vec<Block> = std::iter::from_fn(|| stream.next_block().unwrap()).collect();
        prop_assert!(streamed == blocks(&text));
        Ok(())
    });
}
