//! What becomes of a file's blocks: edited in their own layout, or converted to another.

use super::input::Placed;
use crate::analysis::program::Value;
use crate::sudoku::Grid;
use crate::syntax::render::{self, Layout};
use crate::syntax::{Block, Span, apply_edits, lines, svg};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::hash::{DefaultHasher, Hash, Hasher};

/// What `--to` names.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Text(Layout),
    Svg,
}

impl Target {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let named = |name: String| {
            Layout::ALL
                .into_iter()
                .find(|layout| name.eq_ignore_ascii_case(layout.name()))
                .map_or(Self::Svg, Self::Text)
        };
        PossibleValuesParser::new(Layout::ALL.map(Layout::name).into_iter().chain(["svg"]))
            .map(named)
    }

    /// The layout, if it is one in which names, comments and steps can stay around the grids.
    pub fn in_place(self) -> Option<Layout> {
        match self {
            Self::Text(
                layout @ (Layout::Compact | Layout::Spaced | Layout::Framed | Layout::Unicode),
            ) => Some(layout),
            _ => None,
        }
    }
}

pub enum Part {
    Text(String),
    /// A grid of a list that holds nothing else.
    Listed(Option<Box<str>>, Value),
}

/// What becomes of a batch.
#[derive(Default)]
pub struct Converted {
    pub parts: Vec<Part>,
    /// What goes to standard output even when the file is rewritten.
    pub printed: String,
    pub notes: Vec<String>,
    pub errors: Vec<String>,
    pub has_changes: bool,
    /// The first thing that the result lacks.
    pub loss: Option<String>,
    /// Of each grid of the result, to see that it reads back.
    pub hashes: Vec<u64>,
}

pub fn hash(grid: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    grid.hash(&mut hasher);
    hasher.finish()
}

impl Converted {
    pub fn text(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ => self.parts.push(Part::Text(text.into())),
        }
    }

    /// Adds the block in its own layout, as `text`.
    pub fn edited(&mut self, block: &Block, text: &str) {
        self.has_changes |= *block.text != *text;
        self.text(text);
    }

    pub fn listed(&mut self, name: Option<&str>, value: Value, target: Target) {
        match target {
            Target::Text(Layout::Line) => {
                self.text(&(render::render(&value.grid, &value.symbols, Layout::Line) + "\n"))
            }
            _ => self.parts.push(Part::Listed(name.map(Into::into), value)),
        }
    }

    /// Adds the block with these grids, one for each of its own, in another layout.
    /// `None` stands for one that is passed through.
    pub fn converted(&mut self, placed: &Placed, values: Vec<Option<Value>>, target: Target) {
        let block = &placed.block;
        self.hashes.extend(values.iter().flatten().map(|value| hash(&value.grid)));
        let lose =
            |what: &str, span: Span| format!("{what} on line {}", placed.position(span.start()).0);
        let marked =
            block.grids.iter().find(|grid| grid.body.as_ref().is_some_and(|body| body.has_marks()));
        self.loss = self.loss.take().or(marked.map(|grid| lose("the pencil marks", grid.span)));
        if let Some(layout) = target.in_place() {
            let line_end = placed.line_end;
            let grids: Option<Vec<_>> = values
                .iter()
                .map(|value| value.as_ref().map(|value| (&value.grid, &value.symbols)))
                .collect();
            let mut edit = grids.and_then(|grids| render::replace(block, &grids, layout, line_end));
            if let Some(edit) =
                edit.as_mut().filter(|edit| edit.span.start() == 0 && placed.lines_before > 0)
            {
                edit.text.insert_str(0, line_end);
            }
            return self.edited(block, &apply_edits(&block.text, edit.as_slice()));
        }
        let keeps_name = target == Target::Text(Layout::Markdown);
        self.loss = self
            .loss
            .take()
            .or_else(|| text_besides_grids(block, keeps_name).map(|span| lose("the text", span)));
        for (index, (written, value)) in block.grids.iter().zip(values).enumerate() {
            match value {
                Some(value) => self.listed(block.name().filter(|_| index == 0), value, target),
                None if target == Target::Svg => {}
                None => self.text(&(written.span.of(&block.text).to_owned() + "\n")),
            }
        }
    }
}

/// The first text of a block that a bare list of its grids would lack.
fn text_besides_grids(block: &Block, keeps_name: bool) -> Option<Span> {
    let grids = block
        .grids
        .iter()
        .map(|grid| grid.span)
        .reduce(Span::cover)
        .map(|span| span.whole_lines(&block.text));
    let name =
        block.head().name.as_ref().filter(|_| keeps_name && grids.is_some()).map(|name| name.span);
    let is_kept = |line: Span| {
        grids.is_some_and(|grids| grids.touches(line.start()))
            || name.is_some_and(|name| line.touches(name.start()) && line.len() == name.len() + 2)
    };
    let has_words = |line: Span| {
        line.of(&block.text).contains(|c: char| !c.is_whitespace() && !"[],".contains(c))
    };
    let outside =
        lines(&block.text).map(|(line, _)| line).find(|&line| has_words(line) && !is_kept(line));
    outside.or(grids.filter(|&grids| !render::remarks(block, grids).is_empty()))
}

/// Joins the grids of a list into one document.
#[derive(Default)]
pub struct List {
    count: usize,
    /// The first JSON grid, until it is known whether others follow.
    held: Option<String>,
    sheet: svg::Sheet,
}

impl List {
    pub fn text(&mut self, part: Part, target: Option<Target>) -> String {
        let (name, value) = match part {
            Part::Text(text) => return text,
            Part::Listed(name, value) => (name, value),
        };
        self.count += 1;
        let Some(Target::Text(layout)) = target else {
            self.sheet.add(name.as_deref(), &value.grid, &value.symbols);
            return String::new();
        };
        let grid = render::render(&value.grid, &value.symbols, layout);
        let indented = |grid: &str| format!("  {}", grid.replace('\n', "\n  "));
        match (layout, self.count) {
            (Layout::Json, 1) => {
                self.held = Some(grid);
                String::new()
            }
            (Layout::Json, _) => format!(
                "{},\n{}",
                self.held
                    .take()
                    .map(|first| format!("[\n{}", indented(&first)))
                    .unwrap_or_default(),
                indented(&grid)
            ),
            _ => {
                let name =
                    name.filter(|_| layout == Layout::Markdown).map(|name| format!("[{name}]\n\n"));
                format!(
                    "{}{}{grid}\n",
                    if self.count > 1 { "\n" } else { "" },
                    name.unwrap_or_default()
                )
            }
        }
    }

    pub fn end(self, target: Option<Target>) -> String {
        match (target, self.held) {
            _ if self.count == 0 => String::new(),
            (Some(Target::Svg), _) => self.sheet.finish(),
            (Some(Target::Text(Layout::Json)), held) => held.unwrap_or_else(|| "\n]".into()) + "\n",
            _ => String::new(),
        }
    }
}
