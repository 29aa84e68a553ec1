//! The three formats in which `check` prints diagnostics.

use super::input::Placed;
use crate::features::diagnostics::Diagnostic;
use crate::syntax::{Severity, Span, lines, printable};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// The source, with the cells marked
    Text,
    /// file:line:column: severity[code]: message
    Short,
    /// One object a line
    Json,
}

#[derive(serde::Serialize)]
struct Record<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    severity: &'static str,
    code: &'static str,
    message: &'a str,
}

impl Format {
    /// With its line end.
    pub fn write(
        self,
        diagnostic: &Diagnostic,
        placed: &Placed,
        file: &str,
        in_colour: bool,
    ) -> String {
        let (severity, code, message) =
            (diagnostic.severity.name(), diagnostic.code.name(), &diagnostic.message);
        let (line, column) = placed.position(diagnostic.span.start());
        let shown_file = printable(file).replace('\n', " ");
        match self {
            Self::Text => with_source(diagnostic, placed, &shown_file, in_colour) + "\n\n",
            Self::Short => format!(
                "{shown_file}:{line}:{column}: {severity}[{code}]: {}\n",
                printable(message)
            ),
            Self::Json => {
                let (end_line, end_column) = placed.position(diagnostic.span.end());
                let record =
                    Record { file, line, column, end_line, end_column, severity, code, message };
                serde_json::to_string(&record).unwrap_or_default() + "\n"
            }
        }
    }
}

fn with_source(diagnostic: &Diagnostic, placed: &Placed, file: &str, in_colour: bool) -> String {
    /// More marks than this, or more of a line, would hide the one that matters.
    const MOST_RELATED: usize = 4;
    const WIDEST: usize = 2000;
    let text = &*placed.block.text;
    let related =
        if diagnostic.related.len() <= MOST_RELATED { &diagnostic.related[..] } else { &[] };
    let shown =
        related.iter().map(|&(span, _)| span).fold(diagnostic.span, Span::cover).whole_lines(text);
    let shown = Span::new(
        shown.start(),
        shown
            .end()
            .min(text.ceil_char_boundary(diagnostic.span.end() + WIDEST))
            .max(related.iter().map(|(span, _)| span.end()).max().unwrap_or(0)),
    );
    // The renderer knows only LF, and a control character's stand-in has another length.
    let clean = |end: usize| {
        let part = &text[shown.start()..end];
        lines(part)
            .map(|(line, next)| {
                printable(line.of(part)).into_owned() + if next > line.end() { "\n" } else { "" }
            })
            .collect::<String>()
    };
    let range = |span: Span| clean(span.start()).len()..clean(span.end()).len();
    let source = clean(shown.end());
    let snippet = Snippet::source(&source)
        .path(file)
        .line_start(placed.position(shown.start()).0)
        .annotation(AnnotationKind::Primary.span(range(diagnostic.span)));
    let snippet = snippet
        .annotations(related.iter().map(|(span, _)| AnnotationKind::Context.span(range(*span))));
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        other => Level::INFO.with_name(other.name()),
    };
    let report =
        level.primary_title(&diagnostic.message).id(diagnostic.code.name()).element(snippet);
    if in_colour { Renderer::styled() } else { Renderer::plain() }.render(&[report])
}
