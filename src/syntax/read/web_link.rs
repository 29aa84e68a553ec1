//! A line with a link is a grid, and its other words are remarks.

use super::cells::Found;
use super::line::{Kind, Line, Lines};
use super::one_line;
use crate::syntax::body::{Cells, Listed};
use crate::syntax::web_link::{Address, BadLink, Format, Unpacked};
use crate::syntax::{Body, Code, Context, Lack, Problem, Span, WebLink};

pub fn read(lines: &mut Lines, index: usize, context: &Context) -> Option<Found> {
    let line = lines.get(index)?;
    let mut addresses = addresses_on(line);
    let Some(address) = addresses.find(|address| address.format != Format::Key) else {
        return short_link(lines, index, context);
    };
    if has_grid_beside(line, address.span, context) {
        return None;
    }
    if let Some(second) = addresses.find(|address| address.format != Format::Key) {
        return Some(unreadable(address.span.cover(second.span), &BadLink::SharedLine));
    }
    Some(match address.unpack() {
        Ok(unpacked) => of_unpacked(address.span, unpacked, context),
        Err(error) => across_spaces(line, address.span, context)
            .unwrap_or_else(|| unreadable(address.span, &error)),
    })
}

fn addresses_on(line: Line<'_>) -> impl Iterator<Item = Address<'_>> {
    /// No shorter line without a slash is a killer or a jigsaw, even with a slip.
    const SHORTEST_WITHOUT_SLASH: usize = 162;
    let text = line.text();
    let may_have_one = !matches!(line.kind, Kind::Comment | Kind::Name | Kind::Directive)
        && (text.len() >= SHORTEST_WITHOUT_SLASH || text.contains('/') || text.contains(":k:"));
    Address::all_in(line.source, if may_have_one { line.uncommented() } else { Span::at(0) })
}

/// Beside a grid, a link only says where that is from.
fn has_grid_beside(line: Line, link: Span, context: &Context) -> bool {
    let sides =
        [Span::new(line.span.start(), link.start()), Span::new(link.end(), line.span.end())];
    sides.into_iter().any(|span| {
        let found = one_line::read_long_words(Line { span, content: span, ..line }, context);
        found.is_some_and(|found| found.problems.is_empty())
    })
}

/// In a sentence, or right above a grid's rows, a short link is a title.
fn short_link(lines: &mut Lines, index: usize, context: &Context) -> Option<Found> {
    let line = lines.get(index)?;
    let span = addresses_on(line).next()?.span;
    if span != line.uncommented().trimmed(line.source, char::is_whitespace) {
        return None;
    }
    let is_title = lines.get(index + 1).is_some_and(|below| {
        !matches!(below.kind, Kind::Blank | Kind::Comment | Kind::Fence | Kind::Name)
            && addresses_on(below).next().is_none()
            && one_line::read_long_words(below, context).is_none()
    });
    (!is_title).then(|| unreadable(span, &BadLink::NeedsServer))
}

/// On its way, each `+` of a link may have become a space.
fn across_spaces(line: Line, first_word: Span, context: &Context) -> Option<Found> {
    let rest = Span::new(first_word.start(), line.uncommented().end());
    let span = rest.trimmed(line.source, char::is_whitespace);
    if span == first_word {
        return None;
    }
    let address = Address::of(line.source, span)?;
    Some(of_unpacked(address.span, address.unpack().ok()?, context))
}

fn unreadable(span: Span, error: &BadLink) -> Found {
    Found::unreadable_for(span, Problem { code: error.code(), span, message: error.to_string() })
}

fn of_unpacked(span: Span, unpacked: Unpacked, context: &Context) -> Found {
    let Unpacked { puzzle, credit, unknown, is_whole } = unpacked;
    let shape = puzzle.shape();
    let listed = Listed {
        web_link: Some(Box::new(WebLink { span, credit, rules: puzzle.rules().clone(), is_whole })),
        lack: unknown.as_ref().map(|_| Lack::Unknown),
        ..Listed::new(vec![span; shape.cell_count()], ".")
    };
    let symbols = context.declared.symbols_or_plain(shape.size());
    let body = Body { puzzle, symbols, cells: Cells::Listed(Box::new(listed)) };
    let problems = Vec::from_iter(unknown.map(|unknown| Problem {
        code: Code::UnknownRule,
        span,
        message: format!("this link gets no verdict, since it has {unknown}"),
    }));
    Found { problems, ..Found::of_body(span, body) }
}
