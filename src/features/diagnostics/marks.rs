//! What is wrong with a grid's pencil marks.

use super::Sink;
use crate::analysis::facts::Suspect;
use crate::syntax::{Body, Code};

/// On each mark that a placed digit rules out.
pub(super) fn report_stale(text: &str, body: &Body, sink: &mut Sink) {
    let (shape, grid) = (body.shape(), body.grid());
    for (cell, digit) in body.puzzle.stale_marks().iter() {
        let Some((_, span)) = body.written_marks(text, cell).find(|&(mark, _)| mark == digit)
        else {
            continue;
        };
        let mut seen = shape.units_of(cell).into_iter().flat_map(|unit| shape.cells_of(unit));
        let Some(placed) = seen.find(|&other| grid.get(other) == Some(digit)) else { continue };
        let symbol = body.symbols.write(digit);
        let message = || format!("{cell} can't be {symbol}, since {placed} is {symbol}");
        let related =
            [placed].into_iter().map(|placed| (body.span(placed), format!("{symbol} at {placed}")));
        sink.add_with_related(Code::StaleMark, span, message, related);
    }
}

pub(super) fn report_missing(missing: &[Suspect], body: &Body, sink: &mut Sink) {
    for Suspect { cell, .. } in
        missing.iter().filter(|missing| missing.is_missing_from(&body.puzzle))
    {
        sink.add(Code::MissingMark, body.marks_span(*cell), || {
            format!("the marks of {cell} lack its digit: one was removed that should have stayed")
        });
    }
}
