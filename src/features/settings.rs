//! Settings, which are the same in every editor and in `sudoku.toml`.

use crate::analysis::{FileError, FileSystem};
use crate::syntax::render::Layout;
use crate::syntax::{Code, Severity, printable, quoted};
use serde_json::Value;
use std::path::{Path, PathBuf};
use thiserror::Error;

pub const FILE_NAME: &str = "sudoku.toml";
/// The name of the section in an editor's settings.
pub const SECTION: &str = "sudoku";
/// The table that has a key for each diagnostic code.
const SEVERITY: &str = "severity";
/// The settings that have one value.
const PLAIN_KEYS: [&str; 4] = ["lenses", "hints", "overtype", "layout"];
/// The tables in an editor's section that only its extension reads.
const EXTENSION_TABLES: [&str; 3] = ["server", "board", "trace"];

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

/// What is wrong with some settings. The others still count.
#[derive(Clone, Debug, Error)]
pub enum Complaint {
    #[error("the setting {} {fault}", quoted(if key.is_empty() { SECTION } else { key }))]
    Setting { key: String, fault: SettingFault },
    #[error("line {line}: {}", printable(message))]
    Syntax { line: usize, message: String },
    #[error(transparent)]
    Unreadable(FileError),
    #[error("{}: {complaint}", printable(&path.to_string_lossy()))]
    InFile { path: PathBuf, complaint: Box<Complaint> },
}

/// Each sentence goes on from the setting's name.
#[derive(Clone, Debug, Error)]
pub enum SettingFault {
    #[error("must be true or false")]
    NotASwitch,
    #[error("must be one of {}", .0.join(", "))]
    NotOneOf(Vec<&'static str>),
    #[error("must be a table of settings")]
    NotATable,
    #[error("names no diagnostic")]
    NoSuchCode,
    #[error("is unknown; the settings are severity.CODE, lenses, hints, overtype and layout")]
    Unknown,
}

impl Default for Settings {
    fn default() -> Self {
        let severities = std::array::from_fn(|index| Code::ALL[index].default_severity());
        Self { severities, lenses: true, hints: true, overtype: true, layout: None }
    }
}

impl Settings {
    pub fn severity(&self, code: Code) -> Severity {
        self.severities[code as usize]
    }

    pub fn is_on(&self, code: Code) -> bool {
        self.severity(code) != Severity::Off
    }

    pub fn set_severity(&mut self, code: Code, severity: Severity) {
        self.severities[code as usize] = severity;
    }

    /// Whether a key, or the first part of a dotted one, is one of ours.
    pub fn knows(key: &str) -> bool {
        let first = first_part(key);
        first == SEVERITY || PLAIN_KEYS.contains(&first)
    }

    /// Where a `sudoku.toml` for a folder may be, nearest first.
    pub fn candidates(files: &dyn FileSystem, folder: &Path) -> Vec<PathBuf> {
        files.identity(folder).ancestors().map(|folder| folder.join(FILE_NAME)).collect()
    }

    /// The settings of the nearest `sudoku.toml` in or above a folder, and what is wrong in it.
    pub fn for_folder(files: &dyn FileSystem, folder: &Path) -> (Self, Vec<Complaint>) {
        let mut settings = Self::default();
        let Some(path) =
            Self::candidates(files, folder).into_iter().find(|path| files.is_file(path))
        else {
            return (settings, Vec::new());
        };
        let complaints = match read_toml(files, &path) {
            Ok(values) => settings.merge(&values, &[]),
            Err(complaint) => vec![complaint],
        };
        let in_file =
            |complaint| Complaint::InFile { path: path.clone(), complaint: Box::new(complaint) };
        (settings, complaints.into_iter().map(in_file).collect())
    }

    /// Lets an editor's settings override these.
    pub fn merge_from_editor(&mut self, values: &Value) -> Vec<Complaint> {
        self.merge(values, &EXTENSION_TABLES)
    }

    /// Takes each value that is set and right, and says what is wrong with the others.
    fn merge(&mut self, values: &Value, ignored_tables: &[&str]) -> Vec<Complaint> {
        let mut complaints = Vec::new();
        for (key, value) in flattened(String::new(), values) {
            if !ignored_tables.contains(&first_part(&key))
                && let Err(fault) = self.set(&key, value)
            {
                complaints.push(Complaint::Setting { key, fault });
            }
        }
        complaints
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), SettingFault> {
        let switch = || value.as_bool().ok_or(SettingFault::NotASwitch);
        match key {
            "lenses" => self.lenses = switch()?,
            "hints" => self.hints = switch()?,
            "overtype" => self.overtype = switch()?,
            "layout" => self.layout = Some(one_of(value, &Layout::ALL, Layout::name)?),
            "" | SEVERITY => return Err(SettingFault::NotATable),
            _ => {
                let name = within(SEVERITY, key).ok_or(SettingFault::Unknown)?;
                let code = Code::named(name).ok_or(SettingFault::NoSuchCode)?;
                self.set_severity(code, one_of(value, &Severity::ALL, Severity::name)?);
            }
        }
        Ok(())
    }
}

/// Whether a key is the editor's section for sudoku, or a dotted one in that.
pub fn is_in_section(key: &str) -> bool {
    first_part(key) == SECTION
}

fn first_part(key: &str) -> &str {
    key.split_once('.').map_or(key, |(first, _)| first)
}

/// The rest of a dotted key that starts with this table.
fn within<'a>(table: &str, key: &'a str) -> Option<&'a str> {
    key.strip_prefix(table)?.strip_prefix('.')
}

/// Each value that is set, under its dotted key. Keys may be nested or dotted, and may start
/// with the name of the section.
fn flattened(key: String, value: &Value) -> Vec<(String, &Value)> {
    let key = if key == SECTION {
        String::new()
    } else {
        within(SECTION, &key).unwrap_or(&key).to_owned()
    };
    match value {
        Value::Null => Vec::new(),
        // Lua has no empty map, only an empty list.
        Value::Array(items) if items.is_empty() => Vec::new(),
        Value::Object(table) if !PLAIN_KEYS.contains(&key.as_str()) => {
            let inner_key =
                |name: &String| if key.is_empty() { name.clone() } else { format!("{key}.{name}") };
            // Backwards, so that of two spellings of one key the first counts.
            table.iter().rev().flat_map(|(name, value)| flattened(inner_key(name), value)).collect()
        }
        _ => vec![(key, value)],
    }
}

fn one_of<T: Copy>(
    value: &Value,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, SettingFault> {
    let is_meant =
        |item: &T| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(name(*item)));
    let found = all.iter().copied().find(is_meant);
    found.ok_or_else(|| SettingFault::NotOneOf(all.iter().copied().map(name).collect()))
}

fn read_toml(files: &dyn FileSystem, path: &Path) -> Result<Value, Complaint> {
    let text = files.read(path).map_err(Complaint::Unreadable)?;
    toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| text.floor_char_boundary(span.start));
        Complaint::Syntax {
            line: text[..offset].matches('\n').count() + 1,
            message: error.message().into(),
        }
    })
}
