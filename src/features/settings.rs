//! Settings, which are the same in every editor and in `sudoku.toml`.

use crate::analysis::files;
use crate::syntax::render::Layout;
use crate::syntax::{Code, Severity, printable, quoted};
use serde_json::Value;
use std::path::{Path, PathBuf};

pub const FILE_NAME: &str = "sudoku.toml";
/// The settings that have one value, as against the table `severity`.
pub const PLAIN_KEYS: [&str; 4] = ["lenses", "hints", "overtype", "layout"];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    severities: [Severity; Code::ALL.len()],
    pub lenses: bool,
    pub hints: bool,
    /// Whether a key in a grid writes over its cell.
    pub overtype: bool,
    /// For new grids; `None` leaves the choice to the grids around them.
    pub layout: Option<Layout>,
}

impl Default for Settings {
    fn default() -> Self {
        let severities = std::array::from_fn(|index| Code::ALL[index].default_severity());
        Self { severities, lenses: true, hints: true, overtype: true, layout: None }
    }
}

fn one_of<T: Copy>(value: &Value, all: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    let found = all
        .iter()
        .copied()
        .find(|&item| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(name(item))));
    found.ok_or_else(|| {
        format!(
            "must be one of {}",
            all.iter().map(|&item| name(item)).collect::<Vec<_>>().join(", ")
        )
    })
}

impl Settings {
    pub fn severity(&self, code: Code) -> Severity {
        self.severities[code as usize]
    }

    pub fn turn_off(&mut self, code: Code) {
        self.severities[code as usize] = Severity::Off;
    }

    /// Takes each value that is set and right, and says what is wrong with the others.
    /// Keys may be nested or dotted, and may start with `sudoku`.
    pub fn merge(&mut self, values: &Value, allows_unknown: bool) -> Vec<String> {
        let mut complaints = Vec::new();
        let mut left = vec![(String::new(), values)];
        while let Some((key, value)) = left.pop() {
            let key = key.strip_prefix("sudoku").unwrap_or(&key).trim_start_matches('.');
            match value {
                Value::Null => {}
                // Lua has no empty map, only an empty list.
                Value::Array(items) if items.is_empty() => {}
                Value::Object(inner) if !PLAIN_KEYS.contains(&key) => {
                    left.extend(inner.iter().map(|(name, value)| {
                        (format!("{key}.{name}").trim_start_matches('.').to_owned(), value)
                    }));
                }
                _ => complaints.extend(self.set(key, value, allows_unknown).err().map(|fault| {
                    format!(
                        "the setting {} {fault}",
                        quoted(if key.is_empty() { "sudoku" } else { key })
                    )
                })),
            }
        }
        complaints
    }

    fn set(&mut self, key: &str, value: &Value, allows_unknown: bool) -> Result<(), String> {
        let switch = || value.as_bool().ok_or("must be true or false");
        match (key, key.strip_prefix("severity.")) {
            ("lenses", _) => self.lenses = switch()?,
            ("hints", _) => self.hints = switch()?,
            ("overtype", _) => self.overtype = switch()?,
            ("layout", _) => self.layout = Some(one_of(value, &Layout::ALL, Layout::name)?),
            ("" | "severity", _) => return Err("must be a table of settings".into()),
            (_, Some(name)) => {
                let code = Code::ALL
                    .iter()
                    .find(|code| code.name() == name)
                    .ok_or("names no diagnostic")?;
                self.severities[*code as usize] = one_of(value, &Severity::ALL, Severity::name)?;
            }
            _ if allows_unknown => {}
            _ => {
                return Err(
                    "is unknown; the settings are severity.CODE, lenses, hints, overtype and layout".into()
                );
            }
        }
        Ok(())
    }

    /// Where a `sudoku.toml` for a folder may be, nearest first.
    pub fn candidates(folder: &Path) -> Vec<PathBuf> {
        files::identity(folder).ancestors().map(|folder| folder.join(FILE_NAME)).collect()
    }

    /// The settings of the nearest `sudoku.toml` in or above a folder, and what is wrong in it.
    pub fn for_folder(folder: &Path) -> (Self, Vec<String>) {
        let mut settings = Self::default();
        let Some(path) = Self::candidates(folder).into_iter().find(|path| path.is_file()) else {
            return (settings, Vec::new());
        };
        let parse = |text: String| {
            toml::from_str::<Value>(&text).map_err(|error| {
                let line = error.span().map_or(1, |span| {
                    text[..text.floor_char_boundary(span.start)].matches('\n').count() + 1
                });
                format!("line {line}: {}", error.message())
            })
        };
        let complaints = files::read(&path)
            .and_then(parse)
            .map_or_else(|fault| vec![fault], |values| settings.merge(&values, false));
        (
            settings,
            complaints
                .iter()
                .map(|fault| printable(&format!("{}: {fault}", path.display())).into())
                .collect(),
        )
    }
}
