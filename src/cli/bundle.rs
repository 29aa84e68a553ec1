//! Joins the grids of a list into one document: a JSON array, tables, or an SVG sheet.

use super::converted::Part;
use super::error::{Error, Result};
use super::export::Export;
use crate::analysis::program::Value;
use crate::syntax::render::{Layout, render_puzzle};
use crate::syntax::{Symbols, svg};

pub struct Bundle {
    export: Option<Export>,
    count: usize,
    /// The first JSON grid, until it is known whether others follow.
    held: Option<String>,
    sheet: svg::Sheet,
}

impl Bundle {
    pub fn new(export: Option<Export>) -> Self {
        Self { export, count: 0, held: None, sheet: svg::Sheet::default() }
    }

    /// As much of the document as these parts settle. If it fails, none of them is added.
    pub fn add(&mut self, parts: Vec<Part>) -> Result<String> {
        if self.export == Some(Export::Text(Layout::Json)) && parts.iter().any(has_backslash) {
            return Err(Error::BackslashInJson);
        }
        let text = |part| match part {
            Part::Text(text) => self.add_text(text),
            Part::Listed { name, rules, value } => self.add_grid(name.as_deref(), &rules, &value),
        };
        Ok(parts.into_iter().map(text).collect())
    }

    /// Among listed grids, text is a grid that can't be read, and must not spoil the others.
    fn add_text(&mut self, text: String) -> String {
        match self.export {
            Some(Export::Text(Layout::Json)) => {
                self.count += 1;
                self.add_json(serde_json::Value::from(text.trim_end()).to_string())
            }
            Some(Export::Text(Layout::Csv | Layout::Markdown)) => {
                self.count += 1;
                format!("{}{text}", self.gap())
            }
            Some(Export::Svg) => String::new(),
            Some(Export::Text(_) | Export::Link(_)) | None => text,
        }
    }

    /// What stands above the latest table.
    fn gap(&self) -> &'static str {
        if self.count > 1 { "\n" } else { "" }
    }

    fn add_grid(&mut self, name: Option<&str>, rules: &str, value: &Value) -> String {
        self.count += 1;
        let Some(Export::Text(layout)) = self.export else {
            self.sheet.add(name, &value.puzzle, &value.symbols);
            return String::new();
        };
        let grid = render_puzzle(&value.puzzle, &value.symbols, layout);
        if layout == Layout::Json {
            return self.add_json(grid);
        }
        let gap = self.gap();
        match name {
            Some(name) if layout == Layout::Markdown => format!("{gap}[{name}]\n\n{rules}{grid}\n"),
            _ => format!("{gap}{rules}{grid}\n"),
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

/// JSON has to escape this symbol, and the reader knows no escapes.
fn has_backslash(part: &Part) -> bool {
    let Part::Listed { value, .. } = part else { return false };
    let Symbols::Declared(symbols) = &value.symbols else { return false };
    value.grid().clues().any(|(_, digit)| symbols.get(digit.index()) == Some(&'\\'))
}
