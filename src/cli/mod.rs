//! The command line, a file a command. Files stream through in batches, on all cores.

// The commands.
mod apply;
mod check;
mod compare;
mod decompose;
mod explain;
mod fmt;
mod generate;
mod list;
mod manual;
mod print;
mod solutions;
mod solve;

// What they share.
mod batches;
mod bundle;
mod collection;
mod converted;
mod criteria;
mod entry;
mod error;
mod excerpt;
mod export;
mod folders;
mod heirs;
mod input;
mod names;
mod output;
mod pass;
mod pipeline;
mod placed;
mod progress;
mod replay;
mod restating;
mod stamp;
mod temporary;

use clap::{CommandFactory, Parser, Subcommand};
use error::{Error, Result, Status};
use std::io;
use std::process::ExitCode;

/// The language server and command-line tool for plain-text sudoku files.
///
/// With no command it is the language server, on standard input and output.
#[derive(Parser)]
#[command(
    name = "sudoku-ls",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  sudoku-ls check puzzles/
  sudoku-ls apply 'normalize row 1; transpose' a.sudoku
  sudoku-ls fmt --to line a.sudoku | sudoku-ls solve

Exit status: 0 for success; 1 for a finding or a step that can't be done; 2 for wrong
usage, steps that can't be parsed, or a file that can't be opened."
)]
struct Arguments {
    /// Be the language server, as without a command
    #[arg(long)]
    stdio: bool,
    /// Sent by some editors, and ignored
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<u32>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Apply(apply::Apply),
    Fmt(fmt::Fmt),
    Solve(solve::Solve),
    Compare(compare::Compare),
    Decompose(decompose::Decompose),
    Rate(solve::Rate),
    Explain(explain::Explain),
    Generate(generate::Generate),
    List(list::List),
    Print(print::Print),
    /// Print the completion script for a shell
    #[command(
        after_help = "Example:\n  sudoku-ls completions bash > ~/.local/share/bash-completion/completions/sudoku-ls"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  sudoku-ls man > ~/.local/share/man/man1/sudoku-ls.1")]
    Man,
}

/// Runs the command that the arguments name, or else `serve`.
pub fn run(serve: fn() -> io::Result<ExitCode>) -> ExitCode {
    let result = match Arguments::parse().command {
        Some(command) => command.run(),
        None => match serve() {
            Ok(code) => return code,
            Err(error) => Err(Error::Server(error)),
        },
    };
    // Only a closed output is left after reporting, and that is no failure.
    ExitCode::from(result.or_else(output::report).unwrap_or(Status::Success) as u8)
}

impl Command {
    fn run(self) -> Result {
        match self {
            Self::Check(command) => command.run(),
            Self::Apply(command) => command.run(),
            Self::Fmt(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Decompose(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Print(command) => command.run(),
            Self::Completions { shell } => manual::print_completions(shell, Arguments::command()),
            Self::Man => manual::print_page(Arguments::command()),
        }
    }
}
