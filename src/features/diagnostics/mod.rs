//! The diagnostics of one block, and of a document.

mod grids;
mod links;
mod maps;
mod marks;
mod published;

pub use grids::handle;
pub use published::published;

use super::settings::Settings;
use crate::analysis::Links;
use crate::analysis::facts::Facts;
use crate::syntax::{Block, Code, Severity, Span, quoted};

/// The most related places that a diagnostic has.
const MOST_RELATED: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub related: Vec<Related>,
}

/// Another place in the same document that has to do with a diagnostic.
#[derive(Clone, Debug, PartialEq)]
pub struct Related {
    pub span: Span,
    pub message: String,
}

impl Diagnostic {
    pub fn new(code: Code, severity: Severity, span: Span, message: String) -> Self {
        Self { code, severity, span, message, related: Vec::new() }
    }
}

/// What is known of a block beyond its text.
pub trait Surroundings {
    fn links(&self) -> Option<&Links>;
    /// For each grid.
    fn facts(&self) -> &[Facts];
    /// The block that has the same name first.
    fn earlier_name(&self) -> Option<Earlier>;
    /// The first grid that is equivalent to this one.
    fn original(&self, grid: usize) -> Option<Earlier>;
}

/// An earlier name or grid that a block repeats.
#[derive(Clone)]
pub struct Earlier {
    /// "grid 3", "the grid on line 7".
    pub label: String,
    /// In the document, if that is at hand.
    pub span: Option<Span>,
    /// Whether the two are equal, not just equivalent.
    pub is_same: bool,
}

impl Earlier {
    fn related(&self, message: &str) -> Vec<Related> {
        Vec::from_iter(self.span.map(|span| Related { span, message: message.into() }))
    }
}

/// Takes the diagnostics of a block. One that only counts them never has their messages written.
struct Sink<'a> {
    settings: &'a Settings,
    /// The block's offset.
    start: usize,
    count: usize,
    list: Option<Vec<Diagnostic>>,
}

impl Sink<'_> {
    /// Gives the diagnostic if it is kept, for related places to be added.
    fn add(
        &mut self,
        code: Code,
        span: Span,
        message: impl FnOnce() -> String,
    ) -> Option<&mut Diagnostic> {
        let severity = self.settings.severity(code);
        if severity == Severity::Off {
            return None;
        }
        self.count += 1;
        let list = self.list.as_mut()?;
        list.push(Diagnostic::new(code, severity, span.shifted(self.start), message()));
        list.last_mut()
    }

    /// As `add`, with other places of the block and what to say there.
    fn add_with_related(
        &mut self,
        code: Code,
        span: Span,
        message: impl FnOnce() -> String,
        related: impl Iterator<Item = (Span, String)>,
    ) {
        let start = self.start;
        if let Some(diagnostic) = self.add(code, span, message) {
            let placed =
                |(span, message): (Span, String)| Related { span: span.shifted(start), message };
            diagnostic.related = related.take(MOST_RELATED).map(placed).collect();
        }
    }
}

/// In the order of the text. `start` is the block's offset.
pub fn of_block(
    block: &Block,
    start: usize,
    around: &impl Surroundings,
    settings: &Settings,
) -> Vec<Diagnostic> {
    let mut sink = Sink { settings, start, count: 0, list: Some(Vec::new()) };
    report(block, around, &mut sink);
    let mut list = sink.list.unwrap_or_default();
    list.sort_by_key(|diagnostic| (diagnostic.span, diagnostic.code));
    list
}

fn count(block: &Block, around: &impl Surroundings, settings: &Settings) -> usize {
    let mut sink = Sink { settings, start: 0, count: 0, list: None };
    report(block, around, &mut sink);
    sink.count
}

fn report(block: &Block, around: &impl Surroundings, sink: &mut Sink) {
    let head = block.head();
    for problem in &head.problems {
        sink.add(problem.code, problem.span, || problem.message.clone());
    }
    if let Some(name) = &head.name
        && let Some(earlier) = around.earlier_name()
    {
        let message = || format!("the name {} is taken by {}", quoted(&name.text), earlier.label);
        if let Some(diagnostic) = sink.add(Code::DuplicateName, name.span, message) {
            diagnostic.related = earlier.related("references mean this one");
        }
    }
    if let Some(map) = &head.map {
        maps::report(map, sink);
    }
    if let Some(links) = around.links() {
        links::report(block, links, sink);
    }
    for grid in 0..block.grids.len() {
        grids::report(block, grid, around, sink);
    }
}
