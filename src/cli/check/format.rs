//! The formats in which `check` prints diagnostics.

use crate::cli::placed::Placed;
use crate::features::diagnostics::Diagnostic;
use crate::syntax::Position;
use crate::syntax::{Severity, Span, lines, printable};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

/// More related places than this would hide the one that matters.
const MOST_RELATED: usize = 4;
/// The bytes of a long line that are kept on either side of the marks: more than a terminal shows.
const LONGEST_MARGIN: usize = 600;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// The source, with the cells marked
    Text,
    /// file:line:column: severity[code]: message
    Short,
    /// One object a line
    Json,
    /// Workflow commands, which GitHub shows on a pull request
    Github,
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
        let Position { line, column } = placed.position(diagnostic.span.start());
        let shown_file = printable(file).replace('\n', " ");
        let record = || {
            let Position { line: end_line, column: end_column } =
                placed.position(diagnostic.span.end());
            Record { file, line, column, end_line, end_column, severity, code, message }
        };
        match self {
            Self::Text => with_source(diagnostic, placed, &shown_file, in_colour) + "\n\n",
            Self::Short => format!(
                "{shown_file}:{line}:{column}: {severity}[{code}]: {}\n",
                printable(message)
            ),
            Self::Json => serde_json::to_string(&record()).unwrap_or_default() + "\n",
            Self::Github => record().as_annotation(diagnostic.severity),
        }
    }
}

impl Record<'_> {
    fn as_annotation(&self, severity: Severity) -> String {
        let Self { line, column, end_line, end_column, code, .. } = *self;
        let command = match severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            _ => "notice",
        };
        let escaped = |text: &str| printable(text).replace('%', "%25").replace('\n', "%0A");
        let file = escaped(self.file).replace(':', "%3A").replace(',', "%2C");
        // GitHub takes columns on one line alone, and counts the last one in.
        let columns = if line == end_line {
            format!(",col={column},endColumn={}", column.max(end_column - 1))
        } else {
            String::new()
        };
        // The log shows only the message, so that names the place too.
        let message = escaped(&format!("{}:{line}:{column}: {}", self.file, self.message));
        format!(
            "::{command} title={code},file={file},line={line},endLine={end_line}{columns}::{message}\n"
        )
    }
}

fn with_source(diagnostic: &Diagnostic, placed: &Placed, file: &str, in_colour: bool) -> String {
    let text = &*placed.block.text;
    let mut related: Vec<Span> = diagnostic.related.iter().map(|related| related.span).collect();
    if related.len() > MOST_RELATED {
        related.clear();
    }
    let shown = shown_text(text, diagnostic.span, &related);
    // Cleaning changes lengths, so each offset is measured in the text that is cleaned up to it.
    let cleaned_until = |end: usize| cleaned(&text[shown.start()..end]);
    let range = |span: Span| cleaned_until(span.start()).len()..cleaned_until(span.end()).len();
    let source = cleaned_until(shown.end());
    let mut snippet = Snippet::source(&source)
        .line_start(placed.line(shown.start()))
        .annotation(AnnotationKind::Primary.span(range(diagnostic.span)))
        .annotations(related.iter().map(|&span| AnnotationKind::Context.span(range(span))));
    let mut origin = None;
    if placed.position(shown.start()).column == 1 {
        snippet = snippet.path(file);
    } else {
        // The renderer would count the column from where the line was cut.
        let Position { line, column } = placed.position(diagnostic.span.start());
        origin = Some(Origin::path(file).line(line).char_column(column));
    }
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        other => Level::INFO.with_name(other.name()),
    };
    let report = level
        .primary_title(&diagnostic.message)
        .id(diagnostic.code.name())
        .elements(origin)
        .element(snippet);
    let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[report])
}

/// The lines of all these places, without the far ends of a very long one.
fn shown_text(text: &str, primary: Span, related: &[Span]) -> Span {
    let marked = related.iter().copied().fold(primary, Span::cover);
    let start = text.floor_char_boundary(marked.start().saturating_sub(LONGEST_MARGIN));
    let near = &text[start..text.ceil_char_boundary(marked.end() + LONGEST_MARGIN)];
    Span::new(marked.start() - start, marked.end() - start).whole_lines(near).shifted(start)
}

/// With LF alone, which is all that the renderer knows, and without control characters.
fn cleaned(text: &str) -> String {
    let mut cleaned = String::new();
    for (line, next) in lines(text) {
        cleaned += &printable(line.of(text));
        if next > line.end() {
            cleaned.push('\n');
        }
    }
    cleaned
}
