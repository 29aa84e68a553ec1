//! What a cell, a name, a reference, a step, a rule or a link is, in a few lines.

use super::{Refusal, change, lens, phrases, rules};
use crate::analysis::maps::FundamentalMap;
use crate::analysis::program::{Value, prompt_budget};
use crate::analysis::{DocumentId, Entry, Workspace};
use crate::sudoku::setting::{Census, Count};
use crate::sudoku::{Budget, Cell, Shape};
use crate::syntax::render::{Layout, render_puzzle};
use crate::syntax::{Body, Referent, Span, Step, counted, printable};

/// What Markdown would take for markup in a user's text.
const MARKUP: &str = "\\`*_[]<>&#|~!$";

/// The most that hover lists for a cell.
const MOST_RULES: usize = 12;

pub struct Hover {
    pub span: Span,
    heading: String,
    lines: Vec<String>,
    /// A grid or steps, to be shown as they are.
    code: Option<String>,
}

impl Hover {
    pub fn plain(&self) -> String {
        let mut lines = vec![self.heading.clone()];
        lines.extend(self.lines.iter().chain(&self.code).cloned());
        lines.join("\n")
    }

    pub fn markdown(&self) -> String {
        let mut paragraphs = vec![format!("**{}**", escaped(&self.heading))];
        paragraphs.extend(self.lines.iter().map(|line| escaped(line)));
        paragraphs.extend(self.code.iter().map(|code| format!("```sudoku\n{code}\n```")));
        paragraphs.join("\n\n")
    }

    /// Shows a grid, or why there is none.
    fn of_value(span: Span, heading: String, value: Result<Value, Refusal>) -> Self {
        match value {
            Ok(value) => {
                let grid =
                    render_puzzle(&value.puzzle, &value.symbols, Layout::usual_for(&value.puzzle));
                let rule_count = Some(value.puzzle.rules().list().len()).filter(|&count| count > 0);
                let lines = Vec::from_iter(
                    rule_count.map(|count| format!("With {}.", counted(count, "rule"))),
                );
                Self { span, heading, lines, code: Some(grid) }
            }
            Err(refusal) => Self { span, heading, lines: vec![refusal.to_string()], code: None },
        }
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        if MARKUP.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub fn hover(workspace: &Workspace, id: DocumentId, offset: usize) -> Option<Hover> {
    let entry = workspace.entry_at(id, offset)?;
    let offset = offset - entry.start;
    let hover = on_name(&entry, offset)
        .or_else(|| on_reference(workspace, &entry, offset))
        .or_else(|| on_step(workspace, &entry, offset))
        .or_else(|| on_rule(&entry, offset))
        .or_else(|| on_link(&entry, offset))
        .or_else(|| on_cell(&entry, offset))?;
    Some(Hover { span: entry.in_document(hover.span), ..hover })
}

fn on_name(entry: &Entry, offset: usize) -> Option<Hover> {
    let name = entry.block.head().name.as_ref()?;
    // The brackets count too.
    if name.span.distance(offset) > 1 || !name.span.whole_lines(&entry.block.text).touches(offset) {
        return None;
    }
    let (line, code) = match entry.block.head().map.as_ref().map(FundamentalMap::of) {
        Some(Ok(map)) => (format!("{} · a fundamental cell map", map.shape), Some(map.spell())),
        Some(Err(_)) => ("a cell map that is not fundamental".into(), None),
        // The summary names every other shape itself.
        None if entry.body()?.shape() == Shape::CLASSIC => {
            (format!("{} · {}", Shape::CLASSIC, lens::summary(entry)), None)
        }
        None => (lens::summary(entry), None),
    };
    Some(Hover { span: name.span, heading: name.text.to_string(), lines: vec![line], code })
}

fn on_reference(workspace: &Workspace, entry: &Entry, offset: usize) -> Option<Hover> {
    let mut references = entry.block.references();
    let (reference, _) = references.find(|&(reference, referent)| {
        referent == Referent::Grid && reference.span.touches(offset)
    })?;
    let value = workspace.value(&workspace.origin(entry.place.document), reference, Budget::QUICK);
    Some(Hover::of_value(reference.span, reference.to_string(), value.map_err(Refusal::from)))
}

/// Shows the grid after the steps up to the one at the offset.
fn on_step(workspace: &Workspace, entry: &Entry, offset: usize) -> Option<Hover> {
    for script in entry.block.scripts() {
        if let Some(index) = script.steps.iter().position(|(_, span)| span.touches(offset)) {
            let (step, span) = &script.steps[index];
            let so_far: Vec<Step> = script.plain_steps().take(index + 1).cloned().collect();
            return Some(Hover::of_value(
                *span,
                format!("after {step}"),
                value_after(workspace, entry, &so_far),
            ));
        }
    }
    None
}

fn value_after(workspace: &Workspace, entry: &Entry, steps: &[Step]) -> Result<Value, Refusal> {
    let program =
        workspace.program(&workspace.origin(entry.place.document), steps, Budget::QUICK)?;
    let start = change::source_or_start(entry, &program)?;
    let budget = prompt_budget(&start.puzzle);
    Ok(program.run(start, budget)?.value)
}

fn on_rule(entry: &Entry, offset: usize) -> Option<Hover> {
    if !entry.is_first() {
        return None;
    }
    let (body, pointed) = (entry.body()?, rules::pointed_at(&entry.block, offset)?);
    let rule = &body.puzzle.rules().list()[pointed.index];
    let mut lines = vec![phrases::capitalized(&rule.demand()) + "."];
    lines.extend(rules::combinations_line(body, pointed.index));
    Some(Hover {
        span: pointed.span,
        heading: phrases::capitalized(&rule.name()),
        lines,
        code: None,
    })
}

/// A line for each variant rule that bears on a cell, and one for a cage's combinations.
fn about_rules(body: &Body, cell: Cell) -> Vec<String> {
    let all = body.puzzle.rules();
    let bearing: Vec<usize> =
        (0..all.list().len()).filter(|&index| all.cells_of(index).contains(&cell)).collect();
    let mut lines = Vec::new();
    for &index in bearing.iter().take(MOST_RULES) {
        lines.push(phrases::capitalized(&phrases::rule(&all.list()[index])) + ".");
        lines.extend(rules::combinations_line(body, index));
    }
    if bearing.len() > MOST_RULES {
        lines.push(format!("And {}.", counted(bearing.len() - MOST_RULES, "more rule")));
    }
    lines
}

fn on_cell(entry: &Entry, offset: usize) -> Option<Hover> {
    let body = entry.body()?;
    let cell = body.cell_at(offset)?;
    let mut lines = match (body.grid().get(cell), entry.givens()) {
        (None, _) => match entry.setters_census() {
            Some(census) => about_true_candidates(body, cell, &census),
            None => about_empty_cell(body, cell),
        },
        (Some(_), Some(_)) if entry.given(cell).is_some() => vec!["A given.".into()],
        (Some(_), Some(_)) => vec!["Your digit.".into()],
        (Some(_), None) => Vec::new(),
    };
    lines.extend(about_rules(body, cell));
    let heading = format!("{cell} · {}", body.puzzle.scene().section_of(cell));
    Some(Hover { span: body.span(cell), heading, lines, code: None })
}

fn about_empty_cell(body: &Body, cell: Cell) -> Vec<String> {
    let candidates = body.puzzle.candidates().at(cell);
    if candidates.is_empty() {
        let what = if body.puzzle.is_marked() { "None of these marks" } else { "No digit" };
        return vec![format!("{what} fits here.")];
    }
    let mut lines = vec![format!("Candidates: {}", body.symbols.list(candidates, " "))];
    lines.extend(about_notes(body, cell));
    lines.extend(about_force(body, cell));
    lines
}

fn about_true_candidates(body: &Body, cell: Cell, census: &Census) -> Vec<String> {
    let candidates = census.candidates_at(cell);
    let mut lines = vec![format!("Candidates: {}", body.symbols.list(candidates, " "))];
    let what_it_leaves = |digit| {
        let symbol = body.symbols.write(digit);
        match census.left_by(cell, digit) {
            _ if census.fixed_at(cell).is_some() => format!("Every solution has {symbol} here."),
            Count::ONE => format!("★ {symbol} leaves one solution, and so finishes the puzzle."),
            Count::AtLeast(0) => format!("{symbol} may leave none: that search is unfinished."),
            left => format!("{symbol} leaves {}.", phrases::solutions(left)),
        }
    };
    let mut counts = candidates.iter().map(|digit| census.left_by(cell, digit));
    match counts.next() {
        Some(first @ Count::Over(_)) if candidates.len() > 1 && counts.all(|own| own == first) => {
            lines.push(format!("Each leaves {}.", phrases::solutions(first)));
        }
        _ => lines.extend(candidates.iter().map(what_it_leaves)),
    }
    lines.extend(about_notes(body, cell));
    lines.extend(about_force(body, cell));
    lines
}

fn about_notes(body: &Body, cell: Cell) -> Option<String> {
    let marks = body.puzzle.marks().at(cell);
    (!marks.is_empty() && !body.puzzle.is_marked()).then(|| {
        let notes = body.symbols.list(marks, " ");
        format!("Your notes: {notes}. Marks count once every empty cell has some.")
    })
}

fn about_force(body: &Body, cell: Cell) -> Option<String> {
    if !body.is_intact() {
        return None;
    }
    let placement = body.puzzle.forced_at(cell)?;
    let (symbol, reason) =
        (body.symbols.write(placement.digit), phrases::reason(placement, &body.puzzle));
    Some(format!("Forced to be {symbol}: {reason}."))
}

/// Whose puzzle a link holds, and what it looks like.
fn on_link(entry: &Entry, offset: usize) -> Option<Hover> {
    let body = entry.body()?;
    let link = body.web_link().filter(|link| link.span.touches(offset))?;
    let author = link.credit.author.iter().map(|author| format!("By {author}."));
    let lines = author.chain([lens::summary(entry)]).chain(link.credit.prose.clone()).collect();
    let grid = render_puzzle(&body.puzzle, &body.symbols, Layout::usual_for(&body.puzzle));
    Some(Hover { span: link.span, heading: entry.title(), lines, code: Some(grid) })
}
