//! The diagnostics of one block, and of a document.

mod grids;
mod maps;
mod published;

pub use grids::{handle, list};
pub use published::{published, retally};

use super::settings::Settings;
use crate::analysis::Links;
use crate::analysis::facts::{Condition, Solved};
use crate::syntax::{Block, Code, Severity, Span, Step, printable, quoted};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub related: Vec<(Span, String)>,
}

/// An earlier name or grid that a block repeats.
pub struct Earlier {
    /// "grid 3", "the grid on line 7".
    pub label: String,
    pub span: Option<Span>,
    /// Whether the two are equal, not just equivalent.
    pub is_same: bool,
}

/// What is known of a block beyond its text.
pub trait Surroundings {
    fn links(&self) -> Option<&Links>;
    fn earlier_name(&self) -> Option<Earlier>;
    fn condition(&self, grid: usize) -> Condition;
    fn solved(&self, grid: usize) -> Option<&Solved>;
    fn original(&self, grid: usize) -> Option<Earlier>;
}

/// Takes diagnostics. One that only counts them never has their messages written.
pub struct Sink<'a> {
    settings: &'a Settings,
    /// Added to the spans of the block.
    start: usize,
    count: usize,
    list: Option<Vec<Diagnostic>>,
}

impl Sink<'_> {
    fn add_related(
        &mut self,
        code: Code,
        span: Span,
        describe: impl FnOnce() -> (String, Vec<(Span, String)>),
    ) {
        let severity = self.settings.severity(code);
        if severity == Severity::Off {
            return;
        }
        self.count += 1;
        if let Some(list) = &mut self.list {
            let (message, related) = describe();
            list.push(Diagnostic {
                code,
                severity,
                span: span.shifted(self.start),
                message,
                related,
            });
        }
    }

    fn add(&mut self, code: Code, span: Span, message: impl FnOnce() -> String) {
        self.add_related(code, span, || (message(), Vec::new()));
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
    let (head, links) = (block.head(), around.links());
    for problem in head.problems.iter().chain(links.into_iter().flat_map(Links::problems)) {
        sink.add(problem.code, problem.span, || problem.message.clone());
    }
    if let Some((name, earlier)) =
        head.name.as_ref().and_then(|name| Some((name, around.earlier_name()?)))
    {
        sink.add_related(Code::DuplicateName, name.span, || {
            let related = earlier.span.map(|span| (span, "references mean this one".into()));
            (
                format!("the name {} is taken by {}", quoted(&name.text), earlier.label),
                related.into_iter().collect(),
            )
        });
    }
    let fails = links
        .is_some_and(|links| matches!(links.pending, Some(Err(crate::analysis::Stop::Failed(_)))));
    if let Some(script) = head.pending.as_ref().filter(|script| !script.broken && !fails) {
        let steps =
            || printable(&Step::join(script.steps.iter().map(|(step, _)| step))).into_owned();
        sink.add(Code::PendingSteps, script.span(), || {
            format!("waiting to be applied: {}", steps())
        });
    }
    if let Some(map) = &head.map {
        maps::report(map, sink);
    }
    if let Some(links) = links {
        grids::report_links(block, links, sink);
    }
    for grid in 0..block.grids.len() {
        grids::report(block, grid, around, sink);
    }
}
