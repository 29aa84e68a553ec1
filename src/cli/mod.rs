//! The command line, a file a command. Files stream through in batches, on all cores.

mod apply;
mod check;
mod compare;
mod convert;
mod explain;
mod fmt;
mod generate;
mod input;
mod output;
mod pass;
mod pipeline;
mod references;
mod report;
mod seen;
mod solve;

use crate::syntax::printable;
use clap::{CommandFactory, Parser, Subcommand};
use std::io::{self, Write};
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
    Decompose(compare::Decompose),
    Rate(solve::Rate),
    Explain(explain::Explain),
    Generate(generate::Generate),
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

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Success,
    Finding,
    Unusable,
}

impl Status {
    fn success_if(all_is_well: bool) -> Self {
        if all_is_well { Self::Success } else { Self::Finding }
    }
}

/// What ends a command early.
#[derive(Debug)]
enum Stop {
    /// The reader of the output has had enough, which is no error.
    Closed,
    Error(Status, String),
}

type Result<T = Status> = std::result::Result<T, Stop>;

impl Stop {
    fn finding(message: impl Into<String>) -> Self {
        Self::Error(Status::Finding, message.into())
    }

    fn unusable(message: impl Into<String>) -> Self {
        Self::Error(Status::Unusable, message.into())
    }

    /// Reports an error, so that the next file can go on.
    fn report(self) -> Result {
        let Self::Error(status, message) = self else { return Err(self) };
        say(&format!("error: {message}"));
        Ok(status)
    }
}

/// Writes a line to standard error.
fn say(message: &str) {
    // If even that is closed, there is nobody left to tell.
    writeln!(io::stderr(), "{}", printable(message)).ok();
}

/// Runs the command that the arguments name, or else `serve`.
pub fn run(serve: fn() -> io::Result<ExitCode>) -> ExitCode {
    let result = match Arguments::parse().command {
        None => match serve() {
            Ok(code) => return code,
            Err(error) => Err(Stop::unusable(format!("the server can't start: {error}"))),
        },
        Some(Command::Check(command)) => command.run(),
        Some(Command::Apply(command)) => command.run(),
        Some(Command::Fmt(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Compare(command)) => command.run(),
        Some(Command::Decompose(command)) => command.run(),
        Some(Command::Rate(command)) => command.run(),
        Some(Command::Explain(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Completions { shell }) => print(|text| {
            clap_complete::generate(shell, &mut Arguments::command(), "sudoku-ls", text);
            Ok(())
        }),
        Some(Command::Man) => print(manual),
    };
    ExitCode::from(result.or_else(Stop::report).unwrap_or_default() as u8)
}

fn print(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result {
    let mut text = Vec::new();
    write(&mut text).map_err(|error| Stop::unusable(error.to_string()))?;
    output::print(&String::from_utf8_lossy(&text)).map(|()| Status::Success)
}

/// One page, with a section for each command.
fn manual(page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let top = clap_mangen::Man::new(program.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_description_section(page)?;
    top.render_options_section(page)?;
    for command in program.get_subcommands_mut() {
        let help =
            command.render_long_help().to_string().replace('\\', "\\e").replace('\n', "\n\\&");
        writeln!(
            page,
            ".SH \"SUDOKU-LS {}\"\n.nf\n{help}\n.fi",
            command.get_name().to_uppercase()
        )?;
    }
    top.render_extra_section(page)
}
