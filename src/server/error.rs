//! Why a request fails, and the code and the sentence for each.

use crate::features::Refusal;
use thiserror::Error;
use tower_lsp::jsonrpc::{self, ErrorCode};

/// LSP's code for an error whose message an editor shows to its user.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

pub type Result<T, Error = RequestError> = std::result::Result<T, Error>;

#[derive(Debug, Error)]
pub enum RequestError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the document is not open")]
    NotOpen,
    #[error("this is another revision of the file, which can't be changed")]
    Revision,
    #[error("this editor doesn't let a server change its text (`workspace.applyEdit`)")]
    CannotEdit,
    #[error("the text has changed since; ask again")]
    Outdated,
    #[error("this is no action of sudoku-ls")]
    ForeignAction,
    #[error("the argument must be {{uri, position, steps}}: {0}")]
    BadArgument(serde_json::Error),
    #[error("the commands are {}", .0.join(", "))]
    UnknownCommand(Vec<&'static str>),
    /// The panic is in the log.
    #[error("Internal error")]
    Panicked,
}

impl From<RequestError> for jsonrpc::Error {
    fn from(error: RequestError) -> Self {
        let code = match error {
            RequestError::Refused(_)
            | RequestError::NotOpen
            | RequestError::Revision
            | RequestError::CannotEdit => REQUEST_FAILED,
            RequestError::Outdated => ErrorCode::ContentModified,
            RequestError::ForeignAction
            | RequestError::BadArgument(_)
            | RequestError::UnknownCommand(_) => ErrorCode::InvalidParams,
            RequestError::Panicked => ErrorCode::InternalError,
        };
        Self { code, message: error.to_string().into(), data: None }
    }
}

/// Why the text of an open document is not analysed.
#[derive(Clone, Copy, Debug, Error)]
pub enum Unanalysed {
    #[error(
        "this document is larger than the limit of 64 MiB; `sudoku-ls check` reads files of any size"
    )]
    TooLarge,
    #[error("this document could not be read, through an internal error")]
    Panicked,
}
