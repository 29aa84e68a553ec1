//! The language server. Only this layer knows LSP, tower-lsp, tokio and ropey.
//!
//! The main loop owns the state, and takes events: a message, a finished job, a changed file.
//! Handlers reach the state by sending it errands. Whatever may block or take long has a thread
//! of its own: the input, the output, the jobs, and each slow request, on a snapshot.

pub mod guard;

mod abilities;
mod backend;
mod client;
mod configuration;
mod documents;
mod error;
mod event;
mod handle;
mod handlers;
mod main_loop;
mod output;
mod parent;
mod progress;
mod publish;
mod refiner;
mod state;
mod text;
mod uri;
mod view;
mod watch;
mod worker;

use event::{Event, Events};
use main_loop::MainLoop;
use std::io::{self, BufReader};
use std::process::ExitCode;

/// As much as a pipe holds.
const INPUT_BUFFER: usize = 64 << 10;

/// Serves on standard input and output until `exit`, or the end of the input.
pub fn run() -> io::Result<ExitCode> {
    let log =
        tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(tracing::Level::WARN);
    log.log_internal_errors(false).try_init().ok();
    let (events, inbox) = Events::channel();
    read_input(events.clone())?;
    let main_loop = MainLoop::new(events, inbox)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let was_shut_down = runtime.block_on(main_loop.serve());
    runtime.shutdown_background();
    Ok(if was_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_input(events: Events) -> io::Result<()> {
    let read = move || {
        let mut input = BufReader::with_capacity(INPUT_BUFFER, io::stdin());
        while let Some(message) = guard::next_message(&mut input) {
            events.send(Event::Message(message));
        }
        events.send(Event::EndOfInput);
    };
    std::thread::Builder::new().name("input".into()).spawn(read)?;
    Ok(())
}
