//! Joins the grids of a list into one document: a JSON array, tables, or an SVG sheet.

use super::converted::Part;
use super::export::Export;
use crate::analysis::program::Value;
use crate::syntax::render::{Layout, render};
use crate::syntax::svg;

pub struct List {
    export: Option<Export>,
    count: usize,
    /// The first JSON grid, until it is known whether others follow.
    held: Option<String>,
    sheet: svg::Sheet,
}

impl List {
    pub fn new(export: Option<Export>) -> Self {
        Self { export, count: 0, held: None, sheet: svg::Sheet::default() }
    }

    /// As much of the document as these parts settle.
    pub fn add(&mut self, parts: Vec<Part>) -> String {
        let text = |part| match part {
            Part::Text(text) => text,
            Part::Listed { name, value } => self.add_grid(name.as_deref(), &value),
        };
        parts.into_iter().map(text).collect()
    }

    fn add_grid(&mut self, name: Option<&str>, value: &Value) -> String {
        self.count += 1;
        let Some(Export::Text(layout)) = self.export else {
            self.sheet.add(name, &value.puzzle, &value.symbols);
            return String::new();
        };
        let grid = render(value.grid(), &value.symbols, layout);
        if layout == Layout::Json {
            return self.add_json(grid);
        }
        let gap = if self.count > 1 { "\n" } else { "" };
        match name {
            Some(name) if layout == Layout::Markdown => format!("{gap}[{name}]\n\n{grid}\n"),
            _ => format!("{gap}{grid}\n"),
        }
    }

    /// One grid stands alone, and several are an array.
    fn add_json(&mut self, grid: String) -> String {
        if self.count == 1 {
            self.held = Some(grid);
            return String::new();
        }
        let indented = |grid: &str| format!("  {}", grid.replace('\n', "\n  "));
        match self.held.take() {
            Some(first) => format!("[\n{},\n{}", indented(&first), indented(&grid)),
            None => format!(",\n{}", indented(&grid)),
        }
    }

    /// The rest of the document.
    pub fn end(self) -> String {
        match (self.export, self.held) {
            _ if self.count == 0 => String::new(),
            (Some(Export::Svg), _) => self.sheet.finish(),
            (Some(Export::Text(Layout::Json)), Some(only)) => only + "\n",
            (Some(Export::Text(Layout::Json)), None) => "\n]\n".into(),
            _ => String::new(),
        }
    }
}
