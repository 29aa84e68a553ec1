//! The requests behind the editors' boards. docs/protocol.md describes them.

use super::rules::{self, ListedRule};
use super::{editing, steps};
use crate::analysis::Entry;
use crate::features::hint::Hint;
use crate::features::picture::Picture;
use crate::features::rules::pointed_at;
use crate::features::{Refusal, actions, board, player, write};
use crate::server::error::Result;
use crate::server::handle::{Handle, aside};
use crate::server::state::State;
use crate::server::text::Text;
use crate::server::view::Cursor;
use crate::syntax::Span;
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Range, TextDocumentPositionParams, TextEdit};

/// What a board plays in place of steps.
const EXPLAIN: &str = "explain";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    version: i32,
    title: String,
    symbols: Vec<String>,
    cursor: Option<usize>,
    ranges: Vec<Range>,
    picture: Picture,
    can_start: bool,
    is_solved: bool,
    rules: Vec<ListedRule>,
    rule_at_cursor: Option<usize>,
}

#[derive(Deserialize)]
pub struct SetCell {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    version: i32,
    cell: usize,
    symbol: String,
}

#[derive(Deserialize)]
pub struct Play {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    steps: Option<String>,
}

/// All that a board is drawn from.
struct Subject {
    entry: Entry,
    offset: usize,
    text: Text,
    version: i32,
    hint: Option<Hint>,
}

impl Subject {
    fn at(cursor: Cursor) -> Option<Self> {
        let Cursor { open, offset, .. } = cursor;
        Some(Self {
            entry: cursor.entry()?,
            offset,
            text: open.text.clone(),
            version: open.version,
            hint: open.hint().cloned(),
        })
    }

    fn board(&self) -> Option<Board> {
        let (entry, body) = (&self.entry, self.entry.body()?);
        let shape = body.shape();
        let place =
            |cell| body.web_link().map_or(body.span(cell), |link| Span::at(link.span.start()));
        Some(Board {
            version: self.version,
            title: entry.title(),
            symbols: shape.digits().map(|digit| body.symbols.write(digit)).collect(),
            cursor: body.cell_at(self.offset - entry.start).map(|cell| shape.index(cell)),
            ranges: shape
                .cells()
                .map(|cell| self.text.range(entry.in_document(place(cell))))
                .collect(),
            picture: board::picture(entry, self.hint.as_ref())?,
            can_start: actions::puzzle_to_solve(entry).is_ok(),
            is_solved: entry.is_solved(),
            rules: rules::listed(entry),
            rule_at_cursor: if entry.is_first() {
                pointed_at(&entry.block, self.offset - entry.start).map(|pointed| pointed.index)
            } else {
                None
            },
        })
    }
}

pub async fn board(server: &Handle, at: TextDocumentPositionParams) -> Result<Option<Board>> {
    let found = server.ask(move |state| {
        Subject::at(state.cursor_at(&at)?).inspect(|subject| state.want_details(&subject.entry))
    });
    match found.await? {
        Some(subject) => aside(move |_| subject.board()).await,
        None => Ok(None),
    }
}

pub fn set_cell(state: &mut State, params: &SetCell) -> Result<Vec<TextEdit>> {
    editing::of_entry(state, &params.at, params.version, |entry| {
        write::symbol(entry, params.cell, &params.symbol)
    })
}

pub async fn play(server: &Handle, Play { at, steps }: Play) -> Result<Vec<Picture>> {
    let found = server.ask(move |state| {
        let entry = state.cursor_at(&at)?.entry()?;
        // The pictures hide a hint, whose next stage must not write what the user never saw.
        state.set_hint(entry.place.document, None);
        Some((entry, state.snapshot()))
    });
    let (entry, snapshot) = found.await?.ok_or(Refusal::NoGrid)?;
    let steps = match steps {
        Some(steps) if !steps.trim().is_empty() => steps,
        _ => player::own_steps(&entry)?,
    };
    if steps.trim().eq_ignore_ascii_case(EXPLAIN) {
        drop(snapshot);
        return Ok(aside(move |budget| player::explain(&entry, budget)).await??);
    }
    let played = aside(move |budget| {
        let program = steps::program(snapshot, entry.place.document, &steps, budget)?;
        player::play(&entry, &program, budget)
    });
    Ok(played.await??)
}
