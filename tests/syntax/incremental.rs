use super::workspace::{open, settled};
use super::{blocks, cases, composed, pick};
use std::io::Read;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::syntax::stream::Stream;
use sudoku_ls::syntax::{Context, Span};

const TYPED: [&str; 22] = [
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

#[test]
fn incremental_edits_equal_a_fresh_parse() {
    for seed in cases(100) {
        let mut rng = Rng::new(seed);
        let (_, mut text) = composed::document(&mut rng);
        let (mut workspace, id) = open(&text);
        for step in 0..30 {
            let start = text.floor_char_boundary(rng.below(text.len() + 1));
            let typed = pick(&TYPED, &mut rng);
            let start =
                if typed.len() > 2 { Span::at(start).whole_lines(&text).start() } else { start };
            let span = Span::new(
                start,
                text.floor_char_boundary(start + pick(&[0, 0, 0, 1, 1, 20, 300], &mut rng)),
            );
            text.replace_range(span.range(), typed);
            workspace.edit(id, span, typed);
            let document = workspace.document(id);
            assert!(
                (0..document.block_count())
                    .map(|index| &**document.block(index))
                    .eq(&blocks(&text)),
                "seed {seed}, step {step}:\n{text}"
            );
            if step % 10 == 9 {
                let (mut fresh, fresh_id) = open(&text);
                assert_eq!(
                    settled(&mut workspace, id),
                    settled(&mut fresh, fresh_id),
                    "seed {seed}, step {step}:\n{text}"
                );
            }
        }
    }
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(1 + self.1.below(40));
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn a_stream_gives_the_blocks_of_the_whole_text() {
    for seed in cases(200) {
        let mut rng = Rng::new(seed);
        let text = composed::document(&mut rng).1
            + "\n"
            + pick(&TYPED, &mut rng)
            + &composed::document(&mut rng).1;
        let mut stream = Stream::new(Trickle(text.as_bytes(), rng), Context::default());
        assert!(
            std::iter::from_fn(|| stream.next_block().unwrap()).eq(blocks(&text)),
            "seed {seed}:\n{text}"
        );
    }
}
