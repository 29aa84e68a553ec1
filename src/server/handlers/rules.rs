//! The requests with which a board adds and removes variant rules. docs/protocol.md describes them.

use super::editing;
use crate::analysis::Entry;
use crate::features::Refusal;
use crate::features::rules::{self, Draft};
use crate::server::error::Result;
use crate::server::state::State;
use crate::sudoku::Cell;
use crate::sudoku::rules::Blank;
use crate::syntax::render::rule_lines;
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{TextDocumentPositionParams, TextEdit};

/// A rule of a board's grid.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedRule {
    name: String,
    text: String,
    cells: Vec<usize>,
    is_own: bool,
}

#[derive(Deserialize)]
pub struct Pick {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    cells: Vec<usize>,
}

#[derive(Serialize)]
pub struct Offer {
    title: String,
    detail: String,
    blank: Option<&'static str>,
}

#[derive(Deserialize)]
pub struct AddRule {
    #[serde(flatten)]
    pick: Pick,
    version: i32,
    choice: usize,
    blank: Option<String>,
}

#[derive(Deserialize)]
pub struct RemoveRule {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    version: i32,
    rule: usize,
}

pub fn listed(entry: &Entry) -> Vec<ListedRule> {
    let Some(body) = entry.body() else { return Vec::new() };
    let (all, shape) = (body.puzzle.rules(), body.shape());
    let each = all.list().iter().enumerate().map(|(index, rule)| ListedRule {
        name: rule.name(),
        text: rule_lines(rule, shape, &body.symbols),
        cells: all.cells_of(index).into_iter().map(|cell| shape.index(cell)).collect(),
        is_own: entry.block.own_rules().list().contains(rule),
    });
    each.collect()
}

pub fn offers(state: &mut State, pick: &Pick) -> Result<Vec<Offer>> {
    let entry =
        state.cursor_at(&pick.at).and_then(|cursor| cursor.entry()).ok_or(Refusal::NoGrid)?;
    let drafts = drafts(&entry, &pick.cells)?;
    let offer = |draft: &Draft| {
        let has_siblings = drafts.iter().filter(|other| other.kind == draft.kind).count() > 1;
        let (title, summary) = (draft.kind.title, draft.kind.summary);
        Offer {
            title: match draft.arguments() {
                Some(arguments) if has_siblings => format!("{title} ({arguments})"),
                _ => title.into(),
            },
            detail: summary.into(),
            blank: draft.kind.blank.map(|blank| match blank {
                Blank::Sum => "sum",
                Blank::OptionalSum => "optionalSum",
                Blank::Digits => "digits",
            }),
        }
    };
    Ok(drafts.iter().map(offer).collect())
}

pub fn add(
    state: &mut State,
    AddRule { pick, version, choice, blank }: &AddRule,
) -> Result<Vec<TextEdit>> {
    editing::of_entry(state, &pick.at, *version, |entry| {
        let drafts = drafts(entry, &pick.cells)?;
        drafts
            .get(*choice)
            .ok_or(Refusal::NoSuchRule)?
            .written(entry, blank.as_deref().unwrap_or_default())
    })
}

pub fn remove(state: &mut State, params: &RemoveRule) -> Result<Vec<TextEdit>> {
    editing::of_entry(state, &params.at, params.version, |entry| rules::removal(entry, params.rule))
}

fn drafts(entry: &Entry, indexes: &[usize]) -> std::result::Result<Vec<Draft>, Refusal> {
    let body = entry.body().ok_or(Refusal::NoGrid)?;
    let shape = body.shape();
    // A line may come back to a cell, but not for ever.
    if indexes.len() > 2 * shape.cell_count()
        || indexes.iter().any(|&index| index >= shape.cell_count())
    {
        return Err(Refusal::NoSuchCell);
    }
    let cells: Vec<Cell> = indexes.iter().map(|&index| shape.cell(index)).collect();
    Ok(rules::drafts(body, &cells))
}
