//! Hands a link to the editor, to open or to copy. The server itself opens no connection.

use crate::analysis::Entry;
use crate::features::{Refusal, change};
use crate::server::error::Result;
use crate::server::handle::{Handle, aside};
use crate::syntax::web_link::{self, Site};
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::notification::Notification;
use tower_lsp::lsp_types::request::ShowDocument;
use tower_lsp::lsp_types::{ShowDocumentParams, Url};

/// Asks the editor to put a text on the clipboard, for which LSP has no message.
enum Copy {}

#[derive(Serialize, Deserialize)]
struct CopyParams {
    text: String,
    /// What to tell the user once that is done.
    message: String,
}

impl Notification for Copy {
    type Params = CopyParams;
    const METHOD: &'static str = "sudoku/copy";
}

async fn link_to(entry: Entry) -> Result<String> {
    let written = aside(move |budget| -> Result<_, Refusal> {
        let credit = entry.block.credit(entry.place.grid);
        Ok(web_link::write(&change::start(&entry)?.puzzle, &credit, Site::SudokuPad, budget)?)
    });
    Ok(written.await??)
}

pub async fn open(server: &Handle, entry: Entry) -> Result<()> {
    let link = link_to(entry).await?;
    if server.ask(|state| state.abilities.shows_documents).await?
        && let Ok(uri) = Url::parse(&link)
    {
        let params =
            ShowDocumentParams { uri, external: Some(true), take_focus: None, selection: None };
        let answer = server.client.request::<ShowDocument>(params).await;
        if answer.is_ok_and(|answer| answer["success"] == true) {
            return Ok(());
        }
    }
    hand_over(server, link, "The link wasn't opened, so it is copied.".into()).await
}

pub async fn copy(server: &Handle, entry: Entry) -> Result<()> {
    let message = format!("Copied a link to {}.", entry.label());
    hand_over(server, link_to(entry).await?, message).await
}

/// An editor that can't copy the link shows it.
async fn hand_over(server: &Handle, link: String, message: String) -> Result<()> {
    if server.ask(|state| state.abilities.copies).await? {
        server.client.notify::<Copy>(CopyParams { text: link, message });
    } else {
        server.client.inform(link);
    }
    Ok(())
}
