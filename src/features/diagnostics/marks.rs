//! What is wrong with a grid's pencil marks.

use super::Sink;
use crate::analysis::facts::Suspect;
use crate::features::{phrases, rules};
use crate::syntax::{Block, Body, Code};

/// On each mark that a placed digit or a variant rule rules out.
pub(super) fn report_stale(block: &Block, body: &Body, sink: &mut Sink) {
    let (scene, grid) = (body.puzzle.scene(), body.grid());
    for (cell, digit) in body.puzzle.stale_marks().iter() {
        let Some((_, span)) =
            body.written_marks(&block.text, cell).find(|&(mark, _)| mark == digit)
        else {
            continue;
        };
        let symbol = body.symbols.write(digit);
        let mut seen = scene.units_of(cell).into_iter().flat_map(|unit| scene.each_cell_of(unit));
        if let Some(placed) = seen.find(|&other| grid.get(other) == Some(digit)) {
            let message = || format!("{cell} can't be {symbol}, since {placed} is {symbol}");
            let related = [placed]
                .into_iter()
                .map(|placed| (body.span(placed), format!("{symbol} at {placed}")));
            sink.add_with_related(Code::StaleMark, span, message, related);
        } else if let Some(rule) = body.puzzle.rules().ruling_out(grid, cell, digit) {
            let message =
                || format!("{cell} can't be {symbol}, since that would break {}", rule.name());
            let related =
                rules::origin(block, rule).into_iter().map(|span| (span, phrases::rule(rule)));
            sink.add_with_related(Code::StaleMark, span, message, related);
        }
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
