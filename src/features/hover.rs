//! What a cell, a name, a reference or a step is, in Markdown.

use super::{change, lens};
use crate::analysis::facts::request_budget;
use crate::analysis::program::Value;
use crate::analysis::{DocumentId, Entry, Workspace, maps};
use crate::sudoku::faults::UnitDigits;
use crate::sudoku::forced::{self, Placement, Rule};
use crate::sudoku::{Budget, Cell, Shape, UnitKind};
use crate::syntax::render::{Layout, render};
use crate::syntax::{Body, Span, Step, printable};
use std::path::Path;

pub struct Hover {
    pub span: Span,
    pub heading: String,
    pub lines: Vec<String>,
    /// A grid or steps, to be shown as they are.
    pub code: Option<String>,
}

impl Hover {
    pub fn plain(&self) -> String {
        [&self.heading]
            .into_iter()
            .chain(&self.lines)
            .chain(&self.code)
            .cloned()
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn markdown(&self) -> String {
        let escaped = |text: &String| {
            let escape =
                |c: char| "\\`*_[]<>&#|~!$".contains(c).then_some('\\').into_iter().chain([c]);
            printable(text).chars().flat_map(escape).collect::<String>()
        };
        let code = self.code.iter().map(|code| format!("```sudoku\n{code}\n```"));
        let paragraphs = [format!("**{}**", escaped(&self.heading))]
            .into_iter()
            .chain(self.lines.iter().map(escaped))
            .chain(code);
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }
}

/// The rule that forces a placement, in words.
pub fn reason(placement: Placement, shape: Shape) -> String {
    match placement.rule {
        Rule::Cells => "the only digit that fits the cell".into(),
        Rule::Sections => {
            format!("its only place in {}", shape.unit_of(UnitKind::Section, placement.cell))
        }
    }
}

pub fn hover(workspace: &mut Workspace, id: DocumentId, offset: usize) -> Option<Hover> {
    let entry = workspace.entry_at(id, offset)?;
    let at = offset - entry.start;
    let hover = on_name(&entry, at).or_else(|| on_step(workspace, &entry, at)).or_else(|| {
        let body = entry.body()?;
        Some(on_cell(&entry, body, body.cell_at(at)?))
    })?;
    Some(Hover { span: hover.span.shifted(entry.start), ..hover })
}

fn on_name(entry: &Entry, at: usize) -> Option<Hover> {
    let name = entry.block.head().name.as_ref().filter(|name| {
        name.span.distance(at) <= 1 && name.span.whole_lines(&entry.block.text).touches(at)
    })?;
    let (line, code) = match (&entry.block.head().map, entry.body()) {
        (Some(map), _) => match maps::symmetry(map) {
            Ok((shape, symmetry)) => {
                (format!("{shape} · a fundamental cell map"), Some(maps::spell(shape, symmetry)))
            }
            Err(_) => ("a cell map that is not fundamental".into(), None),
        },
        (None, Some(body)) if body.shape() == Shape::CLASSIC => {
            (format!("{} · {}", body.shape(), lens::summary(entry)), None)
        }
        (None, Some(_)) => (lens::summary(entry), None),
        (None, None) => return None,
    };
    Some(Hover { span: name.span, heading: name.text.to_string(), lines: vec![line], code })
}

fn on_step(workspace: &mut Workspace, entry: &Entry, at: usize) -> Option<Hover> {
    let id = entry.place.document;
    let folder = workspace.folder(id).map(Path::to_owned);
    let showing = |span, heading, value: Result<Value, String>| match value {
        Ok(value) => Hover {
            span,
            heading,
            lines: Vec::new(),
            code: Some(render(&value.grid, &value.symbols, Layout::Framed)),
        },
        Err(reason) => Hover { span, heading, lines: vec![reason], code: None },
    };
    let steps = || entry.block.scripts().flat_map(|script| &script.steps);
    let is_map = steps().any(|(step, span)| matches!(step, Step::Map(_)) && span.touches(at));
    if let Some(reference) = entry
        .block
        .references()
        .map(|(reference, _)| reference)
        .find(|reference| reference.span.touches(at) && !is_map)
    {
        return Some(showing(
            reference.span,
            reference.to_string(),
            workspace.value(id, folder.as_deref(), reference, Budget::QUICK),
        ));
    }
    let (script, index) = entry.block.scripts().find_map(|script| {
        Some((script, script.steps.iter().position(|(_, span)| span.touches(at))?))
    })?;
    let so_far: Vec<Step> = script.steps[..=index].iter().map(|(step, _)| step.clone()).collect();
    let value =
        workspace.program(id, folder.as_deref(), &so_far, Budget::QUICK).and_then(|program| {
            let start = program.source().cloned().map_or_else(|| change::start(entry), Ok)?;
            let budget = request_budget(&start.grid);
            program
                .run(start, budget)
                .map(|outcome| outcome.value)
                .map_err(|failure| failure.message)
        });
    Some(showing(script.steps[index].1, format!("after {}", so_far[index]), value))
}

fn on_cell(entry: &Entry, body: &Body, cell: Cell) -> Hover {
    let shape = body.shape();
    let mut lines = Vec::new();
    if body.grid.get(cell).is_none() {
        let candidates = UnitDigits::of(&body.grid).candidates(cell);
        lines.push(if candidates.is_empty() {
            "No digit fits here.".into()
        } else {
            format!("Candidates: {}", body.symbols.list(candidates, " "))
        });
        let placement = forced::at(&body.grid, cell).filter(|_| body.is_intact());
        lines.extend(placement.map(|placement| {
            format!(
                "Forced to be {}: {}.",
                body.symbols.write(placement.digit),
                reason(placement, shape)
            )
        }));
    } else if let Some(givens) = entry.givens() {
        lines.push(if givens.get(cell).is_some() { "A given." } else { "Your digit." }.into());
    }
    let heading = format!("{cell} · {}", shape.unit_of(UnitKind::Section, cell));
    Hover { span: body.span(cell), heading, lines, code: None }
}
